"""One test per op and dtype, which records every library's error and holds hypkern's to its tolerance."""

import math
from collections.abc import Callable

import pytest
import torch

from benchmarks import accuracy
from tests.oracle import TOLERANCES


@pytest.mark.parametrize("case", accuracy.STUDIES, ids=lambda study: study.id)
def test_accuracy(case: accuracy.Study, device: str, record_property: Callable[[str, object], None]) -> None:
    record = accuracy.measure(case, device)
    record_property("accuracy", {case.id: record})
    assert min(record["c"]["hypkern"][0]) >= -math.log10(TOLERANCES[0] * torch.finfo(case.dtype).eps)

"""Values and two orders of derivatives against mpmath, at the tolerances of docs/numerics.md."""

import pytest
import torch

from tests import oracle
from tests.ops import Feature, only


@only(Feature.ORACLE)
@pytest.mark.own_maths
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_within_tolerance(op, dtype, backend):
    cases = oracle.cases(op, dtype)
    misses = [
        f"{case.label}: errors {errors}"
        for case, errors in zip(cases, oracle.measure(op, cases, backend.device), strict=True)
        if not all(error <= tolerance for error, tolerance in zip(errors, op.geometry.tolerances, strict=True))
    ]
    assert not misses

"""Values and two orders of derivatives against mpmath, at the tolerances of docs/numerics.md."""

import pytest
import torch

from tests import oracle, selection
from tests.ops import Feature, only


@only(Feature.ORACLE)
@pytest.mark.own_maths
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_within_tolerance(op, dtype, backend):
    cases = oracle.cases(op, dtype, thinned=not selection.takes_all)
    missed = [
        f"{case.label}: derivative {order} is off by {error}"
        for case, errors in zip(cases, oracle.measure(op, cases, backend.device), strict=True)
        for order, (error, tolerance) in enumerate(zip(errors, op.geometry.tolerances, strict=True))
        if not error <= tolerance
    ]
    assert not missed

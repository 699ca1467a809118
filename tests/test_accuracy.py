"""Values and two orders of derivatives against mpmath, at the tolerances of docs/numerics.md."""

import math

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
        (case, order, error)
        for case, errors in zip(cases, oracle.measure(op, cases, backend.device), strict=True)
        for order, (error, tolerance) in enumerate(zip(errors, op.geometry.tolerances, strict=True))
        if not error <= tolerance
    ]
    # Only float64 has a unit this large.
    is_known = [
        op.rough_at_the_rim and order == 2 and case.unit > 1e4 and math.isfinite(error) for case, order, error in missed
    ]
    assert all(is_known), [f"{case.label}: derivative {order} is off by {error}" for case, order, error in missed]
    if missed:
        pytest.xfail("its second derivatives lose digits at the rim, as docs/numerics.md says")

"""The formulas that are not in the op table, against mpmath at the same tolerances."""

from dataclasses import dataclass

import pytest
import torch
from hypkern._arguments import on_rows
from hypkern._kernels.generated import metric

from hypkern import poincare
from tests import oracle
from tests.exact import norm
from tests.ops import NUMBER, POINT, TANGENT, Op


@dataclass(frozen=True)
class Unlisted(Op):
    def __call__(self, *args, c):
        if self.name == "poincare_mean":
            return poincare.poincare_mean(torch.stack(args), c=c)
        result = on_rows(getattr(metric, self.name), args, c, -1, None)
        return result.squeeze(-1) if self.result == NUMBER else result


OPS = [
    Unlisted("retr", {"x": POINT, "u": TANGENT}, POINT),
    Unlisted("egrad2rgrad", {"x": POINT, "u": TANGENT}, TANGENT),
    Unlisted("dist2plane", {"x": POINT, "p": POINT, "a": TANGENT}, NUMBER, has_kink=True),
    Unlisted("poincare_mean", {"x": POINT, "y": POINT}, POINT),
]


@pytest.mark.parametrize("formula", OPS, ids=lambda op: op.name)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_within_tolerance(formula, dtype, backend):
    cases = oracle.cases(formula, dtype)
    for case, errors in zip(cases, oracle.measure(formula, cases, backend.device), strict=True):
        if formula.name == "poincare_mean":  # as with any mean, the error of one that cancels scales with its terms
            size = max(float(point.double().norm()) for point in case.args[:-1])
            errors[0] *= float(norm(case.expected[0][0])) / size if size else 1
        assert all(error <= bound for error, bound in zip(errors, oracle.TOLERANCES, strict=True)), (case.label, errors)

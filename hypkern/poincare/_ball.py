"""What the ball's formulas are told about a call."""

from collections.abc import Callable
from typing import Any

import torch

from hypkern._common.call import Call, CurvedOperation
from hypkern._compiler.formula import Formula
from hypkern._runtime.values import Array
from hypkern.poincare._formulas import pairs

MARGINS = {torch.float32: 1e-3, torch.float64: 1e-5, torch.float16: 1e-3, torch.bfloat16: 4e-3}
GEOOPT_MARGINS = {torch.float32: 4e-3, torch.float64: 1e-5, torch.float16: 4e-3, torch.bfloat16: 4e-3}
# How far inside the margin the kernels aim, so that the point is within it after their rounding and the type's.
_SLACK = {torch.float32: 2**-21, torch.float64: 2**-50, torch.float16: 2**-11 + 2**-21, torch.bfloat16: 2**-8 + 2**-21}
# How far below 1 the squared length of a row can be after `normalize`.
_ROUNDING = {torch.float32: 2**-21, torch.float64: 2**-50, torch.float16: 2**-9, torch.bfloat16: 2**-6}


def bounds(op: str, eps: float | None, dtype: torch.dtype) -> tuple[float, float]:
    """The `limit` and `rim` of a formula's `Ball`."""
    if eps is not None and not 0 <= eps < 1:
        raise ValueError(f"{op}: eps must be at least 0 and below 1, got {eps}")
    limit = (1 - (MARGINS[dtype] if eps is None else eps)) * (1 - _SLACK[dtype])
    return limit, max(1 - _ROUNDING[dtype], limit * limit)


class Poincare(Call):
    def space(self, dtype: torch.dtype) -> tuple[Any, float, float]:
        return self.c, *bounds(self.op, self.eps, dtype)

    def widen_point(self, x: Array) -> Array:
        """Whether it is on the rim depends on its own type."""
        return self.rows(pairs.point_and_scale, x, dtype=torch.float32)[0]


def operation(body: Callable[..., Any], name: str = "", takes_any_rows: bool = False) -> CurvedOperation:
    return CurvedOperation(name or body.__name__.lstrip("_"), body, Poincare, takes_any_rows)


def row_operation(formula: Formula, points: int) -> CurvedOperation:
    """Its settings are `dim` and `keepdim`."""
    return operation(lambda call, *args: call.on_rows(formula, points, args[:-2], *args[-2:]), formula.name, True)

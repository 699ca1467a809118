from typing import Any

from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, move_back, number, working_type
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation, row_operation
from hypkern.poincare._formulas import geodesics, maps, metric

_geodesic = row_operation(geodesics.geodesic, points=2)


def geodesic(t: Number, x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point a share `t` of the way from `x` to `y`. Like `c`, `t` is a number, or has one element per row."""
    return _geodesic((x, y, number("geodesic", "t", t, x)), c, eps, dim, True)


def geodesic_unit(
    t: Number, x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The point at distance `t` from `x` in the direction of `u`; `x` itself if `u` is 0."""
    return _geodesic_unit((x, u, number("geodesic_unit", "t", t, x)), c, eps, dim)


@operation
def _geodesic_unit(call: Poincare, x: Array, u: Array, t: Any, dim: int) -> Array:
    dim, call, (x, u, t) = call.along(dim, x, u, t)
    x, u = call.inputs(1, x=x, u=u)
    speed = call.rows(metric.norm, x, u, dtype=working_type(x))
    return move_back(call.rows(maps.expmap, x, rows(pieces.scaled, u, t, speed, dtype=speed.dtype)), dim)

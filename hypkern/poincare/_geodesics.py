from typing import Any

from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, move_back, number, working_type
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import maps, metric


def geodesic(t: Number, x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point a share `t` of the way from `x` to `y`. Like `c`, `t` is a number, or has one element per row."""
    return _geodesic((x, y, number("geodesic", "t", t, x)), c, eps, dim)


def geodesic_unit(
    t: Number, x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The point at distance `t` from `x` in the direction of `u`; `x` itself if `u` is 0."""
    return _geodesic_unit((x, u, number("geodesic_unit", "t", t, x)), c, eps, dim)


@operation
def _geodesic(call: Poincare, x: Array, y: Array, t: Any, dim: int) -> Array:
    dim, call, (x, y, t) = call.along(dim, x, y, t)
    x, y = call.inputs(2, x=x, y=y)
    ball = call.space(x.dtype)
    start, end, share = rows(pieces.from_nearer_end, x, y, t, dtype=working_type(x))
    velocity = rows(pieces.scaled, rows(maps.logmap, start, end, ball), share, 1.0)
    return move_back(rows(maps.expmap, start, velocity, ball, dtype=x.dtype), dim)


@operation
def _geodesic_unit(call: Poincare, x: Array, u: Array, t: Any, dim: int) -> Array:
    dim, call, (x, u, t) = call.along(dim, x, u, t)
    x, u = call.inputs(1, x=x, u=u)
    speed = call.rows(metric.norm, x, u, dtype=working_type(x))
    return move_back(call.rows(maps.expmap, x, rows(pieces.scaled, u, t, speed, dtype=speed.dtype)), dim)

"""The same points in other coordinates."""

from torch import Tensor

from hypkern._common.arguments import Number, move_back
from hypkern._common.call import CurvedOperation
from hypkern._runtime.columns import join
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.lorentz._formulas import maps
from hypkern.lorentz._sheet import Lorentz, operation, require_curved, sheet
from hypkern.poincare._ball import Poincare, bounds


def with_time(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """`x` with its time √(1/c + |x|²) in a new column 0, as geoopt and Hypformer keep points. It needs c > 0."""
    require_curved("with_time", c)
    return _with_time((x,), c, None, dim)


def to_poincare(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The same point on the ball of the same c: x/(1 + γ). It is inside the ball, but keeps no margin."""
    return _to_poincare((x,), c, None, dim)


def from_poincare(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The inverse of `to_poincare`: 2x/(1 − c|x|²). A point on or outside the rim is first projected."""
    return _from_poincare((x,), c, None, dim)


@operation
def _with_time(call: Lorentz, x: Array, dim: int) -> Array:
    dim, call, (x,) = call.along(dim, x)
    (x,) = call.inputs(1, x=x)
    space, time = rows(maps.with_time, x, sheet(call.c, x.dtype, timed=True))
    return move_back(join([time, space], [1, x.shape[-1]]), dim)


@operation
def _to_poincare(call: Lorentz, x: Array, dim: int) -> Array:
    dim, call, (x,) = call.along(dim, x)
    (x,) = call.inputs(1, x=x)
    return move_back(call.rows(maps.to_poincare, x, bounds(call.op, 0.0, x.dtype)[0]), dim)


def _leave_ball(call: Poincare, x: Array, dim: int) -> Array:
    dim, call, (x,) = call.along(dim, x)
    (x,) = call.inputs(1, x=x)
    return move_back(rows(maps.from_poincare, x, call.space(x.dtype), sheet(call.c, x.dtype)), dim)


_from_poincare = CurvedOperation("from_poincare", _leave_ball, Poincare, takes_any_rows=True)

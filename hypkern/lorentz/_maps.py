from torch import Tensor

from hypkern._common.arguments import Number
from hypkern.lorentz._formulas import geodesics, maps
from hypkern.lorentz._sheet import row_operation

EXPMAP0 = row_operation(maps.expmap0, 0.0)
LOGMAP0 = row_operation(maps.logmap0)
_expmap = row_operation(geodesics.expmap, (0.0, 0.0, 0.0))
_logmap = row_operation(geodesics.logmap)
_transp = row_operation(geodesics.transp)
_add = row_operation(geodesics.add)


def expmap0(u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The point reached from the origin with velocity `u`: sinh(√c|u|)·u/(√c|u|)."""
    return EXPMAP0((u,), c, None, dim, True)


def logmap0(y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The inverse of `expmap0`: arsinh(√c|y|)·y/(√c|y|)."""
    return LOGMAP0((y,), c, None, dim, True)


def expmap(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The point reached from `x` with velocity `u`: cosh(r)·x + sinh(r)·u/r, where r is √c times u's length at x."""
    return _expmap((x, u), c, None, dim, True)


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The velocity at `x` that reaches `y`."""
    return _logmap((x, y), c, None, dim, True)


def transp(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The tangent vector `v` at `x`, carried along the geodesic to `y`."""
    return _transp((x, y, v), c, None, dim, True)


def add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """`y` under the boost that takes the origin to `x`: the ball's `mobius_add` of the same points."""
    return _add((x, y), c, None, dim, True)

from torch import Tensor

from hypkern._common.arguments import Number, flag, working_type
from hypkern._common.distances import all_pairs, between, in_smaller_units, is_flat
from hypkern._common.gaps import squared_gaps
from hypkern._compiler.formula import Formula
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation, row_operation
from hypkern.poincare._formulas import distances, pairs

_dist0 = row_operation(distances.dist0, points=1)


def dist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The geodesic distance (2/√c)·artanh(√c·|−x ⊕ y|). Its gradient at x = y is 0."""
    settings = eps, dim, flag("dist", "keepdim", keepdim)
    if is_flat(c, x, y) and x.shape != y.shape:
        return in_smaller_units(lambda x, y: _dist((x, y), c, *settings), x, y)
    return _dist((x, y), c, *settings)


def sqdist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The square of `dist`, which is smooth at x = y."""
    return _sqdist((x, y), c, eps, dim, flag("sqdist", "keepdim", keepdim))


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The distance from the origin, (2/√c)·artanh(√c|x|)."""
    return _dist0((x,), c, eps, dim, flag("dist0", "keepdim", keepdim))


def dist_matrix(x: Tensor, y: Tensor, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    """The distances (..., N, M) between the rows of x (..., N, D) and y (..., M, D), in O(NM) memory.

    `c` has one element. Close pairs are as accurate as any, and equal rows are at distance exactly 0.
    """
    if is_flat(c, x, y):
        return in_smaller_units(lambda x, y: _dist_matrix((x, y), c, eps), x, y)
    return _dist_matrix((x, y), c, eps)


def _matrix(epilogue: Formula, call: Poincare, x: Array, y: Array) -> Array:
    x_inside, x_scale = call.rows(pairs.point_and_scale, x, dtype=working_type(x))
    y_inside, y_scale = call.rows(pairs.point_and_scale, y, dtype=working_type(x))
    return rows(epilogue, squared_gaps(x_inside, y_inside), y_scale.mT, x_scale, call.c, dtype=x.dtype)


def dists(call: Poincare, x: Array, y: Array) -> Array:
    return _matrix(pairs.pair_dist, call, x, y)


def _sqdists(call: Poincare, x: Array, y: Array) -> Array:
    return _matrix(pairs.pair_sqdist, call, x, y)


_dist_matrix = operation(lambda call, x, y: all_pairs(call, dists, x, y), "dist_matrix")
_dist = operation(lambda *args: between(distances.dist, dists, *args), "dist")
_sqdist = operation(lambda *args: between(distances.sqdist, _sqdists, *args), "sqdist")

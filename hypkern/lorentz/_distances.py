"""Distances. A matrix of them comes from the Euclidean gaps between the same points on the ball.

Rounding a point onto the ball moves it a little, which only a close pair notices. So float32 points go there in
float64, and float64 points go pair by pair through the row kernel. On the CPU, where looking at a result waits for
nothing, `dist_matrix` first tries the points' own precision, and keeps the result if it has no close pair.
"""

import torch
from torch import Tensor

from hypkern._common.arguments import Number, flag, working_type
from hypkern._common.distances import Matrix, all_pairs, between, in_smaller_units, is_flat
from hypkern._compiler.formula import Formula
from hypkern._runtime.pairs import squared_gaps
from hypkern._runtime.router import are_plain
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.lorentz._formulas import maps, measures
from hypkern.lorentz._sheet import Lorentz, operation, row_operation
from hypkern.poincare._formulas import pairs

_CLOSE = 0.25  # times the length of a point on the ball: nearer than that, its rounding may pass the tolerance
_UNBOUNDED = 2.0  # a radius that no point of the ball reaches

_dist0 = row_operation(measures.dist0)


def dist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The geodesic distance arcosh(γ_x·γ_y − c⟨x, y⟩)/√c. Its gradient at x = y is 0."""
    settings = None, dim, flag("dist", "keepdim", keepdim)
    if is_flat(c, x, y) and x.shape != y.shape:
        return in_smaller_units(lambda x, y: _dist((x, y), c, *settings), x, y)
    return _dist((x, y), c, *settings)


def sqdist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The square of `dist`, which is smooth at x = y."""
    return _sqdist((x, y), c, None, dim, flag("sqdist", "keepdim", keepdim))


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The distance from the origin, arsinh(√c|x|)/√c."""
    return _dist0((x,), c, None, dim, flag("dist0", "keepdim", keepdim))


def dist_matrix(x: Tensor, y: Tensor, *, c: Number = 1.0) -> Tensor:
    """The distances (..., N, M) between the rows of x (..., N, D) and y (..., M, D), in O(NM) memory.

    `c` has one element. Close pairs are as accurate as any, and equal rows are at distance exactly 0.
    """
    if is_flat(c, x, y):  # there the ball's points are exact
        return in_smaller_units(lambda x, y: _dist_matrix((x, y), c, None, False), x, y)
    if isinstance(x, Tensor) and x.is_cpu and are_plain((x, y, c)):
        distances = _dist_matrix((x, y), c, None, False)
        if not _has_close_pair(distances.detach(), x.detach(), y.detach(), c):
            return distances
    return _dist_matrix((x, y), c, None, True)


def _has_close_pair(distances: Tensor, x: Tensor, y: Tensor, c: Number) -> bool:
    """Equal rows do not count, if they are as few as when a set meets itself."""
    if not distances.numel():
        return False
    c = float(c.detach() if isinstance(c, Tensor) else c)
    lengths = torch.linalg.vector_norm(x, dim=-1, keepdim=True, dtype=working_type(x))
    near = lengths.clamp_max_(2 * c**-0.5 if c else torch.inf).mul_(_CLOSE / 2)
    if (distances.amin(-1, keepdim=True) >= near).all():
        return False
    close = distances < near
    if x.ndim < 2 or close.count_nonzero() > 2 * close.numel() // min(close.shape[-2:]):
        return True
    *batch, i, j = close.nonzero(as_tuple=True)
    x, y = x.expand(*close.shape[:-2], -1, -1), y.expand(*close.shape[:-2], -1, -1)
    return not torch.equal(x[(*batch, i)], y[(*batch, j)])


def _on_ball(epilogue: Formula, call: Lorentz, x: Array, y: Array, wide: bool) -> Array:
    dtype, space = working_type(x), call.space(x.dtype)
    points = [array.to(torch.float64) if wide else array for array in (x, y)]
    (p, x_scale), (q, y_scale) = [rows(maps.to_poincare, a, _UNBOUNDED, space, dtype=working_type(a)) for a in points]
    gaps, x_scale, y_scale = [array.to(dtype) for array in (squared_gaps(p, q), x_scale, y_scale)]
    return rows(epilogue, gaps, y_scale.mT, x_scale, call.plain_c(x_scale), dtype=x.dtype)


def _exact(paired: Formula, epilogue: Formula) -> Matrix:
    def matrix(call: Lorentz, x: Array, y: Array) -> Array:
        if x.dtype is not torch.float64:
            return _on_ball(epilogue, call, x, y, wide=True)
        x, y = x.reshape((*x.shape[:-1], 1, x.shape[-1])), y.reshape((*y.shape[:-2], 1, *y.shape[-2:]))
        return call.rows(paired, x, y, keepdim=False)

    return matrix


def _rounded_dists(call: Lorentz, x: Array, y: Array) -> Array:
    return _on_ball(pairs.pair_dist, call, x, y, wide=False)


DISTS, SQDISTS = _exact(measures.dist, pairs.pair_dist), _exact(measures.sqdist, pairs.pair_sqdist)
_dist_matrix = operation(
    lambda call, x, y, exact: all_pairs(call, DISTS if exact else _rounded_dists, x, y), "dist_matrix"
)
_dist = operation(lambda *args: between(measures.dist, DISTS, *args), "dist")
_sqdist = operation(lambda *args: between(measures.sqdist, SQDISTS, *args), "sqdist")

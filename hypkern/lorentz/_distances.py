"""Distances. A matrix of them comes from the Euclidean gaps between the same points on the ball.

Rounding a point onto the ball moves it a little, which only a close pair notices. So float32 points go there again
in float64 if there are such pairs; and float64 points go pair by pair through the row kernel.
"""

from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import Number, flag, working_type
from hypkern._common.distances import Matrix, all_pairs, between, in_smaller_units, is_flat
from hypkern._common.gaps import Unrounded, squared_gaps
from hypkern._compiler.formula import Formula
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array, made
from hypkern.lorentz._formulas import maps, measures
from hypkern.lorentz._sheet import Lorentz, operation, row_operation
from hypkern.poincare._formulas import pairs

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
    if is_flat(c, x, y):
        return in_smaller_units(lambda x, y: _dist_matrix((x, y), c, None), x, y)
    return _dist_matrix((x, y), c, None)


def _on_ball(epilogue: Formula, call: Lorentz, x: Array, y: Array) -> Array:
    def exactly(points: Array, c: Any) -> Array:
        wide = made(lambda points: points.new_zeros((), dtype=torch.float64), points, (), torch.float64)
        return rows(maps.exactly_on_ball, wide, points, call.at(c).space(x.dtype))

    space = call.space(x.dtype)
    (p, x_scale), (q, y_scale) = [rows(maps.to_poincare, a, _UNBOUNDED, space, dtype=working_type(x)) for a in (x, y)]
    gaps = squared_gaps(p, q, Unrounded(exactly, x, y, call.c))
    return rows(epilogue, gaps, y_scale.mT, x_scale, call.plain_c(x_scale), dtype=x.dtype)


def _exact(paired: Formula, epilogue: Formula) -> Matrix:
    def matrix(call: Lorentz, x: Array, y: Array) -> Array:
        if x.dtype is not torch.float64:
            return _on_ball(epilogue, call, x, y)
        x, y = x.reshape((*x.shape[:-1], 1, x.shape[-1])), y.reshape((*y.shape[:-2], 1, *y.shape[-2:]))
        return call.rows(paired, x, y, keepdim=False)

    return matrix


DISTS, SQDISTS = _exact(measures.dist, pairs.pair_dist), _exact(measures.sqdist, pairs.pair_sqdist)
_dist_matrix = operation(lambda call, x, y: all_pairs(call, DISTS, x, y), "dist_matrix")
_dist = operation(lambda *args: between(measures.dist, DISTS, *args), "dist")
_sqdist = operation(lambda *args: between(measures.sqdist, SQDISTS, *args), "sqdist")

"""Centroids, and the attention that returns them."""

from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import Number, working_type
from hypkern._common.attention import Attention
from hypkern._common.call import CurvedOperation
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.lorentz._formulas import maps
from hypkern.lorentz._sheet import LIMITS, Lorentz
from hypkern.poincare._ball import Poincare, bounds
from hypkern.poincare._means import MIDPOINT, mean_of_rows

_FAR_OUT = 4.0  # √c·|mean|. Up to here, sums about the origin magnify their rounding by about the unit of error.

_attention = Attention(Lorentz, maps.lift, lambda _, dtype: LIMITS[dtype], to_ball=False)


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    attn_mask: Tensor | None = None,
    is_causal: bool = False,
    scale: Number | None = None,
    *,
    c: Number = 1.0,
) -> Tensor:
    """For each query, the centroid of `v` with weights softmax(−scale·chord²), by the Minkowski chord to each key.

    Shapes and masks are those of `scaled_dot_product_attention`, which does the work. `scale` is 1/√D by default, and
    may be a tensor that broadcasts to (..., N, 1). `c` has one element.
    """
    return _attention(q, k, v, attn_mask, is_causal, scale, c, None)


def centroid(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    """The weighted sum of the M points of `x`, (..., M, D), scaled back onto the hyperboloid: the ball's `midpoint`.

    `weights` with fewer dimensions than `x` are (..., M), and give (..., D). Otherwise they are (..., N, M), or a
    sparse (N, M), and give N means of the same points, (..., N, D). `c` has one element.
    """
    return mean_of_rows(_centroid, _is_far_out, x, weights, c, None)


def _is_far_out(means: Tensor, c: Number) -> Tensor:
    return c * torch.linalg.vector_norm(means, dim=-1, dtype=torch.float32) ** 2 > _FAR_OUT**2


def _through_ball(
    call: Lorentz, x: Array, weights: Any, means: Array, points: Array, is_quick: bool, size: Any
) -> Array:
    """In float64, unless it `is_quick`."""
    call = call.shared()
    (x,) = call.inputs(1, x=x)
    wide = x if is_quick else x.to(torch.float64)
    ball, dtype = Poincare(call.op, None, call.c, 0.0), working_type(wide)
    inside = rows(maps.to_poincare, wide, bounds(call.op, 0.0, dtype)[0], call.space(x.dtype), dtype=dtype)[0]
    mean = MIDPOINT.body(ball, inside, weights, means, points, is_quick, size)
    return rows(maps.from_poincare, mean, ball.space(dtype), call.space(x.dtype), dtype=x.dtype)


_centroid = CurvedOperation("centroid", _through_ball, Lorentz)

"""Hyperbolic attention in any model: row kernels on either side of PyTorch's own. The maths is with the formulas."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from hypkern._common._formulas.attention import centroid_of_mean
from hypkern._common.arguments import flag, number, with_ndim
from hypkern._common.call import Call, CurvedOperation
from hypkern._compiler.formula import Formula
from hypkern._runtime.columns import join, split
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array

_HEAD_UNIT = 8  # flash kernels take q, k and v of one width, which is a multiple of this


class Attention:
    """`lift` is the model's formula for a query, key or value. `limit(call, dtype)` bounds √c·|·| of the result."""

    def __init__(self, kind: type[Call], lift: Formula, limit: Callable[[Any, torch.dtype], float], to_ball: bool):
        self.lift, self.limit, self.to_ball = lift, limit, to_ball
        self.before = CurvedOperation("attention", self._lift, kind)
        self.after = CurvedOperation("attention_centroid", self._lower, kind)

    def __call__(
        self, q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None, is_causal: bool, scale: Any, c: Any, eps: Any
    ) -> Tensor:
        is_causal, scale = flag("attention", "is_causal", is_causal), _scale(scale, q)
        if mask is not None and not isinstance(mask, Tensor):
            raise TypeError(f"attention: attn_mask must be a tensor, got {type(mask).__name__}")
        gain, scale = (scale, 1.0) if isinstance(scale, Tensor) else (1.0, scale)
        lifted = self.before((q, k, v, gain), c, eps)
        ndim = max([part.ndim for part in lifted])
        if ndim <= 4:  # with fewer dimensions, PyTorch would form the whole matrix of scores
            lifted = [with_ndim(part, 4) for part in lifted]
            mask = mask if mask is None else with_ndim(mask, 4)
        queries, keys, values = lifted
        means = scaled_dot_product_attention(
            queries, keys, values, attn_mask=mask, is_causal=is_causal, scale=2 * scale
        )
        return self.after((means,), c, eps, v.shape[-1], ndim)

    def _lift(self, call: Call, q: Array, k: Array, v: Array, gain: Any) -> tuple[Array, ...]:
        call = call.shared()
        q, k, v = call.inputs(3, q=q, k=k, v=v)
        if min(q.ndim, k.ndim, v.ndim) < 2 or q.shape[-1] != k.shape[-1] or k.shape[-2] != v.shape[-2]:
            shapes = ", ".join([str(tuple(x.shape)) for x in (q, k, v)])
            raise ValueError(f"attention: q, k and v must be (..., N, D), (..., M, D) and (..., M, E), got {shapes}")
        width = (max(q.shape[-1], v.shape[-1]) // _HEAD_UNIT + 1) * _HEAD_UNIT
        dtype = q.dtype if call.autocast is None or q.dtype is torch.float64 else call.autocast
        results = []
        for x, role in ((q, (gain, 1.0)), (k, (1.0, 0.0)), (v, (1.0, 0.0))):
            space, height = rows(self.lift, x, role, call.space(x.dtype), dtype=dtype)
            results.append(join([space, height, None][: 2 + (width > x.shape[-1] + 1)], _widths(x.shape[-1], width)))
        return tuple(results)

    def _lower(self, call: Call, means: Array, width: int, ndim: int) -> Array:
        call = call.shared()
        mean, height, *_ = split(means, _widths(width, means.shape[-1]))
        dtype = torch.float32 if call.autocast is not None and means.dtype.itemsize == 2 else means.dtype
        result = rows(centroid_of_mean, mean, height, float(self.to_ball), call.c, self.limit(call, dtype), dtype=dtype)
        while result.ndim > ndim and result.shape[0] == 1:
            result = result.reshape(result.shape[1:])
        return result


def _widths(space: int, whole: int) -> list[int]:
    return [space, 1] if whole == space + 1 else [space, 1, whole - space - 1]


def _scale(scale: Any, q: Any) -> Any:
    if scale is not None:
        return number("attention", "scale", scale, q)
    return max(q.shape[-1], 1) ** -0.5 if isinstance(q, Tensor) and q.ndim else 1.0

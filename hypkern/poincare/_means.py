"""Einstein midpoints, which are also the Möbius gyromidpoints of Ungar."""

from collections.abc import Sequence
from math import prod

import torch
from torch import Tensor

from hypkern._arguments import Number, alike, curvature, limit, narrow, widen
from hypkern._autograd import rows
from hypkern._kernels.generated import klein, maps, pairs


def poincare_mean(x: Tensor, dim: int = 0, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    """The Einstein midpoint of the points along `dim`. Here the coordinates are always in the last dimension."""
    (x,) = alike("poincare_mean", ("x",), (x,))
    return midpoint("poincare_mean", x, None, [dim], curvature("poincare_mean", c, x), eps).squeeze(dim)


def midpoint(
    op: str, x: Tensor, weights: Tensor | None, dims: Sequence[int], c: Number, eps: float | None, flip: bool = False
) -> Tensor:
    """The midpoint over `dims`, which stay with size 1. The origin if the weights are all 0.

    `weights` has the dimensions of `x`, the last of size 1. With `flip`, weight −w on x means weight w on −x.
    """
    _check(op, x, dims, c)
    dtype, bound = x.dtype, limit(op, eps, x.dtype)
    fans_out = weights is not None and any(n == 1 and m > 1 for n, m in zip(x.shape, weights.shape, strict=True))
    x = x.double() if fans_out else widen(x)
    if weights is None:
        sums = _sums(x, 1.0, float(prod([x.shape[dim] for dim in dims])), dims, c, bound)
    else:
        signed = weights.to(x.dtype)
        weights = signed.abs() if flip else signed
        weight = total_weight(weights, x, dims)
        if fans_out:
            x, scale = rows.call(pairs.settle, (x, c, bound))
            sums = _sums_by_products(x, 2 * scale, signed, weights, weight, dims)
        else:
            sums = _sums(torch.where(signed < 0, -x, x) if flip else x, weights, weight, dims, c, bound)
    return narrow(rows.call(klein.midpoint, (*sums, c, bound)), dtype)


def total_weight(weights: Tensor, x: Tensor, dims: Sequence[int]) -> Tensor:
    """The sum of `weights` over `dims`, as if they were broadcast against `x`."""
    return weights.sum(list(dims), keepdim=True) * prod([x.shape[dim] for dim in dims if weights.shape[dim] == 1])


def _check(op: str, x: Tensor, dims: Sequence[int], c: Number) -> None:
    for dim in dims:
        if not -x.ndim <= dim < x.ndim or dim % x.ndim == x.ndim - 1:
            raise IndexError(f"{op}: cannot average over dimension {dim} of points of shape {tuple(x.shape)}")
        if isinstance(c, Tensor) and (c.ndim > x.ndim or (1, *[1] * x.ndim, *c.shape)[dim % x.ndim - x.ndim] != 1):
            raise ValueError(f"{op}: the points of one mean must share their c, which has shape {tuple(c.shape)}")


def _sums(
    x: Tensor, weights: Number, weight: Number, dims: Sequence[int], c: Number, bound: float
) -> tuple[Number, ...]:
    """The arguments of `klein.midpoint`, about the centre of mass. Negative weights may put that anywhere."""

    def about(pivot: Tensor) -> list[Tensor]:
        return rows.call_and_sum(klein.midpoint_terms, (x, pivot, weights, c, bound), dims)

    with torch.no_grad():
        moment, mass, _ = about(x.new_zeros(x.shape[-1]))
        pivot = rows.call(maps.project, ((moment / mass).nan_to_num(0, 0, 0), c, 1.0))
    moment, mass, scatter = about(pivot)
    return moment, pivot, mass, weight, scatter


def _sums_by_products(
    x: Tensor, factor: Tensor, signed: Tensor, weights: Tensor, weight: Tensor, dims: Sequence[int]
) -> tuple[Tensor, ...]:
    """The same about the origin, for many means of the same points. These sums cancel, and so need float64."""
    axes = list(range(x.ndim))
    summed = [axes[dim] for dim in dims]

    def contract(a: Tensor, b: Tensor) -> Tensor:
        result = torch.einsum(a, axes, b, axes, [axis for axis in axes if axis not in summed])
        return result[tuple(None if axis in summed else slice(None) for axis in axes)]

    moment, mass = contract(signed, factor * x), contract(weights, factor)
    return moment, x.new_zeros(x.shape[-1]), mass, weight, mass - 2 * weight

"""Einstein midpoints, which are also the Möbius gyromidpoints of Ungar."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, axis, broadcast, flag, move_back, number, with_ndim, working_type
from hypkern._runtime.checks import is_array
from hypkern._runtime.products import contract
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, bounds, operation
from hypkern.poincare._formulas import klein, mobius


def poincare_mean(x: Tensor, dim: int | Sequence[int] = 0, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    """The Einstein midpoint of the points along `dim`, one or several. The coordinates are in the last dimension."""
    return _poincare_mean((x, None), c, eps, _dims("poincare_mean", "dim", dim), -1, False, False, False)


def weighted_midpoint(
    xs: Tensor,
    weights: Tensor | None = None,
    *,
    reducedim: Sequence[int] | None = None,
    keepdim: bool = False,
    lincomb: bool = False,
    posweight: bool = False,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
) -> Tensor:
    """The midpoint over `reducedim`, by default all but `dim`; the origin if the weights are all 0.

    `weights` broadcast against `xs` without its `dim`. `lincomb` scales the result by their sum, with ⊗. With
    `posweight`, weight −w on x means weight w on −x.
    """
    op = "weighted_midpoint"
    dims = None if reducedim is None else _dims(op, "reducedim", reducedim)
    args = xs, None if weights is None else number(op, "weights", weights, xs)
    return _weighted_midpoint(args, c, eps, dims, dim, flag(op, "keepdim", keepdim), bool(lincomb), bool(posweight))


def _dims(op: str, name: str, dims: Any) -> tuple[int, ...]:
    several = dims if isinstance(dims, (list, tuple, range)) else (dims,)
    if not all(isinstance(dim, (int, Integral)) for dim in several):
        raise TypeError(f"{op}: {name} must be an integer or several, got {dims!r}; for a curvature, write c=")
    return tuple([int(dim) for dim in several])


def _mean(
    call: Poincare, x: Array, weights: Any, dims: Any, dim: int, keepdim: bool, lincomb: bool, flips: bool
) -> Array:
    op = call.op
    if is_array(weights) and weights.ndim:  # it gets a dimension of size 1 for the coordinates
        at = axis(op, dim, weights.ndim + 1) % (weights.ndim + 1)
        weights = weights.reshape((*weights.shape[:at], 1, *weights.shape[at:]))
    own_ndim = x.ndim if is_array(x) else 0
    dim, call, (x, weights) = call.along(dim, x, weights)
    (x,) = call.inputs(1, x=x)
    shape = broadcast(op, "the points and the weights", x.shape, weights.shape if is_array(weights) else (1,))
    reduced = _reduced(call, [a for a in range(-own_ndim, 0) if a != dim] if dims is None else dims, dim, shape)
    sums = _sums(call, with_ndim(x, len(shape)), 1.0 if weights is None else weights, flips, shape, reduced)
    ball = call.space(x.dtype)
    if lincomb:
        mean = rows(klein.midpoint, *sums, (call.c, *bounds(op, 0.0, sums[0].dtype)))
        mean = rows(mobius.mobius_scalar_mul, mean, sums[3], (*ball[:2], bounds(op, 0.0, mean.dtype)[1]), dtype=x.dtype)
    else:
        mean = rows(klein.midpoint, *sums, ball, dtype=x.dtype)
    mean, places = move_back(mean, dim), [place + (place >= dim % len(shape)) for place in reduced]
    return mean if keepdim else mean.reshape([size for place, size in enumerate(mean.shape) if place not in places])


def _reduced(call: Poincare, dims: Sequence[int], dim: int, shape: tuple[int, ...]) -> list[int]:
    """Where `dims` are once `dim` is last."""
    ndim = len(shape)
    places = [place % ndim for place in dims if -ndim <= place < ndim]
    if len(set(places)) != len(dims) or dim % ndim in places:
        named = ", ".join([str(place) for place in dims])
        wrong = "cannot average over dimension" if call.op == "poincare_mean" else "reducedim must name dimensions, got"
        raise IndexError(f"{call.op}: {wrong} {named}; the points have {ndim}, of which one holds the coordinates")
    places = sorted([place - (place > dim % ndim) for place in places])
    if is_array(call.c) and (call.c.ndim > ndim or any(with_ndim(call.c, ndim).shape[place] != 1 for place in places)):
        raise ValueError(f"{call.op}: the points of one mean must share their c, which has shape {tuple(call.c.shape)}")
    return places


def _sums(call: Poincare, x: Array, weights: Any, flips: bool, shape: tuple[int, ...], dims: list[int]) -> list[Any]:
    """The arguments of `klein.midpoint`: the moment, the pivot, the mass, the weight and the scatter."""
    means = [1 if place in dims else size for place, size in enumerate(shape[:-1])]
    ball, dtype = call.space(x.dtype), working_type(x)
    if is_array(weights) and x.shape[:-1] != shape[:-1]:
        # Many means of the same points are products. Their sums are about the origin and cancel, so they need float64.
        signed = with_ndim(weights.to(torch.float64), len(shape))
        weights = rows(pieces.magnitude, signed) if flips else signed
        moments, masses = rows(klein.moment_and_mass, x.to(torch.float64), ball)
        mass = contract(weights, masses, dims)
        weight = weights.expand([shape[i] if i in dims else size for i, size in enumerate(weights.shape)])
        weight = weight.sum_to_size([1 if i in dims else size for i, size in enumerate(weights.shape)])
        scatter = mass + rows(pieces.scaled, weight, -2.0, 1.0).expand(mass.shape)
        return [contract(signed, moments, dims), None, mass, weight, scatter]

    weights = weights.to(dtype) if is_array(weights) else weights
    moment, mass, _, _ = rows(klein.midpoint_terms, x, None, weights, float(flips), ball, dtype=dtype, sum_to=means)
    pivot = rows(klein.centre_of_mass, moment, mass, (call.c, 1.0, 1.0)).detach()
    moment, *numbers = rows(klein.midpoint_terms, x, pivot, weights, float(flips), ball, dtype=dtype, sum_to=means)
    return [moment, pivot, *numbers]


_poincare_mean = operation(_mean, "poincare_mean")
_weighted_midpoint = operation(_mean, "weighted_midpoint")

"""Einstein midpoints, which are also the Möbius gyromidpoints of Ungar."""

from collections.abc import Callable, Sequence
from math import prod
from numbers import Integral
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, axis, broadcast, flag, move_back, number, with_ndim, working_type
from hypkern._common.call import CurvedOperation
from hypkern._runtime.checks import check_tensor, is_array
from hypkern._runtime.linear_maps import join, split
from hypkern._runtime.products import contract
from hypkern._runtime.router import are_plain
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import sums_beside
from hypkern._runtime.sparse import entries, is_sparse, sparse_product
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, bounds, operation
from hypkern.poincare._formulas import klein, mobius
from hypkern.poincare._maps import lambda_x

_FAR_OUT = 0.8  # √c·|mean|. Up to here, sums about the origin magnify their rounding less than five times.


def midpoint(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """The Einstein midpoint of the M points of `x`, (..., M, D); the origin where the weights are all 0.

    `weights` with fewer dimensions than `x` are (..., M), and give (..., D). Otherwise they are (..., N, M), or a
    sparse (N, M), and give N means of the same points, (..., N, D). `c` has one element.
    """
    if weights is not None and is_sparse(weights):
        means, points, values = entries("midpoint", "weights", weights)
        return in_enough_precision(_midpoint, (x, values, means, points), c, eps, -1, tuple(weights.shape))
    if isinstance(weights, Tensor) and isinstance(x, Tensor) and weights.shape[:-1] not in ((), x.shape[:-2]):
        return in_enough_precision(_midpoint, (x, weights, None, None), c, eps, -1, None)
    return _midpoint((x, weights, None, None), c, eps, False, None)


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


def _sums(
    call: Poincare, x: Array, weights: Any, flips: bool, shape: tuple[int, ...], dims: list[int], is_quick: bool = False
) -> list[Any]:
    """The arguments of `klein.midpoint`: the moment, the pivot, the excess, the weight and the scatter."""
    if not is_array(weights) or x.shape[:-1] == shape[:-1]:
        means = [1 if place in dims else size for place, size in enumerate(shape[:-1])]
        weights = weights.to(working_type(x)) if is_array(weights) else weights
        return sums_about_centre(call, x, weights, flips, means, x)[1:]

    terms = _terms_about_origin(call, x, is_quick)  # many means of the same points are products
    signed = with_ndim(weights.to(terms[0].dtype), len(shape))
    if not flips:
        return _summed(terms, lambda joined: contract(signed, joined, dims))
    unsigned = rows(pieces.magnitude, signed)
    excess, weight = split(contract(unsigned, join(terms[1:], -1), dims), (1, 1), -1)
    return [contract(signed, terms[0], dims), None, excess, weight, excess]


def sums_about_centre(
    call: Poincare, x: Array, weights: Any, flips: bool, means: Sequence[int], sample: Array
) -> list[Any]:
    """x, as from `sums_beside`, then `_sums` about the centre of mass of `sample`, which is x or stands for it."""
    rest, dtype = (weights, float(flips), call.space(x.dtype)), working_type(x)
    _, moment, excess, weight, _ = sums_beside(klein.midpoint_terms, sample, None, *rest, dtype=dtype, sum_to=means)
    pivot = rows(klein.centre_of_mass, moment, excess, weight, (call.c, 1.0, 1.0)).detach()
    x, moment, *numbers = sums_beside(klein.midpoint_terms, x, pivot, *rest, dtype=dtype, sum_to=means)
    return [x, moment, pivot, *numbers]


def _terms_about_origin(call: Poincare, x: Array, is_quick: bool) -> Sequence[Array]:
    """Each point's moment, excess and weight. Their sums cancel for a mean near the rim, which so needs float64."""
    wide = x if is_quick else x.to(torch.float64)
    return rows(klein.midpoint_terms, wide, None, 1.0, 0.0, call.space(x.dtype), dtype=working_type(wide))[1:4]


def _summed(terms: Sequence[Array], add_up: Callable[[Array], Array]) -> list[Any]:
    """`_sums`, by one product."""
    moment, excess, weight = split(add_up(join(terms, -1)), [term.shape[-1] for term in terms], -1)
    return [moment, None, excess, weight, excess]


def in_enough_precision(
    operation: CurvedOperation, args: tuple[Any, ...], c: Any, eps: float | None, dim: int, *settings: Any
) -> Tensor:
    """For means from sums about the origin. The operation's first setting says whether float32 will do for those.

    It does unless a mean lies far out, which only the CPU can learn without waiting.
    """
    x = args[0]
    if isinstance(x, Tensor) and x.is_cpu and x.dtype is not torch.float64 and x.numel() and are_plain((*args, c)):
        means = operation(args, c, eps, True, *settings)
        with torch.no_grad():
            if not (lambda_x(means, c=c, dim=dim) > 2 / (1 - _FAR_OUT**2)).any():
                return means
    return operation(args, c, eps, False, *settings)


def point_sets(call: Poincare, x: Array, weights: Any) -> tuple[Array, Any, tuple[int, ...]]:
    """x as (..., M, D), the weights as (..., M, 1) or 1.0, and the shape that they broadcast to."""
    (x,) = call.inputs(1, x=x)
    if x.ndim < 2:
        raise ValueError(f"{call.op}: x must be (..., points, width), got shape {tuple(x.shape)}")
    if weights is None:
        return x, 1.0, tuple(x.shape)
    _check_weights(call, x, weights, weights.shape if is_array(weights) else ())
    if weights.ndim >= x.ndim:
        x = x.reshape((*x.shape[:-2], 1, *x.shape[-2:]))
    leading = broadcast(call.op, "the leading shapes of x and weights", x.shape[:-2], weights.shape[:-1])
    shape = (*leading, *x.shape[-2:])
    return with_ndim(x, len(shape)), with_ndim(weights.reshape((*weights.shape, 1)), len(shape)), shape


def _check_weights(call: Poincare, x: Array, weights: Any, shape: Sequence[int]) -> None:
    check_tensor(call.op, "weights", weights)
    if weights.device != x.device:
        raise ValueError(f"{call.op}: weights is on device {weights.device} but x is on {x.device}")
    if tuple(shape[-1:]) != tuple(x.shape[-2:-1]):
        raise ValueError(f"{call.op}: weights has shape {tuple(shape)} but x has shape {tuple(x.shape)}")


@operation
def _midpoint(call: Poincare, x: Array, weights: Any, means: Array, points: Array, is_quick: bool, size: Any) -> Array:
    """Sparse weights come as their values, where those are, and the `size` of their matrix."""
    call = call.shared()
    x, dense, shape = point_sets(call, x, None if size else weights)
    if not size:
        sums = _sums(call, x, dense, False, shape, [len(shape) - 2], is_quick)
        return rows(klein.midpoint, *sums, call.space(x.dtype), dtype=x.dtype).reshape((*shape[:-2], shape[-1]))
    _check_weights(call, x, weights, size)

    def add_up(terms: Array) -> Array:
        terms = terms.movedim(-2, 0)
        matrix = terms.reshape((size[1], prod(terms.shape[1:])))
        sums = sparse_product(means, points, weights.to(terms.dtype), matrix, size[0])
        return sums.reshape((size[0], *terms.shape[1:])).movedim(0, -2)

    sums = _summed(_terms_about_origin(call, x, is_quick), add_up)
    return rows(klein.midpoint, *sums, call.space(x.dtype), dtype=x.dtype)


_poincare_mean = operation(_mean, "poincare_mean")
_weighted_midpoint = operation(_mean, "weighted_midpoint")

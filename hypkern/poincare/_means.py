"""Einstein midpoints, which are also the Möbius gyromidpoints of Ungar."""

from collections.abc import Sequence
from math import prod
from numbers import Integral
from typing import Any

from torch import Tensor

from hypkern._common.arguments import Number, axis, broadcast, flag, move_back, number, with_ndim
from hypkern._common.call import CurvedOperation
from hypkern._runtime.checks import check_tensor, is_array
from hypkern._runtime.rows import rows
from hypkern._runtime.sparse import entries, is_sparse, sparse_product
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, bounds, operation
from hypkern.poincare._formulas import klein, mobius
from hypkern.poincare._moments import (
    FarOut,
    in_enough_precision,
    is_near_rim,
    sums_by_product,
    terms_about_origin,
    weighted_sums,
)


def midpoint(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """The Einstein midpoint of the M points of `x`, (..., M, D); the origin where the weights are all 0.

    `weights` with fewer dimensions than `x` are (..., M), and give (..., D). Otherwise they are (..., N, M), or a
    sparse (N, M), and give N means of the same points, (..., N, D). `c` has one element.
    """
    return mean_of_rows(MIDPOINT, is_near_rim, x, weights, c, eps)


def mean_of_rows(
    operation: CurvedOperation, is_far_out: FarOut, x: Tensor, weights: Tensor | None, c: Any, eps: float | None
) -> Tensor:
    """`midpoint` in any model. The operation takes the arguments of `MIDPOINT`."""
    if weights is not None and is_sparse(weights):
        means, points, values = entries(operation.op, "weights", weights)
        return in_enough_precision(operation, is_far_out, (x, values, means, points), c, eps, tuple(weights.shape))
    if isinstance(weights, Tensor) and isinstance(x, Tensor) and weights.shape[:-1] not in ((), x.shape[:-2]):
        return in_enough_precision(operation, is_far_out, (x, weights, None, None), c, eps, None)
    return operation((x, weights, None, None), c, eps, True, None)  # sums about the centre of mass do not cancel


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
    sums = weighted_sums(call, with_ndim(x, len(shape)), 1.0 if weights is None else weights, flips, shape, reduced)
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


def _midpoint(call: Poincare, x: Array, weights: Any, means: Array, points: Array, is_quick: bool, size: Any) -> Array:
    """Sparse weights come as their values, where those are, and the `size` of their matrix."""
    call = call.shared()
    x, dense, shape = point_sets(call, x, None if size else weights)
    if not size:
        sums = weighted_sums(call, x, dense, False, shape, [len(shape) - 2], is_quick)
        return rows(klein.midpoint, *sums, call.space(x.dtype), dtype=x.dtype).reshape((*shape[:-2], shape[-1]))
    _check_weights(call, x, weights, size)

    def add_up(terms: Array) -> Array:
        terms = terms.movedim(-2, 0)
        matrix = terms.reshape((size[1], prod(terms.shape[1:])))
        sums = sparse_product(means, points, weights.to(terms.dtype), matrix, size[0])
        return sums.reshape((size[0], *terms.shape[1:])).movedim(0, -2)

    sums = sums_by_product(terms_about_origin(call, x, is_quick), add_up)
    return rows(klein.midpoint, *sums, call.space(x.dtype), dtype=x.dtype)


MIDPOINT = operation(_midpoint)
_poincare_mean = operation(_mean, "poincare_mean")
_weighted_midpoint = operation(_mean, "weighted_midpoint")

from collections.abc import Callable

import torch
from torch import Tensor

from hypkern._common.arguments import Number, broadcast, flag, move_back, working_type
from hypkern._compiler.formula import Formula
from hypkern._runtime.pairs import squared_gaps
from hypkern._runtime.products import Outer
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
    if _is_flat(c, x, y) and x.shape != y.shape:
        return _in_smaller_units(lambda x, y: _dist((x, y), c, *settings), x, y)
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
    if _is_flat(c, x, y):
        return _in_smaller_units(lambda x, y: _dist_matrix((x, y), c, eps), x, y)
    return _dist_matrix((x, y), c, eps)


@operation
def _dist_matrix(call: Poincare, x: Array, y: Array) -> Array:
    call = call.shared()
    x, y = call.inputs(2, x=x, y=y)
    if x.ndim < 1 or y.ndim < 2:
        raise ValueError(f"{call.op}: x and y must have a row per point, got {tuple(x.shape)} and {tuple(y.shape)}")
    broadcast(call.op, "the batches of x and y", x.shape[:-2], y.shape[:-2])
    if x.ndim > 1:
        x, y = x.reshape((*x.shape[:-1], 1, x.shape[-1])), y.reshape((*y.shape[:-2], 1, *y.shape[-2:]))
    return _matrix(call, pairs.pair_dist, x, y, Outer(x.shape[:-1], y.shape[:-1])).contiguous()


def _matrix(call: Poincare, epilogue: Formula, x: Array, y: Array, outer: Outer) -> Array:
    if x.shape[-1] != y.shape[-1]:
        raise ValueError(f"{call.op}: y has width {y.shape[-1]} but x has width {x.shape[-1]}")
    x_inside, x_scale = call.rows(pairs.point_and_scale, outer.as_rows(x, True), dtype=working_type(x))
    y_inside, y_scale = call.rows(pairs.point_and_scale, outer.as_rows(y, False), dtype=working_type(x))
    return outer.restore(rows(epilogue, squared_gaps(x_inside, y_inside), y_scale.mT, x_scale, call.c, dtype=x.dtype))


def _between(paired: Formula, epilogue: Formula, call: Poincare, x: Array, y: Array, dim: int, keepdim: bool) -> Array:
    """Where x and y are each broadcast against the other, as in `dist(x[:, None], y[None])`, this is a matrix."""
    dim, call, (x, y) = call.along(dim, x, y)
    x, y = call.inputs(2, x=x, y=y)
    outer = Outer(x.shape[:-1], y.shape[:-1])
    if outer.down and outer.across and call.has_one_c(max(x.ndim, y.ndim)):
        broadcast(call.op, "the rows of x and y", x.shape[:-1], y.shape[:-1])
        if outer.across[-1] < outer.down[-1]:  # the distance is symmetric, and this way round the result is contiguous
            x, y, outer = y, x, Outer(y.shape[:-1], x.shape[:-1])
        result = _matrix(call.shared(), epilogue, x, y, outer)
        result = result.reshape((*result.shape, 1)) if keepdim else result
    else:
        result = call.rows(paired, x, y, keepdim=keepdim)
    return move_back(result, dim) if keepdim else result


_dist = operation(lambda *args: _between(distances.dist, pairs.pair_dist, *args), "dist")
_sqdist = operation(lambda *args: _between(distances.sqdist, pairs.pair_sqdist, *args), "sqdist")


def _is_flat(c: object, x: object, y: object) -> bool:
    if not isinstance(c, (int, float)) or c != 0:
        return False
    return all(isinstance(t, Tensor) and t.is_floating_point() and not t.is_sparse and t.numel() > 0 for t in (x, y))


def _in_smaller_units(distance: Callable[[Tensor, Tensor], Tensor], x: Tensor, y: Tensor) -> Tensor:
    """Only flat space holds points whose gaps overflow when squared; there, distance scales with the points."""
    largest = x.detach().abs().nan_to_num(0).amax().maximum(y.detach().abs().nan_to_num(0).amax())
    unit = (largest.log2().ceil() - (500 if x.dtype is torch.float64 else 54)).clamp(min=0).exp2()
    return _rescale(distance(_rescale(x, 1 / unit), _rescale(y, 1 / unit)), unit)


def _rescale(tensor: Tensor, factor: Tensor) -> Tensor:
    """Scales values but not gradients, for which the factors into and out of a flat distance cancel."""
    fixed = tensor.detach()
    return fixed * factor + (tensor - fixed)

"""Distances in any model: between paired rows, and between all the rows of two sets."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import broadcast, move_back
from hypkern._common.call import Call
from hypkern._compiler.formula import Formula
from hypkern._runtime.products import Outer
from hypkern._runtime.tiles import BY_X, BY_Y, SHARED, in_tiles
from hypkern._runtime.values import Array

Matrix = Callable[[Any, Array, Array], Array]  # from a call and rows (..., N, D) and (..., M, D), gives (..., N, M)


def all_pairs(call: Call, matrix: Matrix, x: Array, y: Array) -> Array:
    """The body of `dist_matrix`."""
    call = call.shared()
    x, y = call.inputs(2, x=x, y=y)
    if x.ndim < 1 or y.ndim < 2:
        raise ValueError(f"{call.op}: x and y must have a row per point, got {tuple(x.shape)} and {tuple(y.shape)}")
    broadcast(call.op, "the batches of x and y", x.shape[:-2], y.shape[:-2])
    if x.ndim > 1:
        x, y = x.reshape((*x.shape[:-1], 1, x.shape[-1])), y.reshape((*y.shape[:-2], 1, *y.shape[-2:]))
    return _crossed(call, matrix, x, y, Outer(x.shape[:-1], y.shape[:-1])).contiguous()


def between(paired: Formula, matrix: Matrix, call: Call, x: Array, y: Array, dim: int, keepdim: bool) -> Array:
    """Where x and y are each broadcast against the other, as in `dist(x[:, None], y[None])`, this is a matrix."""
    dim, call, (x, y) = call.along(dim, x, y)
    x, y = call.inputs(2, x=x, y=y)
    outer = Outer(x.shape[:-1], y.shape[:-1])
    if outer.down and outer.across and call.has_one_c(max(x.ndim, y.ndim)):
        broadcast(call.op, "the rows of x and y", x.shape[:-1], y.shape[:-1])
        if outer.across[-1] < outer.down[-1]:  # the distance is symmetric, and this way round the result is contiguous
            x, y, outer = y, x, Outer(y.shape[:-1], x.shape[:-1])
        result = _crossed(call.shared(), matrix, x, y, outer)
        result = result.reshape((*result.shape, 1)) if keepdim else result
    else:
        result = call.rows(paired, x, y, keepdim=keepdim)
    return move_back(result, dim) if keepdim else result


def _crossed(call: Call, matrix: Matrix, x: Array, y: Array, outer: Outer) -> Array:
    if x.shape[-1] != y.shape[-1]:
        raise ValueError(f"{call.op}: y has width {y.shape[-1]} but x has width {x.shape[-1]}")
    x, y = outer.as_rows(x, True), outer.as_rows(y, False)
    return outer.restore(in_tiles(lambda x, y, c: matrix(call.at(c), x, y), (x, y, call.c), (BY_X, BY_Y, SHARED)))


def in_working_type(matrix: Matrix, call: Call, x: Array, y: Array) -> Array:
    """The matrix, in float32 for points of a half type."""
    return matrix(call, *[call.widen_point(points) if points.dtype.itemsize == 2 else points for points in (x, y)])


def is_flat(c: object, x: object, y: object) -> bool:
    if not isinstance(c, (int, float)) or c != 0:
        return False
    return all(isinstance(t, Tensor) and t.is_floating_point() and not t.is_sparse and t.numel() > 0 for t in (x, y))


def in_smaller_units(distance: Callable[[Tensor, Tensor], Tensor], x: Tensor, y: Tensor) -> Tensor:
    """Only flat space holds points whose gaps overflow when squared; there, distance scales with the points."""
    largest = x.detach().abs().nan_to_num(0).amax().maximum(y.detach().abs().nan_to_num(0).amax())
    unit = (largest.log2().ceil() - (500 if x.dtype is torch.float64 else 54)).clamp(min=0).exp2()
    return _rescale(distance(_rescale(x, 1 / unit), _rescale(y, 1 / unit)), unit)


def _rescale(tensor: Tensor, factor: Tensor) -> Tensor:
    """Scales values but not gradients, for which the factors into and out of a flat distance cancel."""
    fixed = tensor.detach()
    return fixed * factor + (tensor - fixed)

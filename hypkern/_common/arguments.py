"""Checks of a public function's arguments."""

from collections.abc import Sequence
from math import inf
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from hypkern._runtime.checks import is_array
from hypkern._runtime.router import is_readable

Number = float | Tensor


class Learned(NamedTuple):
    """c = unit·|multiple|, left for an operation to compute so that it takes no autograd node of its own."""

    multiple: Tensor
    unit: float


def number(op: str, name: str, value: Any, like: Any = None) -> Any:
    """A float or an array. As in PyTorch, a 0-dimensional CPU tensor may meet tensors of any device."""
    if isinstance(value, Tensor):
        if value.is_cpu and value.ndim == 0 and isinstance(like, Tensor) and not like.is_cpu:
            return value.to(like.device, non_blocking=True) if value.requires_grad else float(value)
        return value
    if is_array(value):
        return value
    if not isinstance(value, Real):
        raise TypeError(f"{op}: {name} must be a number or a tensor, got {type(value).__name__}")
    return float(value)


def curvature(op: str, c: Any, like: Any = None, signed: bool = False) -> Any:
    """`c`, checked. A tensor's values are read only where that waits for nothing: on the CPU, outside tracing."""
    if type(c) is float and 0 <= c < inf:
        return c
    c = number(op, "c", c, like)
    if isinstance(c, float):
        extremes = [c]
    elif is_readable(c) and c.is_floating_point() and (count := c.numel()):
        extremes = [c.item()] if count == 1 else [end.item() for end in torch.aminmax(c.detach())]
    else:
        extremes = []
    for value in extremes:
        if not 0 <= (abs(value) if signed else value) < inf:
            raise ValueError(f"{op}: c must be finite and not negative, got {value}")
    return c


def curvature_and_unit(op: str, c: Any, like: Any) -> tuple[Any, float | None]:
    """An argument and a setting for `Call`, from a number, a tensor or a `Learned`."""
    if type(c) is not Learned:
        return curvature(op, c, like), None
    multiple = curvature(op, c.multiple, like, signed=True)
    return (c.unit * abs(multiple), None) if type(multiple) is float else (multiple, c.unit)


def flag(op: str, name: str, value: Any) -> bool:
    """Other libraries take c where ours take `keepdim`."""
    if type(value) is bool:
        return value
    if not isinstance(value, np.bool_):
        raise TypeError(f"{op}: {name} must be True or False, got {value!r}; for a curvature, write c=")
    return bool(value)


def axis(op: str, dim: Any, ndim: int) -> int:
    """As a negative number, which means the same for each of the arrays that broadcast to `ndim` dimensions."""
    if not isinstance(dim, (int, Integral)):
        raise TypeError(f"{op}: dim must be an integer, got {dim!r}")
    if not -ndim <= int(dim) < ndim:
        raise IndexError(f"{op}: dim must be in [{-ndim}, {ndim - 1}] for {ndim} dimensions, got {dim}")
    return int(dim) % ndim - ndim


def with_ndim(array: Any, ndim: int) -> Any:
    return array.reshape((1,) * (ndim - array.ndim) + tuple(array.shape)) if array.ndim < ndim else array


def move_last(op: str, dim: int, args: Sequence[Any]) -> tuple[int, list[Any]]:
    """`dim`, which counts in the broadcast shape, as a negative number; and views of `args` that have it last."""
    if dim == -1:
        return dim, list(args)
    ndim = max([0, *[arg.ndim for arg in args if is_array(arg)]])
    dim = axis(op, dim, ndim)
    return dim, [with_ndim(a, ndim).movedim(dim, -1) if dim != -1 and is_array(a) and a.ndim else a for a in args]


def move_back(array: Any, dim: int) -> Any:
    return array if dim == -1 else array.movedim(-1, dim)


def broadcast(op: str, names: str, *shapes: Sequence[int]) -> tuple[int, ...]:
    ndim = max([len(shape) for shape in shapes])
    result = [1] * ndim
    for shape in shapes:
        for i, size in enumerate(shape, ndim - len(shape)):
            if size != 1 and result[i] != 1 and size != result[i]:
                raise ValueError(f"{op}: {names} do not broadcast: {' and '.join([str(tuple(s)) for s in shapes])}")
            result[i] = result[i] if size == 1 else size
    return tuple(result)


def working_type(array: Any) -> torch.dtype:
    """For the results that pass between an op's kernels, which need more than a half type."""
    return torch.float64 if array.dtype is torch.float64 else torch.float32


def widen(array: Any) -> Any:
    return array.to(working_type(array))

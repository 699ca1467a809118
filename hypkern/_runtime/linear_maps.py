"""Steps that are linear maps in PyTorch's own ops, so that the adjoint of each is its transpose."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.values import Array, Shape, Step, Value

_CHANNELS_LAST = 0, 2, 3, 1


def call_in_layout(
    plan: Plan, function: Callable[..., Any], step: Step, *likes: Value | None, args: Sequence[Any] = ()
) -> None:
    """As `Plan.call`; but an output is channels-last if it is wanted and its one of `likes` is.

    `function` returns new tensors of any layout, and is given its first argument dense, in the first output's layout.
    """
    orders = [_CHANNELS_LAST if like is not None and _is_channels_last(plan.places[like]) else () for like in likes]
    formats = [torch.channels_last if order else torch.contiguous_format for order in orders]
    results = [Place.dense(v.shape, v.dtype, order)[:3] for v, order in zip(step.outputs, orders, strict=True)]

    def run(args: tuple[Any, ...]) -> list[Any]:
        outputs = function(args[0].contiguous(memory_format=formats[0]), *args[1:])
        pairs = zip(outputs if len(formats) > 1 else (outputs,), formats, strict=True)
        return [output if output is None else output.contiguous(memory_format=kind) for output, kind in pairs]

    tensors = [plan.as_tensor(plan.places[value]) for value in args or step.inputs]
    plan.places.update(zip(step.outputs, plan.emit(run, tensors, results), strict=True))


def _is_channels_last(place: Place) -> bool:
    return len(place.shape) == 4 and place.shape[1] > 1 and place.strides[1] == 1 and not place.is_contiguous()


class LinearMap(Step):
    """`forward(x, *fixed)`, a new tensor. It and `transpose` are linear in their first argument."""

    def __init__(
        self,
        x: Value,
        result: tuple[Shape, torch.dtype],
        forward: Callable[..., Tensor],
        transpose: Callable[..., Tensor],
        *fixed: Value,
    ) -> None:
        super().__init__((x, *fixed), [result])
        self.forward, self.transpose = forward, transpose

    def adjoint(self, *cotangents: Value) -> Sequence[Value | None]:
        x, *fixed = self.inputs
        step = LinearMap(cotangents[0], (x.shape, x.dtype), self.transpose, self.forward, *fixed)
        return step.output, *[None for _ in fixed]

    def lower(self, plan: Plan) -> None:
        call_in_layout(plan, self.forward, self, self.inputs[0])


def cast(x: Array, dtype: torch.dtype) -> Array:
    """As `x.to(dtype)`, but channels-last images stay so."""
    if isinstance(x, Tensor) or x.dtype is dtype:
        return x.to(dtype)
    own = x.dtype
    return LinearMap(x, (x.shape, dtype), lambda x: x.to(dtype), lambda g: g.to(own)).output


def join(parts: Sequence[Array], dim: int) -> Array:
    """`torch.cat`."""
    return torch.cat(list(parts), dim) if isinstance(parts[0], Tensor) else Join(parts, dim).output


def section(x: Array, dim: int, start: int, length: int, step: int = 1) -> Array:
    """`length` of the slices along `dim`, every `step`th from `start`."""
    dim %= x.ndim
    index = (*[slice(None)] * dim, slice(start, start + (length - 1) * step + 1, step))
    return x[index] if isinstance(x, Tensor) else Section(x, index, (*x.shape[:dim], length, *x.shape[dim + 1 :])).output


class Join(Step):
    def __init__(self, parts: Sequence[Value], dim: int) -> None:
        self.dim, self.lengths, shape = dim, [part.shape[dim] for part in parts], list(parts[0].shape)
        shape[dim] = sum(self.lengths)
        super().__init__(parts, [(shape, parts[0].dtype)])

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        starts = accumulate(self.lengths, initial=0)
        return [section(cotangents[0], self.dim, *span) for span in zip(starts, self.lengths, strict=False)]

    def lower(self, plan: Plan) -> None:
        dim = self.dim
        call_in_layout(plan, lambda *parts: torch.cat(parts, dim), self, self.inputs[0])


class Section(Step):
    def __init__(self, x: Value, index: tuple[slice, ...], shape: Shape) -> None:
        super().__init__((x,), [(shape, x.dtype)])
        self.index = index

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        (x,), index = self.inputs, self.index

        def in_zeros(g: Tensor) -> Tensor:
            whole = g.new_zeros(x.shape)
            whole[index] = g
            return whole

        return (LinearMap(cotangents[0], (x.shape, x.dtype), in_zeros, lambda x: x[index].clone()).output,)

    def lower(self, plan: Plan) -> None:
        index = self.index
        plan.call(lambda x: x[index].clone(memory_format=torch.contiguous_format), self)

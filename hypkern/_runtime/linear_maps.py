"""Steps that are linear maps in PyTorch's own ops, so that the adjoint of each is its transpose."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.values import Array, Shape, Step, Value, zeros_like

_CHANNELS_LAST = 0, 2, 3, 1


def call_in_layout(plan: Plan, function: Callable[..., Any], step: Step, *likes: Value | None) -> None:
    """As `Plan.call`; but an output is channels-last if its one of `likes` is. `function` may give any layout."""
    orders = [_CHANNELS_LAST if like is not None and _is_channels_last(plan.places[like]) else () for like in likes]
    formats = [torch.channels_last if order else torch.contiguous_format for order in orders]
    results = [Place.dense(v.shape, v.dtype, order)[:3] for v, order in zip(step.outputs, orders, strict=True)]

    def run(args: tuple[Any, ...]) -> list[Any]:
        outputs = function(*args)
        pairs = zip(outputs if len(formats) > 1 else (outputs,), formats, strict=True)
        return [output if output is None else output.contiguous(memory_format=kind) for output, kind in pairs]

    tensors = [plan.as_tensor(plan.places[value]) for value in step.inputs]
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


def split(x: Array, lengths: Sequence[int], dim: int) -> Sequence[Array]:
    """`torch.split`. In a program, each part that is used is a copy."""
    return x.split(list(lengths), dim) if isinstance(x, Tensor) else Split(x, lengths, dim).outputs


class Join(Step):
    def __init__(self, parts: Sequence[Value], dim: int) -> None:
        self.dim, self.lengths = dim, [part.shape[dim] for part in parts]
        super().__init__(parts, [_resized(parts[0], dim, sum(self.lengths))])

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return split(cotangents[0], self.lengths, self.dim)

    def lower(self, plan: Plan) -> None:
        call_in_layout(plan, lambda *parts: torch.cat(parts, self.dim), self, self.inputs[0])


class Split(Step):
    def __init__(self, x: Value, lengths: Sequence[int], dim: int) -> None:
        self.dim, self.lengths = dim, list(lengths)
        super().__init__((x,), [_resized(x, dim, length) for length in lengths])

    def adjoint(self, *cotangents: Any) -> Sequence[Value]:
        return (join([g or zeros_like(like) for g, like in zip(cotangents, self.outputs, strict=True)], self.dim),)

    def lower(self, plan: Plan) -> None:
        wanted = [value in plan.program.uses for value in self.outputs]

        def run(x: Tensor) -> Any:
            parts = [
                part.clone() if want else None
                for part, want in zip(x.split(self.lengths, self.dim), wanted, strict=True)
            ]
            return parts if len(parts) > 1 else parts[0]

        call_in_layout(plan, run, self, *self.inputs * len(wanted))


def _resized(x: Value, dim: int, length: int) -> tuple[Shape, torch.dtype]:
    return tuple([length if axis == dim % x.ndim else size for axis, size in enumerate(x.shape)]), x.dtype

"""Steps that are linear maps in PyTorch's own ops, so that the adjoint of each is its transpose."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.values import Array, Shape, Step, Value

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

    tensors = list(map(plan.as_tensor, plan.arguments(step)))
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

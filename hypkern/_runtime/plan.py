"""A plan: a program laid out for one back end and for tensors of given strides, so that running it decides nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Place
from hypkern._runtime.program import Program
from hypkern._runtime.torch_private import is_any_autocast_enabled, without_autocast
from hypkern._runtime.values import Step, Value


def getter(positions: Sequence[int]) -> Callable[[Sequence[Any]], tuple[Any, ...]]:
    """As `itemgetter`, but its result is a tuple however few they are."""
    return itemgetter(*positions) if len(positions) > 1 else lambda items: tuple([items[i] for i in positions])


class Plan:
    """It runs on a list of slots, each with a tensor or a number. A kernel takes only the address of a slot's tensor,
    so a view costs nothing unless PyTorch has to see it."""

    def __init__(self, program: Program, tensors: Sequence[Tensor], backend: ModuleType) -> None:
        self.program, self.backend, self.device = program, backend, tensors[0].device
        for value, tensor in zip(program.inputs, tensors, strict=True):
            if (tensor.shape, tensor.dtype, tensor.device) != (value.shape, value.dtype, self.device):
                raise RuntimeError(
                    f"hypkern: this backward needs a {value.dtype} tensor of shape {value.shape} on {self.device}, "
                    f"but got a {tensor.dtype} one of shape {tuple(tensor.shape)} on {tensor.device}"
                )
        self._stored: list[Any] = [Place.of(tensor, slot) for slot, tensor in enumerate(tensors)]  # by slot
        self.places: dict[Value, Any] = dict(zip(program.inputs, self._stored, strict=True))
        self._slots: dict[Any, int] = {number: slot for slot, number in enumerate(program.numbers, len(tensors))}
        self._stored += program.numbers
        self._given = len(self._stored)
        self._steps: list[tuple[Callable[..., Any], list[int], slice]] = []
        for step in program.steps:
            step.lower(self)

        # An output is a tensor of its own and no view, so that its caller may change it.
        kept, outputs = [self.places[value] for value in program.kept], []
        taken = {place.slot for place in kept}
        for value in program.outputs:
            place = value and self.places[value]
            if place is not None and (place.slot < self._given or place.slot in taken):
                place = self.copy(place)
            taken.add(place and place.slot)
            outputs.append(place)
        results = [self.as_tensor(place).slot for place in kept]
        results += [self._slot(self.as_tensor(place, Tensor.as_strided_)) for place in outputs]
        self._kept, self._outputs = getter(results[: len(program.kept)]), getter(results[len(program.kept) :])
        self._blank = [None if type(item) is Place else item for item in self._stored[self._given :]]
        live, self.steps = {*results, *range(self._given)}, []
        for function, slots, made in reversed(self._steps):
            dead = [slot for slot in (*slots, *range(made.start, made.stop)) if slot not in live]
            live.update(dead)
            self.steps.append((function, getter(slots), made, [s for s in dead if type(self._stored[s]) is Place]))
        self.steps.reverse()
        del self.places, self._slots, self._stored, self._steps

    def run(self, tensors: Sequence[Tensor], numbers: Sequence[float]) -> tuple[tuple[Any, ...], tuple[Tensor, ...]]:
        """The outputs, and what is kept for the next derivative. Call it with gradients off."""
        if is_any_autocast_enabled():  # the program has its casts in it
            with without_autocast():
                return self._run(tensors, numbers)
        return self._run(tensors, numbers)

    def _run(self, tensors: Sequence[Tensor], numbers: Sequence[float]) -> tuple[tuple[Any, ...], tuple[Tensor, ...]]:
        slots = [*tensors, *numbers, *self._blank]
        for function, inputs, outputs, dead in self.steps:
            slots[outputs] = function(inputs(slots))
            for slot in dead:
                slots[slot] = None
        return self._outputs(slots), self._kept(slots)

    def emit(self, function: Callable[..., Any], args: Sequence[Any], results: Sequence[Any]) -> list[Any]:
        """Adds a function of one tuple, which returns a new tensor for each shape, strides and type in `results`."""
        slots, start = list(map(self._slot, args)), len(self._stored)
        self._stored += [result and Place(*result, slot) for slot, result in enumerate(results, start)]
        self._steps.append((function, slots, slice(start, len(self._stored))))
        return self._stored[start:]

    def call(self, function: Callable[..., Any], step: Step, args: Sequence[Any] = ()) -> None:
        """Adds a function of the step's inputs, or of `args`, as tensors. It returns the outputs, contiguous."""
        args = [self.as_tensor(arg) for arg in args or [self.places[value] for value in step.inputs]]
        results = [Place.dense(value.shape, value.dtype)[:3] for value in step.outputs]
        spread = (lambda args: function(*args)) if len(results) > 1 else (lambda args: (function(*args),))
        self.places.update(zip(step.outputs, self.emit(spread, args, results), strict=True))

    def as_tensor(self, place: Any, view: Callable[..., Tensor] = Tensor.as_strided) -> Any:
        """A place whose slot holds a tensor of just that shape."""
        if type(place) is not Place or place == self._stored[place.slot]:
            return place
        shape, strides = place[:2]
        return self.emit(lambda args: (view(args[0], shape, strides),), [place], [place[:3]])[0]

    def copy(self, place: Place, dtype: torch.dtype | None = None) -> Place:
        dtype = dtype or place.dtype
        return self.emit(
            lambda args: (args[0].to(dtype, memory_format=torch.contiguous_format, copy=True),),
            [self.as_tensor(place)],
            [Place.dense(place.shape, dtype)[:3]],
        )[0]

    def contiguous(self, place: Place, dtype: torch.dtype | None = None) -> Place:
        return place if place.is_contiguous() and dtype in (None, place.dtype) else self.copy(place, dtype)

    def may_overwrite(self, value: Value) -> bool:
        """Whether it is contiguous, and no other step needs its memory."""
        place = self.places[value]
        if place.slot < self._given or not place.is_contiguous():
            return False
        while self.program.uses[value] == 1 and value.step is not None:
            value = value.step.values[0]  # if this has the same slot, that was only a view of it
            if self.places[value].slot != place.slot:
                return True
        return False

    def _slot(self, arg: Any) -> int:
        if type(arg) is Place:
            return arg.slot
        if arg not in self._slots:  # a constant
            self._slots[arg] = len(self._stored)
            self._stored.append(arg)
        return self._slots[arg]

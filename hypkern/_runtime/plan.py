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
from hypkern._runtime.sizes import Sized, Sizes
from hypkern._runtime.torch_private import is_any_autocast_enabled, without_autocast
from hypkern._runtime.values import Step, Value


def getter(positions: Sequence[int]) -> Callable[[Sequence[Any]], tuple[Any, ...]]:
    """As `itemgetter`, but its result is a tuple however few they are."""
    return itemgetter(*positions) if len(positions) > 1 else lambda items: tuple([items[i] for i in positions])


class NeedsTrueSizes(Exception):
    """A plan for any number of rows cannot be made."""


class Plan:
    """It runs on a list of slots, each with a tensor or a number. A kernel takes only the address of a slot's tensor,
    so a view costs nothing unless PyTorch has to see it.

    `inputs` are where the program's tensors lie. If it is `for_any_rows`, they have primes among their sizes.
    """

    def __init__(self, program: Program, inputs: Sequence[Place], backend: ModuleType, for_any_rows: bool) -> None:
        self.program, self.backend, self.device = program, backend, program.inputs[0].device
        self.for_any_rows, self.times_sized, self.last_sizes = for_any_rows, 0, Sizes()
        self.limits: list[tuple[int, int]] = []  # a plan for any rows serves while each first is at most its second
        self._stored: list[Any] = [place._replace(slot=slot) for slot, place in enumerate(inputs)]  # by slot
        self.places: dict[Value, Any] = dict(zip(program.inputs, self._stored, strict=True))
        self._slots: dict[Any, int] = {number: slot for slot, number in enumerate(program.numbers, len(inputs))}
        self._stored += program.numbers
        self._given = len(self._stored)
        self._borrowed = set(range(self._given))  # the slots whose memory is the caller's, or another slot's
        self._steps: list[tuple[Any, list[int], slice]] = []
        for step in program.steps:
            if not step.takes_any_rows:
                self.require_true_sizes()
            step.lower(self)

        # An output is a tensor of its own and no view, so that its caller may change it.
        kept, outputs = [self.places[value] for value in program.kept], []
        taken = {place.slot for place in kept}
        for value in program.outputs:
            place = value and self.places[value]
            if place is not None and (place.slot in self._borrowed or place.slot in taken):
                place = self.copy(place)
            taken.add(place and place.slot)
            outputs.append(place)
        results = [self.as_tensor(place).slot for place in kept]
        results += [self._slot(self.as_tensor(place, Tensor.as_strided_)) for place in outputs]
        self.kept, self.outputs = getter(results[: len(program.kept)]), getter(results[len(program.kept) :])
        self.blank = [None if type(item) is Place else item for item in self._stored[self._given :]]
        live, self.steps = {*results, *range(self._given)}, []
        for function, slots, made in reversed(self._steps):
            dead = [slot for slot in (*slots, *range(made.start, made.stop)) if slot not in live]
            live.update(dead)
            self.steps.append((function, getter(slots), made, [s for s in dead if type(self._stored[s]) is Place]))
        self.steps.reverse()
        del self.places, self._slots, self._stored, self._steps

    def require_true_sizes(self) -> None:
        if self.for_any_rows:
            raise NeedsTrueSizes

    def emit(self, function: Callable[..., Any] | Sized, args: Sequence[Any], results: Sequence[Any]) -> list[Any]:
        """Adds a function of one tuple, which returns a new tensor for each shape, strides and type in `results`."""
        slots, start = list(map(self._slot, args)), len(self._stored)
        self._stored += [result and Place._make((*result, slot)) for slot, result in enumerate(results, start)]
        self._steps.append((function, slots, slice(start, len(self._stored))))
        return self._stored[start:]

    def arguments(self, step: Step, contiguous: bool = False) -> list[Any]:
        """The place of each of its arrays, with its numbers and Nones between them."""
        places = [self.places[arg] if type(arg) is Value else arg for arg in step.inputs]
        return [self.contiguous(arg) if contiguous and type(arg) is Place else arg for arg in places]

    def produce(self, function: Callable[..., Any], args: Sequence[Any], outputs: Sequence[Value | None]) -> None:
        """Adds a function of one tuple, in which places are tensors. It returns `outputs`, contiguous."""
        results = [value and Place.dense(value.shape, value.dtype)[:3] for value in outputs]
        places = self.emit(function, list(map(self.as_tensor, args)), results)
        self.places.update({value: place for value, place in zip(outputs, places, strict=True) if value})

    def call(self, function: Callable[..., Any], step: Step, args: Sequence[Any] = ()) -> None:
        """`produce`, for an ordinary function of the step's inputs or of `args`."""
        spread = (lambda args: function(*args)) if len(step.outputs) > 1 else (lambda args: (function(*args),))
        self.produce(spread, args or self.arguments(step), step.outputs)

    def as_tensor(self, place: Any, view: Callable[..., Tensor] = Tensor.as_strided) -> Any:
        """A place whose slot holds a tensor of just that shape."""
        if type(place) is not Place or place == self._stored[place.slot]:
            return place

        def make(sizes: Sizes) -> Callable[..., Any]:
            shape, strides, _, _ = place.sized(sizes)
            return lambda args: (view(args[0], shape, strides),)

        return self.emit(Sized(make), [place], [place[:3]])[0]

    def shifted(self, place: Place, offset: int) -> Place:
        """The same shape and strides, that many elements further on."""
        if not offset:
            return place

        def make(sizes: Sizes) -> Callable[..., Any]:
            (shape, strides, _, _), skipped = place.sized(sizes), sizes.of(offset)
            return lambda args: (args[0].as_strided(shape, strides, args[0].storage_offset() + skipped),)

        (moved,) = self.emit(Sized(make), [place], [place[:3]])
        self._borrowed.add(moved.slot)
        return moved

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
        if place.slot in self._borrowed or not place.is_contiguous():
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


class SizedPlan:
    """A plan that is ready to run."""

    def __init__(self, plan: Plan, sizes: Sizes) -> None:
        self.plan, self.program, self.sizes = plan, plan.program, sizes
        self.steps: list[Any] = [(f.make(sizes) if type(f) is Sized else f, *slots) for f, *slots in plan.steps]

    def run(self, tensors: Sequence[Tensor], numbers: Sequence[float]) -> tuple[tuple[Any, ...], tuple[Tensor, ...]]:
        """The outputs, and what is kept for the next derivative. Call it with gradients off."""
        if is_any_autocast_enabled():  # the program has its casts in it
            with without_autocast():
                return self.run(tensors, numbers)
        plan = self.plan
        slots = [*tensors, *numbers, *plan.blank]
        for function, inputs, outputs, dead in self.steps:
            slots[outputs] = function(inputs(slots))
            for slot in dead:
                slots[slot] = None
        return plan.outputs(slots), plan.kept(slots)

"""A program: the steps of one call, or of one of its derivatives, for arguments of given shapes and types."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import compress
from typing import Any, NamedTuple

import torch
from torch import Tensor

from hypkern._runtime.values import Detach, Float, Step, Value, View

Flags = tuple[bool, ...]


class Derivative(NamedTuple):
    wanted: Flags  # for each tensor of the program before, whether to give the gradient by it
    given: Flags  # for each of its outputs, whether there is a cotangent


class Recipe(NamedTuple):
    """All that decides a program but the tensors.

    `function(autocast, args, settings)` is the operation. `kinds` has a letter for each of `args`: a tensor, a float
    or None. A derivative takes the tensors of the program before it, then what that kept, then the cotangents.
    `differentiable` has, for each order, the flags of those tensors; none if no derivative can follow.
    """

    function: Callable[..., Any]
    autocast: torch.dtype | None
    kinds: str
    settings: tuple[Any, ...]
    differentiable: tuple[Flags, ...]
    derivatives: tuple[Derivative, ...] = ()
    takes_any_rows: bool = False  # whether `function` only compares and multiplies its leading sizes

    def then(self, derivative: Derivative, tensors: Sequence[Tensor]) -> Recipe:
        differentiable = (*self.differentiable, requiring_grad(tensors))
        return self._replace(differentiable=differentiable, derivatives=(*self.derivatives, derivative))

    def before(self) -> Recipe:
        return self._replace(differentiable=self.differentiable[:-1], derivatives=self.derivatives[:-1])

    def call(self, tensors: Iterable[Any], numbers: Iterable[Any]) -> Any:
        return self.function(self.autocast, merge(self.kinds, tensors, numbers), self.settings)


def kinds_of(args: Sequence[Any]) -> str:
    """With "?" for an argument that no program takes."""
    return "".join(
        ["t" if isinstance(a, Tensor) else "f" if type(a) is float else "n" if a is None else "?" for a in args]
    )


def merge(kinds: str, tensors: Iterable[Any], numbers: Iterable[Any]) -> tuple[Any, ...]:
    sources = {"t": iter(tensors), "f": iter(numbers)}
    return tuple([None if kind == "n" else next(sources[kind]) for kind in kinds])


def requiring_grad(tensors: Sequence[Tensor]) -> Flags:
    flags = tuple([tensor.requires_grad for tensor in tensors])
    return flags if torch.is_grad_enabled() and any(flags) else ()


class Program:
    """`steps` compute `outputs` from `inputs`. The next derivative will read the results that are `kept`.

    It only saves work to keep one: a program computes again whatever it needs and is not given.
    """

    def __init__(self, recipe: Recipe, tensors: Sequence[Any], before: Program | None = None) -> None:
        self.recipe = recipe
        flags = recipe.differentiable[-1]
        self.order, self.is_differentiable = len(recipe.derivatives), bool(flags)
        self.inputs: list[Value] = []
        if recipe.derivatives:
            wanted, given = recipe.derivatives[-1]
            before = before or Program(recipe.before(), tensors[: len(wanted)])
            self.inputs = before.inputs + before.kept
            likes: Iterable[Any] = list(compress(before.outputs, given))
        else:
            likes = tensors
        new = [
            Value(x.shape, x.dtype, x.device, bool(flags) and flags[i]) for i, x in enumerate(likes, len(self.inputs))
        ]
        self.inputs = self.inputs + new

        if before is None:
            self.numbers: list[Float] = [Float() for _ in range(recipe.kinds.count("f"))]
            result = recipe.call(new, self.numbers)
            self.is_tuple = isinstance(result, tuple)
            self.outputs: list[Any] = list(result) if self.is_tuple else [result]
        else:
            self.numbers, self.is_tuple = before.numbers, True
            variables = [value if want else None for value, want in zip(before.inputs, wanted, strict=True)]
            self.outputs = gradients(list(zip(likes, new, strict=True)), variables)

        known = set(self.inputs)
        self.steps = _steps_for(self.outputs, known)
        read = [step.values for step in self.steps if step.adjoint_reads_inputs and flags]
        roots = [_root(value, known) for values in read if any(v.requires_grad for v in values) for value in values]
        self.kept: list[Value] = [value for value in dict.fromkeys(roots) if value not in known]
        self.uses = Counter([*filter(None, self.outputs), *self.kept, *(v for step in self.steps for v in step.values)])


def _root(value: Value, known: Container[Value]) -> Value:
    while value not in known and isinstance(value.step, View):
        value = value.step.x
    return value


def _steps_for(values: Iterable[Value | None], known: Container[Value] = ()) -> list[Step]:
    """In an order in which they can run."""
    found: set[Step] = set()
    pending = list(values)
    while pending:
        value = pending.pop()
        if value is not None and value not in known and value.step is not None and value.step not in found:
            found.add(value.step)
            pending += value.step.values
    return sorted(found, key=lambda step: step.serial)


def gradients(seeds: list[tuple[Value, Value]], variables: list[Value | None]) -> list[Value | None]:
    """Of the sum of ⟨output, cotangent⟩ over `seeds`."""
    steps, varying = _steps_for(output for output, _ in seeds), set(filter(None, variables))
    for step in steps:
        if not isinstance(step, Detach) and not varying.isdisjoint(step.values):
            varying.update(filter(None, step.outputs))
    totals: dict[Value | None, Value] = {}

    def add(parts: Iterable[tuple[Any, Value | None]]) -> None:
        for value, part in parts:
            if part is not None and value in varying:
                totals[value] = totals[value] + part if value in totals else part

    add(seeds)
    for step in reversed(steps):
        cotangents = list(map(totals.get, step.outputs))
        if any(cotangents):
            add(zip(step.inputs, step.adjoint(*cotangents), strict=True))
    return list(map(totals.get, variables))

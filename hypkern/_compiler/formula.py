"""A formula, and its kernels: the forward, the backward and the double backward."""

from __future__ import annotations

import dataclasses
import importlib
import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args, get_type_hints
from weakref import WeakValueDictionary

from hypkern._compiler.autodiff import Adjoint, gradients
from hypkern._compiler.graph import COMPLETE, Node, Tier, intern, tracing
from hypkern._compiler.language import COORDINATES, Constant, Learnable, Vector
from hypkern._compiler.signature import HIGHEST_ORDER, Axis, Operand, Signature

FORMULAS: WeakValueDictionary[str, Formula] = WeakValueDictionary()  # by key


@dataclass
class Traced:
    signature: Signature
    inputs: list[Node]
    outputs: list[Node]
    guards: list[Node]  # conditions under which the tier's assumptions fail


class Formula:
    """`function` takes a `Vector` or a `Scalar` for each of `inputs`, and returns one or a tuple of them.

    `key` tells it from every other formula. With `updates`, its results overwrite the inputs of those names.
    """

    torch_function: Callable[..., list[Any]]  # set by the torch path, on first use
    is_lean = False  # see `lean_formula`
    takes_scaled_rows = False  # see `formula_of_scaled_rows`
    highest_order = HIGHEST_ORDER

    def __init__(
        self,
        key: str,
        name: str,
        function: Callable[..., Any],
        axes: Sequence[Axis],
        inputs: Sequence[Operand],
        updates: Sequence[str] = (),
    ) -> None:
        self.key, self.name, self.function = key, name, function
        self.axes, self.inputs, self.updates = tuple(axes), tuple(inputs), tuple(updates)
        FORMULAS[key] = self

    @cached_property
    def kernel(self) -> Kernel:
        return Kernel(self, self.trace(0)[0].signature)

    def trace(self, order: int = HIGHEST_ORDER, tier: Tier = COMPLETE) -> list[Traced]:
        """Its kernels up to that order."""
        with tracing(tier) as trace:
            inputs = [_symbol(operand) for operand in self.inputs]
            result = self.function(*(node if node.space is None else Vector.of(node) for node in inputs))
            outputs: list[Adjoint] = list(result) if isinstance(result, tuple) else [result]
            spaces = tuple(output.lanes.space if isinstance(output, Vector) else None for output in outputs)
            updated = tuple(map([operand.name for operand in self.inputs].index, self.updates))
            signature = Signature(self.name, 0, self.axes, self.inputs, spaces, updated, bool(updated))
            kernels = []
            while True:
                lanes = [v.lanes if isinstance(v, Vector) else v for v in outputs]
                kernels.append(Traced(signature, inputs, lanes, trace.guards))
                if updated or signature.order == min(order, self.highest_order):
                    return kernels
                signature = signature.adjoint()
                cotangents = [_symbol(operand) for operand in signature.inputs[len(inputs) :]]
                outputs = gradients(outputs, cotangents, [inputs[source] for source in signature.sources])
                inputs = inputs + cotangents


class Kernel:
    """One order of a formula."""

    def __init__(self, formula: Formula, signature: Signature) -> None:
        self.formula, self.signature = formula, signature
        self.key = f"{formula.key}/{signature.order}"

    @cached_property
    def adjoint(self) -> Kernel:
        return Kernel(self.formula, self.signature.adjoint())

    def __reduce__(self) -> tuple[Any, ...]:
        """So that another process can compile a built-in kernel."""
        return _built_in_kernel, (self.formula.key, self.signature)

    def trace(self, tier: Tier = COMPLETE) -> Traced:
        return self.formula.trace(self.signature.order, tier)[-1]


def _built_in_kernel(key: str, signature: Signature) -> Kernel:
    importlib.import_module(key.rpartition(".")[0])
    return Kernel(FORMULAS[key], signature)


def formula(function: Callable[..., Any], updates: Sequence[str] = ()) -> Formula:
    """Makes kernels of a function whose parameters are annotated as vectors, scalars and dataclasses of those."""
    axes: list[Axis] = []
    inputs: list[Operand] = []
    bind = _declare(function, axes, inputs)
    key = f"{function.__module__}.{function.__name__}"
    return Formula(key, function.__name__, lambda *symbols: bind(iter(symbols)), axes, inputs, updates)


def lean_formula(function: Callable[..., Any]) -> Formula:
    """As `formula`, but the CPU interprets the second derivative: slower to run, and half as long to build."""
    made = formula(function)
    made.is_lean = True
    return made


def formula_of_scaled_rows(function: Callable[..., Any]) -> Formula:
    """One that never asks for an input's own lanes, so that `fuse` may give it a multiple of a row unformed."""
    made = formula(function)
    made.takes_scaled_rows = True
    return made


def formula_without_derivatives(function: Callable[..., Any]) -> Formula:
    """For the inside of a step that has an adjoint of its own."""
    made = formula(function)
    made.highest_order = 0
    return made


def update(*targets: str) -> Callable[[Callable[..., Any]], Formula]:
    """Makes a kernel, with no derivatives, that writes its results over the arguments named."""
    return lambda function: formula(function, targets)


def _symbol(operand: Operand) -> Node:
    node = intern("input", data=operand.name, space=operand.space)
    node.name = operand.name
    return node


def _declare(function: Callable[..., Any], axes: list[Axis], inputs: list[Operand]) -> Callable[[Iterator[Any]], Any]:
    """Appends the parameters of a function or dataclass to `inputs`. The result calls it with a symbol for each."""
    hints = get_type_hints(function, include_extras=True)
    takers: list[Callable[[Iterator[Any]], Any]] = []
    for name in inspect.signature(function).parameters:
        hint = hints[name]
        kind, note = get_args(hint) or (hint, COORDINATES)
        if kind is not Node and dataclasses.is_dataclass(kind):
            takers.append(_declare(hint, axes, inputs))
            continue
        if kind not in (Vector, Node):
            raise TypeError(f"{function.__name__}: {name} must be annotated as a vector, a scalar or a dataclass")
        if kind is Vector and note not in axes:
            axes.append(note)
        while name in (operand.name for operand in inputs):  # as in a second dataclass of one kind
            name += "_out"
        inputs.append(Operand(name, axes.index(note) if kind is Vector else None, hint == Constant, hint == Learnable))
        takers.append(next)
    return lambda symbols: function(*[take(symbols) for take in takers])

"""Runs a formula on symbols, and derives its backward and double backward."""

import dataclasses
import inspect
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any, TypeVar, get_args, get_type_hints

from hypkern._compiler.autodiff import Adjoint, gradients
from hypkern._compiler.graph import Node, begin_trace, intern
from hypkern._compiler.language import Constant, Vector
from hypkern._kernels.kernel import Operand, Signature

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Formula:
    function: Callable[..., Any]
    updates: tuple[str, ...]

    @property
    def family(self) -> str:
        """The name of its module, and of the generated files that hold its kernels."""
        return self.function.__module__.rpartition(".")[2]


FORMULAS: list[Formula] = []


def formula(function: Function) -> Function:
    """Make kernels for a function of `Vector`s, `Scalar`s, `Constant`s and dataclasses of those."""
    FORMULAS.append(Formula(function, ()))
    return function


def update(*targets: str) -> Callable[[Function], Function]:
    """Make a kernel, with no derivatives, that writes its results over the arguments named."""

    def register(function: Function) -> Function:
        FORMULAS.append(Formula(function, targets))
        return function

    return register


@dataclass
class Traced:
    signature: Signature
    inputs: list[Node]
    outputs: list[Node]
    guards: list[Node]


def trace(formula: Formula, careful: bool, calm: bool = False) -> Iterator[Traced]:
    """The formula's kernel, then those of its fused derivatives."""
    guards = begin_trace(careful, calm).guards
    operands: list[Operand] = []
    result = _run_naming_locals(formula.function, _arguments(formula.function, operands))
    outputs: list[Adjoint] = list(result) if isinstance(result, tuple) else [result]
    spaces = tuple(output.lanes.space if isinstance(output, Vector) else None for output in outputs)
    signature = Signature.of(formula.family, formula.function.__name__, tuple(operands), spaces, formula.updates)
    while True:
        inputs = [_symbol(operand) for operand in signature.inputs]
        yield Traced(signature, inputs, [v.lanes if isinstance(v, Vector) else v for v in outputs], guards)
        signature = signature.adjoint()
        if not signature.fused:
            return
        cotangents = [_symbol(operand) for operand in signature.inputs[len(inputs) :]]
        outputs = gradients(outputs, cotangents, [inputs[source] for source in signature.sources])


def _symbol(operand: Operand) -> Node:
    node = intern("input", data=operand.name, space=operand.space)
    node.name = operand.name
    return node


def _arguments(function: Callable[..., Any], operands: list[Operand]) -> list[Any]:
    """Symbols for the parameters of a function or dataclass, each also appended to `operands`."""
    hints = get_type_hints(function, include_extras=True)
    arguments: list[Any] = []
    for name in inspect.signature(function).parameters:
        hint = hints[name]
        kind, *notes = get_args(hint) or (hint, 0)
        if kind is Vector:
            operands.append(Operand(name, notes[0]))
            arguments.append(Vector.of(_symbol(operands[-1])))
        elif kind is Node:
            operands.append(Operand(name, None, constant=hint == Constant))
            arguments.append(_symbol(operands[-1]))
        else:
            assert dataclasses.is_dataclass(hint), f"{name} needs a formula type"
            arguments.append(kind(*_arguments(kind, operands)))
    return arguments


def _run_naming_locals(function: Callable[..., Any], arguments: list[Any]) -> Any:
    """Nodes take the names of the formula's variables, so the generated code reads like it."""

    def name_locals(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_globals["__name__"].startswith("hypkern._formulas"):
            for name, value in frame.f_locals.items():
                if isinstance(value, Vector) and len(value.terms) == 1:
                    (value,) = value.terms
                if isinstance(value, Node) and value.args:
                    value.name = value.name or name

    previous = sys.getprofile()
    sys.setprofile(name_locals)
    try:
        return function(*arguments)
    finally:
        sys.setprofile(previous)

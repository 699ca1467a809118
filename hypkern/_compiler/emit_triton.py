"""Triton for the GPU's row skeleton: a function with a kernel's scalar maths, and one for each sweep."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import ClassVar

import numpy as np

from hypkern._compiler.formula import Kernel
from hypkern._compiler.graph import Node, ordered
from hypkern._compiler.printer import Printer, indent, is_zero_padded, specials_used
from hypkern._compiler.schedule import Schedule, Step, schedule
from hypkern._compiler.special import Special

_PACKAGE = "hypkern._runtime.triton"


class TritonPrinter(Printer):
    """Triton may round a Python float to float32, so only one that survives that is printed bare."""

    calls: ClassVar = {
        "where": "tl.where({0}, {1}, {2})",
        **{op: f"tl.{op}({{0}})" for op in ("abs", "exp")},
    }
    reserved = frozenset({"tl", "triton", "T", "SPEC", "tile", "live", "sweep", "special", "reciprocal", "series"})
    in_special = False

    def literal(self, single: float, double: float) -> str:
        if single != double:
            return f"tl.full((), {double!r} if T == tl.float64 else {single!r}, T)"
        is_exact = abs(single) < 2.0**127 and float(np.float32(single)) == single
        return repr(single) if is_exact else f"tl.full((), {single!r}, T)"

    def tensor(self, node: Node) -> str:
        text = self.text(node)
        return f"tl.full((), {text}, T)" if self._source(node).op == "const" and "tl." not in text else text

    def call(self, node: Node, args: list[str]) -> str:
        if node.op != "where" or all(self._source(arg).op == "const" for arg in node.args[1:]):
            args = list(map(self.tensor, node.args))
        if node.op == "sqrt" and self._is_hot(node):  # a special function takes no root of a tiny number
            return f"tl.sqrt({args[0]})" if self.in_special else f"sqrt({args[0]}, ROUNDED=False)"
        return super().call(node, args)

    def _expression(self, node: Node) -> tuple[str, int]:
        if node.op == "div" and node.args[0].equals(1) and not self._is_hot(node):
            node = replace(node, op="reciprocal", args=node.args[1:])
        return super()._expression(node)

    def _is_hot(self, node: Node) -> bool:
        """Whether it may run for each element, where the branch in a correctly rounded function costs too much."""
        return node.space is not None or self.in_special


def source(kernel: Kernel) -> str:
    """A module with a function of the kernel's name."""
    traced = kernel.trace()
    lines = ["import triton", "import triton.language as tl"]
    lines += [f"from {_PACKAGE}.maths import *", f"from {_PACKAGE}.sweeps import sweep"]
    lines += [_special(*use) for use in specials_used(traced.outputs)]
    return "\n".join([*lines, *_kernel(schedule(traced)), ""])


def _function(name: str, parameters: Iterable[str], body: Iterable[str]) -> list[str]:
    return ["", "", "@triton.jit", f"def {name}({', '.join(parameters)}):", *indent(body, "    ")]


def _tuple(items: Iterable[object]) -> str:
    texts = list(map(str, items))
    return f"({', '.join(texts)}{',' * (len(texts) == 1)})"


@cache
def _special(special: Special, order: int) -> str:
    args, far = special.trace_closed(order)
    printer = TritonPrinter(args, [far])
    printer.in_special = True
    single, double = special.series(order)
    body = [
        "T: tl.constexpr = t.dtype",
        f"series = horner(t, {double}) if T == tl.float64 else horner(t, {single})",
        *printer.statements([far]),
        f"return tl.where(t >= {printer.literal(special.threshold, special.threshold)}, {printer.text(far)}, series)",
    ]
    return "\n".join(_function(f"{special.name}_{order}", map(printer.text, args), body))


def _kernel(program: Schedule) -> Iterator[str]:
    traced, signature = program.traced, program.traced.signature
    sweeps = [step for step in program.steps if step.space is not None]
    inputs = [node for node in traced.inputs if node.space is None]
    outputs = [node for node, space in zip(traced.outputs, signature.outputs, strict=True) if space is None]
    reductions = [node for step in sweeps for node in step.keeps]
    printer = TritonPrinter(inputs + reductions, [node for step in sweeps for node in step.takes] + outputs)
    first = len(traced.inputs)  # outputs are numbered as operands
    sources = [set(ordered([node])) for node in traced.outputs]
    body: list[str] = []
    facts = []
    for number, step in enumerate(sweeps):
        name = f"_{signature.name}_{number}"
        yield from _sweep(name, step)
        body += printer.statements(step.takes)
        writes = tuple(first + output for output in step.writes)
        arguments = (
            _tuple(map(printer.tensor, step.takes)),
            f"turn={number}",
            f"space={step.space}",
            f"reads={_tuple(map(traced.inputs.index, step.reads))}",
            f"peaks={_tuple(node.op == 'peak' for node in step.keeps)}",
            f"writes={writes}",
        )
        targets = _tuple([*map(printer.text, step.keeps), *(f"_out{output}" for output in step.writes)])
        body.append(f"{targets} = sweep(tile, SPEC, {name}, {', '.join(arguments)})")
        needed_by = tuple(tuple(first + i for i, nodes in enumerate(sources) if keep in nodes) for keep in step.keeps)
        facts.append((step.space, needed_by, writes))
    body += printer.statements(outputs)
    results = enumerate(zip(traced.outputs, signature.outputs, strict=True))
    body.append(
        f"return {_tuple(printer.tensor(node) if space is None else f'_out{i}' for i, (node, space) in results)}"
    )
    yield from _function(signature.name, ["tile", "SPEC", "T", *map(printer.text, inputs)], body)
    yield from ("", "", f"{signature.name}_sweeps = {tuple(facts)}")  # see `formulas.Sweep`


def _sweep(name: str, step: Step) -> list[str]:
    printer = TritonPrinter(step.reads + step.takes, step.roots)
    body = list(printer.statements(step.roots))
    results = []
    for node in step.keeps:
        term = printer.product(*node.args) if node.op == "dot" else printer.tensor(node.args[0])
        results.append(term if all(map(is_zero_padded, node.args)) else f"tl.where(live, {term}, 0.0)")
    results += map(printer.tensor, step.writes.values())
    parameters = ["live", "T", *map(printer.text, step.reads + step.takes)]
    return _function(name, parameters, [*body, f"return {_tuple(results)}"])

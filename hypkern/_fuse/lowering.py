"""Turns the terms of a function's results into a formula and a step of a program.

A tensor of shape (n,) may be a row, or a number for each of n rows: only its use tells. So the walk starts at the
results, and tells each term on which axis of the kernel each of its dimensions lies. Axis −1 is the columns.
"""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import torch

from hypkern._compiler.elementary import ZERO, unfolded
from hypkern._compiler.formula import Formula
from hypkern._compiler.graph import Node, const, ordered, spread
from hypkern._compiler.language import Vector, dot, formed, if_extreme, total
from hypkern._compiler.signature import MOST_AXES, MOST_OPERANDS, Axis, Operand
from hypkern._fuse import maths
from hypkern._fuse.terms import Kind, Term, Unfusable
from hypkern._runtime.rows import Rows
from hypkern._runtime.values import Value

Axes = tuple[int | None, ...]  # for each dimension; None where its size is 1
Use = tuple[Term, Axes]

_formulas: dict[str, Formula] = {}  # by key
_lock = threading.Lock()


def _axes(shape: Sequence[int], axes: Sequence[int | None]) -> Axes:
    """For an operand that broadcasts to a result with those axes."""
    aligned = axes[len(axes) - len(shape) :]
    return tuple(None if size == 1 else axis for size, axis in zip(shape, aligned, strict=True))


def _operands(term: Term, axes: Axes) -> list[Use]:
    if term.kind is Kind.VIEW:
        sized = (axis for axis in axes if axis is not None)
        return [(term.args[0], tuple(None if size == 1 else next(sized) for size in term.args[0].shape))]
    if term.kind is Kind.REDUCTION or term.kind is Kind.FORMULA:
        rows = axes[: len(term.args[0].shape) - 1] if term.kind is Kind.REDUCTION else axes[:-1]
        if -1 in rows or (term.kind is Kind.FORMULA and axes[-1] not in (None, -1)):
            raise Unfusable(f"{term.name}, as its rows are then used as columns (is keepdim=True missing?)")
        axes = (*rows, -1)
    return [(arg, _axes(arg.shape, axes)) for arg in term.args]


def _uses(roots: Sequence[Use]) -> dict[Use, list[Use]]:
    """Each with its operands, and after them."""
    found: dict[Use, list[Use]] = {}
    pending = list(roots)
    while pending:
        if (use := pending.pop()) not in found:
            found[use] = _operands(*use)
            pending += found[use]
    return dict(sorted(found.items(), key=lambda item: item[0][0].serial))


def _placed(result: Term) -> tuple[Use, list[int]]:
    """The use of a result, and its rows. Its last dimension is the columns if it can be."""
    ndim = len(result.shape)
    use = result, _axes(result.shape, range(-ndim, 0))
    try:
        _uses([use])
    except Unfusable:
        return (result, _axes(result.shape, range(-ndim - 1, -1))), list(result.shape)
    return use, list(result.shape[:-1])


def _laid_out(value: Value, axes: Axes) -> Value:
    """A view with the rows and the columns where a kernel wants them."""
    sizes = {axis: size for axis, size in zip(axes, value.shape, strict=True) if axis is not None}
    return value.reshape([sizes.get(axis, 1) for axis in range(min(sizes, default=0), 0)])


@dataclass
class Literals:
    """What the traces of one function have held. A literal that changes between them becomes an operand."""

    first: dict[Any, list[float]] = field(default_factory=dict)
    changing: dict[Any, set[int]] = field(default_factory=dict)

    def that_change(self, uses: Sequence[Use]) -> set[Term]:
        terms = list(dict.fromkeys(term for term, _ in uses))
        literals, outline = [t for t in terms if t.kind is Kind.LITERAL], tuple((t.kind, t.dtype) for t in terms)
        values = [float(term.data) for term in literals]
        changing = self.changing.setdefault(outline, set())
        changing.update(i for i, first in enumerate(self.first.setdefault(outline, values)) if first != values[i])
        return {literals[i] for i in changing}


class _Graph:
    """Results with the same rows, as a formula's function. It holds no tensor, and no size that may be symbolic."""

    def __init__(self, roots: Sequence[Use], args: Sequence[Any], literals: Literals) -> None:
        self.roots, self.uses = roots, _uses(roots)
        self.widths: list[int] = []
        self.operands: list[Operand] = []
        self.arguments: list[Any] = []
        self.inputs: dict[Use, int] = {}  # the operand of each
        self.spaces: dict[Use, list[int]] = {}  # of each formula's axes
        changing = literals.that_change(list(self.uses))
        needed = {use for (term, _), operands in self.uses.items() for use in operands if term.kind != Kind.REDUCTION}
        for use in self.uses:
            term, axes = use
            if term.kind is Kind.INPUT and term.dtype is not None:
                value = _laid_out(args[term.data], axes)
                space = self._space(value.shape[-1]) if -1 in axes else None
                is_float = term.dtype.is_floating_point
                self._take(use, value if is_float else value.to(torch.float32), space, is_constant=not is_float)
            elif term.kind is Kind.INPUT:
                self._take(use, args[term.data])
            elif term in changing or (term.kind is Kind.WIDTH and use in needed):
                self._take(use, float(term.data) if isinstance(term.data, (int, float)) or term in changing else 1.0)
            elif term.kind is Kind.FORMULA:
                self.spaces[use] = list(map(self._space, term.data[1]))
        self.results = [self._space(term.shape[axes.index(-1)]) if -1 in axes else None for term, axes in roots]
        for space in set(range(len(self.widths))) - {operand.space for operand in self.operands}:
            self._take(None, None, space)
        self.operands.append(Operand(ZERO, None, constant=True))
        self.arguments.append(0.0)

    def _space(self, width: int) -> int:
        if width not in self.widths:
            self.widths.append(width)
        return self.widths.index(width)

    def _take(self, use: Use | None, argument: Any, space: int | None = None, is_constant: bool = True) -> None:
        if use is not None:
            self.inputs[use] = len(self.operands)
        self.operands.append(Operand(f"a{len(self.operands)}", space, is_constant, not is_constant and space is None))
        self.arguments.append(argument)

    def __call__(self, *symbols: Any) -> tuple[maths.Value, ...]:
        values: dict[Use, maths.Value] = {}
        for use, operands in self.uses.items():
            given = [values[operand] for operand in operands]
            values[use] = symbols[self.inputs[use]] if use in self.inputs else self._compute(use, given)
        return tuple(_in_space(values[root], space) for root, space in zip(self.roots, self.results, strict=True))

    def _compute(self, use: Use, given: list[maths.Value]) -> maths.Value:
        term = use[0]
        match term.kind:
            case Kind.LITERAL:
                return const(term.data) if math.isfinite(term.data) else unfolded(term.data)
            case Kind.WIDTH:
                return const(0)  # nothing reads it
            case Kind.VIEW:
                return given[0]
            case Kind.REDUCTION:
                row = given[0]
                return maths.row_sum(row) if isinstance(row, Vector) else row * float(term.args[1].data)
            case Kind.FORMULA:
                formula, _, which = term.data
                spaces = [None if o.space is None else self.spaces[use][o.space] for o in formula.inputs]
                results = formula.function(*map(_scaled if formula.takes_scaled_rows else _in_space, given, spaces))
                result = results[which] if isinstance(results, tuple) else results
                return total(result.lanes) if isinstance(result, Vector) and -1 not in use[1] else result
        return term.data(*given)


def _in_space(value: maths.Value, space: int | None) -> Any:
    """As a formula takes and gives it: a row of one term, or a number that is no literal."""
    if isinstance(value, Vector) and value.terms:
        return formed(value)
    node = maths.varying(maths.lanes(value))
    return node if space is None else Vector.of(spread(node, space))


def _scaled(value: maths.Value, space: int | None) -> Any:
    """A multiple of a row stays one, so that its dot products need no sweep of their own, unless they are extreme."""
    if not isinstance(value, Vector) or len(value.terms) != 1:
        return _in_space(value, space)
    ((atom, weight),) = value.terms.items()
    if weight.equals(1) or weight.equals(-1):
        return _in_space(value, space)
    squared = dot(Vector.of(atom), Vector.of(atom))
    return if_extreme((squared > 2.0**60) | (abs(maths.varying(weight)) > 2.0**20), formed(value), value)


def _digest(formula: Formula) -> str:
    """Of the graph. Derivatives that a node brings along are those of its value, so they need no place in it."""
    traced = formula.trace(0)[0]
    numbers: dict[Node, int] = {}
    lines: list[Any] = [formula.inputs]
    for node in ordered(traced.outputs):
        numbers[node] = len(numbers)
        data = node.data[0].name if node.op == "special" else None if node.op == "custom" else node.data
        lines.append((node.op, data, node.space, [numbers[arg] for arg in node.args]))
    return sha256(repr((lines, [numbers[node] for node in traced.outputs])).encode()).hexdigest()[:24]


def _formula(graph: _Graph, operands: Sequence[Operand], order: Sequence[int]) -> Formula:
    """`operands` are the graph's, in that order."""
    places = [order.index(i) for i in range(len(order))]
    axes = [Axis(f"columns{space}") for space in range(len(graph.widths))]
    if len(axes) > MOST_AXES:
        raise Unfusable(f"rows of {len(axes)} widths; one kernel takes {MOST_AXES}")
    needed = len(operands) + 2 * (sum(not operand.constant for operand in operands) + len(graph.roots))
    if needed > MOST_OPERANDS:
        raise Unfusable(f"so many arguments and results: they need {needed} operands, of {MOST_OPERANDS}; split it")

    def function(*symbols: Any) -> Any:
        return graph(*[symbols[place] for place in places])

    key = f"fused.{_digest(Formula('fused', 'fused', function, axes, operands))}"
    with _lock:
        if key not in _formulas:
            _formulas[key] = Formula(key, "fused", function, axes, operands)
        return _formulas[key]


def _step(roots: Sequence[Use], rows: list[int], args: Sequence[Any], literals: Literals) -> list[Value]:
    graph = _Graph(roots, args, literals)
    arguments, operands = graph.arguments, graph.operands
    graph.arguments = []
    if not any(isinstance(argument, Value) for argument in arguments):
        raise Unfusable("a result that depends on no tensor")

    # A kernel computes in float64 if its first tensor has that type.
    typed = [term for term, _ in graph.uses if math.prod(term.shape) != 1] + [term for term, _ in roots]
    is_double = any(term.dtype is torch.float64 for term in typed)
    tensors = [i for i, argument in enumerate(arguments) if isinstance(argument, Value)]
    lead = next((i for i in tensors if (arguments[i].dtype is torch.float64) == is_double), None)
    if lead is None:
        lead = tensors[0]
        arguments[lead] = arguments[lead].to(torch.float64 if is_double else torch.float32)
    order = [lead, *(i for i in range(len(operands)) if i != lead)]

    formula = _formula(graph, [operands[i] for i in order], order)
    outputs = []
    for (term, _), space in zip(roots, graph.results, strict=True):
        assert term.dtype is not None
        dtype = term.dtype if term.dtype.is_floating_point else torch.float32
        outputs.append(((*rows, 1 if space is None else graph.widths[space]), dtype))
    step = Rows(formula.kernel, [arguments[i] for i in order], rows, graph.widths, outputs)
    results = []
    for (term, _), value in zip(roots, step.outputs, strict=True):
        value = value.reshape(term.shape)
        results.append(value if value.dtype is term.dtype else value.detach().to(term.dtype))
    return results


def lower(results: Sequence[Term], args: Sequence[Any], literals: Literals) -> list[Value]:
    """One kernel for all the results that have the same rows."""
    placed = list(map(_placed, results))
    values: dict[int, Value] = {}
    for i, (_, rows) in enumerate(placed):
        if i not in values:
            group = [j for j, (_, other) in enumerate(placed) if other == rows]
            values.update(zip(group, _step([placed[j][0] for j in group], rows, args, literals), strict=True))
    return [values[i] for i in range(len(results))]

"""The expression graph that a formula builds when it is traced.

A `Node` is one number per row (`space is None`) or one per column of a row: a *lane* node, whose `space` says which
of the kernel's axes it lies on. Equal expressions are one object. The only rewrites are exact ones, so the emitted code
rounds as the formula is written.
"""

from __future__ import annotations

import operator
import threading
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

CONDITIONS = ("lt", "le", "eq", "and", "or")
REDUCTIONS = ("dot", "total", "peak")
_FOLDS: dict[str, Callable[..., float]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "neg": operator.neg,
}


@dataclass(eq=False, repr=False)
class Node:
    op: str
    args: tuple[Node, ...]
    data: Any
    space: int | None
    serial: int
    name: str | None = None

    def __add__(self, other: Number) -> Node:
        return make("add", self, other)

    def __sub__(self, other: Number) -> Node:
        return make("sub", self, other)

    def __rsub__(self, other: float) -> Node:
        return make("sub", other, self)

    def __mul__(self, other: Number) -> Node:
        return make("mul", self, other) if isinstance(other, Node | float | int) else NotImplemented

    def __truediv__(self, other: Number) -> Node:
        return make("div", self, other)

    def __rtruediv__(self, other: float) -> Node:
        return make("div", other, self)

    def __neg__(self) -> Node:
        return make("neg", self)

    def __abs__(self) -> Node:
        return make("abs", self)

    def __lt__(self, other: Number) -> Node:
        return make("lt", self, other)

    def __le__(self, other: Number) -> Node:
        return make("le", self, other)

    def __gt__(self, other: Number) -> Node:
        return make("lt", other, self)

    def __ge__(self, other: Number) -> Node:
        return make("le", other, self)

    def __and__(self, other: Node) -> Node:
        return make("and", self, other)

    def __or__(self, other: Node) -> Node:
        return make("or", self, other)

    def __bool__(self) -> bool:
        raise TypeError("a formula cannot branch on a value; use where()")

    __radd__ = __add__
    __rmul__ = __mul__

    def equals(self, value: float) -> bool:
        """Whether this node is that literal."""
        return self.op == "const" and self.data == (value, value)


Number = Node | float


class Tier(NamedTuple):
    """What a version of a kernel assumes of its rows. It reports a block of rows for which that is untrue."""

    no_unlikely: bool  # see `unlikely`
    no_extreme: bool  # see `if_extreme`


COMPLETE = Tier(False, False)


@dataclass
class Trace:
    tier: Tier = COMPLETE
    guards: list[Node] = field(default_factory=list)
    nodes: dict[Hashable, Node] = field(default_factory=dict)


_trace = Trace()
_serials = count()
_lock = threading.RLock()


@contextmanager
def tracing(tier: Tier = COMPLETE) -> Iterator[Trace]:
    """Nodes are made inside this, by one thread at a time."""
    global _trace
    with _lock:
        outer, _trace = _trace, Trace(tier)
        try:
            yield _trace
        finally:
            _trace = outer


def current_trace() -> Trace:
    return _trace


def intern(op: str, args: tuple[Node, ...] = (), data: Hashable = None, space: int | None = None) -> Node:
    return _trace.nodes.setdefault((op, args, data, space), Node(op, args, data, space, next(_serials)))


def const(single: float, double: float | None = None) -> Node:
    """A literal, which may differ between float32 and float64 arithmetic."""
    return intern("const", data=(float(single), float(single if double is None else double)))


def as_node(value: Number) -> Node:
    return value if isinstance(value, Node) else const(value)


def spread(node: Node, space: int) -> Node:
    """A row's number, repeated in every column."""
    if node.space is not None or node.op == "const":
        assert node.space in (None, space), "vectors of different widths cannot be combined"
        return node
    if node.op in CONDITIONS:  # only numbers pass from a scalar step to a sweep
        return intern(node.op, tuple(spread(arg, space) for arg in node.args), space=space)
    return intern("spread", (node,), space=space)


def make(op: str, *operands: Number, data: Hashable = None) -> Node:
    """An elementwise operation; row numbers are spread if any operand is a lane node."""
    args = tuple(map(as_node, operands))
    simpler = _simplify(op, *args)
    if simpler is not None:
        return simpler
    space = next((arg.space for arg in args if arg.space is not None), None)
    if space is not None:
        args = tuple(spread(arg, space) for arg in args)
    if op in ("add", "mul"):
        args = tuple(sorted(args, key=lambda arg: (arg.op != "const", arg.serial)))
    return intern(op, args, data, space)


def _simplify(op: str, a: Node, *rest: Node) -> Node | None:
    b = rest[0] if rest else a
    if op in _FOLDS and a.op == b.op == "const":
        return const(*map(_FOLDS[op], *(arg.data for arg in (a, *rest))))
    if op in ("add", "mul"):
        for one, other in ((a, b), (b, a)):
            if one.equals(0):
                return other if op == "add" else one
            if op == "mul" and (one.equals(1) or one.equals(-1)):
                return other if one.equals(1) else -other
            if one.op == "neg":
                return other - one.args[0] if op == "add" else -(other * one.args[0])
    if (op == "sub" and b.equals(0)) or (op == "div" and (b.equals(1) or a.equals(0))):
        return a
    if op == "sub" and (a.equals(0) or b.op == "neg"):
        return a + -b
    if op == "div" and a.op == "neg":
        return -(a.args[0] / b)
    if op == "neg" and a.op == "neg":
        return a.args[0]
    if op == "where" and (rest[0] is rest[1] or a.equals(0)):
        return rest[1]
    if op == "detach" and a.op == "const":
        return a
    return None


def ordered(roots: Iterable[Node], known: Container[Node] = ()) -> list[Node]:
    """The nodes that `roots` need, each after its arguments, not going into or past `known`."""
    found: set[Node] = set()
    pending = list(roots)
    while pending:
        node = pending.pop()
        if node not in found and node not in known:
            found.add(node)
            pending += node.args
    return ordered_set(found)


def ordered_set(nodes: Iterable[Node]) -> list[Node]:
    return sorted(set(nodes), key=lambda node: node.serial)

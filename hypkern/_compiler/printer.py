"""Prints a graph as straight-line arithmetic. A subclass per language supplies the spelling."""

import builtins
import keyword
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from hypkern._compiler.graph import Node, ordered, ordered_set
from hypkern._compiler.special import Special

_CHOICE, _LOGIC, _COMPARISON, _SUM, _PRODUCT, _SIGN, _ATOM = range(7)
_INFIX = {
    "and": ("&", _LOGIC),
    "or": ("|", _LOGIC),
    "lt": ("<", _COMPARISON),
    "le": ("<=", _COMPARISON),
    "eq": ("==", _COMPARISON),
    "add": ("+", _SUM),
    "sub": ("-", _SUM),
    "mul": ("*", _PRODUCT),
    "div": ("/", _PRODUCT),
}
_LONGEST_INLINED = 60


class Printer:
    """Prints one function's body. `given` nodes are not computed: the caller binds each to its `text`."""

    calls: ClassVar[dict[str, str]] = {}  # op -> format string; by default `op(args)`
    transparent: ClassVar[tuple[str, ...]] = ("spread", "detach", "custom", "weigh")  # ops that change no value
    reserved: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, given: Iterable[Node], roots: Sequence[Node]) -> None:
        self._text: dict[Node, tuple[str, int]] = {}
        self._taken = {*keyword.kwlist, *dir(builtins), "sqrt", "exp", "log", "where", "cap", *self.reserved}
        for node in given:
            self._text[node] = (self._new_name(node), _ATOM)
        self._uses = Counter(map(self._source, roots))
        for node in ordered(roots, self._text):
            if node.op not in self.transparent:
                self._uses.update(map(self._source, node.args))

    def literal(self, single: float, double: float) -> str:
        raise NotImplementedError

    def assignment(self, name: str, value: str, node: Node) -> str:
        return f"{name} = {value}"

    def call(self, node: Node, args: list[str]) -> str:
        if node.op == "special":
            special, order = node.data
            return f"{special.name}_{order}({', '.join(args)})"
        return self.calls[node.op].format(*args) if node.op in self.calls else f"{node.op}({', '.join(args)})"

    def text(self, node: Node, binding: int = _CHOICE) -> str:
        """The expression for a node that is given or among earlier `statements`."""
        text, strength = self._text[self._source(node)]
        return text if strength >= binding else f"({text})"

    def product(self, a: Node, b: Node) -> str:
        return f"{self.text(a, _PRODUCT)} * {self.text(b, _SIGN)}"

    def statements(self, roots: Sequence[Node]) -> Iterator[str]:
        """Assignments after which `text` can spell each root. A value used once stays inline."""
        for node in self._needed(roots):
            text, strength = self._expression(node)
            if node.op != "const" and (self._uses[node] > 1 or len(text) > _LONGEST_INLINED):
                name = self._new_name(node)
                yield self.assignment(name, text, node)
                text, strength = name, _ATOM
            self._text[node] = text, strength

    def _needed(self, roots: Sequence[Node]) -> list[Node]:
        found: set[Node] = set()
        pending = list(roots)
        while pending:
            node = self._source(pending.pop())
            if node not in found and node not in self._text:
                found.add(node)
                pending += node.args
        return ordered_set(found)

    def _source(self, node: Node) -> Node:
        while node.op in self.transparent and node not in self._text:
            node = node.args[0]
        return node

    def _expression(self, node: Node) -> tuple[str, int]:
        if node.op == "const":
            return self.literal(*node.data), _SIGN
        if node.op == "neg":
            return f"-{self.text(node.args[0], _ATOM)}", _SIGN
        if node.op in _INFIX:
            symbol, strength = _INFIX[node.op]
            left, right = (_ATOM, _ATOM) if strength == _LOGIC else (strength, strength + 1)
            return f"{self.text(node.args[0], left)} {symbol} {self.text(node.args[1], right)}", strength
        if node.op == "combine":
            text = ""
            for atom, weight in zip(node.args[::2], node.args[1::2], strict=True):
                unit = weight.equals(1) or weight.equals(-1)
                sign = (" - " if text else "-") if weight.equals(-1) else (" + " if text else "")
                text += sign + (self.text(atom, _SIGN) if unit else self.product(weight, atom))
            return text, _SUM
        return self.call(node, [self.text(arg) for arg in node.args]), _ATOM

    def _new_name(self, node: Node) -> str:
        stem = node.name or ("_dot_".join(arg.name or "v" for arg in node.args) if node.op == "dot" else "w")
        name, count = stem, 0
        while name in self._taken:
            count += 1
            name = f"{stem}{count}"
        self._taken.add(name)
        return name


def is_zero_padded(node: Node) -> bool:
    """Whether a lane node is 0 past the end of the row, where inputs are, so that summing it needs no mask."""
    if node.op == "combine":
        return all(map(is_zero_padded, node.args[::2]))
    return node.op == "input" or (node.op in ("abs", "weigh") and is_zero_padded(node.args[0]))


def specials_used(roots: Iterable[Node]) -> list[tuple[Special, int]]:
    """Each special function that `roots` call, with the order of its derivative."""
    return list(dict.fromkeys(node.data for node in ordered(roots) if node.op == "special"))


def indent(lines: Iterable[str], by: str) -> list[str]:
    return [by + line if line else line for line in lines]

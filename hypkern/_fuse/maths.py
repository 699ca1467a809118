"""PyTorch's operations in the formula language, with its gradients at ties. A truth value is the number 0 or 1."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

from hypkern._common._formulas.activations import log_one_plus_exp
from hypkern._compiler import elementary, language
from hypkern._compiler.elementary import unfolded
from hypkern._compiler.graph import Node, make
from hypkern._compiler.language import Vector, dot, formed, is_zero, sqrt, total, where

Value = Node | Vector  # a number for each row, or a row


def lanes(value: Value) -> Node:
    return value.lanes if isinstance(value, Vector) else value


def wrapped(node: Node) -> Value:
    return node if node.space is None else Vector.of(node)


def varying(node: Node) -> Node:
    return unfolded(node.data[1]) if node.op == "const" else node


def on_lanes(function: Callable[..., Node], keeps_literals: bool = False) -> Callable[..., Value]:
    """Only arithmetic and comparisons can take a literal, and only beside something else."""

    @wraps(function)
    def apply(*values: Value) -> Value:
        nodes = list(map(lanes, values))
        if not keeps_literals or all(node.op == "const" for node in nodes):
            nodes = list(map(varying, nodes))
        return wrapped(function(*nodes))

    return apply


def _term(v: Vector) -> Vector:
    """Scaling the terms of a sum one by one would round what then cancels."""
    return formed(v) if len(v.terms) > 1 else v


def _factor(node: Node) -> Node:
    """The graph takes 0·∞ for 0."""
    return unfolded(0) if node.equals(0) else node


def add(a: Value, b: Value) -> Value:
    if isinstance(a, Vector) and isinstance(b, Vector) and a.terms.keys().isdisjoint(_term(b).terms):
        return a + _term(b)
    return wrapped(lanes(a) + lanes(b))


def subtract(a: Value, b: Value) -> Value:
    return add(a, -_term(b) if isinstance(b, Vector) else -b)


def multiply(a: Value, b: Value) -> Value:
    for row, number in ((a, b), (b, a)):
        if isinstance(row, Vector) and isinstance(number, Node):
            return formed(row) * _factor(number)
    return wrapped(_factor(lanes(a)) * _factor(lanes(b)))


def divide(a: Value, b: Value) -> Value:
    if isinstance(a, Vector) and isinstance(b, Node):
        return formed(a) / _factor(b)
    return wrapped(_factor(lanes(a)) / _factor(lanes(b)))


def truth(condition: Node) -> Node:
    return where(condition, 1, 0)


def choose(mask: Node, a: Any, b: Any) -> Node:
    if mask.op == "where" and mask.args[1].op == mask.args[2].op == "const":
        return where(mask.args[0], *[b if side.equals(0) else a for side in mask.args[1:]])
    return where(is_zero(varying(mask)), b, a)


def _is_nan(x: Node) -> Node:
    return where(x <= x, 0, 1)


LOGIC: dict[str, Callable[..., Node]] = {
    "lt less": lambda a, b: truth(a < b),
    "le less_equal": lambda a, b: truth(a <= b),
    "gt greater": lambda a, b: truth(a > b),
    "ge greater_equal": lambda a, b: truth(a >= b),
    "eq": lambda a, b: truth(make("eq", a, b)),
    "ne not_equal": lambda a, b: where(make("eq", a, b), 0, 1),
    "logical_not invert bitwise_not": lambda a: choose(a, 0, 1),
    "logical_and and rand bitwise_and": lambda a, b: choose(a, choose(b, 1, 0), 0),
    "logical_or or ror bitwise_or": lambda a, b: choose(a, 1, choose(b, 1, 0)),
    "logical_xor xor rxor bitwise_xor": lambda a, b: choose(a, choose(b, 0, 1), choose(b, 1, 0)),
    "isnan": _is_nan,
    "isinf": lambda x: truth(abs(x) >= unfolded(math.inf)),
    "isfinite": lambda x: truth(abs(x) < unfolded(math.inf)),
}


def _keeping_nan(bound: Node, result: Node) -> Node:
    return result if bound.op == "const" else choose(_is_nan(bound), bound, result)


def at_least(x: Node, bound: Node) -> Node:
    return _keeping_nan(bound, language.maximum(x, bound))


def at_most(x: Node, bound: Node) -> Node:
    return _keeping_nan(bound, language.minimum(x, bound))


def maximum(a: Node, b: Node) -> Node:
    return where(a > b, a, where(a < b, b, 0.5 * a + 0.5 * b))


def minimum(a: Node, b: Node) -> Node:
    return where(a < b, a, where(a > b, b, 0.5 * a + 0.5 * b))


def magnitude(x: Node) -> Node:
    return where(is_zero(x), 0, abs(x))


def lerp(start: Node, end: Node, weight: Node) -> Node:
    return where(abs(weight) < 0.5, start + weight * (end - start), end - (1 - weight) * (end - start))


def hardtanh(x: Node, low: Node, high: Node) -> Node:
    return where(x <= low, low, where(x >= high, high, x))


def mish(x: Node) -> Node:
    return x * elementary.tanh(log_one_plus_exp(x))


def is_simple_power(exponent: float) -> bool:
    return exponent in (0.5, -0.5) or (abs(exponent) <= 16 and exponent == int(exponent))


def simple_power(x: Node, exponent: float) -> Node:
    if exponent < 0:
        return simple_power(1 / x, -exponent) if exponent <= -1 else 1 / sqrt(x)
    if exponent <= 1:
        return x if exponent == 1 else sqrt(x) if exponent else unfolded(1)
    half = simple_power(x, exponent // 2)
    return half * half * x if exponent % 2 else half * half


def row_sum(v: Vector) -> Node:
    node = v.lanes
    if node.op == "mul" and all(arg.space is not None and arg.op != "spread" for arg in node.args):
        return dot(*map(Vector.of, node.args))  # whose gradients need no lanes of their own
    return total(node)

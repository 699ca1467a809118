"""Reverse-mode differentiation of the expression graph.

A kernel's backward is the gradient of one number, Σ⟨cotangent, output⟩, and is itself a graph of the same kind.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from hypkern._compiler.graph import Node, const, ordered
from hypkern._compiler.language import Vector, capped_dot, dot, filled, total, where

Adjoint = Node | Vector  # a Vector for a lane node


def gradients(outputs: Sequence[Adjoint], cotangents: Sequence[Node], inputs: Sequence[Node]) -> list[Adjoint]:
    loss = const(0)
    for output, cotangent in zip(outputs, cotangents, strict=True):
        loss += dot(Vector.of(cotangent), output) if isinstance(output, Vector) else cotangent * output
    adjoints: dict[Node, Any] = {loss: const(1)}
    for node in reversed(ordered([loss])):
        if node not in adjoints or not node.args:
            continue
        bar = adjoints[node]
        for arg, part in _pull_back(node, bar):
            if arg.op != "const":
                adjoints[arg] = adjoints[arg] + part if arg in adjoints else part
    return [adjoints.get(node, const(0) if node.space is None else Vector()) for node in inputs]


def _pull_back(node: Node, bar: Any) -> Iterator[tuple[Node, Adjoint]]:
    a, b = node.args[0], node.args[-1]
    match node.op:
        case "dot":
            yield a, Vector.of(b) * bar
            yield b, Vector.of(a) * bar
        case "total":
            assert a.space is not None
            yield a, filled(bar, a.space)
        case "spread":
            yield a, total(bar.lanes)
        case "combine":
            for atom, weight in zip(node.args[::2], node.args[1::2], strict=True):
                yield atom, bar * weight
                yield weight, capped_dot(bar, Vector.of(atom))
        case "weigh":
            yield a, bar * b
        case _ if node.space is None:
            yield from _elementwise(node, bar)
        case _:
            yield from ((arg, Vector.of(part)) for arg, part in _elementwise(node, bar.lanes))


def _elementwise(node: Node, bar: Node) -> list[tuple[Node, Node]]:
    a, b = node.args[0], node.args[-1]
    match node.op:
        case "add":
            return [(a, bar), (b, bar)]
        case "sub":
            return [(a, bar), (b, -bar)]
        case "mul":
            return [(a, bar * b), (b, bar * a)]
        case "div":
            return [(a, bar / b), (b, -(bar / b * node))]
        case "neg":
            return [(a, -bar)]
        case "abs":
            return [(a, where(a < 0, -bar, bar))]
        case "sqrt":
            return [(a, 0.5 * bar / node)]
        case "exp":
            return [(a, bar * node)]
        case "log":
            return [(a, bar / a)]
        case "cap":
            return [(a, where(abs(a) > b, 0, bar))]
        case "where":
            return [(node.args[1], where(a, bar, 0)), (b, where(a, 0, bar))]
        case "special":
            special, order = node.data
            return [(a, bar * special(a, order + 1))]
        case "custom":
            slopes = node.data(node, *node.args[1:])
            return [(arg, bar * slope) for arg, slope in zip(node.args[1:], slopes, strict=True)]
        case "detach" | "peak":
            return []
    raise NotImplementedError(f"no derivative of {node.op}")

"""What formulas are written in: scalars, vectors and the few operations that every back end provides."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, TypeVar

from hypkern._compiler.graph import Node, Number, as_node, const, current_trace, intern, make, spread
from hypkern._compiler.signature import Axis

Scalar = Node
Constant = Annotated[Node, "constant"]  # an argument that has no gradient
Learnable = Annotated[Node, "learnable"]  # one that most calls want no gradient by; they skip what only that needs
COORDINATES = Axis("coordinates")  # the axis of a vector that declares none


class Vector:
    """A row, kept as a linear combination of lane nodes.

    Dot products expand over the terms, so a chain of scalings and sums costs no pass over the row.
    Where that expansion would cancel, `formed` makes the combination elementwise first.
    """

    def __init__(self, terms: Iterable[tuple[Node, Number]] = ()) -> None:
        self.terms: dict[Node, Node] = {}
        for atom, weight in terms:
            self.terms[atom] = self.terms.get(atom, const(0)) + weight
        self.terms = {atom: weight for atom, weight in self.terms.items() if not weight.equals(0)}

    @classmethod
    def of(cls, lanes: Node) -> Vector:
        return cls([] if lanes.equals(0) else [(lanes, 1)])

    @property
    def lanes(self) -> Node:
        """The elements, for elementwise maths."""
        if not self.terms:
            return const(0)
        (atom, weight), *others = self.terms.items()
        if weight.equals(1) and not others:
            return atom
        return intern("combine", tuple(node for term in self.terms.items() for node in term), space=atom.space)

    def factor_of(self, other: Vector) -> Scalar:
        """The number by which `other`, an input, was scaled to give this vector."""
        ((atom, factor),) = self.terms.items()
        while atom is not other.lanes:
            atom, weight = atom.args
            factor *= weight
        return factor

    def __add__(self, other: Vector) -> Vector:
        return Vector([*self.terms.items(), *other.terms.items()])

    def __sub__(self, other: Vector) -> Vector:
        return self + -other

    def __neg__(self) -> Vector:
        return -1 * self

    def __mul__(self, factor: Number) -> Vector:
        return Vector((atom, weight * factor) for atom, weight in self.terms.items())

    def __truediv__(self, divisor: Scalar) -> Vector:
        return Vector((atom, weight / divisor) for atom, weight in self.terms.items())

    __rmul__ = __mul__


Source = Annotated[Vector, Axis("source")]  # the input of a matrix product, beside its result
Items = Annotated[Vector, Axis("items", items=True)]  # a number for each of many points or classes
Value = TypeVar("Value", Node, Vector)


def formed(v: Vector) -> Vector:
    return Vector.of(v.lanes)


def dot(a: Vector, b: Vector) -> Scalar:
    return _expand(a, b, lambda product: product)


def capped_dot(a: Vector, b: Vector) -> Scalar:
    """⟨a, b⟩, but finite where that overflows, so that 0 times it is still 0."""

    def cap(product: Node) -> Node:
        huge = const(2.0**120, 2.0**1000)
        # Terms of both signs may overflow to NaN. A NaN in the row itself shows in its squared norm.
        is_square = product.args[0] is product.args[1]
        return make("cap", product, huge) if is_square else where(abs(product) <= huge, product, 0)

    return dot(a, b) if current_trace().tier.no_extreme else _expand(a, b, cap)


def _expand(a: Vector, b: Vector, finish: Callable[[Node], Node]) -> Scalar:
    result = const(0)
    for x, x_weight in a.terms.items():
        for y, y_weight in b.terms.items():
            product = intern("dot", tuple(sorted((x, y), key=lambda node: node.serial)))
            result += x_weight * (y_weight * finish(product))
    return result


def total(lanes: Node) -> Scalar:
    return lanes if lanes.equals(0) else intern("total", (lanes,))


def peak(v: Vector) -> Scalar:
    """The largest magnitude in the row, for rescaling it in `if_extreme`; no gradient."""
    return intern("peak", (abs(v.lanes),))


def filled(value: Scalar, space: int) -> Vector:
    return Vector.of(spread(value, space))


def where(condition: Node, a: Number, b: Number) -> Node:
    """Both sides are evaluated and differentiated: give the side not taken a harmless argument."""
    return make("where", condition, a, b)


def is_zero(x: Node) -> Node:
    return make("eq", x, 0)


def minimum(x: Node, bound: Number) -> Node:
    """Keeps a NaN in `x`, as `maximum` does."""
    return where(x > bound, bound, x)


def maximum(x: Node, bound: Number) -> Node:
    return where(x < bound, bound, x)


def sqrt(x: Node) -> Node:
    return make("sqrt", x)


def root(x: Node) -> Node:
    """`sqrt`, with gradient 0 at 0, as a norm has."""
    return where(is_zero(x), 0, sqrt(where(is_zero(x), 1, x)))


def exp(x: Node) -> Node:
    return make("exp", x)


def log(x: Node) -> Node:
    """For positive, normal, finite x."""
    return make("log", x)


def detach(x: Number) -> Node:
    return make("detach", as_node(x))


def with_slopes(value: Node, slopes: Callable[..., Sequence[Node]], *args: Node) -> Node:
    """`value`, a function of `args` whose derivatives are `slopes(value, *args)`: cheaper or steadier than derived.

    The torch path differentiates `value` as it is written.
    """
    return make("custom", value, *args, data=slopes)


def weigh_gradient(v: Vector, weight: Scalar) -> Vector:
    """`v`, with the gradient that arrives at it multiplied by `weight`."""
    return Vector.of(intern("weigh", (v.lanes, weight), space=v.lanes.space))


def if_extreme(condition: Node, safe: Value, plain: Value) -> Value:
    """`safe` is right for every row; the cheaper `plain` is right unless `condition` holds, as near an overflow.

    The CPU takes `plain`, and does a block of rows again with `safe` if one of them meets the condition.
    """
    trace = current_trace()
    if not trace.tier.no_extreme:
        return safe
    trace.guards.append(condition)
    return plain


def unlikely(condition: Node) -> Node:
    """A condition for `where` that most rows of most calls do not meet.

    The CPU has a shorter kernel in which it is false, and tries that first on each block of rows.
    """
    trace = current_trace()
    if not trace.tier.no_unlikely:
        return condition
    trace.guards.append(condition)
    return const(0)

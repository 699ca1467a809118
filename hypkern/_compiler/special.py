"""Functions such as tanh(√t)/√t, whose closed forms cancel near 0: there, each derivative has its own polynomial."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from functools import cached_property, partial

from hypkern._compiler.graph import Node, intern, make, ordered, tracing

_PRECISION = Context(prec=100)
_POINTS = 48
_EPSILONS = (Decimal(2.0**-23), Decimal(2.0**-52))
_EXACT_OPS: dict[str, Callable[..., Decimal]] = {
    **{op: getattr(operator, op) for op in ("add", "sub", "mul", "neg")},
    "div": operator.truediv,
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "log": Decimal.ln,
}


@dataclass(eq=False)
class Special:
    """From `threshold` on, derivative n is `closed[n](t, *lower_derivatives)`. Below it, the fit is to `closed[0]`."""

    name: str
    threshold: float
    closed: Sequence[Callable[..., Node]]
    exact: Callable[[Decimal], Decimal] | None = None  # what to fit instead, if the primitives cannot express it

    def __call__(self, t: Node, order: int = 0) -> Node:
        return make("special", t, *(self(t, lower) for lower in range(order)), data=(self, order))

    def trace_closed(self, order: int) -> tuple[list[Node], Node]:
        """Symbols for t and the lower derivatives, and the closed form in terms of them."""
        with tracing():
            args = [intern("input", data=n) for n in range(order + 1)]
            for arg, name in zip(args, ["t", *(f"f{n}" for n in range(order))], strict=True):
                arg.name = name
            return args, self.closed[order](*args)

    def series(self, order: int, spare_digits: int = 0) -> tuple[tuple[float, ...], ...]:
        """Polynomials for float32 and float64, highest power first, exact at 0 and within eps/4 up to the threshold."""
        with localcontext(_PRECISION):
            powers, end = self._interpolant, Decimal(self.threshold)
            for _ in range(order):
                powers = [n * a for n, a in enumerate(powers)][1:]
            smallest = min(abs(powers[0]), abs(sum((a * end**n for n, a in enumerate(powers)), Decimal())))
            budget = smallest / (4 * end * 10**spare_digits)
            tails = (_economise(powers[1:], end, budget * epsilon) for epsilon in _EPSILONS)
            return tuple(tuple(float(a) for a in reversed([powers[0], *tail])) for tail in tails)

    @cached_property
    def _interpolant(self) -> list[Decimal]:
        """Through Chebyshev's points: lowest power first, and good to 30 digits."""
        exact = self.exact or partial(_evaluate, self.trace_closed(0)[1])
        points = [Decimal(self.threshold * math.sin(math.pi * (n + 0.5) / (2 * _POINTS)) ** 2) for n in range(_POINTS)]
        differences = list(map(exact, points))
        for step in range(1, _POINTS):  # Newton's divided differences
            for n in range(_POINTS - 1, step - 1, -1):
                differences[n] = (differences[n] - differences[n - 1]) / (points[n] - points[n - step])
        powers: list[Decimal] = []
        for point, difference in zip(points[::-1], differences[::-1], strict=True):
            powers = [low - point * high for low, high in zip([difference, *powers], [*powers, Decimal()], strict=True)]
        return powers


def _evaluate(root: Node, t: Decimal) -> Decimal:
    values: dict[Node, Decimal] = {}
    for node in ordered([root]):
        if node.args:
            values[node] = _EXACT_OPS[node.op](*(values[arg] for arg in node.args))
        else:
            values[node] = Decimal(node.data[1]) if node.op == "const" else t
    return values[root]


def _economise(powers: list[Decimal], end: Decimal, budget: Decimal) -> list[Decimal]:
    """Trade leading terms for Chebyshev polynomials on [0, end] while the error that adds stays within the budget."""
    while True:
        n = len(powers) - 1
        error = 2 * powers[n] * (end / 4) ** n
        budget -= abs(error)
        if budget < 0:
            return powers
        powers = [
            a - error * (-1) ** (n - k) * n * math.comb(n + k, 2 * k) / (n + k) * (4 / end) ** k
            for k, a in enumerate(powers[:n])
        ]

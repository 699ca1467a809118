"""Functions such as tanh(√t)/√t, whose closed forms cancel near 0: there, each derivative has its own polynomial."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mpmath import mp

from hypkern._compiler.graph import Node, begin_trace, intern, make

_DIGITS = 80
_EPSILONS = (2.0**-23, 2.0**-52)


@dataclass(eq=False)
class Special:
    """`exact` is the function in mpmath. From `threshold` on, derivative n is `closed[n](t, *lower_derivatives)`."""

    name: str
    exact: Callable[[Any], Any]
    threshold: float
    closed: Sequence[Callable[..., Node]]

    def __call__(self, t: Node, order: int = 0) -> Node:
        return make("special", t, *(self(t, lower) for lower in range(order)), data=(self, order))

    def trace_closed(self, order: int) -> tuple[list[Node], Node]:
        """Symbols for t and the lower derivatives, and the closed form in terms of them. Begins a new trace."""
        begin_trace(careful=False)
        args = [intern("input", data=n) for n in range(order + 1)]
        for arg, name in zip(args, ["t", *(f"f{n}" for n in range(order))], strict=True):
            arg.name = name
        return args, self.closed[order](*args)

    def series(self, order: int, spare_digits: int = 0) -> tuple[tuple[float, ...], ...]:
        """Polynomials for float32 and float64, highest power first, exact at 0 and within eps/4 up to the threshold."""
        with mp.workdps(_DIGITS):
            powers = self._interpolant
            for _ in range(order):
                powers = [n * a for n, a in enumerate(powers)][1:]
            smallest = min(abs(powers[0]), abs(sum(a * mp.mpf(self.threshold) ** n for n, a in enumerate(powers))))
            budget = smallest / (4 * self.threshold * 10**spare_digits)
            tails = (_economise(powers[1:], self.threshold, budget * epsilon) for epsilon in _EPSILONS)
            return tuple(tuple(float(a) for a in reversed([powers[0], *tail])) for tail in tails)

    @cached_property
    def _interpolant(self) -> list[Any]:
        """Lowest power first, and good to 30 digits."""
        return mp.chebyfit(self.exact, [0, self.threshold], 48)[::-1]


def _economise(powers: list[Any], end: float, budget: Any) -> list[Any]:
    """Trade leading terms for Chebyshev polynomials on [0, end] while the error that adds stays within the budget."""
    while True:
        n = len(powers) - 1
        error = 2 * powers[n] * (mp.mpf(end) / 4) ** n
        budget -= abs(error)
        if budget < 0:
            return powers
        powers = [
            a - error * (-1) ** (n - k) * n * mp.binomial(n + k, 2 * k) / (n + k) * (4 / mp.mpf(end)) ** k
            for k, a in enumerate(powers[:n])
        ]

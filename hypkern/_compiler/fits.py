"""Polynomials for the elementary functions. Each holds from 0 to its threshold, and has no derivatives of its own."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache

from hypkern._compiler.special import Special


def _fit(name: str, threshold: float, exact: Callable[[Decimal], Decimal]) -> Special:
    return Special(name, threshold, [lambda t: t], exact)


def _series(t: Decimal, ratio: Callable[[int], Decimal]) -> Decimal:
    """Starts at 1; term n is t·ratio(n) times the one before."""
    term = result = Decimal(1)
    for n in range(1, 200):
        term *= t * ratio(n)
        result += term
    return result


def _arctan_ratio(t: Decimal) -> Decimal:
    return _series(t, lambda n: Decimal(1 - 2 * n) / (2 * n + 1))


@cache
def pi() -> Decimal:
    """By Machin's formula, to the precision of the first caller's context, which must be 100 digits."""
    return 16 * _arctan_ratio(Decimal(1) / 25) / 5 - 4 * _arctan_ratio(Decimal(1) / 239**2) / 239


def _erf_ratio(t: Decimal) -> Decimal:
    return 2 / pi().sqrt() * _series(t, lambda n: Decimal(1 - 2 * n) / (n * (2 * n + 1)))


def _erfc_tail(t: Decimal) -> Decimal:
    x = 3 / t - 3
    if x < 4:
        return (1 - x * _erf_ratio(x * x)) * (x * x).exp() / t
    fraction = x
    for n in range(200, 0, -1):  # Laplace's continued fraction
        fraction = x + Decimal(n) / 2 / fraction
    return 1 / (pi().sqrt() * fraction * t)


expm1_ratio = _fit("expm1_ratio", 0.75, lambda t: (t.exp() - 1) / t)
# These take t = x², and all but the cosine give f(x)/x.
tanh_ratio = _fit("tanh_ratio", 0.4, lambda t: (1 - 2 / ((2 * t.sqrt()).exp() + 1)) / t.sqrt())
sin_ratio = _fit("sin_ratio", 1.6, lambda t: _series(t, lambda n: Decimal(-1) / (2 * n * (2 * n + 1))))
cos_of_root = _fit("cos_of_root", 1.6, lambda t: _series(t, lambda n: Decimal(-1) / (2 * n * (2 * n - 1))))
arctan_ratio = _fit("arctan_ratio", 0.26, _arctan_ratio)
erf_ratio = _fit("erf_ratio", 1.0, _erf_ratio)
erfc_tail = _fit("erfc_tail", 1.0, _erfc_tail)  # erfc(x)·exp(x²)/t, of t = 3/(3 + x); at the threshold it is t

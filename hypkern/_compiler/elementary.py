"""The elementary functions over their whole range, with PyTorch's results for 0, infinities and NaN.

Each gives its own derivative, so a branch that is not taken may hold anything. Their arguments must not be literals.
"""

import math
import struct
from collections.abc import Callable
from decimal import Context, Decimal
from functools import wraps

from hypkern._compiler import fits, language
from hypkern._compiler.graph import Node, const, intern
from hypkern._compiler.language import is_zero, sqrt, where, with_slopes
from hypkern._compiler.ratios import sinhc

ZERO = "zero"  # the name of an input that holds 0, which a formula needs if it calls `unfolded`
_LN2 = math.log(2)


def unfolded(value: float) -> Node:
    """A number that is no literal: the back ends have none for ∞ or NaN, and cannot call a function on one."""
    zero = intern("input", data=ZERO)
    if math.isfinite(value):
        return zero + value
    return zero / zero if math.isnan(value) else math.copysign(1, value) / zero


def with_slope(slope: Callable[[Node, Node], Node]) -> Callable[[Callable[[Node], Node]], Callable[[Node], Node]]:
    """The derivative, from the function's value and its argument."""

    def slopes(y: Node, x: Node) -> list[Node]:
        return [slope(y, x)]

    return lambda function: wraps(function)(lambda x: with_slopes(function(x), slopes, x))


def odd(magnitude: Node, x: Node) -> Node:
    return where(x < 0, -magnitude, magnitude)


def nearest_integer(x: Node) -> Node:
    """For |x| below 2²² in float32, and 2⁵¹ in float64."""
    rounder = const(3 * 2.0**22, 3 * 2.0**51)
    return (x + rounder) - rounder


def sign(x: Node) -> Node:
    return where(x > 0, 1, where(x < 0, -1, 0))


def _into_range(x: Node) -> tuple[Node, Node]:
    """What to take from x, and the exponential of that: the primitive `exp` stops short of both ends of the range."""
    is_high, is_low = x > const(80, 700), x < const(-80, -700)
    return where(is_high, 64, where(is_low, -64, 0)), where(is_high, math.exp(64), where(is_low, math.exp(-64), 1))


@with_slope(lambda y, x: y)
def exp(x: Node) -> Node:
    shift, factor = _into_range(x)
    return language.exp(x - shift) * factor


@with_slope(lambda y, x: exp(x))
def expm1(x: Node) -> Node:
    is_near, power = abs(x) < 0.7, exp(x)
    near = x * fits.expm1_ratio(where(is_near, abs(x), 0))
    return where(is_near, where(x < 0, near * power, near), power - 1)


@with_slope(lambda y, x: 1 / x)
def log(x: Node) -> Node:
    is_tiny, is_huge, infinity = x < 2.0**-100, x > 2.0**100, unfolded(math.inf)
    scaled = x * where(is_tiny, 2.0**64, where(is_huge, 2.0**-64, 1))
    value = language.log(scaled) + where(is_tiny, -64 * _LN2, where(is_huge, 64 * _LN2, 0))
    return where(x > 0, where(x < infinity, value, x), where(is_zero(x), -infinity, unfolded(math.nan)))


def _lost_from_log(x: Node) -> Node:
    """What rounding 1 + x takes from its logarithm."""
    return (x - ((1 + x) - 1)) / (1 + x)


def moderate_log1p(x: Node) -> Node:
    """For x from 0 to 1."""
    return language.log(1 + x) + _lost_from_log(x)


@with_slope(lambda y, x: 1 / (1 + x))
def log1p(x: Node) -> Node:
    return log(1 + x) + where(abs(x) < 1, _lost_from_log(x), 0)


@with_slope(lambda y, x: y * (1 - y))
def sigmoid(x: Node) -> Node:
    return 1 / (1 + language.exp(-x))


@with_slope(lambda y, x: 1 - y * y)
def tanh(x: Node) -> Node:
    is_near = abs(x) < 0.625
    far = 1 - 2 / (language.exp(2 * abs(x)) + 1)
    return where(is_near, x * fits.tanh_ratio(where(is_near, x * x, 0)), odd(far, x))


@with_slope(lambda y, x: 1 / ((1 - x) * (1 + x)))
def atanh(x: Node) -> Node:
    return odd(0.5 * log1p(2 * abs(x) / (1 - abs(x))), x)


def _half_exp(x: Node) -> Node:
    """e^|x|/2, which is finite a little longer than e^|x|."""
    is_large = abs(x) > 64
    return language.exp(abs(x) - where(is_large, 32, 0)) * where(is_large, 0.5 * math.exp(32), 0.5)


@with_slope(lambda y, x: cosh(x))
def sinh(x: Node) -> Node:
    is_near, half = abs(x) < 2, _half_exp(x)
    return where(is_near, x * sinhc(where(is_near, x * x, 0)), odd(half - 0.25 / half, x))


@with_slope(lambda y, x: sinh(x))
def cosh(x: Node) -> Node:
    return _half_exp(x) + 0.25 / _half_exp(x)


def _log_of_sum(x: Node, excess: Node) -> Node:
    """log(1 + excess), where that tends to log 2x and `excess` may overflow."""
    is_large = x > 2.0**30
    return log1p(where(is_large, x, excess) - where(is_large, 1, 0)) + where(is_large, _LN2, 0)


@with_slope(lambda y, x: 1 / sqrt(1 + where(abs(x) > 2.0**30, 0, x * x)) / where(abs(x) > 2.0**30, abs(x), 1))
def asinh(x: Node) -> Node:
    return odd(_log_of_sum(abs(x), abs(x) + x * x / (1 + sqrt(1 + x * x))), x)


@with_slope(lambda y, x: 1 / (sqrt(x - 1) * sqrt(x + 1)))
def acosh(x: Node) -> Node:
    return where(x < 1, unfolded(math.nan), _log_of_sum(x, (x - 1) + sqrt((x - 1) * (x + 1))))


@with_slope(lambda y, x: 2 / math.sqrt(math.pi) * language.exp(-x * x))
def erf(x: Node) -> Node:
    is_near, t = abs(x) < 1, 3 / (3 + abs(x))
    far = 1 - language.exp(-x * x) * t * fits.erfc_tail(t)
    return where(is_near, x * fits.erf_ratio(where(is_near, x * x, 0)), odd(far, x))


@with_slope(lambda y, x: 1 / math.sqrt(2 * math.pi) * language.exp(-0.5 * x * x))
def normal_cdf(x: Node) -> Node:
    t = 3 / (3 + math.sqrt(0.5) * abs(x))
    tail = 0.5 * t * fits.erfc_tail(t) * language.exp(-0.5 * x * x)
    return where(x < 0, tail, 1 - tail)


def _halves(x: Node) -> tuple[Node, Node]:
    """Two numbers that add up to x, so short that the product of two such is exact."""
    large = x * const(2.0**12, 2.0**27) + x
    high = large - (large - x)
    return high, x - high


def _is_odd(x: Node) -> Node:
    return is_zero(abs(x - 2 * _whole(0.5 * x)) - 1)


def _whole(x: Node) -> Node:
    """The nearest integer, for any x."""
    whole_from = const(2.0**23, 2.0**52)
    return where(abs(x) < whole_from, odd((abs(x) + whole_from) - whole_from, x), x)


def _power_slopes(value: Node, x: Node, y: Node) -> list[Node]:
    by_base = y * power(x, where(is_zero(y), 1, y - 1))
    is_flat = is_zero(x) & (y >= 0)
    return [by_base, value * log(where(is_flat, 1, x))]


def _exp_of_product(y: Node, logarithm: Node, lost: Node) -> Node:
    """exp(y·(logarithm + lost)), with no rounding of the product."""
    (y_high, y_low), (high, low) = _halves(y), _halves(logarithm)
    is_moderate = (abs(y * logarithm) < const(104, 746)) & (abs(y) < 2.0**60)
    exponent = where(is_moderate, y_high * high, y * logarithm)
    rest = where(is_moderate, y_high * low + y_low * logarithm + y * lost, 0)
    shift, factor = _into_range(exponent)
    return language.exp(exponent - shift) * (language.exp(rest) * factor)


def power_of(base: float, y: Node) -> Node:
    """For a literal base that is positive, finite and not 1."""
    exact = Decimal(base).ln(Context(prec=40))
    double = float(exact)
    (single,) = struct.unpack("f", struct.pack("f", double))
    lost = const(float(exact - Decimal(single)), float(exact - Decimal(double)))
    return with_slopes(_exp_of_product(y, unfolded(double), lost), lambda value, _: [double * value], y)


def power(x: Node, y: Node) -> Node:
    """exp(y·log|x|), with most of what the logarithm loses in rounding put back."""
    size = abs(x)
    logarithm = log(size)
    shift, factor = _into_range(logarithm)
    lost = size / factor * language.exp(shift - logarithm) - 1
    value = _exp_of_product(y, logarithm, where((abs(logarithm) > 1) & (abs(logarithm) < 746), lost, 0))
    value = where(is_zero(y) | is_zero(size - 1), 1, value)
    is_undefined = (abs(y - _whole(y)) > 0) & (size < unfolded(math.inf))
    value = where(x < 0, where(is_undefined, unfolded(math.nan), where(_is_odd(y), -value, value)), value)
    return with_slopes(value, _power_slopes, x, y)

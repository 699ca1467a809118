"""The circular functions and their inverses, on the terms of elementary.py."""

import math
from decimal import Context, localcontext
from fractions import Fraction
from functools import cache

from hypkern._compiler import fits
from hypkern._compiler.elementary import nearest_integer, odd, unfolded, with_slope
from hypkern._compiler.graph import Node, const
from hypkern._compiler.language import is_zero, sqrt, where, with_slopes


@cache
def _quarter_turn(bits: int) -> list[float]:
    """π/2 as a sum of numbers of that many bits."""
    with localcontext(Context(prec=100)):
        rest, pieces = Fraction(fits.pi()) / 2, []
    for n in range(1, 7):
        unit = Fraction(2) ** (1 - bits * n)
        pieces.append(float(round(rest / unit) * unit))
        rest -= Fraction(pieces[-1])
    return pieces


def _sine(x: Node, quarter_turns: int) -> Node:
    """sin(x + quarter_turns·π/2). It is NaN from where the whole turns can no longer be taken out exactly."""
    turns, split = nearest_integer(x * (2 / math.pi)), const(2.0**11, 2.0**25)
    high, rest = nearest_integer(turns / split) * split, x
    for piece in map(const, _quarter_turn(12), _quarter_turn(26)):
        rest = rest - high * piece - (turns - high) * piece
    quadrant = (turns + quarter_turns) - 4 * nearest_integer(0.25 * (turns + quarter_turns))
    value = where(is_zero(abs(quadrant) - 1), fits.cos_of_root(rest * rest), rest * fits.sin_ratio(rest * rest))
    value = where((quadrant < 0) | (quadrant > 1), -value, value)
    return where(abs(x) <= const(2.0**22, 2.0**50), value, unfolded(math.nan))


@with_slope(lambda y, x: cos(x))
def sin(x: Node) -> Node:
    return _sine(x, 0)


@with_slope(lambda y, x: -sin(x))
def cos(x: Node) -> Node:
    return _sine(x, 1)


@with_slope(lambda y, x: 1 + y * y)
def tan(x: Node) -> Node:
    return sin(x) / cos(x)


def _angle(up: Node, across: Node) -> Node:
    """In the first quadrant."""
    is_steep = up > across
    ratio = where(is_steep, across, up) / where(is_steep, up, across)
    ratio = where((up <= across) & (across <= up), where(is_zero(up), 0, 1), ratio)  # 0/0 and ∞/∞
    is_wide = ratio > 0.5
    z = where(is_wide, (ratio - 1) / (ratio + 1), ratio)
    angle = z * fits.arctan_ratio(z * z) + where(is_wide, math.pi / 4, 0)
    return where(is_steep, math.pi / 2 - angle, angle)


def _atan2_slopes(_: Node, y: Node, x: Node) -> list[Node]:
    squared = x * x + y * y
    scale = where(is_zero(squared), 0, 1 / where(is_zero(squared), 1, squared))
    return [x * scale, -y * scale]


def atan2(y: Node, x: Node) -> Node:
    angle = _angle(abs(y), abs(x))
    angle = where((x < 0) | (1 / x < 0), math.pi - angle, angle)  # −0 counts as negative
    return with_slopes(where((y < 0) | (1 / y < 0), -angle, angle), _atan2_slopes, y, x)


@with_slope(lambda y, x: 1 / (1 + x * x))
def atan(x: Node) -> Node:
    return odd(_angle(abs(x), const(1)), x)


def _other_side(x: Node) -> Node:
    return sqrt((1 - x) * (1 + x))


@with_slope(lambda y, x: 1 / _other_side(x))
def asin(x: Node) -> Node:
    return odd(_angle(abs(x), _other_side(x)), x)


@with_slope(lambda y, x: -1 / _other_side(x))
def acos(x: Node) -> Node:
    angle = _angle(_other_side(x), abs(x))
    return where(x < 0, math.pi - angle, angle)

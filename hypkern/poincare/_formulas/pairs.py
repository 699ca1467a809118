"""Distance matrices: what comes before the squared Euclidean gaps of all pairs, and what comes after.

After it, a row is one x against every y: `squared` and `y_scale` have a column per y.
"""

from hypkern._compiler.formula import formula, formula_without_derivatives
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Items,
    Learnable,
    Scalar,
    Vector,
    dot,
    formed,
    is_zero,
    root,
    sqrt,
    where,
    with_slopes,
)
from hypkern._compiler.ratios import arsinhc
from hypkern.poincare._formulas.ball import Ball, Point


@formula
def point_and_scale(x: Vector, ball: Ball) -> tuple[Vector, Scalar]:
    """The point as it is treated, inside the ball, and its 1/(1 − c|x|²)."""
    point = ball.point(x)
    return point.v, 1 / point.gap


@formula_without_derivatives
def onto_ball(x: Vector, ball: Ball) -> tuple[Vector, Scalar, Scalar]:
    """The same point, the factor that takes x there, and its scale."""
    point = ball.point(x)
    return point.v, point.v.factor_of(x), _least_scale(point)


@formula_without_derivatives
def key(y: Vector, p: Vector, ball: Ball) -> Scalar:
    """|p − q|²·scale, with q and its scale from `onto_ball`."""
    point = ball.point(y)
    d = formed(p - point.v)
    return dot(d, d) * _least_scale(point)


def _least_scale(point: Point) -> Scalar:
    """No rounding of c|x|² takes the scale below this."""
    return 1 / (point.gap + const(2.0**-24, 2.0**-53))


def _slopes(_: Scalar, w: Scalar, c: Scalar) -> tuple[Scalar, Scalar]:
    """The first needs no logarithm, so a backward for a fixed c has none."""
    by_w = where(is_zero(w), 0, 1 / sqrt(where(is_zero(w), 1, w) * (1 + c * w)))
    return by_w, 2 * root(w) * (w * arsinhc(c * w, order=1))


@formula
def pair_dist(squared: Items, y_scale: Items, x_scale: Scalar, c: Learnable) -> Vector:
    w = squared.lanes * y_scale.lanes * x_scale
    return Vector.of(with_slopes(2 * root(w) * arsinhc(c * w), _slopes, w, c))


@formula
def pair_sqdist(squared: Items, y_scale: Items, x_scale: Scalar, c: Learnable) -> Vector:
    w = squared.lanes * y_scale.lanes * x_scale
    bend = arsinhc(c * w)
    return Vector.of(4 * w * bend * bend)

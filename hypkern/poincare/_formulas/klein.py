"""The Klein model, and the mean of points, which is a plain weighted average there."""

from hypkern._compiler.formula import formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Scalar,
    Vector,
    capped_dot,
    formed,
    is_zero,
    sqrt,
    where,
)
from hypkern.poincare._formulas.ball import Ball


def _least_root(ball: Ball) -> Scalar:
    """√(1 − c|k|²) for the Klein image k of a point at the limit."""
    return (1 - ball.limit) * (1 + ball.limit) / (1 + ball.limit * ball.limit)


def _from_klein(k: Vector, gap: Scalar, ball: Ball) -> Vector:
    """The Poincaré point of k, given gap = 1 − c|k|²; one at the limit if it would lie beyond."""
    least = _least_root(ball)
    beyond = gap < least * least
    t = where(beyond, ball.c * capped_dot(k, k), 1)
    factor = where(beyond, ball.limit / sqrt(t), 1 / (1 + sqrt(where(beyond, 1, gap))))
    return factor * k


@formula
def p2k(x: Vector, ball: Ball) -> Vector:
    point = ball.point(x)
    return 2 / (1 + point.t) * point.v


@formula
def k2p(x: Vector, ball: Ball) -> Vector:
    x = ball.shorten_if_huge(x)
    return _from_klein(x, 1 - ball.c * capped_dot(x, x), ball)


@formula
def lorenz_factor(x: Vector, ball: Ball) -> Scalar:
    x = ball.shorten_if_huge(x)
    gap = 1 - ball.c * capped_dot(x, x)
    outside = gap <= 1 - ball.rim
    return 1 / where(outside, _least_root(ball), sqrt(where(outside, 1, gap)))


@formula
def midpoint_terms(
    x: Vector, pivot: Vector, weight: Scalar, flips: Constant, ball: Ball
) -> tuple[Vector, Vector, Scalar, Scalar, Scalar]:
    """x, and its share of the sums that `midpoint` takes. If it `flips`, weight −w on x is weight w on −x."""
    point, sign = ball.point(x), where(flips * weight < 0, -1, 1)
    mass = 2 * sign * weight / point.gap
    arm = formed(sign * point.v - pivot)
    return x, mass * arm, mass * point.t, sign * weight, mass * (ball.c * capped_dot(arm, arm))


@formula
def centre_of_mass(moment: Vector, excess: Scalar, weight: Scalar, ball: Ball) -> Vector:
    """Kept in the ball, since negative weights may put it anywhere; the origin if it does not exist."""
    lanes = moment.lanes / (excess + 2 * weight)
    centre = Vector.of(where(abs(lanes) < const(2.0**127, 2.0**1023), lanes, 0))
    return ball.project(ball.shorten_if_huge(centre)).v


@formula
def midpoint(moment: Vector, pivot: Vector, excess: Scalar, weight: Scalar, scatter: Scalar, ball: Ball) -> Vector:
    """From moment = Σwλ(x − pivot), excess = Σw(λ − 2), weight = Σw and scatter = Σwλ·c|x − pivot|².

    In the Klein model the midpoint is k = Σwλx/(excess + weight), and 1 − c|k|² cancels near the rim. This form of it
    holds for any pivot, and is a sum of positive terms if the pivot is the centre of mass, where the moment is 0.
    """
    mass, vanishes = excess + 2 * weight, is_zero(excess + weight)
    total = where(vanishes, 1, excess + weight)
    offset = formed(moment / total)
    k = formed(mass / total * pivot + offset)
    gap = (weight / total) * (weight / total) + (mass / total) * (scatter / total) - ball.c * capped_dot(offset, offset)
    return _from_klein(k, where(vanishes, 1 - ball.c * capped_dot(k, k), gap), ball)

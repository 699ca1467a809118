"""The Klein model, and the mean of points, which is a plain weighted average there."""

from hypkern._compiler.graph import const
from hypkern._compiler.language import Scalar, Vector, dot, formed, is_zero, sqrt, where
from hypkern._compiler.trace import formula
from hypkern._formulas.ball import Ball


def _least_root(ball: Ball) -> Scalar:
    """√(1 − c|k|²) for the Klein image k of a point at the limit."""
    return (1 - ball.limit) * (1 + ball.limit) / (1 + ball.limit * ball.limit)


def _from_klein(k: Vector, gap: Scalar, ball: Ball) -> Vector:
    """The Poincaré point of k, given gap = 1 − c|k|²; one at the limit if it would lie beyond."""
    least = _least_root(ball)
    beyond = gap < least * least
    t = where(beyond, ball.c * dot(k, k), 1)
    factor = where(beyond, ball.limit / sqrt(t), 1 / (1 + sqrt(where(beyond, 1, gap))))
    return factor * k


@formula
def p2k(x: Vector, ball: Ball) -> Vector:
    point = ball.point(x)
    return 2 / (1 + point.t) * point.v


@formula
def k2p(x: Vector, ball: Ball) -> Vector:
    x = ball.tame(x)
    return _from_klein(x, 1 - ball.c * dot(x, x), ball)


@formula
def lorenz_factor(x: Vector, ball: Ball) -> Scalar:
    x = ball.tame(x)
    gap = 1 - ball.c * dot(x, x)
    outside = gap <= const(2.0**-21, 2.0**-50)
    return 1 / where(outside, _least_root(ball), sqrt(where(outside, 1, gap)))


@formula
def midpoint_terms(x: Vector, pivot: Vector, weight: Scalar, ball: Ball) -> tuple[Vector, Scalar, Scalar]:
    """One point's share of the moment, mass and scatter that `midpoint` takes."""
    point = ball.point(x)
    mass = 2 * weight / point.gap
    arm = formed(point.v - pivot)
    return mass * arm, mass, mass * (ball.c * dot(arm, arm))


@formula
def midpoint(moment: Vector, pivot: Vector, mass: Scalar, weight: Scalar, scatter: Scalar, ball: Ball) -> Vector:
    """From moment = Σwλ(x − pivot), mass = Σwλ, weight = Σw and scatter = Σwλ·c|x − pivot|².

    In the Klein model the midpoint is k = Σwλx/(mass − weight), and 1 − c|k|² cancels near the rim. This form of it
    holds for any pivot, and is a sum of positive terms if the pivot is the centre of mass, where the moment is 0.
    """
    vanishes = is_zero(mass - weight)
    total = where(vanishes, 1, mass - weight)
    offset = formed(moment / total)
    k = formed(mass / total * pivot + offset)
    gap = (weight / total) * (weight / total) + (mass / total) * (scatter / total) - ball.c * dot(offset, offset)
    return _from_klein(k, where(vanishes, 1 - ball.c * dot(k, k), gap), ball)

"""Geodesic distances between paired rows."""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Scalar, Vector, capped_dot, dot, sqrt
from hypkern._compiler.ratios import arsinhc, artanhc
from hypkern.poincare._formulas.ball import Ball, difference, norm


def _chord(x: Vector, y: Vector, ball: Ball) -> tuple[Vector, Scalar, Scalar]:
    """d = y − x, pq, and 2·S(c|d|²/pq): the distance is the last times |d|/√pq."""
    a, b = ball.point(x), ball.point(y)
    d = difference(b, a)
    pq = a.gap * b.gap
    return d, pq, 2 * arsinhc(ball.c * capped_dot(d, d) / pq)


@formula
def dist(x: Vector, y: Vector, ball: Ball) -> Scalar:
    d, pq, bend = _chord(x, y, ball)
    return bend / sqrt(pq) * norm(d)


@formula
def sqdist(x: Vector, y: Vector, ball: Ball) -> Scalar:
    d, pq, bend = _chord(x, y, ball)
    return bend * bend / pq * dot(d, d)


@formula
def dist0(x: Vector, ball: Ball) -> Scalar:
    point = ball.point(x)
    return 2 * artanhc(point.t) * norm(point.v)

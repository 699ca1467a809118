"""Points of the geodesic through two others."""

from hypkern._compiler.formula import formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Scalar,
    Vector,
    capped_dot,
    detach,
    exp,
    formed,
    log,
    maximum,
    minimum,
    sqrt,
    where,
)
from hypkern._compiler.ratios import arsinhc, sinhc
from hypkern.poincare._formulas.ball import Ball, difference


@formula
def geodesic(x: Vector, y: Vector, t: Scalar, ball: Ball) -> Vector:
    """On the hyperboloid it is (sinh(2(1 − t)h)·X + sinh(2th)·Y)/sinh(2h), where 2h is √c times the distance.

    A step from x by `expmap` would lose the digits of a point near the far rim.
    """
    start, end = ball.point(x), ball.point(y)
    d = difference(end, start)
    p, q = start.gap, end.gap
    span, both = ball.c * capped_dot(d, d), p * q
    w = span / both  # sinh²h
    bend, is_near = arsinhc(w), w < 1
    reach = const(20.0, 150.0) / sqrt(detach(w * bend * bend))  # further out, all is on the rim
    t = maximum(minimum(t, reach), -reach)
    near = _between_near(w, t * bend, ball.c * capped_dot(d, start.v + end.v), p, q)
    far = _between_far(where(is_near, 1, span), t, p, q)
    mass, rest, push = (where(is_near, a, b) for a, b in zip(near, far, strict=True))
    total = maximum(mass + rest, detach(where(is_near, 0.5 * both, 0)))
    return ball.project(formed((mass * start.v + push * d) / total)).v


def _between_near(w: Scalar, along: Scalar, lean: Scalar, p: Scalar, q: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """The point is (mass·x + push·(y − x))/(mass + rest). These forms do not cancel as x meets y; `lean` is p − q."""
    ahead = along * sinhc(w * along * along)  # sinh(th)/sinh(h)
    sinh2 = w * ahead * ahead
    weight = ahead * sqrt((1 + sinh2) / (1 + w))  # of Y
    rest = w * weight - sinh2
    return (1 - 2 * rest) * q + weight * lean, rest * (p * q), weight * p


def _between_far(span: Scalar, t: Scalar, p: Scalar, q: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """The same, from the end nearer to t. The weights' common growth is divided out: its derivatives would cancel."""
    is_turned = t > 0.5
    t, own, other = where(is_turned, 1 - t, t), where(is_turned, q, p), where(is_turned, p, q)
    pull = own / (p * q + 2 * (span + sqrt(span * (span + p * q))))
    decay = pull * other  # exp(−2h)
    step = exp(-t * log(decay))
    shrunk, moves = step * decay, pull * (step * step - 1)
    stays, push = 1 - shrunk * shrunk, own * moves
    rest = own * (step - shrunk * decay - stays - moves * other)
    return stays + push, 0.5 * rest, where(is_turned, stays, push)

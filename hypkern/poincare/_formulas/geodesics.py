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
    span = ball.c * capped_dot(d, d)
    is_near = span < p * q  # their quotient is sinh²h
    lean = ball.c * capped_dot(d, start.v + end.v)  # p − q
    near = _between_near(minimum(span, p * q), lean, p, q, t)
    far = _between_far(where(is_near, 1, span), p, q, t)
    of_x, of_d = (where(is_near, a, b) for a, b in zip(near, far, strict=True))
    return ball.project(formed(of_x * start.v + of_d * d)).v


def _between_near(span: Scalar, lean: Scalar, p: Scalar, q: Scalar, t: Scalar) -> tuple[Scalar, Scalar]:
    """The factors of x and of y − x, in forms that do not cancel as the points meet."""
    w = span / (p * q)
    bend, cosh = arsinhc(w), sqrt(1 + w)
    squared = w * bend * bend  # h²
    reach = const(20.0, 150.0) / sqrt(detach(squared))  # further out, all is on the rim
    t = maximum(minimum(t, reach), -reach)
    from_y = 2 * t * sinhc(4 * t * t * squared) * bend / cosh
    rest = 2 * t * (1 - t) * squared * sinhc(t * t * squared) * sinhc((1 - t) * (1 - t) * squared) / cosh
    mass = 2 * (1 - rest) / p + from_y * lean / (p * q)
    total = maximum(mass + rest, 1)
    return mass / total, from_y / q / total


def _between_far(span: Scalar, p: Scalar, q: Scalar, t: Scalar) -> tuple[Scalar, Scalar]:
    """The same, from the end nearer to t. The weights' common growth is divided out: its derivatives would cancel."""
    is_turned = t > 0.5
    t, own, other = where(is_turned, 1 - t, t), where(is_turned, q, p), where(is_turned, p, q)
    extent = sqrt(span) + sqrt(span + p * q)
    pull = own / (extent * extent)
    decay = pull * other  # exp(−2h)
    step = exp(-maximum(t, -30) * log(decay))  # further out, all is on the rim
    stays, moves = 1 - (step * decay) * (step * decay), pull * (step * step - 1)
    rest = step * (1 - decay * decay) - stays - moves * other
    total = 2 * (stays / own + moves) + rest
    of_end, of_d = 1 - rest / total, 2 * moves / total
    return of_end, where(is_turned, of_end - of_d, of_d)

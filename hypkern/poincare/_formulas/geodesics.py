"""Points of the geodesic through two others."""

from hypkern._compiler.formula import formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import Scalar, Vector, capped_dot, detach, formed, maximum, minimum, sqrt, where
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
    w = ball.c * capped_dot(d, d) / (p * q)  # sinh²h
    bend, cosh = arsinhc(w), sqrt(1 + w)
    squared = w * bend * bend  # h²
    reach = const(20.0, 150.0) / sqrt(detach(squared))  # further out, all is on the rim
    t = maximum(minimum(t, reach), -reach)
    from_x, from_y = (2 * s * sinhc(4 * s * s * squared) * bend / cosh for s in (1 - t, t))
    # 1 less the two weights, and then the sum of each over its gap, in forms that do not cancel for nearby points.
    rest = 2 * t * (1 - t) * squared * sinhc(t * t * squared) * sinhc((1 - t) * (1 - t) * squared) / cosh
    nearby = 2 * (1 - rest) / p + from_y * (ball.c * capped_dot(d, start.v + end.v)) / (p * q)
    mass = where(w < 1, nearby, from_x / p + from_y / q)
    return ball.project(formed((mass * start.v + from_y / q * d) / maximum(mass + rest, 1))).v

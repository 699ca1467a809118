"""Projection, the conformal factor, and the exponential and logarithmic maps."""

from hypkern._compiler.formula import formula, formula_of_scaled_rows
from hypkern._compiler.language import Scalar, Vector, capped_dot, sqrt, weigh_gradient
from hypkern._compiler.ratios import arsinhc, sech2, tanhc
from hypkern.poincare._formulas.ball import Ball, Point, difference


@formula_of_scaled_rows
def project(x: Vector, ball: Ball) -> Vector:
    return ball.project(ball.shorten_if_huge(x)).v


@formula
def lambda_x(x: Vector, ball: Ball) -> Scalar:
    return 2 / ball.point(x).gap


@formula_of_scaled_rows
def expmap0(u: Vector, ball: Ball) -> Vector:
    return ball.exp0(u).v


@formula_of_scaled_rows
def logmap0(y: Vector, ball: Ball) -> Vector:
    return ball.log0(ball.point(y))


@formula
def expmap(x: Vector, u: Vector, ball: Ball) -> Vector:
    """x ⊕ expmap0(u/p). The step is not projected: from near the rim, one that ends inside may be longer than that."""
    base = ball.point(x)
    u = ball.shorten_if_huge(u)  # the gradient by the gap meets u itself
    step = ball.shorten_if_huge(u / base.gap)
    t = ball.c * capped_dot(step, step)
    gap = sech2(t)
    return ball.project(ball.add(base, Point(tanhc(t) * step, 1 - gap, gap))).v


@formula
def logmap(x: Vector, y: Vector, ball: Ball) -> Vector:
    base, target = ball.point(x), ball.point(y)
    d = difference(target, base)
    k = ball.c * capped_dot(d, d)
    pq = base.gap * target.gap
    return base.gap * arsinhc(k / pq) / sqrt(pq * (pq + k)) * (base.gap * d - k * base.v)


def _with_riemannian_gradient(v: Vector, at: Point) -> Vector:
    return weigh_gradient(v, 0.25 * at.gap * at.gap)


@formula
def riemannian(x: Vector, ball: Ball) -> Vector:
    """The identity, whose gradient is divided by λ²."""
    return _with_riemannian_gradient(x, ball.point(x))


@formula
def riemannian_expmap0(u: Vector, ball: Ball) -> Vector:
    z = ball.exp0(u)
    return _with_riemannian_gradient(z.v, z)

"""What optimisers and classifiers ask of the metric: lengths, gradients, the retraction, hyperplanes."""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, Vector, capped_dot, dot, formed, is_zero, where
from hypkern._compiler.ratios import arsinhc
from hypkern.poincare._formulas.ball import Ball, Point, difference
from hypkern.poincare._formulas.ball import norm as euclidean_norm


def riemannian_gradient(base: Point, u: Vector) -> Vector:
    return 0.25 * base.gap * base.gap * u


@formula
def egrad2rgrad(x: Vector, u: Vector, ball: Ball) -> Vector:
    return riemannian_gradient(ball.point(x), u)


@formula
def inner(x: Vector, u: Vector, v: Vector, ball: Ball) -> Scalar:
    conformal = 2 / ball.point(x).gap
    return conformal * conformal * dot(u, v)


@formula
def norm(x: Vector, u: Vector, ball: Ball) -> Scalar:
    return 2 / ball.point(x).gap * euclidean_norm(u)


@formula
def transp0(y: Vector, u: Vector, ball: Ball) -> Vector:
    return ball.point(y).gap * u


@formula
def transp0back(y: Vector, u: Vector, ball: Ball) -> Vector:
    return u / ball.point(y).gap


@formula
def retr(x: Vector, u: Vector, ball: Ball) -> Vector:
    return ball.project(ball.shorten_if_huge(formed(ball.point(x).v + u))).v


@formula
def dist2plane(x: Vector, p: Vector, a: Vector, scaled: Constant, ball: Ball) -> Scalar:
    """arsinh(√c·w)/√c, where w = 2⟨z, a⟩/(|a|(1 − c|z|²)) and z = −p ⊕ x, whose denominator cancels out of w."""
    point, base = ball.point(x), ball.point(p)
    d = difference(point, base)
    length = euclidean_norm(a)
    normal = formed(a / where(is_zero(length), 1, length))
    w = 2 * dot(base.gap * d - ball.c * capped_dot(d, d) * base.v, normal) / (base.gap * point.gap)
    return w * arsinhc(ball.c * w * w) * where(scaled > 0, length, 1)

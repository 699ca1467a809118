"""Möbius addition and scaling, gyration and parallel transport."""

from hypkern._compiler.formula import formula, formula_of_scaled_rows
from hypkern._compiler.language import Constant, Scalar, Vector, formed
from hypkern.poincare._formulas.ball import Ball


@formula_of_scaled_rows
def mobius_add(x: Vector, y: Vector, ball: Ball) -> Vector:
    return ball.project(ball.add(ball.point(x), ball.point(y))).v


@formula
def mobius_scalar_mul(x: Vector, r: Scalar, ball: Ball) -> Vector:
    return ball.exp0(x, gain=r * ball.log0(ball.point(x)).factor_of(x)).v


@formula
def gyration(x: Vector, y: Vector, v: Vector, ball: Ball) -> Vector:
    a, b = ball.point(x), ball.point(y)
    s = formed(a.v + b.v)
    return ball.gyrate(a, b, s, v)


@formula
def transp(x: Vector, y: Vector, v: Vector, ball: Ball) -> Vector:
    return ball.transport(ball.point(x), ball.point(y), v)


@formula
def mobius_coadd(x: Vector, y: Vector, sign: Constant, ball: Ball) -> Vector:
    """Of x and sign·y: (q·x + p·y)/(1 − c²|x|²|y|²), for the gaps p and q."""
    a, b = ball.point(x), ball.point(y)
    return ball.project(formed(b.gap * a.v + sign * a.gap * b.v) / (a.gap + a.t * b.gap)).v

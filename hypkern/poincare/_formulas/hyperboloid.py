"""The ball's side of what is defined on the hyperboloid, where its point p is 2p/(1 − c|p|²)."""

from hypkern._common._formulas.angles import angle_from_outward, aperture
from hypkern._common._formulas.attention import Role
from hypkern._compiler.formula import lean_formula
from hypkern._compiler.language import Learnable, Scalar, Vector, capped_dot
from hypkern.poincare._formulas.ball import Ball, difference


@lean_formula
def half_aperture(x: Vector, min_radius: Learnable, ball: Ball) -> Scalar:
    point = ball.point(x)
    return aperture(4 * point.t / (point.gap * point.gap), min_radius)


@lean_formula
def exterior_angle(x: Vector, y: Vector, ball: Ball) -> Scalar:
    """The ball keeps angles, and logmap(x, y) lies along d − (c|d|²/gap)·x."""
    apex, other = ball.point(x), ball.point(y)
    d = difference(other, apex)
    outward = apex.gap * capped_dot(d, apex.v) - capped_dot(d, d) * apex.t
    return angle_from_outward(apex.v, other.v, d, outward, apex.gap)


@lean_formula
def lift(x: Vector, role: Role, ball: Ball) -> tuple[Vector, Scalar]:
    point = ball.point(x)
    conformal = 2 / point.gap
    return role.lift(conformal * point.v, (1 + point.t) / point.gap, conformal * capped_dot(point.v, point.v))

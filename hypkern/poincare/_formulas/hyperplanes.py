"""Classifiers and layers whose outputs are signed distances to hyperplanes.

A `*_planes` formula runs on one row per plane. Its results then are the columns of the formula that follows the matrix
product.
"""

from hypkern._compiler.formula import formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Items,
    Learnable,
    Scalar,
    Vector,
    capped_dot,
    detach,
    formed,
    if_extreme,
    is_zero,
    maximum,
    minimum,
    peak,
    sqrt,
    where,
    with_slopes,
)
from hypkern._compiler.ratios import arsinhc, sinhc
from hypkern.poincare._formulas.ball import Ball, norm


def _inverse_square(normal: Vector) -> Scalar:
    """1/|normal|²; or 1 for a normal too short to square, whose logits are as good as 0 either way."""
    squared = capped_dot(normal, normal)
    return 1 / where(squared < const(2.0**-60, 2.0**-480), 1, squared)


def _bending(value: Scalar, c: Scalar, bound: Scalar) -> Scalar:
    """`value`, for a term that c multiplies; 0 where c is 0 and that term, or its gradient, would be 0 times ∞."""
    return where(abs(value) > where(is_zero(c), bound, const(2.0**127, 2.0**1023)), 0, value)


def logit(h: Scalar, inverse_square: Scalar, c: Scalar) -> Vector:
    """(2|a|/√c)·arsinh(√c·h/|a|): twice the normal's length |a| times the distance."""

    k, z = c * inverse_square, _bending(h, c, const(2.0**30, 2.0**300))
    t = k * z * z

    def slopes(*_: Scalar) -> tuple[Scalar, Scalar]:
        return 2 / sqrt(1 + t), 2 * z * (z * z * arsinhc(t, order=1))

    return Vector.of(with_slopes(2 * h * arsinhc(t), slopes, h, k))


@formula
def anchored_planes(p_vals: Vector, a_vals: Vector, ball: Ball) -> tuple[Vector, Scalar, Scalar, Scalar]:
    """Ganea's planes, through p = expmap0(p_vals)."""
    p = ball.exp0(p_vals)
    offset = capped_dot(p.v, a_vals)
    return p.v, offset, ball.c * offset / p.gap, _inverse_square(a_vals)


@formula
def unit_planes(p: Vector, a: Vector, scaled: Constant, ball: Ball) -> tuple[Vector, Vector, Scalar, Scalar, Scalar]:
    """As `anchored_planes`, through the point p, with the normal whose logits are distances; times |a| if `scaled`."""
    point, length = ball.point(p), norm(a)
    normal = formed(a / where((scaled > 0) | is_zero(length), 2, 2 * length))
    offset = capped_dot(point.v, normal)
    return point.v, normal, offset, ball.c * offset / point.gap, _inverse_square(normal)


@formula
def anchored_logits(
    product: Items, squared: Items, offset: Items, bulge: Items, inverse_square: Items, x_scale: Scalar, c: Learnable
) -> Vector:
    """With z = −p ⊕ x and d = x − p, ⟨z, a⟩/(1 − c|z|²) is (⟨d, a⟩ − c|d|²·⟨p, a⟩/(1 − c|p|²))/(1 − c|x|²)."""
    h = (product.lanes - offset.lanes - _bending(squared.lanes, c, const(2.0**60, 2.0**600)) * bulge.lanes) * (
        2 * x_scale
    )
    return logit(h, inverse_square.lanes, c)


@formula
def shifted_planes(weight: Vector, bias: Scalar, c: Learnable) -> tuple[Scalar, Scalar, Scalar]:
    """HNN++'s planes, moved from the origin along their normals: cosh(2√c·r), |z|·sinh(2√c·r)/√c and 1/|z|²."""
    reach = const(20.0, 150.0) / sqrt(detach(c))
    r = maximum(minimum(bias, reach), -reach)  # a plane further out than this is, in floating point, on the rim
    sinh = r * sinhc(c * r * r)
    excess = 2 * c * sinh * sinh
    return 1 + excess, 2 * norm(weight) * sinh * sqrt(1 + 0.5 * excess), _inverse_square(weight)


@formula
def shifted_logits(x: Vector, product: Items, cosh: Items, offset: Items, inverse_square: Items, ball: Ball) -> Vector:
    point = ball.point(x)
    conformal = 2 / point.gap
    h = product.lanes * (conformal * point.v.factor_of(x)) * cosh.lanes - offset.lanes * (conformal - 1)
    return logit(h, inverse_square.lanes, ball.c)


@formula
def point_from_logits(v: Items, ball: Ball) -> Vector:
    """The point whose signed distances to the coordinate planes are v: w/(1 + √(1 + c|w|²)), w = sinh(√c·v)/√c."""

    def stretched(lanes: Scalar) -> Vector:
        z = _bending(lanes, ball.c, const(2.0**30, 2.0**300))
        return Vector.of(lanes * sinhc(ball.c * z * z))

    # Past the limit only the direction of w counts, and lowering all large |v| alike does not change it.
    root_c = sqrt(detach(ball.c))
    excess = maximum(peak(v) - const(20.0, 150.0) / root_c, 0)
    lowered = where(abs(v.lanes) < excess, 0, v.lanes - where(v.lanes < 0, -excess, excess))
    w = stretched(v.lanes)
    w = if_extreme((capped_dot(w, w) > 2.0**100) | (ball.c * capped_dot(w, w) > 2.0**80), stretched(lowered), w)
    return ball.project(w / (1 + sqrt(1 + ball.c * capped_dot(w, w)))).v

"""The maps at the origin, and those to other coordinates."""

from hypkern._common._formulas.attention import Role
from hypkern._compiler.formula import formula, formula_without_derivatives, lean_formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Scalar,
    Vector,
    capped_dot,
    dot,
    formed,
    if_extreme,
    maximum,
    minimum,
    peak,
    sqrt,
    where,
)
from hypkern._compiler.ratios import arsinhc, sinhc
from hypkern.lorentz._formulas.sheet import Sheet, Timed
from hypkern.poincare._formulas.ball import Ball


@formula
def expmap0(u: Vector, time: Scalar, sheet: Sheet) -> Timed:
    """A tangent vector at the origin has time 0. Another counts with its Minkowski length, as in geoopt."""
    v = sheet.shorten_if_huge(u)
    time = time * v.factor_of(u)
    t = sheet.c * (capped_dot(v, v) - time * time)
    return sheet.result(v, sinhc(minimum(maximum(t, 0), 30.0**2)), is_formed=False)


@formula
def logmap0(y: Vector, sheet: Sheet) -> Vector:
    point = sheet.point(y)
    return arsinhc(point.t) * point.v


@lean_formula
def with_time(x: Vector, sheet: Sheet) -> Timed:
    squared = capped_dot(x, x)
    is_huge, time = squared > const(2.0**118, 2.0**998), sheet.time(squared)
    unit = where(is_huge, minimum(peak(x), const(2.0**100, 2.0**900)), 1)
    scaled = formed(x / unit)
    return x, if_extreme(
        is_huge, where(is_huge, unit * sqrt(where(is_huge, capped_dot(scaled, scaled), 1)), time), time
    )


@lean_formula
def to_poincare(x: Vector, radius: Constant, sheet: Sheet) -> tuple[Vector, Scalar]:
    """The ball's point, within √c·|p| ≤ `radius`; and its 1/(1 − c|p|²), had it not been rounded or brought within."""
    point = sheet.point(x)
    shrink = 1 / (1 + point.gamma)
    beyond = point.t * shrink * shrink > radius * radius
    return where(beyond, radius / sqrt(where(beyond, point.t, 1)), shrink) * point.v, 0.5 * (1 + point.gamma)


@formula_without_derivatives
def onto_ball(x: Vector, sheet: Sheet) -> tuple[Vector, Scalar, Scalar]:
    """`to_poincare`, with the factor that takes x there before the scale."""
    point = sheet.point(x)
    v = point.v / (1 + point.gamma)
    return v, v.factor_of(x), 0.5 * (1 + point.gamma)


@formula_without_derivatives
def exactly_on_ball(like: Constant, x: Vector, sheet: Sheet) -> Vector:
    """`to_poincare` of a float32 point, in the type of `like`."""
    point = sheet.admit(sheet.shorten_if_huge(x, const(2.0**30)))
    return point.v / (1 + point.gamma)


@formula_without_derivatives
def key(y: Vector, p: Vector, sheet: Sheet) -> Scalar:
    """|p − q|²·scale, with q and its scale from `onto_ball`."""
    point = sheet.point(y)
    d = formed(p - point.v / (1 + point.gamma))
    return dot(d, d) * (0.5 * (1 + point.gamma))


@lean_formula
def from_poincare(x: Vector, ball: Ball, sheet: Sheet) -> Vector:
    point = ball.point(x)
    return sheet.result(point.v, 2 / point.gap, is_formed=False)[0]


@lean_formula
def lift(x: Vector, role: Role, sheet: Sheet) -> tuple[Vector, Scalar]:
    point = sheet.point(x)
    return role.lift(point.v, point.gamma, point.squared / (1 + point.gamma))


@formula
def c_from_k(like: Constant, k: Scalar) -> Scalar:
    """`like` gives the result its rows, type and device, which a Python number cannot."""
    return 1 / k

"""The angles of entailment cones, which are the same in every model."""

from math import pi

from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Scalar,
    Vector,
    capped_dot,
    detach,
    formed,
    is_zero,
    maximum,
    sqrt,
    where,
    with_slopes,
)

_TERMS = 14  # of arctan's series at tan(π/16): enough for two derivatives in float64


def angle(across: Scalar, along: Scalar) -> Scalar:
    """atan2, for `across` ≥ 0. Where both are 0 it is 0, and so is its gradient."""
    size = detach(maximum(across, abs(along)))
    vanishes = size < const(2.0**-100, 2.0**-900)
    size = where(vanishes, 1, size)
    y, x = where(vanishes, 0, across / size), where(vanishes, 1, along / size)
    tangent = y / (sqrt(x * x + y * y) + where(x < 0, -x, x))
    for _ in range(2):  # each halves the angle again
        tangent = tangent / (1 + sqrt(1 + tangent * tangent))
    series = const(0)
    for n in reversed(range(_TERMS)):
        series = series * (tangent * tangent) + 8 * (-1) ** n / (2 * n + 1)
    value = where(x < 0, pi - tangent * series, tangent * series)
    return with_slopes(value, lambda _, y, x: (x / (x * x + y * y), -y / (x * x + y * y)), y, x)


def aperture(sinh_squared: Scalar, min_radius: Scalar) -> Scalar:
    """arcsin(min(1, 2·min_radius/sinh)), for an apex whose √c·distance from the origin has that sinh."""
    excess = sinh_squared - 4 * min_radius * min_radius
    is_flat = excess <= 0
    return angle(where(is_flat, 1, 2 * min_radius), where(is_flat, 0, sqrt(where(is_flat, 1, excess))))


def angle_from_outward(x: Vector, d: Vector, outward: Scalar) -> Scalar:
    """The angle between x and a vector which has d's part across x, and whose dot product with x is `outward`.

    The origin has no outward direction, and there every other is at a right angle.
    """
    squared = capped_dot(x, x)
    is_origin = squared < const(2.0**-80, 2.0**-600)
    squared = where(is_origin, 1, squared)
    across = formed(d - where(is_origin, 0, capped_dot(d, x) / squared) * x)
    width = capped_dot(across, across)
    width = where(is_zero(width), 0, sqrt(where(is_zero(width), 1, width)))
    return angle(width, where(is_origin, 0, outward / sqrt(squared)))

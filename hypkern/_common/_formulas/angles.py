"""The angles of entailment cones, which are the same in every model."""

from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Scalar,
    Vector,
    capped_dot,
    detach,
    formed,
    maximum,
    root,
    sqrt,
    where,
    with_slopes,
)
from hypkern._compiler.trigonometry import atan2


def angle(across: Scalar, along: Scalar) -> Scalar:
    """atan2, for `across` ≥ 0. Where both are 0 it is 0, and so is its gradient."""
    size = detach(maximum(across, abs(along)))
    vanishes = size < const(2.0**-100, 2.0**-900)
    size = where(vanishes, 1, size)
    y, x = where(vanishes, 0, across / size), where(vanishes, 1, along / size)
    # The torch path differentiates the value as it is written. This is the tangent of a change of the angle, here 0.
    turn = (y * detach(x) - x * detach(y)) / (x * detach(x) + y * detach(y))
    value = atan2(detach(y), detach(x)) + (turn - detach(turn)) * (1 - turn * turn / 3)
    return with_slopes(value, lambda _, y, x: (x / (x * x + y * y), -y / (x * x + y * y)), y, x)


def aperture(sinh_squared: Scalar, min_radius: Scalar) -> Scalar:
    """arcsin(min(1, 2·min_radius/sinh)), for an apex whose √c·distance from the origin has that sinh."""
    excess = sinh_squared - 4 * min_radius * min_radius
    is_flat = excess <= 0
    return angle(where(is_flat, 1, 2 * min_radius), where(is_flat, 0, sqrt(where(is_flat, 1, excess))))


def angle_from_outward(x: Vector, y: Vector, d: Vector, outward: Scalar, weight: Scalar) -> Scalar:
    """The angle between x and a vector with `weight` times y's part across x, whose dot product with x is `outward`.

    d is y − x. The origin has no outward direction, and there every other is at a right angle.
    """
    squared = capped_dot(x, x)
    is_origin = squared < const(2.0**-80, 2.0**-600)
    squared = where(is_origin, 1, squared)
    along = where(is_origin, 0, capped_dot(d, x) / squared)
    # y − x, y and y + x have the same part across x, and the shortest of them rounds least.
    is_ahead, behind = along > -0.5, where(along < -1.5, 1, 0)
    shortest = formed(where(is_ahead, 1, 0) * d + where(is_ahead, 0, 1) * y + behind * x)
    across = formed(shortest - where(is_ahead, along, capped_dot(y, x) / squared + behind) * x)
    width = root(capped_dot(across, across))
    return angle(weight * width, where(is_origin, 0, outward / sqrt(squared)))

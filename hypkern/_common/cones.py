"""The argument that entailment cones take in every model."""

from math import inf
from typing import Any

from hypkern._common.arguments import number


def checked_radius(min_radius: Any, x: Any) -> Any:
    radius = number("half_aperture", "min_radius", min_radius, x)
    if isinstance(radius, float) and not 0 <= radius < inf:
        raise ValueError(f"half_aperture: min_radius must be finite and not negative, got {radius}")
    return radius

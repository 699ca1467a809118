"""The plain arithmetic that ops of several kernels need between the others."""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Items, Scalar, Vector, is_zero, where


@formula
def scaled(u: Vector, t: Scalar, divisor: Scalar) -> Vector:
    """A divisor of 0 counts as 1."""
    return t / where(is_zero(divisor), 1, divisor) * u


@formula
def times(x: Items, w: Items) -> Vector:
    return Vector.of(x.lanes * w.lanes)


@formula
def magnitude(u: Items) -> Vector:
    """With slope 0 at 0, as PyTorch's."""
    return Vector.of(u.lanes * where(u.lanes > 0, 1, where(u.lanes < 0, -1, 0)))


@formula
def from_nearer_end(x: Vector, y: Vector, t: Scalar) -> tuple[Vector, Vector, Scalar]:
    """The same place on a geodesic, at most halfway along. A step from one rim to the other would lose its digits."""
    swaps = t > 0.5
    start, end = where(swaps, y.lanes, x.lanes), where(swaps, x.lanes, y.lanes)
    return Vector.of(start), Vector.of(end), where(swaps, 1 - t, t)

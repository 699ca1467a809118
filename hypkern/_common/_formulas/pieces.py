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

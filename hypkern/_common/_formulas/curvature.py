"""A learned curvature."""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, where


@formula
def reflected(c: Scalar, unit: Constant) -> Scalar:
    """unit·|c|, but with slope `unit` at 0, so that a value there can still be learned."""
    return c * where(c < 0, -unit, unit)

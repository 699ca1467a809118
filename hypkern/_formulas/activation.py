"""What stands between two layers."""

from hypkern._codegen.language import Constant, Vector, where
from hypkern._codegen.trace import formula


@formula
def leaky_dropout(x: Vector, noise: Vector, slope: Constant, threshold: Constant, scale: Constant) -> Vector:
    """LeakyReLU, then dropout of the elements whose noise is below the threshold."""
    return Vector.of(x.lanes * where(noise.lanes < threshold, 0, where(x.lanes > 0, scale, slope * scale)))

"""What stands between two layers."""

from dataclasses import dataclass

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, Vector, is_zero, where


def leaky(x: Scalar, slope: Scalar) -> Scalar:
    return x * where(x > 0, 1, slope)


@dataclass
class Leak:
    """LeakyReLU, then dropout where the noise is below the threshold."""

    slope: Constant
    threshold: Constant
    scale: Constant

    def of(self, x: Scalar, noise: Scalar) -> Scalar:
        return x * where(noise < self.threshold, 0, where(x > 0, self.scale, self.slope * self.scale))


@formula
def dense(x: Vector, bias: Vector, noise: Vector, leak: Leak) -> Vector:
    """What follows the product in a Euclidean layer."""
    z = x.lanes + bias.lanes
    return Vector.of(leak.of(where(is_zero(leak.slope) & (z < 0), 0, z), noise.lanes))  # ReLU takes −∞ to 0

"""What stands between two layers."""

from hypkern._compiler.language import Constant, Vector, where
from hypkern._compiler.trace import update


@update("noise")
def leaky_dropout_factors(noise: Vector, x: Vector, slope: Constant, threshold: Constant, scale: Constant) -> Vector:
    """What LeakyReLU, then dropout where the noise is below the threshold, multiplies each element of x by."""
    return Vector.of(where(noise.lanes < threshold, 0, where(x.lanes > 0, scale, slope * scale)))

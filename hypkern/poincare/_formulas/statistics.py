"""The spread of points about a mean, and batch normalisation. A mean here is known to lie inside the ball.

A formula whose results are summed gives x back first, for `sums_beside`.
"""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, Vector, capped_dot, detach, dot, formed, sqrt
from hypkern._compiler.ratios import arsinhc, sech2, tanhc
from hypkern.poincare._formulas.ball import Ball, Point

VARIANCE_FLOOR = 1e-6


class _Arm:
    """The geodesic from a mean to x. For its length d, `ratio` is sinh²(√c·d/2)."""

    def __init__(self, x: Vector, mean: Vector, ball: Ball) -> None:
        point, self.base = ball.point(x), Point.at(mean, ball.c * dot(mean, mean))
        self.chord = formed(point.v - mean)
        self.gaps = self.base.gap * point.gap
        self.squared = capped_dot(self.chord, self.chord)
        self.k = ball.c * self.squared
        self.ratio = self.k / self.gaps
        self.bend = arsinhc(self.ratio)

    def at_origin(self) -> Vector:
        """logmap0(−mean ⊕ x)."""
        scale = self.bend / sqrt(self.gaps * (self.gaps + self.k))
        return scale * (self.base.gap * self.chord - self.k * self.base.v)


@formula
def deviation(x: Vector, mean: Vector, share: Constant, ball: Ball) -> tuple[Vector, Scalar]:
    """A point's term of the variance."""
    arm = _Arm(x, mean, ball)
    return x, 4 * share * arm.bend * arm.bend / arm.gaps * arm.squared


@formula
def pull(x: Vector, mean: Vector, weight: Scalar, ball: Ball) -> tuple[Vector, Vector, Scalar, Scalar, Scalar]:
    """The weight times each of logmap(mean, x), whose sum is 0 at the Fréchet mean; √c·d·coth(√c·d), which is the
    most that this changes as the mean moves; 1; and |x − mean|². The last three only steer a solver."""
    arm = _Arm(x, mean, ball)
    stiffness = arm.bend * (1 + 2 * arm.ratio) / sqrt(1 + arm.ratio)
    fixed = detach(weight)
    return x, weight * arm.base.gap * arm.at_origin(), fixed * detach(stiffness), fixed, fixed * detach(arm.squared)


@formula
def normalised(x: Vector, mean: Vector, variance: Scalar, centre: Vector, weight: Scalar, ball: Ball) -> Vector:
    """logmap(mean, x), carried to `centre` and scaled so that the variance becomes |weight|, then expmap."""
    arm, target = _Arm(x, mean, ball), Point.at(centre, ball.c * dot(centre, centre))
    gain = abs(weight) / (variance + VARIANCE_FLOOR)
    t = gain * arm.bend * arm.bend * arm.ratio
    step = ball.gyrate(target, -arm.base, formed(centre - mean), tanhc(t) * sqrt(gain) * arm.at_origin())
    return ball.project(ball.add(target, Point(step, 1 - sech2(t), sech2(t)))).v

"""What comes before and after Euclidean attention to make it hyperbolic.

A point of the hyperboloid has space part x, γ = √(1 + c|x|²) and height h = (γ − 1)/c = |x|²/(1 + γ). Half the squared
chord from x to y is h_x + γ_x·h_y − ⟨x, y⟩, and a softmax over y does not see h_x. So a query is (x, −γ), and a key or
a value is (x, h). Unlike time, these are finite at c = 0.
"""

from dataclasses import dataclass

from hypkern._compiler.formula import formula
from hypkern._compiler.language import (
    Constant,
    Learnable,
    Scalar,
    Vector,
    capped_dot,
    detach,
    minimum,
    sqrt,
    unlikely,
    where,
)


@dataclass
class Role:
    gain: Learnable
    is_query: Constant

    def lift(self, x: Vector, gamma: Scalar, height: Scalar) -> tuple[Vector, Scalar]:
        return self.gain * x, self.gain * where(self.is_query > 0, -gamma, height)


@formula
def centroid_of_mean(mean: Vector, height: Scalar, to_ball: Constant, c: Learnable, limit: Constant) -> Vector:
    """The mean of some lifted values, scaled back onto the hyperboloid, or onto the ball; within √c·|·| ≤ `limit`."""
    gamma, t = 1 + c * height, c * capped_dot(mean, mean)
    spread = c * height * (1 + gamma) - t
    length = sqrt(1 + (spread - detach(minimum(spread, 0))))  # only rounding makes the spread negative
    factor = 1 / (length + to_ball * gamma)
    beyond = unlikely(t * factor * factor > limit * limit)
    return where(beyond, limit / sqrt(where(beyond, t, 1)), factor) * mean

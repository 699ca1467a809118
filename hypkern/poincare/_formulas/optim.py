"""Steps of Bécigneul and Ganea's optimisers (Riemannian Adaptive Optimization Methods, 2019), in place.

Passes over the row are what a step costs. So the new point and the transported momentum stay linear combinations of
the old point and the direction, and overflow is kept off by bounds that need no pass of their own.
"""

from dataclasses import dataclass

from hypkern._compiler.formula import update
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Scalar,
    Vector,
    capped_dot,
    formed,
    is_zero,
    maximum,
    minimum,
    sqrt,
    where,
)
from hypkern.poincare._formulas.ball import Ball, Point
from hypkern.poincare._formulas.metric import riemannian_gradient


def clipped(v: Vector) -> Vector:
    """Entries whose squares might overflow are cut down; an infinite one becomes NaN, so that it is noticed."""
    entries, bound = v.lanes, const(2.0**40, 2.0**400)
    return Vector.of(minimum(maximum(entries, -bound), bound) + (entries - entries))


def _retract(base: Point, length: Scalar, direction: Vector, ball: Ball) -> Point:
    """The point base − length·direction, projected. Far past the rim only the direction counts.

    A step of 0 moves nothing, not even a point that rounding has left just past the limit.
    """
    reach = length * sqrt(ball.c * capped_dot(direction, direction)) * const(2.0**-24, 2.0**-53)
    ball = Ball(ball.c, where(is_zero(reach), 1, ball.limit), ball.rim)
    return ball.project(base.v - length / maximum(reach, 1) * direction)


def _carry(base: Point, target: Point, v: Vector, ball: Ball) -> Vector:
    return target.gap / base.gap * ball.gyrate(target, -base, target.v - base.v, v)


@dataclass
class Adam:
    """A rate is 1 − β. The bias corrections are 1 − βⁿ: `stride` is lr over the first, `boost` 1 over the second."""

    decay: Constant
    mean_rate: Constant
    square_rate: Constant
    stride: Constant
    boost: Constant
    eps: Constant

    def moments(self, base: Point, g: Vector, mean: Vector, square: Scalar) -> tuple[Vector, Scalar]:
        """The second moment is one number per point: the gradient's squared length in the metric."""
        mean = formed((1 - self.mean_rate) * mean + self.mean_rate * riemannian_gradient(base, g))
        square = (1 - self.square_rate) * square + self.square_rate * (0.25 * base.gap * base.gap * capped_dot(g, g))
        return mean, square

    def move(self, base: Point, mean: Vector, square: Scalar, ball: Ball) -> tuple[Vector, Vector]:
        target = _retract(base, self.stride / (sqrt(square * self.boost) + self.eps), mean, ball)
        return target.v, _carry(base, target, mean, ball)


@update("x", "mean", "square")
def adam(
    x: Vector, grad: Vector, mean: Vector, square: Scalar, rule: Adam, ball: Ball
) -> tuple[Vector, Vector, Scalar]:
    base = ball.admit(x)
    mean, square = rule.moments(base, clipped(grad + rule.decay * x), mean, square)
    return *rule.move(base, mean, square, ball), square


@update("x", "mean", "square", "largest")
def amsgrad(
    x: Vector, grad: Vector, mean: Vector, square: Scalar, largest: Scalar, rule: Adam, ball: Ball
) -> tuple[Vector, Vector, Scalar, Scalar]:
    base = ball.admit(x)
    mean, square = rule.moments(base, clipped(grad + rule.decay * x), mean, square)
    largest = maximum(square, largest)
    return *rule.move(base, mean, largest, ball), square, largest


@update("x")
def sgd(x: Vector, grad: Vector, decay: Constant, lr: Constant, ball: Ball) -> Vector:
    base = ball.admit(x)
    return _retract(base, 0.25 * lr * base.gap * base.gap, clipped(grad + decay * x), ball).v


@update("x", "velocity")
def sgd_momentum(
    x: Vector,
    grad: Vector,
    velocity: Vector,
    decay: Constant,
    lr: Constant,
    momentum: Constant,
    intake: Constant,
    gradient_share: Constant,
    velocity_share: Constant,
    ball: Ball,
) -> tuple[Vector, Vector]:
    """The direction mixes the gradient with the new velocity; only Nesterov's takes any of the first."""
    base = ball.admit(x)
    g = riemannian_gradient(base, clipped(grad + decay * x))
    velocity = clipped(momentum * velocity + intake * g)
    target = _retract(base, lr, formed(gradient_share * g + velocity_share * velocity), ball)
    return target.v, _carry(base, target, velocity, ball)

"""Steps of Bécigneul and Ganea's optimisers (Riemannian Adaptive Optimization Methods, 2019), in place."""

from dataclasses import dataclass

from hypkern._codegen.language import Constant, Scalar, Vector, dot, formed, maximum, sqrt
from hypkern._codegen.trace import update
from hypkern._formulas.ball import Ball, Point
from hypkern._formulas.metric import retract, riemannian_gradient


@dataclass
class Adam:
    """A rate is 1 − β. The bias corrections are 1 − βⁿ: `stride` is lr over the first, `boost` 1 over the second."""

    decay: Constant
    mean_rate: Constant
    square_rate: Constant
    stride: Constant
    boost: Constant
    eps: Constant

    def moments(self, base: Point, grad: Vector, mean: Vector, square: Scalar) -> tuple[Vector, Scalar]:
        """The second moment is one number per point: the gradient's squared length in the metric."""
        g = formed(grad + self.decay * base.v)
        mean = formed((1 - self.mean_rate) * mean + self.mean_rate * riemannian_gradient(base, g))
        square = (1 - self.square_rate) * square + self.square_rate * (0.25 * base.gap * base.gap * dot(g, g))
        return mean, square

    def move(self, base: Point, mean: Vector, square: Scalar, ball: Ball) -> tuple[Vector, Vector]:
        target = retract(base, -self.stride / (sqrt(square * self.boost) + self.eps) * mean, ball)
        return target.v, ball.transport(base, target, mean)


@update("x", "mean", "square")
def adam(
    x: Vector, grad: Vector, mean: Vector, square: Scalar, rule: Adam, ball: Ball
) -> tuple[Vector, Vector, Scalar]:
    base = ball.point(x)
    mean, square = rule.moments(base, grad, mean, square)
    return *rule.move(base, mean, square, ball), square


@update("x", "mean", "square", "largest")
def amsgrad(
    x: Vector, grad: Vector, mean: Vector, square: Scalar, largest: Scalar, rule: Adam, ball: Ball
) -> tuple[Vector, Vector, Scalar, Scalar]:
    base = ball.point(x)
    mean, square = rule.moments(base, grad, mean, square)
    largest = maximum(square, largest)
    return *rule.move(base, mean, largest, ball), square, largest


@update("x")
def sgd(x: Vector, grad: Vector, decay: Constant, lr: Constant, ball: Ball) -> Vector:
    base = ball.point(x)
    return retract(base, -lr * riemannian_gradient(base, grad + decay * base.v), ball).v


@update("x", "velocity")
def sgd_momentum(
    x: Vector,
    grad: Vector,
    velocity: Vector,
    decay: Constant,
    momentum: Constant,
    intake: Constant,
    gradient_lr: Constant,
    velocity_lr: Constant,
    ball: Ball,
) -> tuple[Vector, Vector]:
    """The step mixes the gradient with the new velocity; only Nesterov's takes any of the first."""
    base = ball.point(x)
    g = riemannian_gradient(base, formed(grad + decay * base.v))
    velocity = formed(momentum * velocity + intake * g)
    target = retract(base, -gradient_lr * g - velocity_lr * velocity, ball)
    return target.v, ball.transport(base, target, velocity)

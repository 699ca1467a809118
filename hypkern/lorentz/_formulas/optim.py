"""Steps of geoopt's optimisers on its Lorentz manifold, in place: along the geodesic, with the momentum transported."""

from dataclasses import dataclass

from hypkern._compiler.formula import update
from hypkern._compiler.graph import const
from hypkern._compiler.language import Constant, Scalar, Vector, capped_dot, formed, maximum, minimum, sqrt
from hypkern._compiler.ratios import tanhc
from hypkern.lorentz._formulas.sheet import Point, Sheet
from hypkern.poincare._formulas.optim import Adam, clipped

Moved = tuple[Vector, Scalar, Vector, Scalar]  # a point and a tangent vector there, each with its time


@dataclass
class Row:
    """A parameter's row and its Euclidean gradient."""

    x: Vector
    x_time: Scalar
    grad: Vector
    grad_time: Scalar

    def gradient(self, decay: Scalar, sheet: Sheet) -> tuple[Point, Vector]:
        """The point, and the Riemannian gradient there."""
        base, g = sheet.admit(self.x), clipped(self.grad + decay * self.x)
        time, bound = self.grad_time + decay * self.x_time, const(2.0**40, 2.0**400)
        time = minimum(maximum(time, -bound), bound) + (time - time)
        return base, g + sheet.c * sheet.minkowski(base, g, -time) * base.v


def _move(base: Point, length: Scalar, direction: Vector, carried: Vector, sheet: Sheet) -> Moved:
    """By −length·direction. A step that the limit cuts short shrinks what it carries as it does the point."""
    reach = length * sqrt(sheet.c * sheet.inner(base, direction, direction))
    length = length / maximum(reach * 2.0**-10, 1)
    reach = minimum(reach, 2.0**10)
    aim, cosh = sheet.shoot(base, -length * direction, reach * reach)
    squared = capped_dot(aim, aim)
    factor = sheet.bounded(squared, cosh)
    turn = -0.5 * sheet.c * length * sheet.inner(base, direction, carried) * tanhc(0.25 * reach * reach)
    carried = factor / cosh * (carried + turn * base.v) + turn * factor * aim
    time = sheet.time(factor * (factor * squared))
    return factor * aim, time, carried, factor * capped_dot(aim, carried) / time


def _moments(row: Row, mean: Vector, square: Scalar, rule: Adam, sheet: Sheet) -> tuple[Point, Vector, Scalar]:
    base, g = row.gradient(rule.decay, sheet)
    square = (1 - rule.square_rate) * square + rule.square_rate * sheet.inner(base, g, g)
    return base, (1 - rule.mean_rate) * mean + rule.mean_rate * g, square


def _length(rule: Adam, square: Scalar) -> Scalar:
    return rule.stride / (sqrt(square * rule.boost) + rule.eps)


@update("x", "x_time", "mean", "mean_time", "square")
def adam(
    row: Row, mean: Vector, mean_time: Scalar, square: Scalar, rule: Adam, sheet: Sheet
) -> tuple[Vector | Scalar, ...]:
    base, mean, square = _moments(row, mean, square, rule, sheet)
    return *_move(base, _length(rule, square), mean, mean, sheet), square


@update("x", "x_time", "mean", "mean_time", "square", "most")
def amsgrad(
    row: Row, mean: Vector, mean_time: Scalar, square: Scalar, most: Scalar, rule: Adam, sheet: Sheet
) -> tuple[Vector | Scalar, ...]:
    base, mean, square = _moments(row, mean, square, rule, sheet)
    most = maximum(square, most)
    return *_move(base, _length(rule, most), mean, mean, sheet), square, most


@update("x", "x_time")
def sgd(row: Row, decay: Constant, lr: Constant, sheet: Sheet) -> tuple[Vector, Scalar]:
    base, g = row.gradient(decay, sheet)
    return _move(base, lr, g, g, sheet)[:2]


@update("x", "x_time", "velocity", "velocity_time")
def sgd_momentum(
    row: Row,
    velocity: Vector,
    velocity_time: Scalar,
    decay: Constant,
    lr: Constant,
    momentum: Constant,
    intake: Constant,
    gradient_share: Constant,
    velocity_share: Constant,
    sheet: Sheet,
) -> Moved:
    base, g = row.gradient(decay, sheet)
    velocity = clipped(momentum * velocity + intake * g)
    return _move(base, lr, formed(gradient_share * g + velocity_share * velocity), velocity, sheet)

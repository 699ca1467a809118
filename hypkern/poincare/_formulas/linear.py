"""What follows the matrix product in a Möbius linear layer."""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Source, Vector
from hypkern.poincare._formulas.ball import Ball, Point


def _image(x: Vector, product: Vector, ball: Ball) -> Point:
    """expmap0(M·logmap0(x)) from Mx: logmap0 only scales x, so it can come after the product."""
    return ball.exp0(product, gain=ball.log0(ball.point(x)).factor_of(x))


@formula
def mobius_matvec(x: Source, product: Vector, ball: Ball) -> Vector:
    return _image(x, product, ball).v


@formula
def mobius_linear(x: Source, product: Vector, bias: Vector, ball: Ball) -> Vector:
    return ball.project(ball.add(_image(x, product, ball), ball.exp0(bias))).v

"""The end of a residual block."""

from hypkern._common._formulas.activations import leaky
from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Vector
from hypkern._compiler.ratios import artanhc
from hypkern.poincare._formulas.ball import Ball


@formula
def activated_sum(x: Vector, y: Vector, slope: Constant, ball: Ball) -> Vector:
    """expmap0 of the LeakyReLU of logmap0(x ⊕ y)."""
    total = ball.project(ball.add(ball.point(x), ball.point(y)))
    return ball.exp0(Vector.of(leaky(total.v.lanes, slope)), gain=artanhc(total.t)).v

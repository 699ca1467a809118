"""What comes before and after the convolution in a Poincaré convolution.

A patch's point is expmap0 of its pixels' scaled tangent vectors, side by side. That map is one factor, which depends
only on the sum of their squares, so it can wait until after the convolution.
"""

from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Items, Scalar, Vector, capped_dot, sqrt, unlikely, where
from hypkern._compiler.ratios import sech2, tanhc
from hypkern.poincare._formulas.ball import Ball
from hypkern.poincare._formulas.hyperplanes import logit, point_from_logits


@formula
def scaled_tangent(x: Vector, scale: Constant, ball: Ball) -> tuple[Vector, Scalar]:
    """scale·logmap0(x), and its square."""
    tangent = scale * ball.log0(ball.point(x))
    return tangent, capped_dot(tangent, tangent)


@formula
def point_from_patch(
    product: Items, squared: Scalar, cosh: Items, offset: Items, inverse_square: Items, ball: Ball
) -> Vector:
    """`poincare_linear` of expmap0(u), from the product of u with the weights and from |u|²."""
    t, least_gap = ball.c * squared, 1 - ball.limit * ball.limit
    beyond = unlikely(sech2(t) < least_gap)
    shrink = where(beyond, ball.limit / sqrt(where(beyond, t, 1)), tanhc(t))
    conformal = 2 / where(beyond, least_gap, sech2(t))
    h = product.lanes * (conformal * shrink) * cosh.lanes - offset.lanes * (conformal - 1)
    return point_from_logits.function(logit(h, inverse_square.lanes, ball.c), ball.c, ball.limit, ball.rim)

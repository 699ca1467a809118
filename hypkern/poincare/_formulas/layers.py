"""Layers together with their activations.

LeakyReLU and dropout commute with a positive factor, and the maps at the origin are such factors. So however a network
orders them, its output is the activated point times one number.
"""

from dataclasses import dataclass

from hypkern._common._formulas.activations import Leak, leaky
from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, Source, Vector, capped_dot, sqrt, unlikely, where
from hypkern._compiler.ratios import artanhc, tanhc
from hypkern.poincare._formulas.ball import Ball


@dataclass
class Cutoff:
    """A vector whose c|·|² reaches `bound` gives a result with √c·|·| = `length`."""

    bound: Constant
    length: Constant

    def factor(self, reached: Scalar, t: Scalar, otherwise: Scalar) -> Scalar:
        beyond = unlikely(reached >= self.bound)
        return where(beyond, self.length / sqrt(where(beyond, t, 1)), otherwise)


@dataclass
class Maps:
    """Flags, 0 or 1, for the maps that a layer includes."""

    log_of_input: Constant
    log_before_activation: Constant
    log_after_activation: Constant
    exp_after_activation: Constant


@formula
def activated_layer(
    product: Vector,
    x: Source,
    bias: Vector,
    noise: Vector,
    leak: Leak,
    maps: Maps,
    entry: Cutoff,
    leave: Cutoff,
    ball: Ball,
) -> Vector:
    """`mobius_linear`, of a point or of a tangent vector, then the activation. Without x, it was cut off before."""
    v = ball.shorten_if_huge(x)
    t = ball.c * capped_dot(v, v)
    gain = entry.factor(t, t, artanhc(where(t < entry.bound, maps.log_of_input * t, 0))) * v.factor_of(x)
    y = ball.project(ball.add(ball.exp0(product, gain), ball.exp0(bias)))

    w = Vector.of(leak.of(y.v.lanes, noise.lanes))
    t = ball.c * capped_dot(w, w)
    inside = where(t < leave.bound, maps.log_after_activation * t, 0)
    stretch = artanhc(maps.log_before_activation * y.t + inside)
    t_before_exp = where(maps.log_before_activation > 0, stretch * stretch * t, t)
    shrink = tanhc(maps.exp_after_activation * t_before_exp)
    return leave.factor(t_before_exp * shrink * shrink, t, stretch * shrink) * w


@formula
def tangent_activation(x: Vector, slope: Constant, ball: Ball, target: Ball) -> Vector:
    """expmap0 in the target ball of the LeakyReLU of logmap0(x)."""
    return target.exp0(Vector.of(leaky(x.lanes, slope)), gain=ball.log0(ball.point(x)).factor_of(x)).v

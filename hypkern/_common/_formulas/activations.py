"""What stands between two layers."""

import math
from dataclasses import dataclass

from hypkern._compiler import elementary
from hypkern._compiler.formula import formula
from hypkern._compiler.language import Constant, Scalar, Vector, exp, is_zero, where, with_slopes


def leaky(x: Scalar, slope: Scalar) -> Scalar:
    return x * where(x > 0, 1, slope)


@dataclass
class Leak:
    """LeakyReLU, then dropout where the noise is below the threshold."""

    slope: Constant
    threshold: Constant
    scale: Constant

    def of(self, x: Scalar, noise: Scalar) -> Scalar:
        return x * where(noise < self.threshold, 0, where(x > 0, self.scale, self.slope * self.scale))


@formula
def dense(x: Vector, bias: Vector, noise: Vector, leak: Leak) -> Vector:
    """What follows the product in a Euclidean layer."""
    z = x.lanes + bias.lanes
    return Vector.of(leak.of(where(is_zero(leak.slope) & (z < 0), 0, z), noise.lanes))  # ReLU takes −∞ to 0


def silu_of(x: Scalar) -> Scalar:
    return x * elementary.sigmoid(x)


def gelu_of(x: Scalar) -> Scalar:
    return x * elementary.normal_cdf(x)


def gelu_tanh_of(x: Scalar) -> Scalar:
    """(1 + tanh z)/2 is the sigmoid of 2z, which does not cancel."""
    return x * elementary.sigmoid(math.sqrt(8 / math.pi) * x * (1 + 0.044715 * x * x))


def elu_of(x: Scalar, alpha: Scalar) -> Scalar:
    """At 0 it has slope alpha and no curvature, as PyTorch's."""
    return where(x < 0, alpha * elementary.expm1(where(x < 0, x, 0)), leaky(x, alpha))


def log_one_plus_exp(x: Scalar) -> Scalar:
    value = where(x < 0, 0, x) + elementary.moderate_log1p(exp(-abs(x)))
    return with_slopes(value, lambda _, x: [elementary.sigmoid(x)], x)


def softplus_of(x: Scalar, beta: Scalar, threshold: Scalar) -> Scalar:
    return where(beta * x > threshold, x, log_one_plus_exp(beta * x) * (1 / beta))


@formula
def tanh(x: Vector) -> Vector:
    return Vector.of(elementary.tanh(x.lanes))


@formula
def sigmoid(x: Vector) -> Vector:
    return Vector.of(elementary.sigmoid(x.lanes))


@formula
def silu(x: Vector) -> Vector:
    return Vector.of(silu_of(x.lanes))


@formula
def gelu(x: Vector) -> Vector:
    return Vector.of(gelu_of(x.lanes))


@formula
def gelu_tanh(x: Vector) -> Vector:
    return Vector.of(gelu_tanh_of(x.lanes))


@formula
def elu(x: Vector, alpha: Constant) -> Vector:
    return Vector.of(elu_of(x.lanes, alpha))


@formula
def softplus(x: Vector, beta: Constant, threshold: Constant) -> Vector:
    return Vector.of(softplus_of(x.lanes, beta, threshold))

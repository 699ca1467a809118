"""T, A and S: tanh, artanh and arsinh of √t, over √t. They take a squared norm, so nothing is singular at 0.

Each f here satisfies f' = (g − f)/2t for a simple g, and so f'' = (g' − 3f')/2t.
"""

from hypkern._compiler.language import Scalar, exp, log, sqrt
from hypkern._compiler.special import Special


def _tanhc(t: Scalar) -> Scalar:
    root = sqrt(t)
    decay = exp(-2 * root)
    return (1 - decay) / ((1 + decay) * root)


def _sech2(t: Scalar) -> Scalar:
    decay = exp(-2 * sqrt(t))
    return 4 * decay / ((1 + decay) * (1 + decay))


def _artanhc(t: Scalar) -> Scalar:
    root = sqrt(t)
    return 0.5 * log((1 + root) * (1 + root) / (1 - t)) / root


def _arsinhc(t: Scalar) -> Scalar:
    root = sqrt(t)
    return log(root + sqrt(1 + t)) / root


tanhc = Special(
    "tanhc",
    threshold=1.0,
    closed=[
        _tanhc,
        lambda t, f0: (_sech2(t) - f0) / (2 * t),
        lambda t, f0, f1: (-f0 * _sech2(t) - 3 * f1) / (2 * t),
    ],
)

# sech²(√t) = 1 − t·T², with its digits intact where it is tiny.
sech2 = Special(
    "sech2",
    threshold=1.0,
    closed=[
        _sech2,
        lambda t, f0: -f0 * _tanhc(t),
        lambda t, f0, f1: -f1 * _tanhc(t) - f0 * (f0 - _tanhc(t)) / (2 * t),
    ],
)

artanhc = Special(
    "artanhc",
    threshold=0.5,
    closed=[
        _artanhc,
        lambda t, f0: (1 / (1 - t) - f0) / (2 * t),
        lambda t, f0, f1: (1 / ((1 - t) * (1 - t)) - 3 * f1) / (2 * t),
    ],
)

arsinhc = Special(
    "arsinhc",
    threshold=1.0,
    closed=[
        _arsinhc,
        lambda t, f0: (1 / sqrt(1 + t) - f0) / (2 * t),
        lambda t, f0, f1: (-0.5 / sqrt(1 + t) / (1 + t) - 3 * f1) / (2 * t),
    ],
)


def _sinhc(t: Scalar) -> Scalar:
    root = sqrt(t)
    return 0.5 * (exp(root) - exp(-root)) / root


sinhc = Special(
    "sinhc",
    threshold=16.0,
    closed=[
        _sinhc,
        lambda t, f0: (0.5 * (exp(sqrt(t)) + exp(-sqrt(t))) - f0) / (2 * t),
        lambda t, f0, f1: (0.5 * f0 - 3 * f1) / (2 * t),
    ],
)

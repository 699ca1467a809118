"""Means, concatenation, and the ops and layers on images. A group of points stands for an image of one column."""

from functools import cache, partial

import numpy as np
import torch
from mpmath import mp
from torch.nn import functional

from hypkern import nn, poincare, reference
from hypkern._common.arguments import with_ndim
from tests.ops._features import Feature
from tests.ops._kinds import BIAS, GROUP, MATRIX, NUMBER, POINT, POINTS, WEIGHTS
from tests.ops._rows import Layer, Op

_MEANS = Feature.SAVES_LITTLE | Feature.NAMED_ERRORS
_ON_IMAGES = Feature.NAMED_ERRORS | Feature.ONE_NODE | Feature.ANY_WIDTH  # the points are made an image here
_ITERATES = Feature.SECOND_DERIVATIVE | Feature.ONE_NODE | Feature.TRANSFORMS | Feature.EXPORT


def _midpoint(ball, x, weights=None):
    weights = [1] * len(x) if weights is None else weights
    conformal = np.array([ball.lambda_x(point) for point in x])
    return ball.k2p((conformal * weights) @ x / ((conformal - 1) @ weights))


_SOLVED = {}


def _frechet_mean(ball, x, weights):
    """Newton's steps on the sum of the logarithms. The oracle's nudged inputs take one step from the last answer."""
    size, key = max(mp.norm(point) for point in x) or 1, tuple(map(float, (ball.c, *x.flat, *weights)))

    def pull(mean):
        return sum(ball.logmap(mean, point) * w for point, w in zip(x, weights, strict=True))

    if key not in _SOLVED:
        scaled = [torch.tensor(array.astype(float)) for array in (x * mp.sqrt(ball.c), weights)]
        mean = np.array([mp.mpf(u) for u in reference.frechet_mean(*scaled).tolist()]) / mp.sqrt(ball.c)
    for _ in range(0 if key in _SOLVED else 50):
        here, h = pull(mean), size * mp.mpf(10) ** -70
        slopes = mp.matrix([list((pull(mean + unit * h) - here) / h) for unit in np.eye(len(mean), dtype=int)])
        inverse = np.array((slopes.T**-1).tolist())
        if mp.norm(inverse @ here) < size * mp.mpf(10) ** -25:
            _SOLVED[key] = mean, inverse
            break
        mean = ball.expmap(mean, -inverse @ here)
    mean, inverse = _SOLVED[key]
    return mean - inverse @ pull(mean)


def _variance(ball, x, mean):
    return sum(ball.sqdist(point, mean) for point in x) / len(x)


@cache
def _beta(width):
    return mp.beta(mp.mpf(width) / 2, 0.5)


def _cat(ball, *points):
    whole = _beta(sum(map(len, points)))
    return ball.expmap0(np.concatenate([ball.logmap0(x) * (whole / _beta(len(x))) for x in points]))


def _add_relu(ball, x, y, negative_slope):
    return ball.expmap0(np.array([u if u > 0 else u * negative_slope for u in ball.logmap0(ball.mobius_add(x, y))]))


def _batch_norm(ball, x, bias):
    mean, centre = _midpoint(ball, x), ball.expmap0(bias[: x.shape[1]])
    scale = mp.sqrt(mp.mpf(0.75) / (_variance(ball, x, mean) + 1e-6))
    return np.array([ball.expmap(centre, ball.transp(mean, centre, ball.logmap(mean, p)) * scale) for p in x])


def _as_images(x):
    return x.reshape(-1, *x.shape[-2:]).mT[..., None]


def _per_group(function):
    """For a function of images whose result has one pixel."""

    def call(x, *args, **keywords):
        y = function(_as_images(x), *args, **keywords)
        return y.reshape(*x.shape[:-2], y.shape[1])

    return call


def _convolution(module):
    def call(x, weight, bias, **keywords):
        return module.poincare_conv2d(
            x, weight[..., None, None] * weight.new_tensor([[1], [-0.5]]), bias, 1, 0, 2, **keywords
        )

    return _per_group(call)


def _exact_convolution(ball, x, weight, bias):
    return ball.poincare_linear(_cat(ball, x[0], x[2]), np.concatenate([weight, -weight / 2], 1), bias)


def _normalise(module, x, bias, **keywords):
    centre = functional.pad(bias, (0, x.shape[-1] - len(bias)))
    return module.batch_norm(x.reshape(-1, x.shape[-1]), x.new_tensor(0.75), centre, **keywords).reshape(x.shape)


def _one_mean(function):
    """Its second argument goes with each set of points, however many dimensions it has."""
    return lambda x, other, **keywords: function(with_ndim(x, other.ndim + 1), other, **keywords)


def _two_means(module, x, weights, **keywords):
    return module.midpoint(
        with_ndim(x, weights.ndim + 1),
        with_ndim(weights[..., torch.tensor([[0, 1, 2], [2, 1, 0]])], x.ndim),
        **keywords,
    )


def _both(make):
    return {"function": make(poincare), "plain": make(reference)}


def _mean(name, second, result, lacks=Feature.NONE, **options):
    functions = _both(lambda module: _one_mean(getattr(module, name)))
    return Op(name, {"x": POINTS, **second}, result, **functions, shares_ball=True, lacks=_MEANS | lacks, **options)


def _pool(name, lacks=Feature.NONE, **options):
    functions = _both(lambda module: _per_group(partial(_over_the_group, getattr(module, name))))
    return Op(name, {"x": POINTS}, POINT, **functions, shares_ball=True, lacks=_ON_IMAGES | lacks, **options)


def _over_the_group(pool, x, **keywords):
    return pool(x, (GROUP, 1), **keywords)


OPS = [
    _mean("midpoint", {"weights": WEIGHTS}, POINT, exact=_midpoint, cancels=True),
    Op(
        "midpoint",
        {"x": POINTS, "weights": WEIGHTS},
        POINTS,
        variant="product",
        **_both(lambda module: partial(_two_means, module)),
        exact=lambda ball, x, w: np.array([_midpoint(ball, x, order) for order in (w, w[::-1])]),
        shares_ball=True,
        cancels=True,
        lacks=_MEANS | Feature.ONE_NODE,
    ),
    _mean("frechet_mean", {"weights": WEIGHTS}, POINT, _ITERATES, exact=_frechet_mean, cancels=True),
    _mean("frechet_variance", {"mean": POINT}, NUMBER, Feature.EXTREMES, exact=_variance),  # it overflows at c = 0
    Op(
        "cat",
        {"x": POINT, "y": POINT},
        POINT,
        **_both(lambda module: lambda *points, **keywords: module.cat(torch.broadcast_tensors(*points), **keywords)),
        exact=_cat,
        shares_ball=True,
        lacks=Feature.NAMED_ERRORS | Feature.SAVES_LITTLE,
    ),
    Op(
        "mobius_add_relu",
        {"x": POINT, "y": POINT},
        POINT,
        keywords={"negative_slope": 0.25},
        exact=_add_relu,
        has_kink=True,
    ),
    Op(
        "poincare_conv2d",
        {"x": POINTS, "weight": MATRIX, "bias": BIAS},
        POINT,
        **_both(_convolution),
        exact=_exact_convolution,
        shares_ball=True,
        lacks=_ON_IMAGES,
    ),
    Op(
        "batch_norm",
        {"x": POINTS, "bias": BIAS},
        POINTS,
        **_both(lambda module: partial(_normalise, module)),
        exact=_batch_norm,
        shares_ball=True,
        cancels=True,
        lacks=_ON_IMAGES | Feature.ROWS,
    ),
    _pool("avg_pool2d", exact=_midpoint, cancels=True),
    _pool("max_pool2d", Feature.ORACLE),  # the hard inputs have ties
]

_IMAGE = ((3, 5, 4),)
_TRACKS = Feature.ROWS | Feature.TRANSFORMS  # as in PyTorch, transforms refuse to update running statistics
LAYERS = [
    Layer(
        "PoincareConv2d",
        partial(nn.PoincareConv2d, 3, 4, (3, 2), stride=(2, 1), padding=1),
        _IMAGE,
        representative=True,
    ),
    Layer("PoincareBatchNorm-midpoint", partial(nn.PoincareBatchNorm, 3), _IMAGE, lacks=_TRACKS, representative=True),
    Layer(
        "PoincareBatchNorm-frechet", partial(nn.PoincareBatchNorm, 3, mean="frechet"), _IMAGE, lacks=_TRACKS | _ITERATES
    ),
    Layer("PoincareAvgPool2d", partial(nn.PoincareAvgPool2d, 2, padding=1), _IMAGE),
    Layer("PoincareMaxPool2d", partial(nn.PoincareMaxPool2d, 3, stride=2, padding=1), _IMAGE),
    Layer(
        "PoincareResidualBlock",
        partial(nn.PoincareResidualBlock, 3, 4, stride=2),
        _IMAGE,
        lacks=_TRACKS | Feature.ONE_NODE,
    ),
]

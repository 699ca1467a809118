"""Means, concatenation, and the ops and layers on images. A group of points stands for an image of one column."""

from functools import partial

import numpy as np
import torch
from mpmath import mp

from hypkern import nn, poincare, reference
from tests.ops._features import Feature
from tests.ops._kinds import BIAS, GROUP, MATRIX, NUMBER, POINT, POINTS, WEIGHTS
from tests.ops._rows import Layer, Op

_ON_GROUPS = Feature.ROWS | Feature.SAVES_LITTLE | Feature.NAMED_ERRORS | Feature.ANY_WIDTH
_ITERATES = Feature.SECOND_DERIVATIVE | Feature.ONE_NODE | Feature.TRANSFORMS | Feature.EXPORT


def _midpoint(ball, x, weights=None):
    weights = [1] * len(x) if weights is None else weights
    conformal = np.array([ball.lambda_x(point) for point in x])
    return ball.k2p((conformal * weights) @ x / ((conformal - 1) @ weights))


def _frechet_mean(ball, x, weights):
    """Newton's steps on the sum of the logarithms, from a start that is right to some digits."""
    size, mean = max(mp.norm(point) for point in x) or 1, _midpoint(ball, x, weights)

    def pull(mean):
        return sum(ball.logmap(mean, point) * w for point, w in zip(x, weights, strict=True))

    for _ in range(60):
        here, h = pull(mean), size * mp.mpf(10) ** -70
        slopes = mp.matrix([list((pull(mean + unit * h) - here) / h) for unit in np.eye(len(mean), dtype=int)]).T
        step = np.array(list(mp.lu_solve(slopes, list(-here))))
        mean = ball.expmap(mean, step)
        if mp.norm(step) < size * mp.mpf(10) ** -55:
            return mean
    raise ArithmeticError("no convergence")


def _variance(ball, x, mean):
    return sum(ball.sqdist(point, mean) for point in x) / len(x)


def _cat(ball, *points):
    whole = mp.beta(mp.mpf(sum(map(len, points))) / 2, 0.5)
    return ball.expmap0(np.concatenate([ball.logmap0(x) * (whole / mp.beta(mp.mpf(len(x)) / 2, 0.5)) for x in points]))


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
        return module.poincare_conv2d(x, torch.stack([weight, -weight / 2], -1)[..., None], bias, 1, 0, 2, **keywords)

    return _per_group(call)


def _exact_convolution(ball, x, weight, bias):
    return ball.poincare_linear(_cat(ball, x[0], x[2]), np.concatenate([weight, -weight / 2], 1), bias)


def _on_images(name, *args, **keywords):
    return Op(
        name,
        {"x": POINTS},
        POINT,
        function=_per_group(lambda x, **given: getattr(poincare, name)(x, (GROUP, 1), **given)),
        plain=_per_group(lambda x, **given: getattr(reference, name)(x, (GROUP, 1), **given)),
        shares_ball=True,
        **keywords,
    )


OPS = [
    Op(
        "midpoint",
        {"x": POINTS, "weights": WEIGHTS},
        POINT,
        exact=_midpoint,
        shares_ball=True,
        cancels=True,
        lacks=_ON_GROUPS,
    ),
    Op(
        "midpoint",
        {"x": POINTS, "weights": WEIGHTS},
        POINT,
        variant="product",
        function=lambda x, weights, **keywords: poincare.midpoint(x, torch.stack([weights, weights], -2), **keywords)[
            ..., 0, :
        ],
        exact=_midpoint,
        shares_ball=True,
        cancels=True,
        lacks=_ON_GROUPS | Feature.ONE_NODE,
    ),
    Op(
        "frechet_mean",
        {"x": POINTS, "weights": WEIGHTS},
        POINT,
        exact=_frechet_mean,
        shares_ball=True,
        cancels=True,
        lacks=_ON_GROUPS | _ITERATES | Feature.ORACLE,
    ),
    Op("frechet_variance", {"x": POINTS, "mean": POINT}, NUMBER, exact=_variance, shares_ball=True, lacks=_ON_GROUPS),
    Op(
        "cat",
        {"x": POINT, "y": POINT},
        POINT,
        function=lambda *points, **keywords: poincare.cat(points, **keywords),
        plain=lambda *points, **keywords: reference.cat(points, **keywords),
        exact=_cat,
        shares_ball=True,
        lacks=_ON_GROUPS,
    ),
    Op("mobius_add_relu", {"x": POINT, "y": POINT}, POINT, keywords={"negative_slope": 0.25}, exact=_add_relu),
    Op(
        "poincare_conv2d",
        {"x": POINTS, "weight": MATRIX, "bias": BIAS},
        POINT,
        function=_convolution(poincare),
        plain=_convolution(reference),
        exact=_exact_convolution,
        shares_ball=True,
        lacks=_ON_GROUPS | Feature.ONE_NODE,
    ),
    _on_images("avg_pool2d", exact=_midpoint, cancels=True, lacks=_ON_GROUPS | Feature.ONE_NODE),
    _on_images(
        "max_pool2d",
        exact=lambda ball, x: ball.expmap0(np.max([ball.logmap0(p) for p in x], 0)),
        lacks=_ON_GROUPS | Feature.ONE_NODE | Feature.ORACLE,
    ),
]

_IMAGE = ((3, 5, 4),)
LAYERS = [
    Layer(
        "PoincareConv2d",
        partial(nn.PoincareConv2d, 3, 4, (3, 2), stride=(2, 1), padding=1),
        _IMAGE,
        representative=True,
    ),
    Layer("PoincareBatchNorm", partial(nn.PoincareBatchNorm, 3), _IMAGE, lacks=Feature.ROWS),
    Layer(
        "PoincareBatchNorm-frechet",
        partial(nn.PoincareBatchNorm, 3, mean="frechet"),
        _IMAGE,
        lacks=Feature.ROWS | _ITERATES,
    ),
    Layer("PoincareAvgPool2d", partial(nn.PoincareAvgPool2d, 2, padding=1), _IMAGE),
    Layer("PoincareMaxPool2d", partial(nn.PoincareMaxPool2d, 3, stride=2, padding=1), _IMAGE),
    Layer(
        "PoincareResidualBlock",
        partial(nn.PoincareResidualBlock, 3, 4, stride=2),
        _IMAGE,
        lacks=Feature.ROWS | Feature.ONE_NODE,
    ),
]

"""Search and the contrastive loss, in both models, as functions of each row of x alone."""

from functools import partial

import numpy as np
import torch
from mpmath import mp

from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, NUMBER, POINT
from tests.ops._lorentz import SHEET
from tests.ops._poincare import BALL
from tests.ops._rows import Op
from tests.ops.lorentz import _each_pair, _none_equal

K = 3
LACKS = Feature.SAVES_LITTLE | Feature.NAMED_ERRORS


def _nearest(module, x, y, **keywords):
    return module.knn(x, y, K, **keywords)[0]


def _loss(module, x, y, **keywords):
    """Each row's target is the first of y, and the second is left out.

    The loss is a function of the logits' differences, so it is as accurate as they are large. The target's is added to
    give it that size, and the temperature follows the size of the points.
    """
    flat, temperature = x.reshape(x.shape[:-1].numel(), x.shape[-1]), _temperature(y.double().abs().sum()).to(x.dtype)
    first = torch.zeros(flat.shape[0], dtype=torch.int64, device=x.device)
    loss = module.contrastive_loss(
        flat, y, first, temperature=temperature, exclude=first + 1, reduction="none", **keywords
    )
    return loss.reshape(*x.shape[:-1], 1) + module.dist_matrix(x, y[:1], **keywords) / temperature


def _temperature(size):
    return 1 + size / 4


def _exact_loss(space, x, y):
    target, _, *others = space.dist_matrix(x, y) / _temperature(np.abs(y).sum())
    return np.array([target + mp.log(1 + sum(mp.exp(target - d) for d in others))])


def _stable_nearest(matrix, x, y, c=1.0):
    return matrix(x, y, c).sort().values[..., :K]


def _stable_loss(matrix, x, y, c=1.0):
    d = matrix(x, y, c) / _temperature(y.abs().sum())
    return 2 * d[..., :1] + (-torch.cat([d[..., :1], d[..., 2:]], -1)).logsumexp(-1, keepdim=True)


def _rows(geometry, matrix):
    row = partial(
        Op,
        arguments={"x": POINT, "y": ANCHORS},
        result=NUMBER,
        geometry=geometry,
        shares_ball=True,
        harden=_none_equal,
        overflows_if_flat=True,
    )
    yield row(
        "knn",
        function=partial(_nearest, geometry.module),
        plain=partial(_nearest, geometry.reference),
        stable=partial(_stable_nearest, matrix),
        exact=lambda space, x, y: np.sort(space.dist_matrix(x, y))[:K],
        lacks=LACKS,
    )
    yield row(
        "contrastive_loss",
        function=partial(_loss, geometry.module),
        plain=partial(_loss, geometry.reference),
        stable=partial(_stable_loss, matrix),
        exact=_exact_loss,
        lacks=LACKS | Feature.ONE_NODE,  # a distance is added here
    )


OPS = [*_rows(BALL, lambda x, y, c: BALL.reference.dist(x[..., None, :], y, c=c)), *_rows(SHEET, _each_pair)]

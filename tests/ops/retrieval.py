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

K, TEMPERATURE = 3, 4.0
LACKS = Feature.SAVES_LITTLE | Feature.NAMED_ERRORS


def _nearest(module, x, y, **keywords):
    return module.knn(x, y, K, **keywords)[0]


def _loss(module, x, y, **keywords):
    """Each row's target is the first of y, and the second is left out."""
    flat = x.reshape(x.shape[:-1].numel(), x.shape[-1])
    first = torch.zeros(flat.shape[0], dtype=torch.int64, device=x.device)
    options = {"temperature": TEMPERATURE, "exclude": first + 1, "reduction": "none"}
    return module.contrastive_loss(flat, y, first, **options, **keywords).reshape(*x.shape[:-1], 1)


def _exact_loss(space, x, y):
    target, _, *others = space.dist_matrix(x, y)
    return np.array([mp.log(1 + sum(mp.exp((target - d) / TEMPERATURE) for d in others))])


def _stable_nearest(matrix, x, y, c=1.0):
    return matrix(x, y, c).sort().values[..., :K]


def _stable_loss(matrix, x, y, c=1.0):
    d = matrix(x, y, c) / TEMPERATURE
    return d[..., :1] + (-torch.cat([d[..., :1], d[..., 2:]], -1)).logsumexp(-1, keepdim=True)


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
        representative=geometry is BALL,
    )
    yield row(
        "contrastive_loss",
        function=partial(_loss, geometry.module),
        plain=partial(_loss, geometry.reference),
        stable=partial(_stable_loss, matrix),
        exact=_exact_loss,
        lacks=LACKS | Feature.ONE_NODE,  # it is reshaped here
        representative=geometry is BALL,
    )


OPS = [*_rows(BALL, lambda x, y, c: BALL.reference.dist(x[..., None, :], y, c=c)), *_rows(SHEET, _each_pair)]

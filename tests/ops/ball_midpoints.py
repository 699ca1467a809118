"""The Einstein midpoint: plain, weighted, as a linear combination, and several of the same points."""

from functools import partial

import numpy as np
import torch

from hypkern import poincare, reference
from tests.ops._features import Feature
from tests.ops._kinds import POINT, POINTS, WEIGHTS
from tests.ops._rows import Op

LACKS = Feature.DIM | Feature.ROW_CURVATURE | Feature.SAVES_LITTLE | Feature.NAMED_ERRORS
MEAN = {"cancels": True, "overflows_if_flat": True, "lacks": LACKS}
Weighted = partial(Op, "weighted_midpoint", {"xs": POINTS, "weights": WEIGHTS}, **MEAN)
OVER_THE_GROUP = {"reducedim": (-2,)}


def _one_negative(args, c):
    xs, weights = args
    return [xs, weights * torch.tensor([1.0, -1.0, 1.0])]


def _two_means(module, xs, weights, **keywords):
    return module.weighted_midpoint(xs.unsqueeze(-3), torch.stack([weights, weights.flip(-1)], -2), **keywords)


OPS = [
    Op("poincare_mean", {"x": POINTS}, POINT, keywords={"dim": -2}, **MEAN),
    Weighted(POINT, keywords=OVER_THE_GROUP, representative=True),
    Weighted(
        POINT, variant="lincomb", keywords=OVER_THE_GROUP | {"lincomb": True, "posweight": True}, sampler=_one_negative
    ),
    Weighted(
        POINTS,
        variant="attention",
        keywords=OVER_THE_GROUP,
        function=partial(_two_means, poincare),
        plain=partial(_two_means, reference),
        exact=lambda ball, xs, w, **_: np.array([ball.weighted_midpoint(xs, order) for order in (w, w[::-1])]),
        lacks=LACKS | Feature.ONE_NODE,  # the weights are stacked here
    ),
]

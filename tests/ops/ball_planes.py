"""Distances to hyperplanes: paired, as a matrix, and as a matrix for each entry of a batch."""

from functools import partial

import numpy as np

from hypkern import poincare, reference
from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, FACTORS, MATRIX, NUMBER, POINT, POINTS, TANGENT
from tests.ops._rows import Op

SIGNED_AND_SCALED = {"signed": True, "scaled": True}
Paired = partial(
    Op, "dist2plane", {"x": POINT, "p": POINT, "a": TANGENT}, NUMBER, has_kink=True, overflows_if_flat=True
)
_CROSSED_LACKS = Feature.NAMED_ERRORS | Feature.SAVES_LITTLE
Crossed = partial(Op, "dist2plane", has_kink=True, shares_ball=True, lacks=_CROSSED_LACKS)


def _each_plane(module, x, p, a, **keywords):
    return module.dist2plane(x.unsqueeze(-2), p, a, **keywords)


def _each_pair(module, x, p, a, **keywords):
    """The planes of one entry share their normal, which keeps the exact derivatives affordable."""
    return module.dist2plane(x.unsqueeze(-2), p.unsqueeze(-3), a.unsqueeze(-2).unsqueeze(-2), **keywords)


def _exact_row(ball, x, p, a, **keywords):
    return np.array([ball.dist2plane(x, *plane, **keywords) for plane in zip(p, a, strict=True)])


OPS = [
    Paired(directions=("a",), lacks=Feature.SAVES_LITTLE),
    Paired(variant="signed", keywords=SIGNED_AND_SCALED, unbounded=("a",)),
    Crossed(
        {"x": POINT, "p": ANCHORS, "a": MATRIX},
        NUMBER,
        variant="matrix",
        function=partial(_each_plane, poincare),
        plain=partial(_each_plane, reference),
        exact=_exact_row,
    ),
    Crossed(
        {"x": POINTS, "p": POINTS, "a": FACTORS},
        NUMBER,
        variant="batches",
        lacks=_CROSSED_LACKS | Feature.DIRECT_INPUT,
        keywords=SIGNED_AND_SCALED,
        function=partial(_each_pair, poincare),
        plain=partial(_each_pair, reference),
        exact=lambda ball, x, p, a, **keywords: np.array([_exact_row(ball, y, p, [a] * len(p), **keywords) for y in x]),
    ),
]

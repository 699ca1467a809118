"""The Lorentz model's ops and layers."""

from functools import partial

import torch
from mpmath import mp

from hypkern import nn, reference
from tests.exact_lorentz import Sheet
from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, BIAS, MATRIX, NUMBER, POINT, POINTS, TANGENT, WEIGHTS
from tests.ops._lorentz import SHEET
from tests.ops._rows import Layer, Op

OnSheet, SheetLayer = partial(Op, geometry=SHEET), partial(Layer, lacks=Feature.EPS)
TWO_POINTS = {"x": POINT, "y": POINT}
A_MEAN = {"shares_ball": True, "cancels": True, "lacks": Feature.ROWS | Feature.SAVES_LITTLE | Feature.NAMED_ERRORS}


def _step_of_a_few_radii(args, c):
    x, u = args
    return [x, u / (c**0.5 * u.norm() / 2).clamp(min=1)]


def _inside_the_ball(args, c):
    return [args[0] / (1 + (1 + c * args[0].square().sum()).sqrt())]


def _none_equal(args, c):
    """Equal rows have no derivative, and the rest of their row of distances hides that from the oracle."""
    x, y = args
    return [x, torch.where((x == y).all(-1, keepdim=True), y * 0.99 + 0.01 * y.roll(1, 0), y)]


def _off_the_axis(args, c):
    """An angle has no derivative at the origin, nor where it is 0 or π."""
    x, y = args
    x = x if x.any() else y.roll(1) / 100
    return [x, 0.98 * y + y.roll(1) / 100 if torch.equal(y, -x) else y]


AN_ANGLE = {"has_kink": True, "harden": _off_the_axis, "lacks": Feature.ANY_WIDTH}  # in width 1, all is axis
PAST_ITS_KINK = {"min_radius": 0.02}


def _on_the_sheet(name):
    def exact(ball, *points, **keywords):
        sheet = Sheet(ball.c, mp.inf)
        return getattr(sheet, name)(*map(sheet.from_poincare, points), **keywords)

    return exact


def _by_the_ball(name):
    """The usual reference takes the arcosh of a Minkowski product, which cancels for a close pair."""

    def stable(x, y, *, c=1.0, **keywords):
        x, y = [reference.lorentz.to_poincare(point, c=c, dim=keywords.get("dim", -1)) for point in (x, y)]
        return getattr(reference, name)(x, y, c=c, **keywords)

    return stable


def _each_pair(x, y, c=1.0):
    return _by_the_ball("dist")(x[..., None, :], y, c=c)


def _network(c):
    return nn.FusedSequential(
        torch.nn.Linear(6, 6),
        nn.ToLorentz(c),
        nn.LorentzLinear(6, 5, c),
        torch.nn.LeakyReLU(0.2),
        nn.LorentzLinear(5, 3, c, bias=False),
        nn.FromLorentz(c),
    )


OPS = [
    OnSheet("expmap0", {"u": TANGENT}, POINT),
    OnSheet("logmap0", {"y": POINT}, TANGENT),
    OnSheet("expmap", {"x": POINT, "u": TANGENT}, POINT, harden=_step_of_a_few_radii),
    OnSheet("logmap", TWO_POINTS, TANGENT),
    OnSheet("transp", TWO_POINTS | {"v": TANGENT}, TANGENT, unbounded=("v",)),
    OnSheet("add", TWO_POINTS, POINT),
    OnSheet("dist", TWO_POINTS, NUMBER, has_kink=True, stable=_by_the_ball("dist"), representative=True),
    OnSheet("sqdist", TWO_POINTS, NUMBER, overflows_if_flat=True),
    OnSheet("dist0", {"x": POINT}, NUMBER, has_kink=True),
    OnSheet(
        "dist_matrix",
        {"x": POINT, "y": ANCHORS},
        NUMBER,
        shares_ball=True,
        harden=_none_equal,
        stable=_each_pair,
        lacks=Feature.SAVES_LITTLE,
    ),
    OnSheet("half_aperture", {"x": POINT}, NUMBER, keywords=PAST_ITS_KINK),
    OnSheet("exterior_angle", TWO_POINTS, NUMBER, **AN_ANGLE),
    OnSheet("mlr", {"x": POINT, "weight": MATRIX, "bias": BIAS}, NUMBER, shares_ball=True),
    OnSheet("centroid", {"x": POINTS, "weights": WEIGHTS}, POINT, **A_MEAN),
    OnSheet("to_poincare", {"x": POINT}, TANGENT),
    OnSheet("from_poincare", {"x": TANGENT}, POINT, harden=_inside_the_ball),
    Op("half_aperture", {"x": POINT}, NUMBER, keywords=PAST_ITS_KINK, exact=_on_the_sheet("half_aperture")),
    Op("exterior_angle", TWO_POINTS, NUMBER, exact=_on_the_sheet("exterior_angle"), **AN_ANGLE),
]
LAYERS = [
    SheetLayer("ToLorentz", nn.ToLorentz),
    SheetLayer("FromLorentz", nn.FromLorentz),
    SheetLayer("LorentzLinear", partial(nn.LorentzLinear, 6, 4)),
    SheetLayer("LorentzMLR", partial(nn.LorentzMLR, 6, 4)),
    SheetLayer("FusedSequential-lorentz", _network, representative=True),
]

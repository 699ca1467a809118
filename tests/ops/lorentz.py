"""The Lorentz model's ops and layers."""

from functools import partial

import torch

from hypkern import nn
from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, BIAS, MATRIX, NUMBER, POINT, POINTS, TANGENT, WEIGHTS
from tests.ops._lorentz import SHEET
from tests.ops._rows import Layer, Op

OnSheet, SheetLayer = partial(Op, geometry=SHEET), partial(Layer, lacks=Feature.EPS)
TWO_POINTS = {"x": POINT, "y": POINT}
OF_A_MEAN = Feature.DIM | Feature.ROW_CURVATURE | Feature.SAVES_LITTLE | Feature.NAMED_ERRORS


def _step_of_a_few_radii(args, c):
    x, u = args
    return [x, u / (c**0.5 * u.norm() / 2).clamp(min=1)]


def _inside_the_ball(args, c):
    return [args[0] / (1 + (1 + c * args[0].square().sum()).sqrt())]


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
    OnSheet("dist", TWO_POINTS, NUMBER, has_kink=True, representative=True),
    OnSheet("sqdist", TWO_POINTS, NUMBER),
    OnSheet("dist0", {"x": POINT}, NUMBER, has_kink=True),
    OnSheet("dist_matrix", {"x": POINT, "y": ANCHORS}, NUMBER, shares_ball=True),
    OnSheet("half_aperture", {"x": POINT}, NUMBER),
    OnSheet("exterior_angle", TWO_POINTS, NUMBER, has_kink=True),
    OnSheet("mlr", {"x": POINT, "weight": MATRIX, "bias": BIAS}, NUMBER, shares_ball=True),
    OnSheet("to_poincare", {"x": POINT}, TANGENT),
    OnSheet("from_poincare", {"x": TANGENT}, POINT, harden=_inside_the_ball),
]
LAYERS = [
    SheetLayer("ToLorentz", nn.ToLorentz),
    SheetLayer("FromLorentz", nn.FromLorentz),
    SheetLayer("LorentzLinear", partial(nn.LorentzLinear, 6, 4)),
    SheetLayer("LorentzMLR", partial(nn.LorentzMLR, 6, 4)),
    SheetLayer("FusedSequential-lorentz", _network, representative=True),
]

"""The ball's metric, geodesics and other sums."""

import numpy as np
import torch

from tests.exact import norm
from tests.ops._features import Feature
from tests.ops._kinds import FACTORS, NUMBER, POINT, TANGENT
from tests.ops._rows import Op

AT_A_POINT, TWO_POINTS = {"x": POINT, "u": TANGENT}, {"x": POINT, "y": POINT}
OF_SEVERAL_KERNELS = Feature.SAVES_LITTLE


def _product_of_lengths(c, args):
    x, u, v = args
    return (2 / (1 - c * (x @ x))) ** 2 * norm(u) * norm(v)


def _half_as_far(args, c):
    """Up to about 1 either way."""
    return [args[0] / 2, *args[1:]]


def _within_a_few_radii(args, c):
    return [args[0] / max(c, 1) ** 0.5, *args[1:]]


def _activation(function, **keywords):
    def exact(ball, x, negative_slope=0):
        return ball.mobius_fn_apply(lambda u: np.where(u > 0, u, u * negative_slope), x)

    options = {"variant": function.__name__, "keywords": keywords, "exact": exact, "has_kink": True}
    return Op("mobius_fn_apply", {"x": POINT}, POINT, fixed=(function,), **options)


OPS = [
    Op("inner", AT_A_POINT | {"v": TANGENT}, NUMBER, cancels=_product_of_lengths, unbounded=("u", "v")),
    Op("norm", AT_A_POINT, NUMBER, has_kink=True, unbounded=("u",)),
    Op("egrad2rgrad", AT_A_POINT, TANGENT, unbounded=("u",)),
    Op("retr", AT_A_POINT, POINT, sampler=lambda args, c: [args[0], args[1] / 3]),
    Op("transp0", {"y": POINT, "u": TANGENT}, TANGENT, unbounded=("u",)),
    Op("transp0back", {"y": POINT, "u": TANGENT}, TANGENT, unbounded=("u",)),
    Op(
        "geodesic",
        {"t": NUMBER} | TWO_POINTS,
        POINT,
        sampler=_half_as_far,
        cancels=True,
    ),
    Op(
        "geodesic_unit",
        {"t": NUMBER} | AT_A_POINT,
        POINT,
        sampler=_within_a_few_radii,
        harden=_within_a_few_radii,
        has_kink=True,
        directions=("u",),
        cancels=True,
        lacks=OF_SEVERAL_KERNELS,
    ),
    Op("mobius_sub", TWO_POINTS, POINT, lacks=OF_SEVERAL_KERNELS),
    Op("mobius_coadd", TWO_POINTS, POINT, cancels=True),
    Op("mobius_cosub", TWO_POINTS, POINT, cancels=True),
    Op("mobius_pointwise_mul", {"w": FACTORS, "x": POINT}, POINT, lacks=OF_SEVERAL_KERNELS),
    _activation(torch.relu),
    _activation(torch.nn.functional.leaky_relu, negative_slope=0.25),
]

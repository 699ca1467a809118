"""The ball's ops that the benchmarks time."""

from functools import partial

from hypkern import reference
from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, BIAS, MATRIX, NUMBER, POINT, TANGENT
from tests.ops._rows import Op

Timed = partial(Op, timed=True)


def _halve_and_reverse(u):
    return u.flip(-1) / 2


def _step_in_the_metric(args, c):
    x, u = args
    return [x, u * (1 - c * x.square().sum())]


OPS = [
    Timed("project", {"x": TANGENT}, POINT),
    Timed("lambda_x", {"x": POINT}, NUMBER),
    Timed("expmap0", {"u": TANGENT}, POINT),
    Timed("logmap0", {"y": POINT}, TANGENT),
    Timed("expmap", {"x": POINT, "u": TANGENT}, POINT, harden=_step_in_the_metric, representative=True),
    Timed("logmap", {"x": POINT, "y": POINT}, TANGENT),
    Timed("mobius_add", {"x": POINT, "y": POINT}, POINT),
    Timed("mobius_scalar_mul", {"r": NUMBER, "x": POINT}, POINT),
    Timed("mobius_matvec", {"m": MATRIX, "x": POINT}, POINT),
    Timed("mobius_linear", {"x": POINT, "weight": MATRIX, "bias": BIAS}, POINT, representative=True),
    Timed(
        "mobius_fn_apply",
        {"x": POINT},
        POINT,
        fixed=(_halve_and_reverse,),
        exact=lambda ball, x: ball.mobius_fn_apply(lambda u: u[::-1] / 2, x),
        lacks=Feature.ONE_NODE,
    ),
    Timed("gyration", {"x": POINT, "y": POINT, "v": TANGENT}, TANGENT, unbounded=("v",)),
    Timed("transp", {"x": POINT, "y": POINT, "v": TANGENT}, TANGENT, unbounded=("v",)),
    Timed("dist", {"x": POINT, "y": POINT}, NUMBER, has_kink=True, representative=True),
    Timed("sqdist", {"x": POINT, "y": POINT}, NUMBER, overflows_if_flat=True),
    Timed(
        "dist_matrix",
        {"x": POINT, "y": ANCHORS},
        NUMBER,
        stable=lambda x, y, c=1.0: reference.dist(x[..., None, :], y, c=c),
        shares_ball=True,
        representative=True,
    ),
    Timed("hyperbolic_mlr", {"x": POINT, "p_vals": ANCHORS, "a_vals": MATRIX}, NUMBER, shares_ball=True),
    Timed("poincare_mlr", {"x": POINT, "weight": MATRIX, "bias": BIAS}, NUMBER, shares_ball=True),
    Timed("poincare_linear", {"x": POINT, "weight": MATRIX, "bias": BIAS}, POINT, shares_ball=True),
    Timed("dist0", {"x": POINT}, NUMBER, has_kink=True),
    Timed("p2k", {"x": POINT}, TANGENT),  # its result keeps no margin
    Timed("k2p", {"x": POINT}, POINT, takes_klein=True),
    Timed("lorenz_factor", {"x": POINT}, NUMBER, takes_klein=True),
]

"""Each library's version of an op of the op table. A library that is not installed, or lacks the op, gives None."""

from functools import partial
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor

from benchmarks.passes import AtCurvature, Function
from hypkern import poincare, reference
from tests.ops import Op

HAS_GEOOPT, HAS_HYPLL = bool(find_spec("geoopt")), bool(find_spec("hypll"))
GEOOPT_NAMES = {"project": "projx", "sqdist": "dist2", "poincare_mean": "weighted_midpoint"}


def geoopt_ball(c: float | Tensor, like: Tensor) -> Any:
    """A tensor is the ball's c as it stands, so that the gradient is by c itself and not by geoopt's parameter."""
    import geoopt

    if not isinstance(c, Tensor):
        return geoopt.PoincareBall(torch.tensor(c, dtype=torch.float64)).to(like.device, like.dtype)
    ball = geoopt.PoincareBall()
    ball.__class__ = type("Ball", (geoopt.PoincareBall,), {"c": property(lambda self: self.given_c)})
    ball.given_c = c
    return ball


def geoopt_function(name: str, ball: Any) -> Function | None:
    def mobius_linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        y = ball.mobius_matvec(weight, x)
        return y if bias is None else ball.mobius_add(y, ball.expmap0(bias))

    def hyperbolic_mlr(x: Tensor, p_vals: Tensor, a_vals: Tensor) -> Tensor:
        return 2 * ball.dist2plane(x.unsqueeze(-2), ball.expmap0(p_vals), a_vals, signed=True, scaled=True)

    def dist_matrix(x: Tensor, y: Tensor) -> Tensor:
        return ball.dist(x.unsqueeze(-2), y.unsqueeze(-3) if x.ndim > 1 else y)

    composed: dict[str, Any] = {each.__name__: each for each in (mobius_linear, hyperbolic_mlr, dist_matrix)}
    return composed.get(name) or getattr(ball, GEOOPT_NAMES.get(name, name), None)


def _hypll(name: str) -> Function | None:
    """Its functions on plain tensors, which spares it the cost of its `ManifoldTensor` wrappers."""
    from hypll.manifolds.poincare_ball.math import diffgeom, linalg, stats

    def dist_matrix(x: Tensor, y: Tensor, c: Tensor) -> Tensor:
        if x.ndim == 3:
            return diffgeom.cdist(x, y, c)
        return diffgeom.cdist(x.view(1, -1, x.shape[-1]), y[None], c).view(*x.shape[:-1], -1)

    composed: dict[str, Function] = {
        "mobius_add": lambda x, y, c: diffgeom.project(diffgeom.mobius_add(x, y, c), c),  # as all the others project
        "dist_matrix": dist_matrix,
        "poincare_mean": lambda x, c: stats.midpoint(x, c, man_dim=1, batch_dim=[0]),
        "poincare_mlr": lambda x, z, r, c: linalg.poincare_hyperplane_dists(x, z.T, r, c),
        "poincare_linear": lambda x, z, r, c: diffgeom.project(linalg.poincare_fully_connected(x, z.T, r, c), c),
    }
    return composed.get(name) or getattr(diffgeom, name, None)


def contenders(op: Op, like: Tensor) -> dict[str, AtCurvature]:
    """For tensors with the dtype and device of `like`."""

    def geoopt(c: float | Tensor) -> Function | None:
        function = HAS_GEOOPT and geoopt_function(op.name, geoopt_ball(c, like))
        return partial(function, *op.fixed) if function else None

    def hypll(c: float | Tensor) -> Function | None:
        function = HAS_HYPLL and _hypll(op.name)
        return partial(function, *op.fixed, c=c if isinstance(c, Tensor) else like.new_tensor(c)) if function else None

    return {
        "hypkern": lambda c: partial(getattr(poincare, op.name), *op.fixed, c=c),
        "reference": lambda c: partial(getattr(reference, op.name), *op.fixed, c=c),
        "geoopt": geoopt,
        "hypll": hypll,
    }

"""geoopt's and HypLL's versions of our functions, by our names. A library that is not installed is left out."""

from functools import partial
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor

from benchmarks.passes import AtCurvature, Function

HAS_GEOOPT, HAS_HYPLL = bool(find_spec("geoopt")), bool(find_spec("hypll"))


def geoopt_ball(c: float | Tensor, like: Tensor) -> Any:
    """A tensor is the ball's c as it stands, so that the gradient is by c itself and not by geoopt's parameter."""
    import geoopt

    if not isinstance(c, Tensor):
        return geoopt.PoincareBall(torch.tensor(c, dtype=torch.float64)).to(like.device, like.dtype)
    ball = geoopt.PoincareBall()
    ball.__class__ = type("Ball", (geoopt.PoincareBall,), {"c": property(lambda _: c)})
    return ball


def _geoopt(name: str, ball: Any) -> Function | None:
    def mobius_linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        y = ball.mobius_matvec(weight, x)
        return y if bias is None else ball.mobius_add(y, ball.expmap0(bias))

    renamed = {
        "project": ball.projx,
        "sqdist": ball.dist2,
        "mobius_linear": mobius_linear,
        "dist_matrix": lambda x, y: ball.dist(x.unsqueeze(-2), y.unsqueeze(-3)),
    }
    return renamed.get(name) or getattr(ball, name, None)


def _hypll(name: str) -> Function | None:
    """Its functions on plain tensors, which spares it the cost of its `ManifoldTensor` wrappers."""
    from hypll.manifolds.poincare_ball.math import diffgeom

    renamed = {
        "mobius_add": lambda x, y, c: diffgeom.project(diffgeom.mobius_add(x, y, c), c),  # as all the others project
        "dist_matrix": lambda x, y, c: (
            diffgeom.cdist(x, y, c) if x.ndim == 3 else diffgeom.cdist(x[None], y[None], c)[0]
        ),
    }
    return renamed.get(name) or getattr(diffgeom, name, None)


def as_tensor(c: float | Tensor, like: Tensor) -> Tensor:
    return c if isinstance(c, Tensor) else like.new_tensor(c)


def peers(name: str, like: Tensor, *fixed: Any) -> dict[str, AtCurvature]:
    """The function `name` in each library, for tensors like `like`, with `fixed` as its first arguments."""

    def geoopt(c: float | Tensor) -> Function | None:
        function = HAS_GEOOPT and _geoopt(name, geoopt_ball(c, like))
        return partial(function, *fixed) if function else None

    def hypll(c: float | Tensor) -> Function | None:
        function = HAS_HYPLL and _hypll(name)
        return partial(function, *fixed, c=as_tensor(c, like)) if function else None

    return {"geoopt": geoopt, "hypll": hypll}

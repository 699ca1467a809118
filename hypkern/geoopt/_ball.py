from collections.abc import Callable, Sequence
from typing import Any

import geoopt
import torch
from torch import Tensor

from hypkern import poincare
from hypkern._common.arguments import Number
from hypkern.geoopt._curvature import CurvedBall
from hypkern.poincare._ball import GEOOPT_MARGINS


def _margin(x: Any, project: bool = True) -> float | None:
    """With none, a result is still kept within rounding of the rim."""
    return GEOOPT_MARGINS.get(getattr(x, "dtype", torch.float32)) if project else 0.0


def _like(r: Number, x: Tensor) -> Number:
    return r.to(x.dtype) if isinstance(r, Tensor) and not r.is_floating_point() else r


class PoincareBall(CurvedBall):
    """`geoopt.PoincareBall` with its signatures, margins and `state_dict`, on fused kernels.

    The methods that are not here are geoopt's, and most of those call these.
    """

    def projx(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.project(x, c=self._curvature(), dim=dim, eps=_margin(x))

    def retr(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.retr(x, u, c=self._curvature(), dim=dim, eps=_margin(x))

    def expmap(self, x: Tensor, u: Tensor, *, project: bool = True, dim: int = -1) -> Tensor:
        return poincare.expmap(x, u, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def expmap0(self, u: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.expmap0(u, c=self._curvature(), dim=dim, eps=_margin(u, project))

    def logmap(self, x: Tensor, y: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.logmap(x, y, c=self._curvature(), dim=dim, eps=_margin(x))

    def logmap0(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.logmap0(x, c=self._curvature(), dim=dim, eps=_margin(x))

    def geodesic(self, t: Number, x: Tensor, y: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.geodesic(_like(t, x), x, y, c=self._curvature(), dim=dim, eps=0.0)

    def geodesic_unit(self, t: Number, x: Tensor, u: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.geodesic_unit(_like(t, x), x, u, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def lambda_x(self, x: Tensor, *, dim: int = -1, keepdim: bool = False) -> Tensor:
        return poincare.lambda_x(x, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def inner(self, x: Tensor, u: Tensor, v: Tensor | None = None, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return poincare.inner(x, u, v, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def norm(self, x: Tensor, u: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return poincare.norm(x, u, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def egrad2rgrad(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.egrad2rgrad(x, u, c=self._curvature(), dim=dim, eps=_margin(x))

    def dist(self, x: Tensor, y: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return poincare.dist(x, y, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def dist2(self, x: Tensor, y: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return poincare.sqdist(x, y, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def dist0(self, x: Tensor, *, dim: int = -1, keepdim: bool = False) -> Tensor:
        return poincare.dist0(x, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def dist2plane(
        self,
        x: Tensor,
        p: Tensor,
        a: Tensor,
        *,
        dim: int = -1,
        keepdim: bool = False,
        signed: bool = False,
        scaled: bool = False,
    ) -> Tensor:
        c, eps = self._curvature(), _margin(x)
        return poincare.dist2plane(x, p, a, keepdim, signed=signed, scaled=scaled, c=c, dim=dim, eps=eps)

    def transp(self, x: Tensor, y: Tensor, v: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.transp(x, y, v, c=self._curvature(), dim=dim, eps=_margin(x))

    def transp0(self, y: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.transp0(y, u, c=self._curvature(), dim=dim, eps=_margin(y))

    def transp0back(self, y: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.transp0back(y, u, c=self._curvature(), dim=dim, eps=_margin(y))

    def gyration(self, x: Tensor, y: Tensor, z: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.gyration(x, y, z, c=self._curvature(), dim=dim, eps=_margin(x))

    def antipode(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return -x

    def mobius_add(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_add(x, y, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_sub(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_sub(x, y, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_coadd(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_coadd(x, y, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_cosub(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_cosub(x, y, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_scalar_mul(self, r: Number, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_scalar_mul(_like(r, x), x, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_pointwise_mul(self, w: Number, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_pointwise_mul(_like(w, x), x, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_matvec(self, m: Tensor, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_matvec(m, x, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_fn_apply(
        self, fn: Callable[..., Tensor], x: Tensor, *args: Any, dim: int = -1, project: bool = True, **kwargs: Any
    ) -> Tensor:
        if project and not kwargs:
            return poincare.mobius_fn_apply(fn, x, *args, c=self._curvature(), dim=dim, eps=_margin(x))
        return self.expmap0(fn(self.logmap0(x, dim=dim), *args, **kwargs), dim=dim, project=project)

    def mobius_fn_apply_chain(
        self, x: Tensor, *fns: Callable[[Tensor], Tensor], project: bool = True, dim: int = -1
    ) -> Tensor:
        if not fns:
            return self.projx(x, dim=dim) if project else x
        u = self.logmap0(x, dim=dim)
        for fn in fns:
            u = fn(u)
        return self.expmap0(u, dim=dim, project=project)

    def weighted_midpoint(
        self,
        xs: Tensor,
        weights: Tensor | None = None,
        *,
        reducedim: Sequence[int] | None = None,
        dim: int = -1,
        keepdim: bool = False,
        lincomb: bool = False,
        posweight: bool = False,
        project: bool = True,
    ) -> Tensor:
        options: Any = {"reducedim": reducedim, "keepdim": keepdim, "lincomb": lincomb, "posweight": posweight}
        return poincare.weighted_midpoint(
            xs, weights, **options, c=self._curvature(), dim=dim, eps=_margin(xs, project)
        )


class PoincareBallExact(PoincareBall, geoopt.PoincareBallExact):
    """The ball whose retraction, which optimisers use, is the exponential map."""

    retr = PoincareBall.expmap  # type: ignore[assignment]


def curvature_if_plain_ball(manifold: geoopt.Manifold) -> Number | None:
    """Its c, if the fused optimiser steps are this manifold's: a subclass or a wrapper may retract in another way."""
    if type(manifold) is PoincareBall:
        return manifold._curvature()
    return manifold.c if type(manifold) is geoopt.PoincareBall else None

from collections.abc import Callable, Sequence
from typing import Any

import geoopt
import torch
from torch import Tensor

from hypkern import poincare
from hypkern._arguments import GEOOPT_MARGINS, Number, alike, curvature, move_last, on_rows
from hypkern._kernels.generated import linear, metric
from hypkern.geoopt._curvature import CurvedBall
from hypkern.geoopt._planes import signed_distance
from hypkern.poincare._means import midpoint, total_weight


def _margin(x: Any, project: bool = True) -> float | None:
    """With none, a result is still kept within rounding of the rim."""
    return GEOOPT_MARGINS.get(getattr(x, "dtype", torch.float32)) if project else 0.0


def _from_end(op: str, dim: int, *args: Any) -> int:
    """`dim` as a negative number, which means the same for each argument and for what is computed from them."""
    return dim if dim < 0 else move_last(op, dim, args)[0]


def _like(r: Number, x: Tensor) -> Number:
    return r.to(x.dtype) if isinstance(r, Tensor) and not r.is_floating_point() else r


class PoincareBall(CurvedBall):
    """`geoopt.PoincareBall` with its signatures, margins and `state_dict`, on fused kernels.

    The methods that are not here are geoopt's, and most of those call these.
    """

    def projx(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.project(x, c=self._curvature(), dim=dim, eps=_margin(x))

    def retr(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return on_rows(metric.retr, (x, u), self._curvature(), dim, _margin(x))

    def expmap(self, x: Tensor, u: Tensor, *, project: bool = True, dim: int = -1) -> Tensor:
        return poincare.expmap(x, u, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def expmap0(self, u: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.expmap0(u, c=self._curvature(), dim=dim, eps=_margin(u, project))

    def logmap(self, x: Tensor, y: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.logmap(x, y, c=self._curvature(), dim=dim, eps=_margin(x))

    def logmap0(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.logmap0(x, c=self._curvature(), dim=dim, eps=_margin(x))

    def geodesic(self, t: Number, x: Tensor, y: Tensor, *, dim: int = -1) -> Tensor:
        dim = _from_end("geodesic", dim, t, x, y)
        velocity = poincare.logmap(x, y, c=self._curvature(), dim=dim, eps=0.0)
        return self.expmap(x, t * velocity, project=False, dim=dim)

    def geodesic_unit(self, t: Number, x: Tensor, u: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        dim = _from_end("geodesic_unit", dim, t, x, u)
        speed = self.norm(x, u, keepdim=True, dim=dim)
        return self.expmap(x, t / torch.where(speed == 0, 1, speed) * u, project=project, dim=dim)

    def lambda_x(self, x: Tensor, *, dim: int = -1, keepdim: bool = False) -> Tensor:
        return poincare.lambda_x(x, keepdim, c=self._curvature(), dim=dim, eps=_margin(x))

    def inner(self, x: Tensor, u: Tensor, v: Tensor | None = None, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        vectors = x, u, u if v is None else v
        return on_rows(metric.inner, vectors, self._curvature(), dim, _margin(x), keepdim=keepdim)

    def norm(self, x: Tensor, u: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return on_rows(metric.norm, (x, u), self._curvature(), dim, _margin(x), keepdim=keepdim)

    def egrad2rgrad(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return on_rows(metric.egrad2rgrad, (x, u), self._curvature(), dim, _margin(x))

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
        dim = _from_end("dist2plane", dim, x, p, a)
        distance = signed_distance(x, p, a, self._curvature(), dim, _margin(x))
        if scaled:
            distance = distance * torch.linalg.vector_norm(a, dim=dim, keepdim=True)
        distance = distance if signed else distance.abs()
        return distance if keepdim else distance.squeeze(dim)

    def transp(self, x: Tensor, y: Tensor, v: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.transp(x, y, v, c=self._curvature(), dim=dim, eps=_margin(x))

    def transp0(self, y: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return on_rows(metric.transp0, (y, u), self._curvature(), dim, _margin(y))

    def transp0back(self, y: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return on_rows(metric.transp0back, (y, u), self._curvature(), dim, _margin(y))

    def gyration(self, x: Tensor, y: Tensor, z: Tensor, *, dim: int = -1) -> Tensor:
        return poincare.gyration(x, y, z, c=self._curvature(), dim=dim, eps=_margin(x))

    def antipode(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return -x

    def mobius_add(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_add(x, y, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_sub(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return self.mobius_add(x, -y, dim=dim, project=project)

    def mobius_coadd(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return self.mobius_add(x, self.gyration(x, -y, y, dim=dim), dim=dim, project=project)

    def mobius_cosub(self, x: Tensor, y: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return self.mobius_coadd(x, -y, dim=dim, project=project)

    def mobius_scalar_mul(self, r: Number, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_scalar_mul(_like(r, x), x, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_pointwise_mul(self, w: Number, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return on_rows(linear.mobius_matvec, (x, w * x), self._curvature(), dim, _margin(x, project))

    def mobius_matvec(self, m: Tensor, x: Tensor, *, dim: int = -1, project: bool = True) -> Tensor:
        return poincare.mobius_matvec(m, x, c=self._curvature(), dim=dim, eps=_margin(x, project))

    def mobius_fn_apply(
        self, fn: Callable[..., Tensor], x: Tensor, *args: Any, dim: int = -1, project: bool = True, **kwargs: Any
    ) -> Tensor:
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
        op = "weighted_midpoint"
        (xs,) = alike(op, ("xs",), (xs,))
        own_ndim = xs.ndim
        c = curvature(op, self._curvature(), xs)
        if weights is not None:
            weights = weights.unsqueeze(dim) if weights.ndim else weights.to(xs.device)[None]
        ndim = max(own_ndim, 0 if weights is None else weights.ndim)
        dim = _from_end(op, dim, xs, weights)
        if reducedim is None:
            reducedim = [axis for axis in range(-own_ndim, 0) if axis != dim]
        if any(not -ndim <= axis < ndim or axis % ndim - ndim == dim for axis in reducedim):
            raise IndexError(f"{op}: reducedim must name dimensions, of {ndim}, other than dim; got {reducedim}")
        reduced = [axis % ndim - ndim for axis in reducedim]

        # A new first dimension is always summed over, since PyTorch takes an empty list of dimensions for all of them.
        def arrange(tensor: Tensor) -> Tensor:
            return tensor[(None,) * (ndim + 1 - tensor.ndim)].movedim(dim, -1)

        xs, c = arrange(xs), arrange(c) if isinstance(c, Tensor) else c
        weights = None if weights is None else arrange(weights)
        dims = [0, *(axis - (axis > dim) for axis in reduced)]
        mean = midpoint(op, xs, weights, dims, c, _margin(xs, project and not lincomb), posweight)
        if lincomb:
            weights = arrange(xs.new_ones(())) if weights is None else weights.abs() if posweight else weights
            factor = _like(total_weight(weights, xs, dims), mean)
            mean = poincare.mobius_scalar_mul(factor, mean, c=c, eps=_margin(xs, project))
        mean = mean.movedim(-1, dim)[0]
        return mean if keepdim or not reduced else mean.squeeze(reduced)


class PoincareBallExact(PoincareBall, geoopt.PoincareBallExact):
    """The ball whose retraction, which optimisers use, is the exponential map."""

    retr = PoincareBall.expmap  # type: ignore[assignment]


def curvature_if_plain_ball(manifold: geoopt.Manifold) -> Number | None:
    """Its c, if the fused optimiser steps are this manifold's: a subclass or a wrapper may retract in another way."""
    if type(manifold) is PoincareBall:
        return manifold._curvature()
    return manifold.c if type(manifold) is geoopt.PoincareBall else None

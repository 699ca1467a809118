from typing import Any

import geoopt
import torch
from torch import Tensor

from hypkern._common.arguments import Number
from hypkern._runtime.router import is_readable
from hypkern.lorentz import _ambient as ops

_ROUNDINGS = 8  # that a check allows a time, besides its own tolerances


class Lorentz(geoopt.Lorentz):
    """`geoopt.Lorentz` with its signatures and `state_dict`, on fused kernels that work on its rows in place.

    A point or a tangent vector is read from its space part, so no gradient arrives at its time; the Riemannian gradient
    is geoopt's. Results are always on the manifold, whatever `project` says. Methods that are not here are geoopt's.
    """

    def __init__(self, k: Number = 1.0, learnable: bool = False) -> None:
        super().__init__(k, learnable)
        if not self.k.is_meta:
            _require_positive(self.k.detach().min().item())

    def dist(self, x: Tensor, y: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return ops.DIST((x, y), k_of(self), None, dim, bool(keepdim))

    def dist2(self, x: Tensor, y: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return ops.DIST2((x, y), k_of(self), None, dim, bool(keepdim))

    def dist0(self, x: Tensor, *, dim: int = -1, keepdim: bool = False) -> Tensor:
        return ops.DIST0((x,), k_of(self), None, dim, bool(keepdim))

    def inner(self, x: Any, u: Tensor, v: Tensor | None = None, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return ops.MINKOWSKI((u, u if v is None else v), 1.0, None, dim, bool(keepdim), False)

    def norm(self, u: Tensor, *, keepdim: bool = False, dim: int = -1) -> Tensor:
        return ops.MINKOWSKI((u, u), 1.0, None, dim, bool(keepdim), True)

    def projx(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return ops.PROJX((x,), k_of(self), None, dim, True)

    def proju(self, x: Tensor, v: Tensor, *, dim: int = -1) -> Tensor:
        return ops.PROJU((x, v), k_of(self), None, dim, True)

    def egrad2rgrad(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return ops.EGRAD2RGRAD((x, u), k_of(self), None, dim, True)

    def expmap(self, x: Tensor, u: Tensor, *, norm_tan: bool = True, project: bool = True, dim: int = -1) -> Tensor:
        return ops.EXPMAP((x, u), k_of(self), None, dim, True, bool(norm_tan))

    retr = expmap

    def expmap0(self, u: Tensor, *, project: bool = True, dim: int = -1) -> Tensor:
        return ops.EXPMAP0((u,), k_of(self), None, dim, True)

    def logmap(self, x: Tensor, y: Tensor, *, dim: int = -1) -> Tensor:
        return ops.LOGMAP((x, y), k_of(self), None, dim, True)

    def logmap0(self, y: Tensor, *, dim: int = -1) -> Tensor:
        return ops.LOGMAP0((y,), k_of(self), None, dim, True)

    def logmap0back(self, x: Tensor, *, dim: int = -1) -> Tensor:
        return ops.LOGMAP0BACK((x,), k_of(self), None, dim, True)

    def transp(self, x: Tensor, y: Tensor, v: Tensor, *, dim: int = -1) -> Tensor:
        return ops.TRANSP((x, y, v), k_of(self), None, dim, True)

    def transp0(self, y: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return ops.TRANSP0((y, u), k_of(self), None, dim, True)

    def transp0back(self, x: Tensor, u: Tensor, *, dim: int = -1) -> Tensor:
        return ops.TRANSP0BACK((x, u), k_of(self), None, dim, True)

    def _check_point_on_manifold(
        self, x: Tensor, *, atol: float = 1e-5, rtol: float = 1e-5, dim: int = -1
    ) -> tuple[bool, str | None]:
        """geoopt's test, but it allows for the rounding of the time, which no far point could otherwise pass."""
        time, space = x.detach().double().square().split([1, x.shape[dim] - 1], dim)
        k = self.k.detach().to(time)
        allowed = atol + rtol * k + _ROUNDINGS * torch.finfo(x.dtype).eps * time
        if ((space.sum(dim, keepdim=True) - time + k).abs() <= allowed).all() and time.isfinite().all():
            return True, None
        return False, f"'x' minkowski quadratic form is not equal to {(-k).tolist()}"

    def _check_vector_on_tangent(
        self, x: Tensor, u: Tensor, *, atol: float = 1e-5, rtol: float = 1e-5, dim: int = -1
    ) -> tuple[bool, str | None]:
        terms = x.detach().double() * u.detach().double()
        product = terms.sum(dim) - 2 * terms.select(dim, 0)
        allowed = atol + _ROUNDINGS * torch.finfo(x.dtype).eps * x.double().norm(dim=dim) * u.double().norm(dim=dim)
        if (product.abs() <= allowed).all() and product.isfinite().all():
            return True, None
        return False, "Minkowski inner product is not equal to zero"


def k_of(manifold: geoopt.Lorentz) -> Number:
    """k, as a float where that loses no gradient and waits for no device."""
    k = manifold.k
    if k.ndim > 1 or k.numel() != 1 or not is_readable(k):
        return k
    value = k.item()
    _require_positive(value)
    return k if k.requires_grad and torch.is_grad_enabled() else value


def _require_positive(k: float) -> None:
    if not 0 < k < torch.inf:
        raise ValueError(f"Lorentz: k must be positive and finite, got {k}")


def is_plain_lorentz(manifold: geoopt.Manifold) -> bool:
    """Whether the fused optimiser steps are this manifold's: a subclass or a wrapper may retract in another way."""
    return type(manifold) in (Lorentz, geoopt.Lorentz)

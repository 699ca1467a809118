"""The helpers that code written for hyptorch's `pmath` takes from it besides the geometry."""

import math

import torch
from torch import Tensor

from hypkern._common.arguments import Number
from hypkern.poincare._ball import row_operation
from hypkern.poincare._formulas import maps
from hypkern.poincare._mobius import mobius_add

_riemannian = row_operation(maps.riemannian, points=0)


def auto_select_c(d: float) -> float:
    """The c at which the ball in `d` dimensions has Euclidean volume π."""
    if not 0 < d < math.inf:
        raise ValueError(f"auto_select_c: d must be positive, got {d}")
    return math.exp(((d - 2) * math.log(math.pi) - 2 * math.lgamma(d / 2 + 1)) / d)


def tanh(x: Tensor, clamp: float = 15) -> Tensor:
    """tanh, constant beyond ±`clamp`."""
    return torch.tanh(torch.clamp(x, -clamp, clamp))


def artanh(x: Tensor) -> Tensor:
    """Exact inside (−1, 1). From ±1 on, it has the value and the slope of ±(1 − 1e-5)."""
    edge = 1 - max(1e-5, torch.finfo(x.dtype).eps / 2)
    outside = x.abs() >= 1
    finite = x.nan_to_num()
    return torch.atanh(torch.where(outside, edge * x.detach().sign() + (finite - finite.detach()), x))


def arsinh(x: Tensor) -> Tensor:
    return torch.asinh(x)


def arcosh(x: Tensor, eps: float = 1e-5) -> Tensor:
    """arcosh of `x` or of 1 + `eps`, whichever is larger: its slope at 1 is infinite."""
    return torch.acosh(x.clamp_min(1 + max(eps, torch.finfo(x.dtype).eps)))


class Artanh:
    """`Artanh.apply` is `artanh`."""

    apply = staticmethod(artanh)


class Arsinh:
    """`Arsinh.apply` is `arsinh`."""

    apply = staticmethod(arsinh)


class RiemannianGradient:
    """`apply(x)` is x, with its gradient multiplied by (1 − c|x|²)²/4 for the value that the class's `c` has then."""

    c: Number = 1.0

    @classmethod
    def apply(cls, x: Tensor) -> Tensor:
        return _riemannian((x,), cls.c.detach() if isinstance(cls.c, Tensor) else cls.c, None, -1, True)


def _mobius_addition_batch(x: Tensor, y: Tensor, c: Number) -> Tensor:
    """x[i] ⊕ y[j] for all pairs, of shape (N, M, D). For the distances between them, `dist_matrix` is far cheaper."""
    return mobius_add(x.unsqueeze(-2), y.unsqueeze(-3), c=c)

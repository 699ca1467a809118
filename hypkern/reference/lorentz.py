"""The Lorentz model's textbook formulas, on space parts, with the names and arguments of `hypkern.lorentz`."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from hypkern.reference._matrices import _arsinh, _cross_entropy, _nearest, _squares
from hypkern.reference._rows import Number, _dot, _norm

__all__ = [
    "add",
    "attention",
    "centroid",
    "contrastive_loss",
    "dist",
    "dist0",
    "dist_matrix",
    "expmap",
    "expmap0",
    "exterior_angle",
    "from_poincare",
    "half_aperture",
    "knn",
    "linear",
    "logmap",
    "logmap0",
    "mlr",
    "sqdist",
    "to_poincare",
    "transp",
    "with_time",
]


def _gamma(x: Tensor, c: Number, dim: int = -1) -> Tensor:
    return torch.sqrt(1 + c * _dot(x, x, dim))


def _cosh(x: Tensor, y: Tensor, c: Number, dim: int) -> Tensor:
    """Of √c times the distance."""
    return _above_one(_gamma(x, c, dim) * _gamma(y, c, dim) - c * _dot(x, y, dim))


def _above_one(cosh: Tensor) -> Tensor:
    return cosh.clamp_min(1 + torch.finfo(cosh.dtype).eps)


def _arcosh(z: Tensor) -> Tensor:
    """As a logarithm, which is faster than `acosh` on the CPU."""
    return torch.log(z + torch.sqrt(z * z - 1))


def _sinh(r: Tensor) -> Tensor:
    """From one exponential, which torch.compile evaluates once per row."""
    grown = torch.expm1(r)
    return 0.5 * (grown + grown / (1 + grown))


def _reduced(result: Tensor, keepdim: bool, dim: int) -> Tensor:
    return result if keepdim else result.squeeze(dim)


def expmap0(u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    r = c**0.5 * _norm(u, dim)
    return _sinh(r.clamp_max(math.asinh(2.0**40 if u.dtype is torch.float64 else 2.0**15))) / r * u


def logmap0(y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    r = c**0.5 * _norm(y, dim)
    return torch.log1p(r + r * r / (1 + torch.sqrt(1 + r * r))) / r * y


def expmap(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    time = c * _dot(x, u, dim) / _gamma(x, c, dim)
    r = (c * _dot(u, u, dim) - time * time).clamp_min(max(1e-30, torch.finfo(x.dtype).tiny)).sqrt()
    sinh = _sinh(r)
    return torch.sqrt(1 + sinh * sinh) * x + sinh / r * u


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    cosh = _cosh(x, y, c, dim)
    stretch = _arcosh(cosh) / torch.sqrt(cosh * cosh - 1)
    return stretch * y - stretch * cosh * x


def transp(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    product = _dot(y, v, dim) - _gamma(y, c, dim) / _gamma(x, c, dim) * _dot(x, v, dim)
    return v + c * product / (1 + _cosh(x, y, c, dim)) * (x + y)


def add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return y + (_gamma(y, c, dim) + c * _dot(x, y, dim) / (1 + _gamma(x, c, dim))) * x


def dist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return _reduced(_arcosh(_cosh(x, y, c, dim)) * c**-0.5, keepdim, dim)


def sqdist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return dist(x, y, keepdim, c=c, dim=dim) ** 2


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return _reduced(_arsinh(c**0.5 * _norm(x, dim)) * c**-0.5, keepdim, dim)


def _cosh_matrix(x: Tensor, y: Tensor, c: Number) -> Tensor:
    across = _gamma(y, c).mT
    return _gamma(x, c) * (across[..., 0, :] if x.ndim == 1 else across) - c * (x @ y.mT)


def dist_matrix(x: Tensor, y: Tensor, *, c: Number = 1.0) -> Tensor:
    return _arcosh(_above_one(_cosh_matrix(x, y, c))) * c**-0.5


def knn(queries: Tensor, points: Tensor, k: int, *, c: Number = 1.0) -> tuple[Tensor, Tensor]:
    return _nearest(dist_matrix(queries, points, c=c), k)


def contrastive_loss(
    x: Tensor,
    y: Tensor,
    targets: Tensor | None = None,
    *,
    temperature: Number = 1.0,
    exclude: Tensor | None = None,
    symmetric: bool = False,
    reduction: str = "mean",
    c: Number = 1.0,
) -> Tensor:
    return _cross_entropy(dist_matrix(x, y, c=c), targets, temperature, exclude, symmetric, reduction)


def centroid(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    """Law et al., Lorentzian Distance Learning for Hyperbolic Representations (2019)."""
    gamma = _gamma(x, c)
    if weights is None:
        space, time = x.sum(-2), gamma.sum(-2)
    elif weights.ndim < x.ndim:
        space, time = (weights[..., None] * x).sum(-2), (weights[..., None] * gamma).sum(-2)
    else:
        space, time = weights @ x, weights @ gamma
    return space * (time * time - c * _squares(space)).clamp_min(max(1e-30, torch.finfo(x.dtype).tiny)).rsqrt()


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    attn_mask: Tensor | None = None,
    is_causal: bool = False,
    scale: Number | None = None,
    *,
    c: Number = 1.0,
) -> Tensor:
    scores = (1 - _cosh_matrix(q, k, c)) * (2 * (q.shape[-1] ** -0.5 if scale is None else scale) / c)
    if is_causal:
        attn_mask = torch.ones(scores.shape[-2:], dtype=torch.bool, device=q.device).tril()
    if attn_mask is not None:
        scores = scores.masked_fill(~attn_mask, -math.inf) if attn_mask.dtype is torch.bool else scores + attn_mask
    weights = scores.softmax(-1)
    return centroid(v.expand(*weights.shape[:-2], -1, -1), weights, c=c)


def half_aperture(
    x: Tensor, min_radius: Number = 0.1, *, keepdim: bool = False, c: Number = 1.0, dim: int = -1
) -> Tensor:
    sine = 2 * min_radius / (c**0.5 * _norm(x, dim))
    return _reduced(torch.where(sine < 1, torch.asin(torch.where(sine < 1, sine, 0)), math.pi / 2), keepdim, dim)


def exterior_angle(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """By the law of cosines."""
    cosh, most = _cosh(x, y, c, dim), 1 - torch.finfo(x.dtype).eps
    cosine = (_gamma(y, c, dim) - cosh * _gamma(x, c, dim)) / (c**0.5 * _norm(x, dim) * torch.sqrt(cosh * cosh - 1))
    return _reduced(torch.acos(cosine.clamp(-most, most)), keepdim, dim)


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    return functional.linear(with_time(x, c=c), weight, bias)


def mlr(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    length = weight.norm(dim=-1)
    s = (x @ weight.T) * (c**0.5 / length)
    if bias is not None:
        s = s * torch.cosh(2 * c**0.5 * bias) - _gamma(x, c) * torch.sinh(2 * c**0.5 * bias)
    return 2 * length / c**0.5 * _arsinh(s)


def with_time(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    time = torch.sqrt(1 / c + _dot(x, x, dim))
    shape = list(time.shape)
    shape[dim] = -1
    return torch.cat([time, x.expand(shape)], dim)


def to_poincare(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return x / (1 + _gamma(x, c, dim))


def from_poincare(x: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return 2 / (1 - c * _dot(x, x, dim)) * x

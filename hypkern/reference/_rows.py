"""Ganea, Bécigneul and Hofmann's formulas (Hyperbolic Neural Networks, 2018).

Each takes dot products of its arguments, works on those, and scales the vectors last. torch.compile then reads a row
twice, and not once more for every intermediate vector.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

Number = float | Tensor

_MARGINS = {torch.float32: 1e-3, torch.float64: 1e-5, torch.float16: 1e-3, torch.bfloat16: 4e-3}


def _dot(x: Tensor, y: Tensor, dim: int) -> Tensor:
    return (x * y).sum(dim, keepdim=True)


def _norm(x: Tensor, dim: int) -> Tensor:
    return torch.linalg.vector_norm(x, dim=dim, keepdim=True).clamp_min(max(1e-15, torch.finfo(x.dtype).tiny))


def _limit(x: Tensor, eps: float | None) -> float:
    return 1 - (_MARGINS[x.dtype] if eps is None else eps)


def _artanh(r: Tensor) -> Tensor:
    """As a logarithm, which torch.compile evaluates once per row; it repeats `atanh` along the row."""
    r = r.clamp_max(1 - torch.finfo(r.dtype).eps)
    return torch.log1p(2 * r / (1 - r)) / 2


def _add(x: Tensor, y: Tensor, xx: Tensor, yy: Tensor, xy: Tensor, limit: float, s: Number, t: Number) -> Tensor:
    """s·x ⊕ t·y, projected, where xx, yy and xy are c times the products of s·x and t·y."""
    denominator = 1 + 2 * xy + xx * yy
    factor = limit * ((xx + 2 * xy + yy) / denominator).clamp_min(limit**2).rsqrt() / denominator
    return s * (1 + 2 * xy + yy) * factor * x + t * (1 - xx) * factor * y


def project(x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return (_limit(x, eps) / (c**0.5 * _norm(x, dim))).clamp_max(1) * x


def lambda_x(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    factor = 2 / (1 - c * _dot(x, x, dim))
    return factor if keepdim else factor.squeeze(dim)


def expmap0(u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    r = c**0.5 * _norm(u, dim)
    return torch.tanh(r).clamp_max(_limit(u, eps)) / r * u


def logmap0(y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    r = c**0.5 * _norm(y, dim)
    return _artanh(r) / r * y


def expmap(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    xx, r = c * _dot(x, x, dim), c**0.5 * _norm(u, dim)
    step = torch.tanh(r / (1 - xx))
    return _add(x, u, xx, step * step, c * step / r * _dot(x, u, dim), _limit(x, eps), 1, step / r)


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    xx, yy, apart = c * _dot(x, x, dim), c * _dot(y, y, dim), c**0.5 * _norm(y - x, dim)
    denominator = (1 - xx) * (1 - yy) + apart * apart
    r = apart * denominator.rsqrt()  # √c·|−x ⊕ y|
    factor = (1 - xx) * _artanh(r) / (r * denominator)
    return (1 - xx) * factor * (y - x) - apart * apart * factor * x


def mobius_add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return _add(x, y, c * _dot(x, x, dim), c * _dot(y, y, dim), c * _dot(x, y, dim), _limit(x, eps), 1, 1)


def mobius_scalar_mul(r: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    reach, limit = c**0.5 * _norm(x, dim), _limit(x, eps)
    return torch.tanh(r * _artanh(reach)).clamp(-limit, limit) / reach * x


def _matvec(m: Tensor, x: Tensor, c: Number, dim: int, eps: float | None) -> tuple[Tensor, Tensor, Tensor]:
    """m·x, the factor that takes it to m ⊗ x, and √c·|m ⊗ x|."""
    mx = (x.movedim(dim, -1) @ m.T).movedim(-1, dim)
    r, image = c**0.5 * _norm(x, dim), c**0.5 * _norm(mx, dim)
    reach = torch.tanh(image / r * _artanh(r)).clamp_max(_limit(x, eps))
    return mx, reach / image, reach


def mobius_matvec(m: Tensor, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    mx, scale, _ = _matvec(m, x, c, dim, eps)
    return scale * mx


def mobius_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    mx, scale, reach = _matvec(weight, x, c, dim, eps)
    if bias is None:
        return scale * mx
    bias = bias.reshape(-1, *[1] * (x.ndim - 1 - dim % x.ndim))
    dim = dim % x.ndim - x.ndim
    b = expmap0(bias, c=c, dim=dim, eps=eps)
    return _add(mx, b, reach * reach, c * _dot(b, b, dim), c * scale * _dot(mx, b, dim), _limit(x, eps), scale, 1)


def mobius_fn_apply(
    fn: Callable[..., Tensor], x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None, **keywords: Any
) -> Tensor:
    return expmap0(fn(logmap0(x, c=c, dim=dim), **keywords), c=c, dim=dim, eps=eps)


def mobius_pointwise_mul(w: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return expmap0(w * logmap0(x, c=c, dim=dim), c=c, dim=dim, eps=eps)


def mobius_sub(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return _add(x, y, c * _dot(x, x, dim), c * _dot(y, y, dim), -c * _dot(x, y, dim), _limit(x, eps), 1, -1)


def mobius_coadd(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    xx, yy = c * _dot(x, x, dim), c * _dot(y, y, dim)
    return project(((1 - yy) * x + (1 - xx) * y) / (1 - xx * yy), c=c, dim=dim, eps=eps)


def mobius_cosub(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return mobius_coadd(x, -y, c=c, dim=dim, eps=eps)


def gyration(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    xx, yy, xy, xv, yv = (c * _dot(a, b, dim) for a, b in ((x, x), (y, y), (x, y), (x, v), (y, v)))
    denominator = 1 + 2 * xy + xx * yy
    return v + 2 * (yv + 2 * xy * yv - xv * yy) / denominator * x - 2 * (xv + yv * xx) / denominator * y


def transp(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return lambda_x(x, True, c=c, dim=dim) / lambda_x(y, True, c=c, dim=dim) * gyration(y, -x, v, c=c, dim=dim)


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    distance = 2 / c**0.5 * _artanh(c**0.5 * _norm(x, dim))
    return distance if keepdim else distance.squeeze(dim)


def dist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    gaps = (1 - c * _dot(x, x, dim)) * (1 - c * _dot(y, y, dim))
    distance = 2 / c**0.5 * torch.asinh(_norm(x - y, dim) * (c / gaps).sqrt())
    return distance if keepdim else distance.squeeze(dim)


def sqdist(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return dist(x, y, keepdim, c=c, dim=dim).square()


def inner(
    x: Tensor, u: Tensor, v: Tensor | None = None, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1
) -> Tensor:
    product = lambda_x(x, True, c=c, dim=dim).square() * _dot(u, u if v is None else v, dim)
    return product if keepdim else product.squeeze(dim)


def norm(x: Tensor, u: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    length = lambda_x(x, True, c=c, dim=dim) * _norm(u, dim)
    return length if keepdim else length.squeeze(dim)


def egrad2rgrad(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return (1 - c * _dot(x, x, dim)).square() / 4 * u


def retr(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return project(x + u, c=c, dim=dim, eps=eps)


def transp0(y: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return (1 - c * _dot(y, y, dim)) * u


def transp0back(y: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    return 1 / (1 - c * _dot(y, y, dim)) * u


def geodesic(t: Number, x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return expmap(x, t * logmap(x, y, c=c, dim=dim), c=c, dim=dim, eps=eps)


def geodesic_unit(
    t: Number, x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    return expmap(x, t / norm(x, u, True, c=c, dim=dim) * u, c=c, dim=dim, eps=eps)


def dist2plane(
    x: Tensor,
    p: Tensor,
    a: Tensor,
    keepdim: bool = False,
    *,
    signed: bool = False,
    scaled: bool = False,
    c: Number = 1.0,
    dim: int = -1,
) -> Tensor:
    d, length = x - p, _norm(a, dim)
    along = _dot(d, a, dim) - c * _dot(d, d, dim) * _dot(p, a, dim) / (1 - c * _dot(p, p, dim))
    distance = torch.asinh(c**0.5 * lambda_x(x, True, c=c, dim=dim) * along / length) / c**0.5
    distance = (distance if signed else distance.abs()) * (length if scaled else 1)
    return distance if keepdim else distance.squeeze(dim)

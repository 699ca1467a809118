"""Ganea, Bécigneul and Hofmann's formulas (Hyperbolic Neural Networks, 2018)."""

from collections.abc import Callable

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
    return torch.atanh(r.clamp_max(1 - torch.finfo(r.dtype).eps))


def _add(x: Tensor, y: Tensor, c: Number, dim: int) -> Tensor:
    xx, yy, xy = _dot(x, x, dim), _dot(y, y, dim), _dot(x, y, dim)
    denominator = 1 + 2 * c * xy + c * c * xx * yy
    return (1 + 2 * c * xy + c * yy) / denominator * x + (1 - c * xx) / denominator * y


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
    r = c**0.5 * _norm(u, dim)
    step = torch.tanh(lambda_x(x, True, c=c, dim=dim) * r / 2) / r * u
    return mobius_add(x, step, c=c, dim=dim, eps=eps)


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    z = _add(-x, y, c, dim)
    r = c**0.5 * _norm(z, dim)
    return 2 / lambda_x(x, True, c=c, dim=dim) * _artanh(r) / r * z


def mobius_add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    return project(_add(x, y, c, dim), c=c, dim=dim, eps=eps)


def mobius_scalar_mul(r: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    reach, limit = c**0.5 * _norm(x, dim), _limit(x, eps)
    return torch.tanh(r * _artanh(reach)).clamp(-limit, limit) / reach * x


def mobius_matvec(m: Tensor, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    mx = (x.movedim(dim, -1) @ m.T).movedim(-1, dim)
    r, image = c**0.5 * _norm(x, dim), c**0.5 * _norm(mx, dim)
    return torch.tanh(image / r * _artanh(r)).clamp_max(_limit(x, eps)) / image * mx


def mobius_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    y = mobius_matvec(weight, x, c=c, dim=dim, eps=eps)
    if bias is None:
        return y
    bias = bias.reshape(-1, *[1] * (x.ndim - 1 - dim % x.ndim))
    dim = dim % x.ndim - x.ndim
    return mobius_add(y, expmap0(bias, c=c, dim=dim, eps=eps), c=c, dim=dim, eps=eps)


def mobius_fn_apply(
    fn: Callable[[Tensor], Tensor], x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    return expmap0(fn(logmap0(x, c=c, dim=dim)), c=c, dim=dim, eps=eps)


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

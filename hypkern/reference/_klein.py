"""The Klein model and the Einstein midpoint (Khrulkov et al., Hyperbolic Image Embeddings, 2020)."""

from torch import Tensor

from hypkern.reference._rows import Number, _dot, project


def p2k(x: Tensor, c: Number = 1.0, *, dim: int = -1) -> Tensor:
    return 2 / (1 + c * _dot(x, x, dim)) * x


def k2p(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    return project(x / (1 + (1 - c * _dot(x, x, dim)).clamp_min(0).sqrt()), c=c, dim=dim, eps=eps)


def lorenz_factor(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    factor = (1 - c * _dot(x, x, dim)).rsqrt()
    return factor if keepdim else factor.squeeze(dim)


def poincare_mean(x: Tensor, dim: int = 0, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    klein = p2k(x, c)
    factor = lorenz_factor(klein, keepdim=True, c=c)
    return k2p((factor * klein).sum(dim, keepdim=True) / factor.sum(dim, keepdim=True), c, eps=eps).squeeze(dim)

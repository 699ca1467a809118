"""The Klein model and the Einstein midpoint (Khrulkov et al., Hyperbolic Image Embeddings, 2020)."""

from collections.abc import Sequence

from torch import Tensor

from hypkern.reference._rows import Number, _dot, lambda_x, mobius_scalar_mul, project


def p2k(x: Tensor, c: Number = 1.0, *, dim: int = -1) -> Tensor:
    return 2 / (1 + c * _dot(x, x, dim)) * x


def k2p(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    return project(x / (1 + (1 - c * _dot(x, x, dim)).clamp_min(0).sqrt()), c=c, dim=dim, eps=eps)


def lorenz_factor(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    factor = (1 - c * _dot(x, x, dim)).rsqrt()
    return factor if keepdim else factor.squeeze(dim)


def poincare_mean(x: Tensor, dim: int | Sequence[int] = 0, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    klein = p2k(x, c)
    factor, dims = lorenz_factor(klein, keepdim=True, c=c), (dim,) if isinstance(dim, int) else tuple(dim)
    return k2p((factor * klein).sum(dims, keepdim=True) / factor.sum(dims, keepdim=True), c, eps=eps).squeeze(dims)


def weighted_midpoint(
    xs: Tensor,
    weights: Tensor,
    *,
    reducedim: Sequence[int],
    lincomb: bool = False,
    posweight: bool = False,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """Ungar's gyromidpoint. The coordinates are last."""
    dims = tuple(reducedim)
    conformal, signed = lambda_x(xs, True, c=c), weights.unsqueeze(-1)
    weights = signed.abs() if posweight else signed
    klein = (signed * conformal * xs).sum(dims, True) / (weights * (conformal - 1)).sum(dims, True)
    mean = k2p(klein, c, eps=eps)
    if lincomb:
        mean = mobius_scalar_mul(weights.sum(dims, True), mean, c=c, eps=eps)
    return mean.squeeze(dims)

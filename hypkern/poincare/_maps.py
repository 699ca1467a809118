from torch import Tensor

from hypkern._arguments import Number, on_rows
from hypkern._kernels.generated import maps


def project(x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """`x`, shortened where needed so that √c·|x| ≤ 1 − eps."""
    return on_rows(maps.project, (x,), c, dim, eps)


def lambda_x(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The conformal factor 2/(1 − c|x|²)."""
    return on_rows(maps.lambda_x, (x,), c, dim, eps, keepdim=keepdim)


def expmap0(u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point reached from the origin with velocity `u`: tanh(√c|u|)·u/(√c|u|)."""
    return on_rows(maps.expmap0, (u,), c, dim, eps)


def logmap0(y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The inverse of `expmap0`: artanh(√c|y|)·y/(√c|y|)."""
    return on_rows(maps.logmap0, (y,), c, dim, eps)


def expmap(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point reached from `x` with velocity `u`: x ⊕ expmap0(λ_x·u/2)."""
    return on_rows(maps.expmap, (x, u), c, dim, eps)


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The velocity at `x` that reaches `y`: (2/λ_x)·logmap0(−x ⊕ y)."""
    return on_rows(maps.logmap, (x, y), c, dim, eps)

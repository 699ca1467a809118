from collections.abc import Callable
from typing import Any

from torch import Tensor

from hypkern._arguments import Number, number, on_rows
from hypkern._kernels.generated import mobius
from hypkern.poincare._maps import expmap0, logmap0


def mobius_add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """x ⊕ y = ((1 + 2c⟨x, y⟩ + c|y|²)·x + (1 − c|x|²)·y)/(1 + 2c⟨x, y⟩ + c²|x|²|y|²)."""
    return on_rows(mobius.mobius_add, (x, y), c, dim, eps)


def mobius_scalar_mul(r: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """r ⊗ x = expmap0(r·logmap0(x)). Like `c`, `r` is a number or a tensor with one element or one per row."""
    r = number("mobius_scalar_mul", "r", r, x if isinstance(x, Tensor) else None)
    return on_rows(mobius.mobius_scalar_mul, (x,), c, dim, eps, (r,))


def mobius_fn_apply(
    fn: Callable[..., Tensor],
    x: Tensor,
    *args: Any,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
    **kwargs: Any,
) -> Tensor:
    """expmap0(fn(logmap0(x), *args, **kwargs))."""
    return expmap0(fn(logmap0(x, c=c, dim=dim, eps=eps), *args, **kwargs), c=c, dim=dim, eps=eps)


def gyration(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """gyr[x, y]v = −(x ⊕ y) ⊕ (x ⊕ (y ⊕ v)): a rotation, so `v` may be any vector."""
    return on_rows(mobius.gyration, (x, y, v), c, dim, eps)


def transp(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """Parallel transport of `v` along the geodesic from `x` to `y`: (λ_x/λ_y)·gyr[y, −x]v."""
    return on_rows(mobius.transp, (x, y, v), c, dim, eps)

"""The metric, and what an optimiser asks of it."""

from torch import Tensor

from hypkern._common.arguments import Number, flag
from hypkern.poincare._ball import row_operation
from hypkern.poincare._formulas import metric

_inner = row_operation(metric.inner, points=1)
_norm = row_operation(metric.norm, points=1)
_egrad2rgrad = row_operation(metric.egrad2rgrad, points=1)
_retr = row_operation(metric.retr, points=1)
_transp0 = row_operation(metric.transp0, points=1)
_transp0back = row_operation(metric.transp0back, points=1)


def inner(
    x: Tensor,
    u: Tensor,
    v: Tensor | None = None,
    keepdim: bool = False,
    *,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
) -> Tensor:
    """λ_x²·⟨u, v⟩, for tangent vectors at `x`. By default `v` is `u`."""
    return _inner((x, u, u if v is None else v), c, eps, dim, flag("inner", "keepdim", keepdim))


def norm(
    x: Tensor, u: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """λ_x·|u|, the length of a tangent vector at `x`."""
    return _norm((x, u), c, eps, dim, flag("norm", "keepdim", keepdim))


def egrad2rgrad(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """u/λ_x²: the Riemannian gradient at `x`, from the Euclidean one."""
    return _egrad2rgrad((x, u), c, eps, dim, True)


def retr(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """project(x + u), which is `expmap` to first order."""
    return _retr((x, u), c, eps, dim, True)


def transp0(y: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """Parallel transport from the origin to `y`: 2u/λ_y."""
    return _transp0((y, u), c, eps, dim, True)


def transp0back(y: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """Parallel transport from `y` to the origin: λ_y·u/2."""
    return _transp0back((y, u), c, eps, dim, True)

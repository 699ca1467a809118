from torch import Tensor

from hypkern._common.arguments import Number, flag
from hypkern.poincare._ball import row_operation
from hypkern.poincare._formulas import maps

_project = row_operation(maps.project, points=0)
_lambda_x = row_operation(maps.lambda_x, points=1)
EXPMAP0 = row_operation(maps.expmap0, points=0)
LOGMAP0 = row_operation(maps.logmap0, points=1)
_expmap = row_operation(maps.expmap, points=1)
_logmap = row_operation(maps.logmap, points=2)


def project(x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """`x`, shortened where needed so that √c·|x| ≤ 1 − eps."""
    return _project((x,), c, eps, dim, True)


def lambda_x(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The conformal factor 2/(1 − c|x|²)."""
    return _lambda_x((x,), c, eps, dim, flag("lambda_x", "keepdim", keepdim))


def expmap0(u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point reached from the origin with velocity `u`: tanh(√c|u|)·u/(√c|u|)."""
    return EXPMAP0((u,), c, eps, dim, True)


def logmap0(y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The inverse of `expmap0`: artanh(√c|y|)·y/(√c|y|)."""
    return LOGMAP0((y,), c, eps, dim, True)


def expmap(x: Tensor, u: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The point reached from `x` with velocity `u`: x ⊕ expmap0(λ_x·u/2)."""
    return _expmap((x, u), c, eps, dim, True)


def logmap(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The velocity at `x` that reaches `y`: (2/λ_x)·logmap0(−x ⊕ y)."""
    return _logmap((x, y), c, eps, dim, True)

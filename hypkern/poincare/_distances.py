from torch import Tensor

from hypkern._arguments import Number, on_rows, per_row
from hypkern._kernels.generated import distances


def dist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The geodesic distance (2/√c)·artanh(√c·|−x ⊕ y|). Its gradient at x = y is 0."""
    return per_row(on_rows(distances.dist, (x, y), c, dim, eps), dim, keepdim)


def sqdist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The square of `dist`, which is smooth at x = y."""
    return per_row(on_rows(distances.sqdist, (x, y), c, dim, eps), dim, keepdim)


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The distance from the origin, (2/√c)·artanh(√c|x|)."""
    return per_row(on_rows(distances.dist0, (x,), c, dim, eps), dim, keepdim)

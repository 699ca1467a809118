from torch import Tensor

from hypkern._arguments import Number, on_rows
from hypkern._kernels.generated import metric


def signed_distance(x: Tensor, p: Tensor, a: Tensor, c: Number, dim: int, eps: float | None) -> Tensor:
    """From `x` to the hyperplane through `p` with normal `a`; 0 if `a` is. `dim` stays, with size 1."""
    return on_rows(metric.dist2plane, (x, p, a), c, dim, eps)

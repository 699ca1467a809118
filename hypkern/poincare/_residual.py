from torch import Tensor

from hypkern._common.arguments import Number
from hypkern.poincare._ball import operation
from hypkern.poincare._formulas import residual

_mobius_add_relu = operation(
    lambda call, x, y, slope, dim: call.on_rows(residual.activated_sum, 2, (x, y, slope), dim), "mobius_add_relu", True
)


def mobius_add_relu(
    x: Tensor, y: Tensor, negative_slope: float = 0.0, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """expmap0(leaky_relu(logmap0(x ⊕ y), negative_slope)), as at the end of a residual block, in one kernel."""
    return _mobius_add_relu((x, y), c, eps, float(negative_slope), dim)

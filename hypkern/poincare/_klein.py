from torch import Tensor

from hypkern._common.arguments import Number, flag
from hypkern.poincare._ball import row_operation
from hypkern.poincare._formulas import klein

_p2k = row_operation(klein.p2k, points=1)
_k2p = row_operation(klein.k2p, points=0)
_lorenz_factor = row_operation(klein.lorenz_factor, points=0)


def p2k(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    """From the Poincaré ball to the Klein model: 2x/(1 + c|x|²). The result is far closer to the rim than `eps`."""
    return _p2k((x,), c, eps, dim, True)


def k2p(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    """From the Klein model to the Poincaré ball: x/(1 + √(1 − c|x|²))."""
    return _k2p((x,), c, eps, dim, True)


def lorenz_factor(
    x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """1/√(1 − c|x|²) for a point of the Klein model. On or outside the rim, that of `p2k` of a projected point."""
    return _lorenz_factor((x,), c, eps, dim, flag("lorenz_factor", "keepdim", keepdim))

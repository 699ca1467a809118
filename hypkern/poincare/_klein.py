from torch import Tensor

from hypkern._arguments import Number, on_rows
from hypkern._kernels.generated import klein


def p2k(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    """From the Poincaré ball to the Klein model: 2x/(1 + c|x|²). The result is far closer to the rim than `eps`."""
    return on_rows(klein.p2k, (x,), c, dim, eps)


def k2p(x: Tensor, c: Number = 1.0, *, dim: int = -1, eps: float | None = None) -> Tensor:
    """From the Klein model to the Poincaré ball: x/(1 + √(1 − c|x|²))."""
    return on_rows(klein.k2p, (x,), c, dim, eps)


def lorenz_factor(
    x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """1/√(1 − c|x|²) for a point of the Klein model. On or outside the rim, that of `p2k` of a projected point."""
    return on_rows(klein.lorenz_factor, (x,), c, dim, eps, keepdim=keepdim)

"""Where a parameter lives."""

import copy
import sys
from typing import Any

from torch import Tensor, nn

from hypkern._common.arguments import Number, curvature
from hypkern.nn import Curvature
from hypkern.optim._tensors import HALF_TYPES


class Flat:
    """Euclidean space, with the methods of a geoopt manifold that an update calls."""

    def egrad2rgrad(self, x: Tensor, u: Tensor) -> Tensor:
        return u

    def component_inner(self, x: Tensor, u: Tensor) -> Tensor:
        return u * u

    def retr(self, x: Tensor, u: Tensor) -> Tensor:
        return x + u

    def retr_transp(self, x: Tensor, u: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
        return x + u, v


FLAT = Flat()


def manifold_of(param: Tensor) -> Any:
    """The manifold of a geoopt parameter, unless that is Euclidean; otherwise `FLAT`."""
    geoopt = sys.modules.get("geoopt")  # if it was never imported, there are no such parameters
    if geoopt is None or not isinstance(param, geoopt.ManifoldTensor) or type(param.manifold) is geoopt.Euclidean:
        return FLAT
    return param.manifold


def in_single_precision(manifold: Any, param: Tensor) -> Any:
    """The manifold, for the float32 copy of a half-type parameter: its own tensors may have been halved too."""
    if manifold is FLAT or param.dtype not in HALF_TYPES:
        return manifold
    is_half = any(tensor.dtype in HALF_TYPES for tensor in (*manifold.parameters(), *manifold.buffers()))
    return copy.deepcopy(manifold).float() if is_half else manifold


def is_hyperboloid(manifold: Any) -> bool:
    """Whether it is geoopt's Lorentz manifold or ours."""
    if manifold is FLAT:
        return False
    from hypkern.geoopt._lorentz import is_plain_lorentz

    return is_plain_lorentz(manifold)


def curvature_of(op: str, param: Tensor, manifold: Any, c: Any) -> Number | None:
    """The present c of its ball, given its group's `c`, or k of its hyperboloid; None if no fused step suits it."""
    if is_hyperboloid(manifold):
        from hypkern.geoopt._lorentz import k_of

        c = k_of(manifold)
    elif manifold is not FLAT:
        from hypkern.geoopt._ball import curvature_if_plain_ball

        c = curvature_if_plain_ball(manifold)
    elif isinstance(c, Curvature):
        c = c()
    elif isinstance(c, nn.Parameter):
        c = c.abs()  # as the layers read it
    if c is None:
        return None
    c = curvature(op, c, param)
    if not param.ndim:
        raise ValueError(f"{op}: a parameter on the ball needs a dimension for its coordinates, got shape ()")
    if not isinstance(c, Tensor):
        return c
    if c.numel() == 1:
        return c.item() if c.is_cpu else c.reshape(())
    per_row = (*param.shape[:-1], 1)
    if c.ndim > param.ndim or any(
        size not in (1, rows) for size, rows in zip(c.shape[::-1], per_row[::-1], strict=False)
    ):
        raise ValueError(f"{op}: c must hold one number or broadcast to {per_row}, got shape {tuple(c.shape)}")
    return c.expand(per_row)

"""Entailment cones (Ganea, Bécigneul and Hofmann, 2018). Their loss is relu(exterior_angle − half_aperture)."""

from torch import Tensor

from hypkern._common.arguments import Number, flag
from hypkern._common.cones import checked_radius
from hypkern.poincare._ball import row_operation
from hypkern.poincare._formulas import hyperboloid

_half_aperture = row_operation(hyperboloid.half_aperture, points=1)
_exterior_angle = row_operation(hyperboloid.exterior_angle, points=2)


def half_aperture(
    x: Tensor,
    min_radius: Number = 0.1,
    *,
    keepdim: bool = False,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
) -> Tensor:
    """Half the opening angle of the cone at `x`: arcsin(min(1, min_radius·(1 − c|x|²)/(√c|x|)))."""
    return _half_aperture((x, checked_radius(min_radius, x)), c, eps, dim, flag("half_aperture", "keepdim", keepdim))


def exterior_angle(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The angle at `x`, in [0, π], between the outward direction and the geodesic to `y`.

    It is 0 if y = x, and otherwise π/2 if x is the origin.
    """
    return _exterior_angle((x, y), c, eps, dim, flag("exterior_angle", "keepdim", keepdim))

"""Entailment cones, as in MERU. Their loss is relu(exterior_angle − half_aperture)."""

from torch import Tensor

from hypkern._common.arguments import Number, flag
from hypkern._common.cones import checked_radius
from hypkern.lorentz._formulas import measures
from hypkern.lorentz._sheet import row_operation

_half_aperture = row_operation(measures.half_aperture)
_exterior_angle = row_operation(measures.exterior_angle)


def half_aperture(
    x: Tensor, min_radius: Number = 0.1, *, keepdim: bool = False, c: Number = 1.0, dim: int = -1
) -> Tensor:
    """Half the opening angle of the cone at `x`: arcsin(min(1, 2·min_radius/(√c|x|)))."""
    return _half_aperture((x, checked_radius(min_radius, x)), c, None, dim, flag("half_aperture", "keepdim", keepdim))


def exterior_angle(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """The angle at `x`, in [0, π], between the outward direction and the geodesic to `y`.

    It is 0 if y = x, and otherwise π/2 if x is the origin.
    """
    return _exterior_angle((x, y), c, None, dim, flag("exterior_angle", "keepdim", keepdim))

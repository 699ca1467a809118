"""Operations on the hyperboloid of curvature −c. A point or a tangent vector is its space part, as in MERU.

So every vector is a point: its time is γ/√c, where γ = √(1 + c|x|²). A returned point has √c·|x| ≤ 2¹⁵, or 2⁴⁰ in
float64. Functions take any leading shape, broadcast, and have these keywords:

- `c`: a number ≥ 0, or a tensor with one element or one per row (size 1 along `dim`). 0 is Euclidean space.
- `dim`: the dimension that holds the coordinates, counted in the broadcast shape.
"""

from hypkern.lorentz._cones import exterior_angle, half_aperture
from hypkern.lorentz._coordinates import from_poincare, to_poincare, with_time
from hypkern.lorentz._distances import dist, dist0, dist_matrix, sqdist
from hypkern.lorentz._layers import linear, mlr
from hypkern.lorentz._maps import add, expmap, expmap0, logmap, logmap0, transp
from hypkern.lorentz._means import attention, centroid
from hypkern.lorentz._retrieval import contrastive_loss, knn

__all__ = [
    "add",
    "attention",
    "centroid",
    "contrastive_loss",
    "dist",
    "dist0",
    "dist_matrix",
    "expmap",
    "expmap0",
    "exterior_angle",
    "from_poincare",
    "half_aperture",
    "knn",
    "linear",
    "logmap",
    "logmap0",
    "mlr",
    "sqdist",
    "to_poincare",
    "transp",
    "with_time",
]

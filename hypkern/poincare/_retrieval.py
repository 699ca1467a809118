"""What only reduces a matrix of distances, and so never holds one: search, and the contrastive loss."""

from functools import partial

from torch import Tensor

from hypkern._common import contrastive, neighbours, search
from hypkern._common.arguments import Number
from hypkern._common.call import CurvedOperation
from hypkern.poincare._ball import Poincare
from hypkern.poincare._distances import dists
from hypkern.poincare._formulas import pairs

_METRIC = search.Metric(dists, pairs.onto_ball, pairs.key, shift=0.0)
_knn = CurvedOperation("knn", partial(neighbours.knn, _METRIC), Poincare)
_contrastive_loss = CurvedOperation("contrastive_loss", partial(contrastive.loss, _METRIC.matrix), Poincare)


def knn(queries: Tensor, points: Tensor, k: int, *, c: Number = 1.0, eps: float | None = None) -> tuple[Tensor, Tensor]:
    """The distances and indices, (..., k), of the k rows of `points` that are nearest to each row of `queries`.

    They are those of `dist_matrix`, nearest first, with ties in order of index. A NaN row is nobody's neighbour, and a
    neighbour that is missing for that reason has distance NaN and index −1. `c` has one element.
    """
    return neighbours.checked_knn(lambda args, k: _knn(args, c, eps, k), queries, points, k)


def contrastive_loss(
    x: Tensor,
    y: Tensor,
    targets: Tensor | None = None,
    *,
    temperature: Number = 1.0,
    exclude: Tensor | None = None,
    symmetric: bool = False,
    reduction: str = "mean",
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """The cross-entropy of −dist_matrix(x, y)/temperature, for x (N, D) and y (M, D).

    `targets` names a row of y for each row of x, by default the diagonal; `exclude` names one to leave out.
    `symmetric` gives the mean of that loss and the one down each target's column. `c` has one element.
    """
    return contrastive.checked_loss(
        lambda args, *settings: _contrastive_loss(args, c, eps, *settings),
        *(x, y, targets, temperature, exclude, symmetric, reduction),
    )

"""The cross-entropy of −distances/temperature. A row of `Items` is one x against every y, and `column` numbers them.

A sum of exponentials is kept as the least distance, and the sum with that taken from each distance.
"""

from hypkern._compiler.elementary import moderate_log1p
from hypkern._compiler.formula import formula_without_derivatives, lean_formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Items,
    Learnable,
    Scalar,
    Vector,
    detach,
    exp,
    is_zero,
    log,
    minimum,
    sqrt,
    total,
    where,
)


def _is_other(column: Scalar, target: Scalar, excluded: Scalar) -> Scalar:
    return abs((column - target) * (column - excluded)) > 0


def _weight(distance: Scalar, least: Scalar, temperature: Scalar, counts: Scalar) -> Scalar:
    """One too small to matter beside the nearest point's 1 is 0, so that no product meets a subnormal number."""
    z = (least - distance) * (1 / temperature)
    return where(counts, where(z < const(-50.0, -200.0), 0, exp(minimum(z, 1))), 0)


@formula_without_derivatives
def without_column(d: Items, column: Items, excluded: Constant) -> Vector:
    return Vector.of(where(is_zero(column.lanes - excluded), const(2.0**126, 2.0**1022), d.lanes))


@lean_formula
def row_softmax(
    d: Items, column: Items, target: Constant, excluded: Constant, least: Constant, temperature: Learnable
) -> tuple[Scalar, Scalar]:
    """The distance to the target, and Σ exp((least − d)/temperature) over the others."""
    others = _weight(d.lanes, least, temperature, _is_other(column.lanes, target, excluded))
    return total(where(is_zero(column.lanes - target), d.lanes, 0)), total(others)


@lean_formula
def both_softmaxes(
    d: Items,
    column: Items,
    target: Constant,
    excluded: Constant,
    least: Constant,
    temperature: Learnable,
    column_least: Items,
) -> tuple[Scalar, Scalar, Vector]:
    """The third result is to be summed over the rows."""
    counts = _is_other(column.lanes, target, excluded)
    along, down = [_weight(d.lanes, shift, temperature, counts) for shift in (least, detach(column_least.lanes))]
    return total(where(is_zero(column.lanes - target), d.lanes, 0)), total(along), Vector.of(down)


@formula_without_derivatives
def merged_softmax(
    least: Constant, others: Constant, new_least: Constant, new_others: Constant, temperature: Constant
) -> tuple[Scalar, Scalar]:
    both = minimum(least, new_least)
    return both, others * exp((both - least) / temperature) + new_others * exp((both - new_least) / temperature)


def _softplus(z: Scalar) -> Scalar:
    rectified = where(z > 0, z, 0)
    return rectified + moderate_log1p(exp(z - 2 * rectified))


def _cross_entropy(positive: Scalar, least: Scalar, others: Scalar, temperature: Scalar) -> Scalar:
    """log(1 + the others' weight over the target's), which keeps its digits as the loss goes to 0."""
    alone = is_zero(others)
    return where(alone, 0, _softplus(log(where(alone, 1, others)) + (positive - least) / temperature))


@lean_formula
def cross_entropy(
    positive: Scalar,
    least: Constant,
    others: Scalar,
    column_least: Constant,
    column_others: Scalar,
    temperature: Learnable,
    target: Constant,
    excluded: Constant,
    columns: Constant,
    share: Constant,
) -> Scalar:
    """On a GPU the arguments cannot be checked without waiting for it, so there a bad one gives NaN."""
    loss = _cross_entropy(positive, least, others, temperature)
    loss += _cross_entropy(positive, column_least, column_others, temperature)
    is_bad = (target < 0) | (target >= columns) | is_zero(target - excluded) | (temperature <= 0)
    return loss * share + positive * sqrt(where(is_bad, -1, 0))

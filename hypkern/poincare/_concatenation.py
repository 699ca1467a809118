"""β-concatenation (Shimizu, Mukuta and Harada, Hyperbolic Neural Networks++, 2021)."""

from collections.abc import Sequence
from math import exp, lgamma
from typing import Any

from torch import Tensor

from hypkern._common.arguments import Number, axis, move_back, working_type
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.columns import join
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import convolution, maps


def cat(tensors: Sequence[Tensor], dim: int = -1, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """One point from several, whose coordinates are along `dim`. `c` has one element.

    It is expmap0 of their tangent vectors side by side, each times B(n/2, ½)/B(nᵢ/2, ½) for its width nᵢ and the
    whole width n, which keeps the expected distance from the origin as it was.
    """
    if not isinstance(tensors, (list, tuple)) or not tensors:
        raise TypeError(f"cat: tensors must be a list or tuple of at least one tensor, got {type(tensors).__name__}")
    return _cat(tuple(tensors), c, eps, dim)


def beta_ratio(whole: int, part: int) -> float:
    """B(whole/2, ½)/B(part/2, ½)."""
    if not part:
        return 1.0
    return exp(lgamma(whole / 2) - lgamma((whole + 1) / 2) - lgamma(part / 2) + lgamma((part + 1) / 2))


@operation
def _cat(call: Poincare, *args: Any) -> Array:
    call, parts = call.shared(), {f"tensors[{i}]": part for i, part in enumerate(args[:-1])}
    for name, part in parts.items():
        check_tensor(call.op, name, part)
    shapes = [tuple(part.shape) for part in parts.values()]
    dim = axis(call.op, args[-1], len(shapes[0]))
    others = [[size for place, size in enumerate(shape, -len(shape)) if place != dim] for shape in shapes]
    if any([len(shape) != len(shapes[0]) or rest != others[0] for shape, rest in zip(shapes, others, strict=True)]):
        raise ValueError(f"{call.op}: the shapes may differ only along dim {args[-1]}, got {shapes}")
    points = call.inputs(len(parts), **{name: part.movedim(dim, -1) for name, part in parts.items()})
    widths, dtype = [x.shape[-1] for x in points], points[0].dtype
    tangents = [
        call.rows(convolution.scaled_tangent, x, beta_ratio(sum(widths), x.shape[-1]), dtype=working_type(x))[0]
        for x in points
    ]
    joined = join([move_back(tangent, dim) for tangent in tangents], widths, dim).movedim(dim, -1)
    return move_back(rows(maps.expmap0, joined, call.space(dtype), dtype=dtype), dim)

"""The sums over points from which a midpoint follows, and the precision that they need."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import with_ndim, working_type
from hypkern._common.call import CurvedOperation
from hypkern._runtime.checks import is_array
from hypkern._runtime.columns import join, split
from hypkern._runtime.products import contract
from hypkern._runtime.router import are_plain, is_readable
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import sums_beside
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare
from hypkern.poincare._formulas import klein
from hypkern.poincare._maps import lambda_x

FarOut = Callable[[Tensor, Any], Tensor]  # from means and c, which of them need float64

_FAR_OUT = 0.8  # √c·|mean|. Up to here, sums about the origin magnify their rounding less than five times.


def weighted_sums(
    call: Poincare, x: Array, weights: Any, flips: bool, shape: tuple[int, ...], dims: list[int], is_quick: bool = False
) -> list[Any]:
    """The arguments of `klein.midpoint`: the moment, the pivot, the excess, the weight and the scatter."""
    if not is_array(weights) or x.shape[:-1] == shape[:-1]:
        means = [1 if place in dims else size for place, size in enumerate(shape[:-1])]
        weights = weights.to(working_type(x)) if is_array(weights) else weights
        return sums_about_centre(call, x, weights, flips, means, x)[1:]

    terms = terms_about_origin(call, x, is_quick)  # many means of the same points are products
    signed = with_ndim(weights.to(terms[0].dtype), len(shape))
    if not flips:
        return sums_by_product(terms, lambda joined: contract(signed, joined, dims))
    unsigned = rows(pieces.magnitude, signed)
    excess, weight = split(contract(unsigned, join(terms[1:], (1, 1)), dims), (1, 1))
    return [contract(signed, terms[0], dims), None, excess, weight, excess]


def sums_about_centre(
    call: Poincare, x: Array, weights: Any, flips: bool, means: Sequence[int], sample: Array
) -> list[Any]:
    """x, as from `sums_beside`, then `weighted_sums` about the centre of mass of `sample`: x, or a part of it."""
    rest, dtype = (weights, float(flips), call.space(x.dtype)), working_type(x)
    _, moment, excess, weight, _ = sums_beside(klein.midpoint_terms, sample, None, *rest, dtype=dtype, sum_to=means)
    pivot = rows(klein.centre_of_mass, moment, excess, weight, (call.c, 1.0, 1.0)).detach()
    x, moment, *numbers = sums_beside(klein.midpoint_terms, x, pivot, *rest, dtype=dtype, sum_to=means)
    return [x, moment, pivot, *numbers]


def terms_about_origin(call: Poincare, x: Array, is_quick: bool) -> Sequence[Array]:
    """Each point's moment, excess and weight. Their sums cancel for a mean near the rim, which so needs float64."""
    wide = x if is_quick else x.to(torch.float64)
    return rows(klein.midpoint_terms, wide, None, 1.0, 0.0, call.space(x.dtype), dtype=working_type(wide))[1:4]


def sums_by_product(terms: Sequence[Array], add_up: Callable[[Array], Array]) -> list[Any]:
    """`weighted_sums`, by one product."""
    widths = [term.shape[-1] for term in terms]
    moment, excess, weight = split(add_up(join(terms, widths)), widths)
    return [moment, None, excess, weight, excess]


def is_near_rim(means: Tensor, c: Any, dim: int = -1) -> Tensor:
    return lambda_x(means, c=c, dim=dim) > 2 / (1 - _FAR_OUT**2)


def in_enough_precision(
    operation: CurvedOperation, is_far_out: FarOut, args: tuple[Any, ...], c: Any, eps: float | None, *settings: Any
) -> Tensor:
    """For means from sums about the origin. The operation's first setting says whether float32 will do for those.

    It does unless a mean lies far out, which only the CPU can learn without waiting.
    """
    x = args[0]
    if is_readable(x) and x.dtype is not torch.float64 and x.numel() and are_plain((*args, c)):
        means = operation(args, c, eps, True, *settings)
        with torch.no_grad():
            if not is_far_out(means, c).any():
                return means
    return operation(args, c, eps, False, *settings)

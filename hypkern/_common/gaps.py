"""The squared Euclidean gaps of all pairs of rows, exact for close pairs too.

Far pairs may take the cheapest way: a matrix product, or rows rounded to float32. Close pairs would lose their digits
there, so they are summed again from their differences.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import pairs
from hypkern._runtime.pairs import CloseGaps, ClosePulls, PairProducts, PairPulls, squared_gaps_in_torch
from hypkern._runtime.plan import Plan
from hypkern._runtime.products import ExactProduct
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import Keep
from hypkern._runtime.values import Array, Step, Value, View, made

# A pair is close if its squared gap is below this share of |x|² + |y|². Rounded rows and the gradient's products lose
# digits as the root of that ratio, and the gaps' product as the ratio itself.
_CLOSE, _CLOSE_FOR_GAPS = 1 / 32, 1 / 3
# The least width and number of terms for which a product is used. A CPU with separate adders subtracts for free, so
# there it pays only in the gradient, which has two sums to share each term between.
GAPS_BY_PRODUCT = {"cuda": (33, 1 << 24)}
PULLS_BY_PRODUCT = {"cuda": (33, 1 << 24), "cpu": (48, 1 << 24)}
_FEW = 64  # rows on one side, such as a classifier's: too few for a product to pay for the passes around it


def squared_gaps(x: Array, y: Array, dtype: torch.dtype | None = None) -> Array:
    """(..., N, M) for rows (..., N, D) and (..., M, D). `dtype` may be float32 where they are float64."""
    dtype = dtype or x.dtype
    if isinstance(x, Tensor):
        return squared_gaps_in_torch(x, y).to(dtype)
    by_product = _suits(GAPS_BY_PRODUCT, x, y)
    if dtype is x.dtype and not by_product and not _suits(PULLS_BY_PRODUCT, x, y):
        return PairProducts(x, y).output
    fixed = x.detach(), y.detach()
    (p, x_bound), (q, y_bound) = [_rounded(points, dtype) for points in fixed]
    if by_product:
        gaps = _gaps_by_product(*fixed, dtype)
    else:
        gaps = PairProducts(p, q).output
        gaps = gaps if dtype is x.dtype else CloseGaps(gaps, x_bound, y_bound, *fixed).output
    return Keep(_Gaps(gaps, x, y, (p, q), (x_bound, y_bound)).output, x, y, p, q).output


def _suits(limits: dict[str, tuple[int, int]], x: Value, y: Value) -> bool:
    if x.device.type not in limits or (x.device.type == "cpu" and x.ndim > 2):  # our own product takes no batch
        return False
    width, terms = limits[x.device.type]
    return x.shape[-1] >= width and min(x.shape[-2], y.shape[-2]) >= _FEW and x.numel() * y.shape[-2] >= terms


def _rounded(x: Value, dtype: torch.dtype) -> tuple[Value, Value]:
    copy, bound = rows(pairs.rounded, x, None, _CLOSE, dtype=dtype)
    return x if dtype is x.dtype else copy, bound


def _gaps_by_product(x: Value, y: Value, dtype: torch.dtype) -> Value:
    """About the mean of some rows of y, so that points which share an offset are not all close."""
    centre = made(_centre, y, (*y.shape[:-2], 1, y.shape[-1]), y.dtype)
    (p, x_squared), (q, y_squared) = [rows(pairs.rounded, a, centre, 1.0, dtype=dtype) for a in (x, y)]
    bounds = [rows(pairs.rounded, a, centre, _CLOSE_FOR_GAPS, dtype=dtype)[1] for a in (x, y)]
    gaps = rows(pairs.gaps_from_products, ExactProduct(p, q.mT).output, y_squared.mT, x_squared)
    return CloseGaps(gaps, bounds[0], bounds[1], x, y).output


def _centre(y: Tensor) -> Tensor:
    return y[..., :: max(1, y.shape[-2] // 64), :].mean(-2, keepdim=True).nan_to_num_(0, 0, 0)


class _Gaps(View):
    """`gaps`, as a function of x and y."""

    def __init__(self, gaps: Value, x: Value, y: Value, rounded: Sequence[Value], bounds: Sequence[Value]) -> None:
        Step.__init__(self, (gaps, x, y), [(gaps.shape, gaps.dtype)])
        self.x, self.rounded, self.bounds = gaps, rounded, bounds

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        (w,), (gaps, x, y), (p, q), (x_bound, y_bound) = cotangents, self.inputs, self.rounded, self.bounds
        sum_to = (*w.shape[:-2], 1)
        far, y_weight, x_weight = rows(
            pairs.far_weights, w.detach(), gaps, y_bound.mT, x_bound, sum_to=sum_to, summed=(1,)
        )
        if _suits(PULLS_BY_PRODUCT, x, y):
            sides = (far, q, x, x_weight), (far.mT, p, y, y_weight.mT)
            pulls = [
                rows(pairs.pulls_from_products, ExactProduct(weights, other).output, own.detach(), total, dtype=x.dtype)
                for weights, other, own, total in sides
            ]
        else:
            pulls = [pull.to(x.dtype) for pull in PairPulls(far, p, q).outputs]
        return None, *ClosePulls(gaps, self.bounds, x, y, w, *pulls).outputs

    def lower(self, plan: Plan) -> None:
        plan.places[self.outputs[0]] = plan.places[self.x]

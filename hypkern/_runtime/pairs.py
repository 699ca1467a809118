"""Sums over the differences d_ij = x_i − y_j of all pairs of rows, in O(NM) memory.

Each back end has the functions below. All tensors are contiguous and not empty. x and u are (..., N, D), y and v are
(..., M, D) with the same leading shape, and a matrix is (..., N, M). The first two take one type, float32 or float64,
and the derivatives of each are again these two.

- `pair_products(x, y, None, None)` is the matrix |d_ij|²; `pair_products(x, y, u, v)` is 2⟨d_ij, u_i − v_j⟩.
- `pair_pulls(w, x, y)` is (2·Σ_j w_ij·d_ij, −2·Σ_i w_ij·d_ij): the gradient of Σ w_ij·|d_ij|² by x and y.

The rest put right the *close* pairs of sums that were found in a cheaper way: those for which it is not true that
x_bound_i + y_bound_j < gaps_ij. They work in place.

- `may_be_close(gaps, x_bound, y_bound)` is false only if no pair is.
- `close_gaps(gaps, x_bound, y_bound, x, y)` writes their |d_ij|². x and y may be float64 where the gaps are float32.
- `close_pulls(gaps, x_bound, y_bound, x, y, w, by_x, by_y)` adds their pulls.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from hypkern._runtime.plan import Plan
from hypkern._runtime.router import are_plain
from hypkern._runtime.values import Step, Value, zeros_like

_CHUNK = 1 << 21  # differences that the torch path holds at once


class PairProducts(Step):
    adjoint_reads_inputs = takes_any_rows = True

    def __init__(self, x: Value, y: Value, u: Value | None = None, v: Value | None = None) -> None:
        super().__init__((x, y, u, v), [((*x.shape[:-1], y.shape[-2]), x.dtype)])

    def adjoint(self, *cotangents: Value) -> Sequence[Value | None]:
        (g,), (x, y, u, v) = cotangents, self.inputs
        if u is None:
            return *PairPulls(g, x, y).outputs, None, None
        return *PairPulls(g, u, v).outputs, *PairPulls(g, x, y).outputs

    def lower(self, plan: Plan) -> None:
        plan.call(plan.backend.pair_products, self, plan.arguments(self, contiguous=True))


class PairPulls(Step):
    adjoint_reads_inputs = takes_any_rows = True

    def __init__(self, w: Value, x: Value, y: Value) -> None:
        super().__init__((w, x, y), [(x.shape, x.dtype), (y.shape, y.dtype)])

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        w, x, y = self.inputs
        u, v = (g or zeros_like(like) for g, like in zip(cotangents, (x, y), strict=True))
        return PairProducts(x, y, u, v).output, *PairPulls(w, u, v).outputs

    def lower(self, plan: Plan) -> None:
        plan.call(plan.backend.pair_pulls, self, plan.arguments(self, contiguous=True))


def squared_gaps_in_torch(x: Tensor, y: Tensor) -> Tensor:
    """Where PyTorch runs eagerly, the differences are made a few rows at a time, and again for the backward."""
    if not are_plain((x, y)) or x.numel() * y.shape[-2] <= _CHUNK:
        return _all_squared_gaps(x, y)
    parts = x.split(max(1, _CHUNK // y.numel()), -2)
    return torch.cat([checkpoint(_all_squared_gaps, part, y, use_reentrant=False) for part in parts], -2)


def _all_squared_gaps(x: Tensor, y: Tensor) -> Tensor:
    d = x.unsqueeze(-2) - y.unsqueeze(-3)
    return (d * d).sum(-1)

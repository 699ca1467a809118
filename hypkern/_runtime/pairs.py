"""Sums over the differences d_ij = x_i − y_j of all pairs of rows, in O(NM) memory.

A matrix product would give |d|² as |x|² + |y|² − 2⟨x, y⟩, which has no digits left for a close pair. Subtracting
first keeps them all, takes the same time for any points, and on a CPU with separate adders is as fast.

Each back end has these two functions; those here are the torch path's. All tensors are contiguous, not empty, and
all float32 or all float64. x and u are (..., N, D) and a matrix is (..., N, M). y and v are (..., M, D) with the
same leading shape, or (M, D), in which case all the rows of x count as one batch; `sizes` gives B, N, M and D.

- `pair_products(x, y, None, None)` is the matrix |d_ij|²; `pair_products(x, y, u, v)` is 2⟨d_ij, u_i − v_j⟩.
- `pair_pulls(w, x, y)` is (2·Σ_j w_ij·d_ij, −2·Σ_i w_ij·d_ij): the gradient of Σ w_ij·|d_ij|² by x and y.

The derivatives of each are again these two.
"""

from collections.abc import Iterator

import torch
from torch import Tensor

_CHUNK = 1 << 21  # differences held at once


def sizes(x: Tensor, y: Tensor) -> tuple[int, int, int, int]:
    m, width = y.shape[-2:]
    batch = y.numel() // (m * width)
    return batch, x.numel() // (batch * width), m, width


def _differences(x: Tensor, y: Tensor) -> Tensor:
    return x.unsqueeze(-2) - y.unsqueeze(-3)


def broadcast_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    d = _differences(x, y)
    return (d * d).sum(-1) if u is None or v is None else 2 * (d * _differences(u, v)).sum(-1)


def broadcast_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    pulls = w.unsqueeze(-1) * _differences(x, y)
    return 2 * pulls.sum(-2), -2 * pulls.sum(-3).sum_to_size(y.shape)


def _chunks(y: Tensor, *tensors: Tensor) -> Iterator[tuple[Tensor, ...]]:
    """Views of the same few rows of each tensor."""
    tensors = tuple(tensor.view(*y.shape[:-2], -1, tensor.shape[-1]) for tensor in tensors)
    return zip(*(tensor.split(max(1, _CHUNK // y.numel()), -2) for tensor in tensors), strict=True)


def pair_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    matrix = x.new_empty(*x.shape[:-1], y.shape[-2])
    for rows, some_x, some_u in _chunks(y, matrix, x, x if u is None else u):
        rows.copy_(broadcast_products(some_x, y, some_u, v))
    return matrix


def pair_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    by_x, by_y = torch.empty_like(x), torch.zeros_like(y)
    for rows, some_w, some_x in _chunks(y, by_x, w, x):
        on_x, on_y = broadcast_pulls(some_w, some_x, y)
        rows.copy_(on_x)
        by_y += on_y
    return by_x, by_y

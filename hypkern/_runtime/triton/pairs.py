"""The two functions of `hypkern._runtime.pairs`. Each is, like a matrix product, out[a, b] = Σ_k term(k, a, b)."""

from collections.abc import Callable
from functools import lru_cache

import torch
import triton
import triton.language as tl
from torch import Tensor
from triton import cdiv, next_power_of_2

from hypkern._runtime.layout import pair_sizes
from hypkern._runtime.triton.compiled_kernel import INTERPRETED, Launch, on_device, pointer, warp_size

_INTERPRETED_TILE = 1 << 18 if INTERPRETED else 0  # terms. The interpreter's time goes by steps, not by their size.
_ENOUGH_PROGRAMS = 1 if INTERPRETED else 4096
_LEAST_SPLIT = 128  # terms


def pair_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    batch, n, m, width = pair_sizes(x, y)
    run = _plan(x.device, x.dtype, "squares" if u is None else "products", batch, width, n, m, 1, width)
    # A warp's threads lie along y's points, so those must be adjacent in memory.
    return run((*x.shape[:-1], m), [x, y.mT.contiguous(), u, None if v is None else v.mT.contiguous()])


def pair_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    batch, n, m, width = pair_sizes(x, y)
    on_x = _plan(x.device, x.dtype, "pulls", batch, m, n, width, 1, m)
    on_y = _plan(x.device, x.dtype, "pulls", batch, n, m, width, m, 1)
    return on_x(x.shape, [w, y, x, None]), on_y(y.shape, [w, x, y, None])


@lru_cache(maxsize=4096)
def _plan(
    device: torch.device, dtype: torch.dtype, kind: str, batch: int, n_k: int, n_a: int, n_b: int, *strides: int
) -> Callable[..., Tensor]:
    """`strides` are the first operand's, along k and a."""
    elements = warp_size() * 64 // dtype.itemsize
    if kind == "pulls":
        columns = min(next_power_of_2(n_b), elements // 8)
        tile = (4, min(elements // columns, 64), columns)
    else:
        tile = (min(next_power_of_2(n_k), 4), 8, elements // 8)
    if _INTERPRETED_TILE:
        rows = min(next_power_of_2(n_a), 64)
        columns = min(next_power_of_2(n_b), _INTERPRETED_TILE // rows // min(next_power_of_2(n_k), 64))
        tile = (min(next_power_of_2(n_k), _INTERPRETED_TILE // rows // columns), rows, columns)
    tiles = batch * cdiv(n_a, tile[1]) * cdiv(n_b, tile[2])
    # A few long sums, such as the gradients of ten classes over a large batch, are split among programs.
    share = cdiv(max(_LEAST_SPLIT, cdiv(n_k, cdiv(_ENOUGH_PROGRAMS, tiles))), tile[0]) * tile[0]
    splits = cdiv(n_k, share)
    count = {"squares": 2, "pulls": 3, "products": 4}[kind]
    types = [pointer(dtype)] * count + [None] * (4 - count) + [pointer(dtype)]
    numbers = (batch, n_k, n_a, n_b, *strides, share)
    launch = Launch(hypkern_pairs, types, numbers, (kind, *tile), splits * tiles, num_warps=1)

    def run(stream: int | None, shape: tuple[int, ...], operands: list[Tensor | None]) -> Tensor:
        result = torch.empty(shape if splits == 1 else (splits, *shape), dtype=dtype, device=device)
        launch(stream, [*operands, result])
        return result if splits == 1 else result.sum(0)

    return on_device(device, run)


@triton.jit
def hypkern_pairs(
    operands: tl.tuple, sizes: tl.tuple, KIND: tl.constexpr, K: tl.constexpr, A: tl.constexpr, B: tl.constexpr
) -> None:
    """The operands are (x, yᵀ, u, vᵀ, out), or for pulls (w, the pulling points, the pulled points, None, out)."""
    batch, n_k, n_a, n_b, by_k, by_a, share = sizes
    number = tl.program_id(0).to(tl.int64)
    tiles_a, tiles_b = (n_a + A - 1) // A, (n_b + B - 1) // B
    b = number % tiles_b * B + tl.arange(0, B)[None, :]
    a = number // tiles_b % tiles_a * A + tl.arange(0, A)[:, None]
    matrix = number // tiles_b // tiles_a
    item, start = matrix % batch, matrix // batch * share
    end = tl.minimum(start + share, n_k)
    live = (a < n_a) & (b < n_b)

    if KIND == "pulls":
        pulled = tl.load(operands[2] + (item * n_a + a) * n_b + b, live, 0.0)
    total = tl.full((A, B), 0, operands[4].dtype.element_ty)
    while start < end:
        k = start + tl.arange(0, K)[:, None, None]
        left, left_live = item * n_a * n_k + a[None] * by_a + k * by_k, (a[None] < n_a) & (k < end)
        right, right_live = (item * n_k + k) * n_b + b[None], (b[None] < n_b) & (k < end)
        p, q = tl.load(operands[0] + left, left_live, 0.0), tl.load(operands[1] + right, right_live, 0.0)
        if KIND == "pulls":
            terms = p * (pulled[None] - q)
        elif KIND == "squares":
            terms = (p - q) * (p - q)
        else:
            u, v = tl.load(operands[2] + left, left_live, 0.0), tl.load(operands[3] + right, right_live, 0.0)
            terms = (p - q) * (u - v)
        total += tl.sum(terms, 0)
        start += K
    tl.store(operands[4] + (matrix * n_a + a) * n_b + b, total if KIND == "squares" else 2 * total, live)

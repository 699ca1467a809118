"""The functions of `hypkern._runtime.pairs`. Each is, like a matrix product, out[a, b] = Σ_k term(k, a, b)."""
# A tuple grows in a loop that Triton unrolls.
# mypy: disable-error-code="assignment, misc, var-annotated"

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor
from triton import cdiv, next_power_of_2

from hypkern._runtime.layout import pair_sizes
from hypkern._runtime.triton.compiled_kernel import INTERPRETED, Launch, on_device, pointer, warp_size
from hypkern._runtime.triton.tiling import PAIR_TILES

_INTERPRETED_TILE = 1 << 18 if INTERPRETED else 0  # terms. The interpreter's time goes by steps, not by their size.
_ENOUGH_PROGRAMS = 1 if INTERPRETED else 4096
_LEAST_SPLIT = 128  # terms
_FEW = 16  # columns: so few, such as ten classes, get a narrower tile


def pair_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    batch, n, m, width = pair_sizes(x, y)
    run = _plan(x.device, x.dtype, "squares" if u is None else "products", batch, width, n, m)
    # A warp's threads lie along y's points, so those must be adjacent in memory.
    return run((*x.shape[:-1], m), [x, y.mT.contiguous(), u, None if v is None else v.mT.contiguous()])


def pair_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    batch, n, m, width = pair_sizes(x, y)
    on_x = _plan(x.device, x.dtype, "pulls", batch, m, n, width)
    on_y = _plan(x.device, x.dtype, "pulls", batch, n, m, width, transposed=True)
    return on_x(x.shape, [w, y, x, None]), on_y(y.shape, [w, x, y, None])


def may_be_close(*_: Tensor) -> bool:
    """To look would be to wait for the device."""
    return True


def close_gaps(gaps: Tensor, x_bound: Tensor, y_bound: Tensor, x: Tensor, y: Tensor) -> Tensor:
    batch, n, m, width = pair_sizes(x, y)
    run = _plan(x.device, x.dtype, "squares", batch, width, n, m, gaps_dtype=gaps.dtype)
    return run(gaps.shape, [x, y.mT.contiguous(), None, None, gaps, gaps, x_bound, y_bound])


def close_pulls(*arrays: Tensor) -> tuple[Tensor, Tensor]:
    gaps, x_bound, y_bound, x, y, w, by_x, by_y = arrays
    batch, n, m, width = pair_sizes(x, y)
    on_x = _plan(x.device, x.dtype, "pulls", batch, m, n, width, gaps_dtype=gaps.dtype)
    on_y = _plan(x.device, x.dtype, "pulls", batch, n, m, width, transposed=True, gaps_dtype=gaps.dtype)
    on_x(x.shape, [w, y, x, None, by_x, gaps, x_bound, y_bound])
    return by_x, on_y(y.shape, [w, x, y, None, by_y, gaps, y_bound, x_bound])


@lru_cache(maxsize=4096)
def _plan(
    device: torch.device,
    dtype: torch.dtype,
    kind: str,
    batch: int,
    n_k: int,
    n_a: int,
    n_b: int,
    transposed: bool = False,
    gaps_dtype: torch.dtype | None = None,
) -> Callable[..., Tensor]:
    """The first operand is indexed by (a, k), or if `transposed` by (k, a). With `gaps_dtype`, only close pairs."""
    tile, warp = PAIR_TILES["pulls" if kind == "pulls" else "products"], warp_size()
    columns = warp * tile.words * 4 // dtype.itemsize
    if kind == "pulls":
        columns = min(columns, next_power_of_2(n_b))
    elif n_b <= _FEW:
        columns = _FEW
    rows, steps, at_once = tile.rows * max(1, warp // columns), tile.steps, 1
    if kind != "pulls":  # Triton would share out a load of as many rows as there are threads, and pass them round
        rows, steps = min(rows, warp // 2), min(steps, next_power_of_2(n_k))
    elif columns < warp:  # here that pays: with few terms for each weight, a warp must have many on their way
        rows, steps = min(max(rows, warp), 2 * warp), 2 * steps
    if gaps_dtype is not None:  # telling the close pairs takes registers too
        rows, steps = min(rows, tile.rows), 1
    if _INTERPRETED_TILE:
        rows, steps = min(next_power_of_2(n_a), 64), 1
        columns = min(next_power_of_2(n_b), _INTERPRETED_TILE // rows // min(next_power_of_2(n_k), 64))
        at_once = min(next_power_of_2(n_k), _INTERPRETED_TILE // rows // columns)
    tiles, turn = batch * cdiv(n_a, rows) * cdiv(n_b, columns), steps * at_once
    # A few long sums, such as the gradients of ten classes over a large batch, are split among programs.
    share = cdiv(max(_LEAST_SPLIT, cdiv(n_k, cdiv(_ENOUGH_PROGRAMS, tiles))), turn) * turn
    share = share if gaps_dtype is None else n_k
    splits = cdiv(n_k, share)
    count = {"squares": 2, "pulls": 3, "products": 4}[kind]
    types = [pointer(dtype)] * count + [None] * (4 - count) + [pointer(dtype)]
    if gaps_dtype is not None:
        types[4:] = [pointer(gaps_dtype)] * 4
    constants = kind, transposed, gaps_dtype is not None, steps, at_once, rows, columns
    trips = (cdiv(min(share, n_k), turn),)
    launch = Launch(
        hypkern_pairs, types, (batch, n_k, n_a, n_b, share), constants, splits * tiles, (), trips, num_warps=1
    )

    def run(stream: int | None, shape: tuple[int, ...], operands: list[Any]) -> Tensor:
        if gaps_dtype is not None:
            launch(stream, list(operands))
            return operands[4]
        result = torch.empty(shape if splits == 1 else (splits, *shape), dtype=dtype, device=device)
        launch(stream, [*operands, result])
        return result if splits == 1 else result.sum(0)

    return on_device(device, run)


@triton.jit
def hypkern_pairs(
    operands: tl.tuple,
    sizes: tl.tuple,
    KIND: tl.constexpr,
    TRANSPOSED: tl.constexpr,
    CLOSE: tl.constexpr,
    STEPS: tl.constexpr,
    K: tl.constexpr,
    A: tl.constexpr,
    B: tl.constexpr,
) -> None:
    """The operands are (x, yᵀ, u, vᵀ, out), or for pulls (w, the pulling points, the pulled points, None, out).

    A tile is `A` × `B` sums. A turn of the loop adds `STEPS` × `K` terms to each. For the `CLOSE` pairs, the
    gaps and the bounds for each side follow; a tile runs only from its first close pair to its last.
    """
    batch, n_k, n_a, n_b, share = sizes
    number = tl.program_id(0)
    tiles_a, tiles_b = ((n_a + A - 1) // A).to(tl.int32), ((n_b + B - 1) // B).to(tl.int32)
    first_b, first_a = (number % tiles_b).to(tl.int64) * B, (number // tiles_b % tiles_a).to(tl.int64) * A
    matrix = number // tiles_b // tiles_a
    item, start = matrix % batch.to(tl.int32), matrix // batch.to(tl.int32) * share
    end = tl.minimum(start + share, n_k)
    a, b = tl.arange(0, A)[:, None], tl.arange(0, B)[None, :]
    height, has_b = tl.minimum(n_a - first_a, A).to(tl.int32), b < tl.minimum(n_b - first_b, B).to(tl.int32)
    live, in_matrix = (a < height) & has_b, (first_a + a) * n_b + first_b

    total = tl.full((A, B), 0, operands[1].dtype.element_ty)
    pulled = tl.load(operands[2] + item * n_a * n_b + in_matrix + b, live, 0.0) if KIND == "pulls" else total
    # Rows past the edge repeat the last one, which spares their loads a mask.
    left = item * n_a * n_k + (first_a + tl.minimum(a, height - 1)) * (1 if TRANSPOSED else n_k)
    out, own_bound = operands[4] + matrix * n_a * n_b + in_matrix + b, a
    if CLOSE:
        own_bound = tl.load(operands[6] + item * n_a + first_a + tl.minimum(a, height - 1))
        if KIND == "pulls":
            start, end = _close_range((operands, sizes, left, own_bound, item * n_k), end, TRANSPOSED)
        else:
            bound = own_bound + tl.load(operands[7] + item * n_b + first_b + b, has_b, 0.0)
            live &= ~(bound < tl.load(out, live, 0.0))
            end *= tl.max(live.to(tl.int32))
    tile = (operands, sizes, left, own_bound, item * n_k, item * n_k * n_b + first_b, b, has_b, end)
    while start + (STEPS - 1) * K < end:
        loaded = ()
        for step in tl.static_range(STEPS):
            loaded += (_load(tile, start + step * K, KIND, TRANSPOSED, CLOSE, K),)
        terms = _terms(loaded[0], pulled, KIND, K)
        for step in tl.static_range(1, STEPS):
            terms += _terms(loaded[step], pulled, KIND, K)
        total += terms
        start += STEPS * K
    for step in tl.static_range(STEPS - 1):
        if start + step * K < end:
            total += _terms(_load(tile, start + step * K, KIND, TRANSPOSED, CLOSE, K), pulled, KIND, K)
    if KIND != "squares":
        total = 2 * total + tl.load(out, live, 0.0) if CLOSE else 2 * total
    tl.store(out, total, live)


@triton.jit
def _is_close(tile: tl.tuple, k: tl.tensor, TRANSPOSED: tl.constexpr) -> tl.tensor:
    operands, sizes = tile[0], tile[1]
    gaps = tl.load(operands[5] + tile[2] + (k * sizes[2] if TRANSPOSED else k))
    return ~(tile[3] + tl.load(operands[7] + tile[4] + k) < gaps)


@triton.jit
def _close_range(tile: tl.tuple, count: tl.tensor, TRANSPOSED: tl.constexpr) -> tl.tuple:
    """The terms of a tile of pulls from the first close pair to the last."""
    start, end, done = count, count * 0, count * 0
    while done < count:
        k = tl.minimum(done + tl.arange(0, 32)[None, :], count - 1)
        is_close = _is_close(tile, k, TRANSPOSED)
        start = tl.minimum(start, tl.min(tl.where(is_close, k, count)))
        end = tl.maximum(end, tl.max(tl.where(is_close, k + 1, 0)))
        done += 32
    return start, end


@triton.jit
def _load(
    tile: tl.tuple, start: tl.tensor, KIND: tl.constexpr, TRANSPOSED: tl.constexpr, CLOSE: tl.constexpr, K: tl.constexpr
) -> tl.tuple:
    """The four operands of `K` terms from `start`, and which terms exist. Only the interpreter takes more than one."""
    operands, sizes, left, _own_bound, _first, right, b, has_b, end = tile
    ks = start + tl.arange(0, K)[:, None, None]
    k = start if K == 1 else tl.minimum(ks, end - 1)
    step = k * sizes[2] if TRANSPOSED else k
    right += k * sizes[3]
    p, q = tl.load(operands[0] + left + step), tl.load(operands[1] + right + b, has_b, 0.0)
    if CLOSE and KIND == "pulls":
        p = tl.where(_is_close(tile, k, TRANSPOSED), p, 0.0)
    u, v = p, q
    if KIND == "products":
        u, v = tl.load(operands[2] + left + step), tl.load(operands[3] + right + b, has_b, 0.0)
    return p, q, u, v, ks < end


@triton.jit
def _terms(loaded: tl.tuple, pulled: tl.tensor, KIND: tl.constexpr, K: tl.constexpr) -> tl.tensor:
    p, q, u, v, exist = loaded
    terms = p * (pulled - q) if KIND == "pulls" else (p - q) * (u - v)
    return terms if K == 1 else tl.sum(tl.where(exist, terms, 0.0), 0)

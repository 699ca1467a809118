"""The one row kernel. A program takes a tile of rows and runs a generated formula on it, which calls `sweep`.

Row numbers have shape [rows, 1] and vectors [rows, block]. A vector that fits one block is loaded once and stays in
registers; a wider one is loaded again, block by block, in each sweep. `SPEC` is a `tiling.Spec`.

Loops with a run-time bound are `while` loops, as Triton 3.6 cannot interpret such a `range` beside NumPy 2.4.
"""
# Tuples grow in loops that Triton unrolls.
# mypy: disable-error-code="assignment, var-annotated"

import triton
import triton.language as tl

from hypkern._runtime.layout import Mode
from hypkern._runtime.triton.storage import load, store

_ABSENT, _VALUE, _STRIDED, _INDEXED, _SUMMED = (tl.constexpr(mode.value) for mode in Mode)


@triton.jit(repr=lambda kernel: f"hypkern_{kernel.constants['FORMULA'].__name__}")
def rows(operands: tl.tuple, sizes: tl.tuple, FORMULA: tl.constexpr, SPEC: tl.constexpr) -> None:
    """`operands` are the inputs, the outputs and the index. `sizes` are those of `tiling.Tiling`."""
    number = tl.program_id(0).to(tl.int64)
    if SPEC.has_sums:  # there are only as many programs as rows of partial sums
        while number < sizes[2]:
            _run_tile(number, operands, sizes, FORMULA, SPEC)
            tl.debug_barrier()  # the next tile adds to what this one stored
            number += tl.num_programs(0)
    else:
        _run_tile(number, operands, sizes, FORMULA, SPEC)


@triton.jit
def _run_tile(
    number: tl.tensor, operands: tl.tuple, sizes: tl.tuple, FORMULA: tl.constexpr, SPEC: tl.constexpr
) -> None:
    widths, n_inner, tiles_per_outer = (sizes[0], sizes[1]), sizes[3], sizes[4]
    outer = number // tiles_per_outer
    inner = (number - outer * tiles_per_outer) * SPEC.rows + tl.arange(0, SPEC.rows)
    exists = inner < n_inner
    live = exists[:, None]
    is_later = number != tl.program_id(0)
    indexed = tl.load(operands[len(SPEC.operands)] + (outer * n_inner + inner), exists, 0) if SPEC.has_index else inner

    places = ()
    for i in tl.static_range(len(SPEC.operands)):
        places += (_place(operands[i], sizes, outer, inner, indexed, i, SPEC),)
    held, numbers = (), ()
    for i in tl.static_range(tl.constexpr(SPEC.n_inputs)):
        if SPEC.operands[i].mode == _VALUE:
            value = tl.full((SPEC.rows, 1), operands[i], SPEC.dtype)
        elif SPEC.operands[i].space is None and SPEC.operands[i].mode == _ABSENT:
            value = tl.full((SPEC.rows, 1), 0, SPEC.dtype)
        elif SPEC.operands[i].space is None:
            # Triton 3.6 would load shape [rows, 1] several times a thread, and repeat the maths for each copy.
            value = load(places[i][0], exists, SPEC.dtype)[:, None]
        elif SPEC.spaces[SPEC.operands[i].space].loops:
            value = live  # stands in for a vector that is not held
        else:
            columns, inside = _block(0, widths, live, SPEC.operands[i].space, SPEC)
            value = _read(places[i], columns, inside, i, SPEC)
        held += (value,)
        if SPEC.operands[i].space is None:
            numbers += (value,)

    results = FORMULA((places, held, widths, live, is_later), SPEC, SPEC.dtype, *numbers)
    for n in tl.static_range(len(SPEC.number_outputs)):
        _write(places[SPEC.number_outputs[n]], results[n], 0, 1, live, is_later, SPEC.number_outputs[n], SPEC)


@triton.jit
def sweep(
    tile: tl.tuple,
    SPEC: tl.constexpr,
    STEP: tl.constexpr,
    takes: tl.tuple,
    space: tl.constexpr,
    reads: tl.tuple,
    peaks: tl.tuple,
    writes: tl.tuple,
) -> tl.tuple:
    """Runs `STEP` over the columns, on the operands that it `reads` and the row numbers that it `takes`.

    `STEP` gives a vector for each flag in `peaks`, whose row maximum or else sum is returned, then one for each operand
    that it `writes`.
    """
    if SPEC.spaces[space].loops:
        totals = ()
        for _ in tl.static_range(len(peaks)):
            totals += (tl.full((SPEC.rows, 1), 0, tl.float64),)  # so that a long sum keeps its digits
        start = tl.full((), 0, tl.int64)
        while start < tile[2][space] * SPEC.spaces[space].unit:
            parts = _sweep_block(start, tile, SPEC, STEP, takes, space, reads, peaks, writes)
            merged = ()
            for n in tl.static_range(len(peaks)):
                part = parts[n].to(tl.float64)
                merged += (tl.maximum(totals[n], part) if peaks[n] else totals[n] + part,)
            totals = merged
            start += SPEC.spaces[space].block
        results = [total.to(SPEC.dtype) for total in totals]
    else:
        results = _sweep_block(0, tile, SPEC, STEP, takes, space, reads, peaks, writes)
    return results


@triton.jit
def _sweep_block(
    start: tl.tensor,
    tile: tl.tuple,
    SPEC: tl.constexpr,
    STEP: tl.constexpr,
    takes: tl.tuple,
    space: tl.constexpr,
    reads: tl.tuple,
    peaks: tl.tuple,
    writes: tl.tuple,
) -> tl.tuple:
    places, held, widths, live, is_later = tile
    columns, inside = _block(start, widths, live, space, SPEC)
    if SPEC.spaces[space].loops:
        vectors = [_read(places[i], columns, inside, i, SPEC) for i in reads]
    else:
        vectors = [held[i] for i in reads]
    lanes = STEP(inside, SPEC.dtype, *vectors, *takes)
    parts = ()
    for n in tl.static_range(len(peaks)):
        parts += ((tl.max(lanes[n], 1) if peaks[n] else tl.sum(lanes[n], 1))[:, None],)
    for n in tl.static_range(len(writes)):
        width = widths[space] * SPEC.spaces[space].unit
        _write(places[writes[n]], lanes[len(peaks) + n], columns, width, inside, is_later, writes[n], SPEC)
    return parts


@triton.jit
def _block(start: tl.tensor, widths: tl.tuple, live: tl.tensor, space: tl.constexpr, SPEC: tl.constexpr) -> tl.tuple:
    """A block's column numbers, and which of its elements exist."""
    columns = start + tl.arange(0, SPEC.spaces[space].block)[None, :]
    return columns, live & (columns < widths[space] * SPEC.spaces[space].unit)


@triton.jit
def _place(
    pointer: tl.tensor,
    sizes: tl.tuple,
    outer: tl.tensor,
    inner: tl.tensor,
    indexed: tl.tensor,
    i: tl.constexpr,
    SPEC: tl.constexpr,
) -> tl.tuple:
    """Where each of the tile's rows starts in an operand, and the stride of its columns."""
    OPERAND: tl.constexpr = SPEC.operands[i]
    if OPERAND.mode == _ABSENT or OPERAND.mode == _VALUE:
        starts, step = outer, outer  # never used
    else:
        by_outer, by_inner, step = sizes[OPERAND.at], sizes[OPERAND.at + 1], sizes[OPERAND.at + 2]
        if OPERAND.mode == _SUMMED:
            offsets = tl.program_id(0).to(tl.int64) * by_inner + by_outer
        elif OPERAND.mode == _INDEXED:
            offsets = indexed * by_inner
        elif OPERAND.rows_adjoin:
            offsets = outer * by_outer + inner
        else:
            offsets = outer * by_outer + inner * by_inner
        starts = pointer + offsets * OPERAND.unit
    return starts, step


@triton.jit
def _pointers(place: tl.tuple, columns: tl.tensor, i: tl.constexpr, SPEC: tl.constexpr) -> tl.tensor:
    OPERAND: tl.constexpr = SPEC.operands[i]
    pointers = place[0] if OPERAND.mode == _SUMMED else place[0][:, None]
    if OPERAND.column is None:
        pointers += columns.to(tl.int64) * place[1]
    elif OPERAND.space is not None:
        pointers += columns * OPERAND.column
    return pointers


@triton.jit
def _read(place: tl.tuple, columns: tl.tensor, live: tl.tensor, i: tl.constexpr, SPEC: tl.constexpr) -> tl.tensor:
    if SPEC.operands[i].mode == _ABSENT:
        values = tl.full(live.shape, 0, SPEC.dtype)
    else:
        values = load(_pointers(place, columns, i, SPEC), live, SPEC.dtype)
    return values


@triton.jit
def _write(
    place: tl.tuple,
    values: tl.tensor,
    columns: tl.tensor,
    width: tl.tensor,
    live: tl.tensor,
    is_later: tl.tensor,
    i: tl.constexpr,
    SPEC: tl.constexpr,
) -> None:
    if SPEC.operands[i].mode != _ABSENT:
        pointers = _pointers(place, columns, i, SPEC)
        if SPEC.operands[i].mode == _SUMMED and SPEC.operands[i].space is None:
            tl.store(pointers, tl.load(pointers, is_later, 0.0) + tl.sum(tl.sum(tl.where(live, values, 0.0), 0), 0))
        elif SPEC.operands[i].mode == _SUMMED:
            earlier = tl.load(pointers, columns < tl.where(is_later, width, 0), 0.0)
            tl.store(pointers, earlier + tl.sum(tl.where(live, values, 0.0), 0)[None, :], columns < width)
        else:
            if SPEC.in_place:
                tl.debug_barrier()  # several warps may load the number that one of them overwrites
            store(pointers, values, live)

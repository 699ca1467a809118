"""The one row kernel. A program takes a tile of rows and runs a generated formula on it, which calls `sweeps.sweep`.

Row numbers have shape [rows, 1]. A vector is a tuple of chunks of columns, since Triton spreads the columns of a tensor
over as many threads as it can: a chunk is as wide as the threads that are to share a row. A vector that fits one block
of chunks is loaded once and stays in registers; a wider one is loaded again, block by block, in each sweep.

Loops with a run-time bound are `while` loops, as Triton 3.6 cannot interpret such a `range` beside NumPy 2.4.
"""
# Tuples grow in loops that Triton unrolls.
# mypy: disable-error-code="assignment, misc, var-annotated"

import triton
import triton.language as tl

from hypkern._runtime.triton import spec
from hypkern._runtime.triton.addresses import (
    ABSENT,
    SUMMED,
    VALUE,
    block_at,
    masks_of,
    partial_sums,
    place_of,
    read,
    write,
    write_column_sums,
)
from hypkern._runtime.triton.spec import constant
from hypkern._runtime.triton.storage import load, store

_TILES, _N_INNER, _TILES_PER_OUTER = map(tl.constexpr, (spec.TILES, spec.N_INNER, spec.TILES_PER_OUTER))
_SPLITS, _SHARE, _WIDTHS = map(tl.constexpr, (spec.SPLITS, spec.SHARE, spec.WIDTHS))


@triton.jit(repr=lambda kernel: f"hypkern_{kernel.constants['FORMULA'].__name__}")
def rows(operands: tl.tuple, sizes: tl.tuple, FORMULA: tl.constexpr, SPEC: tl.constexpr) -> None:
    """`operands` are the inputs, the outputs, the index and the scratch array. `passes` makes `sizes` and `SPEC`."""
    group, groups, split = tl.program_id(0), tl.num_programs(0), tl.full((), 0, tl.int32)
    if SPEC.is_split:
        splits = sizes[_SPLITS].to(tl.int32)
        group, groups, split = group // splits, groups // splits, group % splits
    ranges, sums = (), ()
    for n in tl.static_range(len(SPEC.spaces)):
        if SPEC.spaces[n].is_split:
            ranges += ((split * sizes[_SHARE], tl.minimum((split + 1) * sizes[_SHARE], sizes[_WIDTHS + n])),)
        else:
            ranges += ((tl.full((), 0, tl.int64), sizes[_WIDTHS + n]),)
    for i in tl.static_range(tl.constexpr(SPEC.n_inputs), len(SPEC.operands)):
        sums += (_no_sums(i, SPEC),)

    number = group.to(tl.int64)
    if SPEC.repeats:
        while number < sizes[_TILES]:
            sums = _run_tile(number, group, split, ranges, sums, operands, sizes, FORMULA, SPEC)
            if SPEC.sums_in_memory:
                tl.debug_barrier()  # the next tile adds to what this one stored
            number += groups
        for i in tl.static_range(tl.constexpr(SPEC.n_inputs), len(SPEC.operands)):
            if SPEC.operands[i].mode == SUMMED:
                row = partial_sums(operands[i], sizes, group, constant(SPEC.operands[i]))
                _store_sums(row, sums[i - SPEC.n_inputs], ranges, SPEC.operands[i].space, SPEC)
    else:
        _run_tile(number, group, split, ranges, sums, operands, sizes, FORMULA, SPEC)


@triton.jit
def _no_sums(i: tl.constexpr, SPEC: tl.constexpr) -> tl.tuple:
    """Each thread adds up its own elements of a summed output, tile after tile; the threads meet only at the end."""
    SPACE: tl.constexpr = SPEC.operands[i].space
    if SPEC.operands[i].mode != SUMMED or SPACE is None or SPEC.spaces[SPACE].loops:
        zeros = (tl.full((SPEC.rows, 1), 0, SPEC.dtype),)
    else:
        zeros = ()
        for _ in tl.static_range(tl.constexpr(SPEC.spaces[SPACE].chunks)):
            zeros += (tl.full((SPEC.rows, SPEC.spaces[SPACE].chunk), 0, SPEC.dtype),)
    return zeros


@triton.jit
def _store_sums(row: tl.tensor, chunks: tl.tuple, ranges: tl.tuple, space: tl.constexpr, SPEC: tl.constexpr) -> None:
    if space is None:
        tl.store(row, tl.sum(tl.sum(chunks[0], 1), 0))
    elif not SPEC.spaces[space].loops:
        block = block_at(ranges[space][0], ranges[space][1], constant(SPEC.spaces[space]))
        write_column_sums(row, block, chunks, None, constant(SPEC.spaces[space]))


@triton.jit
def _run_tile(
    number: tl.tensor,
    group: tl.tensor,
    split: tl.tensor,
    ranges: tl.tuple,
    sums: tl.tuple,
    operands: tl.tuple,
    sizes: tl.tuple,
    FORMULA: tl.constexpr,
    SPEC: tl.constexpr,
) -> tl.tuple:
    """Returns `sums` with this tile's part added."""
    outer, tiles_per_outer = tl.full((), 0, tl.int64), sizes[_TILES_PER_OUTER]
    if number >= tiles_per_outer:  # a division is slow, and most calls have one level of rows
        outer = (number.to(tl.uint32) // tiles_per_outer.to(tl.uint32)).to(tl.int64)
    first, offsets = (number - outer * tiles_per_outer) * SPEC.rows, tl.arange(0, SPEC.rows)
    exists = offsets < tl.minimum(sizes[_N_INNER] - first, SPEC.rows).to(tl.int32)
    live, indexed = exists[:, None], offsets
    if SPEC.has_index:
        indexed = tl.load(operands[len(SPEC.operands)] + (outer * sizes[_N_INNER] + first) + offsets, exists, 0)

    places, blocks, masks, held, numbers = (), (), (), (), ()
    for i in tl.static_range(len(SPEC.operands)):
        places += (place_of(operands[i], sizes, (group, outer, first, offsets, indexed), constant(SPEC.operands[i])),)
    for n in tl.static_range(len(SPEC.spaces)):
        blocks += (block_at(ranges[n][0], ranges[n][1], constant(SPEC.spaces[n])),)
        masks += (masks_of(blocks[n], live, constant(SPEC.spaces[n])),)
    for i in tl.static_range(tl.constexpr(SPEC.n_inputs)):
        if SPEC.operands[i].space is None:
            numbers += (_read_number(operands[i], places[i], exists, SPEC.operands[i].mode, SPEC.dtype),)
        held += (_hold(places[i], blocks, masks, i, SPEC),)

    # To the compiler this may be any number. See `sweeps._sweep_block`.
    zero = (sizes[_TILES] >> 62).to(tl.int32).to(SPEC.dtype)
    parts = (operands[len(SPEC.operands) + 1], (number * SPEC.rows + offsets) * sizes[_SPLITS], split, exists)
    tile = (places, held, masks, ranges, live, number != group, zero, parts, sizes)
    results = FORMULA(tile, SPEC, SPEC.dtype, *numbers)

    if SPEC.in_place:
        tl.debug_barrier()  # several warps may load the number that one of them overwrites
    added = ()
    for n in tl.static_range(len(results)):
        added += (_put(results[n], sums[n], places[SPEC.n_inputs + n], blocks, live, SPEC.n_inputs + n, SPEC),)
    return added


@triton.jit
def _read_number(
    operand: tl.tensor, place: tl.tuple, exists: tl.tensor, MODE: tl.constexpr, T: tl.constexpr
) -> tl.tensor:
    if MODE == VALUE:
        value = tl.full((exists.shape[0], 1), operand, T)
    elif MODE == ABSENT:
        value = tl.full((exists.shape[0], 1), 0, T)
    else:  # Triton 3.6 would load shape [rows, 1] several times a thread, and repeat the maths for each copy
        value = load(place[0], exists, T)[:, None]
    return value


@triton.jit
def _hold(place: tl.tuple, blocks: tl.tuple, masks: tl.tuple, i: tl.constexpr, SPEC: tl.constexpr) -> tl.tuple:
    SPACE: tl.constexpr = SPEC.operands[i].space
    if SPACE is None or SPEC.spaces[SPACE].loops:
        chunks = blocks[0]  # stands in for a vector that is not held
    else:
        chunks = read(
            place, blocks[SPACE], masks[SPACE], constant(SPEC.operands[i]), constant(SPEC.spaces[SPACE]), SPEC.dtype
        )
    return chunks


@triton.jit
def _put(
    result: tl.tensor,
    sums: tl.tuple,
    place: tl.tuple,
    blocks: tl.tuple,
    live: tl.tensor,
    i: tl.constexpr,
    SPEC: tl.constexpr,
) -> tl.tuple:
    """Stores an output, or adds it to its `sums`. One in a space that loops has been stored by its sweep."""
    OPERAND: tl.constexpr = SPEC.operands[i]
    added = sums
    if OPERAND.mode != ABSENT:
        if OPERAND.space is None and OPERAND.mode == SUMMED:
            added = (sums[0] + tl.where(live, result, 0.0),)
        elif OPERAND.space is None:
            store(place[0][:, None], result, live)
        elif not SPEC.spaces[OPERAND.space].loops:
            if OPERAND.mode == SUMMED:
                added = ()
                for k in tl.static_range(len(sums)):
                    added += (sums[k] + tl.where(live, result[k], 0.0),)
            else:
                write(place, blocks[OPERAND.space], live, result, OPERAND, constant(SPEC.spaces[OPERAND.space]))
    return added

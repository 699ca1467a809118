"""One pass of a formula over the columns of a tile that `skeleton` has laid out."""

# Tuples grow in loops that Triton unrolls.
# mypy: disable-error-code="assignment, misc, var-annotated"

import triton
import triton.language as tl

from hypkern._runtime.triton.addresses import ABSENT, SUMMED, block_at, masks_of, read, write, write_column_sums
from hypkern._runtime.triton.spec import SPLITS, TOTALS, Action, constant

_SPLITS, _TOTALS, _RUN, _RECALL = map(tl.constexpr, (SPLITS, TOTALS, Action.RUN.value, Action.RECALL.value))


@triton.jit
def sweep(
    tile: tl.tuple,
    SPEC: tl.constexpr,
    STEP: tl.constexpr,
    takes: tl.tuple,
    turn: tl.constexpr,
    space: tl.constexpr,
    reads: tl.tuple,
    peaks: tl.tuple,
    writes: tl.tuple,
) -> tl.tuple:
    """Runs `STEP` over the columns, on the operands that it `reads` and the row numbers that it `takes`.

    `STEP` gives a vector for each flag in `peaks`, whose row maximum or else sum is returned, then one for each operand
    that it `writes`, which is returned too. `turn` counts the formula's sweeps.
    """
    TURN: tl.constexpr = SPEC.turns[turn]
    _, held, masks, _, _, _, zero, parts, sizes = tile
    if TURN.action == _RUN and not SPEC.spaces[space].loops:
        vectors = [held[i] for i in reads]
        results, written = _sweep_block(vectors, masks[space], zero, SPEC.dtype, STEP, takes, peaks, len(writes))
    else:
        totals, written = (), ()
        for _n in tl.static_range(len(peaks)):
            totals += (tl.full((SPEC.rows, 1), 0, tl.float64),)  # so that a long sum keeps its digits
        for _n in tl.static_range(len(writes)):
            written += (zero,)  # stands in for a vector that is not held
        if TURN.action == _RUN:
            totals = _sweep_blocks(totals, tile, SPEC, STEP, takes, space, reads, peaks, writes)
        elif TURN.action == _RECALL:
            totals = _recall(totals, parts, sizes, zero, peaks, TURN, constant(SPEC.spaces[space]))
        results = ()
        for n in tl.static_range(len(peaks)):
            results += (totals[n].to(SPEC.dtype),)
    if TURN.action == _RUN:
        scratch, offsets, split, exists = parts
        for n in tl.static_range(len(TURN.slots)):
            if TURN.slots[n] >= 0:
                pointers = scratch + (TURN.slots[n] * sizes[_TOTALS] + split) + offsets
                tl.store(pointers[:, None], results[n], exists[:, None])
    return results + written


@triton.jit
def _sweep_block(
    vectors: tl.tuple,
    masks: tl.tuple,
    zero: tl.tensor,
    T: tl.constexpr,
    STEP: tl.constexpr,
    takes: tl.tuple,
    peaks: tl.tuple,
    WRITES: tl.constexpr,
) -> tl.tuple:
    """The reductions over one block, and the chunks of each output.

    Sums start from `zero`, so that threads exchange no bare products. The compiler would fuse a thread's own product
    into its sum with another's rounded one, and the two could then disagree on whether their row is beyond the rim.
    """
    steps = ()
    for k in tl.static_range(len(masks)):
        chunk = [vector[k] for vector in vectors]
        steps += (STEP(masks[k], T, *chunk, *takes),)
    reductions, written = (), ()
    for n in tl.static_range(len(peaks)):
        total = steps[0][n] if peaks[n] else steps[0][n] + zero
        for k in tl.static_range(1, len(masks)):
            total = _merge(total, steps[k][n], peaks[n])
        reductions += (_reduce(total, peaks[n]),)
    for n in tl.static_range(WRITES):
        chunks = ()
        for k in tl.static_range(len(masks)):  # an output may be a constant, such as a gradient of 0
            chunks += (tl.broadcast_to(steps[k][len(peaks) + n], masks[k].shape),)
        written += (chunks,)
    return reductions, written


@triton.jit
def _sweep_blocks(
    totals: tl.tuple,
    tile: tl.tuple,
    SPEC: tl.constexpr,
    STEP: tl.constexpr,
    takes: tl.tuple,
    space: tl.constexpr,
    reads: tl.tuple,
    peaks: tl.tuple,
    writes: tl.tuple,
) -> tl.tuple:
    SPACE: tl.constexpr = SPEC.spaces[space]
    places, _, _, ranges, live, is_later, zero, _, _ = tile
    start, end = ranges[space]
    while start < end:
        block = block_at(start, end, SPACE)
        masks = masks_of(block, live, SPACE)
        vectors = [read(places[i], block, masks, constant(SPEC.operands[i]), SPACE, SPEC.dtype) for i in reads]
        reductions, written = _sweep_block(vectors, masks, zero, SPEC.dtype, STEP, takes, peaks, len(writes))
        if SPEC.in_place and len(writes):
            tl.debug_barrier()
        for n in tl.static_range(len(writes)):
            if SPEC.operands[writes[n]].mode == SUMMED:
                chunks = [tl.where(live, chunk, 0.0) for chunk in written[n]]
                write_column_sums(places[writes[n]][0], block, chunks, is_later, SPACE)
            elif SPEC.operands[writes[n]].mode != ABSENT:
                write(places[writes[n]], block, live, written[n], constant(SPEC.operands[writes[n]]), SPACE)
        merged = ()
        for n in tl.static_range(len(peaks)):
            merged += (_merge(totals[n], reductions[n].to(tl.float64), peaks[n]),)
        totals = merged
        start += SPACE.block // SPACE.unit
    return totals


@triton.jit
def _recall(
    totals: tl.tuple,
    parts: tl.tuple,
    sizes: tl.tuple,
    zero: tl.tensor,
    peaks: tl.tuple,
    TURN: tl.constexpr,
    SPACE: tl.constexpr,
) -> tl.tuple:
    """Adds up the parts that the splits left. Every program does so in the same order, and gets the same bits."""
    LANES: tl.constexpr = SPACE.chunk // SPACE.unit
    LOADS: tl.constexpr = max(1, min(8, 256 // LANES))
    scratch, offsets, _, exists = parts
    start = tl.full((), 0, tl.int64)
    while start < sizes[_SPLITS]:
        merged = ()
        for n in tl.static_range(len(peaks)):
            total = zero
            if TURN.slots[n] >= 0:
                for k in tl.static_range(LOADS):
                    splits = start + k * LANES + tl.arange(0, LANES)[None, :]
                    pointers = (scratch + TURN.slots[n] * sizes[_TOTALS] + offsets)[:, None] + splits
                    total = _merge(total, tl.load(pointers, exists[:, None] & (splits < sizes[_SPLITS]), 0.0), peaks[n])
                total = _reduce(total, peaks[n])
            merged += (_merge(totals[n], total.to(tl.float64), peaks[n]),)
        totals = merged
        start += LOADS * LANES
    return totals


@triton.jit
def _merge(a: tl.tensor, b: tl.tensor, IS_PEAK: tl.constexpr) -> tl.tensor:
    return tl.maximum(a, b) if IS_PEAK else a + b


@triton.jit
def _reduce(values: tl.tensor, IS_PEAK: tl.constexpr) -> tl.tensor:
    return (tl.max(values, 1) if IS_PEAK else tl.sum(values, 1))[:, None]

"""Where a tile lies in each operand of the row skeleton, and the loads and stores of its chunks.

A `place` is the start of each of the tile's rows, and the stride of the columns. A `block` is its first column and how
many of its columns exist.
"""
# Tuples grow in loops that Triton unrolls.
# mypy: disable-error-code="assignment, var-annotated"

import triton
import triton.language as tl

from hypkern._runtime.layout import Mode
from hypkern._runtime.triton.storage import load, store

ABSENT, VALUE, STRIDED, INDEXED, SUMMED = (tl.constexpr(mode.value) for mode in Mode)


@triton.jit
def place_of(pointer: tl.tensor, sizes: tl.tuple, rows: tl.tuple, OPERAND: tl.constexpr) -> tl.tuple:
    group, outer, first, offsets, indexed = rows
    step = sizes[OPERAND.at + 2] if OPERAND.column is None else outer
    if OPERAND.mode == ABSENT or OPERAND.mode == VALUE:
        starts = outer  # never used
    elif OPERAND.mode == SUMMED:
        starts = partial_sums(pointer, sizes, group, OPERAND)
    elif OPERAND.mode == INDEXED:
        starts = pointer + indexed * sizes[OPERAND.at + 1] * OPERAND.unit
    elif OPERAND.inner is None:
        starts = pointer + (outer * sizes[OPERAND.at] + (first + offsets) * sizes[OPERAND.at + 1]) * OPERAND.unit
    else:
        starts = pointer + (outer * sizes[OPERAND.at] + first * OPERAND.inner) * OPERAND.unit
        starts += offsets * (OPERAND.inner * OPERAND.unit)
    return starts, step


@triton.jit
def partial_sums(scratch: tl.tensor, sizes: tl.tuple, group: tl.tensor, OPERAND: tl.constexpr) -> tl.tensor:
    """Where the row of a group of programs starts."""
    return scratch + (sizes[OPERAND.at] + group * sizes[OPERAND.at + 1]) * OPERAND.unit


@triton.jit
def block_at(start: tl.tensor, end: tl.tensor, SPACE: tl.constexpr) -> tl.tuple:
    """`start` and `end` are in units."""
    existing = tl.minimum(end - start, SPACE.block // SPACE.unit).to(tl.int32)
    return start * SPACE.unit, existing * SPACE.unit


@triton.jit
def masks_of(block: tl.tuple, live: tl.tensor, SPACE: tl.constexpr) -> tl.tuple:
    """Which elements of each chunk exist."""
    masks = ()
    for k in tl.static_range(tl.constexpr(SPACE.chunks)):
        columns = k * SPACE.chunk + tl.arange(0, SPACE.chunk)[None, :]
        masks += (tl.broadcast(live, columns)[0] if k < SPACE.full else live & (columns < block[1]),)
    return masks


@triton.jit
def _pointers(place: tl.tuple, start: tl.tensor, columns: tl.tensor, COLUMN: tl.constexpr) -> tl.tensor:
    if COLUMN is None:
        pointers = place[0][:, None] + (start + columns) * place[1]
    else:
        pointers = (place[0] + start * COLUMN)[:, None] + columns * COLUMN
    return pointers


@triton.jit
def read(
    place: tl.tuple, block: tl.tuple, masks: tl.tuple, OPERAND: tl.constexpr, SPACE: tl.constexpr, T: tl.constexpr
) -> tl.tuple:
    chunks = ()
    for k in tl.static_range(len(masks)):
        if OPERAND.mode == ABSENT:
            chunks += (tl.full(masks[k].shape, 0, T),)
        else:
            columns = k * SPACE.chunk + tl.arange(0, SPACE.chunk)[None, :]
            chunks += (load(_pointers(place, block[0], columns, OPERAND.column), masks[k], T),)
    return chunks


@triton.jit
def write(
    place: tl.tuple, block: tl.tuple, live: tl.tensor, chunks: tl.tuple, OPERAND: tl.constexpr, SPACE: tl.constexpr
) -> None:
    if OPERAND.joined:  # Triton passes it through shared memory, so that adjacent threads store adjacent columns
        columns = tl.arange(0, OPERAND.joined)[None, :]
        values = _join(chunks, 0, OPERAND.joined // SPACE.chunk)
        store(_pointers(place, block[0], columns, OPERAND.column), values, live & (columns < block[1]))
    else:
        masks = masks_of(block, live, SPACE)
        for k in tl.static_range(len(chunks)):
            columns = k * SPACE.chunk + tl.arange(0, SPACE.chunk)[None, :]
            store(_pointers(place, block[0], columns, OPERAND.column), chunks[k], masks[k])


@triton.jit
def _join(chunks: tl.tuple, FIRST: tl.constexpr, COUNT: tl.constexpr) -> tl.tensor:
    """`COUNT` chunks side by side. The last is repeated to make up that number."""
    if COUNT == 1:
        joined = chunks[min(FIRST, len(chunks) - 1)]
    else:
        pairs = tl.join(_join(chunks, FIRST, COUNT // 2), _join(chunks, FIRST + COUNT // 2, COUNT // 2))
        joined = tl.reshape(tl.permute(pairs, (0, 2, 1)), (pairs.shape[0], 2 * pairs.shape[1]))
    return joined


@triton.jit
def write_column_sums(
    row: tl.tensor, block: tl.tuple, chunks: tl.tuple, is_later: tl.tensor | None, SPACE: tl.constexpr
) -> None:
    """To a row of partial sums; on top of what is there if `is_later`."""
    for k in tl.static_range(len(chunks)):
        columns = k * SPACE.chunk + tl.arange(0, SPACE.chunk)
        pointers, total = row + block[0] + columns, tl.sum(chunks[k], 0)
        if is_later is not None:
            total += tl.load(pointers, columns < tl.where(is_later, block[1], 0), 0.0)
        tl.store(pointers, total, columns < block[1])

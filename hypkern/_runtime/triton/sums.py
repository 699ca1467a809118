"""Adds up the programs' partial sums in a fixed order, so that results repeat bit for bit."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import triton
import triton.language as tl

from hypkern._runtime.triton.compiled_kernel import Launch, pointer
from hypkern._runtime.triton.storage import store

_TALL, _FLAT, _WIDE = (512, 8), (16, 256), 16384  # two shapes of tile, and the width from which the second is taken


class Partials(NamedTuple):
    """A matrix in the scratch array, whose column sums are an output."""

    start: int
    height: int
    width: int
    pitch: int


def adder(dtype: torch.dtype, outputs: Sequence[tuple[torch.dtype, Partials]]) -> Launch:
    """Takes the scratch array, then the outputs."""
    types = (pointer(dtype), *(pointer(output_type) for output_type, _ in outputs))
    sizes = tuple(size for _, partials in outputs for size in partials)
    widest = max((partials for _, partials in outputs), key=lambda partials: partials.width)
    rows, columns = _FLAT if widest.width >= _WIDE else _TALL
    programs = sum(triton.cdiv(partials.width, columns) for _, partials in outputs)
    trips = (triton.cdiv(widest.height, rows),)
    return Launch(hypkern_add_partials, types, sizes, (rows, columns), programs, trips=trips, num_warps=8)


@triton.jit
def hypkern_add_partials(operands: tl.tuple, sizes: tl.tuple, ROWS: tl.constexpr, COLUMNS: tl.constexpr) -> None:
    """The programs take the columns of the first output, then those of the second, and so on."""
    first = tl.program_id(0).to(tl.int64) * COLUMNS
    for i in tl.static_range(len(operands) - 1):
        partials, height, width, pitch = (
            operands[0] + sizes[4 * i],
            sizes[4 * i + 1],
            sizes[4 * i + 2],
            sizes[4 * i + 3],
        )
        if (first >= 0) & (first < width):
            columns = first + tl.arange(0, COLUMNS)
            total = tl.full((ROWS, COLUMNS), 0, partials.dtype.element_ty)
            top = tl.full((), 0, tl.int64)
            while top < height:
                rows = top + tl.arange(0, ROWS)[:, None]
                live = (rows < height) & (columns < width)[None, :]
                total += tl.load(partials + rows * pitch + columns[None, :], live, 0.0)
                top += ROWS
            store(operands[i + 1] + columns, tl.sum(total, 0), columns < width)
        first -= (width + COLUMNS - 1) // COLUMNS * COLUMNS

"""Adds up the programs' partial sums in a fixed order, so that results repeat bit for bit."""

from collections.abc import Sequence

import torch
import triton
import triton.language as tl

from hypkern._runtime.triton.compiled_kernel import Launch, pointer
from hypkern._runtime.triton.storage import store

_ROWS, _COLUMNS = tl.constexpr(128), tl.constexpr(16)


def adder(dtype: torch.dtype, height: int, pitch: int, outputs: Sequence[tuple[torch.dtype, int, int]]) -> Launch:
    """Takes a `height` × `pitch` matrix, then tensors for its column sums. `outputs`: their type, start and width."""
    types = (pointer(dtype), *(pointer(output[0]) for output in outputs))
    sizes = (height, pitch, *(size for output in outputs for size in output[1:]))
    programs = triton.cdiv(max(width for _, _, width in outputs), _COLUMNS.value)
    return Launch(hypkern_add_partials, types, sizes, (), programs, num_warps=4)


@triton.jit
def hypkern_add_partials(operands: tl.tuple, sizes: tl.tuple) -> None:
    partials, height, pitch = operands[0], sizes[0], sizes[1]
    first = tl.program_id(0).to(tl.int64) * _COLUMNS
    columns = first + tl.arange(0, _COLUMNS)
    for i in tl.static_range(1, len(operands)):
        start, width = sizes[2 * i], sizes[2 * i + 1]
        if first < width:
            total = tl.full((_ROWS, _COLUMNS), 0, partials.dtype.element_ty)
            top = tl.full((), 0, tl.int64)
            while top < height:
                rows = top + tl.arange(0, _ROWS)[:, None]
                live = (rows < height) & (columns < width)[None, :]
                total += tl.load(partials + start + rows * pitch + columns[None, :], live, 0.0)
                top += _ROWS
            store(operands[i] + columns, tl.sum(total, 0), columns < width)

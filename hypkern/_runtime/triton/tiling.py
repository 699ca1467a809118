"""Cuts a call into tiles. What a kernel is compiled for, its `Spec`, never depends on the number of rows."""

from collections.abc import Container
from dataclasses import dataclass
from math import gcd

import triton.language as tl
from triton import cdiv, next_power_of_2

from hypkern._runtime.layout import Access, Layout, Mode
from hypkern._runtime.triton.compiled_kernel import INTERPRETED, VECTOR_BYTES, warp_size

_REGISTERS = 64  # a thread's share for vectors; twice that where it saves a row from being loaded in every sweep
_MOST_WARPS = 8
_MOST_PARTIAL_ROWS, _LEAST_PARTIAL_ROWS, _MOST_PARTIALS = 4096, 256, 1 << 23
_INTERPRETED_TILE = 1 << 15 if INTERPRETED else 0  # elements. The interpreter's time goes by programs, not by size.
_IN_MEMORY = (Mode.STRIDED, Mode.INDEXED)


@dataclass(frozen=True)
class Space:
    block: int  # columns in a tile
    loops: bool  # whether a row may have more
    unit: int  # the width is passed in multiples of this, which tells the compiler that loads may be so wide


@dataclass(frozen=True)
class Operand:
    mode: int
    space: int | None
    at: int  # the place in `sizes` of its outer, inner and column strides
    unit: int = 1  # of the first two
    column: int | None = 1  # the last, if it is 0 or 1
    rows_adjoin: bool = False  # the inner stride is 1, as when `dim` is not the last


@dataclass(frozen=True)
class Spec:
    dtype: tl.dtype  # of the arithmetic
    rows: int  # in a tile
    spaces: tuple[Space, ...]
    operands: tuple[Operand, ...]  # the inputs, then the outputs
    n_inputs: int
    number_outputs: tuple[int, ...]
    in_place: bool
    has_index: bool
    has_sums: bool


class Tiling:
    """`sizes` has the two widths, the number of tiles, `n_inner`, the tiles per outer row, then the operands' strides.

    Each program adds up the summed outputs of its tiles in its own row, `pitch` long, of a matrix of partial sums;
    `sums` has the operand number, first column and width of each. `any_width` names the spaces whose width may be a
    batch size.
    """

    def __init__(self, layout: Layout, any_width: Container[int]) -> None:
        signature, accesses = layout.signature, layout.accesses
        spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
        vectors = [
            [a for a, s in zip(accesses, spaces, strict=True) if s == n and a.mode != Mode.ABSENT]
            for n in range(len(layout.widths))
        ]
        units = [1 if n in any_width else _unit(layout.widths[n], vectors[n]) for n in range(len(layout.widths))]
        is_across = any(
            _rows_adjoin(a) for n in range(len(layout.widths)) if n not in any_width for a in vectors[n][:1]
        )
        rows, blocks, self.warps = _shape(layout, vectors, units, any_width, is_across)
        has_index = any(access.mode == Mode.INDEXED for access in accesses)

        n_outer, n_inner = layout.n_outer, layout.n_inner
        if n_inner < min(n_outer, max(rows, _INTERPRETED_TILE)) and not is_across and not has_index:
            n_outer, n_inner = n_inner, n_outer  # a tile lies along the inner level, and would be mostly empty
            accesses = [access._replace(outer=access.inner, inner=access.outer) for access in accesses]
        if _INTERPRETED_TILE:
            rows = max(1, min(next_power_of_2(n_inner), _INTERPRETED_TILE // max(blocks)))
        tiles = n_outer * cdiv(n_inner, rows)

        self.sums: list[tuple[int, int, int]] = []
        self.pitch = 0
        for i, (access, space) in enumerate(zip(accesses, spaces, strict=True)):
            if access.mode == Mode.SUMMED:
                width = 1 if space is None else layout.widths[space]
                self.sums.append((i, self.pitch, width))
                self.pitch += cdiv(width, VECTOR_BYTES) * VECTOR_BYTES
        self.programs = tiles
        if self.sums:
            self.programs = min(tiles, _MOST_PARTIAL_ROWS, max(_LEAST_PARTIAL_ROWS, _MOST_PARTIALS // self.pitch))
        accesses = list(accesses)
        for i, start, _ in self.sums:
            accesses[i] = Access(Mode.SUMMED, outer=start, inner=self.pitch, column=1)

        sizes = [*(width // unit for width, unit in zip(layout.widths, units, strict=True)), 1][:2] + [tiles, n_inner]
        sizes.append(cdiv(n_inner, rows))
        operands = []
        for access, space in zip(accesses, spaces, strict=True):
            unit = units[space] if space is not None and access.column == 1 else 1
            column = access.column if access.column in (0, 1) else None
            adjoin = is_across and _rows_adjoin(access)
            operands.append(Operand(access.mode.value, space, len(sizes), unit, column, adjoin))
            if access.mode not in (Mode.ABSENT, Mode.VALUE):
                sizes += [access.outer // unit, access.inner // unit, access.column]
        self.sizes = tuple(sizes)
        self.spec = Spec(
            tl.float64 if layout.is_double else tl.float32,
            rows,
            tuple(
                Space(blocks[n], n in any_width or layout.widths[n] > blocks[n], units[n])
                for n in range(len(layout.widths))
            ),
            tuple(operands),
            len(signature.inputs),
            tuple(len(signature.inputs) + i for i, space in enumerate(signature.outputs) if space is None),
            signature.in_place,
            has_index,
            bool(self.sums),
        )


def _rows_adjoin(access: Access) -> bool:
    return access.mode == Mode.STRIDED and access.inner == 1 and access.column > 1


def _unit(width: int, vectors: list[Access]) -> int:
    """How many elements one load can take, if the tensors start on a boundary."""
    dense = [access for access in vectors if access.mode in _IN_MEMORY and access.column == 1]
    most = max((VECTOR_BYTES // access.dtype.itemsize for access in dense), default=1)
    return gcd(most, width, *(stride for access in dense for stride in (access.outer, access.inner)))


def _shape(
    layout: Layout, vectors: list[list[Access]], units: list[int], any_width: Container[int], is_across: bool
) -> tuple[int, list[int], int]:
    """The rows of a tile, its columns in each space, and the warps that share it.

    Every thread that holds part of a row repeats that row's scalar maths, and a sum across warps needs a barrier. So a
    row goes to as few threads as can hold it.
    """
    warp = warp_size()
    words = sum(map(len, vectors)) * (2 if layout.is_double else 1)
    per_thread = max(*units, min(16, next_power_of_2(_REGISTERS // words + 1) // 2), 2)
    blocks = [next_power_of_2(width) for width in layout.widths]
    if any(n in any_width for n in range(len(layout.widths))):  # the maths is per element, and outweighs the loads
        columns = warp * (2 if layout.is_double or layout.signature.order == 2 else 4)
        return (
            1,
            [columns if n in any_width else min(blocks[n], per_thread * warp) for n in range(len(layout.widths))],
            1,
        )
    if is_across:  # a warp's threads lie along the rows
        per_thread = max(1, per_thread // 2)  # each element has an address of its own
        blocks = [min(block, _MOST_WARPS * per_thread) for block in blocks]
        return warp, blocks, max(1, max(blocks) // per_thread)
    loads = max(block // unit for block, unit in zip(blocks, units, strict=True))  # per row
    if loads <= warp:
        return 4 * warp // loads * (1 if layout.signature.order or layout.signature.in_place else 2), blocks, 4
    held = per_thread * warp * _MOST_WARPS
    blocks = [block if block <= held * (1 if layout.signature.order == 2 else 2) else held for block in blocks]
    return 1, blocks, min(_MOST_WARPS, max(1, max(blocks) // (per_thread * warp)))

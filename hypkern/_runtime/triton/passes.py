"""Shares a call's tiles out among programs, in one launch of the row skeleton or several.

There are several if a space is split, so that several programs share a row: one for each sweep over that space, which
leaves its parts of the reductions for the later ones, and a last one for the outputs outside that space.

Those parts, and the programs' partial sums of summed outputs, lie in one scratch array.
"""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

import triton.language as tl
from triton import cdiv, next_power_of_2

from hypkern._runtime.layout import Access, Layout, Mode
from hypkern._runtime.triton.compiled_kernel import VECTOR_BYTES
from hypkern._runtime.triton.formulas import Formula
from hypkern._runtime.triton.spec import Action, Operand, Spec, Turn
from hypkern._runtime.triton.sums import Partials
from hypkern._runtime.triton.tiling import Tiling, rows_adjoin

_MOST_PARTIALS, _LEAST_GROUPS = 1 << 23, 128  # elements of partial sums, unless that leaves fewer programs than this
_LEAST_BLOCKS_TO_SPLIT = 8  # a shorter loop takes less time than the further launches
_MOST_SPLITS = 512  # where every program has to add up the parts of all
_SECTOR = 32  # bytes. A store of fewer costs the cache as much.


class Pass(NamedTuple):
    spec: Spec
    sizes: tuple[int, ...]
    programs: int
    trips: tuple[int, ...]


class Passes:
    """`scratch` is the length of that array, and `sums` has the place in it of each summed output, by operand."""

    def __init__(self, layout: Layout, formula: Formula) -> None:
        signature = layout.signature
        self._layout, self._formula, self._n_inputs = layout, formula, len(signature.inputs)
        self._operand_spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
        self.tiling = tiling = Tiling(layout, self._operand_spaces, formula.items)
        self._spaces, self._accesses = list(tiling.spaces), layout.accesses
        self.has_index = any(access.mode == Mode.INDEXED for access in self._accesses)

        n_outer, self._n_inner = layout.n_outer, layout.n_inner
        if self._n_inner < min(n_outer, tiling.rows) and not tiling.is_across and not self.has_index:
            # A tile lies along the inner level, and would be half empty.
            n_outer, self._n_inner = self._n_inner, n_outer
            self._accesses = [access._replace(outer=access.inner, inner=access.outer) for access in self._accesses]
        self._tiles = n_outer * cdiv(self._n_inner, tiling.rows)

        wanted = {i for i in range(self._n_inputs, len(self._accesses)) if self._accesses[i].mode != Mode.ABSENT}
        self._splits, self._share = 1, 0
        self.scratch = 0
        self.sums: dict[int, Partials] = {}
        self.passes = self._split_passes(wanted) or [self._pass(wanted, (Turn(),) * len(formula.sweeps), False)]

    def _split_passes(self, wanted: set[int]) -> list[Pass]:
        """Empty if no space is worth splitting."""
        sweeps, widths = self._formula.sweeps, self._layout.widths
        looping = [n for n, space in enumerate(self._spaces) if space.loops]
        if not looping:
            return []
        split = max(looping, key=widths.__getitem__)
        numbers = count()
        slots = {
            n: tuple(next(numbers) if wanted.intersection(outputs) else -1 for outputs in sweep.needed_by)
            for n, sweep in enumerate(sweeps)
            if sweep.space == split
        }
        needed = [n for n in slots if max(slots[n], default=-1) >= 0 or wanted.intersection(sweeps[n].writes)]
        space = self._spaces[split]
        blocks, spare = cdiv(widths[split], space.block), self.tiling.programs // self._tiles
        if split in self._formula.items and len(needed) == 1:  # a block each: its column sums then stay in registers
            self._spaces[split], each = replace(space, is_split=True, loops=False), 1
        elif needed and spare >= 4 and blocks >= _LEAST_BLOCKS_TO_SPLIT and len(looping) == 1:
            self._spaces[split], each = replace(space, is_split=True), cdiv(blocks, min(spare, _MOST_SPLITS))
        else:
            return []
        self._splits, self._share = cdiv(blocks, each), each * space.block // space.unit
        self._reserve(next(numbers) * self._tiles * self.tiling.rows * self._splits)

        def turns(now: int) -> tuple[Turn, ...]:
            def action(n: int) -> Action:
                return Action.RUN if n == now else Action.RECALL if n < now and n in needed else Action.SKIP

            return tuple(Turn(action(n).value, slots[n]) if n in slots else Turn() for n in range(len(sweeps)))

        passes = [self._pass(wanted.intersection(sweeps[n].writes), turns(n), True) for n in needed]
        if rest := {i for i in wanted if self._operand_spaces[i] != split}:
            passes.append(self._pass(rest, turns(len(sweeps)), False))
        return passes

    def _reserve(self, length: int) -> int:
        start = self.scratch
        self.scratch += _padded(length)
        return start

    def _pass(self, writes: set[int], turns: tuple[Turn, ...], is_split: bool) -> Pass:
        layout, tiling, spaces = self._layout, self.tiling, self._spaces
        summed = {i: self._operand_spaces[i] for i in sorted(writes) if self._accesses[i].mode == Mode.SUMMED}
        widths = {i: 1 if space is None else layout.widths[space] for i, space in summed.items()}
        splits, groups, repeats = self._splits if is_split else 1, self._tiles, is_split or bool(summed)
        if repeats:  # each group of programs, one for each split, takes its tiles in turn
            most = max(_MOST_PARTIALS // max(1, sum(widths.values())), _LEAST_GROUPS // splits)
            groups = cdiv(self._tiles, cdiv(self._tiles, max(1, min(cdiv(tiling.programs, splits), most))))
        for i, width in widths.items():
            pitch = _padded(width) if width > 1 else 1
            self.sums[i] = Partials(self._reserve(groups * pitch), groups, width, pitch)

        sizes = [self._tiles, self._n_inner, cdiv(self._n_inner, tiling.rows), self._splits, self._share]
        sizes.append(self._tiles * tiling.rows * self._splits)
        sizes += [width // space.unit for width, space in zip(layout.widths, spaces, strict=True)]
        operands = []
        for i, (access, space) in enumerate(zip(self._accesses, self._operand_spaces, strict=True)):
            if i >= self._n_inputs and i not in writes:
                operands.append(Operand(Mode.ABSENT.value, space))
            elif access.mode in (Mode.ABSENT, Mode.VALUE):
                operands.append(Operand(access.mode.value, space))
            elif access.mode == Mode.SUMMED:
                unit = 1 if space is None else spaces[space].unit
                operands.append(Operand(access.mode.value, space, len(sizes), unit))
                sizes += [self.sums[i].start // unit, self.sums[i].pitch // unit]
            else:
                operands.append(operand := self._in_memory(access, space, len(sizes), i >= self._n_inputs))
                sizes += [access.outer // operand.unit, access.inner // operand.unit]
                sizes += [access.column] * (operand.column is None)
        spec = Spec(
            tl.float64 if layout.is_double else tl.float32,
            tiling.rows,
            tuple(spaces),
            tuple(operands),
            turns,
            self._n_inputs,
            layout.signature.in_place,
            self.has_index,
            is_split,
            repeats,
            any(space is not None and spaces[space].loops for space in summed.values()),
        )
        columns = [(self._share * s.unit if s.is_split else w, s) for w, s in zip(layout.widths, spaces, strict=True)]
        blocks = max((cdiv(width, s.block) for width, s in columns if s.loops and is_split >= s.is_split), default=1)
        return Pass(spec, tuple(sizes), groups * splits, (cdiv(self._tiles, groups),) * repeats + (blocks,))

    def _in_memory(self, access: Access, number: int | None, at: int, is_output: bool) -> Operand:
        column = access.column if access.column in (0, 1) else None
        if number is None:
            return Operand(access.mode.value, None, at)
        space, width = self._spaces[number], self._layout.widths[number]
        unit, inner, joined = space.unit if column == 1 else 1, None, 0
        if self.tiling.is_across and rows_adjoin(access):
            inner = 1
        elif self.tiling.kind == "narrow" and column == 1:
            if access.mode == Mode.STRIDED and (access.inner == width or self._n_inner == 1):
                inner = width // unit
            if is_output and not space.loops and space.chunks > 1 and space.chunk * access.dtype.itemsize < _SECTOR:
                joined = next_power_of_2(space.block)
        return Operand(access.mode.value, number, at, unit, inner, column, joined)


def _padded(length: int) -> int:
    """So that what follows starts on a boundary."""
    return cdiv(length, VECTOR_BYTES) * VECTOR_BYTES

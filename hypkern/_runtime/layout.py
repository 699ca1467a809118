"""Describes a kernel's operands to a row skeleton: rows on two levels, and strides for each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from math import prod
from typing import Any, NamedTuple

import torch
from torch import Tensor

from hypkern._compiler.formula import Kernel
from hypkern._runtime.sizes import Sizes, stands_for_any
from hypkern._runtime.values import Shape

Output = tuple[Shape, torch.dtype] | None  # None if it is not wanted


class Mode(IntEnum):
    ABSENT = 0  # an input of zeros, or an output that is not wanted
    VALUE = 1  # a Python number
    STRIDED = 2  # row (i, j) starts at i·outer + j·inner
    INDEXED = 3  # row i starts at index[i]·inner
    SUMMED = 4  # an output of one row: the sum over all rows


class Access(NamedTuple):
    mode: Mode
    dtype: torch.dtype = torch.float32
    outer: int = 0
    inner: int = 0
    column: int = 0


class Place(NamedTuple):
    """An array in memory. It starts where the tensor in a plan's `slot` does."""

    shape: Shape
    strides: Shape
    dtype: torch.dtype
    slot: int = -1

    @classmethod
    def of(cls, tensor: Tensor, slot: int = -1) -> Place:
        return cls(tuple(tensor.shape), tensor.stride(), tensor.dtype, slot)

    @classmethod
    def dense(cls, shape: Shape, dtype: torch.dtype, order: Sequence[int] = ()) -> Place:
        """`order` has the axes, outermost first."""
        strides, step = [0] * len(shape), 1
        for axis in reversed(order or range(len(shape))):
            strides[axis] = step
            step *= shape[axis]
        return cls(shape, tuple(strides), dtype)

    def sized(self, sizes: Sizes) -> Place:
        return Place(sizes.of_all(self.shape), sizes.of_all(self.strides), self.dtype, self.slot)

    def stride(self, axis: int) -> int:
        """Along a negative axis; 0 where the array is broadcast."""
        return self.strides[axis] if -axis <= len(self.shape) and self.shape[axis] > 1 else 0

    def is_contiguous(self) -> bool:
        step = 1
        for size, stride in zip(self.shape[::-1], self.strides[::-1], strict=True):
            if size > 1 and stride != step:
                return False
            step *= size
        return True

    def order(self) -> list[int]:
        """Its axes, outermost first."""
        axes = list(range(len(self.shape)))
        return axes if self.is_contiguous() or 0 in self.strides else sorted(axes, key=lambda i: -self.strides[i])

    def permuted(self, order: Sequence[int]) -> Place:
        return self._replace(
            shape=tuple([self.shape[i] for i in order]), strides=tuple([self.strides[i] for i in order])
        )

    def viewed(self, shape: Shape) -> Any:
        """The same memory in another shape, or None if the strides do not allow that."""
        if self.is_contiguous():
            return Place.dense(shape, self.dtype)._replace(slot=self.slot)
        try:
            strides = torch.empty_strided(self.shape, self.strides, device="meta").view(shape).stride()
        except RuntimeError:
            return None
        return Place(shape, strides, self.dtype, self.slot)


_WITHOUT_MEMORY = Access(Mode.ABSENT), Access(Mode.VALUE)


class Layout:
    """All that a launch needs but the pointers, if it `fits`: the rows must need no more than two levels.

    `args` are places, numbers and Nones. Each of `outputs` is a shape and a type, or None if it is not wanted; it has
    all the rows, or one for their sum. An in-place kernel has none, as it writes to its sources; if those are
    `indexed`, the rows are a selection of theirs. `accesses` has the inputs, then the outputs.

    `wholes` has the outputs that are some columns of a wider array: which of them allocates that, and its width.
    """

    def __init__(
        self,
        kernel: Kernel,
        rows: Sequence[int],
        widths: Sequence[int],
        args: Sequence[Any],
        outputs: Sequence[Output],
        device: torch.device,
        indexed: bool = False,
        wholes: Mapping[int, tuple[int, int]] | None = None,
    ) -> None:
        self.kernel, self.signature, self.device = kernel, kernel.signature, device
        self.rows, self.widths = tuple(rows), list(widths) or [1]
        places = {i: arg for i, arg in enumerate(args) if type(arg) is Place}
        self.is_double = next(iter(places.values())).dtype is torch.float64
        modes = dict.fromkeys(self.signature.sources if indexed else (), Mode.INDEXED)
        order = self._memory_order(places)
        self.allocations: list[Any] = []  # for each output, its shape, strides and type
        for number, output in enumerate(outputs):
            self.allocations.append(None)
            if output is not None:
                shape, dtype = output
                host, width = wholes[number] if wholes and number in wholes else (number, None)
                widened = shape if width is None else (*shape[:-1], width)
                whole = Place.dense(widened, dtype, order if len(shape) == len(order) else ())
                places[len(args) + number] = whole._replace(shape=shape)
                self.allocations[-1] = whole[:3] if host == number else None
                if prod(shape[:-1]) != prod(rows):
                    modes[len(args) + number] = Mode.SUMMED

        levels: list[tuple[int, list[int]]] = []  # size, and each place's stride
        for axis in order:
            if axis < len(rows) and (size := rows[axis]) > 1:
                steps = [place.stride(axis - len(rows) - 1) for place in places.values()]
                if levels and levels[-1][1] == [size * step for step in steps]:
                    size *= levels.pop()[0]
                levels.append((size, steps))
        self.fits = len(levels) <= 2
        (self.n_outer, outer), (self.n_inner, inner) = ([(1, [0] * len(places))] * 2 + levels)[-2:]
        self.accesses = [_WITHOUT_MEMORY[arg is not None] for arg in args] + [_WITHOUT_MEMORY[0]] * len(outputs)
        for (i, place), by_outer, by_inner in zip(places.items(), outer, inner, strict=True):
            mode = modes.get(i, Mode.STRIDED)
            column = place.strides[-1] if place.shape and place.shape[-1] > 1 else 1
            by_inner = place.stride(-2) if mode is Mode.INDEXED else by_inner
            self.accesses[i] = Access(mode, place.dtype, by_outer, by_inner, column)
        if self.signature.in_place:
            self.accesses += [self.accesses[source] for source in self.signature.sources]

    def sized(self, sizes: Sizes) -> Layout:
        other = object.__new__(Layout)
        vars(other).update(vars(self), rows=sizes.of_all(self.rows), widths=list(sizes.of_all(self.widths)))
        other.n_outer, other.n_inner = sizes.of(self.n_outer), sizes.of(self.n_inner)
        other.allocations = [a and (sizes.of_all(a[0]), sizes.of_all(a[1]), a[2]) for a in self.allocations]
        other.accesses = [
            Access(*a[:2], *sizes.of_all(a[2:])) if stands_for_any(max(a[2:])) else a for a in self.accesses
        ]
        return other

    def _memory_order(self, places: dict[int, Place]) -> list[int]:
        """The axes, outermost first, as the first whole vector input has them. Outputs follow it, as in PyTorch."""
        for i, place in places.items():
            is_whole = self.signature.inputs[i].space is not None and place.shape[:-1] == self.rows
            if is_whole and (place.is_contiguous() or 0 not in place.strides):
                return place.order()
        return list(range(len(self.rows) + 1))


def pair_sizes(x: Tensor, y: Tensor) -> tuple[int, int, int, int]:
    """B, N, M and D, for the operands of a pair kernel."""
    return prod(x.shape[:-2]), x.shape[-2], y.shape[-2], y.shape[-1]

"""Checks a kernel's arguments and describes them to a row skeleton: rows on two levels, and strides for each."""

from collections.abc import Sequence
from enum import IntEnum
from math import prod
from typing import NamedTuple

import torch
from torch import Tensor

from hypkern._kernels.kernel import Argument, Signature

FLOAT_TYPES = (torch.float32, torch.float64, torch.float16, torch.bfloat16)
SPACES = 2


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


class Allocation(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: torch.dtype


def check_tensor(op: str, name: str, value: object) -> None:
    if not isinstance(value, Tensor):
        raise TypeError(f"{op}: {name} must be a tensor, got {type(value).__name__}")
    if value.dtype not in FLOAT_TYPES:
        raise TypeError(f"{op}: {name} must be float32, float64, float16 or bfloat16, got {value.dtype}")
    if value.layout != torch.strided or value.is_nested:
        raise TypeError(
            f"{op}: {name} must be a dense tensor, got {'a nested one' if value.is_nested else value.layout}"
        )


def measure(signature: Signature, args: Sequence[Argument]) -> tuple[list[int], list[int]]:
    """The shape of the rows and the width of each space. Raises if the arguments do not fit together."""
    op, lead, first = signature.op, signature.inputs[0].name, args[0]
    check_tensor(op, lead, first)
    assert isinstance(first, Tensor)
    rows: list[int] = []
    widths: dict[int, tuple[str, int]] = {}
    for (name, space, _), arg in zip(signature.inputs, args, strict=True):
        if (arg is None and signature.order) or (space is None and isinstance(arg, float)):
            continue
        check_tensor(op, name, arg)
        assert isinstance(arg, Tensor)
        if arg.device != first.device:
            raise ValueError(f"{op}: {name} is on device {arg.device} but {lead} is on {first.device}")
        shape = tuple(arg.shape)
        if space is None:
            if shape and shape[-1] != 1:
                raise ValueError(
                    f"{op}: {name} must hold one number, or one per row with size 1 along dim; got shape {shape}"
                )
        elif not shape:
            raise ValueError(f"{op}: {name} must have at least one dimension, got shape ()")
        else:
            other, width = widths.setdefault(space, (name, shape[-1]))
            if shape[-1] != width:
                raise ValueError(f"{op}: {name} has width {shape[-1]} but {other} has width {width}")
        rows = [1] * (len(shape) - 1 - len(rows)) + rows
        for axis in range(-1, -len(shape), -1):
            if rows[axis] == 1:
                rows[axis] = shape[axis - 1]
            elif shape[axis - 1] != 1 and shape[axis - 1] != rows[axis]:
                raise ValueError(f"{op}: {name} has shape {shape}, which does not broadcast with rows {tuple(rows)}")
    return rows, [widths[space][1] if space in widths else 1 for space in range(SPACES)]


class Layout:
    """All that a launch needs but the pointers; it holds for any arguments of these shapes, strides and types.

    `accesses` has the inputs, then the outputs. An in-place kernel has no `allocations`: its outputs are its sources.
    """

    def __init__(self, signature: Signature, args: Sequence[Argument], wanted: Sequence[bool], indexed: bool) -> None:
        self.signature = signature
        self._indexed = signature.sources if indexed else ()
        self.rows, self.widths = measure(signature, [_one_row(a, i in self._indexed) for i, a in enumerate(args)])
        first = args[0]
        assert isinstance(first, Tensor)
        self.device = first.device
        self.is_double = first.dtype == torch.float64
        self.is_empty = 0 in self.rows or 0 in self.widths
        self.copies: list[int] = []  # inputs to expand to all rows and make contiguous before the launch
        self.reductions: list[tuple[int, torch.Size, torch.dtype]] = []  # gradients to `sum_to_size` after it
        self.allocations: list[Allocation | None] = []
        self.accesses: list[Access] = []
        self.n_outer = self.n_inner = 1
        if not self.is_empty and not self._arrange(args, wanted, follow_inputs=True):
            self.copies = [i for i, arg in enumerate(args) if isinstance(arg, Tensor) and prod(arg.shape[:-1]) > 1]
            self._arrange(args, wanted, follow_inputs=False)

    def prepare(self, args: Sequence[Argument]) -> tuple[Argument, ...]:
        return tuple(
            arg.expand(*self.rows, -1).contiguous() if i in self.copies and isinstance(arg, Tensor) else arg
            for i, arg in enumerate(args)
        )

    def finish(self, outputs: list[Tensor | None]) -> None:
        for i, shape, dtype in self.reductions:
            output = outputs[i]
            assert output is not None
            outputs[i] = output.sum_to_size(shape).to(dtype)

    def _arrange(self, args: Sequence[Argument], wanted: Sequence[bool], follow_inputs: bool) -> bool:
        """False if the rows need more than two levels."""
        natural = list(range(len(self.rows) + 1))
        operands: list[tuple[Mode, Allocation | None]] = []
        for i, arg in enumerate(args):
            if not isinstance(arg, Tensor):
                operands.append((Mode.ABSENT if arg is None else Mode.VALUE, None))
            elif i in self.copies:
                operands.append((Mode.STRIDED, _dense((*self.rows, arg.shape[-1]), natural, arg.dtype)))
            else:
                mode = Mode.INDEXED if i in self._indexed else Mode.STRIDED
                operands.append((mode, Allocation(tuple(arg.shape), arg.stride(), arg.dtype)))
        order = self._memory_order(args) if follow_inputs else natural
        if self.signature.in_place:
            operands += [operands[source] for source in self.signature.sources]
        else:
            self.reductions = []
            operands += [self._output(i, args, order) if want else (Mode.ABSENT, None) for i, want in enumerate(wanted)]
            self.allocations = [allocation for _, allocation in operands[len(args) :]]

        levels: list[tuple[int, list[int]]] = []  # size, and each operand's stride
        for axis in order:
            if axis == len(self.rows) or self.rows[axis] == 1:
                continue
            size = self.rows[axis]
            steps = [_stride(array, axis - len(self.rows) - 1) for _, array in operands]
            if levels and levels[-1][1] == [size * step for step in steps]:
                size *= levels.pop()[0]
            levels.append((size, steps))
        if len(levels) > 2:
            return False
        (self.n_outer, outer), (self.n_inner, inner) = [(1, [0] * len(operands))] * (2 - len(levels)) + levels
        self.accesses = []
        for i, (mode, array) in enumerate(operands):
            if array is None:
                self.accesses.append(Access(mode))
            else:
                step = _stride(array, -2) if mode == Mode.INDEXED else inner[i]
                column = array.strides[-1] if array.shape and array.shape[-1] > 1 else 1
                self.accesses.append(Access(mode, array.dtype, outer[i], step, column))
        return True

    def _memory_order(self, args: Sequence[Argument]) -> list[int]:
        """The axes, outermost first, as the first whole vector input has them. Outputs follow it, as in PyTorch."""
        axes = list(range(len(self.rows) + 1))
        for operand, arg in zip(self.signature.inputs, args, strict=True):
            if operand.space is not None and isinstance(arg, Tensor) and list(arg.shape[:-1]) == self.rows:
                if arg.is_contiguous():
                    break
                if 0 not in arg.stride():
                    return sorted(axes, key=arg.stride().__getitem__, reverse=True)
        return axes

    def _output(self, i: int, args: Sequence[Argument], order: list[int]) -> tuple[Mode, Allocation]:
        space = self.signature.outputs[i]
        shape = (*self.rows, 1 if space is None else self.widths[space])
        like = args[self.signature.sources[i] if self.signature.order else 0]
        assert isinstance(like, Tensor)
        if self.signature.summed:
            return Mode.SUMMED, _dense((1,) * len(self.rows) + shape[-1:], range(len(shape)), like.dtype)
        if not self.signature.order or tuple(like.shape) == shape:
            return Mode.STRIDED, _dense(shape, order, like.dtype)
        if prod(like.shape[:-1]) == 1:
            return Mode.SUMMED, _dense(tuple(like.shape), range(like.ndim), like.dtype)
        self.reductions.append((i, like.shape, like.dtype))
        return Mode.STRIDED, _dense(shape, order, torch.float64 if self.is_double else torch.float32)


def _one_row(arg: Argument, indexed: bool) -> Argument:
    return arg[:1] if indexed and isinstance(arg, Tensor) else arg


def _dense(shape: tuple[int, ...], order: Sequence[int], dtype: torch.dtype) -> Allocation:
    strides, step = [0] * len(shape), 1
    for axis in reversed(order):
        strides[axis] = step
        step *= shape[axis]
    return Allocation(shape, tuple(strides), dtype)


def _stride(array: Allocation | None, axis: int) -> int:
    """Along a negative axis; 0 where the array is broadcast."""
    return array.strides[axis] if array and -axis <= len(array.shape) and array.shape[axis] > 1 else 0

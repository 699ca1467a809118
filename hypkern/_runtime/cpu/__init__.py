"""Launches the compiled SIMD kernels."""

import importlib
import os
import struct
from collections.abc import Sequence
from math import prod
from typing import Any

import torch
from torch import Tensor

from hypkern._kernels.kernel import Argument
from hypkern._runtime.layout import FLOAT_TYPES, Layout
from hypkern._runtime.pairs import sizes
from hypkern._torch_private import empty_strided_cpu

_HUGE_PAGES_FROM = 4 << 20  # bytes. On fresh memory, page faults otherwise cost more than the kernel.

native: Any = None
unavailable = ""  # why the kernels cannot run
try:
    native = importlib.import_module("hypkern._C")
except ImportError as error:
    unavailable = f"the CPU kernels were not compiled ({error}); install a C++ compiler and reinstall hypkern"

_kernels: dict[str, dict[str, object]] = native.kernels() if native else {}  # under "": the set's other entries
INSTRUCTION_SETS = tuple(_kernels)  # those this CPU has, the best last
instruction_set = os.environ.get("HYPKERN_ISA") or next(reversed(INSTRUCTION_SETS), "")
if native and instruction_set not in INSTRUCTION_SETS:
    raise ValueError(f"HYPKERN_ISA is {instruction_set!r}, but this CPU runs {', '.join(INSTRUCTION_SETS)}")


class Launcher:
    def __init__(self, layout: Layout) -> None:
        self.kernel = _kernels[instruction_set][layout.signature.name]
        words = [layout.is_double, layout.n_outer, layout.n_inner, *layout.widths]  # Geometry in csrc/job.h
        for mode, dtype, *strides in layout.accesses:
            words += [mode, FLOAT_TYPES.index(dtype), *strides]
        self.geometry = struct.pack(f"{len(words)}q", *words)
        self.updated = layout.signature.sources if layout.signature.in_place else ()
        self.allocations = layout.allocations
        sizes = (prod(a.shape) * a.dtype.itemsize if a else 0 for a in layout.allocations)
        self.large = [(i, size) for i, size in enumerate(sizes) if size >= _HUGE_PAGES_FROM]

    def __call__(self, args: Sequence[Argument], index: Tensor | None) -> list[Tensor | None] | None:
        """The outputs, or None if a row needs the torch path."""
        outputs: list[Any] = []
        for allocation in self.allocations:
            outputs.append(allocation and empty_strided_cpu(*allocation))
        for i, size in self.large:
            native.advise_huge_pages(outputs[i].data_ptr(), size)
        for source in self.updated:
            outputs.append(args[source])
        done = native.run(self.kernel, self.geometry, torch.get_num_threads(), args, outputs, index)
        return outputs if done else None


def _empty(like: Tensor, shape: Sequence[int]) -> Tensor:
    tensor = like.new_empty(shape)
    if tensor.nbytes >= _HUGE_PAGES_FROM:
        native.advise_huge_pages(tensor.data_ptr(), tensor.nbytes)
    return tensor


def _run_pairs(x: Tensor, y: Tensor, *others: Tensor | None) -> None:
    entries, is_double = _kernels[instruction_set][""], x.dtype == torch.float64
    native.pairs(entries, is_double, torch.get_num_threads(), *sizes(x, y), x, y, *others)


def pair_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    matrix = _empty(x, (*x.shape[:-1], y.shape[-2]))
    _run_pairs(x, y, u, v, matrix, None, None)
    return matrix


def pair_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    by_x, by_y = _empty(x, x.shape), _empty(y, y.shape)
    _run_pairs(x, y, None, None, w, by_x, by_y)
    return by_x, by_y


def transposed(matrix: Tensor) -> Tensor:
    """`matrix.T.contiguous()` for a contiguous float32 matrix."""
    rows, columns = matrix.shape
    result = _empty(matrix, (columns, rows))
    native.transpose(_kernels[instruction_set][""], matrix, result, rows, columns, torch.get_num_threads())
    return result

"""Launches the compiled SIMD kernels."""

import importlib
import os
import struct
from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any

import torch
from torch import Tensor, get_num_threads

from hypkern._compiler.build import source_hash
from hypkern._compiler.signature import MOST_AXES
from hypkern._runtime.checks import FLOAT_TYPES
from hypkern._runtime.cpu import on_demand
from hypkern._runtime.layout import Layout, Place, pair_sizes
from hypkern._runtime.torch_private import empty_strided_cpu
from hypkern._runtime.values import Shape

_HUGE_PAGES_FROM = 4 << 20  # bytes. On fresh memory, page faults otherwise cost more than the kernel.
_PAIR_TASKS = ("products", "pulls", "any_close", "close_gaps", "close_pulls", "nearest", "in_order")  # see job.h
NOISE_LEVELS = 1 << 16
_TYPE_NUMBERS = {dtype: number for number, dtype in enumerate(FLOAT_TYPES)}

native: Any = None
unavailable = ""  # why the kernels cannot run
try:
    native = importlib.import_module("hypkern._C")
except ImportError as error:
    unavailable = f"the CPU kernels were not compiled ({error}); install a C++ compiler and reinstall hypkern"
if native and getattr(native, "source_hash", "") != source_hash():
    native, unavailable = None, "the CPU kernels were compiled from other source than this; reinstall hypkern"

_kernels: dict[str, dict[str, int]] = native.kernels() if native else {}  # under "": the set's other entries
INSTRUCTION_SETS = tuple(_kernels)  # those this CPU has, the best last
instruction_set = os.environ.get("HYPKERN_ISA") or next(reversed(INSTRUCTION_SETS), "")
if native and instruction_set not in INSTRUCTION_SETS:
    raise ValueError(f"HYPKERN_ISA is {instruction_set!r}, but this CPU runs {', '.join(INSTRUCTION_SETS)}")

# On AMD's CPUs, PyTorch's matrix library is at best as fast as our own loop; with AVX-512 it takes twice as long.
outruns_library = instruction_set == "avx512" and native.is_amd()
products = os.environ.get("HYPKERN_PRODUCTS") or ("hypkern" if native and native.is_amd() else "torch")
if products not in ("hypkern", "torch"):
    raise ValueError(f"HYPKERN_PRODUCTS must be hypkern or torch, got {products!r}")


def _on_huge_pages(tensor: Tensor) -> Tensor:
    if tensor.nbytes >= _HUGE_PAGES_FROM:
        native.advise_huge_pages(tensor.data_ptr(), tensor.nbytes)
    return tensor


def _allocator(shape: Shape, strides: Shape, dtype: torch.dtype) -> Callable[[], Tensor]:
    empty = partial(empty_strided_cpu, shape, strides, dtype)
    return empty if prod(shape) * dtype.itemsize < _HUGE_PAGES_FROM else lambda: _on_huge_pages(empty())


class Launcher:
    def __init__(self, layout: Layout) -> None:
        kernels = _kernels[instruction_set]
        words = [layout.is_double, layout.n_outer, layout.n_inner, *(layout.widths + [1] * MOST_AXES)[:MOST_AXES]]
        for mode, dtype, outer, inner, column in layout.accesses:  # Geometry in job.h
            words += mode, _TYPE_NUMBERS[dtype], outer, inner, column
        kernel = kernels.get(layout.kernel.key) or on_demand.address(layout.kernel, instruction_set, layout.is_double)
        self.run = partial(native.rows, kernels[""], kernel, struct.pack(f"{len(words)}q", *words))
        self.updated = layout.signature.sources if layout.signature.in_place else ()
        self.allocators = [allocation and _allocator(*allocation) for allocation in layout.allocations]

    def allocate(self) -> list[Any]:
        return [make and make() for make in self.allocators]

    def __call__(self, args: tuple[Any, ...], index: Tensor | None = None, outputs: Any = None) -> list[Any]:
        if outputs is None:
            outputs = [args[i] for i in self.updated] if self.updated else [make and make() for make in self.allocators]
        self.run(get_num_threads(), args, outputs, index)
        return outputs


def multiplies(dtype: torch.dtype) -> bool:
    """Whether a product is ours to compute, and not PyTorch's."""
    return products == "hypkern" and dtype.itemsize > 2


class Multiplier:
    """Takes two matrices; or, if it `adds`, first a contiguous one to add their product to."""

    def __init__(self, a: Place, b: Place, adds: bool) -> None:
        (rows, depth), columns = a.shape, b.shape[1]
        sizes = struct.pack("9q", a.dtype is torch.float64, adds, rows, depth, columns, *a.strides, *b.strides)
        self.run = partial(native.product, _kernels[instruction_set][""], sizes)  # ProductJob in job.h
        self.allocate = None if adds else _allocator((rows, columns), (columns, 1), a.dtype)

    def __call__(self, args: tuple[Tensor, ...]) -> tuple[Tensor]:
        result = self.allocate() if self.allocate else args[0]
        self.run(get_num_threads(), args[-2], args[-1], result)
        return (result,)


def noise(shape: Sequence[int]) -> Tensor:
    """Uniform whole numbers below `NOISE_LEVELS`, in float32. They follow `torch.manual_seed`."""
    tensor = torch.empty(shape, dtype=torch.float32, device="cpu")
    native.noise(tensor, tensor.numel(), int(torch.randint(2**62, (), device="cpu")))
    return tensor


def merge_rows(index: Tensor, values: Tensor, rows: int) -> tuple[Tensor, Tensor] | None:
    """The distinct numbers in `index`, and the sum of the `values` of each; None if one is not below `rows`."""
    distinct, sums, count = torch.empty_like(index), torch.empty_like(values), index.numel()
    width = values.numel() // max(count, 1)
    pointers = index.data_ptr(), values.data_ptr(), distinct.data_ptr(), sums.data_ptr()
    found = native.merge_rows(*pointers, count, width, rows, values.dtype is torch.float64)
    return None if found < 0 else (distinct[:found], sums[:found])


def empty(like: Tensor, shape: Sequence[int], dtype: torch.dtype | None = None) -> Tensor:
    return _on_huge_pages(like.new_empty(shape, dtype=dtype))


def _run_pairs(task: str, sizes: Sequence[int], *arrays: Any, count: int = 0, rows: int = 0) -> bool:
    """`sizes` are B, N, M and D. `rows` is the place of an array whose type may differ from the matrices'."""
    types = [array.dtype is torch.float64 for array in (arrays[0], arrays[rows])]
    job, entries = struct.pack("7q", *types, *sizes, count), _kernels[instruction_set][""]
    return native.pairs(entries, _PAIR_TASKS.index(task), job, get_num_threads(), *arrays)


def pair_products(x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    matrix = empty(x, (*x.shape[:-1], y.shape[-2]))
    _run_pairs("products", pair_sizes(x, y), x, y, u, v, matrix)
    return matrix


def pair_pulls(w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    by_x, by_y = empty(x, x.shape), empty(y, y.shape)
    _run_pairs("pulls", pair_sizes(x, y), w, x, y, by_x, by_y)
    return by_x, by_y


def may_be_close(gaps: Tensor, x_bound: Tensor, y_bound: Tensor) -> bool:
    return _run_pairs("any_close", pair_sizes(x_bound, y_bound), gaps, x_bound, y_bound)


def close_gaps(*arrays: Tensor) -> Tensor:
    _run_pairs("close_gaps", pair_sizes(*arrays[3:5]), *arrays, rows=3)
    return arrays[0]


def close_pulls(*arrays: Tensor) -> tuple[Tensor, ...]:
    _run_pairs("close_pulls", pair_sizes(*arrays[3:5]), *arrays)
    return arrays[-2:]


def nearest(scales: Tensor, *rows: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """For `rows` x, y and factors: each x's `count` least keys |x − factor·y|²·scale, and their rows of y.

    With no rows the scales are one x's keys. The greatest key comes first. Where too few are finite, the rest are ∞ and
    their rows −1.
    """
    sizes = pair_sizes(*rows[:2]) if rows else (1, 1, scales.numel(), 1)
    keys, indices = scales.new_empty(sizes[1], count), scales.new_empty(sizes[1], count, dtype=torch.int64)
    _run_pairs("nearest", sizes, keys, indices, scales, *rows, count=count)
    return keys, indices


def in_order(distances: Tensor, indices: Tensor, floors: Tensor, k: int) -> tuple[Tensor, Tensor, Tensor | None]:
    """The k least of each row by distance and then index, with NaN for index −1. It spoils its arguments.

    The last result says which rows have a k-th distance that is not below their floor, unless none has.
    """
    (n, count), results = distances.shape, (distances.new_empty(len(floors), k), indices.new_empty(len(floors), k))
    is_unsure = _run_pairs("in_order", (1, n, count, 1), distances, indices, floors, *results, count=k)
    return *results, floors[:, 0] <= results[0][:, -1] if is_unsure else None

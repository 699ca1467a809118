"""Compiles and launches a kernel whose parameters are a tuple of operands, a tuple of sizes, then constants.

Triton's own `kernel[grid](...)` inspects every argument at every launch, and compiles again when a size happens to be
1 or a multiple of 16. Here the caller states the types once, and sizes are plain 64-bit integers.
"""

import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
import torch
import triton
from torch import Tensor
from triton.compiler import ASTSource
from triton.runtime import driver

from hypkern._runtime.torch_private import empty_strided_cuda
from hypkern._runtime.triton.requirements import NEWEST_TESTED, release

INTERPRETED: bool = triton.knobs.runtime.interpret
VECTOR_BYTES = 16  # of the widest load
TYPES = {
    torch.float32: "fp32",
    torch.float64: "fp64",
    torch.float16: "fp16",
    torch.bfloat16: "bf16",
    torch.int64: "i64",
}
_loading = threading.Lock()  # Triton lets a second thread see a kernel that the first has only half loaded


def pointer(dtype: torch.dtype) -> str:
    return f"*{TYPES[dtype]}"


@cache
def warp_size() -> int:
    return 32 if INTERPRETED else driver.active.get_current_target().warp_size


def most_registers(warps: int) -> int:
    return min(255, 2048 // warps)


def allocator(device: torch.device) -> Callable[[Sequence[int], Sequence[int], torch.dtype], Tensor]:
    """Makes tensors from a shape, strides and type, while `device` is the current one."""
    if device.type == "cuda":
        return empty_strided_cuda
    return lambda shape, strides, dtype: torch.empty_strided(shape, strides, dtype=dtype, device=device)


def on_device(device: torch.device, function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, given first the current stream of `device`, and run with that device as the current one."""
    if INTERPRETED:
        return partial(function, None)
    index, get_device, get_stream = device.index, driver.active.get_current_device, driver.active.get_current_stream

    def guarded(*args: Any) -> Any:
        if get_device() == index:
            return function(get_stream(index), *args)
        with torch.cuda.device(index):
            return function(get_stream(index), *args)

    return guarded


class Launch:
    """A kernel with all but its operands fixed, for one device.

    `types` has Triton's name for each operand's, or None for one that is None. The operands numbered in `vectors` get
    wide loads and stores at launches where all their addresses allow it. `options` are the compiler's. `trips` is for
    estimates: how often a program goes round its loops, outermost first.
    """

    def __init__(
        self,
        function: Any,
        types: Sequence[str | None],
        sizes: tuple[int, ...],
        constants: tuple[Hashable, ...],
        programs: int,
        vectors: Sequence[int] = (),
        trips: tuple[int, ...] = (),
        **options: int,
    ) -> None:
        self.function, self.constants, self.programs, self.trips = function, constants, programs, trips
        self.options = tuple(options.items())
        self.types = tuple(name or "*i8" for name in types)  # None is passed as a null pointer
        self.vectors = tuple(vectors)
        self.others = [i for i, name in enumerate(types) if name and name[0] == "*" and i not in vectors]
        self.sizes = sizes
        self.tail = (sizes, *constants)
        self.variants: list[Any] = [None, None]  # for aligned vectors, and for any

    def __call__(self, stream: int | None, operands: list[Any]) -> None:
        """Overwrites the tensors in the list with their addresses."""
        if INTERPRETED:
            with np.errstate(all="ignore"):  # the side of a `where` that is not taken may divide by 0
                self.function[(self.programs,)](tuple(operands), *self.tail)
            return
        bits = 0
        for i in self.vectors:
            operands[i] = address = operands[i].data_ptr()
            bits |= address
        for i in self.others:
            operands[i] = operands[i].data_ptr()
        is_unaligned = bits % VECTOR_BYTES != 0
        run, handle, metadata = self.variants[is_unaligned] or self._load(is_unaligned)
        run(self.programs, 1, 1, stream, handle, metadata, None, None, None, tuple(operands), *self.tail)

    def compiled(self, is_unaligned: bool = False) -> Any:
        """Loaded on the current device."""
        aligned = () if is_unaligned else self.vectors
        device = driver.active.get_current_device()
        with _loading:
            return _compile(self.function, self.types, len(self.sizes), self.constants, self.options, aligned, device)

    def _load(self, is_unaligned: bool) -> tuple[Any, Any, Any]:
        kernel = self.compiled(is_unaligned)
        if release() <= NEWEST_TESTED:  # its internal launcher takes less time, but may change with any release
            variant = (kernel.run, kernel.function, kernel.packed_metadata)
        else:
            public = kernel[(self.programs, 1, 1)]
            variant = (lambda *args: public(*args[9:], stream=args[3]), None, None)
        self.variants[is_unaligned] = variant
        return variant


@cache
def _compile(
    function: Any,
    types: tuple[str, ...],
    n_sizes: int,
    constants: tuple[Hashable, ...],
    options: tuple[tuple[str, int], ...],
    aligned: tuple[int, ...],
    device: int,
) -> Any:
    """For the current device, which `device` names: each one loads its own copy."""
    operands, sizes, *names = function.arg_names
    signature = {operands: types, sizes: ("i64",) * n_sizes, **dict.fromkeys(names, "constexpr")}
    hints = {(0, i): [["tt.divisibility", VECTOR_BYTES]] for i in aligned}
    source = ASTSource(function, signature, dict(zip(names, constants, strict=True)), hints)
    chosen = {"enable_fp_fusion": True, **dict(options)}
    kernel = _loaded(source, chosen)
    if kernel.n_spills and "maxnreg" not in chosen:  # left to choose, ptxas may spill a little to fit one more block
        kernel = _loaded(source, {**chosen, "maxnreg": most_registers(chosen["num_warps"])})
    return kernel


def _loaded(source: ASTSource, options: dict[str, int]) -> Any:
    kernel = triton.compile(source, options=options)
    kernel[(1, 1, 1)]  # this loads the binary, and only then are there a `function` and `n_spills`
    return kernel

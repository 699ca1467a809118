"""Launches a generated kernel on the row skeleton, and after it, if an output is a sum over rows, one reduction."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler import emit_triton
from hypkern._compiler.load import load
from hypkern._runtime.layout import Layout, Mode
from hypkern._runtime.triton import skeleton
from hypkern._runtime.triton.compiled_kernel import TYPES, Launch, allocator, on_device, pointer
from hypkern._runtime.triton.sums import adder
from hypkern._runtime.triton.tiling import Tiling


class Launcher:
    def __init__(self, layout: Layout) -> None:
        signature = layout.signature
        family = load(emit_triton.source(layout.kernel))
        tiling = Tiling(layout, [n for n, axis in enumerate(signature.axes) if axis.items])
        spec, dtype = tiling.spec, torch.float64 if layout.is_double else torch.float32
        by_mode = {Mode.ABSENT: None, Mode.VALUE: TYPES[dtype], Mode.SUMMED: pointer(dtype)}
        types = [by_mode.get(access.mode, pointer(access.dtype)) for access in layout.accesses]
        types.append(pointer(torch.int64) if spec.has_index else None)
        vectors = [i for i, operand in enumerate(spec.operands) if types[i] and operand.unit > 1]
        constants = (getattr(family, signature.name), spec)
        options = {"num_warps": tiling.warps}
        if signature.order == 2:  # left to choose, ptxas spills a little of these large kernels to fit one more block
            options["maxnreg"] = 255
        self.rows = Launch(skeleton.rows, types, tiling.sizes, constants, tiling.programs, vectors, **options)
        self.summed = [i for i, _, _ in tiling.sums]
        if self.summed:
            self.partials = ((tiling.programs, tiling.pitch), (tiling.pitch, 1), dtype)
            outputs = [(layout.accesses[i].dtype, start, width) for i, start, width in tiling.sums]
            self.add = adder(dtype, tiling.programs, tiling.pitch, outputs)
        self.updated = signature.sources if signature.in_place else ()
        self.allocations = layout.allocations
        self.empty = allocator(layout.device)
        self.guarded = on_device(layout.device, self._run)

    def __call__(self, args: Sequence[Any], index: Tensor | None = None) -> list[Tensor | None]:
        return self.guarded(args, index)

    def _run(self, stream: int | None, args: Sequence[Any], index: Tensor | None) -> list[Tensor | None]:
        outputs: list[Any] = []
        for allocation in self.allocations:
            outputs.append(allocation and self.empty(*allocation))
        for source in self.updated:
            outputs.append(args[source])
        operands = [*args, *outputs, index]
        if not self.summed:
            self.rows(stream, operands)
            return outputs
        partials = self.empty(*self.partials)
        sums: list[Any] = [partials]
        for i in self.summed:
            sums.append(operands[i])
            operands[i] = partials
        self.rows(stream, operands)
        self.add(stream, sums)
        return outputs

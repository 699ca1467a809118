"""Launches a formula on the row skeleton, and after it, if an output is a sum over rows, one reduction."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Layout, Mode
from hypkern._runtime.triton import skeleton
from hypkern._runtime.triton.compiled_kernel import TYPES, Launch, allocator, most_registers, on_device, pointer
from hypkern._runtime.triton.formulas import fetch
from hypkern._runtime.triton.passes import Passes
from hypkern._runtime.triton.sums import adder


class Launcher:
    def __init__(self, layout: Layout) -> None:
        signature, formula = layout.signature, fetch(layout.kernel)
        plan, dtype = Passes(layout, formula), torch.float64 if layout.is_double else torch.float32
        by_mode = {Mode.ABSENT: None, Mode.VALUE: TYPES[dtype], Mode.SUMMED: pointer(dtype)}
        types = [by_mode.get(access.mode, pointer(access.dtype)) for access in layout.accesses]
        types += [pointer(torch.int64) if plan.has_index else None, pointer(dtype) if plan.scratch else None]
        self.launches = []
        for spec, sizes, programs, trips in plan.passes:
            vectors = [i for i, operand in enumerate(spec.operands) if operand.unit > 1]
            constants, options = (formula.function, spec), {"num_warps": plan.tiling.warps}
            if signature.order == 2:  # most of these large kernels would spill, and so be compiled twice
                options["maxnreg"] = most_registers(plan.tiling.warps)
            self.launches.append(Launch(skeleton.rows, types, sizes, constants, programs, vectors, trips, **options))
        self.scratch = ((plan.scratch,), (1,), dtype) if plan.scratch else None
        self.summed = list(plan.sums)
        if self.summed:
            self.add = adder(dtype, [(layout.accesses[i].dtype, partials) for i, partials in plan.sums.items()])
        self.updated = signature.sources if signature.in_place else ()
        self.allocations = layout.allocations
        self.empty = allocator(layout.device)
        self.guarded = on_device(layout.device, self._run)
        self.guarded_allocate = on_device(layout.device, self._allocate)

    def allocate(self) -> list[Any]:
        return self.guarded_allocate()

    def __call__(self, args: Sequence[Any], index: Tensor | None = None, outputs: Any = None) -> list[Tensor | None]:
        return self.guarded(args, index, outputs)

    def _allocate(self, stream: int | None) -> list[Any]:
        return [allocation and self.empty(*allocation) for allocation in self.allocations]

    def _run(self, stream: int | None, args: Sequence[Any], index: Tensor | None, outputs: Any) -> list[Tensor | None]:
        if outputs is None:
            outputs = [args[source] for source in self.updated] if self.updated else self._allocate(stream)
        if not self.scratch:
            for launch in self.launches:
                launch(stream, [*args, *outputs, index, None])
            return outputs
        scratch = self.empty(*self.scratch)
        operands: list[Any] = [*args, *outputs, index, scratch]
        sums: list[Any] = [scratch]
        for i in self.summed:
            sums.append(operands[i])
            operands[i] = scratch
        for launch in self.launches:
            launch(stream, operands[:])
        if self.summed:
            self.add(stream, sums)
        return outputs

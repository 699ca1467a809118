"""What a row skeleton cannot do at once: rows on more than two levels, and sums over only some rows.

Those need copies with all the rows, so the rows go a piece at a time, and the copies stay small.
"""

from collections.abc import Sequence
from math import prod
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.formula import Kernel
from hypkern._runtime.checks import summable
from hypkern._runtime.layout import Layout, Output, Place
from hypkern._runtime.plan import Plan

_PIECE = {"cpu": 1 << 19, "cuda": 1 << 25}  # elements


class InPieces:
    """Launches `kernel`, for arguments that lie at `args`."""

    def __init__(
        self,
        kernel: Kernel,
        rows: list[int],
        widths: list[int],
        args: Sequence[Any],
        outputs: Sequence[Output],
        plan: Plan,
    ) -> None:
        self.kernel, self.rows, self.widths, self.outputs, self.device = kernel, rows, widths, outputs, plan.device
        self.size = max(rows)
        self.axis = rows.index(self.size) - len(rows) - 1
        self.length = max(1, _PIECE[plan.device.type] * self.size // (prod(rows) * max(widths, default=1)))
        self.sums = [output is not None and prod(output[0][:-1]) != prod(rows) for output in outputs]
        lengths = {min(self.length, self.size), self.size % self.length} - {0}
        self.launchers = {length: self._launcher(plan.backend, args, length) for length in lengths}

    def _launcher(self, backend: ModuleType, args: Sequence[Any], length: int) -> Any:
        rows = list(self.rows)
        rows[self.axis + 1] = length
        outputs = list(self.outputs)
        for i, output in enumerate(self.outputs):
            if output is not None and prod(output[0][:-1]) > 1:
                outputs[i] = (*rows, output[0][-1]), summable(output[1]) if self.sums[i] else output[1]
            elif output is not None:
                outputs[i] = output[0], summable(output[1])
        many = [i for i, arg in enumerate(args) if type(arg) is Place and prod(arg.shape[:-1]) > 1]
        cut = list(args)
        for i in many:
            cut[i] = args[i]._replace(
                shape=tuple(map(min, args[i].shape[-2::-1], rows[::-1]))[::-1] + args[i].shape[-1:]
            )
        layout = Layout(self.kernel, rows, self.widths, cut, outputs, self.device)
        if layout.fits:
            return backend.Launcher(layout)
        for i in many:
            cut[i] = Place.dense((*rows, args[i].shape[-1]), args[i].dtype)
        launcher = backend.Launcher(Layout(self.kernel, rows, self.widths, cut, outputs, self.device))
        return lambda args: launcher(
            tuple([arg.expand(*rows, -1).contiguous() if i in many else arg for i, arg in enumerate(args)])
        )

    def __call__(self, args: tuple[Any, ...]) -> list[Tensor | None]:
        if self.length >= self.size:
            totals = self.launchers[self.size](args)
        else:
            totals = [
                output
                and (torch.zeros if sums else torch.empty)(
                    output[0], dtype=summable(output[1]) if sums else output[1], device=self.device
                )
                for output, sums in zip(self.outputs, self.sums, strict=True)
            ]
            for start in range(0, self.size, self.length):
                length = min(self.length, self.size - start)
                parts = self.launchers[length](tuple([self._cut(arg, start, length) for arg in args]))
                for total, part, sums in zip(totals, parts, self.sums, strict=True):
                    if total is not None:
                        piece = self._cut(total, start, length)
                        piece.add_(part.sum_to_size(piece.shape)) if sums else piece.copy_(part.view(piece.shape))
        results = zip(totals, self.outputs, strict=True)
        return [output and total.sum_to_size(output[0]).to(output[1]).contiguous() for total, output in results]

    def _cut(self, arg: Any, start: int, length: int) -> Any:
        has_axis = isinstance(arg, Tensor) and arg.ndim >= -self.axis and arg.shape[self.axis] > 1
        return arg.narrow(self.axis, start, length) if has_axis else arg

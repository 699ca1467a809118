"""A formula as a step of a program. Its adjoint is the formula's next kernel."""

from collections.abc import Container, Sequence
from math import prod
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.formula import Formula, Kernel
from hypkern._runtime import columns, torch_path
from hypkern._runtime.checks import first_array, measure
from hypkern._runtime.layout import Layout, Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.sizes import Sized
from hypkern._runtime.values import Shape, Step, Value

Output = tuple[Shape, torch.dtype] | None
_PIECE = {"cpu": 1 << 19, "cuda": 1 << 25}  # elements


def rows(
    formula: Formula,
    *args: Any,
    dtype: torch.dtype | None = None,
    keepdim: bool = True,
    sum_to: Sequence[int] | None = None,
    summed: Container[int] | None = None,
) -> Any:
    """The formula's result, or a tuple if it has several. Rows lie along the last dimension, and broadcast.

    A tuple among `args` stands for a dataclass of the formula. Results have `dtype`, by default the first array's. One
    with a number per row keeps the last dimension if `keepdim`. With `sum_to`, rows are summed down to that shape:
    those of every result, or of the ones numbered in `summed`.
    """
    flat = [part for arg in args for part in (arg if isinstance(arg, tuple) else (arg,))]
    first = first_array(flat)
    if isinstance(first, Tensor):
        torch_path.prepare(formula.key)
    signature = formula.kernel.signature
    leading, widths = measure(signature, flat)
    last = [1 if space is None else widths[space] for space in signature.outputs]
    shapes = [
        (*(sum_to if sum_to is not None and (summed is None or i in summed) else leading), width)
        for i, width in enumerate(last)
    ]
    dtype = dtype or first.dtype
    if isinstance(first, Tensor):
        results = zip(torch_path.evaluate(formula, flat), last, shapes, strict=True)
        outputs = [_spread(result, (*leading, width)).sum_to_size(shape).to(dtype) for result, width, shape in results]
    else:
        outputs = list(first.record(Rows(formula.kernel, flat, leading, widths, [(shape, dtype) for shape in shapes])))
    for i, space in enumerate(signature.outputs):
        if space is None and not keepdim:
            outputs[i] = outputs[i].reshape(shapes[i][:-1])
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _spread(result: Tensor, shape: Shape) -> Tensor:
    return result if result.shape == shape else result.expand(shape).contiguous()


class Rows(Step):
    adjoint_reads_inputs = takes_any_rows = True

    def __init__(
        self, kernel: Kernel, inputs: Sequence[Any], rows: list[int], widths: list[int], outputs: Sequence[Output]
    ) -> None:
        super().__init__(inputs, outputs)
        self.kernel, self.rows, self.widths = kernel, rows, widths

    def adjoint(self, *cotangents: Value | None) -> Sequence[Value | None]:
        kernel = self.kernel.adjoint
        sources = [self.inputs[source] for source in kernel.signature.sources]
        outputs = [(source.shape, source.dtype) if type(source) is Value else None for source in sources]
        step = Rows(kernel, (*self.inputs, *cotangents), self.rows, self.widths, outputs)
        gradients = dict(zip(kernel.signature.sources, step.outputs, strict=True))
        return list(map(gradients.get, range(len(self.inputs))))

    def lower(self, plan: Plan) -> None:
        args = [plan.places[arg] if type(arg) is Value else arg for arg in self.inputs]
        outputs = [(value.shape, value.dtype) if value in plan.program.uses else None for value in self.outputs]
        joins = columns.joins_of(self, self.rows, plan)
        wholes = columns.wholes_of(self, joins)
        layout = Layout(self.kernel, self.rows, self.widths, args, outputs, plan.device, wholes=wholes)
        if layout.fits and not any([self.is_partial_sum(output) for output in outputs]):
            if joins:
                return columns.emit_joined(self, joins, layout, args, plan)
            launcher = plan.backend.Launcher
            places = plan.emit(Sized(lambda sizes: launcher(layout.sized(sizes))), args, layout.allocations)
        else:
            plan.require_true_sizes()
            dense = [output and Place.dense(*output)[:3] for output in outputs]
            places = plan.emit(_InPieces(self, plan, args, outputs), list(map(plan.as_tensor, args)), dense)
        plan.places.update(zip(self.outputs, places, strict=True))

    def is_partial_sum(self, output: Output) -> bool:
        return output is not None and prod(output[0][:-1]) not in (1, prod(self.rows))


class _InPieces:
    """What a skeleton cannot do at once: rows on more than two levels, and sums over only some rows.

    Those need copies with all the rows, so the rows go a piece at a time, and the copies stay small.
    """

    def __init__(self, step: Rows, plan: Plan, args: Sequence[Any], outputs: Sequence[Output]) -> None:
        self.outputs, self.device = outputs, plan.device
        self.size = max(step.rows)
        self.axis = step.rows.index(self.size) - len(step.rows) - 1
        self.length = max(1, _PIECE[plan.device.type] * self.size // (prod(step.rows) * max(step.widths, default=1)))
        self.sums = [output is not None and prod(output[0][:-1]) != prod(step.rows) for output in outputs]
        lengths = {min(self.length, self.size), self.size % self.length} - {0}
        self.launchers = {length: self._launcher(step, plan, args, length) for length in lengths}

    def _launcher(self, step: Rows, plan: Plan, args: Sequence[Any], length: int) -> Any:
        rows = list(step.rows)
        rows[self.axis + 1] = length
        outputs = list(self.outputs)
        for i, output in enumerate(self.outputs):
            if output is not None and prod(output[0][:-1]) > 1:
                outputs[i] = (*rows, output[0][-1]), _summable(output[1]) if self.sums[i] else output[1]
            elif output is not None:
                outputs[i] = output[0], _summable(output[1])
        many = [i for i, arg in enumerate(args) if type(arg) is Place and prod(arg.shape[:-1]) > 1]
        cut = list(args)
        for i in many:
            cut[i] = args[i]._replace(
                shape=tuple(map(min, args[i].shape[-2::-1], rows[::-1]))[::-1] + args[i].shape[-1:]
            )
        layout = Layout(step.kernel, rows, step.widths, cut, outputs, self.device)
        if layout.fits:
            return plan.backend.Launcher(layout)
        for i in many:
            cut[i] = Place.dense((*rows, args[i].shape[-1]), args[i].dtype)
        launcher = plan.backend.Launcher(Layout(step.kernel, rows, step.widths, cut, outputs, self.device))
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
                    output[0], dtype=_summable(output[1]) if sums else output[1], device=self.device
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


def _summable(dtype: torch.dtype) -> torch.dtype:
    return torch.promote_types(dtype, torch.float32)

"""A formula as a step of a program. Its adjoint is the formula's next kernel."""

from collections.abc import Container, Sequence
from math import prod
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.formula import Formula, Kernel
from hypkern._runtime import columns, torch_path
from hypkern._runtime.checks import first_array, measure
from hypkern._runtime.layout import Layout, Output
from hypkern._runtime.pieces import InPieces
from hypkern._runtime.plan import Plan
from hypkern._runtime.sizes import Sized
from hypkern._runtime.values import Shape, Step, Value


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
    flat = flattened(args)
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


def flattened(args: Sequence[Any]) -> list[Any]:
    return [part for arg in args for part in (arg if isinstance(arg, tuple) else (arg,))]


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
        args, wanted = plan.arguments(self), [value if value in plan.program.uses else None for value in self.outputs]
        outputs = [value and (value.shape, value.dtype) for value in wanted]
        joins = columns.joins_of(self, self.rows, plan)
        wholes = columns.wholes_of(self, joins)
        layout = Layout(self.kernel, self.rows, self.widths, args, outputs, plan.device, wholes=wholes)
        if layout.fits and not any([self.is_partial_sum(output) for output in outputs]):
            if joins:
                return columns.emit_joined(self, joins, layout, args, plan)
            launcher = plan.backend.Launcher
            places = plan.emit(Sized(lambda sizes: launcher(layout.sized(sizes))), args, layout.allocations)
            plan.places.update(zip(self.outputs, places, strict=True))
        else:
            plan.require_true_sizes()
            plan.produce(InPieces(self.kernel, self.rows, self.widths, args, outputs, plan), args, wanted)

    def is_partial_sum(self, output: Output) -> bool:
        return output is not None and prod(output[0][:-1]) not in (1, prod(self.rows))

"""Cutting rows into runs of columns, and putting such runs side by side. Each is the other's adjoint.

Neither copies as a rule: a run is a view, and a kernel whose results are only joined writes them where they belong.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Layout
from hypkern._runtime.plan import Plan
from hypkern._runtime.sizes import Sized, Sizes
from hypkern._runtime.values import Array, Step, Value, View

_WIDEST = 1 << 30  # a wider row has a stand-in for its width, as when `dim` is not the last, and those do not add


def split(x: Array, widths: Sequence[int]) -> Sequence[Array]:
    """The runs of these widths, which add up to that of `x`."""
    return x.split(list(widths), -1) if isinstance(x, Tensor) else x.record(Split(x, widths))


def join(parts: Sequence[Array | None], widths: Sequence[int]) -> Array:
    """Runs of one leading shape and type. None stands for zeros."""
    first = next(part for part in parts if part is not None)
    return _concatenate(parts, widths) if isinstance(first, Tensor) else Join(parts, widths).output


def _concatenate(parts: Sequence[Tensor | None], widths: Sequence[int]) -> Tensor:
    first = next(part for part in parts if part is not None)
    runs = zip(parts, widths, strict=True)
    return torch.cat([first.new_zeros((*first.shape[:-1], n)) if part is None else part for part, n in runs], -1)


class Split(View):
    def __init__(self, x: Value, widths: Sequence[int]) -> None:
        Step.__init__(self, (x,), [((*x.shape[:-1], width), x.dtype) for width in widths])
        self.x, self.widths, self.takes_any_rows = x, tuple(widths), sum(widths) < _WIDEST

    def adjoint(self, *cotangents: Value | None) -> Sequence[Value]:
        return (join(cotangents, self.widths),)

    def lower(self, plan: Plan) -> None:
        whole = plan.places[self.x]
        for part, start in zip(self.outputs, accumulate(self.widths, initial=0), strict=False):
            if part in plan.program.uses:
                plan.places[part] = plan.shifted(whole._replace(shape=part.shape), start * whole.strides[-1])


class Join(Step):
    def __init__(self, parts: Sequence[Value | None], widths: Sequence[int]) -> None:
        first = next(part for part in parts if part is not None)
        super().__init__(parts, [((*first.shape[:-1], sum(widths)), first.dtype)])
        self.widths, self.takes_any_rows = tuple(widths), sum(widths) < _WIDEST

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return split(cotangents[0], self.widths)

    def lower(self, plan: Plan) -> None:
        if self.outputs[0] not in plan.places:  # else the kernel that made the parts has joined them
            parts, widths = [part and plan.places[part] for part in self.inputs], self.widths
            plan.call(lambda *parts: _concatenate(parts, widths).contiguous(), self, parts)


def joins_of(step: Step, rows: Sequence[int], plan: Plan) -> list[Join]:
    """Those whose parts all come from `step`, have all its rows, and are needed for nothing else."""
    return [
        other
        for other in plan.program.steps
        if type(other) is Join
        and all([v.step is step and plan.program.uses[v] == 1 and list(v.shape[:-1]) == rows for v in other.values])
    ]


def wholes_of(step: Step, joins: Sequence[Join]) -> dict[int, tuple[int, int]]:
    """The `wholes` of a `Layout`."""
    return {step.outputs.index(v): (step.outputs.index(j.values[0]), sum(j.widths)) for j in joins for v in j.values}


def emit_joined(step: Step, joins: Sequence[Join], layout: Layout, args: Sequence[Any], plan: Plan) -> None:
    """Adds a launch of the step's kernel that gives the results of `joins` in place of their parts."""
    results, launcher_for = list(step.outputs), plan.backend.Launcher
    runs = []  # the output or None, the one that is allocated whole, the first column and the width
    for other in joins:
        host = step.outputs.index(other.values[0])
        results[host] = other.outputs[0]
        for part, start, width in zip(other.inputs, accumulate(other.widths, initial=0), other.widths, strict=False):
            if part is None or start or part is not other.values[0]:
                runs.append((part and step.outputs.index(part), host, start, width))

    def make(sizes: Sizes) -> Callable[..., Any]:
        sized = layout.sized(sizes)
        launcher, views = launcher_for(sized), []
        for output, host, start, width in runs:
            shape, strides, _ = sized.allocations[host]
            views.append((output, host, ((*shape[:-1], width), strides, start * strides[-1])))

        def launch(args: tuple[Any, ...]) -> list[Any]:
            made = launcher.allocate()
            aimed = made[:]
            for output, host, view in views:
                if output is None:
                    made[host].as_strided(*view).zero_()
                else:
                    aimed[output] = made[host].as_strided(*view)
            launcher(args, None, aimed)
            return made

        return launch

    plan.places.update(zip(results, plan.emit(Sized(make), args, layout.allocations), strict=True))

"""Cutting rows into runs of columns, and putting such runs side by side. Each is the other's adjoint.

Neither copies as a rule: a run is a view, and a kernel whose results are only joined writes them where they belong.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime.layout import Layout, Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.sizes import Sized, Sizes, stands_for_any
from hypkern._runtime.values import Array, Step, Value, View


def split(x: Array, widths: Sequence[int], dim: int = -1) -> Sequence[Array]:
    """The runs of these widths, which add up to that of `x`."""
    if isinstance(x, Tensor):
        return x.split(list(widths), dim)
    x = x.movedim(dim, -1)
    return [part.movedim(-1, dim) for part in x.record(Split(x, widths))]


def join(parts: Sequence[Array | None], widths: Sequence[int], dim: int = -1) -> Array:
    """Runs of one type, whose shapes differ only along `dim`. None stands for zeros."""
    if isinstance(next(part for part in parts if part is not None), Tensor):
        return _concatenate(parts, widths, dim)
    return Join([part and part.movedim(dim, -1) for part in parts], widths).output.movedim(-1, dim)


def _concatenate(parts: Sequence[Tensor | None], widths: Sequence[int], dim: int) -> Tensor:
    first = next(part for part in parts if part is not None)
    before, after = first.shape[:dim], first.shape[dim:][1:]
    runs = zip(parts, widths, strict=True)
    return torch.cat([first.new_zeros((*before, n, *after)) if part is None else part for part, n in runs], dim)


def _add_up(widths: Sequence[int]) -> bool:
    """A stand-in for a size, which a width is when `dim` is not the last, does not."""
    return not stands_for_any(sum(widths))


class Split(View):
    def __init__(self, x: Value, widths: Sequence[int]) -> None:
        Step.__init__(self, (x,), [((*x.shape[:-1], width), x.dtype) for width in widths])
        self.x, self.widths, self.takes_any_rows = x, tuple(widths), _add_up(widths)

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
        self.widths, self.takes_any_rows = tuple(widths), _add_up(widths)

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return split(cotangents[0], self.widths)

    def lower(self, plan: Plan) -> None:
        """The result lies in memory as the first part does."""
        (whole,), widths = self.outputs, self.widths
        if whole in plan.places:  # the kernel that made the parts has joined them
            return
        order = plan.places[self.values[0]].order()
        parts = [part and plan.as_tensor(part.permuted(order)) for part in plan.arguments(self)]
        dense, dim = Place.dense(whole.shape, whole.dtype, order).permuted(order), order.index(whole.ndim - 1)
        (place,) = plan.emit(lambda parts: (_concatenate(parts, widths, dim).contiguous(),), parts, [dense[:3]])
        plan.places[whole] = place.permuted([order.index(axis) for axis in range(whole.ndim)])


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

"""Runs a kernel under autograd. One Function serves every op and order: a kernel's backward is another kernel."""

from collections.abc import Sequence
from math import prod
from typing import Any, cast

import torch
from torch import Tensor

from hypkern._autograd import compiled
from hypkern._autograd.plan import Plan, plan_for
from hypkern._kernels.kernel import Argument, Kernel
from hypkern._runtime import eager
from hypkern._runtime.router import are_plain, choice, compiles_to_kernels, refuse_if_forced
from hypkern._torch_private import direct_apply


def call(kernel: Kernel, args: tuple[Argument, ...], keepdim: bool = True) -> Any:
    """A forward kernel's output, or a tuple if it has several.

    Rows lie along the last dimension. An output with one number per row keeps that dimension if `keepdim`.
    """
    if are_plain(args):
        outputs = run(plan_for(kernel, args, (), choice.forced, False, keepdim), args)
    elif compiles_to_kernels(args):
        outputs = compiled.rows(kernel, args, keepdim)
    else:
        outputs = eager.run(kernel, args, (), keepdim)  # first, as it names a bad argument
        refuse_if_forced()
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def call_and_sum(kernel: Kernel, args: tuple[Argument, ...], dims: Sequence[int]) -> list[Tensor]:
    """A forward kernel's outputs, summed over `dims`, which stay with size 1. A sum over all rows stores no terms."""
    if are_plain(args):
        plan = plan_for(kernel.summed, args, (), choice.forced)
        if plan.is_fused and prod(sizes := plan.layout.rows) == prod([[*sizes, 1][dim] for dim in dims]):
            return cast(list[Tensor], run(plan, args))
    return [output.sum(list(dims), keepdim=True) for output in call(kernel, args)]


def update(kernel: Kernel, args: tuple[Argument, ...], index: Tensor | None = None) -> None:
    """Runs an in-place kernel, under `no_grad`.

    With `index`, contiguous distinct int64 row numbers that the caller has checked, the updated arguments are
    matrices of which only those rows take part, and the others have one row per index.
    """
    if are_plain((*args, index)):
        plan = plan_for(kernel, args, (), choice.forced, index is not None)
        if plan.is_fused and not plan.layout.copies:  # a copy cannot be updated in place
            torch.autograd.graph.increment_version(plan.launch(args, index))
            return
    eager.update(kernel, args, index)


def run(plan: Plan, args: tuple[Any, ...]) -> Sequence[Tensor | None]:
    if not plan.is_fused:
        return eager.run(plan.kernel, args, plan.wanted, plan.keepdim)
    if torch.is_grad_enabled():
        for i in plan.tensors:
            if args[i].requires_grad:
                return _apply(plan, *args)
    return plan.run(args)


def pull_back(
    kernel: Kernel, args: tuple[Argument, ...], needed: Sequence[bool], forced: str | None
) -> list[Tensor | None]:
    """A gradient or None for each of the kernel's inputs, from `args`: those inputs, then the cotangents."""
    adjoint = kernel.adjoint
    sources = adjoint.signature.sources
    wanted = tuple([needed[source] for source in sources])
    if are_plain(args):
        outputs = run(plan_for(adjoint, args, wanted, forced), args)
    else:  # a cotangent is sparse after `F.embedding(..., sparse=True)`
        outputs = eager.run(
            adjoint, [a.to_dense() if isinstance(a, Tensor) and a.is_sparse else a for a in args], wanted
        )
    gradients: list[Tensor | None] = [None] * len(needed)
    for i, source in enumerate(sources):
        gradients[source] = outputs[i]
    return gradients


def save(ctx: Any, args: Sequence[Argument], tensors: Sequence[int], *more: Tensor) -> None:
    """Keeps `args`, of which `tensors` says which are tensors, for `restore`."""
    ctx.args = others = list(args)
    saved = []
    for i in tensors:
        saved.append(args[i])
        others[i] = None
    ctx.save_for_backward(*saved, *more)


def restore(ctx: Any, tensors: Sequence[int]) -> list[Any]:
    """`args`, then `more`."""
    args, saved = list(ctx.args), ctx.saved_tensors
    for n, i in enumerate(tensors):
        args[i] = saved[n]
    args += saved[len(tensors) :]
    return args


class Rows(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, plan: Plan, *args: Argument) -> tuple[Tensor | None, ...]:
        ctx.plan = plan
        if len(plan.wanted) > 1:
            ctx.set_materialize_grads(False)
        save(ctx, args, plan.tensors)
        return tuple(plan.run(args))

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor | None) -> tuple[Tensor | None, ...]:
        plan = ctx.plan
        args = restore(ctx, plan.tensors)
        for i, g in enumerate(cotangents):
            args.append(g.unsqueeze(-1) if i in plan.squeezed and g is not None else g)
        return None, *pull_back(plan.kernel, tuple(args), ctx.needs_input_grad[1:], plan.forced)


_apply = direct_apply(Rows)

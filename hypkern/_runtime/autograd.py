"""The one autograd Function. It serves every operation and order, since a program's backward is another program."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, is_grad_enabled
from torch.compiler import is_compiling

from hypkern._compiler.signature import HIGHEST_ORDER
from hypkern._runtime import cache, torch_path
from hypkern._runtime.plan import SizedPlan
from hypkern._runtime.program import Derivative, Program
from hypkern._runtime.router import are_plain
from hypkern._runtime.torch_private import direct_apply, runs_eagerly, will_use_gradient


def run(plan: Any, tensors: Sequence[Tensor], numbers: Sequence[float]) -> Sequence[Any]:
    """`plan` is a `SizedPlan`, or what stands for one under `torch.compile`."""
    if plan.program.recipe.differentiable[-1]:
        return _apply(plan, numbers, *tensors)
    return plan.run(tensors, numbers)[0]


class Hypkern(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, plan: Any, numbers: Sequence[float], *tensors: Tensor) -> tuple[Tensor | None, ...]:
        outputs, kept = plan.run(tensors, numbers)
        ctx.call = plan, numbers
        ctx.set_materialize_grads(False)
        ctx.save_for_backward(*tensors, *kept)
        return outputs

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor | None) -> tuple[Tensor | None, ...]:
        (plan, numbers), wanted, makes_graph = ctx.call, ctx.needs_input_grad[2:], is_grad_enabled()
        if makes_graph or plan.program.recipe.derivatives:  # a penalty wants the input's gradient, then the weights'
            nodes = zip(wanted, ctx.next_functions, strict=True)
            wanted = tuple([want and will_use_gradient(node) for want, (node, _) in nodes])
        given = tuple([g is not None for g in cotangents])
        # A cotangent is sparse after `F.embedding(..., sparse=True)`.
        tensors = (*ctx.saved_tensors, *[g.to_dense() if g.is_sparse else g for g in cotangents if g is not None])
        key = plan, wanted, given, makes_graph
        adjoint = cache.find(key, tensors) if not is_compiling() and runs_eagerly() else None
        if adjoint is not None:
            return None, None, *run(adjoint, tensors, numbers)
        return None, None, *_first_backward(plan, key, Derivative(wanted, given), tensors, numbers)


def _first_backward(
    plan: Any, key: Any, derivative: Derivative, tensors: Sequence[Tensor], numbers: Sequence[float]
) -> Sequence[Tensor | None]:
    if not any(derivative.given) or not any(derivative.wanted):
        return [None] * len(derivative.wanted)
    recipe = plan.program.recipe.then(derivative, tensors)
    is_eager = type(plan) is SizedPlan
    if len(recipe.derivatives) > HIGHEST_ORDER or (is_eager and not are_plain(tensors)):
        return torch_path.follow(recipe, tensors, numbers)
    if is_eager:
        return run(cache.plan_for(key, recipe, tensors, plan.plan.backend, plan), tensors, numbers)
    return run(plan.for_program(Program(recipe, tensors, plan.program)), tensors, numbers)


_apply = direct_apply(Hypkern)

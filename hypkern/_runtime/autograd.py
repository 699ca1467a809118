"""The one autograd Function. It serves every operation and order, since a program's backward is another program."""

from collections.abc import Sequence
from types import NoneType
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
    return _apply(plan, numbers, *tensors) if plan.program.is_differentiable else plan.run(tensors, numbers)[0]


class Hypkern(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, plan: Any, numbers: Sequence[float], *tensors: Tensor) -> tuple[Tensor | None, ...]:
        outputs, kept = plan.run(tensors, numbers)
        ctx.call = plan, numbers
        ctx.set_materialize_grads(False)
        ctx.save_for_backward(*tensors, *kept)
        return outputs

    @staticmethod
    def backward(ctx: Any, *cotangents: Any) -> tuple[Tensor | None, ...]:
        (plan, numbers), wanted, makes_graph = ctx.call, ctx.needs_input_grad[2:], is_grad_enabled()
        if makes_graph or plan.program.order:  # a penalty wants the input's gradient alone, then the weights'
            nodes = zip(wanted, ctx.next_functions, strict=True)
            wanted = tuple([want and will_use_gradient(node) for want, (node, _) in nodes])
        kinds = tuple(map(type, cotangents))
        tensors = ctx.saved_tensors + (tuple(filter(_is_given, cotangents)) if NoneType in kinds else cotangents)
        key = plan, wanted, kinds, makes_graph
        adjoint = cache.find(key, tensors) if not is_compiling() and runs_eagerly() else None
        if adjoint is not None:
            return None, None, *run(adjoint, tensors, numbers)
        derivative = Derivative(wanted, tuple(map(_is_given, cotangents)))
        return None, None, *_first_backward(plan, key, derivative, tensors, numbers)


def _is_given(cotangent: Tensor | None) -> bool:
    return cotangent is not None


def _first_backward(
    plan: Any, key: Any, derivative: Derivative, tensors: Sequence[Tensor], numbers: Sequence[float]
) -> Sequence[Tensor | None]:
    if not any(derivative.given) or not any(derivative.wanted):
        return [None] * len(derivative.wanted)
    tensors = [t.to_dense() if t.is_sparse else t for t in tensors]  # a cotangent, after a sparse embedding
    recipe = plan.program.recipe.then(derivative, tensors)
    is_eager = type(plan) is SizedPlan
    if len(recipe.derivatives) > HIGHEST_ORDER or (is_eager and not are_plain(tensors)):
        return torch_path.follow(recipe, tensors, numbers)
    if is_eager:
        adjoint = cache.find(key, tensors) or cache.plan_for(key, recipe, tensors, plan.plan.backend, plan)
        return run(adjoint, tensors, numbers)
    return run(plan.for_program(Program(recipe, tensors, plan.program)), tensors, numbers)


_apply = direct_apply(Hypkern)

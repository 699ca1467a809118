"""The torch path: operations as ordinary PyTorch ops, which compilers, transforms and autograd all see through."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import handle_torch_function, has_torch_function

from hypkern._compiler import emit_torch
from hypkern._compiler.formula import FORMULAS, Formula
from hypkern._compiler.load import load
from hypkern._runtime.checks import first_array
from hypkern._runtime.program import Recipe
from hypkern._runtime.torch_private import run_while_compiling, without_autocast


@run_while_compiling
def prepare(key: str) -> None:
    formula = FORMULAS[key]
    if "torch_function" not in vars(formula):
        formula.torch_function = getattr(load(emit_torch.source(formula.kernel)), formula.name)


def evaluate(formula: Formula, args: Sequence[Any]) -> list[Tensor]:
    """After `prepare`. The results are in float32 or float64, and have size 1 where they do not vary."""
    if not torch.compiler.is_dynamo_compiling() and has_torch_function(args):  # as while `fuse` traces a function
        return handle_torch_function(evaluate, args, formula, args)
    first = first_array(args)
    dtype = torch.float64 if first.dtype == torch.float64 else torch.float32

    def convert(arg: Any) -> Tensor:
        if isinstance(arg, Tensor):
            return arg.to(dtype)
        return torch.full((1,) if arg is None else (), arg or 0.0, dtype=dtype, device=first.device)

    return formula.torch_function(*[convert(arg) for arg in args])


def call(function: Callable[..., Any], autocast: torch.dtype | None, args: Sequence[Any], settings: Any) -> Any:
    """An operation makes its own casts, so PyTorch must make none."""
    if autocast is None:
        return function(autocast, args, settings)
    with torch.autocast(args[0].device.type, enabled=False):
        return function(autocast, args, settings)


def follow(recipe: Recipe, tensors: Sequence[Tensor], numbers: Sequence[float]) -> Sequence[Tensor | None]:
    """What the recipe's program computes, with its derivatives by autograd."""
    if not recipe.derivatives:
        result = recipe.call(tensors, numbers)
        return result if isinstance(result, tuple) else (result,)
    (wanted, given), create_graph = recipe.derivatives[-1], torch.is_grad_enabled()
    inputs, cotangents = list(tensors[: len(wanted)]), tensors[len(tensors) - sum(given) :]
    with torch.enable_grad(), without_autocast():
        variables = [i for i, want in enumerate(wanted) if want]
        for i in variables:  # an alias keeps its gradient apart from that of an argument which is, or depends on, it
            inputs[i] = inputs[i].view_as(inputs[i]) if inputs[i].requires_grad else inputs[i].detach().requires_grad_()
        outputs = [y for y, is_given in zip(follow(recipe.before(), inputs, numbers), given, strict=True) if is_given]
        pairs = [(y, g) for y, g in zip(outputs, cotangents, strict=True) if y is not None and y.requires_grad]
        if not pairs:
            return [None] * len(wanted)
        ys, gs = zip(*pairs, strict=True)
        found = torch.autograd.grad(ys, [inputs[i] for i in variables], gs, True, create_graph, allow_unused=True)
    return list(map(dict(zip(variables, found, strict=True)).get, range(len(wanted))))

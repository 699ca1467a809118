"""For steps that iterate until they converge, and so run programs of their own."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from hypkern._runtime import cache
from hypkern._runtime.program import Recipe, kinds_of

MOST_ITERATIONS = 200


def run_inside(backend: ModuleType, function: Callable[..., Any], args: Sequence[Any], settings: Any) -> Any:
    """The results of an operation's function, with no autograd node, on the back end of the step that asks."""
    tensors, numbers = [arg for arg in args if isinstance(arg, Tensor)], [arg for arg in args if type(arg) is float]
    recipe = Recipe(function, None, kinds_of(args), settings, ((),))
    key = recipe, backend, tensors[0].shape
    plan = cache.find(key, tensors) or cache.plan_for(key, recipe, tensors, backend)
    return plan.run(tensors, numbers)[0]


def dots(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum(-1, keepdim=True)


def ratio(a: Tensor, b: Tensor) -> Tensor:
    """0 where `b` is."""
    return torch.where(b == 0, 0, a / b)


def conjugate_gradients(times: Callable[[Tensor], Tensor], target: Tensor) -> Tensor:
    """The v with times(v) = target. Each row has its own matrix, which is symmetric and definite, or else 0."""
    unit = target.abs().amax(-1, keepdim=True)
    residual = direction = ratio(target, unit)
    solution, left = torch.zeros_like(residual), dots(residual, residual)
    enough = left * (2 * torch.finfo(target.dtype).eps) ** 2
    for _ in range(MOST_ITERATIONS):
        image = times(direction)
        step = ratio(left, dots(direction, image))
        solution, residual = solution + step * direction, residual - step * image
        before, left = left, dots(residual, residual)
        goes_on = (left > enough) & (step != 0)
        if not goes_on.any():
            break
        direction = (residual + ratio(left, before) * direction) * goes_on
    return solution * unit

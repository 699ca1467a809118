"""For steps that loop, and so run programs of their own."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from torch import Tensor

from hypkern._runtime import cache
from hypkern._runtime.program import Recipe, kinds_of


def _plainly(_: None, args: Sequence[Any], settings: tuple[Any, ...]) -> Any:
    return settings[0](*args, *settings[1:])


def run_inside(backend: ModuleType, function: Callable[..., Any], args: Sequence[Any], *settings: Any) -> Any:
    """The results of `function(*args, *settings)` as a program, with no autograd node, for the step that asks."""
    tensors, numbers = [arg for arg in args if isinstance(arg, Tensor)], [arg for arg in args if type(arg) is float]
    recipe = Recipe(_plainly, None, kinds_of(args), (function, *settings), ((),))
    key = recipe, backend, tensors[0].shape
    plan = cache.find(key, tensors) or cache.plan_for(key, recipe, tensors, backend)
    return plan.run(tensors, numbers)[0]

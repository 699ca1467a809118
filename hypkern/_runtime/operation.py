"""An operation: a function of arrays, written once, that runs as one program under one autograd node."""

from collections.abc import Callable, Sequence
from functools import cache as memoise
from typing import Any

import torch
from torch import Tensor, is_grad_enabled
from torch.compiler import is_compiling

from hypkern._runtime import autograd, cache, compiled, router, torch_path
from hypkern._runtime.plan import getter
from hypkern._runtime.program import Recipe, kinds_of, requiring_grad
from hypkern._runtime.torch_private import is_any_autocast_enabled, runs_eagerly


class Operation:
    """`function(autocast, args, settings)` is traced once for each signature, or run as it is on the torch path.

    `autocast` is the type in which matrix products should run, or None. `args` are tensors, floats and Nones, of
    which the first is a tensor. `settings` are literals that the program may depend on. With `takes_any_rows`, one
    trace serves every batch size: see `sizes`.
    """

    def __init__(self, name: str, function: Callable[..., Any], takes_any_rows: bool = False) -> None:
        self.name, self.function, self.takes_any_rows = name, function, takes_any_rows
        compiled.OPERATIONS[name] = self

    def run(self, args: tuple[Any, ...], settings: tuple[Any, ...]) -> Any:
        autocast = _autocast_type(args[0]) if is_any_autocast_enabled() else None
        if is_compiling():
            if router.compiles_to_kernels(args) and self.can_fuse(args):
                return compiled.call(self.name, autocast, args, settings)
            return torch_path.call(self.function, autocast, args, settings)
        return self.run_eagerly(autocast, args, settings)

    def can_fuse(self, args: Sequence[Any]) -> bool:
        return isinstance(args[0], Tensor) and "?" not in kinds_of(args)

    def run_eagerly(self, autocast: torch.dtype | None, args: tuple[Any, ...], settings: tuple[Any, ...]) -> Any:
        split, forced = _splitter(*map(type, args)), router.forced()
        tensors, numbers = split[0](args), split[1](args)
        try:
            shapes = (tensors[0].shape, tensors[1].shape) if len(tensors) > 1 else tensors[0].shape
        except (IndexError, RuntimeError):  # no tensor, or a nested one: the torch path will say so
            shapes = None
        key = self, settings, split, shapes, autocast, forced, is_grad_enabled()
        plan = cache.find(key, tensors) if runs_eagerly() else None
        if plan is None:
            is_plain = router.are_plain(tensors)
            name = router.choose(tensors[0], forced) if is_plain and self.can_fuse(args) else "torch"
            if name == "torch" or not all(map(Tensor.numel, tensors)):
                result = torch_path.call(self.function, autocast, args, settings)  # first, as it names a bad argument
                if not is_plain:
                    router.refuse_if_forced()
                return result
            flags = (requiring_grad(tensors),)
            recipe = Recipe(self.function, autocast, kinds_of(args), settings, flags, (), self.takes_any_rows)
            plan = cache.plan_for(key, recipe, tensors, router.load(name))
        outputs = autograd.run(plan, tensors, numbers)
        return tuple(outputs) if plan.program.is_tuple else outputs[0]


def _autocast_type(first: Any) -> torch.dtype | None:
    if isinstance(first, Tensor) and not first.is_meta and torch.is_autocast_enabled(first.device.type):
        return torch.get_autocast_dtype(first.device.type)
    return None


@memoise
def _splitter(*types: type) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """Functions that pick the tensors and the floats from arguments of these types."""
    tensors = [i for i, kind in enumerate(types) if issubclass(kind, Tensor)]
    return getter(tensors), getter([i for i, kind in enumerate(types) if kind is float])

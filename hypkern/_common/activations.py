"""The activations that have kernels of their own."""

from typing import Any

import torch
from torch import nn
from torch.nn import functional

from hypkern._common._formulas.activations import dense
from hypkern._runtime.rows import rows
from hypkern._runtime.torch_private import has_global_hooks, has_hooks
from hypkern._runtime.values import Array

Activation = tuple[Any, ...]  # a name, then its numbers
LEAKY = "leaky"


def describe_module(module: nn.Module) -> Activation | None:
    """None for any other module. It must have no hooks."""
    kind = type(module)
    if kind is nn.ReLU or kind is nn.LeakyReLU:
        return LEAKY, 0.0 if kind is nn.ReLU else float(module.negative_slope)  # type: ignore[arg-type]
    return (LEAKY, 1.0) if kind is nn.Identity else None


def describe(function: Any, *args: Any, **keywords: Any) -> Activation | None:
    """For a module, or for a function that would be called with these after its input."""
    if isinstance(function, nn.Module):
        return None if args or keywords or has_global_hooks() or has_hooks(function) else describe_module(function)
    if function is functional.leaky_relu:
        slope = args[0] if args else keywords.get("negative_slope", 0.01)
        return (LEAKY, float(slope)) if isinstance(slope, (int, float)) else None
    return (LEAKY, 0.0) if function is torch.relu or function is functional.relu else None


def activate(x: Array, activation: Activation) -> Array:
    return rows(dense, x, None, None, (activation[1], 0.0, 1.0))

"""The activations that have kernels of their own."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from hypkern._common._formulas import activations as formulas
from hypkern._runtime.rows import rows
from hypkern._runtime.torch_private import has_global_hooks, has_hooks
from hypkern._runtime.values import Array

Activation = tuple[Any, ...]  # a name, then its numbers
LEAKY = "leaky"

# Each has the module, the functions, and the parameters that follow the input, with their defaults.
_KINDS: dict[str, tuple[type, tuple[Any, ...], dict[str, Any]]] = {
    "relu": (nn.ReLU, (torch.relu, functional.relu), {}),
    LEAKY: (nn.LeakyReLU, (functional.leaky_relu,), {"negative_slope": 0.01}),
    "tanh": (nn.Tanh, (torch.tanh, functional.tanh), {}),
    "sigmoid": (nn.Sigmoid, (torch.sigmoid, functional.sigmoid), {}),
    "gelu": (nn.GELU, (functional.gelu,), {"approximate": "none"}),
    "silu": (nn.SiLU, (functional.silu,), {}),
    "elu": (nn.ELU, (functional.elu,), {"alpha": 1.0}),
    "softplus": (nn.Softplus, (functional.softplus,), {"beta": 1.0, "threshold": 20.0}),
}


def _described(name: str, values: list[Any]) -> Activation | None:
    if name == "relu":
        return LEAKY, 0.0
    if name == "gelu":
        return ("gelu",) if values[0] == "none" else ("gelu_tanh",) if values[0] == "tanh" else None
    return (name, *[float(value) for value in values]) if all([isinstance(v, (int, float)) for v in values]) else None


def describe_module(module: nn.Module) -> Activation | None:
    """None for any other module. It must have no hooks."""
    kind = type(module)
    for name, (known, _, defaults) in _KINDS.items():
        if kind is known:
            return _described(name, [getattr(module, parameter) for parameter in defaults])
    return (LEAKY, 1.0) if kind is nn.Identity else None


def describe(function: Any, *args: Any, **keywords: Any) -> Activation | None:
    """For a module, or for a function that would be called with these after its input."""
    if isinstance(function, nn.Module):
        return None if args or keywords or has_global_hooks() or has_hooks(function) else describe_module(function)
    for name, (_, known, defaults) in _KINDS.items():
        if function is known[0] or function is known[-1]:
            rest = list(defaults)[len(args) :]
            if len(args) > len(defaults) or not all([key in rest or key == "inplace" for key in keywords]):
                return None
            return _described(name, [*args, *[keywords.get(key, defaults[key]) for key in rest]])
    return None


def activate(x: Array, activation: Activation) -> Array:
    name, *numbers = activation
    if name == LEAKY:
        return rows(formulas.dense, x, None, None, (*numbers, 0.0, 1.0))
    if isinstance(x, Tensor):  # autograd cannot differentiate the formulas' values as they are written
        return functional.gelu(x, approximate="tanh") if name == "gelu_tanh" else _KINDS[name][1][0](x, *numbers)
    return rows(getattr(formulas, name), x, *numbers)

from math import prod
from typing import Any

import torch
from torch import Tensor, nn

from hypkern._common import activations
from hypkern._common.arguments import curvature_and_unit
from hypkern._common.chain import CHAIN, DROPOUT, LINEAR
from hypkern._runtime import cpu
from hypkern._runtime.checks import FLOAT_TYPES
from hypkern._runtime.router import is_readable
from hypkern._runtime.torch_private import has_global_hooks, has_hooks
from hypkern.nn._curvature import LINKABLE


class FusedSequential(nn.Sequential):
    """An `nn.Sequential` that runs each stretch of hypkern layers, `nn.Linear`, activations and dropout as one program.

    Dropout masks follow `torch.manual_seed` but are not the ones that `nn.Dropout` would draw. Any other module, a
    subclass of those, or a module with hooks, is called as usual.
    """

    def forward(self, input: Any) -> Any:
        if has_global_hooks():
            return super().forward(input)
        stretch = None
        for module in self._modules.values():
            assert module is not None
            if stretch is None and _suits(input):
                stretch = _Stretch(input)
            if stretch is None or has_hooks(module) or not stretch.add(module):
                input, stretch = module(input if stretch is None else stretch.run()), None
        return input if stretch is None else stretch.run()


def _suits(x: Any) -> bool:
    return (
        isinstance(x, Tensor)
        and x.dtype in FLOAT_TYPES
        and x.layout == torch.strided
        and not x.is_nested
        and x.ndim > 0
    )


class _Stretch:
    """Gathers the arguments and settings of `CHAIN`."""

    def __init__(self, x: Tensor) -> None:
        self.x = x
        self.args: list[Any] = [x]
        self.links: list[tuple[Any, ...]] = []
        self.c: Any = None  # of the last curved link, as its layer holds it
        self.first: Any = None  # the module that it starts with, if that is an activation
        self.matrix: Any = None  # the last layer's, with a row for each output

    def add(self, module: Any) -> bool:
        """False for a module that must be called."""
        kind = type(module)
        if kind in LINKABLE:
            links = module._links()
            if links is None:
                return False
            for link in links:
                self._add_curved(*link) if len(link) == 5 else self.links.append((link[0], 0, *link[1:]))
        elif kind is nn.Linear:
            self.matrix = module.weight
            self.args += self.matrix, module.bias
            self.links.append((LINEAR, 2))
        elif kind is nn.Dropout:
            if module.training and module.p > 0:
                return module.p < 1 and self._add_dropout(module.p)
        else:
            activation = activations.describe_module(module)
            if activation is None:
                return False
            self.first = self.first if self.links else module
            self.links.append((activation[0], 0, *activation[1:]))
        return True

    def _add_curved(self, operation: Any, args: Any, layer: Any, c: Any, settings: Any) -> None:
        if len(args) > 1:
            self.matrix = args[0]
        if c is self.c or (type(c) is float and type(self.c) is float and c == self.c):
            self.args += args
            self.links.append((operation.name, len(args), True, None, layer.eps, *settings))
            return
        value, unit = curvature_and_unit(operation.op, layer._unresolved(c), self.x)
        self.c = c
        self.args += (*args, value)
        self.links.append((operation.name, len(args) + 1, False, unit, layer.eps, *settings))

    def _add_dropout(self, p: float) -> bool:
        x = self.x
        shape = *x.shape[:-1], x.shape[-1] if self.matrix is None else self.matrix.shape[0]
        if 0.01 <= p <= 0.99 and is_readable(x) and cpu.native and prod(shape):
            noise, dropped = cpu.noise(shape), round(p * cpu.NOISE_LEVELS)  # many times faster than PyTorch's draw
            self.links.append((DROPOUT, 1, float(dropped), cpu.NOISE_LEVELS / (cpu.NOISE_LEVELS - dropped)))
        else:
            noise = torch.rand(shape, dtype=torch.float32, device=x.device)
            self.links.append((DROPOUT, 1, float(p), 1 / (1 - p)))
        self.args.append(noise)
        return True

    def run(self) -> Tensor:
        if not self.links:
            return self.x
        if len(self.links) == 1 and self.first is not None:  # an activation alone gains nothing
            return self.first(self.x)
        return CHAIN.run(tuple(self.args), tuple(self.links))

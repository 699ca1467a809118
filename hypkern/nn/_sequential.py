from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn

from hypkern._autograd import rows
from hypkern._autograd.linear import is_fused, linear
from hypkern._kernels.generated import activation
from hypkern._torch_private import has_hooks

_LEVELS = 1 << 16  # of the noise that decides what is dropped


class FusedSequential(nn.Sequential):
    """An `nn.Sequential` that speeds up the stock modules between hyperbolic layers, for float32 on the CPU.

    `nn.Linear` runs on the faster matrix library. `nn.Dropout`, with an `nn.LeakyReLU` or `nn.ReLU` before it, is one
    product; its mask follows `torch.manual_seed` but is not the one that `nn.Dropout` would draw. A subclass of those,
    or a module with hooks, is called as usual.
    """

    def forward(self, input: Tensor) -> Tensor:
        modules, dropper = list(self)[::-1], _Dropper()
        while modules:
            module = modules.pop()
            kind = type(module)
            if kind not in (nn.Linear, nn.LeakyReLU, nn.ReLU, nn.Dropout) or not _suits(input) or has_hooks(module):
                input = module(input)
            elif isinstance(module, nn.Linear):
                input = _linear(module, input)
            elif _drops(module):
                input = dropper.leaky_dropout(input, 1.0, module)
            elif kind is not nn.Dropout and modules and _drops(modules[-1]) and not has_hooks(modules[-1]):
                input = dropper.leaky_dropout(input, getattr(module, "negative_slope", 0.0), modules.pop())
            else:
                input = module(input)
        return input


def _suits(x: object) -> bool:
    return isinstance(x, Tensor) and x.is_cpu and x.dtype is torch.float32 and x.ndim > 0 and is_fused(x)


def _linear(module: nn.Linear, x: Tensor) -> Tensor:
    weight, bias = module.weight, module.bias
    if x.shape[-1] != weight.shape[-1] or weight.dtype is not x.dtype or not weight.is_cpu:
        return module(x)  # for its error
    return linear(x, weight) if bias is None else linear(x, weight).add_(bias)


def _drops(module: nn.Module) -> bool:
    return type(module) is nn.Dropout and module.training and 0.01 <= module.p <= 0.99


class _Dropper:
    """The dropout of one forward pass."""

    @cached_property
    def _stream(self) -> np.random.SFC64:
        return np.random.SFC64(int(torch.randint(2**62, (), device="cpu")))

    def leaky_dropout(self, x: Tensor, slope: float, dropout: nn.Module) -> Tensor:
        """A product with constant factors, so that a gradient penalty sends no zeros back through the network."""
        assert isinstance(dropout, nn.Dropout)
        # 16 bits an element from NumPy's fastest generator take a sixth of the time of torch's Bernoulli draw.
        bits = self._stream.random_raw(-(-x.numel() // 4)).view(np.uint16)[: x.numel()]
        factors = torch.from_numpy(bits.astype(np.float32).reshape(x.shape))
        dropped = round(dropout.p * _LEVELS)
        numbers = float(slope), float(dropped), _LEVELS / (_LEVELS - dropped)
        rows.update(activation.leaky_dropout_factors, (factors, x.detach(), *numbers))
        return x * factors

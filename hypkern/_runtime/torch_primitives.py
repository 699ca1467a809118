"""The primitives that the generated torch code calls. Rows lie along the last dimension; a row's number keeps it."""

from typing import Any

import torch
from torch import Tensor


def dot(a: Tensor, b: Tensor) -> Tensor:
    return total(a * b)


def total(a: Tensor) -> Tensor:
    return a.sum(-1, keepdim=True)


def peak(a: Tensor) -> Tensor:
    return a.detach().amax(-1, keepdim=True) if a.shape[-1] else total(a.detach())


def number(value: float, like: Tensor, double: bool) -> Tensor:
    return torch.full((), value, dtype=torch.float64 if double else torch.float32, device=like.device)


def horner(t: Tensor, powers: tuple[float, ...]) -> Tensor:
    result = powers[0] * t + powers[1]
    for power in powers[2:]:
        result = result * t + power
    return result


class _Weigh(torch.autograd.Function):
    generate_vmap_rule = True

    @staticmethod
    def forward(v: Tensor, weight: Tensor) -> Tensor:
        return v.clone()

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Tensor, Tensor], output: Tensor) -> None:
        ctx.save_for_backward(inputs[1])
        ctx.save_for_forward(inputs[1])

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return gradients[0] * ctx.saved_tensors[0], None

    @staticmethod
    def jvp(ctx: Any, *tangents: Tensor) -> Tensor:
        return tangents[0].clone()


def weigh(v: Tensor, weight: Tensor) -> Tensor:
    """`v`, with the gradient that arrives at it multiplied by `weight`."""
    if torch.compiler.is_compiling() or torch.jit.is_tracing():  # neither takes a Function that defines `jvp`
        return v.detach() + weight.detach() * (v - v.detach())
    return _Weigh.apply(v.expand(torch.broadcast_shapes(v.shape, weight.shape)), weight)

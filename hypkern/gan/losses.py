"""The adversarial losses, as functions of the discriminator's scores."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import mse_loss, softplus

_FLAT_FROM = 4.0  # tanh rounds to black or white from 3.1 on


def discriminator_loss(loss: str, real: Tensor, fake: Tensor) -> Tensor:
    if loss == "wgan-gp":
        return (fake - real).mean()
    return (softplus(-real) + softplus(fake)).mean()  # −log σ(real) − log(1 − σ(fake))


def generator_loss(loss: str, fake: Tensor) -> Tensor:
    return (-fake if loss == "wgan-gp" else softplus(-fake)).mean()


def saturation_penalty(raw: Tensor) -> Tensor:
    """The mean square of how far the generator's outputs, before tanh, lie in its flat ends.

    No adversarial gradient reaches a pixel there, so a generator that has put every pixel there never recovers.
    """
    return mse_loss(raw, raw.detach().clamp(-_FLAT_FROM, _FLAT_FROM))


def gradient_penalty(critic: Callable[[Tensor], Tensor], real: Tensor, fake: Tensor) -> Tensor:
    """The mean of (‖∇D(x̂)‖ − 1)², with each x̂ uniform on the segment from a real row to a fake one."""
    between = torch.lerp(real, fake, torch.rand_like(real[:, :1])).requires_grad_()
    between = between.view_as(between)  # not a leaf, so that a backward for the weights alone skips its gradient
    (gradient,) = torch.autograd.grad(critic(between).sum(), between, create_graph=True)
    return (gradient.norm(dim=1) - 1).square().mean()

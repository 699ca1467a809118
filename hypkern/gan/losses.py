"""The adversarial losses, as functions of the discriminator's scores."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import mse_loss, softplus


def discriminator_loss(loss: str, real: Tensor, fake: Tensor) -> Tensor:
    if loss == "wgan-gp":
        return (fake - real).mean()
    return (softplus(-real) + softplus(fake)).mean()  # −log σ(real) − log(1 − σ(fake))


def generator_loss(loss: str, fake: Tensor) -> Tensor:
    return (-fake if loss == "wgan-gp" else softplus(-fake)).mean()


def saturation_penalty(raw: Tensor, limit: float) -> Tensor:
    """The mean square of how far the generator's outputs, before tanh, lie beyond ±`limit`.

    No adversarial gradient reaches a pixel in tanh's flat ends, so a generator with all of them there never recovers.
    """
    return mse_loss(raw, raw.detach().clamp(-limit, limit))


def gradient_penalty(critic: Callable[[Tensor], Tensor], real: Tensor, fake: Tensor) -> Tensor:
    """The mean of (‖∇D(x̂)‖ − 1)², with each x̂ uniform on the segment from a real row to a fake one."""
    between = torch.lerp(real, fake, torch.rand_like(real[:, :1])).requires_grad_()
    between = between.view_as(between)  # not a leaf, so that a backward for the weights alone skips its gradient
    (gradient,) = torch.autograd.grad(critic(between).sum(), between, create_graph=True)
    return (gradient.norm(dim=1) - 1).square().mean()

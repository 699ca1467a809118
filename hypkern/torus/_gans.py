"""GANs in which each player has one angle to learn."""

import math
from abc import ABC, abstractmethod

import torch
from scipy.special import roots_laguerre
from torch import Tensor
from torch.nn.functional import logsigmoid

from hypkern.torus._flow import Orbit, Start, alternate


class TorusGAN(ABC):
    """Called with two angles, gives the cost E ln D(data) + E ln(1 − D(generated)) by quadrature.

    The data are what the generator makes at the angle `target`.
    """

    target: float
    _nodes: Tensor
    _weights: Tensor

    @abstractmethod
    def latent(self, count: int, generator: torch.Generator | None = None) -> Tensor:
        """Draw `count` inputs of the generator."""

    @abstractmethod
    def generate(self, theta_g: Tensor, latent: Tensor) -> Tensor:
        """The generator's samples."""

    @abstractmethod
    def logit(self, theta_d: Tensor, x: Tensor) -> Tensor:
        """The discriminator's log-odds that `x` is data."""

    def _terms(self, theta_d: Tensor, theta_g: Tensor, for_data: Tensor, for_generator: Tensor) -> Tensor:
        data = self.generate(theta_g.new_tensor(self.target), for_data)
        generated = self.generate(theta_g[..., None], for_generator)
        theta_d = theta_d[..., None]
        return logsigmoid(self.logit(theta_d, data)) + logsigmoid(-self.logit(theta_d, generated))

    def __call__(self, theta_d: Tensor | float, theta_g: Tensor | float) -> Tensor:
        theta_d, theta_g = (torch.as_tensor(theta, dtype=torch.float64) for theta in (theta_d, theta_g))
        return self._terms(theta_d, theta_g, self._nodes, self._nodes) @ self._weights

    def train(self, start: Start, steps: int, lr: float, *, batch_size: int = 256, seed: int = 0) -> Orbit:
        """`alternating_descent` as a GAN is really trained: each player's step sees a fresh batch of samples."""
        if batch_size < 1:
            raise ValueError(f"batch_size must be at least 1, not {batch_size}")
        generator = torch.Generator().manual_seed(seed)

        def sampled(theta_d: Tensor, theta_g: Tensor) -> Tensor:
            return self._terms(theta_d, theta_g, *self.latent(2 * batch_size, generator).chunk(2)).mean(-1)

        return alternate(sampled, start, steps, lr)


class ExponentialGAN(TorusGAN):
    """Learns an exponential distribution. An angle θ stands for the rate 1 + sin²(πθ); the data have rate 3/2.

    The discriminator is the best one against the rate that its own angle stands for.
    """

    target = 0.25

    def __init__(self) -> None:
        self._nodes, self._weights = map(torch.from_numpy, roots_laguerre(48))

    @staticmethod
    def _rate(theta: Tensor) -> Tensor:
        return 1 + torch.sin(math.pi * theta) ** 2

    def latent(self, count: int, generator: torch.Generator | None = None) -> Tensor:
        return torch.empty(count, dtype=torch.float64).exponential_(generator=generator)

    def generate(self, theta_g: Tensor, latent: Tensor) -> Tensor:
        return latent / self._rate(theta_g)

    def logit(self, theta_d: Tensor, x: Tensor) -> Tensor:
        true, guess = self._rate(theta_d.new_tensor(self.target)), self._rate(theta_d)
        return torch.log(true / guess) - (true - guess) * x

"""GANs in which each player has one angle to learn."""

import math
from abc import ABC, abstractmethod

import torch
from scipy.special import roots_laguerre
from torch import Tensor
from torch.nn.functional import logsigmoid

from hypkern import poincare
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


class DiscGAN(TorusGAN):
    """Learns where a blob lies on a circle in the Poincaré disc of curvature −c.

    An angle θ stands for the point μ(θ) at distance `radius` from the origin. The generator draws a normal tangent
    vector of deviation `spread` at μ(theta_g) and follows it; the data do so at μ(1/2). The discriminator's logit
    is (dist(x, μ(theta_d))² − dist(x, μ(1/2))²) / (2·spread²), which at c = 0 is the best against μ(theta_d).
    """

    target = 0.5
    radius = 0.5
    spread = 0.5

    def __init__(self, c: float = 1.0) -> None:
        if not 0 <= c <= 10:  # beyond that, the blob's tail reaches the margin that float64 points keep from the rim
            raise ValueError(f"the disc GAN needs a curvature c from 0 to 10, not {c}")
        self.c = c
        # Polar quadrature. Curvature pulls the spokes apart, and with too few the ripple makes false equilibria.
        spokes = 24 + 4 * math.ceil(c)
        turns = (torch.arange(spokes, dtype=torch.float64) + 0.5) / spokes
        half_squares, weights = map(torch.from_numpy, roots_laguerre(6))
        self._nodes = ((2 * half_squares).sqrt()[:, None, None] * _direction(turns)).flatten(0, 1)
        self._weights = weights.repeat_interleave(spokes) / spokes

    def _point(self, vector: Tensor) -> Tensor:
        return poincare.expmap0(vector / 2, c=self.c)  # the metric doubles lengths at the origin

    def _centre(self, theta: Tensor) -> Tensor:
        return self._point(self.radius * _direction(theta))

    def latent(self, count: int, generator: torch.Generator | None = None) -> Tensor:
        return torch.randn(count, 2, dtype=torch.float64, generator=generator)

    def generate(self, theta_g: Tensor, latent: Tensor) -> Tensor:
        return poincare.mobius_add(self._centre(theta_g), self._point(self.spread * latent), c=self.c)

    def logit(self, theta_d: Tensor, x: Tensor) -> Tensor:
        true, guess = self._centre(theta_d.new_tensor(self.target)), self._centre(theta_d)
        return (poincare.sqdist(x, guess, c=self.c) - poincare.sqdist(x, true, c=self.c)) / (2 * self.spread**2)


def _direction(turns: Tensor) -> Tensor:
    return torch.stack([torch.cos(2 * math.pi * turns), torch.sin(2 * math.pi * turns)], -1)

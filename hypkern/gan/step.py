"""One training step: an update of the discriminator, then one of the generator."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from hypkern.gan import losses, networks
from hypkern.gan.average import Average
from hypkern.gan.config import Config
from hypkern.gan.devices import mean_over_processes
from hypkern.gan.graph import GraphedStep
from hypkern.gan.seeding import seeded


class Step:
    """Both networks of `config` and their optimisers, for images of `pixels` values in `classes` classes.

    `step(real, labels)` trains on rows of pixels in [−1, 1] and returns a tensor of the discriminator's loss and the
    generator's, without waiting for the device. Noise and dropout draw from torch's global generator. With `parallel`,
    gradients are averaged over the default process group. With `cuda_graph`, the step is replayed as one.

    Draw images from `averaged`, which follows `generator`. The first batch gives the discriminator its mean image.
    """

    def __init__(
        self,
        config: Config,
        pixels: int,
        classes: int = 0,
        device: torch.device | str = "cpu",
        parallel: bool = False,
        cuda_graph: bool = False,
    ) -> None:
        if config.conditional and classes < 1:
            raise ValueError("cgan needs data with class labels; without them, use the loss gan or wgan-gp")
        self.config = config.resolved(pixels)
        with seeded(config.seed):
            self.discriminator = networks.discriminator(config, pixels, classes).to(device)
            self.generator = networks.generator(config, pixels, classes).to(device)
        self._d = _Player(self.discriminator, self.config, parallel)
        self._g = _Player(self.generator, self.config, parallel)
        self._average = Average(self.generator) if config.average else None
        self.averaged = self._average.network if self._average else self.generator
        self._parallel = parallel
        self._train: Callable[..., Tensor] = GraphedStep(self._update) if cuda_graph else self._update

    def __call__(self, real: Tensor, labels: Tensor | None = None) -> Tensor:
        if self.discriminator.mean is not None and not self._d.adam.state:
            mean = real.detach().mean(0)
            self.discriminator.mean.copy_(mean_over_processes(mean) if self._parallel else mean)
        both = self._train(real) if labels is None else self._train(real, labels)
        if self._average:
            self._average.follow()
        return both

    def _update(self, real: Tensor, labels: Tensor | None = None) -> Tensor:
        config, rows = self.config, len(real)
        labels = labels if config.conditional else None

        # The generator does not change between the two updates, so one batch of fakes serves both.
        raw = self._g.trained(real.new_empty(rows, config.noise).normal_(), labels, raw=True)
        fake = raw.tanh()

        scores = self._d.trained(torch.cat([real, fake.detach()]), None if labels is None else labels.repeat(2))
        d_loss = losses.discriminator_loss(config.loss, *scores.chunk(2))
        if config.loss == "wgan-gp" and config.penalty:
            d_loss = d_loss + config.penalty * losses.gradient_penalty(self.discriminator, real, fake.detach())
        if config.loss == "wgan-gp" and config.drift:
            d_loss = d_loss + config.drift * scores.square().mean()
        self._d.descend(d_loss)

        self._d.freeze(True)  # its weight gradients would be half of this backward pass, and go unused
        try:
            g_loss = losses.generator_loss(config.loss, self.discriminator(fake, labels))
            if config.tanh_limit:
                g_loss = g_loss + losses.saturation_penalty(raw, config.tanh_limit)
            self._g.descend(g_loss)
        finally:
            self._d.freeze(False)
        return torch.stack([d_loss.detach(), g_loss.detach()])

    def state_dict(self) -> dict[str, Any]:
        average = {"average": self._average.state_dict()} if self._average else {}
        return {"discriminator": self._d.state_dict(), "generator": self._g.state_dict(), **average}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._d.load_state_dict(state["discriminator"])
        self._g.load_state_dict(state["generator"])
        if self._average:
            self._average.load_state_dict(state.get("average"))


class _Player:
    """A network with its optimiser. Passes through `trained` have their gradients averaged over the processes."""

    def __init__(self, network: nn.Module, config: Config, parallel: bool) -> None:
        assert config.lr is not None and config.betas is not None
        self.network = network
        self.trained = DistributedDataParallel(network, gradient_as_bucket_view=True) if parallel else network
        self.weights = [weight for weight in network.parameters() if weight.requires_grad]
        self.adam = torch.optim.Adam(
            self.weights, config.lr, (config.betas[0], config.betas[1]), fused=True, capturable=self.weights[0].is_cuda
        )

    def descend(self, loss: Tensor) -> None:
        self._drop_gradients()
        loss.backward(inputs=self.weights)
        self.adam.step()
        torch.autograd.graph.increment_version(self.weights)  # the fused update hides its edit from autograd
        self._drop_gradients()  # the other network's gradients then reuse this memory, which is in the cache

    def _drop_gradients(self) -> None:
        for weight in self.weights:
            weight.grad = None

    def freeze(self, frozen: bool) -> None:
        for weight in self.weights:
            weight.requires_grad_(not frozen)

    def state_dict(self) -> dict[str, Any]:
        """Adam's settings are left out: they depend on the device and on torch's version."""
        return {"weights": self.network.state_dict(), "adam": self.adam.state_dict()["state"]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["weights"])
        self.adam.load_state_dict({**self.adam.state_dict(), "state": state["adam"]})

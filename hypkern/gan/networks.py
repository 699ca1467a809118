"""The generator and the discriminator: dense networks whose layers are each Euclidean or hyperbolic."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from hypkern.gan.config import Config
from hypkern.nn import Curvature, FromPoincare, FusedSequential, HypLinear, ToPoincare

SLOPE = 0.2


class Network(nn.Module):
    """`layers` on flat rows, with the code of each row's class appended first if the GAN is conditional."""

    def __init__(self, layers: Sequence[nn.Module], c: float | Curvature | None, config: Config, classes: int) -> None:
        super().__init__()
        self.layers = FusedSequential(*layers)
        self.c = c
        self.codes = None
        if config.conditional:
            learned = config.labels == "embedding"
            table = torch.randn(classes, classes) if learned else torch.eye(classes)
            self.codes = nn.Embedding.from_pretrained(table, freeze=not learned)
        self.to(getattr(torch, config.dtype))

    def forward(self, x: Tensor, labels: Tensor | None = None) -> Tensor:
        if self.codes is not None:
            if labels is None:
                raise ValueError("a conditional network needs labels")
            x = torch.cat([x, self.codes(labels)], dim=1)
        return self.layers(x)

    def curvature(self) -> float | None:
        """The present c, or None if every layer is Euclidean."""
        return self.c().item() if isinstance(self.c, Curvature) else self.c


class Discriminator(Network):
    """If the config says to `centre`, it takes `mean` from each row. That strengthens it."""

    mean: Tensor | None

    def forward(self, x: Tensor, labels: Tensor | None = None) -> Tensor:
        return super().forward(x if self.mean is None else x - self.mean, labels)


class Generator(Network):
    """Its outputs go through tanh, unless `raw`."""

    def forward(self, x: Tensor, labels: Tensor | None = None, raw: bool = False) -> Tensor:
        outputs = super().forward(x, labels)
        return outputs if raw else outputs.tanh()


def discriminator(config: Config, pixels: int, classes: int = 0) -> Discriminator:
    """Rows of pixels in [−1, 1] to one score each. If the last layer is hyperbolic, the score is a ball coordinate."""
    config = config.resolved(pixels)
    c = _curvature(config.d, config.c_d, config.learn_c_d)
    widths = [pixels + classes * config.conditional, *(config.d_hidden or ()), 1]
    network = Discriminator(_dense(config.d, widths, c, bool(config.bias), config.dropout or 0), c, config, classes)
    network.register_buffer("mean", torch.zeros(pixels, dtype=getattr(torch, config.dtype)) if config.centre else None)
    return network


def generator(config: Config, pixels: int, classes: int = 0) -> Generator:
    """Rows of Gaussian noise to rows of pixels in [−1, 1]."""
    config = config.resolved(pixels)
    c = _curvature(config.g, config.c_g, config.learn_c_g)
    widths = [config.noise + classes * config.conditional, *(config.g_hidden or ()), pixels]
    layers = _dense(config.g, widths, c, bool(config.bias), dropout=0)
    for layer in layers:
        if isinstance(layer, (nn.Linear, HypLinear)):
            layer.weight.detach().mul_(config.gain or 1)
    if c is not None and config.g.endswith("h"):
        layers.append(FromPoincare(c))
    return Generator(layers, c, config, classes)


def _curvature(spaces: str, c: float, learn: bool) -> float | Curvature | None:
    if "h" not in spaces:
        return None
    return Curvature(c) if learn else c


def _dense(
    spaces: str, widths: Sequence[int], c: float | Curvature | None, bias: bool, dropout: float
) -> list[nn.Module]:
    """As in the paper, activation and dropout act on ball coordinates, and the maps pass plain gradients."""
    layers: list[nn.Module] = []
    for depth, (before, space) in enumerate(zip("e" + spaces, spaces, strict=False)):
        if depth:
            layers.append(nn.LeakyReLU(SLOPE))
            if dropout:
                layers.append(nn.Dropout(dropout))
        if c is not None and space != before:
            layers.append(ToPoincare(c, riemannian=False) if space == "h" else FromPoincare(c))
        sizes = widths[depth], widths[depth + 1]
        layers.append(HypLinear(*sizes, c, bias) if c is not None and space == "h" else nn.Linear(*sizes, bias))
    return layers

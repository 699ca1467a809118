"""A step of `hypkern train` on a batch shaped like MNIST's, against the loop that PyTorch's GAN tutorial teaches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

import hypkern
from benchmarks.case import STEP, Case, Contest, Run
from benchmarks.cases.matrices import MATRIX_OPS
from benchmarks.cases.rows import ROW_OPS
from benchmarks.passes import Function, compiled
from benchmarks.peers import HAS_GEOOPT, contenders
from hypkern.gan.config import PRESETS, Config
from hypkern.gan.losses import discriminator_loss, generator_loss, gradient_penalty, saturation_penalty
from hypkern.gan.step import Step

_CLASSES, _BETAS = 10, (0.5, 0.999)
CONFIGS = {
    ("hgan", "ehhh-eehe"): PRESETS["hgan-ehhh-eehe"],
    ("hcgan", "hhhh-hhee"): PRESETS["hcgan-hhhh-hhee"],
    ("hcgan", "hhee-hhee"): PRESETS["hcgan-hhee-hhee"],
    ("hwgan", "ehhh-eehe"): replace(PRESETS["hgan-ehhh-eehe"], loss="wgan-gp"),
}

Trainer = Callable[[Tensor, Tensor], Tensor]


class _Apply(nn.Module):
    """`function` of the input and of the parameters of `linear`."""

    def __init__(self, function: Function, linear: nn.Linear | None = None) -> None:
        super().__init__()
        self.function, self.weights = function, nn.ParameterList(linear.parameters() if linear else ())

    def forward(self, x: Tensor) -> Tensor:
        return self.function(x, *self.weights.parameters())


def _hyperbolic_layers(library: str, c: float, like: Tensor) -> tuple[Callable[..., nn.Module], ...]:
    """How to make the map onto the ball, the map off it, and a linear layer."""
    if library == "swapped":
        to_ball = partial(hypkern.nn.ToPoincare, c, riemannian=False)
        return to_ball, partial(hypkern.nn.FromPoincare, c), partial(hypkern.nn.HypLinear, c=c)
    ops = ROW_OPS["expmap0"], ROW_OPS["logmap0"], MATRIX_OPS["mobius_linear"]
    onto, off, linear = (contenders(op, like)[library](c) for op in ops)
    return partial(_Apply, onto), partial(_Apply, off), lambda n, m, bias: _Apply(linear, nn.Linear(n, m, bias))


class _Network(nn.Module):
    """The discriminator or the generator from ordinary parts, starting from the weights of `twin`."""

    def __init__(self, library: str, config: Config, is_generator: bool, twin: nn.Module, dtype: torch.dtype) -> None:
        super().__init__()
        start = list(twin.parameters())
        spaces, c = (config.g, config.c_g) if is_generator else (config.d, config.c_d)
        spaces = "e" * len(spaces) if library == "floor" else spaces
        onto, off, linear = _hyperbolic_layers("swapped" if library == "floor" else library, c, start[0])
        self.layers = nn.Sequential()
        matrices = (weight for weight in start if weight.ndim == 2)
        for before, space, matrix in zip("e" + spaces, spaces, matrices, strict=False):
            if len(self.layers):
                self.layers.extend([nn.LeakyReLU(0.2), *[nn.Dropout(config.dropout)] * (not is_generator)])
            if space != before:
                self.layers.append(onto() if space == "h" else off())
            self.layers.append(
                (linear if space == "h" else nn.Linear)(matrix.shape[1], len(matrix), bias=bool(config.bias))
            )
        if is_generator:
            self.layers.extend([off()] * spaces.endswith("h"))
        self.codes = nn.Embedding(_CLASSES, _CLASSES) if config.conditional else None
        self.to(start[0].device, dtype)
        self.dtype = dtype
        for weight, value in zip(self.parameters(), start, strict=True):
            weight.detach().copy_(value.detach())

    def forward(self, x: Tensor, labels: Tensor | None = None) -> Tensor:
        x = x if self.codes is None else torch.cat([x, self.codes(labels)], dim=1)
        return self.layers(x) if x.dtype == self.dtype else self.layers(x.to(self.dtype))


def _networks(library: str, twin: Step) -> tuple[_Network, _Network]:
    """The discriminator and the generator. "exact" is the reference in float64."""
    name, dtype = ("reference", torch.float64) if library == "exact" else (library, torch.float32)
    d = _Network(name, twin.config, False, twin.discriminator, dtype)
    return d, _Network(name, twin.config, True, twin.generator, dtype)


def _ordinary_loop(library: str, twin: Step, capturable: bool) -> Trainer:
    """Real and fake batches in separate passes, one batch of fakes for both updates, and Adam with its defaults."""
    config = twin.config
    assert config.lr is not None
    d, g = _networks(library, twin)
    d_adam, g_adam = (torch.optim.Adam(each.parameters(), config.lr, _BETAS, capturable=capturable) for each in (d, g))

    def loss(scores: Tensor, as_real: bool) -> Tensor:
        if config.loss == "wgan-gp":
            return -scores.mean() if as_real else scores.mean()
        return binary_cross_entropy_with_logits(scores, torch.full_like(scores, as_real))

    def train(real: Tensor, labels: Tensor) -> Tensor:
        raw = g(torch.randn(len(real), config.noise, device=real.device), labels)
        fake = raw.tanh()
        d_adam.zero_grad()
        d_loss = loss(d(real, labels), True) + loss(d(fake.detach(), labels), False)
        if config.loss == "wgan-gp":
            d_loss = d_loss + config.penalty * gradient_penalty(d, real, fake.detach().float())
        d_loss.backward()
        d_adam.step()
        g_adam.zero_grad()
        g_loss = loss(d(fake, labels), True)
        if config.tanh_limit:
            g_loss = g_loss + saturation_penalty(raw, config.tanh_limit)
        g_loss.backward()
        g_adam.step()
        return torch.stack([d_loss.detach(), g_loss.detach()])

    return train


def _tuned_loop(library: str, twin: Step, compiler: Function, capturable: bool = False) -> Trainer:
    """Both networks through `compiler`, and the savings of `Step`: real and fake rows in one pass, no gradients for the
    discriminator's weights in the generator's update, and the fused Adam."""
    config = twin.config
    assert config.lr is not None
    d, g = _networks(library, twin)
    d_weights = list(d.parameters())
    d_adam, g_adam = (
        torch.optim.Adam(each.parameters(), config.lr, _BETAS, fused=True, capturable=capturable) for each in (d, g)
    )

    @compiler
    def generate(noise: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        raw = g(noise, labels)
        return raw.tanh(), saturation_penalty(raw, config.tanh_limit) if config.tanh_limit else raw.new_zeros(())

    @compiler
    def d_objective(real: Tensor, fake: Tensor, labels: Tensor) -> Tensor:
        return discriminator_loss(config.loss, *d(torch.cat([real, fake]), labels.repeat(2)).chunk(2))

    @compiler
    def g_objective(fake: Tensor, penalty: Tensor, labels: Tensor) -> Tensor:
        return generator_loss(config.loss, d(fake, labels)) + penalty

    def descend(loss: Tensor, adam: torch.optim.Adam) -> Tensor:
        loss.backward()
        adam.step()
        adam.zero_grad()
        return loss.detach().clone()

    def train(real: Tensor, labels: Tensor) -> Tensor:
        fake, penalty = generate(torch.randn(len(real), config.noise, device=real.device), labels)
        d_loss = descend(d_objective(real, fake.detach(), labels), d_adam)
        for weight in d_weights:
            weight.requires_grad_(False)
        g_loss = descend(g_objective(fake, penalty, labels), g_adam)
        for weight in d_weights:
            weight.requires_grad_(True)
        return torch.stack([d_loss, g_loss])

    return train


def _build(case: Case, device: str) -> Contest:
    config, (rows, pixels) = CONFIGS[case.name, case.variant], case.shape
    real = torch.where(torch.rand(rows, pixels) < 0.2, torch.rand(rows, pixels), -1).to(device)
    labels = torch.randint(_CLASSES, (rows,), device=device)
    can_compile = config.loss != "wgan-gp"  # PyTorch cannot differentiate a compiled graph twice
    tuned = {
        "compile": ("reference", compiled),
        "reduce-overhead": ("reference", partial(compiled, graphs=True)),
        "exact tuned": ("exact", lambda function: function),
    }

    def run(name: str, dropout: float | None = None, capturable: bool = False) -> Run:
        step = Step(replace(config, dropout=dropout), pixels, _CLASSES, device)
        if name in tuned:
            library, compiler = tuned[name]
            return partial(_tuned_loop(library, step, compiler, capturable), real, labels)
        return partial(step if name == "hypkern" else _ordinary_loop(name, step, capturable), real, labels)

    def first_losses(name: str, dropout: float | None = 0) -> Sequence[Tensor]:
        """With the same weights and noise, and no dropout, every loop must follow the same path."""
        train = run(name, dropout)
        torch.manual_seed(0)
        return [train().clone() for _ in range(2)]

    names = ["hypkern", "swapped", "reference", *["geoopt"] * HAS_GEOOPT, *["compile"] * can_compile]
    contest = Contest(
        runs={name: run(name) for name in [*names, "floor"]},
        expected=partial(first_losses, "exact"),
        checks={name: partial(first_losses, name) for name in names},
        tolerance=1e-2,
        budget=1.0,
        to_graph=lambda: {name: run(name, capturable=True) for name in [*names, "floor"]},
        reduce_overhead=partial(run, "reduce-overhead") if can_compile else None,
    )
    if can_compile and device == "cpu":  # there compiled dropout draws eager's masks, so the timed graphs are checked
        contest.checks["compile"] = partial(first_losses, "compile", None)
        contest.expected_of["compile"] = partial(first_losses, "exact tuned", None)
    return contest


def cases() -> Iterator[Case]:
    for name, spaces in CONFIGS:
        yield Case("gan", name, (64, 784), _build, STEP, variant=spaces, quick=name == "hgan")

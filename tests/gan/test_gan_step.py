import copy
from dataclasses import replace

import pytest
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils._python_dispatch import TorchDispatchMode

from hypkern.gan import Config, Step, networks
from hypkern.gan.losses import gradient_penalty

LOSSES = ["gan", "cgan", "wgan-gp"]
LETTERS = {
    "Linear": "e",
    "HypLinear": "h",
    "ToPoincare": "(",
    "FromPoincare": ")",
    "LeakyReLU": "a",
    "Dropout": "d",
}


def batch(dtype=torch.float32):
    generator = torch.Generator().manual_seed(0)
    return torch.rand(16, 30, dtype=dtype, generator=generator) * 2 - 1, torch.arange(16) % 3


@pytest.mark.parametrize(
    ("spaces", "discriminator", "generator"),
    [
        ("ee", "eade", "eae"),
        ("h", "(h", "(h)"),
        ("ehhe", "ead(hadhad)e", "ea(haha)e"),
        ("heh", "(had)ead(h", "(ha)ea(h)"),
    ],
)
def test_maps_stand_where_the_space_changes(spaces, discriminator, generator):
    for build, expected in [(networks.discriminator, discriminator), (networks.generator, generator)]:
        layers = build(Config(d=spaces, g=spaces), 30).layers
        assert "".join(LETTERS[type(layer).__name__] for layer in layers) == expected


def test_mnist_networks_have_the_papers_shapes():
    step = Step(Config(recipe="paper", loss="cgan"), 784, 10)
    shapes = [
        [tuple(weight.shape) for weight in net.layers.parameters()] for net in (step.discriminator, step.generator)
    ]
    assert shapes[0] == [(1024, 794), (512, 1024), (256, 512), (1, 256)]
    assert shapes[1] == [(256, 138), (512, 256), (1024, 512), (784, 1024)]


def plain_step(config, d, g, adams, real, labels):
    """The algorithm with no short cuts: a pass per batch, layer by layer, on torch's default Adam."""

    def run(network, x):
        if network is d and config.centre:
            x = x - real.mean(0)
        if config.conditional:
            x = torch.cat([x, network.codes.weight[labels]], 1)
        return nn.Sequential.forward(network.layers, x)

    def cost(x, target):
        scores = run(d, x)
        if config.loss == "wgan-gp":
            return (1 - 2 * target) * scores.mean()
        return binary_cross_entropy_with_logits(scores, torch.full_like(scores, target))

    noise = torch.randn(len(real), config.noise, dtype=real.dtype)
    fake = run(g, noise).tanh().detach()
    d_loss = cost(real, 1) + cost(fake, 0)
    if config.loss == "wgan-gp":
        share = torch.rand(len(real), 1, dtype=real.dtype)
        between = ((1 - share) * real + share * fake).requires_grad_()
        (slope,) = torch.autograd.grad(run(d, between).sum(), between, create_graph=True)
        d_loss = d_loss + config.penalty * ((slope.square().sum(1).sqrt() - 1) ** 2).mean()
        d_loss = d_loss + config.drift * (run(d, real).square().mean() + run(d, fake).square().mean()) / 2
    adams[0].zero_grad()
    d_loss.backward()
    adams[0].step()
    raw = run(g, noise)
    g_loss = cost(raw.tanh(), 1) + (raw.abs() - config.tanh_limit).relu().square().mean()
    adams[1].zero_grad()
    g_loss.backward()
    adams[1].step()
    return torch.stack([d_loss, g_loss]).detach()


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("recipe", ["tuned", "paper"])
def test_step_is_the_plain_algorithm(tiny, loss, recipe):
    config = tiny(loss=loss, dropout=0.0, dtype="float64", lr=0.01, learn_c_d=True, learn_c_g=True, tanh_limit=3.5)
    config = replace(config, recipe=recipe).resolved(30)
    step, inputs = Step(config, 30, 3), batch(torch.float64)
    step.generator.layers[-1].bias.detach()[:3] = torch.tensor([5.0, -6.0, 3.0])
    d, g = copy.deepcopy((step.discriminator, step.generator))
    adams = [torch.optim.Adam(network.parameters(), 0.01, betas=config.betas) for network in (d, g)]
    for seed in range(3):
        torch.manual_seed(seed)
        losses = step(*inputs)
        torch.manual_seed(seed)
        torch.testing.assert_close(losses, plain_step(config, d, g, adams, *inputs))
    torch.testing.assert_close(list(step.discriminator.parameters()), list(d.parameters()))
    torch.testing.assert_close(step.generator.state_dict(), g.state_dict())


@pytest.mark.parametrize(("limit", "recovers"), [(4.0, True), (0.0, False)])
def test_a_saturated_generator_recovers_only_with_the_penalty(tiny, limit, recovers):
    step = Step(tiny(lr=0.1, tanh_limit=limit), 30)
    step.generator.layers[-1].bias.detach().fill_(20)
    for _ in range(60):
        step(batch()[0])
    assert (step.generator(torch.randn(16, 4)).min() < 1) == recovers


def test_penalty_of_a_linear_critic():
    real, _ = batch()
    assert gradient_penalty(lambda x: 3 * x[:, 0] + 4 * x[:, 1], real, -real).item() == pytest.approx((5 - 1) ** 2)


def test_only_what_is_asked_for_is_learned(tiny):
    for labels in ("embedding", "one-hot"):
        step = Step(tiny(loss="cgan", labels=labels, learn_c_g=True, lr=0.01), 30, 3)
        codes = step.discriminator.codes.weight.clone()
        step(*batch())
        assert torch.equal(step.discriminator.codes.weight, codes) == (labels == "one-hot")
        assert torch.equal(codes, torch.eye(3)) == (labels == "one-hot")
        assert step.discriminator.curvature() == 0.05
        assert 1e-5 < abs(step.generator.curvature() - 0.1) < 0.02


@pytest.mark.parametrize("loss", LOSSES)
def test_float32_training_approaches_the_euclidean_run_as_c_vanishes(tiny, loss):
    def outputs(**settings):
        step = Step(tiny(recipe="paper", loss=loss, dropout=0.0, bias=False, **settings), 30, 3)
        torch.manual_seed(0)
        return torch.stack([step(*batch()) for _ in range(10)])

    euclidean = outputs(d="eee", g="eee")
    gaps = {c: (outputs(d="hhh", g="hhh", c_d=c, c_g=c) - euclidean).abs().max() for c in (0.1, 1e-3, 1e-8, 1e-12, 0.0)}
    assert gaps[0.1] > 10 * gaps[1e-3] > 0
    assert all(gaps[c] < 1e-5 for c in (1e-8, 1e-12, 0.0))


@pytest.mark.parametrize("loss", LOSSES)
def test_step_never_reads_a_tensors_value(tiny, loss):
    """Reading one would stall a GPU, and break the capture of a CUDA graph."""
    called = set()

    class Record(TorchDispatchMode):
        def __torch_dispatch__(self, op, types, args=(), kwargs=None):
            called.add(op.overloadpacket.__name__)
            return op(*args, **(kwargs or {}))

    step, inputs = Step(tiny(loss=loss, learn_c_d=True), 30, 3), batch()
    with Record():
        step(*inputs)
    assert "_fused_adam_" in called
    assert not called & {"_local_scalar_dense", "nonzero", "equal", "is_nonzero"}


def test_a_conditional_step_needs_labels(tiny):
    with pytest.raises(ValueError, match="cgan needs data with class labels"):
        Step(tiny(loss="cgan"), 30)
    with pytest.raises(ValueError, match="needs labels"):
        Step(tiny(loss="cgan"), 30, 3)(batch()[0])


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("loss", LOSSES)
def test_a_cuda_graph_replays_the_eager_step(tiny, loss):
    results = []
    for cuda_graph in (False, True):
        step = Step(tiny(loss=loss, learn_c_g=True), 30, 3, "cuda", cuda_graph=cuda_graph)
        real, labels = (tensor.cuda() for tensor in batch())
        torch.manual_seed(0)
        results.append(torch.stack([step(real / scale, labels).clone() for scale in range(1, 9)]))
    torch.testing.assert_close(*results)


def test_a_step_before_a_backward_is_seen_by_autograd(tiny):
    step = Step(tiny(d="eee", g="eee"), 30)
    losses = step.discriminator(batch()[0]).sum(), step.generator(torch.ones(2, 4)).sum()
    step(*batch())
    for loss in losses:
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            loss.backward()

"""`hypkern.hypll` against HypLL: one program, with the package's name changed."""

import runpy
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from tests.derivatives import assert_agree

pytest.importorskip("hypll")


def package(name):
    parts = ("nn", "optim", "tensors", "manifolds.poincare_ball", "manifolds.euclidean")
    h = SimpleNamespace(**{k: v for part in parts for k, v in vars(import_module(f"{name}.{part}")).items()})
    h.ball = h.PoincareBall(h.Curvature(0.3, requires_grad=True))
    h.point = lambda x, dim=1: h.ball.expmap(h.TangentTensor(x, manifold=h.ball, man_dim=dim))
    h.tangent = lambda x, at: h.TangentTensor(x, at, man_dim=at.man_dim)
    return h


def unwrapped(x):
    return getattr(x, "tensor", x)


def compare(make, shape=(3, 4, 6, 5), units=2048):
    """`make(h)` gives a layer, or a function of a point. Ours is loaded from HypLL's state."""
    results, state, x = [], None, (torch.randn(shape) / 4).requires_grad_()
    for h in map(package, ("hypll", "hypkern.hypll")):
        function = make(h)
        module = function if isinstance(function, torch.nn.Module) else h.ball
        if state is None:
            for parameter in module.parameters():
                unwrapped(parameter).data += torch.randn(unwrapped(parameter).shape) / 16
            state = module.state_dict()
        module.load_state_dict(state)
        y = function(h.point(x))
        leaves = [x, *map(unwrapped, module.parameters())]
        cotangent = torch.linspace(-1, 2, unwrapped(y).numel()).view(unwrapped(y).shape)
        results.append(
            (getattr(y, "man_dim", None), [unwrapped(y), *torch.autograd.grad(unwrapped(y), leaves, cotangent)])
        )
    assert results[0][0] == results[1][0]
    assert_agree(results[1][1], results[0][1], units)


def tutorial(h):
    return torch.nn.Sequential(
        h.HConvolution2d(4, 5, 3, h.ball),
        h.HReLU(h.ball),
        h.HMaxPool2d(2, h.ball, stride=2),
        h.HFlatten(),
        h.HLinear(10, 3, h.ball),
    )


LAYERS = {
    "convolution": lambda h: h.HConvolution2d(4, 3, (3, 2), h.ball, stride=2, padding=1),
    "pointwise": lambda h: h.HConvolution2d(4, 7, 1, h.ball, bias=False),
    "midpoint norm": lambda h: h.HBatchNorm2d(4, h.ball, use_midpoint=True).eval(),
    "Fréchet norm": lambda h: h.HBatchNorm2d(4, h.ball),
    "flat norm": lambda h: torch.nn.Sequential(h.HFlatten(), h.HLinear(120, 5, h.ball), h.HBatchNorm(5, h.ball, True)),
    "midpoint pool": lambda h: h.HAvgPool2d(2, h.ball, use_midpoint=True),
    "Fréchet pool": lambda h: h.HAvgPool2d((3, 2), h.ball, (2, 1), 1),
    "max pool": lambda h: h.HMaxPool2d(3, h.ball, 2, 1, ceil_mode=True),
    "tangent": lambda h: h.TangentSequential(torch.nn.Sequential(torch.nn.Tanh()), h.ball),
    "tutorial": tutorial,
}


def other(h, x):
    return h.point(x.tensor.flip(0, 2))


METHODS = {
    "mobius_add": lambda h, x: h.ball.mobius_add(x, other(h, x)),
    "project": lambda h, x: h.ManifoldTensor(x.tensor * 3, h.ball, 1).project(),
    "expmap": lambda h, x: h.ball.expmap(h.tangent(x.tensor.flip(1), x)),
    "logmap": lambda h, x: h.ball.logmap(x, other(h, x)),
    "logmap of fewer dimensions": lambda h, x: h.ball.logmap(h.point(x.tensor[0] / 2, 0), x),
    "gyration": lambda h, x: h.ball.gyration(x, other(h, x), h.point(x.tensor.flip(1))),
    "transp": lambda h, x: h.ball.transp(h.tangent(x.tensor.flip(1), x), other(h, x)),
    "dist": lambda h, x: h.ball.dist(x, other(h, x)),
    "cdist": lambda h, x: h.ball.cdist(h.point(x.tensor[0], -1), h.point(x.tensor[1, :, :2], -1)),
    "inner": lambda h, x: h.ball.inner(h.tangent(x.tensor, x), h.tangent(x.tensor.flip(1), x), keepdim=True),
    "euc_to_tangent": lambda h, x: h.ball.euc_to_tangent(x, other(h, x)),
    "midpoint": lambda h, x: h.ball.midpoint(x, [0, 3]),
    "weighted midpoint": lambda h, x: h.ball.midpoint(x, 2, x.tensor[0, 0].abs(), keepdim=True),
    "frechet_mean": lambda h, x: h.ball.frechet_mean(x, [0, 3]),
    "frechet_variance": lambda h, x: h.ball.frechet_variance(x, h.ball.midpoint(x, 0), 0),
    "cat": lambda h, x: h.ball.cat([x, h.point(x.tensor[:, :3])], 1),
    "cat of batches": lambda h, x: h.ball.cat([x, x]),
}


@pytest.mark.parametrize("name", LAYERS)
def test_layers(name):
    compare(LAYERS[name], (3, 4, 6, 5) if name != "tutorial" else (3, 4, 6, 4))


@pytest.mark.parametrize("name", METHODS)
def test_methods(name):
    compare(lambda h: lambda x: METHODS[name](h, x))


def test_layers_on_another_manifold_are_hyplls():
    h, x = package("hypkern.hypll"), torch.randn(2, 3, 4, 4)
    flat = h.Euclidean()
    assert torch.equal(h.HReLU(flat)(h.ManifoldTensor(x, flat, 1)).tensor, x.relu())
    with pytest.raises(ValueError, match="Manifold of HReLU"):
        h.HReLU(h.ball)(h.ManifoldTensor(x, flat, 1))


@pytest.mark.parametrize("optimiser", ["RiemannianAdam", "RiemannianSGD"])
def test_optimisers_take_the_same_steps(optimiser):
    results = []
    for h in map(package, ("hypll", "hypkern.hypll")):
        torch.manual_seed(0)
        points = h.ManifoldParameter(h.point(torch.randn(6, 3) / 2).tensor.detach(), h.ball, -1)
        steps = getattr(h, optimiser)([points], lr=0.05)
        for _ in range(3):
            points.tensor.grad = None
            h.ball.dist(points[torch.arange(3)], points[torch.arange(3, 6)]).sum().backward()
            steps.step()
        results.append([points.tensor.detach()])
    assert_agree(*results)


@pytest.fixture(scope="module")
def resnet():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "examples" / "resnet.py")))


def test_the_examples_resnet_is_the_same_network_with_either_package(resnet):
    theirs, ours = (resnet.NETWORKS[name](1, 2, 3) for name in ("hypll", "hypkern.hypll"))
    ours.load_state_dict(theirs.state_dict())
    x = torch.rand(3, 1, 12, 12)
    assert_agree([ours(x)], [theirs(x)], 4096)


def test_the_examples_resnet_learns(resnet):
    assert resnet.main(["--data", "digits", "--width", "4", "--epochs", "2"]) > 0.5

import pytest
import torch
from torch import nn

from hypkern.nn import FromPoincare, FusedSequential, HypLinear, ToPoincare
from tests.derivatives import assert_agree, derivatives


def modules():
    hyperbolic = [ToPoincare(0.1, riemannian=False), HypLinear(200, 100, 0.1), nn.ReLU(), FromPoincare(0.1)]
    return [nn.Linear(300, 200), nn.LeakyReLU(0.2), nn.Dropout(0.3), *hyperbolic, nn.Linear(100, 1, bias=False)]


@pytest.mark.parametrize("rows", [(64,), (4, 16), ()], ids=str)
def test_matches_sequential_with_a_gradient_penalty(rows):
    layers, x = modules(), torch.randn(*rows, 300, requires_grad=True)

    def results(model):
        (slope,) = torch.autograd.grad(model(x).sum(), x, create_graph=True)
        return [slope, *torch.autograd.grad(slope.square().sum() + model(x).sum(), [x, *model.parameters()])]

    assert_agree(results(FusedSequential(*layers).eval()), results(nn.Sequential(*layers).eval()))


@pytest.mark.parametrize("before", [[], [nn.LeakyReLU(0.2)], [nn.ReLU()]], ids=str)
def test_dropout_keeps_the_mean_and_follows_the_seed(before):
    model, x = FusedSequential(*before, nn.Dropout(0.25)), torch.randn(301, 203)
    torch.manual_seed(3)
    kept = FusedSequential(nn.Dropout(0.25))(torch.ones_like(x)) != 0
    assert kept.float().mean().item() == pytest.approx(0.75, abs=0.01)
    assert not torch.equal(model(x), model(x))
    torch.manual_seed(3)
    assert_agree(derivatives(model, [x], 1), derivatives(lambda x: nn.Sequential(*before)(x) * kept / 0.75, [x], 1))


def test_hooks_still_run():
    model, seen = FusedSequential(*modules()), []
    for module in model:
        module.register_forward_hook(lambda module, *_: seen.append(module))
    model(torch.randn(2, 300))
    assert seen == list(model)

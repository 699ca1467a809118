import copy
import math

import pytest
import torch

from hypkern import nn, poincare, reference
from tests.derivatives import assert_agree, derivatives
from tests.ops import Feature, only


@pytest.mark.parametrize(
    ("layer", "shapes"),
    [
        (nn.HypLinear(3, 2, 1.0), {"weight": (2, 3), "bias": (2,)}),
        (nn.HypLinear(3, 2, torch.tensor(1.0), bias=False), {"weight": (2, 3)}),
        (nn.ToPoincare(1.0), {}),
        (nn.ToPoincare(1.0, train_c=True, train_x=True, ball_dim=3), {"c": (1,), "xp": (3,)}),
        (nn.FromPoincare(1.0, train_c=True, train_x=True, ball_dim=3), {"c": (1,), "xp": (3,)}),
        (nn.HyperbolicMLR(3, 5, 1.0), {"a_vals": (5, 3), "p_vals": (5, 3)}),
        (nn.PoincareLinear(3, 2, 1.0), {"weight": (2, 3), "bias": (2,)}),
        (nn.PoincareMLR(3, 5, 1.0), {"weight": (5, 3), "bias": (5,)}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_state_dict_keys(layer, shapes):
    assert {key: tuple(value.shape) for key, value in layer.state_dict().items()} == shapes


def test_hyplinear_is_initialised_as_linear():
    torch.manual_seed(1)
    ours = nn.HypLinear(7, 5, 1.0)
    torch.manual_seed(1)
    torch.testing.assert_close(ours.state_dict(), torch.nn.Linear(7, 5).state_dict(), rtol=0, atol=0)


def test_forward_takes_another_curvature():
    layer, x = nn.HypLinear(3, 2, 1.0), torch.rand(4, 3)
    assert torch.equal(layer(x, c=0.2), poincare.mobius_linear(x, layer.weight, layer.bias, c=0.2))


@pytest.mark.parametrize("train_x", [False, True])
def test_riemannian_scales_the_gradient_by_the_layers_own_metric(backend, train_x):
    plain = nn.ToPoincare(0.3, train_x=train_x, ball_dim=3, riemannian=False).to(backend.device).double()
    if train_x:
        plain.xp.data += 0.2
    scaled = copy.deepcopy(plain)
    scaled.riemannian = True
    nn.ToPoincare(5.0)  # another layer's curvature must not leak in

    def pull_back(layer, weigh):
        def gradient(x, g):
            z = layer(x)
            weight = (1 - 0.3 * z.square().sum(-1, keepdim=True)) ** 2 / 4 if weigh else 1
            return torch.autograd.grad(z, x, g * weight, create_graph=True)[0]

        return gradient

    args = list(torch.randn(2, 5, 3, dtype=torch.float64, device=backend.device))
    assert torch.equal(scaled(args[0]), plain(args[0]))
    assert_agree(derivatives(pull_back(scaled, False), args, 0), derivatives(pull_back(plain, True), args, 0))
    if not train_x:  # with a base point, the second derivative passes the scaling again on its way back
        got, want = (derivatives(pull_back(*way), args, 1)[2:] for way in ((scaled, False), (plain, True)))
        assert_agree(got, want)


def test_clip_r_shortens_only_longer_inputs():
    x = torch.tensor([[3.0, 4.0], [0.3, 0.4], [0.0, 0.0]])
    want = poincare.expmap0(torch.tensor([[1.2, 1.6], [0.3, 0.4], [0.0, 0.0]]), c=0.1)
    torch.testing.assert_close(nn.ToPoincare(0.1, clip_r=2)(x), want)


def test_the_maps_at_a_learned_base_point_invert_each_other():
    onto, back = (layer(0.5, train_x=True, ball_dim=3).double() for layer in (nn.ToPoincare, nn.FromPoincare))
    onto.xp.data = back.xp.data = torch.tensor([0.3, -0.2, 0.5], dtype=torch.float64)
    x = torch.randn(6, 3, dtype=torch.float64)
    torch.testing.assert_close(onto(x), reference.expmap(reference.expmap0(onto.xp, c=0.5), x, c=0.5))
    torch.testing.assert_close(back(onto(x)), x)


@pytest.mark.parametrize("c", [0.0, 1e-16, 1e-8, 1e-6, 0.1, 100.0])
def test_curvature_holds_its_value(c):
    assert nn.Curvature(c)() == torch.tensor(c)
    restored = nn.Curvature(3.0)
    restored.load_state_dict(nn.Curvature(c).half().state_dict())
    assert restored.double()().item() == c


@pytest.mark.parametrize("start", [0.0, 0.05])
def test_a_shared_curvature_is_learned(start):
    c = nn.Curvature(start)
    model = torch.nn.Sequential(nn.ToPoincare(c, riemannian=False), nn.HypLinear(1, 1, c, bias=False))
    assert len(list(model.parameters())) == 2
    model[1].weight.data.fill_(1)
    optimiser = torch.optim.Adam(c.parameters(), lr=0.05)
    for _ in range(300):
        optimiser.zero_grad()
        (model(torch.ones(1, 1)) - 2 * math.tanh(0.5)).square().sum().backward()
        optimiser.step()
    assert c().item() == pytest.approx(0.25, rel=1e-2)
    assert not list(nn.Curvature(0.1, learnable=False).parameters())


def test_hyptorch_softmax_takes_points_and_normals():
    layer, x = nn.HyperbolicMLR(3, 4, 0.5).double(), torch.rand(6, 3, dtype=torch.float64) / 2
    p = poincare.expmap0(layer.p_vals, c=0.5)
    a = layer.a_vals * (1 - 0.5 * p.square().sum(-1, keepdim=True))
    torch.testing.assert_close(poincare._hyperbolic_softmax(x, a, p, 0.5), layer(x))


@pytest.mark.parametrize("scale", [5.0, 30.0, 1e4])
def test_poincare_linear_survives_logits_whose_sinh_overflows(backend, scale):
    x = torch.tensor([[0.99, 0.0]], device=backend.device)
    weight = scale * torch.tensor([[1.0, 0.0], [-(1 - 0.1 / scale), 0.0], [0.01, 0.0]], device=backend.device)
    first, second, _ = reference.poincare_mlr(x.double(), weight.double())[0].tolist()
    want = 0.999 * torch.nn.functional.normalize(torch.tensor([[1, -math.exp(-second - first), 0]]))
    results = derivatives(poincare.poincare_linear, [x, weight], order=1)
    torch.testing.assert_close(results[0].cpu(), want, rtol=0, atol=16 * first * torch.finfo().eps)
    assert all(result.isfinite().all() for result in results)


@pytest.mark.parametrize("shape", [(128, 200, 300), (2100, 64, 50), (700, 50, 200), (2, 800, 900)], ids=str)
def test_products_large_enough_for_another_library(shape, two_threads):
    rows, inputs, outputs = shape
    args = [
        torch.randn(rows, inputs) / inputs,
        torch.randn(outputs, inputs) / inputs**0.5,
        torch.randn(outputs) / outputs,
    ]
    want = derivatives(reference.mobius_linear, [arg.double() for arg in args])
    assert_agree(derivatives(poincare.mobius_linear, args), want, units=64)
    assert_agree(derivatives(poincare.mobius_linear, args, order=1), want[:4], units=64)


@only(Feature.EPS)
def test_every_layer_takes_a_margin(layer):
    """With inputs far outside, the margin decides the result; a layer's default is the functions'."""

    def result(**keywords):
        torch.manual_seed(0)
        model = layer.build(**keywords)
        return model(*(1000 * x for x in model.inputs()))

    assert torch.equal(result(eps=1e-3), result())
    assert result(eps=0.9).isfinite().all()
    assert not torch.allclose(result(eps=0.9), result(), rtol=1e-2)


@pytest.mark.parametrize(
    "activation",
    [torch.nn.ReLU(), torch.nn.LeakyReLU(0.2), torch.nn.Tanh(), torch.sin],
    ids=lambda f: getattr(f, "__name__", str(f)),
)
def test_an_activation_leads_from_one_ball_to_another(backend, activation):
    def plain(x, c, c_out):
        return reference.expmap0(activation(reference.logmap0(x, c=c)), c=c_out)

    args = [torch.randn(9, 5) / 5, torch.tensor(0.4), torch.tensor(1.7)]
    args = [arg.to(backend.device, torch.float64) for arg in args]
    got = derivatives(lambda x, c, c_out: nn.HypActivation(activation, c, c_out)(x), args)
    assert_agree(got, derivatives(plain, args), units=1e4)

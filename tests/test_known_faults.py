"""Inputs on which other libraries give wrong numbers. Points lie on the first axis, in float32, with c = 1."""

import pytest
import torch
from torch.autograd.functional import hessian, jacobian

from hypkern import nn, poincare, reference


@pytest.fixture
def on_axis(backend):
    return lambda length, **keywords: torch.tensor([length, 0.0], device=backend.device, **keywords)


def within(expected, units, radius=0.0):
    return pytest.approx(expected, rel=units * torch.finfo().eps / (1 - radius**2))


def test_distances_near_the_rim(on_axis):
    x = on_axis(0.999, requires_grad=True)
    distance = poincare.dist(x, on_axis(-0.999))
    assert distance.item() == within(15.20083, 16, 0.999)
    assert torch.autograd.grad(distance, x)[0].tolist() == within([1000.513, 0], 64, 0.999)
    assert poincare.dist(x, on_axis(0.998)).item() == within(0.6936475, 16, 0.999)


@pytest.mark.parametrize("c", [1e-12, 1e-16, 0])
def test_logmap0_at_tiny_curvature(on_axis, c):
    assert poincare.logmap0(on_axis(0.5), c=c).tolist() == [0.5, 0]


def test_gradient_by_a_small_curvature(on_axis, backend):
    c = torch.tensor(1e-5, device=backend.device, requires_grad=True)
    assert torch.autograd.grad(poincare.logmap0(on_axis(0.5), c=c)[0], c)[0].item() == within(0.0416668, 64)


def test_derivatives_at_the_origin(on_axis, backend):
    origin, identity = on_axis(0.0), torch.eye(2, device=backend.device)
    torch.testing.assert_close(jacobian(poincare.logmap0, origin), identity)
    torch.testing.assert_close(jacobian(lambda x: poincare.mobius_matvec(identity, x), origin), identity)
    assert not hessian(lambda u: poincare.expmap0(u)[0], origin).any()
    assert not poincare.expmap0(origin.half()).any()


def test_logmap_of_the_base_point(on_axis, backend):
    x = on_axis(0.6)
    assert not poincare.logmap(x, x).any()
    torch.testing.assert_close(jacobian(lambda y: poincare.logmap(x, y), x), torch.eye(2, device=backend.device))


def test_a_zero_row_leaves_the_weight_gradient_as_it_was(backend):
    layer, x = nn.HypLinear(3, 2, c=1.0).to(backend.device), torch.rand(4, 3, device=backend.device) / 3
    with_zero = torch.cat([x, torch.zeros_like(x[:1])])
    torch.testing.assert_close(*(torch.autograd.grad(layer(batch).sum(), layer.weight) for batch in (x, with_zero)))


def test_the_bias_is_added_at_the_layers_curvature(backend):
    layer, x = nn.HypLinear(3, 2, c=0.1).to(backend.device), torch.rand(4, 3, device=backend.device)
    image, bias = poincare.mobius_matvec(layer.weight, x, c=0.1), poincare.expmap0(layer.bias, c=0.1)
    torch.testing.assert_close(layer(x), poincare.mobius_add(image, bias, c=0.1))


def test_a_logit_near_the_rim(on_axis, backend):
    layer = nn.HyperbolicMLR(2, 1, c=1.0).to(backend.device)
    layer.load_state_dict({"p_vals": on_axis(1.0)[None], "a_vals": on_axis(1.0)[None]})
    assert layer(on_axis(-0.999)[None]).item() == within(-19.20083, 16, 0.999)


def test_a_float_curvature_keeps_its_precision(on_axis):
    assert poincare.lambda_x(on_axis(3.0, dtype=torch.float64), c=0.1).item() == pytest.approx(20, rel=1e-14)


def test_dim_counts_in_the_broadcast_shape():
    x, y = torch.rand(4, 3) / 2, torch.rand(3) / 2
    assert torch.equal(poincare.mobius_add(x, y, dim=1), poincare.mobius_add(x, y))
    assert poincare.mobius_matvec(torch.rand(5, 3), torch.rand(2, 3, 4, 4) / 2, dim=1).shape == (2, 5, 4, 4)


@pytest.mark.parametrize("make", [lambda: nn.ToPoincare(0.1, train_c=True), lambda: nn.ToPoincare(nn.Curvature(0.1))])
def test_training_goes_on_after_a_step_takes_c_below_zero(make):
    layer, x = make(), torch.randn(8, 3)
    (parameter,) = layer.parameters()
    parameter.data.neg_()
    assert layer.curvature().item() == pytest.approx(0.1)
    layer(x).square().sum().backward()
    assert parameter.grad.isfinite().all() and parameter.grad.any()


@pytest.mark.parametrize("t", [0.0, 1.0])
def test_a_geodesic_from_rim_to_rim_meets_its_ends(on_axis, t):
    ends = on_axis(0.9995), on_axis(-0.9995)
    torch.testing.assert_close(poincare.geodesic(t, *ends, eps=0.0), ends[int(t)], rtol=0, atol=1e-6)


@pytest.mark.parametrize("dims", [(0, 1), [1, 0], (-2, -3)], ids=str)
def test_a_mean_over_several_dimensions(dims):
    x = torch.rand(3, 4, 2) / 2
    torch.testing.assert_close(poincare.poincare_mean(x, dim=dims), reference.poincare_mean(x.flatten(0, 1)))

"""The names, call forms and checkpoints of code written for hyptorch."""

import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import hypkern.nn as hypnn
import hypkern.poincare as pmath
from hypkern import reference
from tests.derivatives import assert_agree, derivatives
from tests.dropin.against_geoopt import sample


@given(st.floats(0, 1), st.integers(0, 1000))
def test_klein_round_trip_and_lorenz_factor(c, seed):
    torch.manual_seed(seed)
    (x,) = sample("x")
    klein = pmath.p2k(x, c)
    torch.testing.assert_close(pmath.k2p(klein, c), x)
    torch.testing.assert_close(pmath.lorenz_factor(klein, c=c), pmath.lambda_x(x, c=c) - 1)


def test_a_point_at_the_margin_comes_back_from_the_klein_rim(backend):
    x = pmath.project(torch.randn(100, 5, device=backend.device) * 9)
    klein = pmath.p2k(x, 1.0)
    assert (pmath.k2p(klein, 1.0) - x).norm(dim=-1).max() < 3e-4
    assert pmath.lorenz_factor(klein).min() > 700


@pytest.mark.parametrize("d", [1, 2, 3, 64, 2048])
def test_auto_select_c_gives_volume_pi(d):
    log_volume = d / 2 * math.log(math.pi / pmath.auto_select_c(d)) - math.lgamma(d / 2 + 1)
    assert math.exp(log_volume) == pytest.approx(math.pi)


def test_auto_select_c_refuses_no_dimensions():
    with pytest.raises(ValueError, match="d must be positive"):
        pmath.auto_select_c(0)


def test_scalar_functions():
    x = torch.tensor([-0.999999, -1e-20, 0.0, 0.5], dtype=torch.float64)
    for ours, theirs in [(pmath.tanh, torch.tanh), (pmath.artanh, torch.atanh), (pmath.Artanh.apply, torch.atanh)]:
        assert_agree(derivatives(ours, [x]), derivatives(theirs, [x]), units=0)
    assert pmath.Arsinh.apply(torch.tensor(-1e6)).item() == pytest.approx(-math.log(2e6))
    assert pmath.arcosh(torch.tensor(2.0)).item() == pytest.approx(math.acosh(2))
    assert pmath.tanh(torch.tensor(3.0), clamp=1).item() == pytest.approx(math.tanh(1))


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.float16, torch.bfloat16], ids=str)
def test_scalar_functions_are_finite_outside_their_domains(dtype):
    x = torch.tensor([-math.inf, -3.0, -1.0, 1.0, 3.0], dtype=dtype)
    for function in (pmath.artanh, pmath.arcosh):
        assert all(result.isfinite().all() for result in derivatives(function, [x], order=1))
    assert torch.equal(pmath.artanh(x).sign(), x.sign())
    assert pmath.artanh(torch.tensor(math.nan, dtype=dtype)).isnan()


def test_riemannian_gradient(backend, monkeypatch):
    monkeypatch.setattr(pmath.RiemannianGradient, "c", torch.nn.Parameter(torch.tensor([0.5], device=backend.device)))
    x = torch.tensor([[0.6, 0.8]], device=backend.device, requires_grad=True)
    y = pmath.RiemannianGradient.apply(x)
    y.sum().backward()
    assert torch.equal(x, y)
    torch.testing.assert_close(x.grad, torch.full_like(x, 0.5**2 / 4))


def test_mobius_addition_batch(backend):
    (x,), (y,) = sample("x", (4,), device=backend.device), sample("x", (6,), device=backend.device)
    got = derivatives(lambda x, y: pmath._mobius_addition_batch(-x, y, c=0.7), [x, y])
    assert_agree(got, derivatives(lambda x, y: reference.mobius_add(-x[:, None], y[None], c=0.7), [x, y]))


@pytest.mark.parametrize("c", [None, 0.2])
def test_concat_layer_loads_hyptorchs_keys(backend, c):
    weights = {"l1.weight": torch.randn(4, 3), "l2.weight": torch.randn(4, 5)}
    layer = hypnn.ConcatPoincareLayer(3, 5, 4, c=0.7)
    layer.load_state_dict(weights)
    inputs = [*sample("x", (6,), 3), *sample("x", (6,), 5)]
    parts = [reference.mobius_matvec(m.double(), x, c=c or 0.7) for m, x in zip(weights.values(), inputs, strict=True)]
    got = layer.to(backend.device).double()(*(x.to(backend.device) for x in inputs), c=c)
    torch.testing.assert_close(got.cpu(), reference.mobius_add(*parts, c=c or 0.7))


def test_concat_layer_learns_a_shared_curvature():
    shared = hypnn.Curvature(0.7)
    layer = hypnn.ConcatPoincareLayer(3, 3, 4, shared).double()
    layer(*sample("xx")).sum().backward()
    assert len(list(layer.parameters())) == 3
    assert shared.multiple.grad.abs() > 0


def test_distance_layer(backend):
    x, y = sample("xx", device=backend.device)
    layer = hypnn.HyperbolicDistanceLayer(0.7)
    assert not layer.state_dict()
    torch.testing.assert_close(layer(x, y), reference.dist(x, y, keepdim=True, c=0.7))
    torch.testing.assert_close(layer(x, y, 0.2), reference.dist(x, y, keepdim=True, c=0.2))

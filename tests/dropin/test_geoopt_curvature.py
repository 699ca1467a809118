"""How `hypkern.geoopt.PoincareBall` holds its c: its digits, checkpoints, edits and devices."""

import copy
import math
import pickle

import geoopt
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from hypkern import poincare
from hypkern.geoopt import PoincareBall
from tests.dropin.against_geoopt import METHODS, method, sample


@pytest.mark.parametrize("learnable", [False, True])
@pytest.mark.parametrize("c", [0.0, 1e-16, 1e-8, 1e-6, 0.1, 100.0, 1e4])
def test_c_is_the_value_given(c, learnable):
    ball = PoincareBall(c, learnable)
    assert ball.c == torch.tensor(c) == -ball.k
    assert ball.isp_c.isfinite()
    assert ball.double().c.item() == c
    x = torch.tensor([0.005, 0.0], dtype=torch.float64)
    assert torch.equal(ball.dist0(x), poincare.dist0(x, c=c))


@given(st.floats(1e-30, 1e30))
def test_c_survives_a_checkpoint(c):
    ball = PoincareBall(3.0).double()
    ball.load_state_dict(PoincareBall(torch.tensor(c, dtype=torch.float64)).state_dict())
    assert ball.c.item() == pytest.approx(c, rel=1e-13, abs=0)


def test_a_float_c_keeps_its_digits_for_float64_points():
    x = torch.tensor([2.0, 1.0], dtype=torch.float64)
    assert torch.equal(PoincareBall(0.1).logmap0(x), poincare.logmap0(x, c=0.1))


def test_a_tensor_c_is_left_alone():
    c = torch.tensor([[0.5], [100.0], [1e-8]])
    before, ball = c.clone(), PoincareBall(c, learnable=True)
    assert torch.equal(c, before)
    assert not c.requires_grad
    torch.testing.assert_close(ball.c, c, rtol=2e-6, atol=0)


@pytest.mark.parametrize("c", [-1.0, math.nan, math.inf, torch.tensor([1, -1])], ids=str)
def test_a_bad_c_is_refused(c):
    with pytest.raises(ValueError, match="PoincareBall: c must be finite and not negative"):
        PoincareBall(c)


@pytest.mark.parametrize("c", [0.3, torch.tensor([0.3]), torch.tensor([[0.3], [2.0]])], ids=str)
def test_checkpoints_pass_to_and_from_geoopt(c):
    x, blank = torch.tensor([[0.5, 0.1], [0.2, 0.3]]), torch.ones_like(torch.as_tensor(c))
    for source, target in [(PoincareBall, geoopt.PoincareBall), (geoopt.PoincareBall, PoincareBall)]:
        ball = target(blank.clone())
        ball.logmap0(x)
        ball.load_state_dict(source(copy.deepcopy(c)).state_dict())
        torch.testing.assert_close(ball.logmap0(x), poincare.logmap0(x, c=c))


def test_edits_and_copies_of_a_fixed_c_are_followed():
    ball, x = PoincareBall(0.1), torch.tensor([0.5, 0.1])
    first = ball.dist0(x)
    twins = [copy.deepcopy(ball), pickle.loads(pickle.dumps(ball))]
    ball.isp_c.data.fill_(0.0)
    torch.testing.assert_close(ball.dist0(x), poincare.dist0(x, c=math.log(2)))
    assert all(torch.equal(twin.dist0(x), first) for twin in twins)
    assert ball.requires_grad_().dist0(x).requires_grad


def test_a_c_on_a_device_follows_edits_that_autograd_does_not_see():
    ball = PoincareBall(0.1, learnable=True)
    adam = torch.optim.Adam(ball.parameters(), 0.5, fused=True)
    ball.isp_c.grad = torch.ones(())
    ball.requires_grad_(False)
    seen = []
    for edit in (lambda: None, adam.step, lambda: ball.isp_c.data.fill_(50.0), lambda: ball.half().isp_c.data.zero_()):
        edit()
        seen.append(ball._curvature_on_device().item())
    assert seen == pytest.approx([0.1, math.log1p(math.expm1(0.1) / math.exp(0.5)), 50, math.log(2)], rel=1e-6)
    assert seen[0] == 0.1


@pytest.mark.parametrize("learnable", [False, True])
def test_a_c_on_a_device_is_never_read(learnable):
    ball, x = PoincareBall(0.1, learnable).to("meta"), torch.empty(4, 3, device="meta")  # reading one would raise
    with torch.no_grad():
        assert ball.dist0(x).shape == (4,)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_a_c_on_a_device_gives_what_the_float_gives(backend, dtype, monkeypatch):
    ball = PoincareBall(0.7).to(backend.device)
    calls = [(method(name), sample(kinds, device=backend.device)) for name, kinds in METHODS.items()]
    x, y, a = sample("xxu", rows=(6,), device=backend.device)
    calls += [(method("dist"), [x[:, None], y[None]]), (method("dist2plane"), [x[:, None], y, a])]
    calls += [(method("weighted_midpoint"), [x])]
    results = []
    for curvature in (lambda _: 0.7, PoincareBall._curvature_on_device):
        monkeypatch.setattr(PoincareBall, "_curvature", curvature)
        results.append([call(ball, *(arg.to(dtype) for arg in args)) for call, args in calls])
    tolerance = 100 * torch.finfo(dtype).eps
    torch.testing.assert_close(*results, rtol=tolerance, atol=tolerance)

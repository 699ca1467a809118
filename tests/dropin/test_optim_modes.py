"""The optimisers on every kind of parameter: first steps, margins, half and complex types, options and misfits."""

import copy

import geoopt
import pytest
import torch
from torch import nn

import hypkern.geoopt
from hypkern import optim, poincare
from tests.dropin.optimisers import (
    RULES,
    assert_same,
    dense_gradient,
    maker,
    points,
    sparse_gradient,
    through_a_file,
    train,
)

HALF_TYPES = [torch.float16, torch.bfloat16]
KINDS = ["ball", "geoopt's ball", "exact ball", "subsphere", "flat"]
GRADIENTS = [dense_gradient, sparse_gradient]


@pytest.fixture(params=RULES)
def rule(request):
    return maker(request.param)


def group(kind, dtype=torch.float64, **options):
    """One 6×3 parameter, whose values every type holds exactly."""
    x = points(6, 3).mul(64).round().div(64).to(dtype)
    if kind in ("ball", "flat"):
        return [{"params": [nn.Parameter(x)], "c": 1.0 if kind == "ball" else None, **options}]
    if kind == "subsphere":
        manifold, x = geoopt.Sphere(intersection=torch.eye(3)[:, :2]).to(dtype), torch.eye(3, dtype=dtype)[[0, 1] * 3]
    else:
        manifold = geoopt.PoincareBall() if kind == "geoopt's ball" else hypkern.geoopt.PoincareBallExact()
    return [{"params": [geoopt.ManifoldParameter(x, manifold)], **options}]


def only_parameter(optimizer):
    return optimizer.param_groups[0]["params"][0]


def buffers(optimizer):
    return {key: value for key, value in optimizer.state[only_parameter(optimizer)].items() if key != "step"}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gradient", GRADIENTS)
@pytest.mark.parametrize(("options", "factor"), [({}, 1), ({"dampening": 0.6}, 1), ({"nesterov": True}, 1.9)], ids=str)
def test_the_first_step_with_momentum_is_a_plain_one(kind, gradient, options, factor):
    plain = optim.RiemannianSGD(group(kind), 0.01 * factor, weight_decay=0.3)
    heavy = optim.RiemannianSGD(group(kind), 0.01, momentum=0.9, weight_decay=0.3, **options)
    assert_same(train(heavy, 1, gradient), train(plain, 1, gradient))


def test_the_first_step_near_the_rim_has_the_length_of_the_rate(backend):
    start = torch.tensor([[0.0, -0.995]], device=backend.device)
    param = nn.Parameter(start.clone())
    poincare.dist0(param).sum().backward()
    optim.RiemannianSGD([param], 0.02, momentum=0.95, c=1.0).step()
    assert poincare.dist(param, start).item() == pytest.approx(0.02, rel=0.02)


@pytest.mark.parametrize("fused", [None, True])
def test_a_parameter_that_joins_late_starts_as_in_pytorch(fused):
    ends = []
    for make, options in ((optim.RiemannianSGD, {"fused": fused}), (torch.optim.SGD, {})):
        early, late = nn.Parameter(points(4, 3)), nn.Parameter(points(2, 3))
        optimizer = make([early, late], 0.1, momentum=0.9, dampening=0.5, **options)
        early.grad = torch.ones_like(early)
        optimizer.step()
        ends.append(train(optimizer, 2))
    assert_same(*ends)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("on_geoopt", [False, True])
def test_a_rate_of_zero_leaves_the_ops_points_at_their_margin(rule, backend, dtype, on_geoopt):
    far, ball = (
        99 * points(40, 5, dtype=dtype, device=backend.device),
        hypkern.geoopt.PoincareBall(2.0).to(backend.device),
    )
    start = ball.expmap0(far) if on_geoopt else poincare.expmap0(far, c=2.0)
    param = geoopt.ManifoldParameter(start.clone(), ball) if on_geoopt else nn.Parameter(start.clone())
    optimizer = rule([param], lr=0.0, c=None if on_geoopt else 2.0)
    assert_same(train(optimizer, 2)[0], start.cpu(), 4 * torch.finfo(dtype).eps)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gradient", GRADIENTS)
@pytest.mark.parametrize("dtype", HALF_TYPES, ids=str)
def test_half_parameters_step_as_float32_does(rule, kind, gradient, dtype):
    def small(param, generator):  # its square is 0 in float16
        return gradient(param, generator).to(torch.bfloat16).double() * 2**-14

    half, single = (rule(group(kind, each), weight_decay=0, stabilize=2) for each in (dtype, torch.float32))
    assert_same(train(half, 3, small)[0].float(), train(single, 3, small)[0], 2 * torch.finfo(dtype).eps)
    for key, want in buffers(single).items():
        torch.testing.assert_close(buffers(half)[key], want, rtol=0, atol=0.05 * want.abs().max().item())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("dtype", HALF_TYPES, ids=str)
def test_the_state_of_half_parameters_is_reloaded_whole(rule, kind, dtype):
    first = rule(group(kind, dtype))
    train(first, 2)
    second, seen = rule(group(kind, dtype)), []
    second.register_load_state_dict_post_hook(lambda _: seen.append(copy.deepcopy(buffers(second))))
    saved = through_a_file(first.state_dict())
    second.load_state_dict(saved)
    assert_same([*seen, buffers(second)], 2 * [buffers(first)], 0)

    rounded = {key: value.to(dtype) for key, value in buffers(first).items()}
    saved["state"][0] = {"step": 2, **rounded}
    for name in ("maximize", "foreach", "fused"):
        del saved["param_groups"][0][name]
    second.load_state_dict(saved)
    assert_same(buffers(second), {key: value.float() for key, value in rounded.items()}, 0)
    first.state[only_parameter(first)].update(rounded)  # as in a pickled optimiser
    only_parameter(second).data.copy_(only_parameter(first))
    assert_same(train(second, 2), train(first, 2), 0)


CHANGES = {
    "shorter": (lambda x: x[:2].clone(), ValueError, "has shape"),
    "longer": (lambda x: x.repeat(2, 1), ValueError, "has shape"),
    "narrower": (lambda x: x[:, :1].clone(), ValueError, "has shape"),
    "single": (lambda x: x.float(), TypeError, "has dtype"),
}


@pytest.mark.parametrize("kind", ["ball", "exact ball", "flat"])
@pytest.mark.parametrize("gradient", GRADIENTS)
@pytest.mark.parametrize("change", CHANGES)
def test_a_parameter_that_changed_under_its_gradient_or_state_is_refused(rule, kind, gradient, change):
    edit, error, message = CHANGES[change]
    optimizer = rule(group(kind), fused=True)
    train(optimizer, 1, gradient)
    param = only_parameter(optimizer)
    param.data = edit(param.data)
    before = param.detach().clone()
    with pytest.raises(error, match=f"a gradient {message}"):
        optimizer.step()
    if rule.name != "sgd":  # which has no state
        with pytest.raises(error, match=rf"the state's \w+ {message}"):
            train(optimizer, 1, gradient)
    assert torch.equal(param, before)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["adam", "momentum"])
def test_state_on_another_device_is_refused(name, kind):
    optimizer = maker(name)(group(kind))
    train(optimizer, 1)
    optimizer.state[only_parameter(optimizer)].update({key: x.to("meta") for key, x in buffers(optimizer).items()})
    with pytest.raises(ValueError, match="is on device meta"):
        optimizer.step()


@pytest.mark.skipif(not hasattr(torch.Tensor, "grad_dtype"), reason="needs torch 2.10")
@pytest.mark.parametrize("kind", KINDS)
def test_a_half_parameter_may_ask_for_float32_gradients(rule, kind):
    plain, asking = rule(group(kind, torch.bfloat16)), rule(group(kind, torch.bfloat16))
    want, param = train(plain, 1), only_parameter(asking)
    param.grad_dtype = torch.float32
    param.grad = only_parameter(plain).grad.float()
    asking.step()
    assert_same([param.detach()], want, 0)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gradient", GRADIENTS)
@pytest.mark.parametrize(("dtype", "fused"), [(torch.float32, None), (torch.float32, True), (torch.bfloat16, None)])
def test_a_step_before_the_backward_is_seen_by_autograd(rule, kind, gradient, dtype, fused):
    optimizer = rule(group(kind, dtype), fused=fused)
    loss = only_parameter(optimizer).square().sum()
    train(optimizer, 1, gradient)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gradient", GRADIENTS)
def test_maximize_descends_the_negated_gradient(rule, kind, gradient):
    want = train(rule(group(kind)), 3, lambda *args: -gradient(*args))
    assert_same(train(rule(group(kind, maximize=True)), 3, gradient), want)
    assert_same(train(rule(group(kind), maximize=True), 3, gradient), want)


@pytest.mark.parametrize("kind", ["ball", "flat"])
@pytest.mark.parametrize("options", [{"foreach": True}, {"foreach": False}, {"fused": True}, {"fused": False}], ids=str)
def test_foreach_and_fused_change_no_result(rule, kind, options):
    assert_same(train(rule(group(kind), **options)), train(rule(group(kind))))


def test_options_that_cannot_be_honoured_are_refused(rule):
    with pytest.raises(RuntimeError, match="fused and foreach"):
        rule(group("flat"), fused=True, foreach=True)
    for name in ("differentiable", "decoupled_weight_decay"):
        with pytest.raises(ValueError, match=f"{name} must be False"):
            rule(group("ball", **{name: True}))


def complex_gradient(param, generator):
    grad = torch.randn(param.shape, generator=generator, dtype=torch.complex128) / 10
    return grad + grad.mT


@pytest.mark.parametrize("manifold", [geoopt.UpperHalf(), geoopt.BoundedDomain()], ids=lambda manifold: manifold.name)
@pytest.mark.parametrize("name", [name for name in RULES if name != "amsgrad"])  # geoopt's raises on complex numbers
def test_siegel_parameters_follow_geoopt(name, manifold):
    start = manifold.random(2, 2, dtype=torch.complex128)
    got, want = (
        train(
            maker(name)([geoopt.ManifoldParameter(start.clone(), manifold)], module, stabilize=2), 5, complex_gradient
        )
        for module in (optim, geoopt.optim)
    )
    assert (want[0] - start).abs().max() > 1e-3
    assert_same(got, want)


def test_a_batch_of_siegel_points_steps_as_each_does_alone(rule):
    manifold = geoopt.UpperHalf()
    start = manifold.random(3, 2, 2, dtype=torch.complex128)
    grad = complex_gradient(start, None)

    def stepped(x, g):
        return train(rule([geoopt.ManifoldParameter(x.clone(), manifold)]), 3, lambda *_: g)[0]

    assert_same(stepped(start, grad), torch.stack(list(map(stepped, start, grad))))


def test_a_complex_table_takes_sparse_gradients_as_pytorch_takes_dense_ones(rule):
    start = torch.view_as_complex(points(3, 3, 2))
    got = train(rule([nn.Parameter(start.clone())]), 3, lambda *args: complex_gradient(*args).to_sparse(1))
    assert_same(got, train(rule([nn.Parameter(start)], torch.optim), 3, complex_gradient))

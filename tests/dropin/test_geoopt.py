"""`hypkern.geoopt.PoincareBall` against geoopt's, in float64 on interior points."""

import copy
import inspect
import math
import pickle

import geoopt
import pytest
import torch
from geoopt.layers.stereographic import Distance2StereographicHyperplanes
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

from hypkern import poincare
from hypkern.geoopt import PoincareBall, PoincareBallExact
from tests.allocations import largest_allocation
from tests.derivatives import assert_agree, derivatives

# The arguments of each method: x is a point, u a vector, r one number per row and m a matrix.
METHODS = {
    **dict.fromkeys(["projx", "logmap0", "lambda_x", "dist0", "antipode", "inv_sproj"], "x"),
    **dict.fromkeys(["dist", "dist2", "logmap", "mobius_add", "mobius_sub", "mobius_coadd", "mobius_cosub"], "xx"),
    **dict.fromkeys(["retr", "expmap", "egrad2rgrad", "norm", "transp0", "transp0back"], "xu"),
    **dict.fromkeys(["transp", "gyration", "dist2plane"], "xxu"),
    **dict.fromkeys(["inner", "retr_transp", "expmap_transp", "transp_follow_retr", "transp_follow_expmap"], "xuu"),
    "expmap0": "u",
    "geodesic": "rxx",
    "geodesic_unit": "rxu",
    "mobius_scalar_mul": "rx",
    "mobius_pointwise_mul": "ux",
    "mobius_matvec": "mx",
}
CASES = [(name, {}) for name in METHODS]
CASES += [("dist2plane", {"signed": signed, "scaled": not signed}) for signed in (False, True)]
CASES += [(name, {"project": False}) for name in ("expmap", "expmap0", "mobius_add", "mobius_matvec")]


def sample(kinds, rows=(4, 6), width=3, device="cpu"):
    def make(kind):
        shape = {"r": (*rows, 1), "m": (5, width)}.get(kind, (*rows, width))
        values = torch.randn(shape, dtype=torch.float64, device=device)
        return poincare.project(values / 2, eps=0.3) if kind == "x" else values / 12 if kind == "u" else values / 2

    return [make(kind) for kind in kinds]


class Caller(nn.Module):
    def __init__(self, ball, function):
        super().__init__()
        self.ball, self.function = ball, function

    def forward(self, *args):
        result = self.function(self.ball, *args)
        return torch.stack(result) if isinstance(result, tuple) else result


def compare(function, args, c=0.7, units=1e5, ours=PoincareBall, theirs=geoopt.PoincareBall):
    """The value of `function(ball, *args)`, and its derivatives by `args` and by `isp_c`."""
    results = []
    for cls, device in ((ours, args[0].device), (theirs, "cpu")):
        caller = Caller(cls(torch.as_tensor(c, dtype=torch.float64).clone(), learnable=True).to(device), function)

        def call(isp_c, *args, caller=caller):
            return torch.func.functional_call(caller, {"ball.isp_c": isp_c}, args)

        results.append(derivatives(call, [caller.ball.isp_c, *(arg.to(device) for arg in args)], order=1))
    assert_agree(*results, units=units)


def method(name, **keywords):
    if "keepdim" in inspect.signature(getattr(PoincareBall, name)).parameters:
        keywords.setdefault("keepdim", True)  # without it, geoopt broadcasts some results into a matrix
    return lambda ball, *args: getattr(ball, name)(*args, **keywords)


@pytest.mark.parametrize(("name", "keywords"), CASES, ids=str)
def test_methods(name, keywords, backend):
    args = sample(METHODS[name], device=backend.device)
    compare(method(name, **keywords), args)
    compare(method(name, **keywords), args, c=0.1 + torch.rand(4, 6, 1))


@pytest.mark.parametrize("name", METHODS)
def test_a_fixed_c_gives_the_same(name):
    args, c = sample(METHODS[name]), torch.tensor(0.7, dtype=torch.float64)
    got, want = (
        derivatives(Caller(ball, method(name)), args, 1)
        for ball in (PoincareBall(0.7).double(), geoopt.PoincareBall(c))
    )
    assert_agree(got, want, units=1e5)


@pytest.mark.parametrize("name", sorted(METHODS.keys() - {"mobius_matvec"}))
@pytest.mark.parametrize("dim", [0, 1, -2])
def test_dim(name, dim):
    args = [arg.movedim(-1, dim) for arg in sample(METHODS[name])]
    compare(method(name, dim=dim), args, c=0.1 + torch.rand(4, 6, 1).movedim(-1, dim))


@pytest.mark.parametrize("name", ["dist", "dist2", "dist0", "lambda_x", "norm", "inner", "dist2plane"])
def test_keepdim(name):
    args, ball = [arg.movedim(-1, 1) for arg in sample(METHODS[name])], PoincareBall(0.7)
    kept = method(name, dim=1)(ball, *args)
    assert kept.shape == (4, 1, 6)
    assert torch.equal(getattr(ball, name)(*args, dim=1), kept[:, 0])


@pytest.mark.parametrize("name", sorted(name for name, kinds in METHODS.items() if len(kinds) > 1 and "m" not in kinds))
def test_broadcasting(name):
    first, *others = sample(METHODS[name])
    compare(method(name), [first[:, :1], *(arg[0] for arg in others)])


def test_signatures_are_geoopts():
    own = [name for name, member in vars(PoincareBall).items() if inspect.isfunction(member)]
    for name in sorted({"__init__", *METHODS, *own}):
        ours, theirs = (
            [(p.name, p.kind, p.default) for p in inspect.signature(getattr(cls, name)).parameters.values()]
            for cls in (PoincareBall, geoopt.PoincareBall)
        )
        assert ours == theirs, name


def test_functions_applied_in_the_tangent_space():
    args = sample("x")
    compare(lambda ball, x: ball.mobius_fn_apply(lambda u, a, c, eps: a * u + c * eps, x, 0.5, c=0.1, eps=2), args)
    compare(lambda ball, x: ball.mobius_fn_apply_chain(x, torch.sin, torch.relu, dim=0), [args[0] / 2])
    compare(lambda ball, x: ball.mobius_fn_apply_chain(3 * x), args)


def test_a_matrix_per_row():
    compare(method("mobius_matvec"), [torch.randn(6, 2, 3, dtype=torch.float64), *sample("x")])


@pytest.mark.parametrize("name", ["retr", "retr_transp", "transp_follow_retr", "dist"])
def test_the_exact_ball(name):
    compare(method(name), sample(METHODS[name]), ours=PoincareBallExact, theirs=geoopt.PoincareBallExact)
    assert isinstance(PoincareBallExact(), geoopt.PoincareBallExact)


@pytest.mark.parametrize("name", ["dist", "dist2", "dist0", "expmap", "expmap0", "logmap", "logmap0", "retr_transp"])
def test_scaled(name):
    compare(lambda ball, *args: method(name)(geoopt.Scaled(ball, 2.0), *args), sample(METHODS[name]))


@pytest.mark.parametrize("ndim", [0, 2])
@pytest.mark.parametrize("squared", [False, True])
def test_geoopts_hyperplane_layer(ndim, squared):
    def layer(ball, x, points):
        module = Distance2StereographicHyperplanes(3, 7, squared=squared, ball=geoopt.PoincareBall(), ndim=ndim)
        module.ball = ball
        return torch.func.functional_call(module, {"points": points}, (x,))

    (x,), (points,) = sample("x", (4, 5, 6)[: ndim + 1]), sample("x", (7,))
    compare(layer, [x.movedim(-1, 1), points])


PLANES = [((5, 1), (7,), (7,)), ((5,), (7, 1), (7, 1)), ((4, 1, 5), (7, 1), ()), ((4, 5, 1), (4, 1, 7), (7,))]


@pytest.mark.parametrize("rows", PLANES, ids=str)
def test_every_point_against_every_plane(backend, rows):
    args = [sample(kind, shape, device=backend.device)[0] for kind, shape in zip("xxu", rows, strict=True)]
    compare(method("dist2plane", signed=True, scaled=True, keepdim=False), args)
    compare(method("dist2plane"), args, c=[0.7])


@pytest.mark.parametrize("c", [0.0, 1e-12, 1.0])
def test_planes_by_product_agree_with_planes_by_row(backend, c):
    ball, (x, p, a) = (
        PoincareBall(c).to(backend.device),
        (arg.float() for arg in sample("xxu", (9,), 3, backend.device)),
    )
    x[0], x[1], a[2] = p[0], 5 * x[1] / x[1].norm(), 0

    def by_row(x, p, a):
        return ball.dist2plane(x[:, None].expand(9, 9, 3), p, a, signed=True)

    got = derivatives(lambda x, p, a: ball.dist2plane(x[:, None], p, a, signed=True), [x, p, a], order=1)
    assert_agree(got, derivatives(by_row, [x, p, a], order=1))


def test_a_classifier_does_not_build_the_broadcast():
    x, p, a = (sample("x", rows, 20)[0].requires_grad_() for rows in [(60, 1), (50,), (50,)])
    assert 60 * 50 <= largest_allocation(lambda: PoincareBall().dist2plane(x, p, a, signed=True)) <= 3 * 60 * 50


@pytest.mark.parametrize(("dtype", "margin"), [(torch.float32, 4e-3), (torch.float64, 1e-5)])
def test_margins_are_geoopts(dtype, margin):
    ball, u = PoincareBall(4.0), torch.tensor([30.0, 40.0], dtype=dtype)
    x = ball.expmap0(u)
    for point in (x, ball.projx(u), ball.retr(x, u), ball.expmap(x, u), ball.mobius_add(x, x)):
        assert 1 - margin - 1e-6 < 2 * point.norm() <= 1 - margin
        assert ball.check_point_on_manifold(point)
    assert 1 - margin / 10 < 2 * ball.expmap0(u, project=False).norm() < 1
    assert ball.dist0(ball.mobius_add(x, x, project=False)) > 1.9 * ball.dist0(x)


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


def test_dim_counts_in_the_broadcast_shape():
    ball = PoincareBall()
    x, y = torch.rand(4, 3) / 2, torch.rand(3) / 2
    assert torch.equal(ball.mobius_add(x, y, dim=1), ball.mobius_add(x, y))
    m, images = torch.randn(5, 3), torch.rand(2, 3, 4, 4) / 2
    result = ball.mobius_matvec(m, images, dim=1)
    assert result.shape == (2, 5, 4, 4)
    torch.testing.assert_close(result[1, :, 2, 3], ball.mobius_matvec(m, images[1, :, 2, 3]))


def test_geoopts_faults_at_the_origin_and_the_rim_are_gone():
    ball, zero, x = PoincareBall(), torch.zeros(2), torch.tensor([0.3, 0.4])
    jacobian = torch.autograd.functional.jacobian
    torch.testing.assert_close(jacobian(ball.logmap0, zero), torch.eye(2))
    torch.testing.assert_close(jacobian(lambda y: ball.mobius_matvec(torch.eye(2), y), zero), torch.eye(2))
    torch.testing.assert_close(jacobian(lambda y: ball.logmap(x, y), x), torch.eye(2))
    assert not torch.autograd.functional.hessian(lambda u: ball.expmap0(u).sum(), zero).any()
    assert not ball.expmap0(zero.half()).any()
    assert ball.dist(torch.tensor([0.999]), torch.tensor([0.998])).item() == pytest.approx(0.6936475, rel=1e-3)
    small = PoincareBall(1e-5, learnable=True)
    (slope,) = torch.autograd.grad(small.logmap0(torch.tensor([0.5])), small.isp_c)
    assert (slope / small.isp_c.sigmoid()).item() == pytest.approx(0.0416668, rel=1e-5)


def test_a_zero_normal_or_direction_gives_finite_gradients():
    ball, (x, p, a) = PoincareBall(), sample("xxu")
    for function in (method("dist2plane", scaled=True), lambda ball, x, p, a: ball.geodesic_unit(0.5, x, a) - x):
        value, *gradients = derivatives(Caller(ball, function), [x, p, 0 * a], order=1)
        assert value.abs().max() < 1e-15
        assert all(gradient.isfinite().all() for gradient in gradients)


def test_samples_are_manifold_tensors():
    ball = PoincareBall(2.0)
    for points in (ball.random(5, 3, std=9.0), ball.wrapped_normal(5, 3, mean=ball.origin(3)), ball.origin(5, 3)):
        assert points.manifold is ball
        assert ball.check_point_on_manifold(points)


@pytest.mark.parametrize("learnable", [False, True])
def test_compiles_as_one_graph(learnable):
    ball, (x, y) = PoincareBall(0.7, learnable).double(), sample("xx")

    def function(x, y):
        return ball.dist(ball.expmap0(x), ball.weighted_midpoint(y, reducedim=[0]))

    torch.testing.assert_close(torch.compile(function, backend="eager", fullgraph=True)(x, y), function(x, y))

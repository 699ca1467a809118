"""`hypkern.geoopt.PoincareBall` against geoopt's, in float64 on interior points."""

import inspect

import geoopt
import pytest
import torch
from geoopt.layers.stereographic import Distance2StereographicHyperplanes

from hypkern.geoopt import PoincareBall, PoincareBallExact
from tests.allocations import largest_allocation
from tests.derivatives import assert_agree, derivatives
from tests.dropin.against_geoopt import METHODS, Caller, compare, method, sample

CASES = [(name, {}) for name in METHODS]
CASES += [("dist2plane", {"signed": signed, "scaled": not signed}) for signed in (False, True)]
CASES += [(name, {"project": False}) for name in ("expmap", "expmap0", "mobius_add", "mobius_matvec")]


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

"""The optimisers against geoopt's on the ball, and against PyTorch's off it."""

import copy

import geoopt
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

import hypkern.geoopt
from hypkern import optim, poincare
from hypkern._runtime import torch_path
from hypkern.nn import Curvature
from hypkern.optim._sparse import touched_rows
from tests.dropin.optimisers import (
    RULES,
    assert_same,
    dense_gradient,
    exact_c,
    maker,
    on_geoopt,
    points,
    sparse_gradient,
    through_a_file,
    train,
)


@pytest.fixture(params=RULES)
def rule(request):
    return maker(request.param)


@pytest.mark.parametrize("shape", [(37, 2), (300, 10), (9, 16), (5, 100), (3, 4, 5), (7,), (6, 1)], ids=str)
def test_follows_geoopt(rule, backend, shape):
    x = points(*shape, device=backend.device)
    want = train(rule([on_geoopt(x)], geoopt.optim))
    assert_same(train(rule([{"params": [nn.Parameter(x)], "c": 0.7}])), want)


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-5), (torch.float16, 1e-2), (torch.bfloat16, 5e-2)])
def test_narrower_types_follow_float64(rule, backend, dtype, tolerance):
    x = points(50, 5, dtype=dtype, device=backend.device)
    want = train(rule([on_geoopt(x.double())], geoopt.optim), steps=4)
    assert_same(train(rule([nn.Parameter(x)], c=0.7), steps=4)[0].double(), want[0], tolerance)


@pytest.mark.parametrize("width", [2, 10, 40])
def test_sparse_gradients_follow_geoopt(rule, backend, width):
    x = points(600, width, device=backend.device)
    ours = rule([nn.Parameter(x.clone())], prefix="Sparse", c=0.7)
    steps = 1 if rule.name == "amsgrad" else 8  # geoopt's sparse amsgrad stores a root where its maximum belongs
    want = train(rule([on_geoopt(x)], geoopt.optim, "Sparse"), steps, sparse_gradient)
    assert_same(train(ours, steps, sparse_gradient), want)


@pytest.mark.parametrize("c", [None, 0.7])
@pytest.mark.parametrize(("shape", "sparse_dim"), [((9, 3), 1), ((9, 3), 2), ((4, 2, 3), 1), ((5,), 1)], ids=str)
def test_a_sparse_gradient_of_every_row_is_a_dense_one(rule, backend, c, shape, sparse_dim):
    x = points(*shape, device=backend.device)
    theirs = nn.Parameter(x.cpu().clone()) if c is None else on_geoopt(x)
    got = train(rule([nn.Parameter(x)], c=c), gradient=lambda *args: dense_gradient(*args).to_sparse(sparse_dim))
    assert_same(got, train(rule([theirs], geoopt.optim)))


def test_an_embedding_moves_only_the_rows_it_used(rule, backend):
    start = points(20, 3, device=backend.device)
    table = nn.Embedding.from_pretrained(start.clone(), freeze=False, sparse=True, padding_idx=0)
    optimizer = rule(table.parameters(), c=1.0)
    for used in ([3, 7, 3], [0]):
        optimizer.zero_grad()
        poincare.dist0(table(torch.tensor(used, device=backend.device))).sum().backward()
        optimizer.step()
    assert (table.weight != start).any(1).nonzero().flatten().tolist() == [3, 7]


@pytest.mark.parametrize("gradient", [dense_gradient, sparse_gradient])
def test_a_step_is_fused_and_seen_by_autograd(rule, backend, gradient, monkeypatch):
    param = nn.Parameter(points(8, 3, device=backend.device))
    loss = param.square().sum()
    calls, run = [], torch_path.evaluate
    monkeypatch.setattr(torch_path, "evaluate", lambda *args: calls.append(args) or run(*args))
    train(rule([param], c=1.0), 1, gradient)
    assert bool(calls) == (backend.name == "torch")
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_the_gradient_is_left_as_it_was(rule, backend):
    param = nn.Parameter(points(8, 3, device=backend.device))
    param.grad = torch.ones_like(param)
    rule([param], c=1.0).step()
    assert (param.grad == 1).all()


@pytest.mark.parametrize("order", [(1, 0, 2, 3), (0, 3, 1, 2), (3, 2, 1, 0)], ids=str)
def test_permuted_parameters(rule, backend, order):
    x = points(3, 4, 5, 6, device=backend.device).permute(order) / 2
    want = train(rule([on_geoopt(x.contiguous())], geoopt.optim), steps=3)
    assert_same(train(rule([nn.Parameter(x)], c=0.7), steps=3), want)


def test_one_c_per_row(rule, backend):
    x, c = points(40, 3, device=backend.device), torch.rand(40, 1, dtype=torch.float64)
    want = train(rule([on_geoopt(x, c)], geoopt.optim))
    for gradient in (dense_gradient, lambda *args: dense_gradient(*args).to_sparse(1)):
        assert_same(train(rule([nn.Parameter(x.clone())], c=c.to(backend.device)), gradient=gradient), want)


def test_sparse_rows_take_their_own_c(backend):
    x, c = points(40, 3, device=backend.device), torch.rand(40, 1, dtype=torch.float64, device=backend.device)
    got, want = (
        train(optim.RiemannianSGD([nn.Parameter(x.clone())], 0.1, c=c), gradient=gradient)
        for gradient in (sparse_gradient, lambda *args: sparse_gradient(*args).to_dense())
    )
    assert_same(got, want)


@pytest.mark.parametrize(("dtype", "margin"), [(torch.float32, 1e-3), (torch.float64, 1e-5), (torch.bfloat16, 4e-3)])
@pytest.mark.parametrize("size", [1e3, 1e18, 1e37])
def test_huge_steps_and_outside_points_end_at_the_margin(rule, backend, dtype, margin, size):
    for chosen, expected in [(None, margin), (0.1, 0.1)]:
        param = nn.Parameter(2 * points(300, 4, dtype=dtype, device=backend.device))
        optimizer = rule([param], c=4.0, margin=chosen, lr=1e9)
        (result,) = train(optimizer, 3, lambda *args: size * dense_gradient(*args))
        radii = 2 * result.double().norm(dim=-1)
        assert radii.max() <= 1 - expected
        assert radii.min() >= 1 - expected - 8 * torch.finfo(dtype).eps


def test_at_c_zero_a_step_is_a_quarter_of_the_euclidean_one(backend):
    x = points(6, 3, device=backend.device)
    want = train(torch.optim.SGD([nn.Parameter(x.clone())], lr=0.25))
    assert_same(train(optim.RiemannianSGD([nn.Parameter(x)], lr=1.0, c=0.0)), want)


def test_other_groups_follow_pytorch(rule):
    def params():
        complex_one = torch.view_as_complex(points(3, 2))
        return [nn.Parameter(x) for x in (points(5, 3), points(5, 3).T, points(1)[0], points(4).float(), complex_one)]

    for chosen in (slice(None), slice(0, 1), slice(1, 2)):
        assert_same(train(rule(params()[chosen])), train(rule(params()[chosen], torch.optim)), 1e-6)


MANIFOLDS = {
    "geoopt's ball": lambda module: geoopt.PoincareBall(exact_c(0.7)),
    "ball": lambda module: module.PoincareBall(exact_c(0.7)),
    "exact ball": lambda module: module.PoincareBallExact(exact_c(0.7)),
    "scaled ball": lambda module: geoopt.Scaled(module.PoincareBall(exact_c(0.7)), 2.0),
    "sphere": lambda module: geoopt.Sphere(),
    "product": lambda module: geoopt.ProductManifold((module.PoincareBall(exact_c(0.7)), 2), (geoopt.Sphere(), 3)),
}


@pytest.mark.parametrize("name", MANIFOLDS)
@pytest.mark.parametrize("optimizers", [optim, geoopt.optim], ids=["ours", "geoopt's"])
def test_geoopt_parameters_keep_their_manifold(rule, name, optimizers):
    def param(module):
        manifold = MANIFOLDS[name](module)
        return geoopt.ManifoldParameter(manifold.projx(points(12, 5)), manifold)

    want = train(rule([param(geoopt)], geoopt.optim, stabilize=3))
    assert_same(train(rule([param(hypkern.geoopt)], optimizers, stabilize=3)), want)


def test_stabilize_projects_back():
    param = geoopt.ManifoldParameter(points(4, 3), geoopt.Sphere())
    optim.RiemannianAdam([param]).stabilize()
    assert_same(param.norm(dim=-1), torch.ones(4, dtype=torch.float64))


@pytest.mark.parametrize("order", [1, -1])
def test_a_learned_geoopt_curvature_follows_geoopt(order):
    def run(module, optimizers):
        ball = module.PoincareBall(exact_c(0.7), learnable=True)
        params = [ball.isp_c, geoopt.ManifoldParameter(points(12, 5), ball)][::order]
        return train(optimizers.RiemannianAdam(params, lr=0.03))

    assert_same(run(hypkern.geoopt, optim), run(geoopt, geoopt.optim))


def test_a_group_follows_its_live_curvature(rule):
    shared, raw = Curvature(1.0).double(), nn.Parameter(exact_c([1.0]))
    optimizers = [rule([nn.Parameter(points(6, 3))], c=c) for c in (shared, raw)]
    with torch.no_grad():
        shared.multiple.fill_(0.7)
        raw.fill_(-0.7)
    want = train(rule([nn.Parameter(points(6, 3))], c=0.7))
    for optimizer in optimizers:
        assert_same(train(optimizer), want)


@pytest.mark.parametrize("name", [name for name in RULES if name != "sgd"])  # this schedule also turns momentum on
def test_a_one_cycle_schedule_follows_geoopt(name):
    def run(param, module, **more):
        optimizer = maker(name)([param], module, **more)
        return train(optimizer, after_step=torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.05, 10).step)

    assert_same(run(nn.Parameter(points(6, 3)), optim, c=0.7), run(on_geoopt(points(6, 3)), geoopt.optim))


def test_a_schedule_that_reaches_zero_stops_the_points(rule):
    optimizer = rule([nn.Parameter(points(6, 3))], c=0.7)
    stop = torch.optim.lr_scheduler.StepLR(optimizer, 2, gamma=0.0)
    stopped = train(optimizer, 2, after_step=stop.step)
    assert not torch.equal(stopped[0], points(6, 3))
    assert_same(train(optimizer, 2), stopped, 0)


@pytest.mark.parametrize("c", [0.7, torch.tensor(0.7), Curvature(0.7)], ids=["float", "tensor", "module"])
def test_resuming_repeats_the_run(rule, c):
    def make(on_ball, off_ball):
        return rule([{"params": [nn.Parameter(on_ball)], "c": c}, {"params": [nn.Parameter(off_ball)]}])

    first = make(points(6, 3), points(4, 2))
    second = make(*train(first))
    second.load_state_dict(through_a_file(first.state_dict()))
    third = copy.deepcopy(first)
    assert second.param_groups[0]["c"] is c or isinstance(c, float)
    want = train(first, seed=1)
    assert_same(train(second, seed=1), want, 0)
    assert_same(train(third, seed=1), want, 0)


def test_checkpoints_pass_to_and_from_geoopt(rule):
    theirs = rule([on_geoopt(points(6, 3)), nn.Parameter(points(4, 2))], geoopt.optim)
    for module in (optim, geoopt.optim):
        on_ball, off_ball = train(theirs)
        ours = rule([on_geoopt(on_ball), nn.Parameter(off_ball)], module)
        ours.load_state_dict(through_a_file(theirs.state_dict()))
        for state in ours.state.values() if module is geoopt.optim else ():
            state["step"] = int(state.get("step", 0))  # geoopt reloads it in float32, which costs it digits
        assert_same(train(ours, seed=1), train(theirs, seed=1))
        theirs = ours


def test_a_closure_is_run_with_gradients_on():
    param = nn.Parameter(torch.tensor([[0.5, 0.0]]))
    optimizer = optim.RiemannianAdam([param, nn.Parameter(torch.zeros(1, 2))], lr=0.05, c=1.0)

    def closure():
        optimizer.zero_grad()
        loss = poincare.sqdist(param, torch.tensor([0.0, -0.8])).sum()
        loss.backward()
        return loss

    with torch.no_grad():
        losses = [optimizer.step(closure).item() for _ in range(300)]
    assert losses[-1] < 1e-4 < losses[0]


@pytest.mark.parametrize(
    "options",
    [{"lr": -1}, {"betas": (0.9, 1.0)}, {"eps": -1}, {"weight_decay": -1}, {"c": -1}, {"margin": 1}, {"stabilize": 0}],
    ids=str,
)
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=f"RiemannianAdam: {next(iter(options))} must be"):
        optim.RiemannianAdam([{"params": [nn.Parameter(torch.zeros(2))], **options}])


def test_nesterov_needs_momentum():
    with pytest.raises(ValueError, match="momentum must be positive with nesterov"):
        optim.RiemannianSGD([nn.Parameter(torch.zeros(2))], 0.1, nesterov=True)


def test_what_does_not_fit_the_parameter_is_refused_before_any_write():
    param = nn.Parameter(points(6, 3))
    with pytest.raises(ValueError, match=r"c must hold one number or broadcast to \(6, 1\)"):
        train(optim.RiemannianAdam([param], c=torch.ones(2, 6, 1)))
    with pytest.raises(ValueError, match="needs a dimension for its coordinates"):
        train(optim.RiemannianAdam([nn.Parameter(torch.zeros(()))], c=1.0))
    for c in (None, 1.0):
        smaller, optimizer = optim.RiemannianAdam([nn.Parameter(points(2, 3))], c=c), optim.RiemannianAdam([param], c=c)
        train(smaller)
        optimizer.load_state_dict(smaller.state_dict())
        with pytest.raises(ValueError, match=r"exp_avg has shape \(2, 3\)"):
            train(optimizer)
    assert torch.equal(param, points(6, 3))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("row", [-1, 6])
def test_a_sparse_row_out_of_range_is_refused(dtype, row):
    param = nn.Parameter(points(6, 3, dtype=dtype))
    param.grad = torch.sparse_coo_tensor([[2, row]], points(2, 3, dtype=dtype), (6, 3), check_invariants=False)
    with pytest.raises(IndexError, match=f"rows {min(row, 2)} to {max(row, 2)}, but its parameter has 6"):
        optim.RiemannianAdam([param], c=1.0).step()
    assert torch.equal(param, points(6, 3, dtype=dtype))


@given(
    st.lists(st.integers(0, 9) | st.integers(0, 999), max_size=200),
    st.sampled_from([(), (1,), (7,), (2, 3)]),
    st.sampled_from([torch.float32, torch.float64, torch.bfloat16]),
)
def test_merged_rows_are_distinct_and_sum_to_the_gradient(index, shape, dtype):
    values = torch.randint(-1, 2, (len(index), *shape)).to(dtype)
    grad = torch.sparse_coo_tensor([index], values, (1000, *shape), check_invariants=True)
    rows, sums = touched_rows("test", grad)
    assert sorted(rows.tolist()) == sorted(set(index))
    assert torch.equal(sums, grad.to_dense()[rows])


@pytest.mark.parametrize("poison", [float("nan"), float("inf")])
def test_a_bad_gradient_shows_in_its_own_row_only(rule, backend, poison):
    param = nn.Parameter(points(40, 3, device=backend.device))
    param.grad = torch.ones_like(param)
    param.grad[7, 1] = poison
    rule([param], c=1.0).step()
    assert param.isnan().any(1).nonzero().flatten().tolist() == [7]


def test_steps_pressed_against_the_margin_follow_geoopt(rule, backend):
    """geoopt's transport loses its digits there, so it runs in float64, on a margin that costs it few."""

    class Ball(geoopt.PoincareBall):
        def retr(self, x, u, *, dim=-1):
            return poincare.project(x + u, c=self.c, eps=0.01)

    x = poincare.project(9 * points(50, 3, device=backend.device), eps=0.01)

    def outward(param, generator):
        return dense_gradient(param, generator) / 3 - x.cpu()

    want = train(rule([geoopt.ManifoldParameter(x.cpu().clone(), Ball(exact_c(1.0)))], geoopt.optim), 5, outward)
    assert want[0].norm(dim=-1).max() == pytest.approx(0.99)
    assert_same(train(rule([nn.Parameter(x.clone())], c=1.0, margin=0.01), 5, outward), want, 1e-9)
    assert_same(train(rule([nn.Parameter(x.float())], c=1.0, margin=0.01), 5, outward)[0].double(), want[0], 1e-4)


def test_capturable_adam_counts_in_one_tensor_and_takes_the_same_steps(backend):
    start, grads = torch.rand(5, 3, device=backend.device) / 2, torch.randn(4, 5, 3, device=backend.device)
    ends, counters = [], set()
    for capturable in (False, True):
        ball, flat = torch.nn.Parameter(start.clone()), torch.nn.Parameter(start.clone())
        optimiser = optim.RiemannianAdam([{"params": [ball], "c": 1.0}, {"params": [flat]}], 0.1, capturable=capturable)
        for grad in grads:
            ball.grad = flat.grad = grad
            optimiser.step()
            if capturable:
                counters.add(optimiser.state[ball]["step"].data_ptr())
        ends.append([ball, flat])
    torch.testing.assert_close(*ends)
    assert len(counters) == 1

"""`hypkern.geoopt.Lorentz` and the fused steps on it, against geoopt in float64."""

import copy

import geoopt
import pytest
import torch
from torch.nn import functional

import hypkern.geoopt
from hypkern import optim
from tests.derivatives import assert_agree, derivatives

K = 2.5
# Each argument is a point, a tangent vector at the first point, one at the origin, or any vector.
METHODS = {
    "dist": "pp",
    "dist2": "pp",
    "dist0": "p",
    "inner": "paa",
    "projx": "a",
    "proju": "pa",
    "egrad2rgrad": "pa",
    "expmap": "pa",
    "retr": "pt",
    "expmap0": "o",
    "logmap": "pp",
    "logmap0": "p",
    "logmap0back": "p",
    "transp": "ppt",
    "transp0": "po",
    "transp0back": "pt",
    "transp_follow_expmap": "ptt",
}


def both(**keywords):
    return [kind(torch.tensor(K).double(), **keywords) for kind in (hypkern.geoopt.Lorentz, geoopt.Lorentz)]


def placed(kinds, vectors, k):
    """Through plain PyTorch, so that gradients by `vectors` do not depend on how a method leaves the manifold."""
    args = []
    for kind, vector in zip(kinds, vectors, strict=True):
        space = vector[..., 1:]
        if kind == "t":
            time = (args[0][..., 1:] * space).sum(-1, keepdim=True) / args[0][..., :1]
        else:
            time = (k + space.square().sum(-1, keepdim=True)).sqrt() if kind == "p" else vector[..., :1] * (kind == "a")
        args.append(torch.cat([time, space.expand(*time.shape[:-1], -1)], -1))
    return args


@pytest.mark.parametrize("name", METHODS)
def test_methods_and_their_derivatives(name):
    def run(manifold, k, *vectors):
        del manifold.k
        manifold.k = k
        return getattr(manifold, name)(*placed(METHODS[name], vectors, k))

    args = [torch.tensor(K).double(), *[torch.randn(3, 4, 6).double() / 2 for _ in METHODS[name]]]
    got, want = [derivatives(lambda *a, m=manifold: run(m, *a), args) for manifold in both()]
    assert_agree(got, want, units=1e5)


@pytest.mark.parametrize("name", ["dist", "expmap", "transp", "logmap0"])
@pytest.mark.parametrize("layout", ["rows", "first", "broadcast", "crossed"])
def test_rows_in_place(name, layout, backend):
    ours, theirs = both()
    shapes = {"broadcast": [(4,), (3, 4), (3, 4)], "crossed": [(3, 1), (1, 4), (3, 4)]}.get(layout, [(5, 4)] * 3)
    args = placed(METHODS[name], [torch.randn(*shape, 4).double() / 2 for shape in shapes[: len(METHODS[name])]], K)
    want = getattr(theirs, name)(*args)
    dim = 0 if layout == "first" else -1
    args = [arg.float().movedim(-1, dim).contiguous().to(backend.device) for arg in args]

    def run(*args):
        result = getattr(ours.float().to(backend.device), name)(*args, dim=dim)
        return result if name == "dist" else result.movedim(dim, -1)

    got = derivatives(run, args, order=1)
    with hypkern.use_backend("torch"):
        assert_agree(got, [want.detach(), *derivatives(run, args, order=1)[1:]], units=64)


def test_a_method_is_one_node_and_copies_nothing(monkeypatch):
    ours, _ = both()
    x, y = [arg.requires_grad_() for arg in placed("pp", torch.randn(2, 8, 5).double(), K)]
    monkeypatch.setattr(torch, "cat", None)
    result = ours.logmap(x, y)
    assert [type(node).__name__ for node, _ in result.grad_fn.next_functions] == ["AccumulateGrad"] * 2
    assert all(part.is_contiguous() for part in (result, *torch.autograd.grad(result.sum(), (x, y))))


def test_far_points_in_single_precision():
    ours = hypkern.geoopt.Lorentz()
    x, y = ours.projx(torch.tensor([[0, 6000, 8000], [0, 6000.5, 8000]]))
    assert ours.dist(x, y).item() == pytest.approx(0.3973743, rel=1e-6)
    u = ours.logmap(x, y)
    assert ours.check_vector_on_tangent(x, u)
    assert ours.dist(ours.expmap(x, u), y) < 2e-3  # two spacings of float32 out there
    assert not ours.check_vector_on_tangent(x, u * torch.tensor([1.01, 1, 1]))


def test_a_projected_point_passes_the_check():
    ours = hypkern.geoopt.Lorentz(5.0)
    x = ours.projx(torch.tensor([0, 30.1, 40.7]))
    ours.assert_check_point_on_manifold(x)
    assert not ours.check_point_on_manifold(x * torch.tensor([1.0001, 1, 1]))


def test_it_stands_in_for_geoopts():
    ours, theirs = both(learnable=True)
    assert isinstance(ours, geoopt.Lorentz)
    assert ours.state_dict() == theirs.state_dict()
    samples = [torch.manual_seed(0) and manifold.random_normal(50, 8).detach() for manifold in (ours, theirs)]
    torch.testing.assert_close(*samples)
    u = ours.proju(samples[0], torch.randn(50, 8).double())
    torch.testing.assert_close(ours.norm(u, keepdim=True), theirs.norm(u, keepdim=True))
    with pytest.raises(ValueError, match="k must be positive"):
        hypkern.geoopt.Lorentz(0.0)
    with pytest.raises(ValueError, match="needs a time and some coordinates"):
        ours.dist(u, u[:, 1:])


RULES = {
    "adam": ("RiemannianAdam", {"weight_decay": 0.01}),
    "amsgrad": ("RiemannianAdam", {"amsgrad": True}),
    "sgd": ("RiemannianSGD", {"weight_decay": 0.01}),
    "nesterov": ("RiemannianSGD", {"momentum": 0.9, "nesterov": True}),
    "sparse adam": ("SparseRiemannianAdam", {}),
    "sparse sgd": ("SparseRiemannianSGD", {"momentum": 0.9}),
}


def train(library, manifold, rule, start, steps=4):
    name, options = RULES[rule]
    points = geoopt.ManifoldParameter(start.clone(), manifold)
    optimizer = getattr(library, name)([points], lr=0.05, **options)
    if "momentum" in options:  # geoopt would start it from the Euclidean gradient
        optimizer.state[points]["momentum_buffer"] = torch.zeros_like(start)
    for step in range(steps):
        index = torch.tensor([[0, 1], [2, 3], [1, 4 + step % 2]], device=start.device)
        found = functional.embedding(index, points, sparse=rule.startswith("sparse"))
        optimizer.zero_grad()
        manifold.dist(found[:, 0], found[:, 1]).sum().backward()
        optimizer.step()
    return points.detach(), optimizer.state[points]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("kind", [0, 1], ids=["ours", "geoopt's"])
def test_steps_are_geoopts(rule, kind, backend, monkeypatch):
    (start,), manifolds = placed("p", [torch.randn(7, 5).double()], K), both()
    want, their_state = train(geoopt.optim, manifolds[1], rule, start)
    monkeypatch.setattr(optim._base.RiemannianOptimizer, "_step_unfused", None)
    got, state = train(optim, copy.deepcopy(manifolds[kind]).to(backend.device), rule, start.to(backend.device))
    # geoopt counts a step shorter than 1e-4 as that long, which moves a row that has no gradient.
    torch.testing.assert_close(got.cpu(), want, atol=1e-7, rtol=0)
    for key in {"exp_avg", "momentum_buffer"} & their_state.keys():
        torch.testing.assert_close(state[key].cpu(), their_state[key], atol=1e-6, rtol=0)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16], ids=str)
def test_huge_steps_stay_on_the_manifold(rule, dtype):
    name, options = RULES[rule]
    manifold = hypkern.geoopt.Lorentz()
    points = geoopt.ManifoldParameter(manifold.projx(torch.randn(9, 4).to(dtype)), manifold)
    optimizer = getattr(optim, name)([points], lr=1e3, **options)
    for _ in range(5):
        points.grad = torch.randn_like(points) * torch.finfo(dtype).max ** 0.8
        optimizer.step()
    manifold.assert_check_point_on_manifold(points)
    assert points[:, 1:].double().norm(dim=-1).max() <= 2**15

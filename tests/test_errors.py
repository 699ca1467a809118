"""Bad input is refused by name, before a kernel runs."""

import re
from inspect import signature

import pytest
import torch

import hypkern
from hypkern import nn, poincare
from hypkern._runtime import cpu
from tests.ops import FACTORS, NUMBER, WEIGHTS, Feature, only


@pytest.fixture(autouse=True, params=["cpu", "torch"])
def _no_kernel_may_run(request, monkeypatch):
    monkeypatch.setattr(cpu.Launcher, "__call__", lambda *_: pytest.fail("a kernel ran"))
    with hypkern.use_backend(request.param):
        yield


def each_changed(op, change, kinds_left_out=()):
    args = op.sample()
    changed = [
        (name, [*args[:i], change(args[i]), *args[i + 1 :]])
        for i, (name, kind) in enumerate(op.arguments.items())
        if kind not in kinds_left_out
    ]
    assert changed
    return changed


@pytest.mark.parametrize("c", [-0.5, float("nan"), float("inf")], ids=str)
@pytest.mark.parametrize("wrap", [float, torch.tensor], ids=["float", "tensor"])
def test_curvature(op, c, wrap):
    with pytest.raises(ValueError, match=f"c must be finite and not negative, got {c}"):
        op(*op.sample(), c=wrap(c))


@only(Feature.NAMED_ERRORS)
@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"c": "1"}, TypeError, "c must be a number or a tensor, got str"),
        ({"c": None}, TypeError, "c must be a number or a tensor, got NoneType"),
        ({"c": torch.tensor(1)}, TypeError, "c must be float32.* got torch.int64"),
        ({"c": torch.ones(3)}, ValueError, r"c must h.* got shape \(3,\)"),
        ({"c": torch.ones(4, 1)}, ValueError, r"c .*shape \(4, 1\)"),
        ({"c": torch.ones(1, device="meta")}, ValueError, "c is on device meta"),
    ],
    ids=["text", "none", "integer", "per column", "other rows", "device"],
)
def test_keywords(op, keywords, error, message):
    with pytest.raises(error, match=message):
        op(*op.sample(), **keywords)


@only(Feature.EPS)
def test_eps(op):
    with pytest.raises(ValueError, match=r"eps must be at least 0 and below 1, got 1\.0"):
        op(*op.sample(), eps=1.0)


def test_one_negative_curvature_among_many():
    with pytest.raises(ValueError, match=r"got -2\.0"):
        poincare.expmap0(torch.ones(3, 2), c=torch.tensor([[1.0], [-2.0], [1.0]]))


def test_dim(op):
    with pytest.raises(IndexError if op.has(Feature.DIM) else (TypeError, IndexError), match="dim"):
        op(*op.sample(), dim=7)


@only(Feature.NAMED_ERRORS)
@pytest.mark.parametrize(
    ("change", "value"),
    [(torch.Tensor.long, "torch.int64"), (torch.Tensor.tolist, "list"), (torch.Tensor.to_sparse, "sparse_coo")],
    ids=["integer", "list", "sparse"],
)
def test_type(op, change, value):
    for name, args in each_changed(op, change):
        with pytest.raises(TypeError, match=rf"\b({name}|y) must be .*{value}"):
            op(*args)


@only(Feature.NAMED_ERRORS, lambda op: len(op.kinds) - len(op.places(NUMBER, WEIGHTS, FACTORS)) > 1)
@pytest.mark.parametrize(
    ("change", "error", "value"),
    [
        (torch.Tensor.float, TypeError, "torch.float32"),
        (lambda t: t.to("meta"), ValueError, "meta"),
        (lambda t: t[..., :2], ValueError, "2"),
    ],
    ids=["dtype", "device", "width"],
)
def test_mismatch(op, change, error, value):
    for name, args in each_changed(op, change, [NUMBER, WEIGHTS, FACTORS]):
        with pytest.raises(error) as raised:
            op(*args)
        assert re.search(rf"\b{name}\b", str(raised.value)) and value in str(raised.value)


def test_rows_that_do_not_broadcast():
    with pytest.raises(ValueError, match=r"y has shape \(4, 3\), which does not broadcast"):
        poincare.mobius_add(torch.zeros(5, 3), torch.zeros(4, 3))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: nn.HypLinear(2, 2, c=-1), "HypLinear: c must be finite and not negative, got -1.0"),
        (lambda: nn.Curvature(float("nan")), "Curvature: c must be finite and not negative, got nan"),
        (lambda: nn.ToPoincare(1.0, train_x=True), "train_x=True needs ball_dim"),
        (lambda: nn.ToPoincare(1.0, clip_r=0), "clip_r must be positive, got 0"),
    ],
)
def test_layers(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def _takes_keepdim_next(op):
    names = [] if op.function else list(signature(getattr(op.geometry.module, op.name)).parameters)
    return names[len(op.kinds) :][:1] == ["keepdim"]


@only(_takes_keepdim_next)
@pytest.mark.parametrize("c", [0.1, 1.0, 1, torch.tensor([0.1])], ids=repr)
def test_a_curvature_in_the_place_of_keepdim(op, c):
    with pytest.raises(TypeError, match=r"keepdim must be True or False.* write c="):
        op(*op.sample(), c)


@only(Feature.EPS)
def test_the_eps_of_a_layer(layer):
    with pytest.raises(ValueError, match=r"eps must be at least 0 and below 1, got -0\.1"):
        layer.build(eps=-0.1)

"""A fused function gives what its definition gives, however it is written and called."""

import math
from functools import partial

import pytest
import torch
from torch import nn
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

import hypkern
from hypkern import fuse, poincare
from hypkern._runtime.cpu import on_demand
from hypkern.geoopt import PoincareBall
from tests.conftest import TRITON
from tests.fusing import assert_matches, is_fused, points, results


def gate(x, bias, t, c=1.0):
    z = poincare.mobius_fn_apply(lambda u: torch.sigmoid(u) * t[..., None], x + bias, c=c)
    return z, z.square().mean(-1) * t


def gate_args(rows=(5,), width=19):
    return points(*rows, width), points(width), points(*rows)


def test_third_order_and_transforms():
    args = gate_args()
    assert_matches(gate, *args, c=0.7, order=3)
    torch.testing.assert_close(*[torch.func.jacrev(f)(*args) for f in (fuse(gate), gate)])
    torch.testing.assert_close(
        results(partial(checkpoint, fuse(gate), use_reentrant=False), args, 1), results(gate, args, 1)
    )


def test_triton():
    with TRITON.active():
        assert_matches(gate, *[arg.detach().to(TRITON.device).requires_grad_() for arg in gate_args()], order=2)


def test_new_shapes_and_curvatures_compile_nothing():
    fused = fuse(gate)
    assert_matches(gate, *gate_args(), c=0.7, fused=fused, order=1)
    before = len(on_demand._addresses)
    for c, rows, width in [(0.3, (4, 3), 2), (2.0, (7,), 7), (0.0, (33,), 130)]:
        assert_matches(gate, *gate_args(rows, width), c=c, fused=fused, order=1)
    assert len(on_demand._addresses) == before
    with pytest.raises(ValueError, match="not negative"):
        fused(*gate_args(), c=-1.0)


@pytest.mark.parametrize(("rows", "width"), [((), 3), ((1,), 1), ((4,), 1)], ids=str)
def test_small_shapes(rows, width):
    assert_matches(gate, *gate_args(rows, width))


def test_extreme_rows_and_autocast():
    def function(x, y):
        return poincare.logmap0(poincare.mobius_add(poincare.expmap0(x), y / y.abs().sum(-1, keepdim=True) * 0.5))

    fused = fuse(function)
    for size in (1e-30, 1.0, 1e30):
        x, y = points(3, 8, dtype=torch.float32), (torch.randn(3, 8) * size).requires_grad_()
        assert_matches(function, x, y, fused=fused)
    with torch.autocast("cpu"):
        assert fused(x.bfloat16(), x).dtype is function(x.bfloat16(), x).dtype


def test_no_rows():
    assert fuse(gate)(*gate_args((0,)))[0].shape == (0, 19)


@pytest.mark.parametrize("dynamic", [False, True])
def test_compile(dynamic):
    graphs, fused = [], fuse(gate)

    def backend(graph, inputs):
        graphs.append(graph.code)
        return torch._dynamo.lookup_backend("aot_eager")(graph, inputs)

    torch._dynamo.reset()
    compiled = torch.compile(lambda *args: fused(*args, c=0.7), fullgraph=True, dynamic=dynamic, backend=backend)
    for args in gate_args(), gate_args((6,), 4):
        torch.testing.assert_close(results(compiled, args, 1), results(gate, args, 1, c=0.7))
    assert graphs
    assert all("hypkern.call" in code and "sigmoid" not in code for code in graphs)


def test_a_float_whose_value_is_needed_compiles_at_most_twice():
    def function(x, c, mode="tanh"):
        return getattr(torch, mode)(x * math.sqrt(c)) if c > 0 else -x

    fused, x, before = fuse(function), points(3, 4), len(on_demand._addresses)
    for c in (0.5, 2.0, 3.0, 4.0):
        assert_matches(function, x, c, fused=fused)
    assert len(on_demand._addresses) <= before + 2
    assert_matches(function, x, -1.0, fused=fused)
    assert_matches(function, x, 2.0, mode="sin", fused=fused)


def test_types_broadcasting_and_views():
    def function(x, y, mask, scale):
        gap = (x.unsqueeze(1) - y[None]).pow(2).sum(dim=-1)
        unit = F.normalize(x, dim=-1) * scale
        unit += torch.ones_like(unit) * torch.tensor(2.0).sqrt()
        return gap, unit.masked_fill(mask, -math.inf), (x > 0).sum(-1), y * 2, torch.linalg.vector_norm(y, 1, -1)

    x, y = points(3, 4, dtype=torch.float32), points(5, 4, dtype=torch.float16)
    assert_matches(function, x, y, x.detach() > 0, torch.tensor(1.5, dtype=torch.float64))


SHIFT = 1.0


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.bias, self.ball = nn.Parameter(torch.randn(4) * 0.1), PoincareBall(0.5, learnable=True)
        self.activation, self.gain = nn.Sequential(nn.LeakyReLU(0.1)), 2.0

    def shifted(self, x):
        return x + SHIFT

    def plain(self, x):
        return self.ball.expmap0(self.activation(self.shifted(x) * self.gain) + self.bias.exp())

    forward = fuse(plain)


def test_what_a_method_reads_never_goes_stale(monkeypatch):
    layer, x = Layer().double(), points(3, 4)
    changes = [
        lambda: None,
        lambda: setattr(layer, "gain", 0.3),
        lambda: setattr(layer, "bias", nn.Parameter(points(4).detach())),
        lambda: setattr(layer.activation[0], "negative_slope", 0.4),
        lambda: monkeypatch.setitem(globals(), "SHIFT", -0.1),
        lambda: layer.activation.append(nn.Tanh()),
    ]
    assert_matches(layer.plain, x, fused=layer, order=1, by=[x, *layer.parameters()])
    torch._dynamo.reset()
    compiled = torch.compile(layer, fullgraph=True, backend="eager")
    for change in changes:
        change()
        assert_matches(layer.plain, x, fused=layer)
        assert is_fused(compiled(x))
        torch.testing.assert_close(compiled(x), layer.plain(x))
    torch.testing.assert_close(torch.export.export(layer, (x,)).module()(x), layer.plain(x))


def test_closures_and_nesting():
    weight, options = points(4), {"power": 2}
    inner = fuse(lambda x: x ** options["power"] * weight)
    outer, x = fuse(lambda x: inner(x) + 1), points(3, 4)
    for options["power"] in (2, 3):
        weight = points(4)
        assert_matches(lambda x: x ** options["power"] * weight + 1, x, fused=outer)  # noqa: B023


class Doubled(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return 2 * x


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("cumsum", lambda x: x.cumsum(-1)),
        ("matmul", lambda x: x @ x),
        ("sum over dimension 0", lambda x: x.sum(0)),
        ("mean over all", lambda x: x.mean()),
        ("keepdim", lambda x: (x * x.norm(dim=-1)).sum(-1)),
        ("slicing", lambda x: x[..., 1:]),
        ("randn_like", lambda x: x + torch.randn_like(x)),
        ("__bool__", lambda x: x if x.sum(-1) > 0 else -x),
        ("add_ in place", lambda x: x.add_(1)),
        ("Doubled.apply", Doubled.apply),
        ("mobius_matvec", lambda x: poincare.mobius_matvec(x, x)),
        ("dist_matrix", lambda x: poincare.dist_matrix(x, x)),
        ("poincare_mean", lambda x: poincare.poincare_mean(x)),
    ],
)
def test_other_operations_are_named(name, function):
    with pytest.raises(NotImplementedError, match=name):
        fuse(function)(points(4, 4))


def test_too_many_arguments():
    with pytest.raises(NotImplementedError, match="operands"):
        fuse(lambda *xs: sum(xs))(*[points(2) for _ in range(21)])


def test_the_torch_back_end_runs_the_definition():
    args = gate_args()
    with hypkern.use_backend("torch"):
        torch.testing.assert_close(fuse(gate)(*args), gate(*args), rtol=0, atol=0)

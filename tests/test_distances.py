"""Distance matrices, and the broadcasts that are computed as one."""

import pytest
import torch
from torch.profiler import ProfilerActivity, profile

from hypkern import lorentz, poincare, reference
from hypkern._common import gaps
from hypkern._runtime import cpu
from tests.allocations import peak_bytes
from tests.conftest import Backend
from tests.derivatives import assert_agree, derivatives
from tests.inputs import points
from tests.ops import BY_ID


def by_pairs(x, y):
    return reference.dist(x[..., :, None, :], y[..., None, :, :])


@pytest.mark.parametrize(
    ("x_shape", "y_shape"),
    [
        ((13, 130), (70, 130)),
        ((1030, 3), (9, 3)),
        ((5, 2), (600, 2)),
        ((3, 9, 17), (3, 20, 17)),
        ((2, 1, 5, 4), (3, 6, 4)),
        ((5, 4), (2, 6, 4)),
        ((4, 3), (0, 3)),
    ],
    ids=str,
)
def test_matrix_matches_paired_distances(backend, x_shape, y_shape):
    args = [points(*shape, device=backend.device) for shape in (x_shape, y_shape)]
    assert_agree(derivatives(poincare.dist_matrix, args), derivatives(by_pairs, [arg.double() for arg in args]))


@pytest.mark.parametrize(("batch", "n", "m"), [((), 300, 70), ((), 70, 300), ((3,), 90, 80), ((4,), 80, 90)], ids=str)
def test_threads_divide_a_matrix_every_way(two_threads, batch, n, m):
    args = [points(*batch, n, 20), points(*batch, m, 20)]
    assert_agree(derivatives(poincare.dist_matrix, args), derivatives(by_pairs, [arg.double() for arg in args]))


@pytest.mark.parametrize("radius", [0.5, 0.996, 3.0])
def test_diagonal_is_exactly_zero(backend, radius):
    x = torch.nn.functional.normalize(torch.randn(40, 128, device=backend.device)) * radius
    assert not poincare.dist_matrix(x, x).diagonal().any()
    assert not derivatives(lambda x: poincare.dist_matrix(x, x).diagonal(), [x], order=1)[1].any()


@pytest.mark.parametrize("apart", [1e-2, 1e-4, 1e-6])
def test_each_close_pair_is_accurate(backend, apart):
    centres = points(3, 1, 32, radius=0.8)
    x, y = ((centres + apart * points(3, 8, 32)).view(-1, 32).to(backend.device) for _ in range(2))
    got, want = derivatives(poincare.dist_matrix, [x, y], 1), derivatives(by_pairs, [x.double(), y.double()], 1)
    assert (got[0] / want[0] - 1).abs().max() <= 16 * torch.finfo().eps
    assert_agree(got[1:], want[1:], units=64)


def test_flat_distances_that_overflow_when_squared(backend):
    x = torch.tensor([[3e30, 0.0], [0.0, 4e30]], device=backend.device)
    distances, gradient = derivatives(lambda x: poincare.dist_matrix(x[:1], x[1:], 0.0).sum() * -1.6, [x], order=1)
    assert distances.item() == pytest.approx(-1.6e31)
    assert gradient.flatten().tolist() == pytest.approx([1.2, -1.6, -1.2, 1.6])


@pytest.mark.parametrize("name", ["dist", "sqdist"])
@pytest.mark.parametrize(
    ("x_shape", "y_shape", "dim"),
    [
        ((5, 1, 3), (1, 4, 3), -1),
        ((4, 3), (5, 1, 3), -1),
        ((2, 5, 1, 3), (2, 1, 4, 3), 3),
        ((5, 1, 2, 6, 3), (4, 2, 1, 3), -1),
        ((3, 5, 1), (3, 1, 4), 0),
        ((5, 3, 1), (3, 4), -2),
    ],
    ids=str,
)
@pytest.mark.parametrize("keepdim", [False, True])
def test_outer_broadcasts(name, x_shape, y_shape, dim, keepdim):
    args = [torch.rand(shape, dtype=torch.float64) - 0.5 for shape in (x_shape, y_shape)]
    args.append(torch.tensor([0.8], dtype=torch.float64))
    got, want = (
        derivatives(lambda x, y, c, f=f: f(x, y, keepdim, c=c, dim=dim), args)
        for f in (getattr(poincare, name), getattr(reference, name))
    )
    assert_agree(got, want, units=1e4)


@pytest.mark.parametrize(
    "function", [poincare.dist_matrix, lambda x, y: poincare.sqdist(x[:, None], y[None])], ids=["matrix", "outer"]
)
def test_memory_is_that_of_a_few_matrices(function):
    x, y = points(256, 128).requires_grad_(), points(512, 128).requires_grad_()
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as recorded:
        function(x, y).sum().backward()
    largest = max(event.self_cpu_memory_usage for event in recorded.events())
    assert 0 < largest <= 4 * (256 * 512 * 4)


def test_a_strideless_anchor_is_not_copied():
    many = points(4096, 64)
    anchor = many[:1].expand_as(many)
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as recorded:
        distances = poincare.dist(anchor, many)
    assert max(event.cpu_memory_usage for event in recorded.events()) <= distances.nbytes
    assert torch.equal(distances, poincare.dist(anchor.contiguous(), many))


@pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])
@pytest.mark.parametrize("clusters", [1, 9])
def test_products_keep_close_pairs_exact(backend, as_if_large, model, clusters):
    centres = points(clusters, 20, radius=0.8)
    x, y = [
        (centres[torch.arange(n) % clusters] + points(n, 20) * torch.logspace(-6, -1, n)[:, None]) for n in (30, 41)
    ]
    y[:5] = x[:5]
    got = derivatives(model.dist_matrix, [x.to(backend.device), y.to(backend.device)], 1)
    want = derivatives(lambda x, y: model.dist(x[:, None].expand(-1, 41, -1), y), [x.double(), y.double()], 1)
    assert ((got[0].cpu() - want[0]).abs() <= 16 * torch.finfo().eps * want[0]).all()
    assert_agree(got[1:], want[1:], units=64)


@pytest.mark.skipif(bool(cpu.unavailable), reason=cpu.unavailable)
@pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])
@pytest.mark.parametrize("has_close_pair", [False, True])
def test_a_cpu_takes_products_for_the_gradient_unless_a_pair_is_close(monkeypatch, model, has_close_pair):
    x, y, direct, pulls = points(2, 30, 20), points(2, 41, 20), [], cpu.pair_pulls
    if has_close_pair:
        y[1, 7] = x[1, 3] * (1 + 1e-5)
    monkeypatch.setitem(gaps.FAR_PULLS_BY_PRODUCT, "cpu", (8, 2, 0))
    monkeypatch.setattr(cpu, "pair_pulls", lambda *args: direct.append(args) or pulls(*args))
    with Backend("cpu").active():
        got = derivatives(model.dist_matrix, [x, y], 1)
        assert bool(direct) == has_close_pair
        got += derivatives(model.dist_matrix, [x, y])[3:]

    def paired(x, y):
        return model.dist(x[:, :, None].expand(-1, -1, 41, -1), y[:, None])

    want = derivatives(paired, [x.double(), y.double()])
    assert_agree(got[:3], want[:3], units=64)
    if not has_close_pair:  # whose second derivatives are as large as their own rounding
        assert_agree(got[3:], want[3:])


@pytest.mark.parametrize(("batch", "n", "m"), [((), 150, 130), ((), 3, 3000), ((70,), 9, 11), ((2,), 70, 80)], ids=str)
@pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])
def test_tiles(as_if_large, two_threads, model, batch, n, m):
    args = [points(*batch, n, 11), points(*batch, m, 11), torch.tensor(0.6)]
    plain = reference if model is poincare else reference.lorentz
    want = derivatives(lambda x, y, c: plain.dist_matrix(x, y, c=c), [arg.double() for arg in args])
    assert_agree(derivatives(lambda x, y, c: model.dist_matrix(x, y, c=c), args), want)


@pytest.mark.parametrize("name", ["hyperbolic_mlr", "poincare_mlr", "poincare_linear", "lorentz.mlr"])
def test_classifiers_in_tiles(as_if_large, name):
    op = BY_ID[name]
    args = op.sample((200,), 9, torch.float32, out_features=90)
    assert_agree(derivatives(op, args), derivatives(op.expected, [arg.double() for arg in args]))


@pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])
def test_a_large_matrix_peaks_at_its_own_size(model):
    """Also after a small one, whose plan may be for any number of rows."""
    peak_bytes(model.dist_matrix, (5, 4), (5, 4))
    assert 1 <= peak_bytes(model.dist_matrix, (4000, 4), (4000, 4)) / (4000 * 4000 * 4) < 1.15


def test_products_ignore_a_lowered_precision(as_if_large, monkeypatch):
    monkeypatch.setattr(cpu, "products", "torch")
    args = [points(60, 64), points(60, 64)]
    torch.set_float32_matmul_precision("medium")
    try:
        got = derivatives(poincare.dist_matrix, args, 1)
    finally:
        torch.set_float32_matmul_precision("highest")
    assert_agree(got, derivatives(by_pairs, [arg.double() for arg in args], 1), units=16)

"""Distance matrices, and the broadcasts that are computed as one."""

import pytest
import torch
from torch.profiler import ProfilerActivity, profile

from hypkern import poincare, reference
from tests.derivatives import assert_agree, derivatives


def points(*shape, radius=0.6, dtype=torch.float32, device="cpu"):
    x = torch.randn(*shape, dtype=torch.float64)
    return (x / x.norm(dim=-1, keepdim=True) * radius * (0.5 + torch.rand(*shape[:-1], 1) / 2)).to(device, dtype)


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

"""`poincare_mean` and the geoopt ball's `weighted_midpoint`."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from hypkern import poincare, reference
from hypkern.geoopt import PoincareBall
from tests.allocations import largest_allocation
from tests.derivatives import assert_agree, derivatives
from tests.dropin.against_geoopt import compare, sample


@pytest.mark.parametrize("dim", [0, 1, -2])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.float16, torch.bfloat16], ids=str)
def test_matches_the_reference(backend, dim, dtype):
    args = [sample("x", device=backend.device)[0].to(dtype), torch.tensor(0.75, dtype=dtype, device=backend.device)]
    order = 2 if dtype.itemsize > 2 else 1
    got = derivatives(lambda x, c: poincare.poincare_mean(x, dim, c), args, order)
    assert got[0].dtype == dtype
    want = derivatives(lambda x, c: reference.poincare_mean(x, dim, c), [arg.double() for arg in args], order)
    assert_agree(got, want, units=256 if dtype.itemsize > 2 else 8)


@pytest.mark.parametrize("shape", [(1, 3), (37, 5), (3000, 70), (2, 20, 3)], ids=str)
def test_a_mean_of_all_rows_matches_the_reference(backend, shape):
    args = [
        sample("x", shape[:-1], shape[-1], device=backend.device)[0],
        torch.tensor(0.75).double().to(backend.device),
    ]
    ball = PoincareBall(0.75).to(backend.device, torch.float64)
    got = derivatives(lambda x, c: poincare.poincare_mean(x.flatten(0, -2), 0, c), args, 2)
    assert_agree(got, derivatives(lambda x, c: reference.poincare_mean(x.flatten(0, -2), 0, c), args, 2), units=256)
    torch.testing.assert_close(ball.weighted_midpoint(args[0]), got[0])


@given(st.integers(0, 1000), st.floats(0, 1))
def test_the_mean_moves_with_the_ball_and_halves_a_geodesic(seed, c):
    torch.manual_seed(seed)
    points, shift = sample("xx", (5,))
    moved = poincare.poincare_mean(poincare.mobius_add(shift[0], points, c=c), c=c)
    torch.testing.assert_close(moved, poincare.mobius_add(shift[0], poincare.poincare_mean(points, c=c), c=c))
    halves = poincare.dist(points[:2], poincare.poincare_mean(points[:2], c=c), c=c)
    torch.testing.assert_close(2 * halves, poincare.dist(*points[:2], c=c).expand(2))


def test_at_c_zero_it_is_the_plain_mean(backend):
    x = 100 * torch.randn(7, 3, device=backend.device)
    torch.testing.assert_close(poincare.poincare_mean(x, c=0.0), x.mean(0))


def test_outside_points_count_as_projected(backend):
    x = torch.tensor([[3.0, 0.0], [0.0, 1e30], [0.1, 0.2]], device=backend.device)
    torch.testing.assert_close(poincare.poincare_mean(x, eps=0.1), poincare.poincare_mean(poincare.project(x, eps=0.1)))


def test_bad_dimensions_are_refused():
    x = torch.zeros(4, 3)
    for dim in (1, -1, 2):
        with pytest.raises(IndexError, match=f"poincare_mean: cannot average over dimension {dim}"):
            poincare.poincare_mean(x, dim)
    with pytest.raises(ValueError, match="must share their c"):
        poincare.poincare_mean(x, c=torch.ones(4, 1))
    with pytest.raises(IndexError, match="reducedim must name dimensions"):
        PoincareBall().weighted_midpoint(x, reducedim=[1])


# The rows of the points, the shape of the weights, and keywords.
CALLS = [
    ((6,), None, {}),
    ((4, 6), None, {"keepdim": True}),
    ((4, 6), None, {"reducedim": [1]}),
    ((6,), (6,), {}),
    ((6,), (1,), {}),
    ((4, 6), (6,), {"reducedim": [-2]}),
    ((4, 6), (4, 1), {"reducedim": [0, 1]}),
    ((4, 6), (4, 6), {"reducedim": [0], "keepdim": True}),
    ((6,), (5, 6), {"reducedim": [1]}),
    ((2, 1, 6), (2, 5, 6), {"reducedim": [-2]}),
    ((2, 6, 1), (6, 5), {"reducedim": [1], "keepdim": True}),
]


@pytest.mark.parametrize(("rows", "weights", "keywords"), CALLS, ids=str)
@pytest.mark.parametrize("options", [{}, {"lincomb": True}, {"posweight": True, "lincomb": True}], ids=str)
def test_weighted_midpoint_matches_geoopt(backend, rows, weights, keywords, options):
    args = [x / 4 for x in sample("x", rows, device=backend.device)]
    if weights:
        signs = torch.tensor([1, 1, -1 if "posweight" in options else -0.1, 1]).repeat(15)[
            : torch.Size(weights).numel()
        ]
        args.append(((0.5 + torch.rand(weights, dtype=torch.float64)) * signs.view(weights)).to(backend.device))

    def function(ball, xs, weights=None):
        return ball.weighted_midpoint(xs, weights, **keywords, **options)

    compare(function, args, units=5e6)  # geoopt adds 1e-10 to the sum of the weights


def test_weighted_midpoint_with_dim_and_a_c_per_mean():
    (x,), weights = sample("x"), 1e6 * torch.rand(4, 6, dtype=torch.float64)
    for dim, reducedim, c in [(1, [2], torch.rand(4, 1, 1)), (-2, [0], torch.rand(1, 6)), (0, [1], torch.rand(6))]:

        def function(ball, xs, weights, dim=dim, reducedim=reducedim):
            return ball.weighted_midpoint(xs, weights, dim=dim, reducedim=reducedim, keepdim=True)

        compare(function, [x.movedim(-1, dim), weights], c=c + 0.1)


@pytest.mark.parametrize("shape", [(6,), (2, 6)], ids=str)
def test_weights_that_are_zero_tiny_or_negative(backend, shape):
    ball, x = PoincareBall(), sample("x", (6,), device=backend.device)[0].float()
    weights = torch.rand(shape, device=backend.device)

    def mean(x, weights):
        return ball.weighted_midpoint(x, weights, reducedim=[-2])

    for scale in (1e-30, -1.0, 1e30):
        torch.testing.assert_close(mean(x, scale * weights), mean(x, weights))
    value, *gradients = derivatives(mean, [x, 0 * weights], order=1)
    assert not value.any()
    assert all(gradient.isfinite().all() for gradient in gradients)


def test_the_mean_of_one_point_is_that_point():
    x = torch.tensor([0.3, -0.9])
    torch.testing.assert_close(PoincareBall().weighted_midpoint(x), x)


def test_attention_does_not_build_the_broadcast():
    x, weights = sample("x", (2, 1, 50), 20)[0].requires_grad_(), torch.rand(2, 40, 50, requires_grad=True)
    largest = largest_allocation(lambda: PoincareBall().weighted_midpoint(x, weights, reducedim=[2]))
    assert weights.numel() <= largest <= 3 * weights.numel()

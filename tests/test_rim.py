"""The margin, inputs outside the ball, and extreme values."""

import pytest
import torch
from torch.nn.functional import normalize

from hypkern import poincare
from tests.derivatives import assert_agree, derivatives, highest_order
from tests.ops import POINT, POINTS, VECTORS, Feature, only


def with_length(op, args, length, kinds=VECTORS):
    """`length` has a number for each row."""

    def resized(arg):
        direction = arg.double() / arg.double().norm(dim=-1, keepdim=True)
        return (direction * length.view(-1, *[1] * (arg.ndim - 1))).to(arg.dtype)

    return [resized(arg) if kind in kinds else arg for arg, kind in zip(args, op.kinds, strict=True)]


@only(Feature.ROWS, lambda op: op.result == POINT)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.float16, torch.bfloat16], ids=str)
def test_returned_points_keep_the_margin(op, backend, dtype):
    for width, keywords in [(2, {}), (33, {}), (5, {"eps": 0.05} if op.has(Feature.EPS) else {})]:
        lengths = torch.tensor(op.geometry.near_limit(dtype), dtype=torch.float64, device=backend.device).repeat(40) / 2
        args = with_length(
            op, op.sample((200,), width, dtype, backend.device), lengths.clamp(max=torch.finfo(dtype).max)
        )
        radii = 2 * op(*args, c=4.0, **keywords).double().norm(dim=-1)
        assert radii.max() <= op.geometry.limit(dtype, **keywords)


@only(Feature.PROJECTION, Feature.EPS, Feature.ROWS, lambda op: op.places(POINT, POINTS))
@pytest.mark.own_maths
def test_outside_points_are_treated_as_projected(op, backend):
    def projected_first(*args):
        points = op.places(POINT, POINTS)
        return op(*(op.geometry.admit(op, arg, 0.1) if i in points else arg for i, arg in enumerate(args)), eps=0.1)

    lengths = torch.tensor([1.0, 1.001, 3.0, 1e4], device=backend.device)
    args, order = with_length(op, op.sample((4,), device=backend.device), lengths, [POINT, POINTS]), highest_order(op)
    got, want = (derivatives(function, args, order) for function in (lambda *a: op(*a, eps=0.1), projected_first))
    assert_agree(got, want, units=4096)


@only(Feature.EXTREMES, Feature.ROWS)
@pytest.mark.own_maths
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("c", [0.0, 1e-16, 1.0, 100.0])
def test_finite_input_gives_finite_output_and_gradients(op, backend, dtype, c):
    info = torch.finfo(dtype)
    lengths = [0, info.tiny / 64, info.tiny**0.5, 1 - info.eps, 1, 1e6, info.max**0.45]
    if c or not op.overflows_if_flat:
        lengths += [info.max**0.55, info.max / 1e3]
    lengths = torch.tensor(lengths, dtype=torch.float64, device=backend.device)
    grid = torch.cartesian_prod(lengths, lengths)
    args = op.sample((len(grid),), 5, dtype, backend.device)
    for n, i in enumerate(i for i in op.places(*VECTORS) if list(op.arguments)[i] not in op.unbounded):
        column = grid[:, n % 2]
        if list(op.arguments)[i] in op.directions:
            column = column.clamp(info.tiny**0.25, info.max**0.55) * (column > 0)
        args[i] = with_length(op, args, column)[i]
    for result in derivatives(lambda *a: op(*a, c=c), args, order=1):
        assert result.isfinite().all()


@pytest.mark.parametrize("length", [1e10, 1e25, 3e38])
def test_values_are_right_where_the_squared_norm_overflows(backend, length):
    direction = torch.tensor([[0.6, -0.8], [0.0, 1.0]], device=backend.device)
    huge = direction * length
    for c in (1e-16, 1.0, 100.0):
        torch.testing.assert_close(poincare.expmap0(huge, c=c) * c**0.5, 0.999 * direction)
        torch.testing.assert_close(poincare.project(huge, c=c) * c**0.5, 0.999 * direction)
    assert torch.equal(poincare.logmap0(huge, c=0.0), huge)
    torch.testing.assert_close(poincare.dist0(huge / 4, c=0.0), huge.new_full((2,), length / 2))


def test_distances_are_right_where_the_squared_norm_underflows(backend):
    x = torch.tensor([3e-30, 4e-30], device=backend.device, requires_grad=True)
    distance = poincare.dist(x, torch.zeros_like(x))
    assert distance.item() == pytest.approx(1e-29, rel=1e-6, abs=0)
    assert torch.autograd.grad(distance, x)[0].tolist() == pytest.approx([1.2, 1.6], rel=1e-6)


@only(Feature.ROWS)
@pytest.mark.parametrize("width", [2, 3, 40])
@pytest.mark.parametrize("poison", [float("nan"), float("inf")])
def test_nan_stays_in_its_row(op, backend, width, poison):
    args = op.sample((20,), width, torch.float32, backend.device)
    clean = derivatives(op, args, order=1)
    target = op.places(*VECTORS)[0]
    args[target][7, ..., 1] = poison
    dirty, others = derivatives(op, args, order=1), torch.arange(20) != 7
    assert not dirty[0][7].isfinite().all()
    assert_agree([dirty[0][others], dirty[1 + target][others]], [clean[0][others], clean[1 + target][others]])


def test_equal_points_outside_the_ball_are_at_distance_zero(backend):
    x = torch.randn(50, 7, device=backend.device) * 3
    for result in derivatives(poincare.dist, [x, x.clone()], order=1):
        assert not result.any()


@only(Feature.PROJECTION, Feature.EPS, Feature.ROWS, lambda op: op.places(POINT, POINTS) and not op.takes_klein)
@pytest.mark.parametrize("autocast", [False, True], ids=["plain", "autocast"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16], ids=str)
def test_normalised_rows_are_on_the_rim_in_their_own_type(op, backend, dtype, autocast):
    """Rounding leaves about half of them inside. Doubling is exact, and puts them all outside."""
    args, points = op.sample((60,), 16, dtype, backend.device), op.places(POINT, POINTS)

    def result(length):
        scaled = [length * normalize(arg, dim=-1) if i in points else arg for i, arg in enumerate(args)]
        with torch.autocast(backend.device, dtype if dtype.itemsize == 2 else None, enabled=autocast):
            return op(*scaled, eps=0.1)

    assert_agree([result(1)], [result(2)], units=64 if dtype is torch.float32 or autocast else 2)

"""Shapes, strides and types: each back end against the reference in float64."""

import pytest
import torch

from hypkern import poincare
from tests.derivatives import assert_agree, derivatives, highest_order
from tests.ops import BY_ID, PER_ROW, POINT, TANGENT, Feature, only

DTYPES = [torch.float32, torch.float64, torch.float16, torch.bfloat16]


def check(op, args, c=None, order=2, **keywords):
    dtype, order = args[0].dtype, min(order, highest_order(op))
    args = [*args, torch.tensor(0.75, dtype=dtype, device=args[0].device) if c is None else c]
    got = derivatives(lambda *a: op(*a[:-1], c=a[-1], **keywords), args, order)
    want = derivatives(lambda *a: op.expected(*a[:-1], c=a[-1], **keywords), [a.double() for a in args], order)
    assert got[0].dtype == dtype
    # In float64 the reference's own rounding sets the bound.
    assert_agree(got, want, units={torch.float32: 256, torch.float64: 1e4}.get(dtype, 8))


def per_row(op, args, change):
    return [change(arg) if kind in PER_ROW else arg for arg, kind in zip(args, op.kinds, strict=True)]


@only(Feature.ANY_WIDTH)
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_widths(op, backend, dtype):
    for rows, width in [(37, 1), (300, 2), (21, 3), (70, 5), (33, 8), (19, 10), (48, 16), (9, 17), (5, 100), (3, 1100)]:
        args = op.sample((rows,), width, dtype, backend.device, out_features=width % 23 + 2)
        check(op, args, order=2 if dtype.itemsize > 2 else 1)


@only(Feature.ANY_WIDTH)
@pytest.mark.costly
def test_very_wide_rows(op, backend):
    args = op.sample((2,), 100_000, torch.float32, backend.device)
    check(op, args, order=1)


def test_a_long_sum_of_equal_terms_keeps_its_digits(backend):
    x = torch.full((1, 100_000), 0.003, device=backend.device)
    want = 2 / (1 - x.double().square().sum())
    assert abs(poincare.lambda_x(x) / want - 1) <= 16 * torch.finfo().eps * want / 2


@only(Feature.ROWS)
@pytest.mark.parametrize("rows", [(), (1,), (2, 3, 4)], ids=str)
def test_leading_shapes(op, backend, rows):
    check(op, op.sample(rows, 5, device=backend.device))


@only(Feature.ROWS)
@pytest.mark.parametrize("rows", [(0,), (2, 0)], ids=str)
def test_empty(op, backend, rows):
    check(op, op.sample(rows, 3, device=backend.device))


def _every_other(tensor, dim):
    return tensor.repeat_interleave(2, dim).unflatten(dim, (-1, 2)).select(dim, 1)


def _reverse_axes(tensor):
    return tensor.permute(*reversed(range(tensor.ndim)))


STRIDES = {
    "offset": lambda t: torch.cat([t.new_zeros(1), t.flatten()])[1:].view(t.shape),
    "column step": lambda t: _every_other(t, -1),
    "padded rows": lambda t: torch.cat([t, t[..., :1]], -1)[..., :-1],
    "sliced middle": lambda t: torch.cat([t, t[:, :1]], 1)[:, :-1],
    "three levels": lambda t: t.repeat(1, 2, 2, *[1] * (t.ndim - 3))[:, : t.shape[1], : t.shape[2]],
    "reversed": lambda t: _reverse_axes(_reverse_axes(t).contiguous()),
    "expanded": lambda t: t[:, :1].expand(t.shape),
}


@only(Feature.ROWS)
@pytest.mark.parametrize("strides", STRIDES)
def test_strides(op, backend, strides):
    for width, dtype in [(3, torch.float32), (20, torch.float64)]:
        check(op, per_row(op, op.sample((3, 4, 7), width, dtype, backend.device), STRIDES[strides]))


@only(Feature.ROWS, lambda op: len(op.places(*PER_ROW)) > 1)
@pytest.mark.parametrize("width", [3, 40])
def test_broadcasting(op, backend, width):
    args = op.sample((4, 19), width, torch.float32, backend.device)
    for i in op.places(*PER_ROW):
        for part in (args[i][0, 0], args[i][:, :1], args[i][0]):
            check(op, [*args[:i], part, *args[i + 1 :]])


@only(Feature.ROWS)
@pytest.mark.parametrize("width", [3, 40])
def test_shapes_of_the_curvature(op, backend, width):
    args = op.sample((4, 19), width, torch.float32, backend.device)
    for shape in [(1,), (4, 19, 1), (4, 1, 1), (19, 1)] if op.has(Feature.ROW_CURVATURE) else [(1,)]:
        check(op, args, c=0.5 + torch.rand(shape, device=backend.device) / 2)


@only(Feature.DIM, Feature.ROW_CURVATURE)
def test_dim(op, backend):
    args = per_row(op, op.sample((2, 4, 3), 5, device=backend.device), lambda t: t.movedim(-1, 1).contiguous())
    check(op, args, dim=1)
    check(op, args, c=torch.rand(2, 1, 4, 3, dtype=torch.float64, device=backend.device) / 2 + 0.5, dim=-3)


def test_gradient_of_a_sum(op, backend):
    """Its cotangent is one number with every stride 0."""
    args = op.sample((21,), 18, device=backend.device)
    got, want = (derivatives(lambda *a, f=f: f(*a).sum(), args, order=1) for f in (op, op.expected))
    assert_agree(got, want, units=1e4)


@only(Feature.ROWS)
@pytest.mark.costly
def test_threads_share_the_work_and_results_repeat(op, two_threads):
    args = op.sample((3001,), 24, torch.float32)
    if op.kinds[-1] in (POINT, TANGENT) and op.kinds[0] == POINT and len(args) > 1:
        args[-1] = args[-1][0]
    check(op, args)
    first, second = (derivatives(op, args, highest_order(op)) for _ in range(2))
    assert_agree(first, second, units=0)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
def test_half_types_round_as_torch_does(backend, dtype):
    every = torch.arange(-(2**15), 2**15).to(torch.int16).view(dtype).to(backend.device)
    x = every[every.abs() < 1e4].view(-1, 1)
    assert torch.equal(poincare.mobius_scalar_mul(1.0, x, c=0.0), x)
    assert torch.equal(poincare.mobius_add(x, x.roll(1500), c=0.0), x + x.roll(1500))


@pytest.mark.parametrize("name", ["mobius_add", "dist", "lorentz.expmap"])
@pytest.mark.parametrize("width", [17, 64, 600])
def test_rows_cut_from_rows_one_longer(backend, name, width):
    """They are swept where they lie, also beside dense ones. The column between them holds NaN."""
    op = BY_ID[name]
    args = op.sample((37,), width, torch.float32, backend.device)
    cut = [torch.nn.functional.pad(arg, (1, 0), value=torch.nan)[:, 1:] for arg in args]
    for chosen in (cut, [cut[0], args[1][:1]], [args[0], cut[1]]):
        check(op, chosen, order=1)

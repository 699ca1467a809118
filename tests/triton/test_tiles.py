"""Calls cut into as many small tiles as on a GPU; otherwise the interpreter takes a whole call as one."""

import numpy as np
import pytest
import torch
from triton.runtime.interpreter import InterpreterBuilder

import hypkern
from hypkern import optim, poincare, reference
from hypkern._runtime.triton import compiled_kernel, pairs, passes, tiling
from tests.derivatives import assert_agree, derivatives
from tests.ops import BY_ID
from tests.test_layouts import check


@pytest.fixture(autouse=True)
def _small_tiles(monkeypatch):
    monkeypatch.setattr(tiling, "_INTERPRETED_TILE", 0)
    for kind, tile in tiling.ROW_TILES.items():  # so that programs take several tiles
        monkeypatch.setitem(tiling.ROW_TILES, kind, tile._replace(total=2 * tile.warps))
    monkeypatch.setattr(pairs, "_INTERPRETED_TILE", 0)
    monkeypatch.setattr(pairs, "_ENOUGH_PROGRAMS", 16)
    monkeypatch.setattr(pairs, "_LEAST_SPLIT", 8)
    pairs._plan.cache_clear()
    yield
    pairs._plan.cache_clear()


@pytest.fixture(autouse=True)
def _sanitise(monkeypatch):
    """New tensors are full of NaN, and an interpreted load or store outside the launch's tensors fails."""
    if not compiled_kernel.INTERPRETED:
        return
    extents, call, empty_strided = [], compiled_kernel.Launch.__call__, torch.empty_strided

    def note_extents(self, stream, operands):
        tensors = [operand for operand in operands if torch.is_tensor(operand)]
        extents[:] = [(t.data_ptr(), t[(-1,) * t.ndim].data_ptr()) for t in tensors]
        call(self, stream, operands)

    def checked(access, mask_at):
        def method(builder, pointers, *args, **keywords):
            addresses = pointers.data[np.broadcast_to(args[mask_at].data, pointers.data.shape)]
            assert sum((first <= addresses) & (addresses <= last) for first, last in extents).all()
            return access(builder, pointers, *args, **keywords)

        return method

    monkeypatch.setattr(compiled_kernel.Launch, "__call__", note_extents)
    monkeypatch.setattr(
        torch, "empty_strided", lambda *args, **keywords: empty_strided(*args, **keywords).fill_(np.nan)
    )
    for name, mask_at in [("create_masked_load", 0), ("create_masked_store", 1)]:
        monkeypatch.setattr(InterpreterBuilder, name, checked(getattr(InterpreterBuilder, name), mask_at))


@pytest.mark.parametrize(("rows", "width"), [(1300, 2), (300, 5), (70, 20), (11, 260), (3, 8200)])
def test_several_tiles_add_to_one_row_of_partial_sums(backend, rows, width):
    op = BY_ID["mobius_linear"]
    x, weight, bias = op.sample((rows,), 6, torch.float32, backend.device, out_features=width)
    check(op, [x, weight / width**0.5, bias], order=2 if width == 20 else 1)


@pytest.mark.parametrize("rows", [(2, 20), (20, 2)], ids=str)
def test_two_levels(backend, rows):
    op = BY_ID["dist"]
    x, y = op.sample(rows, 32, torch.float32, backend.device)
    check(op, [x, y[:, :1]], order=1)


def test_rows_that_adjoin_in_memory(backend):
    op = BY_ID["expmap0"]
    (u,) = op.sample((2, 37), 70, torch.float32, backend.device)
    check(op, [u.mT.contiguous()], order=1, dim=1)


@pytest.mark.parametrize(
    ("name", "rows", "items", "order"),
    [
        ("dist_matrix", 3, 131, 1),
        ("dist_matrix", 5, 260, 1),
        ("poincare_mlr", 70, 10, 1),
        ("poincare_mlr", 3, 259, 2),
        ("poincare_linear", 3, 259, 1),
    ],
)
def test_columns_that_are_items(backend, name, rows, items, order):
    op = BY_ID[name]
    x, *others = op.sample((rows,), 2, torch.float32, backend.device, out_features=items)
    check(op, [x, *(other / 4 for other in others)], order=order)


@pytest.fixture
def launches(monkeypatch):
    """Rows of 520 count as very long. The list has the programs of each launch."""
    for kind, most in (("wide", 2), ("longest", 1)):
        monkeypatch.setitem(tiling.ROW_TILES, kind, tiling.RowTile(most, 64, 1, 128, span=1, warps=2, total=8))
    monkeypatch.setattr(passes, "_LEAST_BLOCKS_TO_SPLIT", 2)
    programs, call = [], compiled_kernel.Launch.__call__
    monkeypatch.setattr(
        compiled_kernel.Launch, "__call__", lambda self, *args: programs.append(self.programs) or call(self, *args)
    )
    return programs


@pytest.mark.parametrize(("name", "rows"), [("expmap0", (2,)), ("dist", (2,)), ("mobius_add", ())])
def test_a_long_row_is_shared_among_programs(backend, launches, name, rows):
    op = BY_ID[name]
    x, *others = op.sample(rows, 520, torch.float32, backend.device)
    check(op, [x.expand(2, -1).contiguous(), *others], order=1)
    assert launches[:2] == [3, 3]


def test_a_long_row_is_updated_in_place(backend, launches):
    start, gradient = torch.randn(2, 2, 520, device=backend.device) / 50
    assert_adam_agrees(start, gradient)
    assert launches[:2] == [3, 3]


@pytest.mark.parametrize(("batch", "n", "m", "width"), [((), 19, 70, 3), ((2,), 3, 9, 67)])
def test_pair_sums(backend, batch, n, m, width):
    x, u = torch.randn(2, *batch, n, width, device=backend.device)
    y, v = torch.randn(2, *batch, m, width, device=backend.device)
    w = torch.randn(*batch, n, m, device=backend.device)
    got = [pairs.pair_products(x, y, None, None), pairs.pair_products(x, y, u, v), *pairs.pair_pulls(w, x, y)]
    d, e = (a.double().unsqueeze(-2) - b.double().unsqueeze(-3) for a, b in ((x, y), (u, v)))
    pulls = 2 * w.unsqueeze(-1) * d
    assert_agree(got, [(d * d).sum(-1), 2 * (d * e).sum(-1), pulls.sum(-2), -pulls.sum(-3)], units=8)


@pytest.mark.parametrize("width", [5, 64])
def test_indexed_rows_are_updated_in_place(backend, width):
    start, index = torch.randn(40, width, device=backend.device) / 20, torch.randperm(40, device=backend.device)[:19]
    gradient = torch.sparse_coo_tensor(index[None], torch.randn_like(start[:19]), start.shape, check_invariants=True)
    assert_adam_agrees(start, gradient)


def assert_adam_agrees(start, gradient):
    results = []
    for name in ("triton", "torch"):
        parameter = torch.nn.Parameter(start.clone())
        parameter.grad = gradient
        with hypkern.use_backend(name):
            optimiser = optim.RiemannianAdam([{"params": [parameter], "c": 1.0}], lr=0.1)
            optimiser.step()
            optimiser.step()
        results.append([parameter.detach()])
    assert not torch.equal(results[0][0], start)
    assert_agree(*results, units=8)


@pytest.mark.parametrize("strides", [(2**30 + 8, 1), (1, 2**30 + 8)], ids=["rows", "columns"])
def test_offsets_past_32_bits(backend, strides):
    """Only the pages that hold these nine elements are ever touched."""
    x = torch.empty(2**31 + 32, dtype=torch.float16, device=backend.device).as_strided((3, 3), strides)
    x.copy_(torch.rand(3, 3) / 2)
    assert_agree([poincare.logmap0(x)], [reference.logmap0(x.double())], units=1)


def test_a_half_precision_product_meets_float32_points(backend):
    args = BY_ID["mobius_linear"].sample((9,), 32, torch.float32, backend.device, out_features=16)
    with torch.autocast(backend.device, torch.bfloat16):
        got = derivatives(poincare.mobius_linear, args, order=1)
    assert got[0].dtype == torch.float32
    assert_agree(got, derivatives(reference.mobius_linear, args, order=1), units=2**17)


def test_sums_repeat_bit_for_bit(backend):
    args = BY_ID["mobius_linear"].sample(
        (30 if compiled_kernel.INTERPRETED else 100_000,), 32, torch.float32, backend.device
    )
    assert_agree(*(derivatives(poincare.mobius_linear, args, order=1) for _ in range(2)), units=0)

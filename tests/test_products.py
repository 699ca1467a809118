"""Our own matrix product, and the switch between it and PyTorch's."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from hypkern import poincare, reference
from hypkern._runtime import cpu
from hypkern._runtime.layout import Place
from tests.conftest import Backend
from tests.derivatives import assert_agree, derivatives
from tests.inputs import scattered
from tests.processes import printed_by, python

# Around the tiles, panels, bands and blocks; a long side makes the threads divide it.
sides = st.one_of(st.integers(1, 20), st.sampled_from([31, 33, 64, 65, 97, 113, 129, 255, 257, 300]))


@pytest.mark.parametrize("instruction_set", cpu.INSTRUCTION_SETS)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@settings(max_examples=60)
@given(st.data(), st.tuples(sides, sides, sides), st.sampled_from([None, 0, 1, 2]), st.integers(1, 3), st.booleans())
def test_any_shape_and_strides(instruction_set, dtype, data, sizes, long_side, threads, adds):
    rows, depth, columns = (size + 2000 * (i == long_side) for i, size in enumerate(sizes))
    a, b = (scattered(torch.randn(shape, dtype=dtype), data) for shape in ((rows, depth), (depth, columns)))
    a = a[:1].expand(a.shape) if data.draw(st.integers(0, 7), label="one row") == 7 else a
    around = torch.randn(rows + 2, columns, dtype=dtype)
    before = around.clone()
    with Backend("cpu", instruction_set).active(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(cpu, "get_num_threads", lambda: threads)
        (got,) = cpu.Multiplier(Place.of(a, 0), Place.of(b, 1), adds)((around[1:-1], a, b)[not adds :])
    a, b, addend = a.double(), b.double(), before[1:-1].double() * adds
    assert ((got - (a @ b + addend)).abs() <= 16 * torch.finfo(dtype).eps * (a.abs() @ b.abs() + addend.abs())).all()
    assert torch.equal(around[[0, -1]], before[[0, -1]])


@pytest.mark.parametrize("products", ["hypkern", "torch"])
@pytest.mark.parametrize("name", ["mobius_linear", "poincare_mlr"])
def test_either_product_serves_a_layer(name, products, monkeypatch):
    calls, multiply = [], cpu.Multiplier.__call__
    monkeypatch.setattr(cpu, "products", products)
    monkeypatch.setattr(cpu.Multiplier, "__call__", lambda *args: calls.append(args) or multiply(*args))
    args = [torch.randn(70, 50) / 20, torch.randn(33, 50) / 7, torch.randn(33) / 20]
    with Backend("cpu").active():
        got = derivatives(getattr(poincare, name), args)
    assert_agree(got, derivatives(getattr(reference, name), [arg.double() for arg in args]), units=64)
    assert bool(calls) == (products == "hypkern")


def test_the_environment_chooses_the_product():
    code = "import torch; from hypkern._runtime import cpu; print(cpu.multiplies(torch.float32))"
    assert printed_by(code, HYPKERN_PRODUCTS="torch") == "False\n"
    assert "HYPKERN_PRODUCTS must be hypkern or torch, got 'mkl'" in python(code, HYPKERN_PRODUCTS="mkl").stderr

"""Seeded property tests: any layout and any values against the torch path, and the laws of the geometry."""

import math

import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import hypkern
from hypkern import poincare as pm
from hypkern._runtime import cpu
from tests.conftest import Backend
from tests.derivatives import assert_agree, derivatives, highest_order
from tests.inputs import scattered
from tests.ops import PER_ROW, POINT, TANGENT, VECTORS, Feature, only

quick = settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
instruction_sets = st.sampled_from(cpu.INSTRUCTION_SETS)
widths = st.one_of(st.integers(1, 18), st.sampled_from([31, 32, 65, 530]))


def on_both_paths(function, args, instruction_set, order):
    with Backend("cpu", instruction_set).active():
        got = derivatives(function, args, order)
    with hypkern.use_backend("torch"):
        return got, derivatives(function, [arg.contiguous() for arg in args], order)


@only(Feature.ROWS, Feature.ANY_WIDTH)
@quick
@given(st.data(), instruction_sets, st.lists(st.integers(0, 19), max_size=3), widths)
def test_any_layout(op, data, instruction_set, rows, width):
    dtype = data.draw(st.sampled_from([torch.float32, torch.float64]))
    args = op.sample([size if width < 100 else size % 4 for size in rows], width, dtype)
    for i, kind in enumerate(op.kinds):
        if kind in PER_ROW and rows and data.draw(st.booleans(), label="broadcast"):
            axis = data.draw(st.integers(0, len(rows) - 1), label="axis")
            args[i] = args[i].narrow(axis, 0, min(1, args[i].shape[axis]))
    assert_agree(
        *on_both_paths(op, [scattered(arg, data) for arg in args], instruction_set, highest_order(op)), units=1024
    )


@only(Feature.ROWS, Feature.ANY_WIDTH)
def test_rows_of_no_width(op):
    result = op(*op.sample((3,), 0))
    assert result.shape[0] == 3 and result.isfinite().all()


@only(lambda op: len(op.places(POINT, TANGENT)) > 1)
def test_one_tensor_for_several_arguments(op, backend):
    args = op.sample((5,), 4, device=backend.device)
    first = next(i for i, kind in enumerate(op.kinds) if kind in (POINT, TANGENT))

    def called_with(copy):
        return lambda x: op(
            *(copy(x) if kind in (POINT, TANGENT) else a for a, kind in zip(args, op.kinds, strict=True))
        )

    assert_agree(
        *(derivatives(called_with(copy), [args[first]], highest_order(op)) for copy in (lambda x: x, torch.clone)),
        units=64,
    )


ODD = [0.0, -0.0, 1e-42, -1e-30, 1.0, -1.0, 0.99999994, 1.0000001, 7.0, 1e18, -1e30, math.inf, -math.inf, math.nan]


@only(Feature.ROWS, Feature.ANY_WIDTH, Feature.EXTREMES)
@quick
@given(st.data(), instruction_sets, widths, st.sampled_from([1e-16, 1.0, 100.0]))
def test_odd_values_stay_in_their_rows(op, data, instruction_set, width, c):
    args = op.sample((19,), width, torch.float32, c=c)
    target = data.draw(st.sampled_from([i for i in op.places(*VECTORS) if list(op.arguments)[i] not in op.unbounded]))
    clean, row = op(*args, c=c), data.draw(st.integers(0, 18), label="row")
    for value in data.draw(st.lists(st.sampled_from(ODD), min_size=1, max_size=3)):
        args[target][row, ..., data.draw(st.integers(0, width - 1), label="column")] = value
    with Backend("cpu", instruction_set).active():
        result = op(*args, c=c)
    others = torch.arange(19) != row
    assert_agree([result[others]], [clean[others]])
    assert result[row].isfinite().all() == args[target].isfinite().all()


@given(st.integers(0, 2**31), widths, st.sampled_from([0.0, 1e-12, 0.3, 1.0, 50.0]), st.floats(-2, 2), st.floats(-2, 2))
def test_the_laws_of_a_gyrovector_space(seed, width, c, r, s):
    torch.manual_seed(seed)
    x, y, z = pm.expmap0(torch.randn(3, 7, width, dtype=torch.float64) / (4 * width * max(c, 1)) ** 0.5, c=c)

    def add(a, b):
        return pm.mobius_add(a, b, c=c)

    def times(factor, a):
        return pm.mobius_scalar_mul(factor, a, c=c, eps=0)

    def gyr(a, b, v):
        return pm.gyration(a, b, v, c=c)

    laws = {
        "left cancellation": (add(-x, add(x, y)), y),
        "gyrocommutativity": (add(x, y), gyr(x, y, add(y, x))),
        "gyroassociativity": (add(x, add(y, z)), add(add(x, y), gyr(x, y, z))),
        "left loop": (gyr(x, y, z), gyr(add(x, y), y, z)),
        "distributivity": (times(r / 2 + s / 2, x), add(times(r / 2, x), times(s / 2, x))),
        "scalar associativity": (times(r * s / 4, x), times(r / 2, times(s / 2, x))),
        "translations are isometries": (pm.dist(add(z, x), add(z, y), c=c), pm.dist(x, y, c=c)),
        "expmap inverts logmap": (pm.expmap(x, pm.logmap(x, y, c=c), c=c), y),
        "transport reverses": (pm.transp(y, x, pm.transp(x, y, z, c=c), c=c), z),
        "a geodesic's velocity": (pm.transp(x, y, pm.logmap(x, y, c=c), c=c), -pm.logmap(y, x, c=c)),
    }
    for law, (left, right) in laws.items():
        assert (left - right).abs().max().item() == pytest.approx(0, abs=1e-10), law

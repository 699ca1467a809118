"""A GPU's float32 division, exp and square root are approximate, and the interpreter's are not. Here they are as wrong
as NVIDIA documents that they may be, even the roots that the kernels ask to have rounded correctly."""

import numpy as np
import pytest
import torch
from triton.runtime.interpreter import InterpreterBuilder

from hypkern import poincare
from hypkern._runtime import triton
from tests import test_accuracy, test_rim
from tests.ops import POINT, Feature, only

pytestmark = pytest.mark.skipif(not triton.interpreted, reason="a GPU makes its own errors")

ULPS = {
    "create_fdiv": lambda a, b: 2,  # div.full.f32
    "create_exp": lambda x: 2 + np.floor(np.minimum(np.abs(1.173 * x.data), 128)),  # __expf
    "create_sqrt": lambda x: 1,  # sqrt.approx.f32
    "create_precise_sqrt": lambda x: 1,
}
SIGNS = {
    "up": lambda bits, name: 1,
    "down": lambda bits, name: -1,
    "quotients against the rest": lambda bits, name: 1 if name == "create_fdiv" else -1,
    "scattered": lambda bits, name: (bits * 40503 >> 13 & 2) - 1,
}


@pytest.fixture(
    params=[pytest.param(name, marks=[pytest.mark.exhaustive] * (name in ("up", "down"))) for name in SIGNS]
)
def _worst_errors(request, monkeypatch):
    def spoil(name, exact):
        def approximate(builder, *args):
            result = exact(builder, *args)
            values = np.asarray(result.data)
            if values.dtype == np.float32:
                bits = values.view(np.int32)
                moved = bits + np.asarray(SIGNS[request.param](bits, name) * ULPS[name](*args)).astype(np.int32)
                result.data = np.where((abs(values) > 1e-37) & (abs(values) < 1e38), moved.view(np.float32), values)
            return result

        return approximate

    for name in ULPS:
        monkeypatch.setattr(InterpreterBuilder, name, spoil(name, getattr(InterpreterBuilder, name)))


@pytest.mark.usefixtures("_worst_errors")
def test_the_errors_reach_the_kernels(backend):
    assert abs(poincare.lambda_x(torch.zeros(3)).item() - 2) in (2**-21, 2**-22)


@only(Feature.ORACLE)
@pytest.mark.usefixtures("_worst_errors")
def test_tolerances_hold(op, backend):
    test_accuracy.test_within_tolerance(op, torch.float32, backend)


@only(Feature.ROWS, lambda op: op.result == POINT)
@pytest.mark.usefixtures("_worst_errors")
def test_the_margin_holds(op, backend):
    test_rim.test_returned_points_keep_the_margin(op, backend, torch.float32)

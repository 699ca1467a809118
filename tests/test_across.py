"""Rows that are adjacent in memory, as pixels are, take their own way through the CPU's skeleton."""

import pytest
import torch

import hypkern
from hypkern import poincare
from hypkern._runtime import cpu
from tests.conftest import Backend
from tests.derivatives import assert_agree, derivatives

OTHERS = {
    "alike": lambda y: y,
    "channels last": lambda y: y.contiguous(memory_format=torch.channels_last),
    "one point": lambda y: y[:1, :, :1, :1],
    "one for each image": lambda y: y[:, :, :1, :1],
    "one image": lambda y: y[:1],
    "some channels": lambda y: torch.cat([y, y], 1)[:, : y.shape[1]],
    "some pixels": lambda y: torch.stack([y, y], -1)[..., 0],
}


@pytest.fixture(params=cpu.INSTRUCTION_SETS)
def _each_instruction_set(request):
    with Backend("cpu", request.param).active():
        yield


def compare(x, y, c, units=256):
    """With the same points, each in one piece."""
    got = derivatives(lambda x, y, c: poincare.expmap(x, y, c=c, dim=1), (x, y, c))
    with hypkern.use_backend("torch"):
        want = derivatives(lambda x, y, c: poincare.expmap(x, y, c=c, dim=1), (x, y, c))
    assert_agree(got, want, units)


@pytest.mark.usefixtures("_each_instruction_set", "two_threads")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.bfloat16], ids=str)
@pytest.mark.parametrize("shape", [(5, 2, 1, 3), (3, 70, 7, 7), (3, 9, 24, 25)], ids=str)
@pytest.mark.parametrize("other", OTHERS)
def test_any_operand(dtype, shape, other):
    x, y = ((torch.rand(shape, dtype=dtype) - 0.5) / shape[1] ** 0.5 for _ in range(2))
    compare(x, OTHERS[other](y), torch.tensor(0.7, dtype=dtype), 4 if dtype is torch.bfloat16 else 256)


@pytest.mark.usefixtures("_each_instruction_set")
@pytest.mark.parametrize("other", ["alike", "one point"])
def test_extreme_pixels_and_a_curvature_for_each(other):
    x, y = (torch.rand(2, 2, 20, 9, 5, dtype=torch.float64) - 0.5) / 4
    x[0, :, 0, 3] *= 1e200
    x[1, :, 8, 4] *= 1e200
    compare(x, OTHERS[other](y), torch.rand(2, 1, 9, 5, dtype=torch.float64) + 0.5, 1e7)


@pytest.mark.usefixtures("_each_instruction_set")
def test_nan_stays_in_its_pixel():
    x = torch.rand(2, 5, 7, 7) / 3
    x[1, 2, 0, 0] = torch.nan
    assert poincare.expmap0(x, dim=1).isnan().any(1).nonzero().tolist() == [[1, 0, 0]]

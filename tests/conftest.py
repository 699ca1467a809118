import gc
import os
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
import torch
from hypothesis import settings

import hypkern
from hypkern._common import gaps
from hypkern._runtime import cpu, tiles
from hypkern._runtime.cache import plans
from hypkern._runtime.router import load
from tests import selection
from tests.triton import interpreter

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")
if "PYTEST_XDIST_WORKER" in os.environ:
    torch.set_num_threads(1)


@dataclass(frozen=True)
class Backend:
    name: str
    instruction_set: str = ""
    device: str = "cpu"

    def __str__(self):
        return self.instruction_set or self.name

    @contextmanager
    def active(self):
        with pytest.MonkeyPatch.context() as patch, hypkern.use_backend(self.name):
            if self.instruction_set:
                patch.setattr(cpu, "instruction_set", self.instruction_set)
            plans.clear()
            yield self
        plans.clear()


BACKENDS = [*(Backend("cpu", isa) for isa in cpu.INSTRUCTION_SETS), Backend("torch")]
TRITON = Backend("triton", device=interpreter.DEVICE)
if not load("triton").unavailable:
    BACKENDS.append(TRITON)
if load("triton").interpreted:
    interpreter.patch_once_per_launch()


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="run every op through every test on every back end")


def pytest_configure(config):
    selection.takes_all = config.getoption("--exhaustive")
    if getattr(config.option, "dist", None) == "load":  # the slowest tests come last, and would fall to one worker
        config.option.dist = "worksteal"
    for marker in selection.MARKERS:
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)  # a row's cases are then neighbours, so one worker computes its exact results
def pytest_generate_tests(metafunc):
    selection.parametrize(metafunc)


def pytest_collection_modifyitems(config, items):
    if not selection.takes_all:
        config.hook.pytest_deselected(items=list(filter(selection.is_exhaustive, items)))
        items[:] = [item for item in items if not selection.is_exhaustive(item)]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk the libraries and tens of thousands of cases


def pytest_unconfigure():
    gc.unfreeze()  # or Triton reports leaks as Python ends


@pytest.fixture(params=BACKENDS, ids=str)
def backend(request):
    """Runs the test on each back end and instruction set. Put tensors on `backend.device`."""
    with request.param.active() as chosen:
        yield chosen


@pytest.fixture
def model(row):
    """Each op and layer of the table, as a module with a learned c that can also make its inputs."""
    return row.build()


@pytest.fixture(scope="session", autouse=True)
def _temporary_cache(tmp_path_factory):
    """For compiled kernels, downloads and classifiers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
        yield


@pytest.fixture(autouse=True)
def _seed():
    if interpreter.DEVICE == "cuda":
        torch.cuda.manual_seed(0)
    torch.default_generator.manual_seed(0)  # `torch.manual_seed` takes longer than most tests


@pytest.fixture
def as_if_large(monkeypatch):
    """Small sets of points take the ways of large ones: tiles of 4,096 pairs, and products from 8 columns on."""
    for device in ("cpu", "cuda"):
        monkeypatch.setitem(tiles.TILE_PAIRS, device, (4096, 4096, 4096))
        monkeypatch.setitem(gaps.BY_PRODUCT, device, (8, 2, 0))
    plans.clear()
    yield
    plans.clear()


@pytest.fixture
def two_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(before)

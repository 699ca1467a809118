import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec

import pytest

from tests.conftest import TRITON
from tests.triton import interpreter

collect_ignore_glob = [] if find_spec("triton") else ["*"]


@pytest.fixture
def backend():
    """Here there is only one."""
    with TRITON.active() as chosen:
        yield chosen


@pytest.fixture(scope="session")
def compiling():
    """Calls a function in a process where Triton compiles: one that has imported it to interpret cannot."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), interpreter.switch_off) as pool:
        yield lambda function, *args: pool.submit(function, *args).result()

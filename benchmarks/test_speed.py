"""One pytest-benchmark test per case. `python -m benchmarks` runs them and reports."""

import gc
import time
from collections.abc import Callable
from typing import Any

import pytest
import torch

from benchmarks import graphs, measure
from benchmarks.case import Case
from benchmarks.cases import CASES


@pytest.fixture(scope="module", autouse=True)
def _settle_allocator() -> None:
    measure.settle_allocator()


@pytest.fixture(autouse=True)
def _release_earlier_cases() -> None:
    torch.compiler.reset()
    if torch.cuda.is_initialized():
        gc.collect()
        torch.cuda.empty_cache()


def _microseconds(seconds: dict[str, float]) -> dict[str, float]:
    return {name: float(f"{each * 1e6:.4g}") for name, each in seconds.items()}


@pytest.mark.benchmark(timer=measure.clock, disable_gc=True)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_speed(case: Case, device: str, benchmark: Any, record_property: Callable[[str, object], None]) -> None:
    torch.manual_seed(0)
    contest = case.build(case, device)
    measure.verify(contest, case.dtype)
    is_graphed = device == "cuda" and contest.to_graph is not None
    if benchmark.disabled:
        if is_graphed:
            graphs.record(contest, case.dtype)
        return
    start, busy = measure.clock(), time.thread_time()
    seconds = measure.interleave(benchmark, contest)
    on_core = (time.thread_time() - busy) / (measure.clock() - start)
    record = {
        **case.describe(),
        "us": _microseconds(seconds),
        "memory": {
            name: measure.memory(run, contest.arguments, device)
            for name, run in contest.runs.items()
            if name in ("hypkern", "compile", "geoopt") and case.family != "overhead"
        },
        "bytes": contest.bytes,
        "flops": contest.flops,
    }
    # It is near 1 on an idle machine, and near 0.5 on a busy one. A GPU's backward runs in another thread.
    if on_core < 0.85 and device == "cpu":
        record["disturbed"] = True
    benchmark.extra_info.update(record)
    record_property("speed", {case.id: record})
    if is_graphed:  # after the eager times are recorded, which a capture that fails then cannot lose
        record["graphed"] = None  # what stays if it does fail, so that --resume tries again
        record["graphed"] = _microseconds(measure.in_turns(graphs.record(contest, case.dtype), contest.budget))

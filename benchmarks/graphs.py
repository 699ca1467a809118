"""A contest's runs as CUDA graphs, so that no contender pays for Python or for launches."""

import gc
from dataclasses import replace

import torch

from benchmarks import measure
from benchmarks.case import Contest, Run
from hypkern.gan.graph import GraphedStep

_READ_VALUES_BACK = ("geoopt", "hypll")  # they branch on a tensor's value, which no graph can hold


def _detached(run: Run) -> Run:
    """A result that kept its autograd graph would tie the weights to one contender's stream."""
    return lambda: [result if result is None else result.detach() for result in run()]


def _warmed(run: Run) -> Run:
    for _ in range(GraphedStep.WARM_UP + 1):
        run()
    return run


def _captured(run: Run) -> Run:
    """A run that waits for the GPU raises before its capture, as one that fails there can spoil the whole process."""
    run()
    torch.cuda.set_sync_debug_mode("error")
    try:
        run()
    finally:
        torch.cuda.set_sync_debug_mode("default")
    return _warmed(GraphedStep(run))


def _self_graphing(run: Run) -> Run:
    def step() -> object:
        torch.compiler.cudagraph_mark_step_begin()
        return run()

    return step


def record(contest: Contest, dtype: torch.dtype) -> dict[str, Run]:
    """Replays of each whole pass, and the rival under mode="reduce-overhead". Those without state are verified."""
    assert contest.to_graph
    gc.collect()
    replays = {}
    # This rival goes first: as it records, it frees the cuBLAS workspaces to which other graphs would point.
    if contest.reduce_overhead:
        replays["reduce-overhead"] = _warmed(_self_graphing(_detached(contest.reduce_overhead())))
    for name, run in contest.to_graph().items():
        if name not in _READ_VALUES_BACK:
            replays[name] = _captured(_detached(run))
    if not contest.checks:
        measure.verify(replace(contest, runs=replays), dtype)
    return replays

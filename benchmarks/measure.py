"""Checking a contest, timing its contenders in turn, and measuring their memory."""

import math
import statistics
import time
import timeit
from collections.abc import Sequence
from itertools import accumulate, count
from typing import Any

import torch
from torch import Tensor

from benchmarks.case import Contest, Run

TOLERANCES = {torch.float64: 1e-9, torch.float32: 1e-3, torch.bfloat16: 0.1}
ROUNDS = 21
TURN = 2e-3  # seconds; a faster call is repeated to fill its turn


def clock() -> float:
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter()


def settle_allocator() -> None:
    """glibc maps fresh pages for any block larger than the largest yet freed, up to 32 MB. Freeing one of that size
    first gives each case the allocator of a long-running program, whichever cases ran before it."""
    torch.empty(31 << 20, dtype=torch.uint8)


def verify(contest: Contest, dtype: torch.dtype) -> None:
    """Runs every contender, and raises unless each result and gradient is near the expected one, norm-wise."""
    shared = [part.detach() for part in contest.expected()]
    for name, run in {**contest.runs, **contest.checks}.items():
        results = run()
        if name == "floor":
            continue
        expected = contest.expected_of[name]() if name in contest.expected_of else shared
        for i, (got, want) in enumerate(zip(results, expected, strict=True)):
            if got.shape != want.shape:
                raise AssertionError(f"result {i} of {name} has shape {tuple(got.shape)}, not {tuple(want.shape)}")
            error = float(torch.dist(got.detach().to(want.dtype), want.detach()) / want.detach().norm())
            if not error <= (contest.tolerance or TOLERANCES[dtype]):
                raise AssertionError(f"result {i} of {name} is off by {error:.1e}")


class _Turns:
    """A contender's share of the rounds."""

    def __init__(self, run: Run, budget: float) -> None:
        self.run, self.timer, self.samples = run, timeit.Timer(run, timer=clock), list[float]()
        warm = [self.timer.timeit(1)]
        while len(warm) < 20 and sum(warm) < 10 * TURN:
            warm.append(self.timer.timeit(1))
        self.estimate = min(warm)
        self.calls = math.ceil(TURN / self.estimate)
        turns = min(max(round(budget / self.estimate), 3 if self.estimate < 1 else 1), ROUNDS)
        self.rounds = {int((turn + 0.5) * ROUNDS / turns) for turn in range(turns)}

    def warm(self) -> None:
        """Brings its data back into the caches, which the contender before it has used."""
        if self.estimate < 5 * TURN:
            self.run()
        clock()

    def take(self, current: int) -> None:
        if current in self.rounds:
            self.warm()
            self.samples.append(self.timer.timeit(self.calls) / self.calls)


def interleave(benchmark: Any, contest: Contest) -> dict[str, float]:
    """Median seconds per call. pytest-benchmark times hypkern, and the others take their turns between its rounds."""
    rivals = {name: _Turns(run, contest.budget) for name, run in contest.runs.items()}
    ours, rounds = rivals.pop("hypkern"), count()
    ours.warm()

    def between() -> None:
        current = next(rounds)
        for rival in rivals.values():
            rival.take(current)
        ours.warm()

    def call() -> None:  # returns nothing, or pytest-benchmark would hold a result while the others run
        ours.run()

    benchmark.pedantic(call, teardown=between, rounds=ROUNDS, iterations=ours.calls)
    medians = {name: statistics.median(rival.samples) for name, rival in rivals.items()}
    return {"hypkern": benchmark.stats["median"], **medians}


def in_turns(runs: dict[str, Run], budget: float) -> dict[str, float]:
    """Median seconds per call, by the same rounds without pytest-benchmark."""
    contenders = {name: _Turns(run, budget) for name, run in runs.items()}
    for current in range(ROUNDS):
        for contender in contenders.values():
            contender.take(current)
    return {name: statistics.median(contender.samples) for name, contender in contenders.items()}


def memory(run: Run, arguments: Sequence[Tensor], device: str) -> list[int]:
    """Bytes: the peak that `run` allocates, all that it saves for backward, and the part of that not in `arguments`."""
    saved = {}

    def note(tensor: Tensor) -> Tensor:
        saved[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor.detach()

    with torch.autograd.graph.saved_tensors_hooks(note, lambda tensor: tensor):
        peak = _peak_on_cpu(run) if device == "cpu" else _peak_on_gpu(run)
    given = {argument.untyped_storage().data_ptr() for argument in arguments}
    return [peak, sum(saved.values()), sum(size for address, size in saved.items() if address not in given)]


def _peak_on_cpu(run: Run) -> int:
    with torch.autograd.profiler.profile(profile_memory=True, use_kineto=True) as profile:
        run()
    changes = sorted((e.start_ns(), e.nbytes()) for e in profile.kineto_results.events() if e.name() == "[memory]")
    return max(accumulate(size for _, size in changes), default=0)


def _peak_on_gpu(run: Run) -> int:
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    run()
    return torch.cuda.max_memory_allocated() - before

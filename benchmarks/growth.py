"""How time and peak memory grow when one dimension of each op, layer, method and optimiser is made ten times larger."""

import argparse
import os
import sys
import timeit
from collections.abc import Iterator
from dataclasses import replace
from math import prod

from benchmarks import measure, tables
from benchmarks.case import Case, Contest
from benchmarks.cases import CASES
from benchmarks.summaries import among

FACTOR, ROUNDS = 10, 10
_AXES = ("rows", "width", "outputs")


def _usual_cases() -> list[Case]:
    """For each name, its largest plain case with about a million inputs or fewer."""
    is_trained = among("row", "linear", "pairs", "mlr", "other", "dropin", "optim")
    chosen: dict[tuple[str, str], Case] = {}
    for case in sorted(CASES, key=lambda case: prod(case.shape)):
        is_plain = case.variant in ("", "sparse") and len(case.shape) <= len(_AXES)
        if is_plain and is_trained(case.describe()) and prod(case.shape[:2]) <= 1 << 20:
            chosen[case.family, case.name] = case
    return [case for case in CASES if case in chosen.values()]


def _time_ratio(small: Contest, large: Contest, name: str) -> float:
    """Of the best times: a virtual machine can take a second to hand over memory that it has not used lately."""
    rounds = [
        [min(timeit.repeat(contest.runs[name], number=1, repeat=2)) for contest in (small, large)]
        for _ in range(ROUNDS)
    ]
    before, after = map(min, zip(*rounds, strict=True))
    return after / before


def _rows(case: Case) -> Iterator[dict[str, str]]:
    small = case.build(case, "cpu")
    for axis, size in enumerate(case.shape):
        shape = (*case.shape[:axis], FACTOR * size, *case.shape[axis + 1 :])
        large = case.build(replace(case, shape=shape), "cpu")
        time = _time_ratio(small, large, "hypkern")
        before, after = (measure.memory(each.runs["hypkern"], (), "cpu")[0] for each in (small, large))
        yield {
            "case": case.id,
            "ten times the": _AXES[axis],
            "time": f"{time:.1f}x",
            "floor's time": f"{_time_ratio(small, large, 'floor'):.1f}x" if "floor" in small.runs else "",
            "peak memory": f"{after / before:.1f}x" if before else f"{after} bytes",
        }


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.growth", description=__doc__)
    parser.add_argument("-k", metavar="TEXT", default="", help="only the cases whose names contain it")
    text = parser.parse_args(argv).k
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or the memory profiler announces every start and stop
    measure.settle_allocator()
    print(tables.render(tables.tabulate(row for case in _usual_cases() if text in case.id for row in _rows(case))))


if __name__ == "__main__":
    main(sys.argv[1:])

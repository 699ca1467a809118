"""Time the kernels on this GPU with other shapes of tile, and print the winners as rows of the table in `tiling.py`.

Each number in the table is halved and doubled in turn. After pasting the rows, run it again: the winners may interact.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from benchmarks import steps, tables, workloads
from benchmarks.results import Record
from benchmarks.steps import Step
from benchmarks.workloads import of_op

_N = 1 << 26  # elements: several times any GPU's cache
_WORTHWHILE = 0.985  # of the time with the present tile
WORKLOADS = [
    *workloads.AWKWARD,
    *(of_op(name, _N // width, width) for width in (5, 2, 10, 16) for name in ("expmap0", "dist")),
    *(of_op("expmap0", _N // width, width) for width in (128, 32, 4096, 16384)),
    *(of_op("mobius_add", _N // width, width) for width in (256, 1024, 13, 37)),
    *(of_op("dist", _N // width, width) for width in (64, 768)),
    *(of_op("mobius_linear", _N // width, width) for width in (64, 512)),
    of_op("hyperbolic_mlr", 1 << 19, 128, 100),
    of_op("dist_matrix", 8192, 128, 8192),
    *(of_op("expmap0", _N // width, width, across=1024) for width in (64, 16, 256)),
    of_op("expmap0", _N // 128, 128, dtype=torch.bfloat16),
]


def variants(tile: Any) -> Iterator[Any]:
    for field, value in tile._asdict().items():
        yield from (tile._replace(**{field: other}) for other in (value // 2, value * 2) if other)


def microseconds(call: Any, repeats: int = 5) -> float:
    """On the GPU alone: the calls queue up behind a wait, so Python's time does not count."""
    events = [torch.cuda.Event(enable_timing=True) for _ in range(repeats + 1)]
    torch.cuda._sleep(5_000_000)
    events[0].record()
    for event in events[1:]:
        call()
        event.record()
    torch.cuda.synchronize()
    return statistics.median(events[i].elapsed_time(events[i + 1]) for i in range(repeats)) * 1e3


def _agree(got: list[Tensor], want: list[Tensor]) -> bool:
    """Tiles differ only in the order of their sums."""
    bounds = (b.float().norm() * max(1e-4, torch.finfo(b.dtype).eps) for b in want)
    return all((a - b).float().norm() <= bound for a, b, bound in zip(got, want, bounds, strict=True))


def _time(workload: str, step: Step, args: tuple[Any, ...], tiles: list[Any], copy_rate: float) -> Record:
    """The first of `tiles` is the present one."""
    times, wrong, want = [], [], step.prepare(tiles[0])(*args)
    for tile in tiles:
        run = step.prepare(tile)
        if not _agree(run(*args), want):
            wrong.append(str(tile))
        times.append(microseconds(lambda run=run: run(*args)))
    return {
        "workload": workload,
        "kernel": step.name,
        "kind": step.kind,
        "copy_us": workloads.footprint([*args, *want]) / copy_rate,
        "us": times[0],
        "others": {_change(tiles[0], tile): us for tile, us in zip(tiles[1:], times[1:], strict=True)},
        "wrong": wrong,
    }


def _change(present: Any, tile: Any) -> str:
    return next(f"{field}={new}" for field, old, new in zip(tile._fields, present, tile, strict=True) if old != new)


def winners(records: list[Record]) -> dict[str, Any]:
    """For each kind of tile, each number that is best in the geometric mean over its kernels."""
    by_kind = defaultdict(list)
    for record in records:
        by_kind[record["kind"]].append(record)
    best = {}
    for kind, timed in by_kind.items():
        present = best[kind] = steps.table_of(kind)[kind]
        ratios = {
            tile: statistics.geometric_mean(r["others"].get(_change(present, tile), r["us"]) / r["us"] for r in timed)
            for tile in variants(present)
        }
        for tile in sorted(ratios, key=ratios.__getitem__, reverse=True):
            if ratios[tile] < _WORTHWHILE:
                best[kind] = best[kind]._replace(
                    **{f: v for f, v in tile._asdict().items() if v != getattr(present, f)}
                )
    return best


def report(records: list[Record]) -> str:
    def row(record: Record) -> dict[str, str]:
        change, us = min(record["others"].items(), key=lambda item: item[1], default=("", record["us"]))
        return {
            **{name: record[name] for name in ("workload", "kernel", "kind")},
            "µs": f"{record['us']:,.0f}",
            "of a copy": f"{record['copy_us'] / record['us']:.0%}",
            "at best": f"{record['copy_us'] / us:.0%} with {change}" if us < record["us"] * _WORTHWHILE else "",
            "gives another result": ", ".join(record["wrong"]),
        }

    rows = (f'    "{kind}": {tile},' for kind, tile in winners(records).items())
    return "\n".join([tables.render(tables.tabulate(map(row, records))), "", *rows])


def sweep(chosen: list[workloads.Workload], varies: bool) -> Iterator[Record]:
    """Other processes compile, while this one times."""
    source = torch.randn(_N, device="cuda")
    copy_rate = 2 * source.nbytes / min(microseconds(source.clone) for _ in range(3))
    pool = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), os.nice, (10,))
    try:
        plans = []
        for workload in chosen:
            plan = {}
            for number, (step, args) in enumerate(steps.record(workload.build("cuda"), launches=False)):
                present = steps.table_of(step.kind)[step.kind]
                is_large = workloads.footprint(args) >= _N // 8 or step.name.startswith("pair_")
                tiles = step.distinct([present, *variants(present)] if is_large and varies else [present])
                plan[number] = (tiles if is_large else [], [pool.submit(step.compile, tile) for tile in tiles])
            plans.append(plan)
        for workload, plan in zip(chosen, plans, strict=True):
            for _, jobs in plan.values():
                for job in jobs:
                    job.result()
            for number, (step, args) in enumerate(steps.record(workload.build("cuda"), launches=True)):
                if plan[number][0]:
                    yield _time(workload.name, step, args, plan[number][0], copy_rate)
    finally:
        pool.shutdown(cancel_futures=True)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.tiles", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TEXT", help="only the workloads with one of these in their name")
    parser.add_argument("--json", type=Path, metavar="PATH", help="save every time, as it is taken")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop and report after so long")
    parser.add_argument("--present", action="store_true", help="time only the present tiles")
    options = parser.parse_args(argv)
    if not (chosen := workloads.matching(WORKLOADS, options.names)):
        parser.error(f"no workload has {' or '.join(options.names)} in its name")
    if not torch.cuda.is_available():
        parser.error("torch sees no GPU; `python -m benchmarks.estimate` needs none")
    if options.json:
        try:
            options.json.open("a").close()
        except OSError as error:
            parser.error(f"cannot write {options.json}: {error}")
    deadline, records = time.monotonic() + 60 * options.minutes, []
    for record in sweep(chosen, not options.present):
        records.append(record)
        if options.json:
            options.json.write_text(json.dumps({"gpu": torch.cuda.get_device_name(), "kernels": records}, indent=1))
        if time.monotonic() > deadline:
            break
    print(report(records))
    return int(any(record["wrong"] for record in records))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

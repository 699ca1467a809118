"""Without a GPU, estimate from each kernel's machine code whether memory or instruction issue bounds it on an H100.

A guide for tuning, not a speed: it knows nothing of latency, caches or slow instructions.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple
from unittest import mock

import hypkern
from benchmarks import machine_code, tables, workloads
from benchmarks.case import Case
from benchmarks.cases import models
from benchmarks.workloads import Workload
from hypkern._runtime.triton import skeleton
from hypkern._runtime.triton.compiled_kernel import INTERPRETED, Launch
from tests.ops import TIMED_OPS
from tests.triton import pretend

ISSUES_PER_SECOND, BYTES_PER_SECOND = 132 * 4 * 1.755e9, 3e12
WIDTHS = (2, 5, 10, 16, 64, 256, 1024)
_ELEMENTS, _ITEMS = 1 << 22, 1000


class Estimate(NamedTuple):
    """Of one kernel, over the launches that make up one call of it."""

    kernel: str
    launches: int
    warps: int  # in the largest
    registers: int
    spilled: int
    issue: float  # seconds
    memory: float


def estimate(call: Callable[[], object]) -> list[Estimate]:
    """For any call on CPU tensors. Its kernels compile but do not run, so their results are garbage."""
    pretend.install(pretend.Driver("sm_90"))
    recorded: list[tuple[Launch, int, tuple[int, ...]]] = []

    def record(launch: Launch, stream: int, operands: list[Any]) -> None:
        scratch = operands[-1] if launch.function is skeleton.rows else None
        tensors = [operand for operand in operands if operand is not scratch]
        recorded.append((launch, workloads.footprint(tensors), tuple(map(id, operands))))

    with mock.patch.object(Launch, "__call__", record), hypkern.use_backend("triton"), workloads.whole_matrices():
        call()
    calls = groupby(recorded, lambda entry: (entry[0].compiled().name, entry[2]))
    return [_of_launches(*zip(*entries, strict=True)) for _, entries in calls]


def _of_launches(launches: tuple[Launch, ...], sizes: tuple[int, ...], _: object) -> Estimate:
    kernels = [launch.compiled() for launch in launches]
    facts = list(map(pretend.describe, kernels))
    warps = [launch.programs * kernel.metadata.num_warps for launch, kernel in zip(launches, kernels, strict=True)]
    issued = sum(
        count * machine_code.issued(pretend.cuobjdump(kernel, "-sass"), launch.trips)
        for count, launch, kernel in zip(warps, launches, kernels, strict=True)
    )
    return Estimate(
        kernels[0].name.removeprefix("hypkern_"),
        len(launches),
        max(warps),
        max(fact["registers"] for fact in facts),
        max(fact["spilled"] for fact in facts),
        issued / ISSUES_PER_SECOND,
        sizes[0] / BYTES_PER_SECOND,
    )


def _model(case: Case, device: str) -> Callable[[], object]:
    """As a `FusedSequential`, if it can be one."""
    runs = models.hypkern_runs(case, device)
    return runs.get("sequential") or runs["fuse"]


def every_workload(widths: list[int]) -> Iterator[Workload]:
    for op in TIMED_OPS:
        items = _ITEMS if op.shares_ball else 0
        for width in widths:
            yield workloads.of_op(op.id, _ELEMENTS // max(width, items), width, items)
    yield from workloads.AWKWARD
    for case in models.cases():
        yield Workload(case.id, partial(_model, case))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.estimate", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TEXT", help="only the workloads with one of these in their name")
    parser.add_argument("--widths", type=int, nargs="+", default=WIDTHS, metavar="N", help="(%(default)s)")
    options = parser.parse_args(argv)
    if INTERPRETED:
        parser.error("the interpreter makes no machine code; unset TRITON_INTERPRET")
    if min(options.widths) < 1:
        parser.error(f"--widths must be positive, got {min(options.widths)}")
    if not (chosen := workloads.matching(every_workload(options.widths), options.names)):
        parser.error(f"no workload has {' or '.join(options.names)} in its name")
    rows = [
        {
            "workload": workload.name,
            "kernel": found.kernel,
            "launches": str(found.launches),
            "warps": f"{found.warps:,}",
            "registers": f"{found.registers}{' and spills' * bool(found.spilled)}",
            "memory µs": f"{found.memory * 1e6:,.1f}",
            "issue / memory": f"{found.issue / found.memory:.2f}",
        }
        for workload in chosen
        for found in estimate(workload.build("cpu"))
    ]
    print(tables.render(tables.tabulate(rows)))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

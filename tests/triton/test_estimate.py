"""The launches fill an H100, and narrow rows do not issue many more instructions than their memory traffic hides."""

import pytest

from benchmarks import estimate, machine_code, tiles, workloads
from hypkern._runtime.triton import tiling

RESIDENT_WARPS = 132 * 64
AWKWARD = {workload.name: workload for workload in workloads.AWKWARD}


def estimate_awkward(name):
    return estimate.estimate(AWKWARD[name].build("cpu"))


def estimate_op(name, width):
    return estimate.estimate(workloads.of_op(name, 1 << 16, width).build("cpu"))


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.exhaustive] * (i % 3 != 1)) for i, name in enumerate(AWKWARD)]
)
def test_large_kernels_launch_enough_warps(compiling, name):
    large = [found for found in compiling(estimate_awkward, name) if found.memory > 30e-6]
    assert len(large) >= 2
    assert min(found.warps for found in large) >= RESIDENT_WARPS / 4, large
    assert max(found.issue / found.memory for found in large if found.kernel != "pairs") < 2, large


@pytest.mark.parametrize(
    ("name", "width"), [("expmap0", 2), ("dist", 2), ("dist", 5), ("mobius_add", 3), ("logmap", 10), ("expmap", 16)]
)
def test_narrow_rows_are_within_half_again_of_memory_time(compiling, name, width):
    forward, backward = compiling(estimate_op, name, width)
    assert forward.issue + backward.issue < 1.5 * (forward.memory + backward.memory)


def test_instructions_count_once_for_each_turn_of_their_loops():
    code = ["MOV", "FADD", "FMUL", "@P0 BRA 0x20", "@P1 BRA 0x70", "MOV", "CALL.REL.NOINC 0x90", "@P2 BRA 0x10", "EXIT"]
    listing = "\n".join(f"/*{16 * i:04x}*/  {text} ;" for i, text in enumerate([*code, "FFMA", "RET"]))
    assert machine_code.issued(listing, (10, 100)) == 2 + 3 * 10 + 2 * 1000


def test_the_sweep_picks_what_is_best_over_all_the_kernels_of_a_kind():
    present = tiling.ROW_TILES["wide"]
    fewer, more, wider = f"warps={present.warps // 2}", f"warps={present.warps * 2}", f"most={present.most * 2}"
    records = [
        {"kind": "wide", "us": 100, "others": {fewer: 90, more: 80, wider: 70}},
        {"kind": "wide", "us": 10, "others": {fewer: 9.5, wider: 20}},
    ]
    assert tiles.winners(records) == {"wide": present._replace(warps=present.warps * 2)}

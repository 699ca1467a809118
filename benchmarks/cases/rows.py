"""The row ops of the op table, and the mean. A shape is (rows, width)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch

from benchmarks import passes
from benchmarks.case import DOUBLE, FORWARD, C, Case, Contest
from benchmarks.peers import contenders
from tests.ops import PER_ROW, POINT, TIMED_OPS, Op

ROW_OPS = {op.name: op for op in TIMED_OPS if all(kind in PER_ROW for kind in op.kinds)}
MEAN = Op("poincare_mean", {"x": POINT}, POINT)
SMALL, WIDE, NARROW = (64, 1024), (4096, 256), (262144, 16)
QUICK = {("expmap0", SMALL), ("mobius_add", WIDE), ("dist", NARROW)}
MORE_SHAPES = {
    "expmap0": [(1, 16), (32, 64), (1000, 33), (1_000_000, 2), (4096, 4096)],
    "mobius_add": [(1, 128), (10_000, 3), (513, 1001)],
    "dist": [(512, 5), (82_115, 10)],
}


def _build(case: Case, device: str) -> Contest:
    op, (rows, width) = ROW_OPS.get(case.name, MEAN), case.shape
    args = op.sample((rows,), width, case.dtype, device, C)
    if case.variant == "relu":
        op = replace(op, fixed=(torch.relu,))
    elif case.variant == "sliced":
        args = [arg.repeat(1, 2)[:, :width] for arg in args]
    elif case.variant == "transposed":
        args = [arg.T.contiguous().T for arg in args]
    elif case.variant == "broadcast":
        args[-1] = args[-1][0].clone()
    return passes.contest(case, args, contenders(op, args[0]))


def cases() -> Iterator[Case]:
    def row(name: str, shape: tuple[int, int], **settings: Any) -> Case:
        return Case("row", name, shape, _build, **settings)

    for name in ROW_OPS:
        for shape in (SMALL, WIDE, NARROW, *MORE_SHAPES.get(name, ())):
            yield row(name, shape, quick=(name, shape) in QUICK)
        yield row(name, WIDE, mode=FORWARD, quick=name == "expmap0")
    yield row("expmap0", SMALL, mode=FORWARD)
    yield row("expmap0", (4096, 4096), mode=FORWARD)
    yield row("mobius_add", NARROW, mode=FORWARD)
    yield row("logmap0", (1_000_000, 3), mode=FORWARD)
    yield row("expmap0", SMALL, mode=DOUBLE, quick=True)
    yield row("mobius_add", WIDE, mode=DOUBLE)
    yield row("logmap0", (65536, 16), mode=DOUBLE)
    yield row("expmap0", WIDE, dtype=torch.float64)
    yield row("dist", (65536, 16), dtype=torch.float64)
    yield row("expmap0", (65536, 16), dtype=torch.bfloat16)
    yield row("mobius_add", WIDE, dtype=torch.bfloat16)
    yield row("expmap0", SMALL, variant="learnable")
    yield row("mobius_add", WIDE, variant="learnable")
    yield row("expmap0", WIDE, variant="sliced")
    yield row("logmap0", WIDE, variant="transposed")
    yield row("mobius_add", WIDE, variant="broadcast")
    for name in ("expmap0", "mobius_add", "dist"):
        for shape in ((65536, 1024), (4_194_304, 16)):  # past any GPU's cache
            yield row(name, shape, quick=name != "dist", needs_gpu=True)
    for name, shape in (("expmap0", (32, 64)), ("expmap0", SMALL), ("mobius_add", WIDE), ("dist", NARROW)):
        yield Case("other", name, shape, _build, variant="compiled")
    for shape in ((64, 64), WIDE, (65536, 16)):
        yield Case("other", MEAN.name, shape, _build)
        yield Case("other", "mobius_fn_apply", shape, _build, variant="relu")

"""The op table: each row op and each matrix op. A shape is (rows, width), or (rows, in, out)."""

from collections.abc import Iterator
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import linear

from benchmarks import passes
from benchmarks.case import DOUBLE, FORWARD, C, Case, Contest
from benchmarks.passes import AtCurvature, at_curvature
from benchmarks.peers import peers
from hypkern import poincare, reference
from tests.ops import MATRIX, OPS, PER_ROW, Op

BY_NAME = {op.name: op for op in OPS}
SMALL, WIDE, NARROW = (64, 1024), (4096, 256), (262144, 16)
LAYER, TALL = (64, 784, 1024), (4096, 128, 128)

MORE_SHAPES = {
    "expmap0": [(1, 16), (32, 64), (1000, 33), (1_000_000, 2), (4096, 4096)],
    "mobius_add": [(1, 128), (10_000, 3), (513, 1001)],
    "dist": [(512, 5), (82_115, 10)],
    "mobius_linear": [(1, 128, 128), (32, 16, 16), (100_000, 10, 7), (257, 513, 255), (512, 1024, 1024)],
}
VARIATIONS = [
    ("expmap0", SMALL, {"mode": FORWARD}),
    ("expmap0", (4096, 4096), {"mode": FORWARD}),
    ("mobius_add", NARROW, {"mode": FORWARD}),
    ("logmap0", (1_000_000, 3), {"mode": FORWARD}),
    ("expmap0", SMALL, {"mode": DOUBLE}),
    ("mobius_add", WIDE, {"mode": DOUBLE}),
    ("logmap0", (65536, 16), {"mode": DOUBLE}),
    ("mobius_linear", LAYER, {"mode": DOUBLE}),
    ("expmap0", WIDE, {"dtype": torch.float64}),
    ("dist", (65536, 16), {"dtype": torch.float64}),
    ("mobius_linear", LAYER, {"dtype": torch.float64}),
    ("expmap0", (65536, 16), {"dtype": torch.bfloat16}),
    ("mobius_add", WIDE, {"dtype": torch.bfloat16}),
    ("mobius_linear", LAYER, {"dtype": torch.bfloat16}),
    ("expmap0", SMALL, {"variant": "learnable"}),
    ("mobius_add", WIDE, {"variant": "learnable"}),
    ("mobius_linear", LAYER, {"variant": "learnable"}),
    ("expmap0", WIDE, {"variant": "sliced"}),
    ("logmap0", WIDE, {"variant": "transposed"}),
    ("mobius_add", WIDE, {"variant": "broadcast"}),
]
QUICK = {("expmap0", SMALL), ("mobius_add", WIDE), ("dist", NARROW), ("mobius_linear", LAYER)}


def contenders(op: Op, like: Tensor) -> dict[str, AtCurvature]:
    return {
        "hypkern": at_curvature(getattr(poincare, op.name), *op.fixed),
        "reference": at_curvature(getattr(reference, op.name), *op.fixed),
        **peers(op.name, like, *op.fixed),
    }


def _build(case: Case, device: str) -> Contest:
    op, (rows, width, *out) = BY_NAME[case.name], case.shape
    args = op.sample((rows,), width, case.dtype, device, C, *out)
    if case.variant == "sliced":
        args = [arg.repeat(1, 2)[:, :width] for arg in args]
    elif case.variant == "transposed":
        args = [arg.T.contiguous().T for arg in args]
    elif case.variant == "broadcast":
        args[-1] = args[-1][0].clone()
    c = passes.curvature(case, device)
    if not out:
        return passes.contest(case, args, c, contenders(op, args[0]))
    floor = (lambda weight, x: linear(x, weight)) if op.kinds[0] == MATRIX else linear
    if case.mode == DOUBLE:  # a linear map's gradient does not depend on its bias
        floor = None
    return passes.contest(case, args, c, contenders(op, args[0]), floor, rows * width * out[0])


def _case(name: str, shape: tuple[int, ...]) -> Case:
    return Case("linear" if len(shape) == 3 else "row", name, shape, _build)


def cases() -> Iterator[Case]:
    for op in OPS:
        is_row = all(kind in PER_ROW for kind in op.kinds)
        for shape in [*((SMALL, WIDE, NARROW) if is_row else (LAYER, TALL)), *MORE_SHAPES.get(op.name, ())]:
            yield replace(_case(op.name, shape), quick=(op.name, shape) in QUICK)
        yield replace(_case(op.name, WIDE if is_row else LAYER), mode=FORWARD, quick=op.name == "expmap0")
    for name, shape, changes in VARIATIONS:
        yield replace(_case(name, shape), **changes)

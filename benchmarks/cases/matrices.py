"""The ops of the op table that take a matrix. A shape is (rows, width, outputs), after a batch size if it has one."""

from collections.abc import Iterator, Sequence
from math import prod

import torch
from torch import Tensor

from benchmarks import passes
from benchmarks.case import DOUBLE, FORWARD, C, Case, Contest
from benchmarks.cases.rows import ROW_OPS
from benchmarks.peers import contenders
from hypkern import poincare
from tests.ops import BIAS, POINT, TIMED_OPS

MATRIX_OPS = {op.name: op for op in TIMED_OPS if op.name not in ROW_OPS}
LAYER, TALL, PAIRS, HEAD = (64, 784, 1024), (4096, 128, 128), (900, 128, 900), (64, 128, 10)
CLASSIFIERS = [HEAD, (256, 512, 1000), (16384, 32, 100)]

# The family and shapes of each op. One that is not here gets LAYER and TALL.
PLANS: dict[str, tuple[str, Sequence[tuple[int, ...]]]] = {
    "mobius_matvec": ("linear", [LAYER, TALL]),
    "mobius_linear": (
        "linear",
        [LAYER, TALL, (1, 128, 128), (32, 16, 16), (100_000, 10, 7), (257, 513, 255), (512, 1024, 1024)],
    ),
    "dist_matrix": ("pairs", [(256, 64, 256), PAIRS, (128, 128, 128), (2048, 5, 2048), (8, 128, 33, 200)]),
    "hyperbolic_mlr": ("mlr", CLASSIFIERS),
    "poincare_mlr": ("mlr", CLASSIFIERS),
}
QUICK = {("mobius_linear", LAYER), ("dist_matrix", (256, 64, 256)), ("hyperbolic_mlr", HEAD)}

# The peers build a rows × outputs × width tensor for these. They sit out above this size, but for geoopt once at PAIRS.
_CUBIC, _LARGEST_CUBE = ("dist_matrix", "hyperbolic_mlr"), 25_000_000


def _clustered(points: Tensor, centres: Tensor) -> Tensor:
    """Each point moved to within a few per cent of a centre, where |x|² + |y|² − 2⟨x, y⟩ loses three digits."""
    return centres[torch.arange(len(points)) % len(centres)] + points / 32


def _build(case: Case, device: str) -> Contest:
    op, (*batch, rows, width, outputs) = MATRIX_OPS[case.name], case.shape
    args = op.sample((*batch, rows), width, case.dtype, device, C, outputs * prod(batch))
    if batch:
        args[1] = args[1].view(*batch, outputs, width)
    if case.variant == "clustered":
        args = [_clustered(arg, args[0][:10]) for arg in args]
    functions = contenders(op, args[0])
    if case.variant == "broadcast":
        functions["hypkern"] = lambda c: lambda x, y: poincare.dist(x[:, None], y[None], c=c)
    if case.name in _CUBIC and prod(case.shape) > _LARGEST_CUBE:
        del functions["hypll"]
        if case.shape != PAIRS or case.variant:
            del functions["geoopt"]
    x = args[op.kinds.index(POINT)]
    weight = next(arg for arg in args if arg is not x)
    bias = [arg for arg, kind in zip(args, op.kinds, strict=True) if kind == BIAS]
    return passes.contest(case, args, functions, product=(x, weight, *bias))


def cases() -> Iterator[Case]:
    for name in MATRIX_OPS:
        family, shapes = PLANS.get(name, ("other", [LAYER, TALL]))
        for shape in shapes:
            yield Case(family, name, shape, _build, quick=(name, shape) in QUICK)
        yield Case(family, name, shapes[0], _build, FORWARD)
    yield Case("linear", "mobius_linear", (2708, 1433, 16), _build)  # the first layer of an HGCN on Cora
    yield Case("linear", "mobius_linear", LAYER, _build, DOUBLE)
    yield Case("linear", "mobius_linear", LAYER, _build, dtype=torch.float64)
    yield Case("linear", "mobius_linear", LAYER, _build, dtype=torch.bfloat16)
    yield Case("linear", "mobius_linear", LAYER, _build, variant="learnable")
    yield Case("pairs", "dist_matrix", PAIRS, _build, variant="clustered")
    yield Case("pairs", "dist_matrix", (512, 16, 512), _build, variant="clustered")
    yield Case("pairs", "dist_matrix", (256, 64, 256), _build, variant="broadcast")
    yield Case("other", "mobius_linear", LAYER, _build, variant="compiled")
    yield Case("other", "dist_matrix", PAIRS, _build, variant="compiled")

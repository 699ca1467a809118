"""Ops at sizes and shapes that can leave a GPU idle, beside a copy of the bytes that they must move."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch
from torch import Tensor

from benchmarks import passes
from benchmarks.case import BACKWARD, C, Case, Contest
from benchmarks.cases.matrices import MATRIX_OPS
from benchmarks.cases.rows import ROW_OPS
from tests.ops import PER_ROW, Op

BLOCK = 1 << 24  # elements of a tensor that the check takes in float64 at a time
_SHAPES = [
    *(("expmap0", (rows, width)) for rows, width in ((16 << 20, 2), (8 << 20, 5), (4 << 20, 10))),
    *(("dist", (rows, width)) for rows, width in ((8 << 20, 5), (4 << 20, 10))),
    ("mobius_add", (8 << 20, 5)),
    ("expmap0", (8, 4 << 20)),  # a few long rows
    ("poincare_mlr", (256, 64, 50_000)),
    ("poincare_mlr", (1 << 20, 16, 10)),
    ("dist_matrix", (16, 16, 1 << 20)),  # a few queries
    ("dist_matrix", (4096, 128, 4096)),  # bound by the loop over pairs
    ("dist_matrix", (32_768, 16, 32_768)),
]


def _in_blocks(op: Op, args: Sequence[Tensor], cotangent: Tensor) -> Sequence[Tensor]:
    """The reference's value and gradients, worked out in float64 for a block of rows at a time."""
    has_rows = [kind in PER_ROW for kind in op.kinds]
    value, gradients = torch.empty_like(cotangent), [torch.zeros_like(arg, dtype=torch.float64) for arg in args]
    step = max(BLOCK // max(cotangent[0].numel(), args[0][0].numel()), 1)
    for start in range(0, len(value), step):
        rows = slice(start, start + step)
        parts = [rows if each else slice(None) for each in has_rows]
        block = [arg.detach()[part].double().requires_grad_() for arg, part in zip(args, parts, strict=True)]
        result = op.reference(*block, c=C)
        value[rows] = result.detach()
        found = torch.autograd.grad(result, block, cotangent[rows].double())
        for gradient, part, each in zip(gradients, parts, found, strict=True):
            gradient[part] += each
    return value, *gradients


def _build(case: Case, device: str) -> Contest:
    op, (rows, width, *outputs) = (ROW_OPS | MATRIX_OPS)[case.name], case.shape
    args = op.sample((rows,), width, case.dtype, device, C, *outputs)
    value = op(*args, c=C)
    timed = passes.Pass(BACKWARD, args, C, value.shape)
    moved = passes.bytes_moved(BACKWARD, sum(arg.nbytes for arg in args), value.nbytes)
    runs = {
        "hypkern": timed.eager(partial(op, c=C)),
        "compile": timed.compiled(partial(op.reference, c=C)),
        "floor": passes.copy(moved, value.device),
    }
    return Contest(runs, partial(_in_blocks, op, args, timed.cotangent), arguments=args, bytes=moved)


def cases() -> Iterator[Case]:
    return (Case("large", name, shape, _build, needs_gpu=True) for name, shape in _SHAPES)

"""Calls large enough to fill a GPU, for `benchmarks.estimate` and `benchmarks.tiles`."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple
from unittest import mock

import torch
from torch import Tensor

from hypkern._runtime.tiles import TILE_PAIRS
from tests.ops import BY_ID, PER_ROW

_SAMPLED = 1 << 18  # elements of an argument; the rest repeat them


class Workload(NamedTuple):
    name: str
    build: Callable[[str], Callable[[], object]]  # from a device, the call


def of_op(
    name: str, rows: int, width: int, items: int = 0, dtype: torch.dtype = torch.float32, across: int = 0
) -> Workload:
    """Forward and backward. `items` counts points, classes or features. `across` rows adjoin in memory."""
    op, few = BY_ID[name], max(1, _SAMPLED // width)

    def build(device: str) -> Callable[[], object]:
        samples = op.sample((min(rows, few),), width, dtype, device, out_features=min(items or width, few))
        counts = [rows if kind in PER_ROW else items or width for kind in op.kinds]
        args = [_repeated(sample, count) for sample, count in zip(samples, counts, strict=True)]
        if across:
            args = [arg.view(-1, across, arg.shape[-1]).mT.contiguous().mT for arg in args]

        def call() -> object:
            result = op(*(arg.requires_grad_() for arg in args))
            # Any values serve as the cotangent. Without a GPU these take no time, and no memory.
            return torch.autograd.grad(result, args, torch.randn_like(result) if result.is_cuda else result.detach())

        return call

    words = [name, "x".join(str(size) for size in (rows, width, items) if size)]
    words += [str(dtype).removeprefix("torch.")] * (dtype != torch.float32) + ["across"] * bool(across)
    return Workload("-".join(words), build)


def _repeated(sample: Tensor, count: int) -> Tensor:
    return sample[torch.arange(count, device=sample.device) % len(sample)]


def whole_matrices() -> AbstractContextManager[object]:
    """Inside it, a matrix of pairs is one launch of each kernel, and not one for each tile."""
    return mock.patch.dict(TILE_PAIRS, dict.fromkeys(TILE_PAIRS, (1 << 62,) * 3))


def matching(workloads: Iterable[Workload], patterns: list[str]) -> list[Workload]:
    return [workload for workload in workloads if any(pattern in workload.name for pattern in patterns or [""])]


def footprint(tensors: Iterable[object]) -> int:
    """The bytes that a kernel must move to read or write each of these once."""
    return sum(
        torch.Size(size for size, step in zip(t.shape, t.stride(), strict=True) if step).numel() * t.element_size()
        for t in tensors
        if isinstance(t, Tensor)
    )


# Shapes at which a kernel that gives each row to one program would leave most of a GPU idle.
AWKWARD = [
    of_op("dist_matrix", 32768, 16, 32768),
    of_op("poincare_mlr", 256, 64, 50_000),
    of_op("poincare_mlr", 1 << 20, 16, 10),
    of_op("dist_matrix", 8, 4, 1 << 21),
    of_op("expmap0", 4, 1 << 23),
]

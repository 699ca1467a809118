"""What a benchmark is: a description, and a way to build its contenders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

FORWARD, BACKWARD, DOUBLE, STEP = "forward", "backward", "double", "step"  # each pass includes those before it
C = 0.1

Run = Callable[[], Any]  # one that is checked returns a sequence of tensors


@dataclass
class Contest:
    """Calls that do the same work. "floor" is the exception: it is the nearest Euclidean job, and is not checked."""

    runs: dict[str, Run]
    expected: Run
    checks: dict[str, Run] = field(default_factory=dict)  # to compare with `expected`, where a run has state
    arguments: Sequence[Tensor] = ()
    tolerance: float | None = None  # by default, that of the dtype
    budget: float = 0.25  # seconds; a slow contender sits out rounds to stay near it
    bytes: int = 0  # that any implementation must read and write
    flops: int = 0  # in matrix products
    expected_of: dict[str, Run] = field(default_factory=dict)  # for a check that `expected` does not fit
    to_graph: Callable[[], dict[str, Run]] | None = None  # on a GPU, the runs to time again as CUDA graphs
    reduce_overhead: Callable[[], Run] | None = None  # the rival among those that makes its own graphs


@dataclass(frozen=True)
class Case:
    family: str
    name: str
    shape: tuple[int, ...]
    build: Callable[["Case", str], Contest]  # takes the device too
    mode: str = BACKWARD
    dtype: torch.dtype = torch.float32
    variant: str = ""
    quick: bool = False
    needs_gpu: bool = False

    def describe(self) -> dict[str, str]:
        return {
            "family": self.family,
            "name": self.name,
            "shape": "x".join(map(str, self.shape)),
            "mode": self.mode,
            "dtype": str(self.dtype).removeprefix("torch."),
            "variant": self.variant,
        }

    @property
    def id(self) -> str:
        return "-".join(filter(None, self.describe().values()))

"""Each library's error against mpmath as c varies, as two points approach each other, and as points near the rim."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from mpmath import mp
from torch import Tensor

from benchmarks.passes import Function
from benchmarks.peers import contenders
from tests import oracle
from tests.ops import POINT, TIMED_OPS, Op

SWEEPS = {
    "c": (0, 1e-16, 1e-12, 1e-8, 1e-6, 1e-4, 1e-2, 1, 100),
    "apart": (1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6),  # |y − x|/|x|, at c = 1
    "rim": (0.5, 0.1, 0.03, 0.01, 0.005),  # 1 − |x| at c = 1; it stops short of the widest margin, geoopt's 4e-3
}
LABELS = {"c": "c", "apart": "‖y − x‖/‖x‖", "rim": "1 − ‖x‖"}
QUANTITIES = ("value", "gradient", "gradient by c")
_SAMPLES = 4


@dataclass(frozen=True)
class Study:
    op: Op
    dtype: torch.dtype

    @property
    def id(self) -> str:
        return f"{self.op.name}-{str(self.dtype).removeprefix('torch.')}"

    @property
    def quick(self) -> bool:
        return self.dtype is torch.float32 and self.op.name in ("expmap0", "logmap0", "mobius_add", "dist")

    def sweeps(self) -> Iterator[str]:
        yield "c"
        if self.op.result != POINT and POINT in self.op.kinds:  # libraries differ on purpose in where a point may lie
            yield "rim"
            if self.op.kinds.count(POINT) > 1:
                yield "apart"


STUDIES = [Study(op, dtype) for dtype in (torch.float32, torch.float64) for op in TIMED_OPS]


def _problem(study: Study, sweep: str, setting: float, seed: int) -> oracle.Case:
    op, c = study.op, setting if sweep == "c" else 1
    args = op.sample((), c=c, out_features=2, seed=seed)
    points = [i for i, kind in enumerate(op.kinds) if kind == POINT]
    if sweep == "rim":
        for i in points:
            args[i] *= (1 - setting) / args[i].norm()
    elif sweep == "apart":
        x, y = (args[i] for i in points[:2])
        args[points[1]] = x + y * (setting * x.norm() / y.norm())
    rounded = [*(arg.to(study.dtype) for arg in args), torch.tensor([c], dtype=study.dtype)]
    return oracle.solve(op, sweep, rounded, max(c, 1) ** -0.5, torch.Generator().manual_seed(seed))


def _miss(got: Sequence[Tensor], want: Sequence[np.ndarray], units: Sequence[float]) -> float:
    parts = zip(got, want, units, strict=True)
    return mp.norm([mp.norm(np.ravel(oracle.to_array(a)) - np.ravel(b)) * unit for a, b, unit in parts])


def _errors(function: Function, args: Sequence[Tensor], problem: oracle.Case) -> list[float]:
    """Norm-wise and relative. Both gradients are measured against the whole gradient, in the oracle's natural units."""
    value = function(*args[:-1])
    gradients = torch.autograd.grad(value, args, problem.cotangent.to(value.device), materialize_grads=True)
    (exact, slopes, _), units = problem.expected, problem.units
    size = _miss([torch.zeros_like(value)], exact, [1])
    slope = _miss([torch.zeros_like(arg) for arg in args], slopes, units)
    return [
        float(_miss([value], exact, [1]) / size),
        float(_miss(gradients[:-1], slopes[:-1], units[:-1]) / slope),
        float(_miss(gradients[-1:], slopes[-1:], units[-1:]) / slope),
    ]


def _digits(error: float) -> float:
    """Correct decimal digits: none if the result is not finite, and 17 if it is exact."""
    return round(-math.log10(max(error, 1e-17)), 1) if error < 1 else 0


def measure(study: Study, device: str) -> dict[str, dict[str, list[list[float]]]]:
    """For each sweep and library: the digits of each quantity at each setting, in the worst sample."""
    found: dict[str, dict[str, np.ndarray]] = {}
    with mp.workdps(oracle.DIGITS):
        for sweep in study.sweeps():
            for place, setting in enumerate(SWEEPS[sweep]):
                for seed in range(_SAMPLES):
                    problem = _problem(study, sweep, setting, seed)
                    args = [arg.to(device).requires_grad_() for arg in (*problem.args[:-1], problem.args[-1][0])]
                    for library, make in contenders(study.op, args[0]).items():
                        if function := make(args[-1]):
                            unseen = np.full((len(QUANTITIES), len(SWEEPS[sweep])), math.inf)
                            column = found.setdefault(sweep, {}).setdefault(library, unseen)[:, place]
                            np.minimum(column, list(map(_digits, _errors(function, args, problem))), out=column)
    return {sweep: {library: table.tolist() for library, table in tables.items()} for sweep, tables in found.items()}


def fewest_digits(records: dict[str, dict], dtype: str, sweep: str) -> dict[str, np.ndarray]:
    """For each library: the least over the ops that it has, by quantity and setting."""
    tables: dict[str, list] = {}
    for study, record in records.items():
        if study.endswith(dtype):
            for library, table in record.get(sweep, {}).items():
                tables.setdefault(library, []).append(table)
    return {library: np.min(each, axis=0) for library, each in tables.items()}


def fewest_digits_if_curved(record: dict[str, dict]) -> dict[str, np.ndarray]:
    """For each library: the least of one op over all settings but c = 0, which most libraries do not claim."""
    return {
        library: np.hstack([np.array(each[library])[:, int(sweep == "c") :] for sweep, each in record.items()]).min(1)
        for library in record["c"]
    }

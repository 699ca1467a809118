"""The Lorentz model's ops and layers, and the cones of both models. A row op's shape is (rows, width)."""

from collections.abc import Iterator
from functools import partial

import torch
from torch import Tensor

from benchmarks import passes
from benchmarks.case import C, Case, Contest
from benchmarks.passes import AtCurvature, Function
from benchmarks.peers import HAS_GEOOPT
from hypkern import lorentz, nn, reference
from tests.ops import BY_ID

_LAYERS = {"ToLorentz": "expmap0", "FromLorentz": "logmap0", "LorentzLinear": "linear", "LorentzMLR": "mlr"}


def _geoopt_and_ours(case: Case, device: str) -> Contest:
    """On rows with their time. Gradients by those differ by design, so only the values are compared with geoopt's."""
    import geoopt

    from hypkern.geoopt import Lorentz

    op, (rows, width) = BY_ID[f"lorentz.{case.name}"], case.shape
    points = [lorentz.with_time(x, c=C) for x in op.sample((rows,), width, case.dtype, device, C)]

    def on_space_parts(c: float | Tensor) -> Function:
        return lambda *args: op.reference(*[arg[..., 1:] for arg in args], c=c)

    ours, theirs = [getattr(kind(1 / C).to(device), case.name) for kind in (Lorentz, geoopt.Lorentz)]
    contest = passes.contest(case, points, {"hypkern": lambda c: ours, "reference": on_space_parts})
    contest.runs["geoopt"] = passes.Pass(case.mode, points, C, ours(*points).shape).eager(theirs)
    contest.expected_of["geoopt"] = lambda: (contest.expected()[0], *contest.runs["geoopt"]()[1:])
    return contest


def _row(case: Case, device: str) -> Contest:
    name, (rows, width) = _LAYERS.get(case.name, case.name), case.shape
    op = BY_ID[name if case.variant == "ball" else f"lorentz.{name}"]
    args = op.sample((rows,), width, case.dtype, device, C)
    contenders: dict[str, AtCurvature] = {
        "hypkern": lambda c: partial(op, c=c),
        "reference": lambda c: partial(op.reference, c=c),
    }
    return passes.contest(case, args, contenders)


def _layer(case: Case, device: str) -> Contest:
    name, (rows, inputs, outputs) = _LAYERS[case.name], case.shape
    layer = getattr(nn, case.name)(inputs, outputs, C).to(device)
    args = [torch.randn(rows, inputs, device=device), layer.weight.detach(), layer.bias.detach() + 0.1]
    contenders: dict[str, AtCurvature] = {
        "hypkern": lambda c: partial(getattr(lorentz, name), c=c),
        "reference": lambda c: partial(getattr(reference.lorentz, name), c=c),
    }
    return passes.contest(case, args, contenders)


def cases() -> Iterator[Case]:
    yield Case("lorentz", "ToLorentz", (4096, 256), _row)
    yield Case("lorentz", "FromLorentz", (64, 1024), _row)
    yield Case("lorentz", "dist", (65536, 16), _row)
    if HAS_GEOOPT:
        yield Case("lorentz", "dist", (4096, 256), _geoopt_and_ours, variant="geoopt")
    yield Case("lorentz", "exterior_angle", (4096, 256), _row, variant="ball")
    yield Case("lorentz", "half_aperture", (65536, 16), _row, variant="ball")
    yield Case("lorentz", "LorentzLinear", (256, 128, 128), _layer)
    yield Case("lorentz", "LorentzMLR", (256, 128, 100), _layer)

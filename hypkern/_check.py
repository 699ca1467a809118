"""`hypkern check`: each device's kernels, forward and backward, against the torch path in float64."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

import hypkern
from hypkern import poincare
from hypkern._info import info

_C = 0.7
_ROWS, _OUTPUTS = 301, 37  # several tiles, the last of them partly filled
_TOLERANCES = {torch.float64: 1e-11, torch.float32: 1e-4, torch.bfloat16: 4e-2}  # of a result's largest element

# A letter for each argument: x has a vector for each row, m one for each output, and b a number for each output.
_ARGUMENTS = {
    **dict.fromkeys(("project", "lambda_x", "expmap0", "logmap0", "dist0", "p2k", "k2p", "poincare_mean"), "x"),
    **dict.fromkeys(("expmap", "logmap", "mobius_add", "dist", "sqdist"), "xx"),
    **dict.fromkeys(("gyration", "transp"), "xxx"),
    **dict.fromkeys(("mobius_linear", "poincare_mlr", "poincare_linear"), "xmb"),
    "dist_matrix": "xm",
    "hyperbolic_mlr": "xmm",
}


class Trial(NamedTuple):
    op: str
    width: int
    dtype: torch.dtype = torch.float32
    learns_c: bool = False

    def __str__(self) -> str:
        return f"{self.op}, width {self.width}, {str(self.dtype).removeprefix('torch.')}{', learned c' * self.learns_c}"


# A GPU compiles each kernel as it meets it, so it gets one trial for each kind of tile, load, sum and product.
GPU_TRIALS = [
    Trial("expmap0", 5),
    Trial("logmap0", 9001),
    Trial("mobius_add", 64, learns_c=True),
    Trial("dist", 16, torch.float64),
    Trial("expmap0", 256, torch.bfloat16),
    Trial("mobius_linear", 33),
    Trial("dist_matrix", 33),
    Trial("poincare_mlr", 33),
]
CPU_TRIALS = GPU_TRIALS + [
    Trial(op, *setting)
    for op in _ARGUMENTS
    for setting in ((3, torch.float32, True), (100, torch.float32, False), (21, torch.float64, True))
]


def _inside_ball(shape: Sequence[int], generator: torch.Generator) -> Tensor:
    vectors = torch.randn(shape, generator=generator)
    lengths = 0.1 + 0.6 * torch.rand((*shape[:-1], 1), generator=generator)
    return vectors / vectors.norm(dim=-1, keepdim=True) * lengths


def _value_and_gradients(trial: Trial, backend: str, device: str, dtype: torch.dtype) -> list[Tensor]:
    """The arguments are the same on every call, and are numbers that the trial's own type holds."""
    generator = torch.Generator().manual_seed(0)
    shapes = {"x": (_ROWS, trial.width), "m": (_OUTPUTS, trial.width), "b": (_OUTPUTS,)}

    def placed(tensor: Tensor) -> Tensor:
        return tensor.to(trial.dtype).to(device, dtype)

    args = [placed(_inside_ball(shapes[kind], generator)).requires_grad_() for kind in _ARGUMENTS[trial.op]]
    learned = [placed(torch.tensor(_C)).requires_grad_()] if trial.learns_c else []
    with hypkern.use_backend(backend):
        value = getattr(poincare, trial.op)(*args, c=learned[0] if learned else _C)
        # A cotangent that leans along the value keeps the sums over all rows from cancelling.
        cotangent = placed(torch.rand(value.shape, generator=generator)) + value.detach()
        gradients = torch.autograd.grad(value, [*args, *learned], cotangent)
    return [result.detach().cpu().double() for result in (value, *gradients)]


def faults(trial: Trial, backend: str, device: str) -> Iterator[str]:
    """What is wrong with the trial's kernels on this back end."""
    expected = _value_and_gradients(trial, "torch", "cpu", torch.float64)
    try:
        found = _value_and_gradients(trial, backend, device, trial.dtype)
    except Exception as error:  # a compiler or a driver may raise anything, and the other trials still tell something
        yield f"{type(error).__name__}: {error}"
        return
    for i, (got, want) in enumerate(zip(found, expected, strict=True)):
        off = float((got - want).abs().max() / want.abs().max().clamp_min(1e-30))
        if not off <= _TOLERANCES[trial.dtype]:
            yield f"{f'gradient {i}' if i else 'the value'} is off by {off:.1e}"


def _passes(device: str) -> bool:
    backend = hypkern.backend(torch.ones(1, device=device))
    if backend == "torch":
        print(f"{device}: no kernels run here, only the slower torch path")
        return False
    trials, failed = CPU_TRIALS if device == "cpu" else GPU_TRIALS, 0
    for trial in trials:
        if found := "; ".join(faults(trial, backend, device)):
            print(f"{device}: {trial}: {found}", flush=True)
            failed += 1
    print(f"{device}: {len(trials) - failed} of {len(trials)} trials agree, on the {backend} back end", flush=True)
    return not failed


def check(parser: argparse.ArgumentParser, argv: Sequence[str]) -> None:
    info(parser, argv)
    print(flush=True)
    devices = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if failed := [device for device in devices if not _passes(device)]:
        sys.exit(f"FAILED on {', '.join(failed)}")
    print("PASSED")

"""Which back end runs a call."""

import importlib
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType

import torch
from torch import Tensor

from hypkern._runtime import cpu
from hypkern._torch_private import holds_plain_storage, is_compiling_to_run, runs_eagerly

BACKENDS = ("cpu", "triton", "torch")


class _Choice(threading.local):
    def __init__(self) -> None:
        self.forced: str | None = None


choice = _Choice()


@cache
def load(name: str) -> ModuleType:
    """A fused back end: a module with a `Launcher` class, and in `unavailable` the reason if it cannot run."""
    return importlib.import_module(f"hypkern._runtime.{name}")


@cache
def _default(is_cpu: bool) -> str:
    name = "cpu" if is_cpu else "triton"
    if not load(name).unavailable:
        return name
    warnings.warn(f"hypkern is using its slower torch path: {load(name).unavailable}", RuntimeWarning, stacklevel=2)
    return "torch"


def are_plain(args: Iterable[object]) -> bool:
    """Whether values may be read and written behind PyTorch's back."""
    if torch.compiler.is_compiling() or not runs_eagerly():
        return False
    for arg in args:
        if type(arg) is not float and isinstance(arg, Tensor) and not holds_plain_storage(arg):
            return False
    return True


def compiles_to_kernels(args: Iterable[object]) -> bool:
    """Whether `torch.compile` is tracing a call that its graph should make to the CPU kernels."""
    if not is_compiling_to_run() or cpu.unavailable or choice.forced == "torch":
        return False
    tensors = [arg for arg in args if isinstance(arg, Tensor)]
    return all(type(t) in (Tensor, torch.nn.Parameter) and t.device.type == "cpu" and t.numel() > 0 for t in tensors)


def choose(tensor: Tensor, forced: str | None) -> str:
    """The back end for plain tensors on this one's device."""
    if forced is None:
        return _default(tensor.is_cpu)
    if forced == "cpu" and not tensor.is_cpu:
        raise RuntimeError(f'the "cpu" back end cannot run on a tensor on {tensor.device}')
    if forced == "triton" and tensor.is_cpu and not load("triton").interpreted:
        raise RuntimeError('the "triton" back end takes CPU tensors only if TRITON_INTERPRET=1 is set at start-up')
    return forced


def backend(tensor: Tensor) -> str:
    """`"cpu"`, `"triton"` or `"torch"`: the path that a call on this tensor takes here and now."""
    if not isinstance(tensor, Tensor):
        raise TypeError(f"backend: tensor must be a tensor, got {type(tensor).__name__}")
    if are_plain((tensor,)):
        return choose(tensor, choice.forced)
    return "cpu" if compiles_to_kernels((tensor,)) else "torch"


def refuse_if_forced() -> None:
    """Called for a forward that only the torch path can run."""
    if not torch.compiler.is_compiling() and choice.forced not in (None, "torch"):
        raise RuntimeError(
            f'the "{choice.forced}" back end cannot run this call: it needs dense CPU or CUDA tensors, '
            "outside tracing, dispatch modes, torch.func and forward AD"
        )


@contextmanager
def use_backend(name: str) -> Iterator[None]:
    """Force this thread's calls, and later their backward, onto one path. Raises if that path cannot run."""
    if name not in BACKENDS:
        raise ValueError(f"use_backend: name must be one of {', '.join(BACKENDS)}, got {name!r}")
    if name != "torch" and load(name).unavailable:
        raise RuntimeError(f'the "{name}" back end cannot run: {load(name).unavailable}')
    previous, choice.forced = choice.forced, name
    try:
        yield
    finally:
        choice.forced = previous

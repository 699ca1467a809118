"""Which back end runs a call."""

import importlib
import threading
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from math import inf
from types import ModuleType
from typing import TypeGuard

import torch
from torch import Tensor

from hypkern._runtime import torch_private
from hypkern._runtime.torch_private import holds_plain_storage, is_compiling_to_run, run_while_compiling, runs_eagerly

BACKENDS = ("cpu", "triton", "torch")


@dataclass(eq=False)
class _Block:
    """A `use_backend` block: the backward pass that it is in, if any, and the numbers of the nodes made inside it."""

    name: str
    backward: int
    first: int
    end: float = inf
    is_remembered: bool = False


class _Choice(threading.local):
    def __init__(self) -> None:
        self.name: str | None = None
        self.block: _Block | None = None


_choice = _Choice()
_checkpointed: deque[_Block] = deque(maxlen=1024)  # the latest first


def forced() -> str | None:
    """The back end that `use_backend` asks for.

    A checkpoint repeats its forward during the backward: perhaps outside the block, inside another, or on another
    thread. The node whose backward is running then tells which block that forward was in.
    """
    block = _choice.block
    if block is None and not _checkpointed:
        return None
    backward = torch_private.running_backward()
    if block is not None and block.backward == backward:
        if not block.is_remembered and torch_private.may_be_checkpointing():
            block.is_remembered = True
            _checkpointed.appendleft(block)
        return block.name
    node = torch_private.running_node_number() if backward >= 0 else None
    around = [b for b in (block, *_checkpointed.copy()) if b and b.first <= node < b.end] if node is not None else []
    return max(around, key=lambda b: b.first).name if around else None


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


@run_while_compiling
def _has_kernels(device_type: str) -> bool:
    return device_type in ("cpu", "cuda") and _default(device_type == "cpu") != "torch"


def are_plain(args: Iterable[object]) -> bool:
    """Whether values may be read and written behind PyTorch's back."""
    if torch.compiler.is_compiling() or not runs_eagerly():
        return False
    for arg in args:
        if type(arg) is not float and isinstance(arg, Tensor) and not holds_plain_storage(arg):
            return False
    return True


def is_readable(value: object) -> TypeGuard[Tensor]:
    """Whether it is a tensor whose values can be looked at without waiting for a device or breaking a trace."""
    return isinstance(value, Tensor) and value.is_cpu and are_plain((value,))


def compiles_to_kernels(args: Iterable[object]) -> bool:
    """Whether `torch.compile` is tracing a call that its graph should make to the kernels."""
    if not is_compiling_to_run() or _choice.name == "torch":
        return False
    tensors = [arg for arg in args if isinstance(arg, Tensor)]
    is_dense = all(type(t) in (Tensor, torch.nn.Parameter) and t.layout == torch.strided for t in tensors)
    return is_dense and all(t.numel() > 0 and _has_kernels(t.device.type) for t in tensors)


def choose(tensor: Tensor, name: str | None) -> str:
    """The back end for plain tensors on this one's device, given the one that is forced."""
    if name is None:
        return _default(tensor.is_cpu)
    if name == "cpu" and not tensor.is_cpu:
        raise RuntimeError(f'the "cpu" back end cannot run on a tensor on {tensor.device}')
    if name == "triton" and tensor.is_cpu and not load("triton").interpreted:
        raise RuntimeError('the "triton" back end takes CPU tensors only if TRITON_INTERPRET=1 is set at start-up')
    return name


def backend(tensor: Tensor) -> str:
    """`"cpu"`, `"triton"` or `"torch"`: the path that a call on this tensor takes here and now."""
    if not isinstance(tensor, Tensor):
        raise TypeError(f"backend: tensor must be a tensor, got {type(tensor).__name__}")
    if are_plain((tensor,)):
        return choose(tensor, forced())
    return ("cpu" if tensor.device.type == "cpu" else "triton") if compiles_to_kernels((tensor,)) else "torch"


def refuse_if_forced() -> None:
    """Called for a forward that only the torch path can run."""
    if not torch.compiler.is_compiling() and (name := forced()) not in (None, "torch"):
        raise RuntimeError(
            f'the "{name}" back end cannot run this call: it needs dense CPU or CUDA tensors, '
            "outside tracing, dispatch modes, torch.func and forward AD"
        )


@contextmanager
def use_backend(name: str) -> Iterator[None]:
    """Force this thread's calls, and later their backward, onto one path. Raises if that path cannot run."""
    if name not in BACKENDS:
        raise ValueError(f"use_backend: name must be one of {', '.join(BACKENDS)}, got {name!r}")
    if name != "torch" and load(name).unavailable:
        raise RuntimeError(f'the "{name}" back end cannot run: {load(name).unavailable}')
    previous = _choice.name, _choice.block
    block = _Block(name, torch_private.running_backward(), torch_private.next_node_number())
    _choice.name, _choice.block = name, block
    try:
        yield
    finally:
        block.end = torch_private.next_node_number()
        _choice.name, _choice.block = previous

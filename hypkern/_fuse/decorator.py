"""The public function, and what each call of its result does."""

import warnings
from collections.abc import Callable
from functools import cache, wraps
from itertools import count
from types import SimpleNamespace
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import torch
from torch import Tensor
from torch.compiler import is_compiling

from hypkern._fuse.lowering import Literals
from hypkern._fuse.outline import FUSED, Outline
from hypkern._fuse.variant import Variant
from hypkern._runtime import router
from hypkern._runtime.cpu import on_demand
from hypkern._runtime.torch_private import is_compiling_to_run, run_while_compiling, runs_eagerly

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

_PLACEHOLDERS = {"<tensor>": torch.empty(0, device="meta"), "<float>": 0.0, "<int>": 0}
_READERS = SimpleNamespace()  # where Dynamo finds them: it cannot guard on a function that a constant call returns
_numbers = count()


class _Variants:
    def __init__(self, function: Any) -> None:
        self.function, self.title = function, getattr(function, "__name__", type(function).__name__)
        self.known: list[Variant] = []
        self.literals = Literals()

    def find(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, ...]:
        """The variant, and the call's leaves."""
        for variant in self.known:
            if found := variant.read(self.function, args, kwargs):
                return found
        variant = Variant(self.title, Outline(self.function, args, kwargs), self.literals)
        self.known = [variant, *self.known]
        found = variant.read(self.function, args, kwargs)
        if found is None:
            raise RuntimeError(f"fuse: {self.title} reads a value that changes as it is read; pass it as an argument")
        return found


_VARIANTS: WeakValueDictionary[str, _Variants] = WeakValueDictionary()


def fuse(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Runs a function of rows, written in PyTorch, as one kernel, with kernels for its first and second derivatives.

    It may use hypkern's row ops, arithmetic, elementwise functions and activations, `where` and `clamp`, and sums,
    means and norms over the last dimension. Anything else raises `NotImplementedError`. It compiles on first use.
    """
    if isinstance(function, type) or not callable(function):
        raise TypeError(f"fuse: function must be a function or a module, got {function!r}")
    variants, number = _Variants(function), str(next(_numbers))  # Dynamo may make a symbol of an int
    _VARIANTS[number] = variants

    @wraps(function, updated=())
    def fused(*args: Any, **kwargs: Any) -> Any:
        if is_compiling():
            return _compiled(number, function, args, kwargs)
        if not runs_eagerly():
            return function(*args, **kwargs)
        variant, tensors, floats, ints = variants.find(args, kwargs)
        if not tensors or (variant.lacks_compiler and tensors[0].is_cpu):
            return function(*args, **kwargs)
        try:
            return variant.call(_on_one_device(tensors), floats, ints)
        except on_demand.NoCompiler as error:
            if router.forced():
                raise
            _warn(str(error))
            variant.lacks_compiler = True
        return function(*args, **kwargs)

    FUSED.add(fused)
    return fused


def _on_one_device(tensors: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    """As in PyTorch, a 0-dimensional CPU tensor may meet tensors of any device."""
    if _has_gpu():
        devices = [tensor.device for tensor in tensors if tensor.is_cuda]
        if 0 < len(devices) < len(tensors):
            return tuple([t if t.ndim else t.to(devices[0], non_blocking=True) for t in tensors])
    return tensors


_has_gpu = cache(torch.backends.cuda.is_built)
_has_warned: list[bool] = []


def _warn(reason: str) -> None:
    if not _has_warned:
        _has_warned.append(True)
        warnings.warn(f"hypkern.fuse runs functions unfused on the CPU: {reason}", RuntimeWarning, stacklevel=3)


def _placeholder(value: Any) -> Any:
    """For a leaf, which the compiler may hold as a symbol."""
    if isinstance(value, Tensor):
        return "<tensor>"
    return "<float>" if type(value) is float else "<int>" if type(value) is int else value


@run_while_compiling
def _reader_name(number: str, keys: tuple[str, ...], *values: Any) -> str:
    given = [_PLACEHOLDERS.get(value, value) if isinstance(value, str) else value for value in values]
    split = len(given) - len(keys)
    variant = _VARIANTS[number].find(tuple(given[:split]), dict(zip(keys, given[split:], strict=True)))[0]
    name = variant.name.replace(".", "_")
    setattr(_READERS, name, variant.read)
    return name


@run_while_compiling
def _can_compile(is_cpu: bool) -> bool:
    if is_cpu and on_demand.why_no_compiler():
        _warn(on_demand.why_no_compiler())
        return False
    return True


def _compiled(number: str, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Dynamo traces this, and so guards on all that the reader checks."""
    values = [*args, *kwargs.values()]
    if is_compiling_to_run() and not any([isinstance(value, (tuple, list, dict)) for value in values]):
        name = _reader_name(number, tuple(kwargs), *[_placeholder(value) for value in values])
        found = getattr(_READERS, name)(function, args, kwargs)
        if found is not None:
            variant, tensors, floats, ints = found
            is_on_one_device = len(tensors) > 0 and all([t.device == tensors[0].device for t in tensors])
            if is_on_one_device and router.compiles_to_kernels(tensors) and _can_compile(tensors[0].is_cpu):
                return variant.run(tensors, (ints, floats, tensors[0].device.type))
    return function(*args, **kwargs)

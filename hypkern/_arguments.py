"""From a public function's arguments (`c`, `dim`, `eps`, autocast) to a kernel's."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from math import inf
from numbers import Real
from typing import Any

import torch
from torch import Tensor

from hypkern._autograd import rows
from hypkern._kernels.kernel import Kernel
from hypkern._runtime.layout import check_tensor
from hypkern._runtime.router import are_plain
from hypkern._torch_private import is_any_autocast_enabled

Number = float | Tensor

MARGINS = {torch.float32: 1e-3, torch.float64: 1e-5, torch.float16: 1e-3, torch.bfloat16: 4e-3}
GEOOPT_MARGINS = {torch.float32: 4e-3, torch.float64: 1e-5, torch.float16: 4e-3, torch.bfloat16: 4e-3}
# How far inside the margin the kernels aim, so that the point is within it after their rounding and the type's.
_SLACK = {torch.float32: 2**-21, torch.float64: 2**-50, torch.float16: 2**-11 + 2**-21, torch.bfloat16: 2**-8 + 2**-21}
_LIMITS = {dtype: (1 - margin) * (1 - _SLACK[dtype]) for dtype, margin in MARGINS.items()}


def limit(op: str, eps: float | None, dtype: torch.dtype) -> float:
    """The largest √c·|x| of a returned point."""
    if eps is None:
        return _LIMITS[dtype]
    if not 0 <= eps < 1:
        raise ValueError(f"{op}: eps must be at least 0 and below 1, got {eps}")
    return (1 - float(eps)) * (1 - _SLACK[dtype])


def number(op: str, name: str, value: Any, like: Tensor | None = None) -> Number:
    """A float or a tensor. As in PyTorch, a 0-dimensional CPU tensor may meet tensors of any device."""
    if isinstance(value, Tensor):
        if like is not None and value.is_cpu and not like.is_cpu and value.ndim == 0:
            return value.to(like.device, non_blocking=True) if value.requires_grad else float(value)
        return value
    if not isinstance(value, Real):
        raise TypeError(f"{op}: {name} must be a number or a tensor, got {type(value).__name__}")
    return float(value)


def curvature(op: str, c: Any, like: Tensor | None = None) -> Number:
    """`c`, checked. A tensor's values are read only where that waits for nothing: on the CPU, outside tracing."""
    if type(c) is float and 0 <= c < inf:
        return c
    c = number(op, "c", c, like)
    if not isinstance(c, Tensor):
        extremes = [c]
    elif c.is_cpu and c.is_floating_point() and c.numel() and are_plain((c,)):
        extremes = [c.item()] if c.numel() == 1 else [end.item() for end in torch.aminmax(c.detach())]
    else:
        extremes = []
    for value in extremes:
        if not 0 <= value < inf:
            raise ValueError(f"{op}: c must be finite and not negative, got {value}")
    return c


def shared_curvature(op: str, c: Any, like: Tensor) -> Number:
    """`c`, checked, for an op whose rows meet each other and so lie in one ball."""
    c = curvature(op, c, like)
    if isinstance(c, float):
        return c
    if c.numel() != 1:
        raise ValueError(f"{op}: c must have one element, got shape {tuple(c.shape)}")
    return c.reshape(()) if c.ndim > 1 else c


def widen(tensor: Tensor) -> Tensor:
    """For an op of several kernels, whose intermediate results need more than a half type."""
    return tensor.float() if tensor.dtype.itemsize == 2 else tensor


def narrow(tensor: Tensor, dtype: torch.dtype) -> Tensor:
    return tensor if tensor.dtype is dtype else tensor.to(dtype)


def without_autocast(tensor: Tensor) -> AbstractContextManager[Any]:
    return torch.autocast(tensor.device.type, enabled=False) if _is_autocast(tensor) else nullcontext()


def alike(op: str, names: Sequence[str], tensors: Sequence[Any]) -> list[Tensor]:
    """Tensors of one float type. Under autocast, half types become float32: points need its precision."""
    device = getattr(tensors[0], "device", None)
    for tensor in tensors:  # the usual case, in a third of the time
        is_single = isinstance(tensor, Tensor) and tensor.dtype is torch.float32 and tensor.layout is torch.strided
        if not is_single or tensor.is_nested or tensor.device != device:
            break
    else:
        return list(tensors)
    result = []
    for name, tensor in zip(names, tensors, strict=True):
        check_tensor(op, name, tensor)
        if tensor.dtype.itemsize == 2 and _is_autocast(tensor):
            tensor = tensor.float()
        result.append(tensor)
        if tensor.device != result[0].device:
            raise ValueError(f"{op}: {name} is on device {tensor.device} but {names[0]} is on {result[0].device}")
        if tensor.dtype != result[0].dtype:
            raise TypeError(f"{op}: {name} has dtype {tensor.dtype} but {names[0]} has {result[0].dtype}")
    return result


def _is_autocast(tensor: Tensor) -> bool:
    return is_any_autocast_enabled() and not tensor.is_meta and torch.is_autocast_enabled(tensor.device.type)


def move_last(op: str, dim: int, args: Sequence[Any]) -> tuple[int, list[Any]]:
    """`dim`, which counts in the broadcast shape, as a negative number; and views of `args` that have it last."""
    ndim = max(arg.ndim for arg in args if isinstance(arg, Tensor))
    if not -ndim <= dim < ndim:
        raise IndexError(f"{op}: dim must be in [{-ndim}, {ndim - 1}] for {ndim} dimensions, got {dim}")
    dim = dim % ndim - ndim
    if dim == -1:
        return dim, list(args)
    return dim, [
        arg[(None,) * (ndim - arg.ndim)].movedim(dim, -1) if isinstance(arg, Tensor) and arg.ndim else arg
        for arg in args
    ]


def on_rows(
    kernel: Kernel,
    vectors: Sequence[Any],
    c: Any,
    dim: int,
    eps: float | None,
    numbers: tuple[Number, ...] = (),
    keepdim: bool = True,
) -> Any:
    """Runs a formula whose arguments are `vectors`, then `numbers`, then the ball."""
    dtype = getattr(vectors[0], "dtype", None)
    is_usual = dtype is torch.float32 or (dtype in _LIMITS and not is_any_autocast_enabled())
    for vector in vectors[1:]:
        is_usual = is_usual and getattr(vector, "dtype", None) is dtype
    op = kernel.signature.op
    if not is_usual:
        vectors = alike(op, [operand.name for operand in kernel.signature.inputs[: len(vectors)]], vectors)
    args = (*vectors, *numbers, curvature(op, c, vectors[0]), limit(op, eps, vectors[0].dtype))
    if dim == -1:
        return rows.call(kernel, args, keepdim)
    dim, moved = move_last(op, dim, args)
    result = rows.call(kernel, tuple(moved), keepdim)
    parts = [
        part.movedim(-1, dim) if dim != -1 and (keepdim or space is not None) else part
        for part, space in zip(
            [result] if isinstance(result, Tensor) else result, kernel.signature.outputs, strict=True
        )
    ]
    return parts[0] if len(parts) == 1 else tuple(parts)

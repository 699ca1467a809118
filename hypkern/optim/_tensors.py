"""The types in which a step computes, and whether a tensor still fits its parameter."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor

HALF_TYPES = (torch.float16, torch.bfloat16)


def state_type(param: Tensor) -> torch.dtype:
    """A half type cannot hold the square of a small gradient, nor an average that decays by a thousandth."""
    return torch.float32 if param.dtype in HALF_TYPES else param.dtype


@contextmanager
def widened(params: Sequence[Tensor]) -> Iterator[list[Tensor]]:
    """`params` to update in place. Those of a half type are stood in for by float32 copies until the block ends."""
    wide = [param.float() if param.dtype in HALF_TYPES else param for param in params]
    yield wide
    for param, result in zip(params, wide, strict=True):
        if result is not param:
            param.copy_(result)


def require_fit(op: str, name: str, tensor: Tensor, shape: Sequence[int], dtype: torch.dtype, param: Tensor) -> None:
    """Fused kernels, PyTorch's among them, trust all three; and `param.data = ...` can change any of them."""
    if tensor.shape != shape:
        raise ValueError(f"{op}: {name} has shape {tuple(tensor.shape)}, but its parameter needs {tuple(shape)}")
    if tensor.dtype is not dtype:
        raise TypeError(f"{op}: {name} has dtype {tensor.dtype}, but its parameter needs {dtype}")
    if tensor.device != param.device:
        raise ValueError(f"{op}: {name} is on device {tensor.device}, but its parameter is on {param.device}")


def check_gradient(op: str, param: Tensor, grad: Tensor) -> None:
    dtype = param.dtype
    if grad.dtype is not dtype:  # from torch 2.10, a parameter may ask for gradients of another type, or of any
        dtype = getattr(param, "grad_dtype", dtype) or grad.dtype
    require_fit(op, "a gradient", grad, param.shape, dtype, param)


def can_fuse(tensor: Tensor) -> bool:
    """Whether PyTorch's fused optimisers take it. They walk memory in order, whatever the strides."""
    return tensor.is_contiguous() and (tensor.is_cpu or tensor.is_cuda) and tensor.is_floating_point()

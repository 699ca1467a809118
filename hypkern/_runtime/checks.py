"""Whether a kernel's arguments fit together."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.signature import Signature
from hypkern._runtime.values import Array, Float, Symbol

FLOAT_TYPES = (torch.float32, torch.float64, torch.float16, torch.bfloat16)


def is_array(value: object) -> bool:
    return isinstance(value, (Tensor, Symbol))


def check_tensor(op: str, name: str, value: Any) -> None:
    if not is_array(value):
        kind = float if isinstance(value, Float) else type(value)
        raise TypeError(f"{op}: {name} must be a tensor, got {kind.__name__}")
    if value.dtype not in FLOAT_TYPES:
        raise TypeError(f"{op}: {name} must be float32, float64, float16 or bfloat16, got {value.dtype}")
    if isinstance(value, Tensor) and (value.layout != torch.strided or value.is_nested):
        raise TypeError(
            f"{op}: {name} must be a dense tensor, got {'a nested one' if value.is_nested else value.layout}"
        )


def first_array(args: Sequence[Any]) -> Array:
    """A kernel computes in float64 if this has that type, and otherwise in float32."""
    return next(arg for arg in args if is_array(arg))


def summable(dtype: torch.dtype) -> torch.dtype:
    """The type for a total of many parts."""
    return torch.promote_types(dtype, torch.float32)


def measure(signature: Signature, args: Sequence[Any]) -> tuple[list[int], list[int]]:
    """The shape of the rows and the width of each axis. An argument that is None is one row of zeros."""
    op = signature.op
    rows: list[int] = []
    lead: tuple[str, torch.device] | None = None
    widths: dict[int, tuple[str, int]] = {}
    for operand, arg in zip(signature.inputs, args, strict=True):
        name, space = operand.name, operand.space
        if arg is None or (space is None and isinstance(arg, (float, Float))):
            continue
        check_tensor(op, name, arg)
        lead = lead or (name, arg.device)
        if arg.device != lead[1]:
            raise ValueError(f"{op}: {name} is on device {arg.device} but {lead[0]} is on {lead[1]}")
        shape = tuple(arg.shape)
        if space is None:
            if shape and shape[-1] != 1:
                raise ValueError(
                    f"{op}: {name} must hold one number, or one per row with size 1 along dim; got shape {shape}"
                )
        elif not shape:
            raise ValueError(f"{op}: {name} must have at least one dimension, got shape ()")
        else:
            other, width = widths.setdefault(space, (name, shape[-1]))
            if shape[-1] != width:
                raise ValueError(f"{op}: {name} has width {shape[-1]} but {other} has width {width}")
        rows = [1] * (len(shape) - 1 - len(rows)) + rows
        for axis in range(-1, -len(shape), -1):
            if rows[axis] == 1:
                rows[axis] = shape[axis - 1]
            elif shape[axis - 1] != 1 and shape[axis - 1] != rows[axis]:
                raise ValueError(f"{op}: {name} has shape {shape}, which does not broadcast with rows {tuple(rows)}")
    for space in signature.outputs:
        if space is not None and space not in widths:
            raise TypeError(f"{op}: no argument gives the width of its {signature.axes[space].name}")
    return rows, [widths[space][1] if space in widths else 1 for space in range(len(signature.axes))]

"""The casts that can be fused, and the functions that make a tensor of one number."""

from dataclasses import replace
from functools import partial
from typing import Any

import torch

from hypkern._fuse.operations import OPERATIONS, operation
from hypkern._fuse.terms import Kind, Term, Unfusable, elementwise, type_of


def cast(x: Term, dtype: torch.dtype | None) -> Term:
    """Between float types it does not round: a kernel has one precision."""
    if dtype is None or dtype is x.dtype:
        return x
    if dtype is torch.bool:
        return OPERATIONS["ne"](x, 0)
    if not dtype.is_floating_point and x.dtype is not torch.bool:
        raise Unfusable(f"a conversion to {dtype}")
    return replace(x, dtype=dtype) if x.kind is Kind.LITERAL else elementwise(lambda x: x, x, dtype=dtype)


@operation("to type type_as")
def _to(x: Term, *args: Any, **options: Any) -> Term:
    targets = [arg.dtype if isinstance(arg, Term) else arg for arg in (*args, *options.values())]
    if not targets or any(isinstance(target, type) for target in targets):
        raise Unfusable("type, except with a dtype")
    return cast(x, next((target for target in targets if isinstance(target, torch.dtype)), None))


for _name in ("float", "double", "half", "bfloat16", "bool", "int", "long"):
    operation(_name)(partial(cast, dtype=getattr(torch, _name)))
operation("contiguous")(lambda x, memory_format=None: x)


def sizes(given: tuple[Any, ...]) -> tuple[int, ...]:
    return tuple(given[0] if len(given) == 1 and isinstance(given[0], (tuple, list)) else given)


def expand(x: Term, shape: tuple[int, ...]) -> Term:
    return elementwise(lambda x, _: x, x, Term(Kind.LITERAL, shape, None, 0.0), dtype=x.dtype)


@operation("full")
def _full(size: Any, fill_value: Any, dtype: torch.dtype | None = None, **_: Any) -> Term:
    if isinstance(fill_value, Term):
        return expand(cast(fill_value, dtype or fill_value.dtype or type_of(0.0)), tuple(size))
    return Term(Kind.LITERAL, tuple(size), dtype or type_of(fill_value), fill_value)


@operation("tensor as_tensor scalar_tensor")
def _tensor(data: Any, dtype: torch.dtype | None = None, **_: Any) -> Term:
    shape: tuple[int, ...] = ()
    while isinstance(data, (list, tuple)) and len(data) == 1:
        shape, data = (*shape, 1), data[0]
    if isinstance(data, (list, tuple)) or (getattr(data, "shape", None) and not isinstance(data, Term)):
        raise Unfusable("tensor, of several numbers (pass it as an argument)")
    return _full(shape, data, dtype)


operation("full_like")(lambda x, fill_value, dtype=None, **_: _full(x.shape, fill_value, dtype or x.dtype))
operation("new_full")(lambda x, size, fill_value, dtype=None, **_: _full(size, fill_value, dtype or x.dtype))
operation("new_tensor")(lambda x, data, dtype=None, **_: _tensor(data, dtype or x.dtype))
for _name, _value in (("zeros", 0.0), ("ones", 1.0)):
    operation(_name)(lambda *size, dtype=None, value=_value, **_: _full(sizes(size), value, dtype))
    operation(f"{_name}_like")(partial(OPERATIONS["full_like"], fill_value=_value))
    operation(f"new_{_name}")(
        lambda x, *size, dtype=None, value=_value, **_: _full(sizes(size), value, dtype or x.dtype)
    )

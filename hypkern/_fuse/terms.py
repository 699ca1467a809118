"""The record of what a function did with its tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Any

import torch

from hypkern._common.arguments import broadcast

_serials = count()


class Unfusable(NotImplementedError):
    """Its text names the operation."""


class NeedsValues(Exception):
    """The function must know what the floats in these places of its arguments are."""

    def __init__(self, places: set[int]) -> None:
        self.places = places


class Kind(Enum):
    """With what a term of each kind has as its `data`."""

    INPUT = auto()  # its place among the arguments
    LITERAL = auto()  # the number
    WIDTH = auto()  # the size of a dimension
    ELEMENTWISE = auto()  # a function of the formula language
    REDUCTION = auto()  # nothing: it sums its first argument, whose width is its second
    VIEW = auto()  # nothing: it only adds or drops dimensions of size 1
    FORMULA = auto()  # a formula, the widths of its axes, and which of its results this is


@dataclass(eq=False)
class Term:
    """A tensor; or, with no `dtype`, a Python float."""

    kind: Kind
    shape: tuple[int, ...]
    dtype: torch.dtype | None
    data: Any = None
    args: Sequence[Term] = ()
    name: str = ""
    serial: int = field(default_factory=lambda: next(_serials))

    def ancestry(self) -> list[Term]:
        found, pending = set(), [self]
        while pending:
            if (term := pending.pop()) not in found:
                found.add(term)
                pending += term.args
        return sorted(found, key=lambda term: term.serial)


def as_term(value: Any) -> Term:
    if isinstance(value, Term):
        return value
    if isinstance(value, (torch.SymInt, torch.SymFloat)):
        value = float(value)
    if not hasattr(value, "__float__"):
        raise TypeError(f"fuse: expected a tensor or a number, got {type(value).__name__}")
    return Term(Kind.LITERAL, (), None, value)


def known(value: Any, what: str) -> Any:
    """A number that the trace depends on."""
    if not isinstance(value, Term):
        return value
    inputs = [term for term in value.ancestry() if term.kind is Kind.INPUT]
    if value.kind is Kind.LITERAL:
        return value.data
    if inputs and all(term.dtype is None for term in inputs):
        raise NeedsValues({term.data for term in inputs})
    raise Unfusable(f"{what}, which needs the value of a tensor (for a choice, use torch.where)")


def _category(dtype: torch.dtype) -> int:
    return 2 if dtype.is_floating_point else int(dtype is not torch.bool)


def promoted(terms: Sequence[Term]) -> torch.dtype | None:
    """PyTorch's rule: a 0-dimensional tensor, and after it a number, counts only if it is of a higher category."""
    result = None
    for has_dimensions in (True, False):
        dtypes = [term.dtype for term in terms if term.dtype is not None and bool(term.shape) == has_dimensions]
        if dtypes and (result is None or max(map(_category, dtypes)) > _category(result)):
            result = dtypes[0]
            for dtype in dtypes:
                result = torch.promote_types(result, dtype)
    for term in terms:
        if result is not None and term.dtype is None and not result.is_floating_point:
            number = term.data if term.kind is Kind.LITERAL else 0.0
            result = torch.promote_types(result, type_of(number))
    return result


def type_of(number: Any) -> torch.dtype:
    if isinstance(number, int):
        return torch.bool if isinstance(number, bool) else torch.int64
    return torch.get_default_dtype()


def elementwise(function: Callable[..., Any], *operands: Any, dtype: torch.dtype | None = None) -> Term:
    terms = list(map(as_term, operands))
    shape = broadcast("fuse", "the operands", *[term.shape for term in terms])
    return Term(Kind.ELEMENTWISE, shape, dtype or promoted(terms), function, terms)

"""A kernel's signature, shared by the code generator and the run time, and the `Kernel` that carries it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from torch import Tensor

Argument = Tensor | float | None  # a float only for a row number; None is all zeros
_SUFFIXES = ("", "_backward", "_double_backward")


class Operand(NamedTuple):
    """A vector in `space`, which says which of the kernel's widths it has; or, with None, one number per row."""

    name: str
    space: int | None
    constant: bool = False


class Signature(NamedTuple):
    family: str
    op: str
    order: int
    inputs: tuple[Operand, ...]
    outputs: tuple[int | None, ...]  # their spaces
    sources: tuple[int, ...]  # for each output, the input that it updates or is the gradient by; empty in a forward
    in_place: bool
    summed: bool = False  # whether each output is one row, the sum over all rows

    @classmethod
    def of(
        cls,
        family: str,
        op: str,
        inputs: tuple[Operand, ...],
        outputs: tuple[int | None, ...],
        updates: tuple[str, ...],
    ) -> Signature:
        names = [operand.name for operand in inputs]
        return cls(family, op, 0, inputs, outputs, tuple(map(names.index, updates)), bool(updates))

    @property
    def fused(self) -> bool:
        """Whether there is generated C++ and Triton code for it."""
        return self.order < (1 if self.in_place else len(_SUFFIXES))

    @property
    def name(self) -> str:
        return self.op + _SUFFIXES[self.order]

    @property
    def gradient_by_c(self) -> int | None:
        """The number of that output, if there is one."""
        return next((i for i, source in enumerate(self.sources) if self.inputs[source].name == "c"), None)

    def adjoint(self) -> Signature:
        """The backward: it takes these inputs, then a cotangent per output, and gives the gradients by the inputs."""
        names = [self.inputs[source].name for source in self.sources] or [f"out{i or ''}" for i in range(9)]
        cotangents = (Operand(f"{'g' * (self.order + 1)}_{names[i]}", space) for i, space in enumerate(self.outputs))
        sources = tuple(i for i, operand in enumerate(self.inputs) if not operand.constant)
        outputs = tuple(self.inputs[source].space for source in sources)
        inputs = (*self.inputs, *cotangents)
        return self._replace(order=self.order + 1, inputs=inputs, outputs=outputs, sources=sources, summed=False)


class Kernel:
    """A formula (with `function`, its torch form) or the backward of another kernel (`primal`)."""

    def __init__(self, signature: Signature, function: Callable[..., list[Tensor]], primal: Kernel | None) -> None:
        self.signature = signature
        self.function = function
        self.primal = primal

    @cached_property
    def adjoint(self) -> Kernel:
        return Kernel(self.signature.adjoint(), self.function, self)

    @cached_property
    def summed(self) -> Kernel:
        return Kernel(self.signature._replace(summed=True), self.function, None)


KERNELS: dict[str, Kernel] = {}  # by op


def kernel(
    *inputs: Operand, outputs: tuple[int | None, ...], updates: tuple[str, ...] = ()
) -> Callable[[Callable[..., list[Tensor]]], Kernel]:
    def wrap(function: Callable[..., list[Tensor]]) -> Kernel:
        family = function.__module__.rpartition(".")[2]
        op = function.__name__
        KERNELS[op] = Kernel(Signature.of(family, op, inputs, outputs, updates), function, None)
        return KERNELS[op]

    return wrap

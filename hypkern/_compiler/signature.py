"""What a kernel takes and gives: all that the compiler and the run time need to agree on."""

from __future__ import annotations

from typing import NamedTuple

_SUFFIXES = ("", "_backward", "_double_backward")
HIGHEST_ORDER = len(_SUFFIXES) - 1
MOST_AXES, MOST_OPERANDS = 4, 64  # kSpaces and kOperands in job.h


class Axis(NamedTuple):
    """The columns of some vectors. They are `items`, such as points or classes, if their number may be a batch size."""

    name: str
    items: bool = False


class Operand(NamedTuple):
    """A vector on the axis numbered `space`; or, with None, one number per row."""

    name: str
    space: int | None
    constant: bool = False  # it has no gradient
    learnable: bool = False  # most calls want none


class Signature(NamedTuple):
    op: str
    order: int
    axes: tuple[Axis, ...]
    inputs: tuple[Operand, ...]
    outputs: tuple[int | None, ...]  # their spaces
    sources: tuple[int, ...]  # for each output, the input that it updates or is the gradient by; empty in a forward
    in_place: bool

    @property
    def name(self) -> str:
        return self.op + _SUFFIXES[self.order]

    @property
    def optional_outputs(self) -> list[int]:
        """The gradients by learnable inputs."""
        return [i for i, source in enumerate(self.sources) if self.order and self.inputs[source].learnable]

    def adjoint(self) -> Signature:
        """The backward: it takes these inputs, then a cotangent per output, and gives the gradients by the inputs."""
        cotangents = (Operand(f"g{self.order}_{i}", space) for i, space in enumerate(self.outputs))
        sources = tuple(i for i, operand in enumerate(self.inputs) if not operand.constant)
        outputs = tuple(self.inputs[source].space for source in sources)
        return self._replace(order=self.order + 1, inputs=(*self.inputs, *cotangents), outputs=outputs, sources=sources)

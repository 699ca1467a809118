"""What an operation's tensors are while it is traced, and the steps that only rearrange, copy or add them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from math import prod
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

if TYPE_CHECKING:
    from hypkern._runtime.plan import Plan

Shape = tuple[int, ...]
Array = Any  # a `Tensor` or a `Symbol`. An operation is written once for both, with the methods that `Value` has.
_serials = count()


class Float:
    """A Python number that may differ from call to call."""


class Symbol:
    shape: Shape
    dtype: torch.dtype
    device: torch.device
    requires_grad = False

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def numel(self) -> int:
        return prod(self.shape)

    def record(self, step: Step) -> Sequence[Any]:
        """The results of a step whose first array this is."""
        return step.outputs


class Value(Symbol):
    """An argument of a program, or the result of one of its steps. Its strides are left to the plan."""

    def __init__(self, shape: Sequence[int], dtype: torch.dtype, device: torch.device, requires_grad: bool) -> None:
        self.shape, self.dtype, self.device, self.requires_grad = tuple(shape), dtype, device, requires_grad
        self.step: Step | None = None

    def reshape(self, shape: Sequence[int]) -> Value:
        return self if tuple(shape) == self.shape else Reshape(self, shape).output

    def expand(self, shape: Sequence[int]) -> Value:
        return self if tuple(shape) == self.shape else Expand(self, shape).output

    def sum_to_size(self, shape: Sequence[int]) -> Value:
        return self if tuple(shape) == self.shape else Sum(self, shape).output

    def permute(self, order: Sequence[int]) -> Value:
        return self if list(order) == sorted(order) else Permute(self, order).output

    def movedim(self, source: int, destination: int) -> Value:
        order = list(range(self.ndim))
        order.insert(destination % self.ndim, order.pop(source))
        return self.permute(order)

    @property
    def mT(self) -> Value:
        return self.movedim(-1, -2)

    def to(self, dtype: torch.dtype) -> Value:
        return self if dtype is self.dtype else Convert(self, dtype).output

    def contiguous(self) -> Value:
        return Convert(self, self.dtype).output

    def detach(self) -> Value:
        output = Detach(self, self.shape).output
        output.requires_grad = False
        return output

    def __add__(self, other: Value) -> Value:
        """Of one shape and type."""
        for a, b in ((self, other), (other, self)):
            if a.step is not None and (total := a.step.plus(b)) is not None:
                return total
        return Add((self, other), [(self.shape, self.dtype)]).output


class Step:
    """`inputs` are values, numbers and Nones. `outputs` gives a shape and a type for each result that there is."""

    adjoint_reads_inputs = False
    takes_any_rows = False  # whether `lower` only compares and multiplies sizes, and passes them on through `Sized`

    def __init__(self, inputs: Sequence[Any], outputs: Sequence[tuple[Sequence[int], torch.dtype] | None]) -> None:
        self.serial, self.inputs = next(_serials), tuple(inputs)
        self.values: list[Any] = [arg for arg in inputs if isinstance(arg, Symbol)]
        device, requires_grad = self.values[0].device, any([value.requires_grad for value in self.values])
        self.outputs: list[Any] = [output and Value(*output, device, requires_grad) for output in outputs]
        for value in filter(None, self.outputs):
            value.step = self

    @property
    def output(self) -> Any:
        return self.values[0].record(self)[0]

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        """A gradient or None for each input. What is not used of them is never computed."""
        raise NotImplementedError

    def lower(self, plan: Plan) -> None:
        """Tells the plan where the outputs are, and what to run for them."""
        raise NotImplementedError

    def plus(self, addend: Value) -> Value | None:
        """The output plus `addend`, if a step of this kind can add that as it goes."""
        return None


class View(Step):
    takes_any_rows = True

    def __init__(self, x: Value, shape: Sequence[int]) -> None:
        super().__init__((x,), [(shape, x.dtype)])
        self.x, self.shape = x, tuple(shape)


class Same(View):
    """x itself. A subclass may depend on `others` too, to which it passes no gradient unless it says so."""

    def __init__(self, x: Value, *others: Value) -> None:
        Step.__init__(self, (x, *others), [(x.shape, x.dtype)])
        self.x, self.shape = x, x.shape

    def adjoint(self, *cotangents: Value) -> Sequence[Value | None]:
        return cotangents[0], *[None for _ in self.inputs[1:]]

    def lower(self, plan: Plan) -> None:
        plan.places[self.outputs[0]] = plan.places[self.x]


class Reshape(View):
    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return (cotangents[0].reshape(self.x.shape),)

    def lower(self, plan: Plan) -> None:
        place = plan.places[self.x]
        plan.places[self.outputs[0]] = place.viewed(self.shape) or plan.contiguous(place).viewed(self.shape)


class Detach(Reshape):
    """No gradient passes it."""


class Expand(View):
    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return (cotangents[0].sum_to_size(self.x.shape),)

    def lower(self, plan: Plan) -> None:
        place = plan.places[self.x]
        strides = tuple([place.stride(axis) for axis in range(-len(self.shape), 0)])
        plan.places[self.outputs[0]] = place._replace(shape=self.shape, strides=strides)


class Permute(View):
    def __init__(self, x: Value, order: Sequence[int]) -> None:
        super().__init__(x, [x.shape[axis] for axis in order])
        self.order = list(order)

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return (cotangents[0].permute([self.order.index(axis) for axis in range(len(self.order))]),)

    def lower(self, plan: Plan) -> None:
        plan.places[self.outputs[0]] = plan.places[self.x].permuted(self.order)


class Convert(Step):
    """To a contiguous array of that type."""

    takes_any_rows = True

    def __init__(self, x: Value, dtype: torch.dtype) -> None:
        super().__init__((x,), [(x.shape, dtype)])

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return (cotangents[0].to(self.inputs[0].dtype),)

    def lower(self, plan: Plan) -> None:
        plan.places[self.outputs[0]] = plan.contiguous(plan.places[self.inputs[0]], self.outputs[0].dtype)


class Sum(Step):
    def __init__(self, x: Value, shape: Sequence[int]) -> None:
        super().__init__((x,), [(shape, x.dtype)])

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return (cotangents[0].expand(self.inputs[0].shape),)

    def lower(self, plan: Plan) -> None:
        shape = self.outputs[0].shape
        plan.call(lambda x: x.sum_to_size(shape).clone(memory_format=torch.contiguous_format), self)


class Add(Step):
    takes_any_rows = True

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return cotangents * 2

    def lower(self, plan: Plan) -> None:
        if plan.may_overwrite(self.inputs[0]):
            plan.call(Tensor.add_, self)
        else:
            plan.call(lambda a, b: torch.add(a, b).contiguous(), self)


class Made(Step):
    """`make(like)`, a new tensor through which no gradient passes."""

    takes_any_rows = True

    def __init__(self, make: Callable[[Tensor], Tensor], like: Value, shape: Shape, dtype: torch.dtype) -> None:
        super().__init__((like.detach(),), [(shape, dtype)])
        self.make = make

    def lower(self, plan: Plan) -> None:
        plan.call(self.make, self)


def made(make: Callable[[Tensor], Tensor], like: Array, shape: Shape, dtype: torch.dtype) -> Array:
    return make(like) if isinstance(like, Tensor) else Made(make, like, shape, dtype).output


def as_matrix(x: Array) -> Array:
    return x.reshape((prod(x.shape[:-1]), x.shape[-1]))


def zeros_like(like: Value) -> Value:
    return made(lambda like: like.new_zeros(like.shape), like, like.shape, like.dtype)

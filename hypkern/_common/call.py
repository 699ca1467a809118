"""Operations in a curved space: they take arrays, a curvature and a margin."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, Self

import torch

from hypkern._common._formulas.curvature import reflected
from hypkern._common.arguments import curvature_and_unit, move_back, move_last, working_type
from hypkern._compiler.formula import Formula
from hypkern._runtime.checks import check_tensor, is_array
from hypkern._runtime.operation import Operation
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array

CURVED_OPERATIONS: dict[str, "CurvedOperation"] = {}  # by name


def resolved(c: Any, unit: float | None) -> Any:
    """c itself, from the results of `curvature_and_unit`."""
    return c if unit is None else rows(reflected, c, unit, dtype=working_type(c), keepdim=c.ndim > 0)


class Call:
    """What the body of an operation knows besides its arrays. A geometry's subclass says what its formulas take."""

    def __init__(self, op: str, autocast: torch.dtype | None, c: Any, eps: float | None) -> None:
        self.op, self.autocast, self.c, self.eps = op, autocast, c, eps

    def space(self, dtype: torch.dtype) -> tuple[Any, ...]:
        """The last argument of a formula, for points of that type."""
        raise NotImplementedError

    def widen_point(self, x: Array) -> Array:
        """A point of a half type, in float32."""
        return x.to(torch.float32)

    def at(self, c: Any) -> Self:
        return self.__class__(self.op, self.autocast, c, self.eps)

    def shared(self) -> Self:
        """For an op whose rows meet each other, and so lie in one space."""
        if not is_array(self.c):
            return self
        if self.c.numel() != 1:
            raise ValueError(f"{self.op}: c must have one element, got shape {tuple(self.c.shape)}")
        return self.at(self.c.reshape(()))

    def has_one_c(self, ndim: int) -> bool:
        """Whether c leaves the shape of arrays with `ndim` dimensions as it is."""
        return not is_array(self.c) or (self.c.numel() == 1 and self.c.ndim <= ndim)

    def inputs(self, points: int, /, *, optional: str = "", **arrays: Any) -> list[Array]:
        """The arrays, of one float type; under autocast, not a half one. The first `points` of them are points.

        The one named `optional` may be None.
        """
        lead = next(iter(arrays))
        result: list[Array] = []
        for name, array in arrays.items():
            if array is None and name == optional:
                result.append(None)
                continue
            check_tensor(self.op, name, array)
            if array.dtype.itemsize == 2 and self.autocast is not None:
                array = self.widen_point(array) if len(result) < points else array.to(torch.float32)
            result.append(array)
            if array.device != result[0].device:
                raise ValueError(f"{self.op}: {name} is on device {array.device} but {lead} is on {result[0].device}")
            if array.dtype != result[0].dtype:
                raise TypeError(f"{self.op}: {name} has dtype {array.dtype} but {lead} has {result[0].dtype}")
        return result

    def check_bias(self, bias: Array, weight: Array) -> None:
        if bias is not None and bias.shape != weight.shape[:1]:
            raise ValueError(
                f"{self.op}: bias has shape {tuple(bias.shape)} but weight has shape {tuple(weight.shape)}"
            )

    def along(self, dim: int, *args: Any) -> tuple[int, Self, list[Any]]:
        """`dim` as a negative number; then this call and `args`, with that dimension last."""
        dim, (c, *moved) = move_last(self.op, dim, (self.c, *args))
        return dim, self.at(c), moved

    def rows(self, formula: Formula, *args: Any, **options: Any) -> Any:
        """A formula of `args` and the space, for points of the type of the first."""
        return rows(formula, *args, self.space(args[0].dtype), **options)

    def on_rows(self, formula: Formula, points: int, args: Sequence[Any], dim: int = -1, keepdim: bool = True) -> Array:
        """The whole of an op that is one formula, whose vectors come first."""
        dim, call, args = self.along(dim, *args)
        vectors = {operand.name: args[i] for i, operand in enumerate(formula.inputs) if operand.space == 0}
        result = call.rows(formula, *call.inputs(points, **vectors), *args[len(vectors) :], keepdim=keepdim)
        return move_back(result, dim) if keepdim else result


class CurvedOperation(Operation):
    """`body(call, *args, *settings)`."""

    def __init__(self, name: str, body: Callable[..., Any], kind: type[Call], takes_any_rows: bool = False) -> None:
        def function(autocast: torch.dtype | None, args: Sequence[Any], settings: Sequence[Any]) -> Any:
            call = kind(name, autocast, resolved(args[-1], settings[0]), settings[1])
            return body(call, *args[:-1], *settings[2:])

        super().__init__(f"{kind.__name__}.{name}", function, takes_any_rows)
        self.op, self.body, self.kind = name, body, kind
        CURVED_OPERATIONS[self.name] = self

    def __call__(self, args: tuple[Any, ...], c: Any, eps: float | None, *settings: Any) -> Any:
        unit = None
        if type(c) is not float or not 0 <= c < inf:
            c, unit = curvature_and_unit(self.op, c, args[0])
        return self.run((*args, c), (unit, eps if eps is None else float(eps), *settings))

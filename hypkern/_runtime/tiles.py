"""A function of all pairs of rows, run a tile of pairs at a time so that nothing between its steps is N × M.

The function is any part of a program: pair sums or a product, then a formula. Its derivatives are again functions of a
tile, which compute anew what the forward did not keep.

An array's *axes* are a letter for each of its last dimensions: b for the batch, n for the rows of x, m for those of y,
and a dot for one that is not cut. A result that lacks a letter is summed over it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress, product
from math import isqrt, prod
from types import ModuleType
from typing import Any

from torch import Tensor

from hypkern._runtime import cpu
from hypkern._runtime.checks import summable
from hypkern._runtime.nested import run_inside
from hypkern._runtime.plan import Plan
from hypkern._runtime.program import gradients
from hypkern._runtime.sizes import stands_for_any
from hypkern._runtime.values import Array, Same, Step, Value

BY_X, BY_Y, MATRIX, SHARED = "bn.", "bm.", "bnm", ""
Lengths = dict[str, int]  # by letter
Function = Callable[..., Sequence[Any]]

# The fewest and the most pairs in a tile. Between them it grows with the width: narrow rows want the cache, and wide
# ones to be multiplied only once. The third is the fewest for a result that is stored, beside which a GPU can afford
# tiles that take longer than their launches.
TILE_PAIRS = {"cpu": (1 << 19, 1 << 22, 1 << 19), "cuda": (1 << 23, 1 << 23, 1 << 26)}
_PAIRS_PER_COLUMN = 1 << 15


def most_pairs(x: Array, is_stored: bool = False) -> int:
    fewest, most, stored = TILE_PAIRS.get(x.device.type, TILE_PAIRS["cpu"])
    return max(stored if is_stored else fewest, min(_PAIRS_PER_COLUMN * x.shape[-1], most))


def needs_tiles(x: Array, y: Array, is_stored: bool = False) -> bool:
    """For rows (N, D) and (M, D), or batches of them."""
    if isinstance(x, Tensor) or any([stands_for_any(size) for size in (*x.shape[:-1], y.shape[-2])]):
        return False
    return prod(x.shape[:-1]) * y.shape[-2] > most_pairs(x, is_stored)


def _square_tiles(x: Value, y: Value, *_: Any, is_stored: bool = False) -> Lengths:
    """Narrow rows have flatter ones, as long rows of a matrix cost less."""
    n, m, pairs = x.shape[-2], y.shape[-2], most_pairs(x, is_stored)
    columns = _evenly(m, max(isqrt(pairs), pairs // min(n, max(128, 16 * x.shape[-1]))))
    return {"b": max(1, pairs // (n * m)), "n": _evenly(n, max(1, pairs // columns)), "m": columns}


def _evenly(size: int, most: int) -> int:
    """A length that cuts `size` into pieces that are about equal, and whole vectors if they can be."""
    length = -(-size // -(-size // most))
    return min(size, most, -(-length // 64) * 64)


def in_tiles(function: Callable[..., Array], args: Sequence[Any], axes: Sequence[str]) -> Array:
    """`function(*args)`, a matrix. The first two arguments are x and y, and it must use no other arrays than `args`."""
    x, y = args[:2]
    if needs_tiles(x, y, is_stored=True):
        lengths = partial(_square_tiles, is_stored=True)
        return Tiled(lambda *args: (function(*args),), args, axes, [MATRIX], lengths).output
    result, pairs = function(*args), prod(x.shape[:-1]) * y.shape[-2]
    is_for_any = type(pairs) is int and stands_for_any(pairs)
    return _AtMost(result, pairs, most_pairs(x, True)).output if is_for_any else result


class _AtMost(Same):
    """x, in a plan for any number of rows that is not to be used where `size` comes to more than `most`."""

    def __init__(self, x: Value, size: int, most: int) -> None:
        super().__init__(x)
        self.limit = size, most

    def lower(self, plan: Plan) -> None:
        super().lower(plan)
        plan.limits.append(self.limit)


class Tiled(Step):
    """`function(*args)`, which returns an array or None for each of `result_axes`. A tile has `lengths(*args)`."""

    adjoint_reads_inputs = True

    def __init__(
        self,
        function: Function,
        args: Sequence[Any],
        axes: Sequence[str],
        result_axes: Sequence[str],
        lengths: Callable[..., Lengths] = _square_tiles,
    ) -> None:
        results = function(*[_like(arg) for arg in args])
        super().__init__(args, [result and (result.shape, result.dtype) for result in results])
        self.function, self.axes, self.result_axes, self.lengths = function, axes, result_axes, lengths

    def adjoint(self, *cotangents: Value | None) -> Sequence[Value | None]:
        function, axes = partial(_pulled_back, self.function, len(self.inputs)), (*self.axes, *self.result_axes)
        return Tiled(function, (*self.inputs, *cotangents), axes, self.axes, self.lengths).outputs

    def lower(self, plan: Plan) -> None:
        wanted = [value in plan.program.uses for value in self.outputs]
        plan.produce(_Loop(self, wanted, plan.backend), plan.arguments(self), list(compress(self.outputs, wanted)))

    def merge(
        self,
        totals: Sequence[Any],
        parts: Sequence[Any],
        fresh: Sequence[bool],
        args: Sequence[Any],
        backend: ModuleType,
    ) -> None:
        """Takes a tile's results, for `args`, into those parts of the outputs; the `fresh` ones hold nothing yet."""
        for total, part, is_fresh in zip(totals, parts, fresh, strict=True):
            if total is not None:
                total.copy_(part) if is_fresh else total.add_(part)


def _like(arg: Any) -> Any:
    return Value(arg.shape, arg.dtype, arg.device, arg.requires_grad) if type(arg) is Value else arg


def _pulled_back(function: Function, count: int, *args: Any) -> Sequence[Value | None]:
    seeds = [(y, g) for y, g in zip(function(*args[:count]), args[count:], strict=True) if y and g]
    return gradients(seeds, [arg if type(arg) is Value else None for arg in args[:count]])


class _Loop:
    def __init__(self, step: Tiled, wanted: Sequence[bool], backend: ModuleType) -> None:
        self.step, self.wanted, self.backend, self.lengths = step, wanted, backend, step.lengths(*step.inputs)
        self.dims = [_dims(arg, axes) for arg, axes in zip(step.inputs, step.axes, strict=True)]
        self.result_dims = [_dims(value, axes) for value, axes in zip(step.outputs, step.result_axes, strict=True)]
        self.sizes = {
            letter: arg.shape[dim] for arg, dims in zip(step.inputs, self.dims, strict=True) for letter, dim in dims
        }
        self.sizes = {letter: size for letter, size in self.sizes.items() if size > self.lengths[letter]}
        self.summed = [set(self.sizes) - {letter for letter, _ in dims} for dims in self.result_dims]

    def tile(self, *args: Any) -> tuple[Any, ...]:
        results = self.step.function(*args)
        return tuple([result if want else None for result, want in zip(results, self.wanted, strict=True)])

    def __call__(self, args: tuple[Any, ...]) -> list[Tensor]:
        step, like = self.step, next(arg for arg in args if isinstance(arg, Tensor))
        empty = cpu.empty if self.backend is cpu else lambda like, shape, dtype: like.new_empty(shape, dtype=dtype)
        totals = [
            empty(like, value.shape, summable(value.dtype) if summed else value.dtype) if want else None
            for value, want, summed in zip(step.outputs, self.wanted, self.summed, strict=True)
        ]
        for corner in product(*[range(0, size, self.lengths[letter]) for letter, size in self.sizes.items()]):
            starts = dict(zip(self.sizes, corner, strict=True))
            own = [self.cut(arg, dims, starts) for arg, dims in zip(args, self.dims, strict=True)]
            pieces = [self.cut(total, dims, starts) for total, dims in zip(totals, self.result_dims, strict=True)]
            fresh = [not any([starts[letter] for letter in summed]) for summed in self.summed]
            step.merge(pieces, run_inside(self.backend, self.tile, own), fresh, own, self.backend)
        return [total.to(value.dtype) for total, value in zip(totals, step.outputs, strict=True) if total is not None]

    def cut(self, array: Any, dims: Sequence[tuple[str, int]], starts: Lengths) -> Any:
        for letter, dim in dims:
            if array is not None and (start := starts.get(letter)) is not None:
                array = array.narrow(dim, start, min(self.lengths[letter], self.sizes[letter] - start))
        return array


def _dims(array: Any, axes: str) -> list[tuple[str, int]]:
    """The letters that it has, each with its dimension."""
    if type(array) is not Value:
        return []
    return [(axes[dim], dim) for dim in range(-min(len(axes), array.ndim), 0) if axes[dim] != "."]

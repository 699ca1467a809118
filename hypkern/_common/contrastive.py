"""The cross-entropy of −distances/temperature, in any model. A large matrix is never whole, forward or backward."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import softmax
from hypkern._common.arguments import flag, number, working_type
from hypkern._common.call import Call
from hypkern._common.distances import Matrix, in_working_type
from hypkern._runtime.checks import check_tensor, is_array
from hypkern._runtime.nested import run_inside
from hypkern._runtime.router import is_readable
from hypkern._runtime.rows import rows
from hypkern._runtime.tiles import BY_X, BY_Y, SHARED, Tiled, needs_tiles
from hypkern._runtime.values import Array, Value, made

_OP = "contrastive_loss"
_MOST_COLUMNS = 1 << 24  # they are numbered in float32
_AXES = (BY_X, BY_Y, SHARED, SHARED, "m", "n.", "n.")  # of the arguments of `_sums`
_RESULT_AXES = ("n.", "n.", "n.", ".m", ".m")


def checked_loss(
    run: Callable[..., Tensor],
    x: Tensor,
    y: Tensor,
    targets: Tensor | None,
    temperature: Any,
    exclude: Tensor | None,
    symmetric: bool,
    reduction: str,
) -> Tensor:
    """`run(args, *settings)` is the operation whose body is `loss`. Values are checked only on the CPU."""
    symmetric = flag(_OP, "symmetric", symmetric)
    if reduction not in ("mean", "sum", "none"):
        raise ValueError(f'{_OP}: reduction must be "mean", "sum" or "none", got {reduction!r}')
    _check_points(x, y, targets is None, symmetric)
    temperature = number(_OP, "temperature", temperature, x)
    if isinstance(temperature, Tensor) and temperature.numel() != 1:
        raise ValueError(f"{_OP}: temperature must have one element, got shape {tuple(temperature.shape)}")
    value = temperature.item() if is_readable(temperature) else temperature
    if not isinstance(value, Tensor) and not 0 < value < inf:
        raise ValueError(f"{_OP}: temperature must be finite and above 0, got {value}")
    _check_columns("targets", targets, x, y)
    _check_columns("exclude", exclude, x, y)
    if is_readable(exclude):
        clashes = exclude == (torch.arange(len(x), device="cpu") if targets is None else targets)
        if clashes.any():
            raise ValueError(f"{_OP}: exclude leaves out the target of row {int(clashes.nonzero()[0])}")
    if symmetric and targets is not None:  # in this order, each row's target is on the diagonal
        if is_readable(targets) and len(targets.unique()) < len(targets):
            raise ValueError(f"{_OP}: with symmetric=True each row of y must be the target of one row of x")
        exclude = None if exclude is None else targets.argsort()[exclude]
        y, targets = y.index_select(0, targets), None
    return run((x, y, targets, exclude, temperature), symmetric, reduction)


def _check_points(x: Tensor, y: Tensor, is_diagonal: bool, symmetric: bool) -> None:
    check_tensor(_OP, "x", x)
    check_tensor(_OP, "y", y)
    if x.ndim != 2 or y.ndim != 2 or x.shape[1] != y.shape[1]:
        raise ValueError(f"{_OP}: x and y must be matrices of one width, got {tuple(x.shape)} and {tuple(y.shape)}")
    n, m = x.shape[0], y.shape[0]
    if symmetric and n != m:
        raise ValueError(f"{_OP}: with symmetric=True x and y must have as many rows, got {n} and {m}")
    if is_diagonal and n > m:
        raise ValueError(f"{_OP}: x has {n} rows and y only {m}, so there is no diagonal; give targets")
    if not 0 < m <= _MOST_COLUMNS:
        raise ValueError(f"{_OP}: y must have from 1 to {_MOST_COLUMNS:,} rows, got {m}")


def _check_columns(name: str, columns: Any, x: Tensor, y: Tensor) -> None:
    if columns is None:
        return
    if not isinstance(columns, Tensor) or columns.dtype not in (torch.int64, torch.int32):
        kind = columns.dtype if isinstance(columns, Tensor) else type(columns).__name__
        raise TypeError(f"{_OP}: {name} must be a tensor of int64 or int32, got {kind}")
    if columns.shape != x.shape[:1]:
        raise ValueError(f"{_OP}: {name} must have shape {tuple(x.shape[:1])}, got {tuple(columns.shape)}")
    if columns.device != x.device:
        raise ValueError(f"{_OP}: {name} is on device {columns.device} but x is on {x.device}")
    if is_readable(columns) and len(columns):
        for end in torch.aminmax(columns):
            if not 0 <= int(end) < len(y):
                raise IndexError(f"{_OP}: {name} must be rows of y, from 0 to {len(y) - 1}; got {int(end)}")


def loss(
    matrix: Matrix,
    call: Call,
    x: Array,
    y: Array,
    targets: Any,
    exclude: Any,
    temperature: Any,
    symmetric: bool,
    reduction: str,
) -> Array:
    call = call.shared()
    x, y = call.inputs(2, x=x, y=y)
    n, dtype = x.shape[0], working_type(x)
    temperature = temperature.reshape(()) if is_array(temperature) else temperature
    column = _numbered(y, dtype)
    target = (column if symmetric else _numbered(x, dtype) if targets is None else targets.to(dtype)).reshape((n, 1))
    excluded = None if exclude is None else exclude.to(dtype).reshape((n, 1))
    function, args = partial(_sums, matrix, call, symmetric), (x, y, call.c, temperature, column, target, excluded)
    sums = _Streamed(function, args, _AXES, _RESULT_AXES).outputs if needs_tiles(x, y) else function(*args)
    down = [part.mT for part in sums[3:]] if symmetric else [0.0, 0.0]
    checks = target, -1.0 if excluded is None else excluded, inf if targets is None else _of_rows(y, lambda m: m)
    half = 0.5 if symmetric else 1.0
    share = _of_rows(x, lambda n: half / max(n, 1)) if reduction == "mean" else half
    sum_to = None if reduction == "none" else (1,)
    losses = rows(softmax.cross_entropy, *sums[:3], *down, temperature, *checks, share, dtype=x.dtype, sum_to=sum_to)
    return losses.reshape((n,) if sum_to is None else ())


def _of_rows(x: Array, function: Callable[[int], float]) -> Array:
    """As an array, since a compiler may know the number of rows only as a symbol."""
    dtype = working_type(x)
    return made(lambda x: x.new_full((), function(x.shape[0]), dtype=dtype), x, (), dtype)


def _numbered(x: Array, dtype: torch.dtype) -> Array:
    return made(lambda x: torch.arange(x.shape[0], dtype=dtype, device=x.device), x, x.shape[:1], dtype)


def _sums(matrix: Matrix, call: Call, symmetric: bool, *args: Any) -> Sequence[Array]:
    """For each row its target's distance, its least and the others' sum; then the last two for each column.

    The least distances are found here, unless they follow the other arguments.
    """
    x, y, c, temperature, column, target, excluded, *least = args
    d = in_working_type(matrix, call.at(c), x, y)
    if not least:
        counted = d.detach() if excluded is None else rows(softmax.without_column, d.detach(), column, excluded)
        least = [_least(counted, 1), _least(counted, 0) if symmetric else None]
    shared = d, column, target, -1.0 if excluded is None else excluded, least[0], temperature
    if not symmetric:
        positive, others = rows(softmax.row_softmax, *shared)
        return positive, least[0], others, None, None
    positive, others, down = rows(softmax.both_softmaxes, *shared, least[1], sum_to=(1,), summed=(2,))
    return positive, least[0], others, least[1], down


def _least(d: Array, dim: int) -> Array:
    return made(lambda d: d.amin(dim, keepdim=True), d, (d.shape[0], 1) if dim else (1, d.shape[1]), d.dtype)


class _Streamed(Tiled):
    """Each tile's sums are about its own least distances. The backward's are about the least of all."""

    def merge(
        self,
        totals: Sequence[Any],
        parts: Sequence[Any],
        fresh: Sequence[bool],
        args: Sequence[Any],
        backend: ModuleType,
    ) -> None:
        super().merge(totals[:1], parts[:1], fresh[:1], args, backend)
        for at in (1, 3) if totals[3] is not None else (1,):
            old, new = [[part.view(-1, 1) for part in sums[at : at + 2]] for sums in (totals, parts)]
            merged = new if fresh[at] else run_inside(backend, _merged, (*old, *new, args[3]))
            super().merge(old, merged, (True, True), args, backend)

    def adjoint(self, *cotangents: Value | None) -> Sequence[Value | None]:
        args, axes = (*self.inputs, self.outputs[1], self.outputs[3]), (*self.axes, "n.", ".m")
        step = Tiled(self.function, args, axes, self.result_axes)
        return step.adjoint(cotangents[0], None, cotangents[2], None, cotangents[4])[: len(self.inputs)]


_merged = partial(rows, softmax.merged_softmax)

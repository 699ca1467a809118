"""The Lorentz model's operations on rows that hold their time in column 0. Their curvature argument is k = 1/c."""

from collections.abc import Sequence
from typing import Any

import torch

from hypkern._common.arguments import move_back
from hypkern._common.call import CurvedOperation
from hypkern._common.distances import Matrix, between
from hypkern._compiler.formula import Formula
from hypkern._runtime.columns import join, split
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.lorentz._distances import DISTS, SQDISTS
from hypkern.lorentz._formulas import geodesics, maps, measures
from hypkern.lorentz._sheet import Lorentz, sheet


class Ambient(Lorentz):
    def space(self, dtype: torch.dtype) -> tuple[Any, ...]:
        return sheet(self.c, dtype, inverted=True)

    def plain_c(self, like: Array) -> Any:
        return rows(maps.c_from_k, like.detach(), self.c)


def _parts(call: Ambient, dim: int, names: str, arrays: Sequence[Array]) -> tuple[int, Ambient, list[Sequence[Array]]]:
    """`dim` and the call as `along` gives them; then the time and the space part of each array."""
    dim, call, arrays = call.along(dim, *arrays)
    arrays = call.inputs(0, **dict(zip(names, arrays, strict=True)))
    for name, array in zip(names, arrays, strict=True):
        if not array.ndim or array.shape[-1] < 2 or array.shape[-1] != arrays[0].shape[-1]:
            shapes = " and ".join([str(tuple(array.shape)) for array in arrays])
            raise ValueError(
                f"{call.op}: {name} needs a time and some coordinates, as many as the others; got {shapes}"
            )
    return dim, call, [split(array, (1, array.shape[-1] - 1)) for array in arrays]


def _row_operation(name: str, formula: Formula, names: str, arrange: Any = None) -> CurvedOperation:
    """Its settings are `dim`, `keepdim`, and any that `arrange` takes after the time and space part of each argument.

    By default the formula takes just the space parts.
    """

    def body(call: Ambient, *args: Any) -> Array:
        (dim, keepdim, *settings), arrays = args[len(names) :], args[: len(names)]
        dim, call, parts = _parts(call, dim, names, arrays)
        operands = arrange(*parts, *settings) if arrange else [space for _, space in parts]
        result = rows(formula, *operands, call.space(parts[0][1].dtype), keepdim=keepdim)
        if formula is not measures.dist0:
            space, time = result if isinstance(result, tuple) else (result, None)
            result = join([time, space], [1, space.shape[-1]])
        return move_back(result, dim) if keepdim else result

    return CurvedOperation(name, body, Ambient, takes_any_rows=True)


def _projection(time: Array, applies: bool) -> tuple[Any, ...]:
    return time if applies else 0.0, float(applies), 4 * torch.finfo(time.dtype).eps


def _distance(formula: Formula, matrix: Matrix, name: str) -> CurvedOperation:
    def body(call: Ambient, x: Array, y: Array, dim: int, keepdim: bool) -> Array:
        dim, call, (x, y) = _parts(call, dim, "xy", (x, y))
        result = between(formula, matrix, call, x[1], y[1], -1, keepdim)
        return move_back(result, dim) if keepdim else result

    return CurvedOperation(name, body, Ambient, takes_any_rows=True)


def _minkowski(call: Ambient, u: Array, v: Array, dim: int, keepdim: bool, takes_root: bool) -> Array:
    dim, call, (u, v) = _parts(call, dim, "uv", (u, v))
    result = rows(measures.minkowski, u[1], v[1], u[0], v[0], float(takes_root), keepdim=keepdim)
    return move_back(result, dim) if keepdim else result


PROJX = _row_operation("projx", maps.with_time, "x")
PROJU = _row_operation("proju", geodesics.proju, "xv", lambda x, v: (x[1], v[1], _projection(v[0], True), 1.0))
EGRAD2RGRAD = _row_operation("egrad2rgrad", geodesics.proju, "xu", lambda x, u: (x[1], u[1], (u[0], 1.0, 0.0), -1.0))
EXPMAP = _row_operation("expmap", geodesics.expmap, "xu", lambda x, u, flag: (x[1], u[1], _projection(u[0], flag)))
EXPMAP0 = _row_operation("expmap0", maps.expmap0, "u", lambda u: (u[1], u[0]))
LOGMAP = _row_operation("logmap", geodesics.logmap, "xy")
LOGMAP0 = _row_operation("logmap0", maps.logmap0, "y")
LOGMAP0BACK = _row_operation("logmap0back", geodesics.logmap, "x", lambda x: (x[1], None))
TRANSP = _row_operation("transp", geodesics.transp, "xyv")
TRANSP0 = _row_operation("transp0", geodesics.transp, "yu", lambda y, u: (None, y[1], u[1]))
TRANSP0BACK = _row_operation("transp0back", geodesics.transp, "xu", lambda x, u: (x[1], None, u[1]))
DIST0 = _row_operation("dist0", measures.dist0, "x")
DIST = _distance(measures.dist, DISTS, "dist")
DIST2 = _distance(measures.sqdist, SQDISTS, "dist2")
MINKOWSKI = CurvedOperation("inner", _minkowski, Ambient, takes_any_rows=True)

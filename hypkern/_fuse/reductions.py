"""The reductions that can be fused: sums over the last dimension, and what is made of them."""

import math
from typing import Any

import torch

from hypkern._compiler import language
from hypkern._fuse.conversions import cast
from hypkern._fuse.operations import OPERATIONS, choose, clamp, div, mul, operation, power, real
from hypkern._fuse.terms import Kind, Term, Unfusable, known


def _reduce(name: str, x: Term, dim: Any, keepdim: bool) -> Term:
    """The sum over the last dimension, for the operation of that name."""
    ndim = len(x.shape)
    dims = list(dim if isinstance(dim, (tuple, list)) else [] if dim is None else [dim]) or list(range(ndim))
    if not ndim or dims not in ([-1], [ndim - 1]):
        which = "all dimensions" if dim is None else f"dimension {dim}"
        raise Unfusable(f"{name} over {which} of shape {x.shape}: only the last can be reduced")
    dtype = x.dtype if x.dtype is not None and x.dtype.is_floating_point else torch.int64
    shape = (*x.shape[:-1], 1) if keepdim else x.shape[:-1]
    return Term(Kind.REDUCTION, shape, dtype, None, [x, Term(Kind.WIDTH, (), None, x.shape[-1])], name)


@operation("sum")
def _sum(x: Term, dim: Any = None, keepdim: bool = False, dtype: torch.dtype | None = None) -> Term:
    return _reduce("sum", cast(x, dtype), dim, keepdim)


@operation("mean")
def _mean(x: Term, dim: Any = None, keepdim: bool = False, dtype: torch.dtype | None = None) -> Term:
    total = _reduce("mean", cast(x, dtype), dim, keepdim)
    return div(total, total.args[1])


@operation("norm vector_norm")
def _norm(x: Term, p: Any = 2, dim: Any = None, keepdim: bool = False, dtype: torch.dtype | None = None) -> Term:
    x, p = cast(x, dtype), known(p, "the order of a norm")
    if p in (None, "fro", 2):
        return real(language.root, _reduce("norm", mul(x, x), dim, keepdim))
    if isinstance(p, str) or not 1 <= p < math.inf:
        raise Unfusable(f"norm of order {p}")
    if p == 1:
        return _reduce("norm", OPERATIONS["abs"](x), dim, keepdim)
    total = _reduce("norm", power(OPERATIONS["abs"](x), p), dim, keepdim)
    vanishes = OPERATIONS["eq"](total, 0)
    return choose(vanishes, 0.0, power(choose(vanishes, 1.0, total), 1 / p))


@operation("normalize")
def _normalize(x: Term, p: Any = 2.0, dim: Any = 1, eps: Any = 1e-12) -> Term:
    if dim not in (-1, len(x.shape) - 1):
        raise Unfusable(f"normalize over dimension {dim} of shape {x.shape}: only the last can be reduced")
    return div(x, clamp(_norm(x, p, dim, True), eps))


operation("vecdot")(lambda x, y, dim=-1: _reduce("vecdot", mul(x, y), dim, False))
operation("any")(lambda x, dim=None, keepdim=False: cast(_reduce("any", cast(x, torch.bool), dim, keepdim), torch.bool))


@operation("all")
def _all(x: Term, dim: Any = None, keepdim: bool = False) -> Term:
    return OPERATIONS["eq"](_reduce("all", OPERATIONS["logical_not"](x), dim, keepdim), 0)

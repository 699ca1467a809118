"""The views that can be fused: those that add, drop or expand dimensions of size 1."""

from math import prod
from typing import Any

from hypkern._common.arguments import axis
from hypkern._fuse.conversions import expand, sizes
from hypkern._fuse.operations import operation
from hypkern._fuse.terms import Kind, Term, Unfusable

# Operations whose results share memory with their input.
ALIASING = frozenset({"detach", "data", "getitem", "unsqueeze", "squeeze", "view", "reshape", "expand", "expand_as"})


def _view(name: str, x: Term, shape: tuple[int, ...]) -> Term:
    if [size for size in shape if size != 1] != [size for size in x.shape if size != 1]:
        raise Unfusable(f"{name} from shape {x.shape} to {shape}: only dimensions of size 1 can come and go")
    return Term(Kind.VIEW, shape, x.dtype, None, [x])


@operation("unsqueeze")
def _unsqueeze(x: Term, dim: int) -> Term:
    place = axis("unsqueeze", dim, len(x.shape) + 1) + len(x.shape) + 1
    return _view("unsqueeze", x, (*x.shape[:place], 1, *x.shape[place:]))


@operation("squeeze")
def _squeeze(x: Term, dim: Any = None) -> Term:
    ndim = len(x.shape)
    places = [axis("squeeze", d, max(ndim, 1)) for d in (range(ndim) if dim is None else sizes((dim,)))]
    return _view("squeeze", x, tuple(size for d, size in enumerate(x.shape, -ndim) if d not in places or size != 1))


@operation("view reshape")
def _reshape(x: Term, *shape: Any) -> Term:
    shape = sizes(shape)
    given = prod(size for size in shape if size != -1)
    return _view("reshape", x, tuple(prod(x.shape) // given if size == -1 else size for size in shape))


@operation("expand broadcast_to")
def _expand(x: Term, *shape: Any) -> Term:
    shape = sizes(shape)
    return expand(x, tuple(x.shape[d] if size == -1 else size for d, size in enumerate(shape, -len(shape))))


operation("expand_as")(lambda x, other: expand(x, other.shape))


@operation("sum_to_size")
def _sum_to_size(x: Term, *shape: Any) -> Term:
    if prod(sizes(shape)) != prod(x.shape):
        raise Unfusable("a sum over rows")
    return _view("sum_to_size", x, sizes(shape))


@operation("getitem")
def _index(x: Term, index: Any) -> Term:
    items = index if isinstance(index, tuple) else (index,)
    rest, shape = list(x.shape), []
    skipped = len(rest) - sum(item is not None and item is not Ellipsis for item in items)
    for item in items:
        if item is None:
            shape.append(1)
        elif item is Ellipsis:
            shape += [rest.pop(0) for _ in range(skipped)]
        elif rest and item == slice(None):
            shape.append(rest.pop(0))
        elif not (rest and type(item) is int and item in (0, -1) and rest.pop(0) == 1):
            raise Unfusable("indexing or slicing (__getitem__); take the parts outside, and pass them as arguments")
    return _view("indexing", x, (*shape, *rest))

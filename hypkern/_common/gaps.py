"""The squared Euclidean gaps of all pairs of rows, exact for close pairs too.

Far pairs may take a cheaper way: a matrix product, or rows that are only the rounding of the true ones. Close pairs
would lose their digits there, so they are summed again from their differences.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from torch import Tensor

from hypkern._common._formulas import pairs
from hypkern._runtime import cpu
from hypkern._runtime.nested import run_inside
from hypkern._runtime.pairs import PairProducts, PairPulls, squared_gaps_in_torch
from hypkern._runtime.plan import Plan
from hypkern._runtime.products import ExactProduct
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import Keep
from hypkern._runtime.sizes import stands_for_any
from hypkern._runtime.values import Array, Same, Step, Value, made

# A pair is close if its squared gap is below this share of |x|² + |y|². Rounded rows and the gradient's products lose
# digits as the root of that ratio, and the gaps' product as the ratio itself.
_CLOSE, _CLOSE_FOR_GAPS = 1 / 32, 1 / 4
# The least width, rows on a side and terms in all for which products are used.
BY_PRODUCT = {"cuda": (33, 64, 1 << 24)}
# A CPU mends close pairs one at a time, so it takes products only where there is none; and only for the gradient, so
# that a pair has the same bits in any matrix.
FAR_PULLS_BY_PRODUCT = {} if cpu.outruns_library else {"cpu": (128, 256, 1 << 26)}


class Unrounded(NamedTuple):
    """`exactly(x, c)` and `exactly(y, c)` are in float64 the rows whose float32 roundings were given."""

    exactly: Callable[[Array, Any], Array]
    x: Array
    y: Array
    c: Any


def squared_gaps(p: Array, q: Array, source: Unrounded | None = None) -> Array:
    """(..., N, M) for rows (..., N, D) and (..., M, D)."""
    if isinstance(p, Tensor):
        if source is None:
            return squared_gaps_in_torch(p, q)
        wide = [source.exactly(a, source.c).detach() + (b - b.detach()) for a, b in ((source.x, p), (source.y, q))]
        return squared_gaps_in_torch(*wide).to(p.dtype)
    by_product, find_pulls = _suits(BY_PRODUCT, p, q), _pulls_directly
    if by_product:
        find_pulls = _pulls_by_product
    elif not any([stands_for_any(size) for size in (*p.shape, *q.shape)]) and _suits(FAR_PULLS_BY_PRODUCT, p, q):
        find_pulls = _pulls_by_product_if_far
    elif source is None:
        return PairProducts(p, q).output
    fixed = p.detach(), q.detach()
    bounds = [rows(pairs.centred, points, None, _CLOSE)[1] for points in fixed]
    gaps = _gaps_by_product(*fixed) if by_product else PairProducts(*fixed).output
    if source is not None:
        gaps = _IfClose("close_gaps", gaps, bounds, source[1:], _exact_rows(source)).output
    return Keep(_Gaps(gaps, p, q, bounds, source, find_pulls).output, p, q, *bounds).output


def _suits(least: dict[str, tuple[int, int, int]], p: Value, q: Value) -> bool:
    if p.device.type not in least:
        return False
    width, count, terms = least[p.device.type]
    return p.shape[-1] >= width and min(p.shape[-2], q.shape[-2]) >= count and p.numel() * q.shape[-2] >= terms


def _gaps_by_product(p: Value, q: Value) -> Value:
    """About the mean of some rows of q, so that points which share an offset are not all close."""
    centre = made(_centre, q, (*q.shape[:-2], 1, q.shape[-1]), q.dtype)
    (x, x_bound), (y, y_bound) = [rows(pairs.centred, points, centre, _CLOSE_FOR_GAPS) for points in (p, q)]
    gaps = rows(pairs.gaps_from_products, ExactProduct(x, y.mT).output, y_bound.mT, x_bound, _CLOSE_FOR_GAPS)
    return _IfClose("close_gaps", gaps, (x_bound, y_bound), (p, q)).output


def _centre(q: Tensor) -> Tensor:
    return q[..., :: max(1, q.shape[-2] // 64), :].mean(-2, keepdim=True).nan_to_num_(0, 0, 0)


def _pulls_directly(w: Value, p: Value, q: Value, gaps: Value, bounds: Sequence[Value]) -> Sequence[Value]:
    return PairPulls(w, p, q).outputs


def _pulls_by_product(w: Value, p: Value, q: Value, gaps: Value, bounds: Sequence[Value]) -> Sequence[Value]:
    far = _far_pulls(gaps, bounds[0], bounds[1], w, p, q, False)
    return _IfClose("close_pulls", gaps, bounds, (p, q), rest=(w, *far)).outputs


def _pulls_by_product_if_far(w: Value, p: Value, q: Value, gaps: Value, bounds: Sequence[Value]) -> Sequence[Value]:
    return _PullsUnlessClose((gaps.detach(), *bounds, w, p, q), [(p.shape, p.dtype), (q.shape, q.dtype)]).outputs


def _far_pulls(gaps: Value, x_bound: Value, y_bound: Value, w: Value, p: Value, q: Value, are_all: bool) -> Any:
    far, down, along = rows(pairs.far_weights, w, gaps, y_bound.mT, x_bound, sum_to=(*w.shape[:-2], 1), summed=(1,))
    far = w if are_all else far
    by_p = rows(pairs.pulls_from_products, ExactProduct(far, q).output, p, along)
    return by_p, rows(pairs.pulls_from_products, ExactProduct(far.mT, p).output, q, down.mT)


class _PullsUnlessClose(Step):
    """It takes the arrays of `_far_pulls`, and chooses its way once it has seen the gaps."""

    def lower(self, plan: Plan) -> None:
        backend = plan.backend

        def run(args: tuple[Tensor, ...]) -> Sequence[Tensor]:
            is_close = backend.may_be_close(*args[:3])
            return backend.pair_pulls(*args[3:]) if is_close else run_inside(backend, _far_pulls, args, True)

        plan.produce(run, plan.arguments(self, contiguous=True), self.outputs)


def _exact_rows(source: Unrounded) -> Callable[..., Any]:
    return lambda x, y, c: (source.exactly(x, c), source.exactly(y, c))


def _lost_in_rounding(source: Unrounded) -> Callable[..., Any]:
    def lost(x: Value, y: Value, c: Any, p: Value, q: Value) -> tuple[Value, ...]:
        return tuple([rows(pairs.centred, source.exactly(a, c), b, 0.0, dtype=b.dtype)[0] for a, b in ((x, p), (y, q))])

    return lost


class _IfClose(Step):
    """The back end's `task`, for the rows `to_rows(*args)`. Neither is run if no pair is close.

    It overwrites the gaps, or the last two of `rest`, which nothing else may read. It has no derivative of its own.
    """

    takes_any_rows = True

    def __init__(
        self,
        task: str,
        gaps: Value,
        bounds: Sequence[Value],
        args: Sequence[Any],
        to_rows: Callable[..., Any] | None = None,
        rest: Sequence[Value] = (),
    ) -> None:
        inputs = [arg.detach() if type(arg) is Value else arg for arg in (gaps, *bounds, *args, *rest)]
        super().__init__(inputs, [(value.shape, value.dtype) for value in rest[1:] or (gaps,)])
        self.task, self.to_rows, self.end = task, to_rows, 3 + len(args)

    def lower(self, plan: Plan) -> None:
        backend, to_rows, end, task = plan.backend, self.to_rows, self.end, self.task

        def run(args: tuple[Any, ...]) -> Sequence[Tensor]:
            if backend.may_be_close(*args[:3]):
                points = run_inside(backend, to_rows, args[3:end]) if to_rows else args[3:end]
                results = getattr(backend, task)(*args[:3], *points, *args[end:])
                return results if args[end:] else (results,)
            return args[end + 1 :] or args[:1]

        plan.produce(run, plan.arguments(self, contiguous=True), self.outputs)


class _Gaps(Same):
    """`gaps`, as a function of p and q."""

    def __init__(
        self,
        gaps: Value,
        p: Value,
        q: Value,
        bounds: Sequence[Value],
        source: Unrounded | None,
        find_pulls: Callable[..., Any],
    ) -> None:
        super().__init__(gaps, p, q)
        self.bounds, self.source, self.find_pulls = bounds, source, find_pulls

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        """Pulls are linear in the rows, so those of what the rounding lost can be added."""
        (gaps, p, q), source = self.inputs, self.source
        w, fixed = cotangents[0].detach(), (p.detach(), q.detach())
        pulls = self.find_pulls(w, *fixed, gaps, self.bounds)
        if source is not None:
            args, rest = (*source[1:], p, q), (w, *pulls)
            pulls = _IfClose("close_pulls", gaps, self.bounds, args, _lost_in_rounding(source), rest).outputs
        return None, *_Pulls(pulls, cotangents[0], p, q, source).outputs


class _Pulls(Step):
    """`pulls`, as functions of w, p and q."""

    takes_any_rows = True

    def __init__(self, pulls: Sequence[Value], w: Value, p: Value, q: Value, source: Unrounded | None) -> None:
        super().__init__((*pulls, w, p, q), [(pull.shape, pull.dtype) for pull in pulls])
        self.source = source

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        (w, p, q), source = self.inputs[2:], self.source
        x, y = (p, q) if source is None else _exact_rows(source)(*source[1:])
        gradients = PairPulls(w.to(x.dtype), x, y).adjoint(*[g and g.to(x.dtype) for g in cotangents])
        return None, None, *[g and g.to(w.dtype) for g in gradients]

    def lower(self, plan: Plan) -> None:
        plan.places.update(zip(self.outputs, [plan.places[pull] for pull in self.inputs[:2]], strict=True))

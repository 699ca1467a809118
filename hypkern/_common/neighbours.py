"""The exact nearest neighbours, in any model.

A screen gives each query a few more candidates than it needs, and a floor under the distances of all other points.
The candidates' distances come from the same steps as `dist_matrix`. A query whose k-th is not below the floor is
screened again, for more.
"""

from collections.abc import Callable, Sequence
from math import prod
from numbers import Integral
from types import ModuleType
from typing import Any, NamedTuple

import torch
from torch import Tensor

from hypkern._common._formulas import pairs
from hypkern._common.arguments import broadcast, widen, working_type
from hypkern._common.call import Call
from hypkern._common.distances import Matrix
from hypkern._compiler.formula import Formula
from hypkern._runtime import cpu
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.layout import Place
from hypkern._runtime.linear_maps import LinearMap
from hypkern._runtime.plan import Plan
from hypkern._runtime.router import are_plain
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import Keep
from hypkern._runtime.solvers import run_inside
from hypkern._runtime.tiles import SHARED, Tiled, most_pairs
from hypkern._runtime.values import Array, Step, Value

_MOST_CANDIDATES = 1 << 20  # of all the queries that are screened together
_MOST_GATHERED = 1 << 20  # elements of the candidates' rows


class Metric(NamedTuple):
    """`onto_ball` gives a point on the ball, within `shift` units of rounding; the factor for that; and its scale.

    `key` is the screen's, for one query.
    """

    matrix: Matrix
    onto_ball: Formula
    key: Formula
    shift: float


def checked_knn(run: Callable[..., Any], queries: Tensor, points: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """`run(args, k)` is the operation whose body is `knn`."""
    check_tensor("knn", "queries", queries)
    check_tensor("knn", "points", points)
    if queries.ndim < 1 or points.ndim < 2 or queries.shape[-1] != points.shape[-1]:
        shapes = f"{tuple(queries.shape)} and {tuple(points.shape)}"
        raise ValueError(f"knn: queries and points must have a row per point, of one width; got {shapes}")
    if isinstance(k, bool) or not isinstance(k, (int, Integral)):
        raise TypeError(f"knn: k must be an integer, got {k!r}")
    if not 1 <= k <= points.shape[-2]:
        raise ValueError(f"knn: k must be from 1 to the number of points, {points.shape[-2]}; got {k}")
    if points.ndim == 2:
        return run((queries, points), int(k))
    batch = broadcast("knn", "the batches of queries and points", queries.shape[:-2], points.shape[:-2])
    queries, points = queries.expand(*batch, *queries.shape[-2:]), points.expand(*batch, -1, -1)
    if not batch[0]:
        return queries.new_empty(*queries.shape[:-1], k), queries.new_empty(*queries.shape[:-1], k, dtype=torch.int64)
    distances, indices = zip(*[checked_knn(run, *sets, k) for sets in zip(queries, points, strict=True)], strict=True)
    return torch.stack(distances), torch.stack(indices)


def knn(metric: Metric, call: Call, queries: Array, points: Array, k: int) -> tuple[Array, Array]:
    call = call.shared()
    x, y = call.inputs(2, queries=queries, points=points)
    shape, x = (*x.shape[:-1], k), x.reshape((prod(x.shape[:-1]), x.shape[-1]))
    stages = _Stages(metric, call)
    if not isinstance(x, Tensor):
        distances, indices = _Nearest(stages, x, y, call.c, k).outputs
        distances = Keep(distances, indices).output
    elif are_plain((x, y, call.c)) and len(x):
        with torch.no_grad():
            distances, indices = _Search(stages, None, y, call.c, k)(x)
        if torch.is_grad_enabled() and any(getattr(arg, "requires_grad", False) for arg in (x, y, call.c)):
            again = stages.to_candidates(None, (x, y, indices, call.c), ())
            distances = distances + (again - again.detach())
    else:
        distances, indices = stages.to_all(None, (x, y, call.c), ()).sort(dim=1, stable=True)
        distances, indices = distances[:, :k], indices[:, :k].masked_fill(distances[:, :k].isnan(), -1)
    return distances.to(x.dtype).reshape(shape), indices.reshape(shape)


class _Stages:
    """The programs of a search. Half types are ranked in float32."""

    def __init__(self, metric: Metric, call: Call) -> None:
        self.metric, self.call = metric, call

    def to_all(self, _: None, args: Sequence[Any], __: Any) -> Array:
        call = self.call.at(args[2])
        return self.metric.matrix(call, *[call.widen_point(a) if a.dtype.itemsize == 2 else a for a in args[:2]])

    def to_candidates(self, _: None, args: Sequence[Any], __: Any) -> Array:
        x, y, indices, c = args
        chosen = _gathered(y, indices)
        return self.to_all(None, (x.reshape((x.shape[0], 1, x.shape[1])), chosen, c), ()).reshape(indices.shape)

    def for_screen(self, _: None, args: Sequence[Any], __: Any) -> tuple[Array, ...]:
        y, space = args[0].contiguous(), self.call.at(args[1]).space(args[0].dtype)
        _, factors, scales = rows(self.metric.onto_ball, y, space, dtype=working_type(y))
        return factors, scales

    def screened(self, _: None, args: Sequence[Any], count: int) -> tuple[Array, ...]:
        """The CPU's screen, which stores no matrix: the candidates, and the floor.

        One query has no use for `for_screen`: a row kernel finds its keys in one pass over the points.
        """
        x, y, c, *prepared = args
        metric, space, dtype = self.metric, self.call.at(c).space(x.dtype), working_type(x)
        p, _, scale = rows(metric.onto_ball, x.contiguous(), space, dtype=dtype)
        screen = (
            (prepared[1], p, y, prepared[0]) if prepared else (rows(metric.key, y.contiguous(), p, space, dtype=dtype),)
        )
        key, indices = _Screen(screen, x.shape[0], count).outputs
        eps, shift = torch.finfo(dtype).eps, metric.shift if prepared else max(metric.shift, 0.5)
        return indices, rows(pairs.least_distance, p, key, scale, shift * eps, (x.shape[1] + 256) * eps, c)

    def screened_whole(self, _: None, args: Sequence[Any], count: int) -> tuple[Array, ...]:
        """Then the candidates' distances, for queries so few that another program would take longer than they do."""
        x, y, c = args
        prepared = () if x.shape[0] == 1 else self.for_screen(None, (y, c), ())
        indices, floor = self.screened(None, (x, widen(y) if prepared else y, c, *prepared), count)
        return self.to_candidates(None, (x, y, indices, c), ()), indices, floor


class _Screen(Step):
    """The greatest key among each query's candidates, and their indices."""

    def __init__(self, args: Sequence[Value], queries: int, count: int) -> None:
        super().__init__(args, [((queries, 1), args[0].dtype), ((queries, count), torch.int64)])
        self.count = count

    def lower(self, plan: Plan) -> None:
        args = [plan.as_tensor(plan.contiguous(plan.places[value])) for value in self.inputs]
        results = [(value.shape, (self.count, 1), value.dtype) for value in self.outputs]
        places = plan.emit(lambda args: cpu.nearest(*args, count=self.count), args, results)
        plan.places.update(zip(self.outputs, places, strict=True))


def _gathered(y: Array, indices: Array) -> Array:
    """y[indices], with row 0 for a missing one."""
    count, width = y.shape

    def gather(y: Tensor, indices: Tensor) -> Tensor:
        return y.index_select(0, indices.clamp_min(0).view(-1)).view(*indices.shape, width)

    def scatter(g: Tensor, indices: Tensor) -> Tensor:
        totals = g.new_zeros((count, width), dtype=working_type(g))
        return totals.index_add_(0, indices.clamp_min(0).view(-1), widen(g).reshape(-1, width)).to(g.dtype)

    if isinstance(y, Tensor):
        return gather(y, indices.contiguous())
    return LinearMap(y, ((*indices.shape, width), y.dtype), gather, scatter, indices.contiguous()).output


class _Search:
    """With no `backend`, on the torch path."""

    def __init__(self, stages: _Stages, backend: ModuleType | None, y: Tensor, c: Any, k: int) -> None:
        self.stages, self.backend, self.y, self.c, self.k = stages, backend, y, c, k

    def run(self, stage: Callable[..., Any], *args: Any, settings: Any = ()) -> Any:
        if self.backend is None:
            return (stage(None, args, settings),)
        return run_inside(self.backend, stage, args, settings)

    def __call__(self, x: Tensor, count: int = 0) -> tuple[Tensor, Tensor]:
        k, total = self.k, len(self.y)
        count = min(count or k + 4 + k // 16, total)
        if len(x) > (most := max(1, _MOST_CANDIDATES // count)):
            distances, indices = [x.new_empty(len(x), k, dtype=dtype) for dtype in (working_type(x), torch.int64)]
            for part, own_distances, own_indices in zip(*[a.split(most) for a in (x, distances, indices)], strict=True):
                own_distances[:], own_indices[:] = self(part, count)
            return distances, indices
        is_screened = self.backend is cpu and 16 * count <= total
        distances, indices, unsure = (self.by_screen if is_screened else self.by_tiles)(x, count)
        if count < total and unsure is not None and len(again := unsure.nonzero().view(-1)):
            distances[again], indices[again] = self(x[again], 4 * count)
        return distances, indices

    def by_screen(self, x: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor | None]:
        """The k nearest candidates of each query, and whether it needs more; or None if no query does."""
        stages, y, c, most = self.stages, self.y, self.c, max(1, _MOST_GATHERED // (count * x.shape[1]))
        if len(x) <= most:
            distances, indices, floor = self.run(stages.screened_whole, x, y, c, settings=count)
        else:
            indices, floor = self.run(
                stages.screened, x, widen(y), c, *self.run(stages.for_screen, y, c), settings=count
            )
            parts = zip(x.split(most), indices.split(most), strict=True)
            distances = torch.cat([self.run(stages.to_candidates, part, y, chosen, c)[0] for part, chosen in parts])
        return cpu.in_order(distances, indices, floor, self.k)

    def by_tiles(self, x: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor | None]:
        pairs_in_tile = most_pairs(x)
        columns = max(pairs_in_tile // len(x), 4 * count, 4096)
        strips = []
        for part in x.split(max(1, pairs_in_tile // min(columns, len(self.y)))):
            best: Any = None
            for start in range(0, len(self.y), columns):
                (tile,) = self.run(self.stages.to_all, part, self.y[start : start + columns], self.c)
                values, places = tile.topk(min(count, tile.shape[1]), largest=False, sorted=False)
                best = _merged(best, (values, places + start), count)
            strips.append(best)
        distances, indices = [torch.cat(parts) for parts in zip(*strips, strict=True)]
        indices, order = indices.masked_fill_(distances.isnan(), -1).sort()
        distances, order = distances.gather(1, order).sort(dim=1, stable=True)
        unsure = distances[:, -1] <= distances[:, self.k - 1]
        return distances[:, : self.k].contiguous(), indices.gather(1, order[:, : self.k]), unsure


def _merged(best: Sequence[Tensor] | None, new: Sequence[Tensor], count: int) -> Sequence[Tensor]:
    if best is None:
        return new
    distances, indices = [torch.cat(parts, 1) for parts in zip(best, new, strict=True)]
    distances, places = distances.topk(count, largest=False, sorted=False)
    return distances, indices.gather(1, places)


class _Nearest(Step):
    adjoint_reads_inputs = True

    def __init__(self, stages: _Stages, x: Value, y: Value, c: Any, k: int) -> None:
        super().__init__((x, y, c), [((x.shape[0], k), working_type(x)), ((x.shape[0], k), torch.int64)])
        self.stages, self.k = stages, k

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        """Each tile makes a whole gradient by y, so it takes no fewer candidates than y has rows."""
        (x, y, c), indices = self.inputs, self.outputs[1].detach()
        lengths = {"n": max(1, max(_MOST_GATHERED, y.numel()) // (self.k * x.shape[1]))}
        step = Tiled(
            lambda *args: (self.stages.to_candidates(None, args, ()),),
            (x, y, indices, c),
            ("n.", SHARED, "n.", SHARED),
            ["n."],
            lengths,
        )
        by_x, by_y, _, by_c = step.adjoint(cotangents[0])
        return by_x, by_y, by_c

    def lower(self, plan: Plan) -> None:
        args, backend = [plan.as_tensor(plan.places.get(arg, arg)) for arg in self.inputs], plan.backend
        results = [Place.dense(value.shape, value.dtype)[:3] for value in self.outputs]
        places = plan.emit(lambda args: _Search(self.stages, backend, args[1], args[2], self.k)(args[0]), args, results)
        plan.places.update(zip(self.outputs, places, strict=True))

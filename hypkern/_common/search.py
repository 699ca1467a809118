"""The search for the exact nearest neighbours, in any model.

A screen gives each query a few more candidates than it needs, and a floor under the distances of all other points.
The candidates' distances come from the same steps as `dist_matrix`. A query whose k-th is not below the floor is
screened again, for more.
"""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import torch
from torch import Tensor

from hypkern._common._formulas import pairs
from hypkern._common.arguments import widen, working_type
from hypkern._common.call import Call
from hypkern._common.distances import Matrix, in_working_type
from hypkern._compiler.formula import Formula
from hypkern._runtime import cpu
from hypkern._runtime.linear_maps import LinearMap
from hypkern._runtime.nested import run_inside
from hypkern._runtime.plan import Plan
from hypkern._runtime.rows import rows
from hypkern._runtime.tiles import most_pairs
from hypkern._runtime.values import Array, Step, Value

_MOST_CANDIDATES = 1 << 20  # of all the queries that are screened together
MOST_GATHERED = 1 << 20  # elements of the candidates' rows


class Metric(NamedTuple):
    """`onto_ball` gives a point on the ball, within `shift` units of rounding; the factor for that; and its scale.

    `key` is the screen's, for one query.
    """

    matrix: Matrix
    onto_ball: Formula
    key: Formula
    shift: float


class Stages:
    """The programs of a search. Half types are ranked in float32."""

    def __init__(self, metric: Metric, call: Call) -> None:
        self.metric, self.call = metric, call

    def to_all(self, x: Array, y: Array, c: Any) -> Array:
        return in_working_type(self.metric.matrix, self.call.at(c), x, y)

    def to_candidates(self, x: Array, y: Array, indices: Array, c: Any) -> Array:
        return self.to_all(x.reshape((x.shape[0], 1, x.shape[1])), _gathered(y, indices), c).reshape(indices.shape)

    def screen(self, x: Value, y: Value, c: Any, count: int) -> tuple[Value, Value]:
        """The CPU's, which stores no matrix: the candidates, and the floor."""
        metric, space, dtype, y = self.metric, self.call.at(c).space(x.dtype), working_type(x), y.contiguous()
        p, _, scale = rows(metric.onto_ball, x.contiguous(), space, dtype=dtype)
        if x.shape[0] == 1:  # one pass over the points in place of two; its kernel may skip a projection's rounding
            args, shift = [rows(metric.key, y, p, space, dtype=dtype)], max(metric.shift, 0.5)
        else:
            _, factors, scales = rows(metric.onto_ball, y, space, dtype=dtype)
            args, shift = [scales, p, widen(y), factors], metric.shift
        (key, indices), eps = _Screen(args, x.shape[0], count).outputs, torch.finfo(dtype).eps
        return indices, rows(pairs.least_distance, p, key, scale, shift * eps, (x.shape[1] + 256) * eps, c)

    def screen_and_measure(self, x: Value, y: Value, c: Any, count: int) -> tuple[Value, Value, Value]:
        indices, floor = self.screen(x, y, c, count)
        return self.to_candidates(x, y, indices, c), indices, floor


class _Screen(Step):
    """The greatest key among each query's candidates, and their indices."""

    def __init__(self, args: Sequence[Value], queries: int, count: int) -> None:
        super().__init__(args, [((queries, 1), args[0].dtype), ((queries, count), torch.int64)])
        self.count = count

    def lower(self, plan: Plan) -> None:
        args = list(map(plan.as_tensor, plan.arguments(self, contiguous=True)))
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


class Search:
    """With no `backend`, on the torch path."""

    def __init__(self, stages: Stages, backend: ModuleType | None, y: Tensor, c: Any, k: int) -> None:
        self.stages, self.backend, self.y, self.c, self.k = stages, backend, y, c, k

    def run(self, stage: Callable[..., Any], args: Sequence[Any], *settings: Any) -> Any:
        return (stage(*args),) if self.backend is None else run_inside(self.backend, stage, args, *settings)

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
        stages, y, c, most = self.stages, self.y, self.c, max(1, MOST_GATHERED // (count * x.shape[1]))
        if len(x) <= most:
            distances, indices, floor = self.run(stages.screen_and_measure, (x, y, c), count)
        else:
            indices, floor = self.run(stages.screen, (x, y, c), count)
            parts = zip(x.split(most), indices.split(most), strict=True)
            distances = torch.cat([self.run(stages.to_candidates, (part, y, chosen, c))[0] for part, chosen in parts])
        return cpu.in_order(distances, indices, floor, self.k)

    def by_tiles(self, x: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor | None]:
        pairs_in_tile = most_pairs(x)
        columns = max(pairs_in_tile // len(x), 4 * count, 4096)
        strips = []
        for part in x.split(max(1, pairs_in_tile // min(columns, len(self.y)))):
            best: Any = None
            for start in range(0, len(self.y), columns):
                (tile,) = self.run(self.stages.to_all, (part, self.y[start : start + columns], self.c))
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

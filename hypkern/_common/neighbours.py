"""`knn` as an operation: its checks, its step, and that step's gradient."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

import torch
from torch import Tensor

from hypkern._common import search
from hypkern._common.arguments import broadcast, working_type
from hypkern._common.call import Call
from hypkern._common.search import Metric, Search, Stages
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.plan import Plan
from hypkern._runtime.router import are_plain
from hypkern._runtime.sharing import Keep
from hypkern._runtime.tiles import SHARED, Tiled
from hypkern._runtime.values import Array, Step, Value, as_matrix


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
    shape, x = (*x.shape[:-1], k), as_matrix(x)
    stages = Stages(metric, call)
    if not isinstance(x, Tensor):
        distances, indices = _Nearest(stages, x, y, call.c, k).outputs
        distances = Keep(distances, indices).output
    elif are_plain((x, y, call.c)) and len(x):
        with torch.no_grad():
            distances, indices = Search(stages, None, y, call.c, k)(x)
        if torch.is_grad_enabled() and any(getattr(arg, "requires_grad", False) for arg in (x, y, call.c)):
            again = stages.to_candidates(x, y, indices, call.c)
            distances = distances + (again - again.detach())
    else:
        matrix = stages.to_all(x, y, call.c)  # ONNX has only a stable sort, and no name for it
        distances, indices = matrix.sort(1) if torch.onnx.is_in_onnx_export() else matrix.sort(dim=1, stable=True)
        distances, indices = distances[:, :k], indices[:, :k].masked_fill(distances[:, :k].isnan(), -1)
    return distances.to(x.dtype).reshape(shape), indices.reshape(shape)


class _Nearest(Step):
    adjoint_reads_inputs = True

    def __init__(self, stages: Stages, x: Value, y: Value, c: Any, k: int) -> None:
        super().__init__((x, y, c), [((x.shape[0], k), working_type(x)), ((x.shape[0], k), torch.int64)])
        self.stages, self.k = stages, k

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        (x, y, c), indices = self.inputs, self.outputs[1].detach()
        axes = "n.", SHARED, "n.", SHARED
        step = Tiled(lambda *args: (self.stages.to_candidates(*args),), (x, y, indices, c), axes, ["n."], _strips)
        by_x, by_y, _, by_c = step.adjoint(cotangents[0])
        return by_x, by_y, by_c

    def lower(self, plan: Plan) -> None:
        backend = plan.backend
        plan.call(lambda x, y, c: Search(self.stages, backend, y, c, self.k)(x), self)


def _strips(x: Value, y: Value, indices: Value, *_: Any) -> dict[str, int]:
    """Each makes a whole gradient by y, so it takes no fewer neighbours than y has rows."""
    return {"n": max(1, max(search.MOST_GATHERED, y.numel()) // (indices.shape[1] * x.shape[1]))}

"""Products with a sparse matrix, as steps of a program. An operation takes such a matrix as its `entries`."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from hypkern._runtime.plan import Plan
from hypkern._runtime.values import Array, Step, Value


def is_sparse(weights: object) -> bool:
    return isinstance(weights, Tensor) and weights.layout != torch.strided


def entries(op: str, name: str, matrix: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The row, column and value of each entry, in order of rows."""
    if matrix.ndim != 2 or matrix.dense_dim():
        raise ValueError(f"{op}: sparse {name} must be a matrix, got shape {tuple(matrix.shape)}")
    matrix = matrix.to_sparse_coo().coalesce()
    rows, columns = matrix.indices()
    return rows, columns, matrix.values()


def sparse_product(rows: Array, columns: Array, values: Array, x: Array, count: int) -> Array:
    """The matrix of `count` rows that has those entries, times the matrix x."""
    if isinstance(x, Tensor):
        return x.new_zeros((count, x.shape[1])).index_add(0, rows, values[:, None] * x.index_select(0, columns))
    return SparseProduct(rows, columns, values, x, count, is_sorted=True).output


class SparseProduct(Step):
    adjoint_reads_inputs = True

    def __init__(self, rows: Value, columns: Value, values: Value, x: Value, count: int, is_sorted: bool) -> None:
        super().__init__((rows, columns, values, x), [((count, x.shape[1]), x.dtype)])
        self.is_sorted = is_sorted

    def adjoint(self, *cotangents: Value) -> Sequence[Value | None]:
        (g,), (rows, columns, values, x) = cotangents, self.inputs
        by_x = SparseProduct(columns, rows, values, g, x.shape[0], is_sorted=False).output
        return None, None, SampledProduct(rows, columns, g, x).output, by_x

    def lower(self, plan: Plan) -> None:
        count = self.outputs[0].shape[0]

        def in_bags(rows: Tensor, columns: Tensor, values: Tensor, x: Tensor) -> Tensor:
            starts = torch.searchsorted(rows, torch.arange(count, device=rows.device))
            return functional.embedding_bag(columns, x.detach(), starts, mode="sum", per_sample_weights=values.detach())

        def in_any_order(rows: Tensor, columns: Tensor, values: Tensor, x: Tensor) -> Tensor:
            shape = count, x.shape[0]
            matrix = torch.sparse_coo_tensor(torch.stack((rows, columns)), values, shape, check_invariants=False)
            return torch.mm(matrix, x).contiguous()

        plan.call(in_bags if self.is_sorted else in_any_order, self, plan.arguments(self, contiguous=True))


class SampledProduct(Step):
    """Those entries of a·bᵀ."""

    adjoint_reads_inputs = True

    def __init__(self, rows: Value, columns: Value, a: Value, b: Value) -> None:
        super().__init__((rows, columns, a, b), [(rows.shape, a.dtype)])

    def adjoint(self, *cotangents: Value) -> Sequence[Value | None]:
        (g,), (rows, columns, a, b) = cotangents, self.inputs
        by_a = SparseProduct(rows, columns, g, b, a.shape[0], is_sorted=False).output
        return None, None, by_a, SparseProduct(columns, rows, g, a, b.shape[0], is_sorted=False).output

    def lower(self, plan: Plan) -> None:
        plan.call(lambda rows, columns, a, b: a.index_select(0, rows).mul_(b.index_select(0, columns)).sum(1), self)

"""From a sparse gradient to the rows that it touches."""

import torch
from torch import Tensor

from hypkern._runtime import cpu
from hypkern._runtime.router import are_plain


def touched_rows(op: str, grad: Tensor) -> tuple[Tensor, Tensor]:
    """Distinct row numbers, and the sum of the entries of each. The numbers are checked, as PyTorch does not."""
    if grad.sparse_dim() != 1:
        index = grad.coalesce().indices()[0].unique()
        return index, grad.index_select(0, index).to_dense()
    index, values = grad._indices()[0], grad._values()  # the documented way to read an uncoalesced tensor
    rows = grad.shape[0]
    merged: tuple[Tensor, Tensor] | None
    if cpu.native and grad.is_cpu and grad.dtype in (torch.float32, torch.float64) and are_plain((index, values)):
        merged = cpu.merge_rows(index.contiguous(), values.contiguous(), rows)
    elif ((index < 0) | (index >= rows)).any():
        merged = None
    else:
        grad = grad.coalesce()
        merged = grad.indices()[0].contiguous(), grad.values()
    if merged is None:
        raise IndexError(
            f"{op}: a sparse gradient has rows {index.min()} to {index.max()}, but its parameter has {rows}"
        )
    return merged

"""Views that cost nothing, and only steer what a derivative keeps or where a gradient goes."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.formula import Formula
from hypkern._runtime.checks import measure
from hypkern._runtime.rows import Rows, flattened, rows
from hypkern._runtime.values import Array, Same, Value


class Keep(Same):
    """x. The next derivative is given it and the `others`, and so does not compute them again."""

    adjoint_reads_inputs = True


class Through(Same):
    """x, whose gradient goes to `copy`: an output, equal to x and never computed, of a step that the result needs.

    That step's adjoint then adds this gradient to its own by x as it goes, where a sum would take another pass.
    """

    def __init__(self, x: Value, copy: Value) -> None:
        super().__init__(x)
        self.inputs = (copy,)


def sums_beside(formula: Formula, x: Array, *args: Any, dtype: torch.dtype, sum_to: Sequence[int]) -> list[Array]:
    """`rows` with `sum_to`, for a formula whose first result is x. That one is not summed, and takes no memory.

    It may stand for x only in what depends on the sums as well.
    """
    if isinstance(x, Tensor):
        return [x, *rows(formula, x, *args, dtype=dtype, sum_to=sum_to)[1:]]
    flat = flattened((x, *args))
    signature = formula.kernel.signature
    leading, widths = measure(signature, flat)
    sums = [((*sum_to, 1 if space is None else widths[space]), dtype) for space in signature.outputs[1:]]
    is_whole = list(x.shape[:-1]) == leading
    copy, *totals = Rows(formula.kernel, flat, leading, widths, [(x.shape, x.dtype), *sums]).outputs
    return [Through(x, copy).output if is_whole else x, *totals]

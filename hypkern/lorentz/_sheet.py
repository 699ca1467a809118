"""What the sheet's formulas are told about a call."""

from collections.abc import Callable
from math import inf
from typing import Any

import torch

from hypkern._common.arguments import Learned
from hypkern._common.call import Call, CurvedOperation
from hypkern._compiler.formula import Formula
from hypkern._runtime.router import is_readable

# Each is so far inside its bound that rounding to the type cannot take a point past that.
LIMITS = {
    torch.float32: 2.0**15 * (1 - 2**-20),
    torch.float64: 2.0**40 * (1 - 2**-49),
    torch.float16: 2.0**15 * (1 - 2**-10),
    torch.bfloat16: 2.0**15 * (1 - 2**-7),
}
_LARGEST_HALF = 65000.0


def sheet(curvature: Any, dtype: torch.dtype, inverted: bool = False, timed: bool = False) -> tuple[Any, ...]:
    """A formula's `Sheet`, for points of that type."""
    return curvature, float(inverted), float(timed), LIMITS[dtype], _LARGEST_HALF if dtype is torch.float16 else inf


class Lorentz(Call):
    def space(self, dtype: torch.dtype) -> tuple[Any, ...]:
        return sheet(self.c, dtype)

    def plain_c(self, like: Any) -> Any:
        """c, for a formula that takes no `Sheet`: one number, or one for each of `like`, which has one a row."""
        return self.c

    def rows(self, formula: Formula, *args: Any, **options: Any) -> Any:
        """Without the result's time."""
        result = super().rows(formula, *args, **options)
        return result[0] if isinstance(result, tuple) else result


def operation(body: Callable[..., Any], name: str = "") -> CurvedOperation:
    return CurvedOperation(name or body.__name__.lstrip("_"), body, Lorentz, takes_any_rows=True)


def row_operation(formula: Formula, *numbers: Any) -> CurvedOperation:
    """Its settings are `dim` and `keepdim`. The formula takes `numbers` after the operation's arguments."""
    return operation(lambda call, *args: call.on_rows(formula, 0, (*args[:-2], *numbers), *args[-2:]), formula.name)


def require_curved(op: str, c: Any) -> None:
    """For what needs a point's time."""
    c = c.multiple if type(c) is Learned else c
    if (isinstance(c, (int, float)) and c == 0) or (is_readable(c) and not c.all()):
        raise ValueError(f"{op}: c must be positive, since a point's time is infinite in flat space; got 0")

"""Where the back end gets a kernel's arithmetic, and what it must know about it."""

from collections.abc import Container
from typing import Any, NamedTuple

from hypkern._compiler import emit_triton
from hypkern._compiler.formula import Kernel
from hypkern._compiler.load import load


class Sweep(NamedTuple):
    """One pass of a formula over the columns of a space. Outputs are numbered as operands: after the inputs."""

    space: int
    needed_by: tuple[tuple[int, ...], ...]  # for each of its reductions, the outputs that depend on it
    writes: tuple[int, ...]


class Formula(NamedTuple):
    function: Any
    sweeps: tuple[Sweep, ...]
    items: Container[int]  # the spaces whose columns are points or classes, so that their width may be a batch size


_fetched: dict[str, Formula] = {}


def fetch(kernel: Kernel) -> Formula:
    if kernel.key not in _fetched:
        signature, module = kernel.signature, load(emit_triton.source(kernel))
        sweeps = tuple(Sweep(*facts) for facts in getattr(module, f"{signature.name}_sweeps"))
        items = [space for space, axis in enumerate(signature.axes) if axis.items]
        _fetched[kernel.key] = Formula(getattr(module, signature.name), sweeps, items)
    return _fetched[kernel.key]

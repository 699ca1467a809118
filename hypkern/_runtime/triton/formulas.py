"""Where the back end gets a kernel's arithmetic, and what it must know about it."""

import importlib
from collections.abc import Container
from typing import Any, NamedTuple

from hypkern._kernels.kernel import Signature


class Sweep(NamedTuple):
    """One pass of a formula over the columns of a space. Outputs are numbered as operands: after the inputs."""

    space: int
    needed_by: tuple[tuple[int, ...], ...]  # for each of its reductions, the outputs that depend on it
    writes: tuple[int, ...]


class Formula(NamedTuple):
    function: Any
    sweeps: tuple[Sweep, ...]
    items: Container[int]  # the spaces whose columns are points or classes, so that their width may be a batch size


def fetch(signature: Signature) -> Formula:
    family = importlib.import_module(f"{__package__}.generated.{signature.family}")
    sweeps = tuple(Sweep(*facts) for facts in getattr(family, f"{signature.name}_sweeps"))
    return Formula(getattr(family, signature.name), sweeps, family.ANY_WIDTH.get(signature.op, ()))

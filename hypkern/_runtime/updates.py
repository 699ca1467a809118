"""Kernels that overwrite their arguments, as an optimiser's do."""

from typing import Any

import torch
from torch import Tensor

from hypkern._compiler.formula import Formula
from hypkern._runtime import cache, router, torch_path
from hypkern._runtime.checks import measure
from hypkern._runtime.layout import Layout, Place
from hypkern._runtime.torch_private import runs_eagerly


def update(formula: Formula, args: tuple[Any, ...], index: Tensor | None = None) -> None:
    """Runs an in-place kernel, under `no_grad`.

    With `index`, contiguous distinct int64 row numbers that the caller has checked, the updated arguments are
    matrices of which only those rows take part, and the others have one row per index.
    """
    if not torch.compiler.is_compiling() and runs_eagerly():
        tensors, forced = [arg for arg in args if type(arg) is not float], router.forced()
        key = formula, forced, index is None or len(index), tensors[0].shape, *map(type, args)
        launcher = cache.find(key, tensors)
        if launcher is None and router.are_plain((*tensors, index)):
            launcher = cache.remember(key, tensors, _launcher(formula, args, index, forced))
        if launcher:
            torch.autograd.graph.increment_version(launcher(args, index))
            return
    torch_path.prepare(formula.key)
    sources = formula.kernel.signature.sources
    selected = [arg[index] if index is not None and i in sources else arg for i, arg in enumerate(args)]
    measure(formula.kernel.signature, selected)
    for source, result in zip(sources, torch_path.evaluate(formula, selected), strict=True):
        args[source][... if index is None else index] = result.to(args[source].dtype)


def _launcher(formula: Formula, args: tuple[Any, ...], index: Tensor | None, forced: str | None) -> Any:
    """False if only the torch path can do it."""
    kernel, name = formula.kernel, router.choose(args[0], forced)
    selected = list(args)
    if index is not None:
        for source in kernel.signature.sources:
            selected[source] = args[source][:1].expand(len(index), -1)
    rows, widths = measure(kernel.signature, selected)
    if any(list(selected[source].shape[:-1]) != rows for source in kernel.signature.sources):
        raise ValueError(f"{formula.name}: what it updates must have all the rows, {tuple(rows)}")
    if name == "torch" or 0 in rows + widths:
        return False
    places = [Place.of(arg) if isinstance(arg, Tensor) else arg for arg in args]
    layout = Layout(kernel, rows, widths, places, (), args[0].device, index is not None)
    return layout.fits and router.load(name).Launcher(layout)

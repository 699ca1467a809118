"""Records what a call asks of the Triton back end, so that each step can be compiled and run again with other tiles."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any
from unittest import mock

import torch
from torch import Tensor

import hypkern
from benchmarks.workloads import whole_matrices
from hypkern._runtime import triton as backend
from hypkern._runtime.cache import plans
from hypkern._runtime.layout import Layout
from hypkern._runtime.triton import pairs, rows, tiling
from hypkern._runtime.triton.compiled_kernel import Launch
from hypkern._runtime.triton.formulas import fetch
from hypkern._runtime.triton.passes import Passes

_LARGEST = 300  # points. A pair kernel is compiled for no more of its sizes than this shows.


def table_of(kind: str) -> dict[str, Any]:
    return tiling.ROW_TILES if kind in tiling.ROW_TILES else tiling.PAIR_TILES


@dataclass
class Step:
    """It holds no tensors, so another process can compile it."""

    name: str
    kind: str  # of tile

    def prepare(self, tile: Any) -> Callable[..., list[Tensor]]:
        """A function of the recorded arguments."""
        raise NotImplementedError

    def compile(self, tile: Any) -> None:
        raise NotImplementedError

    def distinct(self, tiles: list[Any]) -> list[Any]:
        """The first of each group that would launch the same."""
        return tiles

    @contextmanager
    def _using(self, tile: Any) -> Iterator[None]:
        with mock.patch.dict(table_of(self.kind), {self.kind: tile}):
            yield


@dataclass
class RowStep(Step):
    layout: Layout

    def prepare(self, tile: Any) -> Callable[..., list[Tensor]]:
        with self._using(tile):
            launcher = rows.Launcher(self.layout)
        return lambda *args: [output for output in launcher(args, None) if output is not None]

    def compile(self, tile: Any) -> None:
        with self._using(tile):
            launcher = rows.Launcher(self.layout)
        for launch in [*launcher.launches, *([launcher.add] if launcher.summed else [])]:
            _build(launch)

    def distinct(self, tiles: list[Any]) -> list[Any]:
        found = {}
        for tile in tiles:
            with self._using(tile):
                plan = Passes(self.layout, fetch(self.layout.kernel))
            found.setdefault((*plan.passes, plan.tiling.warps), tile)
        return list(found.values())


@dataclass
class PairStep(Step):
    shapes: list[torch.Size | None]
    like: tuple[torch.dtype, torch.device]

    def prepare(self, tile: Any) -> Callable[..., list[Tensor]]:
        pairs._plan.cache_clear()

        def run(*args: Tensor | None) -> list[Tensor]:
            with self._using(tile):
                result = getattr(pairs, self.name)(*args)
            return [result] if isinstance(result, Tensor) else list(result)

        return run

    def compile(self, tile: Any) -> None:
        dtype, device = self.like
        args = [s and torch.empty([min(n, _LARGEST) for n in s], dtype=dtype, device=device) for s in self.shapes]
        with mock.patch.object(Launch, "__call__", _build):
            self.prepare(tile)(*args)


def _build(launch: Launch, *_: object) -> None:
    launch.compiled()


def record(call: Callable[[], object], launches: bool) -> list[tuple[Step, tuple[Any, ...]]]:
    """Each step with its arguments, on whole matrices. Without `launches` no kernel runs, and they hold garbage."""
    found: list[tuple[Step, tuple[Any, ...]]] = []

    def launcher(layout: Layout) -> Callable[..., Any]:
        launch = rows.Launcher(layout)
        step = RowStep(layout.signature.name, Passes(layout, fetch(layout.kernel)).tiling.kind, layout)

        def run(args: Any, index: Tensor | None = None) -> Any:
            found.append((step, tuple(arg.detach() if isinstance(arg, Tensor) else arg for arg in args)))
            return launch(args, index)

        return run

    def pair_function(kind: str) -> Callable[..., Any]:
        def run(*args: Any) -> Any:
            shapes = [None if arg is None else arg.shape for arg in args]
            found.append((PairStep(f"pair_{kind}", kind, shapes, (args[0].dtype, args[0].device)), args))
            return getattr(pairs, f"pair_{kind}")(*args)

        return run

    replaced = {"Launcher": launcher, **{f"pair_{kind}": pair_function(kind) for kind in tiling.PAIR_TILES}}
    with ExitStack() as stack:
        stack.enter_context(hypkern.use_backend("triton"))
        stack.enter_context(mock.patch.multiple(backend, **replaced))
        stack.enter_context(whole_matrices())
        if not launches:
            stack.enter_context(mock.patch.object(Launch, "__call__", lambda *_: None))
        stack.callback(plans.clear)
        plans.clear()
        pairs._plan.cache_clear()
        call()
    return found

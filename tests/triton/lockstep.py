"""Runs many small calls for the price of one. The interpreter takes as long for one row as for a thousand.

Each call gets a thread. At every launch they wait for each other, and one kernel takes all their arguments, stacked.
"""

import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch

import hypkern
from hypkern._runtime.cache import plans
from hypkern._runtime.layout import Layout, Mode, Place
from hypkern._runtime.router import forced, load


def each(function, items):
    """`function` of each item. Calls that launch the same kernel must give it the same shapes."""
    if forced() != "triton" or not load("triton").interpreted:
        return list(map(function, items))
    requests, answers, own, finished = {}, {}, threading.local(), threading.Event()

    def answer():
        groups = defaultdict(list)
        for number, (launch, args) in requests.items():
            groups[launch, args[0].kernel.key if isinstance(args[0], Layout) else None].append(number)
        with torch.no_grad():
            for (launch, _), numbers in groups.items():
                answers.update(zip(numbers, launch([requests[number][1] for number in numbers]), strict=True))
        if not requests:
            finished.set()
        requests.clear()

    barrier = threading.Barrier(len(items), answer, timeout=300)

    def together(launch):
        def wait(*args):
            requests[own.number] = launch, args
            barrier.wait()
            return answers[own.number]

        return wait

    def call(number):
        own.number = number
        try:
            with hypkern.use_backend("triton"):
                result = function(items[number])
            while not finished.is_set():  # another call may have more to launch
                barrier.wait()
            return result
        except BaseException:
            barrier.abort()
            raise

    plans.clear()
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(len(items)) as pool:
        launch_rows = together(partial(_rows, load("triton").Launcher))
        patch.setattr(load("triton"), "Launcher", partial(_Waiting, launch_rows))
        for name in ("pair_products", "pair_pulls", "close_gaps", "close_pulls"):
            patch.setattr(load("triton"), name, together(_pairs(getattr(load("triton"), name))))
        futures = [pool.submit(call, number) for number in range(len(items))]
        futures_by_cause = sorted(futures, key=lambda f: isinstance(f.exception(), threading.BrokenBarrierError))
    plans.clear()
    futures_by_cause[0].result()
    return [future.result() for future in futures]


class _Waiting:
    """Stands for a launcher."""

    def __init__(self, launch, layout):
        self.launch, self.layout = launch, layout

    def allocate(self):
        return [a and torch.empty_strided(*a[:2], dtype=a[2]) for a in self.layout.allocations]

    def __call__(self, args, index=None, outputs=None):
        return self.launch(self.layout, args, outputs or self.allocate())


def _rows(launcher, calls):
    layout, first, _ = calls[0]
    signature, rows = layout.signature, (layout.n_outer, layout.n_inner)
    spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
    widths = [1 if space is None else layout.widths[space] for space in spaces]

    def as_rows(tensor, i):
        return tensor.as_strided((*rows, widths[i]), layout.accesses[i][2:])

    stacked = [
        torch.stack([as_rows(args[i], i) for _, args, _ in calls]) if torch.is_tensor(arg) else arg
        for i, arg in enumerate(first)
    ]
    outputs = enumerate(calls[0][2], len(first))
    shapes = [t if t is None else ((len(calls), *rows, widths[i]), t.dtype) for i, t in outputs]
    places = [Place.of(arg) if torch.is_tensor(arg) else arg for arg in stacked]
    results = launcher(Layout(layout.kernel, (len(calls), *rows), layout.widths, places, shapes, layout.device))(
        stacked
    )

    for n, (_, _, targets) in enumerate(calls):
        for i, (result, target) in enumerate(zip(results, targets, strict=True), len(first)):
            if target is None:
                continue
            if layout.accesses[i].mode == Mode.SUMMED:
                target.copy_(result[n].sum((0, 1)).view(target.shape))
            else:
                as_rows(target, i).copy_(result[n])
    return [targets for _, _, targets in calls]


def _pairs(function):
    def launch(calls):
        result = function(*(None if parts[0] is None else torch.stack(parts) for parts in zip(*calls, strict=True)))
        if torch.is_tensor(result):
            return [part.clone() for part in result]
        return [tuple(part.clone() for part in parts) for parts in zip(*result, strict=True)]

    return launch

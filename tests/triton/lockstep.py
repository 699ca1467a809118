"""Runs many small calls for the price of one. The interpreter takes as long for one row as for a thousand.

Each call gets a thread. At every launch they wait for each other, and one kernel takes all their arguments, stacked.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch

import hypkern
from hypkern._runtime.cache import plans
from hypkern._runtime.layout import Layout, Mode, Place
from hypkern._runtime.router import forced, load


def each(function, items):
    """`function` of each item. All the calls must launch the same kernels on the same shapes."""
    if forced() != "triton" or not load("triton").interpreted:
        return list(map(function, items))
    requests, answers, own = [None] * len(items), [], threading.local()

    def answer():
        (launch,) = {launch for launch, _ in requests}
        with torch.no_grad():
            answers[:] = launch([args for _, args in requests])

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
                return function(items[number])
        except BaseException:
            barrier.abort()
            raise

    plans.clear()
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(len(items)) as pool:
        launch_rows = together(partial(_rows, load("triton").Launcher))
        patch.setattr(load("triton"), "Launcher", lambda layout: partial(launch_rows, layout))
        for name in ("pair_products", "pair_pulls", "close_gaps", "close_pulls"):
            patch.setattr(load("triton"), name, together(_pairs(getattr(load("triton"), name))))
        futures = [pool.submit(call, number) for number in range(len(items))]
        futures_by_cause = sorted(futures, key=lambda f: isinstance(f.exception(), threading.BrokenBarrierError))
    plans.clear()
    futures_by_cause[0].result()
    return [future.result() for future in futures]


def _rows(launcher, calls):
    layout, first = calls[0]
    signature, rows = layout.signature, (layout.n_outer, layout.n_inner)
    spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
    widths = [1 if space is None else layout.widths[space] for space in spaces]

    def as_rows(tensor, i):
        return tensor.as_strided((*rows, widths[i]), layout.accesses[i][2:])

    stacked = [
        torch.stack([as_rows(args[i], i) for _, args in calls]) if torch.is_tensor(arg) else arg
        for i, arg in enumerate(first)
    ]
    outputs = list(enumerate(layout.allocations, len(first)))
    shapes = [allocation and ((len(calls), *rows, widths[i]), allocation[2]) for i, allocation in outputs]
    places = [Place.of(arg) if torch.is_tensor(arg) else arg for arg in stacked]
    results = launcher(Layout(layout.kernel, (len(calls), *rows), layout.widths, places, shapes, layout.device))(
        stacked
    )

    def part(result, i, allocation):
        if layout.accesses[i].mode == Mode.SUMMED:
            return result.sum((0, 1)).view(allocation[0]).clone()
        output = torch.empty_strided(*allocation[:2], dtype=allocation[2])
        as_rows(output, i).copy_(result)
        return output

    return [
        [a and part(result[n], i, a) for result, (i, a) in zip(results, outputs, strict=True)]
        for n in range(len(calls))
    ]


def _pairs(function):
    def launch(calls):
        result = function(*(None if parts[0] is None else torch.stack(parts) for parts in zip(*calls, strict=True)))
        if torch.is_tensor(result):
            return [part.clone() for part in result]
        return [tuple(part.clone() for part in parts) for parts in zip(*result, strict=True)]

    return launch

"""Runs many small calls for the price of one. The interpreter takes as long for one row as for a thousand.

Each call gets a thread. At every launch they wait for each other, and one kernel takes all their arguments, stacked.
"""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import hypkern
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

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(len(items)) as pool:
        patch.setattr(Plan, "run", together(_rows))
        for name in ("pair_products", "pair_pulls"):
            patch.setattr(load("triton"), name, together(_pairs(getattr(load("triton"), name))))
        futures = [pool.submit(call, number) for number in range(len(items))]
        futures_by_cause = sorted(futures, key=lambda f: isinstance(f.exception(), threading.BrokenBarrierError))
    futures_by_cause[0].result()
    return [future.result() for future in futures]


def _rows(calls):
    plan, first = calls[0]
    rows, signature = plan.layout.rows, plan.kernel.signature
    stacked = [
        torch.stack([torch.atleast_1d(part).expand(*rows, -1) for part in parts]) if torch.is_tensor(arg) else arg
        for arg, *parts in zip(first, *(args for _, args in calls), strict=True)
    ]
    outputs = _run(Plan(plan.kernel, stacked, plan.wanted, "triton", False, plan.keepdim), stacked)

    def part(output, i, number):
        shape = first[signature.sources[i]].shape if signature.order else output.shape[1:]
        return output[number].sum_to_size(shape).clone()

    return [[None if out is None else part(out, i, n) for i, out in enumerate(outputs)] for n in range(len(calls))]


def _pairs(function):
    def launch(calls):
        result = function(*(None if parts[0] is None else torch.stack(parts) for parts in zip(*calls, strict=True)))
        if torch.is_tensor(result):
            return [part.clone() for part in result]
        return [tuple(part.clone() for part in parts) for parts in zip(*result, strict=True)]

    return launch

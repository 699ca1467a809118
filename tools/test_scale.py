"""Checks that take too much memory or time for the test suite."""

import gc
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from hypkern import nn, optim, poincare
from hypkern._common.gaps import squared_gaps
from hypkern._runtime.operation import Operation
from tests.derivatives import assert_agree
from tests.ops import PER_ROW, TIMED_OPS

ROWS = 2**21 + 9  # of 1,024 elements


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def zeros(rows, width, dtype):
    """Its pages take no memory until they are written."""
    return torch.from_numpy(np.zeros((rows, width * dtype.itemsize), np.uint8)).view(dtype)


@pytest.mark.parametrize("op", TIMED_OPS, ids=lambda op: op.id)
def test_past_two_billion_elements(op):
    """The first argument with rows has its last ones past 2³¹; the others are shared."""
    dtype = torch.float32 if op.shares_ball else torch.bfloat16  # those would widen it, into one more copy
    small = op.sample((3,), 1024, dtype)
    first = next(i for i, arg in enumerate(small) if op.kinds[i] in PER_ROW and arg.shape[-1] > 1)
    small = [
        arg[0] if kind in PER_ROW and i != first else arg
        for i, (arg, kind) in enumerate(zip(small, op.kinds, strict=True))
    ]
    large = zeros(ROWS, 1024, dtype)
    large[-3:] = small[first]
    shared = [arg.requires_grad_() for arg, kind in zip(small, op.kinds, strict=True) if kind not in PER_ROW]

    def last_rows(x):
        # The gradient by hyperbolic_mlr's x has two parts, which with its saved points would take 26 GB.
        leaves = shared[1:] if op.name == "hyperbolic_mlr" else [x.requires_grad_(), *shared]
        output = op(*small[:first], x, *small[first + 1 :])
        cotangent = zeros(len(x), output[0].numel(), dtype).view(output.shape)
        cotangent[-3:] = 1
        value, edge = output[-3:].clone(), torch.autograd.graph.get_gradient_edge(output)
        del output
        return [value, *(gradient[-3:].clone() for gradient in torch.autograd.grad(edge, leaves, cotangent))]

    torch.testing.assert_close(last_rows(large), last_rows(small[first]))


def test_a_mean_past_two_billion_elements():
    x, point = zeros(ROWS, 1024, torch.float32), torch.full((1024,), 0.02)
    x[-3:] = point
    mean = poincare.poincare_mean(x.requires_grad_(), c=0.0)
    torch.testing.assert_close(mean * ROWS / 3, point)
    torch.testing.assert_close(torch.autograd.grad(mean.sum(), x)[0][-1] * ROWS, torch.ones(1024))


def test_a_distance_matrix_past_two_billion_elements():
    x, y = (poincare.expmap0(torch.randn(rows, 4) / 2).requires_grad_() for rows in (ROWS, 1024))
    with torch.no_grad():
        torch.testing.assert_close(poincare.dist_matrix(x, y)[-3:], poincare.dist_matrix(x[-3:], y))

    gaps = Operation("squared gaps", lambda _, args, settings: squared_gaps(*args))

    def gradients(x):
        """Of the squared gaps, which `dist_matrix` would cut into tiles."""
        cotangent = zeros(len(x), 1024, torch.float32)
        cotangent[-3:] = 1
        by_x, by_y = torch.autograd.grad(gaps.run((x, y), ()), (x, y), cotangent)
        return by_x[-3:], by_y

    assert_agree(gradients(x), gradients(x[-3:]), units=16)


def test_memory_does_not_grow_in_100_000_steps():
    c = nn.Curvature(0.5)
    model = nn.FusedSequential(torch.nn.Dropout(0.1), nn.ToPoincare(c), nn.HypLinear(8, 8, c))
    prototypes = torch.nn.Parameter(torch.zeros(4, 8))
    optimiser = optim.RiemannianSGD([{"params": [prototypes], "c": c}, {"params": model.parameters()}], lr=1e-5)
    for step in range(110_000):
        if step == 10_000:
            before = resident_megabytes()
        optimiser.zero_grad()
        poincare.dist_matrix(model(torch.randn(1 + step % 50, 8)), prototypes, c()).mean().backward()
        optimiser.step()
    assert resident_megabytes() - before < 2


def test_a_large_distance_matrix_needs_under_1_5_gb():
    code = """
import resource, torch
from hypkern import poincare
x, y = (poincare.expmap0(torch.randn(8192, 128) / 16).requires_grad_() for _ in range(2))
poincare.dist_matrix(x, y).backward(torch.ones(8192, 8192))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)
"""
    launcher = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {code!r}])"  # a child inherits the peak
    assert int(subprocess.check_output([sys.executable, "-c", launcher])) < 1.5e9

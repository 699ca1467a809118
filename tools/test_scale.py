"""Checks that take too much memory or time for the test suite."""

import gc
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from hypkern import nn, optim, poincare
from tests.ops import MATRIX, OPS, PER_ROW


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


@pytest.mark.parametrize("op", OPS, ids=lambda op: op.name)
def test_past_two_billion_elements(op):
    """The first argument with rows is 2²¹ + 9 rows of 1,024, whose last ones lie past 2³¹; the others are shared."""
    rows, small = 2**21 + 9, op.sample((3,), 1024, torch.bfloat16)
    if op.shares_ball or op.fixed:
        pytest.skip("it would hold several float32 copies")
    first = next(i for i, arg in enumerate(small) if op.kinds[i] in PER_ROW and arg.shape[-1] > 1)
    small = [
        arg[0] if kind in PER_ROW and i != first else arg
        for i, (arg, kind) in enumerate(zip(small, op.kinds, strict=True))
    ]
    large = torch.zeros(rows, 1024, dtype=torch.bfloat16)
    large[-3:] = small[first]

    def last_rows(x):
        output = op(*small[:first], x.requires_grad_(), *small[first + 1 :])
        if MATRIX in op.kinds:  # the product's gradient would be a fourth tensor of that size
            return [output[-3:].clone()]
        (gradient,) = torch.autograd.grad(output, x, output.new_ones(()).expand_as(output))
        return [output[-3:].clone(), gradient[-3:].clone()]

    torch.testing.assert_close(last_rows(large), last_rows(small[first]))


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

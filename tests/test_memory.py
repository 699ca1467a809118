"""What broadcasts is not copied, and nothing is kept for each new shape."""

import gc
from pathlib import Path

import pytest
import torch

from hypkern import nn, poincare
from tests.allocations import peak_bytes

STATM = Path("/proc/self/statm")


B, N, D = 400, 100, 128
CUBE = B * N * D * 4  # bytes


@pytest.mark.parametrize(
    ("function", "shapes"),
    [
        (poincare.dist_matrix, [(B, 1, D), (1, N, D)]),
        (poincare.dist_matrix, [(1, N, D), (B, 1, D)]),
        (poincare.dist_matrix, [(B // 4, 4, 1, D), (4, N, D)]),
        (poincare.dist, [(B, 1, D), (N, D)]),
        (poincare.dist2plane, [(B, 1, D), (N, D), (N, D)]),
        (poincare.dist2plane, [(4, B // 4, 1, D), (4, 1, N, D), (4, 1, N, D)]),
        (lambda xs, w: poincare.weighted_midpoint(xs, w.abs(), reducedim=[-2]), [(1, N, D), (B, N)]),
    ],
    ids=["shared y", "shared x", "half shared", "dist", "planes", "planes per entry", "attention"],
)
def test_every_pair_meets_without_a_copy(function, shapes):
    assert 0 < peak_bytes(function, *shapes) < CUBE / 4


@pytest.mark.parametrize("function", [poincare.dist, poincare.sqdist, poincare.norm])
def test_an_anchor_per_batch_entry_is_not_copied_for_its_gradient(function):
    """One cube is the gradient by the other argument."""
    assert CUBE <= peak_bytes(function, (B, 1, D), (B, N, D)) < 1.5 * CUBE


@pytest.mark.skipif(not STATM.exists(), reason="it reads Linux's account of memory")
def test_batches_of_ever_new_sizes_take_no_more_memory():
    def resident_megabytes():
        gc.collect()
        return int(STATM.read_text().split()[1]) * 4096 / 1e6

    layer, data = nn.HypLinear(128, 128, 1.0), torch.randn(700, 128) / 128
    layer(data).sum().backward()
    before = resident_megabytes()
    for rows in range(400, 700):
        layer(data[:rows].requires_grad_()).sum().backward()
    assert resident_megabytes() - before < 50

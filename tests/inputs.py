"""Random tensors, for tests that take no row of the op table."""

import math

import torch
from hypothesis import strategies as st


def points(*shape, radius=0.6, dtype=torch.float32, device="cpu"):
    x = torch.randn(*shape, dtype=torch.float64)
    return (x / x.norm(dim=-1, keepdim=True) * radius * (0.5 + torch.rand(*shape[:-1], 1) / 2)).to(device, dtype)


def scattered(tensor, data):
    """The same values at an odd storage offset, with the axes in any order and gaps between elements, amid NaN."""
    order = data.draw(st.permutations(range(tensor.ndim)), label="order")
    strides, step = [0] * tensor.ndim, data.draw(st.sampled_from([1, 1, 2]), label="step")
    for axis in order:
        strides[axis] = step
        step = step * max(tensor.shape[axis], 1) + data.draw(st.sampled_from([0, 0, 3]), label="gap")
    offset = data.draw(st.integers(0, 3), label="offset")
    return tensor.new_full((offset + step,), math.nan).as_strided(tensor.shape, strides, offset).copy_(tensor)

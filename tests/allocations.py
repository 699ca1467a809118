"""How much memory a forward and a backward take, by the profiler's account."""

from itertools import accumulate

import torch
from torch.profiler import ProfilerActivity, profile


def _changes(function):
    """The bytes of each allocation in turn, and with a minus sign those of each release."""
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as profiler:
        function().sum().backward()
    events = [event for event in profiler.profiler.kineto_results.events() if event.name() == "[memory]"]
    return [event.nbytes() for event in sorted(events, key=lambda event: event.start_ns())]


def peak_bytes(function, *shapes):
    """Of the tensors that it makes, from float32 arguments of these shapes."""
    args = [(torch.randn(shape) / (4 * shape[-1] ** 0.5)).requires_grad_() for shape in shapes]
    return max(accumulate(_changes(lambda: function(*args))))


def largest_allocation(function):
    """In float64 numbers."""
    return max(_changes(function)) / 8

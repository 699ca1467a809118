"""An op's value and two orders of derivatives, to compare one way of running it with another."""

import torch

from tests.ops import Feature


def pattern(like, phase):
    """Numbers that every float type holds exactly."""
    steps = (torch.arange(like.numel(), device=like.device) * 7 + phase) % 11 - 5
    return (steps / 8).to(like.dtype).view(like.shape)


def derivatives(function, args, order=2):
    """The value, then for each order a gradient per argument. The arguments keep their strides."""
    args = [arg.detach().requires_grad_() for arg in args]
    results = latest = [function(*args)]
    for level in range(1, order + 1):
        total = sum((part * pattern(part, i)).sum() for i, part in enumerate(latest))
        latest = torch.autograd.grad(total, args, create_graph=level < order, materialize_grads=True)
        results = [*results, *latest]
    return [result.detach() for result in results]


def trained(model, inputs, function=None):
    """The output and every gradient."""
    inputs = [x.detach().requires_grad_() for x in inputs]
    output = (model if function is None else function)(*inputs)
    return [output.detach(), *torch.autograd.grad(output.cos().sum(), [*inputs, *model.parameters()])]


def highest_order(row):
    return 2 if row.has(Feature.SECOND_DERIVATIVE) else 1


def assert_agree(got, want, units=256):
    """Norm-wise, within `units` of eps. A result below 1 in norm is a sum of terms near 1, and is judged against 1."""
    for i, (a, b) in enumerate(zip(got, want, strict=True)):
        assert a.shape == b.shape, f"result {i}"
        error = (a.cpu().double() - b.cpu().double()).norm() / b.cpu().double().norm().clamp(min=1)
        assert error <= units * torch.finfo(a.dtype).eps, f"result {i} is off by {error:.2e}"

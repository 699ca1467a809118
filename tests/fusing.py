"""What the tests of `fuse` share."""

import torch

from hypkern import fuse


def points(*shape, dtype=torch.float64):
    return (torch.randn(shape, dtype=dtype) * 0.1).requires_grad_()


def results(function, args, order=0, by=None, **keywords):
    """The outputs, then the gradients of each order of a function of those before."""
    by = by or [arg for arg in args if isinstance(arg, torch.Tensor) and arg.requires_grad]
    last = function(*args, **keywords)
    found = last = list(last) if isinstance(last, tuple) else [last]
    for _ in range(order):
        loss = sum((y + 1).square().sum() for y in last if y.requires_grad)
        last = list(torch.autograd.grad(loss, by, create_graph=True, materialize_grads=True))
        found = found + last
    return found


def is_fused(tensor):
    return tensor.grad_fn.name() == "HypkernBackward" and all(
        node is None or hasattr(node, "variable") for node, _ in tensor.grad_fn.next_functions
    )


def assert_matches(function, *args, order=0, fused=None, by=None, **keywords):
    got = results(fused or fuse(function), args, order, by, **keywords)
    assert is_fused(got[0])
    torch.testing.assert_close(got, results(function, args, order, by, **keywords))

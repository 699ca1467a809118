"""What a row supports. It has every feature but those that it, or its geometry, says it `lacks`."""

from enum import Flag, auto


class Feature(Flag):
    NONE = 0
    DIM = auto()  # the keyword, for the dimension of the coordinates
    EPS = auto()  # the keyword
    ROW_CURVATURE = auto()  # a c of shape (..., 1)
    ROWS = auto()  # any leading shape, which broadcasts; each row's result depends on that row alone
    ANY_WIDTH = auto()  # from 0 to 100,000
    ORACLE = auto()  # a definition in mpmath
    EXTREMES = auto()  # finite results and gradients for finite vectors of any length
    PROJECTION = auto()  # a point outside the space counts as `Geometry.admit` of it
    NAMED_ERRORS = auto()  # a bad tensor is refused under its name in `Op.arguments`
    SECOND_DERIVATIVE = auto()
    ONE_NODE = auto()  # one autograd node, and kernels through the second derivative
    SAVES_LITTLE = auto()  # for the backward: its inputs, and no more than `test_autograd` lists
    TRANSFORMS = auto()  # torch.func, forward mode, batched gradients and third derivatives
    COMPILE = auto()  # one graph for any number of rows
    DIRECT_INPUT = auto()  # some tensor reaches the op as it is, and not through a view
    EXPORT = auto()  # torch.export, make_fx, ONNX, and meta and fake tensors


def only(*conditions):
    """Limits a test that takes `op`, `layer`, `row` or `model` to the rows that have these features and predicates."""
    import pytest  # the benchmarks import the table too

    return pytest.mark.only.with_args(*conditions)

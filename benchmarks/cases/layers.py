"""The layers of `hypkern.nn`, and the time that each adds to the function it calls."""

from collections.abc import Iterator
from functools import partial

from torch.nn.functional import linear

from benchmarks import passes
from benchmarks.case import FORWARD, C, Case, Contest
from benchmarks.cases.ops import BY_NAME, LAYER, SMALL, TALL, contenders
from hypkern import nn, poincare

# Each layer's op, and how to make the layer from its widths.
LAYERS = {
    "HypLinear": ("mobius_linear", partial(nn.HypLinear, c=C)),
    "ToPoincare": ("expmap0", lambda _: nn.ToPoincare(C, riemannian=False)),
    "FromPoincare": ("logmap0", lambda _: nn.FromPoincare(C)),
}


def _build(case: Case, device: str) -> Contest:
    (name, make), (rows, *widths) = LAYERS[case.name], case.shape
    op, layer = BY_NAME[name], make(*widths).to(device, case.dtype)
    x = op.sample((rows,), widths[0], case.dtype, device, C)[0]
    args = [x, *layer.parameters()]
    functions = {**contenders(op, x), "hypkern": lambda _: lambda x, *_: layer(x)}
    if case.family == "overhead":
        function = partial(getattr(poincare, name), c=C)
        layer.requires_grad_(False)
        runs = {"hypkern": lambda: (layer(x),), "function": lambda: (function(*args),)}
        return Contest(runs, lambda: (op.reference(*(arg.double() for arg in args), c=C),))
    if case.family == "linear":
        return passes.contest(case, args, C, functions, linear, rows * widths[0] * widths[1])
    return passes.contest(case, args, C, functions)


def cases() -> Iterator[Case]:
    yield from (Case("linear", "HypLinear", shape, _build) for shape in (LAYER, TALL))
    yield from (Case("row", name, SMALL, _build) for name in ("ToPoincare", "FromPoincare"))
    for name in LAYERS:
        yield Case("overhead", name, (1, 16, 16) if name == "HypLinear" else (1, 16), _build, FORWARD, quick=True)

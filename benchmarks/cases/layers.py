"""The layers of `hypkern.nn` against the same maths in each library, and the time they add to our functions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor
from torch.nn.functional import leaky_relu

from benchmarks import passes
from benchmarks.case import FORWARD, C, Case, Contest
from benchmarks.cases.matrices import HEAD, LAYER, MATRIX_OPS, TALL
from benchmarks.cases.rows import ROW_OPS, SMALL
from benchmarks.passes import AtCurvature, Function
from benchmarks.peers import contenders
from hypkern import nn

_OPS = ROW_OPS | MATRIX_OPS


@dataclass(frozen=True)
class Layer:
    make: Callable[..., torch.nn.Module]  # from the widths
    ops: tuple[str, ...]
    shapes: tuple[tuple[int, ...], ...]
    family: str = "other"
    inputs: int = 1
    compose: Function | None = None  # takes the ops, the inputs, then the parameters; by default the one op is all


def _concat(matvec: Function, add: Function, x: Tensor, y: Tensor, left: Tensor, right: Tensor) -> Tensor:
    return add(matvec(left, x), matvec(right, y))


def _block(inputs: int, outputs: int) -> torch.nn.Module:
    layers = nn.ToPoincare(C, riemannian=False), nn.HypLinear(inputs, outputs, C), torch.nn.LeakyReLU(0.2)
    return nn.FusedSequential(*layers, nn.FromPoincare(C))


def _block_from(to_ball: Function, linear: Function, from_ball: Function, x: Tensor, *parameters: Tensor) -> Tensor:
    return from_ball(leaky_relu(linear(to_ball(x), *parameters), 0.2))


LAYERS = {
    "HypLinear": Layer(partial(nn.HypLinear, c=C), ("mobius_linear",), (LAYER, TALL), "linear"),
    "ToPoincare": Layer(lambda _: nn.ToPoincare(C, riemannian=False), ("expmap0",), (SMALL,)),
    "FromPoincare": Layer(lambda _: nn.FromPoincare(C), ("logmap0",), (SMALL,)),
    "HyperbolicMLR": Layer(
        partial(nn.HyperbolicMLR, c=C), ("hyperbolic_mlr",), (HEAD,), "mlr", compose=lambda f, x, a, p: f(x, p, a)
    ),
    "PoincareMLR": Layer(partial(nn.PoincareMLR, c=C), ("poincare_mlr",), (HEAD,), "mlr"),
    "PoincareLinear": Layer(partial(nn.PoincareLinear, c=C), ("poincare_linear",), (LAYER,)),
    "HyperbolicDistanceLayer": Layer(
        lambda _: nn.HyperbolicDistanceLayer(C),
        ("dist",),
        (SMALL,),
        inputs=2,
        compose=lambda f, x, y: f(x, y, keepdim=True),
    ),
    "ConcatPoincareLayer": Layer(
        lambda width, outputs: nn.ConcatPoincareLayer(width, width, outputs, C),
        ("mobius_matvec", "mobius_add"),
        ((256, 128, 128), (32, 16, 16), (4096, 64, 64)),
        inputs=2,
        compose=_concat,
    ),
    "HypActivation": Layer(
        lambda _: nn.HypActivation(torch.nn.ReLU(), C),
        ("logmap0", "expmap0"),
        (SMALL,),
        compose=lambda from_ball, to_ball, x: to_ball(from_ball(x).relu()),
    ),
    "FusedSequential": Layer(_block, ("expmap0", "mobius_linear", "logmap0"), ((64, 512, 256),), compose=_block_from),
}


def _from_functions(layer: Layer, like: Tensor) -> dict[str, AtCurvature]:
    libraries = [contenders(_OPS[name], like) for name in layer.ops]

    def compose(library: str, c: float | Tensor) -> Function | None:
        ops = [each[library](c) for each in libraries]
        return None if not all(ops) else partial(layer.compose, *ops) if layer.compose else ops[0]

    return {library: partial(compose, library) for library in libraries[0]}


def _build(case: Case, device: str) -> Contest:
    layer, (rows, *widths) = LAYERS[case.name], case.shape
    module = layer.make(*widths).to(device, case.dtype)
    inputs = _OPS["dist"].sample((rows,), widths[0], case.dtype, device, C)[: layer.inputs]
    args, functions = [*inputs, *module.parameters()], _from_functions(layer, inputs[0])
    if case.family == "overhead":
        module.requires_grad_(False)
        return passes.overhead(module, inputs, functions["hypkern"](C), args)
    functions["hypkern"] = lambda _: lambda *args: module(*args[: layer.inputs])
    weights, biases = ([each for each in module.parameters() if each.ndim == ndim] for ndim in (2, 1))
    return passes.contest(case, args, functions, product=(inputs[0], weights[0], *biases) if weights else ())


def cases() -> Iterator[Case]:
    for name, layer in LAYERS.items():
        yield from (Case(layer.family, name, shape, _build) for shape in layer.shapes)
        if len(layer.ops) == 1:
            yield Case("overhead", name, (1, 16, 16)[: len(layer.shapes[0])], _build, FORWARD, quick=True)

"""Each library's functions under the names and keywords of `hypkern.poincare`, so that a model is written once."""

from types import ModuleType, SimpleNamespace
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import linear, normalize

import hypkern
from benchmarks.passes import Function
from benchmarks.peers import geoopt_ball, geoopt_function

Library = Any  # has the functions, and two decorators: `fuse` for a row-wise chain and `repeated` for a loop's body


def _unchanged(value: Any, c: float | Tensor | None = None) -> Any:
    return value


def _library(functions: dict[str, Function], fuse: Function = _unchanged, repeated: Function = _unchanged) -> Library:
    return SimpleNamespace(**functions, fuse=fuse, repeated=repeated)


def of(module: ModuleType, **decorators: Function) -> Library:
    """`module` is `hypkern.poincare` or `hypkern.reference`."""
    return _library({name: getattr(module, name) for name in module.__all__}, **decorators)


def fused() -> Library:
    return of(hypkern.poincare, fuse=hypkern.fuse)


def for_compiler(module: ModuleType) -> Library:
    return of(module, repeated=torch.compiler.nested_compile_region)


_EUCLIDEAN: dict[str, Function] = {
    "expmap0": _unchanged,
    "logmap0": _unchanged,
    "mobius_add": lambda x, y, c: x + y,
    "mobius_fn_apply": lambda function, x, c: function(x),
    "mobius_linear": lambda x, weight, bias, c: linear(x, weight, bias),
    "hyperbolic_mlr": lambda x, p_vals, a_vals, c: linear(x, a_vals),
    "poincare_mlr": lambda x, weight, bias, c: linear(x, weight, bias),
    "poincare_mean": lambda x, c: x.mean(0),
    "dist_matrix": lambda x, y, c: torch.cdist(x, y),
}


def euclidean() -> Library:
    return _library(_EUCLIDEAN)


def geoopt(c: float | Tensor, like: Tensor) -> Library:
    """A learned c is worked out once a pass, which spares geoopt the softplus that it takes in every method."""
    ball = geoopt_ball(c, like)

    def poincare_mlr(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        anchors = ball.expmap0(bias[:, None] * normalize(weight))
        return 2 * ball.dist2plane(x.unsqueeze(-2), anchors, weight, signed=True, scaled=True)

    def taking_c(function: Function) -> Function:
        def call(*args: Any, c: Tensor) -> Tensor:
            ball.given_c = c
            return function(*args)

        return call if isinstance(c, Tensor) else lambda *args, c: function(*args)

    functions = {name: geoopt_function(name, ball) for name in _EUCLIDEAN}
    functions |= {"poincare_mlr": poincare_mlr, "poincare_mean": lambda x: ball.weighted_midpoint(x, reducedim=[0])}
    return _library({name: taking_c(function) for name, function in functions.items()})

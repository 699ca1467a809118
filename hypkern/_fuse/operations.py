"""The table of PyTorch operations that can be fused, and the elementwise ones in it.

Each takes terms for tensors, and PyTorch's other parameters.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import torch

from hypkern._common._formulas import activations
from hypkern._compiler import elementary, language, trigonometry
from hypkern._compiler.language import where
from hypkern._fuse import maths
from hypkern._fuse.maths import on_lanes
from hypkern._fuse.terms import Kind, Term, Unfusable, as_term, elementwise, known, promoted, type_of

Handler = Callable[..., Term]
OPERATIONS: dict[str, Handler] = {}


def operation(names: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        OPERATIONS.update(dict.fromkeys(names.split(), handler))
        return handler

    return register


def floating(term: Term) -> Term:
    is_float = term.dtype is None or term.dtype.is_floating_point
    return term if is_float else replace(term, dtype=torch.get_default_dtype())


def real(function: Callable[..., Any], *operands: Any) -> Term:
    return floating(elementwise(on_lanes(function), *operands))


def _piecewise(function: Callable[..., Any], *operands: Any, dtype: torch.dtype | None = None) -> Term:
    return elementwise(on_lanes(function, keeps_literals=True), *operands, dtype=dtype)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": language.sqrt,
    "rsqrt": lambda x: 1 / language.sqrt(x),
    "reciprocal": lambda x: 1 / x,
    "exp": elementary.exp,
    "expm1": elementary.expm1,
    "log": elementary.log,
    "log1p": elementary.log1p,
    "log2": lambda x: elementary.log(x) * (1 / math.log(2)),
    "log10": lambda x: elementary.log(x) * (1 / math.log(10)),
    "tanh": elementary.tanh,
    "sinh": elementary.sinh,
    "cosh": elementary.cosh,
    "atanh arctanh": elementary.atanh,
    "asinh arcsinh": elementary.asinh,
    "acosh arccosh": elementary.acosh,
    "sin": trigonometry.sin,
    "cos": trigonometry.cos,
    "tan": trigonometry.tan,
    "atan arctan": trigonometry.atan,
    "atan2 arctan2": trigonometry.atan2,
    "asin arcsin": trigonometry.asin,
    "acos arccos": trigonometry.acos,
    "erf": elementary.erf,
    "sigmoid expit": elementary.sigmoid,
    "log_sigmoid": lambda x: -activations.log_one_plus_exp(-x),
    "silu": activations.silu_of,
    "mish": maths.mish,
    "softsign": lambda x: x / (1 + maths.magnitude(x)),
}
_PIECEWISE: dict[str, Callable[..., Any]] = {
    "abs absolute": maths.magnitude,
    "sign sgn": elementary.sign,
    "square": lambda x: x * x,
    "relu": lambda x: where(x <= 0, 0, x),
    "maximum": maths.maximum,
    "minimum": maths.minimum,
}
for _names, _function in _FUNCTIONS.items():
    operation(_names)(partial(real, _function))
for _names, _function in _PIECEWISE.items():
    operation(_names)(partial(_piecewise, _function))
for _names, _function in maths.LOGIC.items():
    operation(_names)(partial(_piecewise, _function, dtype=torch.bool))

operation("neg negative")(lambda x: mul(x, -1))
operation("pos positive clone")(lambda x, memory_format=None: elementwise(lambda x: x, x))
operation("detach data")(lambda x: _piecewise(language.detach, x))
operation("rsub")(lambda x, other, alpha=1: sub(other, x, alpha))
operation("rtruediv rdiv")(lambda x, other: div(other, x))
operation("rpow")(lambda x, other: power(other, x))
operation("addcmul")(lambda x, tensor1, tensor2, value=1: add(x, mul(tensor1, tensor2), value))
operation("addcdiv")(lambda x, tensor1, tensor2, value=1: add(x, div(tensor1, tensor2), value))
operation("lerp")(lambda x, end, weight: real(maths.lerp, x, end, weight))
operation("clamp_min")(lambda x, min: _piecewise(maths.at_least, x, min))
operation("clamp_max")(lambda x, max: _piecewise(maths.at_most, x, max))
operation("masked_fill")(lambda x, mask, value: replace(choose(mask, value, x), dtype=x.dtype))
operation("leaky_relu")(lambda x, negative_slope=0.01: real(activations.leaky, x, negative_slope))
operation("hardtanh")(lambda x, min_val=-1.0, max_val=1.0: _piecewise(maths.hardtanh, x, min_val, max_val))
operation("relu6")(lambda x: _piecewise(maths.hardtanh, x, 0, 6))
operation("elu")(lambda x, alpha=1.0: real(activations.elu_of, x, alpha))
operation("selu")(lambda x: mul(real(activations.elu_of, x, 1.6732632423543772), 1.0507009873554805))
operation("softplus")(lambda x, beta=1.0, threshold=20.0: real(activations.softplus_of, x, beta, threshold))


@operation("celu")
def _celu(x: Term, alpha: Any = 1.0) -> Term:
    return real(lambda x, alpha: where(x < 0, alpha * elementary.expm1(where(x < 0, x, 0) / alpha), x), x, alpha)


@operation("nan_to_num")
def _nan_to_num(x: Term, nan: Any = None, posinf: Any = None, neginf: Any = None) -> Term:
    largest = torch.finfo(x.dtype or torch.float64).max
    result = choose(OPERATIONS["isnan"](x), 0.0 if nan is None else nan, x)
    result = choose(OPERATIONS["eq"](x, math.inf), largest if posinf is None else posinf, result)
    return choose(OPERATIONS["eq"](x, -math.inf), -largest if neginf is None else neginf, result)


@operation("gelu")
def _gelu(x: Term, approximate: str = "none") -> Term:
    if approximate not in ("none", "tanh"):
        raise ValueError(f"gelu: approximate must be 'none' or 'tanh', got {approximate!r}")
    return real(activations.gelu_of if approximate == "none" else activations.gelu_tanh_of, x)


def _scaled(x: Any, alpha: Any) -> Any:
    return x if alpha == 1 else mul(x, alpha)


@operation("add radd")
def add(x: Any, other: Any, alpha: Any = 1) -> Term:
    total = elementwise(maths.add, x, _scaled(other, alpha))
    return OPERATIONS["or"](x, other) if total.dtype is torch.bool else total


@operation("sub subtract")
def sub(x: Any, other: Any, alpha: Any = 1) -> Term:
    return elementwise(maths.subtract, x, _scaled(other, alpha))


@operation("mul rmul multiply")
def mul(x: Any, other: Any) -> Term:
    return elementwise(maths.multiply, x, other)


@operation("div truediv divide true_divide")
def div(x: Any, other: Any, rounding_mode: str | None = None) -> Term:
    if rounding_mode is not None:
        raise Unfusable("div with a rounding_mode")
    return floating(elementwise(maths.divide, x, other))


@operation("pow")
def power(x: Any, exponent: Any) -> Term:
    x, exponent = as_term(x), as_term(exponent)
    if exponent.kind is Kind.LITERAL and not exponent.shape and maths.is_simple_power(exponent.data):
        function = partial(maths.simple_power, exponent=exponent.data)
        return elementwise(on_lanes(function), x, dtype=promoted([x, exponent]))
    if x.kind is Kind.LITERAL and not x.shape and x.data in (2, 10, math.e):
        return elementwise(on_lanes(partial(elementary.power_of, x.data)), exponent, dtype=promoted([x, exponent]))
    return elementwise(on_lanes(elementary.power), x, exponent)


@operation("where")
def choose(condition: Term, x: Any = None, other: Any = None) -> Term:
    if x is None:
        raise Unfusable("where with one argument")
    if condition.dtype is not torch.bool and condition.dtype is not torch.uint8:
        raise TypeError(f"where: the condition must be a boolean tensor, got {condition.dtype}")
    sides = [as_term(x), as_term(other)]
    dtype = promoted(sides) or torch.promote_types(*[type_of(s.data if s.kind is Kind.LITERAL else 0.0) for s in sides])
    return _piecewise(maths.choose, condition, *sides, dtype=dtype)


@operation("clamp clip")
def clamp(x: Term, min: Any = None, max: Any = None) -> Term:
    if min is None and max is None:
        raise ValueError("clamp: at least one of min and max must not be None")
    x = x if min is None else _piecewise(maths.at_least, x, min)
    return x if max is None else _piecewise(maths.at_most, x, max)


def _of_two(name: str, x: Term, other: Any = None, *rest: Any, **options: Any) -> Term:
    if not isinstance(other, Term) or rest or options:
        raise Unfusable(f"{name} over a dimension")
    return OPERATIONS[f"{name}imum"](x, other)


operation("max")(partial(_of_two, "max"))
operation("min")(partial(_of_two, "min"))


def _unchanged_unless_training(x: Term, p: Any = 0.5, training: bool = True) -> Term:
    if training and known(p, "dropout"):
        raise Unfusable("dropout in training (pass the mask as an argument)")
    return x


operation("dropout")(_unchanged_unless_training)

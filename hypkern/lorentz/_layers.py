"""The linear layer and the classifier, and the runs of layers that are one product and one kernel each."""

from typing import Any

from torch import Tensor

from hypkern._common.arguments import Number, working_type
from hypkern._common.chain import Chain, fuses
from hypkern._runtime import products
from hypkern._runtime.columns import split
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array, as_matrix
from hypkern.lorentz._formulas import layers, maps
from hypkern.lorentz._maps import EXPMAP0
from hypkern.lorentz._sheet import Lorentz, operation, require_curved, sheet
from hypkern.poincare._classifiers import shifted_planes

_NO_ACTIVATION = None, (1.0, 0.0, 1.0)  # the noise and the `Leak`


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    """Hypformer's layer: the point whose space part is `F.linear(with_time(x), weight, bias)`.

    `weight` is (out, in + 1). `c` has one element, and is positive.
    """
    require_curved("linear", c)
    return LINEAR((x, weight, bias), c, None)


def mlr(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    """The logits that `poincare.poincare_mlr` gives for the same point, with the same parameters.

    `c` has one element.
    """
    return MLR((x, weight, bias), c, None)


def _layer(
    call: Lorentz, x: Array, time: Array, weight: Array, bias: Array, noise: Array, leak: tuple[float, ...]
) -> tuple[Array, Array]:
    """The activated result and its time. That of x is worked out unless it is given."""
    call = call.shared()
    x, weight, bias = call.inputs(1, x=x, weight=weight, bias=bias, optional="bias")
    if not x.ndim or weight.ndim != 2 or weight.shape[1] != x.shape[-1] + 1:
        shapes = f"{tuple(weight.shape)} for x of {tuple(x.shape)}"
        raise ValueError(f"{call.op}: weight must be a matrix with one column more than x, for the time; got {shapes}")
    call.check_bias(bias, weight)
    leading, space = x.shape[:-1], sheet(call.c, x.dtype, timed=True)
    x = as_matrix(x)
    if time is None:
        _, time = rows(maps.with_time, x, space, dtype=working_type(x))
    by_time, by_space = split(weight, (1, x.shape[-1]))
    args = products.linear(x, by_space, call.autocast), by_time.mT, bias, noise, time, leak
    y, time = rows(layers.linear, *args, space, dtype=x.dtype)
    return y.reshape((*leading, y.shape[-1])), time if x.dtype.itemsize > 2 else None  # a half type's might overflow


LINEAR = operation(lambda call, x, weight, bias: _layer(call, x, None, weight, bias, *_NO_ACTIVATION)[0], "linear")
MLR = operation(lambda call, *args: shifted_planes(call, layers.logits, *args), "mlr")


@fuses
def _activated_layers(chain: Chain, x: Array) -> Array | None:
    """An optional expmap0, then each layer with the LeakyReLU and the dropout after it. Each hands on its time."""
    first, time = chain.peek(), None
    if first and chain.comes(0, EXPMAP0) and chain.comes(1, LINEAR, first) and x.dtype.itemsize > 2:
        x, time = rows(maps.expmap0, x, 0.0, sheet(chain.take().call.shared().c, x.dtype, timed=True))
    elif not chain.comes(0, LINEAR):
        return None
    while True:
        layer: Any = chain.take()
        x, time = _layer(layer.call, x, time, layer.args[0], layer.args[1], *chain.take_leak())
        if not chain.comes(0, LINEAR, layer):
            return x

"""Convolution and pooling. Images are (N, C, H, W), with a point for each pixel; results keep their memory layout."""

from collections.abc import Sequence
from functools import partial
from math import prod
from numbers import Integral
from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import Number, widen, working_type
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.linear_maps import cast
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern._runtime.windows import Pair, Window, convolve, window_maxima, window_sums
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._concatenation import beta_ratio
from hypkern.poincare._formulas import convolution, hyperplanes, klein, maps
from hypkern.poincare._moments import in_enough_precision, is_near_rim

Size = int | Sequence[int]


def poincare_conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Size = 1,
    padding: Size = 0,
    dilation: Size = 1,
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """`poincare_linear` of the `cat` of each patch's pixels. `weight` is (out, in, height, width); padding is 0s."""
    return POINCARE_CONV2D((x, weight, bias), c, eps, *window_of("poincare_conv2d", 1, stride, padding, dilation)[1:])


def avg_pool2d(
    x: Tensor,
    kernel_size: Size,
    stride: Size | None = None,
    padding: Size = 0,
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """The `midpoint` of each window's pixels. Padding counts, as points at the origin."""
    window = pool_of("avg_pool2d", kernel_size, stride, padding, 1)
    return in_enough_precision(_avg_pool2d, partial(is_near_rim, dim=1), (x,), c, eps, *window)


def max_pool2d(
    x: Tensor,
    kernel_size: Size,
    stride: Size | None = None,
    padding: Size = 0,
    dilation: Size = 1,
    ceil_mode: bool = False,
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """expmap0 of PyTorch's `max_pool2d` of logmap0(x)."""
    return _max_pool2d((x,), c, eps, bool(ceil_mode), *pool_of("max_pool2d", kernel_size, stride, padding, dilation))


def _pair(op: str, name: str, value: Any, least: int) -> Pair:
    pair = tuple(value) if isinstance(value, (tuple, list)) else (value, value)
    if len(pair) != 2 or not isinstance(pair[0], (int, Integral)) or not isinstance(pair[1], (int, Integral)):
        raise TypeError(f"{op}: {name} must be an integer or two, got {value!r}")
    if min(pair) < least:
        raise ValueError(f"{op}: {name} must be at least {least}, got {value!r}")
    return int(pair[0]), int(pair[1])


def window_of(op: str, kernel_size: Size, stride: Size, padding: Size, dilation: Size) -> tuple[Pair, Pair, Pair, Pair]:
    """The fields of a `Window`, checked."""
    return (
        _pair(op, "kernel_size", kernel_size, 1),
        _pair(op, "stride", stride, 1),
        _pair(op, "padding", padding, 0),
        _pair(op, "dilation", dilation, 1),
    )


def pool_of(op: str, kernel_size: Size, stride: Size | None, padding: Size, dilation: Size) -> tuple[Pair, ...]:
    """As `window_of`, by PyTorch's rules for pooling."""
    window = window_of(op, kernel_size, kernel_size if stride is None else stride, padding, dilation)
    if 2 * window[2][0] > window[0][0] or 2 * window[2][1] > window[0][1]:
        raise ValueError(f"{op}: padding must be at most half of kernel_size, got {padding!r} and {kernel_size!r}")
    return window


def _pixels(call: Poincare, x: Array) -> Array:
    """(N, H, W, C)."""
    check_tensor(call.op, "x", x)
    if x.ndim != 4:
        raise ValueError(f"{call.op}: x must be (batch, channels, height, width), got shape {tuple(x.shape)}")
    return x.movedim(1, -1)


def _check_fit(call: Poincare, x: Array, window: Window, overhangs: bool = False) -> None:
    if min(window.places(x.shape, overhangs)) < 1:
        raise ValueError(
            f"{call.op}: a kernel of size {window.size} and dilation {window.dilation} does not fit in x of shape "
            f"{tuple(x.shape)} with padding {window.padding}"
        )


def _poincare_conv2d(call: Poincare, x: Array, weight: Array, bias: Array, *steps: Pair) -> Array:
    call, op = call.shared(), call.op
    pixels, weight, bias = call.inputs(1, x=_pixels(call, x), weight=weight, bias=bias, optional="bias")
    if weight.ndim != 4 or weight.shape[1] != x.shape[1] or not weight.numel():
        raise ValueError(
            f"{op}: weight must be (out, channels, height, width), got {tuple(weight.shape)} for x of {tuple(x.shape)}"
        )
    call.check_bias(bias, weight)
    window = Window((weight.shape[2], weight.shape[3]), *steps)
    _check_fit(call, x, window)

    count, width, dtype = weight.shape[0], prod(weight.shape[1:]), working_type(pixels)
    tangents, squares = call.rows(convolution.scaled_tangent, pixels, beta_ratio(width, x.shape[1]), dtype=dtype)
    product_type = dtype if call.autocast is None or dtype is torch.float64 else call.autocast
    product = convolve(tangents.movedim(-1, 1), weight, window, product_type).movedim(1, -1)
    squared = window_sums(squares.movedim(-1, 1), window).movedim(1, -1)
    shift = 0.0 if bias is None else bias.reshape((count, 1))
    planes = rows(hyperplanes.shifted_planes, widen(weight).reshape((count, width)), shift, call.c, keepdim=False)
    ball = call.space(pixels.dtype)
    return rows(convolution.point_from_patch, product, squared, *planes, ball, dtype=pixels.dtype).movedim(-1, 1)


POINCARE_CONV2D = operation(_poincare_conv2d)


@operation
def _avg_pool2d(call: Poincare, x: Array, is_quick: bool, *fields: Pair) -> Array:
    call, window = call.shared(), Window(*fields)
    (pixels,) = call.inputs(1, x=_pixels(call, x))
    _check_fit(call, x, window)
    ball, wide = (
        call.space(pixels.dtype),
        pixels if is_quick else cast(pixels.movedim(-1, 1), torch.float64).movedim(1, -1),
    )
    terms = rows(klein.midpoint_terms, wide, None, 1.0, 0.0, ball, dtype=working_type(wide))[1:3]
    moment, excess = [window_sums(term.movedim(-1, 1), window).movedim(1, -1) for term in terms]
    count = float(prod(window.size))
    return rows(klein.midpoint, moment, None, excess, count, excess, ball, dtype=pixels.dtype).movedim(-1, 1)


@operation
def _max_pool2d(call: Poincare, x: Array, overhangs: bool, *fields: Pair) -> Array:
    call, window = call.shared(), Window(*fields)
    (pixels,) = call.inputs(1, x=_pixels(call, x))
    _check_fit(call, x, window, overhangs)
    tangents = call.rows(maps.logmap0, pixels, dtype=working_type(pixels))
    maxima = window_maxima(tangents.movedim(-1, 1), window, overhangs).movedim(1, -1)
    return rows(maps.expmap0, maxima, call.space(pixels.dtype), dtype=pixels.dtype).movedim(-1, 1)

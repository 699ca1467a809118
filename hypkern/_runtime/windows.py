"""The library's convolution and pooling as steps of a program. Images are (N, C, H, W), and keep their layout."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from hypkern._runtime.linear_maps import LinearMap, call_in_layout
from hypkern._runtime.plan import Plan
from hypkern._runtime.sharing import Keep
from hypkern._runtime.values import Array, Shape, Step, Value

Pair = tuple[int, int]


class Window(NamedTuple):
    """Each field has a number for the height and one for the width."""

    size: Pair
    stride: Pair
    padding: Pair
    dilation: Pair = (1, 1)

    def places(self, image: Sequence[int], overhangs: bool = False) -> tuple[int, ...]:
        """How many it has down and across images of that shape. `overhangs` is PyTorch's `ceil_mode`."""
        counts = []
        for length, size, stride, padding, dilation in zip(image[-2:], *self, strict=True):
            count = (length + 2 * padding - dilation * (size - 1) - 1 + (stride - 1 if overhangs else 0)) // stride + 1
            counts.append(count - 1 if overhangs and (count - 1) * stride >= length + padding else count)
        return tuple(counts)


def convolve(x: Array, weight: Array, window: Window, dtype: torch.dtype) -> Array:
    """With both factors and the result in that type."""
    if isinstance(x, Tensor):
        return functional.conv2d(x.to(dtype), weight.to(dtype), None, window.stride, window.padding, window.dilation)
    return Convolution(x, weight, window, dtype).output


class Convolution(Step):
    """It keeps no image: in a curved layer that is one pass from the layer's input, which is kept anyway."""

    def __init__(self, x: Value, weight: Value, window: Window, dtype: torch.dtype) -> None:
        super().__init__((x, weight), [((x.shape[0], weight.shape[0], *window.places(x.shape)), dtype)])
        self.window = window

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        return ConvolutionGradients(cotangents[0], *self.inputs, window=self.window).outputs

    def lower(self, plan: Plan) -> None:
        window, dtype = self.window, self.outputs[0].dtype
        call_in_layout(plan, lambda x, weight: convolve(x, weight, window, dtype), self, self.inputs[0])


class ConvolutionGradients(Step):
    """By the images and by the weights."""

    adjoint_reads_inputs = True

    def __init__(self, g: Value, x: Value, weight: Value, *, window: Window) -> None:
        super().__init__((g, x, weight), [(x.shape, x.dtype), (weight.shape, weight.dtype)])
        self.window = window

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        (u, v), (g, x, weight), window = cotangents, self.inputs, self.window
        terms = [convolve(a, b, window, g.dtype) for a, b in ((u, weight), (x, v)) if a and b]
        by_x, by_weight = ConvolutionGradients(g, u or x, v or weight, window=window).outputs
        return sum(terms[1:], terms[0]), v and by_x, u and by_weight

    def lower(self, plan: Plan) -> None:
        types = [value.dtype for value in self.outputs]
        options = None, *self.window[1:], False, (0, 0), 1, [*(v in plan.program.uses for v in self.outputs), False]

        def run(g: Tensor, x: Tensor, weight: Tensor) -> list[Any]:
            results = torch.ops.aten.convolution_backward.default(g, x.to(g.dtype), weight.to(g.dtype), *options)
            return [None if part is None else part.to(dtype) for part, dtype in zip(results, types, strict=False)]

        call_in_layout(plan, run, self, self.inputs[1], None)


def window_sums(x: Array, window: Window) -> Array:
    """Of each channel. Where the library's pooling cannot give them, or is slow, they are sums of shifted images."""
    if isinstance(x, Tensor):
        return _add_shifts(x, window)
    result, image = ((*x.shape[:2], *window.places(x.shape)), x.dtype), x.shape
    is_slow = x.device.type == "cpu" and x.shape[1] == 1
    if is_slow or window.dilation != (1, 1) or any(2 * p > n for p, n in zip(window.padding, window.size, strict=True)):
        return LinearMap(x, result, lambda x: _add_shifts(x, window), lambda g: _spread_shifts(g, window, image)).output
    options = *window[:3], False, True, 1

    def spread(g: Tensor) -> Tensor:
        return torch.ops.aten.avg_pool2d_backward.default(g, _blank(g, image), *options)

    return LinearMap(x, result, lambda x: functional.avg_pool2d(x, *options), spread).output


def _blank(like: Tensor, shape: Shape) -> Tensor:
    """For a library function that takes an image only for its shape and layout."""
    layout = torch.contiguous_format if like.is_contiguous() else torch.channels_last
    return torch.empty(shape, dtype=like.dtype, device=like.device, memory_format=layout)


def _shifts(padded: Tensor, window: Window, axis: int, count: int) -> Iterator[Tensor]:
    stride = window.stride[axis]
    for tap in range(window.size[axis]):
        start = tap * window.dilation[axis]
        span = slice(start, start + (count - 1) * stride + 1, stride)
        yield padded[..., span] if axis else padded[..., span, :]


def _add_shifts(x: Tensor, window: Window) -> Tensor:
    counts, (top, left) = window.places(x.shape), window.padding
    x = functional.pad(x, (left, left, top, top))
    for axis, count in enumerate(counts):
        x, *others = _shifts(x, window, axis, count)
        x = sum(others, x) if others else x.clone()
    return x


def _spread_shifts(g: Tensor, window: Window, image: Shape) -> Tensor:
    for axis in (1, 0):
        shape, length, padding = list(g.shape), image[2 + axis], window.padding[axis]
        shape[2 + axis] = length + 2 * padding
        padded = g.new_zeros(shape)
        for shift in _shifts(padded, window, axis, g.shape[2 + axis]):
            shift.add_(g)
        g = padded.narrow(2 + axis, padding, length)
    return g.clone()


def window_maxima(x: Array, window: Window, overhangs: bool) -> Array:
    if isinstance(x, Tensor):
        return functional.max_pool2d(x, *window, overhangs)
    return Keep(*MaxPool(x, window, overhangs).outputs).output


class MaxPool(Step):
    """The maxima and their places."""

    def __init__(self, x: Value, window: Window, overhangs: bool) -> None:
        shape = (*x.shape[:2], *window.places(x.shape, overhangs))
        super().__init__((x,), [(shape, x.dtype), (shape, torch.int64)])
        self.options = *window, overhangs

    def adjoint(self, *cotangents: Any) -> Sequence[Value]:
        (x,), options = self.inputs, self.options

        def spread(g: Tensor, places: Tensor) -> Tensor:
            return torch.ops.aten.max_pool2d_with_indices_backward.default(g, _blank(g, x.shape), *options, places)

        def pick(x: Tensor, places: Tensor) -> Tensor:
            return x.flatten(2).gather(2, places.flatten(2)).view(places.shape)

        return (LinearMap(cotangents[0], (x.shape, x.dtype), spread, pick, self.outputs[1]).output,)

    def lower(self, plan: Plan) -> None:
        (x,), options = self.inputs, self.options
        call_in_layout(plan, lambda x: functional.max_pool2d(x, *options, return_indices=True), self, x, x)

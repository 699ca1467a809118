"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, log, reciprocal, sqrt
from hypkern._backends.triton.skeleton import sweep


@triton.jit
def _leaky_dropout_0(live, T, x, noise, threshold, scale, w):
    w1 = tl.where(noise < threshold, 0.0, tl.where(0.0 < x, scale, w))
    return (x * w1,)


@triton.jit
def leaky_dropout(tile, SPEC, T, slope, threshold, scale):
    sweep(tile, SPEC, _leaky_dropout_0, (threshold, scale, slope * scale), space=0, reads=(0, 1), peaks=(), writes=(5,))
    return ()


@triton.jit
def _leaky_dropout_backward_0(live, T, x, noise, g_out, threshold, scale, w):
    w1 = tl.where(noise < threshold, 0.0, tl.where(0.0 < x, scale, w))
    return (w1 * g_out, tl.full((), 0.0, T))


@triton.jit
def leaky_dropout_backward(tile, SPEC, T, slope, threshold, scale):
    sweep(tile, SPEC, _leaky_dropout_backward_0, (threshold, scale, slope * scale), space=0, reads=(0, 1, 5), peaks=(), writes=(6, 7))
    return ()


@triton.jit
def _leaky_dropout_double_backward_0(live, T, x, noise, gg_x, threshold, scale, w):
    w1 = tl.where(noise < threshold, 0.0, tl.where(0.0 < x, scale, w))
    return (tl.full((), 0.0, T), tl.full((), 0.0, T), w1 * gg_x)


@triton.jit
def leaky_dropout_double_backward(tile, SPEC, T, slope, threshold, scale):
    sweep(tile, SPEC, _leaky_dropout_double_backward_0, (threshold, scale, slope * scale), space=0, reads=(0, 1, 6), peaks=(), writes=(8, 9, 10))
    return ()


ANY_WIDTH = {}

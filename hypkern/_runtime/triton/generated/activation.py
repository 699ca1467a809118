"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _leaky_dropout_factors_0(live, T, noise, x, threshold, scale, w):
    w1 = tl.where(noise < threshold, 0.0, tl.where(0.0 < x, scale, w))
    return (w1,)


@triton.jit
def leaky_dropout_factors(tile, SPEC, T, slope, threshold, scale):
    (_out0,) = sweep(tile, SPEC, _leaky_dropout_factors_0, (threshold, scale, slope * scale), turn=0, space=0, reads=(0, 1), peaks=(), writes=(5,))
    return (_out0,)


leaky_dropout_factors_sweeps = ((0, (), (5,)),)


ANY_WIDTH = {}

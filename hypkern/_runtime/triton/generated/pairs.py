"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _settle_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _settle_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _settle_2(live, T, x, w, factor):
    v = w * x
    return (factor * v,)


@triton.jit
def settle(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _settle_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _settle_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _settle_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return (_out0, reciprocal(gap))


settle_sweeps = ((0, ((3, 4),), ()), (0, ((3, 4),), ()), (0, (), (3,)))


@triton.jit
def _settle_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _settle_backward_1(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _settle_backward_2(live, T, x, g_out, w, w1, w2):
    v = w * x
    return (w1 * g_out + w2 * v,)


@triton.jit
def settle_backward(tile, SPEC, T, c, limit, g_out1):
    (w,) = sweep(tile, SPEC, _settle_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor) = sweep(tile, SPEC, _settle_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    d_t = reciprocal(gap) * (g_out1 / gap)
    w7 = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w7
    w8 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w9 = tl.where(w8, 0.0, w2 * d_t1)
    (_out0,) = sweep(tile, SPEC, _settle_backward_2, (w3, w3 * factor, w3 * (w9 + w9)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(5,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t1))


settle_backward_sweeps = ((0, ((5, 6),), ()), (0, ((5, 6), (5, 6)), ()), (0, (), (5,)))


@triton.jit
def _settle_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _settle_double_backward_1(live, T, x, g_out, gg_x, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x)


@triton.jit
def _settle_double_backward_2(live, T, x, g_out, gg_x, w, w1, d_d_factor, w2, w3, w4):
    v = w * x
    return (w2 * gg_x + w3 * g_out + w4 * v, w1 * gg_x + d_d_factor * v)


@triton.jit
def settle_double_backward(tile, SPEC, T, c, limit, g_out1, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _settle_double_backward_0, (), turn=0, space=0, reads=(0, 3, 5), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor, v_dot_gg_x) = sweep(tile, SPEC, _settle_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 5), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w7 = reciprocal(gap)
    w8 = g_out1 / gap
    d_t = w7 * w8
    w9 = tl.where(beyond, d_factor, 0.0) / w5
    w10 = 0.5 * (w6 * w9) / w5
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w10, 0.0)
    w11 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w12 = tl.where(w11, 0.0, w2 * d_t1)
    w13 = tl.where(w1, 0.0, gg_c)
    w14 = w3 * v_dot_gg_x
    d_factor1 = w3 * g_out_dot_gg_x
    w15 = tl.where(w11, 0.0, w14 + w14)
    d_d_t = w2 * w15 + w4 * w13
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w16 = tl.where(beyond, d_d_t, 0.0) / w5
    w17 = 0.5 * w16
    w18 = w6 * w17 / w5
    d_d_factor = tl.where(beyond, -w18, 0.0)
    w19 = w7 * d_d_t1 / gap
    d_gap = -(w7 * (w8 * d_d_t1 / gap)) - w8 * w19
    d_t2 = -d_gap
    w20 = w10 * w16 + w9 * w18 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w9 * w17) / w5)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w20 / w5, 0.0)
    w21 = tl.where(w11, 0.0, d_t1 * w13 + w2 * d_t3)
    (_out0, _out2) = sweep(tile, SPEC, _settle_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w12 + w12)), w3 * d_d_factor, w3 * (w21 + w21)), turn=2, space=0, reads=(0, 3, 5), peaks=(), writes=(7, 9))
    return (_out0, tl.where(w1, 0.0, d_t1 * w15 + w4 * d_t3), _out2, w19)


settle_double_backward_sweeps = ((0, ((7, 8, 9, 10), (7, 8)), ()), (0, ((7, 8, 9, 10), (7, 8), (7, 8, 9, 10)), ()), (0, (), (7, 9)))


@triton.jit
def _pair_dist_0(live, T, squared, y_scale, x_scale, c):
    w = squared * y_scale * x_scale
    w1 = w == 0.0
    w2 = 2.0 * tl.where(w1, 0.0, sqrt(tl.where(w1, 1.0, w), ROUNDED=False))
    return (w2 * special.arsinhc_0(w * c),)


@triton.jit
def pair_dist(tile, SPEC, T, x_scale, c):
    (_out0,) = sweep(tile, SPEC, _pair_dist_0, (x_scale, c), turn=0, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


pair_dist_sweeps = ((0, (), (4,)),)


@triton.jit
def _pair_dist_backward_0(live, T, squared, y_scale, g_out, x_scale, c):
    w = squared * y_scale
    w1 = w * x_scale
    w2 = w1 == 0.0
    w3 = tl.where(w2, 1.0, w1)
    w4 = w1 * c
    w5 = tl.where(w2, 0.0, 1.0 / sqrt(w3 * (1.0 + w4), ROUNDED=False))
    w6 = 2.0 * tl.where(w2, 0.0, sqrt(w3, ROUNDED=False)) * (w1 * special.arsinhc_1(w4, special.arsinhc_0(w4)))
    w7 = g_out * w5
    w8 = x_scale * w7
    return (tl.where(live, g_out * w6, 0.0), tl.where(live, w * w7, 0.0), y_scale * w8, squared * w8)


@triton.jit
def pair_dist_backward(tile, SPEC, T, x_scale, c):
    (w, w1, _out0, _out1) = sweep(tile, SPEC, _pair_dist_backward_0, (x_scale, c), turn=0, space=0, reads=(0, 1, 4), peaks=(False, False), writes=(5, 6))
    return (_out0, _out1, w1, w)


pair_dist_backward_sweeps = ((0, ((8,), (7,)), (5, 6)),)


@triton.jit
def _pair_dist_double_backward_0(live, T, squared, y_scale, g_out, gg_squared, gg_y_scale, x_scale, c, gg_x_scale, gg_c):
    w = squared * y_scale
    w1 = w * x_scale
    w2 = w1 == 0.0
    w3 = tl.where(w2, 1.0, w1)
    w4 = sqrt(w3, ROUNDED=False)
    w5 = 2.0 * tl.where(w2, 0.0, w4)
    w6 = w1 * c
    w7 = special.arsinhc_0(w6)
    w8 = 1.0 + w6
    w9 = sqrt(w3 * w8, ROUNDED=False)
    w10 = 1.0 / w9
    w11 = tl.where(w2, 0.0, w10)
    w12 = special.arsinhc_1(w6, w7)
    w13 = w1 * w12
    w14 = g_out * w11
    w15 = x_scale * w14
    w16 = (squared * gg_y_scale) + (y_scale * gg_squared)
    w17 = g_out * gg_c
    w18 = (w * gg_x_scale) + (x_scale * w16)
    w19 = w5 * w17
    w20 = 0.5 * (w10 * (tl.where(w2, 0.0, g_out * w18) / w9)) / w9
    w21 = (w1 * w19 * special.arsinhc_2(w6, w7, w12)) + -(w3 * w20)
    w22 = -(w8 * w20) + (0.5 * tl.where(w2, 0.0, 2.0 * (w13 * w17)) / w4)
    w23 = (w12 * w19) + (c * w21) + tl.where(w2, 0.0, w22)
    w24 = (w14 * gg_x_scale) + (x_scale * w23)
    return (tl.where(live, w1 * w21, 0.0), tl.where(live, (w14 * w16) + (w * w23), 0.0), (w15 * gg_y_scale) + (y_scale * w24), (w15 * gg_squared) + (squared * w24), (w5 * w13 * gg_c) + (w11 * w18))


@triton.jit
def pair_dist_double_backward(tile, SPEC, T, x_scale, c, gg_x_scale, gg_c):
    (w, w1, _out0, _out1, _out4) = sweep(tile, SPEC, _pair_dist_double_backward_0, (x_scale, c, gg_x_scale, gg_c), turn=0, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False), writes=(9, 10, 13))
    return (_out0, _out1, w1, w, _out4)


pair_dist_double_backward_sweeps = ((0, ((12,), (11,)), (9, 10, 13)),)


@triton.jit
def _pair_sqdist_0(live, T, squared, y_scale, x_scale, c):
    w = squared * y_scale * x_scale
    bend = special.arsinhc_0(w * c)
    return (bend * (bend * (4.0 * w)),)


@triton.jit
def pair_sqdist(tile, SPEC, T, x_scale, c):
    (_out0,) = sweep(tile, SPEC, _pair_sqdist_0, (x_scale, c), turn=0, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


pair_sqdist_sweeps = ((0, (), (4,)),)


@triton.jit
def _pair_sqdist_backward_0(live, T, squared, y_scale, g_out, x_scale, c):
    w = squared * y_scale
    w1 = w * x_scale
    w2 = w1 * c
    bend = special.arsinhc_0(w2)
    w3 = 4.0 * w1
    w4 = bend * g_out
    w5 = ((bend * w3 * g_out) + (w3 * w4)) * special.arsinhc_1(w2, bend)
    w6 = (4.0 * (bend * w4)) + (c * w5)
    w7 = x_scale * w6
    return (tl.where(live, w1 * w5, 0.0), tl.where(live, w * w6, 0.0), y_scale * w7, squared * w7)


@triton.jit
def pair_sqdist_backward(tile, SPEC, T, x_scale, c):
    (w, w1, _out0, _out1) = sweep(tile, SPEC, _pair_sqdist_backward_0, (x_scale, c), turn=0, space=0, reads=(0, 1, 4), peaks=(False, False), writes=(5, 6))
    return (_out0, _out1, w1, w)


pair_sqdist_backward_sweeps = ((0, ((8,), (7,)), (5, 6)),)


@triton.jit
def _pair_sqdist_double_backward_0(live, T, squared, y_scale, g_out, gg_squared, gg_y_scale, x_scale, c, gg_x_scale, gg_c):
    w = squared * y_scale
    w1 = w * x_scale
    w2 = w1 * c
    bend = special.arsinhc_0(w2)
    w3 = 4.0 * w1
    w4 = bend * w3
    w5 = bend * g_out
    w6 = (w4 * g_out) + (w3 * w5)
    w7 = special.arsinhc_1(w2, bend)
    w8 = w6 * w7
    w9 = (4.0 * (bend * w5)) + (c * w8)
    w10 = x_scale * w9
    w11 = (squared * gg_y_scale) + (y_scale * gg_squared)
    w12 = (w * gg_x_scale) + (x_scale * w11)
    w13 = (w1 * gg_c) + (c * w12)
    w14 = w7 * w13
    w15 = 4.0 * w12
    w16 = (bend * w15) + (w3 * w14)
    w17 = g_out * w14
    w18 = (w6 * w13 * special.arsinhc_2(w2, bend, w7)) + (w7 * ((w5 * w15) + (g_out * w16) + (w3 * w17)))
    w19 = (w8 * gg_c) + (4.0 * ((w5 * w14) + (bend * w17))) + (c * w18)
    w20 = (w9 * gg_x_scale) + (x_scale * w19)
    return (tl.where(live, (w8 * w12) + (w1 * w18), 0.0), tl.where(live, (w9 * w11) + (w * w19), 0.0), (w10 * gg_y_scale) + (y_scale * w20), (w10 * gg_squared) + (squared * w20), (bend * w16) + (w4 * w14))


@triton.jit
def pair_sqdist_double_backward(tile, SPEC, T, x_scale, c, gg_x_scale, gg_c):
    (w, w1, _out0, _out1, _out4) = sweep(tile, SPEC, _pair_sqdist_double_backward_0, (x_scale, c, gg_x_scale, gg_c), turn=0, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False), writes=(9, 10, 13))
    return (_out0, _out1, w1, w, _out4)


pair_sqdist_double_backward_sweeps = ((0, ((12,), (11,)), (9, 10, 13)),)


ANY_WIDTH = {'pair_dist': (0,), 'pair_sqdist': (0,)}

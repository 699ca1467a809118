"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _mobius_matvec_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_matvec_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_matvec_2(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_matvec_3(live, T, product, w):
    v = w * product
    return (v * v,)


@triton.jit
def _mobius_matvec_4(live, T, product, w, factor):
    v = w * product
    return (factor * v,)


@triton.jit
def mobius_matvec(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_matvec_0, (), turn=0, space=1, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _mobius_matvec_1, (w4,), turn=1, space=1, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    stretch = special.artanhc_0(t1)
    gain = w4 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_matvec_2, (fixed,), turn=2, space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w3 * w1
    w7 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_matvec_3, (w7,), turn=3, space=0, reads=(1,), peaks=(False,), writes=())
    ratio = gain / fixed
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w8
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w6 < reached
    scale = ratio * shrink
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), scale)
    (_out0,) = sweep(tile, SPEC, _mobius_matvec_4, (w7, factor1), turn=4, space=0, reads=(1,), peaks=(), writes=(4,))
    return (_out0,)


mobius_matvec_sweeps = ((1, ((4,),), ()), (1, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


@triton.jit
def _mobius_matvec_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_matvec_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_matvec_backward_2(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_matvec_backward_3(live, T, product, g_out, w):
    v = w * product
    return (v * v, v * g_out)


@triton.jit
def _mobius_matvec_backward_4(live, T, product, g_out, w, w1, w2):
    v = w * product
    return (w1 * g_out + w2 * v,)


@triton.jit
def _mobius_matvec_backward_5(live, T, x, w, w1):
    v = w * x
    return (w1 * v,)


@triton.jit
def mobius_matvec_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_matvec_backward_0, (), turn=0, space=1, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _mobius_matvec_backward_1, (w5,), turn=1, space=1, reads=(0,), peaks=(False,), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    stretch = special.artanhc_0(t1)
    gain = w5 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_matvec_backward_2, (fixed,), turn=2, space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w10 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor) = sweep(tile, SPEC, _mobius_matvec_backward_3, (w10,), turn=3, space=0, reads=(1, 4), peaks=(False, False), writes=())
    ratio = gain / fixed
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w11
    w12 = ratio * ratio
    t3 = t2 * w12
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w9 < reached
    scale = ratio * shrink
    w13 = sqrt(tl.where(beyond1, t2, 1.0))
    w14 = limit / w13
    factor1 = tl.where(beyond1, w14, scale)
    d_scale = tl.where(beyond1, 0.0, d_factor)
    w15 = -(0.5 * (w14 * (tl.where(beyond1, d_factor, 0.0) / w13)) / w13)
    d_shrink = ratio * d_scale
    d_t = d_shrink * special.tanhc_1(t3, shrink)
    d_t1 = tl.where(beyond1, w15, 0.0) + w12 * d_t
    w16 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w17 = tl.where(w16, 0.0, w3 * d_t1)
    (_out1,) = sweep(tile, SPEC, _mobius_matvec_backward_4, (w10, w10 * factor1, w10 * (w17 + w17)), turn=4, space=0, reads=(1, 4), peaks=(), writes=(6,))
    w18 = ratio * (t2 * d_t)
    d_ratio = w18 + (shrink * d_scale + w18)
    d_gain = d_ratio / fixed
    w19 = w5 * d_gain
    d_factor1 = stretch * w19
    d_stretch = factor * w19
    d_t2 = d_stretch * special.artanhc_1(t1, stretch)
    w20 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor1, 0.0) / w7)) / w7), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w20
    w21 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w22 = tl.where(w21, 0.0, w3 * d_t3)
    (_out0,) = sweep(tile, SPEC, _mobius_matvec_backward_5, (w5, w5 * (w22 + w22)), turn=5, space=1, reads=(0,), peaks=(), writes=(5,))
    return (_out0, _out1, tl.where(w2, 0.0, w11 * d_t1 + w6 * d_t3))


mobius_matvec_backward_sweeps = ((1, ((5, 6, 7),), ()), (1, ((5, 6, 7),), ()), (0, ((5, 6, 7),), ()), (0, ((5, 6, 7), (5, 6, 7)), ()), (0, (), (6,)), (1, (), (5,)))


@triton.jit
def _mobius_matvec_double_backward_0(live, T, g_out, gg_product):
    return (g_out * gg_product,)


@triton.jit
def _mobius_matvec_double_backward_1(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_matvec_double_backward_2(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _mobius_matvec_double_backward_3(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_matvec_double_backward_4(live, T, product, g_out, gg_product, w):
    v = w * product
    return (v * v, v * g_out, v * gg_product)


@triton.jit
def _mobius_matvec_double_backward_5(live, T, product, g_out, gg_product, w, w1, d_d_factor, w2, w3, w4):
    v = w * product
    return (w2 * gg_product + w3 * g_out + w4 * v, w1 * gg_product + d_d_factor * v)


@triton.jit
def _mobius_matvec_double_backward_6(live, T, x, gg_x, w, w1, w2):
    v = w * x
    return (w1 * gg_x + w2 * v,)


@triton.jit
def mobius_matvec_double_backward(tile, SPEC, T, c, limit, gg_c):
    (g_out_dot_gg_product,) = sweep(tile, SPEC, _mobius_matvec_double_backward_0, (), turn=0, space=0, reads=(4, 6), peaks=(False,), writes=())
    (w,) = sweep(tile, SPEC, _mobius_matvec_double_backward_1, (), turn=1, space=1, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _mobius_matvec_double_backward_2, (w5,), turn=2, space=1, reads=(0, 5), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    stretch = special.artanhc_0(t1)
    gain = w5 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_matvec_double_backward_3, (fixed,), turn=3, space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w10 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_gg_product) = sweep(tile, SPEC, _mobius_matvec_double_backward_4, (w10,), turn=4, space=0, reads=(1, 4, 6), peaks=(False, False, False), writes=())
    ratio = gain / fixed
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w11
    w12 = ratio * ratio
    t3 = t2 * w12
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w9 < reached
    scale = ratio * shrink
    w13 = sqrt(tl.where(beyond1, t2, 1.0))
    w14 = limit / w13
    factor1 = tl.where(beyond1, w14, scale)
    d_scale = tl.where(beyond1, 0.0, d_factor)
    w15 = tl.where(beyond1, d_factor, 0.0) / w13
    w16 = 0.5 * (w14 * w15) / w13
    d_shrink = ratio * d_scale
    w17 = special.tanhc_1(t3, shrink)
    d_t = d_shrink * w17
    d_t1 = tl.where(beyond1, -w16, 0.0) + w12 * d_t
    w18 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w19 = tl.where(w18, 0.0, w3 * d_t1)
    w20 = special.artanhc_1(t1, stretch)
    w21 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w22 = tl.where(w2, 0.0, gg_c)
    w23 = w5 * v_dot_gg_x
    w24 = tl.where(w21, 0.0, w23 + w23)
    d_d_t = w3 * w24 + w6 * w22
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w25 = tl.where(beyond, d_d_t, 0.0) / w7
    w26 = 0.5 * w25
    w27 = w8 * w26 / w7
    d_d_factor = tl.where(beyond, -w27, 0.0)
    d_d_stretch = w20 * d_d_t1
    d_d_gain = w5 * (factor * d_d_stretch + stretch * d_d_factor)
    d_d_ratio = d_d_gain / fixed
    w28 = w10 * v_dot_gg_product
    d_factor1 = w10 * g_out_dot_gg_product
    w29 = tl.where(w18, 0.0, w28 + w28)
    d_d_t2 = w3 * w29 + w11 * w22
    w30 = d_d_ratio + d_d_ratio
    w31 = ratio * w30
    d_d_t3 = t2 * w31 + w12 * d_d_t2
    d_d_shrink = w17 * d_d_t3
    d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio
    w32 = tl.where(beyond1, d_d_t2, 0.0) / w13
    w33 = 0.5 * w32
    w34 = w14 * w33 / w13
    d_d_factor1 = tl.where(beyond1, 0.0, d_d_scale) + tl.where(beyond1, -w34, 0.0)
    d_scale1 = tl.where(beyond1, 0.0, d_factor1)
    w35 = w14 * ((tl.where(beyond1, d_factor1, 0.0) - w15 * w33) / w13)
    w36 = tl.where(beyond1, 0.5 * (w16 * w32 + w15 * w34 - w35) / w13, 0.0)
    d_shrink1 = d_scale * d_d_ratio + ratio * d_scale1
    d_t2 = d_shrink * d_d_t3 * special.tanhc_2(t3, shrink, w17) + w17 * d_shrink1
    d_t3 = d_t * w31 + w36 + w12 * d_t2
    w37 = tl.where(w18, 0.0, d_t1 * w22 + w3 * d_t3)
    (_out1, _out3) = sweep(tile, SPEC, _mobius_matvec_double_backward_5, (w10, w10 * factor1, d_d_factor1, w10 * (w10 * (w19 + w19)), w10 * d_d_factor1, w10 * (w37 + w37)), turn=5, space=0, reads=(1, 4, 6), peaks=(), writes=(9, 11))
    w38 = t2 * d_t
    w39 = ratio * w38
    d_ratio = w39 + (shrink * d_scale + w39)
    d_gain = d_ratio / fixed
    w40 = w5 * d_gain
    d_factor2 = stretch * w40
    d_stretch = factor * w40
    d_t4 = d_stretch * w20
    w41 = tl.where(beyond, d_factor2, 0.0) / w7
    w42 = 0.5 * (w8 * w41) / w7
    d_t5 = tl.where(beyond, 0.0, d_t4) + tl.where(beyond, -w42, 0.0)
    w43 = tl.where(w21, 0.0, w3 * d_t5)
    w44 = ratio * (d_t * d_d_t2 + t2 * d_t2)
    d_ratio1 = w44 + (w38 * w30 + d_scale * d_d_shrink + shrink * d_scale1 + w44)
    d_gain1 = d_ratio1 / fixed
    w45 = w5 * d_gain1
    d_factor3 = w40 * d_d_stretch + stretch * w45
    d_stretch1 = w40 * d_d_factor + factor * w45
    d_t6 = d_stretch * d_d_t1 * special.artanhc_2(t1, stretch, w20) + w20 * d_stretch1
    w46 = w42 * w25 + w41 * w27 - w8 * ((tl.where(beyond, d_factor3, 0.0) - w41 * w26) / w7)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w46 / w7, 0.0)
    w47 = tl.where(w21, 0.0, d_t5 * w22 + w3 * d_t7)
    (_out0,) = sweep(tile, SPEC, _mobius_matvec_double_backward_6, (w5, w5 * (w5 * (w43 + w43)), w5 * (w47 + w47)), turn=6, space=1, reads=(0, 5), peaks=(), writes=(8,))
    w48 = tl.where(w2, 0.0, d_t5 * w24 + d_t1 * w29 + w11 * d_t3 + w6 * d_t7)
    return (_out0, _out1, w48, _out3)


mobius_matvec_double_backward_sweeps = ((0, ((8, 9, 10),), ()), (1, ((8, 9, 10, 11),), ()), (1, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11),), ()), (0, ((8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11)), ()), (0, (), (9, 11)), (1, (), (8,)))


@triton.jit
def _mobius_linear_0(live, T, bias):
    return (tl.abs(bias),)


@triton.jit
def _mobius_linear_1(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_linear_2(live, T, bias, w):
    v = w * bias
    return (v * v,)


@triton.jit
def _mobius_linear_3(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_linear_4(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_linear_5(live, T, product, w):
    v = w * product
    return (v * v,)


@triton.jit
def _mobius_linear_6(live, T, product, bias, w, factor, w1, factor1):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    return (s * s, v * s)


@triton.jit
def _mobius_linear_7(live, T, product, bias, w, factor, w1, factor1, w2, w3):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    return (w2 * s + w3 * v,)


@triton.jit
def mobius_linear(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_linear_0, (), turn=0, space=0, reads=(2,), peaks=(True,), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_1, (), turn=1, space=1, reads=(0,), peaks=(True,), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _mobius_linear_2, (w5,), turn=2, space=0, reads=(2,), peaks=(False,), writes=())
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_linear_3, (w6,), turn=3, space=1, reads=(0,), peaks=(False,), writes=())
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w8 = limit * limit
    t1 = tl.where(beyond, w8, t)
    stretch = special.artanhc_0(t1)
    gain = w6 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w2,) = sweep(tile, SPEC, _mobius_linear_4, (fixed,), turn=4, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w4 * w2
    w9 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2,) = sweep(tile, SPEC, _mobius_linear_5, (w9,), turn=5, space=0, reads=(1,), peaks=(False,), writes=())
    ratio = gain / fixed
    w10 = cap(v_dot_v2, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w10
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w8 < reached
    scale = ratio * shrink
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), scale)
    w11 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t4 = w3 * w11
    scale1 = special.tanhc_0(t4)
    reached1 = scale1 * (t4 * scale1)
    beyond2 = w8 < reached1
    factor2 = tl.where(beyond2, limit / sqrt(tl.where(beyond2, t4, 1.0)), scale1)
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _mobius_linear_6, (w9, factor1, w5, factor2), turn=6, space=0, reads=(1, 2), peaks=(False, False), writes=())
    t5 = tl.where(beyond1, w8, reached)
    gap = 1.0 - t5
    t6 = tl.where(beyond2, w8, reached1)
    gap1 = 1.0 - t6
    w12 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w12
    denominator = k + gap * gap1
    w13 = gap / denominator
    w14 = factor1 * k / denominator
    w15 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w16 = tl.where(w15, v_dot_s, 0.0)
    w17 = w13 * (w12 * w13) + w13 * (w14 * w16) + w14 * (w13 * w16) + w14 * (w10 * w14)
    t7 = w3 * w17
    beyond3 = w8 < t7
    factor3 = tl.where(beyond3, limit / sqrt(tl.where(beyond3, t7, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _mobius_linear_7, (w9, factor1, w5, factor2, w13 * factor3, w14 * factor3), turn=7, space=0, reads=(1, 2), peaks=(), writes=(5,))
    return (_out0,)


mobius_linear_sweeps = ((0, ((5,),), ()), (1, ((5,),), ()), (0, ((5,),), ()), (1, ((5,),), ()), (0, ((5,),), ()), (0, ((5,),), ()), (0, ((5,), (5,)), ()), (0, (), (5,)))


@triton.jit
def _mobius_linear_backward_0(live, T, bias):
    return (tl.abs(bias),)


@triton.jit
def _mobius_linear_backward_1(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_linear_backward_2(live, T, bias, g_out, w):
    v = w * bias
    return (v * v, v * g_out)


@triton.jit
def _mobius_linear_backward_3(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_linear_backward_4(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_linear_backward_5(live, T, product, bias, g_out, w, w1):
    v = w * product
    v1 = w1 * bias
    return (v * v, v * g_out, v * v1)


@triton.jit
def _mobius_linear_backward_6(live, T, product, bias, g_out, w, factor, w1, factor1):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    return (s * s, v * s, s * g_out, v1 * s)


@triton.jit
def _mobius_linear_backward_7(live, T, product, bias, g_out, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    return (w6 * g_out + w7 * s + w8 * v, w2 * g_out + w3 * v + w4 * s + w5 * v1)


@triton.jit
def _mobius_linear_backward_8(live, T, x, w, w1):
    v = w * x
    return (w1 * v,)


@triton.jit
def mobius_linear_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_linear_backward_0, (), turn=0, space=0, reads=(2,), peaks=(True,), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_backward_1, (), turn=1, space=1, reads=(0,), peaks=(True,), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _mobius_linear_backward_2, (w6,), turn=2, space=0, reads=(2, 5), peaks=(False, False), writes=())
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_linear_backward_3, (w7,), turn=3, space=1, reads=(0,), peaks=(False,), writes=())
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = sqrt(tl.where(beyond, t, 1.0))
    w10 = limit / w9
    factor = tl.where(beyond, w10, 1.0)
    w11 = limit * limit
    t1 = tl.where(beyond, w11, t)
    stretch = special.artanhc_0(t1)
    gain = w7 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w2,) = sweep(tile, SPEC, _mobius_linear_backward_4, (fixed,), turn=4, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w12 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2, v_dot_g_out1, v_dot_v3) = sweep(tile, SPEC, _mobius_linear_backward_5, (w12, w6), turn=5, space=0, reads=(1, 2, 5), peaks=(False, False, False), writes=())
    ratio = gain / fixed
    w13 = cap(v_dot_v2, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w4 * w13
    w14 = ratio * ratio
    t3 = t2 * w14
    shrink = special.tanhc_0(t3)
    w15 = t3 * shrink
    reached = shrink * w15
    beyond1 = w11 < reached
    scale = ratio * shrink
    w16 = sqrt(tl.where(beyond1, t2, 1.0))
    w17 = limit / w16
    factor1 = tl.where(beyond1, w17, scale)
    w18 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t4 = w4 * w18
    scale1 = special.tanhc_0(t4)
    w19 = t4 * scale1
    reached1 = scale1 * w19
    beyond2 = w11 < reached1
    w20 = sqrt(tl.where(beyond2, t4, 1.0))
    w21 = limit / w20
    factor2 = tl.where(beyond2, w21, scale1)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1) = sweep(tile, SPEC, _mobius_linear_backward_6, (w12, factor1, w6, factor2), turn=6, space=0, reads=(1, 2, 5), peaks=(False, False, False, False), writes=())
    t5 = tl.where(beyond1, w11, reached)
    gap = 1.0 - t5
    t6 = tl.where(beyond2, w11, reached1)
    gap1 = 1.0 - t6
    w22 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w4 * w22
    denominator = k + gap * gap1
    w23 = gap / denominator
    w24 = factor1 * k / denominator
    w25 = w22 * w23
    w26 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w27 = tl.where(w26, v_dot_s, 0.0)
    w28 = w24 * w27
    w29 = w23 * w27
    w30 = w13 * w24
    w31 = w23 * w25 + w23 * w28 + w24 * w29 + w24 * w30
    t7 = w4 * w31
    beyond3 = w11 < t7
    w32 = sqrt(tl.where(beyond3, t7, 1.0))
    w33 = limit / w32
    factor3 = tl.where(beyond3, w33, 1.0)
    w34 = w23 * factor3
    d_factor = w24 * v_dot_g_out1 + w23 * s_dot_g_out
    w35 = -(0.5 * (w33 * (tl.where(beyond3, d_factor, 0.0) / w32)) / w32)
    d_t = tl.where(beyond3, w35, 0.0)
    w36 = w4 * d_t
    w37 = w24 * w36
    w38 = w23 * w36
    w39 = factor3 * v_dot_g_out1 + w30 * w36 + w13 * w37 + w29 * w36 + w27 * w38
    w40 = tl.where(w26, w23 * w37 + w24 * w38, 0.0)
    w41 = factor3 * s_dot_g_out + w27 * w37 + w28 * w36 + w25 * w36 + w22 * w38
    w42 = w39 / denominator
    w43 = w41 / denominator
    d_denominator = -(w23 * w43) - w24 * w42
    d_k = d_denominator + factor1 * w42
    d_gap = gap * d_denominator
    d_gap1 = w43 + gap1 * d_denominator
    w44 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w45 = tl.where(w44, 0.0, w23 * w38 + w4 * d_k)
    w46 = w45 + w45
    w47 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w48 = w34 * tl.where(w47, v_dot_g_out1, 0.0) + w13 * w40 + w27 * w46
    d_factor1 = k * w42 + w48
    w49 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w50 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w51 = w34 * tl.where(w49, v_dot_g_out, 0.0) + w40 * tl.where(w50, v_dot_v3, 0.0)
    w52 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor2 = w51 + w46 * tl.where(w52, v_dot_s1, 0.0)
    d_t1 = -d_gap
    d_reached = tl.where(beyond2, 0.0, d_t1)
    w53 = 0.5 * (w21 * (tl.where(beyond2, d_factor2, 0.0) / w20)) / w20
    w54 = scale1 * d_reached
    d_scale = tl.where(beyond2, 0.0, d_factor2) + w19 * d_reached + t4 * w54
    d_t2 = tl.where(beyond2, -w53, 0.0) + scale1 * w54 + d_scale * special.tanhc_1(t4, scale1)
    w55 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w56 = tl.where(w55, 0.0, w4 * d_t2)
    d_t3 = -d_gap1
    d_reached1 = tl.where(beyond1, 0.0, d_t3)
    d_scale1 = tl.where(beyond1, 0.0, d_factor1)
    w57 = 0.5 * (w17 * (tl.where(beyond1, d_factor1, 0.0) / w16)) / w16
    w58 = shrink * d_reached1
    d_shrink = ratio * d_scale1 + w15 * d_reached1 + t3 * w58
    d_t4 = shrink * w58 + d_shrink * special.tanhc_1(t3, shrink)
    d_t5 = tl.where(beyond1, -w57, 0.0) + w14 * d_t4
    w59 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v2)
    w60 = tl.where(w59, 0.0, w24 * w37 + w4 * d_t5)
    (_out1, _out2) = sweep(tile, SPEC, _mobius_linear_backward_7, (w12, factor1, w6, factor2, w6 * (factor2 * w34), w6 * (factor2 * w40), w6 * (factor2 * w46), w6 * (w56 + w56), w12 * (w24 * factor3 + factor1 * w34), w12 * (w40 + factor1 * w46), w12 * (w60 + (factor1 * w40 + w60))), turn=7, space=0, reads=(1, 2, 5), peaks=(), writes=(7, 8))
    w61 = ratio * (t2 * d_t4)
    d_ratio = w61 + (shrink * d_scale1 + w61)
    d_gain = d_ratio / fixed
    w62 = w7 * d_gain
    d_factor3 = stretch * w62
    d_stretch = factor * w62
    d_t6 = d_stretch * special.artanhc_1(t1, stretch)
    w63 = -(0.5 * (w10 * (tl.where(beyond, d_factor3, 0.0) / w9)) / w9)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, w63, 0.0)
    w64 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w65 = tl.where(w64, 0.0, w4 * d_t7)
    (_out0,) = sweep(tile, SPEC, _mobius_linear_backward_8, (w7, w7 * (w65 + w65)), turn=8, space=1, reads=(0,), peaks=(), writes=(6,))
    w66 = tl.where(w3, 0.0, w31 * d_t + w22 * d_k + w18 * d_t2 + w13 * d_t5 + w8 * d_t7)
    return (_out0, _out1, _out2, w66)


mobius_linear_backward_sweeps = ((0, ((6, 7, 8, 9),), ()), (1, ((6, 7, 8, 9),), ()), (0, ((6, 7, 8, 9), (8, 9)), ()), (1, ((6, 7, 8, 9),), ()), (0, ((6, 7, 8, 9),), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (8, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (8, 9)), ()), (0, (), (7, 8)), (1, (), (6,)))


@triton.jit
def _mobius_linear_double_backward_0(live, T, bias, g_out, gg_product, gg_bias):
    return (tl.abs(bias), g_out * gg_product, g_out * gg_bias)


@triton.jit
def _mobius_linear_double_backward_1(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_linear_double_backward_2(live, T, bias, g_out, gg_product, gg_bias, w):
    v = w * bias
    return (v * v, v * g_out, v * gg_bias, v * gg_product)


@triton.jit
def _mobius_linear_double_backward_3(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _mobius_linear_double_backward_4(live, T, product, fixed):
    return (tl.abs(fixed * product),)


@triton.jit
def _mobius_linear_double_backward_5(live, T, product, bias, g_out, gg_product, gg_bias, w, w1):
    v = w * product
    v1 = w1 * bias
    return (v * v, v * g_out, v * v1, v * gg_product, v * gg_bias)


@triton.jit
def _mobius_linear_double_backward_6(live, T, product, bias, g_out, gg_product, gg_bias, w, factor, w1, factor1):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    return (s * s, v * s, s * g_out, v1 * s, s * gg_product, s * gg_bias)


@triton.jit
def _mobius_linear_double_backward_7(live, T, product, bias, g_out, gg_product, gg_bias, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18):
    v = w * product
    v1 = w1 * bias
    s = factor * v + factor1 * v1
    w19 = w13 * gg_bias + w14 * gg_product + w15 * v1 + w16 * g_out + w17 * s + w18 * v
    w20 = w7 * gg_bias + w8 * s + w9 * v + w10 * g_out + w11 * gg_product + w12 * v1
    return (w19, w20, w2 * gg_bias + w3 * gg_product + w4 * v1 + w6 * v + w5 * s)


@triton.jit
def _mobius_linear_double_backward_8(live, T, x, gg_x, w, w1, w2):
    v = w * x
    return (w1 * gg_x + w2 * v,)


@triton.jit
def mobius_linear_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_product, g_out_dot_gg_bias) = sweep(tile, SPEC, _mobius_linear_double_backward_0, (), turn=0, space=0, reads=(2, 5, 7, 8), peaks=(True, False, False), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_double_backward_1, (), turn=1, space=1, reads=(0,), peaks=(True,), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_bias, v_dot_gg_product) = sweep(tile, SPEC, _mobius_linear_double_backward_2, (w6,), turn=2, space=0, reads=(2, 5, 7, 8), peaks=(False, False, False, False), writes=())
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1, v_dot_gg_x) = sweep(tile, SPEC, _mobius_linear_double_backward_3, (w7,), turn=3, space=1, reads=(0, 6), peaks=(False, False), writes=())
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = sqrt(tl.where(beyond, t, 1.0))
    w10 = limit / w9
    factor = tl.where(beyond, w10, 1.0)
    w11 = limit * limit
    t1 = tl.where(beyond, w11, t)
    stretch = special.artanhc_0(t1)
    gain = w7 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w2,) = sweep(tile, SPEC, _mobius_linear_double_backward_4, (fixed,), turn=4, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w12 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2, v_dot_g_out1, v_dot_v3, v_dot_gg_product1, v_dot_gg_bias1) = sweep(tile, SPEC, _mobius_linear_double_backward_5, (w12, w6), turn=5, space=0, reads=(1, 2, 5, 7, 8), peaks=(False, False, False, False, False), writes=())
    ratio = gain / fixed
    w13 = cap(v_dot_v2, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w4 * w13
    w14 = ratio * ratio
    t3 = t2 * w14
    shrink = special.tanhc_0(t3)
    w15 = t3 * shrink
    reached = shrink * w15
    beyond1 = w11 < reached
    scale = ratio * shrink
    w16 = sqrt(tl.where(beyond1, t2, 1.0))
    w17 = limit / w16
    factor1 = tl.where(beyond1, w17, scale)
    w18 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t4 = w4 * w18
    scale1 = special.tanhc_0(t4)
    w19 = t4 * scale1
    reached1 = scale1 * w19
    beyond2 = w11 < reached1
    w20 = sqrt(tl.where(beyond2, t4, 1.0))
    w21 = limit / w20
    factor2 = tl.where(beyond2, w21, scale1)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, s_dot_gg_product, s_dot_gg_bias) = sweep(tile, SPEC, _mobius_linear_double_backward_6, (w12, factor1, w6, factor2), turn=6, space=0, reads=(1, 2, 5, 7, 8), peaks=(False, False, False, False, False, False), writes=())
    t5 = tl.where(beyond1, w11, reached)
    gap = 1.0 - t5
    t6 = tl.where(beyond2, w11, reached1)
    gap1 = 1.0 - t6
    w22 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w4 * w22
    denominator = k + gap * gap1
    w23 = gap / denominator
    w24 = factor1 * k / denominator
    w25 = w22 * w23
    w26 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w27 = tl.where(w26, v_dot_s, 0.0)
    w28 = w24 * w27
    w29 = w23 * w27
    w30 = w13 * w24
    w31 = w23 * w25 + w23 * w28 + w24 * w29 + w24 * w30
    t7 = w4 * w31
    beyond3 = w11 < t7
    w32 = sqrt(tl.where(beyond3, t7, 1.0))
    w33 = limit / w32
    factor3 = tl.where(beyond3, w33, 1.0)
    w34 = w23 * factor3
    d_factor = w24 * v_dot_g_out1 + w23 * s_dot_g_out
    w35 = tl.where(beyond3, d_factor, 0.0) / w32
    w36 = 0.5 * (w33 * w35) / w32
    d_t = tl.where(beyond3, -w36, 0.0)
    w37 = w4 * d_t
    w38 = w24 * w37
    w39 = w23 * w37
    w40 = factor3 * v_dot_g_out1 + w30 * w37 + w13 * w38 + w29 * w37 + w27 * w39
    w41 = tl.where(w26, w23 * w38 + w24 * w39, 0.0)
    w42 = factor3 * s_dot_g_out + w27 * w38 + w28 * w37 + w25 * w37 + w22 * w39
    w43 = w40 / denominator
    w44 = w42 / denominator
    d_denominator = -(w23 * w44) - w24 * w43
    d_k = d_denominator + factor1 * w43
    d_gap = gap * d_denominator
    d_gap1 = w44 + gap1 * d_denominator
    w45 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w46 = tl.where(w45, 0.0, w23 * w39 + w4 * d_k)
    w47 = w46 + w46
    w48 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w49 = tl.where(w48, v_dot_g_out1, 0.0)
    d_factor1 = k * w43 + (w34 * w49 + w13 * w41 + w27 * w47)
    w50 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w51 = tl.where(w50, v_dot_g_out, 0.0)
    w52 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w53 = tl.where(w52, v_dot_v3, 0.0)
    w54 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w55 = tl.where(w54, v_dot_s1, 0.0)
    d_factor2 = w34 * w51 + w41 * w53 + w47 * w55
    d_t1 = -d_gap
    d_reached = tl.where(beyond2, 0.0, d_t1)
    w56 = tl.where(beyond2, d_factor2, 0.0) / w20
    w57 = 0.5 * (w21 * w56) / w20
    w58 = scale1 * d_reached
    d_scale = tl.where(beyond2, 0.0, d_factor2) + w19 * d_reached + t4 * w58
    w59 = special.tanhc_1(t4, scale1)
    d_t2 = tl.where(beyond2, -w57, 0.0) + scale1 * w58 + d_scale * w59
    w60 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w61 = tl.where(w60, 0.0, w4 * d_t2)
    w62 = w6 * (factor2 * w47)
    d_t3 = -d_gap1
    d_reached1 = tl.where(beyond1, 0.0, d_t3)
    d_scale1 = tl.where(beyond1, 0.0, d_factor1)
    w63 = tl.where(beyond1, d_factor1, 0.0) / w16
    w64 = 0.5 * (w17 * w63) / w16
    w65 = shrink * d_reached1
    d_shrink = ratio * d_scale1 + w15 * d_reached1 + t3 * w65
    w66 = special.tanhc_1(t3, shrink)
    d_t4 = shrink * w65 + d_shrink * w66
    d_t5 = tl.where(beyond1, -w64, 0.0) + w14 * d_t4
    w67 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v2)
    w68 = tl.where(w67, 0.0, w24 * w38 + w4 * d_t5)
    w69 = w12 * (w41 + factor1 * w47)
    w70 = special.artanhc_1(t1, stretch)
    w71 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w72 = tl.where(w3, 0.0, gg_c)
    w73 = w7 * v_dot_gg_x
    w74 = tl.where(w71, 0.0, w73 + w73)
    d_d_t = w4 * w74 + w8 * w72
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w75 = tl.where(beyond, d_d_t, 0.0) / w9
    w76 = 0.5 * w75
    w77 = w10 * w76 / w9
    d_d_factor = tl.where(beyond, -w77, 0.0)
    d_d_stretch = w70 * d_d_t1
    d_d_gain = w7 * (factor * d_d_stretch + stretch * d_d_factor)
    d_d_ratio = d_d_gain / fixed
    w78 = w12 * v_dot_gg_product1
    w79 = w12 * s_dot_gg_product
    w80 = w12 * g_out_dot_gg_product
    w81 = tl.where(w67, 0.0, w78 + w78)
    d_d_t2 = w4 * w81 + w13 * w72
    w82 = d_d_ratio + d_d_ratio
    w83 = ratio * w82
    d_d_t3 = t2 * w83 + w14 * d_d_t2
    d_d_shrink = w66 * d_d_t3
    w84 = d_shrink * d_d_t3 * special.tanhc_2(t3, shrink, w66) + w65 * d_d_shrink
    w85 = t3 * d_d_shrink + shrink * d_d_t3
    d_d_reached = shrink * w85 + w15 * d_d_shrink
    d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio
    w86 = tl.where(beyond1, d_d_t2, 0.0) / w16
    w87 = 0.5 * w86
    w88 = w17 * w87 / w16
    d_d_factor1 = tl.where(beyond1, 0.0, d_d_scale) + tl.where(beyond1, -w88, 0.0)
    d_d_t4 = tl.where(beyond1, 0.0, d_d_reached)
    w89 = w6 * v_dot_gg_bias
    w90 = w6 * s_dot_gg_bias
    w91 = w6 * v_dot_gg_bias1
    w92 = w6 * g_out_dot_gg_bias
    w93 = tl.where(w60, 0.0, w89 + w89)
    d_d_t5 = w4 * w93 + w18 * w72
    d_d_scale1 = w59 * d_d_t5
    w94 = d_scale * d_d_t5 * special.tanhc_2(t4, scale1, w59) + w58 * d_d_scale1
    w95 = t4 * d_d_scale1 + scale1 * d_d_t5
    d_d_reached1 = scale1 * w95 + w19 * d_d_scale1
    w96 = tl.where(beyond2, d_d_t5, 0.0) / w20
    w97 = 0.5 * w96
    w98 = w21 * w97 / w20
    d_d_factor2 = tl.where(beyond2, 0.0, d_d_scale1) + tl.where(beyond2, -w98, 0.0)
    d_d_t6 = tl.where(beyond2, 0.0, d_d_reached1)
    w99 = tl.where(w54, w47 * d_d_factor2, 0.0)
    w100 = tl.where(w52, w41 * d_d_factor2, 0.0)
    w101 = tl.where(w50, w34 * d_d_factor2, 0.0)
    w102 = w79 + (w53 * d_d_factor2 + factor2 * w91 + w13 * d_d_factor1)
    w103 = w55 * d_d_factor2 + factor2 * w90 + w27 * d_d_factor1 + factor1 * w79
    w104 = w51 * d_d_factor2 + factor2 * w92 + w49 * d_d_factor1 + factor1 * w80
    w105 = tl.where(w45, 0.0, w103 + w103)
    d_d_k = w4 * w105 + w22 * w72
    d_d_denominator = d_d_k + (-(gap1 * d_d_t4) - gap * d_d_t6)
    w106 = (-(w23 * d_d_denominator) - d_d_t4) / denominator
    w107 = (factor1 * d_d_k + k * d_d_factor1 - w24 * d_d_denominator) / denominator
    w108 = tl.where(w26, w102 + factor1 * w78, 0.0)
    w109 = w22 * w106 + w23 * w105 + w24 * w108 + w27 * w107
    w110 = w23 * w108 + w27 * w106 + w13 * w107 + w24 * w81
    w111 = w25 * w106 + w23 * w109 + w28 * w106 + w29 * w107 + w24 * w110
    w112 = w111 + w30 * w107
    d_d_t7 = w4 * w112 + w31 * w72
    w113 = tl.where(beyond3, d_d_t7, 0.0) / w32
    w114 = 0.5 * w113
    w115 = w33 * w114 / w32
    d_d_factor3 = tl.where(beyond3, -w115, 0.0)
    w116 = w39 * w105 - w44 * d_d_denominator + w37 * w109 + w38 * w108 + s_dot_g_out * d_d_factor3
    w117 = w23 * d_d_factor3 + factor3 * w106
    w118 = w39 * w108 - w43 * d_d_denominator + w38 * w81 + w37 * w110 + v_dot_g_out1 * d_d_factor3
    w119 = tl.where(w48, w34 * d_d_factor1, 0.0) + w24 * d_d_factor3 + factor3 * w107
    d_factor3 = s_dot_g_out * w106 + v_dot_g_out1 * w107 + w24 * w80 + w23 * w104
    w120 = w33 * ((tl.where(beyond3, d_factor3, 0.0) - w35 * w114) / w32)
    d_t6 = tl.where(beyond3, 0.5 * (w36 * w113 + w35 * w115 - w120) / w32, 0.0)
    w121 = d_t * w72 + w4 * d_t6
    w122 = w37 * w107 + w24 * w121
    w123 = w37 * w106 + w23 * w121
    w124 = w118 + factor3 * w80 + w30 * w121 + w13 * w122 + w29 * w121 + w27 * w123
    w125 = w47 * d_d_factor1 + w39 * w107 + w38 * w106 + w23 * w122 + w24 * w123
    w126 = tl.where(w26, w125, 0.0)
    w127 = w116 + factor3 * w104 + w27 * w122 + w28 * w121 + w25 * w121 + w22 * w123
    w128 = w124 / denominator
    w129 = w127 / denominator
    d_denominator1 = -(w43 * w107) - w44 * w106 - w24 * w128 - w23 * w129
    d_k1 = d_denominator1 + (w43 * d_d_factor1 + factor1 * w128)
    d_gap2 = w129 - d_denominator * d_d_t6 + gap1 * d_denominator1
    d_gap3 = gap * d_denominator1 - d_denominator * d_d_t4
    w130 = tl.where(w45, 0.0, d_k * w72 + w39 * w106 + w23 * w123 + w4 * d_k1)
    w131 = w130 + w130
    w132 = tl.abs(v_dot_gg_bias1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w133 = tl.abs(v_dot_gg_product1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w134 = w62 * tl.where(w132, v_dot_gg_bias1, 0.0) + w69 * tl.where(w133, v_dot_gg_product1, 0.0)
    d_factor4 = w47 * w79 + w41 * w78 + w34 * w80 + w43 * d_d_k + k * w128 + (w134 + w53 * w99 + w49 * w117 + w13 * w126 + w27 * w131)
    w135 = tl.abs(v_dot_gg_bias) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w136 = tl.abs(v_dot_gg_product) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w137 = w62 * tl.where(w135, v_dot_gg_bias, 0.0) + w69 * tl.where(w136, v_dot_gg_product, 0.0)
    d_factor5 = w47 * w90 + w41 * w91 + w34 * w92 + (w137 + w18 * w99 + w51 * w117 + w53 * w126 + w55 * w131)
    d_t7 = -d_gap3
    d_reached2 = tl.where(beyond2, 0.0, d_t7)
    w138 = w58 * d_d_t5 + d_reached * w95 + tl.where(beyond2, 0.0, d_factor5)
    w139 = w21 * ((tl.where(beyond2, d_factor5, 0.0) - w56 * w97) / w20)
    w140 = tl.where(beyond2, 0.5 * (w57 * w96 + w56 * w98 - w139) / w20, 0.0)
    w141 = d_reached * d_d_scale1 + scale1 * d_reached2
    d_scale2 = w138 + w19 * d_reached2 + t4 * w141
    d_t8 = w94 + w140 + scale1 * w141 + w59 * d_scale2
    w142 = tl.where(w60, 0.0, d_t2 * w72 + w4 * d_t8)
    d_t9 = -d_gap2
    d_reached3 = tl.where(beyond1, 0.0, d_t9)
    d_scale3 = tl.where(beyond1, 0.0, d_factor4)
    w143 = w17 * ((tl.where(beyond1, d_factor4, 0.0) - w63 * w87) / w16)
    w144 = tl.where(beyond1, 0.5 * (w64 * w86 + w63 * w88 - w143) / w16, 0.0)
    w145 = w65 * d_d_t3 + d_reached1 * w85 + d_scale1 * d_d_ratio + ratio * d_scale3
    w146 = d_reached1 * d_d_shrink + shrink * d_reached3
    d_shrink1 = w145 + w15 * d_reached3 + t3 * w146
    d_t10 = w84 + shrink * w146 + w66 * d_shrink1
    d_t11 = d_t4 * w83 + w144 + w14 * d_t10
    w147 = d_t5 * w72 + w41 * d_d_factor1 + w38 * w107 + w24 * w122 + w4 * d_t11
    w148 = tl.where(w67, 0.0, w147)
    (_out1, _out2, _out4) = sweep(tile, SPEC, _mobius_linear_double_backward_7, (w12, factor1, w6, factor2, w6 * (factor2 * w34), w12 * (w24 * factor3 + factor1 * w34), w101, w117, w119, w6 * (w6 * (w61 + w61) + factor2 * w62), w6 * (w99 + factor2 * w131), w6 * (w100 + factor2 * w126), w6 * (w101 + factor2 * w117), w6 * (factor2 * w69), w6 * (w142 + (factor2 * w99 + w142)), w12 * (w6 * (factor2 * w41) + factor1 * w62), w12 * (w12 * (w68 + (factor1 * w41 + w68)) + factor1 * w69), w12 * (w100 + factor1 * w99), w12 * (w119 + factor1 * w117), w12 * (w126 + factor1 * w131), w12 * (w148 + (factor1 * w126 + w148))), turn=7, space=0, reads=(1, 2, 5, 7, 8), peaks=(), writes=(11, 12, 14))
    w149 = t2 * d_t4
    w150 = ratio * w149
    d_ratio = w150 + (shrink * d_scale1 + w150)
    d_gain = d_ratio / fixed
    w151 = w7 * d_gain
    d_factor6 = stretch * w151
    d_stretch = factor * w151
    d_t12 = d_stretch * w70
    w152 = tl.where(beyond, d_factor6, 0.0) / w9
    w153 = 0.5 * (w10 * w152) / w9
    d_t13 = tl.where(beyond, 0.0, d_t12) + tl.where(beyond, -w153, 0.0)
    w154 = tl.where(w71, 0.0, w4 * d_t13)
    w155 = ratio * (d_t4 * d_d_t2 + t2 * d_t10)
    w156 = w149 * w82 + d_scale1 * d_d_shrink + shrink * d_scale3 + w155
    d_ratio1 = w155 + w156
    d_gain1 = d_ratio1 / fixed
    w157 = w7 * d_gain1
    d_factor7 = w151 * d_d_stretch + stretch * w157
    d_stretch1 = w151 * d_d_factor + factor * w157
    d_t14 = d_stretch * d_d_t1 * special.artanhc_2(t1, stretch, w70) + w70 * d_stretch1
    w158 = w153 * w75 + w152 * w77 - w10 * ((tl.where(beyond, d_factor7, 0.0) - w152 * w76) / w9)
    d_t15 = tl.where(beyond, 0.0, d_t14) + tl.where(beyond, 0.5 * w158 / w9, 0.0)
    w159 = tl.where(w71, 0.0, d_t13 * w72 + w4 * d_t15)
    (_out0,) = sweep(tile, SPEC, _mobius_linear_double_backward_8, (w7, w7 * (w7 * (w154 + w154)), w7 * (w159 + w159)), turn=8, space=1, reads=(0, 6), peaks=(), writes=(10,))
    w160 = d_t13 * w74 + d_t5 * w81 + d_t2 * w93 + d_k * w105 + d_t * w112
    w161 = w160 + w31 * d_t6 + w22 * d_k1 + w18 * d_t8 + w13 * d_t11 + w8 * d_t15
    return (_out0, _out1, _out2, tl.where(w3, 0.0, w161), _out4)


mobius_linear_double_backward_sweeps = ((0, ((10, 11, 12, 13, 14), (10, 11, 12, 13), (10, 11, 12, 13)), ()), (1, ((10, 11, 12, 13, 14),), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (12, 13)), ()), (1, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14)), ()), (0, ((10, 11, 12, 13, 14),), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14)), ()), (0, (), (11, 12, 14)), (1, (), (10,)))


ANY_WIDTH = {}

"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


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
    (w,) = sweep(tile, SPEC, _mobius_matvec_0, (), space=1, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _mobius_matvec_1, (w4,), space=1, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    stretch = special.artanhc_0(t1)
    gain = w4 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_matvec_2, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w3 * w1
    w7 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_matvec_3, (w7,), space=0, reads=(1,), peaks=(False,), writes=())
    ratio = gain / fixed
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w8
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w6 < reached
    scale = ratio * shrink
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), scale)
    sweep(tile, SPEC, _mobius_matvec_4, (w7, factor1), space=0, reads=(1,), peaks=(), writes=(4,))
    return ()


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
    (w,) = sweep(tile, SPEC, _mobius_matvec_backward_0, (), space=1, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _mobius_matvec_backward_1, (w5,), space=1, reads=(0,), peaks=(False,), writes=())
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
    (w1,) = sweep(tile, SPEC, _mobius_matvec_backward_2, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w10 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor) = sweep(tile, SPEC, _mobius_matvec_backward_3, (w10,), space=0, reads=(1, 4), peaks=(False, False), writes=())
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
    sweep(tile, SPEC, _mobius_matvec_backward_4, (w10, w10 * factor1, w10 * (w17 + w17)), space=0, reads=(1, 4), peaks=(), writes=(6,))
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
    sweep(tile, SPEC, _mobius_matvec_backward_5, (w5, w5 * (w22 + w22)), space=1, reads=(0,), peaks=(), writes=(5,))
    return (tl.where(w2, 0.0, w11 * d_t1 + w6 * d_t3),)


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
    (g_out_dot_gg_product,) = sweep(tile, SPEC, _mobius_matvec_double_backward_0, (), space=0, reads=(4, 6), peaks=(False,), writes=())
    (w,) = sweep(tile, SPEC, _mobius_matvec_double_backward_1, (), space=1, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _mobius_matvec_double_backward_2, (w5,), space=1, reads=(0, 5), peaks=(False, False), writes=())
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
    (w1,) = sweep(tile, SPEC, _mobius_matvec_double_backward_3, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w10 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_gg_product) = sweep(tile, SPEC, _mobius_matvec_double_backward_4, (w10,), space=0, reads=(1, 4, 6), peaks=(False, False, False), writes=())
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
    sweep(tile, SPEC, _mobius_matvec_double_backward_5, (w10, w10 * factor1, d_d_factor1, w10 * (w10 * (w19 + w19)), w10 * d_d_factor1, w10 * (w37 + w37)), space=0, reads=(1, 4, 6), peaks=(), writes=(9, 11))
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
    sweep(tile, SPEC, _mobius_matvec_double_backward_6, (w5, w5 * (w5 * (w43 + w43)), w5 * (w47 + w47)), space=1, reads=(0, 5), peaks=(), writes=(8,))
    w48 = tl.where(w2, 0.0, d_t5 * w24 + d_t1 * w29 + w11 * d_t3 + w6 * d_t7)
    return (w48,)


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
    (w,) = sweep(tile, SPEC, _mobius_linear_0, (), space=0, reads=(2,), peaks=(True,), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_1, (), space=1, reads=(0,), peaks=(True,), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _mobius_linear_2, (w5,), space=0, reads=(2,), peaks=(False,), writes=())
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_linear_3, (w6,), space=1, reads=(0,), peaks=(False,), writes=())
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w8 = limit * limit
    t1 = tl.where(beyond, w8, t)
    stretch = special.artanhc_0(t1)
    gain = w6 * (factor * stretch)
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w2,) = sweep(tile, SPEC, _mobius_linear_4, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w4 * w2
    w9 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2,) = sweep(tile, SPEC, _mobius_linear_5, (w9,), space=0, reads=(1,), peaks=(False,), writes=())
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
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _mobius_linear_6, (w9, factor1, w5, factor2), space=0, reads=(1, 2), peaks=(False, False), writes=())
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
    sweep(tile, SPEC, _mobius_linear_7, (w9, factor1, w5, factor2, w13 * factor3, w14 * factor3), space=0, reads=(1, 2), peaks=(), writes=(5,))
    return ()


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
    (w,) = sweep(tile, SPEC, _mobius_linear_backward_0, (), space=0, reads=(2,), peaks=(True,), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_backward_1, (), space=1, reads=(0,), peaks=(True,), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _mobius_linear_backward_2, (w6,), space=0, reads=(2, 5), peaks=(False, False), writes=())
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_linear_backward_3, (w7,), space=1, reads=(0,), peaks=(False,), writes=())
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
    (w2,) = sweep(tile, SPEC, _mobius_linear_backward_4, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w12 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2, v_dot_g_out1, v_dot_v3) = sweep(tile, SPEC, _mobius_linear_backward_5, (w12, w6), space=0, reads=(1, 2, 5), peaks=(False, False, False), writes=())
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
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1) = sweep(tile, SPEC, _mobius_linear_backward_6, (w12, factor1, w6, factor2), space=0, reads=(1, 2, 5), peaks=(False, False, False, False), writes=())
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
    d_factor1 = k * w42 + (w34 * v_dot_g_out1 + v_dot_v2 * w40 + v_dot_s * w46)
    d_factor2 = w34 * v_dot_g_out + w40 * v_dot_v3 + w46 * v_dot_s1
    d_t1 = -d_gap
    d_reached = tl.where(beyond2, 0.0, d_t1)
    w47 = 0.5 * (w21 * (tl.where(beyond2, d_factor2, 0.0) / w20)) / w20
    w48 = scale1 * d_reached
    d_scale = tl.where(beyond2, 0.0, d_factor2) + w19 * d_reached + t4 * w48
    d_t2 = tl.where(beyond2, -w47, 0.0) + scale1 * w48 + d_scale * special.tanhc_1(t4, scale1)
    w49 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w50 = tl.where(w49, 0.0, w4 * d_t2)
    d_t3 = -d_gap1
    d_reached1 = tl.where(beyond1, 0.0, d_t3)
    d_scale1 = tl.where(beyond1, 0.0, d_factor1)
    w51 = 0.5 * (w17 * (tl.where(beyond1, d_factor1, 0.0) / w16)) / w16
    w52 = shrink * d_reached1
    d_shrink = ratio * d_scale1 + w15 * d_reached1 + t3 * w52
    d_t4 = shrink * w52 + d_shrink * special.tanhc_1(t3, shrink)
    d_t5 = tl.where(beyond1, -w51, 0.0) + w14 * d_t4
    w53 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v2)
    w54 = tl.where(w53, 0.0, w24 * w37 + w4 * d_t5)
    sweep(tile, SPEC, _mobius_linear_backward_7, (w12, factor1, w6, factor2, w6 * (factor2 * w34), w6 * (factor2 * w40), w6 * (factor2 * w46), w6 * (w50 + w50), w12 * (w24 * factor3 + factor1 * w34), w12 * (w40 + factor1 * w46), w12 * (w54 + (factor1 * w40 + w54))), space=0, reads=(1, 2, 5), peaks=(), writes=(7, 8))
    w55 = ratio * (t2 * d_t4)
    d_ratio = w55 + (shrink * d_scale1 + w55)
    d_gain = d_ratio / fixed
    w56 = w7 * d_gain
    d_factor3 = stretch * w56
    d_stretch = factor * w56
    d_t6 = d_stretch * special.artanhc_1(t1, stretch)
    w57 = -(0.5 * (w10 * (tl.where(beyond, d_factor3, 0.0) / w9)) / w9)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, w57, 0.0)
    w58 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w59 = tl.where(w58, 0.0, w4 * d_t7)
    sweep(tile, SPEC, _mobius_linear_backward_8, (w7, w7 * (w59 + w59)), space=1, reads=(0,), peaks=(), writes=(6,))
    w60 = tl.where(w3, 0.0, w31 * d_t + w22 * d_k + w18 * d_t2 + w13 * d_t5 + w8 * d_t7)
    return (w60,)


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
    (w, g_out_dot_gg_product, g_out_dot_gg_bias) = sweep(tile, SPEC, _mobius_linear_double_backward_0, (), space=0, reads=(2, 5, 7, 8), peaks=(True, False, False), writes=())
    (w1,) = sweep(tile, SPEC, _mobius_linear_double_backward_1, (), space=1, reads=(0,), peaks=(True,), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, v_dot_gg_bias, v_dot_gg_product) = sweep(tile, SPEC, _mobius_linear_double_backward_2, (w6,), space=0, reads=(2, 5, 7, 8), peaks=(False, False, False, False), writes=())
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, v_dot_gg_x) = sweep(tile, SPEC, _mobius_linear_double_backward_3, (w7,), space=1, reads=(0, 6), peaks=(False, False), writes=())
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
    (w2,) = sweep(tile, SPEC, _mobius_linear_double_backward_4, (fixed,), space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w12 = fixed / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v2, v_dot_g_out1, v_dot_v3, v_dot_gg_product1, v_dot_gg_bias1) = sweep(tile, SPEC, _mobius_linear_double_backward_5, (w12, w6), space=0, reads=(1, 2, 5, 7, 8), peaks=(False, False, False, False, False), writes=())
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
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, s_dot_gg_product, s_dot_gg_bias) = sweep(tile, SPEC, _mobius_linear_double_backward_6, (w12, factor1, w6, factor2), space=0, reads=(1, 2, 5, 7, 8), peaks=(False, False, False, False, False, False), writes=())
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
    d_factor1 = k * w43 + (w34 * v_dot_g_out1 + v_dot_v2 * w41 + v_dot_s * w47)
    d_factor2 = w34 * v_dot_g_out + w41 * v_dot_v3 + w47 * v_dot_s1
    d_t1 = -d_gap
    d_reached = tl.where(beyond2, 0.0, d_t1)
    w48 = tl.where(beyond2, d_factor2, 0.0) / w20
    w49 = 0.5 * (w21 * w48) / w20
    w50 = scale1 * d_reached
    d_scale = tl.where(beyond2, 0.0, d_factor2) + w19 * d_reached + t4 * w50
    w51 = special.tanhc_1(t4, scale1)
    d_t2 = tl.where(beyond2, -w49, 0.0) + scale1 * w50 + d_scale * w51
    w52 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w53 = tl.where(w52, 0.0, w4 * d_t2)
    w54 = w6 * (factor2 * w47)
    d_t3 = -d_gap1
    d_reached1 = tl.where(beyond1, 0.0, d_t3)
    d_scale1 = tl.where(beyond1, 0.0, d_factor1)
    w55 = tl.where(beyond1, d_factor1, 0.0) / w16
    w56 = 0.5 * (w17 * w55) / w16
    w57 = shrink * d_reached1
    d_shrink = ratio * d_scale1 + w15 * d_reached1 + t3 * w57
    w58 = special.tanhc_1(t3, shrink)
    d_t4 = shrink * w57 + d_shrink * w58
    d_t5 = tl.where(beyond1, -w56, 0.0) + w14 * d_t4
    w59 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v2)
    w60 = tl.where(w59, 0.0, w24 * w38 + w4 * d_t5)
    w61 = w12 * (w41 + factor1 * w47)
    w62 = special.artanhc_1(t1, stretch)
    w63 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w64 = tl.where(w3, 0.0, gg_c)
    w65 = w7 * v_dot_gg_x
    w66 = tl.where(w63, 0.0, w65 + w65)
    d_d_t = w4 * w66 + w8 * w64
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w67 = tl.where(beyond, d_d_t, 0.0) / w9
    w68 = 0.5 * w67
    w69 = w10 * w68 / w9
    d_d_factor = tl.where(beyond, -w69, 0.0)
    d_d_stretch = w62 * d_d_t1
    d_d_gain = w7 * (factor * d_d_stretch + stretch * d_d_factor)
    d_d_ratio = d_d_gain / fixed
    w70 = w12 * v_dot_gg_product1
    w71 = w12 * s_dot_gg_product
    w72 = w12 * g_out_dot_gg_product
    w73 = tl.where(w59, 0.0, w70 + w70)
    d_d_t2 = w4 * w73 + w13 * w64
    w74 = d_d_ratio + d_d_ratio
    w75 = ratio * w74
    d_d_t3 = t2 * w75 + w14 * d_d_t2
    d_d_shrink = w58 * d_d_t3
    w76 = d_shrink * d_d_t3 * special.tanhc_2(t3, shrink, w58) + w57 * d_d_shrink
    w77 = t3 * d_d_shrink + shrink * d_d_t3
    d_d_reached = shrink * w77 + w15 * d_d_shrink
    d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio
    w78 = tl.where(beyond1, d_d_t2, 0.0) / w16
    w79 = 0.5 * w78
    w80 = w17 * w79 / w16
    d_d_factor1 = tl.where(beyond1, 0.0, d_d_scale) + tl.where(beyond1, -w80, 0.0)
    d_d_t4 = tl.where(beyond1, 0.0, d_d_reached)
    w81 = w6 * v_dot_gg_bias
    w82 = w6 * s_dot_gg_bias
    w83 = w6 * v_dot_gg_bias1
    w84 = w6 * g_out_dot_gg_bias
    w85 = tl.where(w52, 0.0, w81 + w81)
    d_d_t5 = w4 * w85 + w18 * w64
    d_d_scale1 = w51 * d_d_t5
    w86 = d_scale * d_d_t5 * special.tanhc_2(t4, scale1, w51) + w50 * d_d_scale1
    w87 = t4 * d_d_scale1 + scale1 * d_d_t5
    d_d_reached1 = scale1 * w87 + w19 * d_d_scale1
    w88 = tl.where(beyond2, d_d_t5, 0.0) / w20
    w89 = 0.5 * w88
    w90 = w21 * w89 / w20
    d_d_factor2 = tl.where(beyond2, 0.0, d_d_scale1) + tl.where(beyond2, -w90, 0.0)
    d_d_t6 = tl.where(beyond2, 0.0, d_d_reached1)
    w91 = w47 * d_d_factor2
    w92 = w41 * d_d_factor2
    w93 = w34 * d_d_factor2
    w94 = v_dot_s1 * d_d_factor2 + factor2 * w82 + v_dot_s * d_d_factor1
    w95 = v_dot_v3 * d_d_factor2 + factor2 * w83 + v_dot_v2 * d_d_factor1
    w96 = v_dot_g_out * d_d_factor2 + factor2 * w84 + v_dot_g_out1 * d_d_factor1
    w97 = w94 + factor1 * w71
    w98 = w96 + factor1 * w72
    w99 = tl.where(w45, 0.0, w97 + w97)
    d_d_k = w4 * w99 + w22 * w64
    d_d_denominator = d_d_k + (-(gap1 * d_d_t4) - gap * d_d_t6)
    w100 = (-(w23 * d_d_denominator) - d_d_t4) / denominator
    w101 = (factor1 * d_d_k + k * d_d_factor1 - w24 * d_d_denominator) / denominator
    w102 = tl.where(w26, w71 + w95 + factor1 * w70, 0.0)
    w103 = w22 * w100 + w23 * w99 + w24 * w102 + w27 * w101
    w104 = w23 * w102 + w27 * w100 + w13 * w101 + w24 * w73
    w105 = w25 * w100 + w23 * w103 + w28 * w100 + w29 * w101 + w24 * w104
    w106 = w105 + w30 * w101
    d_d_t7 = w4 * w106 + w31 * w64
    w107 = tl.where(beyond3, d_d_t7, 0.0) / w32
    w108 = 0.5 * w107
    w109 = w33 * w108 / w32
    d_d_factor3 = tl.where(beyond3, -w109, 0.0)
    w110 = w39 * w99 - w44 * d_d_denominator + w37 * w103 + w38 * w102 + s_dot_g_out * d_d_factor3
    w111 = w23 * d_d_factor3 + factor3 * w100
    w112 = w39 * w102 - w43 * d_d_denominator + w38 * w73 + w37 * w104 + v_dot_g_out1 * d_d_factor3
    w113 = w34 * d_d_factor1 + w24 * d_d_factor3 + factor3 * w101
    d_factor3 = s_dot_g_out * w100 + v_dot_g_out1 * w101 + w24 * w72 + w23 * w98
    w114 = w33 * ((tl.where(beyond3, d_factor3, 0.0) - w35 * w108) / w32)
    d_t6 = tl.where(beyond3, 0.5 * (w36 * w107 + w35 * w109 - w114) / w32, 0.0)
    w115 = d_t * w64 + w4 * d_t6
    w116 = w37 * w101 + w24 * w115
    w117 = w37 * w100 + w23 * w115
    w118 = w112 + factor3 * w72 + w30 * w115 + w13 * w116 + w29 * w115 + w27 * w117
    w119 = tl.where(w26, w39 * w101 + w38 * w100 + w23 * w116 + w24 * w117, 0.0)
    w120 = w47 * d_d_factor1 + w119
    w121 = w110 + factor3 * w98 + w27 * w116 + w28 * w115 + w25 * w115 + w22 * w117
    w122 = w118 / denominator
    w123 = w121 / denominator
    d_denominator1 = -(w43 * w101) - w44 * w100 - w24 * w122 - w23 * w123
    d_k1 = d_denominator1 + (w43 * d_d_factor1 + factor1 * w122)
    d_gap2 = w123 - d_denominator * d_d_t6 + gap1 * d_denominator1
    d_gap3 = gap * d_denominator1 - d_denominator * d_d_t4
    w124 = tl.where(w45, 0.0, d_k * w64 + w39 * w100 + w23 * w117 + w4 * d_k1)
    w125 = w124 + w124
    w126 = w54 * v_dot_gg_bias1 + w61 * v_dot_gg_product1 + v_dot_v3 * w91
    w127 = w126 + v_dot_g_out1 * w111 + v_dot_v2 * w120 + v_dot_s * w125
    d_factor4 = w47 * w71 + w41 * w70 + w34 * w72 + w43 * d_d_k + k * w122 + w127
    w128 = w54 * v_dot_gg_bias + w61 * v_dot_gg_product + v_dot_v * w91 + v_dot_g_out * w111
    d_factor5 = w47 * w82 + w41 * w83 + w34 * w84 + (w128 + v_dot_v3 * w120 + v_dot_s1 * w125)
    d_t7 = -d_gap3
    d_reached2 = tl.where(beyond2, 0.0, d_t7)
    w129 = w50 * d_d_t5 + d_reached * w87 + tl.where(beyond2, 0.0, d_factor5)
    w130 = w21 * ((tl.where(beyond2, d_factor5, 0.0) - w48 * w89) / w20)
    w131 = tl.where(beyond2, 0.5 * (w49 * w88 + w48 * w90 - w130) / w20, 0.0)
    w132 = d_reached * d_d_scale1 + scale1 * d_reached2
    d_scale2 = w129 + w19 * d_reached2 + t4 * w132
    d_t8 = w86 + w131 + scale1 * w132 + w51 * d_scale2
    w133 = tl.where(w52, 0.0, d_t2 * w64 + w4 * d_t8)
    d_t9 = -d_gap2
    d_reached3 = tl.where(beyond1, 0.0, d_t9)
    d_scale3 = tl.where(beyond1, 0.0, d_factor4)
    w134 = w17 * ((tl.where(beyond1, d_factor4, 0.0) - w55 * w79) / w16)
    w135 = tl.where(beyond1, 0.5 * (w56 * w78 + w55 * w80 - w134) / w16, 0.0)
    w136 = w57 * d_d_t3 + d_reached1 * w77 + d_scale1 * d_d_ratio + ratio * d_scale3
    w137 = d_reached1 * d_d_shrink + shrink * d_reached3
    d_shrink1 = w136 + w15 * d_reached3 + t3 * w137
    d_t10 = w76 + shrink * w137 + w58 * d_shrink1
    d_t11 = d_t4 * w75 + w135 + w14 * d_t10
    w138 = tl.where(w59, 0.0, d_t5 * w64 + w38 * w101 + w24 * w116 + w4 * d_t11)
    w139 = w41 * d_d_factor1 + w138
    sweep(tile, SPEC, _mobius_linear_double_backward_7, (w12, factor1, w6, factor2, w6 * (factor2 * w34), w12 * (w24 * factor3 + factor1 * w34), w93, w111, w113, w6 * (w6 * (w53 + w53) + factor2 * w54), w6 * (w91 + factor2 * w125), w6 * (w92 + factor2 * w120), w6 * (w93 + factor2 * w111), w6 * (factor2 * w61), w6 * (w133 + (factor2 * w91 + w133)), w12 * (w6 * (factor2 * w41) + factor1 * w54), w12 * (w12 * (w60 + (factor1 * w41 + w60)) + factor1 * w61), w12 * (w92 + factor1 * w91), w12 * (w113 + factor1 * w111), w12 * (w120 + factor1 * w125), w12 * (w139 + (factor1 * w120 + w139))), space=0, reads=(1, 2, 5, 7, 8), peaks=(), writes=(11, 12, 14))
    w140 = t2 * d_t4
    w141 = ratio * w140
    d_ratio = w141 + (shrink * d_scale1 + w141)
    d_gain = d_ratio / fixed
    w142 = w7 * d_gain
    d_factor6 = stretch * w142
    d_stretch = factor * w142
    d_t12 = d_stretch * w62
    w143 = tl.where(beyond, d_factor6, 0.0) / w9
    w144 = 0.5 * (w10 * w143) / w9
    d_t13 = tl.where(beyond, 0.0, d_t12) + tl.where(beyond, -w144, 0.0)
    w145 = tl.where(w63, 0.0, w4 * d_t13)
    w146 = ratio * (d_t4 * d_d_t2 + t2 * d_t10)
    w147 = w140 * w74 + d_scale1 * d_d_shrink + shrink * d_scale3 + w146
    d_ratio1 = w146 + w147
    d_gain1 = d_ratio1 / fixed
    w148 = w7 * d_gain1
    d_factor7 = w142 * d_d_stretch + stretch * w148
    d_stretch1 = w142 * d_d_factor + factor * w148
    d_t14 = d_stretch * d_d_t1 * special.artanhc_2(t1, stretch, w62) + w62 * d_stretch1
    w149 = w144 * w67 + w143 * w69 - w10 * ((tl.where(beyond, d_factor7, 0.0) - w143 * w68) / w9)
    d_t15 = tl.where(beyond, 0.0, d_t14) + tl.where(beyond, 0.5 * w149 / w9, 0.0)
    w150 = tl.where(w63, 0.0, d_t13 * w64 + w4 * d_t15)
    sweep(tile, SPEC, _mobius_linear_double_backward_8, (w7, w7 * (w7 * (w145 + w145)), w7 * (w150 + w150)), space=1, reads=(0, 6), peaks=(), writes=(10,))
    w151 = d_t13 * w66 + d_t5 * w73 + d_t2 * w85 + d_k * w99 + d_t * w106
    w152 = w151 + w31 * d_t6 + w22 * d_k1 + w18 * d_t8 + w13 * d_t11 + w8 * d_t15
    return (tl.where(w3, 0.0, w152),)


ANY_WIDTH = {}

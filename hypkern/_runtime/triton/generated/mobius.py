"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _mobius_add_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _mobius_add_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _mobius_add_2(live, T, x, y, w, factor, w1, factor1):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    return (s * s, v * s)


@triton.jit
def _mobius_add_3(live, T, x, y, w, factor, w1, factor1, w2, w3):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    return (w2 * s + w3 * v,)


@triton.jit
def mobius_add(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _mobius_add_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w3 * w1
    w5 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _mobius_add_1, (w4, w5), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _mobius_add_2, (w4, factor, w5, factor1), turn=2, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w8 = limit * limit
    t2 = tl.where(beyond, w8, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w8, t1)
    gap1 = 1.0 - t3
    w9 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w9
    denominator = k + gap * gap1
    w10 = gap / denominator
    w11 = factor * k / denominator
    w12 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w13 = tl.where(w12, v_dot_s, 0.0)
    w14 = w10 * (w9 * w10) + w10 * (w11 * w13) + w11 * (w10 * w13) + w11 * (w6 * w11)
    t4 = w2 * w14
    beyond2 = w8 < t4
    factor2 = tl.where(beyond2, limit / sqrt(tl.where(beyond2, t4, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _mobius_add_3, (w4, factor, w5, factor1, w10 * factor2, w11 * factor2), turn=3, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


mobius_add_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, (), (4,)))


@triton.jit
def _mobius_add_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _mobius_add_backward_1(live, T, x, y, g_out, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * g_out, v1 * g_out, v * v1)


@triton.jit
def _mobius_add_backward_2(live, T, x, y, g_out, w, factor, w1, factor1):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    return (s * s, v * s, s * g_out, v1 * s)


@triton.jit
def _mobius_add_backward_3(live, T, x, y, g_out, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    return (w6 * g_out + w7 * s + w8 * v, w2 * g_out + w3 * v + w4 * s + w5 * v1)


@triton.jit
def mobius_add_backward(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _mobius_add_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_v2) = sweep(tile, SPEC, _mobius_add_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 4), peaks=(False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1) = sweep(tile, SPEC, _mobius_add_backward_2, (w5, factor, w6, factor1), turn=2, space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
    w13 = limit * limit
    t2 = tl.where(beyond, w13, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w13, t1)
    gap1 = 1.0 - t3
    w14 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w14
    denominator = k + gap * gap1
    w15 = gap / denominator
    w16 = factor * k / denominator
    w17 = w14 * w15
    w18 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w19 = tl.where(w18, v_dot_s, 0.0)
    w20 = w16 * w19
    w21 = w15 * w19
    w22 = w7 * w16
    w23 = w15 * w17 + w15 * w20 + w16 * w21 + w16 * w22
    t4 = w3 * w23
    beyond2 = w13 < t4
    w24 = sqrt(tl.where(beyond2, t4, 1.0))
    w25 = limit / w24
    factor2 = tl.where(beyond2, w25, 1.0)
    w26 = w15 * factor2
    d_factor = w16 * v_dot_g_out + w15 * s_dot_g_out
    w27 = -(0.5 * (w25 * (tl.where(beyond2, d_factor, 0.0) / w24)) / w24)
    d_t = tl.where(beyond2, w27, 0.0)
    w28 = w3 * d_t
    w29 = w16 * w28
    w30 = w15 * w28
    w31 = factor2 * v_dot_g_out + w22 * w28 + w7 * w29 + w21 * w28 + w19 * w30
    w32 = tl.where(w18, w15 * w29 + w16 * w30, 0.0)
    w33 = factor2 * s_dot_g_out + w19 * w29 + w20 * w28 + w17 * w28 + w14 * w30
    w34 = w31 / denominator
    w35 = w33 / denominator
    d_denominator = -(w15 * w35) - w16 * w34
    d_k = d_denominator + factor * w34
    d_gap = gap * d_denominator
    d_gap1 = w35 + gap1 * d_denominator
    w36 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w37 = tl.where(w36, 0.0, w15 * w30 + w3 * d_k)
    w38 = w37 + w37
    w39 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor1 = k * w34 + (w26 * tl.where(w39, v_dot_g_out, 0.0) + w7 * w32 + w19 * w38)
    w40 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w41 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w42 = w26 * tl.where(w40, v_dot_g_out1, 0.0) + w32 * tl.where(w41, v_dot_v2, 0.0)
    w43 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor2 = w42 + w38 * tl.where(w43, v_dot_s1, 0.0)
    d_t1 = -d_gap
    w44 = 0.5 * (w12 * (tl.where(beyond1, d_factor2, 0.0) / w11)) / w11
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w44, 0.0)
    w45 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w46 = tl.where(w45, 0.0, w3 * d_t2)
    d_t3 = -d_gap1
    w47 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t4 = tl.where(beyond, 0.0, d_t3) + w47
    w48 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w49 = tl.where(w48, 0.0, w16 * w29 + w3 * d_t4)
    (_out0, _out1) = sweep(tile, SPEC, _mobius_add_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w26), w6 * (factor1 * w32), w6 * (factor1 * w38), w6 * (w46 + w46), w5 * (w16 * factor2 + factor * w26), w5 * (w32 + factor * w38), w5 * (w49 + (factor * w32 + w49))), turn=3, space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    w50 = tl.where(w2, 0.0, w23 * d_t + w14 * d_k + w10 * d_t2 + w7 * d_t4)
    return (_out0, _out1, w50)


mobius_add_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 6, 7), (6, 7), (6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 6, 7), (6, 7)), ()), (0, (), (5, 6)))


@triton.jit
def _mobius_add_double_backward_0(live, T, x, y, g_out, gg_x, gg_y):
    return (tl.abs(x), tl.abs(y), g_out * gg_x, g_out * gg_y)


@triton.jit
def _mobius_add_double_backward_1(live, T, x, y, g_out, gg_x, gg_y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * g_out, v1 * g_out, v * v1, v * gg_x, v * gg_y, v1 * gg_y, v1 * gg_x)


@triton.jit
def _mobius_add_double_backward_2(live, T, x, y, g_out, gg_x, gg_y, w, factor, w1, factor1):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    return (s * s, v * s, s * g_out, v1 * s, s * gg_x, s * gg_y)


@triton.jit
def _mobius_add_double_backward_3(live, T, x, y, g_out, gg_x, gg_y, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18):
    v = w * x
    v1 = w1 * y
    s = factor * v + factor1 * v1
    w19 = w13 * gg_y + w14 * gg_x + w15 * v1 + w16 * g_out + w17 * s + w18 * v
    w20 = w7 * gg_y + w8 * s + w9 * v + w10 * g_out + w11 * gg_x + w12 * v1
    return (w19, w20, w2 * gg_y + w3 * gg_x + w4 * v1 + w6 * v + w5 * s)


@triton.jit
def mobius_add_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, w1, g_out_dot_gg_x, g_out_dot_gg_y) = sweep(tile, SPEC, _mobius_add_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 5, 6), peaks=(True, True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_v2, v_dot_gg_x, v_dot_gg_y, v_dot_gg_y1, v_dot_gg_x1) = sweep(tile, SPEC, _mobius_add_double_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, s_dot_gg_x, s_dot_gg_y) = sweep(tile, SPEC, _mobius_add_double_backward_2, (w5, factor, w6, factor1), turn=2, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
    w13 = limit * limit
    t2 = tl.where(beyond, w13, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w13, t1)
    gap1 = 1.0 - t3
    w14 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w14
    denominator = k + gap * gap1
    w15 = gap / denominator
    w16 = factor * k / denominator
    w17 = w14 * w15
    w18 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w19 = tl.where(w18, v_dot_s, 0.0)
    w20 = w16 * w19
    w21 = w15 * w19
    w22 = w7 * w16
    w23 = w15 * w17 + w15 * w20 + w16 * w21 + w16 * w22
    t4 = w3 * w23
    beyond2 = w13 < t4
    w24 = sqrt(tl.where(beyond2, t4, 1.0))
    w25 = limit / w24
    factor2 = tl.where(beyond2, w25, 1.0)
    w26 = w15 * factor2
    d_factor = w16 * v_dot_g_out + w15 * s_dot_g_out
    w27 = tl.where(beyond2, d_factor, 0.0) / w24
    w28 = 0.5 * (w25 * w27) / w24
    d_t = tl.where(beyond2, -w28, 0.0)
    w29 = w3 * d_t
    w30 = w16 * w29
    w31 = w15 * w29
    w32 = factor2 * v_dot_g_out + w22 * w29 + w7 * w30 + w21 * w29 + w19 * w31
    w33 = tl.where(w18, w15 * w30 + w16 * w31, 0.0)
    w34 = factor2 * s_dot_g_out + w19 * w30 + w20 * w29 + w17 * w29 + w14 * w31
    w35 = w32 / denominator
    w36 = w34 / denominator
    d_denominator = -(w15 * w36) - w16 * w35
    d_k = d_denominator + factor * w35
    d_gap = gap * d_denominator
    d_gap1 = w36 + gap1 * d_denominator
    w37 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w38 = tl.where(w37, 0.0, w15 * w31 + w3 * d_k)
    w39 = w38 + w38
    w40 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w41 = tl.where(w40, v_dot_g_out, 0.0)
    d_factor1 = k * w35 + (w26 * w41 + w7 * w33 + w19 * w39)
    w42 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w43 = tl.where(w42, v_dot_g_out1, 0.0)
    w44 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w45 = tl.where(w44, v_dot_v2, 0.0)
    w46 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w47 = tl.where(w46, v_dot_s1, 0.0)
    d_factor2 = w26 * w43 + w33 * w45 + w39 * w47
    d_t1 = -d_gap
    w48 = tl.where(beyond1, d_factor2, 0.0) / w11
    w49 = 0.5 * (w12 * w48) / w11
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w49, 0.0)
    w50 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w51 = tl.where(w50, 0.0, w3 * d_t2)
    w52 = w6 * (factor1 * w39)
    d_t3 = -d_gap1
    w53 = tl.where(beyond, d_factor1, 0.0) / w8
    w54 = 0.5 * (w9 * w53) / w8
    d_t4 = tl.where(beyond, 0.0, d_t3) + tl.where(beyond, -w54, 0.0)
    w55 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w56 = tl.where(w55, 0.0, w16 * w30 + w3 * d_t4)
    w57 = w5 * (w33 + factor * w39)
    w58 = tl.where(w2, 0.0, gg_c)
    w59 = w5 * v_dot_gg_x
    w60 = w5 * s_dot_gg_x
    w61 = w5 * g_out_dot_gg_x
    w62 = tl.where(w55, 0.0, w59 + w59)
    d_d_t = w3 * w62 + w7 * w58
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w63 = tl.where(beyond, d_d_t, 0.0) / w8
    w64 = 0.5 * w63
    w65 = w9 * w64 / w8
    d_d_factor = tl.where(beyond, -w65, 0.0)
    w66 = w6 * v_dot_gg_y1
    w67 = w6 * s_dot_gg_y
    w68 = w6 * v_dot_gg_y
    w69 = w6 * g_out_dot_gg_y
    w70 = tl.where(w50, 0.0, w66 + w66)
    d_d_t2 = w3 * w70 + w10 * w58
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w71 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w72 = 0.5 * w71
    w73 = w12 * w72 / w11
    d_d_factor1 = tl.where(beyond1, -w73, 0.0)
    w74 = tl.where(w46, w39 * d_d_factor1, 0.0)
    w75 = tl.where(w44, w33 * d_d_factor1, 0.0)
    w76 = tl.where(w42, w26 * d_d_factor1, 0.0)
    w77 = w47 * d_d_factor1 + factor1 * w67 + w19 * d_d_factor + factor * w60
    w78 = w60 + (w45 * d_d_factor1 + factor1 * w68 + w7 * d_d_factor) + factor * w59
    w79 = w43 * d_d_factor1 + factor1 * w69 + w41 * d_d_factor + factor * w61
    w80 = tl.where(w37, 0.0, w77 + w77)
    d_d_k = w3 * w80 + w14 * w58
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w81 = (-(w15 * d_d_denominator) - d_d_t1) / denominator
    w82 = (factor * d_d_k + k * d_d_factor - w16 * d_d_denominator) / denominator
    w83 = tl.where(w18, w78, 0.0)
    w84 = w14 * w81 + w15 * w80 + w16 * w83 + w19 * w82
    w85 = w15 * w83 + w19 * w81 + w7 * w82 + w16 * w62
    w86 = w17 * w81 + w15 * w84 + w20 * w81 + w21 * w82 + w16 * w85 + w22 * w82
    d_d_t4 = w3 * w86 + w23 * w58
    w87 = tl.where(beyond2, d_d_t4, 0.0) / w24
    w88 = 0.5 * w87
    w89 = w25 * w88 / w24
    d_d_factor2 = tl.where(beyond2, -w89, 0.0)
    w90 = w31 * w80 - w36 * d_d_denominator + w29 * w84 + w30 * w83 + s_dot_g_out * d_d_factor2
    w91 = w15 * d_d_factor2 + factor2 * w81
    w92 = w31 * w83 - w35 * d_d_denominator + w30 * w62 + w29 * w85 + v_dot_g_out * d_d_factor2
    w93 = tl.where(w40, w26 * d_d_factor, 0.0) + w16 * d_d_factor2 + factor2 * w82
    d_factor3 = s_dot_g_out * w81 + v_dot_g_out * w82 + w16 * w61 + w15 * w79
    w94 = w25 * ((tl.where(beyond2, d_factor3, 0.0) - w27 * w88) / w24)
    d_t5 = tl.where(beyond2, 0.5 * (w28 * w87 + w27 * w89 - w94) / w24, 0.0)
    w95 = d_t * w58 + w3 * d_t5
    w96 = w29 * w82 + w16 * w95
    w97 = w29 * w81 + w15 * w95
    w98 = w92 + factor2 * w61 + w22 * w95 + w7 * w96 + w21 * w95 + w19 * w97
    w99 = w39 * d_d_factor + w31 * w82 + w30 * w81 + w15 * w96 + w16 * w97
    w100 = tl.where(w18, w99, 0.0)
    w101 = w90 + factor2 * w79 + w19 * w96 + w20 * w95 + w17 * w95 + w14 * w97
    w102 = w98 / denominator
    w103 = w101 / denominator
    d_denominator1 = -(w35 * w82) - w36 * w81 - w16 * w102 - w15 * w103
    d_k1 = d_denominator1 + (w35 * d_d_factor + factor * w102)
    d_gap2 = w103 - d_denominator * d_d_t3 + gap1 * d_denominator1
    d_gap3 = gap * d_denominator1 - d_denominator * d_d_t1
    w104 = tl.where(w37, 0.0, d_k * w58 + w31 * w81 + w15 * w97 + w3 * d_k1)
    w105 = w104 + w104
    w106 = tl.abs(v_dot_gg_y) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w107 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w108 = w52 * tl.where(w106, v_dot_gg_y, 0.0) + w57 * tl.where(w107, v_dot_gg_x, 0.0)
    d_factor4 = w39 * w60 + w33 * w59 + w26 * w61 + w35 * d_d_k + k * w102 + (w108 + w45 * w74 + w41 * w91 + w7 * w100 + w19 * w105)
    w109 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w110 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w111 = w52 * tl.where(w109, v_dot_gg_y1, 0.0) + w57 * tl.where(w110, v_dot_gg_x1, 0.0)
    d_factor5 = w39 * w67 + w33 * w68 + w26 * w69 + (w111 + w10 * w74 + w43 * w91 + w45 * w100 + w47 * w105)
    d_t6 = -d_gap3
    w112 = w12 * ((tl.where(beyond1, d_factor5, 0.0) - w48 * w72) / w11)
    w113 = tl.where(beyond1, 0.5 * (w49 * w71 + w48 * w73 - w112) / w11, 0.0)
    d_t7 = tl.where(beyond1, 0.0, d_t6) + w113
    w114 = tl.where(w50, 0.0, d_t2 * w58 + w3 * d_t7)
    d_t8 = -d_gap2
    w115 = w54 * w63 + w53 * w65 - w9 * ((tl.where(beyond, d_factor4, 0.0) - w53 * w64) / w8)
    d_t9 = tl.where(beyond, 0.0, d_t8) + tl.where(beyond, 0.5 * w115 / w8, 0.0)
    w116 = d_t4 * w58 + w33 * d_d_factor + w30 * w82 + w16 * w96 + w3 * d_t9
    w117 = tl.where(w55, 0.0, w116)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _mobius_add_double_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w26), w5 * (w16 * factor2 + factor * w26), w76, w91, w93, w6 * (w6 * (w51 + w51) + factor1 * w52), w6 * (w74 + factor1 * w105), w6 * (w75 + factor1 * w100), w6 * (w76 + factor1 * w91), w6 * (factor1 * w57), w6 * (w114 + (factor1 * w74 + w114)), w5 * (w6 * (factor1 * w33) + factor * w52), w5 * (w5 * (w56 + (factor * w33 + w56)) + factor * w57), w5 * (w75 + factor * w74), w5 * (w93 + factor * w91), w5 * (w100 + factor * w105), w5 * (w117 + (factor * w100 + w117))), turn=3, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w118 = d_t4 * w62 + d_t2 * w70 + d_k * w80 + d_t * w86 + w23 * d_t5 + w14 * d_k1
    return (_out0, _out1, tl.where(w2, 0.0, w118 + w10 * d_t7 + w7 * d_t9), _out3)


mobius_add_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


@triton.jit
def _mobius_scalar_mul_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_scalar_mul_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_scalar_mul_2(live, T, x, fixed):
    return (tl.abs(fixed * x),)


@triton.jit
def _mobius_scalar_mul_3(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_scalar_mul_4(live, T, x, w, factor):
    v = w * x
    return (factor * v,)


@triton.jit
def mobius_scalar_mul(tile, SPEC, T, r, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_scalar_mul_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _mobius_scalar_mul_1, (w4,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    stretch = special.artanhc_0(t1)
    gain = r * (w4 * (factor * stretch))
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_2, (fixed,), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w3 * w1
    w7 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_scalar_mul_3, (w7,), turn=3, space=0, reads=(0,), peaks=(False,), writes=())
    ratio = gain / fixed
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w8
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w6 < reached
    scale = ratio * shrink
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), scale)
    (_out0,) = sweep(tile, SPEC, _mobius_scalar_mul_4, (w7, factor1), turn=4, space=0, reads=(0,), peaks=(), writes=(4,))
    return (_out0,)


mobius_scalar_mul_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


@triton.jit
def _mobius_scalar_mul_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _mobius_scalar_mul_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _mobius_scalar_mul_backward_2(live, T, x, fixed):
    return (tl.abs(fixed * x),)


@triton.jit
def _mobius_scalar_mul_backward_3(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _mobius_scalar_mul_backward_4(live, T, x, g_out, w, w1, w2, w3, w4):
    v = w * x
    v1 = w1 * x
    return (w2 * g_out + w3 * v1 + w4 * v,)


@triton.jit
def mobius_scalar_mul_backward(tile, SPEC, T, r, c, limit):
    (w,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_1, (w5,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    stretch = special.artanhc_0(t1)
    w10 = w5 * (factor * stretch)
    gain = r * w10
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_2, (fixed,), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w11 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor) = sweep(tile, SPEC, _mobius_scalar_mul_backward_3, (w11,), turn=3, space=0, reads=(0, 4), peaks=(False, False), writes=())
    ratio = gain / fixed
    w12 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w12
    w13 = ratio * ratio
    t3 = t2 * w13
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w9 < reached
    scale = ratio * shrink
    w14 = sqrt(tl.where(beyond1, t2, 1.0))
    w15 = limit / w14
    factor1 = tl.where(beyond1, w15, scale)
    d_scale = tl.where(beyond1, 0.0, d_factor)
    w16 = -(0.5 * (w15 * (tl.where(beyond1, d_factor, 0.0) / w14)) / w14)
    d_shrink = ratio * d_scale
    d_t = d_shrink * special.tanhc_1(t3, shrink)
    d_t1 = tl.where(beyond1, w16, 0.0) + w13 * d_t
    w17 = ratio * (t2 * d_t)
    d_ratio = w17 + (shrink * d_scale + w17)
    w18 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w19 = tl.where(w18, 0.0, w3 * d_t1)
    d_gain = d_ratio / fixed
    w20 = w5 * (r * d_gain)
    d_factor1 = stretch * w20
    d_stretch = factor * w20
    d_t2 = d_stretch * special.artanhc_1(t1, stretch)
    w21 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor1, 0.0) / w7)) / w7), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w21
    w22 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w23 = tl.where(w22, 0.0, w3 * d_t3)
    (_out0,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_4, (w5, w11, w11 * factor1, w11 * (w19 + w19), w5 * (w23 + w23)), turn=4, space=0, reads=(0, 4), peaks=(), writes=(5,))
    return (_out0, w10 * d_gain, tl.where(w2, 0.0, w12 * d_t1 + w6 * d_t3))


mobius_scalar_mul_backward_sweeps = ((0, ((5, 6, 7),), ()), (0, ((5, 6, 7),), ()), (0, ((5, 6, 7),), ()), (0, ((5, 6, 7), (5, 6, 7)), ()), (0, (), (5,)))


@triton.jit
def _mobius_scalar_mul_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _mobius_scalar_mul_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _mobius_scalar_mul_double_backward_2(live, T, x, fixed):
    return (tl.abs(fixed * x),)


@triton.jit
def _mobius_scalar_mul_double_backward_3(live, T, x, g_out, gg_x, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x)


@triton.jit
def _mobius_scalar_mul_double_backward_4(live, T, x, g_out, gg_x, w, w1, w2, d_d_factor, w3, w4, w5, w6):
    v = w * x
    v1 = w1 * x
    return (w6 * gg_x + w3 * g_out + w4 * v1 + w5 * v, w2 * gg_x + d_d_factor * v1)


@triton.jit
def mobius_scalar_mul_double_backward(tile, SPEC, T, r, c, limit, gg_r, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_0, (), turn=0, space=0, reads=(0, 4, 5), peaks=(True, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_1, (w5,), turn=1, space=0, reads=(0, 5), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    stretch = special.artanhc_0(t1)
    w10 = w5 * (factor * stretch)
    gain = r * w10
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_2, (fixed,), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w11 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_gg_x1) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_3, (w11,), turn=3, space=0, reads=(0, 4, 5), peaks=(False, False, False), writes=())
    ratio = gain / fixed
    w12 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w12
    w13 = ratio * ratio
    t3 = t2 * w13
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w9 < reached
    scale = ratio * shrink
    w14 = sqrt(tl.where(beyond1, t2, 1.0))
    w15 = limit / w14
    factor1 = tl.where(beyond1, w15, scale)
    d_scale = tl.where(beyond1, 0.0, d_factor)
    w16 = tl.where(beyond1, d_factor, 0.0) / w14
    w17 = 0.5 * (w15 * w16) / w14
    d_shrink = ratio * d_scale
    w18 = special.tanhc_1(t3, shrink)
    d_t = d_shrink * w18
    w19 = t2 * d_t
    d_t1 = tl.where(beyond1, -w17, 0.0) + w13 * d_t
    w20 = ratio * w19
    d_ratio = w20 + (shrink * d_scale + w20)
    w21 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w22 = tl.where(w21, 0.0, w3 * d_t1)
    d_gain = d_ratio / fixed
    w23 = w5 * (r * d_gain)
    d_factor1 = stretch * w23
    d_stretch = factor * w23
    w24 = special.artanhc_1(t1, stretch)
    d_t2 = d_stretch * w24
    w25 = tl.where(beyond, d_factor1, 0.0) / w7
    w26 = 0.5 * (w8 * w25) / w7
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w26, 0.0)
    w27 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w28 = tl.where(w27, 0.0, w3 * d_t3)
    w29 = tl.where(w2, 0.0, gg_c)
    w30 = w5 * v_dot_gg_x
    w31 = tl.where(w27, 0.0, w30 + w30)
    d_d_t = w3 * w31 + w6 * w29
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w32 = tl.where(beyond, d_d_t, 0.0) / w7
    w33 = 0.5 * w32
    w34 = w8 * w33 / w7
    d_d_factor = tl.where(beyond, -w34, 0.0)
    d_d_stretch = w24 * d_d_t1
    w35 = w5 * (factor * d_d_stretch + stretch * d_d_factor)
    d_d_gain = r * w35 + w10 * gg_r
    d_d_ratio = d_d_gain / fixed
    w36 = w11 * v_dot_gg_x1
    d_factor2 = w11 * g_out_dot_gg_x
    w37 = tl.where(w21, 0.0, w36 + w36)
    d_d_t2 = w3 * w37 + w12 * w29
    w38 = d_d_ratio + d_d_ratio
    w39 = ratio * w38
    d_d_t3 = t2 * w39 + w13 * d_d_t2
    d_d_shrink = w18 * d_d_t3
    d_d_scale = ratio * d_d_shrink + shrink * d_d_ratio
    w40 = tl.where(beyond1, d_d_t2, 0.0) / w14
    w41 = 0.5 * w40
    w42 = w15 * w41 / w14
    d_d_factor1 = tl.where(beyond1, 0.0, d_d_scale) + tl.where(beyond1, -w42, 0.0)
    d_scale1 = tl.where(beyond1, 0.0, d_factor2)
    w43 = w15 * ((tl.where(beyond1, d_factor2, 0.0) - w16 * w41) / w14)
    w44 = tl.where(beyond1, 0.5 * (w17 * w40 + w16 * w42 - w43) / w14, 0.0)
    d_shrink1 = d_scale * d_d_ratio + ratio * d_scale1
    d_t4 = d_shrink * d_d_t3 * special.tanhc_2(t3, shrink, w18) + w18 * d_shrink1
    d_t5 = d_t * w39 + w44 + w13 * d_t4
    w45 = ratio * (d_t * d_d_t2 + t2 * d_t4)
    d_ratio1 = w45 + (w19 * w38 + d_scale * d_d_shrink + shrink * d_scale1 + w45)
    w46 = tl.where(w21, 0.0, d_t1 * w29 + w3 * d_t5)
    d_gain1 = d_ratio1 / fixed
    w47 = w5 * (d_gain * gg_r + r * d_gain1)
    d_factor3 = w23 * d_d_stretch + stretch * w47
    d_stretch1 = w23 * d_d_factor + factor * w47
    d_t6 = d_stretch * d_d_t1 * special.artanhc_2(t1, stretch, w24) + w24 * d_stretch1
    w48 = w26 * w32 + w25 * w34 - w8 * ((tl.where(beyond, d_factor3, 0.0) - w25 * w33) / w7)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w48 / w7, 0.0)
    w49 = tl.where(w27, 0.0, d_t3 * w29 + w3 * d_t7)
    (_out0, _out3) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_4, (w5, w11, w11 * factor1, d_d_factor1, w11 * d_d_factor1, w11 * (w46 + w46), w5 * (w49 + w49), w11 * (w11 * (w22 + w22)) + w5 * (w5 * (w28 + w28))), turn=4, space=0, reads=(0, 4, 5), peaks=(), writes=(8, 11))
    w50 = tl.where(w2, 0.0, d_t3 * w31 + d_t1 * w37 + w12 * d_t5 + w6 * d_t7)
    return (_out0, d_gain * w35 + w10 * d_gain1, w50, _out3)


mobius_scalar_mul_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11),), ()), (0, ((8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11)), ()), (0, (), (8, 11)))


@triton.jit
def _gyration_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _gyration_1(live, T, x, y, v, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v1)


@triton.jit
def _gyration_2(live, T, x, y, v, w, factor, w1, factor1):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    return (s * s, v * s, v1 * s)


@triton.jit
def _gyration_3(live, T, x, y, v, w, factor, w1, factor1, w2, w3):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    return (v + w2 * v1 + w3 * s,)


@triton.jit
def gyration(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _gyration_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w3 * w1
    w5 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2) = sweep(tile, SPEC, _gyration_1, (w4, w5), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    (s_dot_s, v_dot_s, v_dot_s1) = sweep(tile, SPEC, _gyration_2, (w4, factor, w5, factor1), turn=2, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w8 = limit * limit
    t2 = tl.where(beyond, w8, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w8, t1)
    gap1 = 1.0 - t3
    w9 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w9
    denominator = k + gap * gap1
    w10 = k + (gap + gap1)
    w11 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w12 = factor * (w2 * tl.where(w11, v_dot_s, 0.0))
    w13 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w14 = w2 * (factor * tl.where(w13, v_dot_v2, 0.0))
    w15 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w16 = tl.where(w15, v_dot_s1, 0.0)
    w17 = -(2.0 * (w2 * (factor * (w6 * w12) - factor * (w14 * w16)))) - w10 * w14
    w18 = (w10 * w12 + 2.0 * (factor * (w2 * (w12 * w16 - w9 * w14)))) / denominator
    (_out0,) = sweep(tile, SPEC, _gyration_3, (w4, factor, w5, factor1, w18, w17 / denominator), turn=3, space=0, reads=(0, 1, 2), peaks=(), writes=(5,))
    return (_out0,)


gyration_sweeps = ((0, ((5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()), (0, (), (5,)))


@triton.jit
def _gyration_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _gyration_backward_1(live, T, x, y, v, g_out, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v1, v1 * g_out, v2 * g_out, v1 * v2, v * v2)


@triton.jit
def _gyration_backward_2(live, T, x, y, v, g_out, w, factor, w1, factor1):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    return (s * s, v * s, v1 * s, s * g_out, v2 * s)


@triton.jit
def _gyration_backward_3(live, T, x, y, v, g_out, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    return (w9 * g_out + w10 * s + w11 * v + w12 * v1, w4 * g_out + w5 * v1 + w6 * v + w7 * s + w8 * v2, g_out + w2 * v1 + w3 * s)


@triton.jit
def gyration_backward(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _gyration_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out, v_dot_g_out1, v_dot_v3, v_dot_v4) = sweep(tile, SPEC, _gyration_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    (s_dot_s, v_dot_s, v_dot_s1, s_dot_g_out, v_dot_s2) = sweep(tile, SPEC, _gyration_backward_2, (w5, factor, w6, factor1), turn=2, space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False), writes=())
    w13 = limit * limit
    t2 = tl.where(beyond, w13, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w13, t1)
    gap1 = 1.0 - t3
    w14 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w14
    denominator = k + gap * gap1
    w15 = k + (gap + gap1)
    w16 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w17 = tl.where(w16, v_dot_s, 0.0)
    w18 = w3 * w17
    w19 = factor * w18
    w20 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = tl.where(w20, v_dot_v2, 0.0)
    w22 = factor * w21
    w23 = w3 * w22
    w24 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w25 = tl.where(w24, v_dot_s1, 0.0)
    w26 = w19 * w25 - w14 * w23
    w27 = w3 * w26
    w28 = w7 * w19
    w29 = w23 * w25
    w30 = factor * w28 - factor * w29
    w31 = (w15 * w19 + 2.0 * (factor * w27)) / denominator
    w32 = (-(2.0 * (w3 * w30)) - w15 * w23) / denominator
    w33 = s_dot_g_out / denominator
    w34 = v_dot_g_out / denominator
    d_denominator = -(w31 * w34) - w32 * w33
    w35 = 2.0 * w33
    w36 = 2.0 * w34
    w37 = w3 * w35
    w38 = factor * w37
    w39 = factor * w36
    w40 = w3 * w39
    w41 = tl.where(w24, w23 * w38 + w19 * w40, 0.0)
    w42 = w25 * w38 - w14 * w40 - w15 * w33
    w43 = w19 * w34 - w23 * w33
    w44 = w25 * w40 - w7 * w38 + w15 * w34
    w45 = w3 * w42
    w46 = tl.where(w20, factor * w45, 0.0)
    w47 = factor * w44
    w48 = tl.where(w16, w3 * w47, 0.0)
    d_k = d_denominator + w43
    d_gap = w43 + gap1 * d_denominator
    d_gap1 = w43 + gap * d_denominator
    w49 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w50 = tl.where(w49, 0.0, w3 * d_k - w23 * w40)
    w51 = w50 + w50
    w52 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w53 = w32 * tl.where(w52, v_dot_g_out, 0.0) + w7 * w41 + w21 * w48 + w25 * w51
    d_factor = w29 * w37 - w28 * w37 + w27 * w36 + w21 * w45 + w18 * w44 + w53
    w54 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w55 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w56 = w32 * tl.where(w54, v_dot_g_out1, 0.0) + w41 * tl.where(w55, v_dot_v3, 0.0)
    w57 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w58 = tl.abs(v_dot_s2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor1 = w56 + w48 * tl.where(w57, v_dot_v4, 0.0) + w51 * tl.where(w58, v_dot_s2, 0.0)
    d_t = -d_gap1
    w59 = 0.5 * (w12 * (tl.where(beyond1, d_factor1, 0.0) / w11)) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w59, 0.0)
    w60 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w61 = tl.where(w60, 0.0, w3 * d_t1)
    d_t2 = -d_gap
    w62 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w62
    w63 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w64 = tl.where(w63, 0.0, w3 * d_t3 - w19 * w38)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _gyration_backward_3, (w5, factor, w6, factor1, w46, w48, w6 * (factor1 * w32), w6 * (factor1 * w41), w6 * (factor1 * w48), w6 * (factor1 * w51), w6 * (w61 + w61), w5 * (w31 + factor * w32), w5 * (w41 + factor * w51), w5 * (w46 + factor * w48), w5 * (w64 + (factor * w41 + w64))), turn=3, space=0, reads=(0, 1, 2, 5), peaks=(), writes=(6, 7, 8))
    w65 = w26 * w39 - w30 * w35 + w22 * w42 + w17 * w47 + w14 * d_k + w10 * d_t1
    return (_out0, _out1, _out2, tl.where(w2, 0.0, w65 + w7 * d_t3))


gyration_backward_sweeps = ((0, ((6, 7, 8, 9), (6, 7, 8, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (7, 9), (7, 9), (7, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (7, 9)), ()), (0, (), (6, 7, 8)))


@triton.jit
def _gyration_double_backward_0(live, T, x, y, v, g_out, gg_x, gg_y):
    return (tl.abs(x), tl.abs(y), g_out * gg_x, v * gg_x, g_out * gg_y, v * gg_y)


@triton.jit
def _gyration_double_backward_1(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v1, v1 * g_out, v2 * g_out, v1 * v2, v * v2, v1 * gg_x, v1 * gg_y, v2 * gg_y, v1 * gg_v, v2 * gg_v, v2 * gg_x)


@triton.jit
def _gyration_double_backward_2(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, factor, w1, factor1):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    return (s * s, v * s, v1 * s, s * g_out, v2 * s, s * gg_x, s * gg_y, s * gg_v)


@triton.jit
def _gyration_double_backward_3(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, factor, w1, factor1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20, w21, w22, w23, w24, w25):
    v1 = w * x
    v2 = w1 * y
    s = factor * v1 + factor1 * v2
    w26 = w5 * gg_v + w19 * gg_y + w20 * gg_x + w21 * v2 + w22 * g_out + w23 * s + w24 * v + w25 * v1
    w27 = w12 * gg_y + w13 * s + w14 * v + w15 * v1 + w16 * g_out + w3 * gg_v + w17 * gg_x + w18 * v2
    return (w26, w27, w3 * gg_y + w5 * gg_x + w6 * v2 + w10 * v1 + w11 * s, gg_v + w2 * gg_y + w4 * gg_x + w7 * v2 + w9 * s + w8 * v1)


@triton.jit
def gyration_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, w1, g_out_dot_gg_x, v_dot_gg_x, g_out_dot_gg_y, v_dot_gg_y) = sweep(tile, SPEC, _gyration_double_backward_0, (), turn=0, space=0, reads=(0, 1, 2, 5, 6, 7), peaks=(True, True, False, False, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out, v_dot_g_out1, v_dot_v3, v_dot_v4, v_dot_gg_x1, v_dot_gg_y1, v_dot_gg_y2, v_dot_gg_v, v_dot_gg_v1, v_dot_gg_x2) = sweep(tile, SPEC, _gyration_double_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    (s_dot_s, v_dot_s, v_dot_s1, s_dot_g_out, v_dot_s2, s_dot_gg_x, s_dot_gg_y, s_dot_gg_v) = sweep(tile, SPEC, _gyration_double_backward_2, (w5, factor, w6, factor1), turn=2, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False), writes=())
    w13 = limit * limit
    t2 = tl.where(beyond, w13, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w13, t1)
    gap1 = 1.0 - t3
    w14 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w14
    denominator = k + gap * gap1
    w15 = k + (gap + gap1)
    w16 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w17 = tl.where(w16, v_dot_s, 0.0)
    w18 = w3 * w17
    w19 = factor * w18
    w20 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = tl.where(w20, v_dot_v2, 0.0)
    w22 = factor * w21
    w23 = w3 * w22
    w24 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w25 = tl.where(w24, v_dot_s1, 0.0)
    w26 = w19 * w25 - w14 * w23
    w27 = w3 * w26
    w28 = w7 * w19
    w29 = w23 * w25
    w30 = factor * w28 - factor * w29
    w31 = (w15 * w19 + 2.0 * (factor * w27)) / denominator
    w32 = (-(2.0 * (w3 * w30)) - w15 * w23) / denominator
    w33 = s_dot_g_out / denominator
    w34 = v_dot_g_out / denominator
    d_denominator = -(w31 * w34) - w32 * w33
    w35 = 2.0 * w33
    w36 = 2.0 * w34
    w37 = w3 * w35
    w38 = factor * w37
    w39 = factor * w36
    w40 = w3 * w39
    w41 = tl.where(w24, w23 * w38 + w19 * w40, 0.0)
    w42 = w25 * w38 - w14 * w40 - w15 * w33
    w43 = w19 * w34 - w23 * w33
    w44 = w25 * w40 - w7 * w38 + w15 * w34
    w45 = w3 * w42
    w46 = factor * w44
    w47 = tl.where(w16, w3 * w46, 0.0)
    d_k = d_denominator + w43
    d_gap = w43 + gap1 * d_denominator
    d_gap1 = w43 + gap * d_denominator
    w48 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w49 = tl.where(w48, 0.0, w3 * d_k - w23 * w40)
    w50 = w49 + w49
    w51 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w52 = tl.where(w51, v_dot_g_out, 0.0)
    d_factor = w29 * w37 - w28 * w37 + w27 * w36 + w21 * w45 + w18 * w44 + (w32 * w52 + w7 * w41 + w21 * w47 + w25 * w50)
    w53 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w54 = tl.where(w53, v_dot_g_out1, 0.0)
    w55 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w56 = tl.where(w55, v_dot_v3, 0.0)
    w57 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w58 = tl.where(w57, v_dot_v4, 0.0)
    w59 = tl.abs(v_dot_s2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w60 = tl.where(w59, v_dot_s2, 0.0)
    d_factor1 = w32 * w54 + w41 * w56 + w47 * w58 + w50 * w60
    d_t = -d_gap1
    w61 = tl.where(beyond1, d_factor1, 0.0) / w11
    w62 = 0.5 * (w12 * w61) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w62, 0.0)
    w63 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w64 = tl.where(w63, 0.0, w3 * d_t1)
    w65 = w6 * (factor1 * w50)
    d_t2 = -d_gap
    w66 = tl.where(beyond, d_factor, 0.0) / w8
    w67 = 0.5 * (w9 * w66) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w67, 0.0)
    w68 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w69 = tl.where(w68, 0.0, w3 * d_t3 - w19 * w38)
    w70 = w5 * (w41 + factor * w50)
    w71 = tl.where(w2, 0.0, gg_c)
    w72 = w5 * v_dot_gg_x1
    w73 = w5 * v_dot_gg_x
    w74 = w5 * s_dot_gg_x
    w75 = w5 * g_out_dot_gg_x
    w76 = tl.where(w68, 0.0, w72 + w72)
    d_d_t = w3 * w76 + w7 * w71
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w77 = tl.where(beyond, d_d_t, 0.0) / w8
    w78 = 0.5 * w77
    w79 = w9 * w78 / w8
    d_d_factor = tl.where(beyond, -w79, 0.0)
    d_d_gap = -d_d_t1
    w80 = w6 * v_dot_gg_y2
    w81 = w6 * s_dot_gg_y
    w82 = w6 * v_dot_gg_y
    w83 = w6 * v_dot_gg_y1
    w84 = w6 * g_out_dot_gg_y
    w85 = tl.where(w63, 0.0, w80 + w80)
    d_d_t2 = w3 * w85 + w10 * w71
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w86 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w87 = 0.5 * w86
    w88 = w12 * w87 / w11
    d_d_factor1 = tl.where(beyond1, -w88, 0.0)
    w89 = tl.where(w59, w50 * d_d_factor1, 0.0)
    w90 = tl.where(w57, w47 * d_d_factor1, 0.0)
    w91 = tl.where(w55, w41 * d_d_factor1, 0.0)
    w92 = tl.where(w53, w32 * d_d_factor1, 0.0)
    w93 = w21 * d_d_factor
    w94 = w60 * d_d_factor1 + factor1 * w81 + w25 * d_d_factor + factor * w74
    w95 = s_dot_gg_v + w58 * d_d_factor1 + factor1 * w82 + w93 + factor * w73
    w96 = w74 + (w56 * d_d_factor1 + factor1 * w83 + w7 * d_d_factor) + factor * w72
    w97 = w54 * d_d_factor1 + factor1 * w84 + w52 * d_d_factor + factor * w75
    w98 = tl.where(w48, 0.0, w94 + w94)
    d_d_k = w3 * w98 + w14 * w71
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w99 = d_d_k + (d_d_gap - d_d_t3)
    w100 = tl.where(w16, w95, 0.0)
    w101 = w3 * w100 + w17 * w71
    w102 = factor * w101 + w18 * d_d_factor
    w103 = tl.where(w20, v_dot_gg_v + w73, 0.0)
    w104 = w50 * w74 + w47 * w73 + w41 * w72 + w32 * w75 + w44 * w101 + w45 * w103
    w105 = w93 + factor * w103
    w106 = w3 * w105 + w22 * w71
    w107 = tl.where(w24, w96, 0.0)
    w108 = w19 * w107 + w25 * w102 - w14 * w106 - w23 * w98
    w109 = w3 * w108 + w26 * w71
    w110 = w37 * d_d_factor
    w111 = -(w19 * w76) - w7 * w102 + w23 * w107 + w25 * w106
    w112 = factor * w111 - w28 * d_d_factor + w29 * d_d_factor
    w113 = w15 * w102 + w19 * w99 + 2.0 * (factor * w109 + w27 * d_d_factor)
    w114 = (w113 - w31 * d_d_denominator) / denominator
    w115 = tl.where(w51, w32 * d_d_factor, 0.0) + w114
    w116 = -(w23 * w99) - w15 * w106 + 2.0 * (w3 * w112 - w30 * w71) - w32 * d_d_denominator
    w117 = w116 / denominator
    w118 = (w97 - w33 * d_d_denominator) / denominator
    w119 = (w75 - w34 * d_d_denominator) / denominator
    d_denominator1 = -(w33 * w117) - w34 * w114 - w32 * w118 - w31 * w119
    w120 = 2.0 * w118
    w121 = 2.0 * w119
    w122 = -(w3 * w120) - w35 * w71
    w123 = factor * w122
    w124 = w110 - w123
    w125 = w123 - w110
    w126 = w104 + w36 * w109 + w37 * w111 - w29 * w122 + w28 * w122 + w27 * w121
    w127 = w36 * d_d_factor + factor * w121
    w128 = w39 * w71 + w3 * w127
    w129 = -(w40 * w98) - w33 * w99 + w38 * w107 + w25 * w124 - w14 * w128
    w130 = w50 * d_d_factor + w40 * w102 + w38 * w106 + w23 * w124 + w19 * w128
    w131 = tl.where(w24, w130, 0.0)
    w132 = w129 - w15 * w118
    w133 = w34 * w102 - w33 * w106 - w23 * w118 + w19 * w119
    w134 = w34 * w99 + w40 * w107 - w38 * w76 + w7 * w125 + w25 * w128 + w15 * w119
    w135 = w42 * w71 + w3 * w132
    w136 = tl.where(w20, w47 * d_d_factor + w45 * d_d_factor + factor * w135, 0.0)
    w137 = w44 * d_d_factor + factor * w134
    w138 = tl.where(w16, w46 * w71 + w3 * w137, 0.0)
    d_k1 = d_denominator1 + w133
    d_gap2 = w133 - d_denominator * d_d_t3 + gap1 * d_denominator1
    d_gap3 = w133 - d_denominator * d_d_t1 + gap * d_denominator1
    w139 = tl.where(w48, 0.0, d_k * w71 - w40 * w106 - w23 * w128 + w3 * d_k1)
    w140 = w139 + w139
    w141 = tl.abs(v_dot_gg_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w142 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w143 = w47 * tl.where(w141, v_dot_gg_v, 0.0) + w65 * tl.where(w142, v_dot_gg_y1, 0.0)
    w144 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w145 = w143 + w70 * tl.where(w144, v_dot_gg_x1, 0.0) + w56 * w89 + w52 * w117
    d_factor2 = w126 + w21 * w135 + w18 * w134 + (w145 + w7 * w131 + w21 * w138 + w25 * w140)
    w146 = tl.abs(v_dot_gg_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w147 = tl.abs(v_dot_gg_y2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w148 = w47 * tl.where(w146, v_dot_gg_v1, 0.0) + w65 * tl.where(w147, v_dot_gg_y2, 0.0)
    w149 = tl.abs(v_dot_gg_x2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w150 = w148 + w70 * tl.where(w149, v_dot_gg_x2, 0.0) + w10 * w89 + w54 * w117
    d_factor3 = w50 * w81 + w47 * w82 + w41 * w83 + w32 * w84 + (w150 + w56 * w131 + w58 * w138 + w60 * w140)
    d_t4 = -d_gap3
    w151 = w12 * ((tl.where(beyond1, d_factor3, 0.0) - w61 * w87) / w11)
    w152 = tl.where(beyond1, 0.5 * (w62 * w86 + w61 * w88 - w151) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w152
    w153 = tl.where(w63, 0.0, d_t1 * w71 + w3 * d_t5)
    d_t6 = -d_gap2
    w154 = w67 * w77 + w66 * w79 - w9 * ((tl.where(beyond, d_factor2, 0.0) - w66 * w78) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w154 / w8, 0.0)
    w155 = d_t3 * w71 + w41 * d_d_factor - w38 * w102 + w19 * w125 + w3 * d_t7
    w156 = tl.where(w68, 0.0, w155)
    (_out0, _out1, _out2, _out4) = sweep(tile, SPEC, _gyration_double_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w32), w6 * (factor1 * w47), w5 * (w31 + factor * w32), w5 * (tl.where(w20, factor * w45, 0.0) + factor * w47), w90, w92, w115, w117, w136, w138, w6 * (w6 * (w64 + w64) + factor1 * w65), w6 * (w89 + factor1 * w140), w6 * (w90 + factor1 * w138), w6 * (w91 + factor1 * w131), w6 * (w92 + factor1 * w117), w6 * (factor1 * w70), w6 * (w153 + (factor1 * w89 + w153)), w5 * (w6 * (factor1 * w41) + factor * w65), w5 * (w5 * (w69 + (factor * w41 + w69)) + factor * w70), w5 * (w91 + factor * w89), w5 * (w115 + factor * w117), w5 * (w131 + factor * w140), w5 * (w136 + factor * w138), w5 * (w156 + (factor * w131 + w156))), turn=3, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(), writes=(10, 11, 12, 14))
    w157 = d_t3 * w76 + d_t1 * w85 + d_k * w98 + w46 * w100 + w42 * w105
    w158 = w157 + w39 * w108 + w35 * w112 - w30 * w120 + w26 * w127 + w22 * w132
    w159 = tl.where(w2, 0.0, w158 + w17 * w137 + w14 * d_k1 + w10 * d_t5 + w7 * d_t7)
    return (_out0, _out1, _out2, w159, _out4)


gyration_double_backward_sweeps = ((0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13), (10, 11, 13, 14), (10, 11, 12, 13), (10, 11, 13, 14)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 13, 14), (11, 13), (11, 13)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 13, 14)), ()), (0, (), (10, 11, 12, 14)))


@triton.jit
def _transp_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _transp_1(live, T, x, y, v, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v2)


@triton.jit
def _transp_2(live, T, x, y, v, w, w1, shared, w2, w3):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w2 * v2 + w3 * v1
    return (d * d, v * d, v2 * d)


@triton.jit
def _transp_3(live, T, x, y, v, w, w1, w2, shared, w3, w4, w5, w6):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w3 * v2 + w4 * v1
    return (w2 * v + w5 * v2 + w6 * d,)


@triton.jit
def transp(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _transp_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w3 * w1
    w5 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2) = sweep(tile, SPEC, _transp_1, (w4, w5), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    w8 = tl.where(factor < factor1, factor, factor1)
    w9 = factor1 - w8
    w10 = w8 - factor
    (d_dot_d, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _transp_2, (w4, w5, w8, w9, w10), turn=2, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w11 = limit * limit
    t2 = tl.where(beyond, w11, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w11, t1)
    gap1 = 1.0 - t3
    w12 = gap1 / gap
    w13 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w13
    denominator = k + gap * gap1
    w14 = k + (gap + gap1)
    w15 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w16 = factor1 * (w2 * tl.where(w15, v_dot_d, 0.0))
    w17 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w18 = w2 * (factor1 * tl.where(w17, v_dot_v2, 0.0))
    w19 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w20 = tl.where(w19, v_dot_d1, 0.0)
    w21 = -(2.0 * (w2 * (factor1 * (w7 * w16) - factor1 * (w18 * w20))))
    w22 = (w14 * w16 + 2.0 * (factor1 * (w2 * (w16 * w20 - w13 * w18)))) / denominator
    (_out0,) = sweep(tile, SPEC, _transp_3, (w4, w5, w12, w8, w9, w10, w12 * w22, w12 * ((w21 - w14 * w18) / denominator)), turn=3, space=0, reads=(0, 1, 2), peaks=(), writes=(5,))
    return (_out0,)


transp_sweeps = ((0, ((5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()), (0, (), (5,)))


@triton.jit
def _transp_backward_0(live, T, x, y, v, g_out):
    return (tl.abs(x), tl.abs(y), v * g_out)


@triton.jit
def _transp_backward_1(live, T, x, y, v, g_out, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v2, v2 * g_out, v1 * g_out, v1 * v2, v * v1)


@triton.jit
def _transp_backward_2(live, T, x, y, v, g_out, w, w1, shared, w2, w3):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w2 * v2 + w3 * v1
    return (d * d, v * d, v2 * d, d * g_out, v1 * d)


@triton.jit
def _transp_backward_3(live, T, x, y, v, g_out, w, w1, w2, shared, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w3 * v2 + w4 * v1
    return (w11 * g_out + w12 * v2 + w13 * v + w14 * d + w15 * v1, w7 * g_out + w8 * d + w9 * v + w10 * v2, w2 * g_out + w5 * v2 + w6 * d)


@triton.jit
def transp_backward(tile, SPEC, T, c, limit):
    (w, w1, v_dot_g_out) = sweep(tile, SPEC, _transp_backward_0, (), turn=0, space=0, reads=(0, 1, 2, 5), peaks=(True, True, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out1, v_dot_g_out2, v_dot_v3, v_dot_v4) = sweep(tile, SPEC, _transp_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    w13 = tl.where(factor < factor1, factor, factor1)
    w14 = factor1 - w13
    w15 = w13 - factor
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_g_out, v_dot_d2) = sweep(tile, SPEC, _transp_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    w17 = gap1 / gap
    w18 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w18
    denominator = k + gap * gap1
    w19 = k + (gap + gap1)
    w20 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = tl.where(w20, v_dot_d, 0.0)
    w22 = w3 * w21
    w23 = factor1 * w22
    w24 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w25 = tl.where(w24, v_dot_v2, 0.0)
    w26 = factor1 * w25
    w27 = w3 * w26
    w28 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w29 = tl.where(w28, v_dot_d1, 0.0)
    w30 = w23 * w29 - w18 * w27
    w31 = w3 * w30
    w32 = w10 * w23
    w33 = w27 * w29
    w34 = factor1 * w32 - factor1 * w33
    w35 = (w19 * w23 + 2.0 * (factor1 * w31)) / denominator
    w36 = (-(2.0 * (w3 * w34)) - w19 * w27) / denominator
    w37 = w17 * w36
    w38 = w17 * d_dot_g_out / denominator
    w39 = w17 * v_dot_g_out1 / denominator
    d_denominator = -(w35 * w39) - w36 * w38
    w40 = 2.0 * w38
    w41 = 2.0 * w39
    w42 = w3 * w40
    w43 = factor1 * w42
    w44 = factor1 * w41
    w45 = w3 * w44
    w46 = tl.where(w28, w27 * w43 + w23 * w45, 0.0)
    w47 = w29 * w43 - w18 * w45 - w19 * w38
    w48 = w23 * w39 - w27 * w38
    w49 = w29 * w45 - w10 * w43 + w19 * w39
    w50 = w3 * w47
    w51 = tl.where(w24, factor1 * w50, 0.0)
    w52 = factor1 * w49
    w53 = tl.where(w20, w3 * w52, 0.0)
    d_k = d_denominator + w48
    w54 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w55 = tl.where(w54, 0.0, w3 * d_k - w27 * w45)
    w56 = w55 + w55
    w57 = w13 * w37
    w58 = w13 * w46
    w59 = w13 * w53
    w60 = w13 * w56
    w61 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w62 = w37 * tl.where(w61, v_dot_g_out1, 0.0) + w10 * w46 + w25 * w53
    w63 = tl.abs(v_dot_g_out2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w64 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w65 = w37 * tl.where(w63, v_dot_g_out2, 0.0) + w46 * tl.where(w64, v_dot_v3, 0.0)
    w66 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w67 = tl.abs(v_dot_d2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w68 = w65 + w53 * tl.where(w66, v_dot_v4, 0.0) + w56 * tl.where(w67, v_dot_d2, 0.0)
    d_factor = -w68
    d_factor1 = w33 * w42 - w32 * w42 + w31 * w41 + w25 * w50 + w22 * w49 + (w62 + w29 * w56)
    w69 = (v_dot_g_out + w36 * d_dot_g_out + w35 * v_dot_g_out1) / gap
    d_gap = w48 + gap * d_denominator + w69
    d_gap1 = w48 + gap1 * d_denominator - w17 * w69
    d_t = -d_gap
    w70 = 0.5 * (w12 * (tl.where(beyond1, d_factor1, 0.0) / w11)) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w70, 0.0)
    w71 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w72 = tl.where(w71, 0.0, w3 * d_t1 - w23 * w43)
    d_t2 = -d_gap1
    w73 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w73
    w74 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w75 = tl.where(w74, 0.0, w3 * d_t3)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _transp_backward_3, (w5, w6, w17, w13, w14, w15, w51, w53, w6 * (w57 + (w17 * w35 + w14 * w37)), w6 * (w60 + (w46 + w14 * w56)), w6 * (w59 + (w51 + w14 * w53)), w6 * (w72 + (w58 + w14 * w46 + w72)), w5 * (w15 * w37 - w57), w5 * (w15 * w46 - w58), w5 * (w15 * w53 - w59), w5 * (w15 * w56 - w60), w5 * (w75 + w75)), turn=3, space=0, reads=(0, 1, 2, 5), peaks=(), writes=(6, 7, 8))
    w76 = w30 * w44 - w34 * w40 + w26 * w47 + w21 * w52 + w18 * d_k + w10 * d_t1
    return (_out0, _out1, _out2, tl.where(w2, 0.0, w76 + w7 * d_t3))


transp_backward_sweeps = ((0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 9), (6, 9), (6, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (6, 9)), ()), (0, (), (6, 7, 8)))


@triton.jit
def _transp_double_backward_0(live, T, x, y, v, g_out, gg_x, gg_y, gg_v):
    return (tl.abs(x), tl.abs(y), v * g_out, g_out * gg_x, v * gg_x, g_out * gg_y, v * gg_y, g_out * gg_v)


@triton.jit
def _transp_double_backward_1(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, w1):
    v1 = w * x
    v2 = w1 * y
    return (v1 * v1, v2 * v2, v * v2, v2 * g_out, v1 * g_out, v1 * v2, v * v1, v2 * gg_x, v1 * gg_x, v2 * gg_y, v2 * gg_v, v1 * gg_v, v1 * gg_y)


@triton.jit
def _transp_double_backward_2(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, w1, shared, w2, w3):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w2 * v2 + w3 * v1
    return (d * d, v * d, v2 * d, d * g_out, v1 * d, d * gg_x, d * gg_y, d * gg_v)


@triton.jit
def _transp_double_backward_3(live, T, x, y, v, g_out, gg_x, gg_y, gg_v, w, w1, w2, shared, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29):
    v1 = w * x
    v2 = w1 * y
    raw = v2 - v1
    d = shared * raw + w3 * v2 + w4 * v1
    w30 = w23 * gg_x + w24 * d + w25 * v + w26 * v2 + w27 * g_out + w8 * gg_v + w28 * gg_y + w29 * v1
    w31 = w6 * gg_v + w16 * gg_y + w17 * gg_x + w18 * v1 + w19 * g_out + w20 * d + w21 * v + w22 * v2
    w32 = w6 * gg_y + w8 * gg_x + w10 * v1 + w9 * g_out + w14 * v2 + w15 * d
    w33 = w2 * gg_v + w5 * gg_y + w7 * gg_x + w11 * v1 + w13 * d + w12 * v2 + w9 * v
    return (w30, w31, w32, w33)


@triton.jit
def transp_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, w1, v_dot_g_out, g_out_dot_gg_x, v_dot_gg_x, g_out_dot_gg_y, v_dot_gg_y, g_out_dot_gg_v) = sweep(tile, SPEC, _transp_double_backward_0, (), turn=0, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(True, True, False, False, False, False, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out1, v_dot_g_out2, v_dot_v3, v_dot_v4, v_dot_gg_x1, v_dot_gg_x2, v_dot_gg_y1, v_dot_gg_v, v_dot_gg_v1, v_dot_gg_y2) = sweep(tile, SPEC, _transp_double_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w8 = sqrt(tl.where(beyond, t, 1.0))
    w9 = limit / w8
    factor = tl.where(beyond, w9, 1.0)
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    w13 = tl.where(factor < factor1, factor, factor1)
    w14 = factor1 - w13
    w15 = w13 - factor
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_g_out, v_dot_d2, d_dot_gg_x, d_dot_gg_y, d_dot_gg_v) = sweep(tile, SPEC, _transp_double_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    w17 = gap1 / gap
    w18 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w18
    denominator = k + gap * gap1
    w19 = k + (gap + gap1)
    w20 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = tl.where(w20, v_dot_d, 0.0)
    w22 = w3 * w21
    w23 = factor1 * w22
    w24 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w25 = tl.where(w24, v_dot_v2, 0.0)
    w26 = factor1 * w25
    w27 = w3 * w26
    w28 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w29 = tl.where(w28, v_dot_d1, 0.0)
    w30 = w23 * w29 - w18 * w27
    w31 = w3 * w30
    w32 = w10 * w23
    w33 = w27 * w29
    w34 = factor1 * w32 - factor1 * w33
    w35 = (w19 * w23 + 2.0 * (factor1 * w31)) / denominator
    w36 = (-(2.0 * (w3 * w34)) - w19 * w27) / denominator
    w37 = w17 * w36
    w38 = w17 * d_dot_g_out / denominator
    w39 = w17 * v_dot_g_out1 / denominator
    d_denominator = -(w35 * w39) - w36 * w38
    w40 = 2.0 * w38
    w41 = 2.0 * w39
    w42 = w3 * w40
    w43 = factor1 * w42
    w44 = factor1 * w41
    w45 = w3 * w44
    w46 = tl.where(w28, w27 * w43 + w23 * w45, 0.0)
    w47 = w29 * w43 - w18 * w45 - w19 * w38
    w48 = w23 * w39 - w27 * w38
    w49 = w29 * w45 - w10 * w43 + w19 * w39
    w50 = w3 * w47
    w51 = factor1 * w49
    w52 = tl.where(w20, w3 * w51, 0.0)
    d_k = d_denominator + w48
    w53 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w54 = tl.where(w53, 0.0, w3 * d_k - w27 * w45)
    w55 = w54 + w54
    w56 = w13 * w37
    w57 = w13 * w46
    w58 = w13 * w52
    w59 = w13 * w55
    w60 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w61 = tl.where(w60, v_dot_g_out1, 0.0)
    w62 = tl.abs(v_dot_g_out2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w63 = tl.where(w62, v_dot_g_out2, 0.0)
    w64 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w65 = tl.where(w64, v_dot_v3, 0.0)
    w66 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w67 = tl.where(w66, v_dot_v4, 0.0)
    w68 = tl.abs(v_dot_d2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w69 = tl.where(w68, v_dot_d2, 0.0)
    d_factor = -(w37 * w63 + w46 * w65 + w52 * w67 + w55 * w69)
    d_factor1 = w33 * w42 - w32 * w42 + w31 * w41 + w25 * w50 + w22 * w49 + (w37 * w61 + w10 * w46 + w25 * w52 + w29 * w55)
    w70 = (v_dot_g_out + w36 * d_dot_g_out + w35 * v_dot_g_out1) / gap
    d_gap = w48 + gap * d_denominator + w70
    d_gap1 = w48 + gap1 * d_denominator - w17 * w70
    d_t = -d_gap
    w71 = tl.where(beyond1, d_factor1, 0.0) / w11
    w72 = 0.5 * (w12 * w71) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w72, 0.0)
    w73 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w74 = tl.where(w73, 0.0, w3 * d_t1 - w23 * w43)
    w75 = w6 * (w59 + (w46 + w14 * w55))
    d_t2 = -d_gap1
    w76 = tl.where(beyond, d_factor, 0.0) / w8
    w77 = 0.5 * (w9 * w76) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w77, 0.0)
    w78 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w79 = tl.where(w78, 0.0, w3 * d_t3)
    w80 = w5 * (w15 * w55 - w59)
    w81 = tl.where(w2, 0.0, gg_c)
    w82 = w5 * v_dot_gg_x2
    w83 = w5 * d_dot_gg_x
    w84 = w5 * v_dot_gg_x
    w85 = w5 * v_dot_gg_x1
    w86 = w5 * g_out_dot_gg_x
    w87 = tl.where(w78, 0.0, w82 + w82)
    d_d_t = w3 * w87 + w7 * w81
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w88 = tl.where(beyond, d_d_t, 0.0) / w8
    w89 = 0.5 * w88
    w90 = w9 * w89 / w8
    d_d_factor = tl.where(beyond, -w90, 0.0)
    d_d_gap = -d_d_t1
    w91 = w6 * v_dot_gg_y1
    w92 = w6 * v_dot_gg_y
    w93 = w6 * d_dot_gg_y
    w94 = w6 * g_out_dot_gg_y
    w95 = tl.where(w73, 0.0, w91 + w91)
    d_d_t2 = w3 * w95 + w10 * w81
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w96 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w97 = 0.5 * w96
    w98 = w12 * w97 / w11
    d_d_factor1 = tl.where(beyond1, -w98, 0.0)
    w99 = (w17 * d_d_t1 - d_d_t3) / gap
    w100 = tl.where(w68, -(w55 * d_d_factor), 0.0)
    w101 = tl.where(w66, -(w52 * d_d_factor), 0.0)
    w102 = tl.where(w64, -(w46 * d_d_factor), 0.0)
    w103 = tl.where(w62, -(w37 * d_d_factor), 0.0)
    w104 = w25 * d_d_factor1
    w105 = w93 + (w15 * w85 - w65 * d_d_factor + w10 * d_d_factor1) + w14 * w91
    w106 = w15 * w83 - w69 * d_d_factor + w29 * d_d_factor1 + w14 * w93 + w13 * (w93 - w83)
    w107 = d_dot_gg_v - w67 * d_d_factor + w15 * w84 + w104 + w14 * w92 + w13 * (w92 - w84)
    w108 = w15 * w86 - w63 * d_d_factor + w61 * d_d_factor1 + w14 * w94 + w13 * (w94 - w86)
    w109 = tl.where(w53, 0.0, w106 + w106)
    d_d_k = w3 * w109 + w18 * w81
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w110 = d_d_k + (d_d_gap - d_d_t3)
    w111 = tl.where(w20, w107, 0.0)
    w112 = w3 * w111 + w21 * w81
    w113 = factor1 * w112 + w22 * d_d_factor1
    w114 = tl.where(w24, v_dot_gg_v + w92, 0.0)
    w115 = w104 + factor1 * w114
    w116 = w3 * w115 + w26 * w81
    w117 = tl.where(w28, w105 + w13 * (w91 - w85), 0.0)
    w118 = w23 * w117 + w29 * w113 - w18 * w116 - w27 * w109
    w119 = w3 * w118 + w30 * w81
    w120 = w42 * d_d_factor1
    w121 = -(w23 * w95) - w10 * w113 + w27 * w117 + w29 * w116
    w122 = factor1 * w121 - w32 * d_d_factor1 + w33 * d_d_factor1
    w123 = w19 * w113 + w23 * w110 + 2.0 * (factor1 * w119 + w31 * d_d_factor1)
    w124 = (w123 - w35 * d_d_denominator) / denominator
    w125 = -(w27 * w110) - w19 * w116 + 2.0 * (w3 * w122 - w34 * w81) - w36 * d_d_denominator
    w126 = w125 / denominator
    w127 = tl.where(w60, w37 * d_d_factor1, 0.0) + w17 * w124 + w35 * w99
    w128 = g_out_dot_gg_v + w70 * d_d_t1 + v_dot_g_out1 * w124 + d_dot_g_out * w126
    w129 = w17 * w126 + w36 * w99
    w130 = (d_dot_g_out * w99 - w38 * d_d_denominator + w17 * w108) / denominator
    w131 = (v_dot_g_out1 * w99 - w39 * d_d_denominator + w17 * w94) / denominator
    d_denominator1 = -(w38 * w126) - w39 * w124 - w36 * w130 - w35 * w131
    w132 = 2.0 * w130
    w133 = 2.0 * w131
    w134 = -(w3 * w132) - w40 * w81
    w135 = factor1 * w134
    w136 = w49 * w112 + w50 * w114 + w41 * w119 + w42 * w121 - w33 * w134
    w137 = w120 - w135
    w138 = w135 - w120
    w139 = w41 * d_d_factor1 + factor1 * w133
    w140 = w44 * w81 + w3 * w139
    w141 = -(w45 * w109) - w38 * w110 + w43 * w117 + w29 * w137 - w18 * w140
    w142 = w39 * w110 + w45 * w117 - w43 * w95 + w10 * w138 + w29 * w140
    w143 = w55 * d_d_factor1 + w45 * w113 + w43 * w116 + w27 * w137 + w23 * w140
    w144 = tl.where(w28, w143, 0.0)
    w145 = w141 - w19 * w130
    w146 = w39 * w113 - w38 * w116 - w27 * w130 + w23 * w131
    w147 = w142 + w19 * w131
    w148 = w47 * w81 + w3 * w145
    w149 = tl.where(w24, w52 * d_d_factor1 + w50 * d_d_factor1 + factor1 * w148, 0.0)
    w150 = w49 * d_d_factor1 + factor1 * w147
    w151 = tl.where(w20, w51 * w81 + w3 * w150, 0.0)
    d_k1 = d_denominator1 + w146
    w152 = -(d_denominator * d_d_t3) - w70 * w99 + w146 + gap1 * d_denominator1
    w153 = tl.where(w53, 0.0, d_k * w81 - w45 * w116 - w27 * w140 + w3 * d_k1)
    w154 = w153 + w153
    w155 = w13 * w75
    w156 = w13 * w80
    w157 = w13 * w100
    w158 = w13 * w129
    w159 = w13 * w144
    w160 = w13 * w151
    w161 = w13 * w154
    w162 = tl.abs(v_dot_gg_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w163 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w164 = w52 * tl.where(w162, v_dot_gg_v, 0.0) + w75 * tl.where(w163, v_dot_gg_y1, 0.0)
    w165 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w166 = w164 + w80 * tl.where(w165, v_dot_gg_x1, 0.0) + w65 * w100 + w61 * w129
    w167 = w55 * w93 + w52 * w92 + w46 * w91 + w37 * w94 + (w166 + w10 * w144 + w25 * w151 + w29 * w154)
    w168 = tl.abs(v_dot_gg_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w169 = tl.abs(v_dot_gg_y2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w170 = w52 * tl.where(w168, v_dot_gg_v1, 0.0) + w75 * tl.where(w169, v_dot_gg_y2, 0.0)
    w171 = tl.abs(v_dot_gg_x2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w172 = w170 + w80 * tl.where(w171, v_dot_gg_x2, 0.0) + w7 * w100 + w63 * w129
    w173 = w55 * w83 + w52 * w84 + w46 * w85 + w37 * w86 + (w172 + w65 * w144 + w67 * w151 + w69 * w154)
    d_factor2 = -w173
    d_factor3 = w136 + w32 * w134 + w31 * w133 + w25 * w148 + w22 * w147 + w167
    w174 = (w128 + w36 * w108 + w35 * w94) / gap
    d_gap2 = w146 - d_denominator * d_d_t1 + gap * d_denominator1 + w174
    d_gap3 = w152 - w17 * w174
    d_t4 = -d_gap2
    w175 = w12 * ((tl.where(beyond1, d_factor3, 0.0) - w71 * w97) / w11)
    w176 = tl.where(beyond1, 0.5 * (w72 * w96 + w71 * w98 - w175) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w176
    w177 = d_t1 * w81 + w46 * d_d_factor1 - w43 * w113 + w23 * w138 + w3 * d_t5
    w178 = tl.where(w73, 0.0, w177)
    w179 = w6 * (w155 + (w6 * (w74 + (w57 + w14 * w46 + w74)) + w14 * w75))
    d_t6 = -d_gap3
    w180 = w77 * w88 + w76 * w90 - w9 * ((tl.where(beyond, d_factor2, 0.0) - w76 * w89) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w180 / w8, 0.0)
    w181 = tl.where(w78, 0.0, d_t3 * w81 + w3 * d_t7)
    (_out0, _out1, _out2, _out4) = sweep(tile, SPEC, _transp_double_backward_3, (w5, w6, w17, w13, w14, w15, w6 * (w56 + (w17 * w35 + w14 * w37)), w6 * (w58 + (tl.where(w24, factor1 * w50, 0.0) + w14 * w52)), w5 * (w15 * w37 - w56), w5 * (w15 * w52 - w58), w99, w101, w103, w127, w129, w149, w151, w179, w6 * (w156 + (w5 * (w15 * w46 - w57) + w14 * w80)), w6 * (w157 + (w102 + w14 * w100)), w6 * (w158 + (w127 + w14 * w129)), w6 * (w161 + (w144 + w14 * w154)), w6 * (w160 + (w149 + w14 * w151)), w6 * (w178 + (w159 + w14 * w144 + w178)), w5 * (w5 * (w79 + w79) + w15 * w80 - w156), w5 * (w100 + w15 * w154 - w161), w5 * (w101 + w15 * w151 - w160), w5 * (w102 + w15 * w144 - w159), w5 * (w103 + w15 * w129 - w158), w5 * (w15 * w75 - w155), w5 * (w181 + (w15 * w100 - w157 + w181))), turn=3, space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(), writes=(10, 11, 12, 14))
    w182 = d_t3 * w87 + d_t1 * w95 + d_k * w109 + w51 * w111 + w47 * w115
    w183 = w182 + w44 * w118 + w40 * w122 - w34 * w132 + w30 * w139 + w26 * w145
    w184 = tl.where(w2, 0.0, w183 + w21 * w150 + w18 * d_k1 + w10 * d_t5 + w7 * d_t7)
    return (_out0, _out1, _out2, w184, _out4)


transp_double_backward_sweeps = ((0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 13), (10, 11, 12, 13), (10, 11, 13, 14), (10, 11, 12, 13), (10, 11, 13, 14), (10, 11, 13)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 13, 14), (10, 13), (10, 13)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 13, 14)), ()), (0, (), (10, 11, 12, 14)))


ANY_WIDTH = {}

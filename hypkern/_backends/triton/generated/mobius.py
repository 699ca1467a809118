"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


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
    (w, w1) = sweep(tile, SPEC, _mobius_add_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w3 * w1
    w5 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _mobius_add_1, (w4, w5), space=0, reads=(0, 1), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _mobius_add_2, (w4, factor, w5, factor1), space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    sweep(tile, SPEC, _mobius_add_3, (w4, factor, w5, factor1, w10 * factor2, w11 * factor2), space=0, reads=(0, 1), peaks=(), writes=(4,))
    return ()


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
    (w, w1) = sweep(tile, SPEC, _mobius_add_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_v2) = sweep(tile, SPEC, _mobius_add_backward_1, (w5, w6), space=0, reads=(0, 1, 4), peaks=(False, False, False, False, False), writes=())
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
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1) = sweep(tile, SPEC, _mobius_add_backward_2, (w5, factor, w6, factor1), space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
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
    d_factor1 = k * w34 + (w26 * v_dot_g_out + v_dot_v * w32 + v_dot_s * w38)
    d_factor2 = w26 * v_dot_g_out1 + w32 * v_dot_v2 + w38 * v_dot_s1
    d_t1 = -d_gap
    w39 = 0.5 * (w12 * (tl.where(beyond1, d_factor2, 0.0) / w11)) / w11
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w39, 0.0)
    w40 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w41 = tl.where(w40, 0.0, w3 * d_t2)
    d_t3 = -d_gap1
    w42 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t4 = tl.where(beyond, 0.0, d_t3) + w42
    w43 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w44 = tl.where(w43, 0.0, w16 * w29 + w3 * d_t4)
    sweep(tile, SPEC, _mobius_add_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w26), w6 * (factor1 * w32), w6 * (factor1 * w38), w6 * (w41 + w41), w5 * (w16 * factor2 + factor * w26), w5 * (w32 + factor * w38), w5 * (w44 + (factor * w32 + w44))), space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    w45 = tl.where(w2, 0.0, w23 * d_t + w14 * d_k + w10 * d_t2 + w7 * d_t4)
    return (w45,)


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
    (w, w1, g_out_dot_gg_x, g_out_dot_gg_y) = sweep(tile, SPEC, _mobius_add_double_backward_0, (), space=0, reads=(0, 1, 4, 5, 6), peaks=(True, True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_v2, v_dot_gg_x, v_dot_gg_y, v_dot_gg_y1, v_dot_gg_x1) = sweep(tile, SPEC, _mobius_add_double_backward_1, (w5, w6), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False, False, False), writes=())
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
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, s_dot_gg_x, s_dot_gg_y) = sweep(tile, SPEC, _mobius_add_double_backward_2, (w5, factor, w6, factor1), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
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
    d_factor1 = k * w35 + (w26 * v_dot_g_out + v_dot_v * w33 + v_dot_s * w39)
    d_factor2 = w26 * v_dot_g_out1 + w33 * v_dot_v2 + w39 * v_dot_s1
    d_t1 = -d_gap
    w40 = tl.where(beyond1, d_factor2, 0.0) / w11
    w41 = 0.5 * (w12 * w40) / w11
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w41, 0.0)
    w42 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w43 = tl.where(w42, 0.0, w3 * d_t2)
    w44 = w6 * (factor1 * w39)
    d_t3 = -d_gap1
    w45 = tl.where(beyond, d_factor1, 0.0) / w8
    w46 = 0.5 * (w9 * w45) / w8
    d_t4 = tl.where(beyond, 0.0, d_t3) + tl.where(beyond, -w46, 0.0)
    w47 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w48 = tl.where(w47, 0.0, w16 * w30 + w3 * d_t4)
    w49 = w5 * (w33 + factor * w39)
    w50 = tl.where(w2, 0.0, gg_c)
    w51 = w5 * v_dot_gg_x
    w52 = w5 * s_dot_gg_x
    w53 = w5 * g_out_dot_gg_x
    w54 = tl.where(w47, 0.0, w51 + w51)
    d_d_t = w3 * w54 + w7 * w50
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w55 = tl.where(beyond, d_d_t, 0.0) / w8
    w56 = 0.5 * w55
    w57 = w9 * w56 / w8
    d_d_factor = tl.where(beyond, -w57, 0.0)
    w58 = w6 * v_dot_gg_y1
    w59 = w6 * s_dot_gg_y
    w60 = w6 * v_dot_gg_y
    w61 = w6 * g_out_dot_gg_y
    w62 = tl.where(w42, 0.0, w58 + w58)
    d_d_t2 = w3 * w62 + w10 * w50
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w63 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w64 = 0.5 * w63
    w65 = w12 * w64 / w11
    d_d_factor1 = tl.where(beyond1, -w65, 0.0)
    w66 = w39 * d_d_factor1
    w67 = w33 * d_d_factor1
    w68 = w26 * d_d_factor1
    w69 = v_dot_s1 * d_d_factor1 + factor1 * w59 + v_dot_s * d_d_factor
    w70 = v_dot_v2 * d_d_factor1 + factor1 * w60 + v_dot_v * d_d_factor
    w71 = v_dot_g_out1 * d_d_factor1 + factor1 * w61 + v_dot_g_out * d_d_factor
    w72 = w69 + factor * w52
    w73 = w71 + factor * w53
    w74 = tl.where(w37, 0.0, w72 + w72)
    d_d_k = w3 * w74 + w14 * w50
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w75 = (-(w15 * d_d_denominator) - d_d_t1) / denominator
    w76 = (factor * d_d_k + k * d_d_factor - w16 * d_d_denominator) / denominator
    w77 = tl.where(w18, w52 + w70 + factor * w51, 0.0)
    w78 = w14 * w75 + w15 * w74 + w16 * w77 + w19 * w76
    w79 = w15 * w77 + w19 * w75 + w7 * w76 + w16 * w54
    w80 = w17 * w75 + w15 * w78 + w20 * w75 + w21 * w76 + w16 * w79 + w22 * w76
    d_d_t4 = w3 * w80 + w23 * w50
    w81 = tl.where(beyond2, d_d_t4, 0.0) / w24
    w82 = 0.5 * w81
    w83 = w25 * w82 / w24
    d_d_factor2 = tl.where(beyond2, -w83, 0.0)
    w84 = w31 * w74 - w36 * d_d_denominator + w29 * w78 + w30 * w77 + s_dot_g_out * d_d_factor2
    w85 = w15 * d_d_factor2 + factor2 * w75
    w86 = w31 * w77 - w35 * d_d_denominator + w30 * w54 + w29 * w79 + v_dot_g_out * d_d_factor2
    w87 = w26 * d_d_factor + w16 * d_d_factor2 + factor2 * w76
    d_factor3 = s_dot_g_out * w75 + v_dot_g_out * w76 + w16 * w53 + w15 * w73
    w88 = w25 * ((tl.where(beyond2, d_factor3, 0.0) - w27 * w82) / w24)
    d_t5 = tl.where(beyond2, 0.5 * (w28 * w81 + w27 * w83 - w88) / w24, 0.0)
    w89 = d_t * w50 + w3 * d_t5
    w90 = w29 * w76 + w16 * w89
    w91 = w29 * w75 + w15 * w89
    w92 = w86 + factor2 * w53 + w22 * w89 + w7 * w90 + w21 * w89 + w19 * w91
    w93 = tl.where(w18, w31 * w76 + w30 * w75 + w15 * w90 + w16 * w91, 0.0)
    w94 = w39 * d_d_factor + w93
    w95 = w84 + factor2 * w73 + w19 * w90 + w20 * w89 + w17 * w89 + w14 * w91
    w96 = w92 / denominator
    w97 = w95 / denominator
    d_denominator1 = -(w35 * w76) - w36 * w75 - w16 * w96 - w15 * w97
    d_k1 = d_denominator1 + (w35 * d_d_factor + factor * w96)
    d_gap2 = w97 - d_denominator * d_d_t3 + gap1 * d_denominator1
    d_gap3 = gap * d_denominator1 - d_denominator * d_d_t1
    w98 = tl.where(w37, 0.0, d_k * w50 + w31 * w75 + w15 * w91 + w3 * d_k1)
    w99 = w98 + w98
    w100 = w44 * v_dot_gg_y + w49 * v_dot_gg_x + v_dot_v2 * w66 + v_dot_g_out * w85
    d_factor4 = w39 * w52 + w33 * w51 + w26 * w53 + w35 * d_d_k + k * w96 + (w100 + v_dot_v * w94 + v_dot_s * w99)
    w101 = w44 * v_dot_gg_y1 + w49 * v_dot_gg_x1 + v_dot_v1 * w66 + v_dot_g_out1 * w85
    d_factor5 = w39 * w59 + w33 * w60 + w26 * w61 + (w101 + v_dot_v2 * w94 + v_dot_s1 * w99)
    d_t6 = -d_gap3
    w102 = w12 * ((tl.where(beyond1, d_factor5, 0.0) - w40 * w64) / w11)
    w103 = tl.where(beyond1, 0.5 * (w41 * w63 + w40 * w65 - w102) / w11, 0.0)
    d_t7 = tl.where(beyond1, 0.0, d_t6) + w103
    w104 = tl.where(w42, 0.0, d_t2 * w50 + w3 * d_t7)
    d_t8 = -d_gap2
    w105 = w46 * w55 + w45 * w57 - w9 * ((tl.where(beyond, d_factor4, 0.0) - w45 * w56) / w8)
    d_t9 = tl.where(beyond, 0.0, d_t8) + tl.where(beyond, 0.5 * w105 / w8, 0.0)
    w106 = tl.where(w47, 0.0, d_t4 * w50 + w30 * w76 + w16 * w90 + w3 * d_t9)
    w107 = w33 * d_d_factor + w106
    sweep(tile, SPEC, _mobius_add_double_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w26), w5 * (w16 * factor2 + factor * w26), w68, w85, w87, w6 * (w6 * (w43 + w43) + factor1 * w44), w6 * (w66 + factor1 * w99), w6 * (w67 + factor1 * w94), w6 * (w68 + factor1 * w85), w6 * (factor1 * w49), w6 * (w104 + (factor1 * w66 + w104)), w5 * (w6 * (factor1 * w33) + factor * w44), w5 * (w5 * (w48 + (factor * w33 + w48)) + factor * w49), w5 * (w67 + factor * w66), w5 * (w87 + factor * w85), w5 * (w94 + factor * w99), w5 * (w107 + (factor * w94 + w107))), space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w108 = d_t4 * w54 + d_t2 * w62 + d_k * w74 + d_t * w80 + w23 * d_t5 + w14 * d_k1
    return (tl.where(w2, 0.0, w108 + w10 * d_t7 + w7 * d_t9),)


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
    (w,) = sweep(tile, SPEC, _mobius_scalar_mul_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _mobius_scalar_mul_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    stretch = special.artanhc_0(t1)
    gain = r * (w4 * (factor * stretch))
    fixed = tl.where(gain == 0.0, 1.0, gain)
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_2, (fixed,), space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w3 * w1
    w7 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _mobius_scalar_mul_3, (w7,), space=0, reads=(0,), peaks=(False,), writes=())
    ratio = gain / fixed
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w8
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w6 < reached
    scale = ratio * shrink
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), scale)
    sweep(tile, SPEC, _mobius_scalar_mul_4, (w7, factor1), space=0, reads=(0,), peaks=(), writes=(4,))
    return ()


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
    (w,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_1, (w5,), space=0, reads=(0,), peaks=(False,), writes=())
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
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_backward_2, (fixed,), space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w11 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor) = sweep(tile, SPEC, _mobius_scalar_mul_backward_3, (w11,), space=0, reads=(0, 4), peaks=(False, False), writes=())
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
    sweep(tile, SPEC, _mobius_scalar_mul_backward_4, (w5, w11, w11 * factor1, w11 * (w19 + w19), w5 * (w23 + w23)), space=0, reads=(0, 4), peaks=(), writes=(5,))
    return (w10 * d_gain, tl.where(w2, 0.0, w12 * d_t1 + w6 * d_t3))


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
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_0, (), space=0, reads=(0, 4, 5), peaks=(True, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_1, (w5,), space=0, reads=(0, 5), peaks=(False, False), writes=())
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
    (w1,) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_2, (fixed,), space=0, reads=(0,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w11 = fixed / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_gg_x1) = sweep(tile, SPEC, _mobius_scalar_mul_double_backward_3, (w11,), space=0, reads=(0, 4, 5), peaks=(False, False, False), writes=())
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
    sweep(tile, SPEC, _mobius_scalar_mul_double_backward_4, (w5, w11, w11 * factor1, d_d_factor1, w11 * d_d_factor1, w11 * (w46 + w46), w5 * (w49 + w49), w11 * (w11 * (w22 + w22)) + w5 * (w5 * (w28 + w28))), space=0, reads=(0, 4, 5), peaks=(), writes=(8, 11))
    w50 = tl.where(w2, 0.0, d_t3 * w31 + d_t1 * w37 + w12 * d_t5 + w6 * d_t7)
    return (d_gain * w35 + w10 * d_gain1, w50)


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
    (w, w1) = sweep(tile, SPEC, _gyration_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w3 * w1
    w5 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2) = sweep(tile, SPEC, _gyration_1, (w4, w5), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    (s_dot_s, v_dot_s, v_dot_s1) = sweep(tile, SPEC, _gyration_2, (w4, factor, w5, factor1), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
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
    sweep(tile, SPEC, _gyration_3, (w4, factor, w5, factor1, w18, w17 / denominator), space=0, reads=(0, 1, 2), peaks=(), writes=(5,))
    return ()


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
    (w, w1) = sweep(tile, SPEC, _gyration_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out, v_dot_g_out1, v_dot_v3, v_dot_v4) = sweep(tile, SPEC, _gyration_backward_1, (w5, w6), space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False, False, False), writes=())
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
    (s_dot_s, v_dot_s, v_dot_s1, s_dot_g_out, v_dot_s2) = sweep(tile, SPEC, _gyration_backward_2, (w5, factor, w6, factor1), space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False), writes=())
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
    w52 = w32 * v_dot_g_out + v_dot_v * w41 + v_dot_v2 * w48 + v_dot_s1 * w51
    d_factor = w29 * w37 - w28 * w37 + w27 * w36 + w21 * w45 + w18 * w44 + w52
    d_factor1 = w32 * v_dot_g_out1 + w41 * v_dot_v3 + w48 * v_dot_v4 + w51 * v_dot_s2
    d_t = -d_gap1
    w53 = 0.5 * (w12 * (tl.where(beyond1, d_factor1, 0.0) / w11)) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w53, 0.0)
    w54 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w55 = tl.where(w54, 0.0, w3 * d_t1)
    d_t2 = -d_gap
    w56 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w56
    w57 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w58 = tl.where(w57, 0.0, w3 * d_t3 - w19 * w38)
    sweep(tile, SPEC, _gyration_backward_3, (w5, factor, w6, factor1, w46, w48, w6 * (factor1 * w32), w6 * (factor1 * w41), w6 * (factor1 * w48), w6 * (factor1 * w51), w6 * (w55 + w55), w5 * (w31 + factor * w32), w5 * (w41 + factor * w51), w5 * (w46 + factor * w48), w5 * (w58 + (factor * w41 + w58))), space=0, reads=(0, 1, 2, 5), peaks=(), writes=(6, 7, 8))
    w59 = w26 * w39 - w30 * w35 + w22 * w42 + w17 * w47 + w14 * d_k + w10 * d_t1
    return (tl.where(w2, 0.0, w59 + w7 * d_t3),)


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
    (w, w1, g_out_dot_gg_x, v_dot_gg_x, g_out_dot_gg_y, v_dot_gg_y) = sweep(tile, SPEC, _gyration_double_backward_0, (), space=0, reads=(0, 1, 2, 5, 6, 7), peaks=(True, True, False, False, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out, v_dot_g_out1, v_dot_v3, v_dot_v4, v_dot_gg_x1, v_dot_gg_y1, v_dot_gg_y2, v_dot_gg_v, v_dot_gg_v1, v_dot_gg_x2) = sweep(tile, SPEC, _gyration_double_backward_1, (w5, w6), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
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
    (s_dot_s, v_dot_s, v_dot_s1, s_dot_g_out, v_dot_s2, s_dot_gg_x, s_dot_gg_y, s_dot_gg_v) = sweep(tile, SPEC, _gyration_double_backward_2, (w5, factor, w6, factor1), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False), writes=())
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
    w51 = w32 * v_dot_g_out + v_dot_v * w41 + v_dot_v2 * w47 + v_dot_s1 * w50
    d_factor = w29 * w37 - w28 * w37 + w27 * w36 + w21 * w45 + w18 * w44 + w51
    d_factor1 = w32 * v_dot_g_out1 + w41 * v_dot_v3 + w47 * v_dot_v4 + w50 * v_dot_s2
    d_t = -d_gap1
    w52 = tl.where(beyond1, d_factor1, 0.0) / w11
    w53 = 0.5 * (w12 * w52) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w53, 0.0)
    w54 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w55 = tl.where(w54, 0.0, w3 * d_t1)
    w56 = w6 * (factor1 * w50)
    d_t2 = -d_gap
    w57 = tl.where(beyond, d_factor, 0.0) / w8
    w58 = 0.5 * (w9 * w57) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w58, 0.0)
    w59 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w60 = tl.where(w59, 0.0, w3 * d_t3 - w19 * w38)
    w61 = w5 * (w41 + factor * w50)
    w62 = tl.where(w2, 0.0, gg_c)
    w63 = w5 * v_dot_gg_x1
    w64 = w5 * v_dot_gg_x
    w65 = w5 * s_dot_gg_x
    w66 = w5 * g_out_dot_gg_x
    w67 = tl.where(w59, 0.0, w63 + w63)
    d_d_t = w3 * w67 + w7 * w62
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w68 = tl.where(beyond, d_d_t, 0.0) / w8
    w69 = 0.5 * w68
    w70 = w9 * w69 / w8
    d_d_factor = tl.where(beyond, -w70, 0.0)
    d_d_gap = -d_d_t1
    w71 = w6 * v_dot_gg_y2
    w72 = w6 * s_dot_gg_y
    w73 = w6 * v_dot_gg_y
    w74 = w6 * v_dot_gg_y1
    w75 = w6 * g_out_dot_gg_y
    w76 = tl.where(w54, 0.0, w71 + w71)
    d_d_t2 = w3 * w76 + w10 * w62
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w77 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w78 = 0.5 * w77
    w79 = w12 * w78 / w11
    d_d_factor1 = tl.where(beyond1, -w79, 0.0)
    w80 = w50 * d_d_factor1
    w81 = w47 * d_d_factor1
    w82 = w41 * d_d_factor1
    w83 = w32 * d_d_factor1
    w84 = v_dot_s2 * d_d_factor1 + factor1 * w72 + v_dot_s1 * d_d_factor
    w85 = s_dot_gg_v + v_dot_v4 * d_d_factor1 + factor1 * w73 + v_dot_v2 * d_d_factor
    w86 = v_dot_v3 * d_d_factor1 + factor1 * w74 + v_dot_v * d_d_factor
    w87 = v_dot_g_out1 * d_d_factor1 + factor1 * w75 + v_dot_g_out * d_d_factor
    w88 = w84 + factor * w65
    w89 = tl.where(w48, 0.0, w88 + w88)
    d_d_k = w3 * w89 + w14 * w62
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w90 = d_d_k + (d_d_gap - d_d_t3)
    w91 = tl.where(w16, w85 + factor * w64, 0.0)
    w92 = w3 * w91 + w17 * w62
    w93 = factor * w92 + w18 * d_d_factor
    w94 = tl.where(w20, v_dot_gg_v + w64, 0.0)
    w95 = w50 * w65 + w47 * w64 + w41 * w63 + w32 * w66 + w44 * w92 + w45 * w94
    w96 = factor * w94 + w21 * d_d_factor
    w97 = w3 * w96 + w22 * w62
    w98 = tl.where(w24, w65 + w86 + factor * w63, 0.0)
    w99 = w19 * w98 + w25 * w93 - w14 * w97 - w23 * w89
    w100 = w3 * w99 + w26 * w62
    w101 = w37 * d_d_factor
    w102 = -(w19 * w67) - w7 * w93 + w23 * w98 + w25 * w97
    w103 = factor * w102 - w28 * d_d_factor + w29 * d_d_factor
    w104 = w15 * w93 + w19 * w90 + 2.0 * (factor * w100 + w27 * d_d_factor)
    w105 = (w104 - w31 * d_d_denominator) / denominator
    w106 = w32 * d_d_factor + w105
    w107 = -(w23 * w90) - w15 * w97 + 2.0 * (w3 * w103 - w30 * w62) - w32 * d_d_denominator
    w108 = w107 / denominator
    w109 = (w87 + factor * w66 - w33 * d_d_denominator) / denominator
    w110 = (w66 - w34 * d_d_denominator) / denominator
    d_denominator1 = -(w33 * w108) - w34 * w105 - w32 * w109 - w31 * w110
    w111 = 2.0 * w109
    w112 = 2.0 * w110
    w113 = -(w3 * w111) - w35 * w62
    w114 = factor * w113
    w115 = w101 - w114
    w116 = w114 - w101
    w117 = w95 + w36 * w100 + w37 * w102 - w29 * w113 + w28 * w113 + w27 * w112
    w118 = w36 * d_d_factor + factor * w112
    w119 = w39 * w62 + w3 * w118
    w120 = -(w40 * w89) - w33 * w90 + w38 * w98 + w25 * w115 - w14 * w119
    w121 = tl.where(w24, w40 * w93 + w38 * w97 + w23 * w115 + w19 * w119, 0.0)
    w122 = w50 * d_d_factor + w121
    w123 = w120 - w15 * w109
    w124 = w34 * w93 - w33 * w97 - w23 * w109 + w19 * w110
    w125 = w34 * w90 + w40 * w98 - w38 * w67 + w7 * w116 + w25 * w119 + w15 * w110
    w126 = w42 * w62 + w3 * w123
    w127 = w47 * d_d_factor + tl.where(w20, w45 * d_d_factor + factor * w126, 0.0)
    w128 = w44 * d_d_factor + factor * w125
    w129 = tl.where(w16, w46 * w62 + w3 * w128, 0.0)
    d_k1 = d_denominator1 + w124
    d_gap2 = w124 - d_denominator * d_d_t3 + gap1 * d_denominator1
    d_gap3 = w124 - d_denominator * d_d_t1 + gap * d_denominator1
    w130 = tl.where(w48, 0.0, d_k * w62 - w40 * w97 - w23 * w119 + w3 * d_k1)
    w131 = w130 + w130
    w132 = w47 * v_dot_gg_v + w56 * v_dot_gg_y1 + w61 * v_dot_gg_x1 + v_dot_v3 * w80
    w133 = w132 + v_dot_g_out * w108 + v_dot_v * w122 + v_dot_v2 * w129 + v_dot_s1 * w131
    d_factor2 = w117 + w21 * w126 + w18 * w125 + w133
    w134 = w47 * v_dot_gg_v1 + w56 * v_dot_gg_y2 + w61 * v_dot_gg_x2 + v_dot_v1 * w80
    w135 = w134 + v_dot_g_out1 * w108 + v_dot_v3 * w122 + v_dot_v4 * w129
    d_factor3 = w50 * w72 + w47 * w73 + w41 * w74 + w32 * w75 + (w135 + v_dot_s2 * w131)
    d_t4 = -d_gap3
    w136 = w12 * ((tl.where(beyond1, d_factor3, 0.0) - w52 * w78) / w11)
    w137 = tl.where(beyond1, 0.5 * (w53 * w77 + w52 * w79 - w136) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w137
    w138 = tl.where(w54, 0.0, d_t1 * w62 + w3 * d_t5)
    d_t6 = -d_gap2
    w139 = w58 * w68 + w57 * w70 - w9 * ((tl.where(beyond, d_factor2, 0.0) - w57 * w69) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w139 / w8, 0.0)
    w140 = tl.where(w59, 0.0, d_t3 * w62 - w38 * w93 + w19 * w116 + w3 * d_t7)
    w141 = w41 * d_d_factor + w140
    sweep(tile, SPEC, _gyration_double_backward_3, (w5, factor, w6, factor1, w6 * (factor1 * w32), w6 * (factor1 * w47), w5 * (w31 + factor * w32), w5 * (tl.where(w20, factor * w45, 0.0) + factor * w47), w81, w83, w106, w108, w127, w129, w6 * (w6 * (w55 + w55) + factor1 * w56), w6 * (w80 + factor1 * w131), w6 * (w81 + factor1 * w129), w6 * (w82 + factor1 * w122), w6 * (w83 + factor1 * w108), w6 * (factor1 * w61), w6 * (w138 + (factor1 * w80 + w138)), w5 * (w6 * (factor1 * w41) + factor * w56), w5 * (w5 * (w60 + (factor * w41 + w60)) + factor * w61), w5 * (w82 + factor * w80), w5 * (w106 + factor * w108), w5 * (w122 + factor * w131), w5 * (w127 + factor * w129), w5 * (w141 + (factor * w122 + w141))), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(), writes=(10, 11, 12, 14))
    w142 = d_t3 * w67 + d_t1 * w76 + d_k * w89 + w46 * w91 + w42 * w96 + w39 * w99
    w143 = w142 + w35 * w103 - w30 * w111 + w26 * w118 + w22 * w123 + w17 * w128
    w144 = tl.where(w2, 0.0, w143 + w14 * d_k1 + w10 * d_t5 + w7 * d_t7)
    return (w144,)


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
    (w, w1) = sweep(tile, SPEC, _transp_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w3 * w1
    w5 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2) = sweep(tile, SPEC, _transp_1, (w4, w5), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _transp_2, (w4, w5, w8, w9, w10), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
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
    sweep(tile, SPEC, _transp_3, (w4, w5, w12, w8, w9, w10, w12 * w22, w12 * ((w21 - w14 * w18) / denominator)), space=0, reads=(0, 1, 2), peaks=(), writes=(5,))
    return ()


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
    (w, w1, v_dot_g_out) = sweep(tile, SPEC, _transp_backward_0, (), space=0, reads=(0, 1, 2, 5), peaks=(True, True, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out1, v_dot_g_out2, v_dot_v3, v_dot_v4) = sweep(tile, SPEC, _transp_backward_1, (w5, w6), space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_g_out, v_dot_d2) = sweep(tile, SPEC, _transp_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1, 2, 5), peaks=(False, False, False, False, False), writes=())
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
    w61 = w37 * v_dot_g_out1 + v_dot_v1 * w46 + v_dot_v2 * w53 + v_dot_d1 * w56
    w62 = w37 * v_dot_g_out2 + w46 * v_dot_v3 + w53 * v_dot_v4 + w56 * v_dot_d2
    d_factor = -w62
    d_factor1 = w33 * w42 - w32 * w42 + w31 * w41 + w25 * w50 + w22 * w49 + w61
    w63 = (v_dot_g_out + w36 * d_dot_g_out + w35 * v_dot_g_out1) / gap
    d_gap = w48 + gap * d_denominator + w63
    d_gap1 = w48 + gap1 * d_denominator - w17 * w63
    d_t = -d_gap
    w64 = 0.5 * (w12 * (tl.where(beyond1, d_factor1, 0.0) / w11)) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w64, 0.0)
    w65 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w66 = tl.where(w65, 0.0, w3 * d_t1 - w23 * w43)
    d_t2 = -d_gap1
    w67 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w67
    w68 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w69 = tl.where(w68, 0.0, w3 * d_t3)
    sweep(tile, SPEC, _transp_backward_3, (w5, w6, w17, w13, w14, w15, w51, w53, w6 * (w57 + (w17 * w35 + w14 * w37)), w6 * (w60 + (w46 + w14 * w56)), w6 * (w59 + (w51 + w14 * w53)), w6 * (w66 + (w58 + w14 * w46 + w66)), w5 * (w15 * w37 - w57), w5 * (w15 * w46 - w58), w5 * (w15 * w53 - w59), w5 * (w15 * w56 - w60), w5 * (w69 + w69)), space=0, reads=(0, 1, 2, 5), peaks=(), writes=(6, 7, 8))
    w70 = w30 * w44 - w34 * w40 + w26 * w47 + w21 * w52 + w18 * d_k + w10 * d_t1
    return (tl.where(w2, 0.0, w70 + w7 * d_t3),)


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
    (w, w1, v_dot_g_out, g_out_dot_gg_x, v_dot_gg_x, g_out_dot_gg_y, v_dot_gg_y, g_out_dot_gg_v) = sweep(tile, SPEC, _transp_double_backward_0, (), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(True, True, False, False, False, False, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_v2, v_dot_g_out1, v_dot_g_out2, v_dot_v3, v_dot_v4, v_dot_gg_x1, v_dot_gg_x2, v_dot_gg_y1, v_dot_gg_v, v_dot_gg_v1, v_dot_gg_y2) = sweep(tile, SPEC, _transp_double_backward_1, (w5, w6), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_g_out, v_dot_d2, d_dot_gg_x, d_dot_gg_y, d_dot_gg_v) = sweep(tile, SPEC, _transp_double_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False), writes=())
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
    w60 = w37 * v_dot_g_out1 + v_dot_v1 * w46 + v_dot_v2 * w52 + v_dot_d1 * w55
    w61 = w37 * v_dot_g_out2 + w46 * v_dot_v3 + w52 * v_dot_v4 + w55 * v_dot_d2
    d_factor = -w61
    d_factor1 = w33 * w42 - w32 * w42 + w31 * w41 + w25 * w50 + w22 * w49 + w60
    w62 = (v_dot_g_out + w36 * d_dot_g_out + w35 * v_dot_g_out1) / gap
    d_gap = w48 + gap * d_denominator + w62
    d_gap1 = w48 + gap1 * d_denominator - w17 * w62
    d_t = -d_gap
    w63 = tl.where(beyond1, d_factor1, 0.0) / w11
    w64 = 0.5 * (w12 * w63) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w64, 0.0)
    w65 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w66 = tl.where(w65, 0.0, w3 * d_t1 - w23 * w43)
    w67 = w6 * (w59 + (w46 + w14 * w55))
    d_t2 = -d_gap1
    w68 = tl.where(beyond, d_factor, 0.0) / w8
    w69 = 0.5 * (w9 * w68) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w69, 0.0)
    w70 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w71 = tl.where(w70, 0.0, w3 * d_t3)
    w72 = w5 * (w15 * w55 - w59)
    w73 = tl.where(w2, 0.0, gg_c)
    w74 = w5 * v_dot_gg_x2
    w75 = w5 * d_dot_gg_x
    w76 = w5 * v_dot_gg_x
    w77 = w5 * v_dot_gg_x1
    w78 = w5 * g_out_dot_gg_x
    w79 = tl.where(w70, 0.0, w74 + w74)
    d_d_t = w3 * w79 + w7 * w73
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w80 = tl.where(beyond, d_d_t, 0.0) / w8
    w81 = 0.5 * w80
    w82 = w9 * w81 / w8
    d_d_factor = tl.where(beyond, -w82, 0.0)
    d_d_gap = -d_d_t1
    w83 = w6 * v_dot_gg_y1
    w84 = w6 * v_dot_gg_y
    w85 = w6 * d_dot_gg_y
    w86 = w6 * g_out_dot_gg_y
    w87 = tl.where(w65, 0.0, w83 + w83)
    d_d_t2 = w3 * w87 + w10 * w73
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w88 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w89 = 0.5 * w88
    w90 = w12 * w89 / w11
    d_d_factor1 = tl.where(beyond1, -w90, 0.0)
    w91 = (w17 * d_d_t1 - d_d_t3) / gap
    w92 = w55 * d_d_factor
    w93 = w52 * d_d_factor
    w94 = w46 * d_d_factor
    w95 = w37 * d_d_factor
    w96 = d_dot_gg_v - v_dot_v4 * d_d_factor + w15 * w76 + v_dot_v2 * d_d_factor1
    w97 = w15 * w78 - v_dot_g_out2 * d_d_factor + v_dot_g_out1 * d_d_factor1
    w98 = w85 + (w15 * w77 - v_dot_v3 * d_d_factor + v_dot_v1 * d_d_factor1)
    w99 = w15 * w75 - v_dot_d2 * d_d_factor + v_dot_d1 * d_d_factor1 + w14 * w85
    w100 = w99 + w13 * (w85 - w75)
    w101 = w97 + w14 * w86 + w13 * (w86 - w78)
    w102 = tl.where(w53, 0.0, w100 + w100)
    d_d_k = w3 * w102 + w18 * w73
    d_d_denominator = d_d_k + (-(gap1 * d_d_t1) - gap * d_d_t3)
    w103 = d_d_k + (d_d_gap - d_d_t3)
    w104 = tl.where(w20, w96 + w14 * w84 + w13 * (w84 - w76), 0.0)
    w105 = w3 * w104 + w21 * w73
    w106 = factor1 * w105 + w22 * d_d_factor1
    w107 = tl.where(w24, v_dot_gg_v + w84, 0.0)
    w108 = factor1 * w107 + w25 * d_d_factor1
    w109 = w3 * w108 + w26 * w73
    w110 = tl.where(w28, w98 + w14 * w83 + w13 * (w83 - w77), 0.0)
    w111 = w23 * w110 + w29 * w106 - w18 * w109 - w27 * w102
    w112 = w3 * w111 + w30 * w73
    w113 = w42 * d_d_factor1
    w114 = -(w23 * w87) - w10 * w106 + w27 * w110 + w29 * w109
    w115 = factor1 * w114 - w32 * d_d_factor1 + w33 * d_d_factor1
    w116 = w19 * w106 + w23 * w103 + 2.0 * (factor1 * w112 + w31 * d_d_factor1)
    w117 = (w116 - w35 * d_d_denominator) / denominator
    w118 = -(w27 * w103) - w19 * w109 + 2.0 * (w3 * w115 - w34 * w73) - w36 * d_d_denominator
    w119 = w118 / denominator
    w120 = w37 * d_d_factor1 + w17 * w117 + w35 * w91
    w121 = g_out_dot_gg_v + w62 * d_d_t1 + v_dot_g_out1 * w117 + d_dot_g_out * w119
    w122 = w17 * w119 + w36 * w91
    w123 = (d_dot_g_out * w91 - w38 * d_d_denominator + w17 * w101) / denominator
    w124 = (v_dot_g_out1 * w91 - w39 * d_d_denominator + w17 * w86) / denominator
    d_denominator1 = -(w38 * w119) - w39 * w117 - w36 * w123 - w35 * w124
    w125 = 2.0 * w123
    w126 = 2.0 * w124
    w127 = -(w3 * w125) - w40 * w73
    w128 = factor1 * w127
    w129 = w49 * w105 + w50 * w107 + w41 * w112 + w42 * w114 - w33 * w127
    w130 = w113 - w128
    w131 = w128 - w113
    w132 = w41 * d_d_factor1 + factor1 * w126
    w133 = w44 * w73 + w3 * w132
    w134 = -(w45 * w102) - w38 * w103 + w43 * w110 + w29 * w130 - w18 * w133
    w135 = w39 * w103 + w45 * w110 - w43 * w87 + w10 * w131 + w29 * w133
    w136 = tl.where(w28, w45 * w106 + w43 * w109 + w27 * w130 + w23 * w133, 0.0)
    w137 = w55 * d_d_factor1 + w136
    w138 = w134 - w19 * w123
    w139 = w39 * w106 - w38 * w109 - w27 * w123 + w23 * w124
    w140 = w135 + w19 * w124
    w141 = w47 * w73 + w3 * w138
    w142 = w52 * d_d_factor1 + tl.where(w24, w50 * d_d_factor1 + factor1 * w141, 0.0)
    w143 = w49 * d_d_factor1 + factor1 * w140
    w144 = tl.where(w20, w51 * w73 + w3 * w143, 0.0)
    d_k1 = d_denominator1 + w139
    w145 = -(d_denominator * d_d_t3) - w62 * w91 + w139 + gap1 * d_denominator1
    w146 = tl.where(w53, 0.0, d_k * w73 - w45 * w109 - w27 * w133 + w3 * d_k1)
    w147 = w146 + w146
    w148 = w13 * w67
    w149 = w13 * w72
    w150 = w13 * w92
    w151 = w13 * w122
    w152 = w13 * w137
    w153 = w13 * w144
    w154 = w13 * w147
    w155 = w52 * v_dot_gg_v + w67 * v_dot_gg_y1 + w72 * v_dot_gg_x1 - v_dot_v3 * w92
    w156 = w155 + v_dot_g_out1 * w122 + v_dot_v1 * w137 + v_dot_v2 * w144
    w157 = w55 * w85 + w52 * w84 + w46 * w83 + w37 * w86 + (w156 + v_dot_d1 * w147)
    w158 = w52 * v_dot_gg_v1 + w67 * v_dot_gg_y2 + w72 * v_dot_gg_x2 - v_dot_v * w92
    w159 = w158 + v_dot_g_out2 * w122 + v_dot_v3 * w137 + v_dot_v4 * w144
    w160 = w55 * w75 + w52 * w76 + w46 * w77 + w37 * w78 + (w159 + v_dot_d2 * w147)
    d_factor2 = -w160
    d_factor3 = w129 + w32 * w127 + w31 * w126 + w25 * w141 + w22 * w140 + w157
    w161 = (w121 + w36 * w101 + w35 * w86) / gap
    d_gap2 = w139 - d_denominator * d_d_t1 + gap * d_denominator1 + w161
    d_gap3 = w145 - w17 * w161
    d_t4 = -d_gap2
    w162 = w12 * ((tl.where(beyond1, d_factor3, 0.0) - w63 * w89) / w11)
    w163 = tl.where(beyond1, 0.5 * (w64 * w88 + w63 * w90 - w162) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w163
    w164 = tl.where(w65, 0.0, d_t1 * w73 - w43 * w106 + w23 * w131 + w3 * d_t5)
    w165 = w46 * d_d_factor1 + w164
    w166 = w6 * (w148 + (w6 * (w66 + (w57 + w14 * w46 + w66)) + w14 * w67))
    d_t6 = -d_gap3
    w167 = w69 * w80 + w68 * w82 - w9 * ((tl.where(beyond, d_factor2, 0.0) - w68 * w81) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w167 / w8, 0.0)
    w168 = tl.where(w70, 0.0, d_t3 * w73 + w3 * d_t7)
    sweep(tile, SPEC, _transp_double_backward_3, (w5, w6, w17, w13, w14, w15, w6 * (w56 + (w17 * w35 + w14 * w37)), w6 * (w58 + (tl.where(w24, factor1 * w50, 0.0) + w14 * w52)), w5 * (w15 * w37 - w56), w5 * (w15 * w52 - w58), w91, -w93, -w95, w120, w122, w142, w144, w166, w6 * (w149 + (w5 * (w15 * w46 - w57) + w14 * w72)), w6 * (-(w14 * w92) - w94 - w150), w6 * (w151 + (w120 + w14 * w122)), w6 * (w154 + (w137 + w14 * w147)), w6 * (w153 + (w142 + w14 * w144)), w6 * (w165 + (w152 + w14 * w137 + w165)), w5 * (w5 * (w71 + w71) + w15 * w72 - w149), w5 * (w15 * w147 - w92 - w154), w5 * (w15 * w144 - w93 - w153), w5 * (w15 * w137 - w94 - w152), w5 * (w15 * w122 - w95 - w151), w5 * (w15 * w67 - w148), w5 * (w168 + (w150 - w15 * w92 + w168))), space=0, reads=(0, 1, 2, 5, 6, 7, 8), peaks=(), writes=(10, 11, 12, 14))
    w169 = d_t3 * w79 + d_t1 * w87 + d_k * w102 + w51 * w104 + w47 * w108
    w170 = w169 + w44 * w111 + w40 * w115 - w34 * w125 + w30 * w132 + w26 * w138
    w171 = tl.where(w2, 0.0, w170 + w21 * w143 + w18 * d_k1 + w10 * d_t5 + w7 * d_t7)
    return (w171,)


ANY_WIDTH = {}

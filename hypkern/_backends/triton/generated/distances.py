"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


@triton.jit
def _dist_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _dist_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _dist_2(live, T, x, y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, tl.abs(d))


@triton.jit
def _dist_3(live, T, x, y, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    scaled = w4 * d
    return (scaled * scaled,)


@triton.jit
def dist(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _dist_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _dist_1, (w5, w6), space=0, reads=(0, 1), peaks=(False, False), writes=())
    w7 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w7
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w8 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w8
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    w9 = tl.where(factor < factor1, factor, factor1)
    w10 = factor1 - w9
    w11 = w9 - factor
    (d_dot_d, w2) = sweep(tile, SPEC, _dist_2, (w5, w6, w9, w10, w11), space=0, reads=(0, 1), peaks=(False, True), writes=())
    w12 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w13 = tl.where(w12, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w14 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w13
    unit = tl.where(w14, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w13)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _dist_3, (w5, w6, w9, w10, w11, 1.0 / unit), space=0, reads=(0, 1), peaks=(False,), writes=())
    w15 = limit * limit
    t2 = tl.where(beyond, w15, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w15, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w16 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    bend = 2.0 * special.arsinhc_0(w3 * w16 / pq)
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w17 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared)))
    return (bend / sqrt(pq) * (unit * w17),)


@triton.jit
def _dist_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _dist_backward_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _dist_backward_2(live, T, x, y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, tl.abs(d), v1 * d, v * d)


@triton.jit
def _dist_backward_3(live, T, x, y, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    scaled = w4 * d
    return (scaled * scaled, v1 * scaled, v * scaled)


@triton.jit
def _dist_backward_4(live, T, x, y, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    scaled = w4 * d
    return (w8 * scaled + w9 * d + w10 * v, w5 * scaled + w6 * d + w7 * v1)


@triton.jit
def dist_backward(tile, SPEC, T, c, limit, g_out):
    (w, w1) = sweep(tile, SPEC, _dist_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _dist_backward_1, (w6, w7), space=0, reads=(0, 1), peaks=(False, False), writes=())
    w8 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = sqrt(tl.where(beyond, t, 1.0))
    w10 = limit / w9
    factor = tl.where(beyond, w10, 1.0)
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w4 * w11
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w12 = sqrt(tl.where(beyond1, t1, 1.0))
    w13 = limit / w12
    factor1 = tl.where(beyond1, w13, 1.0)
    w14 = tl.where(factor < factor1, factor, factor1)
    w15 = factor1 - w14
    w16 = w14 - factor
    (d_dot_d, w2, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _dist_backward_2, (w6, w7, w14, w15, w16), space=0, reads=(0, 1), peaks=(False, True, False, False), writes=())
    w17 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w18 = tl.where(w17, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w19 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w18
    unit = tl.where(w19, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w18)
    w20 = 1.0 / unit
    (scaled_dot_scaled, v_dot_scaled, v_dot_scaled1) = sweep(tile, SPEC, _dist_backward_3, (w6, w7, w14, w15, w16, w20), space=0, reads=(0, 1), peaks=(False, False, False), writes=())
    w21 = limit * limit
    t2 = tl.where(beyond, w21, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w21, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w22 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w23 = w4 * w22 / pq
    w24 = special.arsinhc_0(w23)
    bend = 2.0 * w24
    w25 = sqrt(pq)
    w26 = bend / w25
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w27 = sqrt(tl.where(vanishes, 1.0, squared))
    d_squared = tl.where(vanishes, 0.0, 0.5 * tl.where(vanishes, 0.0, unit * (w26 * g_out)) / w27)
    w28 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w29 = tl.where(w28, 0.0, d_squared)
    w30 = w20 * (w29 + w29)
    d_bend = unit * tl.where(vanishes, 0.0, w27) * g_out / w25
    w31 = 2.0 * d_bend * special.arsinhc_1(w23, w24) / pq
    d_pq = -(w23 * w31) - 0.5 * (w26 * d_bend) / w25
    w32 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w33 = tl.where(w32, 0.0, w4 * w31)
    w34 = w33 + w33
    d_gap = gap1 * d_pq
    d_gap1 = gap * d_pq
    w35 = w14 * w30
    w36 = w14 * w34
    d_factor = w30 * v_dot_scaled + w34 * v_dot_d
    d_factor1 = -(w30 * v_dot_scaled1 + w34 * v_dot_d1)
    d_t = -d_gap1
    w37 = -(0.5 * (w13 * (tl.where(beyond1, d_factor, 0.0) / w12)) / w12)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w37, 0.0)
    w38 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w39 = tl.where(w38, 0.0, w4 * d_t1)
    d_t2 = -d_gap
    w40 = -(0.5 * (w10 * (tl.where(beyond, d_factor1, 0.0) / w9)) / w9)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, w40, 0.0)
    w41 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w42 = tl.where(w41, 0.0, w4 * d_t3)
    sweep(tile, SPEC, _dist_backward_4, (w6, w7, w14, w15, w16, w20, w7 * (w35 + w15 * w30), w7 * (w36 + w15 * w34), w7 * (w39 + w39), w6 * (w16 * w30 - w35), w6 * (w16 * w34 - w36), w6 * (w42 + w42)), space=0, reads=(0, 1), peaks=(), writes=(5, 6))
    return (tl.where(w3, 0.0, w22 * w31 + w11 * d_t1 + w8 * d_t3),)


@triton.jit
def _dist_double_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _dist_double_backward_1(live, T, x, y, gg_x, gg_y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * gg_x, v1 * gg_y, v1 * gg_x, v * v1, v * gg_y)


@triton.jit
def _dist_double_backward_2(live, T, x, y, gg_x, gg_y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, tl.abs(d), v1 * d, v * d, d * gg_x, d * gg_y)


@triton.jit
def _dist_double_backward_3(live, T, x, y, gg_x, gg_y, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    scaled = w4 * d
    return (scaled * scaled, v1 * scaled, v * scaled, scaled * gg_x, scaled * gg_y)


@triton.jit
def _dist_double_backward_4(live, T, x, y, gg_x, gg_y, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    scaled = w4 * d
    w17 = w11 * gg_x + w12 * d + w13 * scaled + w14 * gg_y + w15 * v + w16 * v1
    w18 = w5 * gg_y + w6 * d + w7 * scaled + w8 * gg_x + w9 * v + w10 * v1
    return (w17, w18)


@triton.jit
def dist_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w, w1) = sweep(tile, SPEC, _dist_double_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _dist_double_backward_1, (w6, w7), space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
    w8 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = sqrt(tl.where(beyond, t, 1.0))
    w10 = limit / w9
    factor = tl.where(beyond, w10, 1.0)
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w4 * w11
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w12 = sqrt(tl.where(beyond1, t1, 1.0))
    w13 = limit / w12
    factor1 = tl.where(beyond1, w13, 1.0)
    w14 = tl.where(factor < factor1, factor, factor1)
    w15 = factor1 - w14
    w16 = w14 - factor
    (d_dot_d, w2, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _dist_double_backward_2, (w6, w7, w14, w15, w16), space=0, reads=(0, 1, 5, 6), peaks=(False, True, False, False, False, False), writes=())
    w17 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w18 = tl.where(w17, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w19 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w18
    unit = tl.where(w19, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w18)
    w20 = 1.0 / unit
    (scaled_dot_scaled, v_dot_scaled, v_dot_scaled1, scaled_dot_gg_x, scaled_dot_gg_y) = sweep(tile, SPEC, _dist_double_backward_3, (w6, w7, w14, w15, w16, w20), space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False), writes=())
    w21 = limit * limit
    t2 = tl.where(beyond, w21, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w21, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w22 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w23 = w4 * w22 / pq
    w24 = special.arsinhc_0(w23)
    bend = 2.0 * w24
    w25 = sqrt(pq)
    w26 = bend / w25
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w27 = sqrt(tl.where(vanishes, 1.0, squared))
    w28 = unit * tl.where(vanishes, 0.0, w27)
    w29 = 0.5 * tl.where(vanishes, 0.0, unit * (w26 * g_out)) / w27
    d_squared = tl.where(vanishes, 0.0, w29)
    w30 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w31 = tl.where(w30, 0.0, d_squared)
    w32 = w20 * (w31 + w31)
    d_bend = w28 * g_out / w25
    w33 = 0.5 * (w26 * d_bend) / w25
    w34 = 2.0 * d_bend
    w35 = special.arsinhc_1(w23, w24)
    w36 = w34 * w35 / pq
    d_pq = -(w23 * w36) - w33
    w37 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w38 = tl.where(w37, 0.0, w4 * w36)
    w39 = w38 + w38
    d_gap = gap1 * d_pq
    d_gap1 = gap * d_pq
    w40 = w14 * w32
    w41 = w14 * w39
    d_factor = w32 * v_dot_scaled + w39 * v_dot_d
    d_factor1 = -(w32 * v_dot_scaled1 + w39 * v_dot_d1)
    d_t = -d_gap1
    w42 = tl.where(beyond1, d_factor, 0.0) / w12
    w43 = 0.5 * (w13 * w42) / w12
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w43, 0.0)
    w44 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w45 = tl.where(w44, 0.0, w4 * d_t1)
    d_t2 = -d_gap
    w46 = tl.where(beyond, d_factor1, 0.0) / w9
    w47 = 0.5 * (w10 * w46) / w9
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w47, 0.0)
    w48 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w49 = tl.where(w48, 0.0, w4 * d_t3)
    w50 = tl.where(w3, 0.0, gg_c)
    w51 = w6 * v_dot_gg_x
    w52 = w6 * d_dot_gg_x
    w53 = w6 * scaled_dot_gg_x
    w54 = tl.where(w48, 0.0, w51 + w51)
    d_d_t = w4 * w54 + w8 * w50
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w55 = tl.where(beyond, d_d_t, 0.0) / w9
    w56 = 0.5 * w55
    w57 = w10 * w56 / w9
    d_d_factor = tl.where(beyond, -w57, 0.0)
    w58 = w7 * v_dot_gg_y
    w59 = w7 * d_dot_gg_y
    w60 = w7 * scaled_dot_gg_y
    w61 = tl.where(w44, 0.0, w58 + w58)
    d_d_t2 = w4 * w61 + w11 * w50
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w62 = tl.where(beyond1, d_d_t2, 0.0) / w12
    w63 = 0.5 * w62
    w64 = w13 * w63 / w12
    d_d_factor1 = tl.where(beyond1, -w64, 0.0)
    w65 = w39 * d_d_factor
    w66 = w32 * d_d_factor
    w67 = w39 * d_d_factor1
    w68 = w32 * d_d_factor1
    w69 = w16 * w53 - v_dot_scaled1 * d_d_factor + v_dot_scaled * d_d_factor1
    w70 = w16 * w52 - v_dot_d1 * d_d_factor + v_dot_d * d_d_factor1 + w15 * w59
    w71 = w70 + w14 * (w59 - w52)
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w72 = tl.where(w37, 0.0, w71 + w71)
    w73 = (w4 * w72 + w22 * w50 - w23 * d_d_pq) / pq
    w74 = d_d_pq / w25
    w75 = 0.5 * w74
    d_d_bend = 2.0 * (w35 * w73) - w26 * w75
    w76 = d_d_bend / w25
    w77 = w20 * (w69 + w15 * w60 + w14 * (w60 - w53))
    d_d_squared = tl.where(w30, 0.0, w77 + w77)
    w78 = tl.where(vanishes, 0.0, d_d_squared) / w27
    w79 = unit * tl.where(vanishes, 0.0, 0.5 * w78)
    w80 = 0.5 * (tl.where(vanishes, 0.0, unit * (g_out * w76)) - w29 * w78)
    d_squared1 = tl.where(vanishes, 0.0, w80 / w27)
    w81 = tl.where(w30, 0.0, d_squared1)
    w82 = w20 * (w81 + w81)
    w83 = w7 * (w41 + w15 * w39) + w20 * (w7 * (w40 + w15 * w32))
    w84 = w6 * (w16 * w39 - w41) + w20 * (w6 * (w16 * w32 - w40))
    w85 = -(w20 * w66) - w65
    w86 = w67 + w20 * w68
    d_bend1 = (g_out * w79 - d_bend * w75) / w25
    w87 = 0.5 * (w33 * w74 - d_bend * w76 - w26 * d_bend1) / w25 - w36 * w73
    w88 = w34 * w73 * special.arsinhc_2(w23, w24, w35) - w36 * d_d_pq + w35 * (2.0 * d_bend1)
    w89 = w88 / pq
    d_pq1 = w87 - w23 * w89
    w90 = tl.where(w37, 0.0, w36 * w50 + w4 * w89)
    w91 = w90 + w90
    d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w92 = w14 * w83
    w93 = w14 * w84
    w94 = w14 * w85
    w95 = w14 * w86
    w96 = w14 * w82
    w97 = w14 * w91
    w98 = v_dot_gg_y * w83 + w84 * v_dot_gg_x1 + w85 * v_dot_v2 + v_dot_v1 * w86
    d_factor2 = w39 * w59 + w32 * w60 + (w98 + v_dot_scaled * w82 + v_dot_d * w91)
    w99 = w83 * v_dot_gg_y1 + v_dot_gg_x * w84 + v_dot_v * w85 + w86 * v_dot_v2
    w100 = w39 * w52 + w32 * w53 + (w99 + v_dot_scaled1 * w82 + v_dot_d1 * w91)
    d_factor3 = -w100
    d_t4 = -d_gap3
    w101 = w13 * ((tl.where(beyond1, d_factor2, 0.0) - w42 * w63) / w12)
    w102 = tl.where(beyond1, 0.5 * (w43 * w62 + w42 * w64 - w101) / w12, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w102
    w103 = tl.where(w44, 0.0, d_t1 * w50 + w4 * d_t5)
    d_t6 = -d_gap2
    w104 = w47 * w55 + w46 * w57 - w10 * ((tl.where(beyond, d_factor3, 0.0) - w46 * w56) / w9)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w104 / w9, 0.0)
    w105 = tl.where(w48, 0.0, d_t3 * w50 + w4 * d_t7)
    sweep(tile, SPEC, _dist_double_backward_4, (w6, w7, w14, w15, w16, w20, w7 * (w92 + (w7 * (w45 + w45) + w15 * w83)), w7 * (w97 + (w67 + w15 * w91)), w7 * (w96 + (w68 + w15 * w82)), w7 * (w93 + w15 * w84), w7 * (w94 + w15 * w85), w7 * (w103 + (w95 + w15 * w86 + w103)), w6 * (w6 * (w49 + w49) + w16 * w84 - w93), w6 * (w16 * w91 - w65 - w97), w6 * (w16 * w82 - w66 - w96), w6 * (w16 * w83 - w92), w6 * (w105 + (w16 * w85 - w94 + w105)), w6 * (w16 * w86 - w95)), space=0, reads=(0, 1, 5, 6), peaks=(), writes=(8, 9))
    w106 = d_t3 * w54 + d_t1 * w61 + w36 * w72 + w22 * w89 + w11 * d_t5 + w8 * d_t7
    return (tl.where(w3, 0.0, w106), w26 * w79 + w28 * w76)


@triton.jit
def _sqdist_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _sqdist_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _sqdist_2(live, T, x, y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d,)


@triton.jit
def sqdist(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _sqdist_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w3 * w1
    w5 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _sqdist_1, (w4, w5), space=0, reads=(0, 1), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    w8 = tl.where(factor < factor1, factor, factor1)
    (d_dot_d,) = sweep(tile, SPEC, _sqdist_2, (w4, w5, w8, factor1 - w8, w8 - factor), space=0, reads=(0, 1), peaks=(False,), writes=())
    w9 = limit * limit
    t2 = tl.where(beyond, w9, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w9, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w10 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    bend = 2.0 * special.arsinhc_0(w2 * w10 / pq)
    return (d_dot_d * (bend * bend / pq),)


@triton.jit
def _sqdist_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _sqdist_backward_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _sqdist_backward_2(live, T, x, y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, v1 * d, v * d)


@triton.jit
def _sqdist_backward_3(live, T, x, y, w, w1, shared, w2, w3, w4, w5, w6, w7):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (w6 * d + w7 * v, w4 * d + w5 * v1)


@triton.jit
def sqdist_backward(tile, SPEC, T, c, limit, g_out):
    (w, w1) = sweep(tile, SPEC, _sqdist_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _sqdist_backward_1, (w5, w6), space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _sqdist_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1), peaks=(False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w17 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w18 = w3 * w17 / pq
    w19 = special.arsinhc_0(w18)
    bend = 2.0 * w19
    w20 = bend * bend / pq
    w21 = d_dot_d * g_out / pq
    w22 = bend * w21
    d_bend = w22 + w22
    w23 = 2.0 * d_bend * special.arsinhc_1(w18, w19) / pq
    d_pq = -(w18 * w23) - w20 * w21
    w24 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w25 = w20 * g_out + tl.where(w24, 0.0, w3 * w23)
    w26 = w25 + w25
    d_gap = gap1 * d_pq
    d_gap1 = gap * d_pq
    w27 = w13 * w26
    d_factor = w26 * v_dot_d
    d_factor1 = -(w26 * v_dot_d1)
    d_t = -d_gap1
    w28 = -(0.5 * (w12 * (tl.where(beyond1, d_factor, 0.0) / w11)) / w11)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w28, 0.0)
    w29 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w30 = tl.where(w29, 0.0, w3 * d_t1)
    d_t2 = -d_gap
    w31 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w31
    w32 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w33 = tl.where(w32, 0.0, w3 * d_t3)
    sweep(tile, SPEC, _sqdist_backward_3, (w5, w6, w13, w14, w15, w6 * (w27 + w14 * w26), w6 * (w30 + w30), w5 * (w15 * w26 - w27), w5 * (w33 + w33)), space=0, reads=(0, 1), peaks=(), writes=(5, 6))
    return (tl.where(w2, 0.0, w17 * w23 + w10 * d_t1 + w7 * d_t3),)


@triton.jit
def _sqdist_double_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _sqdist_double_backward_1(live, T, x, y, gg_x, gg_y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * gg_x, v1 * gg_y, v1 * gg_x, v * v1, v * gg_y)


@triton.jit
def _sqdist_double_backward_2(live, T, x, y, gg_x, gg_y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, v1 * d, v * d, d * gg_x, d * gg_y)


@triton.jit
def _sqdist_double_backward_3(live, T, x, y, gg_x, gg_y, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (w9 * gg_x + w10 * d + w11 * gg_y + w12 * v + w13 * v1, w4 * gg_y + w5 * d + w6 * gg_x + w7 * v + w8 * v1)


@triton.jit
def sqdist_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w, w1) = sweep(tile, SPEC, _sqdist_double_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _sqdist_double_backward_1, (w5, w6), space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _sqdist_double_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w17 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w18 = w3 * w17 / pq
    w19 = special.arsinhc_0(w18)
    bend = 2.0 * w19
    w20 = bend * bend / pq
    w21 = d_dot_d * g_out / pq
    w22 = bend * w21
    d_bend = w22 + w22
    w23 = 2.0 * d_bend
    w24 = special.arsinhc_1(w18, w19)
    w25 = w23 * w24 / pq
    d_pq = -(w18 * w25) - w20 * w21
    w26 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w27 = w20 * g_out + tl.where(w26, 0.0, w3 * w25)
    w28 = w27 + w27
    d_gap = gap1 * d_pq
    d_gap1 = gap * d_pq
    w29 = w13 * w28
    d_factor = w28 * v_dot_d
    d_factor1 = -(w28 * v_dot_d1)
    d_t = -d_gap1
    w30 = tl.where(beyond1, d_factor, 0.0) / w11
    w31 = 0.5 * (w12 * w30) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w31, 0.0)
    w32 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w33 = tl.where(w32, 0.0, w3 * d_t1)
    w34 = w6 * (w29 + w14 * w28)
    d_t2 = -d_gap
    w35 = tl.where(beyond, d_factor1, 0.0) / w8
    w36 = 0.5 * (w9 * w35) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w36, 0.0)
    w37 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w38 = tl.where(w37, 0.0, w3 * d_t3)
    w39 = w5 * (w15 * w28 - w29)
    w40 = tl.where(w2, 0.0, gg_c)
    w41 = w5 * v_dot_gg_x
    w42 = w5 * d_dot_gg_x
    w43 = tl.where(w37, 0.0, w41 + w41)
    d_d_t = w3 * w43 + w7 * w40
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w44 = tl.where(beyond, d_d_t, 0.0) / w8
    w45 = 0.5 * w44
    w46 = w9 * w45 / w8
    d_d_factor = tl.where(beyond, -w46, 0.0)
    w47 = w6 * v_dot_gg_y
    w48 = w6 * d_dot_gg_y
    w49 = tl.where(w32, 0.0, w47 + w47)
    d_d_t2 = w3 * w49 + w10 * w40
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w50 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w51 = 0.5 * w50
    w52 = w12 * w51 / w11
    d_d_factor1 = tl.where(beyond1, -w52, 0.0)
    w53 = w28 * d_d_factor
    w54 = w28 * d_d_factor1
    w55 = w15 * w42 - v_dot_d1 * d_d_factor + v_dot_d * d_d_factor1 + w14 * w48
    w56 = w55 + w13 * (w48 - w42)
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w57 = w56 + w56
    w58 = tl.where(w26, 0.0, w57)
    w59 = (w3 * w58 + w17 * w40 - w18 * d_d_pq) / pq
    d_d_bend = 2.0 * (w24 * w59)
    w60 = d_d_bend + d_d_bend
    w61 = (bend * w60 - w20 * d_d_pq) / pq
    w62 = (g_out * w57 - w21 * d_d_pq) / pq
    w63 = bend * w62
    d_bend1 = w63 + (w21 * w60 + w63)
    w64 = w23 * w59 * special.arsinhc_2(w18, w19, w24) - w25 * d_d_pq + w24 * (2.0 * d_bend1)
    w65 = w64 / pq
    d_pq1 = -(w21 * w61) - w25 * w59 - w20 * w62 - w18 * w65
    w66 = g_out * w61 + tl.where(w26, 0.0, w25 * w40 + w3 * w65)
    w67 = w66 + w66
    d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w68 = w13 * w34
    w69 = w13 * w39
    w70 = w13 * w53
    w71 = w13 * w54
    w72 = w13 * w67
    w73 = w34 * v_dot_gg_y + w39 * v_dot_gg_x1 - w53 * v_dot_v2 + v_dot_v1 * w54
    d_factor2 = w28 * w48 + (w73 + v_dot_d * w67)
    w74 = w34 * v_dot_gg_y1 + w39 * v_dot_gg_x - v_dot_v * w53 + w54 * v_dot_v2
    d_factor3 = -(w28 * w42 + (w74 + v_dot_d1 * w67))
    d_t4 = -d_gap3
    w75 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w30 * w51) / w11)
    w76 = tl.where(beyond1, 0.5 * (w31 * w50 + w30 * w52 - w75) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w76
    w77 = tl.where(w32, 0.0, d_t1 * w40 + w3 * d_t5)
    d_t6 = -d_gap2
    w78 = w36 * w44 + w35 * w46 - w9 * ((tl.where(beyond, d_factor3, 0.0) - w35 * w45) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w78 / w8, 0.0)
    w79 = tl.where(w37, 0.0, d_t3 * w40 + w3 * d_t7)
    sweep(tile, SPEC, _sqdist_double_backward_3, (w5, w6, w13, w14, w15, w6 * (w68 + (w6 * (w33 + w33) + w14 * w34)), w6 * (w72 + (w54 + w14 * w67)), w6 * (w69 + w14 * w39), w6 * (-w70 - w14 * w53), w6 * (w77 + (w71 + w14 * w54 + w77)), w5 * (w5 * (w38 + w38) + w15 * w39 - w69), w5 * (w15 * w67 - w53 - w72), w5 * (w15 * w34 - w68), w5 * (w79 + (w70 - w15 * w53 + w79)), w5 * (w15 * w54 - w71)), space=0, reads=(0, 1, 5, 6), peaks=(), writes=(8, 9))
    w80 = d_t3 * w43 + d_t1 * w49 + w25 * w58 + w17 * w65 + w10 * d_t5 + w7 * d_t7
    return (tl.where(w2, 0.0, w80), d_dot_d * w61 + w20 * w57)


@triton.jit
def _dist0_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _dist0_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _dist0_2(live, T, x, w, factor):
    v = w * x
    return (tl.abs(factor * v),)


@triton.jit
def _dist0_3(live, T, x, w, w1):
    v = w * x
    scaled = w1 * v
    return (scaled * scaled,)


@triton.jit
def dist0(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _dist0_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _dist0_1, (w3,), space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_2, (w3, factor), space=0, reads=(0,), peaks=(True,), writes=())
    w5 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w6 = tl.where(w5, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w7 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w6
    unit = tl.where(w7, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w6)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _dist0_3, (w3, factor / unit), space=0, reads=(0,), peaks=(False,), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w8 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared)))
    return (2.0 * special.artanhc_0(t1) * (unit * w8),)


@triton.jit
def _dist0_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _dist0_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _dist0_backward_2(live, T, x, w, factor):
    v = w * x
    return (tl.abs(factor * v),)


@triton.jit
def _dist0_backward_3(live, T, x, w, w1):
    v = w * x
    scaled = w1 * v
    return (scaled * scaled, v * scaled)


@triton.jit
def _dist0_backward_4(live, T, x, w, w1, w2, w3):
    v = w * x
    scaled = w1 * v
    return (w2 * scaled + w3 * v,)


@triton.jit
def dist0_backward(tile, SPEC, T, c, limit, g_out):
    (w,) = sweep(tile, SPEC, _dist0_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _dist0_backward_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w6 = sqrt(tl.where(beyond, t, 1.0))
    w7 = limit / w6
    factor = tl.where(beyond, w7, 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_backward_2, (w4, factor), space=0, reads=(0,), peaks=(True,), writes=())
    w8 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = factor / unit
    (scaled_dot_scaled, v_dot_scaled) = sweep(tile, SPEC, _dist0_backward_3, (w4, w11), space=0, reads=(0,), peaks=(False, False), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    w12 = special.artanhc_0(t1)
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w13 = sqrt(tl.where(vanishes, 1.0, squared))
    w14 = 0.5 * tl.where(vanishes, 0.0, unit * (2.0 * w12 * g_out)) / w13
    d_squared = tl.where(vanishes, 0.0, w14)
    w15 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w16 = tl.where(w15, 0.0, d_squared)
    w17 = w16 + w16
    d_factor = w17 * v_dot_scaled / unit
    d_t = 2.0 * (unit * tl.where(vanishes, 0.0, w13) * g_out) * special.artanhc_1(t1, w12)
    w18 = tl.where(beyond, -(0.5 * (w7 * (tl.where(beyond, d_factor, 0.0) / w6)) / w6), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w18
    w19 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w20 = tl.where(w19, 0.0, w3 * d_t1)
    sweep(tile, SPEC, _dist0_backward_4, (w4, w11, w4 * (w11 * w17), w4 * (w20 + w20)), space=0, reads=(0,), peaks=(), writes=(4,))
    return (tl.where(w2, 0.0, w5 * d_t1),)


@triton.jit
def _dist0_double_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _dist0_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _dist0_double_backward_2(live, T, x, w, factor):
    v = w * x
    return (tl.abs(factor * v),)


@triton.jit
def _dist0_double_backward_3(live, T, x, gg_x, w, w1):
    v = w * x
    scaled = w1 * v
    return (scaled * scaled, v * scaled, scaled * gg_x)


@triton.jit
def _dist0_double_backward_4(live, T, x, gg_x, w, w1, w2, w3, w4):
    v = w * x
    scaled = w1 * v
    return (w2 * gg_x + w3 * scaled + w4 * v,)


@triton.jit
def dist0_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w,) = sweep(tile, SPEC, _dist0_double_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _dist0_double_backward_1, (w4,), space=0, reads=(0, 4), peaks=(False, False), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w6 = sqrt(tl.where(beyond, t, 1.0))
    w7 = limit / w6
    factor = tl.where(beyond, w7, 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_double_backward_2, (w4, factor), space=0, reads=(0,), peaks=(True,), writes=())
    w8 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = factor / unit
    (scaled_dot_scaled, v_dot_scaled, scaled_dot_gg_x) = sweep(tile, SPEC, _dist0_double_backward_3, (w4, w11), space=0, reads=(0, 4), peaks=(False, False, False), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    w12 = special.artanhc_0(t1)
    w13 = 2.0 * w12
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w14 = sqrt(tl.where(vanishes, 1.0, squared))
    w15 = unit * tl.where(vanishes, 0.0, w14)
    w16 = 0.5 * tl.where(vanishes, 0.0, unit * (w13 * g_out)) / w14
    d_squared = tl.where(vanishes, 0.0, w16)
    w17 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w18 = tl.where(w17, 0.0, d_squared)
    w19 = w18 + w18
    d_factor = w19 * v_dot_scaled / unit
    w20 = 2.0 * (w15 * g_out)
    w21 = special.artanhc_1(t1, w12)
    d_t = w20 * w21
    w22 = tl.where(beyond, d_factor, 0.0) / w6
    w23 = 0.5 * (w7 * w22) / w6
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w23, 0.0)
    w24 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w25 = tl.where(w24, 0.0, w3 * d_t1)
    w26 = w4 * (w11 * w19)
    w27 = tl.where(w2, 0.0, gg_c)
    w28 = w4 * v_dot_gg_x
    w29 = w4 * scaled_dot_gg_x
    w30 = tl.where(w24, 0.0, w28 + w28)
    d_d_t = w3 * w30 + w5 * w27
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w31 = tl.where(beyond, d_d_t, 0.0) / w6
    w32 = 0.5 * w31
    w33 = w7 * w32 / w6
    d_d_factor = tl.where(beyond, -w33, 0.0)
    w34 = 2.0 * (w21 * d_d_t1)
    w35 = d_d_factor / unit
    w36 = w19 * w35
    w37 = v_dot_scaled * w35 + w11 * w29
    d_d_squared = tl.where(w17, 0.0, w37 + w37)
    w38 = tl.where(vanishes, 0.0, d_d_squared) / w14
    w39 = unit * tl.where(vanishes, 0.0, 0.5 * w38)
    w40 = 0.5 * (tl.where(vanishes, 0.0, unit * (g_out * w34)) - w16 * w38)
    d_squared1 = tl.where(vanishes, 0.0, w40 / w14)
    w41 = tl.where(w17, 0.0, d_squared1)
    w42 = w41 + w41
    w43 = w19 * w29 + (w26 * v_dot_gg_x + v_dot_v * w36 + v_dot_scaled * w42)
    d_factor1 = w43 / unit
    d_t2 = w20 * d_d_t1 * special.artanhc_2(t1, w12, w21) + w21 * (2.0 * (g_out * w39))
    w44 = w23 * w31 + w22 * w33 - w7 * ((tl.where(beyond, d_factor1, 0.0) - w22 * w32) / w6)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w44 / w6, 0.0)
    w45 = tl.where(w24, 0.0, d_t1 * w27 + w3 * d_t3)
    sweep(tile, SPEC, _dist0_double_backward_4, (w4, w11, w4 * (w4 * (w25 + w25) + w11 * w26), w4 * (w36 + w11 * w42), w4 * (w45 + (w11 * w36 + w45))), space=0, reads=(0, 4), peaks=(), writes=(6,))
    return (tl.where(w2, 0.0, d_t1 * w30 + w5 * d_t3), w13 * w39 + w15 * w34)


ANY_WIDTH = {}

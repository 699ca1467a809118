"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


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
    (w, w1) = sweep(tile, SPEC, _dist_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _dist_1, (w5, w6), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d, w2) = sweep(tile, SPEC, _dist_2, (w5, w6, w9, w10, w11), turn=2, space=0, reads=(0, 1), peaks=(False, True), writes=())
    w12 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w13 = tl.where(w12, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w14 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w13
    unit = tl.where(w14, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w13)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _dist_3, (w5, w6, w9, w10, w11, reciprocal(unit)), turn=3, space=0, reads=(0, 1), peaks=(False,), writes=())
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


dist_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, ((4,),), ()))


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
    (w, w1) = sweep(tile, SPEC, _dist_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _dist_backward_1, (w6, w7), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d, w2, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _dist_backward_2, (w6, w7, w14, w15, w16), turn=2, space=0, reads=(0, 1), peaks=(False, True, False, False), writes=())
    w17 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w18 = tl.where(w17, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w19 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w18
    unit = tl.where(w19, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w18)
    w20 = reciprocal(unit)
    (scaled_dot_scaled, v_dot_scaled, v_dot_scaled1) = sweep(tile, SPEC, _dist_backward_3, (w6, w7, w14, w15, w16, w20), turn=3, space=0, reads=(0, 1), peaks=(False, False, False), writes=())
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
    w37 = tl.abs(v_dot_scaled) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w38 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w30 * tl.where(w37, v_dot_scaled, 0.0) + w34 * tl.where(w38, v_dot_d, 0.0)
    w39 = tl.abs(v_dot_scaled1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w40 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w41 = w30 * tl.where(w39, v_dot_scaled1, 0.0) + w34 * tl.where(w40, v_dot_d1, 0.0)
    d_factor1 = -w41
    d_t = -d_gap1
    w42 = -(0.5 * (w13 * (tl.where(beyond1, d_factor, 0.0) / w12)) / w12)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w42, 0.0)
    w43 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w44 = tl.where(w43, 0.0, w4 * d_t1)
    d_t2 = -d_gap
    w45 = -(0.5 * (w10 * (tl.where(beyond, d_factor1, 0.0) / w9)) / w9)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, w45, 0.0)
    w46 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w47 = tl.where(w46, 0.0, w4 * d_t3)
    (_out0, _out1) = sweep(tile, SPEC, _dist_backward_4, (w6, w7, w14, w15, w16, w20, w7 * (w35 + w15 * w30), w7 * (w36 + w15 * w34), w7 * (w44 + w44), w6 * (w16 * w30 - w35), w6 * (w16 * w34 - w36), w6 * (w47 + w47)), turn=4, space=0, reads=(0, 1), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w3, 0.0, w22 * w31 + w11 * d_t1 + w8 * d_t3))


dist_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (6, 7), (5, 7)), ()), (0, ((5, 6, 7), (6, 7), (5, 7)), ()), (0, (), (5, 6)))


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
    (w, w1) = sweep(tile, SPEC, _dist_double_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _dist_double_backward_1, (w6, w7), turn=1, space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, w2, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _dist_double_backward_2, (w6, w7, w14, w15, w16), turn=2, space=0, reads=(0, 1, 5, 6), peaks=(False, True, False, False, False, False), writes=())
    w17 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w18 = tl.where(w17, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w19 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w18
    unit = tl.where(w19, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w18)
    w20 = reciprocal(unit)
    (scaled_dot_scaled, v_dot_scaled, v_dot_scaled1, scaled_dot_gg_x, scaled_dot_gg_y) = sweep(tile, SPEC, _dist_double_backward_3, (w6, w7, w14, w15, w16, w20), turn=3, space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False), writes=())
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
    w42 = tl.abs(v_dot_scaled) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w43 = tl.where(w42, v_dot_scaled, 0.0)
    w44 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w45 = tl.where(w44, v_dot_d, 0.0)
    d_factor = w32 * w43 + w39 * w45
    w46 = tl.abs(v_dot_scaled1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w47 = tl.where(w46, v_dot_scaled1, 0.0)
    w48 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w49 = tl.where(w48, v_dot_d1, 0.0)
    d_factor1 = -(w32 * w47 + w39 * w49)
    d_t = -d_gap1
    w50 = tl.where(beyond1, d_factor, 0.0) / w12
    w51 = 0.5 * (w13 * w50) / w12
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w51, 0.0)
    w52 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w53 = tl.where(w52, 0.0, w4 * d_t1)
    d_t2 = -d_gap
    w54 = tl.where(beyond, d_factor1, 0.0) / w9
    w55 = 0.5 * (w10 * w54) / w9
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w55, 0.0)
    w56 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w57 = tl.where(w56, 0.0, w4 * d_t3)
    w58 = tl.where(w3, 0.0, gg_c)
    w59 = w6 * v_dot_gg_x
    w60 = w6 * d_dot_gg_x
    w61 = w6 * scaled_dot_gg_x
    w62 = tl.where(w56, 0.0, w59 + w59)
    d_d_t = w4 * w62 + w8 * w58
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w63 = tl.where(beyond, d_d_t, 0.0) / w9
    w64 = 0.5 * w63
    w65 = w10 * w64 / w9
    d_d_factor = tl.where(beyond, -w65, 0.0)
    w66 = w7 * v_dot_gg_y
    w67 = w7 * d_dot_gg_y
    w68 = w7 * scaled_dot_gg_y
    w69 = tl.where(w52, 0.0, w66 + w66)
    d_d_t2 = w4 * w69 + w11 * w58
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w70 = tl.where(beyond1, d_d_t2, 0.0) / w12
    w71 = 0.5 * w70
    w72 = w13 * w71 / w12
    d_d_factor1 = tl.where(beyond1, -w72, 0.0)
    w73 = tl.where(w48, -(w39 * d_d_factor), 0.0)
    w74 = tl.where(w46, -(w32 * d_d_factor), 0.0)
    w75 = tl.where(w44, w39 * d_d_factor1, 0.0)
    w76 = tl.where(w42, w32 * d_d_factor1, 0.0)
    w77 = w16 * w60 - w49 * d_d_factor + w45 * d_d_factor1 + w15 * w67 + w14 * (w67 - w60)
    w78 = w16 * w61 - w47 * d_d_factor + w43 * d_d_factor1 + w15 * w68 + w14 * (w68 - w61)
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w79 = tl.where(w37, 0.0, w77 + w77)
    w80 = (w4 * w79 + w22 * w58 - w23 * d_d_pq) / pq
    w81 = d_d_pq / w25
    w82 = 0.5 * w81
    d_d_bend = 2.0 * (w35 * w80) - w26 * w82
    w83 = d_d_bend / w25
    w84 = w20 * w78
    d_d_squared = tl.where(w30, 0.0, w84 + w84)
    w85 = tl.where(vanishes, 0.0, d_d_squared) / w27
    w86 = unit * tl.where(vanishes, 0.0, 0.5 * w85)
    w87 = 0.5 * (tl.where(vanishes, 0.0, unit * (g_out * w83)) - w29 * w85)
    d_squared1 = tl.where(vanishes, 0.0, w87 / w27)
    w88 = tl.where(w30, 0.0, d_squared1)
    w89 = w20 * (w88 + w88)
    w90 = w7 * (w41 + w15 * w39) + w20 * (w7 * (w40 + w15 * w32))
    w91 = w6 * (w16 * w39 - w41) + w20 * (w6 * (w16 * w32 - w40))
    w92 = w73 + w20 * w74
    w93 = w75 + w20 * w76
    d_bend1 = (g_out * w86 - d_bend * w82) / w25
    w94 = 0.5 * (w33 * w81 - d_bend * w83 - w26 * d_bend1) / w25 - w36 * w80
    w95 = w34 * w80 * special.arsinhc_2(w23, w24, w35) - w36 * d_d_pq + w35 * (2.0 * d_bend1)
    w96 = w95 / pq
    d_pq1 = w94 - w23 * w96
    w97 = tl.where(w37, 0.0, w36 * w58 + w4 * w96)
    w98 = w97 + w97
    d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w99 = w14 * w90
    w100 = w14 * w91
    w101 = w14 * w92
    w102 = w14 * w93
    w103 = w14 * w89
    w104 = w14 * w98
    w105 = tl.abs(v_dot_gg_y) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w106 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w107 = w90 * tl.where(w105, v_dot_gg_y, 0.0) + w91 * tl.where(w106, v_dot_gg_x1, 0.0)
    w108 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w109 = tl.where(w108, v_dot_v2, 0.0)
    d_factor2 = w39 * w67 + w32 * w68 + (w107 + w92 * w109 + w11 * w93 + w43 * w89 + w45 * w98)
    w110 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w111 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w112 = w90 * tl.where(w110, v_dot_gg_y1, 0.0) + w91 * tl.where(w111, v_dot_gg_x, 0.0)
    w113 = w39 * w60 + w32 * w61 + (w112 + w8 * w92 + w93 * w109 + w47 * w89 + w49 * w98)
    d_factor3 = -w113
    d_t4 = -d_gap3
    w114 = w13 * ((tl.where(beyond1, d_factor2, 0.0) - w50 * w71) / w12)
    w115 = tl.where(beyond1, 0.5 * (w51 * w70 + w50 * w72 - w114) / w12, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w115
    w116 = tl.where(w52, 0.0, d_t1 * w58 + w4 * d_t5)
    d_t6 = -d_gap2
    w117 = w55 * w63 + w54 * w65 - w10 * ((tl.where(beyond, d_factor3, 0.0) - w54 * w64) / w9)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w117 / w9, 0.0)
    w118 = tl.where(w56, 0.0, d_t3 * w58 + w4 * d_t7)
    (_out0, _out1) = sweep(tile, SPEC, _dist_double_backward_4, (w6, w7, w14, w15, w16, w20, w7 * (w99 + (w7 * (w53 + w53) + w15 * w90)), w7 * (w104 + (w75 + w15 * w98)), w7 * (w103 + (w76 + w15 * w89)), w7 * (w100 + w15 * w91), w7 * (w101 + w15 * w92), w7 * (w116 + (w102 + w15 * w93 + w116)), w6 * (w6 * (w57 + w57) + w16 * w91 - w100), w6 * (w73 + w16 * w98 - w104), w6 * (w74 + w16 * w89 - w103), w6 * (w16 * w90 - w99), w6 * (w118 + (w16 * w92 - w101 + w118)), w6 * (w16 * w93 - w102)), turn=4, space=0, reads=(0, 1, 5, 6), peaks=(), writes=(8, 9))
    w119 = d_t3 * w62 + d_t1 * w69 + w36 * w79 + w22 * w96 + w11 * d_t5 + w8 * d_t7
    return (_out0, _out1, tl.where(w3, 0.0, w119), w26 * w86 + w28 * w83)


dist_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (9, 10), (8, 9, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9)))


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
    (w, w1) = sweep(tile, SPEC, _sqdist_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w3 * w1
    w5 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _sqdist_1, (w4, w5), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    w8 = tl.where(factor < factor1, factor, factor1)
    (d_dot_d,) = sweep(tile, SPEC, _sqdist_2, (w4, w5, w8, factor1 - w8, w8 - factor), turn=2, space=0, reads=(0, 1), peaks=(False,), writes=())
    w9 = limit * limit
    t2 = tl.where(beyond, w9, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w9, t1)
    gap1 = 1.0 - t3
    pq = gap * gap1
    w10 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    bend = 2.0 * special.arsinhc_0(w2 * w10 / pq)
    return (d_dot_d * (bend * bend / pq),)


sqdist_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, ((4,),), ()))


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
    (w, w1) = sweep(tile, SPEC, _sqdist_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _sqdist_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _sqdist_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1), peaks=(False, False, False), writes=())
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
    w28 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w26 * tl.where(w28, v_dot_d, 0.0)
    w29 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor1 = -(w26 * tl.where(w29, v_dot_d1, 0.0))
    d_t = -d_gap1
    w30 = -(0.5 * (w12 * (tl.where(beyond1, d_factor, 0.0) / w11)) / w11)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w30, 0.0)
    w31 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w32 = tl.where(w31, 0.0, w3 * d_t1)
    d_t2 = -d_gap
    w33 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w33
    w34 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w35 = tl.where(w34, 0.0, w3 * d_t3)
    (_out0, _out1) = sweep(tile, SPEC, _sqdist_backward_3, (w5, w6, w13, w14, w15, w6 * (w27 + w14 * w26), w6 * (w32 + w32), w5 * (w15 * w26 - w27), w5 * (w35 + w35)), turn=3, space=0, reads=(0, 1), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w2, 0.0, w17 * w23 + w10 * d_t1 + w7 * d_t3))


sqdist_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (6, 7), (5, 7)), ()), (0, (), (5, 6)))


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
    (w, w1) = sweep(tile, SPEC, _sqdist_double_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _sqdist_double_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _sqdist_double_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False, False), writes=())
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
    w30 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w31 = tl.where(w30, v_dot_d, 0.0)
    d_factor = w28 * w31
    w32 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w33 = tl.where(w32, v_dot_d1, 0.0)
    d_factor1 = -(w28 * w33)
    d_t = -d_gap1
    w34 = tl.where(beyond1, d_factor, 0.0) / w11
    w35 = 0.5 * (w12 * w34) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w35, 0.0)
    w36 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w37 = tl.where(w36, 0.0, w3 * d_t1)
    w38 = w6 * (w29 + w14 * w28)
    d_t2 = -d_gap
    w39 = tl.where(beyond, d_factor1, 0.0) / w8
    w40 = 0.5 * (w9 * w39) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w40, 0.0)
    w41 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w42 = tl.where(w41, 0.0, w3 * d_t3)
    w43 = w5 * (w15 * w28 - w29)
    w44 = tl.where(w2, 0.0, gg_c)
    w45 = w5 * v_dot_gg_x
    w46 = w5 * d_dot_gg_x
    w47 = tl.where(w41, 0.0, w45 + w45)
    d_d_t = w3 * w47 + w7 * w44
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w48 = tl.where(beyond, d_d_t, 0.0) / w8
    w49 = 0.5 * w48
    w50 = w9 * w49 / w8
    d_d_factor = tl.where(beyond, -w50, 0.0)
    w51 = w6 * v_dot_gg_y
    w52 = w6 * d_dot_gg_y
    w53 = tl.where(w36, 0.0, w51 + w51)
    d_d_t2 = w3 * w53 + w10 * w44
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w54 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w55 = 0.5 * w54
    w56 = w12 * w55 / w11
    d_d_factor1 = tl.where(beyond1, -w56, 0.0)
    w57 = tl.where(w32, -(w28 * d_d_factor), 0.0)
    w58 = tl.where(w30, w28 * d_d_factor1, 0.0)
    w59 = w15 * w46 - w33 * d_d_factor + w31 * d_d_factor1 + w14 * w52 + w13 * (w52 - w46)
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w60 = w59 + w59
    w61 = tl.where(w26, 0.0, w60)
    w62 = (w3 * w61 + w17 * w44 - w18 * d_d_pq) / pq
    d_d_bend = 2.0 * (w24 * w62)
    w63 = d_d_bend + d_d_bend
    w64 = (bend * w63 - w20 * d_d_pq) / pq
    w65 = (g_out * w60 - w21 * d_d_pq) / pq
    w66 = bend * w65
    d_bend1 = w66 + (w21 * w63 + w66)
    w67 = w23 * w62 * special.arsinhc_2(w18, w19, w24) - w25 * d_d_pq + w24 * (2.0 * d_bend1)
    w68 = w67 / pq
    d_pq1 = -(w21 * w64) - w25 * w62 - w20 * w65 - w18 * w68
    w69 = g_out * w64 + tl.where(w26, 0.0, w25 * w44 + w3 * w68)
    w70 = w69 + w69
    d_gap2 = gap1 * d_pq1 - d_pq * d_d_t3
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w71 = w13 * w38
    w72 = w13 * w43
    w73 = w13 * w57
    w74 = w13 * w58
    w75 = w13 * w70
    w76 = tl.abs(v_dot_gg_y) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w77 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w78 = w38 * tl.where(w76, v_dot_gg_y, 0.0) + w43 * tl.where(w77, v_dot_gg_x1, 0.0)
    w79 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w80 = tl.where(w79, v_dot_v2, 0.0)
    d_factor2 = w28 * w52 + (w78 + w57 * w80 + w10 * w58 + w31 * w70)
    w81 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w82 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w83 = w38 * tl.where(w81, v_dot_gg_y1, 0.0) + w43 * tl.where(w82, v_dot_gg_x, 0.0)
    d_factor3 = -(w28 * w46 + (w83 + w7 * w57 + w58 * w80 + w33 * w70))
    d_t4 = -d_gap3
    w84 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w34 * w55) / w11)
    w85 = tl.where(beyond1, 0.5 * (w35 * w54 + w34 * w56 - w84) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w85
    w86 = tl.where(w36, 0.0, d_t1 * w44 + w3 * d_t5)
    d_t6 = -d_gap2
    w87 = w40 * w48 + w39 * w50 - w9 * ((tl.where(beyond, d_factor3, 0.0) - w39 * w49) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w87 / w8, 0.0)
    w88 = tl.where(w41, 0.0, d_t3 * w44 + w3 * d_t7)
    (_out0, _out1) = sweep(tile, SPEC, _sqdist_double_backward_3, (w5, w6, w13, w14, w15, w6 * (w71 + (w6 * (w37 + w37) + w14 * w38)), w6 * (w75 + (w58 + w14 * w70)), w6 * (w72 + w14 * w43), w6 * (w73 + w14 * w57), w6 * (w86 + (w74 + w14 * w58 + w86)), w5 * (w5 * (w42 + w42) + w15 * w43 - w72), w5 * (w57 + w15 * w70 - w75), w5 * (w15 * w38 - w71), w5 * (w88 + (w15 * w57 - w73 + w88)), w5 * (w15 * w58 - w74)), turn=3, space=0, reads=(0, 1, 5, 6), peaks=(), writes=(8, 9))
    w89 = d_t3 * w47 + d_t1 * w53 + w25 * w61 + w17 * w68 + w10 * d_t5 + w7 * d_t7
    return (_out0, _out1, tl.where(w2, 0.0, w89), d_dot_d * w64 + w20 * w60)


sqdist_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (9, 10), (8, 9, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9)))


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
    (w,) = sweep(tile, SPEC, _dist0_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _dist0_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_2, (w3, factor), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    w5 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w6 = tl.where(w5, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w7 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w6
    unit = tl.where(w7, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w6)
    (scaled_dot_scaled,) = sweep(tile, SPEC, _dist0_3, (w3, factor / unit), turn=3, space=0, reads=(0,), peaks=(False,), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w8 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared)))
    return (2.0 * special.artanhc_0(t1) * (unit * w8),)


dist0_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, ((3,),), ()), (0, ((3,),), ()))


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
    (w,) = sweep(tile, SPEC, _dist0_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _dist0_backward_1, (w4,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w6 = sqrt(tl.where(beyond, t, 1.0))
    w7 = limit / w6
    factor = tl.where(beyond, w7, 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_backward_2, (w4, factor), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    w8 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = factor / unit
    (scaled_dot_scaled, v_dot_scaled) = sweep(tile, SPEC, _dist0_backward_3, (w4, w11), turn=3, space=0, reads=(0,), peaks=(False, False), writes=())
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
    w18 = tl.abs(v_dot_scaled) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w17 * tl.where(w18, v_dot_scaled, 0.0) / unit
    d_t = 2.0 * (unit * tl.where(vanishes, 0.0, w13) * g_out) * special.artanhc_1(t1, w12)
    w19 = tl.where(beyond, -(0.5 * (w7 * (tl.where(beyond, d_factor, 0.0) / w6)) / w6), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w19
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w21 = tl.where(w20, 0.0, w3 * d_t1)
    (_out0,) = sweep(tile, SPEC, _dist0_backward_4, (w4, w11, w4 * (w11 * w17), w4 * (w21 + w21)), turn=4, space=0, reads=(0,), peaks=(), writes=(4,))
    return (_out0, tl.where(w2, 0.0, w5 * d_t1))


dist0_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5),), ()), (0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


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
    (w,) = sweep(tile, SPEC, _dist0_double_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _dist0_double_backward_1, (w4,), turn=1, space=0, reads=(0, 4), peaks=(False, False), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w6 = sqrt(tl.where(beyond, t, 1.0))
    w7 = limit / w6
    factor = tl.where(beyond, w7, 1.0)
    (w1,) = sweep(tile, SPEC, _dist0_double_backward_2, (w4, factor), turn=2, space=0, reads=(0,), peaks=(True,), writes=())
    w8 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = factor / unit
    (scaled_dot_scaled, v_dot_scaled, scaled_dot_gg_x) = sweep(tile, SPEC, _dist0_double_backward_3, (w4, w11), turn=3, space=0, reads=(0, 4), peaks=(False, False, False), writes=())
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
    w20 = tl.abs(v_dot_scaled) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = tl.where(w20, v_dot_scaled, 0.0)
    d_factor = w19 * w21 / unit
    w22 = 2.0 * (w15 * g_out)
    w23 = special.artanhc_1(t1, w12)
    d_t = w22 * w23
    w24 = tl.where(beyond, d_factor, 0.0) / w6
    w25 = 0.5 * (w7 * w24) / w6
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w25, 0.0)
    w26 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w27 = tl.where(w26, 0.0, w3 * d_t1)
    w28 = w4 * (w11 * w19)
    w29 = tl.where(w2, 0.0, gg_c)
    w30 = w4 * v_dot_gg_x
    w31 = w4 * scaled_dot_gg_x
    w32 = tl.where(w26, 0.0, w30 + w30)
    d_d_t = w3 * w32 + w5 * w29
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w33 = tl.where(beyond, d_d_t, 0.0) / w6
    w34 = 0.5 * w33
    w35 = w7 * w34 / w6
    d_d_factor = tl.where(beyond, -w35, 0.0)
    w36 = 2.0 * (w23 * d_d_t1)
    w37 = d_d_factor / unit
    w38 = tl.where(w20, w19 * w37, 0.0)
    w39 = w21 * w37 + w11 * w31
    d_d_squared = tl.where(w17, 0.0, w39 + w39)
    w40 = tl.where(vanishes, 0.0, d_d_squared) / w14
    w41 = unit * tl.where(vanishes, 0.0, 0.5 * w40)
    w42 = 0.5 * (tl.where(vanishes, 0.0, unit * (g_out * w36)) - w16 * w40)
    d_squared1 = tl.where(vanishes, 0.0, w42 / w14)
    w43 = tl.where(w17, 0.0, d_squared1)
    w44 = w43 + w43
    w45 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w46 = w19 * w31 + (w28 * tl.where(w45, v_dot_gg_x, 0.0) + w5 * w38 + w21 * w44)
    d_factor1 = w46 / unit
    d_t2 = w22 * d_d_t1 * special.artanhc_2(t1, w12, w23) + w23 * (2.0 * (g_out * w41))
    w47 = w25 * w33 + w24 * w35 - w7 * ((tl.where(beyond, d_factor1, 0.0) - w24 * w34) / w6)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w47 / w6, 0.0)
    w48 = tl.where(w26, 0.0, d_t1 * w29 + w3 * d_t3)
    (_out0,) = sweep(tile, SPEC, _dist0_double_backward_4, (w4, w11, w4 * (w4 * (w27 + w27) + w11 * w28), w4 * (w38 + w11 * w44), w4 * (w48 + (w11 * w38 + w48))), turn=4, space=0, reads=(0, 4), peaks=(), writes=(6,))
    return (_out0, tl.where(w2, 0.0, d_t1 * w32 + w5 * d_t3), w13 * w41 + w15 * w36)


dist0_double_backward_sweeps = ((0, ((6, 7, 8),), ()), (0, ((6, 7, 8), (6, 7, 8)), ()), (0, ((6, 7, 8),), ()), (0, ((6, 7, 8), (6, 7, 8), (6, 7, 8)), ()), (0, (), (6,)))


ANY_WIDTH = {}

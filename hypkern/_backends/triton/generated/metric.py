"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


@triton.jit
def _egrad2rgrad_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _egrad2rgrad_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _egrad2rgrad_2(live, T, u, w):
    return (w * u,)


@triton.jit
def egrad2rgrad(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _egrad2rgrad_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _egrad2rgrad_1, (1.0 / tl.where(reach < 1.0, 1.0, reach),), space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    sweep(tile, SPEC, _egrad2rgrad_2, (gap * (0.25 * gap),), space=0, reads=(1,), peaks=(), writes=(4,))
    return ()


@triton.jit
def _egrad2rgrad_backward_0(live, T, x, u, g_out):
    return (tl.abs(x), u * g_out)


@triton.jit
def _egrad2rgrad_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _egrad2rgrad_backward_2(live, T, x, g_out, w, w1, w2):
    v = w * x
    return (w2 * v, w1 * g_out)


@triton.jit
def egrad2rgrad_backward(tile, SPEC, T, c, limit):
    (w, u_dot_g_out) = sweep(tile, SPEC, _egrad2rgrad_backward_0, (), space=0, reads=(0, 1, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _egrad2rgrad_backward_1, (w3,), space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = 0.25 * gap
    d_gap = w5 * u_dot_g_out + 0.25 * (gap * u_dot_g_out)
    d_t = -d_gap
    d_t1 = tl.where(beyond, 0.0, d_t)
    w6 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w7 = tl.where(w6, 0.0, w2 * d_t1)
    sweep(tile, SPEC, _egrad2rgrad_backward_2, (w3, gap * w5, w3 * (w7 + w7)), space=0, reads=(0, 4), peaks=(), writes=(5, 6))
    return (tl.where(w1, 0.0, w4 * d_t1),)


@triton.jit
def _egrad2rgrad_double_backward_0(live, T, x, u, g_out, gg_u):
    return (tl.abs(x), u * g_out, g_out * gg_u)


@triton.jit
def _egrad2rgrad_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _egrad2rgrad_double_backward_2(live, T, x, u, g_out, gg_x, gg_u, w, w1, w2, w3, w4):
    v = w * x
    return (w3 * gg_x + w4 * v, w2 * g_out, w1 * gg_u + w2 * u)


@triton.jit
def egrad2rgrad_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, u_dot_g_out, g_out_dot_gg_u) = sweep(tile, SPEC, _egrad2rgrad_double_backward_0, (), space=0, reads=(0, 1, 4, 6), peaks=(True, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _egrad2rgrad_double_backward_1, (w3,), space=0, reads=(0, 5), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = 0.25 * gap
    d_gap = w5 * u_dot_g_out + 0.25 * (gap * u_dot_g_out)
    d_t = -d_gap
    d_t1 = tl.where(beyond, 0.0, d_t)
    w6 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w7 = tl.where(w6, 0.0, w2 * d_t1)
    w8 = tl.where(w1, 0.0, gg_c)
    w9 = w3 * v_dot_gg_x
    w10 = tl.where(w6, 0.0, w9 + w9)
    d_d_t = w2 * w10 + w4 * w8
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w11 = 0.25 * d_d_t1
    d_gap1 = w5 * g_out_dot_gg_u - u_dot_g_out * w11 + 0.25 * (gap * g_out_dot_gg_u - u_dot_g_out * d_d_t1)
    d_t2 = -d_gap1
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w12 = tl.where(w6, 0.0, d_t1 * w8 + w2 * d_t3)
    sweep(tile, SPEC, _egrad2rgrad_double_backward_2, (w3, gap * w5, -(w5 * d_d_t1) - gap * w11, w3 * (w3 * (w7 + w7)), w3 * (w12 + w12)), space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    return (tl.where(w1, 0.0, d_t1 * w10 + w4 * d_t3),)


@triton.jit
def _retr_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _retr_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _retr_2(live, T, x, u, w, factor):
    v = w * x
    v1 = factor * v + u
    return (tl.abs(v1),)


@triton.jit
def _retr_3(live, T, x, u, w, factor, w1):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (v2 * v2,)


@triton.jit
def _retr_4(live, T, x, u, w, factor, w1, factor1):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (factor1 * v2,)


@triton.jit
def retr(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _retr_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _retr_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (w1,) = sweep(tile, SPEC, _retr_2, (w4, factor), space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w3 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _retr_3, (w4, factor, w6), space=0, reads=(0, 1), peaks=(False,), writes=())
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = limit * limit < t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    sweep(tile, SPEC, _retr_4, (w4, factor, w6, factor1), space=0, reads=(0, 1), peaks=(), writes=(4,))
    return ()


@triton.jit
def _retr_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _retr_backward_1(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _retr_backward_2(live, T, x, u, w, factor):
    v = w * x
    v1 = factor * v + u
    return (tl.abs(v1),)


@triton.jit
def _retr_backward_3(live, T, x, u, g_out, w, factor, w1):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (v2 * v2, v2 * g_out, v * v2)


@triton.jit
def _retr_backward_4(live, T, x, u, g_out, w, factor, w1, w2, w3, w4, w5, w6):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (w4 * g_out + w5 * v2 + w6 * v, w2 * g_out + w3 * v2)


@triton.jit
def retr_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _retr_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _retr_backward_1, (w5,), space=0, reads=(0, 4), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    (w1,) = sweep(tile, SPEC, _retr_backward_2, (w5, factor), space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_v2) = sweep(tile, SPEC, _retr_backward_3, (w5, factor, w9), space=0, reads=(0, 1, 4), peaks=(False, False, False), writes=())
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = limit * limit < t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    w13 = -(0.5 * (w12 * (tl.where(beyond1, d_factor, 0.0) / w11)) / w11)
    d_t = tl.where(beyond1, w13, 0.0)
    w14 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w15 = tl.where(w14, 0.0, w3 * d_t)
    w16 = w9 * factor1
    w17 = w9 * (w15 + w15)
    d_factor1 = w16 * v_dot_g_out + w17 * v_dot_v2
    d_t1 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor1, 0.0) / w7)) / w7), 0.0)
    w18 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w19 = tl.where(w18, 0.0, w3 * d_t1)
    sweep(tile, SPEC, _retr_backward_4, (w5, factor, w9, w16, w17, w5 * (factor * w16), w5 * (factor * w17), w5 * (w19 + w19)), space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    return (tl.where(w2, 0.0, w10 * d_t + w6 * d_t1),)


@triton.jit
def _retr_double_backward_0(live, T, x, g_out, gg_x, gg_u):
    return (tl.abs(x), g_out * gg_x, g_out * gg_u)


@triton.jit
def _retr_double_backward_1(live, T, x, g_out, gg_x, gg_u, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x, v * gg_u)


@triton.jit
def _retr_double_backward_2(live, T, x, u, w, factor):
    v = w * x
    v1 = factor * v + u
    return (tl.abs(v1),)


@triton.jit
def _retr_double_backward_3(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (v2 * v2, v2 * g_out, v * v2, v2 * gg_x, v2 * gg_u)


@triton.jit
def _retr_double_backward_4(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1, w2, w3, w4, d_d_factor, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14):
    v = w * x
    v1 = factor * v + u
    v2 = w1 * v1
    return (w10 * gg_x + w11 * v2 + w12 * g_out + w13 * gg_u + w14 * v, w5 * gg_u + w6 * gg_x + w7 * v + w8 * g_out + w9 * v2, w2 * gg_u + w3 * gg_x + w4 * v + d_d_factor * v2)


@triton.jit
def retr_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_x, g_out_dot_gg_u) = sweep(tile, SPEC, _retr_double_backward_0, (), space=0, reads=(0, 4, 5, 6), peaks=(True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, v_dot_gg_x, v_dot_gg_u) = sweep(tile, SPEC, _retr_double_backward_1, (w5,), space=0, reads=(0, 4, 5, 6), peaks=(False, False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    (w1,) = sweep(tile, SPEC, _retr_double_backward_2, (w5, factor), space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, d_factor, v_dot_v2, v_dot_gg_x1, v_dot_gg_u1) = sweep(tile, SPEC, _retr_double_backward_3, (w5, factor, w9), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False), writes=())
    w10 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w10
    beyond1 = limit * limit < t1
    w11 = sqrt(tl.where(beyond1, t1, 1.0))
    w12 = limit / w11
    factor1 = tl.where(beyond1, w12, 1.0)
    w13 = tl.where(beyond1, d_factor, 0.0) / w11
    w14 = 0.5 * (w12 * w13) / w11
    d_t = tl.where(beyond1, -w14, 0.0)
    w15 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w16 = tl.where(w15, 0.0, w3 * d_t)
    w17 = w9 * factor1
    w18 = w9 * (w16 + w16)
    d_factor1 = w17 * v_dot_g_out + w18 * v_dot_v2
    w19 = tl.where(beyond, d_factor1, 0.0) / w7
    w20 = 0.5 * (w8 * w19) / w7
    d_t1 = tl.where(beyond, -w20, 0.0)
    w21 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w22 = tl.where(w21, 0.0, w3 * d_t1)
    w23 = tl.where(w2, 0.0, gg_c)
    w24 = w5 * v_dot_gg_x
    w25 = w5 * v_dot_gg_x1
    w26 = w5 * g_out_dot_gg_x
    w27 = tl.where(w21, 0.0, w24 + w24)
    d_d_t = w3 * w27 + w6 * w23
    w28 = tl.where(beyond, d_d_t, 0.0) / w7
    w29 = 0.5 * w28
    w30 = w8 * w29 / w7
    d_d_factor = tl.where(beyond, -w30, 0.0)
    w31 = w18 * d_d_factor
    w32 = w17 * d_d_factor
    w33 = w9 * (v_dot_gg_u1 + v_dot_v2 * d_d_factor + factor * w25)
    d_factor2 = w9 * (g_out_dot_gg_u + v_dot_g_out * d_d_factor + factor * w26)
    w34 = tl.where(w15, 0.0, w33 + w33)
    d_d_t1 = w3 * w34 + w10 * w23
    w35 = tl.where(beyond1, d_d_t1, 0.0) / w11
    w36 = 0.5 * w35
    w37 = w12 * w36 / w11
    d_d_factor1 = tl.where(beyond1, -w37, 0.0)
    w38 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w13 * w36) / w11)
    d_t2 = tl.where(beyond1, 0.5 * (w14 * w35 + w13 * w37 - w38) / w11, 0.0)
    w39 = tl.where(w15, 0.0, d_t * w23 + w3 * d_t2)
    w40 = w9 * w18
    w41 = w9 * (w5 * (factor * w18))
    w42 = w9 * w31
    w43 = w9 * d_d_factor1
    w44 = w9 * (w39 + w39)
    w45 = w40 * v_dot_gg_u + v_dot_gg_x * w41 + v_dot_v * w42 + v_dot_g_out * w43
    d_factor3 = w18 * w25 + w17 * w26 + (w45 + v_dot_v2 * w44)
    w46 = w20 * w28 + w19 * w30 - w8 * ((tl.where(beyond, d_factor3, 0.0) - w19 * w29) / w7)
    d_t3 = tl.where(beyond, 0.5 * w46 / w7, 0.0)
    w47 = tl.where(w21, 0.0, d_t1 * w23 + w3 * d_t3)
    sweep(tile, SPEC, _retr_double_backward_4, (w5, factor, w9, w17, w5 * (factor * w17), w32, d_d_factor1, w40, w41, w42, w43, w44, w5 * (w5 * (w22 + w22) + factor * w41), w5 * (w31 + factor * w44), w5 * (w32 + factor * w43), w5 * (factor * w40), w5 * (w47 + (factor * w42 + w47))), space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w48 = tl.where(w2, 0.0, d_t1 * w27 + d_t * w34 + w10 * d_t2 + w6 * d_t3)
    return (w48,)


@triton.jit
def _dist2plane_0(live, T, x, p, a):
    return (tl.abs(x), tl.abs(p), tl.abs(a))


@triton.jit
def _dist2plane_1(live, T, x, p, a, w, w1, w2):
    v = w * x
    v1 = w1 * p
    scaled = w2 * a
    return (v * v, v1 * v1, scaled * scaled)


@triton.jit
def _dist2plane_2(live, T, x, p, a, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * p
    raw = v - v1
    d = shared * raw + w2 * v + w3 * v1
    normal = w4 * a
    return (d * d, d * normal, v1 * normal)


@triton.jit
def dist2plane(tile, SPEC, T, c, limit):
    (w, w1, w2) = sweep(tile, SPEC, _dist2plane_0, (), space=0, reads=(0, 1, 2), peaks=(True, True, True), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    w7 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w8 = tl.where(w7, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w9 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w8
    unit = tl.where(w9, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w8)
    (v_dot_v, v_dot_v1, scaled_dot_scaled) = sweep(tile, SPEC, _dist2plane_1, (w5, w6, 1.0 / unit), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w10 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w10
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w3 * w11
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    w12 = tl.where(factor1 < factor, factor1, factor)
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w13 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared)))
    length = unit * w13
    (d_dot_d, d_dot_normal, v_dot_normal) = sweep(tile, SPEC, _dist2plane_2, (w5, w6, w12, factor - w12, w12 - factor1, 1.0 / tl.where(length == 0.0, 1.0, length)), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w14 = limit * limit
    t2 = tl.where(beyond, w14, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w14, t1)
    gap1 = 1.0 - t3
    w15 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w16 = 2.0 * (gap1 * d_dot_normal - factor1 * (w3 * w15) * v_dot_normal)
    w17 = w16 / (gap * gap1)
    return (w17 * special.arsinhc_0(w17 * (w3 * w17)),)


@triton.jit
def _dist2plane_backward_0(live, T, x, p, a):
    return (tl.abs(x), tl.abs(p), tl.abs(a))


@triton.jit
def _dist2plane_backward_1(live, T, x, p, a, w, w1, w2):
    v = w * x
    v1 = w1 * p
    scaled = w2 * a
    return (v * v, v1 * v1, scaled * scaled, a * v1)


@triton.jit
def _dist2plane_backward_2(live, T, x, p, a, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * p
    raw = v - v1
    d = shared * raw + w2 * v + w3 * v1
    normal = w4 * a
    return (d * d, d * normal, v1 * normal, a * d, v * normal, v * d, v1 * d)


@triton.jit
def _dist2plane_backward_3(live, T, x, p, a, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14):
    v = w * x
    v1 = w1 * p
    raw = v - v1
    d = shared * raw + w2 * v + w3 * v1
    scaled = w4 * a
    normal = w5 * a
    return (w12 * normal + w13 * d + w14 * v, w9 * normal + w10 * d + w11 * v1, w6 * v1 + w7 * d + w8 * scaled)


@triton.jit
def dist2plane_backward(tile, SPEC, T, c, limit, g_out):
    (w, w1, w2) = sweep(tile, SPEC, _dist2plane_backward_0, (), space=0, reads=(0, 1, 2), peaks=(True, True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    w8 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = 1.0 / unit
    (v_dot_v, v_dot_v1, scaled_dot_scaled, a_dot_v) = sweep(tile, SPEC, _dist2plane_backward_1, (w6, w7, w11), space=0, reads=(0, 1, 2), peaks=(False, False, False, False), writes=())
    w12 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w12
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w13 = sqrt(tl.where(beyond, t, 1.0))
    w14 = limit / w13
    factor = tl.where(beyond, w14, 1.0)
    w15 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w4 * w15
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w16 = sqrt(tl.where(beyond1, t1, 1.0))
    w17 = limit / w16
    factor1 = tl.where(beyond1, w17, 1.0)
    w18 = tl.where(factor1 < factor, factor1, factor)
    w19 = factor - w18
    w20 = w18 - factor1
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w21 = sqrt(tl.where(vanishes, 1.0, squared))
    length = unit * tl.where(vanishes, 0.0, w21)
    w22 = length == 0.0
    w23 = tl.where(w22, 1.0, length)
    w24 = 1.0 / w23
    (d_dot_d, d_dot_normal, v_dot_normal, a_dot_d, v_dot_normal1, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _dist2plane_backward_2, (w6, w7, w18, w19, w20, w24), space=0, reads=(0, 1, 2), peaks=(False, False, False, False, False, False, False), writes=())
    w25 = limit * limit
    t2 = tl.where(beyond, w25, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w25, t1)
    gap1 = 1.0 - t3
    w26 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w27 = w4 * w26
    w28 = factor1 * w27
    w29 = gap * gap1
    w30 = 2.0 * (gap1 * d_dot_normal - w28 * v_dot_normal) / w29
    w31 = w4 * w30
    w32 = w30 * w31
    w33 = special.arsinhc_0(w32)
    w34 = w30 * g_out * special.arsinhc_1(w32, w33)
    w35 = w30 * w34
    d_w = w33 * g_out + w31 * w34 + w4 * w35
    w36 = d_w / w29
    w37 = w30 * w36
    d_t = gap1 * w37
    w38 = 2.0 * w36
    w39 = v_dot_normal * w38
    w40 = w28 * w38
    w41 = gap1 * w38
    d_gap = d_dot_normal * w38 - gap * w37
    w42 = factor1 * w39
    w43 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w44 = tl.where(w43, 0.0, -(w4 * w42))
    w45 = w44 + w44
    d_length = tl.where(w22, 0.0, -(w24 * ((w41 * a_dot_d - w40 * a_dot_v) / w23)))
    d_squared = tl.where(vanishes, 0.0, 0.5 * tl.where(vanishes, 0.0, unit * d_length) / w21)
    w46 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w47 = tl.where(w46, 0.0, d_squared)
    w48 = w18 * w41
    w49 = w18 * w45
    d_factor = w41 * v_dot_normal1 + w45 * v_dot_d
    d_factor1 = -(v_dot_normal * w41 + w45 * v_dot_d1) - w27 * w39
    d_t1 = -d_gap
    w50 = 0.5 * (w17 * (tl.where(beyond1, d_factor1, 0.0) / w16)) / w16
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w50, 0.0)
    w51 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w52 = tl.where(w51, 0.0, w4 * d_t2)
    w53 = -(0.5 * (w14 * (tl.where(beyond, d_factor, 0.0) / w13)) / w13)
    d_t3 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, w53, 0.0)
    w54 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w55 = tl.where(w54, 0.0, w4 * d_t3)
    sweep(tile, SPEC, _dist2plane_backward_3, (w6, w7, w18, w19, w20, w11, w24, -(w24 * w40), w24 * w41, w11 * (w47 + w47), w7 * (w20 * w41 - w40 - w48), w7 * (w20 * w45 - w49), w7 * (w52 + w52), w6 * (w48 + w19 * w41), w6 * (w49 + w19 * w45), w6 * (w55 + w55)), space=0, reads=(0, 1, 2), peaks=(), writes=(6, 7, 8))
    w56 = tl.where(w3, 0.0, w30 * w35 - w26 * w42 + w15 * d_t2 + w12 * d_t3)
    return (w56,)


@triton.jit
def _dist2plane_double_backward_0(live, T, x, p, a, gg_x, gg_p):
    return (tl.abs(x), tl.abs(p), tl.abs(a), a * gg_p, a * gg_x)


@triton.jit
def _dist2plane_double_backward_1(live, T, x, p, a, gg_x, gg_p, gg_a, w, w1, w2):
    v = w * x
    v1 = w1 * p
    scaled = w2 * a
    return (v * v, v1 * v1, scaled * scaled, a * v1, v * gg_x, v1 * gg_p, v1 * gg_a, scaled * gg_a, a * v, v * gg_a, v * gg_p, v * v1, v1 * gg_x)


@triton.jit
def _dist2plane_double_backward_2(live, T, x, p, a, gg_x, gg_p, gg_a, w, w1, shared, w2, w3, w4):
    v = w * x
    v1 = w1 * p
    raw = v - v1
    d = shared * raw + w2 * v + w3 * v1
    normal = w4 * a
    return (d * d, d * normal, v1 * normal, a * d, v * normal, v * d, v1 * d, normal * gg_x, d * gg_x, normal * gg_p, d * gg_p, d * gg_a)


@triton.jit
def _dist2plane_double_backward_3(live, T, x, p, a, gg_x, gg_p, gg_a, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28):
    v = w * x
    v1 = w1 * p
    raw = v - v1
    d = shared * raw + w2 * v + w3 * v1
    scaled = w4 * a
    normal = w5 * a
    w29 = w21 * gg_x + w22 * d + w23 * normal + w24 * gg_a + w25 * gg_p + w26 * v1 + w27 * v + w28 * a
    w30 = w13 * gg_a + w14 * gg_p + w15 * d + w16 * a + w17 * normal + w18 * gg_x + w19 * v1 + w20 * v
    w31 = w10 * d + w9 * v1 + w6 * gg_p + w7 * gg_x + w8 * v + w11 * gg_a + w12 * scaled
    return (w29, w30, w31)


@triton.jit
def dist2plane_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w, w1, w2, a_dot_gg_p, a_dot_gg_x) = sweep(tile, SPEC, _dist2plane_double_backward_0, (), space=0, reads=(0, 1, 2, 6, 7), peaks=(True, True, True, False, False), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w5 * w1
    w7 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    w8 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = 1.0 / unit
    (v_dot_v, v_dot_v1, scaled_dot_scaled, a_dot_v, v_dot_gg_x, v_dot_gg_p, v_dot_gg_a, scaled_dot_gg_a, a_dot_v1, v_dot_gg_a1, v_dot_gg_p1, v_dot_v2, v_dot_gg_x1) = sweep(tile, SPEC, _dist2plane_double_backward_1, (w6, w7, w11), space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
    w12 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w12
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w13 = sqrt(tl.where(beyond, t, 1.0))
    w14 = limit / w13
    factor = tl.where(beyond, w14, 1.0)
    w15 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w4 * w15
    beyond1 = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t1
    w16 = sqrt(tl.where(beyond1, t1, 1.0))
    w17 = limit / w16
    factor1 = tl.where(beyond1, w17, 1.0)
    w18 = tl.where(factor1 < factor, factor1, factor)
    w19 = factor - w18
    w20 = w18 - factor1
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w21 = sqrt(tl.where(vanishes, 1.0, squared))
    length = unit * tl.where(vanishes, 0.0, w21)
    w22 = length == 0.0
    w23 = tl.where(w22, 1.0, length)
    w24 = 1.0 / w23
    (d_dot_d, d_dot_normal, v_dot_normal, a_dot_d, v_dot_normal1, v_dot_d, v_dot_d1, normal_dot_gg_x, d_dot_gg_x, normal_dot_gg_p, d_dot_gg_p, d_dot_gg_a) = sweep(tile, SPEC, _dist2plane_double_backward_2, (w6, w7, w18, w19, w20, w24), space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False), writes=())
    w25 = limit * limit
    t2 = tl.where(beyond, w25, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w25, t1)
    gap1 = 1.0 - t3
    w26 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w27 = w4 * w26
    w28 = factor1 * w27
    w29 = gap * gap1
    w30 = 2.0 * (gap1 * d_dot_normal - w28 * v_dot_normal) / w29
    w31 = w4 * w30
    w32 = w30 * w31
    w33 = special.arsinhc_0(w32)
    w34 = w30 * g_out
    w35 = special.arsinhc_1(w32, w33)
    w36 = w34 * w35
    w37 = w30 * w36
    d_w = w33 * g_out + w31 * w36 + w4 * w37
    w38 = d_w / w29
    w39 = w30 * w38
    d_t = gap1 * w39
    w40 = 2.0 * w38
    w41 = v_dot_normal * w40
    w42 = w28 * w40
    w43 = gap1 * w40
    d_gap = d_dot_normal * w40 - gap * w39
    w44 = factor1 * w41
    w45 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w46 = tl.where(w45, 0.0, -(w4 * w44))
    w47 = w46 + w46
    w48 = w24 * w43
    w49 = (w43 * a_dot_d - w42 * a_dot_v) / w23
    d_length = tl.where(w22, 0.0, -(w24 * w49))
    w50 = 0.5 * tl.where(vanishes, 0.0, unit * d_length) / w21
    d_squared = tl.where(vanishes, 0.0, w50)
    w51 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w52 = tl.where(w51, 0.0, d_squared)
    w53 = w18 * w43
    w54 = w18 * w47
    d_factor = w43 * v_dot_normal1 + w47 * v_dot_d
    d_factor1 = -(v_dot_normal * w43 + w47 * v_dot_d1) - w27 * w41
    d_t1 = -d_gap
    w55 = tl.where(beyond1, d_factor1, 0.0) / w16
    w56 = 0.5 * (w17 * w55) / w16
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w56, 0.0)
    w57 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w58 = tl.where(w57, 0.0, w4 * d_t2)
    w59 = w7 * (w20 * w43 - w42 - w53)
    w60 = w7 * (w20 * w47 - w54)
    w61 = tl.where(beyond, d_factor, 0.0) / w13
    w62 = 0.5 * (w14 * w61) / w13
    d_t3 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w62, 0.0)
    w63 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w64 = tl.where(w63, 0.0, w4 * d_t3)
    w65 = w6 * (w53 + w19 * w43)
    w66 = w6 * (w54 + w19 * w47)
    w67 = tl.where(w3, 0.0, gg_c)
    w68 = w6 * v_dot_gg_x
    w69 = w6 * d_dot_gg_x
    w70 = w6 * normal_dot_gg_x
    w71 = tl.where(w63, 0.0, w68 + w68)
    d_d_t = w4 * w71 + w12 * w67
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w72 = tl.where(beyond, d_d_t, 0.0) / w13
    w73 = 0.5 * w72
    w74 = w14 * w73 / w13
    d_d_factor = tl.where(beyond, -w74, 0.0)
    w75 = w7 * v_dot_gg_p
    w76 = w7 * d_dot_gg_p
    w77 = w7 * normal_dot_gg_p
    w78 = tl.where(w57, 0.0, w75 + w75)
    d_d_t2 = w4 * w78 + w15 * w67
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w79 = tl.where(beyond1, d_d_t2, 0.0) / w16
    w80 = 0.5 * w79
    w81 = w17 * w80 / w16
    d_d_factor1 = tl.where(beyond1, -w81, 0.0)
    w82 = w47 * d_d_factor1
    w83 = w47 * d_d_factor
    w84 = w43 * d_d_factor
    w85 = w20 * w77 - v_dot_normal * d_d_factor1 + v_dot_normal1 * d_d_factor
    w86 = w20 * w76 - v_dot_d1 * d_d_factor1 + v_dot_d * d_d_factor + w19 * w69
    w87 = w86 + w18 * (w69 - w76)
    w88 = w11 * scaled_dot_gg_a
    d_d_squared = tl.where(w51, 0.0, w88 + w88)
    w89 = tl.where(vanishes, 0.0, d_d_squared) / w21
    d_d_length = unit * tl.where(vanishes, 0.0, 0.5 * w89)
    w90 = tl.where(w22, 0.0, d_d_length)
    w91 = w24 * w90 / w23
    w92 = w43 * w91
    w93 = w42 * w91
    w94 = w85 + w19 * w70 + w18 * (w70 - w77) - a_dot_d * w91 + w24 * d_dot_gg_a
    w95 = a_dot_v * w91 - w77 - w24 * v_dot_gg_a
    w96 = tl.where(w45, 0.0, w87 + w87)
    w97 = -(w26 * w67) - w4 * w96
    w98 = factor1 * w97 - w27 * d_d_factor1
    w99 = gap1 * w94 - d_dot_normal * d_d_t3 + w28 * w95 + v_dot_normal * w98
    w100 = gap * d_d_t3 + gap1 * d_d_t1
    d_d_w = (2.0 * w99 + w30 * w100) / w29
    w101 = w4 * d_d_w + w30 * w67
    w102 = w30 * w101 + w31 * d_d_w
    w103 = w35 * w102
    w104 = w34 * w102 * special.arsinhc_2(w32, w33, w35) + w35 * (g_out * d_d_w)
    w105 = w38 * w100 + w37 * w67 + w36 * w101 + g_out * w103 + w31 * w104
    w106 = w36 * d_d_w + w30 * w104
    d_w1 = w105 + w4 * w106
    w107 = d_w1 / w29
    w108 = -(w30 * w107) - w38 * d_d_w
    d_gap1 = w39 * d_d_t3 + gap1 * w108
    w109 = 2.0 * w107
    w110 = w40 * w95 - v_dot_normal * w109
    w111 = w40 * w98 - w43 * d_d_factor1 - w28 * w109
    d_gap2 = w40 * w94 + w39 * d_d_t1 + gap * w108 + d_dot_normal * w109
    w112 = gap1 * w109 - w40 * d_d_t3
    w113 = factor1 * w110 - w41 * d_d_factor1
    w114 = tl.where(w45, 0.0, w4 * w113 - w44 * w67)
    w115 = w114 + w114
    w116 = w59 * a_dot_gg_p + w65 * a_dot_gg_x + w84 * a_dot_v1 + a_dot_v * w111
    w117 = w43 * d_dot_gg_a - w49 * w90 - w42 * v_dot_gg_a + (w116 + a_dot_d * w112)
    d_length1 = tl.where(w22, 0.0, w49 * w91 - w24 * (w117 / w23))
    w118 = 0.5 * (tl.where(vanishes, 0.0, unit * d_length1) - w50 * w89)
    d_squared1 = tl.where(vanishes, 0.0, w118 / w21)
    w119 = tl.where(w51, 0.0, d_squared1)
    w120 = w18 * w48
    w121 = w18 * w60
    w122 = w18 * w66
    w123 = w18 * w82
    w124 = w18 * w83
    w125 = w18 * w92
    w126 = w18 * w112
    w127 = w18 * w115
    w128 = w48 * v_dot_gg_a1 + w60 * v_dot_gg_p1 + w66 * v_dot_gg_x - w82 * v_dot_v2
    w129 = w128 + v_dot_v * w83 - w92 * a_dot_v1 + v_dot_normal1 * w112 + v_dot_d * w115
    d_factor2 = w47 * w69 + w43 * w70 + w129
    w130 = w48 * v_dot_gg_a + w60 * v_dot_gg_p + w66 * v_dot_gg_x1 - v_dot_v1 * w82
    w131 = w130 + w83 * v_dot_v2 - a_dot_v * w92 + v_dot_normal * w112 + v_dot_d1 * w115
    d_factor3 = w41 * w97 + w27 * w110 - (w47 * w76 + w43 * w77 + w131)
    d_t4 = -d_gap2
    w132 = w17 * ((tl.where(beyond1, d_factor3, 0.0) - w55 * w80) / w16)
    w133 = tl.where(beyond1, 0.5 * (w56 * w79 + w55 * w81 - w132) / w16, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w133
    w134 = tl.where(w57, 0.0, d_t2 * w67 + w4 * d_t5)
    d_t6 = -d_gap1
    w135 = w62 * w72 + w61 * w74 - w14 * ((tl.where(beyond, d_factor2, 0.0) - w61 * w73) / w13)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w135 / w13, 0.0)
    w136 = tl.where(w63, 0.0, d_t3 * w67 + w4 * d_t7)
    sweep(tile, SPEC, _dist2plane_double_backward_3, (w6, w7, w18, w19, w20, w11, w24, w24 * w59, w24 * w65, w24 * w84, w93 + w24 * w111, w24 * w112 - w92, w11 * (w11 * (w52 + w52)), w11 * (w119 + w119), w7 * (w20 * w48 - w24 * w42 - w120), w7 * (w7 * (w58 + w58) + w20 * w60 - w121), w7 * (w20 * w115 - w82 - w127), w7 * (w125 + (w93 - w20 * w92)), w7 * (w111 + w20 * w112 - w126), w7 * (w20 * w66 - w122), w7 * (w134 + (w123 - w20 * w82 + w134)), w7 * (w20 * w83 - w124), w6 * (w122 + (w6 * (w64 + w64) + w19 * w66)), w6 * (w127 + (w83 + w19 * w115)), w6 * (w126 + (w84 + w19 * w112)), w6 * (w120 + w19 * w48), w6 * (w121 + w19 * w60), w6 * (-w123 - w19 * w82), w6 * (w136 + (w124 + w19 * w83 + w136)), w6 * (-w125 - w19 * w92)), space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(), writes=(10, 11, 12))
    w137 = d_t3 * w71 + d_t2 * w78 - w44 * w96 + w37 * d_d_w + w30 * w106
    w138 = tl.where(w3, 0.0, w137 + w26 * w113 + w15 * d_t5 + w12 * d_t7)
    return (w138, w30 * w103 + w33 * d_d_w)


ANY_WIDTH = {}

"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _p2k_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _p2k_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _p2k_2(live, T, x, w, w1):
    v = w * x
    return (w1 * v,)


@triton.jit
def p2k(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _p2k_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _p2k_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    (_out0,) = sweep(tile, SPEC, _p2k_2, (w2, factor * (2.0 / (1.0 + t1))), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


p2k_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


@triton.jit
def _p2k_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _p2k_backward_1(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _p2k_backward_2(live, T, x, g_out, w, w1, w2):
    v = w * x
    return (w1 * g_out + w2 * v,)


@triton.jit
def p2k_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _p2k_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _p2k_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    w7 = 1.0 + t1
    w8 = 2.0 / w7
    d_factor = w8 * v_dot_g_out
    d_t = -(w8 * (factor * v_dot_g_out / w7))
    w9 = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w9
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w11 = tl.where(w10, 0.0, w2 * d_t1)
    (_out0,) = sweep(tile, SPEC, _p2k_backward_2, (w3, w3 * (factor * w8), w3 * (w11 + w11)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t1))


p2k_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


@triton.jit
def _p2k_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _p2k_double_backward_1(live, T, x, g_out, gg_x, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x)


@triton.jit
def _p2k_double_backward_2(live, T, x, g_out, gg_x, w, w1, w2, w3, w4, w5):
    v = w * x
    return (w3 * gg_x + w4 * g_out + w5 * v, w1 * gg_x + w2 * v)


@triton.jit
def p2k_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _p2k_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_x) = sweep(tile, SPEC, _p2k_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    w7 = 1.0 + t1
    w8 = 2.0 / w7
    d_factor = w8 * v_dot_g_out
    w9 = factor * v_dot_g_out / w7
    d_t = -(w8 * w9)
    w10 = tl.where(beyond, d_factor, 0.0) / w5
    w11 = 0.5 * (w6 * w10) / w5
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w11, 0.0)
    w12 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w13 = tl.where(w12, 0.0, w2 * d_t1)
    w14 = tl.where(w1, 0.0, gg_c)
    w15 = w3 * v_dot_gg_x
    w16 = w3 * g_out_dot_gg_x
    w17 = tl.where(w12, 0.0, w15 + w15)
    d_d_t = w2 * w17 + w4 * w14
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w18 = tl.where(beyond, d_d_t, 0.0) / w5
    w19 = 0.5 * w18
    w20 = w6 * w19 / w5
    d_d_factor = tl.where(beyond, -w20, 0.0)
    w21 = w8 * d_d_t1 / w7
    w22 = w8 * d_d_factor - factor * w21
    d_factor1 = w8 * w16 - v_dot_g_out * w21
    w23 = w8 * ((v_dot_g_out * d_d_factor - w9 * d_d_t1 + factor * w16) / w7)
    d_t2 = w9 * w21 - w23
    w24 = w11 * w18 + w10 * w20 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w10 * w19) / w5)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w24 / w5, 0.0)
    w25 = tl.where(w12, 0.0, d_t1 * w14 + w2 * d_t3)
    (_out0, _out2) = sweep(tile, SPEC, _p2k_double_backward_2, (w3, w3 * (factor * w8), w22, w3 * (w3 * (w13 + w13)), w3 * w22, w3 * (w25 + w25)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, d_t1 * w17 + w4 * d_t3), _out2)


p2k_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7), (6, 7, 8)), ()), (0, (), (6, 8)))


@triton.jit
def _k2p_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _k2p_1(live, T, x, w):
    k = w * x
    return (k * k,)


@triton.jit
def _k2p_2(live, T, x, w, factor):
    k = w * x
    return (factor * k,)


@triton.jit
def k2p(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _k2p_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (k_dot_k,) = sweep(tile, SPEC, _k2p_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w4 = w1 * w3
    gap = 1.0 - w4
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap < least * least
    t = tl.where(beyond, w4, 1.0)
    factor = tl.where(beyond, limit / sqrt(t), reciprocal(1.0 + sqrt(tl.where(beyond, 1.0, gap))))
    (_out0,) = sweep(tile, SPEC, _k2p_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


k2p_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


@triton.jit
def _k2p_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _k2p_backward_1(live, T, x, g_out, w):
    k = w * x
    return (k * k, k * g_out)


@triton.jit
def _k2p_backward_2(live, T, x, g_out, w, w1, w2):
    k = w * x
    return (w1 * g_out + w2 * k,)


@triton.jit
def k2p_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _k2p_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (k_dot_k, d_factor) = sweep(tile, SPEC, _k2p_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w5 = w2 * w4
    gap = 1.0 - w5
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap < least * least
    t = tl.where(beyond, w5, 1.0)
    w6 = sqrt(t)
    w7 = limit / w6
    w8 = sqrt(tl.where(beyond, 1.0, gap))
    w9 = 1.0 + w8
    w10 = reciprocal(w9)
    factor = tl.where(beyond, w7, w10)
    d_gap = tl.where(beyond, 0.0, -(0.5 * (w10 * (tl.where(beyond, 0.0, d_factor) / w9)) / w8))
    d_t = -(0.5 * (w7 * (tl.where(beyond, d_factor, 0.0) / w6)) / w6)
    w11 = tl.where(beyond, d_t, 0.0) - d_gap
    w12 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(k_dot_k)
    w13 = tl.where(w12, 0.0, w2 * w11)
    (_out0,) = sweep(tile, SPEC, _k2p_backward_2, (w3, w3 * factor, w3 * (w13 + w13)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * w11))


k2p_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


@triton.jit
def _k2p_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _k2p_double_backward_1(live, T, x, g_out, gg_x, w):
    k = w * x
    return (k * k, k * g_out, k * gg_x)


@triton.jit
def _k2p_double_backward_2(live, T, x, g_out, gg_x, w, w1, d_d_factor, w2, w3, w4):
    k = w * x
    return (w2 * gg_x + w3 * g_out + w4 * k, w1 * gg_x + d_d_factor * k)


@triton.jit
def k2p_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _k2p_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (k_dot_k, d_factor, k_dot_gg_x) = sweep(tile, SPEC, _k2p_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w5 = w2 * w4
    gap = 1.0 - w5
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap < least * least
    t = tl.where(beyond, w5, 1.0)
    w6 = sqrt(t)
    w7 = limit / w6
    w8 = sqrt(tl.where(beyond, 1.0, gap))
    w9 = 1.0 + w8
    w10 = reciprocal(w9)
    factor = tl.where(beyond, w7, w10)
    w11 = tl.where(beyond, 0.0, d_factor) / w9
    w12 = 0.5 * (w10 * w11) / w8
    d_gap = tl.where(beyond, 0.0, -w12)
    w13 = tl.where(beyond, d_factor, 0.0) / w6
    w14 = 0.5 * (w7 * w13) / w6
    d_t = -w14
    w15 = tl.where(beyond, d_t, 0.0) - d_gap
    w16 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(k_dot_k)
    w17 = tl.where(w16, 0.0, w2 * w15)
    w18 = tl.where(w1, 0.0, gg_c)
    w19 = w3 * k_dot_gg_x
    d_factor1 = w3 * g_out_dot_gg_x
    w20 = tl.where(w16, 0.0, w19 + w19)
    w21 = w2 * w20 + w4 * w18
    d_d_gap = -w21
    d_d_t = tl.where(beyond, w21, 0.0)
    w22 = d_d_t / w6
    w23 = 0.5 * w22
    w24 = w7 * w23 / w6
    w25 = tl.where(beyond, 0.0, d_d_gap) / w8
    w26 = 0.5 * w25
    w27 = w10 * w26 / w9
    d_d_factor = tl.where(beyond, 0.0, -w27) + tl.where(beyond, -w24, 0.0)
    w28 = w11 * w27 - w10 * ((tl.where(beyond, 0.0, d_factor1) - w11 * w26) / w9)
    d_gap1 = tl.where(beyond, 0.0, 0.5 * (w12 * w25 + w28) / w8)
    w29 = w14 * w22 + w13 * w24 - w7 * ((tl.where(beyond, d_factor1, 0.0) - w13 * w23) / w6)
    d_t1 = 0.5 * w29 / w6
    w30 = tl.where(beyond, d_t1, 0.0) - d_gap1
    w31 = tl.where(w16, 0.0, w15 * w18 + w2 * w30)
    (_out0, _out2) = sweep(tile, SPEC, _k2p_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w17 + w17)), w3 * d_d_factor, w3 * (w31 + w31)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, w15 * w20 + w4 * w30), _out2)


k2p_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7), (6, 7, 8)), ()), (0, (), (6, 8)))


@triton.jit
def _lorenz_factor_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lorenz_factor_1(live, T, x, w):
    x1 = w * x
    return (x1 * x1,)


@triton.jit
def lorenz_factor(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _lorenz_factor_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (x_dot_x,) = sweep(tile, SPEC, _lorenz_factor_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = 1.0 - w1 * w2
    outside = gap <= tl.full((), 8.881784197001252e-16 if T == tl.float64 else 4.76837158203125e-07, T)
    w3 = tl.where(outside, (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit), sqrt(tl.where(outside, 1.0, gap)))
    return (reciprocal(w3),)


lorenz_factor_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()))


@triton.jit
def _lorenz_factor_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lorenz_factor_backward_1(live, T, x, w):
    x1 = w * x
    return (x1 * x1,)


@triton.jit
def _lorenz_factor_backward_2(live, T, x, w, w1):
    x1 = w * x
    return (w1 * x1,)


@triton.jit
def lorenz_factor_backward(tile, SPEC, T, c, limit, g_out):
    (w,) = sweep(tile, SPEC, _lorenz_factor_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (x_dot_x,) = sweep(tile, SPEC, _lorenz_factor_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = 1.0 - w2 * w4
    outside = gap <= tl.full((), 8.881784197001252e-16 if T == tl.float64 else 4.76837158203125e-07, T)
    w5 = sqrt(tl.where(outside, 1.0, gap))
    w6 = tl.where(outside, (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit), w5)
    w7 = 0.5 * tl.where(outside, 0.0, -(reciprocal(w6) * (g_out / w6)))
    d_gap = tl.where(outside, 0.0, w7 / w5)
    w8 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(x_dot_x)
    w9 = tl.where(w8, 0.0, -(w2 * d_gap))
    (_out0,) = sweep(tile, SPEC, _lorenz_factor_backward_2, (w3, w3 * (w9 + w9)), turn=2, space=0, reads=(0,), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, -(w4 * d_gap)))


lorenz_factor_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5),), ()), (0, (), (4,)))


@triton.jit
def _lorenz_factor_double_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lorenz_factor_double_backward_1(live, T, x, gg_x, w):
    x1 = w * x
    return (x1 * x1, x1 * gg_x)


@triton.jit
def _lorenz_factor_double_backward_2(live, T, x, gg_x, w, w1, w2):
    x1 = w * x
    return (w1 * gg_x + w2 * x1,)


@triton.jit
def lorenz_factor_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w,) = sweep(tile, SPEC, _lorenz_factor_double_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (x_dot_x, x_dot_gg_x) = sweep(tile, SPEC, _lorenz_factor_double_backward_1, (w3,), turn=1, space=0, reads=(0, 4), peaks=(False, False), writes=())
    w4 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = 1.0 - w2 * w4
    outside = gap <= tl.full((), 8.881784197001252e-16 if T == tl.float64 else 4.76837158203125e-07, T)
    w5 = sqrt(tl.where(outside, 1.0, gap))
    w6 = tl.where(outside, (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit), w5)
    w7 = reciprocal(w6)
    w8 = g_out / w6
    w9 = 0.5 * tl.where(outside, 0.0, -(w7 * w8)) / w5
    d_gap = tl.where(outside, 0.0, w9)
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(x_dot_x)
    w11 = tl.where(w10, 0.0, -(w2 * d_gap))
    w12 = tl.where(w1, 0.0, gg_c)
    w13 = w3 * x_dot_gg_x
    w14 = tl.where(w10, 0.0, w13 + w13)
    d_d_gap = -(w4 * w12) - w2 * w14
    w15 = tl.where(outside, 0.0, d_d_gap) / w5
    w16 = tl.where(outside, 0.0, 0.5 * w15)
    w17 = w7 * w16 / w6
    w18 = tl.where(outside, 0.0, w8 * w17 + w7 * (w8 * w16 / w6)) - w9 * w15
    d_gap1 = tl.where(outside, 0.0, 0.5 * w18 / w5)
    w19 = tl.where(w10, 0.0, -(w2 * d_gap1) - d_gap * w12)
    (_out0,) = sweep(tile, SPEC, _lorenz_factor_double_backward_2, (w3, w3 * (w3 * (w11 + w11)), w3 * (w19 + w19)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(6,))
    return (_out0, tl.where(w1, 0.0, -(w4 * d_gap1) - d_gap * w14), -w17)


lorenz_factor_double_backward_sweeps = ((0, ((6, 7, 8),), ()), (0, ((6, 7, 8), (6, 7, 8)), ()), (0, (), (6,)))


@triton.jit
def _midpoint_terms_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _midpoint_terms_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _midpoint_terms_2(live, T, x, pivot, w, factor, mass):
    v = w * x
    arm = factor * v - pivot
    return (arm * arm, mass * arm)


@triton.jit
def midpoint_terms(tile, SPEC, T, weight, c, limit):
    (w,) = sweep(tile, SPEC, _midpoint_terms_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _midpoint_terms_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    mass = 2.0 * weight / gap
    (arm_dot_arm, _out0) = sweep(tile, SPEC, _midpoint_terms_2, (w2, factor, mass), turn=2, space=0, reads=(0, 1), peaks=(False,), writes=(5,))
    w4 = cap(arm_dot_arm, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    return (_out0, mass, mass * (w1 * w4))


midpoint_terms_sweeps = ((0, ((5, 6, 7),), ()), (0, ((5, 6, 7),), ()), (0, ((7,),), (5,)))


@triton.jit
def _midpoint_terms_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _midpoint_terms_backward_1(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _midpoint_terms_backward_2(live, T, x, pivot, g_out, w, factor):
    v = w * x
    arm = factor * v - pivot
    return (arm * arm, arm * g_out, v * arm)


@triton.jit
def _midpoint_terms_backward_3(live, T, x, pivot, g_out, w, factor, w1, w2, w3, w4, w5):
    v = w * x
    arm = factor * v - pivot
    return (w3 * g_out + w4 * arm + w5 * v, w1 * g_out + w2 * arm)


@triton.jit
def midpoint_terms_backward(tile, SPEC, T, weight, c, limit, g_out1, g_out2):
    (w,) = sweep(tile, SPEC, _midpoint_terms_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _midpoint_terms_backward_1, (w3,), turn=1, space=0, reads=(0, 5), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    (arm_dot_arm, arm_dot_g_out, v_dot_arm) = sweep(tile, SPEC, _midpoint_terms_backward_2, (w3, factor), turn=2, space=0, reads=(0, 1, 5), peaks=(False, False, False), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    mass = 2.0 * weight / gap
    w7 = cap(arm_dot_arm, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w8 = mass * g_out2
    d_mass = g_out1 + arm_dot_g_out + w2 * w7 * g_out2
    w9 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(arm_dot_arm)
    w10 = tl.where(w9, 0.0, w2 * w8)
    w11 = w10 + w10
    w12 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w13 = tl.abs(v_dot_arm) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = mass * tl.where(w12, v_dot_g_out, 0.0) + w11 * tl.where(w13, v_dot_arm, 0.0)
    w14 = d_mass / gap
    d_t = mass * w14
    w15 = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w15
    w16 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w17 = tl.where(w16, 0.0, w2 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _midpoint_terms_backward_3, (w3, factor, -mass, -w11, w3 * (factor * mass), w3 * (factor * w11), w3 * (w17 + w17)), turn=3, space=0, reads=(0, 1, 5), peaks=(), writes=(8, 9))
    return (_out0, _out1, 2.0 * w14, tl.where(w1, 0.0, w7 * w8 + w4 * d_t1))


midpoint_terms_backward_sweeps = ((0, ((8, 9, 10, 11),), ()), (0, ((8, 9, 10, 11), (8, 11)), ()), (0, ((8, 9, 10, 11), (8, 10, 11), (8, 11)), ()), (0, (), (8, 9)))


@triton.jit
def _midpoint_terms_double_backward_0(live, T, x, g_out, gg_x, gg_pivot):
    return (tl.abs(x), g_out * gg_x, g_out * gg_pivot)


@triton.jit
def _midpoint_terms_double_backward_1(live, T, x, g_out, gg_x, gg_pivot, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x, v * gg_pivot)


@triton.jit
def _midpoint_terms_double_backward_2(live, T, x, pivot, g_out, gg_x, gg_pivot, w, factor):
    v = w * x
    arm = factor * v - pivot
    return (arm * arm, arm * g_out, v * arm, arm * gg_x, arm * gg_pivot)


@triton.jit
def _midpoint_terms_double_backward_3(live, T, x, pivot, g_out, gg_x, gg_pivot, w, factor, w1, w2, w3, d_d_mass, w4, w5, w6, w7, w8, w9, w10, w11, w12):
    v = w * x
    arm = factor * v - pivot
    w13 = w9 * gg_x + w10 * arm + w11 * g_out + w5 * gg_pivot + w12 * v
    return (w13, w1 * gg_pivot + w5 * gg_x + w6 * v + w7 * g_out + w8 * arm, w2 * gg_pivot + w3 * gg_x + w4 * v + d_d_mass * arm)


@triton.jit
def midpoint_terms_double_backward(tile, SPEC, T, weight, c, limit, g_out1, g_out2, gg_weight, gg_c):
    (w, g_out_dot_gg_x, g_out_dot_gg_pivot) = sweep(tile, SPEC, _midpoint_terms_double_backward_0, (), turn=0, space=0, reads=(0, 5, 8, 9), peaks=(True, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_x, v_dot_gg_pivot) = sweep(tile, SPEC, _midpoint_terms_double_backward_1, (w3,), turn=1, space=0, reads=(0, 5, 8, 9), peaks=(False, False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    (arm_dot_arm, arm_dot_g_out, v_dot_arm, arm_dot_gg_x, arm_dot_gg_pivot) = sweep(tile, SPEC, _midpoint_terms_double_backward_2, (w3, factor), turn=2, space=0, reads=(0, 1, 5, 8, 9), peaks=(False, False, False, False, False), writes=())
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    mass = 2.0 * weight / gap
    w7 = cap(arm_dot_arm, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w8 = w2 * w7
    w9 = mass * g_out2
    d_mass = g_out1 + arm_dot_g_out + w8 * g_out2
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(arm_dot_arm)
    w11 = tl.where(w10, 0.0, w2 * w9)
    w12 = w11 + w11
    w13 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w14 = tl.where(w13, v_dot_g_out, 0.0)
    w15 = tl.abs(v_dot_arm) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w16 = tl.where(w15, v_dot_arm, 0.0)
    d_factor = mass * w14 + w12 * w16
    w17 = d_mass / gap
    d_t = mass * w17
    w18 = tl.where(beyond, d_factor, 0.0) / w5
    w19 = 0.5 * (w6 * w18) / w5
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w19, 0.0)
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w21 = tl.where(w20, 0.0, w2 * d_t1)
    w22 = w3 * (factor * w12)
    w23 = tl.where(w1, 0.0, gg_c)
    w24 = w3 * v_dot_gg_x
    w25 = w3 * arm_dot_gg_x
    w26 = w3 * g_out_dot_gg_x
    w27 = tl.where(w20, 0.0, w24 + w24)
    d_d_t = w2 * w27 + w4 * w23
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w28 = tl.where(beyond, d_d_t, 0.0) / w5
    w29 = 0.5 * w28
    w30 = w6 * w29 / w5
    d_d_factor = tl.where(beyond, -w30, 0.0)
    d_d_mass = (2.0 * gg_weight + mass * d_d_t1) / gap
    w31 = tl.where(w15, w12 * d_d_factor, 0.0)
    w32 = tl.where(w13, mass * d_d_factor, 0.0)
    w33 = w16 * d_d_factor - arm_dot_gg_pivot + factor * w25
    w34 = w17 * d_d_t1 - g_out_dot_gg_pivot + w14 * d_d_factor + factor * w26
    w35 = tl.where(w10, 0.0, w33 + w33)
    w36 = w2 * w35 + w7 * w23
    d_mass1 = w34 + g_out2 * w36
    w37 = g_out2 * d_d_mass
    w38 = tl.where(w10, 0.0, w9 * w23 + w2 * w37)
    w39 = w38 + w38
    w40 = tl.abs(v_dot_gg_pivot) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w41 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w42 = w22 * tl.where(w41, v_dot_gg_x, 0.0) - w12 * tl.where(w40, v_dot_gg_pivot, 0.0)
    d_factor1 = w12 * w25 + mass * w26 + (w42 + w4 * w31 + w14 * d_d_mass + w16 * w39)
    w43 = d_mass1 / gap
    d_gap = -(mass * w43) - w17 * d_d_mass
    d_t2 = -d_gap
    w44 = w19 * w28 + w18 * w30 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w18 * w29) / w5)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w44 / w5, 0.0)
    w45 = tl.where(w20, 0.0, d_t1 * w23 + w2 * d_t3)
    (_out0, _out1, _out4) = sweep(tile, SPEC, _midpoint_terms_double_backward_3, (w3, factor, w12, -mass, w3 * (factor * mass), d_d_mass, w32, -w22, -w31, -d_d_mass, -w39, w3 * (w3 * (w21 + w21) + factor * w22), w3 * (w31 + factor * w39), w3 * (w32 + factor * d_d_mass), w3 * (w45 + (factor * w31 + w45))), turn=3, space=0, reads=(0, 1, 5, 8, 9), peaks=(), writes=(12, 13, 16))
    w46 = tl.where(w1, 0.0, d_t1 * w27 + w9 * w35 + w7 * w37 + w4 * d_t3)
    return (_out0, _out1, 2.0 * w43, w46, _out4, d_d_mass, mass * w36 + w8 * d_d_mass)


midpoint_terms_double_backward_sweeps = ((0, ((12, 13, 14, 15, 16, 17, 18), (12, 14, 15), (12, 14, 15)), ()), (0, ((12, 13, 14, 15, 16, 17, 18), (12, 14, 15, 16), (12, 13, 14, 15, 16, 17, 18), (12, 15)), ()), (0, ((12, 13, 14, 15, 18), (12, 14, 15), (12, 13, 14, 15, 18), (12, 14, 15, 18), (12, 14, 15, 18)), ()), (0, (), (12, 13, 16)))


@triton.jit
def _midpoint_0(live, T, moment, pivot, w, w1):
    offset = w * moment
    k = w1 * pivot + offset
    return (offset * offset, k * k)


@triton.jit
def _midpoint_1(live, T, moment, pivot, w, w1, factor):
    offset = w * moment
    k = w1 * pivot + offset
    return (factor * k,)


@triton.jit
def midpoint(tile, SPEC, T, mass, weight, scatter, c, limit):
    w = mass - weight
    vanishes = w == 0.0
    total = tl.where(vanishes, 1.0, w)
    w1 = reciprocal(total)
    w2 = mass / total
    (offset_dot_offset, k_dot_k) = sweep(tile, SPEC, _midpoint_0, (w1, w2), turn=0, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = weight / total
    w5 = cap(offset_dot_offset, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = w4 * w4 + w2 * (scatter / total) - w3 * w5
    w6 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w7 = w3 * w6
    gap1 = tl.where(vanishes, 1.0 - w7, gap)
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap1 < least * least
    t = tl.where(beyond, w7, 1.0)
    factor = tl.where(beyond, limit / sqrt(t), reciprocal(1.0 + sqrt(tl.where(beyond, 1.0, gap1))))
    (_out0,) = sweep(tile, SPEC, _midpoint_1, (w1, w2, factor), turn=1, space=0, reads=(0, 1), peaks=(), writes=(7,))
    return (_out0,)


midpoint_sweeps = ((0, ((7,), (7,)), ()), (0, (), (7,)))


@triton.jit
def _midpoint_backward_0(live, T, moment, pivot, g_out, w, w1):
    offset = w * moment
    k = w1 * pivot + offset
    return (offset * offset, k * k, k * g_out, pivot * g_out, pivot * k, moment * offset, moment * g_out, moment * k)


@triton.jit
def _midpoint_backward_1(live, T, moment, pivot, g_out, w, w1, w2, w3, w4, w5, w6):
    offset = w * moment
    k = w1 * pivot + offset
    return (w4 * offset + w5 * g_out + w6 * k, w2 * g_out + w3 * k)


@triton.jit
def midpoint_backward(tile, SPEC, T, mass, weight, scatter, c, limit):
    w = mass - weight
    vanishes = w == 0.0
    total = tl.where(vanishes, 1.0, w)
    w1 = reciprocal(total)
    w2 = mass / total
    (offset_dot_offset, k_dot_k, d_factor, pivot_dot_g_out, pivot_dot_k, moment_dot_offset, moment_dot_g_out, moment_dot_k) = sweep(tile, SPEC, _midpoint_backward_0, (w1, w2), turn=0, space=0, reads=(0, 1, 7), peaks=(False, False, False, False, False, False, False, False), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = weight / total
    w6 = scatter / total
    w7 = cap(offset_dot_offset, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = w5 * w5 + w2 * w6 - w4 * w7
    w8 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w9 = w4 * w8
    gap1 = tl.where(vanishes, 1.0 - w9, gap)
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap1 < least * least
    t = tl.where(beyond, w9, 1.0)
    w10 = sqrt(t)
    w11 = limit / w10
    w12 = sqrt(tl.where(beyond, 1.0, gap1))
    w13 = 1.0 + w12
    w14 = reciprocal(w13)
    factor = tl.where(beyond, w11, w14)
    w15 = -(0.5 * (w14 * (tl.where(beyond, 0.0, d_factor) / w13)) / w12)
    d_gap = tl.where(beyond, 0.0, w15)
    d_t = -(0.5 * (w11 * (tl.where(beyond, d_factor, 0.0) / w10)) / w10)
    d_gap1 = tl.where(vanishes, 0.0, d_gap)
    w16 = tl.where(beyond, d_t, 0.0) - tl.where(vanishes, d_gap, 0.0)
    w17 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(k_dot_k)
    w18 = tl.where(w17, 0.0, w4 * w16)
    w19 = w18 + w18
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(offset_dot_offset)
    w21 = tl.where(w20, 0.0, -(w4 * d_gap1))
    w22 = w21 + w21
    (_out0, _out1) = sweep(tile, SPEC, _midpoint_backward_1, (w1, w2, w2 * factor, w2 * w19, w1 * w22, w1 * factor, w1 * w19), turn=1, space=0, reads=(0, 1, 7), peaks=(), writes=(8, 9))
    w23 = w2 * d_gap1 / total
    w24 = w5 * d_gap1
    w25 = (w24 + w24) / total
    w26 = tl.abs(pivot_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w27 = tl.abs(pivot_dot_k) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w28 = factor * tl.where(w26, pivot_dot_g_out, 0.0) + w19 * tl.where(w27, pivot_dot_k, 0.0)
    w29 = (w6 * d_gap1 + w28) / total
    w30 = tl.abs(moment_dot_offset) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w31 = tl.abs(moment_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w32 = w22 * tl.where(w30, moment_dot_offset, 0.0) + factor * tl.where(w31, moment_dot_g_out, 0.0)
    w33 = tl.abs(moment_dot_k) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w34 = w1 * ((w32 + w19 * tl.where(w33, moment_dot_k, 0.0)) / total)
    d_total = -(w5 * w25) - w6 * w23 - w2 * w29 - w34
    w35 = tl.where(vanishes, 0.0, d_total)
    return (_out0, _out1, w29 + w35, w25 - w35, w23, tl.where(w3, 0.0, w8 * w16 - w7 * d_gap1))


midpoint_backward_sweeps = ((0, ((8, 9, 10, 11, 12, 13), (8, 9, 10, 11, 12, 13), (8, 9, 10, 11, 12, 13), (10, 11), (10, 11), (10, 11), (10, 11), (10, 11)), ()), (0, (), (8, 9)))


@triton.jit
def _midpoint_double_backward_0(live, T, moment, pivot, g_out, gg_moment, gg_pivot, w, w1):
    offset = w * moment
    k = w1 * pivot + offset
    return (offset * offset, k * k, k * g_out, pivot * g_out, pivot * k, moment * offset, moment * g_out, moment * k, offset * gg_moment, g_out * gg_moment, k * gg_moment, g_out * gg_pivot, k * gg_pivot, pivot * gg_pivot, pivot * gg_moment, moment * pivot, pivot * pivot, moment * gg_moment, moment * moment, moment * gg_pivot)


@triton.jit
def _midpoint_double_backward_1(live, T, moment, pivot, g_out, gg_moment, gg_pivot, w, w1, w2, w3, w4, w5, d_d_factor, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18):
    offset = w * moment
    k = w1 * pivot + offset
    w19 = w18 * k + w17 * g_out + w16 * offset + w12 * gg_moment + w13 * moment + w14 * gg_pivot + w15 * pivot
    w20 = w11 * k + w10 * g_out + w6 * gg_pivot + w7 * gg_moment + w8 * moment + w9 * pivot
    w21 = w2 * gg_pivot + w3 * gg_moment + w4 * moment + w5 * pivot + d_d_factor * k
    return (w19, w20, w21)


@triton.jit
def midpoint_double_backward(tile, SPEC, T, mass, weight, scatter, c, limit, gg_mass, gg_weight, gg_scatter, gg_c):
    w = mass - weight
    vanishes = w == 0.0
    total = tl.where(vanishes, 1.0, w)
    w1 = reciprocal(total)
    w2 = mass / total
    (offset_dot_offset, k_dot_k, d_factor, pivot_dot_g_out, pivot_dot_k, moment_dot_offset, moment_dot_g_out, moment_dot_k, offset_dot_gg_moment, g_out_dot_gg_moment, k_dot_gg_moment, g_out_dot_gg_pivot, k_dot_gg_pivot, pivot_dot_gg_pivot, pivot_dot_gg_moment, moment_dot_pivot, pivot_dot_pivot, moment_dot_gg_moment, moment_dot_moment, moment_dot_gg_pivot) = sweep(tile, SPEC, _midpoint_double_backward_0, (w1, w2), turn=0, space=0, reads=(0, 1, 7, 8, 9), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = weight / total
    w6 = scatter / total
    w7 = cap(offset_dot_offset, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap = w5 * w5 + w2 * w6 - w4 * w7
    w8 = cap(k_dot_k, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w9 = w4 * w8
    gap1 = tl.where(vanishes, 1.0 - w9, gap)
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap1 < least * least
    t = tl.where(beyond, w9, 1.0)
    w10 = sqrt(t)
    w11 = limit / w10
    w12 = sqrt(tl.where(beyond, 1.0, gap1))
    w13 = 1.0 + w12
    w14 = reciprocal(w13)
    factor = tl.where(beyond, w11, w14)
    w15 = tl.where(beyond, 0.0, d_factor) / w13
    w16 = 0.5 * (w14 * w15) / w12
    d_gap = tl.where(beyond, 0.0, -w16)
    w17 = tl.where(beyond, d_factor, 0.0) / w10
    w18 = 0.5 * (w11 * w17) / w10
    d_t = -w18
    d_gap1 = tl.where(vanishes, 0.0, d_gap)
    w19 = tl.where(beyond, d_t, 0.0) - tl.where(vanishes, d_gap, 0.0)
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(k_dot_k)
    w21 = tl.where(w20, 0.0, w4 * w19)
    w22 = w21 + w21
    w23 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(offset_dot_offset)
    w24 = tl.where(w23, 0.0, -(w4 * d_gap1))
    w25 = w24 + w24
    w26 = w2 * w22
    w27 = tl.abs(pivot_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w28 = tl.where(w27, pivot_dot_g_out, 0.0)
    w29 = tl.abs(pivot_dot_k) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w30 = tl.where(w29, pivot_dot_k, 0.0)
    w31 = w1 * w22
    w32 = tl.abs(moment_dot_offset) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w33 = tl.where(w32, moment_dot_offset, 0.0)
    w34 = tl.abs(moment_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w35 = tl.where(w34, moment_dot_g_out, 0.0)
    w36 = tl.abs(moment_dot_k) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w37 = tl.where(w36, moment_dot_k, 0.0)
    w38 = tl.where(w3, 0.0, gg_c)
    d_d_total = tl.where(vanishes, 0.0, gg_mass - gg_weight)
    w39 = w1 * d_d_total / total
    w40 = tl.where(w36, -(w22 * w39), 0.0)
    w41 = tl.where(w34, -(factor * w39), 0.0)
    w42 = tl.where(w32, -(w25 * w39), 0.0)
    w43 = w1 * offset_dot_gg_moment - w33 * w39
    w44 = (gg_mass - w2 * d_d_total) / total
    w45 = tl.where(w29, w22 * w44, 0.0)
    w46 = tl.where(w27, factor * w44, 0.0)
    w47 = w1 * k_dot_gg_moment - w37 * w39 + w30 * w44 + w2 * k_dot_gg_pivot
    d_factor1 = w1 * g_out_dot_gg_moment - w35 * w39 + w28 * w44 + w2 * g_out_dot_gg_pivot
    w48 = (gg_weight - w5 * d_d_total) / total
    w49 = w48 + w48
    w50 = (gg_scatter - w6 * d_d_total) / total
    w51 = tl.where(w23, 0.0, w43 + w43)
    d_d_gap = w5 * w49 + w2 * w50 + w6 * w44 - w4 * w51 - w7 * w38
    w52 = tl.where(w20, 0.0, w47 + w47)
    w53 = w4 * w52 + w8 * w38
    d_d_gap1 = tl.where(vanishes, 0.0, d_d_gap) + tl.where(vanishes, -w53, 0.0)
    d_d_t = tl.where(beyond, w53, 0.0)
    w54 = d_d_t / w10
    w55 = 0.5 * w54
    w56 = w11 * w55 / w10
    w57 = tl.where(beyond, 0.0, d_d_gap1) / w12
    w58 = 0.5 * w57
    w59 = w14 * w58 / w13
    d_d_factor = tl.where(beyond, 0.0, -w59) + tl.where(beyond, -w56, 0.0)
    w60 = w15 * w59 - w14 * ((tl.where(beyond, 0.0, d_factor1) - w15 * w58) / w13)
    d_gap2 = tl.where(beyond, 0.0, 0.5 * (w16 * w57 + w60) / w12)
    w61 = w18 * w54 + w17 * w56 - w11 * ((tl.where(beyond, d_factor1, 0.0) - w17 * w55) / w10)
    d_t1 = 0.5 * w61 / w10
    d_gap3 = tl.where(vanishes, 0.0, d_gap2)
    w62 = tl.where(beyond, d_t1, 0.0) - tl.where(vanishes, d_gap2, 0.0)
    w63 = tl.where(w20, 0.0, w19 * w38 + w4 * w62)
    w64 = w63 + w63
    w65 = tl.where(w23, 0.0, -(w4 * d_gap3) - d_gap1 * w38)
    w66 = w65 + w65
    w67 = w1 * w25 + w31
    w68 = w40 + w42
    (_out0, _out1, _out6) = sweep(tile, SPEC, _midpoint_double_backward_1, (w1, w2, w2 * factor, w1 * factor, w41, w46, d_d_factor, w2 * w26, w2 * w31, w2 * w40, w2 * w45, w46 + w2 * d_d_factor, w45 + w2 * w64, w1 * w67, w1 * w68, w1 * w26, w1 * w45, w42 + w1 * w66, w41 + w1 * d_d_factor, w40 + w1 * w64), turn=1, space=0, reads=(0, 1, 7, 8, 9), peaks=(), writes=(14, 15, 20))
    w69 = w2 * d_gap1 / total
    w70 = w5 * d_gap1
    w71 = (w70 + w70) / total
    w72 = (w6 * d_gap1 + (factor * w28 + w22 * w30)) / total
    w73 = (w25 * w33 + factor * w35 + w22 * w37) / total
    w74 = w22 * k_dot_gg_moment - w73 * d_d_total + factor * g_out_dot_gg_moment
    w75 = w22 * k_dot_gg_pivot - w72 * d_d_total + factor * g_out_dot_gg_pivot
    w76 = (d_gap1 * w44 - w69 * d_d_total + w2 * d_gap3) / total
    w77 = w5 * d_gap3
    w78 = (w77 + (d_gap1 * w49 - w71 * d_d_total + w77)) / total
    w79 = w73 * w39 - w72 * w44 - w71 * w48 - w69 * w50 - w6 * w76 - w5 * w78
    w80 = tl.abs(pivot_dot_gg_pivot) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w81 = tl.abs(pivot_dot_gg_moment) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w82 = w26 * tl.where(w80, pivot_dot_gg_pivot, 0.0) + w31 * tl.where(w81, pivot_dot_gg_moment, 0.0)
    w83 = tl.abs(moment_dot_pivot) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w84 = tl.where(w83, moment_dot_pivot, 0.0)
    w85 = cap(pivot_dot_pivot, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w86 = w75 + d_gap1 * w50 + w6 * d_gap3 + (w82 + w40 * w84 + w45 * w85 + w28 * d_d_factor + w30 * w64)
    w87 = w86 / total
    w88 = tl.abs(moment_dot_gg_moment) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w89 = cap(moment_dot_moment, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w90 = w67 * tl.where(w88, moment_dot_gg_moment, 0.0) + w68 * w89 + w33 * w66
    w91 = tl.abs(moment_dot_gg_pivot) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w92 = w90 + w26 * tl.where(w91, moment_dot_gg_pivot, 0.0) + w45 * w84
    w93 = w74 + w25 * offset_dot_gg_moment + (w92 + w35 * d_d_factor + w37 * w64)
    d_total = w79 - w2 * w87 - w1 * (w93 / total)
    w94 = tl.where(vanishes, 0.0, d_total)
    w95 = tl.where(w3, 0.0, w19 * w52 - d_gap1 * w51 + w8 * w62 - w7 * d_gap3)
    return (_out0, _out1, w87 + w94, w78 - w94, w76, w95, _out6)


midpoint_double_backward_sweeps = ((0, ((14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19), (14, 15, 16, 17, 18, 19, 20), (14, 15, 16, 17, 18, 19), (14, 15, 16, 17, 18, 19, 20), (16, 17), (16, 17), (16, 17), (16, 17), (16, 17), (16, 17), (16, 17)), ()), (0, (), (14, 15, 20)))


ANY_WIDTH = {}

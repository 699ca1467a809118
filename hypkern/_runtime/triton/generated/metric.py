"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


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
    (w,) = sweep(tile, SPEC, _egrad2rgrad_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _egrad2rgrad_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    (_out0,) = sweep(tile, SPEC, _egrad2rgrad_2, (gap * (0.25 * gap),), turn=2, space=0, reads=(1,), peaks=(), writes=(4,))
    return (_out0,)


egrad2rgrad_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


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
    (w, u_dot_g_out) = sweep(tile, SPEC, _egrad2rgrad_backward_0, (), turn=0, space=0, reads=(0, 1, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _egrad2rgrad_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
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
    (_out0, _out1) = sweep(tile, SPEC, _egrad2rgrad_backward_2, (w3, gap * w5, w3 * (w7 + w7)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w1, 0.0, w4 * d_t1))


egrad2rgrad_backward_sweeps = ((0, ((5, 6, 7), (5, 7)), ()), (0, ((5, 6, 7),), ()), (0, (), (5, 6)))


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
    (w, u_dot_g_out, g_out_dot_gg_u) = sweep(tile, SPEC, _egrad2rgrad_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 6), peaks=(True, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _egrad2rgrad_double_backward_1, (w3,), turn=1, space=0, reads=(0, 5), peaks=(False, False), writes=())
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
    (_out0, _out1, _out3) = sweep(tile, SPEC, _egrad2rgrad_double_backward_2, (w3, gap * w5, -(w5 * d_d_t1) - gap * w11, w3 * (w3 * (w7 + w7)), w3 * (w12 + w12)), turn=2, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    return (_out0, _out1, tl.where(w1, 0.0, d_t1 * w10 + w4 * d_t3), _out3)


egrad2rgrad_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


@triton.jit
def _inner_0(live, T, x, u, v):
    return (tl.abs(x), u * v)


@triton.jit
def _inner_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def inner(tile, SPEC, T, c, limit):
    (w, u_dot_v) = sweep(tile, SPEC, _inner_0, (), turn=0, space=0, reads=(0, 1, 2), peaks=(True, False), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _inner_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    return (conformal * conformal * u_dot_v,)


inner_sweeps = ((0, ((5,), (5,)), ()), (0, ((5,),), ()))


@triton.jit
def _inner_backward_0(live, T, x, u, v):
    return (tl.abs(x), u * v)


@triton.jit
def _inner_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _inner_backward_2(live, T, x, u, v, w, w1, w2):
    v1 = w * x
    return (w2 * v1, w1 * v, w1 * u)


@triton.jit
def inner_backward(tile, SPEC, T, c, limit, g_out):
    (w, u_dot_v) = sweep(tile, SPEC, _inner_backward_0, (), turn=0, space=0, reads=(0, 1, 2), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _inner_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    w5 = conformal * (u_dot_v * g_out)
    d_conformal = w5 + w5
    d_t = conformal * (d_conformal / gap)
    d_t1 = tl.where(beyond, 0.0, d_t)
    w6 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w7 = tl.where(w6, 0.0, w2 * d_t1)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _inner_backward_2, (w3, conformal * conformal * g_out, w3 * (w7 + w7)), turn=2, space=0, reads=(0, 1, 2), peaks=(), writes=(6, 7, 8))
    return (_out0, _out1, _out2, tl.where(w1, 0.0, w4 * d_t1))


inner_backward_sweeps = ((0, ((6, 7, 8, 9), (6, 9)), ()), (0, ((6, 7, 8, 9),), ()), (0, (), (6, 7, 8)))


@triton.jit
def _inner_double_backward_0(live, T, x, u, v, gg_u, gg_v):
    return (tl.abs(x), u * v, v * gg_u, u * gg_v)


@triton.jit
def _inner_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _inner_double_backward_2(live, T, x, u, v, gg_x, gg_u, gg_v, w, w1, w2, w3, w4):
    v1 = w * x
    return (w3 * gg_x + w4 * v1, w1 * gg_v + w2 * v, w1 * gg_u + w2 * u)


@triton.jit
def inner_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w, u_dot_v, v_dot_gg_u, u_dot_gg_v) = sweep(tile, SPEC, _inner_double_backward_0, (), turn=0, space=0, reads=(0, 1, 2, 7, 8), peaks=(True, False, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _inner_double_backward_1, (w3,), turn=1, space=0, reads=(0, 6), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    w5 = conformal * conformal
    w6 = u_dot_v * g_out
    w7 = conformal * w6
    d_conformal = w7 + w7
    w8 = d_conformal / gap
    d_t = conformal * w8
    d_t1 = tl.where(beyond, 0.0, d_t)
    w9 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w10 = tl.where(w9, 0.0, w2 * d_t1)
    w11 = v_dot_gg_u + u_dot_gg_v
    w12 = tl.where(w1, 0.0, gg_c)
    w13 = w3 * v_dot_gg_x
    w14 = tl.where(w9, 0.0, w13 + w13)
    d_d_t = w2 * w14 + w4 * w12
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    d_d_conformal = conformal * d_d_t1 / gap
    w15 = d_d_conformal + d_d_conformal
    w16 = conformal * w15
    w17 = conformal * (g_out * w11)
    d_conformal1 = w17 + (w8 * d_d_t1 + w6 * w15 + w17)
    d_gap = -(conformal * (d_conformal1 / gap)) - w8 * d_d_conformal
    d_t2 = -d_gap
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w18 = tl.where(w9, 0.0, d_t1 * w12 + w2 * d_t3)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _inner_double_backward_2, (w3, w5 * g_out, g_out * w16, w3 * (w3 * (w10 + w10)), w3 * (w18 + w18)), turn=2, space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(), writes=(10, 11, 12))
    return (_out0, _out1, _out2, tl.where(w1, 0.0, d_t1 * w14 + w4 * d_t3), w5 * w11 + u_dot_v * w16)


inner_double_backward_sweeps = ((0, ((10, 11, 12, 13, 14), (10, 13, 14), (10, 13, 14), (10, 13, 14)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14)), ()), (0, (), (10, 11, 12)))


@triton.jit
def _norm_0(live, T, x, u):
    return (tl.abs(x), tl.abs(u))


@triton.jit
def _norm_1(live, T, x, u, w, w1):
    v = w * x
    scaled = w1 * u
    return (v * v, scaled * scaled)


@triton.jit
def norm(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _norm_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w4 = tl.where(w3, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w5 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w4
    unit = tl.where(w5, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w4)
    (v_dot_v, scaled_dot_scaled) = sweep(tile, SPEC, _norm_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)), reciprocal(unit)), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w7 = tl.where(vanishes, 0.0, sqrt(tl.where(vanishes, 1.0, squared)))
    return (2.0 / gap * (unit * w7),)


norm_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()))


@triton.jit
def _norm_backward_0(live, T, x, u):
    return (tl.abs(x), tl.abs(u))


@triton.jit
def _norm_backward_1(live, T, x, u, w, w1):
    v = w * x
    scaled = w1 * u
    return (v * v, scaled * scaled)


@triton.jit
def _norm_backward_2(live, T, x, u, w, w1, w2, w3):
    v = w * x
    scaled = w1 * u
    return (w3 * v, w2 * scaled)


@triton.jit
def norm_backward(tile, SPEC, T, c, limit, g_out):
    (w, w1) = sweep(tile, SPEC, _norm_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    w5 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w6 = tl.where(w5, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w7 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w6
    unit = tl.where(w7, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w6)
    w8 = reciprocal(unit)
    (v_dot_v, scaled_dot_scaled) = sweep(tile, SPEC, _norm_backward_1, (w4, w8), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w9 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w9
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w10 = 2.0 / gap
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w11 = sqrt(tl.where(vanishes, 1.0, squared))
    d_squared = tl.where(vanishes, 0.0, 0.5 * tl.where(vanishes, 0.0, unit * (w10 * g_out)) / w11)
    w12 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w13 = tl.where(w12, 0.0, d_squared)
    d_t = w10 * (unit * tl.where(vanishes, 0.0, w11) * g_out / gap)
    d_t1 = tl.where(beyond, 0.0, d_t)
    w14 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w15 = tl.where(w14, 0.0, w3 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _norm_backward_2, (w4, w8, w8 * (w13 + w13), w4 * (w15 + w15)), turn=2, space=0, reads=(0, 1), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w2, 0.0, w9 * d_t1))


norm_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7)), ()), (0, (), (5, 6)))


@triton.jit
def _norm_double_backward_0(live, T, x, u):
    return (tl.abs(x), tl.abs(u))


@triton.jit
def _norm_double_backward_1(live, T, x, u, gg_x, gg_u, w, w1):
    v = w * x
    scaled = w1 * u
    return (v * v, scaled * scaled, v * gg_x, scaled * gg_u)


@triton.jit
def _norm_double_backward_2(live, T, x, u, gg_x, gg_u, w, w1, w2, w3, w4, w5):
    v = w * x
    scaled = w1 * u
    return (w4 * gg_x + w5 * v, w2 * gg_u + w3 * scaled)


@triton.jit
def norm_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w, w1) = sweep(tile, SPEC, _norm_double_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w3) * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    w5 = w1 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w6 = tl.where(w5, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w1)
    w7 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w6
    unit = tl.where(w7, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w6)
    w8 = reciprocal(unit)
    (v_dot_v, scaled_dot_scaled, v_dot_gg_x, scaled_dot_gg_u) = sweep(tile, SPEC, _norm_double_backward_1, (w4, w8), turn=1, space=0, reads=(0, 1, 5, 6), peaks=(False, False, False, False), writes=())
    w9 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w9
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w10 = 2.0 / gap
    squared = cap(scaled_dot_scaled, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    vanishes = squared == 0.0
    w11 = sqrt(tl.where(vanishes, 1.0, squared))
    w12 = unit * tl.where(vanishes, 0.0, w11)
    w13 = 0.5 * tl.where(vanishes, 0.0, unit * (w10 * g_out)) / w11
    d_squared = tl.where(vanishes, 0.0, w13)
    w14 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w15 = tl.where(w14, 0.0, d_squared)
    w16 = w12 * g_out / gap
    d_t = w10 * w16
    d_t1 = tl.where(beyond, 0.0, d_t)
    w17 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w18 = tl.where(w17, 0.0, w3 * d_t1)
    w19 = tl.where(w2, 0.0, gg_c)
    w20 = w4 * v_dot_gg_x
    w21 = tl.where(w17, 0.0, w20 + w20)
    d_d_t = w3 * w21 + w9 * w19
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w22 = w10 * d_d_t1 / gap
    w23 = w8 * scaled_dot_gg_u
    d_d_squared = tl.where(w14, 0.0, w23 + w23)
    w24 = tl.where(vanishes, 0.0, d_d_squared) / w11
    w25 = unit * tl.where(vanishes, 0.0, 0.5 * w24)
    w26 = 0.5 * (tl.where(vanishes, 0.0, unit * (g_out * w22)) - w13 * w24)
    d_squared1 = tl.where(vanishes, 0.0, w26 / w11)
    w27 = tl.where(w14, 0.0, d_squared1)
    d_gap = -(w10 * ((w16 * d_d_t1 + g_out * w25) / gap)) - w16 * w22
    d_t2 = -d_gap
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w28 = tl.where(w17, 0.0, d_t1 * w19 + w3 * d_t3)
    (_out0, _out1) = sweep(tile, SPEC, _norm_double_backward_2, (w4, w8, w8 * (w8 * (w15 + w15)), w8 * (w27 + w27), w4 * (w4 * (w18 + w18)), w4 * (w28 + w28)), turn=2, space=0, reads=(0, 1, 5, 6), peaks=(), writes=(8, 9))
    return (_out0, _out1, tl.where(w2, 0.0, d_t1 * w21 + w9 * d_t3), w10 * w25 + w12 * w22)


norm_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9)))


@triton.jit
def _transp0_0(live, T, y):
    return (tl.abs(y),)


@triton.jit
def _transp0_1(live, T, y, w):
    v = w * y
    return (v * v,)


@triton.jit
def _transp0_2(live, T, u, gap):
    return (gap * u,)


@triton.jit
def transp0(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _transp0_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _transp0_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    (_out0,) = sweep(tile, SPEC, _transp0_2, (gap,), turn=2, space=0, reads=(1,), peaks=(), writes=(4,))
    return (_out0,)


transp0_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


@triton.jit
def _transp0_backward_0(live, T, y, u, g_out):
    return (tl.abs(y), u * g_out)


@triton.jit
def _transp0_backward_1(live, T, y, w):
    v = w * y
    return (v * v,)


@triton.jit
def _transp0_backward_2(live, T, y, g_out, w, gap, w1):
    v = w * y
    return (w1 * v, gap * g_out)


@triton.jit
def transp0_backward(tile, SPEC, T, c, limit):
    (w, d_gap) = sweep(tile, SPEC, _transp0_backward_0, (), turn=0, space=0, reads=(0, 1, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _transp0_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    d_t = -d_gap
    d_t1 = tl.where(beyond, 0.0, d_t)
    w5 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w6 = tl.where(w5, 0.0, w2 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _transp0_backward_2, (w3, gap, w3 * (w6 + w6)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w1, 0.0, w4 * d_t1))


transp0_backward_sweeps = ((0, ((5, 6, 7), (5, 7)), ()), (0, ((5, 6, 7),), ()), (0, (), (5, 6)))


@triton.jit
def _transp0_double_backward_0(live, T, y, u, g_out, gg_u):
    return (tl.abs(y), u * g_out, g_out * gg_u)


@triton.jit
def _transp0_double_backward_1(live, T, y, gg_y, w):
    v = w * y
    return (v * v, v * gg_y)


@triton.jit
def _transp0_double_backward_2(live, T, y, u, g_out, gg_y, gg_u, w, gap, d_d_gap, w1, w2):
    v = w * y
    return (w1 * gg_y + w2 * v, d_d_gap * g_out, gap * gg_u + d_d_gap * u)


@triton.jit
def transp0_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, d_gap, d_gap1) = sweep(tile, SPEC, _transp0_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 6), peaks=(True, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_y) = sweep(tile, SPEC, _transp0_double_backward_1, (w3,), turn=1, space=0, reads=(0, 5), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    d_t = -d_gap
    d_t1 = tl.where(beyond, 0.0, d_t)
    w5 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w6 = tl.where(w5, 0.0, w2 * d_t1)
    w7 = tl.where(w1, 0.0, gg_c)
    w8 = w3 * v_dot_gg_y
    w9 = tl.where(w5, 0.0, w8 + w8)
    d_d_t = w2 * w9 + w4 * w7
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    d_d_gap = -d_d_t1
    d_t2 = -d_gap1
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w10 = tl.where(w5, 0.0, d_t1 * w7 + w2 * d_t3)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _transp0_double_backward_2, (w3, gap, d_d_gap, w3 * (w3 * (w6 + w6)), w3 * (w10 + w10)), turn=2, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    return (_out0, _out1, tl.where(w1, 0.0, d_t1 * w9 + w4 * d_t3), _out3)


transp0_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (9, 10, 11)), ()), (0, (), (8, 9, 11)))


@triton.jit
def _transp0back_0(live, T, y):
    return (tl.abs(y),)


@triton.jit
def _transp0back_1(live, T, y, w):
    v = w * y
    return (v * v,)


@triton.jit
def _transp0back_2(live, T, u, w):
    return (w * u,)


@triton.jit
def transp0back(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _transp0back_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _transp0back_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    (_out0,) = sweep(tile, SPEC, _transp0back_2, (reciprocal(gap),), turn=2, space=0, reads=(1,), peaks=(), writes=(4,))
    return (_out0,)


transp0back_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


@triton.jit
def _transp0back_backward_0(live, T, y, u, g_out):
    return (tl.abs(y), u * g_out)


@triton.jit
def _transp0back_backward_1(live, T, y, w):
    v = w * y
    return (v * v,)


@triton.jit
def _transp0back_backward_2(live, T, y, g_out, w, w1, w2):
    v = w * y
    return (w2 * v, w1 * g_out)


@triton.jit
def transp0back_backward(tile, SPEC, T, c, limit):
    (w, u_dot_g_out) = sweep(tile, SPEC, _transp0back_backward_0, (), turn=0, space=0, reads=(0, 1, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _transp0back_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = reciprocal(gap)
    d_t = w5 * (u_dot_g_out / gap)
    d_t1 = tl.where(beyond, 0.0, d_t)
    w6 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w7 = tl.where(w6, 0.0, w2 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _transp0back_backward_2, (w3, w5, w3 * (w7 + w7)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w1, 0.0, w4 * d_t1))


transp0back_backward_sweeps = ((0, ((5, 6, 7), (5, 7)), ()), (0, ((5, 6, 7),), ()), (0, (), (5, 6)))


@triton.jit
def _transp0back_double_backward_0(live, T, y, u, g_out, gg_u):
    return (tl.abs(y), u * g_out, g_out * gg_u)


@triton.jit
def _transp0back_double_backward_1(live, T, y, gg_y, w):
    v = w * y
    return (v * v, v * gg_y)


@triton.jit
def _transp0back_double_backward_2(live, T, y, u, g_out, gg_y, gg_u, w, w1, w2, w3, w4):
    v = w * y
    return (w3 * gg_y + w4 * v, w2 * g_out, w1 * gg_u + w2 * u)


@triton.jit
def transp0back_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, u_dot_g_out, g_out_dot_gg_u) = sweep(tile, SPEC, _transp0back_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 6), peaks=(True, False, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_y) = sweep(tile, SPEC, _transp0back_double_backward_1, (w3,), turn=1, space=0, reads=(0, 5), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = reciprocal(gap)
    w6 = u_dot_g_out / gap
    d_t = w5 * w6
    d_t1 = tl.where(beyond, 0.0, d_t)
    w7 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w8 = tl.where(w7, 0.0, w2 * d_t1)
    w9 = tl.where(w1, 0.0, gg_c)
    w10 = w3 * v_dot_gg_y
    w11 = tl.where(w7, 0.0, w10 + w10)
    d_d_t = w2 * w11 + w4 * w9
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w12 = w5 * d_d_t1 / gap
    d_gap = -(w5 * ((g_out_dot_gg_u + w6 * d_d_t1) / gap)) - w6 * w12
    d_t2 = -d_gap
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w13 = tl.where(w7, 0.0, d_t1 * w9 + w2 * d_t3)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _transp0back_double_backward_2, (w3, w5, w12, w3 * (w3 * (w8 + w8)), w3 * (w13 + w13)), turn=2, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    return (_out0, _out1, tl.where(w1, 0.0, d_t1 * w11 + w4 * d_t3), _out3)


transp0back_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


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
    (w,) = sweep(tile, SPEC, _retr_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _retr_1, (w4,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (w1,) = sweep(tile, SPEC, _retr_2, (w4, factor), turn=2, space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w3 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1,) = sweep(tile, SPEC, _retr_3, (w4, factor, w6), turn=3, space=0, reads=(0, 1), peaks=(False,), writes=())
    w7 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t1 = w2 * w7
    beyond1 = limit * limit < t1
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t1, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _retr_4, (w4, factor, w6, factor1), turn=4, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


retr_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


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
    (w,) = sweep(tile, SPEC, _retr_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _retr_backward_1, (w5,), turn=1, space=0, reads=(0, 4), peaks=(False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    (w1,) = sweep(tile, SPEC, _retr_backward_2, (w5, factor), turn=2, space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1, d_factor, v_dot_v2) = sweep(tile, SPEC, _retr_backward_3, (w5, factor, w9), turn=3, space=0, reads=(0, 1, 4), peaks=(False, False, False), writes=())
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
    w18 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w19 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor1 = w16 * tl.where(w18, v_dot_g_out, 0.0) + w17 * tl.where(w19, v_dot_v2, 0.0)
    d_t1 = tl.where(beyond, -(0.5 * (w8 * (tl.where(beyond, d_factor1, 0.0) / w7)) / w7), 0.0)
    w20 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w21 = tl.where(w20, 0.0, w3 * d_t1)
    (_out0, _out1) = sweep(tile, SPEC, _retr_backward_4, (w5, factor, w9, w16, w17, w5 * (factor * w16), w5 * (factor * w17), w5 * (w21 + w21)), turn=4, space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w2, 0.0, w10 * d_t + w6 * d_t1))


retr_backward_sweeps = ((0, ((5, 6, 7),), ()), (0, ((5, 6, 7), (5, 7)), ()), (0, ((5, 6, 7),), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 7)), ()), (0, (), (5, 6)))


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
    (w, g_out_dot_gg_x, g_out_dot_gg_u) = sweep(tile, SPEC, _retr_double_backward_0, (), turn=0, space=0, reads=(0, 4, 5, 6), peaks=(True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_x, v_dot_gg_u) = sweep(tile, SPEC, _retr_double_backward_1, (w5,), turn=1, space=0, reads=(0, 4, 5, 6), peaks=(False, False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, 1.0)
    (w1,) = sweep(tile, SPEC, _retr_double_backward_2, (w5, factor), turn=2, space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v1, d_factor, v_dot_v2, v_dot_gg_x1, v_dot_gg_u1) = sweep(tile, SPEC, _retr_double_backward_3, (w5, factor, w9), turn=3, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False), writes=())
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
    w19 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w20 = tl.where(w19, v_dot_g_out, 0.0)
    w21 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w22 = tl.where(w21, v_dot_v2, 0.0)
    d_factor1 = w17 * w20 + w18 * w22
    w23 = tl.where(beyond, d_factor1, 0.0) / w7
    w24 = 0.5 * (w8 * w23) / w7
    d_t1 = tl.where(beyond, -w24, 0.0)
    w25 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w26 = tl.where(w25, 0.0, w3 * d_t1)
    w27 = tl.where(w2, 0.0, gg_c)
    w28 = w5 * v_dot_gg_x
    w29 = w5 * v_dot_gg_x1
    w30 = w5 * g_out_dot_gg_x
    w31 = tl.where(w25, 0.0, w28 + w28)
    d_d_t = w3 * w31 + w6 * w27
    w32 = tl.where(beyond, d_d_t, 0.0) / w7
    w33 = 0.5 * w32
    w34 = w8 * w33 / w7
    d_d_factor = tl.where(beyond, -w34, 0.0)
    w35 = tl.where(w21, w18 * d_d_factor, 0.0)
    w36 = tl.where(w19, w17 * d_d_factor, 0.0)
    w37 = w9 * (v_dot_gg_u1 + w22 * d_d_factor + factor * w29)
    d_factor2 = w9 * (g_out_dot_gg_u + w20 * d_d_factor + factor * w30)
    w38 = tl.where(w15, 0.0, w37 + w37)
    d_d_t1 = w3 * w38 + w10 * w27
    w39 = tl.where(beyond1, d_d_t1, 0.0) / w11
    w40 = 0.5 * w39
    w41 = w12 * w40 / w11
    d_d_factor1 = tl.where(beyond1, -w41, 0.0)
    w42 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w13 * w40) / w11)
    d_t2 = tl.where(beyond1, 0.5 * (w14 * w39 + w13 * w41 - w42) / w11, 0.0)
    w43 = tl.where(w15, 0.0, d_t * w27 + w3 * d_t2)
    w44 = w9 * w18
    w45 = w9 * (w5 * (factor * w18))
    w46 = w9 * w35
    w47 = w9 * d_d_factor1
    w48 = w9 * (w43 + w43)
    w49 = tl.abs(v_dot_gg_u) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w50 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w51 = w44 * tl.where(w49, v_dot_gg_u, 0.0) + w45 * tl.where(w50, v_dot_gg_x, 0.0)
    d_factor3 = w18 * w29 + w17 * w30 + (w51 + w6 * w46 + w20 * w47 + w22 * w48)
    w52 = w24 * w32 + w23 * w34 - w8 * ((tl.where(beyond, d_factor3, 0.0) - w23 * w33) / w7)
    d_t3 = tl.where(beyond, 0.5 * w52 / w7, 0.0)
    w53 = tl.where(w25, 0.0, d_t1 * w27 + w3 * d_t3)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _retr_double_backward_4, (w5, factor, w9, w17, w5 * (factor * w17), w36, d_d_factor1, w44, w45, w46, w47, w48, w5 * (w5 * (w26 + w26) + factor * w45), w5 * (w35 + factor * w48), w5 * (w36 + factor * w47), w5 * (factor * w44), w5 * (w53 + (factor * w46 + w53))), turn=4, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w54 = tl.where(w2, 0.0, d_t1 * w31 + d_t * w38 + w10 * d_t2 + w6 * d_t3)
    return (_out0, _out1, w54, _out3)


retr_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 10)), ()), (0, ((8, 9, 10, 11),), ()), (0, ((8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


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
    (w, w1, w2) = sweep(tile, SPEC, _dist2plane_0, (), turn=0, space=0, reads=(0, 1, 2), peaks=(True, True, True), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    w7 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w8 = tl.where(w7, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w9 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w8
    unit = tl.where(w9, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w8)
    (v_dot_v, v_dot_v1, scaled_dot_scaled) = sweep(tile, SPEC, _dist2plane_1, (w5, w6, reciprocal(unit)), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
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
    (d_dot_d, d_dot_normal, v_dot_normal) = sweep(tile, SPEC, _dist2plane_2, (w5, w6, w12, factor - w12, w12 - factor1, reciprocal(tl.where(length == 0.0, 1.0, length))), turn=2, space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    w14 = limit * limit
    t2 = tl.where(beyond, w14, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w14, t1)
    gap1 = 1.0 - t3
    w15 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    w16 = 2.0 * (gap1 * d_dot_normal - factor1 * (w3 * w15) * v_dot_normal)
    w17 = w16 / (gap * gap1)
    return (w17 * special.arsinhc_0(w17 * (w3 * w17)),)


dist2plane_sweeps = ((0, ((5,), (5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()), (0, ((5,), (5,), (5,)), ()))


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
    (w, w1, w2) = sweep(tile, SPEC, _dist2plane_backward_0, (), turn=0, space=0, reads=(0, 1, 2), peaks=(True, True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    w8 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = reciprocal(unit)
    (v_dot_v, v_dot_v1, scaled_dot_scaled, a_dot_v) = sweep(tile, SPEC, _dist2plane_backward_1, (w6, w7, w11), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False, False, False), writes=())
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
    w24 = reciprocal(w23)
    (d_dot_d, d_dot_normal, v_dot_normal, a_dot_d, v_dot_normal1, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _dist2plane_backward_2, (w6, w7, w18, w19, w20, w24), turn=2, space=0, reads=(0, 1, 2), peaks=(False, False, False, False, False, False, False), writes=())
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
    w46 = tl.abs(a_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w47 = tl.abs(a_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w48 = w41 * tl.where(w47, a_dot_d, 0.0) - w40 * tl.where(w46, a_dot_v, 0.0)
    d_length = tl.where(w22, 0.0, -(w24 * (w48 / w23)))
    d_squared = tl.where(vanishes, 0.0, 0.5 * tl.where(vanishes, 0.0, unit * d_length) / w21)
    w49 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w50 = tl.where(w49, 0.0, d_squared)
    w51 = w18 * w41
    w52 = w18 * w45
    w53 = tl.abs(v_dot_normal1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w54 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w41 * tl.where(w53, v_dot_normal1, 0.0) + w45 * tl.where(w54, v_dot_d, 0.0)
    w55 = tl.abs(v_dot_normal) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w56 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w57 = w41 * tl.where(w55, v_dot_normal, 0.0) + w45 * tl.where(w56, v_dot_d1, 0.0)
    d_factor1 = -w57 - w27 * w39
    d_t1 = -d_gap
    w58 = 0.5 * (w17 * (tl.where(beyond1, d_factor1, 0.0) / w16)) / w16
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w58, 0.0)
    w59 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w60 = tl.where(w59, 0.0, w4 * d_t2)
    w61 = -(0.5 * (w14 * (tl.where(beyond, d_factor, 0.0) / w13)) / w13)
    d_t3 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, w61, 0.0)
    w62 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w63 = tl.where(w62, 0.0, w4 * d_t3)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _dist2plane_backward_3, (w6, w7, w18, w19, w20, w11, w24, -(w24 * w40), w24 * w41, w11 * (w50 + w50), w7 * (w20 * w41 - w40 - w51), w7 * (w20 * w45 - w52), w7 * (w60 + w60), w6 * (w51 + w19 * w41), w6 * (w52 + w19 * w45), w6 * (w63 + w63)), turn=3, space=0, reads=(0, 1, 2), peaks=(), writes=(6, 7, 8))
    w64 = tl.where(w3, 0.0, w30 * w35 - w26 * w42 + w15 * d_t2 + w12 * d_t3)
    return (_out0, _out1, _out2, w64)


dist2plane_backward_sweeps = ((0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (8,)), ()), (0, ((6, 7, 8, 9), (6, 7, 8, 9), (6, 7, 8, 9), (8,), (6, 9), (6, 9), (7, 9)), ()), (0, (), (6, 7, 8)))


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
    (w, w1, w2, a_dot_gg_p, a_dot_gg_x) = sweep(tile, SPEC, _dist2plane_double_backward_0, (), turn=0, space=0, reads=(0, 1, 2, 6, 7), peaks=(True, True, True, False, False), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    w8 = w2 < tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T)
    w9 = tl.where(w8, tl.full((), 2.409919865102884e-181 if T == tl.float64 else 8.271806125530277e-25, T), w2)
    w10 = tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T) < w9
    unit = tl.where(w10, tl.full((), 4.149515568880993e+180 if T == tl.float64 else 1.2089258196146292e+24, T), w9)
    w11 = reciprocal(unit)
    (v_dot_v, v_dot_v1, scaled_dot_scaled, a_dot_v, v_dot_gg_x, v_dot_gg_p, v_dot_gg_a, scaled_dot_gg_a, a_dot_v1, v_dot_gg_a1, v_dot_gg_p1, v_dot_v2, v_dot_gg_x1) = sweep(tile, SPEC, _dist2plane_double_backward_1, (w6, w7, w11), turn=1, space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False, False), writes=())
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
    w24 = reciprocal(w23)
    (d_dot_d, d_dot_normal, v_dot_normal, a_dot_d, v_dot_normal1, v_dot_d, v_dot_d1, normal_dot_gg_x, d_dot_gg_x, normal_dot_gg_p, d_dot_gg_p, d_dot_gg_a) = sweep(tile, SPEC, _dist2plane_double_backward_2, (w6, w7, w18, w19, w20, w24), turn=2, space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(False, False, False, False, False, False, False, False, False, False, False, False), writes=())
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
    w49 = tl.abs(a_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w50 = tl.where(w49, a_dot_v, 0.0)
    w51 = tl.abs(a_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w52 = tl.where(w51, a_dot_d, 0.0)
    w53 = (w43 * w52 - w42 * w50) / w23
    d_length = tl.where(w22, 0.0, -(w24 * w53))
    w54 = 0.5 * tl.where(vanishes, 0.0, unit * d_length) / w21
    d_squared = tl.where(vanishes, 0.0, w54)
    w55 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(scaled_dot_scaled)
    w56 = tl.where(w55, 0.0, d_squared)
    w57 = w18 * w43
    w58 = w18 * w47
    w59 = tl.abs(v_dot_normal1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w60 = tl.where(w59, v_dot_normal1, 0.0)
    w61 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w62 = tl.where(w61, v_dot_d, 0.0)
    d_factor = w43 * w60 + w47 * w62
    w63 = tl.abs(v_dot_normal) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w64 = tl.where(w63, v_dot_normal, 0.0)
    w65 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w66 = tl.where(w65, v_dot_d1, 0.0)
    d_factor1 = -(w43 * w64 + w47 * w66) - w27 * w41
    d_t1 = -d_gap
    w67 = tl.where(beyond1, d_factor1, 0.0) / w16
    w68 = 0.5 * (w17 * w67) / w16
    d_t2 = tl.where(beyond1, 0.0, d_t1) + tl.where(beyond1, -w68, 0.0)
    w69 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w70 = tl.where(w69, 0.0, w4 * d_t2)
    w71 = w7 * (w20 * w43 - w42 - w57)
    w72 = w7 * (w20 * w47 - w58)
    w73 = tl.where(beyond, d_factor, 0.0) / w13
    w74 = 0.5 * (w14 * w73) / w13
    d_t3 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w74, 0.0)
    w75 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w76 = tl.where(w75, 0.0, w4 * d_t3)
    w77 = w6 * (w57 + w19 * w43)
    w78 = w6 * (w58 + w19 * w47)
    w79 = tl.where(w3, 0.0, gg_c)
    w80 = w6 * v_dot_gg_x
    w81 = w6 * d_dot_gg_x
    w82 = w6 * normal_dot_gg_x
    w83 = tl.where(w75, 0.0, w80 + w80)
    d_d_t = w4 * w83 + w12 * w79
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w84 = tl.where(beyond, d_d_t, 0.0) / w13
    w85 = 0.5 * w84
    w86 = w14 * w85 / w13
    d_d_factor = tl.where(beyond, -w86, 0.0)
    w87 = w7 * v_dot_gg_p
    w88 = w7 * d_dot_gg_p
    w89 = w7 * normal_dot_gg_p
    w90 = tl.where(w69, 0.0, w87 + w87)
    d_d_t2 = w4 * w90 + w15 * w79
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w91 = tl.where(beyond1, d_d_t2, 0.0) / w16
    w92 = 0.5 * w91
    w93 = w17 * w92 / w16
    d_d_factor1 = tl.where(beyond1, -w93, 0.0)
    w94 = tl.where(w65, -(w47 * d_d_factor1), 0.0)
    w95 = tl.where(w61, w47 * d_d_factor, 0.0)
    w96 = tl.where(w59, w43 * d_d_factor, 0.0)
    w97 = w20 * w88 - w66 * d_d_factor1 + w62 * d_d_factor + w19 * w81 + w18 * (w81 - w88)
    w98 = w20 * w89 - w64 * d_d_factor1 + w60 * d_d_factor + w19 * w82 + w18 * (w82 - w89)
    w99 = w11 * scaled_dot_gg_a
    d_d_squared = tl.where(w55, 0.0, w99 + w99)
    w100 = tl.where(vanishes, 0.0, d_d_squared) / w21
    d_d_length = unit * tl.where(vanishes, 0.0, 0.5 * w100)
    w101 = tl.where(w22, 0.0, d_d_length)
    w102 = w24 * w101 / w23
    w103 = tl.where(w51, -(w43 * w102), 0.0)
    w104 = tl.where(w49, w42 * w102, 0.0)
    w105 = w98 - w52 * w102 + w24 * d_dot_gg_a
    w106 = w50 * w102 - w89 - w24 * v_dot_gg_a
    w107 = tl.where(w45, 0.0, w97 + w97)
    w108 = -(w26 * w79) - w4 * w107
    w109 = factor1 * w108 - w27 * d_d_factor1
    w110 = gap1 * w105 - d_dot_normal * d_d_t3 + w28 * w106 + v_dot_normal * w109
    w111 = gap * d_d_t3 + gap1 * d_d_t1
    d_d_w = (2.0 * w110 + w30 * w111) / w29
    w112 = w4 * d_d_w + w30 * w79
    w113 = w30 * w112 + w31 * d_d_w
    w114 = w35 * w113
    w115 = w34 * w113 * special.arsinhc_2(w32, w33, w35) + w35 * (g_out * d_d_w)
    w116 = w38 * w111 + w37 * w79 + w36 * w112 + g_out * w114 + w31 * w115
    w117 = w36 * d_d_w + w30 * w115
    d_w1 = w116 + w4 * w117
    w118 = d_w1 / w29
    w119 = -(w30 * w118) - w38 * d_d_w
    d_gap1 = w39 * d_d_t3 + gap1 * w119
    w120 = 2.0 * w118
    w121 = w40 * w106 - v_dot_normal * w120
    w122 = tl.where(w63, -(w43 * d_d_factor1), 0.0) + w40 * w109 - w28 * w120
    d_gap2 = w40 * w105 + w39 * d_d_t1 + gap * w119 + d_dot_normal * w120
    w123 = gap1 * w120 - w40 * d_d_t3
    w124 = factor1 * w121 - w41 * d_d_factor1
    w125 = tl.where(w45, 0.0, w4 * w124 - w44 * w79)
    w126 = w125 + w125
    w127 = tl.abs(a_dot_gg_p) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w128 = tl.abs(a_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w129 = w71 * tl.where(w127, a_dot_gg_p, 0.0) + w77 * tl.where(w128, a_dot_gg_x, 0.0)
    w130 = tl.abs(a_dot_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w131 = tl.where(w130, a_dot_v1, 0.0)
    w132 = w43 * d_dot_gg_a - w53 * w101 - w42 * v_dot_gg_a + (w129 + w96 * w131 + w50 * w122 + w52 * w123)
    d_length1 = tl.where(w22, 0.0, w53 * w102 - w24 * (w132 / w23))
    w133 = 0.5 * (tl.where(vanishes, 0.0, unit * d_length1) - w54 * w100)
    d_squared1 = tl.where(vanishes, 0.0, w133 / w21)
    w134 = tl.where(w55, 0.0, d_squared1)
    w135 = w18 * w48
    w136 = w18 * w72
    w137 = w18 * w78
    w138 = w18 * w94
    w139 = w18 * w95
    w140 = w18 * w103
    w141 = w18 * w123
    w142 = w18 * w126
    w143 = tl.abs(v_dot_gg_a1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w144 = tl.abs(v_dot_gg_p1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w145 = w48 * tl.where(w143, v_dot_gg_a1, 0.0) + w72 * tl.where(w144, v_dot_gg_p1, 0.0)
    w146 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w147 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w148 = tl.where(w147, v_dot_v2, 0.0)
    w149 = w145 + w78 * tl.where(w146, v_dot_gg_x, 0.0) + w94 * w148 + w12 * w95
    d_factor2 = w47 * w81 + w43 * w82 + (w149 + w103 * w131 + w60 * w123 + w62 * w126)
    w150 = tl.abs(v_dot_gg_a) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w151 = tl.abs(v_dot_gg_p) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w152 = w48 * tl.where(w150, v_dot_gg_a, 0.0) + w72 * tl.where(w151, v_dot_gg_p, 0.0)
    w153 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w154 = w152 + w78 * tl.where(w153, v_dot_gg_x1, 0.0) + w15 * w94 + w95 * w148
    w155 = w47 * w88 + w43 * w89 + (w154 + w50 * w103 + w64 * w123 + w66 * w126)
    d_factor3 = w41 * w108 + w27 * w121 - w155
    d_t4 = -d_gap2
    w156 = w17 * ((tl.where(beyond1, d_factor3, 0.0) - w67 * w92) / w16)
    w157 = tl.where(beyond1, 0.5 * (w68 * w91 + w67 * w93 - w156) / w16, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w157
    w158 = tl.where(w69, 0.0, d_t2 * w79 + w4 * d_t5)
    d_t6 = -d_gap1
    w159 = w74 * w84 + w73 * w86 - w14 * ((tl.where(beyond, d_factor2, 0.0) - w73 * w85) / w13)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w159 / w13, 0.0)
    w160 = tl.where(w75, 0.0, d_t3 * w79 + w4 * d_t7)
    (_out0, _out1, _out2) = sweep(tile, SPEC, _dist2plane_double_backward_3, (w6, w7, w18, w19, w20, w11, w24, w24 * w71, w24 * w77, w24 * w96, w104 + w24 * w122, w103 + w24 * w123, w11 * (w11 * (w56 + w56)), w11 * (w134 + w134), w7 * (w20 * w48 - w24 * w42 - w135), w7 * (w7 * (w70 + w70) + w20 * w72 - w136), w7 * (w94 + w20 * w126 - w142), w7 * (w104 + w20 * w103 - w140), w7 * (w122 + w20 * w123 - w141), w7 * (w20 * w78 - w137), w7 * (w158 + (w20 * w94 - w138 + w158)), w7 * (w20 * w95 - w139), w6 * (w137 + (w6 * (w76 + w76) + w19 * w78)), w6 * (w142 + (w95 + w19 * w126)), w6 * (w141 + (w96 + w19 * w123)), w6 * (w135 + w19 * w48), w6 * (w136 + w19 * w72), w6 * (w138 + w19 * w94), w6 * (w160 + (w139 + w19 * w95 + w160)), w6 * (w140 + w19 * w103)), turn=3, space=0, reads=(0, 1, 2, 6, 7, 8), peaks=(), writes=(10, 11, 12))
    w161 = d_t3 * w83 + d_t2 * w90 - w44 * w107 + w37 * d_d_w + w30 * w117
    w162 = tl.where(w3, 0.0, w161 + w26 * w124 + w15 * d_t5 + w12 * d_t7)
    return (_out0, _out1, _out2, w162, w30 * w114 + w33 * d_d_w)


dist2plane_double_backward_sweeps = ((0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (12,), (12,)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 12, 13), (10, 13), (10, 13), (10, 11, 13), (11, 13)), ()), (0, ((10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14), (10, 11, 12, 13, 14)), ()), (0, (), (10, 11, 12)))


ANY_WIDTH = {}

"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


@triton.jit
def _project_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _project_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _project_2(live, T, x, w, factor):
    v = w * x
    return (factor * v,)


@triton.jit
def project(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _project_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _project_1, (w2,), space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = limit * limit < t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    sweep(tile, SPEC, _project_2, (w2, factor), space=0, reads=(0,), peaks=(), writes=(3,))
    return ()


@triton.jit
def _project_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _project_backward_1(live, T, x, g_out, w):
    v = w * x
    return (v * v, v * g_out)


@triton.jit
def _project_backward_2(live, T, x, g_out, w, w1, w2):
    v = w * x
    return (w1 * g_out + w2 * v,)


@triton.jit
def project_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _project_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, d_factor) = sweep(tile, SPEC, _project_backward_1, (w3,), space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = limit * limit < t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    d_t = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    w7 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w8 = tl.where(w7, 0.0, w2 * d_t)
    sweep(tile, SPEC, _project_backward_2, (w3, w3 * factor, w3 * (w8 + w8)), space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (tl.where(w1, 0.0, w4 * d_t),)


@triton.jit
def _project_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _project_double_backward_1(live, T, x, g_out, gg_x, w):
    v = w * x
    return (v * v, v * g_out, v * gg_x)


@triton.jit
def _project_double_backward_2(live, T, x, g_out, gg_x, w, w1, d_d_factor, w2, w3, w4):
    v = w * x
    return (w2 * gg_x + w3 * g_out + w4 * v, w1 * gg_x + d_d_factor * v)


@triton.jit
def project_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _project_double_backward_0, (), space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, d_factor, v_dot_gg_x) = sweep(tile, SPEC, _project_double_backward_1, (w3,), space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = limit * limit < t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    w7 = tl.where(beyond, d_factor, 0.0) / w5
    w8 = 0.5 * (w6 * w7) / w5
    d_t = tl.where(beyond, -w8, 0.0)
    w9 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w10 = tl.where(w9, 0.0, w2 * d_t)
    w11 = tl.where(w1, 0.0, gg_c)
    w12 = w3 * v_dot_gg_x
    d_factor1 = w3 * g_out_dot_gg_x
    w13 = tl.where(w9, 0.0, w12 + w12)
    d_d_t = w2 * w13 + w4 * w11
    w14 = tl.where(beyond, d_d_t, 0.0) / w5
    w15 = 0.5 * w14
    w16 = w6 * w15 / w5
    d_d_factor = tl.where(beyond, -w16, 0.0)
    w17 = w8 * w14 + w7 * w16 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w7 * w15) / w5)
    d_t1 = tl.where(beyond, 0.5 * w17 / w5, 0.0)
    w18 = tl.where(w9, 0.0, d_t * w11 + w2 * d_t1)
    sweep(tile, SPEC, _project_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w10 + w10)), w3 * d_d_factor, w3 * (w18 + w18)), space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (tl.where(w1, 0.0, d_t * w13 + w4 * d_t1),)


@triton.jit
def _lambda_x_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lambda_x_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def lambda_x(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _lambda_x_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _lambda_x_1, (1.0 / tl.where(reach < 1.0, 1.0, reach),), space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return (2.0 / gap,)


@triton.jit
def _lambda_x_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lambda_x_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _lambda_x_backward_2(live, T, x, w, w1):
    v = w * x
    return (w1 * v,)


@triton.jit
def lambda_x_backward(tile, SPEC, T, c, limit, g_out):
    (w,) = sweep(tile, SPEC, _lambda_x_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _lambda_x_backward_1, (w3,), space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    d_t = 2.0 / gap * (g_out / gap)
    d_t1 = tl.where(beyond, 0.0, d_t)
    w5 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w6 = tl.where(w5, 0.0, w2 * d_t1)
    sweep(tile, SPEC, _lambda_x_backward_2, (w3, w3 * (w6 + w6)), space=0, reads=(0,), peaks=(), writes=(4,))
    return (tl.where(w1, 0.0, w4 * d_t1),)


@triton.jit
def _lambda_x_double_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lambda_x_double_backward_1(live, T, x, gg_x, w):
    v = w * x
    return (v * v, v * gg_x)


@triton.jit
def _lambda_x_double_backward_2(live, T, x, gg_x, w, w1, w2):
    v = w * x
    return (w1 * gg_x + w2 * v,)


@triton.jit
def lambda_x_double_backward(tile, SPEC, T, c, limit, g_out, gg_c):
    (w,) = sweep(tile, SPEC, _lambda_x_double_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _lambda_x_double_backward_1, (w3,), space=0, reads=(0, 4), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = 2.0 / gap
    w6 = g_out / gap
    d_t = w5 * w6
    d_t1 = tl.where(beyond, 0.0, d_t)
    w7 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w8 = tl.where(w7, 0.0, w2 * d_t1)
    w9 = tl.where(w1, 0.0, gg_c)
    w10 = w3 * v_dot_gg_x
    w11 = tl.where(w7, 0.0, w10 + w10)
    d_d_t = w2 * w11 + w4 * w9
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w12 = w5 * d_d_t1 / gap
    d_gap = -(w5 * (w6 * d_d_t1 / gap)) - w6 * w12
    d_t2 = -d_gap
    d_t3 = tl.where(beyond, 0.0, d_t2)
    w13 = tl.where(w7, 0.0, d_t1 * w9 + w2 * d_t3)
    sweep(tile, SPEC, _lambda_x_double_backward_2, (w3, w3 * (w3 * (w8 + w8)), w3 * (w13 + w13)), space=0, reads=(0, 4), peaks=(), writes=(6,))
    return (tl.where(w1, 0.0, d_t1 * w11 + w4 * d_t3), w12)


@triton.jit
def _expmap0_0(live, T, u):
    return (tl.abs(u),)


@triton.jit
def _expmap0_1(live, T, u, w):
    v = w * u
    return (v * v,)


@triton.jit
def _expmap0_2(live, T, u, w, factor):
    v = w * u
    return (factor * v,)


@triton.jit
def expmap0(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _expmap0_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _expmap0_1, (w2,), space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), scale)
    sweep(tile, SPEC, _expmap0_2, (w2, factor), space=0, reads=(0,), peaks=(), writes=(3,))
    return ()


@triton.jit
def _expmap0_backward_0(live, T, u):
    return (tl.abs(u),)


@triton.jit
def _expmap0_backward_1(live, T, u, g_out, w):
    v = w * u
    return (v * v, v * g_out)


@triton.jit
def _expmap0_backward_2(live, T, u, g_out, w, w1, w2):
    v = w * u
    return (w1 * g_out + w2 * v,)


@triton.jit
def expmap0_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _expmap0_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, d_factor) = sweep(tile, SPEC, _expmap0_backward_1, (w3,), space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, scale)
    d_scale = tl.where(beyond, 0.0, d_factor)
    w7 = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    d_t = w7 + d_scale * special.tanhc_1(t, scale)
    w8 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w9 = tl.where(w8, 0.0, w2 * d_t)
    sweep(tile, SPEC, _expmap0_backward_2, (w3, w3 * factor, w3 * (w9 + w9)), space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (tl.where(w1, 0.0, w4 * d_t),)


@triton.jit
def _expmap0_double_backward_0(live, T, u, g_out, gg_u):
    return (tl.abs(u), g_out * gg_u)


@triton.jit
def _expmap0_double_backward_1(live, T, u, g_out, gg_u, w):
    v = w * u
    return (v * v, v * g_out, v * gg_u)


@triton.jit
def _expmap0_double_backward_2(live, T, u, g_out, gg_u, w, w1, d_d_factor, w2, w3, w4):
    v = w * u
    return (w2 * gg_u + w3 * g_out + w4 * v, w1 * gg_u + d_d_factor * v)


@triton.jit
def expmap0_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_u) = sweep(tile, SPEC, _expmap0_double_backward_0, (), space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, d_factor, v_dot_gg_u) = sweep(tile, SPEC, _expmap0_double_backward_1, (w3,), space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, scale)
    d_scale = tl.where(beyond, 0.0, d_factor)
    w7 = tl.where(beyond, d_factor, 0.0) / w5
    w8 = 0.5 * (w6 * w7) / w5
    w9 = special.tanhc_1(t, scale)
    d_t = tl.where(beyond, -w8, 0.0) + d_scale * w9
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w11 = tl.where(w10, 0.0, w2 * d_t)
    w12 = tl.where(w1, 0.0, gg_c)
    w13 = w3 * v_dot_gg_u
    d_factor1 = w3 * g_out_dot_gg_u
    w14 = tl.where(w10, 0.0, w13 + w13)
    d_d_t = w2 * w14 + w4 * w12
    d_d_scale = w9 * d_d_t
    w15 = tl.where(beyond, d_d_t, 0.0) / w5
    w16 = 0.5 * w15
    w17 = w6 * w16 / w5
    d_d_factor = tl.where(beyond, 0.0, d_d_scale) + tl.where(beyond, -w17, 0.0)
    d_scale1 = tl.where(beyond, 0.0, d_factor1)
    w18 = w8 * w15 + w7 * w17 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w7 * w16) / w5)
    w19 = d_scale * d_d_t * special.tanhc_2(t, scale, w9) + tl.where(beyond, 0.5 * w18 / w5, 0.0)
    d_t1 = w19 + w9 * d_scale1
    w20 = tl.where(w10, 0.0, d_t * w12 + w2 * d_t1)
    sweep(tile, SPEC, _expmap0_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w11 + w11)), w3 * d_d_factor, w3 * (w20 + w20)), space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (tl.where(w1, 0.0, d_t * w14 + w4 * d_t1),)


@triton.jit
def _logmap0_0(live, T, y):
    return (tl.abs(y),)


@triton.jit
def _logmap0_1(live, T, y, w):
    v = w * y
    return (v * v,)


@triton.jit
def _logmap0_2(live, T, y, w, w1):
    v = w * y
    return (w1 * v,)


@triton.jit
def logmap0(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _logmap0_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _logmap0_1, (w2,), space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    stretch = special.artanhc_0(t1)
    sweep(tile, SPEC, _logmap0_2, (w2, factor * stretch), space=0, reads=(0,), peaks=(), writes=(3,))
    return ()


@triton.jit
def _logmap0_backward_0(live, T, y):
    return (tl.abs(y),)


@triton.jit
def _logmap0_backward_1(live, T, y, g_out, w):
    v = w * y
    return (v * v, v * g_out)


@triton.jit
def _logmap0_backward_2(live, T, y, g_out, w, w1, w2):
    v = w * y
    return (w1 * g_out + w2 * v,)


@triton.jit
def logmap0_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _logmap0_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _logmap0_backward_1, (w3,), space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    stretch = special.artanhc_0(t1)
    d_factor = stretch * v_dot_g_out
    d_stretch = factor * v_dot_g_out
    d_t = d_stretch * special.artanhc_1(t1, stretch)
    w7 = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    d_t1 = tl.where(beyond, 0.0, d_t) + w7
    w8 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w9 = tl.where(w8, 0.0, w2 * d_t1)
    sweep(tile, SPEC, _logmap0_backward_2, (w3, w3 * (factor * stretch), w3 * (w9 + w9)), space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (tl.where(w1, 0.0, w4 * d_t1),)


@triton.jit
def _logmap0_double_backward_0(live, T, y, g_out, gg_y):
    return (tl.abs(y), g_out * gg_y)


@triton.jit
def _logmap0_double_backward_1(live, T, y, g_out, gg_y, w):
    v = w * y
    return (v * v, v * g_out, v * gg_y)


@triton.jit
def _logmap0_double_backward_2(live, T, y, g_out, gg_y, w, w1, w2, w3, w4, w5):
    v = w * y
    return (w3 * gg_y + w4 * g_out + w5 * v, w1 * gg_y + w2 * v)


@triton.jit
def logmap0_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_y) = sweep(tile, SPEC, _logmap0_double_backward_0, (), space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, v_dot_gg_y) = sweep(tile, SPEC, _logmap0_double_backward_1, (w3,), space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    stretch = special.artanhc_0(t1)
    d_factor = stretch * v_dot_g_out
    d_stretch = factor * v_dot_g_out
    w7 = special.artanhc_1(t1, stretch)
    d_t = d_stretch * w7
    w8 = tl.where(beyond, d_factor, 0.0) / w5
    w9 = 0.5 * (w6 * w8) / w5
    d_t1 = tl.where(beyond, 0.0, d_t) + tl.where(beyond, -w9, 0.0)
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w11 = tl.where(w10, 0.0, w2 * d_t1)
    w12 = tl.where(w1, 0.0, gg_c)
    w13 = w3 * v_dot_gg_y
    w14 = w3 * g_out_dot_gg_y
    w15 = tl.where(w10, 0.0, w13 + w13)
    d_d_t = w2 * w15 + w4 * w12
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w16 = tl.where(beyond, d_d_t, 0.0) / w5
    w17 = 0.5 * w16
    w18 = w6 * w17 / w5
    d_d_factor = tl.where(beyond, -w18, 0.0)
    d_d_stretch = w7 * d_d_t1
    w19 = factor * d_d_stretch + stretch * d_d_factor
    d_factor1 = v_dot_g_out * d_d_stretch + stretch * w14
    d_stretch1 = v_dot_g_out * d_d_factor + factor * w14
    d_t2 = d_stretch * d_d_t1 * special.artanhc_2(t1, stretch, w7) + w7 * d_stretch1
    w20 = w9 * w16 + w8 * w18 - w6 * ((tl.where(beyond, d_factor1, 0.0) - w8 * w17) / w5)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, 0.5 * w20 / w5, 0.0)
    w21 = tl.where(w10, 0.0, d_t1 * w12 + w2 * d_t3)
    sweep(tile, SPEC, _logmap0_double_backward_2, (w3, w3 * (factor * stretch), w19, w3 * (w3 * (w11 + w11)), w3 * w19, w3 * (w21 + w21)), space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (tl.where(w1, 0.0, d_t1 * w15 + w4 * d_t3),)


@triton.jit
def _expmap_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _expmap_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _expmap_2(live, T, u, w):
    return (tl.abs(w * u),)


@triton.jit
def _expmap_3(live, T, u, w):
    v = w * u
    return (v * v,)


@triton.jit
def _expmap_4(live, T, x, u, w, factor, w1, w2):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    return (s * s, v * s)


@triton.jit
def _expmap_5(live, T, x, u, w, factor, w1, w2, w3, w4):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    return (w3 * s + w4 * v,)


@triton.jit
def expmap(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _expmap_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _expmap_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    gap = 1.0 - t1
    w7 = 1.0 / gap
    (w1,) = sweep(tile, SPEC, _expmap_2, (w7,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w3 * w1
    w8 = w7 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _expmap_3, (w8,), space=0, reads=(1,), peaks=(False,), writes=())
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w9 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w9
    w10 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _expmap_4, (w4, factor, w8, w10), space=0, reads=(0, 1), peaks=(False, False), writes=())
    gap1 = special.sech2_0(t2)
    w11 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w11
    denominator = k + gap * gap1
    w12 = gap / denominator
    w13 = factor * k / denominator
    w14 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w15 = tl.where(w14, v_dot_s, 0.0)
    w16 = w12 * (w11 * w12) + w12 * (w13 * w15) + w13 * (w12 * w15) + w13 * (w5 * w13)
    t3 = w2 * w16
    beyond1 = w6 < t3
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t3, 1.0)), 1.0)
    sweep(tile, SPEC, _expmap_5, (w4, factor, w8, w10, w12 * factor1, w13 * factor1), space=0, reads=(0, 1), peaks=(), writes=(4,))
    return ()


@triton.jit
def _expmap_backward_0(live, T, x, u, g_out):
    return (tl.abs(x), u * g_out)


@triton.jit
def _expmap_backward_1(live, T, x, u, g_out, w):
    v = w * x
    return (v * v, v * g_out, u * v)


@triton.jit
def _expmap_backward_2(live, T, u, w):
    return (tl.abs(w * u),)


@triton.jit
def _expmap_backward_3(live, T, x, u, g_out, w, w1):
    v = w * x
    v1 = w1 * u
    return (v1 * v1, v1 * g_out, v * v1, u * v1)


@triton.jit
def _expmap_backward_4(live, T, x, u, g_out, w, factor, w1, w2):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    return (s * s, v * s, s * g_out, v1 * s, u * s)


@triton.jit
def _expmap_backward_5(live, T, x, u, g_out, w, factor, w1, w2, w3, w4, w5, w6, w7, w8, w9):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    return (w7 * g_out + w8 * s + w9 * v, w3 * g_out + w4 * v + w5 * s + w6 * v1)


@triton.jit
def expmap_backward(tile, SPEC, T, c, limit):
    (w, u_dot_g_out) = sweep(tile, SPEC, _expmap_backward_0, (), space=0, reads=(0, 1, 4), peaks=(True, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, u_dot_v) = sweep(tile, SPEC, _expmap_backward_1, (w5,), space=0, reads=(0, 1, 4), peaks=(False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = limit * limit
    t1 = tl.where(beyond, w7, t)
    gap = 1.0 - t1
    w8 = 1.0 / gap
    (w1,) = sweep(tile, SPEC, _expmap_backward_2, (w8,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = tl.where(reach1 < 1.0, 1.0, reach1)
    w10 = w8 / w9
    (v_dot_v1, v_dot_g_out1, v_dot_v2, u_dot_v1) = sweep(tile, SPEC, _expmap_backward_3, (w5, w10), space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
    w11 = sqrt(tl.where(beyond, t, 1.0))
    w12 = limit / w11
    factor = tl.where(beyond, w12, 1.0)
    w13 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w13
    w14 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, u_dot_s) = sweep(tile, SPEC, _expmap_backward_4, (w5, factor, w10, w14), space=0, reads=(0, 1, 4), peaks=(False, False, False, False, False), writes=())
    gap1 = special.sech2_0(t2)
    w15 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w15
    denominator = k + gap * gap1
    w16 = gap / denominator
    w17 = factor * k / denominator
    w18 = w15 * w16
    w19 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w20 = tl.where(w19, v_dot_s, 0.0)
    w21 = w17 * w20
    w22 = w16 * w20
    w23 = w6 * w17
    w24 = w16 * w18 + w16 * w21 + w17 * w22 + w17 * w23
    t3 = w3 * w24
    beyond1 = w7 < t3
    w25 = sqrt(tl.where(beyond1, t3, 1.0))
    w26 = limit / w25
    factor1 = tl.where(beyond1, w26, 1.0)
    w27 = w16 * factor1
    d_factor = w17 * v_dot_g_out + w16 * s_dot_g_out
    w28 = -(0.5 * (w26 * (tl.where(beyond1, d_factor, 0.0) / w25)) / w25)
    d_t = tl.where(beyond1, w28, 0.0)
    w29 = w3 * d_t
    w30 = w17 * w29
    w31 = w16 * w29
    w32 = factor1 * v_dot_g_out + w23 * w29 + w6 * w30 + w22 * w29 + w20 * w31
    w33 = tl.where(w19, w16 * w30 + w17 * w31, 0.0)
    w34 = factor1 * s_dot_g_out + w20 * w30 + w21 * w29 + w18 * w29 + w15 * w31
    w35 = w32 / denominator
    w36 = w34 / denominator
    d_denominator = -(w16 * w36) - w17 * w35
    d_k = d_denominator + factor * w35
    d_gap = gap * d_denominator
    w37 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w38 = tl.where(w37, 0.0, w16 * w31 + w3 * d_k)
    w39 = w38 + w38
    d_factor1 = k * w35 + (w27 * v_dot_g_out + v_dot_v * w33 + v_dot_s * w39)
    w40 = w14 * w27
    w41 = w14 * w33
    w42 = w14 * w39
    w43 = (w27 * v_dot_g_out1 + w33 * v_dot_v2 + w39 * v_dot_s1) * special.tanhc_1(t2, w14)
    d_t1 = w43 + d_gap * special.sech2_1(t2, gap1)
    w44 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w45 = tl.where(w44, 0.0, w3 * d_t1)
    w46 = w45 + w45
    w47 = w40 * u_dot_g_out + w41 * u_dot_v + w42 * u_dot_s + w46 * u_dot_v1
    d_gap1 = w36 + gap1 * d_denominator - w8 * (w47 / w9 / gap)
    d_t2 = -d_gap1
    w48 = -(0.5 * (w12 * (tl.where(beyond, d_factor1, 0.0) / w11)) / w11)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, w48, 0.0)
    w49 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w50 = tl.where(w49, 0.0, w17 * w30 + w3 * d_t3)
    sweep(tile, SPEC, _expmap_backward_5, (w5, factor, w10, w14, w10 * w40, w10 * w41, w10 * w42, w10 * w46, w5 * (w17 * factor1 + factor * w27), w5 * (w33 + factor * w39), w5 * (w50 + (factor * w33 + w50))), space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    w51 = tl.where(w2, 0.0, w24 * d_t + w15 * d_k + w13 * d_t1 + w6 * d_t3)
    return (w51,)


@triton.jit
def _expmap_double_backward_0(live, T, x, u, g_out, gg_x, gg_u):
    return (tl.abs(x), u * u, u * g_out, g_out * gg_x, g_out * gg_u, u * gg_u, u * gg_x)


@triton.jit
def _expmap_double_backward_1(live, T, x, u, g_out, gg_x, gg_u, w):
    v = w * x
    return (v * v, v * g_out, u * v, v * gg_x, v * gg_u)


@triton.jit
def _expmap_double_backward_2(live, T, u, w):
    return (tl.abs(w * u),)


@triton.jit
def _expmap_double_backward_3(live, T, x, u, g_out, gg_x, gg_u, w, w1):
    v = w * x
    v1 = w1 * u
    return (v1 * v1, v1 * g_out, v * v1, u * v1, v1 * gg_u, v1 * gg_x)


@triton.jit
def _expmap_double_backward_4(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1, w2):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    return (s * s, v * s, s * g_out, v1 * s, u * s, s * gg_x, s * gg_u)


@triton.jit
def _expmap_double_backward_5(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20, w21, w22):
    v = w * x
    v1 = w1 * u
    s = factor * v + w2 * v1
    w23 = w16 * gg_u + w17 * gg_x + w18 * u + w19 * v1 + w20 * g_out + w21 * s + w22 * v
    w24 = w15 * v1 + w12 * s + w13 * v + w14 * g_out + w9 * gg_u + w10 * u + w11 * gg_x
    return (w23, w24, w3 * gg_u + w4 * gg_x + w5 * u + w6 * v1 + w8 * v + w7 * s)


@triton.jit
def expmap_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, u_dot_u, u_dot_g_out, g_out_dot_gg_x, g_out_dot_gg_u, u_dot_gg_u, u_dot_gg_x) = sweep(tile, SPEC, _expmap_double_backward_0, (), space=0, reads=(0, 1, 4, 5, 6), peaks=(True, False, False, False, False, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, u_dot_v, v_dot_gg_x, v_dot_gg_u) = sweep(tile, SPEC, _expmap_double_backward_1, (w5,), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = limit * limit
    t1 = tl.where(beyond, w7, t)
    gap = 1.0 - t1
    w8 = 1.0 / gap
    (w1,) = sweep(tile, SPEC, _expmap_double_backward_2, (w8,), space=0, reads=(1,), peaks=(True,), writes=())
    reach1 = w4 * w1
    w9 = tl.where(reach1 < 1.0, 1.0, reach1)
    w10 = w8 / w9
    (v_dot_v1, v_dot_g_out1, v_dot_v2, u_dot_v1, v_dot_gg_u1, v_dot_gg_x1) = sweep(tile, SPEC, _expmap_double_backward_3, (w5, w10), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
    w11 = sqrt(tl.where(beyond, t, 1.0))
    w12 = limit / w11
    factor = tl.where(beyond, w12, 1.0)
    w13 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w13
    w14 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, u_dot_s, s_dot_gg_x, s_dot_gg_u) = sweep(tile, SPEC, _expmap_double_backward_4, (w5, factor, w10, w14), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
    gap1 = special.sech2_0(t2)
    w15 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w15
    denominator = k + gap * gap1
    w16 = gap / denominator
    w17 = factor * k / denominator
    w18 = w15 * w16
    w19 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w20 = tl.where(w19, v_dot_s, 0.0)
    w21 = w17 * w20
    w22 = w16 * w20
    w23 = w6 * w17
    w24 = w16 * w18 + w16 * w21 + w17 * w22 + w17 * w23
    t3 = w3 * w24
    beyond1 = w7 < t3
    w25 = sqrt(tl.where(beyond1, t3, 1.0))
    w26 = limit / w25
    factor1 = tl.where(beyond1, w26, 1.0)
    w27 = w16 * factor1
    d_factor = w17 * v_dot_g_out + w16 * s_dot_g_out
    w28 = tl.where(beyond1, d_factor, 0.0) / w25
    w29 = 0.5 * (w26 * w28) / w25
    d_t = tl.where(beyond1, -w29, 0.0)
    w30 = w3 * d_t
    w31 = w17 * w30
    w32 = w16 * w30
    w33 = factor1 * v_dot_g_out + w23 * w30 + w6 * w31 + w22 * w30 + w20 * w32
    w34 = tl.where(w19, w16 * w31 + w17 * w32, 0.0)
    w35 = factor1 * s_dot_g_out + w20 * w31 + w21 * w30 + w18 * w30 + w15 * w32
    w36 = w33 / denominator
    w37 = w35 / denominator
    d_denominator = -(w16 * w37) - w17 * w36
    d_k = d_denominator + factor * w36
    d_gap = gap * d_denominator
    w38 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w39 = tl.where(w38, 0.0, w16 * w32 + w3 * d_k)
    w40 = w39 + w39
    d_factor1 = k * w36 + (w27 * v_dot_g_out + v_dot_v * w34 + v_dot_s * w40)
    w41 = w14 * w27
    w42 = w14 * w34
    w43 = w14 * w40
    w44 = w27 * v_dot_g_out1 + w34 * v_dot_v2 + w40 * v_dot_s1
    w45 = special.tanhc_1(t2, w14)
    w46 = special.sech2_1(t2, gap1)
    d_t1 = w44 * w45 + d_gap * w46
    w47 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w48 = tl.where(w47, 0.0, w3 * d_t1)
    w49 = w48 + w48
    w50 = w10 * w43
    w51 = w41 * u_dot_g_out + w42 * u_dot_v + w43 * u_dot_s + w49 * u_dot_v1
    w52 = w51 / w9 / gap
    d_gap1 = w37 + gap1 * d_denominator - w8 * w52
    d_t2 = -d_gap1
    w53 = tl.where(beyond, d_factor1, 0.0) / w11
    w54 = 0.5 * (w12 * w53) / w11
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w54, 0.0)
    w55 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w56 = tl.where(w55, 0.0, w17 * w31 + w3 * d_t3)
    w57 = w5 * (w34 + factor * w40)
    w58 = tl.where(w2, 0.0, gg_c)
    w59 = w5 * v_dot_gg_x
    w60 = w5 * s_dot_gg_x
    w61 = w5 * g_out_dot_gg_x
    w62 = tl.where(w55, 0.0, w59 + w59)
    d_d_t = w3 * w62 + w6 * w58
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w63 = tl.where(beyond, d_d_t, 0.0) / w11
    w64 = 0.5 * w63
    w65 = w12 * w64 / w11
    d_d_factor = tl.where(beyond, -w65, 0.0)
    w66 = w8 * d_d_t1 / gap
    w67 = w66 / w9
    w68 = w49 * w67
    w69 = w43 * w67
    w70 = w42 * w67
    w71 = w41 * w67
    w72 = u_dot_v1 * w67 + w10 * v_dot_gg_u1
    w73 = u_dot_s * w67 + w10 * s_dot_gg_u
    w74 = u_dot_v * w67 + w10 * v_dot_gg_u
    w75 = w49 * v_dot_gg_u1 + w43 * s_dot_gg_u + w42 * v_dot_gg_u + w41 * g_out_dot_gg_u
    w76 = u_dot_g_out * w67 + w10 * g_out_dot_gg_u
    w77 = tl.where(w47, 0.0, w72 + w72)
    d_d_t2 = w3 * w77 + w13 * w58
    d_d_gap = w46 * d_d_t2
    w78 = w45 * d_d_t2
    w79 = d_gap * d_d_t2 * special.sech2_2(t2, gap1, w46) + w44 * d_d_t2 * special.tanhc_2(t2, w14, w45)
    w80 = w40 * w78
    w81 = w34 * w78
    w82 = w27 * w78
    w83 = v_dot_s1 * w78 + w14 * w73 + v_dot_s * d_d_factor + factor * w60
    w84 = w60 + (v_dot_v2 * w78 + w14 * w74 + v_dot_v * d_d_factor) + factor * w59
    w85 = v_dot_g_out1 * w78 + w14 * w76 + v_dot_g_out * d_d_factor + factor * w61
    w86 = tl.where(w38, 0.0, w83 + w83)
    d_d_k = w3 * w86 + w15 * w58
    d_d_denominator = d_d_k + (gap * d_d_gap - gap1 * d_d_t1)
    w87 = (-(w16 * d_d_denominator) - d_d_t1) / denominator
    w88 = (factor * d_d_k + k * d_d_factor - w17 * d_d_denominator) / denominator
    w89 = tl.where(w19, w84, 0.0)
    w90 = w15 * w87 + w16 * w86 + w17 * w89 + w20 * w88
    w91 = w16 * w89 + w20 * w87 + w6 * w88 + w17 * w62
    w92 = w18 * w87 + w16 * w90 + w21 * w87 + w22 * w88 + w17 * w91 + w23 * w88
    d_d_t3 = w3 * w92 + w24 * w58
    w93 = tl.where(beyond1, d_d_t3, 0.0) / w25
    w94 = 0.5 * w93
    w95 = w26 * w94 / w25
    d_d_factor1 = tl.where(beyond1, -w95, 0.0)
    w96 = w32 * w86 - w37 * d_d_denominator + w30 * w90 + w31 * w89 + s_dot_g_out * d_d_factor1
    w97 = w16 * d_d_factor1 + factor1 * w87
    w98 = w32 * w89 - w36 * d_d_denominator + w31 * w62 + w30 * w91 + v_dot_g_out * d_d_factor1
    w99 = w27 * d_d_factor + w17 * d_d_factor1 + factor1 * w88
    d_factor2 = s_dot_g_out * w87 + v_dot_g_out * w88 + w17 * w61 + w16 * w85
    w100 = w26 * ((tl.where(beyond1, d_factor2, 0.0) - w28 * w94) / w25)
    d_t4 = tl.where(beyond1, 0.5 * (w29 * w93 + w28 * w95 - w100) / w25, 0.0)
    w101 = d_t * w58 + w3 * d_t4
    w102 = w30 * w88 + w17 * w101
    w103 = w30 * w87 + w16 * w101
    w104 = w98 + factor1 * w61 + w23 * w101 + w6 * w102 + w22 * w101 + w20 * w103
    w105 = tl.where(w19, w32 * w88 + w31 * w87 + w16 * w102 + w17 * w103, 0.0)
    w106 = w40 * d_d_factor + w105
    w107 = w96 + factor1 * w85 + w20 * w102 + w21 * w101 + w18 * w101 + w15 * w103
    w108 = w104 / denominator
    w109 = w107 / denominator
    d_denominator1 = -(w36 * w88) - w37 * w87 - w17 * w108 - w16 * w109
    d_k1 = d_denominator1 + (w36 * d_d_factor + factor * w108)
    w110 = d_denominator * d_d_gap - w52 * w66 + w109 + gap1 * d_denominator1
    d_gap2 = gap * d_denominator1 - d_denominator * d_d_t1
    w111 = tl.where(w38, 0.0, d_k * w58 + w32 * w87 + w16 * w103 + w3 * d_k1)
    w112 = w111 + w111
    w113 = w50 * v_dot_gg_u + w57 * v_dot_gg_x + u_dot_v * w69 + v_dot_v2 * w80
    d_factor3 = w40 * w60 + w34 * w59 + w27 * w61 + w36 * d_d_k + k * w108 + (w113 + v_dot_g_out * w97 + v_dot_v * w106 + v_dot_s * w112)
    w114 = w14 * w57
    w115 = w10 * w49 + w14 * w50
    w116 = w68 + w14 * w69
    w117 = w82 + w14 * w97
    w118 = w81 + w14 * w106
    w119 = w80 + w14 * w112
    w120 = w50 * v_dot_gg_u1 + w57 * v_dot_gg_x1 + u_dot_v1 * w69 + v_dot_v1 * w80
    w121 = w120 + v_dot_g_out1 * w97 + v_dot_v2 * w106 + v_dot_s1 * w112
    d_t5 = w79 + w45 * (w40 * w73 + w34 * w74 + w27 * w76 + w121) + w46 * d_gap2
    w122 = tl.where(w47, 0.0, d_t1 * w58 + w3 * d_t5)
    w123 = w122 + (w14 * w80 + w122)
    w124 = w115 * u_dot_gg_u + u_dot_u * w116 + u_dot_s * w119 + u_dot_v * w118
    w125 = w124 + u_dot_g_out * w117 + w114 * u_dot_gg_x + u_dot_v1 * w123
    d_gap3 = w110 - w8 * ((w52 * d_d_t1 + (w75 + w125) / w9) / gap)
    d_t6 = -d_gap3
    w126 = w54 * w63 + w53 * w65 - w12 * ((tl.where(beyond, d_factor3, 0.0) - w53 * w64) / w11)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w126 / w11, 0.0)
    w127 = tl.where(w55, 0.0, d_t3 * w58 + w31 * w88 + w17 * w102 + w3 * d_t7)
    w128 = w34 * d_d_factor + w127
    sweep(tile, SPEC, _expmap_double_backward_5, (w5, factor, w10, w14, w10 * w41, w5 * (w17 * factor1 + factor * w27), w71, w82, w97, w99, w10 * w115, w10 * w116, w10 * w114, w69 + w10 * w119, w70 + w10 * w118, w71 + w10 * w117, w68 + w10 * w123, w5 * (w10 * w42 + factor * w50), w5 * (w5 * (w56 + (factor * w34 + w56)) + factor * w57), w5 * (w70 + factor * w69), w5 * (w81 + factor * w80), w5 * (w99 + factor * w97), w5 * (w106 + factor * w112), w5 * (w128 + (factor * w106 + w128))), space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w129 = d_t3 * w62 + d_t1 * w77 + d_k * w86 + d_t * w92 + w24 * d_t4 + w15 * d_k1
    return (tl.where(w2, 0.0, w129 + w13 * d_t5 + w6 * d_t7),)


@triton.jit
def _logmap_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _logmap_1(live, T, x, y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1)


@triton.jit
def _logmap_2(live, T, x, y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d,)


@triton.jit
def _logmap_3(live, T, x, y, w, w1, shared, w2, w3, w4, w5):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (w4 * d + w5 * v,)


@triton.jit
def logmap(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _logmap_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w3 * w1
    w5 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _logmap_1, (w4, w5), space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d,) = sweep(tile, SPEC, _logmap_2, (w4, w5, w8, w9, w10), space=0, reads=(0, 1), peaks=(False,), writes=())
    w11 = limit * limit
    t2 = tl.where(beyond, w11, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w11, t1)
    gap1 = 1.0 - t3
    w12 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w12
    pq = gap * gap1
    w13 = gap * special.arsinhc_0(k / pq) / sqrt(pq * (k + pq))
    sweep(tile, SPEC, _logmap_3, (w4, w5, w8, w9, w10, gap * w13, -(w13 * (factor * k))), space=0, reads=(0, 1), peaks=(), writes=(4,))
    return ()


@triton.jit
def _logmap_backward_0(live, T, x, y):
    return (tl.abs(x), tl.abs(y))


@triton.jit
def _logmap_backward_1(live, T, x, y, g_out, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * g_out, v1 * g_out)


@triton.jit
def _logmap_backward_2(live, T, x, y, g_out, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, d * g_out, v1 * d, v * d)


@triton.jit
def _logmap_backward_3(live, T, x, y, g_out, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (w7 * g_out + w8 * d + w9 * v, w4 * g_out + w5 * d + w6 * v1)


@triton.jit
def logmap_backward(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _logmap_backward_0, (), space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1) = sweep(tile, SPEC, _logmap_backward_1, (w5, w6), space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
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
    (d_dot_d, d_dot_g_out, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _logmap_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    w17 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w17
    pq = gap * gap1
    w18 = k / pq
    w19 = special.arsinhc_0(w18)
    w20 = k + pq
    w21 = sqrt(pq * w20)
    w22 = gap * w19 / w21
    w23 = factor * k
    w24 = gap * w22
    w25 = w22 * v_dot_g_out
    w26 = (gap * d_dot_g_out - w23 * v_dot_g_out) / w21
    w27 = 0.5 * (w22 * w26) / w21
    w28 = -(pq * w27)
    w29 = gap * w26 * special.arsinhc_1(w18, w19) / pq
    d_k = w28 - factor * w25 + w29
    d_pq = w28 - w20 * w27 - w18 * w29
    d_gap = gap * d_pq
    d_gap1 = w22 * d_dot_g_out + w19 * w26 + gap1 * d_pq
    w30 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w31 = tl.where(w30, 0.0, w3 * d_k)
    w32 = w31 + w31
    w33 = w13 * w24
    w34 = w13 * w32
    d_factor = w24 * v_dot_g_out1 + w32 * v_dot_d
    d_factor1 = -(w24 * v_dot_g_out + w32 * v_dot_d1) - k * w25
    d_t = -d_gap
    w35 = -(0.5 * (w12 * (tl.where(beyond1, d_factor, 0.0) / w11)) / w11)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w35, 0.0)
    w36 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w37 = tl.where(w36, 0.0, w3 * d_t1)
    d_t2 = -d_gap1
    w38 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w38
    w39 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w40 = tl.where(w39, 0.0, w3 * d_t3)
    sweep(tile, SPEC, _logmap_backward_3, (w5, w6, w13, w14, w15, w6 * (w33 + w14 * w24), w6 * (w34 + w14 * w32), w6 * (w37 + w37), w5 * (w15 * w24 - w22 * w23 - w33), w5 * (w15 * w32 - w34), w5 * (w40 + w40)), space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    return (tl.where(w2, 0.0, w17 * d_k + w10 * d_t1 + w7 * d_t3),)


@triton.jit
def _logmap_double_backward_0(live, T, x, y, g_out, gg_x, gg_y):
    return (tl.abs(x), tl.abs(y), g_out * gg_x, g_out * gg_y)


@triton.jit
def _logmap_double_backward_1(live, T, x, y, g_out, gg_x, gg_y, w, w1):
    v = w * x
    v1 = w1 * y
    return (v * v, v1 * v1, v * g_out, v1 * g_out, v * gg_x, v1 * gg_y, v1 * gg_x, v * v1, v * gg_y)


@triton.jit
def _logmap_double_backward_2(live, T, x, y, g_out, gg_x, gg_y, w, w1, shared, w2, w3):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    return (d * d, d * g_out, v1 * d, v * d, d * gg_x, d * gg_y)


@triton.jit
def _logmap_double_backward_3(live, T, x, y, g_out, gg_x, gg_y, w, w1, shared, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20):
    v = w * x
    v1 = w1 * y
    raw = v1 - v
    d = shared * raw + w2 * v1 + w3 * v
    w21 = w15 * gg_x + w16 * d + w17 * g_out + w18 * gg_y + w19 * v + w20 * v1
    w22 = w9 * gg_y + w10 * d + w11 * g_out + w12 * gg_x + w13 * v + w14 * v1
    return (w21, w22, w4 * gg_y + w5 * gg_x + w6 * v1 + w8 * v + w7 * d)


@triton.jit
def logmap_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, w1, g_out_dot_gg_x, g_out_dot_gg_y) = sweep(tile, SPEC, _logmap_double_backward_0, (), space=0, reads=(0, 1, 4, 5, 6), peaks=(True, True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    reach1 = w4 * w1
    w6 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _logmap_double_backward_1, (w5, w6), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, d_dot_g_out, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _logmap_double_backward_2, (w5, w6, w13, w14, w15), space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
    w16 = limit * limit
    t2 = tl.where(beyond, w16, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w16, t1)
    gap1 = 1.0 - t3
    w17 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w17
    pq = gap * gap1
    w18 = k / pq
    w19 = special.arsinhc_0(w18)
    w20 = k + pq
    w21 = sqrt(pq * w20)
    w22 = gap * w19 / w21
    w23 = factor * k
    w24 = gap * w22
    w25 = w22 * v_dot_g_out
    w26 = (gap * d_dot_g_out - w23 * v_dot_g_out) / w21
    w27 = 0.5 * (w22 * w26) / w21
    w28 = -(pq * w27)
    w29 = gap * w26
    w30 = special.arsinhc_1(w18, w19)
    w31 = w29 * w30 / pq
    d_k = w28 - factor * w25 + w31
    d_pq = w28 - w20 * w27 - w18 * w31
    d_gap = gap * d_pq
    d_gap1 = w22 * d_dot_g_out + w19 * w26 + gap1 * d_pq
    w32 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(d_dot_d)
    w33 = tl.where(w32, 0.0, w3 * d_k)
    w34 = w33 + w33
    w35 = w13 * w24
    w36 = w13 * w34
    d_factor = w24 * v_dot_g_out1 + w34 * v_dot_d
    d_factor1 = -(w24 * v_dot_g_out + w34 * v_dot_d1) - k * w25
    d_t = -d_gap
    w37 = tl.where(beyond1, d_factor, 0.0) / w11
    w38 = 0.5 * (w12 * w37) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w38, 0.0)
    w39 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w40 = tl.where(w39, 0.0, w3 * d_t1)
    w41 = w6 * (w36 + w14 * w34)
    d_t2 = -d_gap1
    w42 = tl.where(beyond, d_factor1, 0.0) / w8
    w43 = 0.5 * (w9 * w42) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w43, 0.0)
    w44 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w45 = tl.where(w44, 0.0, w3 * d_t3)
    w46 = w5 * (w15 * w34 - w36)
    w47 = tl.where(w2, 0.0, gg_c)
    w48 = w5 * v_dot_gg_x
    w49 = w5 * d_dot_gg_x
    w50 = w5 * g_out_dot_gg_x
    w51 = tl.where(w44, 0.0, w48 + w48)
    d_d_t = w3 * w51 + w7 * w47
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w52 = tl.where(beyond, d_d_t, 0.0) / w8
    w53 = 0.5 * w52
    w54 = w9 * w53 / w8
    d_d_factor = tl.where(beyond, -w54, 0.0)
    w55 = w6 * v_dot_gg_y
    w56 = w6 * d_dot_gg_y
    w57 = w6 * g_out_dot_gg_y
    w58 = tl.where(w39, 0.0, w55 + w55)
    d_d_t2 = w3 * w58 + w10 * w47
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w59 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w60 = 0.5 * w59
    w61 = w12 * w60 / w11
    d_d_factor1 = tl.where(beyond1, -w61, 0.0)
    w62 = w34 * d_d_factor
    w63 = w34 * d_d_factor1
    w64 = w24 * d_d_factor1
    w65 = w15 * w50 - v_dot_g_out * d_d_factor + v_dot_g_out1 * d_d_factor1
    w66 = w15 * w49 - v_dot_d1 * d_d_factor + v_dot_d * d_d_factor1 + w14 * w56
    w67 = w66 + w13 * (w56 - w49)
    w68 = w65 + w14 * w57 + w13 * (w57 - w50)
    w69 = tl.where(w32, 0.0, w67 + w67)
    d_d_k = w3 * w69 + w17 * w47
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w70 = (d_d_k - w18 * d_d_pq) / pq
    w71 = w30 * w70
    w72 = d_d_k + d_d_pq
    w73 = (-(w20 * d_d_pq) - pq * w72) / w21
    w74 = 0.5 * w73
    w75 = (gap * w71 - w19 * d_d_t1 + w22 * w74) / w21
    w76 = -(k * d_d_factor) - factor * d_d_k
    w77 = gap * w75 - w22 * d_d_t1
    w78 = w22 * w76 - w24 * d_d_factor - w23 * w75
    w79 = w26 * w74 - d_dot_g_out * d_d_t1 + v_dot_g_out * w76 - w23 * w50
    w80 = -(w22 * w50) - v_dot_g_out * w75
    w81 = (w79 + gap * w68) / w21
    w82 = 0.5 * (-(w26 * w75) - w27 * w73 - w22 * w81) / w21
    w83 = pq * w82 - w27 * d_d_pq
    w84 = w26 * w71 - d_pq * d_d_t3 + d_dot_g_out * w75 + w22 * w68 + w19 * w81
    w85 = w29 * w70 * special.arsinhc_2(w18, w19, w30) - w31 * d_d_pq + w30 * (gap * w81 - w26 * d_d_t1)
    w86 = w85 / pq
    d_k1 = factor * w80 - w25 * d_d_factor + w83 + w86
    d_pq1 = -(w27 * w72) - w31 * w70 + w20 * w82 + w83 - w18 * w86
    d_gap2 = w84 + gap1 * d_pq1
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w87 = tl.where(w32, 0.0, d_k * w47 + w3 * d_k1)
    w88 = w87 + w87
    w89 = w13 * w41
    w90 = w13 * w46
    w91 = w13 * w62
    w92 = w13 * w63
    w93 = w13 * w77
    w94 = w13 * w88
    w95 = w41 * v_dot_gg_y + w46 * v_dot_gg_x1 - w62 * v_dot_v2 + v_dot_v1 * w63
    d_factor2 = w34 * w56 + w24 * w57 + (w95 + v_dot_g_out1 * w77 + v_dot_d * w88)
    w96 = w41 * v_dot_gg_y1 + w46 * v_dot_gg_x - v_dot_v * w62 + w63 * v_dot_v2
    w97 = w34 * w49 + w24 * w50 + (w96 + v_dot_g_out * w77 + v_dot_d1 * w88)
    d_factor3 = k * w80 - w25 * d_d_k - w97
    d_t4 = -d_gap3
    w98 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w37 * w60) / w11)
    w99 = tl.where(beyond1, 0.5 * (w38 * w59 + w37 * w61 - w98) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w99
    w100 = tl.where(w39, 0.0, d_t1 * w47 + w3 * d_t5)
    d_t6 = -d_gap2
    w101 = w43 * w52 + w42 * w54 - w9 * ((tl.where(beyond, d_factor3, 0.0) - w42 * w53) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w101 / w8, 0.0)
    w102 = tl.where(w44, 0.0, d_t3 * w47 + w3 * d_t7)
    sweep(tile, SPEC, _logmap_double_backward_3, (w5, w6, w13, w14, w15, w6 * (w35 + w14 * w24), w5 * (w15 * w24 - w22 * w23 - w35), w64, w77, w78, w6 * (w89 + (w6 * (w40 + w40) + w14 * w41)), w6 * (w94 + (w63 + w14 * w88)), w6 * (w93 + (w64 + w14 * w77)), w6 * (w90 + w14 * w46), w6 * (-w91 - w14 * w62), w6 * (w100 + (w92 + w14 * w63 + w100)), w5 * (w5 * (w45 + w45) + w15 * w46 - w90), w5 * (w15 * w88 - w62 - w94), w5 * (w78 + w15 * w77 - w93), w5 * (w15 * w41 - w89), w5 * (w102 + (w91 - w15 * w62 + w102)), w5 * (w15 * w63 - w92)), space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w103 = d_t3 * w51 + d_t1 * w58 + d_k * w69 + w17 * d_k1 + w10 * d_t5
    return (tl.where(w2, 0.0, w103 + w7 * d_t7),)


@triton.jit
def _riemannian_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _riemannian_1(live, T, x, w):
    return ()


@triton.jit
def _riemannian_2(live, T, x):
    return (x,)


@triton.jit
def riemannian(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _riemannian_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    reach = 0.000244140625 * sqrt(tl.where(c < 0.0, sqrt(c), c)) * w
    sweep(tile, SPEC, _riemannian_1, (1.0 / tl.where(reach < 1.0, 1.0, reach),), space=0, reads=(0,), peaks=(), writes=())
    sweep(tile, SPEC, _riemannian_2, (), space=0, reads=(0,), peaks=(), writes=(3,))
    return ()


@triton.jit
def _riemannian_backward_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _riemannian_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _riemannian_backward_2(live, T, g_out, w):
    return (w * g_out,)


@triton.jit
def riemannian_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _riemannian_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_backward_1, (1.0 / tl.where(reach < 1.0, 1.0, reach),), space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    sweep(tile, SPEC, _riemannian_backward_2, (gap * (0.25 * gap),), space=0, reads=(3,), peaks=(), writes=(4,))
    return (tl.full((), 0.0, T),)


@triton.jit
def _riemannian_double_backward_0(live, T, x, g_out, gg_x):
    return (tl.abs(x), g_out * gg_x)


@triton.jit
def _riemannian_double_backward_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _riemannian_double_backward_2(live, T, x, gg_x, w, w1, w2):
    v = w * x
    return (w2 * v, w1 * gg_x)


@triton.jit
def riemannian_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _riemannian_double_backward_0, (), space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_double_backward_1, (w3,), space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w5 = 0.25 * gap
    d_gap = w5 * g_out_dot_gg_x + 0.25 * (gap * g_out_dot_gg_x)
    d_t = -d_gap
    d_t1 = tl.where(beyond, 0.0, d_t)
    w6 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w7 = tl.where(w6, 0.0, w2 * d_t1)
    sweep(tile, SPEC, _riemannian_double_backward_2, (w3, gap * w5, w3 * (w7 + w7)), space=0, reads=(0, 4), peaks=(), writes=(6, 8))
    return (tl.where(w1, 0.0, w4 * d_t1),)


@triton.jit
def _riemannian_expmap0_0(live, T, u):
    return (tl.abs(u),)


@triton.jit
def _riemannian_expmap0_1(live, T, u, w):
    v = w * u
    return (v * v,)


@triton.jit
def _riemannian_expmap0_2(live, T, u, w, factor):
    v = w * u
    return (factor * v,)


@triton.jit
def riemannian_expmap0(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _riemannian_expmap0_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_expmap0_1, (w2,), space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), scale)
    sweep(tile, SPEC, _riemannian_expmap0_2, (w2, factor), space=0, reads=(0,), peaks=(), writes=(3,))
    return ()


@triton.jit
def _riemannian_expmap0_backward_0(live, T, u):
    return (tl.abs(u),)


@triton.jit
def _riemannian_expmap0_backward_1(live, T, u, g_out, w):
    v = w * u
    return (v * v, v * g_out)


@triton.jit
def _riemannian_expmap0_backward_2(live, T, u, g_out, w, w1, w2):
    v = w * u
    return (w1 * g_out + w2 * v,)


@triton.jit
def riemannian_expmap0_backward(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _riemannian_expmap0_backward_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _riemannian_expmap0_backward_1, (w3,), space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    w5 = limit * limit
    beyond = w5 < reached
    w6 = sqrt(tl.where(beyond, t, 1.0))
    w7 = limit / w6
    factor = tl.where(beyond, w7, scale)
    t1 = tl.where(beyond, w5, reached)
    gap = 1.0 - t1
    w8 = gap * (0.25 * gap)
    d_factor = w8 * v_dot_g_out
    d_scale = tl.where(beyond, 0.0, d_factor)
    w9 = tl.where(beyond, -(0.5 * (w7 * (tl.where(beyond, d_factor, 0.0) / w6)) / w6), 0.0)
    d_t = w9 + d_scale * special.tanhc_1(t, scale)
    w10 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w11 = tl.where(w10, 0.0, w2 * d_t)
    sweep(tile, SPEC, _riemannian_expmap0_backward_2, (w3, w3 * (factor * w8), w3 * (w11 + w11)), space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (tl.where(w1, 0.0, w4 * d_t),)


@triton.jit
def _riemannian_expmap0_double_backward_0(live, T, u, g_out, gg_u):
    return (tl.abs(u), g_out * gg_u)


@triton.jit
def _riemannian_expmap0_double_backward_1(live, T, u, g_out, gg_u, w):
    v = w * u
    return (v * v, v * g_out, v * gg_u)


@triton.jit
def _riemannian_expmap0_double_backward_2(live, T, u, g_out, gg_u, w, w1, w2, w3, w4, w5):
    v = w * u
    return (w3 * gg_u + w4 * g_out + w5 * v, w1 * gg_u + w2 * v)


@triton.jit
def riemannian_expmap0_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, g_out_dot_gg_u) = sweep(tile, SPEC, _riemannian_expmap0_double_backward_0, (), space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v, v_dot_g_out, v_dot_gg_u) = sweep(tile, SPEC, _riemannian_expmap0_double_backward_1, (w3,), space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    scale = special.tanhc_0(t)
    w5 = t * scale
    reached = scale * w5
    w6 = limit * limit
    beyond = w6 < reached
    w7 = sqrt(tl.where(beyond, t, 1.0))
    w8 = limit / w7
    factor = tl.where(beyond, w8, scale)
    t1 = tl.where(beyond, w6, reached)
    gap = 1.0 - t1
    w9 = 0.25 * gap
    w10 = gap * w9
    d_factor = w10 * v_dot_g_out
    d_scale = tl.where(beyond, 0.0, d_factor)
    w11 = tl.where(beyond, d_factor, 0.0) / w7
    w12 = 0.5 * (w8 * w11) / w7
    w13 = special.tanhc_1(t, scale)
    d_t = tl.where(beyond, -w12, 0.0) + d_scale * w13
    w14 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w15 = tl.where(w14, 0.0, w2 * d_t)
    w16 = tl.where(w1, 0.0, gg_c)
    w17 = w3 * v_dot_gg_u
    w18 = w3 * g_out_dot_gg_u
    w19 = tl.where(w14, 0.0, w17 + w17)
    d_d_t = w2 * w19 + w4 * w16
    d_d_scale = w13 * d_d_t
    w20 = tl.where(beyond, d_d_t, 0.0) / w7
    w21 = 0.5 * w20
    w22 = w8 * w21 / w7
    d_d_factor = tl.where(beyond, 0.0, d_d_scale) + tl.where(beyond, -w22, 0.0)
    w23 = w10 * d_d_factor
    d_factor1 = w10 * w18
    w24 = v_dot_g_out * d_d_factor + factor * w18
    d_gap = w9 * w24 + 0.25 * (gap * w24)
    d_t1 = -d_gap
    d_reached = tl.where(beyond, 0.0, d_t1)
    w25 = w12 * w20 + w11 * w22 - w8 * ((tl.where(beyond, d_factor1, 0.0) - w11 * w21) / w7)
    w26 = d_scale * d_d_t * special.tanhc_2(t, scale, w13) + tl.where(beyond, 0.5 * w25 / w7, 0.0)
    w27 = scale * d_reached
    d_scale1 = tl.where(beyond, 0.0, d_factor1) + w5 * d_reached + t * w27
    d_t2 = w26 + scale * w27 + w13 * d_scale1
    w28 = tl.where(w14, 0.0, d_t * w16 + w2 * d_t2)
    sweep(tile, SPEC, _riemannian_expmap0_double_backward_2, (w3, w3 * (factor * w10), w23, w3 * (w3 * (w15 + w15)), w3 * w23, w3 * (w28 + w28)), space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (tl.where(w1, 0.0, d_t * w19 + w4 * d_t2),)


ANY_WIDTH = {}

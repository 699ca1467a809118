"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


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
    (w,) = sweep(tile, SPEC, _project_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _project_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = limit * limit < t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _project_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


project_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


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
    (w,) = sweep(tile, SPEC, _project_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor) = sweep(tile, SPEC, _project_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = limit * limit < t
    w5 = sqrt(tl.where(beyond, t, 1.0))
    w6 = limit / w5
    factor = tl.where(beyond, w6, 1.0)
    d_t = tl.where(beyond, -(0.5 * (w6 * (tl.where(beyond, d_factor, 0.0) / w5)) / w5), 0.0)
    w7 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w8 = tl.where(w7, 0.0, w2 * d_t)
    (_out0,) = sweep(tile, SPEC, _project_backward_2, (w3, w3 * factor, w3 * (w8 + w8)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t))


project_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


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
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _project_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor, v_dot_gg_x) = sweep(tile, SPEC, _project_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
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
    (_out0, _out2) = sweep(tile, SPEC, _project_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w10 + w10)), w3 * d_d_factor, w3 * (w18 + w18)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, d_t * w13 + w4 * d_t1), _out2)


project_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7), (6, 7, 8)), ()), (0, (), (6, 8)))


@triton.jit
def _lambda_x_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _lambda_x_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def lambda_x(tile, SPEC, T, c, limit):
    (w,) = sweep(tile, SPEC, _lambda_x_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _lambda_x_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return (2.0 / gap,)


lambda_x_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()))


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
    (w,) = sweep(tile, SPEC, _lambda_x_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _lambda_x_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w4 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w4
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    d_t = 2.0 / gap * (g_out / gap)
    d_t1 = tl.where(beyond, 0.0, d_t)
    w5 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w6 = tl.where(w5, 0.0, w2 * d_t1)
    (_out0,) = sweep(tile, SPEC, _lambda_x_backward_2, (w3, w3 * (w6 + w6)), turn=2, space=0, reads=(0,), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t1))


lambda_x_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5),), ()), (0, (), (4,)))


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
    (w,) = sweep(tile, SPEC, _lambda_x_double_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_gg_x) = sweep(tile, SPEC, _lambda_x_double_backward_1, (w3,), turn=1, space=0, reads=(0, 4), peaks=(False, False), writes=())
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
    (_out0,) = sweep(tile, SPEC, _lambda_x_double_backward_2, (w3, w3 * (w3 * (w8 + w8)), w3 * (w13 + w13)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(6,))
    return (_out0, tl.where(w1, 0.0, d_t1 * w11 + w4 * d_t3), w12)


lambda_x_double_backward_sweeps = ((0, ((6, 7, 8),), ()), (0, ((6, 7, 8), (6, 7, 8)), ()), (0, (), (6,)))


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
    (w,) = sweep(tile, SPEC, _expmap0_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _expmap0_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), scale)
    (_out0,) = sweep(tile, SPEC, _expmap0_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


expmap0_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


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
    (w,) = sweep(tile, SPEC, _expmap0_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor) = sweep(tile, SPEC, _expmap0_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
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
    (_out0,) = sweep(tile, SPEC, _expmap0_backward_2, (w3, w3 * factor, w3 * (w9 + w9)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t))


expmap0_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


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
    (w, g_out_dot_gg_u) = sweep(tile, SPEC, _expmap0_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, d_factor, v_dot_gg_u) = sweep(tile, SPEC, _expmap0_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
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
    (_out0, _out2) = sweep(tile, SPEC, _expmap0_double_backward_2, (w3, w3 * factor, d_d_factor, w3 * (w3 * (w11 + w11)), w3 * d_d_factor, w3 * (w20 + w20)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, d_t * w14 + w4 * d_t1), _out2)


expmap0_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7), (6, 7, 8)), ()), (0, (), (6, 8)))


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
    (w,) = sweep(tile, SPEC, _logmap0_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _logmap0_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    t1 = tl.where(beyond, limit * limit, t)
    stretch = special.artanhc_0(t1)
    (_out0,) = sweep(tile, SPEC, _logmap0_2, (w2, factor * stretch), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


logmap0_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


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
    (w,) = sweep(tile, SPEC, _logmap0_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _logmap0_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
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
    (_out0,) = sweep(tile, SPEC, _logmap0_backward_2, (w3, w3 * (factor * stretch), w3 * (w9 + w9)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t1))


logmap0_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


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
    (w, g_out_dot_gg_y) = sweep(tile, SPEC, _logmap0_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_y) = sweep(tile, SPEC, _logmap0_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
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
    (_out0, _out2) = sweep(tile, SPEC, _logmap0_double_backward_2, (w3, w3 * (factor * stretch), w19, w3 * (w3 * (w11 + w11)), w3 * w19, w3 * (w21 + w21)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, d_t1 * w15 + w4 * d_t3), _out2)


logmap0_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7), (6, 7, 8)), ()), (0, (), (6, 8)))


@triton.jit
def _expmap_0(live, T, x, u):
    return (tl.abs(x), tl.abs(u))


@triton.jit
def _expmap_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _expmap_2(live, T, u, w, w1):
    v = w * u
    return (tl.abs(w1 * v),)


@triton.jit
def _expmap_3(live, T, u, w, w1):
    v = w * u
    v1 = w1 * v
    return (v1 * v1,)


@triton.jit
def _expmap_4(live, T, x, u, w, factor, w1, w2, w3):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    return (s * s, v * s)


@triton.jit
def _expmap_5(live, T, x, u, w, factor, w1, w2, w3, w4, w5):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    return (w4 * s + w5 * v,)


@triton.jit
def expmap(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _expmap_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = tl.where(c < 0.0, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _expmap_1, (w5,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w6 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w3 * w6
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w7 = limit * limit
    t1 = tl.where(beyond, w7, t)
    gap = 1.0 - t1
    reach1 = w4 * w1
    w8 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    w9 = reciprocal(gap)
    (w2,) = sweep(tile, SPEC, _expmap_2, (w8, w9), turn=2, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w4 * w2
    w10 = w9 / tl.where(reach2 < 1.0, 1.0, reach2)
    (v_dot_v1,) = sweep(tile, SPEC, _expmap_3, (w8, w10), turn=3, space=0, reads=(1,), peaks=(False,), writes=())
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w3 * w11
    w12 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s) = sweep(tile, SPEC, _expmap_4, (w5, factor, w8, w10, w12), turn=4, space=0, reads=(0, 1), peaks=(False, False), writes=())
    gap1 = special.sech2_0(t2)
    w13 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w3 * w13
    denominator = k + gap * gap1
    w14 = gap / denominator
    w15 = factor * k / denominator
    w16 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w17 = tl.where(w16, v_dot_s, 0.0)
    w18 = w14 * (w13 * w14) + w14 * (w15 * w17) + w15 * (w14 * w17) + w15 * (w6 * w15)
    t3 = w3 * w18
    beyond1 = w7 < t3
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t3, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _expmap_5, (w5, factor, w8, w10, w12, w14 * factor1, w15 * factor1), turn=5, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


expmap_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,),), ()), (0, ((4,), (4,)), ()), (0, (), (4,)))


@triton.jit
def _expmap_backward_0(live, T, x, u):
    return (tl.abs(x), tl.abs(u))


@triton.jit
def _expmap_backward_1(live, T, x, u, g_out, w, w1):
    v = w * x
    v1 = w1 * u
    return (v * v, v * g_out, v1 * g_out, v * v1)


@triton.jit
def _expmap_backward_2(live, T, u, w, w1):
    v = w * u
    return (tl.abs(w1 * v),)


@triton.jit
def _expmap_backward_3(live, T, x, u, g_out, w, w1, w2):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    return (v2 * v2, v2 * g_out, v * v2, v1 * v2)


@triton.jit
def _expmap_backward_4(live, T, x, u, g_out, w, factor, w1, w2, w3):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    return (s * s, v * s, s * g_out, v2 * s, v1 * s)


@triton.jit
def _expmap_backward_5(live, T, x, u, g_out, w, factor, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    return (w8 * g_out + w9 * s + w10 * v, w4 * g_out + w5 * v + w6 * s + w7 * v2)


@triton.jit
def expmap_backward(tile, SPEC, T, c, limit):
    (w, w1) = sweep(tile, SPEC, _expmap_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_g_out, v_dot_g_out1, v_dot_v1) = sweep(tile, SPEC, _expmap_backward_1, (w6, w7), turn=1, space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
    w8 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    gap = 1.0 - t1
    w10 = reciprocal(gap)
    (w2,) = sweep(tile, SPEC, _expmap_backward_2, (w7, w10), turn=2, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w11 = tl.where(reach2 < 1.0, 1.0, reach2)
    w12 = w10 / w11
    (v_dot_v2, v_dot_g_out2, v_dot_v3, v_dot_v4) = sweep(tile, SPEC, _expmap_backward_3, (w6, w7, w12), turn=3, space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
    w13 = sqrt(tl.where(beyond, t, 1.0))
    w14 = limit / w13
    factor = tl.where(beyond, w14, 1.0)
    w15 = cap(v_dot_v2, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w4 * w15
    w16 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, v_dot_s2) = sweep(tile, SPEC, _expmap_backward_4, (w6, factor, w7, w12, w16), turn=4, space=0, reads=(0, 1, 4), peaks=(False, False, False, False, False), writes=())
    gap1 = special.sech2_0(t2)
    w17 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w4 * w17
    denominator = k + gap * gap1
    w18 = gap / denominator
    w19 = factor * k / denominator
    w20 = w17 * w18
    w21 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w22 = tl.where(w21, v_dot_s, 0.0)
    w23 = w19 * w22
    w24 = w18 * w22
    w25 = w8 * w19
    w26 = w18 * w20 + w18 * w23 + w19 * w24 + w19 * w25
    t3 = w4 * w26
    beyond1 = w9 < t3
    w27 = sqrt(tl.where(beyond1, t3, 1.0))
    w28 = limit / w27
    factor1 = tl.where(beyond1, w28, 1.0)
    w29 = w18 * factor1
    d_factor = w19 * v_dot_g_out + w18 * s_dot_g_out
    w30 = -(0.5 * (w28 * (tl.where(beyond1, d_factor, 0.0) / w27)) / w27)
    d_t = tl.where(beyond1, w30, 0.0)
    w31 = w4 * d_t
    w32 = w19 * w31
    w33 = w18 * w31
    w34 = factor1 * v_dot_g_out + w25 * w31 + w8 * w32 + w24 * w31 + w22 * w33
    w35 = tl.where(w21, w18 * w32 + w19 * w33, 0.0)
    w36 = factor1 * s_dot_g_out + w22 * w32 + w23 * w31 + w20 * w31 + w17 * w33
    w37 = w34 / denominator
    w38 = w36 / denominator
    d_denominator = -(w18 * w38) - w19 * w37
    d_k = d_denominator + factor * w37
    d_gap = gap * d_denominator
    w39 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w40 = tl.where(w39, 0.0, w18 * w33 + w4 * d_k)
    w41 = w40 + w40
    w42 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor1 = k * w37 + (w29 * tl.where(w42, v_dot_g_out, 0.0) + w8 * w35 + w22 * w41)
    w43 = w16 * w29
    w44 = w16 * w35
    w45 = w16 * w41
    w46 = tl.abs(v_dot_g_out2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w47 = tl.abs(v_dot_v3) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w48 = w29 * tl.where(w46, v_dot_g_out2, 0.0) + w35 * tl.where(w47, v_dot_v3, 0.0)
    w49 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w50 = (w48 + w41 * tl.where(w49, v_dot_s1, 0.0)) * special.tanhc_1(t2, w16)
    d_t1 = w50 + d_gap * special.sech2_1(t2, gap1)
    w51 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v2)
    w52 = tl.where(w51, 0.0, w4 * d_t1)
    w53 = w52 + w52
    w54 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w55 = tl.abs(v_dot_v1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w56 = w43 * tl.where(w54, v_dot_g_out1, 0.0) + w44 * tl.where(w55, v_dot_v1, 0.0)
    w57 = tl.abs(v_dot_s2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w58 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w59 = w56 + w45 * tl.where(w57, v_dot_s2, 0.0) + w53 * tl.where(w58, v_dot_v4, 0.0)
    d_gap1 = w38 + gap1 * d_denominator - w10 * (w59 / w11 / gap)
    d_t2 = -d_gap1
    w60 = -(0.5 * (w14 * (tl.where(beyond, d_factor1, 0.0) / w13)) / w13)
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, w60, 0.0)
    w61 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w62 = tl.where(w61, 0.0, w19 * w32 + w4 * d_t3)
    (_out0, _out1) = sweep(tile, SPEC, _expmap_backward_5, (w6, factor, w7, w12, w16, w7 * (w12 * w43), w7 * (w12 * w44), w7 * (w12 * w45), w7 * (w12 * w53), w6 * (w19 * factor1 + factor * w29), w6 * (w35 + factor * w41), w6 * (w62 + (factor * w35 + w62))), turn=5, space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    w63 = tl.where(w3, 0.0, w26 * d_t + w17 * d_k + w15 * d_t1 + w8 * d_t3)
    return (_out0, _out1, w63)


expmap_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 7), (5, 7)), ()), (0, ((5, 6, 7),), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 6, 7), (5, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 6, 7), (5, 6, 7), (5, 7)), ()), (0, (), (5, 6)))


@triton.jit
def _expmap_double_backward_0(live, T, x, u, g_out, gg_x, gg_u):
    return (tl.abs(x), tl.abs(u), g_out * gg_x, g_out * gg_u)


@triton.jit
def _expmap_double_backward_1(live, T, x, u, g_out, gg_x, gg_u, w, w1):
    v = w * x
    v1 = w1 * u
    return (v * v, v1 * v1, v * g_out, v1 * g_out, v * v1, v * gg_x, v * gg_u, v1 * gg_u, v1 * gg_x)


@triton.jit
def _expmap_double_backward_2(live, T, u, w, w1):
    v = w * u
    return (tl.abs(w1 * v),)


@triton.jit
def _expmap_double_backward_3(live, T, x, u, g_out, gg_x, gg_u, w, w1, w2):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    return (v2 * v2, v2 * g_out, v * v2, v1 * v2, v2 * gg_u, v2 * gg_x)


@triton.jit
def _expmap_double_backward_4(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1, w2, w3):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    return (s * s, v * s, s * g_out, v2 * s, v1 * s, s * gg_x, s * gg_u)


@triton.jit
def _expmap_double_backward_5(live, T, x, u, g_out, gg_x, gg_u, w, factor, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20, w21, w22, w23):
    v = w * x
    v1 = w1 * u
    v2 = w2 * v1
    s = factor * v + w3 * v2
    w24 = w17 * gg_u + w18 * gg_x + w19 * v1 + w20 * v2 + w21 * g_out + w22 * s + w23 * v
    w25 = w10 * v2 + w11 * s + w12 * v + w13 * g_out + w14 * gg_u + w15 * v1 + w16 * gg_x
    return (w24, w25, w4 * gg_u + w5 * gg_x + w6 * v1 + w7 * v2 + w9 * v + w8 * s)


@triton.jit
def expmap_double_backward(tile, SPEC, T, c, limit, gg_c):
    (w, w1, g_out_dot_gg_x, g_out_dot_gg_u) = sweep(tile, SPEC, _expmap_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 5, 6), peaks=(True, True, False, False), writes=())
    w3 = c < 0.0
    w4 = tl.where(w3, sqrt(c), c)
    w5 = 0.000244140625 * sqrt(w4)
    reach = w5 * w
    w6 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w5 * w1
    w7 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_v2, v_dot_gg_x, v_dot_gg_u, v_dot_gg_u1, v_dot_gg_x1) = sweep(tile, SPEC, _expmap_double_backward_1, (w6, w7), turn=1, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False, False, False), writes=())
    w8 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w4 * w8
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w9 = limit * limit
    t1 = tl.where(beyond, w9, t)
    gap = 1.0 - t1
    w10 = reciprocal(gap)
    (w2,) = sweep(tile, SPEC, _expmap_double_backward_2, (w7, w10), turn=2, space=0, reads=(1,), peaks=(True,), writes=())
    reach2 = w5 * w2
    w11 = tl.where(reach2 < 1.0, 1.0, reach2)
    w12 = w10 / w11
    (v_dot_v3, v_dot_g_out2, v_dot_v4, v_dot_v5, v_dot_gg_u2, v_dot_gg_x2) = sweep(tile, SPEC, _expmap_double_backward_3, (w6, w7, w12), turn=3, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
    w13 = sqrt(tl.where(beyond, t, 1.0))
    w14 = limit / w13
    factor = tl.where(beyond, w14, 1.0)
    w15 = cap(v_dot_v3, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w4 * w15
    w16 = special.tanhc_0(t2)
    (s_dot_s, v_dot_s, s_dot_g_out, v_dot_s1, v_dot_s2, s_dot_gg_x, s_dot_gg_u) = sweep(tile, SPEC, _expmap_double_backward_4, (w6, factor, w7, w12, w16), turn=4, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False), writes=())
    w17 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    gap1 = special.sech2_0(t2)
    w18 = cap(s_dot_s, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w4 * w18
    denominator = k + gap * gap1
    w19 = gap / denominator
    w20 = factor * k / denominator
    w21 = w18 * w19
    w22 = tl.abs(v_dot_s) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w23 = tl.where(w22, v_dot_s, 0.0)
    w24 = w20 * w23
    w25 = w19 * w23
    w26 = w8 * w20
    w27 = w19 * w21 + w19 * w24 + w20 * w25 + w20 * w26
    t3 = w4 * w27
    beyond1 = w9 < t3
    w28 = sqrt(tl.where(beyond1, t3, 1.0))
    w29 = limit / w28
    factor1 = tl.where(beyond1, w29, 1.0)
    w30 = w19 * factor1
    d_factor = w20 * v_dot_g_out + w19 * s_dot_g_out
    w31 = tl.where(beyond1, d_factor, 0.0) / w28
    w32 = 0.5 * (w29 * w31) / w28
    d_t = tl.where(beyond1, -w32, 0.0)
    w33 = w4 * d_t
    w34 = w20 * w33
    w35 = w19 * w33
    w36 = factor1 * v_dot_g_out + w26 * w33 + w8 * w34 + w25 * w33 + w23 * w35
    w37 = tl.where(w22, w19 * w34 + w20 * w35, 0.0)
    w38 = factor1 * s_dot_g_out + w23 * w34 + w24 * w33 + w21 * w33 + w18 * w35
    w39 = w36 / denominator
    w40 = w38 / denominator
    d_denominator = -(w19 * w40) - w20 * w39
    d_k = d_denominator + factor * w39
    d_gap = gap * d_denominator
    w41 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(s_dot_s)
    w42 = tl.where(w41, 0.0, w19 * w35 + w4 * d_k)
    w43 = w42 + w42
    w44 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w45 = tl.where(w44, v_dot_g_out, 0.0)
    d_factor1 = k * w39 + (w30 * w45 + w8 * w37 + w23 * w43)
    w46 = w16 * w30
    w47 = w16 * w37
    w48 = w16 * w43
    w49 = tl.abs(v_dot_g_out2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w50 = tl.where(w49, v_dot_g_out2, 0.0)
    w51 = tl.abs(v_dot_v4) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w52 = tl.where(w51, v_dot_v4, 0.0)
    w53 = tl.abs(v_dot_s1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w54 = tl.where(w53, v_dot_s1, 0.0)
    w55 = w30 * w50 + w37 * w52 + w43 * w54
    w56 = special.tanhc_1(t2, w16)
    w57 = special.sech2_1(t2, gap1)
    d_t1 = w55 * w56 + d_gap * w57
    w58 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v3)
    w59 = tl.where(w58, 0.0, w4 * d_t1)
    w60 = w59 + w59
    w61 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w62 = tl.where(w61, v_dot_g_out1, 0.0)
    w63 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w64 = tl.where(w63, v_dot_v2, 0.0)
    w65 = tl.abs(v_dot_s2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w66 = tl.where(w65, v_dot_s2, 0.0)
    w67 = tl.abs(v_dot_v5) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w68 = tl.where(w67, v_dot_v5, 0.0)
    w69 = (w46 * w62 + w47 * w64 + w48 * w66 + w60 * w68) / w11 / gap
    d_gap1 = w40 + gap1 * d_denominator - w10 * w69
    w70 = w7 * (w12 * w48)
    d_t2 = -d_gap1
    w71 = tl.where(beyond, d_factor1, 0.0) / w13
    w72 = 0.5 * (w14 * w71) / w13
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w72, 0.0)
    w73 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w74 = tl.where(w73, 0.0, w20 * w34 + w4 * d_t3)
    w75 = w6 * (w37 + factor * w43)
    w76 = tl.where(w3, 0.0, gg_c)
    w77 = w6 * v_dot_gg_x
    w78 = w6 * s_dot_gg_x
    w79 = w6 * g_out_dot_gg_x
    w80 = tl.where(w73, 0.0, w77 + w77)
    d_d_t = w4 * w80 + w8 * w76
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w81 = tl.where(beyond, d_d_t, 0.0) / w13
    w82 = 0.5 * w81
    w83 = w14 * w82 / w13
    d_d_factor = tl.where(beyond, -w83, 0.0)
    w84 = w7 * v_dot_gg_u2
    w85 = w7 * s_dot_gg_u
    w86 = w7 * v_dot_gg_u
    w87 = w7 * g_out_dot_gg_u
    w88 = w10 * d_d_t1 / gap
    w89 = w88 / w11
    w90 = tl.where(w67, w60 * w89, 0.0)
    w91 = tl.where(w65, w48 * w89, 0.0)
    w92 = tl.where(w63, w47 * w89, 0.0)
    w93 = tl.where(w61, w46 * w89, 0.0)
    w94 = w68 * w89 + w12 * w84
    w95 = w66 * w89 + w12 * w85
    w96 = w64 * w89 + w12 * w86
    w97 = w62 * w89 + w12 * w87
    w98 = tl.where(w58, 0.0, w94 + w94)
    d_d_t2 = w4 * w98 + w15 * w76
    d_d_gap = w57 * d_d_t2
    w99 = w56 * d_d_t2
    w100 = d_gap * d_d_t2 * special.sech2_2(t2, gap1, w57) + w55 * d_d_t2 * special.tanhc_2(t2, w16, w56)
    w101 = tl.where(w53, w43 * w99, 0.0)
    w102 = tl.where(w51, w37 * w99, 0.0)
    w103 = tl.where(w49, w30 * w99, 0.0)
    w104 = w54 * w99 + w16 * w95 + w23 * d_d_factor + factor * w78
    w105 = w78 + (w52 * w99 + w16 * w96 + w8 * d_d_factor) + factor * w77
    w106 = w50 * w99 + w16 * w97 + w45 * d_d_factor + factor * w79
    w107 = tl.where(w41, 0.0, w104 + w104)
    d_d_k = w4 * w107 + w18 * w76
    d_d_denominator = d_d_k + (gap * d_d_gap - gap1 * d_d_t1)
    w108 = (-(w19 * d_d_denominator) - d_d_t1) / denominator
    w109 = (factor * d_d_k + k * d_d_factor - w20 * d_d_denominator) / denominator
    w110 = tl.where(w22, w105, 0.0)
    w111 = w18 * w108 + w19 * w107 + w20 * w110 + w23 * w109
    w112 = w19 * w110 + w23 * w108 + w8 * w109 + w20 * w80
    w113 = w21 * w108 + w19 * w111 + w24 * w108 + w25 * w109 + w20 * w112
    w114 = w113 + w26 * w109
    d_d_t3 = w4 * w114 + w27 * w76
    w115 = tl.where(beyond1, d_d_t3, 0.0) / w28
    w116 = 0.5 * w115
    w117 = w29 * w116 / w28
    d_d_factor1 = tl.where(beyond1, -w117, 0.0)
    w118 = w35 * w107 - w40 * d_d_denominator + w33 * w111 + w34 * w110 + s_dot_g_out * d_d_factor1
    w119 = w19 * d_d_factor1 + factor1 * w108
    w120 = w35 * w110 - w39 * d_d_denominator + w34 * w80 + w33 * w112 + v_dot_g_out * d_d_factor1
    w121 = tl.where(w44, w30 * d_d_factor, 0.0) + w20 * d_d_factor1 + factor1 * w109
    d_factor2 = s_dot_g_out * w108 + v_dot_g_out * w109 + w20 * w79 + w19 * w106
    w122 = w29 * ((tl.where(beyond1, d_factor2, 0.0) - w31 * w116) / w28)
    d_t4 = tl.where(beyond1, 0.5 * (w32 * w115 + w31 * w117 - w122) / w28, 0.0)
    w123 = d_t * w76 + w4 * d_t4
    w124 = w33 * w109 + w20 * w123
    w125 = w33 * w108 + w19 * w123
    w126 = w120 + factor1 * w79 + w26 * w123 + w8 * w124 + w25 * w123 + w23 * w125
    w127 = w43 * d_d_factor + w35 * w109 + w34 * w108 + w19 * w124 + w20 * w125
    w128 = tl.where(w22, w127, 0.0)
    w129 = w118 + factor1 * w106 + w23 * w124 + w24 * w123 + w21 * w123 + w18 * w125
    w130 = w126 / denominator
    w131 = w129 / denominator
    d_denominator1 = -(w39 * w109) - w40 * w108 - w20 * w130 - w19 * w131
    d_k1 = d_denominator1 + (w39 * d_d_factor + factor * w130)
    w132 = d_denominator * d_d_gap - w69 * w88 + w131 + gap1 * d_denominator1
    d_gap2 = gap * d_denominator1 - d_denominator * d_d_t1
    w133 = tl.where(w41, 0.0, d_k * w76 + w35 * w108 + w19 * w125 + w4 * d_k1)
    w134 = w133 + w133
    w135 = tl.abs(v_dot_gg_u) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w136 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w137 = w70 * tl.where(w135, v_dot_gg_u, 0.0) + w75 * tl.where(w136, v_dot_gg_x, 0.0)
    w138 = w137 + w64 * w91 + w52 * w101 + w45 * w119 + w8 * w128 + w23 * w134
    d_factor3 = w43 * w78 + w37 * w77 + w30 * w79 + w39 * d_d_k + k * w130 + w138
    w139 = w16 * w75
    w140 = w7 * (w12 * w60) + w16 * w70
    w141 = w90 + w16 * w91
    w142 = w103 + w16 * w119
    w143 = w102 + w16 * w128
    w144 = w101 + w16 * w134
    w145 = tl.abs(v_dot_gg_u2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w146 = tl.abs(v_dot_gg_x2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w147 = w70 * tl.where(w145, v_dot_gg_u2, 0.0) + w75 * tl.where(w146, v_dot_gg_x2, 0.0)
    w148 = w147 + w68 * w91 + w15 * w101 + w50 * w119 + w52 * w128 + w54 * w134
    d_t5 = w100 + w56 * (w43 * w95 + w37 * w96 + w30 * w97 + w148) + w57 * d_gap2
    w149 = tl.where(w58, 0.0, d_t1 * w76 + w4 * d_t5)
    w150 = w149 + (w16 * w101 + w149)
    w151 = tl.abs(v_dot_gg_u1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w152 = w140 * tl.where(w151, v_dot_gg_u1, 0.0) + w17 * w141 + w66 * w144
    w153 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w154 = w152 + w64 * w143 + w62 * w142 + w139 * tl.where(w153, v_dot_gg_x1, 0.0)
    w155 = w60 * w84 + w48 * w85 + w47 * w86 + w46 * w87 + (w154 + w68 * w150)
    d_gap3 = w132 - w10 * ((w69 * d_d_t1 + w155 / w11) / gap)
    d_t6 = -d_gap3
    w156 = w72 * w81 + w71 * w83 - w14 * ((tl.where(beyond, d_factor3, 0.0) - w71 * w82) / w13)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w156 / w13, 0.0)
    w157 = d_t3 * w76 + w37 * d_d_factor + w34 * w109 + w20 * w124 + w4 * d_t7
    w158 = tl.where(w73, 0.0, w157)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _expmap_double_backward_5, (w6, factor, w7, w12, w16, w7 * (w12 * w46), w6 * (w20 * factor1 + factor * w30), w93, w103, w119, w121, w7 * (w90 + w12 * w150), w7 * (w91 + w12 * w144), w7 * (w92 + w12 * w143), w7 * (w93 + w12 * w142), w7 * (w12 * w140), w7 * (w12 * w141), w7 * (w12 * w139), w6 * (w7 * (w12 * w47) + factor * w70), w6 * (w6 * (w74 + (factor * w37 + w74)) + factor * w75), w6 * (w92 + factor * w91), w6 * (w102 + factor * w101), w6 * (w121 + factor * w119), w6 * (w128 + factor * w134), w6 * (w158 + (factor * w128 + w158))), turn=5, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w159 = d_t3 * w80 + d_t1 * w98 + d_k * w107 + d_t * w114 + w27 * d_t4
    w160 = tl.where(w3, 0.0, w159 + w18 * d_k1 + w15 * d_t5 + w8 * d_t7)
    return (_out0, _out1, w160, _out3)


expmap_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 10), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 10), (8, 10)), ()), (0, ((8, 9, 10, 11),), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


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
    (w, w1) = sweep(tile, SPEC, _logmap_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w3 * w1
    w5 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1) = sweep(tile, SPEC, _logmap_1, (w4, w5), turn=1, space=0, reads=(0, 1), peaks=(False, False), writes=())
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
    (d_dot_d,) = sweep(tile, SPEC, _logmap_2, (w4, w5, w8, w9, w10), turn=2, space=0, reads=(0, 1), peaks=(False,), writes=())
    w11 = limit * limit
    t2 = tl.where(beyond, w11, t)
    gap = 1.0 - t2
    t3 = tl.where(beyond1, w11, t1)
    gap1 = 1.0 - t3
    w12 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w12
    pq = gap * gap1
    w13 = gap * special.arsinhc_0(k / pq) / sqrt(pq * (k + pq))
    (_out0,) = sweep(tile, SPEC, _logmap_3, (w4, w5, w8, w9, w10, gap * w13, -(w13 * (factor * k))), turn=3, space=0, reads=(0, 1), peaks=(), writes=(4,))
    return (_out0,)


logmap_sweeps = ((0, ((4,), (4,)), ()), (0, ((4,), (4,)), ()), (0, ((4,),), ()), (0, (), (4,)))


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
    (w, w1) = sweep(tile, SPEC, _logmap_backward_0, (), turn=0, space=0, reads=(0, 1), peaks=(True, True), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1) = sweep(tile, SPEC, _logmap_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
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
    (d_dot_d, d_dot_g_out, v_dot_d, v_dot_d1) = sweep(tile, SPEC, _logmap_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1, 4), peaks=(False, False, False, False), writes=())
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
    w35 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w36 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w24 * tl.where(w35, v_dot_g_out1, 0.0) + w32 * tl.where(w36, v_dot_d, 0.0)
    w37 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w38 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w39 = w24 * tl.where(w37, v_dot_g_out, 0.0) + w32 * tl.where(w38, v_dot_d1, 0.0)
    d_factor1 = -w39 - k * w25
    d_t = -d_gap
    w40 = -(0.5 * (w12 * (tl.where(beyond1, d_factor, 0.0) / w11)) / w11)
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, w40, 0.0)
    w41 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w42 = tl.where(w41, 0.0, w3 * d_t1)
    d_t2 = -d_gap1
    w43 = tl.where(beyond, -(0.5 * (w9 * (tl.where(beyond, d_factor1, 0.0) / w8)) / w8), 0.0)
    d_t3 = tl.where(beyond, 0.0, d_t2) + w43
    w44 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w45 = tl.where(w44, 0.0, w3 * d_t3)
    (_out0, _out1) = sweep(tile, SPEC, _logmap_backward_3, (w5, w6, w13, w14, w15, w6 * (w33 + w14 * w24), w6 * (w34 + w14 * w32), w6 * (w42 + w42), w5 * (w15 * w24 - w22 * w23 - w33), w5 * (w15 * w32 - w34), w5 * (w45 + w45)), turn=3, space=0, reads=(0, 1, 4), peaks=(), writes=(5, 6))
    return (_out0, _out1, tl.where(w2, 0.0, w17 * d_k + w10 * d_t1 + w7 * d_t3))


logmap_backward_sweeps = ((0, ((5, 6, 7), (5, 6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (5, 6, 7), (6, 7)), ()), (0, ((5, 6, 7), (5, 6, 7), (6, 7), (5, 7)), ()), (0, (), (5, 6)))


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
    (w, w1, g_out_dot_gg_x, g_out_dot_gg_y) = sweep(tile, SPEC, _logmap_double_backward_0, (), turn=0, space=0, reads=(0, 1, 4, 5, 6), peaks=(True, True, False, False), writes=())
    w2 = c < 0.0
    w3 = tl.where(w2, sqrt(c), c)
    w4 = 0.000244140625 * sqrt(w3)
    reach = w4 * w
    w5 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    reach1 = w4 * w1
    w6 = reciprocal(tl.where(reach1 < 1.0, 1.0, reach1))
    (v_dot_v, v_dot_v1, v_dot_g_out, v_dot_g_out1, v_dot_gg_x, v_dot_gg_y, v_dot_gg_x1, v_dot_v2, v_dot_gg_y1) = sweep(tile, SPEC, _logmap_double_backward_1, (w5, w6), turn=1, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False, False, False, False), writes=())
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
    (d_dot_d, d_dot_g_out, v_dot_d, v_dot_d1, d_dot_gg_x, d_dot_gg_y) = sweep(tile, SPEC, _logmap_double_backward_2, (w5, w6, w13, w14, w15), turn=2, space=0, reads=(0, 1, 4, 5, 6), peaks=(False, False, False, False, False, False), writes=())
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
    w37 = tl.abs(v_dot_g_out1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w38 = tl.where(w37, v_dot_g_out1, 0.0)
    w39 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w40 = tl.where(w39, v_dot_d, 0.0)
    d_factor = w24 * w38 + w34 * w40
    w41 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w42 = tl.where(w41, v_dot_g_out, 0.0)
    w43 = tl.abs(v_dot_d1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w44 = tl.where(w43, v_dot_d1, 0.0)
    d_factor1 = -(w24 * w42 + w34 * w44) - k * w25
    d_t = -d_gap
    w45 = tl.where(beyond1, d_factor, 0.0) / w11
    w46 = 0.5 * (w12 * w45) / w11
    d_t1 = tl.where(beyond1, 0.0, d_t) + tl.where(beyond1, -w46, 0.0)
    w47 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v1)
    w48 = tl.where(w47, 0.0, w3 * d_t1)
    w49 = w6 * (w36 + w14 * w34)
    d_t2 = -d_gap1
    w50 = tl.where(beyond, d_factor1, 0.0) / w8
    w51 = 0.5 * (w9 * w50) / w8
    d_t3 = tl.where(beyond, 0.0, d_t2) + tl.where(beyond, -w51, 0.0)
    w52 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w53 = tl.where(w52, 0.0, w3 * d_t3)
    w54 = w5 * (w15 * w34 - w36)
    w55 = tl.where(w2, 0.0, gg_c)
    w56 = w5 * v_dot_gg_x
    w57 = w5 * d_dot_gg_x
    w58 = w5 * g_out_dot_gg_x
    w59 = tl.where(w52, 0.0, w56 + w56)
    d_d_t = w3 * w59 + w7 * w55
    d_d_t1 = tl.where(beyond, 0.0, d_d_t)
    w60 = tl.where(beyond, d_d_t, 0.0) / w8
    w61 = 0.5 * w60
    w62 = w9 * w61 / w8
    d_d_factor = tl.where(beyond, -w62, 0.0)
    w63 = w6 * v_dot_gg_y
    w64 = w6 * d_dot_gg_y
    w65 = w6 * g_out_dot_gg_y
    w66 = tl.where(w47, 0.0, w63 + w63)
    d_d_t2 = w3 * w66 + w10 * w55
    d_d_t3 = tl.where(beyond1, 0.0, d_d_t2)
    w67 = tl.where(beyond1, d_d_t2, 0.0) / w11
    w68 = 0.5 * w67
    w69 = w12 * w68 / w11
    d_d_factor1 = tl.where(beyond1, -w69, 0.0)
    w70 = tl.where(w43, -(w34 * d_d_factor), 0.0)
    w71 = tl.where(w39, w34 * d_d_factor1, 0.0)
    w72 = tl.where(w37, w24 * d_d_factor1, 0.0)
    w73 = w15 * w57 - w44 * d_d_factor + w40 * d_d_factor1 + w14 * w64 + w13 * (w64 - w57)
    w74 = w15 * w58 - w42 * d_d_factor + w38 * d_d_factor1 + w14 * w65 + w13 * (w65 - w58)
    w75 = tl.where(w32, 0.0, w73 + w73)
    d_d_k = w3 * w75 + w17 * w55
    d_d_pq = -(gap1 * d_d_t1) - gap * d_d_t3
    w76 = (d_d_k - w18 * d_d_pq) / pq
    w77 = w30 * w76
    w78 = d_d_k + d_d_pq
    w79 = (-(w20 * d_d_pq) - pq * w78) / w21
    w80 = 0.5 * w79
    w81 = (gap * w77 - w19 * d_d_t1 + w22 * w80) / w21
    w82 = -(k * d_d_factor) - factor * d_d_k
    w83 = gap * w81 - w22 * d_d_t1
    w84 = tl.where(w41, -(w24 * d_d_factor), 0.0) + w22 * w82 - w23 * w81
    w85 = w26 * w80 - d_dot_g_out * d_d_t1 + v_dot_g_out * w82 - w23 * w58
    w86 = -(w22 * w58) - v_dot_g_out * w81
    w87 = (w85 + gap * w74) / w21
    w88 = 0.5 * (-(w26 * w81) - w27 * w79 - w22 * w87) / w21
    w89 = pq * w88 - w27 * d_d_pq
    w90 = w26 * w77 - d_pq * d_d_t3 + d_dot_g_out * w81 + w22 * w74 + w19 * w87
    w91 = w29 * w76 * special.arsinhc_2(w18, w19, w30) - w31 * d_d_pq + w30 * (gap * w87 - w26 * d_d_t1)
    w92 = w91 / pq
    d_k1 = factor * w86 - w25 * d_d_factor + w89 + w92
    d_pq1 = -(w27 * w78) - w31 * w76 + w20 * w88 + w89 - w18 * w92
    d_gap2 = w90 + gap1 * d_pq1
    d_gap3 = gap * d_pq1 - d_pq * d_d_t1
    w93 = tl.where(w32, 0.0, d_k * w55 + w3 * d_k1)
    w94 = w93 + w93
    w95 = w13 * w49
    w96 = w13 * w54
    w97 = w13 * w70
    w98 = w13 * w71
    w99 = w13 * w83
    w100 = w13 * w94
    w101 = tl.abs(v_dot_gg_y) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w102 = tl.abs(v_dot_gg_x1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w103 = w49 * tl.where(w101, v_dot_gg_y, 0.0) + w54 * tl.where(w102, v_dot_gg_x1, 0.0)
    w104 = tl.abs(v_dot_v2) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w105 = tl.where(w104, v_dot_v2, 0.0)
    d_factor2 = w34 * w64 + w24 * w65 + (w103 + w70 * w105 + w10 * w71 + w38 * w83 + w40 * w94)
    w106 = tl.abs(v_dot_gg_y1) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w107 = tl.abs(v_dot_gg_x) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w108 = w49 * tl.where(w106, v_dot_gg_y1, 0.0) + w54 * tl.where(w107, v_dot_gg_x, 0.0)
    w109 = w34 * w57 + w24 * w58 + (w108 + w7 * w70 + w71 * w105 + w42 * w83 + w44 * w94)
    d_factor3 = k * w86 - w25 * d_d_k - w109
    d_t4 = -d_gap3
    w110 = w12 * ((tl.where(beyond1, d_factor2, 0.0) - w45 * w68) / w11)
    w111 = tl.where(beyond1, 0.5 * (w46 * w67 + w45 * w69 - w110) / w11, 0.0)
    d_t5 = tl.where(beyond1, 0.0, d_t4) + w111
    w112 = tl.where(w47, 0.0, d_t1 * w55 + w3 * d_t5)
    d_t6 = -d_gap2
    w113 = w51 * w60 + w50 * w62 - w9 * ((tl.where(beyond, d_factor3, 0.0) - w50 * w61) / w8)
    d_t7 = tl.where(beyond, 0.0, d_t6) + tl.where(beyond, 0.5 * w113 / w8, 0.0)
    w114 = tl.where(w52, 0.0, d_t3 * w55 + w3 * d_t7)
    (_out0, _out1, _out3) = sweep(tile, SPEC, _logmap_double_backward_3, (w5, w6, w13, w14, w15, w6 * (w35 + w14 * w24), w5 * (w15 * w24 - w22 * w23 - w35), w72, w83, w84, w6 * (w95 + (w6 * (w48 + w48) + w14 * w49)), w6 * (w100 + (w71 + w14 * w94)), w6 * (w99 + (w72 + w14 * w83)), w6 * (w96 + w14 * w54), w6 * (w97 + w14 * w70), w6 * (w112 + (w98 + w14 * w71 + w112)), w5 * (w5 * (w53 + w53) + w15 * w54 - w96), w5 * (w70 + w15 * w94 - w100), w5 * (w84 + w15 * w83 - w99), w5 * (w15 * w49 - w95), w5 * (w114 + (w15 * w70 - w97 + w114)), w5 * (w15 * w71 - w98)), turn=3, space=0, reads=(0, 1, 4, 5, 6), peaks=(), writes=(8, 9, 11))
    w115 = d_t3 * w59 + d_t1 * w66 + d_k * w75 + w17 * d_k1 + w10 * d_t5
    return (_out0, _out1, tl.where(w2, 0.0, w115 + w7 * d_t7), _out3)


logmap_double_backward_sweeps = ((0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10), (8, 9, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (9, 10), (8, 9, 10), (8, 10)), ()), (0, ((8, 9, 10, 11), (8, 9, 10), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11), (8, 9, 10, 11)), ()), (0, (), (8, 9, 11)))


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
    (w,) = sweep(tile, SPEC, _riemannian_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    reach = 0.000244140625 * sqrt(tl.where(c < 0.0, sqrt(c), c)) * w
    () = sweep(tile, SPEC, _riemannian_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(), writes=())
    (_out0,) = sweep(tile, SPEC, _riemannian_2, (), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


riemannian_sweeps = ((0, ((3,),), ()), (0, (), ()), (0, (), (3,)))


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
    (w,) = sweep(tile, SPEC, _riemannian_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_backward_1, (reciprocal(tl.where(reach < 1.0, 1.0, reach)),), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w2 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w2
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    t1 = tl.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    (_out0,) = sweep(tile, SPEC, _riemannian_backward_2, (gap * (0.25 * gap),), turn=2, space=0, reads=(3,), peaks=(), writes=(4,))
    return (_out0, tl.full((), 0.0, T))


riemannian_backward_sweeps = ((0, ((4,),), ()), (0, ((4,),), ()), (0, (), (4,)))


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
    (w, g_out_dot_gg_x) = sweep(tile, SPEC, _riemannian_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_double_backward_1, (w3,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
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
    (_out0, _out2) = sweep(tile, SPEC, _riemannian_double_backward_2, (w3, gap * w5, w3 * (w7 + w7)), turn=2, space=0, reads=(0, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, w4 * d_t1), _out2)


riemannian_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8),), ()), (0, (), (6, 8)))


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
    (w,) = sweep(tile, SPEC, _riemannian_expmap0_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = tl.where(c < 0.0, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w1) * w
    w2 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v,) = sweep(tile, SPEC, _riemannian_expmap0_1, (w2,), turn=1, space=0, reads=(0,), peaks=(False,), writes=())
    w3 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w1 * w3
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), scale)
    (_out0,) = sweep(tile, SPEC, _riemannian_expmap0_2, (w2, factor), turn=2, space=0, reads=(0,), peaks=(), writes=(3,))
    return (_out0,)


riemannian_expmap0_sweeps = ((0, ((3,),), ()), (0, ((3,),), ()), (0, (), (3,)))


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
    (w,) = sweep(tile, SPEC, _riemannian_expmap0_backward_0, (), turn=0, space=0, reads=(0,), peaks=(True,), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out) = sweep(tile, SPEC, _riemannian_expmap0_backward_1, (w3,), turn=1, space=0, reads=(0, 3), peaks=(False, False), writes=())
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
    w9 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    d_factor = w8 * tl.where(w9, v_dot_g_out, 0.0)
    d_scale = tl.where(beyond, 0.0, d_factor)
    w10 = tl.where(beyond, -(0.5 * (w7 * (tl.where(beyond, d_factor, 0.0) / w6)) / w6), 0.0)
    d_t = w10 + d_scale * special.tanhc_1(t, scale)
    w11 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w12 = tl.where(w11, 0.0, w2 * d_t)
    (_out0,) = sweep(tile, SPEC, _riemannian_expmap0_backward_2, (w3, w3 * (factor * w8), w3 * (w12 + w12)), turn=2, space=0, reads=(0, 3), peaks=(), writes=(4,))
    return (_out0, tl.where(w1, 0.0, w4 * d_t))


riemannian_expmap0_backward_sweeps = ((0, ((4, 5),), ()), (0, ((4, 5), (4, 5)), ()), (0, (), (4,)))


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
    (w, g_out_dot_gg_u) = sweep(tile, SPEC, _riemannian_expmap0_double_backward_0, (), turn=0, space=0, reads=(0, 3, 4), peaks=(True, False), writes=())
    w1 = c < 0.0
    w2 = tl.where(w1, sqrt(c), c)
    reach = 0.000244140625 * sqrt(w2) * w
    w3 = reciprocal(tl.where(reach < 1.0, 1.0, reach))
    (v_dot_v, v_dot_g_out, v_dot_gg_u) = sweep(tile, SPEC, _riemannian_expmap0_double_backward_1, (w3,), turn=1, space=0, reads=(0, 3, 4), peaks=(False, False, False), writes=())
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
    w11 = tl.abs(v_dot_g_out) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w12 = tl.where(w11, v_dot_g_out, 0.0)
    d_factor = w10 * w12
    d_scale = tl.where(beyond, 0.0, d_factor)
    w13 = tl.where(beyond, d_factor, 0.0) / w7
    w14 = 0.5 * (w8 * w13) / w7
    w15 = special.tanhc_1(t, scale)
    d_t = tl.where(beyond, -w14, 0.0) + d_scale * w15
    w16 = tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T) < tl.abs(v_dot_v)
    w17 = tl.where(w16, 0.0, w2 * d_t)
    w18 = tl.where(w1, 0.0, gg_c)
    w19 = w3 * v_dot_gg_u
    w20 = w3 * g_out_dot_gg_u
    w21 = tl.where(w16, 0.0, w19 + w19)
    d_d_t = w2 * w21 + w4 * w18
    d_d_scale = w15 * d_d_t
    w22 = tl.where(beyond, d_d_t, 0.0) / w7
    w23 = 0.5 * w22
    w24 = w8 * w23 / w7
    d_d_factor = tl.where(beyond, 0.0, d_d_scale) + tl.where(beyond, -w24, 0.0)
    w25 = tl.where(w11, w10 * d_d_factor, 0.0)
    d_factor1 = w10 * w20
    w26 = w12 * d_d_factor + factor * w20
    d_gap = w9 * w26 + 0.25 * (gap * w26)
    d_t1 = -d_gap
    d_reached = tl.where(beyond, 0.0, d_t1)
    w27 = w14 * w22 + w13 * w24 - w8 * ((tl.where(beyond, d_factor1, 0.0) - w13 * w23) / w7)
    w28 = d_scale * d_d_t * special.tanhc_2(t, scale, w15) + tl.where(beyond, 0.5 * w27 / w7, 0.0)
    w29 = scale * d_reached
    d_scale1 = tl.where(beyond, 0.0, d_factor1) + w5 * d_reached + t * w29
    d_t2 = w28 + scale * w29 + w15 * d_scale1
    w30 = tl.where(w16, 0.0, d_t * w18 + w2 * d_t2)
    (_out0, _out2) = sweep(tile, SPEC, _riemannian_expmap0_double_backward_2, (w3, w3 * (factor * w10), w25, w3 * (w3 * (w17 + w17)), w3 * w25, w3 * (w30 + w30)), turn=2, space=0, reads=(0, 3, 4), peaks=(), writes=(6, 8))
    return (_out0, tl.where(w1, 0.0, d_t * w21 + w4 * d_t2), _out2)


riemannian_expmap0_double_backward_sweeps = ((0, ((6, 7, 8), (6, 7)), ()), (0, ((6, 7, 8), (6, 7, 8), (6, 7, 8)), ()), (0, (), (6, 8)))


ANY_WIDTH = {}

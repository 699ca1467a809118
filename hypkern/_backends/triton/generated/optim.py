"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""
# ruff: noqa: F401, F841, RUF059, SIM300
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._backends.triton.generated import special
from hypkern._backends.triton.maths import cap, sqrt
from hypkern._backends.triton.skeleton import sweep


@triton.jit
def _adam_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _adam_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _adam_2(live, T, x, grad, w, w1):
    v = w * x
    u = grad + w1 * v
    return (u * u,)


@triton.jit
def _adam_3(live, T, x, grad, mean, w, factor, w1, w2, w3, w4):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    return (tl.abs(v1),)


@triton.jit
def _adam_4(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    return (v2 * v2, mean1 * v2)


@triton.jit
def _adam_5(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5, shared, w6, w7):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w6 * v2 + w7 * v
    return (d * d, mean1 * d, v2 * d)


@triton.jit
def _adam_6(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5, factor1, w6, shared, w7, w8, w9, w10):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w7 * v2 + w8 * v
    return (factor1 * v2, w6 * mean1 + w9 * v2 + w10 * d)


@triton.jit
def adam(tile, SPEC, T, square, decay, mean_rate, square_rate, stride, boost, eps, c, limit):
    (w,) = sweep(tile, SPEC, _adam_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _adam_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = decay * factor
    (u_dot_u,) = sweep(tile, SPEC, _adam_2, (w4, w6), space=0, reads=(0, 1), peaks=(False,), writes=())
    w7 = limit * limit
    t1 = tl.where(beyond, w7, t)
    gap = 1.0 - t1
    w8 = 1.0 - mean_rate
    w9 = gap * (0.25 * gap)
    w10 = mean_rate * w9
    w11 = cap(u_dot_u, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    square1 = square * (1.0 - square_rate) + square_rate * (w9 * w11)
    w12 = -(stride / (eps + sqrt(boost * square1)))
    (w1,) = sweep(tile, SPEC, _adam_3, (w4, factor, w6, w8, w10, w12), space=0, reads=(0, 1, 2), peaks=(True,), writes=())
    reach1 = w3 * w1
    w13 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, mean_dot_v) = sweep(tile, SPEC, _adam_4, (w4, factor, w6, w8, w10, w12, w13), space=0, reads=(0, 1, 2), peaks=(False, False), writes=())
    w14 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w14
    beyond1 = w7 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w15 = tl.where(factor < factor1, factor, factor1)
    w16 = factor1 - w15
    w17 = w15 - factor
    (d_dot_d, mean_dot_d, v_dot_d) = sweep(tile, SPEC, _adam_5, (w4, factor, w6, w8, w10, w12, w13, w15, w16, w17), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    t3 = tl.where(beyond1, w7, t2)
    gap1 = 1.0 - t3
    w18 = gap1 / gap
    w19 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w19
    denominator = k + gap * gap1
    w20 = k + (gap + gap1)
    w21 = tl.abs(mean_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w22 = factor1 * (w2 * tl.where(w21, mean_dot_d, 0.0))
    w23 = tl.abs(mean_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w24 = w2 * (factor1 * tl.where(w23, mean_dot_v, 0.0))
    w25 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w26 = tl.where(w25, v_dot_d, 0.0)
    w27 = -(2.0 * (w2 * (factor1 * (w14 * w22) - factor1 * (w24 * w26))))
    w28 = (w20 * w22 + 2.0 * (factor1 * (w2 * (w22 * w26 - w19 * w24)))) / denominator
    sweep(tile, SPEC, _adam_6, (w4, factor, w6, w8, w10, w12, w13, factor1, w18, w15, w16, w17, w18 * w28, w18 * ((w27 - w20 * w24) / denominator)), space=0, reads=(0, 1, 2), peaks=(), writes=(12, 13))
    return (square1,)


@triton.jit
def _amsgrad_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _amsgrad_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _amsgrad_2(live, T, x, grad, w, w1):
    v = w * x
    u = grad + w1 * v
    return (u * u,)


@triton.jit
def _amsgrad_3(live, T, x, grad, mean, w, factor, w1, w2, w3, w4):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    return (tl.abs(v1),)


@triton.jit
def _amsgrad_4(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    return (v2 * v2, mean1 * v2)


@triton.jit
def _amsgrad_5(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5, shared, w6, w7):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w6 * v2 + w7 * v
    return (d * d, mean1 * d, v2 * d)


@triton.jit
def _amsgrad_6(live, T, x, grad, mean, w, factor, w1, w2, w3, w4, w5, factor1, w6, shared, w7, w8, w9, w10):
    v = w * x
    u = grad + w1 * v
    mean1 = w2 * mean + w3 * u
    v1 = factor * v + w4 * mean1
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w7 * v2 + w8 * v
    return (factor1 * v2, w6 * mean1 + w9 * v2 + w10 * d)


@triton.jit
def amsgrad(tile, SPEC, T, square, largest, decay, mean_rate, square_rate, stride, boost, eps, c, limit):
    (w,) = sweep(tile, SPEC, _amsgrad_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _amsgrad_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = decay * factor
    (u_dot_u,) = sweep(tile, SPEC, _amsgrad_2, (w4, w6), space=0, reads=(0, 1), peaks=(False,), writes=())
    w7 = limit * limit
    t1 = tl.where(beyond, w7, t)
    gap = 1.0 - t1
    w8 = 1.0 - mean_rate
    w9 = gap * (0.25 * gap)
    w10 = mean_rate * w9
    w11 = cap(u_dot_u, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    square1 = square * (1.0 - square_rate) + square_rate * (w9 * w11)
    square2 = tl.where(square1 < largest, largest, square1)
    w12 = -(stride / (eps + sqrt(boost * square2)))
    (w1,) = sweep(tile, SPEC, _amsgrad_3, (w4, factor, w6, w8, w10, w12), space=0, reads=(0, 1, 2), peaks=(True,), writes=())
    reach1 = w3 * w1
    w13 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, mean_dot_v) = sweep(tile, SPEC, _amsgrad_4, (w4, factor, w6, w8, w10, w12, w13), space=0, reads=(0, 1, 2), peaks=(False, False), writes=())
    w14 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w14
    beyond1 = w7 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w15 = tl.where(factor < factor1, factor, factor1)
    w16 = factor1 - w15
    w17 = w15 - factor
    (d_dot_d, mean_dot_d, v_dot_d) = sweep(tile, SPEC, _amsgrad_5, (w4, factor, w6, w8, w10, w12, w13, w15, w16, w17), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    t3 = tl.where(beyond1, w7, t2)
    gap1 = 1.0 - t3
    w18 = gap1 / gap
    w19 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w19
    denominator = k + gap * gap1
    w20 = k + (gap + gap1)
    w21 = tl.abs(mean_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w22 = factor1 * (w2 * tl.where(w21, mean_dot_d, 0.0))
    w23 = tl.abs(mean_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w24 = w2 * (factor1 * tl.where(w23, mean_dot_v, 0.0))
    w25 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w26 = tl.where(w25, v_dot_d, 0.0)
    w27 = -(2.0 * (w2 * (factor1 * (w14 * w22) - factor1 * (w24 * w26))))
    w28 = (w20 * w22 + 2.0 * (factor1 * (w2 * (w22 * w26 - w19 * w24)))) / denominator
    sweep(tile, SPEC, _amsgrad_6, (w4, factor, w6, w8, w10, w12, w13, factor1, w18, w15, w16, w17, w18 * w28, w18 * ((w27 - w20 * w24) / denominator)), space=0, reads=(0, 1, 2), peaks=(), writes=(13, 14))
    return (square1, square2)


@triton.jit
def _sgd_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _sgd_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _sgd_2(live, T, x, grad, w, w1, w2):
    v = w * x
    v1 = w2 * v + w1 * grad
    return (tl.abs(v1),)


@triton.jit
def _sgd_3(live, T, x, grad, w, w1, w2, w3):
    v = w * x
    v1 = w2 * v + w1 * grad
    v2 = w3 * v1
    return (v2 * v2,)


@triton.jit
def _sgd_4(live, T, x, grad, w, w1, w2, w3, factor):
    v = w * x
    v1 = w2 * v + w1 * grad
    v2 = w3 * v1
    return (factor * v2,)


@triton.jit
def sgd(tile, SPEC, T, decay, lr, c, limit):
    (w,) = sweep(tile, SPEC, _sgd_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _sgd_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    gap = 1.0 - t1
    w7 = gap * (0.25 * gap)
    w8 = -(lr * w7)
    w9 = factor - lr * (decay * factor * w7)
    (w1,) = sweep(tile, SPEC, _sgd_2, (w4, w8, w9), space=0, reads=(0, 1), peaks=(True,), writes=())
    reach1 = w3 * w1
    w10 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1,) = sweep(tile, SPEC, _sgd_3, (w4, w8, w9, w10), space=0, reads=(0, 1), peaks=(False,), writes=())
    w11 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w11
    beyond1 = w6 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    sweep(tile, SPEC, _sgd_4, (w4, w8, w9, w10, factor1), space=0, reads=(0, 1), peaks=(), writes=(6,))
    return ()


@triton.jit
def _sgd_momentum_0(live, T, x):
    return (tl.abs(x),)


@triton.jit
def _sgd_momentum_1(live, T, x, w):
    v = w * x
    return (v * v,)


@triton.jit
def _sgd_momentum_2(live, T, x, grad, velocity, momentum, w, factor, w1, w2, w3, w4):
    v = w * x
    u = grad + w1 * v
    w5 = momentum * velocity + w2 * u
    v1 = factor * v + w3 * u + w4 * w5
    return (tl.abs(v1),)


@triton.jit
def _sgd_momentum_3(live, T, x, grad, velocity, momentum, w, factor, w1, w2, w3, w4, w5):
    v = w * x
    u = grad + w1 * v
    w6 = momentum * velocity + w2 * u
    v1 = factor * v + w3 * u + w4 * w6
    v2 = w5 * v1
    return (v2 * v2, w6 * v2)


@triton.jit
def _sgd_momentum_4(live, T, x, grad, velocity, momentum, w, factor, w1, w2, w3, w4, w5, shared, w6, w7):
    v = w * x
    u = grad + w1 * v
    w8 = momentum * velocity + w2 * u
    v1 = factor * v + w3 * u + w4 * w8
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w6 * v2 + w7 * v
    return (d * d, w8 * d, v2 * d)


@triton.jit
def _sgd_momentum_5(live, T, x, grad, velocity, momentum, w, factor, w1, w2, w3, w4, w5, factor1, w6, shared, w7, w8, w9, w10):
    v = w * x
    u = grad + w1 * v
    w11 = momentum * velocity + w2 * u
    v1 = factor * v + w3 * u + w4 * w11
    v2 = w5 * v1
    raw = v2 - v
    d = shared * raw + w7 * v2 + w8 * v
    return (factor1 * v2, w6 * w11 + w9 * v2 + w10 * d)


@triton.jit
def sgd_momentum(tile, SPEC, T, decay, momentum, intake, gradient_lr, velocity_lr, c, limit):
    (w,) = sweep(tile, SPEC, _sgd_momentum_0, (), space=0, reads=(0,), peaks=(True,), writes=())
    w2 = tl.where(c < 0.0, sqrt(c), c)
    w3 = 0.000244140625 * sqrt(w2)
    reach = w3 * w
    w4 = 1.0 / tl.where(reach < 1.0, 1.0, reach)
    (v_dot_v,) = sweep(tile, SPEC, _sgd_momentum_1, (w4,), space=0, reads=(0,), peaks=(False,), writes=())
    w5 = cap(v_dot_v, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w2 * w5
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = limit * limit
    t1 = tl.where(beyond, w6, t)
    gap = 1.0 - t1
    w7 = decay * factor
    w8 = gap * (0.25 * gap)
    w9 = intake * w8
    w10 = -(gradient_lr * w8)
    w11 = -velocity_lr
    (w1,) = sweep(tile, SPEC, _sgd_momentum_2, (momentum, w4, factor, w7, w9, w10, w11), space=0, reads=(0, 1, 2), peaks=(True,), writes=())
    reach1 = w3 * w1
    w12 = 1.0 / tl.where(reach1 < 1.0, 1.0, reach1)
    (v_dot_v1, w_dot_v) = sweep(tile, SPEC, _sgd_momentum_3, (momentum, w4, factor, w7, w9, w10, w11, w12), space=0, reads=(0, 1, 2), peaks=(False, False), writes=())
    w13 = cap(v_dot_v1, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t2 = w2 * w13
    beyond1 = w6 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w14 = tl.where(factor < factor1, factor, factor1)
    w15 = factor1 - w14
    w16 = w14 - factor
    (d_dot_d, w_dot_d, v_dot_d) = sweep(tile, SPEC, _sgd_momentum_4, (momentum, w4, factor, w7, w9, w10, w11, w12, w14, w15, w16), space=0, reads=(0, 1, 2), peaks=(False, False, False), writes=())
    t3 = tl.where(beyond1, w6, t2)
    gap1 = 1.0 - t3
    w17 = gap1 / gap
    w18 = cap(d_dot_d, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    k = w2 * w18
    denominator = k + gap * gap1
    w19 = k + (gap + gap1)
    w20 = tl.abs(w_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w21 = factor1 * (w2 * tl.where(w20, w_dot_d, 0.0))
    w22 = tl.abs(w_dot_v) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w23 = w2 * (factor1 * tl.where(w22, w_dot_v, 0.0))
    w24 = tl.abs(v_dot_d) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w25 = tl.where(w24, v_dot_d, 0.0)
    w26 = -(2.0 * (w2 * (factor1 * (w13 * w21) - factor1 * (w23 * w25))))
    w27 = (w19 * w21 + 2.0 * (factor1 * (w2 * (w21 * w25 - w18 * w23)))) / denominator
    sweep(tile, SPEC, _sgd_momentum_5, (momentum, w4, factor, w7, w9, w10, w11, w12, factor1, w17, w14, w15, w16, w17 * w27, w17 * ((w26 - w19 * w23) / denominator)), space=0, reads=(0, 1, 2), peaks=(), writes=(10, 11))
    return ()


ANY_WIDTH = {}

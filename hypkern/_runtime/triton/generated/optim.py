"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""
# mypy: ignore-errors

import triton
import triton.language as tl

from hypkern._runtime.triton.generated import special
from hypkern._runtime.triton.maths import cap, log, reciprocal, sqrt
from hypkern._runtime.triton.skeleton import sweep


@triton.jit
def _adam_0(live, T, x, grad, decay):
    entries = grad + decay * x
    w = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w1 = tl.where(w, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w2 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w1
    w3 = tl.where(w2, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w1)
    u = w3 + (entries - entries)
    return (x * x, tl.where(live, u * u, 0.0))


@triton.jit
def _adam_1(live, T, x, grad, mean, decay, w, w1):
    entries = grad + decay * x
    w2 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w3 = tl.where(w2, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w4 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w3
    w5 = tl.where(w4, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w3)
    u = w5 + (entries - entries)
    mean1 = w * mean + w1 * u
    return (tl.where(live, mean1 * mean1, 0.0), tl.where(live, x * mean1, 0.0))


@triton.jit
def _adam_2(live, T, x, grad, mean, decay, w, w1, w2, w3, w4, w5):
    entries = grad + decay * x
    w6 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w7 = tl.where(w6, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w8 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w7
    w9 = tl.where(w8, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w7)
    u = w9 + (entries - entries)
    mean1 = w * mean + w1 * u
    return (w2 * x + w3 * mean1, w4 * mean1 + w5 * x)


@triton.jit
def adam(tile, SPEC, T, square, decay, mean_rate, square_rate, stride, boost, eps, c, limit):
    (x_dot_x, u_dot_u) = sweep(tile, SPEC, _adam_0, (decay,), turn=0, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w = tl.where(c < 0.0, sqrt(c), c)
    w1 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w * w1
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w2 = limit * limit
    t1 = tl.where(beyond, w2, t)
    gap = 1.0 - t1
    w3 = 1.0 - mean_rate
    w4 = gap * (0.25 * gap)
    w5 = mean_rate * w4
    (mean_dot_mean, x_dot_mean) = sweep(tile, SPEC, _adam_1, (decay, w3, w5), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False), writes=())
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = cap(u_dot_u, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    square1 = square * (1.0 - square_rate) + square_rate * (w4 * w6)
    length = stride / (eps + sqrt(boost * square1))
    w7 = cap(mean_dot_mean, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    reach = tl.full((), 1.1102230246251565e-16 if T == tl.float64 else 5.960464477539063e-08, T) * (length * sqrt(w * w7))
    w8 = length / tl.where(reach < 1.0, 1.0, reach)
    w9 = tl.abs(x_dot_mean) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w10 = tl.where(w9, x_dot_mean, 0.0)
    w11 = factor * (w1 * factor) - factor * (w8 * w10) - w8 * (factor * w10)
    t2 = w * (w11 + w8 * (w7 * w8))
    beyond1 = w2 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w12 = factor * factor1
    w13 = w8 * factor1
    t3 = tl.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w14 = gap1 / gap
    w15 = w12 - factor
    w16 = w10 * w15
    w17 = w7 * w13
    k = w * (w15 * (w1 * w15) - w15 * (w10 * w13) - w13 * w16 + w13 * w17)
    denominator = k + gap * gap1
    w18 = k + (gap + gap1)
    w19 = w * (w16 - w17)
    w20 = w * (w10 * w12 - w17)
    w21 = w12 * w19 - w15 * w20
    w22 = w13 * w20 - w13 * w19
    w23 = w1 * w21
    w24 = w10 * w22
    w25 = w13 * (w10 * w21)
    w26 = w13 * (w7 * w22)
    w27 = w * (w15 * w23 + w15 * w24 - w25 - w26)
    w28 = w * (w12 * w23 + w12 * w24 - w25 - w26)
    w29 = 1.0 + (w18 * w22 + 2.0 * (w13 * w28 - w13 * w27)) / denominator
    w30 = w14 * ((w18 * w21 + 2.0 * (w12 * w27 - w15 * w28)) / denominator)
    (_out0, _out1) = sweep(tile, SPEC, _adam_2, (decay, w3, w5, w12, -w13, w14 * w29, w30), turn=2, space=0, reads=(0, 1, 2), peaks=(), writes=(12, 13))
    return (_out0, _out1, square1)


adam_sweeps = ((0, ((12, 13, 14), (12, 13, 14)), ()), (0, ((12, 13), (12, 13)), ()), (0, (), (12, 13)))


@triton.jit
def _amsgrad_0(live, T, x, grad, decay):
    entries = grad + decay * x
    w = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w1 = tl.where(w, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w2 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w1
    w3 = tl.where(w2, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w1)
    u = w3 + (entries - entries)
    return (x * x, tl.where(live, u * u, 0.0))


@triton.jit
def _amsgrad_1(live, T, x, grad, mean, decay, w, w1):
    entries = grad + decay * x
    w2 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w3 = tl.where(w2, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w4 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w3
    w5 = tl.where(w4, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w3)
    u = w5 + (entries - entries)
    mean1 = w * mean + w1 * u
    return (tl.where(live, mean1 * mean1, 0.0), tl.where(live, x * mean1, 0.0))


@triton.jit
def _amsgrad_2(live, T, x, grad, mean, decay, w, w1, w2, w3, w4, w5):
    entries = grad + decay * x
    w6 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w7 = tl.where(w6, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w8 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w7
    w9 = tl.where(w8, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w7)
    u = w9 + (entries - entries)
    mean1 = w * mean + w1 * u
    return (w2 * x + w3 * mean1, w4 * mean1 + w5 * x)


@triton.jit
def amsgrad(tile, SPEC, T, square, largest, decay, mean_rate, square_rate, stride, boost, eps, c, limit):
    (x_dot_x, u_dot_u) = sweep(tile, SPEC, _amsgrad_0, (decay,), turn=0, space=0, reads=(0, 1), peaks=(False, False), writes=())
    w = tl.where(c < 0.0, sqrt(c), c)
    w1 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w * w1
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w2 = limit * limit
    t1 = tl.where(beyond, w2, t)
    gap = 1.0 - t1
    w3 = 1.0 - mean_rate
    w4 = gap * (0.25 * gap)
    w5 = mean_rate * w4
    (mean_dot_mean, x_dot_mean) = sweep(tile, SPEC, _amsgrad_1, (decay, w3, w5), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False), writes=())
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = cap(u_dot_u, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    square1 = square * (1.0 - square_rate) + square_rate * (w4 * w6)
    square2 = tl.where(square1 < largest, largest, square1)
    length = stride / (eps + sqrt(boost * square2))
    w7 = cap(mean_dot_mean, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    reach = tl.full((), 1.1102230246251565e-16 if T == tl.float64 else 5.960464477539063e-08, T) * (length * sqrt(w * w7))
    w8 = length / tl.where(reach < 1.0, 1.0, reach)
    w9 = tl.abs(x_dot_mean) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w10 = tl.where(w9, x_dot_mean, 0.0)
    w11 = factor * (w1 * factor) - factor * (w8 * w10) - w8 * (factor * w10)
    t2 = w * (w11 + w8 * (w7 * w8))
    beyond1 = w2 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w12 = factor * factor1
    w13 = w8 * factor1
    t3 = tl.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w14 = gap1 / gap
    w15 = w12 - factor
    w16 = w10 * w15
    w17 = w7 * w13
    k = w * (w15 * (w1 * w15) - w15 * (w10 * w13) - w13 * w16 + w13 * w17)
    denominator = k + gap * gap1
    w18 = k + (gap + gap1)
    w19 = w * (w16 - w17)
    w20 = w * (w10 * w12 - w17)
    w21 = w12 * w19 - w15 * w20
    w22 = w13 * w20 - w13 * w19
    w23 = w1 * w21
    w24 = w10 * w22
    w25 = w13 * (w10 * w21)
    w26 = w13 * (w7 * w22)
    w27 = w * (w15 * w23 + w15 * w24 - w25 - w26)
    w28 = w * (w12 * w23 + w12 * w24 - w25 - w26)
    w29 = 1.0 + (w18 * w22 + 2.0 * (w13 * w28 - w13 * w27)) / denominator
    w30 = w14 * ((w18 * w21 + 2.0 * (w12 * w27 - w15 * w28)) / denominator)
    (_out0, _out1) = sweep(tile, SPEC, _amsgrad_2, (decay, w3, w5, w12, -w13, w14 * w29, w30), turn=2, space=0, reads=(0, 1, 2), peaks=(), writes=(13, 14))
    return (_out0, _out1, square1, square2)


amsgrad_sweeps = ((0, ((13, 14, 15, 16), (13, 14, 15, 16)), ()), (0, ((13, 14), (13, 14)), ()), (0, (), (13, 14)))


@triton.jit
def _sgd_0(live, T, x, grad, decay):
    entries = grad + decay * x
    w = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w1 = tl.where(w, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w2 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w1
    w3 = tl.where(w2, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w1)
    direction = w3 + (entries - entries)
    return (x * x, tl.where(live, direction * direction, 0.0), tl.where(live, x * direction, 0.0))


@triton.jit
def _sgd_1(live, T, x, grad, decay, w, w1):
    entries = grad + decay * x
    w2 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w3 = tl.where(w2, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w4 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w3
    w5 = tl.where(w4, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w3)
    direction = w5 + (entries - entries)
    return (w * x + w1 * direction,)


@triton.jit
def sgd(tile, SPEC, T, decay, lr, c, limit):
    (x_dot_x, direction_dot_direction, x_dot_direction) = sweep(tile, SPEC, _sgd_0, (decay,), turn=0, space=0, reads=(0, 1), peaks=(False, False, False), writes=())
    w = tl.where(c < 0.0, sqrt(c), c)
    w1 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w * w1
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w2 = limit * limit
    t1 = tl.where(beyond, w2, t)
    gap = 1.0 - t1
    length = gap * (gap * (0.25 * lr))
    w3 = cap(direction_dot_direction, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    reach = tl.full((), 1.1102230246251565e-16 if T == tl.float64 else 5.960464477539063e-08, T) * (length * sqrt(w * w3))
    w4 = length / tl.where(reach < 1.0, 1.0, reach)
    w5 = tl.abs(x_dot_direction) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w6 = tl.where(w5, x_dot_direction, 0.0)
    w7 = factor * (w1 * factor) - factor * (w4 * w6) - w4 * (factor * w6)
    t2 = w * (w7 + w4 * (w3 * w4))
    beyond1 = w2 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    (_out0,) = sweep(tile, SPEC, _sgd_1, (decay, factor * factor1, -(w4 * factor1)), turn=1, space=0, reads=(0, 1), peaks=(), writes=(6,))
    return (_out0,)


sgd_sweeps = ((0, ((6,), (6,), (6,)), ()), (0, (), (6,)))


@triton.jit
def _sgd_momentum_0(live, T, x):
    return (x * x,)


@triton.jit
def _sgd_momentum_1(live, T, x, grad, velocity, decay, momentum, velocity_share, w, w1):
    entries = grad + decay * x
    w2 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w3 = tl.where(w2, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w4 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w3
    w5 = tl.where(w4, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w3)
    u = w5 + (entries - entries)
    entries1 = momentum * velocity + w * u
    w6 = entries1 < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w7 = tl.where(w6, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries1)
    w8 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w7
    w9 = tl.where(w8, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w7)
    w10 = w9 + (entries1 - entries1)
    direction = w1 * u + velocity_share * w10
    return (tl.where(live, direction * direction, 0.0), tl.where(live, x * direction, 0.0), tl.where(live, x * w10, 0.0), tl.where(live, w10 * direction, 0.0))


@triton.jit
def _sgd_momentum_2(live, T, x, grad, velocity, decay, momentum, velocity_share, w, w1, w2, w3, w4, w5, w6):
    entries = grad + decay * x
    w7 = entries < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w8 = tl.where(w7, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries)
    w9 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w8
    w10 = tl.where(w9, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w8)
    u = w10 + (entries - entries)
    entries1 = momentum * velocity + w * u
    w11 = entries1 < tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T)
    w12 = tl.where(w11, tl.full((), -2.5822498780869086e+120 if T == tl.float64 else -1099511627776.0, T), entries1)
    w13 = tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T) < w12
    w14 = tl.where(w13, tl.full((), 2.5822498780869086e+120 if T == tl.float64 else 1099511627776.0, T), w12)
    w15 = w14 + (entries1 - entries1)
    direction = w1 * u + velocity_share * w15
    return (w2 * x + w3 * direction, w4 * w15 + w5 * x + w6 * direction)


@triton.jit
def sgd_momentum(tile, SPEC, T, decay, lr, momentum, intake, gradient_share, velocity_share, c, limit):
    (x_dot_x,) = sweep(tile, SPEC, _sgd_momentum_0, (), turn=0, space=0, reads=(0,), peaks=(False,), writes=())
    w = tl.where(c < 0.0, sqrt(c), c)
    w1 = cap(x_dot_x, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    t = w * w1
    beyond = tl.full((), 0.9999999999999991 if T == tl.float64 else 0.9999995231628418, T) <= t
    w2 = limit * limit
    t1 = tl.where(beyond, w2, t)
    gap = 1.0 - t1
    w3 = gap * (0.25 * gap)
    w4 = intake * w3
    w5 = gradient_share * w3
    (direction_dot_direction, x_dot_direction, x_dot_w, w_dot_direction) = sweep(tile, SPEC, _sgd_momentum_1, (decay, momentum, velocity_share, w4, w5), turn=1, space=0, reads=(0, 1, 2), peaks=(False, False, False, False), writes=())
    factor = tl.where(beyond, limit / sqrt(tl.where(beyond, t, 1.0)), 1.0)
    w6 = cap(direction_dot_direction, tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T))
    reach = tl.full((), 1.1102230246251565e-16 if T == tl.float64 else 5.960464477539063e-08, T) * (lr * sqrt(w * w6))
    w7 = lr / tl.where(reach < 1.0, 1.0, reach)
    w8 = tl.abs(x_dot_direction) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w9 = tl.where(w8, x_dot_direction, 0.0)
    w10 = factor * (w1 * factor) - factor * (w7 * w9) - w7 * (factor * w9)
    t2 = w * (w10 + w7 * (w6 * w7))
    beyond1 = w2 < t2
    factor1 = tl.where(beyond1, limit / sqrt(tl.where(beyond1, t2, 1.0)), 1.0)
    w11 = factor * factor1
    w12 = w7 * factor1
    t3 = tl.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w13 = gap1 / gap
    w14 = w11 - factor
    w15 = w14 * (w1 * w14) - w14 * (w9 * w12) - w12 * (w9 * w14) + w12 * (w6 * w12)
    k = w * w15
    denominator = k + gap * gap1
    w16 = k + (gap + gap1)
    w17 = tl.abs(x_dot_w) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w18 = tl.where(w17, x_dot_w, 0.0)
    w19 = tl.abs(w_dot_direction) <= tl.full((), 1.0715086071862673e+301 if T == tl.float64 else 1.329227995784916e+36, T)
    w20 = w12 * tl.where(w19, w_dot_direction, 0.0)
    w21 = w * (w14 * w18 - w20)
    w22 = w * (w11 * w18 - w20)
    w23 = w11 * w21 - w14 * w22
    w24 = w12 * w22 - w12 * w21
    w25 = w1 * w23
    w26 = w9 * w24
    w27 = w12 * (w9 * w23)
    w28 = w12 * (w6 * w24)
    w29 = w * (w14 * w25 + w14 * w26 - w27 - w28)
    w30 = w * (w11 * w25 + w11 * w26 - w27 - w28)
    w31 = w13 * ((w16 * w23 + 2.0 * (w11 * w29 - w14 * w30)) / denominator)
    w32 = w13 * ((w16 * w24 + 2.0 * (w12 * w30 - w12 * w29)) / denominator)
    (_out0, _out1) = sweep(tile, SPEC, _sgd_momentum_2, (decay, momentum, velocity_share, w4, w5, w11, -w12, w13, w31, w32), turn=2, space=0, reads=(0, 1, 2), peaks=(), writes=(11, 12))
    return (_out0, _out1)


sgd_momentum_sweeps = ((0, ((11, 12),), ()), (0, ((11, 12), (11, 12), (12,), (12,)), ()), (0, (), (11, 12)))


ANY_WIDTH = {}

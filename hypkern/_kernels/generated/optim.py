"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("grad", 0), Operand("mean", 0), Operand("square", None), Operand("decay", None, constant=True), Operand("mean_rate", None, constant=True), Operand("square_rate", None, constant=True), Operand("stride", None, constant=True), Operand("boost", None, constant=True), Operand("eps", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0, None), updates=('x', 'mean', 'square'))
def adam(x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, decay: Tensor, mean_rate: Tensor, square_rate: Tensor, stride: Tensor, boost: Tensor, eps: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    u = grad + decay * factor * v
    w4 = gap * (0.25 * gap)
    mean1 = (1.0 - mean_rate) * mean + mean_rate * w4 * u
    w5 = torch.clamp(ops.dot(u, u), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    square1 = square * (1.0 - square_rate) + square_rate * (w4 * w5)
    v1 = factor * v + -(stride / (eps + torch.sqrt(boost * square1))) * mean1
    reach1 = w1 * ops.peak(torch.abs(v1))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * v1
    w6 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w6
    beyond1 = w3 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    w7 = gap1 / gap
    shared = torch.detach(torch.where(factor < factor1, factor, factor1))
    raw = v2 - v
    d = shared * raw + (factor1 - shared) * v2 + (shared - factor) * v
    w8 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w8
    denominator = k + gap * gap1
    w9 = k + (gap + gap1)
    mean_dot_d = ops.dot(mean1, d)
    w10 = torch.abs(mean_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w11 = factor1 * (w * torch.where(w10, mean_dot_d, 0.0))
    mean_dot_v = ops.dot(mean1, v2)
    w12 = torch.abs(mean_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w13 = w * (factor1 * torch.where(w12, mean_dot_v, 0.0))
    v_dot_d = ops.dot(v2, d)
    w14 = torch.abs(v_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w15 = torch.where(w14, v_dot_d, 0.0)
    w16 = -(2.0 * (w * (factor1 * (w6 * w11) - factor1 * (w13 * w15))))
    w17 = (w9 * w11 + 2.0 * (factor1 * (w * (w11 * w15 - w8 * w13)))) / denominator
    w18 = w7 * mean1 + w7 * w17 * v2 + w7 * ((w16 - w9 * w13) / denominator) * d
    return [factor1 * v2, w18, square1]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("mean", 0), Operand("square", None), Operand("largest", None), Operand("decay", None, constant=True), Operand("mean_rate", None, constant=True), Operand("square_rate", None, constant=True), Operand("stride", None, constant=True), Operand("boost", None, constant=True), Operand("eps", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0, None, None), updates=('x', 'mean', 'square', 'largest'))
def amsgrad(x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, largest: Tensor, decay: Tensor, mean_rate: Tensor, square_rate: Tensor, stride: Tensor, boost: Tensor, eps: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    u = grad + decay * factor * v
    w4 = gap * (0.25 * gap)
    mean1 = (1.0 - mean_rate) * mean + mean_rate * w4 * u
    w5 = torch.clamp(ops.dot(u, u), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    square1 = square * (1.0 - square_rate) + square_rate * (w4 * w5)
    square2 = torch.where(square1 < largest, largest, square1)
    v1 = factor * v + -(stride / (eps + torch.sqrt(boost * square2))) * mean1
    reach1 = w1 * ops.peak(torch.abs(v1))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * v1
    w6 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w6
    beyond1 = w3 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    w7 = gap1 / gap
    shared = torch.detach(torch.where(factor < factor1, factor, factor1))
    raw = v2 - v
    d = shared * raw + (factor1 - shared) * v2 + (shared - factor) * v
    w8 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w8
    denominator = k + gap * gap1
    w9 = k + (gap + gap1)
    mean_dot_d = ops.dot(mean1, d)
    w10 = torch.abs(mean_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w11 = factor1 * (w * torch.where(w10, mean_dot_d, 0.0))
    mean_dot_v = ops.dot(mean1, v2)
    w12 = torch.abs(mean_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w13 = w * (factor1 * torch.where(w12, mean_dot_v, 0.0))
    v_dot_d = ops.dot(v2, d)
    w14 = torch.abs(v_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w15 = torch.where(w14, v_dot_d, 0.0)
    w16 = -(2.0 * (w * (factor1 * (w6 * w11) - factor1 * (w13 * w15))))
    w17 = (w9 * w11 + 2.0 * (factor1 * (w * (w11 * w15 - w8 * w13)))) / denominator
    w18 = w7 * mean1 + w7 * w17 * v2 + w7 * ((w16 - w9 * w13) / denominator) * d
    return [factor1 * v2, w18, square1, square2]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("decay", None, constant=True), Operand("lr", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,), updates=('x',))
def sgd(x: Tensor, grad: Tensor, decay: Tensor, lr: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    w4 = gap * (0.25 * gap)
    v1 = (factor - lr * (decay * factor * w4)) * v + -(lr * w4) * grad
    reach1 = w1 * ops.peak(torch.abs(v1))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * v1
    w5 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w5
    beyond1 = w3 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    return [factor1 * v2]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("velocity", 0), Operand("decay", None, constant=True), Operand("momentum", None, constant=True), Operand("intake", None, constant=True), Operand("gradient_lr", None, constant=True), Operand("velocity_lr", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0), updates=('x', 'velocity'))
def sgd_momentum(x: Tensor, grad: Tensor, velocity: Tensor, decay: Tensor, momentum: Tensor, intake: Tensor, gradient_lr: Tensor, velocity_lr: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    u = grad + decay * factor * v
    w4 = gap * (0.25 * gap)
    w5 = momentum * velocity + intake * w4 * u
    v1 = factor * v + -(gradient_lr * w4) * u + -velocity_lr * w5
    reach1 = w1 * ops.peak(torch.abs(v1))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * v1
    w6 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w6
    beyond1 = w3 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    w7 = gap1 / gap
    shared = torch.detach(torch.where(factor < factor1, factor, factor1))
    raw = v2 - v
    d = shared * raw + (factor1 - shared) * v2 + (shared - factor) * v
    w8 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w8
    denominator = k + gap * gap1
    w9 = k + (gap + gap1)
    w_dot_d = ops.dot(w5, d)
    w10 = torch.abs(w_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w11 = factor1 * (w * torch.where(w10, w_dot_d, 0.0))
    w_dot_v = ops.dot(w5, v2)
    w12 = torch.abs(w_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w13 = w * (factor1 * torch.where(w12, w_dot_v, 0.0))
    v_dot_d = ops.dot(v2, d)
    w14 = torch.abs(v_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w15 = torch.where(w14, v_dot_d, 0.0)
    w16 = -(2.0 * (w * (factor1 * (w6 * w11) - factor1 * (w13 * w15))))
    w17 = (w9 * w11 + 2.0 * (factor1 * (w * (w11 * w15 - w8 * w13)))) / denominator
    w18 = w7 * w5 + w7 * w17 * v2 + w7 * ((w16 - w9 * w13) / denominator) * d
    return [factor1 * v2, w18]

"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("grad", 0), Operand("mean", 0), Operand("square", None), Operand("decay", None, constant=True), Operand("mean_rate", None, constant=True), Operand("square_rate", None, constant=True), Operand("stride", None, constant=True), Operand("boost", None, constant=True), Operand("eps", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0, None), updates=('x', 'mean', 'square'))
def adam(x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, decay: Tensor, mean_rate: Tensor, square_rate: Tensor, stride: Tensor, boost: Tensor, eps: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = torch.clamp(ops.dot(x, x), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w2 = limit * limit
    t1 = torch.where(beyond, w2, t)
    gap = 1.0 - t1
    entries = grad + decay * x
    w3 = entries < (-2.5822498780869086e+120 if double else -1099511627776.0)
    w4 = torch.where(w3, (-2.5822498780869086e+120 if double else -1099511627776.0), entries)
    w5 = (2.5822498780869086e+120 if double else 1099511627776.0) < w4
    w6 = torch.where(w5, (2.5822498780869086e+120 if double else 1099511627776.0), w4)
    u = w6 + (entries - entries)
    w7 = gap * (0.25 * gap)
    mean1 = (1.0 - mean_rate) * mean + mean_rate * w7 * u
    w8 = torch.clamp(ops.dot(u, u), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    square1 = square * (1.0 - square_rate) + square_rate * (w7 * w8)
    length = stride / (eps + torch.sqrt(boost * square1))
    w9 = torch.clamp(ops.dot(mean1, mean1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    reach = (1.1102230246251565e-16 if double else 5.960464477539063e-08) * (length * torch.sqrt(w * w9))
    w10 = length / torch.where(reach < 1.0, 1.0, reach)
    x_dot_mean = ops.dot(x, mean1)
    w11 = torch.abs(x_dot_mean) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w12 = torch.where(w11, x_dot_mean, 0.0)
    w13 = factor * (w1 * factor) - factor * (w10 * w12) - w10 * (factor * w12)
    t2 = w * (w13 + w10 * (w9 * w10))
    beyond1 = w2 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    w14 = factor * factor1
    w15 = w10 * factor1
    t3 = torch.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w16 = gap1 / gap
    w17 = w14 - factor
    w18 = w12 * w17
    w19 = w9 * w15
    k = w * (w17 * (w1 * w17) - w17 * (w12 * w15) - w15 * w18 + w15 * w19)
    denominator = k + gap * gap1
    w20 = k + (gap + gap1)
    w21 = w * (w18 - w19)
    w22 = w * (w12 * w14 - w19)
    w23 = w14 * w21 - w17 * w22
    w24 = w15 * w22 - w15 * w21
    w25 = w1 * w23
    w26 = w12 * w24
    w27 = w15 * (w12 * w23)
    w28 = w15 * (w9 * w24)
    w29 = w * (w17 * w25 + w17 * w26 - w27 - w28)
    w30 = w * (w14 * w25 + w14 * w26 - w27 - w28)
    w31 = 1.0 + (w20 * w24 + 2.0 * (w15 * w30 - w15 * w29)) / denominator
    w32 = w16 * ((w20 * w23 + 2.0 * (w14 * w29 - w17 * w30)) / denominator)
    return [w14 * x + -w15 * mean1, w16 * w31 * mean1 + w32 * x, square1]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("mean", 0), Operand("square", None), Operand("largest", None), Operand("decay", None, constant=True), Operand("mean_rate", None, constant=True), Operand("square_rate", None, constant=True), Operand("stride", None, constant=True), Operand("boost", None, constant=True), Operand("eps", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0, None, None), updates=('x', 'mean', 'square', 'largest'))
def amsgrad(x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, largest: Tensor, decay: Tensor, mean_rate: Tensor, square_rate: Tensor, stride: Tensor, boost: Tensor, eps: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = torch.clamp(ops.dot(x, x), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w2 = limit * limit
    t1 = torch.where(beyond, w2, t)
    gap = 1.0 - t1
    entries = grad + decay * x
    w3 = entries < (-2.5822498780869086e+120 if double else -1099511627776.0)
    w4 = torch.where(w3, (-2.5822498780869086e+120 if double else -1099511627776.0), entries)
    w5 = (2.5822498780869086e+120 if double else 1099511627776.0) < w4
    w6 = torch.where(w5, (2.5822498780869086e+120 if double else 1099511627776.0), w4)
    u = w6 + (entries - entries)
    w7 = gap * (0.25 * gap)
    mean1 = (1.0 - mean_rate) * mean + mean_rate * w7 * u
    w8 = torch.clamp(ops.dot(u, u), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    square1 = square * (1.0 - square_rate) + square_rate * (w7 * w8)
    square2 = torch.where(square1 < largest, largest, square1)
    length = stride / (eps + torch.sqrt(boost * square2))
    w9 = torch.clamp(ops.dot(mean1, mean1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    reach = (1.1102230246251565e-16 if double else 5.960464477539063e-08) * (length * torch.sqrt(w * w9))
    w10 = length / torch.where(reach < 1.0, 1.0, reach)
    x_dot_mean = ops.dot(x, mean1)
    w11 = torch.abs(x_dot_mean) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w12 = torch.where(w11, x_dot_mean, 0.0)
    w13 = factor * (w1 * factor) - factor * (w10 * w12) - w10 * (factor * w12)
    t2 = w * (w13 + w10 * (w9 * w10))
    beyond1 = w2 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    w14 = factor * factor1
    w15 = w10 * factor1
    t3 = torch.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w16 = gap1 / gap
    w17 = w14 - factor
    w18 = w12 * w17
    w19 = w9 * w15
    k = w * (w17 * (w1 * w17) - w17 * (w12 * w15) - w15 * w18 + w15 * w19)
    denominator = k + gap * gap1
    w20 = k + (gap + gap1)
    w21 = w * (w18 - w19)
    w22 = w * (w12 * w14 - w19)
    w23 = w14 * w21 - w17 * w22
    w24 = w15 * w22 - w15 * w21
    w25 = w1 * w23
    w26 = w12 * w24
    w27 = w15 * (w12 * w23)
    w28 = w15 * (w9 * w24)
    w29 = w * (w17 * w25 + w17 * w26 - w27 - w28)
    w30 = w * (w14 * w25 + w14 * w26 - w27 - w28)
    w31 = 1.0 + (w20 * w24 + 2.0 * (w15 * w30 - w15 * w29)) / denominator
    w32 = w16 * ((w20 * w23 + 2.0 * (w14 * w29 - w17 * w30)) / denominator)
    return [w14 * x + -w15 * mean1, w16 * w31 * mean1 + w32 * x, square1, square2]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("decay", None, constant=True), Operand("lr", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,), updates=('x',))
def sgd(x: Tensor, grad: Tensor, decay: Tensor, lr: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = torch.clamp(ops.dot(x, x), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w2 = limit * limit
    t1 = torch.where(beyond, w2, t)
    gap = 1.0 - t1
    length = gap * (gap * (0.25 * lr))
    entries = grad + decay * x
    w3 = entries < (-2.5822498780869086e+120 if double else -1099511627776.0)
    w4 = torch.where(w3, (-2.5822498780869086e+120 if double else -1099511627776.0), entries)
    w5 = (2.5822498780869086e+120 if double else 1099511627776.0) < w4
    w6 = torch.where(w5, (2.5822498780869086e+120 if double else 1099511627776.0), w4)
    direction = w6 + (entries - entries)
    w7 = torch.clamp(ops.dot(direction, direction), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    reach = (1.1102230246251565e-16 if double else 5.960464477539063e-08) * (length * torch.sqrt(w * w7))
    w8 = length / torch.where(reach < 1.0, 1.0, reach)
    x_dot_direction = ops.dot(x, direction)
    w9 = torch.abs(x_dot_direction) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w10 = torch.where(w9, x_dot_direction, 0.0)
    w11 = factor * (w1 * factor) - factor * (w8 * w10) - w8 * (factor * w10)
    t2 = w * (w11 + w8 * (w7 * w8))
    beyond1 = w2 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    return [factor * factor1 * x + -(w8 * factor1) * direction]


@kernel(Operand("x", 0), Operand("grad", 0), Operand("velocity", 0), Operand("decay", None, constant=True), Operand("lr", None, constant=True), Operand("momentum", None, constant=True), Operand("intake", None, constant=True), Operand("gradient_share", None, constant=True), Operand("velocity_share", None, constant=True), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, 0), updates=('x', 'velocity'))
def sgd_momentum(x: Tensor, grad: Tensor, velocity: Tensor, decay: Tensor, lr: Tensor, momentum: Tensor, intake: Tensor, gradient_share: Tensor, velocity_share: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = torch.clamp(ops.dot(x, x), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w2 = limit * limit
    t1 = torch.where(beyond, w2, t)
    gap = 1.0 - t1
    entries = grad + decay * x
    w3 = entries < (-2.5822498780869086e+120 if double else -1099511627776.0)
    w4 = torch.where(w3, (-2.5822498780869086e+120 if double else -1099511627776.0), entries)
    w5 = (2.5822498780869086e+120 if double else 1099511627776.0) < w4
    w6 = torch.where(w5, (2.5822498780869086e+120 if double else 1099511627776.0), w4)
    u = w6 + (entries - entries)
    w7 = gap * (0.25 * gap)
    entries1 = momentum * velocity + intake * w7 * u
    w8 = entries1 < (-2.5822498780869086e+120 if double else -1099511627776.0)
    w9 = torch.where(w8, (-2.5822498780869086e+120 if double else -1099511627776.0), entries1)
    w10 = (2.5822498780869086e+120 if double else 1099511627776.0) < w9
    w11 = torch.where(w10, (2.5822498780869086e+120 if double else 1099511627776.0), w9)
    w12 = w11 + (entries1 - entries1)
    direction = gradient_share * w7 * u + velocity_share * w12
    w13 = torch.clamp(ops.dot(direction, direction), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    reach = (1.1102230246251565e-16 if double else 5.960464477539063e-08) * (lr * torch.sqrt(w * w13))
    w14 = lr / torch.where(reach < 1.0, 1.0, reach)
    x_dot_direction = ops.dot(x, direction)
    w15 = torch.abs(x_dot_direction) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w16 = torch.where(w15, x_dot_direction, 0.0)
    w17 = factor * (w1 * factor) - factor * (w14 * w16) - w14 * (factor * w16)
    t2 = w * (w17 + w14 * (w13 * w14))
    beyond1 = w2 < t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    w18 = factor * factor1
    w19 = w14 * factor1
    t3 = torch.where(beyond1, w2, t2)
    gap1 = 1.0 - t3
    w20 = gap1 / gap
    w21 = w18 - factor
    w22 = w21 * (w1 * w21) - w21 * (w16 * w19) - w19 * (w16 * w21) + w19 * (w13 * w19)
    k = w * w22
    denominator = k + gap * gap1
    w23 = k + (gap + gap1)
    x_dot_w = ops.dot(x, w12)
    w24 = torch.abs(x_dot_w) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w25 = torch.where(w24, x_dot_w, 0.0)
    w_dot_direction = ops.dot(w12, direction)
    w26 = torch.abs(w_dot_direction) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w27 = w19 * torch.where(w26, w_dot_direction, 0.0)
    w28 = w * (w21 * w25 - w27)
    w29 = w * (w18 * w25 - w27)
    w30 = w18 * w28 - w21 * w29
    w31 = w19 * w29 - w19 * w28
    w32 = w1 * w30
    w33 = w16 * w31
    w34 = w19 * (w16 * w30)
    w35 = w19 * (w13 * w31)
    w36 = w * (w21 * w32 + w21 * w33 - w34 - w35)
    w37 = w * (w18 * w32 + w18 * w33 - w34 - w35)
    w38 = w20 * ((w23 * w30 + 2.0 * (w18 * w36 - w21 * w37)) / denominator)
    w39 = w20 * ((w23 * w31 + 2.0 * (w19 * w37 - w19 * w36)) / denominator)
    return [w18 * x + -w19 * direction, w20 * w12 + w38 * x + w39 * direction]

"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("y", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def mobius_add(x: Tensor, y: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    reach1 = w1 * ops.peak(torch.abs(y))
    v1 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * y
    w4 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w4
    beyond1 = (0.9999999999999991 if double else 0.9999995231628418) <= t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    s = factor * v + factor1 * v1
    w5 = torch.clamp(ops.dot(s, s), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w5
    denominator = k + gap * gap1
    w6 = gap / denominator
    w7 = factor * k / denominator
    v_dot_s = ops.dot(v, s)
    w8 = torch.abs(v_dot_s) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w9 = torch.where(w8, v_dot_s, 0.0)
    w10 = w6 * (w5 * w6) + w6 * (w7 * w9) + w7 * (w6 * w9) + w7 * (w2 * w7)
    t4 = w * w10
    beyond2 = w3 < t4
    factor2 = torch.where(beyond2, limit / torch.sqrt(torch.where(beyond2, t4, 1.0)), 1.0)
    return [w6 * factor2 * s + w7 * factor2 * v]


@kernel(Operand("x", 0), Operand("r", None), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def mobius_scalar_mul(x: Tensor, r: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    w2 = 1.0 / torch.where(reach < 1.0, 1.0, reach)
    v = w2 * x
    w3 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w3
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w4 = limit * limit
    t1 = torch.where(beyond, w4, t)
    stretch = special.artanhc_0(t1)
    gain = r * (w2 * (factor * stretch))
    fixed = torch.where(gain == 0.0, 1.0, torch.detach(gain))
    ratio = gain / fixed
    reach1 = w1 * ops.peak(torch.abs(fixed * x))
    v1 = fixed / torch.where(reach1 < 1.0, 1.0, reach1) * x
    w5 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w5
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w4 < reached
    scale = ratio * shrink
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), scale)
    return [factor1 * v1]


@kernel(Operand("x", 0), Operand("y", 0), Operand("v", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def gyration(x: Tensor, y: Tensor, v: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v1 = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    reach1 = w1 * ops.peak(torch.abs(y))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * y
    w4 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w4
    beyond1 = (0.9999999999999991 if double else 0.9999995231628418) <= t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    s = factor * v1 + factor1 * v2
    w5 = torch.clamp(ops.dot(s, s), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w5
    denominator = k + gap * gap1
    w6 = k + (gap + gap1)
    v_dot_s = ops.dot(v, s)
    w7 = torch.abs(v_dot_s) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w8 = factor * (w * torch.where(w7, v_dot_s, 0.0))
    v_dot_v = ops.dot(v, v1)
    w9 = torch.abs(v_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w10 = w * (factor * torch.where(w9, v_dot_v, 0.0))
    v_dot_s1 = ops.dot(v1, s)
    w11 = torch.abs(v_dot_s1) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w12 = torch.where(w11, v_dot_s1, 0.0)
    w13 = -(2.0 * (w * (factor * (w2 * w8) - factor * (w10 * w12)))) - w6 * w10
    w14 = (w6 * w8 + 2.0 * (factor * (w * (w8 * w12 - w5 * w10)))) / denominator
    return [v + w14 * v1 + w13 / denominator * s]


@kernel(Operand("x", 0), Operand("y", 0), Operand("v", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def transp(x: Tensor, y: Tensor, v: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v1 = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    w3 = limit * limit
    t1 = torch.where(beyond, w3, t)
    gap = 1.0 - t1
    reach1 = w1 * ops.peak(torch.abs(y))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * y
    w4 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w4
    beyond1 = (0.9999999999999991 if double else 0.9999995231628418) <= t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    w5 = gap1 / gap
    shared = torch.detach(torch.where(factor < factor1, factor, factor1))
    raw = v2 - v1
    d = shared * raw + (factor1 - shared) * v2 + (shared - factor) * v1
    w6 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w6
    denominator = k + gap * gap1
    w7 = k + (gap + gap1)
    v_dot_d = ops.dot(v, d)
    w8 = torch.abs(v_dot_d) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w9 = factor1 * (w * torch.where(w8, v_dot_d, 0.0))
    v_dot_v = ops.dot(v, v2)
    w10 = torch.abs(v_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w11 = w * (factor1 * torch.where(w10, v_dot_v, 0.0))
    v_dot_d1 = ops.dot(v2, d)
    w12 = torch.abs(v_dot_d1) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w13 = torch.where(w12, v_dot_d1, 0.0)
    w14 = -(2.0 * (w * (factor1 * (w4 * w9) - factor1 * (w11 * w13)))) - w7 * w11
    w15 = (w7 * w9 + 2.0 * (factor1 * (w * (w9 * w13 - w6 * w11)))) / denominator
    return [w5 * v + w5 * w15 * v2 + w5 * (w14 / denominator) * d]

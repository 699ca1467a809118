"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 1), Operand("product", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def mobius_matvec(x: Tensor, product: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    gain = w2 * (factor * stretch)
    fixed = torch.where(gain == 0.0, 1.0, torch.detach(gain))
    ratio = gain / fixed
    reach1 = w1 * ops.peak(torch.abs(fixed * product))
    v1 = fixed / torch.where(reach1 < 1.0, 1.0, reach1) * product
    w5 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w5
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w4 < reached
    scale = ratio * shrink
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), scale)
    return [factor1 * v1]


@kernel(Operand("x", 1), Operand("product", 0), Operand("bias", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def mobius_linear(x: Tensor, product: Tensor, bias: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    gain = w2 * (factor * stretch)
    fixed = torch.where(gain == 0.0, 1.0, torch.detach(gain))
    ratio = gain / fixed
    reach1 = w1 * ops.peak(torch.abs(fixed * product))
    v1 = fixed / torch.where(reach1 < 1.0, 1.0, reach1) * product
    w5 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w5
    t3 = t2 * (ratio * ratio)
    shrink = special.tanhc_0(t3)
    reached = shrink * (t3 * shrink)
    beyond1 = w4 < reached
    scale = ratio * shrink
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), scale)
    t4 = torch.where(beyond1, w4, reached)
    gap = 1.0 - t4
    reach2 = w1 * ops.peak(torch.abs(bias))
    v2 = 1.0 / torch.where(reach2 < 1.0, 1.0, reach2) * bias
    w6 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t5 = w * w6
    scale1 = special.tanhc_0(t5)
    reached1 = scale1 * (t5 * scale1)
    beyond2 = w4 < reached1
    factor2 = torch.where(beyond2, limit / torch.sqrt(torch.where(beyond2, t5, 1.0)), scale1)
    t6 = torch.where(beyond2, w4, reached1)
    gap1 = 1.0 - t6
    s = factor1 * v1 + factor2 * v2
    w7 = torch.clamp(ops.dot(s, s), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w7
    denominator = k + gap * gap1
    w8 = gap / denominator
    w9 = factor1 * k / denominator
    v_dot_s = ops.dot(v1, s)
    w10 = torch.abs(v_dot_s) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w11 = torch.where(w10, v_dot_s, 0.0)
    w12 = w8 * (w7 * w8) + w8 * (w9 * w11) + w9 * (w8 * w11) + w9 * (w5 * w9)
    t7 = w * w12
    beyond3 = w4 < t7
    factor3 = torch.where(beyond3, limit / torch.sqrt(torch.where(beyond3, t7, 1.0)), 1.0)
    return [w8 * factor3 * s + w9 * factor3 * v1]

"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def project(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = limit * limit < t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    return [factor * v]


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def lambda_x(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return [2.0 / gap]


@kernel(Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def expmap0(u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = u.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(u))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * u
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    beyond = limit * limit < reached
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), scale)
    return [factor * v]


@kernel(Operand("y", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def logmap0(y: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = y.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(y))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * y
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    t1 = torch.where(beyond, limit * limit, t)
    stretch = special.artanhc_0(t1)
    return [factor * stretch * v]


@kernel(Operand("x", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def expmap(x: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    reach1 = w1 * ops.peak(torch.abs(u))
    v1 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * u
    w4 = 1.0 / gap
    reach2 = w1 * ops.peak(torch.abs(w4 * v1))
    v2 = w4 / torch.where(reach2 < 1.0, 1.0, reach2) * v1
    w5 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w5
    gap1 = special.sech2_0(t2)
    s = factor * v + special.tanhc_0(t2) * v2
    w6 = torch.clamp(ops.dot(s, s), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w6
    denominator = k + gap * gap1
    w7 = gap / denominator
    w8 = factor * k / denominator
    v_dot_s = ops.dot(v, s)
    w9 = torch.abs(v_dot_s) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    w10 = torch.where(w9, v_dot_s, 0.0)
    w11 = w7 * (w6 * w7) + w7 * (w8 * w10) + w8 * (w7 * w10) + w8 * (w2 * w8)
    t3 = w * w11
    beyond1 = w3 < t3
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t3, 1.0)), 1.0)
    return [w7 * factor1 * s + w8 * factor1 * v]


@kernel(Operand("x", 0), Operand("y", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def logmap(x: Tensor, y: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    shared = torch.detach(torch.where(factor < factor1, factor, factor1))
    raw = v1 - v
    d = shared * raw + (factor1 - shared) * v1 + (shared - factor) * v
    w5 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    k = w * w5
    pq = gap * gap1
    w6 = gap * special.arsinhc_0(k / pq) / torch.sqrt(pq * (k + pq))
    return [gap * w6 * d + -(w6 * (factor * k)) * v]


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def riemannian(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return [ops.weigh(x, gap * (0.25 * gap))]


@kernel(Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def riemannian_expmap0(u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = u.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(u))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * u
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    w2 = limit * limit
    beyond = w2 < reached
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), scale)
    t1 = torch.where(beyond, w2, reached)
    gap = 1.0 - t1
    return [ops.weigh(factor * v, gap * (0.25 * gap))]

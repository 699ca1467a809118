"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("y", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def dist(x: Tensor, y: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    pq = gap * gap1
    w5 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    bend = 2.0 * special.arsinhc_0(w * w5 / pq)
    w6 = ops.peak(torch.abs(d))
    w7 = w6 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w8 = torch.where(w7, (2.409919865102884e-181 if double else 8.271806125530277e-25), w6)
    w9 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w8
    unit = torch.where(w9, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w8)
    scaled = 1.0 / unit * d
    squared = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared == 0.0
    w10 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared)))
    return [bend / torch.sqrt(pq) * (unit * w10)]


@kernel(Operand("x", 0), Operand("y", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def sqdist(x: Tensor, y: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    pq = gap * gap1
    d_dot_d = ops.dot(d, d)
    w5 = torch.clamp(d_dot_d, -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    bend = 2.0 * special.arsinhc_0(w * w5 / pq)
    return [d_dot_d * (bend * bend / pq)]


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def dist0(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    t1 = torch.where(beyond, limit * limit, t)
    w2 = ops.peak(torch.abs(factor * v))
    w3 = w2 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w4 = torch.where(w3, (2.409919865102884e-181 if double else 8.271806125530277e-25), w2)
    w5 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w4
    unit = torch.where(w5, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w4)
    scaled = factor / unit * v
    squared = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared == 0.0
    w6 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared)))
    return [2.0 * special.artanhc_0(t1) * (unit * w6)]

"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def egrad2rgrad(x: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return [gap * (0.25 * gap) * u]


@kernel(Operand("x", 0), Operand("u", 0), Operand("v", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def inner(x: Tensor, u: Tensor, v: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v1 = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    return [conformal * conformal * ops.dot(u, v)]


@kernel(Operand("x", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def norm(x: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    w2 = ops.peak(torch.abs(u))
    w3 = w2 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w4 = torch.where(w3, (2.409919865102884e-181 if double else 8.271806125530277e-25), w2)
    w5 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w4
    unit = torch.where(w5, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w4)
    scaled = 1.0 / unit * u
    squared = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared == 0.0
    w6 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared)))
    return [2.0 / gap * (unit * w6)]


@kernel(Operand("y", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def transp0(y: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = y.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(y))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * y
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return [gap * u]


@kernel(Operand("y", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def transp0back(y: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = y.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(y))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * y
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    return [1.0 / gap * u]


@kernel(Operand("x", 0), Operand("u", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def retr(x: Tensor, u: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = 0.000244140625 * torch.sqrt(torch.detach(w))
    reach = w1 * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w2 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w2
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    v1 = factor * v + u
    reach1 = w1 * ops.peak(torch.abs(v1))
    v2 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * v1
    w3 = torch.clamp(ops.dot(v2, v2), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t1 = w * w3
    beyond1 = limit * limit < t1
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t1, 1.0)), 1.0)
    return [factor1 * v2]


@kernel(Operand("x", 0), Operand("p", 0), Operand("a", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def dist2plane(x: Tensor, p: Tensor, a: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    reach1 = w1 * ops.peak(torch.abs(p))
    v1 = 1.0 / torch.where(reach1 < 1.0, 1.0, reach1) * p
    w4 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t2 = w * w4
    beyond1 = (0.9999999999999991 if double else 0.9999995231628418) <= t2
    factor1 = torch.where(beyond1, limit / torch.sqrt(torch.where(beyond1, t2, 1.0)), 1.0)
    t3 = torch.where(beyond1, w3, t2)
    gap1 = 1.0 - t3
    shared = torch.detach(torch.where(factor1 < factor, factor1, factor))
    raw = v - v1
    d = shared * raw + (factor - shared) * v + (shared - factor1) * v1
    w5 = ops.peak(torch.abs(a))
    w6 = w5 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w7 = torch.where(w6, (2.409919865102884e-181 if double else 8.271806125530277e-25), w5)
    w8 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w7
    unit = torch.where(w8, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w7)
    scaled = 1.0 / unit * a
    squared = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared == 0.0
    w9 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared)))
    length = unit * w9
    normal = 1.0 / torch.where(length == 0.0, 1.0, length) * a
    w10 = torch.clamp(ops.dot(d, d), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w11 = gap1 * ops.dot(d, normal) - factor1 * (w * w10) * ops.dot(v1, normal)
    w12 = 2.0 * w11 / (gap * gap1)
    return [w12 * special.arsinhc_0(w12 * (w * w12))]

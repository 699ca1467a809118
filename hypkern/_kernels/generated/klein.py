"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def p2k(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    t1 = torch.where(beyond, limit * limit, t)
    return [factor * (2.0 / (1.0 + t1)) * v]


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def k2p(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    k = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(k, k), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w2 = w * w1
    gap = 1.0 - w2
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap < least * least
    t = torch.where(beyond, w2, 1.0)
    factor = torch.where(beyond, limit / torch.sqrt(t), 1.0 / (1.0 + torch.sqrt(torch.where(beyond, 1.0, gap))))
    return [factor * k]


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(None,))
def lorenz_factor(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    x1 = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(x1, x1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    gap = 1.0 - w * w1
    outside = gap <= (8.881784197001252e-16 if double else 4.76837158203125e-07)
    w2 = torch.where(outside, (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit), torch.sqrt(torch.where(outside, 1.0, gap)))
    return [1.0 / w2]


@kernel(Operand("x", 0), Operand("pivot", 0), Operand("weight", None), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, None, None))
def midpoint_terms(x: Tensor, pivot: Tensor, weight: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(x))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    mass = 2.0 * weight / gap
    arm = factor * v - pivot
    w2 = torch.clamp(ops.dot(arm, arm), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    return [mass * arm, mass, mass * (w * w2)]


@kernel(Operand("moment", 0), Operand("pivot", 0), Operand("mass", None), Operand("weight", None), Operand("scatter", None), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def midpoint(moment: Tensor, pivot: Tensor, mass: Tensor, weight: Tensor, scatter: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = moment.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = mass - weight
    vanishes = w1 == 0.0
    total = torch.where(vanishes, 1.0, w1)
    offset = 1.0 / total * moment
    w2 = mass / total
    k = w2 * pivot + offset
    w3 = weight / total
    w4 = torch.clamp(ops.dot(offset, offset), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    gap = w3 * w3 + w2 * (scatter / total) - w * w4
    w5 = torch.clamp(ops.dot(k, k), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w6 = w * w5
    gap1 = torch.where(vanishes, 1.0 - w6, gap)
    least = (1.0 - limit) * (1.0 + limit) / (1.0 + limit * limit)
    beyond = gap1 < least * least
    t = torch.where(beyond, w6, 1.0)
    factor = torch.where(beyond, limit / torch.sqrt(t), 1.0 / (1.0 + torch.sqrt(torch.where(beyond, 1.0, gap1))))
    return [factor * k]

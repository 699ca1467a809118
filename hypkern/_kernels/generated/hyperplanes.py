"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("p_vals", 0), Operand("a_vals", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, None, None, None))
def anchored_planes(p_vals: Tensor, a_vals: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = p_vals.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(w)) * ops.peak(torch.abs(p_vals))
    v = 1.0 / torch.where(reach < 1.0, 1.0, reach) * p_vals
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = w * w1
    scale = special.tanhc_0(t)
    reached = scale * (t * scale)
    w2 = limit * limit
    beyond = w2 < reached
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), scale)
    t1 = torch.where(beyond, w2, reached)
    gap = 1.0 - t1
    a_vals_dot_v = ops.dot(a_vals, v)
    w3 = torch.abs(a_vals_dot_v) <= (1.0715086071862673e+301 if double else 1.329227995784916e+36)
    offset = factor * torch.where(w3, a_vals_dot_v, 0.0)
    squared = torch.clamp(ops.dot(a_vals, a_vals), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w4 = squared < (3.2033329522929615e-145 if double else 8.673617379884035e-19)
    return [factor * v, offset, w * offset / gap, 1.0 / torch.where(w4, 1.0, squared)]


@kernel(Operand("product", 0), Operand("squared", 0), Operand("offset", 0), Operand("bulge", 0), Operand("inverse_square", 0), Operand("x_scale", None), Operand("c", None), outputs=(0,))
def anchored_logits(product: Tensor, squared: Tensor, offset: Tensor, bulge: Tensor, inverse_square: Tensor, x_scale: Tensor, c: Tensor) -> list[Tensor]:
    double = product.dtype == torch.float64
    w = c == 0.0
    w1 = torch.where(w, ops.number((4.149515568880993e+180 if double else 1.152921504606847e+18), w, double), (8.98846567431158e+307 if double else 1.7014118346046923e+38))
    w2 = product - offset - bulge * torch.where(w1 < torch.abs(squared), 0.0, squared)
    value = w2 * (2.0 * x_scale)
    k = inverse_square * c
    w3 = torch.where(w, ops.number((2.037035976334486e+90 if double else 1073741824.0), w, double), (8.98846567431158e+307 if double else 1.7014118346046923e+38))
    z = torch.where(w3 < torch.abs(value), 0.0, value)
    t = z * (k * z)
    return [2.0 * value * special.arsinhc_0(t)]


@kernel(Operand("weight", 0), Operand("bias", None), Operand("c", None), outputs=(None, None, None))
def shifted_planes(weight: Tensor, bias: Tensor, c: Tensor) -> list[Tensor]:
    double = weight.dtype == torch.float64
    reach = (150.0 if double else 20.0) / torch.sqrt(torch.detach(c))
    w = torch.where(reach < bias, reach, bias)
    w1 = -reach
    r = torch.where(w < w1, w1, w)
    sinh = r * special.sinhc_0(r * (c * r))
    excess = sinh * (sinh * (2.0 * c))
    squared = torch.clamp(ops.dot(weight, weight), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w2 = ops.peak(torch.abs(weight))
    w3 = w2 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w4 = torch.where(w3, (2.409919865102884e-181 if double else 8.271806125530277e-25), w2)
    w5 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w4
    unit = torch.where(w5, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w4)
    scaled = 1.0 / unit * weight
    squared1 = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared1 == 0.0
    w6 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared1)))
    w7 = squared < (3.2033329522929615e-145 if double else 8.673617379884035e-19)
    return [1.0 + excess, sinh * (2.0 * (unit * w6)) * torch.sqrt(1.0 + 0.5 * excess), 1.0 / torch.where(w7, 1.0, squared)]


@kernel(Operand("x", 1), Operand("product", 0), Operand("cosh", 0), Operand("offset", 0), Operand("inverse_square", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def shifted_logits(x: Tensor, product: Tensor, cosh: Tensor, offset: Tensor, inverse_square: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = x.dtype == torch.float64
    c1 = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    reach = 0.000244140625 * torch.sqrt(torch.detach(c1)) * ops.peak(torch.abs(x))
    w = 1.0 / torch.where(reach < 1.0, 1.0, reach)
    v = w * x
    w1 = torch.clamp(ops.dot(v, v), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    t = c1 * w1
    beyond = (0.9999999999999991 if double else 0.9999995231628418) <= t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    t1 = torch.where(beyond, limit * limit, t)
    gap = 1.0 - t1
    conformal = 2.0 / gap
    value = cosh * (product * (conformal * (w * factor))) - offset * (conformal - 1.0)
    k = inverse_square * c1
    w2 = torch.where(c1 == 0.0, ops.number((2.037035976334486e+90 if double else 1073741824.0), c1 == 0.0, double), (8.98846567431158e+307 if double else 1.7014118346046923e+38))
    z = torch.where(w2 < torch.abs(value), 0.0, value)
    t2 = z * (k * z)
    return [2.0 * value * special.arsinhc_0(t2)]


@kernel(Operand("v", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def point_from_logits(v: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = v.dtype == torch.float64
    c1 = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    root_c = torch.sqrt(torch.detach(c1))
    w = torch.abs(v)
    w1 = ops.peak(w) - (150.0 if double else 20.0) / root_c
    excess = torch.where(w1 < 0.0, 0.0, w1)
    value = torch.where(w < excess, 0.0, v - torch.where(v < 0.0, -excess, excess))
    w2 = torch.where(c1 == 0.0, ops.number((2.037035976334486e+90 if double else 1073741824.0), c1 == 0.0, double), (8.98846567431158e+307 if double else 1.7014118346046923e+38))
    z = torch.where(w2 < torch.abs(value), 0.0, value)
    v1 = value * special.sinhc_0(z * (c1 * z))
    w3 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w4 = 1.0 / (1.0 + torch.sqrt(1.0 + c1 * w3))
    t = c1 * (w4 * (w3 * w4))
    beyond = limit * limit < t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    return [w4 * factor * v1]

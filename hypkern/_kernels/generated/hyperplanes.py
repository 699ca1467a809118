"""Generated from hypkern/_formulas by `python -m hypkern._codegen`. Do not edit."""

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
    h = (product - offset - squared * bulge) * (2.0 * x_scale)
    k = inverse_square * c
    return [2.0 * h * special.arsinhc_0(h * (h * k))]


@kernel(Operand("weight", 0), Operand("bias", None), Operand("c", None), outputs=(None, None, None))
def shifted_planes(weight: Tensor, bias: Tensor, c: Tensor) -> list[Tensor]:
    double = weight.dtype == torch.float64
    w = torch.detach(c)
    w1 = w < (9.332636185032189e-302 if double else 7.52316384526264e-37)
    w2 = torch.where(w1, (9.332636185032189e-302 if double else 7.52316384526264e-37), w)
    reach = (150.0 if double else 20.0) / torch.sqrt(w2)
    w3 = torch.where(reach < bias, reach, bias)
    w4 = -reach
    r = torch.where(w3 < w4, w4, w3)
    sinh = r * special.sinhc_0(r * (c * r))
    excess = sinh * (sinh * (2.0 * c))
    squared = torch.clamp(ops.dot(weight, weight), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w5 = ops.peak(torch.abs(weight))
    w6 = w5 < (2.409919865102884e-181 if double else 8.271806125530277e-25)
    w7 = torch.where(w6, (2.409919865102884e-181 if double else 8.271806125530277e-25), w5)
    w8 = (4.149515568880993e+180 if double else 1.2089258196146292e+24) < w7
    unit = torch.where(w8, (4.149515568880993e+180 if double else 1.2089258196146292e+24), w7)
    scaled = 1.0 / unit * weight
    squared1 = torch.clamp(ops.dot(scaled, scaled), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    vanishes = squared1 == 0.0
    w9 = torch.where(vanishes, 0.0, torch.sqrt(torch.where(vanishes, 1.0, squared1)))
    w10 = squared < (3.2033329522929615e-145 if double else 8.673617379884035e-19)
    return [1.0 + excess, sinh * (2.0 * (unit * w9)) * torch.sqrt(1.0 + 0.5 * excess), 1.0 / torch.where(w10, 1.0, squared)]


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
    h = cosh * (product * (conformal * (w * factor))) - offset * (conformal - 1.0)
    k = inverse_square * c1
    return [2.0 * h * special.arsinhc_0(h * (h * k))]


@kernel(Operand("v", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0,))
def point_from_logits(v: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
    double = v.dtype == torch.float64
    w = torch.where(c < 0.0, torch.sqrt(torch.detach(c)), c)
    w1 = torch.detach(w)
    w2 = w1 < (9.332636185032189e-302 if double else 7.52316384526264e-37)
    w3 = torch.where(w2, (9.332636185032189e-302 if double else 7.52316384526264e-37), w1)
    root_c = torch.sqrt(w3)
    w4 = torch.abs(v)
    w5 = ops.peak(w4) - (150.0 if double else 20.0) / root_c
    excess = torch.where(w5 < 0.0, 0.0, w5)
    lanes = torch.where(w4 < excess, 0.0, v - torch.where(v < 0.0, -excess, excess))
    v1 = lanes * special.sinhc_0(lanes * (lanes * w))
    w6 = torch.clamp(ops.dot(v1, v1), -(1.0715086071862673e+301 if double else 1.329227995784916e+36), (1.0715086071862673e+301 if double else 1.329227995784916e+36))
    w7 = 1.0 / (1.0 + torch.sqrt(1.0 + w * w6))
    t = w * (w7 * (w6 * w7))
    beyond = limit * limit < t
    factor = torch.where(beyond, limit / torch.sqrt(torch.where(beyond, t, 1.0)), 1.0)
    return [w7 * factor * v1]

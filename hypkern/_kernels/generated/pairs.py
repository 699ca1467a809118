"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("x", 0), Operand("c", None), Operand("limit", None, constant=True), outputs=(0, None))
def settle(x: Tensor, c: Tensor, limit: Tensor) -> list[Tensor]:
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
    return [factor * v, 1.0 / gap]


@kernel(Operand("squared", 0), Operand("y_scale", 0), Operand("x_scale", None), Operand("c", None), outputs=(0,))
def pair_dist(squared: Tensor, y_scale: Tensor, x_scale: Tensor, c: Tensor) -> list[Tensor]:
    w = squared * y_scale * x_scale
    w1 = w == 0.0
    w2 = 2.0 * torch.where(w1, 0.0, torch.sqrt(torch.where(w1, 1.0, w)))
    return [w2 * special.arsinhc_0(w * c)]


@kernel(Operand("squared", 0), Operand("y_scale", 0), Operand("x_scale", None), Operand("c", None), outputs=(0,))
def pair_sqdist(squared: Tensor, y_scale: Tensor, x_scale: Tensor, c: Tensor) -> list[Tensor]:
    w = squared * y_scale * x_scale
    bend = special.arsinhc_0(w * c)
    return [bend * (bend * (4.0 * w))]

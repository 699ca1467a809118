"""Generated from hypkern/_formulas by `python -m hypkern._compiler`. Do not edit."""

import torch
from torch import Tensor

from hypkern._kernels import torch_ops as ops
from hypkern._kernels.generated import special
from hypkern._kernels.kernel import Operand, kernel


@kernel(Operand("noise", 0), Operand("x", 0), Operand("slope", None, constant=True), Operand("threshold", None, constant=True), Operand("scale", None, constant=True), outputs=(0,), updates=('noise',))
def leaky_dropout_factors(noise: Tensor, x: Tensor, slope: Tensor, threshold: Tensor, scale: Tensor) -> list[Tensor]:
    w = torch.where(noise < threshold, 0.0, torch.where(0.0 < x, scale, slope * scale))
    return [w]

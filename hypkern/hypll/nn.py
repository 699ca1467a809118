"""HypLL's layers. Those defined here are one operation on a Poincaré ball, and HypLL's own on any other manifold.

The others only call the ball's methods, so they are HypLL's as they are.
"""

from typing import Any

import torch
from hypll import nn as theirs
from hypll.manifolds.poincare_ball import PoincareBall as TheirBall
from hypll.nn import ChangeManifold, HAvgPool2d, HEmbedding, HFlatten, HLinear, TangentSequential
from hypll.tensors import ManifoldTensor
from hypll.utils.layer_utils import check_if_man_dims_match, check_if_manifolds_match

from hypkern import poincare
from hypkern.hypll.manifolds.poincare_ball import PoincareBall, keywords

__all__ = [
    "ChangeManifold",
    "HAvgPool2d",
    "HBatchNorm",
    "HBatchNorm2d",
    "HConvolution2d",
    "HEmbedding",
    "HFlatten",
    "HLinear",
    "HMaxPool2d",
    "HReLU",
    "TangentSequential",
]


def _fuses(layer: Any, x: ManifoldTensor) -> bool:
    """A subclass of the ball may have changed the methods that a fused layer does without."""
    check_if_manifolds_match(layer=layer, input=x)
    return type(layer.manifold) in (PoincareBall, TheirBall)


def _normalise(norm: Any, x: ManifoldTensor) -> ManifoldTensor:
    mean = "midpoint" if norm.use_midpoint else "frechet"
    y = poincare.batch_norm(x.tensor, norm.weight, norm.bias, mean=mean, **keywords(norm.manifold, x.tensor))
    return ManifoldTensor(y, x.manifold, 1)


class HConvolution2d(theirs.HConvolution2d):
    def forward(self, x: ManifoldTensor) -> ManifoldTensor:
        if not _fuses(self, x):
            return super().forward(x)
        check_if_man_dims_match(layer=self, man_dim=1, input=x)
        weight = self.weights.tensor.T.unflatten(1, (self.in_channels, *self.kernel_size))
        args = x.tensor, weight, self.bias, self.stride, self.padding
        return ManifoldTensor(poincare.poincare_conv2d(*args, **keywords(self.manifold, x.tensor)), x.manifold, 1)


class HBatchNorm(theirs.HBatchNorm):
    """As in HypLL, it uses the batch's statistics in `eval` too."""

    def forward(self, x: ManifoldTensor) -> ManifoldTensor:
        return _normalise(self, x) if _fuses(self, x) and x.dim() == 2 and x.man_dim == 1 else super().forward(x)


class HBatchNorm2d(theirs.HBatchNorm2d):
    """As in HypLL, it uses the batch's statistics in `eval` too."""

    def forward(self, x: ManifoldTensor) -> ManifoldTensor:
        return _normalise(self.norm, x) if _fuses(self, x) and x.dim() == 4 else super().forward(x)


class HReLU(theirs.HReLU):
    def forward(self, input: ManifoldTensor) -> ManifoldTensor:
        if not _fuses(self, input):
            return super().forward(input)
        x, dim = input.tensor, input.man_dim
        y = poincare.mobius_fn_apply(torch.relu, x, dim=dim, **keywords(self.manifold, x))
        return ManifoldTensor(y, self.manifold, dim)


class HMaxPool2d(theirs.HMaxPool2d):
    def forward(self, input: ManifoldTensor) -> ManifoldTensor:
        if not _fuses(self, input) or input.dim() != 4 or input.man_dim != 1 or self.return_indices:
            return super().forward(input)
        window = self.kernel_size, self.stride, self.padding, self.dilation, self.ceil_mode
        y = poincare.max_pool2d(input.tensor, *window, **keywords(self.manifold, input.tensor))
        return ManifoldTensor(y, self.manifold, 1)

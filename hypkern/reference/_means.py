"""Means, the variance and batch normalisation (van Spengler, Berkhout and Mettes, Poincaré ResNet, 2023)."""

import torch
from torch import Tensor

from hypkern.reference._klein import k2p
from hypkern.reference._rows import Number, _dot, expmap, expmap0, logmap, sqdist, transp


def midpoint(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    conformal = 2 / (1 - c * _dot(x, x, -1))
    if weights is None:
        return k2p((conformal * x).sum(-2) / (conformal - 1).sum(-2), c, eps=eps)
    if weights.ndim < x.ndim:
        return midpoint(x, weights[..., None, :], c=c, eps=eps)[..., 0, :]
    return k2p(weights @ (conformal * x) / (weights @ (conformal - 1)), c, eps=eps)


def frechet_mean(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, iterations: int = 40) -> Tensor:
    """Lou et al.'s iteration (Differentiating through the Fréchet Mean, 2020), for weights of shape (..., M)."""
    mean = midpoint(x, weights, c=c)
    for _ in range(iterations):
        reach = (c * sqdist(x, mean[..., None, :], c=c)).clamp_min(1e-30).sqrt()
        mean = midpoint(x, reach / torch.sinh(reach) * (1 if weights is None else weights), c=c)
    return mean


def frechet_variance(x: Tensor, mean: Tensor, *, c: Number = 1.0) -> Tensor:
    return sqdist(x, mean[..., None, :], c=c).mean(-1)


def batch_norm(x: Tensor, weight: Tensor, bias: Tensor, *, c: Number = 1.0) -> Tensor:
    """With the batch's midpoint."""
    points = x.movedim(1, -1)
    flat = points.flatten(0, -2)
    mean, centre = midpoint(flat, c=c), expmap0(bias, c=c)
    scale = (weight / (frechet_variance(flat, mean, c=c) + 1e-6)).sqrt()
    return expmap(centre, scale * transp(mean, centre, logmap(mean, points, c=c), c=c), c=c).movedim(-1, 1)

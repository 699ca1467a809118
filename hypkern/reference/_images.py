"""β-concatenation, convolution and pooling. The convolution does without `unfold`, as the kernels do."""

from collections.abc import Sequence
from math import exp, lgamma
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from hypkern.reference._klein import k2p
from hypkern.reference._matrices import _arsinh
from hypkern.reference._rows import Number, _dot, _limit, expmap0, logmap0, mobius_add, project


def _beta(width: int) -> float:
    return exp(lgamma(width / 2) + lgamma(0.5) - lgamma(width / 2 + 0.5))


def cat(tensors: Sequence[Tensor], dim: int = -1, *, c: Number = 1.0) -> Tensor:
    whole = _beta(sum([x.shape[dim] for x in tensors]))
    tangents = [whole / _beta(x.shape[dim]) * logmap0(x, c=c, dim=dim) for x in tensors]
    return expmap0(torch.cat(tangents, dim), c=c, dim=dim)


def poincare_conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    *,
    c: Number = 1.0,
) -> Tensor:
    u = _beta(weight[0].numel()) / _beta(x.shape[1]) * logmap0(x, c=c, dim=1)
    squared = functional.conv2d(_dot(u, u, 1), torch.ones_like(weight[:1, :1]), None, stride, padding, dilation)
    norm = squared.clamp_min(1e-30).sqrt()
    reach = torch.tanh(c**0.5 * norm).clamp_max(_limit(x, None))
    length, conformal = weight.flatten(1).norm(dim=1)[:, None, None], 2 / (1 - reach * reach)
    s = conformal * reach / norm * functional.conv2d(u, weight, None, stride, padding, dilation) / length
    if bias is not None:
        shift = 2 * c**0.5 * bias[:, None, None]
        s = s * torch.cosh(shift) - (conformal - 1) * torch.sinh(shift)
    w = torch.sinh(2 * length * _arsinh(s)) / c**0.5
    return project(w / (1 + torch.sqrt(1 + c * _dot(w, w, 1))), c=c, dim=1)


def avg_pool2d(x: Tensor, *window: Any, c: Number = 1.0) -> Tensor:
    conformal = 2 / (1 - c * _dot(x, x, 1))
    moment, excess = (functional.avg_pool2d(term, *window) for term in (conformal * x, conformal - 2))
    return k2p(moment / (excess + 1), c, dim=1)


def max_pool2d(x: Tensor, *window: Any, c: Number = 1.0) -> Tensor:
    return expmap0(functional.max_pool2d(logmap0(x, c=c, dim=1), *window), c=c, dim=1)


def mobius_add_relu(
    x: Tensor, y: Tensor, negative_slope: float = 0.0, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    tangent = logmap0(mobius_add(x, y, c=c, dim=dim, eps=eps), c=c, dim=dim)
    return expmap0(functional.leaky_relu(tangent, negative_slope), c=c, dim=dim, eps=eps)

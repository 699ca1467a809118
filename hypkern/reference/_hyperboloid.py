"""The ball's ops that are defined on the hyperboloid."""

import torch
from torch import Tensor

from hypkern.reference import lorentz
from hypkern.reference._rows import Number, _dot, _norm, project


def half_aperture(
    x: Tensor, min_radius: Number = 0.1, *, keepdim: bool = False, c: Number = 1.0, dim: int = -1
) -> Tensor:
    return lorentz.half_aperture(lorentz.from_poincare(x, c=c, dim=dim), min_radius, keepdim=keepdim, c=c, dim=dim)


def exterior_angle(x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1) -> Tensor:
    """Ganea, Bécigneul and Hofmann, Hyperbolic Entailment Cones for Learning Hierarchical Embeddings (2018)."""
    xx, yy, xy, most = c * _dot(x, x, dim), c * _dot(y, y, dim), c * _dot(x, y, dim), 1 - torch.finfo(x.dtype).eps
    cosine = (xy * (1 + xx) - xx * (1 + yy)) / (c * _norm(x, dim) * _norm(x - y, dim) * (1 + xx * yy - 2 * xy).sqrt())
    angle = torch.acos(cosine.clamp(-most, most))
    return angle if keepdim else angle.squeeze(dim)


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    attn_mask: Tensor | None = None,
    is_causal: bool = False,
    scale: Number | None = None,
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    q, k, v = [lorentz.from_poincare(x, c=c) for x in (q, k, v)]
    return project(lorentz.to_poincare(lorentz.attention(q, k, v, attn_mask, is_causal, scale, c=c), c=c), c=c, eps=eps)

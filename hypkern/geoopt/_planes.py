"""Signed distances to hyperplanes, each given by a point on it and a normal."""

from math import prod

import torch
from torch import Tensor

from hypkern._arguments import Number, alike, limit, move_last, on_rows, shared_curvature, widen, without_autocast
from hypkern._autograd import rows
from hypkern._autograd.linear import linear
from hypkern._autograd.pairs import squared_gaps
from hypkern._kernels.generated import hyperplanes, metric, pairs
from hypkern._runtime.layout import measure

_OP = "dist2plane"


def signed_distance(x: Tensor, p: Tensor, a: Tensor, c: Number, dim: int, eps: float | None) -> Tensor:
    """`dim` stays, with size 1. Where the arguments broadcast every point against every plane, this is a GEMM."""
    x, p, a = alike(_OP, ("x", "p", "a"), (x, p, a))
    last, (points, anchors, normals) = move_last(_OP, dim, (x, p, a))
    sizes, (width, _) = measure(metric.dist2plane.signature, (points, anchors, normals, 0.0, 0.0))
    anchors, normals = torch.broadcast_tensors(anchors, normals)
    n_points, n_planes = prod(points.shape[:-1]), prod(anchors.shape[:-1])
    has_one_c = not isinstance(c, Tensor) or (c.numel() == 1 and c.ndim <= len(sizes) + 1)
    if not has_one_c or min(n_points, n_planes) < 2 or n_points * n_planes != prod(sizes):
        return on_rows(metric.dist2plane, (x, p, a), c, dim, eps)

    planes = anchors.reshape(n_planes, width), normals.reshape(n_planes, width)
    matrix = _matrix(points.reshape(n_points, width), *planes, shared_curvature(_OP, c, x), eps)
    # Each axis of the result belongs to the points or to the planes, and has size 1 in the other.
    ndim = len(sizes)
    matrix = matrix.view([size for t in (points, anchors) for size in (1,) * (ndim + 1 - t.ndim) + t.shape[:-1]])
    return matrix.permute([axis + half for axis in range(ndim) for half in (0, ndim)]).view(sizes).unsqueeze(last)


def _matrix(x: Tensor, p: Tensor, a: Tensor, c: Number, eps: float | None) -> Tensor:
    """Half of Ganea's logits, for normals of length 1."""
    dtype, ball = x.dtype, (c, limit(_OP, eps, x.dtype))
    x, x_scale = rows.call(pairs.settle, (widen(x), *ball))
    p, p_scale = rows.call(pairs.settle, (widen(p), *ball), keepdim=False)
    length = torch.linalg.vector_norm(widen(a), dim=-1, keepdim=True)
    a = a / torch.where(length == 0, 1, length)
    offset = (p * a).sum(-1)
    with without_autocast(x):
        product = linear(x, a)
    planes = offset, c * offset * p_scale, torch.ones_like(offset)
    return (rows.call(hyperplanes.anchored_logits, (product, squared_gaps(x, p), *planes, x_scale, c)) / 2).to(dtype)

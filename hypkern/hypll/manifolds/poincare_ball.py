"""HypLL's ball, with its arguments, results and margins."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from hypll.manifolds import poincare_ball as theirs
from hypll.manifolds.poincare_ball import Curvature
from hypll.tensors import ManifoldTensor, TangentTensor
from hypll.utils.tensor_utils import (
    check_dims_with_broadcasting,
    check_if_man_dims_match,
    check_tangent_tensor_positions,
)
from torch import Tensor

from hypkern import poincare

__all__ = ["Curvature", "PoincareBall"]

Dims = int | Sequence[int]


def keywords(ball: Any, x: Tensor) -> dict[str, Any]:
    """c, and the margin that HypLL gives to points of that type. A half type gets the one that it can hold."""
    return {"c": ball.c(), "eps": 1e-5 if x.dtype is torch.float64 else 4e-3}


def _alike(*tensors: Any) -> list[Tensor]:
    """Of one type: HypLL's arithmetic promotes."""
    dtype = tensors[0].dtype
    for tensor in tensors[1:]:
        dtype = dtype if tensor is None else torch.promote_types(dtype, tensor.dtype)
    return [tensor if tensor is None or tensor.dtype is dtype else tensor.to(dtype) for tensor in tensors]


def _listed(dims: Dims) -> list[int]:
    return [dims] if isinstance(dims, int) else list(dims)


class PoincareBall(theirs.PoincareBall):
    """`hypll.manifolds.poincare_ball.PoincareBall`, whose methods run hypkern's kernels."""

    def _apply_op(self, op: Callable[..., Tensor], dim: int, *tensors: Tensor, **options: Any) -> Tensor:
        args = _alike(*tensors)
        return op(*args, dim=dim, **{**keywords(self, args[0]), **options})

    def mobius_add(self, x: ManifoldTensor, y: ManifoldTensor) -> ManifoldTensor:
        dim = check_dims_with_broadcasting(x, y)
        return ManifoldTensor(self._apply_op(poincare.mobius_add, dim, x.tensor, y.tensor, eps=0.0), self, dim)

    def project(self, x: ManifoldTensor, eps: float = -1.0) -> ManifoldTensor:
        margin = {} if eps < 0 else {"eps": eps}
        return ManifoldTensor(self._apply_op(poincare.project, x.man_dim, x.tensor, **margin), self, x.man_dim)

    def expmap(self, v: TangentTensor) -> ManifoldTensor:
        if v.manifold_points is None:
            return ManifoldTensor(self._apply_op(poincare.expmap0, v.man_dim, v.tensor), self, v.man_dim)
        dim = v.broadcasted_man_dim
        return ManifoldTensor(self._apply_op(poincare.expmap, dim, v.manifold_points.tensor, v.tensor), self, dim)

    def logmap(self, x: ManifoldTensor | None, y: ManifoldTensor) -> TangentTensor:
        if x is None:
            return TangentTensor(self._apply_op(poincare.logmap0, y.man_dim, y.tensor), None, self, y.man_dim)
        dim = check_dims_with_broadcasting(x, y)
        return TangentTensor(self._apply_op(poincare.logmap, dim, x.tensor, y.tensor), x, self, dim)

    def gyration(self, u: ManifoldTensor, v: ManifoldTensor, w: ManifoldTensor) -> ManifoldTensor:
        dim = check_dims_with_broadcasting(u, v, w)
        return ManifoldTensor(self._apply_op(poincare.gyration, dim, u.tensor, v.tensor, w.tensor), self, dim)

    def transp(self, v: TangentTensor, y: ManifoldTensor) -> TangentTensor:
        dim = check_dims_with_broadcasting(v, y)
        moved = self._apply_op(poincare.transp, dim, v.manifold_points.tensor, y.tensor, v.tensor)
        return TangentTensor(moved, y, self, dim)

    def dist(self, x: ManifoldTensor, y: ManifoldTensor) -> Tensor:
        return self._apply_op(poincare.dist, check_dims_with_broadcasting(x, y), x.tensor, y.tensor)

    def cdist(self, x: ManifoldTensor, y: ManifoldTensor) -> Tensor:
        return poincare.dist_matrix(*_alike(x.tensor, y.tensor), c=self.c())

    def inner(self, u: TangentTensor, v: TangentTensor, keepdim: bool = False, safe_mode: bool = True) -> Tensor:
        if not keepdim:  # HypLL then drops the dimension from one of its two factors, and they broadcast
            return super().inner(u, v, keepdim, safe_mode)
        dim = check_dims_with_broadcasting(u, v)
        if safe_mode:
            check_tangent_tensor_positions(u, v)
        return self._apply_op(poincare.inner, dim, u.manifold_points.tensor, u.tensor, v.tensor, keepdim=True)

    def euc_to_tangent(self, x: ManifoldTensor, u: ManifoldTensor) -> TangentTensor:
        dim = check_dims_with_broadcasting(x, u)
        return TangentTensor(self._apply_op(poincare.egrad2rgrad, dim, x.tensor, u.tensor), x, self, dim)

    def hyperplane_dists(self, x: ManifoldTensor, z: ManifoldTensor, r: Tensor | None) -> Tensor:
        if x.man_dim != 1 or z.man_dim != 0:
            return super().hyperplane_dists(x, z, r)  # its error
        return poincare.poincare_mlr(x.tensor, z.tensor.T, r, **keywords(self, x.tensor))

    def fully_connected(self, x: ManifoldTensor, z: ManifoldTensor, bias: Tensor | None) -> ManifoldTensor:
        if z.man_dim != 0:
            return super().fully_connected(x, z, bias)  # its error
        y = poincare.poincare_linear(x.tensor.movedim(x.man_dim, -1), z.tensor.T, bias, **keywords(self, x.tensor))
        return ManifoldTensor(y.movedim(-1, x.man_dim), self, x.man_dim)

    def _reduced_dims(self, x: ManifoldTensor, batch_dim: Dims) -> list[int]:
        dims = sorted(dim + x.dim() if dim < 0 else dim for dim in _listed(batch_dim))
        if x.man_dim in dims:
            raise ValueError(f"cannot average over dimensions {dims}: dimension {x.man_dim} holds the coordinates")
        return dims

    def _as_mean(self, kept: Tensor, x: ManifoldTensor, dims: list[int], keepdim: bool) -> ManifoldTensor:
        if keepdim:
            return ManifoldTensor(kept, self, x.man_dim)
        return ManifoldTensor(kept.squeeze(dims), self, x.man_dim - sum(dim < x.man_dim for dim in dims))

    def midpoint(
        self, x: ManifoldTensor, batch_dim: Dims = 0, w: Tensor | None = None, keepdim: bool = False
    ) -> ManifoldTensor:
        dims = self._reduced_dims(x, batch_dim)
        if w is not None:
            w = torch.as_tensor(w, device=x.tensor.device, dtype=x.tensor.dtype)
            w = w.reshape((1,) * (x.dim() - w.ndim) + w.shape)
            if w.ndim > x.dim() or w.shape[x.man_dim] != 1:  # no weight per point
                return super().midpoint(x, batch_dim, w, keepdim)
            w = w.squeeze(x.man_dim)
        mean = poincare.weighted_midpoint(x.tensor, w, reducedim=dims, keepdim=True, c=self.c(), dim=x.man_dim, eps=0.0)
        return self._as_mean(mean, x, dims, keepdim)

    def frechet_mean(self, x: ManifoldTensor, batch_dim: Dims = 0, keepdim: bool = False) -> ManifoldTensor:
        dims = self._reduced_dims(x, batch_dim)
        last = list(range(-len(dims) - 1, 0))
        points = x.tensor.movedim([*dims, x.man_dim], last).flatten(last[0], -2)
        mean = poincare.frechet_mean(points, c=self.c(), eps=0.0)
        mean = mean.reshape((*mean.shape[:-1], *[1] * len(dims), mean.shape[-1])).movedim(last, [*dims, x.man_dim])
        return self._as_mean(mean, x, dims, keepdim)

    def frechet_variance(
        self, x: ManifoldTensor, mu: ManifoldTensor | None = None, batch_dim: Dims = -1, keepdim: bool = False
    ) -> Tensor:
        dims = _listed(batch_dim)
        mean = (self.frechet_mean(x, dims, keepdim=True) if mu is None else mu).tensor
        for dim in sorted(dims) if mean.ndim != x.dim() else ():
            mean = mean.unsqueeze(dim)
        return self._apply_op(poincare.sqdist, x.man_dim, x.tensor, mean, keepdim=keepdim).mean(dims, keepdim)

    def cat(self, manifold_tensors: Sequence[ManifoldTensor], dim: int = 0) -> ManifoldTensor:
        if dim != manifold_tensors[0].man_dim:
            return super().cat(manifold_tensors, dim)
        check_if_man_dims_match(manifold_tensors)
        parts = _alike(*(x.tensor for x in manifold_tensors))
        return ManifoldTensor(poincare.cat(parts, dim, **keywords(self, parts[0])), self, dim)

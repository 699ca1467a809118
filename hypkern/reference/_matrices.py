"""Distance matrices and hyperplane layers, each from matrix products, with no N×M×D tensor."""

import torch
from torch import Tensor
from torch.nn import functional

from hypkern.reference._rows import Number, expmap0, project


def _squares(x: Tensor) -> Tensor:
    return (x * x).sum(-1, keepdim=True)


def _arsinh(s: Tensor) -> Tensor:
    """As a logarithm, which is faster than `asinh` on the CPU."""
    sign = torch.where(s < 0, -1, 1).to(s.dtype)
    return sign * torch.log(sign * s + torch.sqrt(1 + s * s))


def dist_matrix(x: Tensor, y: Tensor, c: Number = 1.0) -> Tensor:
    xx, yy = _squares(x), _squares(y).mT
    if x.ndim == 1:
        yy = yy[..., 0, :]
    squared = (xx + yy - 2 * x @ y.mT).clamp_min(max(1e-30, torch.finfo(x.dtype).tiny))
    w = squared * (c / (1 - c * xx)) * (1 / (1 - c * yy))
    return torch.log(1 + 2 * (w + torch.sqrt(w * (1 + w)))) * c**-0.5  # arcosh(1 + 2w)


def hyperbolic_mlr(x: Tensor, p_vals: Tensor, a_vals: Tensor, *, c: Number = 1.0) -> Tensor:
    p = expmap0(p_vals, c=c)
    xx, pp, length = _squares(x), _squares(p)[:, 0], a_vals.norm(dim=-1)
    normal = a_vals / length[:, None]
    xp, xa, pa = x @ p.T, x @ normal.T, (p * normal).sum(-1)
    along = (1 - c * pp) * xa - (1 - 2 * c * xp + c * xx) * pa
    return 2 * length / c**0.5 * _arsinh(2 * c**0.5 * along / ((1 - c * pp) * (1 - c * xx)))


def poincare_mlr(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    """Shimizu, Mukuta and Harada, Hyperbolic Neural Networks++ (2021)."""
    length, conformal = weight.norm(dim=-1), 2 / (1 - c * _squares(x))
    s = conformal * (x @ weight.T) * (c**0.5 / length)
    if bias is not None:
        s = s * torch.cosh(2 * c**0.5 * bias) - (conformal - 1) * torch.sinh(2 * c**0.5 * bias)
    return 2 * length / c**0.5 * _arsinh(s)


def poincare_linear(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0) -> Tensor:
    w = torch.sinh(c**0.5 * poincare_mlr(x, weight, bias, c=c)) / c**0.5
    return project(w / (1 + torch.sqrt(1 + c * _squares(w))), c=c)


def _nearest(distances: Tensor, k: int) -> tuple[Tensor, Tensor]:
    values, indices = distances.topk(k, largest=False)
    return values, indices


def _cross_entropy(
    distances: Tensor, targets: Tensor | None, temperature: Number, exclude: Tensor | None, symmetric: bool, how: str
) -> Tensor:
    logits, diagonal = distances * (-1 / temperature), torch.arange(distances.shape[0], device=distances.device)
    if exclude is not None:
        logits = logits.masked_fill(torch.arange(logits.shape[1], device=logits.device) == exclude[:, None], -torch.inf)
    loss = functional.cross_entropy(logits, diagonal if targets is None else targets, reduction=how)
    if not symmetric:
        return loss
    down = logits.T if targets is None else logits.T[targets]
    return (loss + functional.cross_entropy(down, diagonal, reduction=how)) / 2


def knn(queries: Tensor, points: Tensor, k: int, *, c: Number = 1.0) -> tuple[Tensor, Tensor]:
    return _nearest(dist_matrix(queries, points, c), k)


def contrastive_loss(
    x: Tensor,
    y: Tensor,
    targets: Tensor | None = None,
    *,
    temperature: Number = 1.0,
    exclude: Tensor | None = None,
    symmetric: bool = False,
    reduction: str = "mean",
    c: Number = 1.0,
) -> Tensor:
    return _cross_entropy(dist_matrix(x, y, c=c), targets, temperature, exclude, symmetric, reduction)

"""The arithmetic of FID and Inception Score, in float64."""

import torch
from torch import Tensor


def frechet_distance(x: Tensor, y: Tensor) -> float:
    """Between Gaussians fitted to two sets of rows: ‖μx − μy‖² + tr(Σx + Σy − 2(Σx·Σy)^½)."""
    x, y = x.double(), y.double()
    root_x, root_y = _root(x.T.cov()), _root(y.T.cov())
    # tr (Σx·Σy)^½ is the sum of the singular values of Σx^½·Σy^½, which stays real when features are constant.
    traces = root_x.square().sum() + root_y.square().sum() - 2 * torch.linalg.svdvals(root_x @ root_y).sum()
    return ((x.mean(0) - y.mean(0)).square().sum() + traces).item()


def _root(covariance: Tensor) -> Tensor:
    values, vectors = torch.linalg.eigh(covariance)
    return vectors * values.clamp_min(0).sqrt() @ vectors.T


def inception_score(logits: Tensor) -> float:
    """exp of the mean KL divergence from p(class | image) to p(class): from 1 to the number of classes."""
    p = logits.double().softmax(1)
    return (torch.special.entr(p.mean(0)).sum() - torch.special.entr(p).sum(1).mean()).exp().item()

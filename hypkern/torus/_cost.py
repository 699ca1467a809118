"""Evaluate a user's cost, check that it is one, and measure how many of its digits can be trusted."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

Cost = Callable[[Tensor, Tensor], Any]

CHUNK = 1024  # points in one call of a cost, which may spend a whole quadrature rule on each


def probes() -> Tensor:
    """Fixed, scattered points that lie on no grid."""
    return torch.from_numpy(np.random.default_rng(0).random((64, 2)))


def lattice(n_d: int, n_g: int) -> Tensor:
    """The points (i/n_d, j/n_g), of shape (n_d, n_g, 2). The edge at 1 is the edge at 0 and is left out."""
    axes = [torch.arange(n, dtype=torch.float64) / n for n in (n_d, n_g)]
    return torch.stack(torch.meshgrid(*axes, indexing="ij"), -1)


def require_finite(what: str, values: Tensor, points: Tensor) -> Tensor:
    if not values.isfinite().all():
        theta_d, theta_g = points[(~values.isfinite()).nonzero()[0, 0]].tolist()
        raise ValueError(f"{what} is not finite at (theta_d, theta_g) = ({theta_d:.6g}, {theta_g:.6g})")
    return values


def call(cost: Cost, points: Tensor) -> Tensor:
    """One float64 value for each of the (n, 2) points, whether the cost returns a tensor, an array or a number."""
    result = cost(points[:, 0].clone(), points[:, 1].clone())
    values = result if isinstance(result, Tensor) else torch.tensor(np.array(result))
    if values.is_complex():
        raise ValueError("the cost is complex; it must be real")
    if values.shape not in ((), (len(points),)):
        raise ValueError(f"the cost must be elementwise, but {len(points)} points gave shape {tuple(values.shape)}")
    return require_finite("the cost", values.to(points).expand(len(points)), points)


def evaluate(cost: Cost, points: Tensor) -> Tensor:
    """The cost at points of shape (..., 2)."""
    values = [call(cost, chunk).detach() for chunk in points.reshape(-1, 2).split(CHUNK)]
    return torch.cat(values).reshape(points.shape[:-1])


def rounding(function: Callable[[Tensor], Tensor]) -> Tensor:
    """A generous bound on the rounding error of each component of `function(points)`.

    The result's dtype would not tell: float32 may be used halfway, or large terms may cancel. But an eighth
    difference over a short step removes everything smooth and leaves √C(16, 8) times the noise.
    """
    steps = torch.arange(9, dtype=torch.float64)[:, None, None] * probes().new_tensor([1e-5, 0.7e-5])
    values = function(probes() + steps)
    jitter = values.diff(n=8, dim=0)[0].abs() / math.sqrt(math.comb(16, 8))
    measured = jitter.topk(3, dim=0).values[-1]  # not the very largest, which may straddle a kink
    eps = torch.finfo(torch.float32 if torch.equal(values.float().double(), values) else torch.float64).eps
    return 4 * torch.maximum(measured, eps * values.abs().amax((0, 1)))


def check(cost: Cost) -> float:
    """Raise unless the cost is finite, repeatable, elementwise and periodic; return the noise in its values."""
    points = probes()
    values = evaluate(cost, points)
    spread, size = float(values.max() - values.min()), float(values.abs().max())
    noise = float(rounding(lambda at: evaluate(cost, at)))
    if noise > 0.01 * spread + 1e-5 * size:
        raise ValueError(
            f"the cost jumps by about {noise:.1g} between points 1e-5 apart, so any grid is too coarse for it. "
            "If it draws random samples, draw them once, outside the cost"
        )
    slack = 4 * noise + 1e-5 * spread
    if any(abs(evaluate(cost, points[i]) - values[i]) > slack for i in range(2)):
        raise ValueError(
            "the cost must be elementwise, but its value at a point depends on the other points in the call. "
            "Does a sum or mean lack its dim?"
        )
    for name, period in zip(("theta_d", "theta_g"), torch.eye(2, dtype=torch.float64), strict=True):
        gap = float((evaluate(cost, points + period) - values).abs().max())
        if gap > slack:
            raise ValueError(
                f"the cost is not periodic: adding 1 to {name} changes it by up to {gap:.3g}. "
                f"Angles are in turns, as in sin(2 * pi * {name})"
            )
        noise = max(noise, gap)  # a rounded π, say
    return noise

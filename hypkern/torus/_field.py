"""The derivatives of a cost."""

import math

import torch
from torch import Tensor

from hypkern.torus._cost import CHUNK, Cost, call, check, evaluate, probes, require_finite, rounding
from hypkern.torus._series import TOLERANCE, Series, fourier_series, grids_to_try, spectrum


def _grad(values: Tensor, points: Tensor, again: bool = False) -> Tensor:
    if not values.requires_grad:
        return torch.zeros_like(points)
    # Each value depends on its own point alone, so the gradient of the sum holds every point's gradient.
    return torch.autograd.grad(values.sum(), points, retain_graph=True, create_graph=again, materialize_grads=True)[0]


@torch.inference_mode(False)
@torch.enable_grad()
def differentiate(cost: Cost, points: Tensor, hessian: bool = False) -> Tensor:
    """The gradient (..., 2) at points (..., 2); with `hessian`, (..., 3, 2): the gradient above the Hessian."""
    results = []
    for chunk in points.reshape(-1, 2).split(CHUNK):
        chunk = chunk.detach().clone().requires_grad_()
        result = _grad(call(cost, chunk), chunk, again=hessian)
        if hessian:
            result = torch.stack([result, _grad(result[:, 0], chunk), _grad(result[:, 1], chunk)], 1)
        results.append(require_finite("a derivative of the cost", result.detach(), chunk))
    return torch.cat(results).reshape(*points.shape[:-1], *result.shape[1:])


class Differenced:
    """A cost whose first two derivatives, to autograd, are its central differences."""

    def __init__(self, cost: Cost, step: float) -> None:
        self.cost, self.step = cost, step

    def __call__(self, theta_d: Tensor, theta_g: Tensor) -> Tensor:
        points = torch.stack([theta_d, theta_g], -1)
        if not points.requires_grad:
            return evaluate(self.cost, points)
        offsets = points.new_tensor([-1, 0, 1])
        stencil = torch.cartesian_prod(offsets, offsets).view(3, 3, 2)
        values = evaluate(self.cost, points.detach()[..., None, None, :] + self.step * stencil)
        t = (points - points.detach()) / self.step
        parabolas = torch.stack([t * (t - 1) / 2, 1 - t * t, t * (t + 1) / 2], -1)  # Lagrange's, through the offsets
        return (parabolas[..., 0, :, None] * values * parabolas[..., 1, None, :]).sum((-2, -1))


def differentiable(cost: Cost, grid: int | None = None, tolerance: float = TOLERANCE) -> Cost:
    """The cost itself if autograd can follow it; else (NumPy, a stray `detach`) its Fourier series.

    If it takes `grid` or `tolerance` to expand it, differences stand in: a kink spoils a series' curvature everywhere.
    """
    if isinstance(cost, Differenced) or _autograd_follows(cost):
        return cost
    try:
        return fourier_series(cost)
    except ValueError:
        if grid is None and tolerance <= TOLERANCE:
            raise
    spectrum(cost, grids_to_try(grid), tolerance)  # refuses a cost that is rougher still
    values = evaluate(cost, probes())
    relative_noise = check(cost) / (float(values.max() - values.min()) or 1)
    return Differenced(cost, max(relative_noise, 1e-16) ** 0.25 / 20)  # balances rounding against truncation


def _autograd_follows(cost: Cost) -> bool:
    noise, points, step = check(cost), probes(), 1e-5
    shifts = step * torch.eye(2, dtype=torch.float64)
    slopes = (evaluate(cost, points[:, None] + shifts) - evaluate(cost, points[:, None] - shifts)) / (2 * step)
    try:
        gradient = differentiate(cost, points)
    except RuntimeError:  # the same call has just worked without gradients
        return False
    wrong = (gradient - slopes).abs() > 1e-3 * slopes.abs().amax(0) + noise / step
    return bool(wrong.sum() <= 2)  # a probe or two may straddle a kink


def fastest_rate(cost: Cost) -> float:
    """Roughly the largest rate, per unit of time, at which the flow turns or nearby orbits part."""
    return float(differentiate(cost, probes(), hessian=True)[:, 1:].abs().max())


def gradient_noise(cost: Cost) -> Tensor:
    """The size below which each of the two partial derivatives cannot be told from 0."""
    noise = rounding(lambda points: differentiate(cost, points))
    seam = differentiate(cost, probes() + 1) - differentiate(cost, probes())  # from a rounded π, say
    noise = torch.maximum(noise, 2 * seam.abs().amax(0))
    if isinstance(cost, Series) and cost.modes:
        highest = noise.new_tensor([mode.frequencies for mode in cost.modes]).amax(0)
        noise = noise + 4 * cost.noise * 2 * math.pi * highest  # the errors of several modes add up
    return noise

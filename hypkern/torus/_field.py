"""The derivatives of a cost."""

import math

import torch
from torch import Tensor

from hypkern.torus._cost import CHUNK, Cost, call, check, evaluate, probes, require_finite, rounding
from hypkern.torus._series import Series, fourier_series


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


def differentiable(cost: Cost) -> Cost:
    """The cost itself if autograd can follow it; else (NumPy, a stray `detach`) its Fourier series."""
    noise, points, step = check(cost), probes(), 1e-5
    shifts = step * torch.eye(2, dtype=torch.float64)
    slopes = (evaluate(cost, points[:, None] + shifts) - evaluate(cost, points[:, None] - shifts)) / (2 * step)
    try:
        gradient = differentiate(cost, points)
    except RuntimeError:  # the same call has just worked without gradients
        return fourier_series(cost)
    wrong = (gradient - slopes).abs() > 1e-3 * slopes.abs().amax(0) + noise / step
    return fourier_series(cost) if wrong.sum() > 2 else cost  # a probe or two may straddle a kink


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

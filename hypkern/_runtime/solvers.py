"""For steps that iterate until they converge."""

from collections.abc import Callable

import torch
from torch import Tensor

MOST_ITERATIONS = 200


def dots(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum(-1, keepdim=True)


def ratio(a: Tensor, b: Tensor) -> Tensor:
    """0 where `b` is."""
    return torch.where(b == 0, 0, a / b)


def conjugate_gradients(times: Callable[[Tensor], Tensor], target: Tensor) -> Tensor:
    """The v with times(v) = target. Each row has its own matrix, which is symmetric and definite, or else 0."""
    unit = target.abs().amax(-1, keepdim=True)
    residual = direction = ratio(target, unit)
    solution, left = torch.zeros_like(residual), dots(residual, residual)
    enough = left * (2 * torch.finfo(target.dtype).eps) ** 2
    for _ in range(MOST_ITERATIONS):
        image = times(direction)
        step = ratio(left, dots(direction, image))
        solution, residual = solution + step * direction, residual - step * image
        before, left = left, dots(residual, residual)
        goes_on = (left > enough) & (step != 0)
        if not goes_on.any():
            break
        direction = (residual + ratio(left, before) * direction) * goes_on
    return solution * unit

"""What one or two modes say about the flow, in closed form."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from hypkern.torus._series import Mode, Series


class Prediction(NamedTuple):
    """What the second mode does to a centre of the first, to leading order in the ratio of their amplitudes.

    The centre moves to `position`, and the Jacobian there has this `trace`: twice the eigenvalues' real part.
    `kind` is "spiral attractor", "spiral repulsor", "centre" (orbits provably close) or "undecided".
    """

    centre: tuple[float, float]
    position: tuple[float, float]
    trace: float
    kind: str


def _modes(series: Series, count: int) -> tuple[Mode, ...]:
    if len(series.modes) != count:
        raise ValueError(f"this needs a series of exactly {count} mode(s), not {len(series.modes)}; see truncate")
    if 0 in series.modes[0].frequencies:
        raise ValueError(f"the largest mode, {series.modes[0]}, ignores one angle, so its flow has no centres")
    return series.modes


def conserved_quantity(series: Series) -> Callable[[Tensor, Tensor], Tensor]:
    """For a series of one mode a·sin p·sin q with frequencies (m, n), the function |cos p|^(1/m²)·|cos q|^(1/n²).

    It is constant along orbits, 1 at the centres and 0 on the lines between the saddles, so the orbits are closed.
    """
    (mode,) = _modes(series, 1)

    def quantity(theta_d: Tensor, theta_g: Tensor) -> Tensor:
        first, second = (
            torch.cos(2 * math.pi * (m * torch.as_tensor(theta, dtype=torch.float64) + phase / 4)).abs() ** (1 / m**2)
            for theta, (m, phase) in zip((theta_d, theta_g), mode.factors, strict=True)
        )
        return first * second

    return quantity


def _wave(factor: tuple[int, int], theta: float) -> tuple[float, float]:
    """A wave's value and slope at a centre, where the angle is a simple fraction of a turn: tiny means exactly 0."""
    m, phase = factor
    angle = 2 * math.pi * (m * theta + phase / 4)
    sine, cosine = (value if abs(value) > 1e-9 else 0.0 for value in (math.sin(angle), math.cos(angle)))
    return sine, 2 * math.pi * m * cosine


def two_mode_criterion(series: Series) -> list[Prediction]:
    """For a series of two modes, predict the fate of each centre of the larger one, in order of position.

    The prediction holds while the second mode is small; `equilibria` gives the answer at any size.
    """
    first, second = _modes(series, 2)
    (m_d, m_g), (n_d, n_g) = first.frequencies, second.frequencies
    ratio = second.amplitude / first.amplitude
    zeros = [sorted((2 * k - phase) / (4 * m) % 1 for k in range(2 * m)) for m, phase in first.factors]
    predictions = []
    for theta_d, theta_g in itertools.product(*zeros):
        twist = _wave(first.factors[0], theta_d)[1] * _wave(first.factors[1], theta_g)[1]
        (u, du), (v, dv) = _wave(second.factors[0], theta_d), _wave(second.factors[1], theta_g)
        shift_d, shift_g = -ratio * u * dv / twist, -ratio * du * v / twist
        # Each mode adds 4π²·(difference of its squared frequencies)·(its value at the equilibrium) to the trace.
        trace = 4 * math.pi**2 * second.amplitude * (n_g**2 - n_d**2) * u * v
        if n_d == n_g:
            trace = 4 * math.pi**2 * first.amplitude * (m_g**2 - m_d**2) * twist * shift_d * shift_g
        if u * v == 0 or (m_d == m_g and n_d == n_g):  # the flow is reversible, or it preserves area
            kind, trace = "centre", 0.0
        else:
            kind = "spiral attractor" if trace < 0 else "spiral repulsor" if trace > 0 else "undecided"
        position = (theta_d + shift_d) % 1, (theta_g + shift_g) % 1
        predictions.append(Prediction((theta_d, theta_g), position, trace, kind))
    return predictions

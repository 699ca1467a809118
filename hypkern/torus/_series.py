"""Fourier series on the torus, in the basis of products of sines and cosines."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

from hypkern.torus._cost import Cost, check, evaluate, lattice

WAVES = ("sin", "cos")  # the index is the phase in quarter turns
GRIDS = (32, 64, 128, 256, 512, 1024)
MAX_GRID = 4096
TOLERANCE = 1e-6
GOAL = 1e-9  # the accuracy sought on grids below 128, which are cheap, since derivatives lose a few digits of it


class Mode(NamedTuple):
    """`Mode(a, (m, n), ("sin", "cos"))` is a·sin(2π·m·theta_d)·cos(2π·n·theta_g)."""

    amplitude: float
    frequencies: tuple[int, int]
    waves: tuple[str, str]

    @property
    def factors(self) -> list[tuple[int, int]]:
        """The frequency and the phase, in quarter turns, along each axis."""
        return [(m, WAVES.index(wave)) for m, wave in zip(self.frequencies, self.waves, strict=True)]


def basis(theta: Tensor, factors: Tensor) -> Tensor:
    """sin(2π·(m·θ + phase/4)) for each row (m, phase) of `factors`, along a new last axis."""
    return torch.sin(2 * math.pi * (theta[..., None] * factors[:, 0] + factors[:, 1] / 4))


class Series:
    """A constant plus modes, largest first. Calling it evaluates it, so a series is itself a cost.

    `noise` is the uncertainty of the amplitudes: `equilibria` makes no distinction finer than that.
    """

    @torch.inference_mode(False)
    def __init__(self, modes: Iterable[Mode], constant: float = 0.0, noise: float = 0.0) -> None:
        totals: dict[tuple[tuple[int, int], tuple[str, str]], float] = {}
        for mode in modes:
            amplitude, (m, n), (first, second) = mode
            if not (math.isfinite(amplitude) and _is_wave(m, first) and _is_wave(n, second) and m + n):
                raise ValueError(
                    f'{mode} needs a finite amplitude, waves "sin" or "cos", and whole frequencies: '
                    'at least 1, or 0 for one "cos"'
                )
            key = (int(m), int(n)), (first, second)
            totals[key] = totals.get(key, 0.0) + amplitude
        merged = (Mode(amplitude, *key) for key, amplitude in totals.items() if amplitude)
        # Amplitudes that agree to 10 digits tie, so that rounding does not decide what a truncation keeps.
        self.modes = tuple(sorted(merged, key=lambda mode: (-float(f"{abs(mode.amplitude):.9e}"), mode[1:])))
        self.constant = constant
        self.noise = noise

        # Modes share their factors, so the sum is (row of waves in theta_d) · matrix · (column of waves in theta_g).
        factors = torch.tensor([mode.factors for mode in self.modes], dtype=torch.float64).reshape(-1, 2, 2)
        self._rows, i = factors[:, 0].unique(dim=0, return_inverse=True)
        self._columns, j = factors[:, 1].unique(dim=0, return_inverse=True)
        self._matrix = factors.new_zeros(len(self._rows), len(self._columns))
        self._matrix[i, j] = factors.new_tensor([mode.amplitude for mode in self.modes])

    def __call__(self, theta_d: Tensor | float, theta_g: Tensor | float) -> Tensor:
        left = basis(torch.as_tensor(theta_d, dtype=torch.float64), self._rows)
        right = basis(torch.as_tensor(theta_g, dtype=torch.float64), self._columns)
        return self.constant + (left @ self._matrix * right).sum(-1)

    def __repr__(self) -> str:
        return f"<Series: {self.constant:.6g} and {len(self.modes)} modes>"

    def truncate(self, count: int) -> "Series":
        """The constant and the `count` largest modes, or all of them if there are fewer."""
        if count < 0:
            raise ValueError(f"the number of modes to keep must be at least 0, not {count}")
        return Series(self.modes[:count], self.constant, self.noise)


def _is_wave(frequency: int, wave: str) -> bool:
    return wave in WAVES and frequency % 1 == 0 and frequency >= (wave == "sin")


class Spectrum(NamedTuple):
    """`amplitudes[i, j]` multiplies the waves `factors[i]` in theta_d and `factors[j]` in theta_g."""

    amplitudes: Tensor
    factors: Tensor
    noise: float


def _transform(values: Tensor) -> Tensor:
    """Along the last axis, the amplitudes of cos 0, sin 1, cos 1, sin 2, ... below the Nyquist frequency."""
    waves = torch.fft.rfft(values, norm="forward")[..., : (values.shape[-1] + 1) // 2]
    pairs = 2 * torch.stack([-waves.imag, waves.real], -1)[..., 1:, :]
    return torch.cat([waves.real[..., :1], pairs.flatten(-2)], -1)


def grids_to_try(grid: int | None) -> tuple[int, ...]:
    if grid is not None and grid not in range(3, MAX_GRID + 1):
        raise ValueError(f"grid must be a whole number from 3 to {MAX_GRID}, not {grid}")
    return GRIDS if grid is None else (int(grid),)


def spectrum(cost: Cost, grids: Iterable[int], tolerance: float, at_worst: float = 0.0) -> Spectrum:
    """Transform on the first grid that meets `tolerance`; the last one need only meet `at_worst`, if that is looser."""
    if not tolerance >= 0:
        raise ValueError(f"tolerance must be at least 0, not {tolerance}")
    noise = check(cost)
    for grid in grids:
        points = lattice(grid, grid)
        values = evaluate(cost, points)
        amplitudes = _transform(_transform(values).T).T
        index = torch.arange(1, len(amplitudes) + 1)
        factors = torch.stack([index // 2, index % 2], -1).double()
        # On the grid a high frequency passes for a low one. Shifted by an irrational part of a cell, it cannot.
        points = points + points.new_tensor([math.sqrt(2) - 1, (math.sqrt(5) - 1) / 2]) / grid
        between = evaluate(cost, points)
        fit = basis(points[:, 0, 0], factors) @ amplitudes @ basis(points[0, :, 1], factors).T
        error = float((fit - between).abs().max())
        spread = float(torch.maximum(values.max(), between.max()) - torch.minimum(values.min(), between.min()))
        if error <= (min(GOAL, tolerance) if grid < 128 else tolerance) * spread + 4 * noise:
            break
    if error > max(tolerance, at_worst) * spread + 4 * noise:
        raise ValueError(
            f"a grid of {grid} × {grid} is too coarse for this cost: between its points the series is off by "
            f"{error / spread:.1e} of the cost's range. The cost has high frequencies, a kink or a jump; "
            "give a larger grid or tolerance"
        )
    constant = float(amplitudes[0, 0])
    amplitudes[amplitudes.abs() <= noise] = 0
    amplitudes[0, 0] = constant
    return Spectrum(amplitudes, factors, max(noise, min(error, GOAL * spread)))


def fourier_series(cost: Cost, grid: int | None = None, *, tolerance: float = TOLERANCE) -> Series:
    """Expand a cost by FFT on `grid` × `grid` points, leaving out the modes that are only rounding error.

    Between the points, the series must match the cost to `tolerance` times the cost's range, or to the cost's own
    rounding error if that is larger. By default the grid doubles from 32 to 1024 until it does.
    """
    amplitudes, factors, noise = spectrum(cost, grids_to_try(grid), tolerance)
    frequency, phase = factors.long().T.tolist()
    modes = [
        Mode(amplitude, (frequency[i], frequency[j]), (WAVES[phase[i]], WAVES[phase[j]]))
        for (i, j), amplitude in zip(amplitudes.nonzero().tolist(), amplitudes[amplitudes != 0].tolist(), strict=True)
        if i or j
    ]
    return Series(modes, float(amplitudes[0, 0]), noise)

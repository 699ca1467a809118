"""Find every zero of a cost's gradient: discard the cells that cannot hold one, halve the rest, then refine."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter

from hypkern.torus._cost import Cost, lattice
from hypkern.torus._field import differentiate, gradient_noise
from hypkern.torus._series import Series, grids_to_try, spectrum

Array = NDArray[np.float64]

MAX_FREQUENCY_PRODUCT = 16384
HALVINGS = 12
QUARTERS = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]) / 4


class Roots(NamedTuple):
    """Zeros of the gradient, with repeats. Each came from its seed, the centre of a cell `width` wide."""

    points: Array
    seeds: Array
    width: float


def _bandwidth(cost: Cost, grid: int | None, tolerance: float) -> NDArray[np.int64]:
    """Along each axis, the highest frequency among the modes that matter to either partial derivative."""
    if isinstance(cost, Series):
        amplitudes = np.array([mode.amplitude for mode in cost.modes])
        frequencies = np.array([mode.frequencies for mode in cost.modes]).reshape(-1, 2)
    else:
        table, factors, _ = spectrum(cost, grids_to_try(grid), tolerance, at_worst=1e-4)
        amplitudes, frequencies = table[table != 0].numpy(), factors[table.nonzero(), 0].numpy()
    slopes = np.abs(amplitudes)[:, None] * frequencies
    sizes = np.abs(amplitudes)[:, None] * (frequencies > 0)
    # The slopes of a kink's modes fall too slowly to end anywhere, so there the tolerance decides.
    is_large = sizes >= min(tolerance, 1e-2) * sizes.max(0, initial=0)
    matters = ((slopes > 1e-3 * slopes.max(0, initial=0)) & is_large).any(1)
    return frequencies[matters].max(0, initial=0).astype(np.int64)


class Landscape:
    """A cost in units that make thresholds scale-free: lengths in cells of a grid that resolves it, slopes to 1."""

    def __init__(self, cost: Cost, grid: int | None, tolerance: float) -> None:
        bandwidth = _bandwidth(cost, grid, tolerance)
        if bandwidth.clip(4).prod() > MAX_FREQUENCY_PRODUCT:
            raise ValueError(
                f"frequencies up to {tuple(bandwidth.tolist())} give too many equilibria to list: "
                f"their product may be at most {MAX_FREQUENCY_PRODUCT}. Truncate the series first"
            )
        self.cost, self.shape, self.unit = cost, 8 * bandwidth.clip(4), 1.0
        self.nodes = np.rint(lattice(*self.shape).numpy() * self.shape)
        gradient, hessian = self.derivatives(self.nodes)
        self.unit = float(np.abs(gradient).max()) or 1.0
        self.on_nodes = gradient / self.unit, hessian / self.unit
        # Rounding an angle moves the gradient too, most of all on a peak that the noise estimate may have missed.
        floor = 2 * np.finfo(float).eps * (np.abs(self.on_nodes[1]) @ self.shape).max((0, 1)) + 1e-100
        self.noise = np.maximum(gradient_noise(cost).numpy() / self.shape / self.unit, floor)

    def derivatives(self, points: Array) -> tuple[Array, Array]:
        both = differentiate(self.cost, torch.from_numpy(points / self.shape), hessian=True).numpy()
        both = both / self.unit / self.shape
        return both[..., 0, :], both[..., 1:, :] / self.shape[:, None]

    def roots(self) -> Roots:
        """Grid nodes that are zeros come first: symmetry often puts a zero exactly there."""
        exact = self.nodes[(np.abs(self.on_nodes[0]) <= self.noise).all(-1)]
        if len(exact):  # right on a kink autograd may give 0, though the slope is not small on either side
            beside, _ = self.derivatives(exact + np.array([1e-6, 0.7e-6]))
            exact = exact[(np.abs(beside) <= 1e-3 + self.noise).all(-1)]
        cells, width = self._narrow()
        points, found = self._refine(cells, width)
        return Roots(np.concatenate([exact, points[found]]), np.concatenate([exact, cells[found]]), width)

    def _narrow(self) -> tuple[Array, float]:
        """The centres and width of small cells in which, by Taylor's theorem, both derivatives may vanish."""
        gradient, hessian = self.on_nodes
        third = sum(np.abs(np.roll(hessian, 1, axis) - hessian).sum(-1) for axis in (0, 1))
        third = maximum_filter(third, size=(5, 5, 1), mode="wrap").reshape(-1, 2)
        cells, gradient, hessian = self.nodes.reshape(-1, 2), gradient.reshape(-1, 2), hessian.reshape(-1, 2, 2)
        width, before = 1.0, len(cells)
        for level in range(HALVINGS + 1):
            reach = 0.6 * width * np.abs(hessian).sum(-1) + third * width**2 / 4 + self.noise
            keep = (np.abs(gradient) <= reach).all(-1)
            cells, third = cells[keep], third[keep]
            # Around isolated zeros the count settles. Along a curve of zeros it doubles for ever.
            growing = len(cells) > 1.5 * before and len(cells) > (2048 if level >= 2 else 65536)
            if growing or level == HALVINGS or not len(cells):
                break
            before = len(cells)
            cells, third = (cells[:, None] + width * QUARTERS).reshape(-1, 2), third.repeat(4, 0)
            width /= 2
            gradient, hessian = self.derivatives(cells)
        return cells, width

    def _refine(self, seeds: Array, width: float) -> tuple[Array, NDArray[np.bool_]]:
        """Levenberg–Marquardt from each seed: as fast as Newton at a simple zero, and it does not slide along a
        curve of zeros. A point that strays is stopped, since the zero it is heading for has its own seed."""
        zeros, found = seeds.copy(), np.zeros(len(seeds), bool)
        points, active, before = seeds, np.arange(len(seeds)), np.full(len(seeds), np.inf)
        for _ in range(60):
            if not len(active):
                break
            gradient, hessian = self.derivatives(points)
            gradient, hessian = gradient / self.noise, hessian / self.noise[:, None]
            residual = np.abs(gradient).max(-1)
            better = residual <= np.minimum(before, 1)
            zeros[active[better]], found[active[better]] = points[better], True
            left, gain, right = np.linalg.svd(hessian)
            damping = (gradient**2).sum(-1, keepdims=True) / width**2 + 1e-300
            along = np.einsum("nij,ni->nj", left, gradient) * gain / (gain**2 + damping)
            points = points - np.einsum("nij,ni->nj", right, along)
            go_on = ((residual > 1) | (residual < before / 2)) & (np.abs(points - seeds[active]).max(-1) <= width)
            points, active, before = points[go_on], active[go_on], residual[go_on]
        return zeros, found

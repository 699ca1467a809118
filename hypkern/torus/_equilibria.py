"""The rest points of the Nash flow and their kinds."""

import cmath
import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from hypkern.torus._cost import Cost
from hypkern.torus._field import differentiable
from hypkern.torus._search import Array, Landscape, Roots
from hypkern.torus._series import TOLERANCE

ZERO = 1e-9  # a trace or determinant this small, relative to the Jacobian, counts as 0


class Equilibrium(NamedTuple):
    """A rest point, with the eigenvalues of the flow's Jacobian in ascending order of (real, imaginary) part.

    `kind` is "saddle", "centre", "spiral attractor", "spiral repulsor", "node attractor", "node repulsor" or
    "degenerate". If `isolated` is false, this is one point of a whole curve or region of rest points.
    """

    position: tuple[float, float]
    eigenvalues: tuple[complex, complex]
    kind: str
    isolated: bool = True


def _classify(hessian: Array, noise: float, degenerate: bool) -> tuple[str, complex, complex]:
    """The kind and eigenvalues of the Jacobian [[F_dd, F_dg], [−F_dg, −F_gg]]."""
    (dd, dg), (_, gg) = hessian.tolist()
    trace, zero = dd - gg, ZERO * float(np.linalg.norm(hessian)) + noise
    root = cmath.sqrt((dd + gg) ** 2 - 4 * dg**2)
    stability = "attractor" if trace < 0 else "repulsor"
    if degenerate:
        kind, root = "degenerate", abs(trace)
    elif dg**2 < dd * gg:
        kind = "saddle"
    elif abs(trace) <= zero:
        kind, trace = "centre", 0.0
    elif 2 * abs(dg) - abs(dd + gg) > zero:
        kind = f"spiral {stability}"
    else:
        kind, root = f"node {stability}", root.real
    return kind, (trace - root) / 2, (trace + root) / 2


def _resolution(land: Landscape, points: Array, hessian: Array) -> tuple[Array, NDArray[np.bool_]]:
    """How far noise could have moved each zero, and whether the Jacobian may be singular within that distance.

    A multiple zero is found only to a root of the rounding error, where the determinant is small but far from 0.
    """
    true = hessian * np.outer(land.shape, land.shape)
    degenerate = np.abs(np.linalg.det(true)) <= ZERO * (true**2).sum((1, 2))
    inverse = np.linalg.inv(np.where(degenerate[:, None, None], np.eye(2), hessian))
    moves = 4 * (inverse * land.noise).transpose(0, 2, 1)  # one for the noise in each partial derivative
    blur = np.abs(moves).sum(1).max(-1)
    degenerate |= blur > 1
    rest = np.flatnonzero(~degenerate)
    if len(rest):
        _, nearby = land.derivatives(points[rest, None] + np.concatenate([moves[rest], -moves[rest]], 1))
        ratio = np.linalg.det(inverse[rest, None] @ nearby)
        degenerate[rest] = (np.abs(ratio - 1) > 0.5).any(1)
    return blur, degenerate


def _group(
    roots: Roots, blur: Array, degenerate: NDArray[np.bool_], shape: NDArray[np.int64]
) -> list[NDArray[np.intp]]:
    """The indices of the roots that are one equilibrium: equal simple zeros, or degenerate ones in touching cells."""
    tree = KDTree(roots.seeds % shape, boxsize=shape)
    i, j = tree.query_pairs(2.1 * roots.width, p=np.inf, output_type="ndarray").T
    same = _distance(roots.points[i], roots.points[j], shape) <= np.minimum(blur[i], blur[j]) + 1e-11
    linked = np.where(degenerate[i] & degenerate[j], True, same)
    links = coo_array((np.ones(linked.sum(), bool), (i[linked], j[linked])), shape=(len(blur), len(blur)))
    _, labels = connected_components(links, directed=False)
    return np.split(np.argsort(labels, kind="stable"), np.bincount(labels).cumsum())[:-1]


def _distance(a: Array, b: Array, shape: NDArray[np.int64]) -> Array:
    return np.abs((a - b + shape / 2) % shape - shape / 2).max(-1)


def equilibria(cost: Cost, grid: int | None = None, *, tolerance: float = TOLERANCE) -> list[Equilibrium]:
    """Every rest point of the Nash flow in [0, 1)², sorted by position; a connected set of them is listed once.

    `grid` and `tolerance` are those of the `fourier_series` that tells how finely to search.
    """
    land = Landscape(differentiable(cost, grid, tolerance), grid, tolerance)
    roots = land.roots()
    _, hessian = land.derivatives(roots.points)
    blur, degenerate = _resolution(land, roots.points, hessian)
    # The best of a group is a grid node, or else the nearest to singular: that locates a multiple zero best.
    rank = np.where((roots.points % 1 == 0).all(-1), -1, np.abs(np.linalg.det(hessian)))
    to_turns = np.outer(land.shape, land.shape)
    noise = float(land.noise @ np.diag(to_turns))
    found = []
    for group in _group(roots, blur, degenerate, land.shape):
        best = group[rank[group].argmin()]
        kind, low, high = _classify(hessian[best] * to_turns, noise, bool(degenerate[group].any()))
        theta_d, theta_g = (np.round(roots.points[best] / land.shape, 12) % 1).tolist()
        isolated = bool(_distance(roots.points[group], roots.points[best], land.shape).max() <= 1)
        eigenvalues = complex(low * land.unit), complex(high * land.unit)
        found.append(Equilibrium((theta_d, theta_g), eigenvalues, kind, isolated))
    kinds = [point.kind for point in found]
    if not found or ("degenerate" not in kinds and 2 * kinds.count("saddle") != len(kinds)):
        # The indices of a flow's rest points add up to the Euler characteristic, which is 0 for a torus.
        message = f"some equilibria were missed: saddles should be half of them, but are {kinds.count('saddle')}"
        warnings.warn(f"{message} of {len(kinds)}. Is the cost smooth?", RuntimeWarning, stacklevel=2)
    return sorted(found, key=lambda point: [round(theta, 7) for theta in point.position])

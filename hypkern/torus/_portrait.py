"""Phase portraits."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from hypkern.torus._cost import Cost, evaluate, lattice
from hypkern.torus._equilibria import Equilibrium
from hypkern.torus._field import differentiate, fastest_rate
from hypkern.torus._flow import Start, sketch_orbit

MARKERS = {
    "spiral attractor": ("o", "#0072b2"),
    "node attractor": ("s", "#0072b2"),
    "centre": ("o", "white"),
    "spiral repulsor": ("o", "#d55e00"),
    "node repulsor": ("s", "#d55e00"),
    "saddle": ("X", "#444444"),
    "degenerate": ("D", "#f0e442"),
}
ORBIT = "#8b0057"
GRID = 96


def _draw(axes: Axes, cost: Cost, points: Sequence[Equilibrium], start: Start) -> None:
    grid, ticks = lattice(GRID, GRID), np.linspace(0, 1, GRID + 1)
    samples = torch.cat([evaluate(cost, grid)[..., None], differentiate(cost, grid)], -1).numpy()
    value, slope_d, slope_g = np.pad(samples, [(0, 1), (0, 1), (0, 0)], "wrap").T
    axes.imshow(value, cmap="BrBG", alpha=0.35, origin="lower", extent=(0, 1, 0, 1), interpolation="bilinear")
    if speed := float(np.abs([slope_d, slope_g]).max()):
        axes.streamplot(ticks, ticks, slope_d / speed, -slope_g / speed, color="0.5", linewidth=0.5, arrowsize=0.7)
    if rate := max(fastest_rate(cost), speed):  # a cost of straight pieces has slopes, but no curvature
        orbit = sketch_orbit(cost, start, 60 / rate, 1000).numpy() % 1  # a few turns at any scale
        for piece in np.split(orbit, np.flatnonzero(np.abs(np.diff(orbit, axis=0)).max(1) > 0.5) + 1):
            axes.plot(*piece.T, color=ORBIT, linewidth=1.5)
        axes.plot(*orbit[0], ".", color=ORBIT)
    for kind, (marker, colour) in MARKERS.items():
        positions = np.reshape([point.position for point in points if point.kind == kind], (-1, 2))
        axes.plot(*positions.T, marker, color=colour, markeredgecolor="black", clip_on=False, in_layout=False, zorder=3)
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="discriminator $θ_d$", xticks=ticks[:: GRID // 4])
    axes.set(yticks=ticks[:: GRID // 4])


def portraits(panels: Mapping[str, tuple[Cost, Sequence[Equilibrium]]], start: Start) -> Figure:
    """A panel for each differentiable cost: its values, streamlines and equilibria, and the orbit from `start`."""
    columns = min(len(panels), 4)
    rows = math.ceil(len(panels) / columns)
    figure = Figure(figsize=(max(3.3 * columns, 6), 3.4 * rows + 0.4), layout="constrained")
    for index, (title, (cost, points)) in enumerate(panels.items()):
        axes = figure.add_subplot(rows, columns, index + 1, title=title)
        _draw(axes, cost, points, start)
        if index % columns == 0:
            axes.set_ylabel("generator $θ_g$")
    present = {point.kind for _, points in panels.values() for point in points}
    keys = [
        Line2D([], [], linestyle="", marker=marker, markerfacecolor=colour, markeredgecolor="black", label=kind)
        for kind, (marker, colour) in MARKERS.items()
        if kind in present
    ]
    keys.append(Line2D([], [], color=ORBIT, label="one orbit"))
    figure.legend(handles=keys, loc="outside lower center", ncols=2 * columns + 1, frameon=False)
    return figure

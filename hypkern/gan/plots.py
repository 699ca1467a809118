"""Figures: a run's losses, the data's distance to the rim, and a sweep's scores."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from hypkern.gan.data import Dataset, to_rows
from hypkern.gan.files import atomic
from hypkern.gan.outputs import SIGNATURE

Row = dict[str, Any]


def _save(figure: Figure, path: Path) -> None:
    with atomic(path) as file:
        figure.savefig(file, format="png", dpi=100, metadata=SIGNATURE)


def plot_losses(history: Sequence[Row], path: Path) -> None:
    figure = Figure(figsize=(7, 4.5))
    axes = figure.subplots(subplot_kw={"xlabel": "epoch", "ylabel": "mean loss"})
    for key, name in {"d_loss": "discriminator", "g_loss": "generator"}.items():
        axes.plot([line["epoch"] for line in history], [line[key] for line in history], ".-", markersize=3, label=name)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.legend()
    _save(figure, path)


def rim_radii(data: Dataset, curvatures: Sequence[float]) -> dict[float, torch.Tensor]:
    """For each c, tanh(√c·|x|): how far `expmap0` sends each image from the centre (0) towards the rim (1)."""
    norms = torch.cat([to_rows(chunk).norm(dim=1) for chunk in data.images.split(1000)])
    return {c: torch.tanh(c**0.5 * norms) for c in curvatures}


def plot_rim(data: Dataset, curvatures: Sequence[float], path: Path) -> None:
    figure = Figure(figsize=(8, 3.5), layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": "tanh(√c·|x|): 0 is the centre, 1 the rim", "ylabel": "images"})
    for c, radii in rim_radii(data, curvatures).items():
        axes.hist(radii.numpy(), bins=200, range=(0, 1), alpha=0.7, label=f"c = {c:g}")
    figure.legend(loc="outside right upper")
    _save(figure, path)


def plot_sweep(rows: Sequence[Row], path: Path) -> None:
    """A row per architecture and a column per curvature; a dot per seed, and the Euclidean mean as a line."""
    curved = [row for row in rows if _column(row)] or rows
    architectures = list(dict.fromkeys((row["loss"], row["d"], row["g"]) for row in curved))
    columns = list(dict.fromkeys(map(_column, curved)))
    size = max(7, 2.5 + 1.8 * len(columns)), 1 + 1.6 * len(architectures)
    figure = Figure(figsize=size, layout="constrained")
    grid = figure.subplots(len(architectures), 2, sharex=True, sharey="col", squeeze=False)
    for panels, (loss, d, g) in zip(grid, architectures, strict=True):
        own = [row for row in curved if (row["loss"], row["d"], row["g"]) == (loss, d, g)]
        flat = [row for row in rows if row["loss"] == loss and not _column(row)]
        for axes, score in zip(panels, ("fid", "inception_score"), strict=True):
            _panel(axes, score, own, flat, columns)
        panels[0].set_ylabel(f"{loss}\nD {d}, G {g}")
    grid[0, 0].set_title("FID (lower is better)")
    grid[0, 1].set_title("Inception Score (higher is better)")
    figure.supxlabel("dots: seeds    dashed: Euclidean mean    ×: diverged", fontsize="medium")
    _save(figure, path)


def _column(row: Row) -> str:
    return "\n".join(f"{name} {row[name]:g}" for name in ("c_d", "c_g") if row[name] is not None)


def _panel(axes: Axes, score: str, own: Sequence[Row], flat: Sequence[Row], columns: list[str]) -> None:
    for row in own:
        column = columns.index(_column(row))
        if score in row:
            axes.plot(column, row[score], "o", color="C0", alpha=0.7)
        else:
            axes.plot(column, 0.9, "x", color="C3", transform=axes.get_xaxis_transform())
    if baseline := [row[score] for row in flat if score in row]:
        axes.axhline(fmean(baseline), color="black", linestyle="--", linewidth=1)
    axes.set_xticks(range(len(columns)), columns, fontsize="small")
    axes.set_xlim(-0.5, len(columns) - 0.5)

"""Speed-ups of models and ops; and error against c, the gap between two points and the gap to the rim."""

from collections.abc import Sequence
from math import prod
from pathlib import Path

from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from benchmarks import accuracy, summaries
from benchmarks.results import Record

# Colours that colour-blind readers can tell apart, and a marker for each.
_STYLES = {
    "hypkern": {"color": "#000000", "marker": "o", "label": "hypkern"},
    "compile": {"color": "#D55E00", "marker": "o", "label": "torch.compile"},
    "reference": {"color": "#E69F00", "marker": "v", "label": "reference, eager"},
    "geoopt": {"color": "#0072B2", "marker": "s", "label": "geoopt"},
    "hypll": {"color": "#009E73", "marker": "^", "label": "HypLL"},
}
_PANELS = {
    "row": ("Row ops", "rows × width"),
    "linear": ("Möbius linear", "rows × inputs × outputs"),
    "pairs": ("dist_matrix", "N × D × M"),
    "mlr": ("MLRs", "rows × width × classes"),
}


def _finish(figure: Figure, title: str, path: Path) -> None:
    entries: dict[str, Artist] = {}
    for axes in figure.axes:
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
        entries.update(zip(*axes.get_legend_handles_labels()[::-1], strict=True))
    figure.suptitle(title)
    figure.legend(handles=entries.values(), loc="outside lower center", ncols=len(_STYLES), frameon=False)
    figure.savefig(path, dpi=90)


def _mark_ratios(axis: Axis) -> None:
    axis.set_major_locator(LogLocator(subs=(1, 2, 5), numticks=20))
    axis.set_major_formatter("{x:g}x")
    axis.set_minor_formatter(NullFormatter())


def speed(results: Record, path: Path) -> None:
    figure = Figure((12, 4), layout="constrained")
    for axes, (family, (title, size)) in zip(figure.subplots(1, len(_PANELS)), _PANELS.items(), strict=True):
        records = list(filter(summaries.among(family), results["speed"].values()))
        for rival in ("geoopt", "hypll", "compile"):
            points = [
                (prod(map(int, record["shape"].split("x"))), lead)
                for record in records
                if (lead := summaries.speedup(rival)(record))
            ]
            if points:
                axes.scatter(*zip(*points, strict=True), s=20, alpha=0.7, linewidths=0, **_STYLES[rival])
        axes.axhline(1, color="black", linewidth=1)
        axes.set(title=title, xlabel=size, xscale="log", yscale="log")
        _mark_ratios(axes.yaxis)
    figure.axes[0].set_ylabel("rival's time over hypkern's")
    _finish(figure, f"Forward + backward in float32 on {results['machine']['device']}; a point is a case", path)


def models(runs: Sequence[Record], path: Path) -> None:
    """A panel for each run."""
    figure = Figure((3 + 4.5 * len(runs), 4.2), layout="constrained")
    styles = {**_STYLES, "floor": {"color": "#CC79A7", "marker": "D", "label": "Euclidean twin"}}
    for axes, run in zip(figure.subplots(1, len(runs), sharex=True, sharey=True, squeeze=False)[0], runs, strict=True):
        for row, model in enumerate(summaries.MODELS):
            library = summaries.on_library(run, model)
            for rival, offset in {
                "compile": -0.2,
                **({library.summary.rival: 0} if library else {}),
                "floor": 0.2,
            }.items():
                records = filter(model.applies, run["speed"].values())
                if leads := list(filter(None, map(summaries.speedup(rival, model.ours), records))):
                    axes.scatter(leads, [row + offset] * len(leads), s=26, alpha=0.75, linewidths=0, **styles[rival])
        axes.axvline(1, color="black", linewidth=1)
        axes.set_yticks(range(len(summaries.MODELS)), [model.work for model in summaries.MODELS])
        axes.set(xscale="log", xlabel="its time over hypkern's", ylim=(len(summaries.MODELS) - 0.5, -0.5))
        axes.set_title("{device}, {vectors}".format(**run["machine"]), fontsize="medium")
        _mark_ratios(axes.xaxis)
    _finish(figure, "Whole models, forward + backward; a point is a size", path)


def errors(results: Record, path: Path) -> None:
    figure = Figure((11, 7.5), layout="constrained")
    grid = figure.subplots(len(accuracy.QUANTITIES), len(accuracy.SWEEPS), sharex="col", sharey=True)
    for column, (sweep, settings) in zip(grid.T, accuracy.SWEEPS.items(), strict=True):
        for library, digits in accuracy.fewest_digits(results["accuracy"], "float32", sweep).items():
            for axes, row in zip(column, digits, strict=True):
                axes.plot(10.0**-row, markersize=5, zorder=3 if library == "hypkern" else 2, **_STYLES[library])
        column[-1].set_xticks(range(len(settings)), [f"{setting:g}" for setting in settings], fontsize=8)
        column[-1].set_xlabel(accuracy.LABELS[sweep])
    for axes, quantity in zip(grid[:, 0], accuracy.QUANTITIES, strict=True):
        axes.set(ylabel=f"error of the {quantity}", yscale="log", ylim=(1e-9, 3))
    _finish(figure, "Relative error in float32, worst of each library's ops; 1 also stands for NaN", path)

"""Many runs on one data set, scored into one table."""

import sys
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from hypkern.gan.checkpoint import FILE
from hypkern.gan.config import Config
from hypkern.gan.data import load_data, locate
from hypkern.gan.devices import launched_processes
from hypkern.gan.plots import plot_rim, plot_sweep
from hypkern.gan.results import Results, used_curvatures
from hypkern.gan.training import resume, train

_DECADES = (1e-5, 1e-4, 1e-3, 1e-2, 1e-1)


def run_name(config: Config) -> str:
    curvatures = [f"{name}={c:.12g}" for name, c in used_curvatures(config).items() if c is not None]
    return "_".join([config.loss, config.d, config.g, *curvatures, f"seed={config.seed}"])


def plan(configs: Iterable[Config]) -> dict[str, Config]:
    """The distinct runs, by the names of their folders. A curvature that no layer uses makes no new run."""
    runs: dict[str, Config] = {}
    for config in configs:
        unused: dict[str, Any] = {
            name: getattr(Config, name) for name, c in used_curvatures(config).items() if c is None
        }
        config = replace(config, data=locate(config.data), **unused)
        if runs.setdefault(run_name(config), config) != config:
            raise ValueError(f"two runs are both {run_name(config)}; vary other settings in separate sweeps")
    if len({config.data for config in runs.values()}) != 1:
        raise ValueError("a sweep needs one or more runs, all on the same data")
    return runs


def sweep(
    configs: Iterable[Config],
    out: str | Path,
    *,
    dry_run: bool = False,
    device: str = "cpu",
    cuda_graph: bool = True,
    progress: bool = True,
) -> list[dict[str, Any]]:
    """Train and score each config in a subfolder of `out`, and return the rows of `out/results.csv`.

    Called again, it continues where it stopped, and the table keeps every run in `out`.
    With `dry_run` it only draws `rim.png`.
    """
    if launched_processes() > 1:
        raise ValueError("a sweep runs in one process; start it without torchrun")
    out, runs = Path(out), plan(configs)
    data = load_data(next(iter(runs.values())).data)
    swept = {c for config in runs.values() for c in used_curvatures(config).values() if c}
    plot_rim(data, sorted({*_DECADES, *swept}), out / "rim.png")
    if dry_run:
        return []
    results = Results(out, data, progress)
    options: dict[str, Any] = {"device": device, "cuda_graph": cuda_graph, "progress": progress}
    for number, (name, config) in enumerate(runs.items(), start=1):
        if progress:
            print(f"run {number} of {len(runs)}: {name}", file=sys.stderr)
        run = out / name
        try:
            if (run / FILE).exists():
                resume(run, **options, **asdict(config))
            else:
                train(config, run, **options)
        except FloatingPointError as error:
            print(error, file=sys.stderr)
            results.record(name, diverged=True)
        else:
            results.record(name, diverged=False)
    rows = list(results.rows.values())
    plot_sweep([row for row in rows if row["status"] in ("done", "diverged")], out / "grid.png")
    return rows

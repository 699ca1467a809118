"""Many runs on one data set, scored into one table."""

import csv
import io
import sys
from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import torch

from hypkern.gan.checkpoint import FILE, Checkpoint
from hypkern.gan.config import Config
from hypkern.gan.data import load_data, locate
from hypkern.gan.devices import launched_processes
from hypkern.gan.evaluation import SAMPLES, Judge, Scores
from hypkern.gan.files import write_text
from hypkern.gan.plots import plot_rim, plot_sweep
from hypkern.gan.sampling import draw
from hypkern.gan.training import resume, train

COLUMNS = ["run", "loss", "d", "g", "c_d", "c_g", "seed", "status", *(field.name for field in fields(Scores))]
_DECADES = (1e-5, 1e-4, 1e-3, 1e-2, 1e-1)


def _curvatures(config: Config) -> dict[str, float | None]:
    return {"c_d": config.c_d if "h" in config.d else None, "c_g": config.c_g if "h" in config.g else None}


def run_name(config: Config) -> str:
    curvatures = [f"{name}={c:.12g}" for name, c in _curvatures(config).items() if c is not None]
    return "_".join([config.loss, config.d, config.g, *curvatures, f"seed={config.seed}"])


def plan(configs: Iterable[Config]) -> dict[str, Config]:
    """The distinct runs, by the names of their folders. A curvature that no layer uses makes no new run."""
    runs: dict[str, Config] = {}
    for config in configs:
        unused: dict[str, Any] = {name: getattr(Config, name) for name, c in _curvatures(config).items() if c is None}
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

    Called again, it continues where it stopped. With `dry_run` it only draws `rim.png`.
    """
    if launched_processes() > 1:
        raise ValueError("a sweep runs in one process; start it without torchrun")
    out, runs = Path(out), plan(configs)
    data = load_data(next(iter(runs.values())).data)
    swept = {c for config in runs.values() for c in _curvatures(config).values() if c}
    plot_rim(data, sorted({*_DECADES, *swept}), out / "rim.png")
    if dry_run:
        return []
    judge = Judge(data, progress)
    options: dict[str, Any] = {"device": device, "cuda_graph": cuda_graph, "progress": progress}
    rows = []
    for number, (name, config) in enumerate(runs.items(), start=1):
        if progress:
            print(f"run {number} of {len(runs)}: {name}", file=sys.stderr)
        run = out / name
        row = {"run": name, "loss": config.loss, "d": config.d, "g": config.g, **_curvatures(config)}
        try:
            if (run / FILE).exists():
                resume(run, **options, **asdict(config))
            else:
                train(config, run, **options)
        except FloatingPointError as error:
            print(error, file=sys.stderr)
            rows.append({**row, "seed": config.seed, "status": "diverged"})
        else:
            checkpoint = Checkpoint.load(run)
            scores = judge.score(run, checkpoint, torch.from_numpy(draw(checkpoint, SAMPLES, 0)), 0)
            rows.append({**row, "seed": config.seed, "status": "done", **asdict(scores)})
        _write_table(rows, out / "results.csv")
    plot_sweep(rows, out / "grid.png")
    return rows


def _write_table(rows: list[dict[str, Any]], path: Path) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows(rows)
    write_text(path, text.getvalue())

"""The table of a sweep. Its figures always come from the checkpoints, so a lost or damaged table is made again."""

import csv
import io
import sys
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import torch

from hypkern.gan.checkpoint import FILE, Checkpoint
from hypkern.gan.config import Config
from hypkern.gan.data import Dataset
from hypkern.gan.evaluation import SAMPLES, Judge, Scores
from hypkern.gan.files import write_text
from hypkern.gan.sampling import draw

COLUMNS = ["run", "loss", "d", "g", "c_d", "c_g", "seed", "status", *(field.name for field in fields(Scores))]


def used_curvatures(config: Config) -> dict[str, float | None]:
    return {"c_d": config.c_d if "h" in config.d else None, "c_g": config.c_g if "h" in config.g else None}


class Results:
    """A row for each run in the folder `out`, in the order in which they first entered its table."""

    def __init__(self, out: Path, data: Dataset, progress: bool) -> None:
        self._out, self._path, self._fingerprint = out, out / "results.csv", data.fingerprint
        self._judge = Judge(data, progress)
        self._scores: dict[tuple[str, int], Scores] = {}  # by run and epoch
        lines = self._path.read_text("utf-8", "replace").splitlines() if self._path.exists() else []
        diverged = {line.partition(",")[0]: ",diverged," in line for line in lines}
        found = sorted(path.parent.name for path in out.glob(f"*/{FILE}"))
        names = dict.fromkeys([*(name for name in diverged if name in found), *found])
        self.rows = {name: self._row(name, diverged.get(name, False)) for name in names}

    def record(self, name: str, diverged: bool) -> None:
        """Enter a run that has just ended, and write the table."""
        row = self.rows[name] = self._row(name, diverged)
        if row["status"] == "done":
            self._scores[name, row["epoch"]].save(self._out / name)
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS)
        writer.writeheader()
        writer.writerows(self.rows.values())
        write_text(self._path, text.getvalue())

    def _row(self, name: str, diverged: bool) -> dict[str, Any]:
        try:
            checkpoint = Checkpoint.load(self._out / name)
        except ValueError as error:
            print(error, file=sys.stderr)
            return {"run": name, "status": "unreadable"}
        config, epoch = checkpoint.config, checkpoint.epoch
        row = {"run": name, "loss": config.loss, "d": config.d, "g": config.g, **used_curvatures(config)}
        row["seed"] = config.seed
        if checkpoint.fingerprint != self._fingerprint:
            return {**row, "status": "other data"}
        if diverged and epoch < config.epochs:
            return {**row, "status": "diverged"}
        if (name, epoch) not in self._scores:
            self._scores[name, epoch] = self._judge.score(epoch, torch.from_numpy(draw(checkpoint, SAMPLES, 0)), 0)
        status = "done" if epoch == config.epochs else "unfinished"
        return {**row, "status": status, **asdict(self._scores[name, epoch])}

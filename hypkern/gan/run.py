"""The folder of a run, and what training writes into it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from hypkern.gan.checkpoint import FILE, Checkpoint
from hypkern.gan.files import write_text
from hypkern.gan.plots import plot_losses
from hypkern.gan.sampling import draw_grid, save_grid


def require_unused(run: Path) -> None:
    if (run / FILE).exists():
        raise FileExistsError(f"{run} already holds a run; continue it with --resume, or choose another --out")
    if run.is_file() or any(run.glob("[!.]*")):
        raise FileExistsError(f"{run} exists and is not an empty folder; choose another --out")


@contextmanager
def locked(run: Path) -> Iterator[None]:
    """Keep a second trainer out. The system frees the lock when its holder dies."""
    run.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(run / ".lock").acquire(timeout=0)
    except Timeout:
        raise OSError(f"another process is training {run}") from None
    with lock:
        yield


def append_metrics(run: Path, line: dict[str, Any]) -> None:
    with (run / "metrics.jsonl").open("a") as file:
        print(json.dumps(line), file=file)


def save(run: Path, checkpoint: Checkpoint) -> None:
    """The checkpoint goes first, and the rest follows from it, so saving again repairs an interrupted save."""
    checkpoint.save(run)
    write_text(run / "config.json", json.dumps(asdict(checkpoint.config), indent=2) + "\n")
    write_text(run / "metrics.jsonl", "".join(json.dumps(line) + "\n" for line in checkpoint.history))
    if checkpoint.epoch:
        grid = draw_grid(checkpoint)
        save_grid(grid, run / "samples" / f"epoch-{checkpoint.epoch:04}.png")
        save_grid(grid, run / "samples.png")
        plot_losses(checkpoint.history, run / "losses.png")

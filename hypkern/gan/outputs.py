"""Telling hypkern's own pictures from data, since a run may lie inside the folder that it is trained on."""

from pathlib import Path

SIGNATURE = {"Software": "hypkern"}  # the first text of each PNG that is written
_SIGNATURE_CHUNK = b"tEXtSoftware\0hypkern"


def is_run(folder: Path) -> bool:
    """Training writes these three before any picture."""
    return all((folder / name).is_file() for name in ("checkpoint.pt", "config.json", "metrics.jsonl"))


def is_own_picture(path: Path) -> bool:
    """A signed PNG, or one that has a name of a sweep's pictures and lies beside runs."""
    if path.name in ("rim.png", "grid.png") and any(map(is_run, path.parent.iterdir())):
        return True
    if path.suffix.lower() != ".png":
        return False
    with path.open("rb") as file:
        return _SIGNATURE_CHUNK in file.read(128)

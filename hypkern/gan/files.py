"""Writing files safely, and the cache."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock


@contextmanager
def atomic(path: Path) -> Iterator[io.BytesIO]:
    """A buffer that replaces `path` when the block ends. Whenever the process dies, `path` is whole: old or new."""
    buffer = io.BytesIO()
    yield buffer
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            file.write(buffer.getbuffer())
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as file:
        file.write(text.encode())


def save_tensors(path: Path, content: dict[str, Any]) -> None:
    with atomic(path) as file:
        torch.save(content, file)


def load_tensors(path: Path) -> Any:
    """Tensors and plain values only: a file that would run code is refused."""
    with path.open("rb") as file:
        try:
            return torch.load(file, map_location="cpu", weights_only=True)
        except Exception as error:  # what torch raises depends on where the damage lies
            raise ValueError(f"{path} is damaged, or holds more than tensors and plain values") from error


@contextmanager
def cached(name: str) -> Iterator[Path]:
    """The path of `name` in the cache, locked so that only one of several processes makes the file."""
    path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "hypkern", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        yield path

"""Writing files safely, and the cache."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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


@contextmanager
def cached(name: str) -> Iterator[Path]:
    """The path of `name` in the cache, locked so that only one of several processes makes the file."""
    path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "hypkern", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        yield path

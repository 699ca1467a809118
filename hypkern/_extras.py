"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


def install_hint(extra: str) -> str:
    return f'in the hypkern checkout, run: pip install ".[{extra}]"'


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Around imports: the error for a missing package then says how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"{error}; {install_hint(extra)}", name=error.name) from error

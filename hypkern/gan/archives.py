"""Files of tensors and plain values, which are checked for damage and never run code."""

import pickle
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import torch
from torch import serialization

from hypkern.gan.files import atomic

_FOLDER_FLAG = 0x10
_torch_settings = threading.Lock()  # those changed here belong to the whole process


def save_tensors(path: Path, content: dict[str, Any]) -> None:
    with atomic(path) as file, _torch_settings:
        before = serialization.get_crc32_options()
        serialization.set_crc32_options(True)
        try:
            torch.save(content, file)
        finally:
            serialization.set_crc32_options(before)


def load_tensors(path: Path) -> Any:
    with path.open("rb") as file:
        try:
            _verify(file)
        except Exception as error:  # what is raised depends on where the damage lies
            raise ValueError(f"{path} is damaged: {error}") from error
        try:
            try:
                return _load(file)
            except pickle.UnpicklingError:
                with _numpy_as_plain_values():
                    return _load(file)
        except Exception as error:
            raise ValueError(f"{path} is damaged, or holds more than tensors and plain values") from error


def _load(file: IO[bytes]) -> Any:
    file.seek(0)
    return torch.load(file, map_location="cpu", weights_only=True)


def _verify(file: IO[bytes]) -> None:
    """torch writes a zip archive with a checksum for each part, but does not look at them when it reads."""
    with ZipFile(file) as archive:
        parts = archive.infolist()
        if any(part.external_attr & _FOLDER_FLAG for part in parts):  # torch would leave that tensor uninitialised
            raise BadZipFile("a part is marked as a folder")
        if any(part.CRC for part in parts) and (name := archive.testzip()):  # a process can turn checksums off
            raise BadZipFile(f"the checksum of {name} is wrong")


class _Dtype:
    """A pickled NumPy type, if it is one of numbers or text."""

    def __init__(self, code: str, *_: object) -> None:
        if not re.fullmatch(r"[biufU]\d+", code):
            raise pickle.UnpicklingError(f"NumPy values of type {code} are not plain")
        self.dtype = np.dtype(code)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.dtype = self.dtype.newbyteorder(state[1])


class _Array:
    """A pickled NumPy array."""

    def __init__(self, *_: object) -> None:
        pass

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        _, shape, kind, is_fortran, content = state
        self.values = np.frombuffer(content, kind.dtype).reshape(shape, order="F" if is_fortran else "C")

    def tolist(self) -> Any:
        return self.values.tolist()


def _scalar(kind: _Dtype, content: bytes) -> Any:
    return np.frombuffer(content, kind.dtype).item()


@contextmanager
def _numpy_as_plain_values() -> Iterator[None]:
    """A stored config may hold NumPy values. NumPy's own unpickling trusts the file, so these stand in for it."""
    stand_ins: list[Any] = [(_Dtype, "numpy.dtype"), (_Array, "numpy.ndarray")]
    for module in ("numpy.core.multiarray", "numpy._core.multiarray"):
        stand_ins += [(_scalar, f"{module}.scalar"), (_Array, f"{module}._reconstruct")]
    with _torch_settings:
        before = serialization.get_safe_globals()  # it may give some of these names their usual meaning
        serialization.clear_safe_globals()
        try:
            with serialization.safe_globals(stand_ins):
                yield
        finally:
            serialization.add_safe_globals(before)

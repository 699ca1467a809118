"""An .npz archive with `x_train` and `y_train`, as Keras keeps MNIST."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from hypkern.gan.data.dataset import Dataset


def read_npz(path: Path) -> Dataset:
    try:
        with path.open("rb") as file, NpzFile(file, allow_pickle=False) as archive:
            names, images, labels = archive.files, archive.get("x_train"), archive.get("y_train")
    except (BadZipFile, zlib.error, EOFError, ValueError, MemoryError) as error:  # the last: a header claims terabytes
        raise ValueError(f"{path} is not a readable .npz archive: {error}") from error
    if images is None:
        raise ValueError(f"{path} has no array named x_train, only: {', '.join(names)}")
    if not _holds_bytes(images):
        raise ValueError(
            f"{path}: x_train ({images.dtype}) must hold whole numbers from 0 to 255; "
            "for pixels in [0, 1], save (255 * x).round().astype('uint8')"
        )
    if labels is not None and labels.dtype.kind == "f":
        if (labels != labels.round()).any():
            raise ValueError(f"{path}: y_train must hold whole numbers or names")
        labels = labels.astype(np.int64)
    return Dataset.checked(path, images, labels)


def _holds_bytes(images: np.ndarray) -> bool:
    if images.dtype.kind not in "buif" or images.min(initial=0) < 0 or images.max(initial=0) > 255:
        return False
    return images.dtype.kind != "f" or bool((images == images.round()).all())

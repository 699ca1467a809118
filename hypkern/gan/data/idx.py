"""IDX, the format of MNIST: two zero bytes, a type, the number of axes, their lengths, then the values."""

import gzip
import math
import re
import struct
import zlib
from pathlib import Path

import numpy as np

from hypkern.gan.data.dataset import Dataset

IMAGES = re.compile(r"images[-.]idx3-ubyte(\.gz)?$")
_UNSIGNED_BYTES = b"\0\0\x08"


def read_idx(path: Path, axes: int) -> np.ndarray:
    """Memory grows with what the file holds, never with what its header claims."""
    with path.open("rb") as file:
        # Browsers unpack a download and keep its .gz name, so the content decides.
        stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
        try:
            magic, lengths = stream.read(4), stream.read(4 * axes)
            if magic != _UNSIGNED_BYTES + bytes([axes]) or len(lengths) < 4 * axes:
                raise ValueError(f"{path} does not start with the header of a {axes}-axis IDX file of bytes")
            shape = struct.unpack(f">{axes}I", lengths)
            size, values = math.prod(shape), bytearray()
            while len(values) <= size and (chunk := stream.read(1 << 20)):
                values += chunk
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise ValueError(f"{path} is truncated or damaged: {error}") from error
    if not size or len(values) != size:
        held = "more" if len(values) > size else f"{len(values):,}"
        raise ValueError(f"{path}: its header announces {size:,} bytes, in shape {shape}, and it holds {held}")
    return np.frombuffer(values, np.uint8).reshape(shape)


def find_idx(folder: Path) -> Path | None:
    """The training images in `folder` itself or, as torchvision keeps them, in `raw` or `NAME/raw` below it."""
    found = [path for place in (folder, folder / "raw", *folder.glob("*/raw")) for path in _matching(place, IMAGES)]
    training = [path for path in found if not re.search("t10k|test", path.name)]
    if found and not training:
        raise ValueError(f"{folder} lacks train-images-idx3-ubyte; to train on the test images, pass {found[0]}")
    # torchvision keeps each file twice, packed and unpacked.
    distinct = {(path.parent, IMAGES.sub("", path.name)): path for path in reversed(training)}
    if len(distinct) > 1:
        raise ValueError(f"{folder} holds several data sets; pass one of {', '.join(map(str, distinct.values()))}")
    return next(iter(distinct.values()), None)


def read_idx_pair(images: Path) -> Dataset:
    """The file of images, with the file of labels beside it if there is one."""
    stem = re.escape(IMAGES.sub("", images.name))
    labels = _matching(images.parent, re.compile(rf"^{stem}labels[-.]idx1-ubyte(\.gz)?$"))
    if not labels:
        return Dataset.checked(images, read_idx(images, 3), None)
    return Dataset.checked(f"{images} with {labels[0].name}", read_idx(images, 3), read_idx(labels[0], 1))


def _matching(folder: Path, name: re.Pattern[str]) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if name.search(path.name) and path.is_file())

"""Training images, from a name, a file or a folder."""

from dataclasses import replace
from pathlib import Path

from hypkern.gan.data.dataset import Dataset, to_bytes, to_rows
from hypkern.gan.data.folder import read_folder
from hypkern.gan.data.idx import IMAGES, find_idx, read_idx_pair
from hypkern.gan.data.named import NAMES, read_named
from hypkern.gan.data.npz import read_npz

__all__ = ["Dataset", "load_data", "locate", "reload_data", "to_bytes", "to_rows"]

_NEARLY_BLACK = 31  # the most that five bits hold


def locate(source: str | Path) -> str:
    """`source` spelled so that it means the same from any working directory."""
    return str(source) if source in NAMES else str(Path(source).expanduser().resolve())


def load_data(source: str | Path = "digits") -> Dataset:
    """Read `digits`, `mnist` or `fashion-mnist`, IDX files, a Keras-style `.npz`, or a folder of images."""
    data = _read(source, allow_splits=False)
    if Path(source).suffix.lower() == ".npz" and 1 < (brightest := int(data.images.max())) <= _NEARLY_BLACK:
        raise ValueError(
            f"{source}: x_train goes up to only {brightest}, where white is 255, so its images would be nearly black; "
            f"save (x * (255 / {brightest})).round().astype('uint8')"
        )
    return _with_ones_white(data)


def reload_data(source: str | Path, fingerprint: str) -> Dataset:
    """The data of an existing run, which may go on with data that a new run would refuse or read in another way."""
    data = _read(source, allow_splits=True)
    for reading in (_with_ones_white(data), data):
        if reading.fingerprint == fingerprint:
            return reading
    raise ValueError(f"{source} does not hold the images and labels that this run was trained on")


def _with_ones_white(data: Dataset) -> Dataset:
    """A set of zeros and ones alone is black and white."""
    return replace(data, images=data.images * 255) if data.images.max() == 1 else data


def _read(source: str | Path, allow_splits: bool) -> Dataset:
    if source in NAMES:
        return read_named(str(source))
    path = Path(source).expanduser()
    if not path.exists():
        raise FileNotFoundError(f"no such file or folder: {path} (the data sets known by name are {', '.join(NAMES)})")
    if path.is_dir():
        images = find_idx(path)
        return read_idx_pair(images) if images else read_folder(path, allow_splits)
    if IMAGES.search(path.name):
        return read_idx_pair(path)
    if path.suffix.lower() == ".npz":
        return read_npz(path)
    raise ValueError(f"{path} is not a folder, an .npz file or an IDX file named like train-images-idx3-ubyte")

"""Training images, from a name, a file or a folder."""

from pathlib import Path

from hypkern.gan.data.dataset import Dataset, to_bytes, to_rows
from hypkern.gan.data.folder import read_folder
from hypkern.gan.data.idx import IMAGES, find_idx, read_idx_pair
from hypkern.gan.data.named import NAMES, read_named
from hypkern.gan.data.npz import read_npz

__all__ = ["Dataset", "load_data", "locate", "to_bytes", "to_rows"]


def locate(source: str | Path) -> str:
    """`source` spelled so that it means the same from any working directory."""
    return str(source) if source in NAMES else str(Path(source).expanduser().resolve())


def load_data(source: str | Path = "digits") -> Dataset:
    """Read `digits`, `mnist` or `fashion-mnist`, IDX files, a Keras-style `.npz`, or a folder of images."""
    if source in NAMES:
        return read_named(str(source))
    path = Path(source).expanduser()
    if not path.exists():
        raise FileNotFoundError(f"no such file or folder: {path} (the data sets known by name are {', '.join(NAMES)})")
    if path.is_dir():
        images = find_idx(path)
        return read_idx_pair(images) if images else read_folder(path)
    if IMAGES.search(path.name):
        return read_idx_pair(path)
    if path.suffix.lower() == ".npz":
        return read_npz(path)
    raise ValueError(f"{path} is not a folder, an .npz file or an IDX file named like train-images-idx3-ubyte")

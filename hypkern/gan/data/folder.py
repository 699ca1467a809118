"""A folder of image files, with a subfolder per class or with no classes at all."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from tqdm import tqdm

from hypkern.gan.data.dataset import Dataset, check_size
from hypkern.gan.data.splits import refuse_splits
from hypkern.gan.outputs import is_own_picture, is_run

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".pbm", ".pgm", ".ppm")


def read_folder(folder: Path, allow_splits: bool) -> Dataset:
    files = sorted(path.relative_to(folder) for path in _image_files(folder))
    if not files:
        raise ValueError(f"{folder} holds neither IDX files nor images ({', '.join(SUFFIXES)})")
    in_classes = [file for file in files if len(file.parts) > 1]
    labels = [file.parts[0] for file in in_classes]
    if not allow_splits:
        refuse_splits(folder, in_classes)
    if in_classes and (loose := [file for file in files if len(file.parts) == 1]):
        warnings.warn(f"skipping {len(loose)} image(s) in no class folder, such as {folder / loose[0]}", stacklevel=2)
    paths = [folder / file for file in in_classes or files]

    images: list[np.ndarray] = []
    for path in tqdm(paths, "reading images", delay=1, leave=False, disable=None):
        images.append(_read_image(path))
        check_size(path, images[-1].shape)  # now that its channels are known
        if images[-1].shape[:2] != images[0].shape[:2]:
            found, first = (f"{image.shape[1]}×{image.shape[0]}" for image in (images[-1], images[0]))
            raise ValueError(f"{path} is {found} but {paths[0]} is {first}; all images must have one size")
    shape = max(image.shape for image in images)  # one colour image makes the whole set colour
    stacked = np.stack([np.broadcast_to(image, shape) for image in _as_bytes(images)])
    return Dataset.checked(folder, stacked, np.array(labels) if labels else None)


def _image_files(folder: Path) -> list[Path]:
    found = []
    for path in folder.iterdir():
        if path.name.startswith(".") or path.name == "__MACOSX":
            continue
        if path.is_dir():
            found += [] if is_run(path) else _image_files(path)
        elif path.suffix.lower() in SUFFIXES and not is_own_picture(path):
            found.append(path)
    return found


def _as_bytes(images: list[np.ndarray]) -> list[np.ndarray]:
    """Files of 16 or 32 bits often use fewer, as a 12-bit camera's do. The brightest pixel of a type says how many."""
    shifts = {}
    for dtype in {image.dtype for image in images}:
        bits = max(int(image.max()) for image in images if image.dtype == dtype).bit_length()
        shifts[dtype] = 8 if 12 < bits <= 16 else max(bits - 8, 0)
    return [(image >> shifts[image.dtype]).astype(np.uint8) for image in images]


def _read_image(path: Path) -> np.ndarray:
    """The image as a viewer shows it, upright and on white: (h, w, 1) if it is grey, else (h, w, 3)."""
    try:
        # Given a path, Pillow maps an uncompressed TIFF into memory, with the wrong width if the image is turned.
        with path.open("rb") as stream, Image.open(stream) as file:
            check_size(path, (file.height, file.width))
            image = ImageOps.exif_transpose(file)
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(f"{path} is not a readable image: {error}") from error
    if image.mode == "F":
        raise ValueError(f"{path} has floating-point pixels, whose range is unknown; save it with 8 or 16 bits")
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey at 255
        grey = np.asarray(image)
        if grey.min() < 0:
            raise ValueError(f"{path} has pixels below 0 or over 2³¹, so black is unknown; save it with 8 or 16 bits")
        return grey.astype(grey.dtype.newbyteorder("="))[..., None]
    rgb = np.asarray(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")))[..., :3]
    return (rgb[..., :1] if (rgb == rgb[..., :1]).all() else rgb).copy()

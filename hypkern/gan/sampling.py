"""Images from a trained generator."""

import math
import warnings
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from torch import Tensor

from hypkern.gan import networks
from hypkern.gan.checkpoint import Checkpoint
from hypkern.gan.data import to_bytes
from hypkern.gan.devices import usable_device
from hypkern.gan.files import atomic
from hypkern.gan.outputs import SIGNATURE
from hypkern.gan.seeding import seeded
from hypkern.gan.values import unwrapped, whole_number

_CHUNK = 1000
_MAX_BYTES = 8 << 30


def sample(
    run: str | Path, n: int = 100, *, seed: int = 0, label: str | int | None = None, device: str = "cpu"
) -> np.ndarray:
    """`n` images as uint8, (n, h, w) or (n, h, w, 3).

    A conditional model draws the class named `label`, or else classes as often as they occur in its data.
    A run that has not ended gets a warning that names the epoch of its checkpoint.
    """
    checkpoint = Checkpoint.load(run)
    if checkpoint.epoch < checkpoint.config.epochs:
        warnings.warn(f"{run} is unfinished; drawing from {checkpoint.progress}", stacklevel=2)
    return draw(checkpoint, whole_number("n", n), whole_number("seed", seed), unwrapped(label), device)


def draw(checkpoint: Checkpoint, n: int, seed: int, label: str | int | None = None, device: str = "cpu") -> np.ndarray:
    most = _MAX_BYTES // math.prod(checkpoint.shape)
    if not 1 <= n <= most:
        raise ValueError(f"n must be from 1 to {most:,} (8 GiB of images); got {n}")
    if seed < 0:
        raise ValueError(f"seed must be at least 0; got {seed}")
    names, labels = list(checkpoint.classes), torch.zeros(n, dtype=torch.long)
    if not checkpoint.config.conditional:
        if label is not None:
            raise ValueError(f"only a cgan can be asked for a class; this run's loss is {checkpoint.config.loss}")
    elif label is None:
        with seeded(seed, 0):
            labels = torch.tensor(list(checkpoint.classes.values())).double().multinomial(n, replacement=True)
    elif str(label) in names:
        labels.fill_(names.index(str(label)))
    else:
        raise ValueError(f"this run has no class {label!r}; its classes are {', '.join(names)}")
    return _generate(checkpoint, labels, seed, usable_device(device))


def draw_grid(checkpoint: Checkpoint) -> np.ndarray:
    """100 images from fixed noise; a conditional model's classes take turns, so ten classes get a column each."""
    return _generate(checkpoint, torch.arange(100) % max(1, len(checkpoint.classes)), 0, torch.device("cpu"))


@torch.no_grad()
def _generate(checkpoint: Checkpoint, labels: Tensor, seed: int, device: torch.device) -> np.ndarray:
    config, shape = checkpoint.config, checkpoint.shape
    images = torch.empty(len(labels), *shape, dtype=torch.uint8)
    with seeded(seed):
        generator = networks.generator(config, math.prod(shape), len(checkpoint.classes))
    generator.load_state_dict(checkpoint.state["average" if config.average else "generator"]["weights"])
    generator.to(device).eval()
    with seeded(seed, 1):
        for out, classes in zip(images.split(_CHUNK), labels.split(_CHUNK), strict=True):
            noise = torch.randn(len(out), config.noise).to(device, getattr(torch, config.dtype))
            out.copy_(to_bytes(generator(noise, classes.to(device)), shape))
    return images.numpy()


def save_grid(images: np.ndarray, path: str | Path) -> None:
    """A PNG of `images` in a square, with small ones enlarged by a whole factor."""
    height, width = images.shape[1:3]
    zoom = max(1, 56 // max(height, width))
    columns = math.ceil(math.sqrt(len(images)))
    across, down = zoom * width + 2, zoom * height + 2
    size = columns * across + 2, math.ceil(len(images) / columns) * down + 2
    grid = Image.new("L" if images.ndim == 3 else "RGB", size, "gray")
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        grid.paste(Image.fromarray(image.repeat(zoom, 0).repeat(zoom, 1)), (column * across + 2, row * down + 2))
    texts = PngInfo()
    for key, text in SIGNATURE.items():
        texts.add_text(key, text)
    with atomic(Path(path)) as file:
        grid.save(file, "PNG", pnginfo=texts)

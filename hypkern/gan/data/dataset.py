"""A set of images in memory, and their two forms: bytes, and the flat rows in [−1, 1] that the networks see."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

MAX_PIXELS = 128 * 128 * 3  # the default networks then have over 400 million weights


@dataclass(frozen=True, eq=False)
class Dataset:
    """`images` is uint8, (n, h, w) or (n, h, w, 3). `labels` indexes `classes`; unlabelled data has no classes."""

    images: Tensor
    labels: Tensor
    classes: tuple[str, ...]

    @classmethod
    def checked(cls, origin: str | Path, images: np.ndarray, labels: np.ndarray | None) -> "Dataset":
        """From arrays read out of `origin`. Labels may be any numbers or names."""
        if images.ndim == 4 and images.shape[3] == 1:
            images = images[..., 0]
        if not (images.ndim == 3 or images.shape[3:] == (3,)) or not images.size:
            raise ValueError(f"{origin}: expected images of shape (n, h, w) or (n, h, w, 3); got {images.shape}")
        check_size(origin, images.shape[1:])
        pixels = torch.from_numpy(np.require(images, np.uint8, ["C", "W"]))
        if labels is None:
            return cls(pixels, torch.zeros(len(images), dtype=torch.long), ())
        if labels.shape not in ((len(images),), (len(images), 1)):
            raise ValueError(f"{origin}: {len(images)} images need one label each; got labels of shape {labels.shape}")
        names, indices = np.unique(labels.ravel(), return_inverse=True)
        return cls(pixels, torch.from_numpy(indices).long(), tuple(names.astype(str).tolist()))

    def __len__(self) -> int:
        return len(self.images)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.images.shape[1:])

    @property
    def pixels(self) -> int:
        return math.prod(self.shape)

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same images and labels in the same order, whatever files they came from."""
        digest = hashlib.sha256(repr(self.shape).encode())
        digest.update(self.images.numpy().data)
        digest.update(self.labels.numpy().data)
        return digest.hexdigest()[:16]


def check_size(origin: str | Path, shape: Sequence[int]) -> None:
    if math.prod(shape) > MAX_PIXELS:
        raise ValueError(
            f"{origin}: an image of shape {tuple(shape)} is too large for a dense network; "
            "scale the images down to 128×128 or less"
        )


def to_rows(images: Tensor, dtype: torch.dtype = torch.float32) -> Tensor:
    return images.flatten(1).to(dtype).div(127.5).sub_(1)


def to_bytes(rows: Tensor, shape: Sequence[int]) -> Tensor:
    return rows.add(1).mul_(127.5).round_().to(torch.uint8).view(-1, *shape)

"""The small convolutional classifier through which samples are scored, trained once per data set."""

import hashlib
import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from tqdm import tqdm

from hypkern.gan.archives import load_tensors, save_tensors
from hypkern.gan.data import Dataset, to_rows
from hypkern.gan.files import cached
from hypkern.gan.seeding import seeded

RECIPE = 1  # part of the cached file's name; raise it when the network or its training changes
FEATURES = 128
_BATCH, _MOST_STEPS, _MOST_EPOCHS = 128, 2000, 30


@dataclass(frozen=True)
class Classifier:
    """`identity` is a hash of the weights: scores compare only if it is equal. `accuracy` is on unseen images."""

    network: nn.Sequential
    identity: str
    accuracy: float

    @classmethod
    def of(cls, data: Dataset, progress: bool = True) -> "Classifier":
        if len(data.classes) < 2 or len(data) < 10:
            raise ValueError("scoring trains a classifier, which needs ten or more images in two or more classes")
        with seeded(0), cached(f"classifiers/{data.fingerprint}-{RECIPE}.pt") as path:
            network = _network(data.shape, len(data.classes))
            try:
                saved = load_tensors(path)
            except (FileNotFoundError, ValueError):  # a damaged one is trained again
                saved = _fit(network, data, progress)
                save_tensors(path, saved)
        network.load_state_dict(saved["weights"])
        digest = hashlib.sha256(b"".join(weight.numpy().tobytes() for weight in saved["weights"].values()))
        return cls(network.eval(), digest.hexdigest()[:12], saved["accuracy"])

    @torch.no_grad()
    def __call__(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The features and the class logits of uint8 images."""
        features = torch.cat([self.network[:-1](_planes(chunk)) for chunk in images.split(_BATCH)])
        return features, self.network[-1](features)


def _planes(images: Tensor) -> Tensor:
    return to_rows(images).view(*images.shape[:3], -1).permute(0, 3, 1, 2)


def _network(shape: tuple[int, ...], classes: int) -> nn.Sequential:
    """Convolutions halve the image until it is at most 8 pixels across."""
    height, width, channels = (*shape, 1)[:3]
    layers: list[nn.Module] = []
    while channels < 64 or max(height, width) > 8:
        stride = 2 if max(height, width) > 8 else 1
        planes, kernel = (64, 3) if layers else (32, 5)
        layers += [nn.Conv2d(channels, planes, kernel, stride, kernel // 2), nn.BatchNorm2d(planes), nn.ReLU()]
        height, width, channels = math.ceil(height / stride), math.ceil(width / stride), planes
    head = nn.Flatten(), nn.Linear(channels * height * width, FEATURES), nn.ReLU(), nn.Linear(FEATURES, classes)
    return nn.Sequential(*layers, *head)


def _fit(network: nn.Sequential, data: Dataset, progress: bool) -> dict[str, Any]:
    """Train on nine tenths of the data, and measure the accuracy on the rest."""
    unseen, seen = torch.randperm(len(data)).tensor_split([len(data) // 10])
    size = min(_BATCH, len(seen))
    steps = min(_MOST_STEPS, _MOST_EPOCHS * len(seen) // size)
    order = torch.cat([torch.randperm(len(seen)) for _ in range(math.ceil(steps * size / len(seen)))])
    adam = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(adam, 3e-3, total_steps=steps)
    batches = seen[order].split(size)[:steps]
    for batch in tqdm(batches, "training the classifier", leave=False, disable=None if progress else True):
        adam.zero_grad()
        nn.functional.cross_entropy(network(_planes(data.images[batch])), data.labels[batch]).backward()
        adam.step()
        schedule.step()
    network.eval()
    with torch.no_grad():
        guesses = torch.cat([network(_planes(data.images[batch])).argmax(1) for batch in unseen.split(_BATCH)])
    return {"weights": network.state_dict(), "accuracy": (guesses == data.labels[unseen]).double().mean().item()}

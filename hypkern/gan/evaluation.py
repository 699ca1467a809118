"""Scores of a trained GAN."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from hypkern.gan.checkpoint import Checkpoint
from hypkern.gan.classifier import Classifier
from hypkern.gan.data import Dataset
from hypkern.gan.files import write_text
from hypkern.gan.metrics import frechet_distance, inception_score
from hypkern.gan.sampling import draw
from hypkern.gan.seeding import seeded
from hypkern.gan.values import whole_number

SAMPLES = 10_000


@dataclass(frozen=True)
class Scores:
    """FID (lower is better) and Inception Score (higher is better), with what they were measured on.

    The last two are the scores of as many real images, drawn with replacement: the best that a run can hope for.
    """

    fid: float
    inception_score: float
    epoch: int
    samples: int
    sample_seed: int
    classifier: str
    classifier_accuracy: float
    real_fid: float
    real_inception_score: float

    def save(self, run: Path) -> None:
        write_text(run / "scores.json", json.dumps(asdict(self), indent=2) + "\n")


class Judge:
    """Scores runs against one data set, whose features it computes once."""

    def __init__(self, data: Dataset, progress: bool = True) -> None:
        self.classifier = Classifier.of(data, progress)
        self.real, self.real_logits = self.classifier(data.images)

    def score(self, epoch: int, images: torch.Tensor, seed: int) -> Scores:
        features, logits = self.classifier(images)
        with seeded(seed, 2):
            drawn = torch.randint(len(self.real), (len(images),))
        return Scores(
            fid=frechet_distance(self.real, features),
            inception_score=inception_score(logits),
            epoch=epoch,
            samples=len(images),
            sample_seed=seed,
            classifier=self.classifier.identity,
            classifier_accuracy=self.classifier.accuracy,
            real_fid=frechet_distance(self.real, self.real[drawn]),
            real_inception_score=inception_score(self.real_logits[drawn]),
        )


def evaluate(
    run: str | Path, n: int = SAMPLES, *, seed: int = 0, data: str | Path | None = None, progress: bool = True
) -> Scores:
    """Score `n` samples against the training data (at `data`, if it has moved), and write the run's scores.json."""
    n, seed = whole_number("n", n), whole_number("seed", seed)
    if n < 2:
        raise ValueError(f"n must be at least 2; got {n}")
    checkpoint = Checkpoint.load(run)
    images = torch.from_numpy(draw(checkpoint, n, seed))
    scores = Judge(checkpoint.training_data(data), progress).score(checkpoint.epoch, images, seed)
    scores.save(Path(run))
    return scores

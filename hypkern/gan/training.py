"""The training loop."""

import math
import sys
from contextlib import nullcontext
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from hypkern.gan import run as folder
from hypkern.gan.checkpoint import FILE, Checkpoint
from hypkern.gan.config import Config
from hypkern.gan.data import Dataset, load_data, locate, to_rows
from hypkern.gan.devices import Place, mean_over_processes, placed, threads_for
from hypkern.gan.seeding import seeded
from hypkern.gan.step import Step

STEPS_PER_CHECKPOINT = 1000  # rounded to whole epochs
STEPS_PER_CHECK = 100  # reading the losses waits for the device


def train(
    config: Config, out: str | Path, *, device: str = "cpu", cuda_graph: bool = True, progress: bool = True
) -> Path:
    """Train a GAN into the new folder `out`, and return that folder. Under torchrun, training is data-parallel."""
    run = Path(out)
    with placed(device) as place:
        if place.rank == 0:
            folder.require_unused(run)  # before the data, which may be slow to read
        data = load_data(config.data)
        config = replace(config.resolved(data.pixels), data=locate(config.data))
        trainer = _Trainer(run, config, data, place, cuda_graph)
        with folder.locked(run) if place.rank == 0 else nullcontext():
            if place.rank == 0:
                folder.require_unused(run)
            trainer.fit([], progress)
    return run


def resume(
    run: str | Path, *, device: str = "cpu", cuda_graph: bool = True, progress: bool = True, **settings: Any
) -> Path:
    """Continue `run` from its checkpoint, as if it had never stopped.

    `epochs=N` sets a new total, `data=` says where the data has moved, and `average=` starts or drops the average.
    Other `Config` settings must be the run's.
    """
    run = Path(run)
    with placed(device) as place, folder.locked(run) if place.rank == 0 and (run / FILE).exists() else nullcontext():
        checkpoint = Checkpoint.load(run)
        config = continued(run, checkpoint, settings)
        trainer = _Trainer(run, config, checkpoint.training_data(config.data), place, cuda_graph)
        trainer.step.load_state_dict(checkpoint.state)
        trainer.fit(checkpoint.history, progress)
    return run


def continued(run: Path, checkpoint: Checkpoint, settings: dict[str, Any]) -> Config:
    """The run's config with `settings`, if it is still the same run."""
    config = replace(checkpoint.config, **settings).resolved(math.prod(checkpoint.shape))
    for name, old in asdict(checkpoint.config).items():
        if name not in ("epochs", "data", "average") and (new := getattr(config, name)) != old:
            raise ValueError(f"{run} was trained with {name} = {old}, and cannot continue with {new}")
    if config.epochs < checkpoint.epoch:
        raise ValueError(f"epochs is the total: {run} has done {checkpoint.epoch}, more than {config.epochs}")
    return replace(config, data=locate(config.data))


class _Trainer:
    def __init__(self, run: Path, config: Config, data: Dataset, place: Place, cuda_graph: bool) -> None:
        if config.batch_size > len(data):
            raise ValueError(f"batch_size is {config.batch_size}, but {config.data} has only {len(data)} images")
        if config.batch_size % place.processes:
            raise ValueError(f"batch_size {config.batch_size} does not divide among {place.processes} processes")
        self.run, self.config, self.data, self.place = run, config, data, place
        self.images, self.labels = data.images.to(place.device), data.labels.to(place.device)
        self.steps = len(data) // config.batch_size
        self.saved_epoch = 0
        graphed = cuda_graph and place.device.type == "cuda" and place.processes == 1
        self.step = Step(config, data.pixels, len(data.classes), place.device, place.processes > 1, graphed)
        self.weights = [*self.step.discriminator.parameters(), *self.step.generator.parameters()]

    def fit(self, history: list[dict[str, Any]], progress: bool) -> None:
        epochs, leads = self.config.epochs, self.place.rank == 0
        speaks = progress and leads  # on a terminal with a bar, and in a log with a line for each checkpoint
        period = max(1, round(STEPS_PER_CHECKPOINT / self.steps))
        done, total = len(history) * self.steps, epochs * self.steps
        with (
            threads_for(sum(weight.numel() for weight in self.weights)),
            tqdm(initial=done, total=total, unit="step", mininterval=0.5, disable=None if speaks else True) as bar,
        ):
            self.save(history)
            for epoch in range(len(history) + 1, epochs + 1):
                bar.set_description(f"epoch {epoch}/{epochs}", refresh=False)
                history.append(self.train_epoch(epoch, bar))
                if epoch % period == 0 or epoch == epochs:
                    self.save(history)
                    if speaks and bar.disable:
                        line = "epoch {epoch}/{}: d_loss {d_loss:.3f}, g_loss {g_loss:.3f}"
                        print(line.format(epochs, **history[-1]), file=sys.stderr)
                elif leads:
                    folder.append_metrics(self.run, history[-1])

    def batches(self, epoch: int) -> Tensor:
        """This process's share of each batch. Images that do not fill a last batch sit this epoch out."""
        with seeded(self.config.seed, epoch):
            order = torch.randperm(len(self.data))[: self.steps * self.config.batch_size]
        return order.view(self.steps, self.place.processes, -1)[:, self.place.rank].to(self.place.device)

    def train_epoch(self, epoch: int, bar: tqdm) -> dict[str, Any]:
        dtype = getattr(torch, self.config.dtype)
        sums = torch.zeros(2, dtype=dtype, device=self.place.device)
        with seeded(self.config.seed, epoch, self.place.rank, device=self.place.device):
            for done, batch in enumerate(self.batches(epoch), start=1):
                sums += self.step(to_rows(self.images.index_select(0, batch), dtype), self.labels[batch])
                if done % STEPS_PER_CHECK == 0 or done == self.steps:
                    means = mean_over_processes(sums / done) if self.place.processes > 1 else sums / done
                    d_loss, g_loss = means.tolist()
                    if not math.isfinite(d_loss + g_loss):
                        raise self.diverged(f"the loss is not finite in epoch {epoch}")
                    bar.set_postfix(d_loss=f"{d_loss:.3f}", g_loss=f"{g_loss:.3f}", refresh=False)
                bar.update()
        return {
            "epoch": epoch,
            "step": epoch * self.steps,
            "d_loss": d_loss,
            "g_loss": g_loss,
            "c_d": self.step.discriminator.curvature(),
            "c_g": self.step.generator.curvature(),
        }

    def save(self, history: list[dict[str, Any]]) -> None:
        if not all(weight.isfinite().all() for weight in self.weights):  # the last update shows in no loss yet
            raise self.diverged(f"a weight is not finite after epoch {len(history)}")
        self.saved_epoch = len(history)
        if self.place.rank == 0:
            data = self.data
            classes = dict(zip(data.classes, data.labels.bincount().tolist(), strict=False))
            state = self.step.state_dict()
            folder.save(self.run, Checkpoint(self.config, data.shape, classes, data.fingerprint, history, state))

    def diverged(self, symptom: str) -> FloatingPointError:
        return FloatingPointError(
            f"{symptom}, so training stopped. {self.run} keeps the checkpoint of epoch {self.saved_epoch}; "
            "try a new run with a smaller --lr"
        )

"""The checkpoint: all that resuming and sampling need, in one file of tensors and plain values."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hypkern.gan.archives import load_tensors, save_tensors
from hypkern.gan.config import Config
from hypkern.gan.data import Dataset, reload_data
from hypkern.gan.values import unwrapped

FILE = "checkpoint.pt"
VERSION = 3


@dataclass
class Checkpoint:
    """A run at the end of an epoch. It needs no random state: each epoch's streams follow from the seed."""

    config: Config  # resolved
    shape: tuple[int, ...]  # of one image
    classes: dict[str, int]  # each class's name and its number of images
    fingerprint: str  # of the data
    history: list[dict[str, Any]]  # the lines of metrics.jsonl, one per epoch
    state: dict[str, Any]  # `Step.state_dict()`

    @property
    def epoch(self) -> int:
        return len(self.history)

    @property
    def progress(self) -> str:
        return f"epoch {self.epoch} of {self.config.epochs}" + ("" if self.epoch else ", which is untrained")

    def save(self, run: Path) -> None:
        save_tensors(run / FILE, {"version": VERSION, **vars(self), "config": asdict(self.config)})

    @classmethod
    def load(cls, run: str | Path) -> "Checkpoint":
        path = Path(run) / FILE
        if not path.is_file():
            raise FileNotFoundError(f"{run} is not the folder of a run: it has no {FILE}")
        content = load_tensors(path)
        version = content.pop("version", None) if isinstance(content, dict) else None
        if version is not None and version not in range(1, VERSION + 1):
            raise ValueError(f"{path} has format version {version}, and this hypkern reads up to {VERSION}")
        if version is None or content.keys() != cls.__dataclass_fields__.keys():
            raise ValueError(f"{path} is not a checkpoint of hypkern train")
        if version == 1:  # its runs had no saturation penalty
            content["config"]["tanh_limit"] = 0.0
        if version <= 2:
            content["config"].update(recipe="paper", average=False)
        config = Config(**content["config"]).resolved(math.prod(content["shape"]))
        history = [{name: unwrapped(value) for name, value in line.items()} for line in content["history"]]
        return cls(**{**content, "config": config, "history": history})

    def training_data(self, source: str | Path | None = None) -> Dataset:
        """The data that the run was trained on, read from `source` if it has moved."""
        source = source or self.config.data
        try:
            return reload_data(source, self.fingerprint)
        except FileNotFoundError as error:
            raise FileNotFoundError(f"{error}. If the run's data has moved, pass its new place with --data") from error

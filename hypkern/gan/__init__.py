"""Hyperbolic GANs (HGAN, HCGAN and HWGAN) on hypkern's layers: train, sample, score and sweep."""

from hypkern._extras import needs

with needs("gan"):
    from hypkern.gan.config import PRESETS, Config
    from hypkern.gan.data import Dataset, load_data
    from hypkern.gan.evaluation import Scores, evaluate
    from hypkern.gan.sampling import sample, save_grid
    from hypkern.gan.step import Step
    from hypkern.gan.sweeps import sweep
    from hypkern.gan.training import resume, train

__all__ = [
    "PRESETS",
    "Config",
    "Dataset",
    "Scores",
    "Step",
    "evaluate",
    "load_data",
    "resume",
    "sample",
    "save_grid",
    "sweep",
    "train",
]

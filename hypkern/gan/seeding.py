"""Random streams that depend on nothing but their key."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch


@contextmanager
def seeded(*key: int, device: torch.device | None = None) -> Iterator[None]:
    """Seed torch's global generator from `key`, and give the caller its own stream back afterwards."""
    accelerators = [device] if device is not None and device.type != "cpu" else []
    with torch.random.fork_rng(accelerators, device_type=accelerators[0].type if accelerators else "cuda"):
        seed = int(np.random.SeedSequence([len(key), *key]).generate_state(1)[0])
        if accelerators:
            torch.manual_seed(seed)
        else:
            torch.default_generator.manual_seed(seed)
        yield

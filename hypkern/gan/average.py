"""A running average of a network's weights. A GAN circles its equilibrium, and the average lies nearer to it."""

from copy import deepcopy
from typing import Any

import torch
from torch import nn

PERIOD = 8  # steps from one update to the next
SPAN = 500  # steps that the average covers; early on, the last fifth or so


class Average:
    def __init__(self, network: nn.Module) -> None:
        self.network, self.steps = deepcopy(network).requires_grad_(False).eval(), 0
        self._pairs = list(zip(self.network.parameters(), network.parameters(), strict=True))

    def follow(self) -> None:
        """Call it after each step. Up to the first update, it keeps the latest weights."""
        self.steps += 1
        if self.steps % PERIOD == 0 or self.steps < PERIOD:
            self._move(min(1.0, max(PERIOD / SPAN, 5 * PERIOD / (self.steps + 4 * PERIOD))))

    @torch.no_grad()
    def _move(self, share: float) -> None:
        for averaged, latest in self._pairs:
            averaged.lerp_(latest, share)

    def state_dict(self) -> dict[str, Any]:
        return {"weights": self.network.state_dict(), "steps": self.steps}

    def load_state_dict(self, state: dict[str, Any] | None) -> None:
        """With none, it starts again from the latest weights."""
        if state is None:
            self._move(1.0)
        else:
            self.network.load_state_dict(state["weights"])
        self.steps = state["steps"] if state else 0

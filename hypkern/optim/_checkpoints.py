"""Saving and loading an optimiser's state."""

from itertools import chain
from typing import Any

import torch
from torch import Tensor

from hypkern.nn import Curvature
from hypkern.optim._tensors import HALF_TYPES, state_type


class Checkpointed(torch.optim.Optimizer):
    """An optimiser whose groups have a `c`, and whose state may be of a wider type than its parameters."""

    def state_dict(self) -> dict[str, Any]:
        """Leaves out a `c` that is a tensor or a `Curvature`: that belongs to the model."""
        saved = super().state_dict()
        for group in saved["param_groups"]:
            if isinstance(group["c"], Tensor | Curvature):
                del group["c"]
            elif group["c"] is not None:
                group["c"] = float(group["c"])
        return saved

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Also takes geoopt's. Options that it lacks stay as they are, and so does a `c` shared with the model."""
        before = self.param_groups
        seen: list[dict[str, Any]] = []  # what the caller's own hooks have made of `state_dict`
        with (
            self.register_load_state_dict_pre_hook(lambda _, saved: seen.append(saved)),
            self.register_load_state_dict_post_hook(lambda _: self._restore_digits(*seen), prepend=True),
        ):
            super().load_state_dict(state_dict)
        for old, new in zip(before, self.param_groups, strict=True):
            if isinstance(old["c"], Tensor | Curvature) or new.get("c") is None:
                new["c"] = old["c"]
            new.update({**old, **new})

    def _restore_digits(self, saved: dict[str, Any]) -> None:
        """PyTorch has just rounded the state of each parameter to that parameter's type."""
        numbers = chain.from_iterable(group["params"] for group in saved["param_groups"])
        params = chain.from_iterable(group["params"] for group in self.param_groups)
        for number, param in zip(numbers, params, strict=True):
            if param.dtype in HALF_TYPES or param.is_complex():  # complex state it leaves in any type
                for key, value in saved["state"].get(number, {}).items():
                    if key != "step" and isinstance(value, Tensor):
                        self.state[param][key] = value.to(param.device, state_type(param), copy=True)

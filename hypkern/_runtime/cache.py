"""Plans, remembered so that a call like an earlier one costs a dictionary lookup and one test of its tensors."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from torch import Tensor

from hypkern._runtime.torch_private import tensor_guard

_MOST_STEPS = 8192  # in all plans; about 3 KB each
_MOST_PER_KEY = 32

plans: dict[Hashable, list[tuple[Callable[..., bool], Any]]] = {}
_steps = 0


def find(key: Hashable, tensors: Sequence[Tensor]) -> Any:
    for fits, plan in plans.get(key, ()):
        if fits(*tensors):
            return plan
    return None


def remember(key: Hashable, tensors: Sequence[Tensor], plan: Any, steps: int) -> Any:
    global _steps
    _steps += steps
    if _steps > _MOST_STEPS:
        plans.clear()
        _steps = steps
    plans[key] = [(tensor_guard(tensors), plan), *plans.get(key, ())][:_MOST_PER_KEY]
    return plan

from typing import Any

import torch
from torch import Tensor, nn

from hypkern._common.arguments import Learned, Number, curvature
from hypkern._common.call import resolved
from hypkern._runtime.operation import Operation
from hypkern._runtime.torch_private import has_global_hooks, has_hooks

LINKABLE: list[type] = []  # the layers that `FusedSequential` takes apart; their subclasses are not among them
_REFLECT = Operation("reflect", lambda _, args, settings: resolved(*args, *settings))


class Curvature(nn.Module):
    """A curvature that layers can share and learn; calling it gives c.

    It is learned as a multiple of its first value, so one learning rate suits c = 1 and c = 1e-8 alike. A step past 0
    is reflected, so c is never negative.
    """

    multiple: Tensor

    def __init__(self, c: Number, learnable: bool = True) -> None:
        super().__init__()
        c = curvature("Curvature", c.detach().item() if isinstance(c, Tensor) else c)
        self.unit = float(c) or 1.0
        multiple = torch.tensor(float(c) / self.unit)
        if learnable:
            self.multiple = nn.Parameter(multiple)
        else:
            self.register_buffer("multiple", multiple)

    def forward(self) -> Tensor:
        return _REFLECT.run((self.multiple,), (self.unit,))

    # The unit is kept out of the buffers, where `.float()` or `.half()` would round it.
    def get_extra_state(self) -> Tensor:
        return torch.tensor(self.unit, dtype=torch.float64, device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        self.unit = float(state)

    def extra_repr(self) -> str:
        return f"unit={self.unit}, learnable={isinstance(self.multiple, nn.Parameter)}"


AnyCurvature = Number | Curvature


class Curved(nn.Module):
    """A layer with a curvature `c`, which is a number, a tensor, a parameter or a `Curvature`, and a margin `eps`."""

    c: AnyCurvature
    eps: float | None = None

    def __init_subclass__(cls, linkable: bool = False, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if linkable:
            LINKABLE.append(cls)

    def __init__(self, c: AnyCurvature, train_c: bool = False, eps: float | None = None) -> None:
        super().__init__()
        if eps is not None and not 0 <= eps < 1:
            raise ValueError(f"{type(self).__name__}: eps must be at least 0 and below 1, got {eps}")
        self.eps = None if eps is None else float(eps)
        self._hold("c", c, train_c)

    def _hold(self, name: str, c: AnyCurvature, train: bool = False) -> None:
        if not isinstance(c, Curvature):
            c = curvature(type(self).__name__, c)
            if train and not isinstance(c, nn.Parameter):
                c = nn.Parameter(torch.tensor([c.item() if isinstance(c, Tensor) else c]))
        if isinstance(c, Tensor) and not isinstance(c, nn.Parameter):
            self.register_buffer(name, c, persistent=False)  # it moves with the layer, and hyptorch has no key for it
        else:
            setattr(self, name, c)

    def curvature(self, c: AnyCurvature | None = None) -> Number:
        """The value of `c`, by default the layer's own. A parameter that an optimiser took below 0 is reflected."""
        value = self._unresolved(c)
        return _REFLECT.run((value.multiple,), (value.unit,)) if type(value) is Learned else value

    def _unresolved(self, c: AnyCurvature | None = None) -> Any:
        if c is None:
            c = self.c
        if type(c) is float:
            return c
        if isinstance(c, Curvature):
            is_stock = type(c) is Curvature and not has_global_hooks() and not has_hooks(c)
            return Learned(c.multiple, c.unit) if is_stock else c()
        return Learned(c, 1.0) if isinstance(c, nn.Parameter) else c

    def _call(self) -> tuple[Any, tuple[Any, ...], tuple[Any, ...]]:
        """For a layer that is one operation on one input: that, its other arguments and its settings."""
        raise NotImplementedError

    def _run(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        operation, args, settings = self._call()
        return operation((x, *args), self._unresolved(c), self.eps, *settings)

    def _links(self) -> list[tuple[Any, ...]] | None:
        """For `FusedSequential`: activations, and for each operation what `_Stretch._add_curved` takes."""
        (operation, args, settings), c = self._call(), self.c
        return [(operation, args, self, c, settings)] if is_one_number(c) else None

    def _sizes(self) -> str:
        """What its `repr` shows before c and the margin."""
        return ""

    def extra_repr(self) -> str:
        shown = {"c": self.c if isinstance(self.c, float) else None, "eps": self.eps}
        parts = [self._sizes(), *(f"{name}={value}" for name, value in shown.items() if value is not None)]
        return ", ".join(filter(None, parts))


def is_one_number(c: AnyCurvature) -> bool:
    return type(c) is float or not isinstance(c, Tensor) or c.shape in ((), (1,))

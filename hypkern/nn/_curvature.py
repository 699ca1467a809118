import torch
from torch import Tensor, nn

from hypkern._arguments import Number, curvature


def _reflect(x: Tensor) -> Tensor:
    """|x|, but with slope 1 at 0, so that a value there can still be learned."""
    return torch.where(x < 0, -x, x)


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
        multiple = self.multiple
        return self.unit * _reflect(multiple.float() if multiple.dtype.itemsize == 2 else multiple)

    # The unit is kept out of the buffers, where `.float()` or `.half()` would round it.
    def get_extra_state(self) -> Tensor:
        return torch.tensor(self.unit, dtype=torch.float64, device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        self.unit = float(state)

    def extra_repr(self) -> str:
        return f"unit={self.unit}, learnable={isinstance(self.multiple, nn.Parameter)}"


AnyCurvature = Number | Curvature


class Curved(nn.Module):
    """A layer with a curvature `c`: a number, a tensor, a parameter or a `Curvature`."""

    c: AnyCurvature

    def __init__(self, c: AnyCurvature, train_c: bool = False) -> None:
        super().__init__()
        if not isinstance(c, Curvature):
            c = curvature(type(self).__name__, c)
            if train_c and not isinstance(c, nn.Parameter):
                c = nn.Parameter(torch.tensor([c.item() if isinstance(c, Tensor) else c]))
        if isinstance(c, Tensor) and not isinstance(c, nn.Parameter):
            self.register_buffer("c", c, persistent=False)  # it moves with the layer, and hyptorch has no key for it
        else:
            self.c = c

    def curvature(self, c: AnyCurvature | None = None) -> Number:
        """The value of `c`, by default the layer's own. A parameter that an optimiser took below 0 is reflected."""
        if c is None:
            c = self.c
        if type(c) is float:
            return c
        if isinstance(c, Curvature):
            return c()
        return _reflect(c) if isinstance(c, nn.Parameter) else c

    def extra_repr(self) -> str:
        return f"c={self.c}" if isinstance(self.c, float) else ""

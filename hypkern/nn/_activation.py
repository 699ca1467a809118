from collections.abc import Callable
from typing import Any

from torch import Tensor

from hypkern._common import activations
from hypkern._common.arguments import curvature_and_unit
from hypkern.nn._curvature import AnyCurvature, Curved, is_one_number
from hypkern.poincare import expmap0, logmap0
from hypkern.poincare._maps import EXPMAP0, LOGMAP0
from hypkern.poincare._mobius import ACTIVATE


class HypActivation(Curved, linkable=True):
    """An activation in the tangent space at the origin: expmap0 at `c_out` of `activation`(logmap0 at `c`).

    `activation` is any module or function. By default `c_out` is `c`. `dim` holds the coordinates: 1 for images.
    """

    c_out: AnyCurvature | None
    dim = -1

    def __init__(
        self,
        activation: Callable[[Tensor], Tensor],
        c: AnyCurvature,
        c_out: AnyCurvature | None = None,
        *,
        dim: int = -1,
        eps: float | None = None,
    ) -> None:
        super().__init__(c, eps=eps)
        if isinstance(activation, type) or not callable(activation):
            raise TypeError(f"HypActivation: activation must be a module such as nn.ReLU(), got {activation!r}")
        self.activation, self.dim = activation, dim
        if c_out is None:
            self.c_out = None
        else:
            self._hold("c_out", c_out)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        c_in, c_out, activation = self._unresolved(c), self.c_out, self.activation
        known = activations.describe(activation)
        if known is None:
            tangent = activation(logmap0(x, c=c_in, dim=self.dim, eps=self.eps))
            return expmap0(tangent, c=c_in if c_out is None else self._unresolved(c_out), dim=self.dim, eps=self.eps)
        value, unit = (None, None) if c_out is None else curvature_and_unit("HypActivation", self._unresolved(c_out), x)
        return ACTIVATE((x, value), c_in, self.eps, unit, known, self.dim)

    def _links(self) -> list[tuple[Any, ...]] | None:
        known, c, c_out = activations.describe(self.activation), self.c, self.c_out
        c_out = c if c_out is None else c_out
        if known is None or self.dim != -1 or not is_one_number(c) or not is_one_number(c_out):
            return None
        return [(LOGMAP0, (), self, c, (-1, True)), known, (EXPMAP0, (), self, c_out, (-1, True))]

import math
from typing import Any

import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare._linear import MOBIUS_LINEAR


class HypLinear(Curved, linkable=True):
    """The Möbius linear layer (weight ⊗ x) ⊕ expmap0(bias), initialised as `nn.Linear` is."""

    def __init__(
        self, in_features: int, out_features: int, c: AnyCurvature, bias: bool = True, *, eps: float | None = None
    ) -> None:
        super().__init__(c, eps=eps)
        self.in_features, self.out_features = in_features, out_features
        self.weight = nn.Parameter(torch.empty(out_features, in_features))
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(out_features)) if bias else None)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.kaiming_uniform_(self.weight, a=math.sqrt(5))
        if self.bias is not None:
            bound = 1 / math.sqrt(max(self.in_features, 1))
            nn.init.uniform_(self.bias, -bound, bound)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return self._run(x, c)

    def _call(self) -> tuple[Any, ...]:
        return MOBIUS_LINEAR, (self.weight, self.bias), (-1,)

    def _sizes(self) -> str:
        return f"in_features={self.in_features}, out_features={self.out_features}, bias={self.bias is not None}"

import math
from typing import Any

import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare._classifiers import HYPERBOLIC_MLR, POINCARE_LINEAR, POINCARE_MLR


class HyperbolicMLR(Curved, linkable=True):
    """Ganea's multinomial logistic regression: a logit per class from a point. See `poincare.hyperbolic_mlr`."""

    def __init__(self, ball_dim: int, n_classes: int, c: AnyCurvature, *, eps: float | None = None) -> None:
        super().__init__(c, eps=eps)
        self.ball_dim, self.n_classes = ball_dim, n_classes
        self.a_vals = nn.Parameter(torch.empty(n_classes, ball_dim))
        self.p_vals = nn.Parameter(torch.empty(n_classes, ball_dim))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.kaiming_uniform_(self.a_vals, a=math.sqrt(5))
        nn.init.kaiming_uniform_(self.p_vals, a=math.sqrt(5))

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return self._run(x, c)

    def _call(self) -> tuple[Any, ...]:
        return HYPERBOLIC_MLR, (self.p_vals, self.a_vals), ()

    def _sizes(self) -> str:
        return f"ball_dim={self.ball_dim}, n_classes={self.n_classes}"


class ShiftedPlanes(Curved):
    """A hyperplane per output: a row of `weight` is its normal, and `bias` half its distance from the origin."""

    def __init__(self, inputs: int, outputs: int, c: AnyCurvature, bias: bool, fan: int, eps: float | None) -> None:
        super().__init__(c, eps=eps)
        self._deviation = max(fan, 1) ** -0.5
        self.weight = nn.Parameter(torch.empty(outputs, inputs))
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(outputs)) if bias else None)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.normal_(self.weight, std=self._deviation)
        if self.bias is not None:
            nn.init.zeros_(self.bias)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return self._run(x, c)

    def _sizes(self) -> str:
        outputs, inputs = self.weight.shape
        return f"{inputs}, {outputs}, bias={self.bias is not None}"


class PoincareMLR(ShiftedPlanes, linkable=True):
    """The classifier of Hyperbolic Neural Networks++. See `poincare.poincare_mlr`."""

    def __init__(self, ball_dim: int, n_classes: int, c: AnyCurvature, *, eps: float | None = None) -> None:
        super().__init__(ball_dim, n_classes, c, bias=True, fan=ball_dim, eps=eps)
        self.ball_dim, self.n_classes = ball_dim, n_classes

    def _call(self) -> tuple[Any, ...]:
        return POINCARE_MLR, (self.weight, self.bias), (False,)


class PoincareLinear(ShiftedPlanes, linkable=True):
    """The fully connected layer of Hyperbolic Neural Networks++. See `poincare.poincare_linear`."""

    def __init__(
        self, in_features: int, out_features: int, c: AnyCurvature, bias: bool = True, *, eps: float | None = None
    ) -> None:
        super().__init__(in_features, out_features, c, bias, fan=2 * in_features * out_features, eps=eps)
        self.in_features, self.out_features = in_features, out_features

    def _call(self) -> tuple[Any, ...]:
        return POINCARE_LINEAR, (self.weight, self.bias), (True,)

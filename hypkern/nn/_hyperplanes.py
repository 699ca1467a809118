import math

import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare import hyperbolic_mlr, poincare_linear, poincare_mlr


class HyperbolicMLR(Curved):
    """Ganea's multinomial logistic regression: a logit per class from a point. See `poincare.hyperbolic_mlr`."""

    def __init__(self, ball_dim: int, n_classes: int, c: AnyCurvature) -> None:
        super().__init__(c)
        self.ball_dim, self.n_classes = ball_dim, n_classes
        self.a_vals = nn.Parameter(torch.empty(n_classes, ball_dim))
        self.p_vals = nn.Parameter(torch.empty(n_classes, ball_dim))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.kaiming_uniform_(self.a_vals, a=math.sqrt(5))
        nn.init.kaiming_uniform_(self.p_vals, a=math.sqrt(5))

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return hyperbolic_mlr(x, self.p_vals, self.a_vals, c=self.curvature(c))

    def extra_repr(self) -> str:
        return f"ball_dim={self.ball_dim}, n_classes={self.n_classes}, {super().extra_repr()}".removesuffix(", ")


class _ShiftedPlanes(Curved):
    """A hyperplane per output: a row of `weight` is its normal, and `bias` half its distance from the origin."""

    def __init__(self, inputs: int, outputs: int, c: AnyCurvature, bias: bool, fan: int) -> None:
        super().__init__(c)
        self._deviation = max(fan, 1) ** -0.5
        self.weight = nn.Parameter(torch.empty(outputs, inputs))
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(outputs)) if bias else None)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.normal_(self.weight, std=self._deviation)
        if self.bias is not None:
            nn.init.zeros_(self.bias)

    def extra_repr(self) -> str:
        outputs, inputs = self.weight.shape
        return f"{inputs}, {outputs}, bias={self.bias is not None}, {super().extra_repr()}".removesuffix(", ")


class PoincareMLR(_ShiftedPlanes):
    """The classifier of Hyperbolic Neural Networks++. See `poincare.poincare_mlr`."""

    def __init__(self, ball_dim: int, n_classes: int, c: AnyCurvature) -> None:
        super().__init__(ball_dim, n_classes, c, bias=True, fan=ball_dim)
        self.ball_dim, self.n_classes = ball_dim, n_classes

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return poincare_mlr(x, self.weight, self.bias, c=self.curvature(c))


class PoincareLinear(_ShiftedPlanes):
    """The fully connected layer of Hyperbolic Neural Networks++. See `poincare.poincare_linear`."""

    def __init__(self, in_features: int, out_features: int, c: AnyCurvature, bias: bool = True) -> None:
        super().__init__(in_features, out_features, c, bias, fan=2 * in_features * out_features)
        self.in_features, self.out_features = in_features, out_features

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return poincare_linear(x, self.weight, self.bias, c=self.curvature(c))

import torch
from torch import Tensor, nn

from hypkern.nn._batch_norm import PoincareBatchNorm
from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.nn._images import PoincareConv2d
from hypkern.poincare._images import Size
from hypkern.poincare._mobius import mobius_fn_apply
from hypkern.poincare._residual import mobius_add_relu


class PoincareResidualBlock(Curved):
    """The basic block of van Spengler et al.'s Poincaré ResNet: relu(norm(conv(relu(norm(conv(x))))) ⊕ shortcut(x)).

    The convolutions are 3×3. The shortcut is a 1×1 convolution where the shape changes, and otherwise x itself.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        c: AnyCurvature,
        stride: Size = 1,
        momentum: float = 0.1,
        mean: str = "midpoint",
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(c, eps=eps)
        self.conv1 = PoincareConv2d(in_channels, out_channels, 3, c, stride, padding=1, eps=eps)
        self.norm1 = PoincareBatchNorm(out_channels, c, momentum, mean, eps=eps)
        self.conv2 = PoincareConv2d(out_channels, out_channels, 3, c, padding=1, eps=eps)
        self.norm2 = PoincareBatchNorm(out_channels, c, momentum, mean, eps=eps)
        keeps_shape = in_channels == out_channels and self.conv1.stride == (1, 1)
        self.shortcut: nn.Module | None
        self.shortcut = None if keeps_shape else PoincareConv2d(in_channels, out_channels, 1, c, stride, eps=eps)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        value = self._unresolved(c)
        y = mobius_fn_apply(torch.relu, self.norm1(self.conv1(x, c), c), c=value, dim=1, eps=self.eps)
        y = self.norm2(self.conv2(y, c), c)
        return mobius_add_relu(y, x if self.shortcut is None else self.shortcut(x, c), c=value, dim=1, eps=self.eps)

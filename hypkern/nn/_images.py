"""Layers on images, (N, C, H, W), whose pixels are points."""

from math import prod

import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare._images import POINCARE_CONV2D, Size, avg_pool2d, max_pool2d, pool_of, window_of


class PoincareConv2d(Curved):
    """The convolution of Hyperbolic Neural Networks++, initialised as there. See `poincare.poincare_conv2d`."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Size,
        c: AnyCurvature,
        stride: Size = 1,
        padding: Size = 0,
        dilation: Size = 1,
        bias: bool = True,
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(c, eps=eps)
        if min(in_channels, out_channels) < 1:
            raise ValueError(f"PoincareConv2d: channels must be at least 1, got {in_channels} and {out_channels}")
        self.in_channels, self.out_channels = in_channels, out_channels
        window = window_of("PoincareConv2d", kernel_size, stride, padding, dilation)
        self.kernel_size, self.stride, self.padding, self.dilation = window
        self.weight = nn.Parameter(torch.empty(out_channels, in_channels, *self.kernel_size))
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(out_channels)) if bias else None)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.normal_(self.weight, std=(2 * prod(self.weight.shape)) ** -0.5)
        if self.bias is not None:
            nn.init.zeros_(self.bias)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        args = x, self.weight, self.bias
        return POINCARE_CONV2D(args, self._unresolved(c), self.eps, self.stride, self.padding, self.dilation)

    def _sizes(self) -> str:
        window = f"{self.kernel_size}, stride={self.stride}, padding={self.padding}, dilation={self.dilation}"
        return f"{self.in_channels}, {self.out_channels}, {window}, bias={self.bias is not None}"


class _Pool(Curved):
    def __init__(
        self, kernel_size: Size, c: AnyCurvature, stride: Size | None, padding: Size, dilation: Size, eps: float | None
    ) -> None:
        super().__init__(c, eps=eps)
        window = pool_of(type(self).__name__, kernel_size, stride, padding, dilation)
        self.kernel_size, self.stride, self.padding, self.dilation = window

    def _sizes(self) -> str:
        return f"{self.kernel_size}, stride={self.stride}, padding={self.padding}"


class PoincareAvgPool2d(_Pool):
    """The midpoint of each window. See `poincare.avg_pool2d`."""

    def __init__(
        self,
        kernel_size: Size,
        c: AnyCurvature,
        stride: Size | None = None,
        padding: Size = 0,
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(kernel_size, c, stride, padding, 1, eps)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return avg_pool2d(x, self.kernel_size, self.stride, self.padding, c=self._unresolved(c), eps=self.eps)


class PoincareMaxPool2d(_Pool):
    """Each channel's maximum over a window, in the tangent space at the origin. See `poincare.max_pool2d`."""

    def __init__(
        self,
        kernel_size: Size,
        c: AnyCurvature,
        stride: Size | None = None,
        padding: Size = 0,
        dilation: Size = 1,
        ceil_mode: bool = False,
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(kernel_size, c, stride, padding, dilation, eps)
        self.ceil_mode = ceil_mode

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        window = self.kernel_size, self.stride, self.padding, self.dilation
        return max_pool2d(x, *window, self.ceil_mode, c=self._unresolved(c), eps=self.eps)

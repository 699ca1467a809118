"""c as geoopt stores it: in the parameter `isp_c`, whose softplus it is."""

import math

import geoopt
import torch
from torch import Tensor

from hypkern._common.arguments import Number, curvature
from hypkern._runtime.router import is_readable

_FLAT = -800.0  # stands for c = 0: its softplus is 0 even in float64, and unlike −∞ an optimiser can scale it by 0
_LINEAR_FROM = 40.0  # where softplus(x) rounds to x in float64


class CurvedBall(geoopt.PoincareBall):
    """Rounding `isp_c` moves c, so while it has its first value a single c is taken to be exactly the one given."""

    def __init__(self, c: Number = 1.0, learnable: bool = False) -> None:
        super().__init__()
        c = curvature(type(self).__name__, c)
        like = c if isinstance(c, Tensor) else torch.empty(())
        dtype = like.dtype if like.is_floating_point() else torch.get_default_dtype()
        given = torch.as_tensor(c, dtype=torch.float64, device="cpu").detach()
        curvature(type(self).__name__, given)
        isp_c = (given + (-given).expm1().neg().log()).clamp_min(_FLAT).to(dtype)
        self.isp_c = torch.nn.Parameter(isp_c.to(like.device), requires_grad=learnable)
        self._given, self._first = (given.item(), isp_c.item()) if given.numel() == 1 else (math.nan, math.nan)

    @property
    def c(self) -> Tensor:
        isp_c = self.isp_c
        c = torch.nn.functional.softplus(isp_c, threshold=_LINEAR_FROM)
        if isp_c.numel() != 1 or (is_readable(isp_c) and isp_c.item() != self._first):
            return c
        return torch.where(isp_c == self._first, c - c.detach() + self._given, c)

    def _curvature(self) -> Number:
        """c, as a float where that loses no gradient and waits for no device."""
        isp_c = self.isp_c
        if isp_c.ndim > 1 or isp_c.numel() != 1 or (isp_c.requires_grad and torch.is_grad_enabled()):
            return self.c
        if not isp_c.is_cpu:
            return self.c if isp_c.is_mps else self._curvature_on_device()  # Apple's GPUs have no float64
        if not is_readable(isp_c):
            return self.c
        value = isp_c.item()
        if value == self._first:
            return self._given
        return value if value > _LINEAR_FROM else math.log1p(math.exp(value))

    def _curvature_on_device(self) -> Tensor:
        """That float, left on the device. It cannot be kept: fused optimisers and graph replays edit `isp_c` unseen."""
        isp_c = self.isp_c.reshape(()).double()
        c = torch.nn.functional.softplus(isp_c, threshold=_LINEAR_FROM)
        return c.masked_fill_(isp_c == self._first, self._given)

"""c as geoopt stores it: in the parameter `isp_c`, whose softplus it is."""

import math
from typing import Any

import geoopt
import torch
from torch import Tensor

from hypkern._arguments import Number, curvature
from hypkern._runtime.router import are_plain
from hypkern._runtime.torch_private import count_of_edits

_FLAT = -800.0  # stands for c = 0: its softplus is 0 even in float64, and unlike −∞ an optimiser can scale it by 0
_LINEAR_FROM = 40.0  # where softplus(x) rounds to x in float64


class CurvedBall(geoopt.PoincareBall):
    """Rounding `isp_c` moves c, so while it has its first value a single c is taken to be exactly the one given."""

    _last_read: tuple[tuple[int, object], float, Tensor] | None = None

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
        if isp_c.numel() != 1 or (isp_c.is_cpu and are_plain((isp_c,)) and isp_c.item() != self._first):
            return c
        return torch.where(isp_c == self._first, c - c.detach() + self._given, c)

    def _curvature(self) -> Number:
        """c, as a float where that loses no gradient and waits for no device."""
        isp_c = self.isp_c
        is_cpu = isp_c.is_cpu
        if isp_c.requires_grad and (torch.is_grad_enabled() or not is_cpu):
            return self.c
        if isp_c.ndim > 1 or isp_c.numel() != 1 or not are_plain((isp_c,)) or (not is_cpu and isp_c.is_inference()):
            return self.c
        value = isp_c.item() if is_cpu else self._read_if_changed(isp_c)
        if value == self._first:
            return self._given
        return value if value > _LINEAR_FROM else math.log1p(math.exp(value))

    def _read_if_changed(self, isp_c: Tensor) -> float:
        """Reading from a GPU waits for it. An in-place edit through `.data` leaves no trace, and is missed."""
        key = (isp_c.data_ptr(), count_of_edits(isp_c))
        if self._last_read is None or self._last_read[0] != key:
            self._last_read = key, isp_c.item(), isp_c.detach()  # the alias keeps its address from being reused
        return self._last_read[1]

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_last_read": None}

"""Layers on the hyperboloid. PyTorch's own activations, dropout and LayerNorm go between them as they are."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from hypkern.lorentz._layers import LINEAR, MLR
from hypkern.lorentz._maps import EXPMAP0, LOGMAP0
from hypkern.lorentz._sheet import require_curved
from hypkern.nn._curvature import AnyCurvature, Curvature, Curved
from hypkern.nn._hyperplanes import ShiftedPlanes


class _Map(Curved):
    def __init__(self, c: AnyCurvature) -> None:
        super().__init__(c)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return self._run(x, c)


class ToLorentz(_Map, linkable=True):
    """Maps Euclidean features onto the hyperboloid with `lorentz.expmap0`."""

    def _call(self) -> tuple[Any, ...]:
        return EXPMAP0, (), (-1, True)


class FromLorentz(_Map, linkable=True):
    """Maps points of the hyperboloid to Euclidean features with `lorentz.logmap0`."""

    def _call(self) -> tuple[Any, ...]:
        return LOGMAP0, (), (-1, True)


class LorentzLinear(Curved, linkable=True):
    """`nn.Linear` of a point with its time, initialised as in Hypformer. See `lorentz.linear`."""

    def __init__(self, in_features: int, out_features: int, c: AnyCurvature, bias: bool = True) -> None:
        super().__init__(c)
        self._require_curved(self.c)
        self.in_features, self.out_features = in_features, out_features
        self.weight = nn.Parameter(torch.empty(out_features, in_features + 1))
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(out_features)) if bias else None)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        nn.init.xavier_uniform_(self.weight, gain=math.sqrt(2))
        if self.bias is not None:
            nn.init.zeros_(self.bias)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        if c is not None:
            self._require_curved(c)
        return self._run(x, c)

    def _require_curved(self, c: AnyCurvature) -> None:
        require_curved("LorentzLinear", c.multiple if isinstance(c, Curvature) else c)

    def _call(self) -> tuple[Any, ...]:
        return LINEAR, (self.weight, self.bias), ()

    def _sizes(self) -> str:
        return f"in_features={self.in_features}, out_features={self.out_features}, bias={self.bias is not None}"


class LorentzMLR(ShiftedPlanes, linkable=True):
    """`PoincareMLR` for points of the hyperboloid, with the same parameters. See `lorentz.mlr`."""

    def __init__(self, dim: int, n_classes: int, c: AnyCurvature) -> None:
        super().__init__(dim, n_classes, c, bias=True, fan=dim, eps=None)
        self.dim, self.n_classes = dim, n_classes

    def _call(self) -> tuple[Any, ...]:
        return MLR, (self.weight, self.bias), ()

"""Layers that take two points."""

from torch import Tensor

from hypkern._runtime.torch_private import has_global_hooks, has_hooks
from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.nn._linear import HypLinear
from hypkern.poincare import dist, mobius_add
from hypkern.poincare._layers import CONCAT


class ConcatPoincareLayer(Curved):
    """(W₁ ⊗ x1) ⊕ (W₂ ⊗ x2): the ball's counterpart of a linear layer on two concatenated vectors."""

    def __init__(self, d1: int, d2: int, d_out: int, c: AnyCurvature, *, eps: float | None = None) -> None:
        super().__init__(c, eps=eps)
        self.d1, self.d2, self.d_out = d1, d2, d_out
        self.l1 = HypLinear(d1, d_out, c, bias=False, eps=eps)
        self.l2 = HypLinear(d2, d_out, c, bias=False, eps=eps)

    def forward(self, x1: Tensor, x2: Tensor, c: AnyCurvature | None = None) -> Tensor:
        l1, l2 = self.l1, self.l2
        if self._is_stock(l1) and self._is_stock(l2) and not has_global_hooks():
            return CONCAT((x1, x2, l1.weight, l2.weight), self._unresolved(c), self.eps)
        c = self.curvature(c)
        return mobius_add(l1(x1, c), l2(x2, c), c=c, eps=self.eps)

    def _is_stock(self, part: HypLinear) -> bool:
        return type(part) is HypLinear and not has_hooks(part) and part.bias is None and part.eps == self.eps


class HyperbolicDistanceLayer(Curved):
    """The distance between paired rows, with a last dimension of size 1."""

    def __init__(self, c: AnyCurvature, *, eps: float | None = None) -> None:
        super().__init__(c, eps=eps)

    def forward(self, x1: Tensor, x2: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return dist(x1, x2, keepdim=True, c=self._unresolved(c), eps=self.eps)

"""Layers that take two points."""

from torch import Tensor

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.nn._linear import HypLinear
from hypkern.poincare import dist, mobius_add


class ConcatPoincareLayer(Curved):
    """(W₁ ⊗ x1) ⊕ (W₂ ⊗ x2): the ball's counterpart of a linear layer on two concatenated vectors."""

    def __init__(self, d1: int, d2: int, d_out: int, c: AnyCurvature) -> None:
        super().__init__(c)
        self.d1, self.d2, self.d_out = d1, d2, d_out
        self.l1 = HypLinear(d1, d_out, c, bias=False)
        self.l2 = HypLinear(d2, d_out, c, bias=False)

    def forward(self, x1: Tensor, x2: Tensor, c: AnyCurvature | None = None) -> Tensor:
        c = self.curvature(c)
        return mobius_add(self.l1(x1, c), self.l2(x2, c), c=c)


class HyperbolicDistanceLayer(Curved):
    """The distance between paired rows, with a last dimension of size 1."""

    def forward(self, x1: Tensor, x2: Tensor, c: AnyCurvature | None = None) -> Tensor:
        return dist(x1, x2, keepdim=True, c=self.curvature(c))

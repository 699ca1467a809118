from typing import Any

import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare._layers import FROM_POINCARE, TO_POINCARE
from hypkern.poincare._maps import LOGMAP0


class _Map(Curved):
    """A map between the ball and the tangent space at a base point: the origin, or `expmap0(xp)` if that is learned."""

    def __init__(
        self,
        c: AnyCurvature,
        train_c: bool = False,
        train_x: bool = False,
        ball_dim: int | None = None,
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(c, train_c, eps)
        if train_x and ball_dim is None:
            raise ValueError(f"{type(self).__name__}: train_x=True needs ball_dim, got None")
        self.train_x = train_x
        self.xp: nn.Parameter
        self.register_parameter("xp", nn.Parameter(torch.zeros(ball_dim or 0)) if train_x else None)

    def forward(self, x: Tensor) -> Tensor:
        return self._run(x)


class ToPoincare(_Map, linkable=True):
    """Maps Euclidean features onto the ball with the exponential map.

    `riemannian` multiplies the gradient that arrives at the output z by (1 − c|z|²)²/4.
    `clip_r` first shortens a longer input to that length.
    """

    def __init__(
        self,
        c: AnyCurvature,
        train_c: bool = False,
        train_x: bool = False,
        ball_dim: int | None = None,
        riemannian: bool = True,
        clip_r: float | None = None,
        *,
        eps: float | None = None,
    ) -> None:
        super().__init__(c, train_c, train_x, ball_dim, eps=eps)
        if clip_r is not None and not clip_r > 0:
            raise ValueError(f"ToPoincare: clip_r must be positive, got {clip_r}")
        self.riemannian, self.clip_r = riemannian, clip_r

    def _call(self) -> tuple[Any, ...]:
        return TO_POINCARE, (self.xp,), (bool(self.riemannian), None if self.clip_r is None else float(self.clip_r))


class FromPoincare(_Map, linkable=True):
    """Maps points of the ball to Euclidean features with the logarithmic map."""

    def _call(self) -> tuple[Any, ...]:
        return (FROM_POINCARE, (self.xp,), ()) if self.train_x else (LOGMAP0, (), (-1, True))

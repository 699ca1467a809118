import torch
from torch import Tensor, nn

from hypkern._arguments import on_rows
from hypkern._kernels.generated import maps
from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare import expmap, expmap0, logmap, logmap0, project


class _Map(Curved):
    """A map between the ball and the tangent space at a base point: the origin, or `expmap0(xp)` if that is learned."""

    def __init__(self, c: AnyCurvature, train_c: bool = False, train_x: bool = False, ball_dim: int | None = None):
        super().__init__(c, train_c)
        if train_x and ball_dim is None:
            raise ValueError(f"{type(self).__name__}: train_x=True needs ball_dim, got None")
        self.train_x = train_x
        self.xp: nn.Parameter
        self.register_parameter("xp", nn.Parameter(torch.zeros(ball_dim or 0)) if train_x else None)


class ToPoincare(_Map):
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
    ) -> None:
        super().__init__(c, train_c, train_x, ball_dim)
        if clip_r is not None and not clip_r > 0:
            raise ValueError(f"ToPoincare: clip_r must be positive, got {clip_r}")
        self.riemannian, self.clip_r = riemannian, clip_r

    def forward(self, x: Tensor) -> Tensor:
        c = self.curvature()
        if self.clip_r is not None:
            x = project(x, c=self.clip_r**-2.0, eps=0.0)  # onto the ball whose radius is clip_r
        if not self.train_x:
            return on_rows(maps.riemannian_expmap0 if self.riemannian else maps.expmap0, (x,), c, -1, None)
        z = expmap(expmap0(self.xp, c=c), x, c=c)
        return on_rows(maps.riemannian, (z,), c, -1, None) if self.riemannian else z


class FromPoincare(_Map):
    """Maps points of the ball to Euclidean features with the logarithmic map."""

    def forward(self, x: Tensor) -> Tensor:
        c = self.curvature()
        return logmap(expmap0(self.xp, c=c), x, c=c) if self.train_x else logmap0(x, c=c)

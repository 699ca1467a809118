"""Every layer, in a wrapper that also makes its inputs."""

from functools import partial

import torch

from hypkern import nn


class Layer(torch.nn.Module):
    def __init__(self, kind, *args, widths=(6,), **keywords):
        super().__init__()
        if kind is nn.FusedSequential:
            c = nn.Curvature(0.7)
            onto = nn.ToPoincare(c, riemannian=False)
            args = torch.nn.Linear(6, 6), torch.nn.LeakyReLU(), onto, nn.HypLinear(6, 3, c), nn.FromPoincare(c)
        elif not keywords.get("train_c"):
            keywords["c"] = nn.Curvature(0.7)
        self.layer, self.widths = kind(*args, **keywords), widths
        self.scales_gradient = getattr(self.layer, "riemannian", False)

    def inputs(self, rows=5):
        generator = torch.Generator().manual_seed(rows)
        return [(torch.rand(rows, width, generator=generator) - 0.5) / 2 for width in self.widths]

    def forward(self, *inputs):
        return self.layer(*inputs)


_LEARNED = {"c": 0.7, "train_c": True, "train_x": True, "ball_dim": 6}

LAYERS = {
    "HypLinear": partial(Layer, nn.HypLinear, 6, 4),
    "ToPoincare": partial(Layer, nn.ToPoincare),
    "ToPoincare-learned": partial(Layer, nn.ToPoincare, clip_r=0.3, **_LEARNED),
    "FromPoincare": partial(Layer, nn.FromPoincare),
    "FromPoincare-learned": partial(Layer, nn.FromPoincare, **_LEARNED),
    "HyperbolicMLR": partial(Layer, nn.HyperbolicMLR, 6, 4),
    "ConcatPoincareLayer": partial(Layer, nn.ConcatPoincareLayer, 6, 3, 4, widths=(6, 3)),
    "HyperbolicDistanceLayer": partial(Layer, nn.HyperbolicDistanceLayer, widths=(6, 6)),
    "PoincareLinear": partial(Layer, nn.PoincareLinear, 6, 4),
    "PoincareMLR": partial(Layer, nn.PoincareMLR, 6, 4),
    "FusedSequential": partial(Layer, nn.FusedSequential),
}

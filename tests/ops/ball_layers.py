from functools import partial

import torch

from hypkern import nn
from tests.ops._rows import Layer


def _all_learned(kind, c, **keywords):
    """With hyptorch's own parameter for c."""
    return kind(0.7, train_c=isinstance(c, nn.Curvature), train_x=True, ball_dim=6, **keywords)


def _into_another_ball(activation, c, **keywords):
    return nn.HypActivation(activation, c, nn.Curvature(1.3) if isinstance(c, nn.Curvature) else 1.3, **keywords)


def _network(c, **keywords):
    return nn.FusedSequential(
        torch.nn.Linear(6, 6),
        torch.nn.LeakyReLU(),
        nn.ToPoincare(c, riemannian=False, **keywords),
        nn.HypLinear(6, 5, c, **keywords),
        nn.HypActivation(torch.nn.LeakyReLU(0.2), c, **keywords),
        nn.HypLinear(5, 3, c, **keywords),
        nn.FromPoincare(c, **keywords),
    )


LAYERS = [
    Layer("HypLinear", partial(nn.HypLinear, 6, 4)),
    Layer("ToPoincare", nn.ToPoincare),
    Layer("ToPoincare-learned", partial(_all_learned, nn.ToPoincare, clip_r=0.3), representative=True),
    Layer("FromPoincare", nn.FromPoincare),
    Layer("FromPoincare-learned", partial(_all_learned, nn.FromPoincare)),
    Layer("HyperbolicMLR", partial(nn.HyperbolicMLR, 6, 4), representative=True),
    Layer("ConcatPoincareLayer", partial(nn.ConcatPoincareLayer, 6, 3, 4), ((6,), (3,))),
    Layer("HyperbolicDistanceLayer", nn.HyperbolicDistanceLayer, ((6,), (6,))),
    Layer("PoincareLinear", partial(nn.PoincareLinear, 6, 4)),
    Layer("PoincareMLR", partial(nn.PoincareMLR, 6, 4)),
    Layer("HypActivation", partial(nn.HypActivation, torch.nn.ReLU())),
    Layer("HypActivation-c_out", partial(_into_another_ball, torch.nn.LeakyReLU(0.2))),
    Layer("FusedSequential", _network, representative=True),
]

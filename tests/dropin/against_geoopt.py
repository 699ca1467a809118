"""What the comparisons with geoopt's ball share."""

import inspect

import geoopt
import torch
from torch import nn

from hypkern import poincare
from hypkern.geoopt import PoincareBall
from tests.derivatives import assert_agree, derivatives

# The arguments of each method: x is a point, u a vector, r one number per row and m a matrix.
METHODS = {
    **dict.fromkeys(["projx", "logmap0", "lambda_x", "dist0", "antipode", "inv_sproj"], "x"),
    **dict.fromkeys(["dist", "dist2", "logmap", "mobius_add", "mobius_sub", "mobius_coadd", "mobius_cosub"], "xx"),
    **dict.fromkeys(["retr", "expmap", "egrad2rgrad", "norm", "transp0", "transp0back"], "xu"),
    **dict.fromkeys(["transp", "gyration", "dist2plane"], "xxu"),
    **dict.fromkeys(["inner", "retr_transp", "expmap_transp", "transp_follow_retr", "transp_follow_expmap"], "xuu"),
    "expmap0": "u",
    "geodesic": "rxx",
    "geodesic_unit": "rxu",
    "mobius_scalar_mul": "rx",
    "mobius_pointwise_mul": "ux",
    "mobius_matvec": "mx",
}


def sample(kinds, rows=(4, 6), width=3, device="cpu"):
    def make(kind):
        shape = {"r": (*rows, 1), "m": (5, width)}.get(kind, (*rows, width))
        values = torch.randn(shape, dtype=torch.float64, device=device)
        return poincare.project(values / 2, eps=0.3) if kind == "x" else values / 12 if kind == "u" else values / 2

    return [make(kind) for kind in kinds]


class Caller(nn.Module):
    def __init__(self, ball, function):
        super().__init__()
        self.ball, self.function = ball, function

    def forward(self, *args):
        result = self.function(self.ball, *args)
        return torch.stack(result) if isinstance(result, tuple) else result


def compare(function, args, c=0.7, units=1e5, ours=PoincareBall, theirs=geoopt.PoincareBall):
    """The value of `function(ball, *args)`, and its derivatives by `args` and by `isp_c`."""
    results = []
    for cls, device in ((ours, args[0].device), (theirs, "cpu")):
        caller = Caller(cls(torch.as_tensor(c, dtype=torch.float64).clone(), learnable=True).to(device), function)

        def call(isp_c, *args, caller=caller):
            return torch.func.functional_call(caller, {"ball.isp_c": isp_c}, args)

        results.append(derivatives(call, [caller.ball.isp_c, *(arg.to(device) for arg in args)], order=1))
    assert_agree(*results, units=units)


def method(name, **keywords):
    if "keepdim" in inspect.signature(getattr(PoincareBall, name)).parameters:
        keywords.setdefault("keepdim", True)  # without it, geoopt broadcasts some results into a matrix
    return lambda ball, *args: getattr(ball, name)(*args, **keywords)

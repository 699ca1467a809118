"""The op table. A row here is all that an op needs to be covered by every generic test, on every back end."""

from collections.abc import Callable
from dataclasses import dataclass, field

import torch

from hypkern import poincare, reference

# Kinds of argument. Those in PER_ROW have a leading shape; the others are shared by all rows.
POINT, TANGENT, NUMBER, MATRIX, BIAS = "point", "tangent", "number", "matrix", "bias"
ANCHORS = "anchors"  # a matrix whose rows are points, or tangent vectors at the origin
PER_ROW = (POINT, TANGENT, NUMBER)
OUT_FEATURES = 4


@dataclass(frozen=True)
class Op:
    """`hypkern.poincare`, `hypkern.reference` and `exact.Ball` each have a function of this name."""

    name: str
    arguments: dict[str, str] = field(hash=False)
    result: str
    fixed: tuple[Callable, ...] = ()  # leading arguments that are not tensors
    shares_ball: bool = False  # its rows meet, so it takes one c and no dim
    has_kink: bool = False  # where it is 0, it has no derivative
    takes_klein: bool = False  # its points are those of the Klein model, which are projected in another way

    @property
    def kinds(self):
        return list(self.arguments.values())

    def __call__(self, *args, **keywords):
        return getattr(poincare, self.name)(*self.fixed, *args, **keywords)

    def reference(self, *args, **keywords):
        return getattr(reference, self.name)(*self.fixed, *args, **keywords)

    def expected(self, *args, **keywords):
        """The reference, where its speed does not come from a sum that cancels."""
        if self.name == "dist_matrix":
            return reference.dist(args[0][..., None, :], args[1], **keywords)
        return self.reference(*args, **keywords)

    def sample(self, rows=(5,), width=3, dtype=torch.float64, device="cpu", c=1.0, out_features=OUT_FEATURES, seed=0):
        """Random arguments, well inside the ball."""
        generator = torch.Generator().manual_seed(seed)

        def vectors(*shape):
            directions = torch.randn(*shape, generator=generator, dtype=torch.float64)
            lengths = 0.1 + 0.6 * torch.rand(*shape[:-1], 1, generator=generator, dtype=torch.float64)
            return directions / directions.norm(dim=-1, keepdim=True) * lengths

        make = {
            POINT: lambda: vectors(*rows, width) / max(c, 1) ** 0.5,
            TANGENT: lambda: vectors(*rows, width) / max(c, 1) ** 0.5,
            NUMBER: lambda: 3 * vectors(*rows, 1),
            MATRIX: lambda: vectors(out_features, width),
            ANCHORS: lambda: vectors(out_features, width) / max(c, 1) ** 0.5,
            BIAS: lambda: vectors(out_features) / max(c, 1) ** 0.5,
        }
        return [make[kind]().to(device, dtype) for kind in self.kinds]


def _halve_and_reverse(u):
    return u.flip(-1) / 2


OPS = [
    Op("project", {"x": TANGENT}, POINT),
    Op("lambda_x", {"x": POINT}, NUMBER),
    Op("expmap0", {"u": TANGENT}, POINT),
    Op("logmap0", {"y": POINT}, TANGENT),
    Op("expmap", {"x": POINT, "u": TANGENT}, POINT),
    Op("logmap", {"x": POINT, "y": POINT}, TANGENT),
    Op("mobius_add", {"x": POINT, "y": POINT}, POINT),
    Op("mobius_scalar_mul", {"r": NUMBER, "x": POINT}, POINT),
    Op("mobius_matvec", {"m": MATRIX, "x": POINT}, POINT),
    Op("mobius_linear", {"x": POINT, "weight": MATRIX, "bias": BIAS}, POINT),
    Op("mobius_fn_apply", {"x": POINT}, POINT, fixed=(_halve_and_reverse,)),
    Op("gyration", {"x": POINT, "y": POINT, "v": TANGENT}, TANGENT),
    Op("transp", {"x": POINT, "y": POINT, "v": TANGENT}, TANGENT),
    Op("dist", {"x": POINT, "y": POINT}, NUMBER, has_kink=True),
    Op("sqdist", {"x": POINT, "y": POINT}, NUMBER),
    Op("dist_matrix", {"x": POINT, "y": ANCHORS}, NUMBER, shares_ball=True),
    Op("hyperbolic_mlr", {"x": POINT, "p_vals": ANCHORS, "a_vals": MATRIX}, NUMBER, shares_ball=True),
    Op("poincare_mlr", {"x": POINT, "weight": MATRIX, "bias": BIAS}, NUMBER, shares_ball=True),
    Op("poincare_linear", {"x": POINT, "weight": MATRIX, "bias": BIAS}, POINT, shares_ball=True),
    Op("dist0", {"x": POINT}, NUMBER, has_kink=True),
    Op("p2k", {"x": POINT}, TANGENT),  # its result keeps no margin
    Op("k2p", {"x": POINT}, POINT, takes_klein=True),
    Op("lorenz_factor", {"x": POINT}, NUMBER, takes_klein=True),
]

import torch
from mpmath import mp

from hypkern import lorentz
from hypkern.reference import lorentz as reference
from tests.exact_lorentz import Sheet
from tests.ops._features import Feature
from tests.ops._geometry import Geometry, place_at_radii
from tests.ops._kinds import ANCHORS, POINT, POINTS, TANGENT


class _Sheet(Geometry):
    prefix, module, reference = "lorentz.", lorentz, reference
    lacks = Feature.EPS | Feature.PROJECTION
    curvatures = (0.0, 1e-8, 1e-3, 1.0, 30.0)

    def exact(self, c, dtype):
        return Sheet(c, self.limit(dtype))

    def unit(self, c, points):
        return mp.sqrt(1 + c * max((point @ point for point in points), default=0))

    def hard_inputs(self, op, c, dtype, draw):
        """Radii are values of √c·|x|, or plain lengths where the space is all but flat."""

        def arguments(radii, length, relation=None):
            args, vectors = place_at_radii(op, draw(), radii, length)
            if relation:
                other = args[op.places(ANCHORS)[0]][0] if ANCHORS in op.kinds else vectors[1]
                other.copy_(relation(vectors[0], other * length / other.norm()))
            return args

        lengths = {"unit": 1.0} if c < 1 else {}
        if c:
            lengths["curved"] = c**-0.5
        for name, length in lengths.items():
            yield f"origin, {name}", length, arguments([0], length)
            is_far = name == "curved" and op.kinds != [TANGENT]
            far = [[40], [7000], [7000, 0.5], [0.5, 7000]] if is_far else [[8], [20]] if name == "curved" else []
            for radii in [[1e-6], [0.03], [0.3, 0.6], [3, 1.5], *far]:
                yield f"radii {radii}, {name}", length, arguments(radii, length)
            if op.kinds.count(POINT) > 1 or POINTS in op.kinds or ANCHORS in op.kinds:
                yield f"one at the origin, {name}", length, arguments([0, 0.5], length)
                for radius in (0.5, 1000) if name == "curved" else (0.5,):
                    for factor, apart in [(1, 0), (1, 1e-4), (1, 0.3), (1.001, 1e-3), (-1, 0), (-1, 1e-2)]:
                        args = arguments([radius], length, lambda x, y, f=factor, a=apart: f * x + a * y)
                        yield f"y = {factor}·x + {apart:.0e} at {radius}, {name}", length, args

    def limit(self, dtype, eps=None):
        return 2.0**40 if dtype is torch.float64 else 2.0**15


SHEET = _Sheet()

import torch

from hypkern import poincare, reference
from tests import exact
from tests.ops._geometry import Geometry, place_at_radii
from tests.ops._kinds import POINT, POINTS, TANGENT

MARGINS = {torch.float32: 1e-3, torch.float64: 1e-5, torch.float16: 1e-3, torch.bfloat16: 4e-3}


class _Ball(Geometry):
    prefix, module, reference = "", poincare, reference

    def exact(self, c, dtype):
        return exact.Ball(c, MARGINS[dtype])

    def unit(self, c, points):
        return 1 / (1 - c * max((point @ point for point in points), default=0))

    def hard_inputs(self, op, c, dtype, draw):
        """Radii are fractions of the ball's, or plain lengths where that is vast."""

        def arguments(radii, length, relation=None):
            args, vectors = place_at_radii(op, draw(), radii, length)
            if relation:
                vectors[1].copy_(relation(*vectors[:2]))
            return args

        rim = 1 - 1.5 * MARGINS[dtype]
        lengths = {"unit": 1.0} if c < 1 else {}
        if c:
            lengths["ball"] = c**-0.5
        for name, length in lengths.items():
            yield f"origin, {name}", length, arguments([0], length)
            at_rim = [[rim], [rim, 0.5], [0.5, rim]] if name == "ball" else []
            for radii in [[1e-4], [0.03], [0.3, 0.6], [0.72, 0.2], [0.9], *at_rim]:
                yield f"radii {radii}, {name}", length, arguments(radii, length)
            if op.kinds[0] == TANGENT and POINT not in op.kinds:
                for radius in (1.01, 3.0, 20.0):
                    yield f"length {radius}, {name}", length, arguments([radius], length)
            if op.kinds.count(POINT) > 1 or POINTS in op.kinds:
                yield f"one at the origin, {name}", length, arguments([0, 0.5], length)
                for radius in (0.5, rim) if name == "ball" else (0.5,):
                    for sign in (1, -1):
                        for apart in (0, 1e-2 * (1 - radius), 0.3 * (1 - radius)):
                            args = arguments([radius], length, lambda x, y, s=sign, a=apart: s * x + a * y)
                            yield f"y = {sign}·x + {apart:.0e} at {radius}, {name}", length, args

    def limit(self, dtype, eps=None):
        return 1 - (eps or MARGINS[dtype])

    def near_limit(self, dtype):
        return [0.998, 0.9995, 1.0, 1.3, 50.0]

    def admit(self, op, x, eps):
        x = poincare.project(x, eps=eps)
        return poincare.p2k(x) if op.takes_klein else x


BALL = _Ball()

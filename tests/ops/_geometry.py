from itertools import cycle

import torch

from tests.ops._features import Feature
from tests.ops._kinds import ANCHORS, BIAS, VECTORS


def place_at_radii(op, args, radii, length):
    """The arguments in units of `length`, with their vectors at each of `radii` in turn; and views of those vectors."""
    pairs = list(zip(args, op.kinds, strict=True))
    vectors = [row for arg, kind in pairs if kind in VECTORS for row in torch.atleast_2d(arg)]
    for vector, radius in zip(vectors, cycle(radii)):
        vector *= radius * length / vector.norm()
    return [arg * length if kind in (BIAS, ANCHORS) else arg for arg, kind in pairs], vectors


class Geometry:
    """What the generic tests must know of a model of hyperbolic space. A subclass has one instance."""

    prefix: str  # of its ops' ids
    module: object  # has a function for each op's name
    reference: object  # likewise, in plain PyTorch
    lacks = Feature.NONE  # what none of its ops has
    curvatures = (0.0, 1e-16, 1e-8, 1e-3, 1.0, 100.0)  # at which accuracy is tested
    tolerances = (16, 64, 256)  # for the value, the gradient and the second derivative, in eps·`unit`

    def exact(self, c, dtype):
        """An object with a method for each op's name, on NumPy arrays of `mpf`. c is a positive `mpf`."""
        raise NotImplementedError

    def unit(self, c, points):
        """The unit of error as a multiple of eps, given the points that go in and come out, as arrays of `mpf`."""
        raise NotImplementedError

    def hard_inputs(self, op, c, dtype, draw):
        """Yields a label, the natural length, and one row of arguments in float64. `draw()` gives ordinary ones."""
        raise NotImplementedError

    def vectors(self, generator, *shape, c=0.0):
        """Ordinary points or tangent vectors, in float64."""
        directions = torch.randn(*shape, generator=generator, dtype=torch.float64)
        lengths = 0.1 + 0.6 * torch.rand(*shape[:-1], 1, generator=generator, dtype=torch.float64)
        return directions / directions.norm(dim=-1, keepdim=True) * lengths / max(c, 1) ** 0.5

    def limit(self, dtype, eps=None):
        """The largest √c·|x| of a returned point."""
        raise NotImplementedError

    def near_limit(self, dtype):
        """Five values of √c·|x| for inputs, from just within the limit to far beyond it."""
        return [self.limit(dtype) * factor for factor in (0.5, 0.999, 1.0, 1.3, 50.0)]

    def admit(self, op, x, eps):
        """What `op` takes a point outside the space for, at c = 1. Only for `Feature.PROJECTION`."""
        raise NotImplementedError

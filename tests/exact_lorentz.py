"""The Lorentz model's definitions in mpmath, by Minkowski products of whole vectors. See `exact`."""

from dataclasses import dataclass

import numpy as np
from mpmath import mp

from tests.exact import Ball, norm


def minkowski(x, y):
    return x[1:] @ y[1:] - x[0] * y[0]


@dataclass
class Sheet:
    c: object
    limit: float

    def with_time(self, x):
        return np.array([mp.sqrt(1 / self.c + x @ x), *x])

    def tangent_with_time(self, x, v):
        return np.array([x @ v / self.with_time(x)[0], *v])

    def _bounded(self, x):
        r = mp.sqrt(self.c) * norm(x)
        return x * (self.limit / r) if r > self.limit else x

    def _cosh(self, x, y):
        return max(-self.c * minkowski(self.with_time(x), self.with_time(y)), 1) if any(x != y) else mp.mpf(1)

    def expmap(self, x, u):
        whole = self.tangent_with_time(x, u)
        r = mp.sqrt(self.c * minkowski(whole, whole))
        return self._bounded(x * mp.cosh(r) + u * (mp.sinh(r) / r if r else 1))

    def logmap(self, x, y):
        cosh = self._cosh(x, y)
        return (y - x * cosh) * (mp.acosh(cosh) / mp.sqrt(cosh**2 - 1) if cosh > 1 else 1)

    def expmap0(self, u):
        return self.expmap(0 * u, u)

    def logmap0(self, y):
        return self.logmap(0 * y, y)

    def transp(self, x, y, v):
        return v + (x + y) * (
            self.c * minkowski(self.with_time(y), self.tangent_with_time(x, v)) / (1 + self._cosh(x, y))
        )

    def to_poincare(self, x):
        return x / (1 + mp.sqrt(1 + self.c * (x @ x)))

    def from_poincare(self, x):
        return self._bounded(x * (2 / (1 - self.c * (x @ x))))

    def add(self, x, y):
        return self.from_poincare(Ball(self.c, 0).mobius_add(self.to_poincare(x), self.to_poincare(y)))

    def dist(self, x, y):
        return 2 * mp.asinh(mp.sqrt(self.c * self._squared_chord(x, y)) / 2) / mp.sqrt(self.c)

    def _squared_chord(self, x, y):
        d = self.with_time(y) - self.with_time(x)
        return minkowski(d, d)

    def sqdist(self, x, y):
        return self.dist(x, y) ** 2

    def dist0(self, x):
        return self.dist(0 * x, x)

    def dist_matrix(self, x, y):
        return np.array([self.dist(x, row) for row in y])

    def centroid(self, x, weights):
        total = sum(self.with_time(row) * w for row, w in zip(x, weights, strict=True))
        return total[1:] / mp.sqrt(-self.c * minkowski(total, total))

    def half_aperture(self, x, min_radius=0.1):
        r = mp.sqrt(self.c) * norm(x)
        return mp.asin(2 * min_radius / r) if r > 2 * min_radius else mp.pi / 2

    def exterior_angle(self, x, y):
        """By the metric at x. The origin and equal points have no angle, and so no derivative."""
        if not any(x != y) or not any(x):
            return mp.mpf(0)
        u, v = (
            self.tangent_with_time(x, x),
            self.tangent_with_time(x, y - x * (1 + self.c * self._squared_chord(x, y) / 2)),
        )
        return mp.acos(max(-1, min(1, minkowski(u, v) / mp.sqrt(minkowski(u, u) * minkowski(v, v)))))

    def mlr(self, x, weight, bias):
        return Ball(self.c, 0).poincare_mlr(self.to_poincare(x), weight, bias)

"""The definitions in mpmath, as the papers give them. They cancel badly, so they run at 200 digits.

Vectors and matrices are NumPy arrays of `mpf`. c must be positive; `oracle` stands a tiny one in for 0.
"""

from dataclasses import dataclass

import numpy as np
from mpmath import mp


def norm(x):
    return mp.sqrt(x @ x)


@dataclass
class Ball:
    c: object
    margin: float

    def _rescale(self, function, x):
        """The vector along x whose √c·length is function(√c·|x|), for a function that starts as the identity."""
        r = mp.sqrt(self.c) * norm(x)
        return x * (function(r) / r) if r else x

    def _add(self, x, y):
        c = self.c
        numerator = x * (1 + 2 * c * (x @ y) + c * (y @ y)) + y * (1 - c * (x @ x))
        return numerator / (1 + 2 * c * (x @ y) + c * c * (x @ x) * (y @ y))

    def project(self, x):
        return self._rescale(lambda r: min(r, 1 - mp.mpf(self.margin)), x)

    def lambda_x(self, x):
        return 2 / (1 - self.c * (x @ x))

    def expmap0(self, u):
        return self.project(self._rescale(mp.tanh, u))

    def logmap0(self, y):
        return self._rescale(mp.atanh, y)

    def expmap(self, x, u):
        return self.mobius_add(x, self._rescale(mp.tanh, u * (self.lambda_x(x) / 2)))

    def logmap(self, x, y):
        return self.logmap0(self._add(-x, y)) * (2 / self.lambda_x(x))

    def mobius_add(self, x, y):
        return self.project(self._add(x, y))

    def mobius_scalar_mul(self, r, x):
        return self.expmap0(self.logmap0(x) * r)

    def mobius_matvec(self, m, x):
        return self.expmap0(m @ self.logmap0(x))

    def mobius_linear(self, x, weight, bias):
        return self.mobius_add(self.mobius_matvec(weight, x), self.expmap0(bias))

    def mobius_fn_apply(self, fn, x):
        return self.expmap0(fn(self.logmap0(x)))

    def gyration(self, x, y, v):
        small = mp.mpf(10) ** -3 / (1 + mp.sqrt(self.c) * norm(v))  # the definition takes a point; the map is linear
        return self._add(-self._add(x, y), self._add(x, self._add(y, v * small))) / small

    def transp(self, x, y, v):
        return self.gyration(y, -x, v) * (self.lambda_x(x) / self.lambda_x(y))

    def dist0(self, x):
        return 2 * norm(self.logmap0(x))

    def dist(self, x, y):
        return self.dist0(self._add(-x, y))

    def dist_matrix(self, x, y):
        return np.array([self.dist(x, row) for row in y])

    def _to_plane(self, x, p, a):
        """The signed distance from x to the hyperplane through p with normal a (Ganea et al., theorem 5)."""
        z, root = self._add(-p, x), mp.sqrt(self.c)
        return mp.asinh(2 * root * (z @ a) / ((1 - self.c * (z @ z)) * norm(a))) / root

    def hyperbolic_mlr(self, x, p_vals, a_vals):
        planes = [(p, a * (2 / self.lambda_x(p))) for p, a in zip(map(self.expmap0, p_vals), a_vals, strict=True)]
        return np.array([self.lambda_x(p) * norm(a) * self._to_plane(x, p, a) for p, a in planes])

    def poincare_mlr(self, x, weight, bias):
        planes = [(self._rescale(mp.tanh, z * (r / norm(z))), z) for z, r in zip(weight, bias, strict=True)]
        return np.array([2 * norm(z) * self._to_plane(x, p, z) for p, z in planes])

    def poincare_linear(self, x, weight, bias):
        root = mp.sqrt(self.c)
        w = np.array([mp.sinh(root * v) / root for v in self.poincare_mlr(x, weight, bias)])
        return self.project(w / (1 + mp.sqrt(1 + self.c * (w @ w))))

    def sqdist(self, x, y):
        return self.dist(x, y) ** 2

    def p2k(self, x):
        return x * (2 / (1 + self.c * (x @ x)))

    def k2p(self, x):
        return self.project(x / (1 + 1 / self.lorenz_factor(x)))

    def lorenz_factor(self, x):
        return 1 / mp.sqrt(1 - self.c * (x @ x))

    def poincare_mean(self, points, dim=-2):
        return self.weighted_midpoint(points, [1] * len(points))

    def weighted_midpoint(self, points, weights, reducedim=(-2,), lincomb=False, posweight=False):
        if posweight:
            points, weights = [x if w >= 0 else -x for x, w in zip(points, weights, strict=True)], abs(weights)
        klein = [self.p2k(x) for x in points]
        masses = [w * self.lorenz_factor(k) for k, w in zip(klein, weights, strict=True)]
        centre = sum(k * mass for k, mass in zip(klein, masses, strict=True)) / sum(masses)
        mean = centre / (1 + 1 / self.lorenz_factor(centre))
        return self.mobius_scalar_mul(sum(weights), mean) if lincomb else self.project(mean)

    def retr(self, x, u):
        return self.project(x + u)

    def egrad2rgrad(self, x, u):
        return u / self.lambda_x(x) ** 2

    def inner(self, x, u, v):
        return self.lambda_x(x) ** 2 * (u @ v)

    def norm(self, x, u):
        return mp.sqrt(self.inner(x, u, u))

    def transp0(self, y, u):
        return self.transp(y * 0, y, u)

    def transp0back(self, y, u):
        return self.transp(y, y * 0, u)

    def dist2plane(self, x, p, a, signed=False, scaled=False):
        distance = self._to_plane(x, p, a) if norm(a) else mp.zero
        return (distance if signed else abs(distance)) * (norm(a) if scaled else 1)

    def geodesic(self, t, x, y):
        return self.mobius_add(x, self._rescale(mp.tanh, self.logmap0(self._add(-x, y)) * t))

    def geodesic_unit(self, t, x, u):
        return self.mobius_add(x, self._rescale(mp.tanh, u * (t / 2 / (norm(u) or 1))))

    def mobius_sub(self, x, y):
        return self.mobius_add(x, -y)

    def mobius_coadd(self, x, y):
        return self.mobius_add(x, self.gyration(x, -y, y))

    def mobius_cosub(self, x, y):
        return self.mobius_coadd(x, -y)

    def mobius_pointwise_mul(self, w, x):
        return self.expmap0(w * self.logmap0(x))

"""The definitions in mpmath, as the papers give them. They cancel badly, so they run at 200 digits.

Vectors and matrices are NumPy arrays of `mpf`. c must be positive; `oracle` stands a tiny one in for 0.
"""

from dataclasses import dataclass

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

    def mobius_fn_apply(self, x):
        return self.expmap0(self.logmap0(x)[::-1] / 2)

    def gyration(self, x, y, v):
        small = mp.mpf(10) ** -3 / (1 + mp.sqrt(self.c) * norm(v))  # the definition takes a point; the map is linear
        return self._add(-self._add(x, y), self._add(x, self._add(y, v * small))) / small

    def transp(self, x, y, v):
        return self.gyration(y, -x, v) * (self.lambda_x(x) / self.lambda_x(y))

    def dist0(self, x):
        return 2 * norm(self.logmap0(x))

    def dist(self, x, y):
        return self.dist0(self._add(-x, y))

    def sqdist(self, x, y):
        return self.dist(x, y) ** 2

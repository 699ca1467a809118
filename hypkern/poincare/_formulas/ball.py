"""The Poincaré ball of curvature −c: the pieces from which the ops are built."""

from __future__ import annotations

from dataclasses import dataclass

from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Learnable,
    Scalar,
    Vector,
    capped_dot,
    detach,
    formed,
    if_extreme,
    is_zero,
    maximum,
    minimum,
    peak,
    root,
    sqrt,
    total,
    unlikely,
    where,
)
from hypkern._compiler.ratios import artanhc, tanhc


@dataclass
class Point:
    """A point strictly inside the ball, with t = c|v|² and gap = 1 − t."""

    v: Vector
    t: Scalar
    gap: Scalar

    @classmethod
    def at(cls, v: Vector, t: Scalar) -> Point:
        return cls(v, t, 1 - t)

    def __neg__(self) -> Point:
        return Point(-self.v, self.t, self.gap)


@dataclass
class Ball:
    """`limit` is the largest √c·|x| of a returned point. From c|x|² = `rim` on, an input counts as outside."""

    c: Learnable
    limit: Constant
    rim: Constant

    def __post_init__(self) -> None:
        # A c on a GPU cannot be checked without waiting for it, so there a negative one gives NaN.
        self.c = if_extreme(self.c < 0, where(self.c < 0, sqrt(detach(self.c)), self.c), self.c)

    def shorten_if_huge(self, v: Vector) -> Vector:
        """`v`, shortened if it reaches so far past the rim that only its direction counts and c|v|² might overflow."""
        squared = capped_dot(v, v)
        reach = sqrt(detach(self.c)) * 2.0**-12 * peak(v)
        return if_extreme((squared > 2.0**100) | (self.c * squared > 2.0**40), formed(v / maximum(reach, 1)), v)

    def point(self, x: Vector) -> Point:
        """An input: taken as it is inside the ball, and projected if it is outside or within rounding of the rim."""
        return self.admit(self.shorten_if_huge(x))

    def admit(self, x: Vector) -> Point:
        """`point`, for a vector whose squared length does not overflow."""
        t = self.c * capped_dot(x, x)
        outside = t >= self.rim
        return self._pull_in(outside, x, t, 1, t)

    def project(self, x: Vector) -> Point:
        """A result, brought within the limit. Its squared length must not overflow."""
        t = self.c * capped_dot(x, x)
        beyond = t > self.limit * self.limit
        return self._pull_in(beyond, x, t, 1, t)

    def exp0(self, u: Vector, gain: Scalar | None = None) -> Point:
        """expmap0(gain·u). A point at the limit does not depend on `gain`, and its derivative by it is exactly 0."""
        ratio = const(1)
        if gain is not None:
            fixed = where(is_zero(gain), 1, detach(gain))
            u, ratio = fixed * u, gain / fixed
        u = self.shorten_if_huge(u)
        t_fixed = self.c * capped_dot(u, u)
        t = ratio * ratio * t_fixed
        shrink = tanhc(t)
        reached = t * shrink * shrink
        beyond = reached > self.limit * self.limit
        return self._pull_in(beyond, u, t_fixed, ratio * shrink, reached)

    def log0(self, y: Point) -> Vector:
        stretch = artanhc(y.t)
        return stretch * y.v

    def add(self, x: Point, y: Point) -> Vector:
        """x ⊕ y, not projected."""
        s = formed(x.v + y.v)
        k = self.c * capped_dot(s, s)
        denominator = x.gap * y.gap + k
        return (x.gap * s + k * x.v) / denominator

    def gyrate(self, x: Point, y: Point, s: Vector, v: Vector) -> Vector:
        """gyr[x, y]v, given s = x + y: the rotation (a + K)/(a − K), where a = 1 + c⟨x, y⟩ and K = c·x∧s."""

        def skew(w: Vector) -> Vector:
            return self.c * capped_dot(s, w) * x.v - self.c * capped_dot(x.v, w) * s

        k = self.c * capped_dot(s, s)
        denominator = x.gap * y.gap + k
        return v + ((x.gap + y.gap + k) * skew(v) + 2 * skew(skew(v))) / denominator

    def transport(self, x: Point, y: Point, v: Vector) -> Vector:
        return y.gap / x.gap * self.gyrate(y, -x, difference(y, x), v)

    def _pull_in(self, beyond: Scalar, v: Vector, t: Scalar, scale: Scalar | float, reached: Scalar) -> Point:
        """The point `scale·v`, at c|·|² = `reached`; or, if `beyond`, the one at the limit. t is c|v|²."""
        beyond = unlikely(beyond)
        factor = where(beyond, self.limit / sqrt(where(beyond, t, 1)), scale)
        return Point.at(factor * v, where(beyond, self.limit * self.limit, reached))


def difference(y: Point, x: Point) -> Vector:
    """y − x, elementwise. Equal inputs give exactly 0 even if they were projected and a compiler fuses a·y − a·x."""
    ((y_raw, y_factor),), ((x_raw, x_factor),) = y.v.terms.items(), x.v.terms.items()
    shared = detach(minimum(y_factor, x_factor))
    raw = formed(Vector([(y_raw, 1), (x_raw, -1)]))
    return formed(shared * raw + Vector([(y_raw, y_factor - shared), (x_raw, shared - x_factor)]))


def norm(v: Vector) -> Scalar:
    """|v|, with gradient 0 at 0, and right where its square would overflow or underflow."""
    tiny, huge = const(2.0**-80, 2.0**-600), const(2.0**80, 2.0**600)
    squared, size = capped_dot(v, v), detach(total(abs(v.lanes)))
    is_tiny = unlikely((squared < tiny) & (size > 0))  # as weight decay leaves unused rows
    unit = if_extreme(squared > huge, where(squared > huge, minimum(peak(v), huge), 1), const(1))
    unit = where(is_tiny, maximum(size, tiny), unit)
    scaled = formed(v / unit)
    return unit * root(capped_dot(scaled, scaled))

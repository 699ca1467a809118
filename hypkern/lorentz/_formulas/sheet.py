"""The upper sheet of the hyperboloid of curvature −c: the pieces from which the ops are built.

A point or a tangent vector is its space part. No formula reads a time from it, but those that return one also return
its time, which costs nothing where it is not wanted. So the same kernels serve rows that hold their time.
"""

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
    maximum,
    minimum,
    peak,
    sqrt,
    unlikely,
    where,
)
from hypkern._compiler.ratios import sinhc, tanhc

Timed = tuple[Vector, Scalar]  # a space part and its time


@dataclass
class Point:
    """With squared = |v|², t = c|v|² and gamma = √(1 + t)."""

    v: Vector
    squared: Scalar
    t: Scalar
    gamma: Scalar

    def __neg__(self) -> Point:
        return Point(-self.v, self.squared, self.t, self.gamma)


@dataclass
class Chord:
    """From x to y. Its squared Minkowski length is q = (|f|² + c·rise²)/(γ_x·γ_y), where f = γ_x·y − γ_y·x.

    Both terms are positive. Along the radius f cancels, but there the rise outweighs it.
    """

    d: Vector  # y − x
    rise: Scalar  # (γ_y − γ_x)/c
    least: Scalar  # the smaller γ
    skew: Vector  # f over that
    q: Scalar

    def outward(self, x: Point) -> Scalar:
        """⟨f, x⟩/γ_x, in a form that cancels only where x is much nearer to the origin than y."""
        return self.rise / x.gamma - 0.5 * self.q


@dataclass
class Sheet:
    """If `inverted`, what is given as `c` is k = 1/c. Times are right only then or if `timed`, which needs c > 0.

    A returned point has √c·|x| ≤ `limit` and |x| ≤ `largest`.
    """

    c: Learnable
    inverted: Constant
    timed: Constant
    limit: Constant
    largest: Constant

    def __post_init__(self) -> None:
        # One on a GPU cannot be checked without waiting for it, so there a negative one gives NaN.
        given, inverted = self.c, self.inverted > 0
        given = if_extreme(given < 0, where(given < 0, sqrt(detach(given)), given), given)
        inverse = 1 / where(inverted | (self.timed > 0), given, 1)
        self.c, self.k = where(inverted, inverse, given), where(inverted, given, inverse)

    def shorten_if_huge(self, v: Vector, far: Scalar | None = None) -> Vector:
        """`v`, shortened if it reaches so far past the limit that products of such lengths might overflow."""
        squared, far = capped_dot(v, v), const(2.0**30, 2.0**120) if far is None else far
        reach = sqrt(detach(self.c)) / far * peak(v)
        return if_extreme((squared > 2.0**100) | (self.c * squared > far * far), formed(v / maximum(reach, 1)), v)

    def point(self, x: Vector) -> Point:
        return self.admit(self.shorten_if_huge(x))

    def admit(self, x: Vector) -> Point:
        """`point`, for a vector whose squared length does not overflow."""
        squared = capped_dot(x, x)
        return Point(x, squared, self.c * squared, sqrt(1 + self.c * squared))

    def time(self, squared: Scalar) -> Scalar:
        return sqrt(self.k + squared)

    def tangent(self, x: Point, v: Vector) -> Timed:
        return v, capped_dot(x.v, v) / self.time(x.squared)

    def bounded(self, squared: Scalar, scale: Scalar, saves_sweep: bool = False) -> Scalar:
        """`scale`, lowered so that it takes a vector of that squared length no further than a returned point may be.

        Where not waiting for the length `saves_sweep`, the CPU has a second kernel that only checks it.
        """
        reached = scale * scale
        is_curved = self.c * self.largest * self.largest > self.limit * self.limit
        is_far = (self.c * squared * reached > self.limit * self.limit) | (
            squared * reached > self.largest * self.largest
        )
        beyond = unlikely(is_far) if saves_sweep else is_far
        radius = where(is_curved, self.limit, minimum(self.largest, 2.0**60))
        return where(beyond, radius / sqrt(where(beyond, squared * where(is_curved, self.c, 1), 1)), scale)

    def result(self, v: Vector, scale: Scalar | None = None, is_formed: bool = True) -> Timed:
        """The point scale·v, brought within the limit. |v|² must not overflow."""
        squared = capped_dot(v, v)
        factor = self.bounded(squared, const(1) if scale is None else scale, saves_sweep=is_formed)
        return factor * v, self.time(factor * (factor * squared))

    def chord(self, x: Point, y: Point, needs_skew: bool = True) -> Chord:
        """Most pairs can do with q = |d|² − c·rise², which saves a sweep unless the caller `needs_skew`."""
        d = formed(y.v - x.v)
        rise = capped_dot(d, formed(x.v + y.v)) / (x.gamma + y.gamma)
        from_x = x.gamma <= y.gamma  # f is γ·d − (γ_y − γ_x)·p for either point p, and the nearer one cancels less
        least, most = where(from_x, x.gamma, y.gamma), where(from_x, y.gamma, x.gamma)
        slope = self.c * (rise / least)
        skew = formed(d - where(from_x, slope, 0) * x.v - where(from_x, 0, slope) * y.v)
        q = (capped_dot(skew, skew) + slope * (rise / least)) * (least / most)
        if not needs_skew:
            short = capped_dot(d, d) - self.c * rise * rise
            q = where(unlikely(capped_dot(d, d) > 3 * short), q, short)
        return Chord(d, rise, least, skew, q)

    def flatten(self, x: Point, v: Vector) -> tuple[Vector, Scalar]:
        """w and a with v = w + c·a·x. The metric at x is ⟨w, w′⟩ + c·a·a′, in which nothing cancels."""
        along = capped_dot(x.v, v) / (1 + x.t)
        return formed(v - self.c * along * x.v), along

    def inner(self, x: Point, u: Vector, v: Vector) -> Scalar:
        (u_across, u_along), (v_across, v_along) = self.flatten(x, u), self.flatten(x, v)
        return capped_dot(u_across, v_across) + self.c * u_along * v_along

    def minkowski(self, x: Point, v: Vector, time: Scalar) -> Scalar:
        """The product of a point with any vector of the space around the sheet."""
        return capped_dot(x.v, v) - self.time(x.squared) * time

    def shoot(self, x: Point, v: Vector, t: Scalar) -> tuple[Vector, Scalar]:
        """expmap(x, v) as a vector and a factor, where t = c·⟨v, v⟩. Far past the limit, the factor stops growing."""
        quarter = 0.25 * minimum(t, const(40.0**2, 150.0**2))
        half = sinhc(quarter)
        return formed(x.v + tanhc(t) * v), 1 + 2 * quarter * half * half

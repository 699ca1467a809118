"""Moving along the sheet."""

from dataclasses import dataclass

from hypkern._compiler.formula import lean_formula
from hypkern._compiler.language import Constant, Scalar, Vector, capped_dot, detach, formed, sqrt, where
from hypkern._compiler.ratios import arsinhc
from hypkern.lorentz._formulas.sheet import Point, Sheet, Timed


@dataclass
class Projection:
    """Onto a tangent space, of the vector with this time, if it `applies`.

    One that is tangent to within `rounding` stays as it is: projecting would multiply that error by γ².
    """

    time: Scalar
    applies: Constant
    rounding: Constant

    def of(self, x: Point, v: Vector, sheet: Sheet, scale: Scalar | float = 1.0) -> Vector:
        excess = sheet.minkowski(x, v, scale * self.time)
        is_noise = abs(excess) < self.rounding * sqrt(detach(x.squared)) * sqrt(detach(capped_dot(v, v)))
        return v + self.applies * sheet.c * (excess - where(is_noise, detach(excess), 0)) * x.v


@lean_formula
def proju(x: Vector, v: Vector, projection: Projection, sign: Constant, sheet: Sheet) -> Timed:
    """With the `sign` of the time reversed, this takes a Euclidean gradient to the Riemannian one."""
    base = sheet.point(x)
    return sheet.tangent(base, projection.of(base, v, sheet, sign))


@lean_formula
def expmap(x: Vector, u: Vector, projection: Projection, sheet: Sheet) -> Timed:
    base, v = sheet.point(x), sheet.shorten_if_huge(u)
    v = projection.of(base, v, sheet, v.factor_of(u))
    return sheet.result(*sheet.shoot(base, v, sheet.c * sheet.inner(base, v, v)))


@lean_formula
def logmap(x: Vector, y: Vector, sheet: Sheet) -> Timed:
    base = sheet.point(x)
    chord = sheet.chord(base, sheet.point(y), needs_skew=False)
    t = 0.25 * sheet.c * chord.q
    stretch = arsinhc(t) / sqrt(1 + t)
    return sheet.tangent(base, stretch * chord.d - 2 * t * stretch * base.v)


@lean_formula
def transp(x: Vector, y: Vector, v: Vector, sheet: Sheet) -> Timed:
    """v + c·⟨y, v⟩·(x + y)/(2 + cq/2), where the Minkowski product ⟨y, v⟩ is the Euclidean ⟨f, v⟩/γ_x."""
    start, end = sheet.point(x), sheet.point(y)
    chord, (across, along) = sheet.chord(start, end), sheet.flatten(start, v)
    sideways = sheet.c * capped_dot(chord.skew, across) * (chord.least / start.gamma)
    turn = (sideways + (sheet.c * chord.outward(start)) * (sheet.c * along)) / (2 + 0.5 * sheet.c * chord.q)
    return sheet.tangent(end, v + turn * (start.v + end.v))


@lean_formula
def add(x: Vector, y: Vector, sheet: Sheet) -> Vector:
    """y as seen from −x. In this form, add(x, −x) is exactly 0."""
    start = sheet.point(x)
    chord = sheet.chord(-start, sheet.point(y), needs_skew=False)
    moved = formed(chord.d + sheet.c * (chord.rise + 0.5 * chord.q) / (1 + start.gamma) * start.v)
    return sheet.result(sheet.shorten_if_huge(moved))[0]

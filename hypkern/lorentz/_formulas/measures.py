"""Distances, angles and products of paired rows."""

from hypkern._common._formulas.angles import angle_from_outward, aperture
from hypkern._compiler.formula import lean_formula
from hypkern._compiler.graph import const
from hypkern._compiler.language import (
    Constant,
    Learnable,
    Scalar,
    Vector,
    capped_dot,
    dot,
    maximum,
    sqrt,
    unlikely,
    where,
)
from hypkern._compiler.ratios import arsinhc
from hypkern.lorentz._formulas.sheet import Sheet
from hypkern.poincare._formulas.ball import norm


@lean_formula
def dist(x: Vector, y: Vector, sheet: Sheet) -> Scalar:
    chord = sheet.chord(sheet.point(x), sheet.point(y), needs_skew=False)
    # A square that is out of range belongs to points that are all but equal, or to flat space. Neither has a rise.
    lost = unlikely((chord.q < const(2.0**-100, 2.0**-900)) | (chord.q >= const(2.0**120, 2.0**1000)))
    length = where(lost, norm(chord.d), sqrt(where(lost, 1, chord.q)))
    return length * arsinhc(0.25 * sheet.c * chord.q)


@lean_formula
def sqdist(x: Vector, y: Vector, sheet: Sheet) -> Scalar:
    q = sheet.chord(sheet.point(x), sheet.point(y), needs_skew=False).q
    bend = arsinhc(0.25 * sheet.c * q)
    return q * bend * bend


@lean_formula
def dist0(x: Vector, sheet: Sheet) -> Scalar:
    point = sheet.point(x)
    return arsinhc(point.t) * norm(point.v)


@lean_formula
def half_aperture(x: Vector, min_radius: Learnable, sheet: Sheet) -> Scalar:
    return aperture(sheet.point(x).t, min_radius)


@lean_formula
def exterior_angle(x: Vector, y: Vector, sheet: Sheet) -> Scalar:
    """Seen from x, y has d's part across x and ⟨f, x⟩/|x| along it. Each form of that counts where it is exact."""
    apex, other = sheet.point(x), sheet.point(y)
    chord, near = sheet.chord(apex, other), 1 / (1 + apex.t)
    direct = chord.least / apex.gamma * capped_dot(chord.skew, apex.v)
    outward = near * direct + near * apex.t * chord.outward(apex)
    return angle_from_outward(apex.v, other.v, chord.d, outward, 1 / apex.gamma)


@lean_formula
def minkowski(u: Vector, v: Vector, u_time: Scalar, v_time: Scalar, takes_root: Constant) -> Scalar:
    """A root is never quite 0, so that it can be divided by."""
    product = dot(u, v) - u_time * v_time
    return where(takes_root > 0, sqrt(maximum(product, 1e-30)), product)

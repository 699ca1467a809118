"""What follows the matrix product in a layer."""

from hypkern._common._formulas.activations import Leak
from hypkern._compiler.formula import lean_formula
from hypkern._compiler.language import Items, Scalar, Vector, capped_dot, formed
from hypkern.lorentz._formulas.sheet import Sheet, Timed
from hypkern.poincare._formulas.hyperplanes import logit


@lean_formula
def linear(
    product: Vector, time_weight: Vector, bias: Vector, noise: Vector, time: Scalar, leak: Leak, sheet: Sheet
) -> Timed:
    """Adds the share of the input's time and the bias to that of its space part; then the activation."""
    point, _ = sheet.result(sheet.shorten_if_huge(formed(product + time * time_weight + bias)))
    activated = Vector.of(leak.of(point.lanes, noise.lanes))
    return activated, sheet.time(capped_dot(activated, activated))


@lean_formula
def logits(x: Vector, product: Items, cosh: Items, offset: Items, inverse_square: Items, sheet: Sheet) -> Vector:
    point = sheet.point(x)
    h = product.lanes * point.v.factor_of(x) * cosh.lanes - offset.lanes * point.gamma
    return logit(h, inverse_square.lanes, sheet.c)

"""Around the sums of all pairs. Where vectors are `Items`, a row is one x against every y."""

from hypkern._compiler.formula import formula_without_derivatives
from hypkern._compiler.language import Constant, Items, Scalar, Vector, dot, formed, sqrt, total, where
from hypkern._compiler.ratios import arsinhc


@formula_without_derivatives
def centred(x: Vector, centre: Vector, share: Constant) -> tuple[Vector, Scalar]:
    """x from the centre, and its part of the bound that a pair's squared gap must pass for the pair to be far."""
    v = formed(x - centre)
    return v, share * dot(v, v) + 2.0**-100


@formula_without_derivatives
def far_weights(w: Items, gaps: Items, y_bound: Items, x_bound: Constant) -> tuple[Vector, Vector, Scalar]:
    """The second result is to be summed over the rows."""
    far = where(x_bound + y_bound.lanes < gaps.lanes, w.lanes, 0)
    return Vector.of(far), Vector.of(far), total(far)


@formula_without_derivatives
def gaps_from_products(products: Items, y_bound: Items, x_bound: Constant, share: Constant) -> Vector:
    return Vector.of((x_bound + y_bound.lanes) * (1 / share) - 2 * products.lanes)


@formula_without_derivatives
def pulls_from_products(products: Vector, x: Vector, weight: Constant) -> Vector:
    return 2 * (weight * x - products)


@formula_without_derivatives
def least_distance(p: Vector, key: Constant, scale: Constant, shift: Constant, noise: Constant, c: Constant) -> Scalar:
    """No point is nearer to p on the ball than this, if its |p − q|²/(1 − c|q|²) was found to be at least `key`.

    That had a relative error of `noise`, and came from a p and q that were each off by `shift` times their length.
    Where their gap g is below 1/(4√c·scale), q's scale is at most twice p's; elsewhere those errors are a small part
    of g. Either way √w is out by no more than the terms below.
    """
    root = sqrt(key * scale) * (1 - noise - 10 * shift * scale) - 3 * shift * sqrt(dot(p, p)) * scale
    root = where(root < 0, 0, root)
    return 2 * root * arsinhc(c * root * root)

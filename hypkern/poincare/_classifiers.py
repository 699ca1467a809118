"""Signed distances to hyperplanes, and the classifiers and layers made of them."""

from typing import Any

from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, broadcast, flag, move_back, widen, working_type
from hypkern._common.call import Call
from hypkern._common.gaps import squared_gaps
from hypkern._compiler.formula import Formula
from hypkern._runtime.products import Outer, linear, product
from hypkern._runtime.rows import rows
from hypkern._runtime.tiles import BY_X, BY_Y, SHARED, in_tiles
from hypkern._runtime.values import Array, as_matrix
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import hyperplanes, metric, pairs
from hypkern.poincare._maps import lambda_x, logmap0


def hyperbolic_mlr(x: Tensor, p_vals: Tensor, a_vals: Tensor, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """Ganea's logits (λ_p|a|/√c)·arsinh(2√c⟨z, a⟩/(|a|(1 − c|z|²))), with z = −p ⊕ x, for each class.

    `p_vals` and `a_vals` are (classes, D): p = expmap0(p_vals) and a = a_vals·(1 − c|p|²). `c` has one element.
    """
    return HYPERBOLIC_MLR((x, p_vals, a_vals), c, eps)


def _hyperbolic_softmax(X: Tensor, A: Tensor, P: Tensor, c: Number) -> Tensor:
    """hyptorch's form of `hyperbolic_mlr`, which takes the points p and the normals a themselves."""
    return hyperbolic_mlr(X, logmap0(P, c=c), A * lambda_x(P, True, c=c) / 2, c=c)


def poincare_mlr(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None
) -> Tensor:
    """The logits of Hyperbolic Neural Networks++: 2|z| times the signed distance from x to each class's hyperplane.

    That passes through expmap0(r·z/|z|) at right angles to z, for a row z of `weight` and r of `bias`.
    `c` has one element.
    """
    return POINCARE_MLR((x, weight, bias), c, eps, False)


def poincare_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None
) -> Tensor:
    """The point whose signed distances to the coordinate hyperplanes are `poincare_mlr(x, weight, bias)`."""
    return POINCARE_LINEAR((x, weight, bias), c, eps, True)


def dist2plane(
    x: Tensor,
    p: Tensor,
    a: Tensor,
    keepdim: bool = False,
    *,
    signed: bool = False,
    scaled: bool = False,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
) -> Tensor:
    """The distance from `x` to the hyperplane through `p` with normal `a`; with its sign, or times |a|, if asked.

    Where the arguments broadcast every point against every plane, it is computed from matrix products.
    """
    return _dist2plane((x, p, a), c, eps, dim, flag("dist2plane", "keepdim", keepdim), bool(signed), bool(scaled))


def _hyperbolic_mlr(call: Poincare, x: Array, p_vals: Array, a_vals: Array) -> Array:
    call = call.shared()
    x, p_vals, a_vals = call.inputs(1, x=x, p_vals=p_vals, a_vals=a_vals)
    flat = _fitting_matrix(call, x, "p_vals", p_vals)
    if a_vals.shape != p_vals.shape:
        raise ValueError(f"{call.op}: a_vals has shape {tuple(a_vals.shape)} but p_vals has {tuple(p_vals.shape)}")
    p, *planes = call.rows(hyperplanes.anchored_planes, p_vals, a_vals, dtype=working_type(x))
    return _anchored_logits(call, flat, p, widen(a_vals), planes).reshape((*x.shape[:-1], p.shape[0]))


def _anchored_logits(call: Poincare, x: Array, p: Array, normals: Array, planes: list[Array]) -> Array:
    def tile(x: Array, p: Array, c: Any, normals: Array, *planes: Array) -> Array:
        inside, x_scale = call.at(c).rows(pairs.point_and_scale, x, dtype=working_type(x))
        sums = product(inside, normals.mT), squared_gaps(inside, p)
        return rows(hyperplanes.anchored_logits, *sums, *[numbers.mT for numbers in planes], x_scale, c, dtype=x.dtype)

    return in_tiles(tile, (x, p, call.c, normals, *planes), (BY_X, BY_Y, SHARED, BY_Y, *[BY_Y] * len(planes)))


@operation
def _dist2plane(
    call: Poincare, x: Array, p: Array, a: Array, dim: int, keepdim: bool, signed: bool, scaled: bool
) -> Array:
    dim, call, (x, p, a) = call.along(dim, x, p, a)
    x, p, a = call.inputs(2, x=x, p=p, a=a)
    if not x.ndim or not x.shape[-1:] == p.shape[-1:] == a.shape[-1:]:
        raise ValueError(f"{call.op}: x, p and a must be equally wide, got {[tuple(t.shape) for t in (x, p, a)]}")
    ndim = len(broadcast(call.op, "x, p and a", x.shape, p.shape, a.shape))
    shape = broadcast(call.op, "p and a", p.shape, a.shape)
    outer = Outer(x.shape[:-1], shape[:-1])
    if outer.down and outer.across and call.has_one_c(ndim):
        call = call.shared()
        anchors, normals = outer.as_rows(p.expand(shape), False), outer.as_rows(a.expand(shape), False)
        p, normals, *planes = call.rows(hyperplanes.unit_planes, anchors, normals, float(scaled), dtype=working_type(x))
        result = _anchored_logits(call, outer.as_rows(x, True), p, normals, planes)
        result = outer.restore(result if signed else rows(pieces.magnitude, result)).reshape((*outer.sizes, 1))
    else:
        result = call.rows(metric.dist2plane, x, p, a, float(scaled))
        result = result if signed else rows(pieces.magnitude, result)
    return move_back(result, dim) if keepdim else result.reshape(result.shape[:-1])


def _shifted_planes(call: Poincare, x: Array, weight: Array, bias: Array, to_point: bool) -> Array:
    return shifted_planes(call, hyperplanes.shifted_logits, x, weight, bias, to_point)


def shifted_planes(call: Call, logits: Formula, x: Array, weight: Array, bias: Array, to_point: bool = False) -> Array:
    """The planes are the same in every model, and `logits` knows the model of x."""
    call = call.shared()
    x, weight, bias = call.inputs(1, x=x, weight=weight, bias=bias, optional="bias")
    flat, classes = _fitting_matrix(call, x, "weight", weight), weight.shape[0]
    call.check_bias(bias, weight)
    space, weight = call.space(x.dtype), widen(weight)
    shift = 0.0 if bias is None else bias.reshape((classes, 1))
    planes = rows(hyperplanes.shifted_planes, weight, shift, call.c, keepdim=False)
    dtype = weight.dtype if to_point else x.dtype

    def tile(x: Array, weight: Array, c: Any, *planes: Array) -> Array:
        products = linear(widen(x), weight, call.autocast)
        return rows(logits, x, products, *planes, call.at(c).space(x.dtype), dtype=dtype)

    result = in_tiles(tile, (flat, weight, call.c, *planes), (BY_X, BY_Y, SHARED, *["m"] * len(planes)))
    if to_point:
        result = rows(hyperplanes.point_from_logits, result, space, dtype=x.dtype)
    return result.reshape((*x.shape[:-1], classes))


def _fitting_matrix(call: Call, x: Array, name: str, planes: Array) -> Array:
    if planes.ndim != 2 or x.shape[-1:] != planes.shape[1:]:
        raise ValueError(
            f"{call.op}: {name} must be a matrix as wide as x, got {tuple(planes.shape)} for x of {tuple(x.shape)}"
        )
    return as_matrix(x)


HYPERBOLIC_MLR = operation(_hyperbolic_mlr)
POINCARE_MLR = operation(_shifted_planes, "poincare_mlr")
POINCARE_LINEAR = operation(_shifted_planes, "poincare_linear")

import torch
from torch import Tensor

from hypkern._arguments import Number, alike, limit, narrow, shared_curvature, widen, without_autocast
from hypkern._autograd import rows
from hypkern._autograd.linear import call_after_product, linear
from hypkern._autograd.pairs import squared_gaps
from hypkern._kernels.generated import hyperplanes, pairs
from hypkern.poincare._maps import lambda_x, logmap0


def hyperbolic_mlr(x: Tensor, p_vals: Tensor, a_vals: Tensor, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """Ganea's logits (λ_p|a|/√c)·arsinh(2√c⟨z, a⟩/(|a|(1 − c|z|²))), with z = −p ⊕ x, for each class.

    `p_vals` and `a_vals` are (classes, D): p = expmap0(p_vals) and a = a_vals·(1 − c|p|²). `c` has one element.
    """
    op = "hyperbolic_mlr"
    x, p_vals, a_vals = alike(op, ("x", "p_vals", "a_vals"), (x, p_vals, a_vals))
    _check_planes(op, x, "p_vals", p_vals)
    if a_vals.shape != p_vals.shape:
        raise ValueError(f"{op}: a_vals has shape {tuple(a_vals.shape)} but p_vals has {tuple(p_vals.shape)}")
    c, a_vals = shared_curvature(op, c, x), widen(a_vals)
    ball = (c, limit(op, eps, x.dtype))
    inside, x_scale = rows.call(pairs.settle, (widen(x if x.ndim > 1 else x[None]), *ball))
    p, *planes = rows.call(hyperplanes.anchored_planes, (widen(p_vals), a_vals, *ball), keepdim=False)
    with without_autocast(x):
        product = linear(inside, a_vals)
    logits = rows.call(hyperplanes.anchored_logits, (product, squared_gaps(inside, p), *planes, x_scale, c))
    return narrow(logits if x.ndim > 1 else logits[0], x.dtype)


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
    logits, dtype, _ = _shifted_logits("poincare_mlr", x, weight, bias, c, eps)
    return narrow(logits, dtype)


def poincare_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None
) -> Tensor:
    """The point whose signed distances to the coordinate hyperplanes are `poincare_mlr(x, weight, bias)`."""
    logits, dtype, ball = _shifted_logits("poincare_linear", x, weight, bias, c, eps)
    return narrow(rows.call(hyperplanes.point_from_logits, (logits, *ball)), dtype)


def _shifted_logits(
    op: str, x: Tensor, weight: Tensor, bias: Tensor | None, c: Number, eps: float | None
) -> tuple[Tensor, torch.dtype, tuple[Number, float]]:
    """The logits in float32 or better, the type of the result, and the ball's arguments."""
    if bias is None:
        x, weight = alike(op, ("x", "weight"), (x, weight))
    else:
        x, weight, bias = alike(op, ("x", "weight", "bias"), (x, weight, bias))
    _check_planes(op, x, "weight", weight)
    if bias is not None and bias.shape != weight.shape[:1]:
        raise ValueError(f"{op}: bias has shape {tuple(bias.shape)} but weight has shape {tuple(weight.shape)}")
    c, weight = shared_curvature(op, c, x), widen(weight)
    ball = (c, limit(op, eps, x.dtype))
    shift = 0.0 if bias is None else bias.unsqueeze(-1)
    planes = rows.call(hyperplanes.shifted_planes, (weight, shift, c), keepdim=False)
    return call_after_product(hyperplanes.shifted_logits, widen(x), weight, (*planes, *ball)), x.dtype, ball


def _check_planes(op: str, x: Tensor, name: str, planes: Tensor) -> None:
    if planes.ndim != 2 or x.shape[-1:] != planes.shape[1:]:
        raise ValueError(
            f"{op}: {name} must be a matrix as wide as x, got shape {tuple(planes.shape)} for x of {tuple(x.shape)}"
        )

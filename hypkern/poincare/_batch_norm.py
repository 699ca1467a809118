"""Batch normalisation (Lou et al., Differentiating through the Fréchet Mean, 2020; van Spengler et al., 2023)."""

from math import prod
from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import Number, widen, working_type
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.columns import split
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import sums_beside
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import klein, maps, statistics
from hypkern.poincare._frechet import refined, whole_ball
from hypkern.poincare._moments import sums_about_centre


def batch_norm(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    training: bool = True,
    momentum: float = 0.1,
    mean: str = "midpoint",
    *,
    c: Number = 1.0,
    eps: float | None = None,
) -> Tensor:
    """Moves the points of `x`, (N, C, ...), so that their mean is expmap0(bias) and their variance about |weight|.

    `mean` is "midpoint" or "frechet". If `training`, the batch's statistics are used, and the running ones, if given,
    move towards them in place. Otherwise those are used. `running_mean` is a tangent vector at the origin.
    """
    check_options("batch_norm", momentum, mean)
    if (running_mean is None) != (running_var is None) or (running_mean is None and not training):
        raise ValueError("batch_norm: running_mean and running_var go together, and are needed unless training")
    args, is_frechet = (x, weight, bias), mean == "frechet"
    if not training:
        return _batch_norm((*args, running_mean, running_var), c, eps, is_frechet, False)
    if running_mean is None or running_var is None:
        return _batch_norm((*args, None, None), c, eps, is_frechet, False)
    check_tensor("batch_norm", "bias", bias)
    _check_shapes(tuple(bias.shape), running_mean=running_mean, running_var=running_var)
    y, centre, variance = _batch_norm((*args, None, None), c, eps, is_frechet, True)
    if x.numel() > 0:
        with torch.no_grad():
            running_mean.lerp_(centre.detach().to(running_mean.dtype), momentum)
            running_var.lerp_(variance.detach().to(running_var.dtype), momentum)
    return y


def check_options(op: str, momentum: Any, mean: Any) -> None:
    if mean not in ("midpoint", "frechet"):
        raise ValueError(f'{op}: mean must be "midpoint" or "frechet", got {mean!r}')
    if not isinstance(momentum, (int, float)) or not 0 <= momentum <= 1:
        raise ValueError(f"{op}: momentum must be a number from 0 to 1, got {momentum!r}")


def _check_shapes(features: tuple[int, ...], **arrays: Array) -> None:
    for name, array in arrays.items():
        check_tensor("batch_norm", name, array)
        if array.numel() != 1 if name in ("weight", "running_var") else tuple(array.shape) != features:
            wanted = "one element" if name in ("weight", "running_var") else f"shape {features}"
            raise ValueError(f"batch_norm: {name} must have {wanted}, got shape {tuple(array.shape)}")


@operation
def _batch_norm(
    call: Poincare, x: Array, weight: Array, bias: Array, tangent: Array, variance: Array, is_frechet: bool, tells: bool
) -> Any:
    """With the batch's own statistics if none are given; it `tells` those after its result."""
    call = call.shared()
    check_tensor(call.op, "x", x)
    check_tensor(call.op, "bias", bias)
    if x.ndim < 2 or x.shape[1:2] != bias.shape:
        raise ValueError(
            f"{call.op}: x must be (batch, features, ...), got shape {tuple(x.shape)} for bias of {tuple(bias.shape)}"
        )
    points = x.reshape((*x.shape[:2], prod(x.shape[2:]))).mT
    points, weight, bias = call.inputs(1, x=points, weight=weight, bias=bias)
    ball, dtype = call.space(points.dtype), working_type(points)
    if tangent is None:
        _check_shapes(tuple(bias.shape), weight=weight)
        points, mean, variance = _statistics(call, points, is_frechet)
    else:
        _check_shapes(tuple(bias.shape), weight=weight, running_mean=tangent, running_var=variance)
        mean, variance = rows(maps.expmap0, tangent.to(dtype), whole_ball(call, points)), variance.reshape(())
    centre = rows(maps.expmap0, widen(bias), ball)
    y = call.rows(statistics.normalised, points, mean, variance, centre, weight.reshape(())).mT.reshape(x.shape)
    if not tells:
        return y
    tangent = rows(maps.logmap0, mean, whole_ball(call, points))
    return y, tangent.reshape(bias.shape).detach(), variance.reshape(()).detach()


def _statistics(call: Poincare, x: Array, is_frechet: bool) -> tuple[Array, Array, Array]:
    """x, of shape (N, pixels, C), as from `sums_beside`; its mean; and its variance. Each of those takes one pass."""
    pixels = x.shape[1]
    sample = split(x.detach(), (pixels // 2, 1, (pixels - 1) // 2), 1)[1] if pixels > 1 else x
    through, *sums = sums_about_centre(call, x, 1.0, False, (1, 1), sample)
    mean = rows(klein.midpoint, *sums, whole_ball(call, x))
    x, mean = refined(call, x, 1.0, mean) if is_frechet else (through, mean)
    count, ball = sums[3].detach(), call.space(x.dtype)
    x, variance = sums_beside(statistics.deviation, x, mean, count, ball, dtype=mean.dtype, sum_to=(1, 1))
    return x, mean, variance

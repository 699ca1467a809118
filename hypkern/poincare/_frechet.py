"""The Fréchet mean, where the weighted sum G of logmap(mean, x) is 0, and the variance about a mean.

The derivative of G by the mean is −H, with H between Σw and the sum of `statistics.pull`'s stiffness. So the mean
changes by H⁻¹ times the change of G, and no gradient goes through the iterations that found it.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any

import torch
from torch import Tensor

from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, broadcast, working_type
from hypkern._runtime.checks import is_array
from hypkern._runtime.nested import run_inside
from hypkern._runtime.plan import Plan
from hypkern._runtime.router import are_plain, is_readable
from hypkern._runtime.rows import rows
from hypkern._runtime.sharing import Keep, Through, sums_beside
from hypkern._runtime.solvers import MOST_ITERATIONS, conjugate_gradients, dots, ratio
from hypkern._runtime.values import Array, Step, Value
from hypkern.poincare._ball import Poincare, bounds, operation
from hypkern.poincare._formulas import distances, klein, maps, statistics
from hypkern.poincare._means import point_sets
from hypkern.poincare._moments import sums_about_centre

_BOLD_ITERATIONS = 30  # after these, steps are the short ones that always converge; a traced graph has only these


def frechet_mean(x: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None) -> Tensor:
    """The point with the least weighted sum of squared distances to the M points of `x`, (..., M, D).

    `weights` are as in `midpoint`, but dense and not negative. The kernels give no second derivative.
    """
    if is_readable(weights) and (weights < 0).any():
        raise ValueError(f"frechet_mean: weights must not be negative, got {weights.min().item()}")
    return _frechet_mean((x, weights), c, eps)


def frechet_variance(
    x: Tensor, mean: Tensor, weights: Tensor | None = None, *, c: Number = 1.0, eps: float | None = None
) -> Tensor:
    """The average squared distance from `mean` to the M points of `x`, (..., M, D).

    `mean` and `weights` have the shapes of the result and the weights of `midpoint`. The result has no last dimension.
    """
    return _frechet_variance((x, mean, weights), c, eps)


@operation
def _frechet_mean(call: Poincare, x: Array, weights: Any) -> Array:
    call = call.shared()
    x, weights, shape = point_sets(call, x, weights)
    weights = weights.to(working_type(x)) if is_array(weights) else weights
    x = x.expand(shape)
    _, *sums = sums_about_centre(call, x, weights, False, (*shape[:-2], 1), x)
    _, mean = refined(call, x, weights, rows(klein.midpoint, *sums, whole_ball(call, x)))
    return rows(maps.project, mean, call.space(x.dtype), dtype=x.dtype).reshape((*shape[:-2], shape[-1]))


@operation
def _frechet_variance(call: Poincare, x: Array, mean: Array, weights: Any) -> Array:
    call = call.shared()
    points, mean = call.inputs(2, x=x, mean=mean)
    x, weights, shape = point_sets(call, points, weights)
    if mean.shape[-1:] != x.shape[-1:]:
        raise ValueError(f"{call.op}: mean has shape {tuple(mean.shape)} but x has shape {tuple(points.shape)}")
    if mean.ndim >= x.ndim == points.ndim:
        x = x.reshape((*x.shape[:-2], 1, *x.shape[-2:]))
        weights = weights.reshape((*weights.shape[:-2], 1, *weights.shape[-2:])) if is_array(weights) else weights
        shape = (*shape[:-2], 1, *shape[-2:])
    means = broadcast(call.op, "the leading shapes of x and mean", shape[:-2], mean.shape[:-1])
    squares = call.rows(distances.sqdist, x, mean.reshape((*mean.shape[:-1], 1, shape[-1])), dtype=working_type(x))
    if is_array(weights):
        weights = weights.to(squares.dtype)
        squares, count = rows(pieces.scaled, squares, weights, 1.0), weights.sum_to_size((*weights.shape[:-2], 1, 1))
    else:
        count = float(shape[-2])
    return rows(pieces.scaled, squares.sum_to_size((*means, 1, 1)), 1.0, count, dtype=x.dtype).reshape(means)


def whole_ball(call: Poincare, x: Array) -> tuple[Any, float, float]:
    """With no margin, for a mean of x that is not yet a result."""
    return call.c, *bounds(call.op, 0.0, working_type(x))


def refined(call: Poincare, x: Array, weights: Any, start: Array) -> tuple[Array, Array]:
    """x, as from `sums_beside`, and the Fréchet means of its rows, of the shape of `start`, which is near them."""
    args, limits = (x, start.detach(), weights, call.c), (call.space(x.dtype)[1:], whole_ball(call, x)[1:])
    if isinstance(x, Tensor):
        return x, _in_torch(args, limits)
    copy, mean = FrechetMean(args, limits).outputs
    return Through(x, copy).output, Keep(mean).output


def _pulls(args: Sequence[Any], limits: Any) -> list[Array]:
    x, mean, weights, c = args
    return sums_beside(statistics.pull, x, mean, weights, (c, *limits[0]), dtype=mean.dtype, sum_to=mean.shape[:-1])


def _moved(x: Array, mean: Array, weights: Any, c: Any, step: Array, limits: Any) -> tuple[Array, ...]:
    """The mean after a step, and the sums there."""
    mean = rows(maps.expmap, mean, step, (c, *limits[1]))
    return mean, *_pulls((x, mean, weights, c), limits)[1:]


def _bent(x: Array, mean: Array, weights: Any, c: Any, v: Array, limits: Any) -> Array:
    """−H times v."""
    return _pulls((x, mean, weights, c), limits)[1].step.adjoint(None, v, None, None, None)[1]


def _search(run: Callable[..., Any], args: Sequence[Any], may_stop: bool) -> Tensor:
    """Barzilai and Borwein's gradient descent, with each step kept between those for the bounds of H."""
    x, mean, weights, c = args
    step = before = torch.zeros_like(mean)
    is_found = torch.zeros_like(mean[..., :1], dtype=torch.bool)
    for iteration in range(MOST_ITERATIONS if may_stop else _BOLD_ITERATIONS):
        mean, pull, stiffness, weight, scatter = run((x, mean, weights, c, step))
        left, bend = dots(pull, pull), stiffness
        if 0 < iteration < _BOLD_ITERATIONS:
            seen = ratio(dots(step, before - pull), dots(step, step)).clamp(weight, stiffness)
            bend = torch.where(left < dots(before, before), seen, stiffness)
        step, before = torch.where(is_found, 0, ratio(pull, bend)), pull
        rounding = torch.finfo(mean.dtype).eps ** 2 * (dots(mean, mean) + ratio(scatter, weight))
        is_found = is_found | ~(left > 4 * rounding * stiffness * stiffness)
        if may_stop and is_found.all():
            break
    return mean + step


def _in_torch(args: Sequence[Any], limits: Any) -> Tensor:
    """Newton's steps from the mean do not move it, but each makes one more order of its derivatives right."""
    fixed = [arg.detach() if isinstance(arg, Tensor) else arg for arg in args]
    mean = _search(lambda args: _moved(*(*args, limits)), fixed, are_plain(args))
    _, arms, stiffness, weight, _ = rows(
        statistics.pull, fixed[0], mean, fixed[2], (fixed[3], *limits[0]), dtype=mean.dtype
    )
    arms = ratio(arms, dots(arms, arms).sqrt())
    count = prod([size for size, kept in zip(arms.shape[:-1], mean.shape[:-1], strict=True) if kept == 1])
    shape = *mean.shape[:-2], count, mean.shape[-1]
    most = stiffness.sum_to_size((*mean.shape[:-1], 1))
    solve = _solver(torch.where(most == 0, 1, most), ((stiffness - weight) * arms).reshape(shape), arms.reshape(shape))
    for _ in range(3):
        step = solve(_pulls((args[0], mean, *args[2:]), limits)[1])
        mean = mean + (step - step.detach()) * (most != 0)
    return mean


def _solver(diagonal: Tensor, a: Tensor, b: Tensor) -> Callable[[Tensor], Tensor]:
    """Takes a row to its product with (diagonal·I − aᵀb)⁻¹. With few rows in a and b, by Woodbury's identity."""
    is_wide = a.shape[-2] < a.shape[-1]
    gram = b @ a.mT if is_wide else a.mT @ b
    inverse, _ = torch.linalg.inv_ex(diagonal * torch.eye(gram.shape[-1], dtype=a.dtype, device=a.device) - gram)
    return lambda v: (v + v @ a.mT @ inverse @ b) / diagonal if is_wide else v @ inverse


class _Iterative(Step):
    def __init__(self, args: Sequence[Any], limits: Any, outputs: Sequence[Value]) -> None:
        super().__init__(args, [(value.shape, value.dtype) for value in outputs])
        self.limits = limits

    def emit(self, plan: Plan, function: Callable[..., Any], solve: Callable[..., Any]) -> None:
        """`solve(run, args)` gives the last output, where `run` computes `function`."""
        backend = plan.backend

        def run(args: Sequence[Any]) -> Any:
            return run_inside(backend, function, args, self.limits)

        plan.produce(lambda args: (solve(run, args).contiguous(),), plan.arguments(self), self.outputs[-1:])


class FrechetMean(_Iterative):
    """Takes x, a start, the weights and c. Its first output is x, for `Through`."""

    def __init__(self, args: Sequence[Any], limits: Any) -> None:
        super().__init__(args, limits, args[:2])

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        (by_x, g), (x, _, weights, c) = cotangents, self.inputs
        args = x, self.outputs[1], weights, c
        shift = g and InverseHessian((*args, g), self.limits, [g]).output
        by_x, _, by_weights, by_c, *_ = _pulls(args, self.limits)[1].step.adjoint(by_x, shift, None, None, None)
        return by_x, None, by_weights, by_c

    def lower(self, plan: Plan) -> None:
        self.emit(plan, _moved, partial(_search, may_stop=True))


class InverseHessian(_Iterative):
    """H⁻¹ times the last input."""

    def adjoint(self, *cotangents: Any) -> Sequence[Value | None]:
        raise NotImplementedError('frechet_mean has a second derivative only under hypkern.use_backend("torch")')

    def lower(self, plan: Plan) -> None:
        self.emit(plan, _bent, lambda run, args: conjugate_gradients(lambda v: -run((*args[:-1], v))[0], args[-1]))

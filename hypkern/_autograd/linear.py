"""Matrix products under autograd, alone or followed by a row kernel."""

from typing import Any

import torch
from torch import Tensor

from hypkern._autograd import compiled, rows
from hypkern._autograd.plan import plan_for
from hypkern._kernels.kernel import Argument, Kernel
from hypkern._runtime import gemm
from hypkern._runtime.router import are_plain, choice, choose, compiles_to_kernels
from hypkern._torch_private import direct_apply, is_any_autocast_enabled, will_use_gradient


def is_fused(first: Tensor, *others: Argument) -> bool:
    """Whether a product may bypass PyTorch's own, which autocast and the torch path need."""
    return are_plain((first, *others)) and not is_any_autocast_enabled() and choose(first, choice.forced) != "torch"


def _product(a: Tensor, flip_a: bool, b: Tensor, flip_b: bool) -> Tensor:
    """a·b, with each factor transposed first if its flag says so.

    Flags, not views, keep a weight's gradient a tensor of its own, which autograd can add to in place.
    """
    if not are_plain((a, b)):
        return (a.t() if flip_a else a) @ (b.t() if flip_b else b)
    if torch.is_grad_enabled() and (a.requires_grad or b.requires_grad):
        return _apply_product(a, b, flip_a, flip_b)
    return gemm.product(a.t() if flip_a else a, b.t() if flip_b else b)


def linear(x: Tensor, weight: Tensor) -> Tensor:
    """x·weightᵀ on the faster library, for `x` of any leading shape."""
    if is_fused(x, weight):
        return _unflatten(_product(_flatten(x), False, weight, True), x)
    if compiles_to_kernels((x, weight)) and not torch.is_autocast_enabled("cpu"):
        return _unflatten(compiled.linear(_flatten(x), weight), x)
    return torch.nn.functional.linear(x, weight)


def call_after_product(kernel: Kernel, x: Tensor, weight: Tensor, rest: tuple[Argument, ...]) -> Tensor:
    """`kernel(x, x·weightᵀ, *rest)`, for a matrix `weight` and `x` of any leading shape."""
    if is_fused(x, weight, *rest) and x.numel() and weight.numel():
        return _apply_layer(weight, x, kernel, *rest)[0]
    return rows.call(kernel, (x, linear(x, weight), *rest))


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, flip_a: bool, flip_b: bool) -> Tensor:
        ctx.save_for_backward(a if ctx.needs_input_grad[1] else None, b if ctx.needs_input_grad[0] else None)
        ctx.flips = flip_a, flip_b
        return gemm.product(a.t() if flip_a else a, b.t() if flip_b else b)

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        (g,), (a, b), (flip_a, flip_b) = cotangents, ctx.saved_tensors, ctx.flips
        by_a = by_b = None
        if b is not None and will_use_gradient(ctx, 0):
            by_a = _product(b, flip_b, g, True) if flip_a else _product(g, False, b, not flip_b)
        if a is not None and will_use_gradient(ctx, 1):
            by_b = _product(g, True, a, flip_a) if flip_b else _product(a, not flip_a, g, False)
        return by_a, by_b, None, None


class Layer(torch.autograd.Function):
    """One node for both steps, so that the two parts of the gradient by x meet in the product's own pass.

    The product is a second output. A gradient penalty's cotangent for it then comes back here, and shares that pass.
    """

    @staticmethod
    def forward(ctx: Any, weight: Tensor, x: Tensor, kernel: Kernel, *rest: Argument) -> tuple[Tensor | None, Tensor]:
        product = _unflatten(gemm.product(_flatten(x), weight.t()), x)
        args = (x, product, *rest)
        ctx.plan = plan = plan_for(kernel, args, (), choice.forced)
        ctx.set_materialize_grads(False)
        rows.save(ctx, args, plan.tensors, weight)
        return plan.run(args)[0], product

    @staticmethod
    def backward(ctx: Any, *cotangents: Any) -> tuple[Tensor | None, ...]:
        plan, (g_output, g) = ctx.plan, cotangents
        x, product, *rest, weight = rows.restore(ctx, plan.tensors)
        needs_weight, needs_x, _, *needs_rest = ctx.needs_input_grad
        is_last = not torch.is_grad_enabled() and are_plain(cotangents)  # no derivative of this backward will follow
        if g is not None or not is_last:  # a gradient penalty wants x's gradient alone, and then the weight's alone
            needs_weight = needs_weight and will_use_gradient(ctx, 0)
            needs_x = needs_x and will_use_gradient(ctx, 1)
        by_x = by_weight = None
        by_rest: list[Tensor | None] = [None] * len(rest)
        if g_output is not None:
            needed = (needs_x, needs_x or needs_weight, *needs_rest)
            by_x, by_product, *by_rest = rows.pull_back(plan.kernel, (x, product, *rest, g_output), needed, plan.forced)
            g = _sum(by_product, g)
        if g is not None:
            g = _flatten(g)
            if by_x is not None and is_last:
                by_x = _unflatten(gemm.add_product(_flatten(by_x), g, weight), x)
            elif needs_x:
                by_x = _sum(by_x, _unflatten(_product(g, False, weight, False), x))
            if needs_weight:
                by_weight = gemm.product(g.t(), _flatten(x)) if is_last else _product(g, True, _flatten(x), False)
        return by_weight, by_x, None, *by_rest


def _sum(a: Tensor | None, b: Tensor | None) -> Tensor | None:
    return a if b is None else b if a is None else a + b


def _flatten(x: Tensor) -> Tensor:
    return x if x.ndim == 2 else x[None].flatten(0, -2)


def _unflatten(matrix: Tensor, like: Tensor) -> Tensor:
    return matrix if like.ndim == 2 else matrix.view(*like.shape[:-1], matrix.shape[-1])


_apply_product = direct_apply(Product)
_apply_layer = direct_apply(Layer)

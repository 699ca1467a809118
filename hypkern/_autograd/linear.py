"""Matrix products under autograd, alone or followed by a row kernel."""

from typing import Any

import torch
from torch import Tensor

from hypkern._autograd import rows
from hypkern._autograd.plan import plan_for
from hypkern._autograd.router import are_plain, choice, choose
from hypkern._backends import gemm
from hypkern._kernels.kernel import Argument, Kernel
from hypkern._torch_private import direct_apply, is_any_autocast_enabled


def _is_fused(*args: Argument) -> bool:
    first = args[0]
    return are_plain(args) and isinstance(first, Tensor) and choose(first, choice.forced) != "torch"


def matmul(a: Tensor, b: Tensor) -> Tensor:
    """`a @ b` for matrices, on the faster library."""
    if is_any_autocast_enabled() or not _is_fused(a, b):
        return a @ b
    if torch.is_grad_enabled() and (a.requires_grad or b.requires_grad):
        return _apply_product(a, b, None)
    return gemm.product(a, b)


def linear(x: Tensor, weight: Tensor) -> Tensor:
    """x·weightᵀ, for `x` of any leading shape."""
    return _unflatten(matmul(_flatten(x), weight.T), x)


def call_after_product(kernel: Kernel, x: Tensor, weight: Tensor, rest: tuple[Argument, ...]) -> Tensor:
    """`kernel(x, x·weightᵀ, *rest)`, for a matrix `weight` and `x` of any leading shape."""
    if is_any_autocast_enabled() or not x.numel() or not weight.numel() or not _is_fused(x, weight, *rest):
        return rows.call(kernel, (x, torch.nn.functional.linear(x, weight), *rest))
    return _apply_layer(kernel, weight, x, *rest)


class Product(torch.autograd.Function):
    """a·b. `known` is a list that holds the result, if it has been computed before."""

    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, known: list[Tensor] | None) -> Tensor:
        ctx.save_for_backward(a if ctx.needs_input_grad[1] else None, b if ctx.needs_input_grad[0] else None)
        ctx.is_transposed = not b.is_contiguous()
        return known[0].detach() if known else gemm.product(a, b)

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        (g,), (a, b) = cotangents, ctx.saved_tensors
        by_b = None if a is None else matmul(g.T, a).T if ctx.is_transposed else matmul(a.T, g)  # laid out as b is
        return None if b is None else matmul(g, b.T), by_b, None


class Layer(torch.autograd.Function):
    """One node for both steps, so that the two parts of the gradient by x meet in the product's own pass."""

    @staticmethod
    def forward(ctx: Any, kernel: Kernel, weight: Tensor, x: Tensor, *rest: Argument) -> Tensor | None:
        product = _unflatten(gemm.product(_flatten(x), weight.T), x)
        args = (x, product, *rest)
        ctx.plan = plan = plan_for(kernel, args, (), choice.forced)
        rows.save(ctx, args, plan.tensors, weight)
        return rows.run(plan, args)[0]

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        plan = ctx.plan
        x, product, *rest, weight = rows.restore(ctx, plan.tensors)
        _, needs_weight, needs_x, *needs_rest = ctx.needs_input_grad
        is_last = not torch.is_grad_enabled() and are_plain(cotangents)  # no derivative of this backward will follow
        if not is_last:
            with torch.enable_grad():
                known = [_flatten(product)]
                linked = _apply_product(_flatten(x), weight.T, known) if are_plain(()) else _flatten(x) @ weight.T
                product = _unflatten(linked, x)
        needed = (needs_x, needs_x or needs_weight, *needs_rest)
        by_x, g, *by_rest = rows.pull_back(plan.kernel, (x, product, *rest, *cotangents), needed, plan.forced)
        if g is None:
            return None, None, None, *by_rest
        g = _flatten(g)
        if by_x is not None and is_last:
            by_x = _unflatten(gemm.add_product(_flatten(by_x), g, weight), x)
        elif by_x is not None:
            by_x = by_x + _unflatten(matmul(g, weight), x)
        by_weight = (gemm.product if is_last else matmul)(g.T, _flatten(x)) if needs_weight else None
        return None, by_weight, by_x, *by_rest


def _flatten(x: Tensor) -> Tensor:
    return x if x.ndim == 2 else x.reshape(x.shape[:-1].numel(), x.shape[-1])


def _unflatten(matrix: Tensor, like: Tensor) -> Tensor:
    return matrix if like.ndim == 2 else matrix.view(*like.shape[:-1], matrix.shape[-1])


_apply_product = direct_apply(Product)
_apply_layer = direct_apply(Layer)

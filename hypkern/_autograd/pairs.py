"""Squared Euclidean distances between all pairs of rows, differentiable to any order. See `_runtime.pairs`."""

from typing import Any

import torch
from torch import Tensor

from hypkern._autograd import compiled
from hypkern._runtime import pairs
from hypkern._runtime.router import are_plain, choice, choose, compiles_to_kernels, load
from hypkern._torch_private import direct_apply


def squared_gaps(x: Tensor, y: Tensor) -> Tensor:
    """(..., N, M) from (..., N, D) and (..., M, D), whose leading shapes broadcast."""
    if y.ndim > 2 and x.shape[:-2] != y.shape[:-2]:
        batch = torch.broadcast_shapes(x.shape[:-2], y.shape[:-2])
        x, y = x.expand(*batch, -1, -1), y.expand(*batch, -1, -1)
    return compiled.squared_gaps(x, y) if compiles_to_kernels((x, y)) else _products(choice.forced, x, y, None, None)


def _products(forced: str | None, x: Tensor, y: Tensor, u: Tensor | None, v: Tensor | None) -> Tensor:
    if are_plain((x, y, u, v)) and x.numel() and y.numel():
        return _apply_products(forced, x, y, u, v)
    return pairs.broadcast_products(x, y, u, v)


def _pulls(forced: str | None, w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    if not are_plain((w, x, y)):
        return pairs.broadcast_pulls(w, x, y)
    return _apply_pulls(forced, w, x, y) if torch.is_grad_enabled() else _run_pulls(forced, w, x, y)


def _backend(forced: str | None, like: Tensor) -> Any:
    name = choose(like, forced)
    return pairs if name == "torch" else load(name)


def _run_pulls(forced: str | None, w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    return _backend(forced, x).pair_pulls(w.contiguous(), x.contiguous(), y.contiguous())


class Products(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, forced: str | None, *tensors: Tensor) -> Tensor:
        ctx.forced = forced
        ctx.save_for_backward(*tensors)
        return _backend(forced, tensors[0]).pair_products(*[t if t is None else t.contiguous() for t in tensors])

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        (g,), (x, y, u, v) = cotangents, ctx.saved_tensors
        if u is None:
            return None, *_pulls(ctx.forced, g, x, y), None, None
        return None, *_pulls(ctx.forced, g, u, v), *_pulls(ctx.forced, g, x, y)


class Pulls(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, forced: str | None, w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        ctx.forced = forced
        ctx.save_for_backward(w, x, y)
        return _run_pulls(forced, w, x, y)

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        w, x, y = ctx.saved_tensors
        return None, _products(ctx.forced, x, y, *cotangents), *_pulls(ctx.forced, w, *cotangents)


_apply_products = direct_apply(Products)
_apply_pulls = direct_apply(Pulls)

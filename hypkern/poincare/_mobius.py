from collections.abc import Callable
from typing import Any

from torch import Tensor

from hypkern._common import activations
from hypkern._common._formulas import pieces
from hypkern._common.arguments import Number, broadcast, move_back, number, working_type
from hypkern._common.call import resolved
from hypkern._runtime.checks import is_array
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation, row_operation
from hypkern.poincare._formulas import layers, linear, maps, mobius
from hypkern.poincare._maps import expmap0, logmap0

_mobius_add = row_operation(mobius.mobius_add, points=2)
_mobius_coadd = row_operation(mobius.mobius_coadd, points=2)
_mobius_scalar_mul = row_operation(mobius.mobius_scalar_mul, points=1)
_gyration = row_operation(mobius.gyration, points=2)
_transp = row_operation(mobius.transp, points=2)


def mobius_add(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """x ⊕ y = ((1 + 2c⟨x, y⟩ + c|y|²)·x + (1 − c|x|²)·y)/(1 + 2c⟨x, y⟩ + c²|x|²|y|²)."""
    return _mobius_add((x, y), c, eps, dim, True)


def mobius_sub(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """x ⊕ −y."""
    return _mobius_sub((x, y), c, eps, dim)


def mobius_coadd(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """x ⊕ gyr[x, −y]y, which is commutative."""
    return _mobius_coadd((x, y, 1.0), c, eps, dim, True)


def mobius_cosub(x: Tensor, y: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """`mobius_coadd` of x and −y, which undoes adding y: it takes x ⊕ y to x."""
    return _mobius_coadd((x, y, -1.0), c, eps, dim, True)


def mobius_scalar_mul(r: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """r ⊗ x = expmap0(r·logmap0(x)). Like `c`, `r` is a number or a tensor with one element or one per row."""
    return _mobius_scalar_mul((x, number("mobius_scalar_mul", "r", r, x)), c, eps, dim, True)


def mobius_pointwise_mul(w: Number, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """expmap0(w·logmap0(x)), with a factor for each element: `w` broadcasts against `x`."""
    return _mobius_pointwise_mul((x, number("mobius_pointwise_mul", "w", w, x)), c, eps, dim)


def mobius_fn_apply(
    fn: Callable[..., Tensor],
    x: Tensor,
    *args: Any,
    c: Number = 1.0,
    dim: int = -1,
    eps: float | None = None,
    **kwargs: Any,
) -> Tensor:
    """expmap0(fn(logmap0(x), *args, **kwargs))."""
    activation = activations.describe(fn, *args, **kwargs)
    if activation is not None:
        return ACTIVATE((x, None), c, eps, None, activation, dim)
    return expmap0(fn(logmap0(x, c=c, dim=dim, eps=eps), *args, **kwargs), c=c, dim=dim, eps=eps)


def gyration(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """gyr[x, y]v = −(x ⊕ y) ⊕ (x ⊕ (y ⊕ v)): a rotation, so `v` may be any vector."""
    return _gyration((x, y, v), c, eps, dim, True)


def transp(x: Tensor, y: Tensor, v: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """Parallel transport of `v` along the geodesic from `x` to `y`: (λ_x/λ_y)·gyr[y, −x]v."""
    return _transp((x, y, v), c, eps, dim, True)


def _subtract(call: Poincare, x: Array, y: Array, dim: int) -> Array:
    dim, call, (x, y) = call.along(dim, x, y)
    x, y = call.inputs(2, x=x, y=y)
    broadcast(call.op, "x and y", x.shape, y.shape)
    if x.shape[-1:] != y.shape[-1:]:
        raise ValueError(f"{call.op}: x has shape {tuple(x.shape)} but y has shape {tuple(y.shape)}")
    return move_back(call.rows(mobius.mobius_add, x, rows(pieces.scaled, y, -1.0, 1.0)), dim)


_mobius_sub = operation(_subtract, "mobius_sub", takes_any_rows=True)


@operation
def _mobius_pointwise_mul(call: Poincare, x: Array, w: Any, dim: int) -> Array:
    dim, call, (x, w) = call.along(dim, x, w)
    (x,) = call.inputs(1, x=x)
    if not is_array(w) or w.shape[-1:] in ((), (1,)):
        return move_back(call.rows(mobius.mobius_scalar_mul, x, w), dim)
    product = rows(pieces.times, x, w, dtype=working_type(x))
    return move_back(call.rows(linear.mobius_matvec, x, product), dim)


def activate(call: Poincare, x: Array, activation: activations.Activation, target: Poincare) -> Array:
    """expmap0 in the target's ball of the activation of logmap0(x)."""
    (x,) = call.inputs(1, x=x)
    if activation[0] == activations.LEAKY:
        return rows(layers.tangent_activation, x, activation[1], call.space(x.dtype), target.space(x.dtype))
    tangent = activations.activate(call.rows(maps.logmap0, x, dtype=working_type(x)), activation)
    return rows(maps.expmap0, tangent, target.space(x.dtype), dtype=x.dtype)


def _activate(
    call: Poincare, x: Array, c_out: Any, unit_out: float | None, activation: activations.Activation, dim: int
) -> Array:
    dim, call, (x, c_out) = call.along(dim, x, resolved(c_out, unit_out))
    return move_back(activate(call, x, activation, call if c_out is None else call.at(c_out)), dim)


ACTIVATE = operation(_activate, "mobius_fn_apply", takes_any_rows=True)

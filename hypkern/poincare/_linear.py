from torch import Tensor

from hypkern._common.arguments import Number, broadcast, move_back, with_ndim
from hypkern._runtime import products
from hypkern._runtime.values import Array, as_matrix
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import linear


def mobius_matvec(m: Tensor, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """m ⊗ x = expmap0(m·logmap0(x)), for `m` of shape (out, in), or (..., out, in) for a matrix per row."""
    return _mobius_matvec((x, m, None), c, eps, dim)


def mobius_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """(weight ⊗ x) ⊕ expmap0(bias), where `bias`, of shape (out,), is a tangent vector at the origin."""
    return MOBIUS_LINEAR((x, weight, bias), c, eps, dim)


def layer_inputs(call: Poincare, points: int, x: Array, weight: Array, bias: Array) -> tuple[Array, Array, Array]:
    op, name = call.op, "m" if call.op == "mobius_matvec" else "weight"
    x, weight, bias = call.inputs(points, x=x, **{name: weight}, bias=bias, optional="bias")
    if weight.ndim < 2:
        raise ValueError(f"{op}: {name} must be a matrix, or a batch of them; got {_shape(weight)}")
    if weight.shape[-1:] != x.shape[-1:]:
        raise ValueError(f"{op}: x has {_shape(x)} but {name} has {_shape(weight)}")
    if bias is not None and bias.shape[-1:] != weight.shape[-2:-1]:
        raise ValueError(f"{op}: bias has {_shape(bias)} but weight has {_shape(weight)}")
    return x, weight, bias


def transform(call: Poincare, x: Array, weight: Array, bias: Array, dim: int = -1) -> Array:
    dim, call, (x,) = call.along(dim, x)
    x, weight, bias = layer_inputs(call, 1, x, weight, bias)
    leading = None
    if weight.ndim > 2:
        if dim != -1:
            raise ValueError(f"{call.op}: a batch of matrices needs dim to be last; got {_shape(weight)}")
        ndim = 2 + len(broadcast(call.op, "the rows of x and the matrices", x.shape[:-1], weight.shape[:-2]))
        factors = products.autocast_to(call.autocast, x.reshape((*x.shape[:-1], 1, x.shape[-1])), weight)
        product = products.contract(with_ndim(factors[0], ndim), with_ndim(factors[1], ndim), [ndim - 1])
        product = product.reshape(product.shape[:-1])
    else:
        if x.ndim > 2 and call.has_one_c(2) and (bias is None or bias.ndim == 1):
            # As a matrix, its two gradients meet in the product's own pass.
            leading, x = x.shape[:-1], as_matrix(x)
        product = products.linear(x, weight, call.autocast)
    y = (
        call.rows(linear.mobius_matvec, x, product)
        if bias is None
        else call.rows(linear.mobius_linear, x, product, bias)
    )
    return move_back(y if leading is None else y.reshape((*leading, y.shape[-1])), dim)


_mobius_matvec = operation(transform, "mobius_matvec", takes_any_rows=True)
MOBIUS_LINEAR = operation(transform, "mobius_linear", takes_any_rows=True)


def _shape(array: Array) -> str:
    return f"shape {tuple(array.shape)}"

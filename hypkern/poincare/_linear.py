from torch import Tensor

from hypkern._arguments import Number, alike, curvature, limit, move_last
from hypkern._autograd import rows
from hypkern._autograd.linear import call_after_product
from hypkern._kernels.generated import linear


def mobius_matvec(m: Tensor, x: Tensor, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """m ⊗ x = expmap0(m·logmap0(x)), for `m` of shape (out, in), or (..., out, in) for a matrix per row."""
    return _transform("mobius_matvec", ("x", "m"), (x, m), c, dim, eps)


def mobius_linear(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """(weight ⊗ x) ⊕ expmap0(bias), where `bias`, of shape (out,), is a tangent vector at the origin."""
    if bias is None:
        return _transform("mobius_linear", ("x", "weight"), (x, weight), c, dim, eps)
    return _transform("mobius_linear", ("x", "weight", "bias"), (x, weight, bias), c, dim, eps)


def _transform(
    op: str, names: tuple[str, ...], tensors: tuple[Tensor, ...], c: Number, dim: int, eps: float | None
) -> Tensor:
    x, weight, *bias = alike(op, names, tensors)
    c = curvature(op, c, x)
    if dim != -1 or x.ndim == 0:
        dim, (x, c) = move_last(op, dim, (x, c))
    if weight.ndim < 2 or (weight.ndim > 2 and dim != -1):
        raise ValueError(f"{op}: {names[1]} must be a matrix, or a batch of them if dim is last; got {_shape(weight)}")
    if weight.shape[-1] != x.shape[-1]:
        raise ValueError(f"{op}: x has width {x.shape[-1]} but {names[1]} has {_shape(weight)}")
    if bias and (bias[0].ndim == 0 or bias[0].shape[-1] != weight.shape[-2]):
        raise ValueError(f"{op}: bias has {_shape(bias[0])} but weight has {_shape(weight)}")
    kernel = linear.mobius_linear if bias else linear.mobius_matvec
    rest = (*bias, c, limit(op, eps, x.dtype))
    if weight.ndim > 2:
        return rows.call(kernel, (x, (weight @ x[..., None])[..., 0], *rest))
    result = call_after_product(kernel, x, weight, rest)
    return result if dim == -1 else result.movedim(-1, dim)


def _shape(tensor: Tensor) -> str:
    return f"shape {tuple(tensor.shape)}"

from math import prod

from torch import Tensor

from hypkern._arguments import Number, alike, limit, move_last, narrow, on_rows, shared_curvature, widen
from hypkern._autograd import rows
from hypkern._autograd.pairs import squared_gaps
from hypkern._kernels.generated import distances, pairs
from hypkern._kernels.kernel import Kernel
from hypkern._runtime.layout import measure


def dist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The geodesic distance (2/√c)·artanh(√c·|−x ⊕ y|). Its gradient at x = y is 0."""
    return _between(distances.dist, pairs.pair_dist, x, y, keepdim, c, dim, eps)


def sqdist(
    x: Tensor, y: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None
) -> Tensor:
    """The square of `dist`, which is smooth at x = y."""
    return _between(distances.sqdist, pairs.pair_sqdist, x, y, keepdim, c, dim, eps)


def dist0(x: Tensor, keepdim: bool = False, *, c: Number = 1.0, dim: int = -1, eps: float | None = None) -> Tensor:
    """The distance from the origin, (2/√c)·artanh(√c|x|)."""
    return on_rows(distances.dist0, (x,), c, dim, eps, keepdim=keepdim)


def dist_matrix(x: Tensor, y: Tensor, c: Number = 1.0, *, eps: float | None = None) -> Tensor:
    """The distances (..., N, M) between the rows of x (..., N, D) and y (..., M, D), in O(NM) memory.

    `c` has one element. Close pairs are as accurate as any, and equal rows are at distance exactly 0.
    """
    op = "dist_matrix"
    x, y = alike(op, ("x", "y"), (x, y))
    if x.ndim < 1 or y.ndim < 2:
        raise ValueError(f"{op}: x and y must have a row per point, got shapes {tuple(x.shape)} and {tuple(y.shape)}")
    if x.shape[-1] != y.shape[-1]:
        raise ValueError(f"{op}: y has width {y.shape[-1]} but x has width {x.shape[-1]}")
    if any(n != m and n != 1 and m != 1 for n, m in zip(x.shape[-3::-1], y.shape[-3::-1], strict=False)):
        raise ValueError(f"{op}: the batches of x {tuple(x.shape)} and y {tuple(y.shape)} do not broadcast")
    if x.ndim == 1:
        return _matrix(op, pairs.pair_dist, x[None], y, c, eps).squeeze(-2)
    return _matrix(op, pairs.pair_dist, x, y, c, eps)


def _matrix(op: str, epilogue: Kernel, x: Tensor, y: Tensor, c: Number, eps: float | None) -> Tensor:
    dtype, c = x.dtype, shared_curvature(op, c, x)
    ball = (c, limit(op, eps, dtype))
    x_inside, x_scale = rows.call(pairs.settle, (widen(x), *ball))
    y_inside, y_scale = rows.call(pairs.settle, (widen(y), *ball), keepdim=False)
    unit = None
    if isinstance(c, float) and c == 0 and epilogue is pairs.pair_dist and x.numel() and y.numel():
        # Only flat space holds points whose gaps overflow when squared; there, distance scales with the points.
        largest = x_inside.detach().abs().nan_to_num(0).amax().maximum(y_inside.detach().abs().nan_to_num(0).amax())
        unit = (largest * 2.0 ** (-500 if x_inside.dtype.itemsize == 8 else -54)).clamp(min=1)
        x_inside, y_inside = _rescale(x_inside, 1 / unit), _rescale(y_inside, 1 / unit)
    y_scale = y_scale if y.ndim == 2 else y_scale.unsqueeze(-2)
    result = rows.call(epilogue, (squared_gaps(x_inside, y_inside), y_scale, x_scale, c))
    return narrow(result if unit is None else _rescale(result, unit), dtype)


def _rescale(tensor: Tensor, factor: Tensor) -> Tensor:
    """Scales values but not gradients, for which the factors into and out of a flat distance cancel."""
    fixed = tensor.detach()
    return fixed * factor + (tensor - fixed)


def _between(
    paired: Kernel, epilogue: Kernel, x: Tensor, y: Tensor, keepdim: bool, c: Number, dim: int, eps: float | None
) -> Tensor:
    """Where x and y are each broadcast against the other, as in `dist(x[:, None], y[None])`, this is a matrix."""
    is_plain = not isinstance(x, Tensor) or not isinstance(y, Tensor) or x.shape == y.shape
    if is_plain or (isinstance(c, Tensor) and (c.numel() != 1 or c.ndim > max(x.ndim, y.ndim))):
        return on_rows(paired, (x, y), c, dim, eps, keepdim=keepdim)
    op = paired.signature.op
    last, (a, b) = move_last(op, dim, (x, y))
    ndim = max(a.ndim, b.ndim)
    a_sizes, b_sizes = ((1,) * (ndim - t.ndim) + tuple(t.shape[:-1]) for t in (a, b))
    own_a = [axis for axis in range(ndim - 1) if b_sizes[axis] == 1 and a_sizes[axis] != 1]
    own_b = [axis for axis in range(ndim - 1) if a_sizes[axis] == 1 and b_sizes[axis] != 1]
    if not own_a or not own_b:
        return on_rows(paired, (x, y), c, dim, eps, keepdim=keepdim)

    a, b = alike(op, ("x", "y"), (a, b))
    sizes, (width, _) = measure(paired.signature, (a, b, 0.0, 0.0))
    if own_b[-1] < own_a[-1]:  # the distance is symmetric, and this way round the result is contiguous
        a, b, a_sizes, b_sizes, own_a, own_b = b, a, b_sizes, a_sizes, own_b, own_a
    common = [axis for axis in range(ndim - 1) if axis not in own_a + own_b]
    order = common + own_a + own_b

    def as_rows(t: Tensor, t_sizes: tuple[int, ...], own: list[int]) -> Tensor:
        batch = [sizes[axis] for axis in common]
        return t.view(*t_sizes, width).permute(*order, -1).reshape(*batch, prod([sizes[axis] for axis in own]), width)

    matrix = _matrix(op, epilogue, as_rows(a, a_sizes, own_a), as_rows(b, b_sizes, own_b), c, eps)
    result = matrix.view([sizes[axis] for axis in order]).permute([order.index(axis) for axis in range(ndim - 1)])
    return result.unsqueeze(last) if keepdim else result

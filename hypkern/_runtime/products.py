"""Matrix products as steps of a program, and the broadcasts that are one."""

from collections.abc import Sequence
from math import prod

import torch
from torch import Tensor

from hypkern._runtime import cpu
from hypkern._runtime.layout import Place
from hypkern._runtime.plan import Plan
from hypkern._runtime.sizes import Sized
from hypkern._runtime.values import Array, Permute, Step, Value, as_matrix


def product(a: Array, b: Array) -> Array:
    """a·b, for two matrices or two batches of them, of one type."""
    return a @ b if isinstance(a, Tensor) else Product(a, b).output


def linear(x: Array, weight: Array, autocast: torch.dtype | None = None) -> Array:
    """x·weightᵀ for `x` of any leading shape, in the type of `autocast` if there is one."""
    x, weight = autocast_to(autocast, x, weight)
    flat = product(as_matrix(x), weight.mT)
    return flat.reshape((*x.shape[:-1], weight.shape[0]))


def autocast_to(dtype: torch.dtype | None, *factors: Array) -> list[Array]:
    return [x if dtype is None or x.dtype is torch.float64 else x.to(dtype) for x in factors]


class Outer:
    """Two leading shapes that broadcast, seen as a batch of matrices: each row of one meets each row of the other."""

    def __init__(self, first: Sequence[int], second: Sequence[int]) -> None:
        axes = range(max(len(first), len(second)))
        self.first, self.second = [(1,) * (len(axes) - len(shape)) + tuple(shape) for shape in (first, second)]
        self.sizes = [n if m == 1 else m for n, m in zip(self.first, self.second, strict=True)]
        self.down = [axis for axis in axes if self.second[axis] == 1 and self.first[axis] != 1]
        self.across = [axis for axis in axes if self.first[axis] == 1 and self.second[axis] != 1]
        self.batch = [axis for axis in axes if axis not in self.down + self.across]
        self.order = self.batch + self.down + self.across

    def as_rows(self, array: Array, is_first: bool) -> Array:
        """(batch, rows, width), or (rows, width) for a batch of one."""
        shape, own = (self.first, self.down) if is_first else (self.second, self.across)
        batch, count = [prod([self.sizes[axis] for axis in axes]) for axes in (self.batch, own)]
        width = array.shape[-1]
        ordered = array.reshape((*shape, width)).permute([*self.order, len(shape)])
        return ordered.reshape((count, width) if batch == 1 else (batch, count, width))

    def restore(self, matrices: Array) -> Array:
        """In the broadcast shape."""
        unfolded = matrices.reshape([self.sizes[axis] for axis in self.order])
        return unfolded.permute([self.order.index(axis) for axis in range(len(self.order))])


def contract(a: Array, b: Array, dims: Sequence[int]) -> Array:
    """(a * b).sum(dims, keepdim=True) as a product, for arrays of one rank that broadcast; `dims` are not negative."""
    kept = [axis for axis in range(a.ndim) if axis not in dims]
    sizes = [n if m == 1 else m for n, m in zip(a.shape, b.shape, strict=True)]

    def flatten(x: Array) -> Array:
        x = x.expand([sizes[axis] if axis in dims else x.shape[axis] for axis in range(x.ndim)])
        return x.permute([*kept, *dims]).reshape([*[x.shape[axis] for axis in kept], prod([sizes[i] for i in dims])])

    a, b = flatten(a), flatten(b)
    outer = Outer(a.shape[:-1], b.shape[:-1])
    result = outer.restore(product(outer.as_rows(a, True), outer.as_rows(b, False).mT))
    return result.reshape([1 if axis in dims else size for axis, size in enumerate(sizes)])


class Product(Step):
    """a·b + addend."""

    adjoint_reads_inputs = takes_any_rows = True

    def __init__(self, a: Value, b: Value, addend: Value | None = None) -> None:
        super().__init__((a, b) if addend is None else (addend, a, b), [((*a.shape[:-1], b.shape[-1]), a.dtype)])
        self.a, self.b, self.addend = a, b, addend

    def plus(self, addend: Value) -> Value | None:
        return Product(self.a, self.b, addend).output if self.addend is None else None

    def adjoint(self, *cotangents: Value) -> Sequence[Value]:
        (g,), a, b = cotangents, self.a, self.b
        # A transposed factor gets its gradient transposed too, so that a weight's comes out contiguous.
        by_a = product(b, g.mT).mT if _is_transposed(a) else product(g, b.mT)
        by_b = product(g.mT, a).mT if _is_transposed(b) else product(a.mT, g)
        return (by_a, by_b) if self.addend is None else (g, by_a, by_b)

    def lower(self, plan: Plan) -> None:
        (result,), is_batch = self.outputs, self.a.ndim > 2
        args = plan.arguments(self)
        if self.addend is not None and not plan.may_overwrite(self.addend):
            args[0] = plan.copy(args[0])
        if plan.backend is cpu and not is_batch and cpu.multiplies(result.dtype):
            (a, b), adds = args[-2:], self.addend is not None
            launcher = Sized(lambda sizes: cpu.Multiplier(a.sized(sizes), b.sized(sizes), adds))
            (plan.places[result],) = plan.emit(launcher, args, [Place.dense(result.shape, result.dtype)[:3]])
        elif self.addend is None:
            plan.call(torch.bmm if is_batch else torch.mm, self, args)
        else:
            plan.call(Tensor.baddbmm_ if is_batch else Tensor.addmm_, self, args)


class ExactProduct(Product):
    """Keeps all of float32's digits, also where PyTorch has been allowed TF32 or bfloat16 for its products."""

    def lower(self, plan: Plan) -> None:
        plan.call(lambda a, b: a @ b if _has_full_precision() else (a.double() @ b.double()).to(a.dtype), self)


def _has_full_precision() -> bool:
    try:
        return torch.get_float32_matmul_precision() == "highest"
    except RuntimeError:  # it has been set for one library, through `fp32_precision`
        return False


def _is_transposed(x: Value) -> bool:
    return isinstance(x.step, Permute) and x.step.order[-1] != x.ndim - 1 and not _is_transposed(x.step.x)

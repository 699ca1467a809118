"""Functions of tensors as contenders: the same arguments, the same dense cotangents and the same pass for each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.autograd import grad

from benchmarks.case import BACKWARD, DOUBLE, FORWARD, C, Case, Contest, Run

Function = Callable[..., Any]
AtCurvature = Callable[[float | Tensor], Function | None]  # None if the library is absent or lacks the function


def at_curvature(function: Function, *fixed: Any) -> AtCurvature:
    return lambda c: partial(function, *fixed, c=c)


def compiled(function: Function) -> Function:
    """One static graph, which raises where it would otherwise run eagerly. Earlier graphs are forgotten."""

    def traced(*args: Tensor) -> Any:
        if not torch.compiler.is_compiling():
            raise RuntimeError("torch.compile fell back to eager")
        return function(*args)

    torch.compiler.reset()
    # Naming the thread count puts it in the cache's key, so kernels built for one thread never stand in for many.
    return torch.compile(traced, fullgraph=True, dynamic=False, options={"cpp.threads": torch.get_num_threads()})


class Pass:
    """The pass of `mode` on `args`. A tensor `c` that requires a gradient gets one in the last backward."""

    def __init__(self, mode: str, args: Sequence[Tensor], c: float | Tensor, result_shape: Sequence[int]) -> None:
        self.mode, self.args = mode, tuple(arg.requires_grad_(mode != FORWARD) for arg in args)
        self.leaves = (*self.args, c) if isinstance(c, Tensor) and c.requires_grad else self.args
        self.cotangent = _noise(result_shape, args[0])
        self.directions = [_noise(arg.shape, arg) for arg in args] if mode == DOUBLE else []

    def eager(self, function: Function) -> Run:
        args, leaves, cotangent = self.args, self.leaves, self.cotangent

        def backward() -> Sequence[Tensor]:
            value = function(*args)
            return value, *grad(value, leaves, cotangent)

        def with_gradients(*args: Tensor) -> tuple[Tensor, Sequence[Tensor]]:
            value = function(*args)
            return value, grad(value, args, cotangent, create_graph=True)

        if self.mode == DOUBLE:
            return self._second(with_gradients)
        return backward if self.mode == BACKWARD else lambda: (function(*args),)

    def compiled(self, function: Function) -> Run:
        """torch.compile has no double backward, so there it compiles the gradient and differentiates that."""

        def with_gradients(*args: Tensor) -> tuple[Tensor, Sequence[Tensor]]:
            value, pull_back, *_ = torch.func.vjp(function, *args)
            return value.detach(), pull_back(self.cotangent)

        return self._second(compiled(with_gradients)) if self.mode == DOUBLE else self.eager(compiled(function))

    def _second(self, with_gradients: Function) -> Run:
        def run() -> Sequence[Tensor]:
            value, gradients = with_gradients(*self.args)
            return value, *grad(gradients, self.leaves, self.directions)

        return run


def _noise(shape: Sequence[int], like: Tensor) -> Tensor:
    """The same numbers in every dtype, with a mean, so that sums over the rows do not cancel."""
    size = torch.Size(shape).numel()
    return ((torch.arange(size, device=like.device) * 37 % 101 - 36) / 64).to(like.dtype).view(shape)


def curvature(case: Case, device: str) -> float | Tensor:
    if case.variant != "learnable":
        return C
    return torch.tensor(C, dtype=torch.promote_types(case.dtype, torch.float32), device=device, requires_grad=True)


def contest(
    case: Case,
    args: Sequence[Tensor],
    c: float | Tensor,
    contenders: dict[str, AtCurvature],
    floor: Function | None = None,
    products: int = 0,
) -> Contest:
    """`contenders` on `args`, with the reference also compiled, against the reference in float64.

    `floor` takes the same arguments; by default it is a copy of as many bytes as the pass must move. `products` counts
    the multiplications in the forward pass's matrix products.
    """
    functions = {name: function for name, make in contenders.items() if (function := make(c))}
    with torch.no_grad():
        value = functions["hypkern"](*args)
    timed = Pass(case.mode, args, c, value.shape)
    runs = {name: timed.eager(function) for name, function in functions.items()}
    runs["compile"] = timed.compiled(functions["reference"])

    given, result = sum(arg.nbytes for arg in args), value.nbytes
    moved = {FORWARD: given + result, BACKWARD: 3 * given + 2 * result, DOUBLE: 6 * given + 3 * result}[case.mode]
    runs["floor"] = Pass(case.mode, args, C, value.shape).eager(floor) if floor else _copy(moved, value.device)

    def expected() -> Sequence[Tensor]:
        wide_c = c.detach().double().requires_grad_(c.requires_grad) if isinstance(c, Tensor) else c
        exact = contenders["reference"](wide_c)
        assert exact is not None
        return Pass(case.mode, [arg.detach().double() for arg in args], wide_c, value.shape).eager(exact)()

    flops = 2 * products * {FORWARD: 1, BACKWARD: 3, DOUBLE: 9}[case.mode]
    return Contest(runs, expected, arguments=args, bytes=moved, flops=flops)


def _copy(moved: int, device: torch.device) -> Run:
    source = torch.ones(max(moved // 8, 1), dtype=torch.float32, device=device)
    target = torch.ones_like(source)
    return lambda: (target.copy_(source),)

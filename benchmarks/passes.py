"""Functions of tensors as contenders: the same arguments, the same dense cotangents and the same pass for each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch._inductor import list_mode_options
from torch.autograd import grad
from torch.nn.functional import linear

from benchmarks.case import BACKWARD, DOUBLE, FORWARD, C, Case, Contest, Run

Function = Callable[..., Any]
AtCurvature = Callable[[float | Tensor], Any]  # a Function, or None if the library is absent or lacks it


def compiled(function: Function, graphs: bool = False) -> Function:
    """One static graph, which raises where it would otherwise run eagerly. `graphs` is mode="reduce-overhead"."""

    def traced(*args: Tensor) -> Any:
        if not torch.compiler.is_compiling():
            raise RuntimeError("torch.compile fell back to eager")
        return function(*args)

    traced.__code__ = traced.__code__.replace()  # graphs are filed by code object, so no call tries another's guards
    options = dict(list_mode_options("reduce-overhead" if graphs else "default"))
    # Naming the thread count puts it in the cache's key, so kernels built for one thread never stand in for many.
    options["cpp.threads"] = torch.get_num_threads()
    if torch.cuda.is_available():  # or it would keep the tiles that won while other processes shared the GPU
        options["autotune_local_cache"] = False
    return torch.compile(traced, fullgraph=True, dynamic=False, options=options)


def keep_in_place(tensors: Sequence[Tensor]) -> None:
    """Spares mode="reduce-overhead" a copy of each on every call, as a module's parameters are spared."""
    for tensor in tensors:
        if tensor.is_cuda:
            torch._dynamo.mark_static_address(tensor, guard=False)


class Pass:
    """The pass of `mode` on `args`. A tensor `c` that requires a gradient gets one in the last backward."""

    def __init__(self, mode: str, args: Sequence[Tensor], c: float | Tensor, result_shape: Sequence[int]) -> None:
        self.mode, self.args = mode, tuple(arg.requires_grad_(mode != FORWARD) for arg in args)
        self.leaves = (*self.args, c) if isinstance(c, Tensor) and c.requires_grad else self.args
        keep_in_place(self.leaves)
        self.cotangent = noise(result_shape, args[0])
        self.directions = [noise(arg.shape, arg) for arg in args] if mode == DOUBLE else []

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

    def compiled(self, function: Function, graphs: bool = False) -> Run:
        """torch.compile has no double backward, so there it compiles the gradient and differentiates that."""

        def with_gradients(*args: Tensor) -> tuple[Tensor, Sequence[Tensor]]:
            value, pull_back, *_ = torch.func.vjp(function, *args)
            return value.detach(), pull_back(self.cotangent)

        if self.mode == DOUBLE:
            return self._second(compiled(with_gradients, graphs))
        return self.eager(compiled(function, graphs))

    def _second(self, with_gradients: Function) -> Run:
        def run() -> Sequence[Tensor]:
            value, gradients = with_gradients(*self.args)
            return value, *grad(gradients, self.leaves, self.directions)

        return run


def of_model(function: Function, args: Sequence[Tensor], leaves: Sequence[Tensor]) -> Run:
    """`function(*args)`, then its gradients by `leaves`, which it need not all use, as a Euclidean twin has no c."""
    keep_in_place([*args, *leaves])
    cotangents: list[Tensor] = []

    def run() -> Sequence[Tensor]:
        output = function(*args)
        if not cotangents:
            cotangents.append(noise(output.shape, output))
        return output, *grad(output, leaves, cotangents, allow_unused=True)

    return run


def noise(shape: Sequence[int], like: Tensor) -> Tensor:
    """The same numbers in every dtype, with a mean, so that sums over the rows do not cancel."""
    size = torch.Size(shape).numel()
    return ((torch.arange(size, device=like.device) * 37 % 101 - 36) / 64).to(like.dtype).view(shape)


def contest(
    case: Case, args: Sequence[Tensor], contenders: Mapping[str, AtCurvature], product: Sequence[Tensor] = ()
) -> Contest:
    """`contenders` on `args`, with "reference" also compiled. Each must match that in float64, or else "exact".

    The floor is a linear layer on the input, weight and bias in `product`, or else a copy of the bytes that must move.
    """
    c: float | Tensor = C
    if case.variant == "learnable":
        c = torch.tensor(C, device=args[0].device, requires_grad=True)
    functions = {name: function for name, make in contenders.items() if name != "exact" and (function := make(c))}
    with torch.no_grad():
        value = functions["hypkern"](*args)
    shape, given, result = value.shape, sum(arg.nbytes for arg in args), value.nbytes
    timed = Pass(case.mode, args, c, shape)
    runs = {name: timed.eager(function) for name, function in functions.items()}
    if case.variant == "compiled":  # hypkern inside a compiled model
        runs["hypkern"] = timed.compiled(functions["hypkern"])
    if "reference" in functions:
        runs["compile"] = timed.compiled(functions["reference"])

    def expected() -> Sequence[Tensor]:
        wide_c = c.detach().double().requires_grad_() if isinstance(c, Tensor) else c
        exact = (contenders.get("exact") or contenders["reference"])(wide_c)
        return Pass(case.mode, [arg.detach().double() for arg in args], wide_c, shape).eager(exact)()

    built = Contest(runs, expected, arguments=args)
    if not case.needs_gpu:  # those are so large that launches cost nothing
        built.to_graph = lambda: runs
        if "reference" in functions:
            built.reduce_overhead = lambda: timed.compiled(functions["reference"], graphs=True)
    if not product:
        built.bytes = bytes_moved(case.mode, given, result)
        runs["floor"] = copy(built.bytes, value.device)
        return built
    x, weight = product[:2]
    floor = Pass(case.mode, (x, weight) if case.mode == DOUBLE else product, C, shape)  # no gradient depends on a bias
    runs["floor"] = floor.eager(linear if weight.ndim == 2 else lambda x, y: x @ y.mT)
    built.flops = 2 * x.numel() * weight.shape[-2] * {FORWARD: 1, BACKWARD: 3, DOUBLE: 9}[case.mode]
    return built


def bytes_moved(mode: str, given: int, result: int) -> int:
    """The least that a pass reads and writes, for arguments and a result of these sizes."""
    return {FORWARD: given + result, BACKWARD: 3 * given + 2 * result, DOUBLE: 6 * given + 3 * result}[mode]


def overhead(wrapper: Function, inputs: Sequence[Tensor], function: Function, args: Sequence[Tensor]) -> Contest:
    """A layer or a method against the function that it calls."""
    runs = {"hypkern": lambda: (wrapper(*inputs),), "function": lambda: (function(*args),)}
    return Contest(runs, lambda: (function(*(arg.double() for arg in args)),))


def copy(moved: int, device: torch.device) -> Run:
    source = torch.ones(max(moved // 8, 1), dtype=torch.float32, device=device)
    target = torch.ones_like(source)
    return lambda: (target.copy_(source),)

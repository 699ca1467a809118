"""The CPU kernels as PyTorch operators, for `torch.compile`: the code it makes of the torch path is much slower.

Dynamo records `hypkern::call`. AOTAutograd traces through that into a Function, and leaves in its graphs only
`hypkern::launch`, which has no autograd kernel and so costs little to call. Both take the name of a step, its tensors
and its numbers; a row kernel's arguments are the tensors, with a number standing in for each None.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from hypkern._autograd.plan import plan_for
from hypkern._kernels.kernel import KERNELS, Argument, Kernel
from hypkern._runtime import cpu, eager, gemm
from hypkern._runtime.layout import measure

Tensors = Sequence[Tensor | None]

_SCHEMA = "(str step, Tensor?[] tensors, float[] numbers, int[] wanted) -> Tensor[]"
_library = torch.library.Library("hypkern", "DEF")
_library.define("call" + _SCHEMA)
_library.define("launch" + _SCHEMA)


def rows(kernel: Kernel, args: Sequence[Argument], keepdim: bool) -> list[Tensor]:
    signature = kernel.signature
    measure(signature, args)
    tensors = [arg if isinstance(arg, Tensor) else None for arg in args]
    numbers = [arg for arg in args if not isinstance(arg, Tensor)]
    outputs = torch.ops.hypkern.call(signature.op, tensors, numbers, [])
    pairs = zip(outputs, signature.outputs, strict=True)
    return [output.squeeze(-1) if space is None and not keepdim else output for output, space in pairs]


def linear(x: Tensor, weight: Tensor) -> Tensor:
    return torch.ops.hypkern.call("linear", [x, weight], [], [])[0]


def squared_gaps(x: Tensor, y: Tensor) -> Tensor:
    return torch.ops.hypkern.call("gaps", [x, y], [], [])[0]


class _Step(torch.autograd.Function):
    """With `wanted`, the numbers of some inputs, a launch is the step's backward: the cotangents end `tensors`."""

    @staticmethod
    def forward(ctx: Any, step: str, numbers: list[float], *tensors: Tensor | None) -> tuple[Tensor, ...]:
        ctx.step, ctx.numbers = step, numbers
        ctx.save_for_backward(*tensors)
        return tuple(torch.ops.hypkern.launch(step, list(tensors), numbers, []))

    @staticmethod
    @torch.autograd.function.once_differentiable  # as everything under torch.compile is
    def backward(ctx: Any, *cotangents: Tensor) -> tuple[Tensor | None, ...]:
        needed = ctx.needs_input_grad[2:]
        wanted = [i for i, need in enumerate(needed) if need]
        gradients = iter(torch.ops.hypkern.launch(ctx.step, [*ctx.saved_tensors, *cotangents], ctx.numbers, wanted))
        return None, None, *(next(gradients) if need else None for need in needed)


def _call(step: str, tensors: Tensors, numbers: list[float], _: list[int]) -> list[Tensor]:
    return list(_Step.apply(step, numbers, *tensors))


def _arguments(tensors: Tensors, numbers: list[float]) -> tuple[Argument, ...]:
    remaining = iter(numbers)
    return tuple([next(remaining) if tensor is None else tensor for tensor in tensors])


def _launch(step: str, tensors: Any, numbers: list[float], wanted: list[int]) -> list[Tensor]:
    outputs: Any
    if step == "linear":
        x, weight, *g = tensors
        return [gemm.product(*((g[0].T, x) if i else (g[0], weight))) for i in wanted] or [gemm.product(x, weight.T)]
    if step == "gaps":
        x, y, *g = (tensor.contiguous() for tensor in tensors)
        outputs = cpu.pair_pulls(g[0], x, y) if g else [cpu.pair_products(x, y, None, None)]
        return [outputs[i] for i in wanted or [0]]
    kernel, args = KERNELS[step].adjoint if wanted else KERNELS[step], _arguments(tensors, numbers)
    plan = plan_for(kernel, args, tuple([source in wanted for source in kernel.signature.sources]), "cpu")
    outputs = plan.run(args) if plan.is_fused else eager.run(kernel, args, plan.wanted)
    return [output.contiguous() for output in outputs if output is not None]


def _shapes(step: str, tensors: Any, numbers: list[float], wanted: list[int]) -> list[Tensor]:
    first = tensors[0]
    if wanted:
        return [tensors[i].new_empty(tensors[i].shape) for i in wanted]
    if step in ("linear", "gaps"):
        return [first.new_empty(*first.shape[:-1], tensors[1].shape[-2])]
    signature = KERNELS[step].signature
    shape, widths = measure(signature, _arguments(tensors, numbers))
    return [first.new_empty(*shape, 1 if space is None else widths[space]) for space in signature.outputs]


_library.impl("call", _call, "CompositeImplicitAutograd")
_library.impl("launch", _launch, "CPU")
_library.impl("launch", _shapes, "Meta")
_library.impl("launch", torch.library.fallthrough_kernel, "Autograd")

"""The torch path: a formula as ordinary PyTorch ops, which compilers, transforms and autograd all see through."""

from collections.abc import Sequence

import torch
from torch import Tensor

from hypkern._kernels.kernel import Argument, Kernel
from hypkern._runtime.layout import measure


def run(kernel: Kernel, args: Sequence[Argument], wanted: Sequence[bool], keepdim: bool = True) -> list[Tensor | None]:
    if kernel.primal is not None:
        return _gradients(kernel.primal, args, wanted)
    signature, first = kernel.signature, args[0]
    rows, widths = measure(signature, args)
    assert isinstance(first, Tensor)
    dtype = torch.float64 if first.dtype == torch.float64 else torch.float32
    tensors = [
        arg.to(dtype) if isinstance(arg, Tensor) else torch.full((), arg or 0.0, dtype=dtype, device=first.device)
        for arg in args
    ]
    outputs: list[Tensor | None] = []
    for output, space in zip(kernel.function(*tensors), signature.outputs, strict=True):
        shape = (*rows, 1 if space is None else widths[space])
        output = output if output.shape == shape else output.expand(shape).contiguous()
        if signature.summed:
            output = output.sum_to_size(*(1 for _ in rows), shape[-1])
        if space is None and not keepdim:
            output = output.sum(-1)  # not a view, which a Function could not return for its caller to change
        outputs.append(output if signature.in_place else output.to(first.dtype))
    return outputs


def update(kernel: Kernel, args: Sequence[Argument], index: Tensor | None) -> None:
    sources = kernel.signature.sources
    targets = [arg for source in sources if isinstance(arg := args[source], Tensor)]
    if index is not None:
        args = [arg[index] if i in sources and isinstance(arg, Tensor) else arg for i, arg in enumerate(args)]
    for target, result in zip(targets, run(kernel, args, ()), strict=True):
        assert result is not None
        target[... if index is None else index] = result.to(target.dtype)


def _gradients(primal: Kernel, args: Sequence[Argument], wanted: Sequence[bool]) -> list[Tensor | None]:
    """What the backward of `primal` computes, by autograd."""
    signature = primal.adjoint.signature
    inputs, cotangents = list(args[: len(primal.signature.inputs)]), args[len(primal.signature.inputs) :]
    create_graph = torch.is_grad_enabled()
    with torch.enable_grad():
        variables: dict[int, Tensor] = {}
        for i, source in enumerate(signature.sources):
            if wanted[i] and isinstance(arg := inputs[source], Tensor):
                # An alias keeps this argument's gradient apart from that of another which is, or depends on, it.
                inputs[source] = variables[i] = arg.view_as(arg) if arg.requires_grad else arg.detach().requires_grad_()
        outputs = run(primal, inputs, [cotangent is not None for cotangent in cotangents])
        pairs = [(y, g) for y, g in zip(outputs, cotangents, strict=True) if isinstance(g, Tensor) and y is not None]
        pairs = [(y, g) for y, g in pairs if y.requires_grad]
        found: Sequence[Tensor | None] = [None] * len(variables)
        if pairs and variables:
            ys, gs = zip(*pairs, strict=True)
            found = torch.autograd.grad(ys, list(variables.values()), gs, create_graph=create_graph, allow_unused=True)
    by_output = {i: torch.zeros_like(x) if g is None else g for (i, x), g in zip(variables.items(), found, strict=True)}
    return [by_output.get(i) for i in range(len(signature.sources))]

"""A formula as a function of tensors. Only the forward is printed: autograd takes the derivatives, to any order."""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar

from hypkern._compiler.formula import Kernel
from hypkern._compiler.graph import Node, intern, tracing
from hypkern._compiler.language import where
from hypkern._compiler.printer import Printer, indent, specials_used
from hypkern._compiler.special import Special

# Autograd differentiates a special function's polynomial, and each derivative costs a fit about 2.5 digits.
_SPARE_DIGITS = 5


class TorchPrinter(Printer):
    calls: ClassVar = {
        "where": "torch.where({0}, {1}, {2})",
        "cap": "torch.clamp({0}, -{1}, {1})",
        **{op: f"torch.{op}({{0}})" for op in ("sqrt", "exp", "log", "abs", "detach")},
        **{op: f"ops.{op}({{0}})" for op in ("total", "peak")},
        **{op: f"ops.{op}({{0}}, {{1}})" for op in ("dot", "weigh")},
    }
    transparent = ("spread", "custom")
    reserved = frozenset({"torch", "ops", "double", "series"})

    def literal(self, single: float, double: float) -> str:
        return repr(single) if single == double else f"({double!r} if double else {single!r})"

    def call(self, node: Node, args: list[str]) -> str:
        if node.op == "where" and node.args[1].op == node.args[2].op == "const":
            args[1] = f"ops.number({args[1]}, {args[0]}, double)"
        return super().call(node, args)


def source(kernel: Kernel) -> str:
    """A module with a function of the kernel's name, which returns a list."""
    traced = kernel.trace()
    printer = TorchPrinter(traced.inputs, traced.outputs)
    lines = ["import torch", "from hypkern._runtime import torch_primitives as ops"]
    lines += [_special(special) for special, order in specials_used(traced.outputs) if not order]
    body = [*printer.statements(traced.outputs), f"return [{', '.join(map(printer.text, traced.outputs))}]"]
    lines += _function(traced.signature.name, list(map(printer.text, traced.inputs)), body)
    return "\n".join(lines) + "\n"


def _function(name: str, parameters: list[str], body: list[str]) -> Iterator[str]:
    yield f"def {name}({', '.join(parameters)}):"
    yield from indent([f"double = {parameters[0]}.dtype == torch.float64", *body], "    ")


@cache
def _special(special: Special) -> str:
    with tracing():
        t = intern("input")
        t.name = "t"
        far = t >= special.threshold
        closed = special.closed[0](where(far, t, special.threshold))
    printer = TorchPrinter([t], [far, far, closed])
    single, double = special.series(0, _SPARE_DIGITS)
    body = list(printer.statements([far, closed]))
    body.append(f"series = ops.horner(torch.where({printer.text(far)}, 0.0, t), {double} if double else {single})")
    body.append(f"return torch.where({printer.text(far)}, {printer.text(closed)}, series)")
    return "\n".join(_function(f"{special.name}_0", ["t"], body))

"""Each formula as a function of tensors, under a decorator that makes it the run-time `Kernel`.

Only the forward is printed: on this path autograd takes the derivatives, to any order.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from hypkern._compiler.graph import Node, begin_trace, intern
from hypkern._compiler.language import where
from hypkern._compiler.printer import NOTICE, Printer, indent
from hypkern._compiler.special import Special
from hypkern._compiler.trace import Formula, trace

# Autograd differentiates a special function's polynomial, and each derivative costs a fit about 2.5 digits.
_SPARE_DIGITS = 5


class TorchPrinter(Printer):
    calls: ClassVar = {
        "where": "torch.where({0}, {1}, {2})",
        "sqrt": "torch.sqrt({0})",
        "exp": "torch.exp({0})",
        "log": "torch.log({0})",
        "abs": "torch.abs({0})",
        "cap": "torch.clamp({0}, -{1}, {1})",
        "detach": "torch.detach({0})",
        **{op: f"ops.{op}({{0}})" for op in ("total", "peak")},
        **{op: f"ops.{op}({{0}}, {{1}})" for op in ("dot", "weigh")},
    }
    transparent = ("spread", "custom")
    reserved = frozenset({"torch", "ops", "special", "double", "series"})
    prefix = "special."

    def literal(self, single: float, double: float) -> str:
        return repr(single) if single == double else f"({double!r} if double else {single!r})"

    def call(self, node: Node, args: list[str]) -> str:
        if node.op == "where" and node.args[1].op == node.args[2].op == "const":
            args[1] = f"ops.number({args[1]}, {args[0]}, double)"
        return (self.prefix if node.op == "special" else "") + super().call(node, args)


def files(families: dict[str, list[Formula]], specials: Sequence[Special]) -> dict[str, Iterable[str]]:
    sources = {f"{family}.py": _family(formulas) for family, formulas in families.items()}
    return {"__init__.py": [f'"""{NOTICE}"""'], "special.py": _specials(specials), **sources}


def _header(*imports: str) -> list[str]:
    lines = ["import torch", "from torch import Tensor", "", "from hypkern._kernels import torch_ops as ops"]
    return [f'"""{NOTICE}"""', "", *lines, *imports]


def _precision(lines: list[str], tensor: str) -> list[str]:
    needed = any("double" in line for line in lines)
    return indent([f"double = {tensor}.dtype == torch.float64", *lines] if needed else lines, "    ")


def _specials(specials: Sequence[Special]) -> Iterator[str]:
    yield from _header()
    for special in specials:
        begin_trace(careful=True)
        t = intern("input")
        far = t >= special.threshold
        t.name, far.name = "t", "far"
        closed = special.closed[0](where(far, t, special.threshold))
        printer = TorchPrinter([t], [far, closed])
        printer.prefix = ""
        single, double = special.series(0, _SPARE_DIGITS)
        lines = list(printer.statements([far, closed]))
        lines.append(f"series = ops.horner(torch.where(far, 0.0, t), {double} if double else {single})")
        lines.append(f"return torch.where(far, {printer.text(closed)}, series)")
        yield from ("", "", f"def {special.name}_0(t: Tensor) -> Tensor:", *_precision(lines, "t"))


def _family(formulas: list[Formula]) -> Iterator[str]:
    yield from _header(
        "from hypkern._kernels.generated import special", "from hypkern._kernels.kernel import Operand, kernel"
    )
    for formula in formulas:
        traced = next(trace(formula, careful=True))
        signature = traced.signature
        printer = TorchPrinter(traced.inputs, traced.outputs)
        names = [printer.text(node) for node in traced.inputs]
        lines = list(printer.statements(traced.outputs))
        lines.append(f"return [{', '.join(map(printer.text, traced.outputs))}]")
        operands = (f'Operand("{o.name}", {o.space}{", constant=True" * o.constant})' for o in signature.inputs)
        updates = f", updates={formula.updates}" if formula.updates else ""
        yield from ("", "", f"@kernel({', '.join(operands)}, outputs={signature.outputs}{updates})")
        yield f"def {signature.name}({', '.join(f'{name}: Tensor' for name in names)}) -> list[Tensor]:"
        yield from _precision(lines, names[0])

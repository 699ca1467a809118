"""C++ for the skeleton in csrc/sweep.h: the arithmetic of each step, on whole SIMD vectors."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar

from hypkern._compiler.graph import CONDITIONS, Node
from hypkern._compiler.printer import NOTICE, Printer, indent, is_zero_padded
from hypkern._compiler.schedule import Program, Step, schedule
from hypkern._compiler.special import Special
from hypkern._compiler.trace import Formula, trace


class CppPrinter(Printer):
    calls: ClassVar = {"where": "({0} ? {1} : {2})"}
    reserved = frozenset({"T", "V", "slot", "in", "out", "sum", "live", "by_c", "series", "near", "far", "double"})

    def literal(self, single: float, double: float) -> str:
        return f"T({single!r})" if single == double else f"pick<T>({single!r}, {double!r})"

    def assignment(self, name: str, value: str, node: Node) -> str:
        return f"const {'auto' if node.op in CONDITIONS else 'V'} {name} = {value};"

    def vector(self, node: Node) -> str:
        return f"splat({self.text(node)})" if node.op == "const" else self.text(node)


def files(families: dict[str, list[Formula]], specials: Sequence[Special]) -> dict[str, Iterable[str]]:
    index = [f"// {NOTICE}", *(f"HYPKERN_FAMILY({family})" for family in families)]
    sources = {f"{family}.cpp": _family(family, formulas) for family, formulas in families.items()}
    return {"families.inc": index, "special.h": _specials(specials), **sources}


def _specials(specials: Sequence[Special]) -> Iterator[str]:
    yield from (f"// {NOTICE}", "#pragma once", '#include "../vecmath.h"', "", "namespace HYPKERN_ISA {")
    for special in specials:
        for order in range(len(special.closed)):
            args, far = special.trace_closed(order)
            printer = CppPrinter(args, [far])
            single, double = (", ".join(map(repr, powers)) for powers in special.series(order))
            yield from ("", "template <class V, class T = Element<V>>")
            yield f"inline V {special.name}_{order}({', '.join(f'V {arg.name}' for arg in args)}) {{"
            yield f"  const V series = sizeof(T) == 4 ? horner(t, {{{single}}})"
            yield f"                                  : horner(t, {{{double}}});"
            yield f"  const auto far = t >= T({special.threshold!r});"
            yield "  if (!any(far)) return series;"
            yield from indent(printer.statements([far]), "  ")
            yield from (f"  return far ? {printer.text(far)} : series;", "}")
    yield from ("", "}  // namespace HYPKERN_ISA")


def _family(family: str, formulas: list[Formula]) -> Iterator[str]:
    yield from (f"// {NOTICE}", '#include "../sweep.h"', '#include "special.h"', "")
    yield from ("namespace HYPKERN_ISA {", "namespace {")
    names = []
    for formula in formulas:
        careful = bool(formula.updates)  # an update cannot be run again on the torch path
        general, calm = (list(map(schedule, trace(formula, careful, calm))) for calm in (False, True))
        for program, shorter in zip(general, calm, strict=True):
            names.append(program.traced.signature.name)
            yield from _kernel(program, shorter if _is_worth_compiling(shorter, program) else None)
    yield from ("", "}  // namespace", "", f"extern const Kernel {family}_kernels[] = {{")
    yield from (f'    describe<{name}>("{name}"),' for name in names)
    yield from ("    {},", "};", "", "}  // namespace HYPKERN_ISA")


def _numbers(values: Iterable[int]) -> str:
    return f"Numbers<{', '.join(map(str, values))}>"


def _is_worth_compiling(calm: Program, general: Program) -> bool:
    if len(calm.steps) < len(general.steps):
        return True
    return calm.traced.signature.order < 2 and len(calm.traced.guards) > len(general.traced.guards)


def _kernel(general: Program, calm: Program | None) -> Iterator[str]:
    signature = general.traced.signature
    by_c = -1 if signature.gradient_by_c is None else len(signature.inputs) + signature.gradient_by_c
    slots = max(len(program.slots) for program in (general, calm or general))
    yield from ("", f"struct {signature.name} {{")
    yield f"  static constexpr int inputs = {len(signature.inputs)}, slots = {slots}, by_c = {by_c};"
    yield from indent(_program("General", general), "  ")
    yield from indent(_program("Calm", calm), "  ") if calm else ["  using Calm = General;"]
    yield "};"


def _program(name: str, program: Program) -> Iterator[str]:
    traced, signature = program.traced, program.traced.signature
    spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
    nodes = traced.inputs + traced.outputs
    places = [program.slots[node] if space is None else -1 - space for node, space in zip(nodes, spaces, strict=True)]
    yield from (f"struct {name} {{", f"  using Places = {_numbers(places)};")
    for number, step in enumerate(program.steps):
        yield f"  struct Step{number} {{"
        yield from indent((_scalar_step if step.space is None else _sweep)(program, step), "    ")
        yield "  };"
    yield f"  using Steps = Sequence<{', '.join(f'Step{number}' for number in range(len(program.steps)))}>;"
    yield "};"


def _fetched(program: Program, step: Step) -> list[int]:
    """The operands whose next block this sweep prefetches: the sweeps of a space share them out, the last first."""
    signature = program.traced.signature
    spaces = [operand.space for operand in signature.inputs] + ([] if signature.in_place else list(signature.outputs))
    sweeps = [other for other in reversed(program.steps) if other.space == step.space]
    turn = next(i for i, other in enumerate(sweeps) if other is step)
    return [i for i, space in enumerate(spaces) if space == step.space][turn :: len(sweeps)]


Result = tuple[Node, Sequence[Node], Callable[[], str]]  # a value, the nodes that spell it, and its statement


def _body(program: Program, printer: CppPrinter, results: list[Result]) -> Iterator[str]:
    """The statements for some results, with those that only the gradient by c needs under a test."""
    for essential in (True, False):
        chosen = [result for result in results if (result[0] in program.essential) == essential]
        lines = list(printer.statements([node for _, nodes, _ in chosen for node in nodes]))
        lines += [statement() for _, _, statement in chosen]
        yield from lines if essential or not lines else ["if (by_c) {", *indent(lines, "  "), "}"]


def _scalar_step(program: Program, step: Step) -> Iterator[str]:
    guards = [] if step.guard is None else [step.guard]
    printer = CppPrinter(step.takes, step.keeps + guards)

    def keep(node: Node) -> Result:
        return node, [node], lambda: f"slot[{program.slots[node]}] = {printer.vector(node)};"

    def report(node: Node) -> Result:
        return node, [node], lambda: f"const bool unusual = any({printer.text(node)});"

    yield from ("static constexpr int space = -1;", "template <class V, class T = Element<V>>")
    yield "HYPKERN_INLINE static bool apply(V* slot, bool by_c) {"
    yield from (f"  const V {printer.text(node)} = slot[{program.slots[node]}];" for node in step.takes)
    yield from indent(_body(program, printer, [*map(keep, step.keeps), *map(report, guards)]), "  ")
    yield from (f"  return {'unusual' if guards else 'false'};", "}")


def _sweep(program: Program, step: Step) -> Iterator[str]:
    inputs = program.traced.inputs
    printer = CppPrinter(step.reads + step.takes, step.roots)

    def accumulate(i: int, node: Node) -> Result:
        def statement() -> str:
            if node.op == "peak":  # the skeleton only adds; the factor keeps a sum of huge numbers finite
                return f"sum[{i}] += T(0.00390625) * {printer.text(node.args[0])};"
            term = printer.product(*node.args) if node.op == "dot" else printer.text(node.args[0])
            return f"sum[{i}] += {term if all(map(is_zero_padded, node.args)) else f'live ? {term} : T(0)'};"

        return node, node.args, statement

    def write(i: int, node: Node) -> Result:
        return node, [node], lambda: f"out[{i}] = {printer.vector(node)};"

    yield f"static constexpr int space = {step.space};"
    yield f"using Reads = {_numbers(map(inputs.index, step.reads))};"
    yield f"using Takes = {_numbers(program.slots[node] for node in step.takes)};"
    yield f"using Keeps = {_numbers(program.slots[node] for node in step.keeps)};"
    yield f"using Writes = {_numbers(len(inputs) + output for output in step.writes)};"
    yield f"using Fetches = {_numbers(_fetched(program, step))};"
    yield "template <class V, class T = Element<V>>"
    yield "HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool by_c) {"
    for array, nodes in (("in", step.reads), ("slot", step.takes)):
        yield from (f"  const V {printer.text(node)} = {array}[{i}];" for i, node in enumerate(nodes))
    results = [accumulate(*item) for item in enumerate(step.keeps)]
    results += [write(*item) for item in enumerate(step.writes.values())]
    yield from indent(_body(program, printer, results), "  ")
    yield "}"

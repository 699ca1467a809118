"""C++ for the skeleton in sweep.h: the arithmetic of each step, on whole SIMD vectors."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import ClassVar

from hypkern._compiler.emit_script import script
from hypkern._compiler.formula import Formula
from hypkern._compiler.graph import COMPLETE, CONDITIONS, Node, Tier
from hypkern._compiler.printer import Printer, indent, is_zero_padded, specials_used
from hypkern._compiler.schedule import Schedule, Step, schedule
from hypkern._compiler.signature import HIGHEST_ORDER
from hypkern._compiler.special import Special


class CppPrinter(Printer):
    calls: ClassVar = {"where": "({0} ? {1} : {2})"}
    reserved = frozenset(
        {"T", "V", "slot", "in", "out", "sum", "live", "optional", "series", "failed", "far", "double"}
    )

    def literal(self, single: float, double: float) -> str:
        return f"T({single!r})" if single == double else f"pick<T>({single!r}, {double!r})"

    def assignment(self, name: str, value: str, node: Node) -> str:
        return f"const {'auto' if node.op in CONDITIONS else 'V'} {name} = {value};"

    def vector(self, node: Node) -> str:
        return f"splat({self.text(node)})" if node.op == "const" else self.text(node)


def source(family: str, formulas: Sequence[Formula], orders: Sequence[int] = range(HIGHEST_ORDER + 1)) -> str:
    """A file that defines `<family>_kernels`, the table of those orders of the formulas."""
    kernels: dict[str, list[Schedule]] = {}
    for formula in formulas:
        # An update must know that it is right before it overwrites anything, so it is always ready for extremes.
        tiers = Tier(True, not formula.updates), Tier(False, not formula.updates), COMPLETE
        for order, versions in enumerate(zip(*(formula.trace(max(orders), tier) for tier in tiers), strict=True)):
            if order in orders:
                kernels[f"{formula.key}/{order}"] = list(map(schedule, versions))
    traces = [tier.traced for versions in kernels.values() for tier in versions]
    specials = specials_used(node for traced in traces for node in traced.outputs + traced.guards)
    lines = ['#include "sweep.h"', "namespace HYPKERN_ISA {", "namespace {", *(_special(*use) for use in specials)]
    lines += ["struct Scripted {", "  static constexpr bool is_script = true;"]
    lines += ["  template <class V> static V special(int which, V t, V f0, V f1) {"]
    for which, (special, order) in enumerate(specials):
        lines += [
            f"    if (which == {which}) return {special.name}_{order}({', '.join(['t', 'f0', 'f1'][: order + 1])});"
        ]
    lines += ["    return t;", "  }", "};"]
    interpreted = [f"{formula.key}/{HIGHEST_ORDER}" for formula in formulas if formula.is_lean]
    for number, (key, (likely, moderate, complete)) in enumerate(kernels.items()):
        lines += _kernel(f"Kernel{number}", likely, moderate, complete, specials, key in interpreted)
    lines += ["}", f"extern const Kernel {family}_kernels[] = {{"]
    lines += [f'    describe<Kernel{number}>("{key}"),' for number, key in enumerate(kernels)]
    return "\n".join([*lines, "    {},", "};", "}", ""])


@cache
def _special(special: Special, order: int) -> str:
    args, far = special.trace_closed(order)
    printer = CppPrinter(args, [far])
    single, double = (", ".join(map(repr, powers)) for powers in special.series(order))
    body = [
        f"const V series = sizeof(T) == 4 ? horner(t, {{{single}}}) : horner(t, {{{double}}});",
        f"const auto far = t >= T({special.threshold!r});",
        "if (!any(far)) return series;",
        *printer.statements([far]),
        f"return far ? {printer.text(far)} : series;",
    ]
    head = f"inline V {special.name}_{order}({', '.join(f'V {arg.name}' for arg in args)}) {{"
    return "\n".join(["template <class V, class T = Element<V>>", head, *indent(body, "  "), "}"])


def _numbers(values: Iterable[int]) -> str:
    return f"Numbers<{', '.join(map(str, values))}>"


def _kernel(
    name: str,
    likely: Schedule,
    moderate: Schedule,
    complete: Schedule,
    specials: Sequence[tuple[Special, int]],
    is_interpreted: bool,
) -> Iterator[str]:
    """Its tiers, in the order in which a block of rows tries them."""
    signature = moderate.traced.signature
    inputs, optional = len(signature.inputs), signature.optional_outputs
    slots = max(len(tier.slots) for tier in (likely, moderate, complete))
    yield f"struct {name} {{  // {signature.name}"
    yield f"  static constexpr int inputs = {inputs}, operands = {inputs + len(signature.outputs)}, slots = {slots};"
    yield f"  static constexpr uint64_t optional = {sum(1 << inputs + output for output in optional)}u;"
    if is_interpreted or moderate.traced.guards:
        yield from indent(["struct Complete : Scripted {", _places(complete), *script(complete, specials), "};"], "  ")
    if is_interpreted:
        yield from ("  using Tiers = Sequence<Complete>;", "  using AllTiers = Tiers;", "};")
        return
    yield from indent(_compiled("Moderate", moderate), "  ")
    tiers = "Moderate, Complete" if moderate.traced.guards else "Moderate"
    yield f"  using Tiers = Sequence<{tiers}>;"
    is_shorter = signature.order < HIGHEST_ORDER or len(likely.steps) < len(moderate.steps)
    if is_shorter and len(likely.traced.guards) > len(moderate.traced.guards):
        yield from indent(_compiled("Likely", likely), "  ")
        tiers = f"Likely, {tiers}"
    yield from (f"  using AllTiers = Sequence<{tiers}>;", "};")


def _places(tier: Schedule) -> str:
    signature, nodes = tier.traced.signature, tier.traced.inputs + tier.traced.outputs
    spaces = [operand.space for operand in signature.inputs] + list(signature.outputs)
    places = [tier.slots[node] if space is None else -1 - space for node, space in zip(nodes, spaces, strict=True)]
    return f"using Places = {_numbers(places)};"


def _compiled(name: str, tier: Schedule) -> Iterator[str]:
    yield from (f"struct {name} {{", "  static constexpr bool is_script = false;", f"  {_places(tier)}")
    for number, step in enumerate(tier.steps):
        yield f"  struct Step{number} {{"
        yield from indent((_scalar_step if step.space is None else _sweep)(tier, step), "    ")
        yield "  };"
    yield f"  using Steps = Sequence<{', '.join(f'Step{number}' for number in range(len(tier.steps)))}>;"
    yield "};"


def _fetched(tier: Schedule, step: Step) -> list[int]:
    """The operands whose next block this sweep prefetches: the sweeps of a space share them out, the last first."""
    signature = tier.traced.signature
    spaces = [operand.space for operand in signature.inputs] + ([] if signature.in_place else list(signature.outputs))
    sweeps = [other for other in reversed(tier.steps) if other.space == step.space]
    turn = next(i for i, other in enumerate(sweeps) if other is step)
    return [i for i, space in enumerate(spaces) if space == step.space][turn :: len(sweeps)]


Result = tuple[Node, Sequence[Node], Callable[[], str]]  # a value, the nodes that spell it, and its statement


def _body(tier: Schedule, printer: CppPrinter, results: list[Result]) -> Iterator[str]:
    """The statements for some results, with those that only the optional outputs need under a test."""
    for essential in (True, False):
        chosen = [result for result in results if (result[0] in tier.essential) == essential]
        lines = list(printer.statements([node for _, nodes, _ in chosen for node in nodes]))
        lines += [statement() for _, _, statement in chosen]
        yield from lines if essential or not lines else ["if (optional) {", *indent(lines, "  "), "}"]


def _scalar_step(tier: Schedule, step: Step) -> Iterator[str]:
    printer = CppPrinter(step.takes, step.keeps + step.guards)

    def keep(node: Node) -> Result:
        return node, [node], lambda: f"slot[{tier.slots[node]}] = {printer.vector(node)};"

    def report(node: Node) -> Result:
        return node, [node], lambda: f"failed |= {printer.text(node)};"

    yield from ("static constexpr int space = -1;", "template <class V, class T = Element<V>>")
    yield "HYPKERN_INLINE static bool apply(V* slot, bool optional) {"
    yield "  Mask<T> failed = {};"
    yield from (f"  const V {printer.text(node)} = slot[{tier.slots[node]}];" for node in step.takes)
    yield from indent(_body(tier, printer, [*map(keep, step.keeps), *map(report, step.guards)]), "  ")
    yield from (f"  return {'any(failed)' if step.guards else 'false'};", "}")


def _sweep(tier: Schedule, step: Step) -> Iterator[str]:
    inputs = tier.traced.inputs
    printer = CppPrinter(step.reads + step.takes, step.roots)

    def accumulate(i: int, node: Node) -> Result:
        if node.op == "peak":
            raise NotImplementedError("the compiled sweeps only add: use peak on the safe side of if_extreme")

        def statement() -> str:
            term = printer.product(*node.args) if node.op == "dot" else printer.text(node.args[0])
            return f"sum[{i}] += {term if all(map(is_zero_padded, node.args)) else f'live ? {term} : T(0)'};"

        return node, node.args, statement

    def write(i: int, node: Node) -> Result:
        return node, [node], lambda: f"out[{i}] = {printer.vector(node)};"

    yield f"static constexpr int space = {step.space};"
    yield f"using Reads = {_numbers(map(inputs.index, step.reads))};"
    yield f"using Takes = {_numbers(tier.slots[node] for node in step.takes)};"
    yield f"using Keeps = {_numbers(tier.slots[node] for node in step.keeps)};"
    yield f"using Writes = {_numbers(len(inputs) + output for output in step.writes)};"
    yield f"using Fetches = {_numbers(_fetched(tier, step))};"
    yield "template <class V, class T = Element<V>>"
    yield "HYPKERN_INLINE static void apply(const V* in, const V* slot, V* sum, V* out, Mask<T> live, bool optional) {"
    for array, nodes in (("in", step.reads), ("slot", step.takes)):
        yield from (f"  const V {printer.text(node)} = {array}[{i}];" for i, node in enumerate(nodes))
    results = [accumulate(*item) for item in enumerate(step.keeps)]
    results += [write(*item) for item in enumerate(step.writes.values())]
    yield from indent(_body(tier, printer, results), "  ")
    yield "}"

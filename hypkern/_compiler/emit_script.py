"""A kernel as instructions for script.cpp. They cost no time to compile, which suits rows that hardly ever occur."""

from collections.abc import Iterator, Sequence

from hypkern._compiler.graph import Node
from hypkern._compiler.printer import Printer
from hypkern._compiler.schedule import Schedule, Step
from hypkern._compiler.special import Special


def script(tier: Schedule, specials: Sequence[tuple[Special, int]]) -> Iterator[str]:
    """The members of a tier. A special function is called by its place in `specials`."""
    constants: dict[tuple[float, float], int] = {}
    code: list[tuple[object, ...]] = []
    longest = 0
    for step in tier.steps:
        body = _instructions(tier, step, constants, specials)
        code += [("step", len(body), -1 if step.space is None else step.space), *body]
        longest = max(longest, len(body))
    yield f"static constexpr int registers = {longest};"
    yield f"static constexpr double constants[][2] = {{{''.join(f'{{{a!r}, {b!r}}}, ' for a, b in constants)}{{}}}};"
    spelled = (f"{{Op::k{str(op).title()}, {', '.join(map(str, rest))}}}, " for op, *rest in code)
    yield f"static constexpr Instruction code[] = {{{''.join(spelled)}{{}}}};"


def _instructions(
    tier: Schedule, step: Step, constants: dict[tuple[float, float], int], specials: Sequence[tuple[Special, int]]
) -> list[tuple[object, ...]]:
    """The result of each is in the register of its own number."""
    body: list[tuple[object, ...]] = []
    inputs = tier.traced.inputs

    def add(*instruction: object) -> int:
        body.append(instruction)
        return len(body) - 1

    registers = {node: add("take", tier.slots[node]) for node in step.takes}
    registers |= {node: add("read", inputs.index(node)) for node in step.reads}

    def register(root: Node) -> int:
        pending = [root]
        while pending:
            node = pending[-1]
            args = node.args[:1] if node.op in Printer.transparent else node.args
            missing = [] if node in registers else [arg for arg in args if arg not in registers]
            pending += missing
            if not missing and pending.pop() not in registers:
                registers[node] = compute(node, [registers[arg] for arg in args])
        return registers[root]

    def compute(node: Node, args: list[int]) -> int:
        if node.op in Printer.transparent:
            return args[0]
        if node.op == "const":
            return add("const", constants.setdefault(node.data, len(constants)))
        if node.op == "special":
            return add("special", *(args * 3)[:3], specials.index(node.data))
        if node.op != "combine":
            return add(node.op, *args)
        total, *terms = (add("mul", *args[i : i + 2]) for i in range(0, len(args), 2))
        for term in terms:
            total = add("add", total, term)
        return total

    for node in step.keeps:
        if step.space is None:
            add("keep", register(node), tier.slots[node])
        else:
            term = add("mul", *map(register, node.args)) if node.op == "dot" else register(node.args[0])
            add("peak" if node.op == "peak" else "sum", term, tier.slots[node])
    for output, node in step.writes.items():
        add("write", register(node), len(inputs) + output)
    return body

"""Cuts a traced kernel into the steps that a row skeleton runs: sweeps over the columns, and scalar maths between.

Row numbers pass between steps in numbered slots. Lane values are never stored: each sweep recomputes its own.
"""

from dataclasses import dataclass, field

from hypkern._compiler.formula import Traced
from hypkern._compiler.graph import CONDITIONS, REDUCTIONS, Node, ordered, ordered_set


@dataclass
class Step:
    """A sweep over the columns of `space`, or scalar maths if that is None."""

    space: int | None
    keeps: list[Node]  # what it puts in slots: for a sweep, its reductions
    writes: dict[int, Node] = field(default_factory=dict)  # a sweep's output vectors, by output number
    guards: list[Node] = field(default_factory=list)
    takes: list[Node] = field(default_factory=list)  # what it needs from slots
    reads: list[Node] = field(default_factory=list)  # the input vectors it needs

    @property
    def roots(self) -> list[Node]:
        """The lane values that a sweep computes."""
        return [arg for node in self.keeps for arg in node.args] + list(self.writes.values())


@dataclass
class Schedule:
    traced: Traced
    steps: list[Step]
    slots: dict[Node, int]
    essential: set[Node]  # all but what only the optional outputs need


def schedule(traced: Traced) -> Schedule:
    spaces = traced.signature.outputs
    vectors = {i: node for i, node in enumerate(traced.outputs) if spaces[i] is not None}
    scalars = [node for i, node in enumerate(traced.outputs) if spaces[i] is None]
    guards = list(dict.fromkeys(traced.guards))

    depth: dict[Node, int] = {}  # how many sweeps must come first
    sweeps: dict[tuple[int, int | None], Step] = {}
    for node in ordered([*traced.outputs, *guards]):
        depth[node] = max((depth[arg] for arg in node.args), default=0)
        if node.op in REDUCTIONS:
            space = node.args[0].space
            sweeps.setdefault((depth[node], space), Step(space, [])).keeps.append(node)
            depth[node] += 1
    for i, node in vectors.items():  # a space's outputs are written together, after their inputs' last use
        last = max(depth[other] for j, other in vectors.items() if spaces[j] == spaces[i])
        sweeps.setdefault((last, spaces[i]), Step(spaces[i], [])).writes[i] = node

    inputs = [node for node in traced.inputs if node.space is None]
    known = set(inputs)
    steps: list[Step] = []
    final = max(depth[node] for node in [*scalars, *guards]) if scalars or guards else None
    for level in range(max(depth.values()) + 1):
        now = [sweeps[key] for key in sorted(sweeps) if key[0] == level]
        for sweep in now:
            _connect_sweep(sweep)
        needed = [node for sweep in now for node in sweep.takes] + (scalars if level == final else [])
        step = Step(None, [], guards=guards if level == final else [])
        body = ordered(needed + (guards if level == final else []), known)
        if body:
            step.takes = ordered_set([arg for node in body for arg in node.args if arg in known])
            step.keeps = [n for n in body if n.op not in CONDITIONS and (n.op != "const" or n in scalars)]
            steps.append(step)
        known.update(node for node in step.keeps if node.op != "const")
        known.update(node for sweep in now for node in sweep.keeps)
        steps += now

    wanted = {node for step in steps for node in step.takes} | set(scalars)
    for step in steps:
        step.keeps = [node for node in step.keeps if node in wanted]
    slots = {node: slot for slot, node in enumerate(dict.fromkeys(inputs + [n for s in steps for n in s.keeps]))}
    optional = traced.signature.optional_outputs
    essential = ordered([node for i, node in enumerate(traced.outputs) if i not in optional] + guards)
    return Schedule(traced, steps, slots, set(essential))


class _RowNumbers:
    def __contains__(self, node: object) -> bool:
        return isinstance(node, Node) and node.space is None


def _connect_sweep(sweep: Step) -> None:
    lanes = ordered(sweep.roots, _RowNumbers())
    sweep.reads = [node for node in lanes if node.op == "input"]
    used = [arg for node in lanes for arg in (node.args[:1] if node.op == "weigh" else node.args)]
    sweep.takes = ordered_set([arg for arg in used if arg.space is None and arg.op != "const"])

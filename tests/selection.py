"""Which rows of the op table a test takes, and which of its cases wait for `--exhaustive`."""

from hypkern._runtime import cpu
from tests.ops import LAYERS, OPS, Feature
from tests.triton import interpreter

MARKERS = (
    "only(*conditions): takes the rows of the op table that have these features and predicates",
    "costly: without --exhaustive, takes only the representative rows, and none in Triton's interpreter",
    "costliest: without --exhaustive, takes only a few of those",
    "own_maths: tests each op's own formula, so every op takes it on the torch path too",
    "exhaustive: runs only with --exhaustive",
)
takes_all = False  # whether --exhaustive is given
_FEW = ("mobius_linear", "dist_matrix", "lorentz.dist", "FusedSequential", "PoincareBatchNorm-midpoint")
_TABLES = {"op": OPS, "layer": LAYERS, "row": [*OPS, *LAYERS]}


def parametrize(metafunc):
    conditions = [condition for mark in metafunc.definition.iter_markers("only") for condition in mark.args]
    own = {name for mark in metafunc.definition.iter_markers("parametrize") for name in _names(mark.args[0])}
    for name in _TABLES.keys() & set(metafunc.fixturenames) - own:
        rows = [r for r in _TABLES[name] if all(r.has(c) if isinstance(c, Feature) else c(r) for c in conditions)]
        assert rows, f"no row of the op table takes {metafunc.definition.nodeid}"
        metafunc.parametrize(name, rows, ids=lambda row: row.id)


def _names(names):
    return names.replace(" ", "").split(",") if isinstance(names, str) else names


def is_exhaustive(item):
    """Every row runs on the best instruction set and on a GPU. Elsewhere, representatives stand for the rest."""
    if item.get_closest_marker("exhaustive"):
        return True
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    row = next((parameters[name] for name in _TABLES if hasattr(parameters.get(name), "representative")), None)
    if row is None:
        return False
    if item.get_closest_marker("costliest"):
        return row.id not in _FEW
    backend = "triton" if item.path.parent.name == "triton" else str(parameters.get("backend", ""))
    is_costly, is_own = (item.get_closest_marker(name) is not None for name in ("costly", "own_maths"))
    if backend == "triton" and interpreter.DEVICE == "cpu":
        return is_costly or row.id not in interpreter.REPRESENTATIVE
    is_for_all = backend in ("", "triton", *cpu.INSTRUCTION_SETS[-1:]) or (backend == "torch" and is_own)
    return not (row.representative or (is_for_all and not is_costly))

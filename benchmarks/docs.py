"""Rewrites the measured parts of docs/performance.md and docs/numerics.md, and their plots, from a run's results."""

import re
from pathlib import Path

from benchmarks import plots, tables
from benchmarks.results import Record

_MEASURED = re.compile("(?<=<!-- measured -->).*?(?=<!-- /measured -->)", re.DOTALL)


def _performance(results: Record) -> list[str]:
    parts = [
        tables.machine(results),
        "![Speed-up against size](images/speed.png)",
        *("### Targets", tables.render(tables.goals(results))),
        *("### Least lead on torch.compile", tables.render(tables.worst(results))),
    ]
    for title, table in tables.speed(results).items():
        parts += [f"### {title}", tables.render(table)]
    return parts


def _numerics(results: Record) -> list[str]:
    parts = [
        tables.machine(results) + " The command is `python -m benchmarks -k accuracy`.",
        "Each cell gives the correct decimal digits of the **value / gradient / gradient by c** against mpmath at 200 "
        "digits, norm-wise, in the worst of four random inputs of width 3. A result that is not finite has 0, and an "
        "exact one 17. The gradient by c is judged against the whole gradient, with lengths measured in the size of "
        "the input. `hypkern.reference` is written for speed, not for accuracy. geoopt is handed c itself, so the "
        "rounding of its own parameter is not counted. The sweeps of nearby points and of the rim are at c = 1, and "
        "cover the ops that do not return a point.",
        "![Error against c, the gap between two points and the gap to the rim](images/accuracy.png)",
    ]
    for title, table in tables.errors(results).items():
        parts += [f"### {title}", tables.render(table)]
    return parts


def write(results: Record, folder: Path) -> None:
    """A page whose kind of case is not among the results stays as it is."""
    for section, name, parts, plot in (
        ("speed", "performance.md", _performance, plots.speed),
        ("accuracy", "numerics.md", _numerics, plots.errors),
    ):
        if results[section]:
            pieces = _MEASURED.split((folder / name).read_text(encoding="utf-8"))
            if len(pieces) != 2:
                raise ValueError(f"{folder / name} needs one <!-- measured --> and one <!-- /measured -->")
            (folder / name).write_text("\n\n".join([pieces[0], *parts(results), pieces[1]]), encoding="utf-8")
            plot(results, folder / "images" / f"{section}.png")

"""Rewrites the measured parts of the README, performance.md, numerics.md and gpu.md, and their plots."""

import re
from collections.abc import Mapping
from pathlib import Path

from rich.table import Table

from benchmarks import plots, summaries, tables
from benchmarks.results import Record, is_from_gpu
from benchmarks.settings import SETTINGS

_MEASURED = re.compile("(?<=<!-- measured -->).*?(?=<!-- /measured -->)", re.DOTALL)


def _sections(titled: dict[str, Table]) -> list[str]:
    return [part for title, table in titled.items() for part in (f"### {title}", tables.render(table))]


def _performance(results: Record, under_settings: Mapping[str, Record]) -> list[str]:
    parts = [tables.machine(results), *_sections(tables.headline(results))]
    for name, other in under_settings.items():
        parts += [
            f"### Whole models {SETTINGS[name].title}",
            f"{tables.machine(other)} The command is `python -m benchmarks --setting {name}`.",
            *map(tables.render, tables.headline(other).values()),
        ]
    return [*parts, "### Ops", "![Speed-up against size](images/speed.png)", *_sections(tables.ops(results))]


def _gpu(results: Record) -> list[str]:
    titled = tables.headline(results) | tables.ops(results) | tables.as_graphs(results)
    return [tables.machine(results), *_sections(titled)]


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
    return parts + _sections(tables.errors(results))


def _rewrite(page: Path, parts: list[str]) -> None:
    pieces = _MEASURED.split(page.read_text(encoding="utf-8"))
    if len(pieces) != 2:
        raise ValueError(f"{page} needs one <!-- measured --> and one <!-- /measured -->")
    page.write_text("\n\n".join([pieces[0], *parts, pieces[1]]), encoding="utf-8")


def write(results: Record, folder: Path, under_settings: Mapping[str, Record]) -> None:
    """A page whose kind of case is not among the results stays as it is. A GPU's results go to gpu.md alone."""
    if is_from_gpu(results):
        if results["speed"]:
            _rewrite(folder / "gpu.md", _gpu(results))
        return
    if results["speed"]:
        _rewrite(folder / "performance.md", _performance(results, under_settings))
        plots.speed(results, folder / "images" / "speed.png")
    if any(summaries.outcomes(results, summaries.MODELS)):
        _rewrite(folder.parent / "README.md", [tables.render(tables.overview(results, under_settings))])
        plots.models([results, *filter(None, [under_settings.get("avx2")])], folder / "images" / "models.png")
    if results["accuracy"]:
        _rewrite(folder / "numerics.md", _numerics(results))
        plots.errors(results, folder / "images" / "accuracy.png")

"""Results as tables, for the terminal and for Markdown."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks import accuracy, summaries
from benchmarks.results import Record, graphed

RIVALS = ("compile", "reduce-overhead", "reference", "geoopt", "hypll", "faiss", "swapped", "function", "floor")
WAYS = {"sequential": "FusedSequential", "fuse": "fuse", "hypkern compiled": "compiled", "hypkern": "eager"}
FAMILIES = {
    "large": "Large ops",
    "row": "Row ops",
    "linear": "Möbius linear",
    "pairs": "Distance matrices",
    "search": "Search",
    "contrastive": "Contrastive losses",
    "mlr": "MLRs",
    "other": "Other ops and layers",
    "dropin": "Methods of hypkern.geoopt",
    "overhead": "Layers and methods against the function they call",
    "lorentz": "The Lorentz model, cones and attention",
    "optim": "Optimiser steps",
    "gan": "GAN steps",
}


def render(table: Table) -> str:
    console = Console(width=1000, color_system=None)
    with console.capture() as capture:
        console.print(table)
    return "\n".join(line.rstrip() for line in capture.get().splitlines() if line.strip())


def tabulate(rows: Iterable[dict[str, str]]) -> Table:
    """Columns that are empty throughout are left out."""
    rows = list(rows)
    columns = [column for column in rows[0] if any(row[column] for row in rows)] if rows else []
    table = Table(*columns, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*(row[column] for column in columns))
    return table


def _number(value: float | None, unit: str = "") -> str:
    if value is None:
        return ""
    return (f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}") + unit


def _name(case: str, record: Record) -> dict[str, str]:
    return {
        "case": case.removeprefix(record["family"] + "-").replace("-float32", "").replace("-", " "),
        "note": "disturbed" if record.get("disturbed") else "",
    }


def models(results: Record) -> Table:
    """For each model, the compiled reference's time, then that over each other contender's."""
    columns = WAYS | {name: name for name in ("reduce-overhead", *summaries.LIBRARIES, "floor")}
    return tabulate(
        {
            **_name(case.replace("-backward", ""), record),
            "compile µs": _number(record["us"].get("compile")),
            **{title: _number(summaries.speedup("compile", name)(record), "x") for name, title in columns.items()},
        }
        for case, record in results["speed"].items()
        if record["family"] == "model"
    )


def _speed_row(case: str, record: Record) -> dict[str, str]:
    time, peaks = record["us"]["hypkern"], [_number(sizes[0] / 1e6) for sizes in record["memory"].values()]
    copy = record["us"].get("floor") if record["family"] in ("large", "row") else None
    return {
        **_name(case, record),
        "µs": _number(time),
        **{rival: _number(summaries.speedup(rival)(record), "x") for rival in RIVALS},
        "GB/s": _number(record["bytes"] / time / 1e3 if record["bytes"] and not record["flops"] else None),
        "a copy's": _number(copy and record["bytes"] / copy / 1e3),
        "GFLOP/s": _number(record["flops"] / time / 1e3 or None),
        "peak MB": peaks[0] if peaks else "",
        **{
            f"{rival}'s": _number(record["memory"][rival][0] / 1e6 if rival in record["memory"] else None)
            for rival in ("compile", "geoopt")
        },
    }


def speed(results: Record) -> dict[str, Table]:
    """A table for each family of cases."""
    tables = {
        title: tabulate(
            _speed_row(case, record) for case, record in results["speed"].items() if record["family"] == family
        )
        for family, title in FAMILIES.items()
    }
    return {title: table for title, table in tables.items() if table.rows}


def _digit_cells(digits: dict[str, np.ndarray]) -> dict[str, str]:
    libraries = ("hypkern", "reference", "geoopt", "hypll")
    return {library: " / ".join(f"{each:.1f}" for each in digits.get(library, ())) for library in libraries}


def errors(results: Record) -> dict[str, Table]:
    """For each dtype, the correct digits at each setting of the sweeps; in float32 also for each op."""
    records, tables = results["accuracy"], {}
    for dtype in ("float32", "float64"):
        tables[f"Digits in {dtype}, in the worst of each library's ops"] = tabulate(
            {"where": f"{label} = {setting:g}", **_digit_cells({name: each[:, i] for name, each in digits.items()})}
            for sweep, label in accuracy.LABELS.items()
            if (digits := accuracy.fewest_digits(records, dtype, sweep))
            for i, setting in enumerate(accuracy.SWEEPS[sweep])
        )
    tables["Digits in float32, for each op at its worst setting with c > 0"] = tabulate(
        {"op": study.removesuffix("-float32"), **_digit_cells(accuracy.fewest_digits_if_curved(record))}
        for study, record in records.items()
        if study.endswith("float32")
    )
    return {title: table for title, table in tables.items() if table.rows}


def means(results: Record, chosen: Sequence[summaries.Summary]) -> Table:
    return tabulate(
        {
            "work": outcome.summary.work,
            "speed-up on": outcome.summary.rival,
            "cases": str(outcome.cases),
            "mean": _number(outcome.mean, "x"),
            "worst": f"{_number(outcome.worst, 'x')} {outcome.worst_case}" * (outcome.cases > 1),
        }
        for outcome in summaries.outcomes(results, chosen)
    )


def overview(results: Record, under_settings: Mapping[str, Record]) -> Table:
    """A line for each kind of model."""
    with_torch_products, with_avx2 = (under_settings.get(name, {"speed": {}}) for name in ("torch-products", "avx2"))

    def lead(run: Record, model: summaries.Summary, rival: str, shows_worst: bool = False) -> str:
        found = summaries.outcome(run, model._replace(rival=rival))
        least = f" ({found.worst:.1f}x)" if found and shows_worst and found.cases > 1 else ""
        return f"{found.mean:.1f}x{least}" if found else ""

    def on_library(model: summaries.Summary) -> str:
        found = summaries.on_library(with_avx2, model)
        return f"{found.mean:.1f}x {summaries.LIBRARIES[found.summary.rival]}" if found else ""

    return tabulate(
        {
            "Model": model.work + f", `{WAYS[model.ours]}`" * (model.ours != "hypkern"),
            "On `torch.compile` (worst size)": lead(results, model, "compile", shows_worst=True),
            "With PyTorch's products": lead(with_torch_products, model, "compile"),
            "On the Euclidean twin": lead(results, model, "floor"),
            "AVX2: on `torch.compile`": lead(with_avx2, model, "compile", shows_worst=True),
            "AVX2: on the twin": lead(with_avx2, model, "floor"),
            "AVX2: on the usual code": on_library(model),
        }
        for model in summaries.MODELS
        if summaries.outcome(results, model)
    )


def worst(results: Record, count: int = 12) -> Table:
    """The cases with the least lead on torch.compile."""
    leads = {case: lead for case, record in results["speed"].items() if (lead := summaries.speedup("compile")(record))}
    return tabulate(
        {
            "case": case,
            "hypkern µs": _number(results["speed"][case]["us"]["hypkern"]),
            "compile µs": _number(results["speed"][case]["us"]["compile"]),
            "speed-up": _number(leads[case], "x"),
        }
        for case in sorted(leads, key=leads.__getitem__)[:count]
    )


def machine(results: Record) -> str:
    facts = dict(results["machine"])
    hardware = f"{facts.pop('device')} ({facts.pop('vectors')}, {facts.pop('threads')} threads)"
    backend, versions = facts.pop("backend"), ", ".join(f"{name} {version}" for name, version in facts.items())
    return f"Measured on {hardware}, on the `{backend}` back end, with {versions}."


def headline(results: Record) -> dict[str, Table]:
    """Whole models: the means, then each case."""
    tables = {"Whole models": means(results, summaries.WAYS), "Each model": models(results)}
    return {title: table for title, table in tables.items() if table.rows}


def ops(results: Record) -> dict[str, Table]:
    tables = {"Means": means(results, summaries.OPS), "Least lead on torch.compile": worst(results), **speed(results)}
    return {title: table for title, table in tables.items() if table.rows}


def as_graphs(results: Record) -> dict[str, Table]:
    replayed = graphed(results)
    return {f"{title}, as CUDA graphs": table for title, table in (headline(replayed) | ops(replayed)).items()}


def report(results: Record) -> str:
    titled = {
        **{f"{title} (value / gradient / gradient by c)": table for title, table in errors(results).items()},
        **ops(results),
        **headline(results),
        **as_graphs(results),
    }
    parts = [machine(results), *(f"{title}\n{render(table)}" for title, table in titled.items())]
    parts.append("For an op, a rival's column is its time over hypkern's. For a model, each is compile's over its own.")
    if disturbed := [case for case, record in results["speed"].items() if record.get("disturbed")]:
        parts.append(f'Other work took turns on the cores. Time these cases again: -k "{" or ".join(disturbed)}"')
    return "\n\n".join(parts)

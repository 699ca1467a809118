"""A run in a few figures: each is a geometric mean over some of the cases, with the worst of them."""

from collections.abc import Callable, Iterable, Iterator
from statistics import geometric_mean
from typing import NamedTuple

from benchmarks.case import BACKWARD, FORWARD, STEP
from benchmarks.results import Record

Figure = Callable[[Record], float | None]  # None where it does not apply
Choice = Callable[[Record], bool]


class Summary(NamedTuple):
    work: str
    rival: str
    applies: Choice
    ours: str = "hypkern"


class Outcome(NamedTuple):
    summary: Summary
    cases: int
    mean: float
    worst: float
    worst_case: str


def speedup(rival: str, ours: str = "hypkern") -> Figure:
    return lambda record: record["us"][rival] / record["us"][ours] if {rival, ours} <= record["us"].keys() else None


def among(*families: str, modes: tuple[str, ...] = (BACKWARD, STEP), **fields: str) -> Choice:
    """The float32 cases of these families and modes, with these values in their fields."""
    wanted = {"dtype": "float32", **fields}.items()
    return lambda record: record["family"] in families and record["mode"] in modes and wanted <= record.items()


def is_composite(record: Record) -> bool:
    """Whether it is a single op with several stages, which a compiler may fuse."""
    return among("mlr")(record) or (
        among("linear", "other")(record)
        and (
            record["name"] in ("poincare_mean", "ConcatPoincareLayer")
            or record["variant"] == "relu"
            or record["shape"] == "2708x1433x16"
        )
    )


def _against(work: str, applies: Choice, *rivals: str) -> list[Summary]:
    return [Summary(work, rival, applies) for rival in rivals]


# Each model, written in the fastest way that the manual shows for it.
MODELS = [
    Summary("Möbius MLP", "compile", lambda r: among("model")(r) and r["name"].startswith("mlp"), "sequential"),
    Summary("Graph convolutions", "compile", among("model", name="hgcn"), "sequential"),
    Summary("Prototypical network", "compile", among("model", name="protonet"), "sequential"),
    Summary("GRU", "compile", among("model", name="gru"), "fuse"),
    Summary("ResNet block", "compile", among("model", name="resnet_block")),
    Summary("Lorentz MLP", "compile", among("model", name="lorentz_mlp"), "sequential"),
    Summary("MERU's loss", "compile", among("model", name="meru")),
    Summary("GAN step", "compile", among("gan")),
]
LIBRARIES = {"geoopt": "geoopt", "hypll": "HypLL", "reference": "eager PyTorch"}  # a model meets the first that has it
WAYS = [
    Summary("`FusedSequential`", "compile", among("model"), "sequential"),
    Summary("Functions, with `fuse` on the row-wise chains", "compile", among("model"), "fuse"),
    Summary("Plain layers under `torch.compile`", "compile", among("model"), "hypkern compiled"),
    Summary("Plain layers, eagerly", "compile", among("model")),
    Summary("The Euclidean twin, eagerly", "compile", among("model"), "floor"),
    *_against("GAN steps", among("gan"), "compile", "geoopt"),
]
OPS = [
    *_against("Large ops", among("large"), "compile", "floor"),
    *_against("Row ops", among("row"), "compile", "geoopt"),
    *_against("Möbius linear", among("linear"), "compile", "geoopt"),
    *_against("`dist_matrix`", among("pairs"), "compile", "geoopt"),
    *_against("MLRs", among("mlr"), "compile"),
    *_against("All ops of several stages", is_composite, "compile"),
    *_against("`knn`", among("search", modes=(FORWARD,)), "faiss"),
    *_against("`contrastive_loss`", among("contrastive"), "compile"),
    *_against("Lorentz ops, cones and attention", among("lorentz"), "compile"),
    *_against("Optimiser step", among("optim", shape="82115x10", variant=""), "geoopt"),
    *_against("Ops under `torch.compile`", among("other", variant="compiled"), "compile"),
]


def outcome(results: Record, summary: Summary) -> Outcome | None:
    """None if no case of the run bears on it."""
    figure = speedup(summary.rival, summary.ours)
    leads = {case: lead for case, r in results["speed"].items() if summary.applies(r) and (lead := figure(r))}
    if not leads:
        return None
    worst = min(leads, key=leads.__getitem__)
    return Outcome(summary, len(leads), geometric_mean(leads.values()), leads[worst], worst)


def on_library(results: Record, model: Summary) -> Outcome | None:
    return next(outcomes(results, [model._replace(rival=library) for library in LIBRARIES]), None)


def outcomes(results: Record, summaries: Iterable[Summary]) -> Iterator[Outcome]:
    return filter(None, (outcome(results, summary) for summary in summaries))

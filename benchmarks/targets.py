"""The project's speed targets, each as a figure over some of the cases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from benchmarks.case import BACKWARD, FORWARD, STEP
from benchmarks.results import Record, is_from_gpu

Figure = Callable[[Record], float | None]  # None where it does not apply
Choice = Callable[[Record], bool]


@dataclass(frozen=True)
class Target:
    work: str
    label: str
    applies: Choice
    figure: Figure
    bound: float | None  # None for a figure that is only reported
    each: bool = False  # whether the bound is on every case or on their geometric mean
    at_most: bool = False
    unit: str = "x"
    least: float = 0  # a second bound, on every case of a mean


@dataclass(frozen=True)
class Outcome:
    target: Target
    cases: int
    value: float
    worst: float
    worst_case: str

    @property
    def met(self) -> bool | None:
        if self.target.bound is None:
            return None
        if self.target.at_most:
            return self.value <= self.target.bound
        return self.value >= self.target.bound and self.worst >= self.target.least


def speedup(rival: str, ours: str = "hypkern") -> Figure:
    return lambda record: record["us"][rival] / record["us"][ours] if {rival, ours} <= record["us"].keys() else None


def _slowdown(record: Record) -> float | None:
    return record["us"]["hypkern"] / record["us"]["floor"] if "floor" in record["us"] else None


def _overhead(record: Record) -> float:
    return record["us"]["hypkern"] - record["us"]["function"]


def _saved(column: int) -> Figure:
    def figure(record: Record) -> float | None:
        sizes = record["memory"]
        return sizes["hypkern"][column] / sizes["geoopt"][column] if sizes.get("geoopt", [0] * 3)[column] else None

    return figure


def _swapped(record: Record) -> float | None:
    return record["us"]["geoopt"] / record["us"]["swapped"] if "geoopt" in record["us"] else None


def among(*families: str, modes: tuple[str, ...] = (BACKWARD, STEP), **fields: str) -> Choice:
    """The float32 cases of these families and modes, with these values in their fields."""
    wanted = {"dtype": "float32", **fields}.items()
    return lambda record: record["family"] in families and record["mode"] in modes and wanted <= record.items()


def _large_forward(record: Record) -> bool:
    """`mobius_fn_apply` is left out, since it also runs the caller's function."""
    is_large = record["bytes"] >= 4 << 20 and record["name"] != "mobius_fn_apply"
    return is_large and among("row", modes=(FORWARD,))(record)


def _large_linear(record: Record) -> bool:
    """At least the work of 64×784→1024, in a layer at least as wide."""
    if not among("linear")(record):
        return False
    rows, inputs, outputs = map(int, record["shape"].split("x"))
    return rows >= 64 and inputs >= 784 and outputs >= 1024


def _large_rows(record: Record) -> bool:
    return among("row", "large")(record) and record["shape"].count("x") == 1 and record["bytes"] >= 256 << 20


def _against(work: str, applies: Choice, **bounds: float) -> Iterator[Target]:
    for rival, bound in bounds.items():
        yield Target(work, f"speed-up on {rival}", applies, speedup(rival), bound)


def _gan(work: str, name: str, bound: float) -> Iterator[Target]:
    yield from _against(work, among("gan", name=name), geoopt=bound)
    yield Target(work, "the same loop, layers swapped", among("gan", name=name), _swapped, 1)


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


def _way(work: str, contender: str, bound: float | None, least: float = 0) -> Target:
    return Target(work, "speed-up on compile", among("model"), speedup("compile", contender), bound, least=least)


def _is_gan_without_penalty(record: Record) -> bool:
    return among("gan")(record) and record["name"] != "hwgan"


MODEL_TARGETS = [
    _way("`FusedSequential`", "sequential", 2, 1.2),
    _way("Functions, with `fuse` on the row-wise chains", "fuse", 2, 1.2),
    _way("Plain layers under `torch.compile`", "hypkern compiled", 1.2, 1),
    _way("Plain layers, eagerly", "hypkern", None),
    _way("The Euclidean twin, eagerly", "floor", None),
    Target("Single ops of several stages", "speed-up on compile", is_composite, speedup("compile"), 2, least=1.2),
    Target("HGAN and HCGAN steps", "speed-up on geoopt", _is_gan_without_penalty, speedup("geoopt"), 4, least=1.2),
    Target("HGAN and HCGAN steps", "speed-up on compile", _is_gan_without_penalty, speedup("compile"), None),
]

_TRAINED = among("row", "linear", "pairs", "mlr", "other", "dropin")

CPU_TARGETS = [
    *_against("Row ops", among("row"), geoopt=15, compile=2.5),
    Target("Row ops", "forward from 4 MB, time over a copy's", _large_forward, _slowdown, 1.5, each=True, at_most=True),
    *_against("Möbius linear", among("linear"), geoopt=5, compile=2),
    Target("Möbius linear", "from 64x784x1024, time over nn.Linear's", _large_linear, _slowdown, 1, True, True),
    *_against("dist_matrix", among("pairs"), geoopt=200, compile=2),
    *_against("dist_matrix, clustered", among("pairs", variant="clustered"), compile=2),
    *_against("MLRs", among("mlr"), compile=2),
    *_against("Optimiser step", among("optim", shape="82115x10", variant=""), geoopt=10),
    *_gan("HGAN step", "hgan", 4),
    *_gan("Conditional step", "hcgan", 4),
    *_gan("WGAN-GP step", "hwgan", 3),
    Target("Every case", "speed-up on compile", lambda r: r["variant"] != "compiled", speedup("compile"), 1.2, True),
    Target("Itself compiled", "speed-up on compile", among("other", variant="compiled"), speedup("compile"), 1, True),
    Target("Layers, drop-in", "time added", among("overhead", modes=(FORWARD,)), _overhead, 3, True, True, " µs"),
    Target("Saved for backward", "over geoopt's, arguments included", _TRAINED, _saved(1), 0.5, at_most=True),
    Target("Saved for backward", "over geoopt's, arguments apart", _TRAINED, _saved(2), 0.5, each=True, at_most=True),
]
GPU_TARGETS = [
    *_against("All ops", among("row", "linear", "pairs", "mlr"), reference=8, compile=2),
    Target(
        "Row ops",
        "from 256 MB moved, bandwidth over a copy's",
        _large_rows,
        speedup("floor"),
        0.85,
        each=True,
    ),
    Target("Large ops", "bandwidth over a copy's", among("large"), speedup("floor"), None),
    Target("Large ops", "speed-up on compile", among("large"), speedup("compile"), None),
]


def outcomes(results: Record, targets: Sequence[Target] = ()) -> Iterator[Outcome]:
    """Each target that at least one of the run's cases bears on. By default they are those for its device's ops."""
    for target in targets or (GPU_TARGETS if is_from_gpu(results) else CPU_TARGETS):
        chosen = {case: target.figure(record) for case, record in results["speed"].items() if target.applies(record)}
        figures = {case: figure for case, figure in chosen.items() if figure is not None}
        if figures:
            worst = (max if target.at_most else min)(figures, key=figures.__getitem__)
            value = figures[worst] if target.each else geometric_mean(figures.values())
            yield Outcome(target, len(figures), value, figures[worst], worst)

"""Search, with shape (queries, points, width, k); and the contrastive loss, with shape (pairs, width)."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor

from benchmarks import passes
from benchmarks.case import FORWARD, C, Case, Contest, Run
from hypkern import lorentz, poincare, reference

_TEMPERATURE = 0.2
_CHECKED = 64  # queries


def _models(case: Case) -> tuple[Any, Any]:
    return (lorentz, reference.lorentz) if case.variant == "lorentz" else (poincare, reference)


def _points(model: Any, count: int, width: int, device: str) -> Tensor:
    lengths = 0.5 + torch.rand(count, 1, device=device)
    return model.expmap0(torch.randn(count, width, device=device) * lengths / (2 * C * width) ** 0.5, c=C)


def _faiss(case: Case, x: Tensor, y: Tensor) -> Run:
    """Its exact flat index of inner products, on the hyperboloid. Lifting the points and adding them is not timed."""
    import faiss

    faiss.omp_set_num_threads(torch.get_num_threads())
    on_sheet = (x, y) if case.variant == "lorentz" else [lorentz.from_poincare(points, c=C) for points in (x, y)]
    queries, points = [lorentz.with_time(points, c=C) for points in on_sheet]
    queries[:, 0].neg_()
    index, lifted = faiss.IndexFlatIP(points.shape[1]), queries.numpy()
    index.add(points.numpy())
    return lambda: index.search(lifted, case.shape[3])


def _knn(case: Case, device: str) -> Contest:
    (n, m, width, k), (model, plain) = case.shape, _models(case)
    x, y = [_points(model, count, width, device) for count in (n, m)]

    def to_found(run: Run) -> Sequence[Tensor]:
        """The true distances to the neighbours that it names."""
        chosen = y[torch.as_tensor(run()[1][:_CHECKED])].double()
        return (plain.dist(x[:_CHECKED, None].double(), chosen, c=C),)

    runs: dict[str, Run] = {"hypkern": partial(model.knn, x, y, k, c=C)}
    if device == "cpu" and find_spec("faiss"):
        runs["faiss"] = _faiss(case, x, y)
    return Contest(
        runs,
        lambda: plain.knn(x[:_CHECKED].double(), y.double(), k, c=C)[:1],
        checks={name: partial(to_found, run) for name, run in runs.items()},
        tolerance=1e-5,
        budget=1.0,
    )


def _contrastive(case: Case, device: str) -> Contest:
    (n, width), (model, plain) = case.shape, _models(case)
    x = _points(model, n, width, device)
    args = [x, 0.6 * x + 0.4 * _points(model, n, width, device)]
    options: dict[str, Any] = {"temperature": _TEMPERATURE, "symmetric": case.variant != "rows", "c": C}
    timed, rival = passes.Pass(case.mode, args, C, ()), partial(plain.contrastive_loss, **options)
    runs = {"hypkern": timed.eager(partial(model.contrastive_loss, **options)), "compile": timed.compiled(rival)}
    if n > 4096:  # in float64 the reference would need 20 GB, so the two are checked against each other
        return Contest(runs, runs["compile"], arguments=args)
    wide = passes.Pass(case.mode, [arg.detach().double() for arg in args], C, ())
    return Contest(runs, wide.eager(rival), arguments=args, to_graph=lambda: runs)


def cases() -> Iterator[Case]:
    for width in (5, 32, 128, 512):
        yield Case("search", "knn", (1024, 60_502, width, 10), _knn, FORWARD, quick=width == 32)
        yield Case("search", "knn", (1, 60_502, width, 10), _knn, FORWARD)
    yield Case("search", "knn", (16, 1_000_000, 16, 1), _knn, FORWARD)
    yield Case("search", "knn", (256, 60_502, 64, 1000), _knn, FORWARD)
    yield Case("search", "knn", (1024, 82_115, 10, 10), _knn, FORWARD, variant="lorentz")
    yield Case("search", "knn", (8, 60_502, 256, 100), _knn, FORWARD, variant="lorentz")
    for shape in ((256, 5), (256, 512), (1024, 64), (2048, 512), (8192, 128), (16384, 5)):
        yield Case("contrastive", "contrastive_loss", shape, _contrastive, quick=shape == (1024, 64))
    yield Case("contrastive", "contrastive_loss", (900, 128), _contrastive, variant="rows")
    for shape in ((256, 32), (4096, 512)):
        yield Case("contrastive", "contrastive_loss", shape, _contrastive, variant="lorentz")

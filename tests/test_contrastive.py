"""The contrastive loss, whole and in tiles."""

from functools import partial

import pytest
import torch
from torch.nn import functional

from hypkern import lorentz, poincare, reference
from tests.allocations import peak_bytes
from tests.derivatives import assert_agree, derivatives
from tests.inputs import points
from tests.processes import torchrun
from tests.test_docs import ROOT, blocks

MODELS = pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])
PLAIN = {poincare: reference, lorentz: reference.lorentz}


def check(model, n, m, width, device="cpu", order=2, **options):
    def loss(module, x, y, c, temperature):
        return module.contrastive_loss(x, y, c=c, temperature=temperature, **options)

    options = {name: value.to(device) if torch.is_tensor(value) else value for name, value in options.items()}
    args = [arg.to(device) for arg in (points(n, width), points(m, width), torch.tensor(0.7), torch.tensor([0.25]))]
    want = derivatives(partial(loss, PLAIN[model]), [arg.double() for arg in args], order)
    assert_agree(derivatives(partial(loss, model), args, order), want, units=64 * order**2)


def variants(n):
    order = torch.randperm(n, generator=torch.Generator().manual_seed(1))
    return {
        "plain": {},
        "symmetric": {"symmetric": True, "reduction": "sum"},
        "targets": {"targets": order // 2, "exclude": order // 2 + 1, "reduction": "none"},
        "all": {"targets": order, "exclude": order.roll(1), "symmetric": True, "reduction": "none"},
    }


@MODELS
@pytest.mark.parametrize("variant", variants(1))
def test_against_the_matrix(model, variant):
    check(model, 21, 21, 5, **variants(21)[variant])


@MODELS
@pytest.mark.parametrize("variant", variants(1))
def test_in_tiles(model, as_if_large, two_threads, variant):
    options = variants(150)[variant]
    check(model, 150, 150 if "symmetric" in options else 201, 19, **options)


def test_in_tiles_on_every_back_end(backend, as_if_large):
    check(lorentz, 70, 70, 9, backend.device, order=1, **variants(70)["all"])


@MODELS
def test_one_graph_serves_all_sizes_of_a_kind(model, as_if_large):
    def loss(x, y):
        targets = torch.arange(x.shape[0]).flip(0)
        return model.contrastive_loss(x, y, targets, temperature=0.3) + model.knn(x, y, 2)[0].sum()

    torch.compiler.reset()
    compiled = torch.compile(loss, backend="aot_eager", fullgraph=True, dynamic=True)
    for n, stance in ((20, "default"), (30, "fail_on_recompile"), (90, "default"), (131, "fail_on_recompile")):
        args = [points(n, 5), points(n + 7, 5)]
        with torch.compiler.set_stance(stance):
            assert_agree(derivatives(compiled, args, 1), derivatives(loss, args, 1), units=4)


@MODELS
@pytest.mark.parametrize("temperature", [1e-4, 0.05])
def test_no_temperature_overflows_or_loses_a_small_loss(model, as_if_large, temperature):
    x = points(100, 40)
    for y in (x + points(100, 40) / 50, points(100, 40)):
        got, want = [
            derivatives(partial(model.contrastive_loss, temperature=temperature, symmetric=True), [a, b], 1)
            for a, b in ((x, y), (x.double(), y.double()))
        ]
        for a, b in zip(got, want, strict=True):
            assert (a - b).norm() <= 2e-6 / temperature * b.norm() + 1e-20


@MODELS
def test_one_column_costs_nothing(model):
    x, y = points(3, 4), points(1, 4)
    loss = partial(model.contrastive_loss, targets=torch.zeros(3, dtype=torch.int64))
    assert not any(result.any() for result in derivatives(loss, [x, y], 1))


@MODELS
def test_thirty_thousand_pairs_need_no_more_than_a_few_tiles(model):
    """Memory does not grow past the tiles' size, so a few thousand pairs show it."""
    peaks = [peak_bytes(partial(model.contrastive_loss, symmetric=True), (n, 4), (n, 4)) for n in (2816, 5632)]
    assert 0 < peaks[1] < min(1.1 * peaks[0], 20e6)


def test_hyp_metrics_loss():
    """As its authors write it: each of one view against all of the other, and its own view but for itself."""
    first, second, tau, c = points(12, 6).double(), points(12, 6).double(), 0.2, 0.1
    across, own = [-reference.dist_matrix(first, view, c) / tau for view in (second, first)]
    want = functional.cross_entropy(torch.cat([across, own - torch.eye(12) * 1e9], 1), torch.arange(12))
    scope = {}
    exec(manual("def hyp_metric_loss"), scope)
    assert scope["hyp_metric_loss"](first, second, tau, c).item() == pytest.approx(want.item(), rel=1e-12)


WORKER = """
import sys, torch, torch.distributed as dist
dist.init_process_group("gloo")
inputs, rank = torch.load(f"{sys.argv[1]}/inputs.pt"), dist.get_rank()
inputs = [(value.chunk(2)[rank] if value.ndim else value).clone().requires_grad_() for value in inputs]
loss = clip_loss(*inputs)
torch.save([loss.detach(), *torch.autograd.grad(loss, inputs)], f"{sys.argv[1]}/{rank}.pt")
dist.destroy_process_group()
"""


def manual(start):
    return next(block for block in blocks(ROOT / "docs/retrieval.md") if start in block)


def test_clips_loss_over_two_processes(tmp_path):
    inputs = [points(16, 6), points(16, 6), torch.tensor(0.1), torch.tensor(0.8)]
    torch.save(inputs, tmp_path / "inputs.pt")
    (tmp_path / "worker.py").write_text(manual("def clip_loss") + WORKER)
    torchrun(tmp_path / "worker.py", tmp_path)
    first, second = [torch.load(tmp_path / f"{rank}.pt") for rank in (0, 1)]
    got = [(torch.cat([a, b]) if a.ndim else a + b) / 2 for a, b in zip(first, second, strict=True)]
    x, y, temperature, c = inputs = [value.double().requires_grad_() for value in inputs]
    loss = reference.lorentz.contrastive_loss(x, y, temperature=temperature, symmetric=True, c=c)
    assert_agree(got, [loss, *torch.autograd.grad(loss, inputs)], units=64)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"targets": torch.tensor([0, 1, 4])}, IndexError, "targets must be rows of y, from 0 to 3; got 4"),
        ({"exclude": torch.tensor([-1, 0, 0])}, IndexError, "exclude must be rows of y"),
        ({"exclude": torch.tensor([1, 1, 1])}, ValueError, "leaves out the target of row 1"),
        ({"targets": torch.zeros(3)}, TypeError, "int64 or int32"),
        ({"targets": torch.tensor([0, 1])}, ValueError, r"targets must have shape \(3,\)"),
        ({"symmetric": True}, ValueError, "as many rows, got 3 and 4"),
        ({"symmetric": True, "y": torch.zeros(3, 2), "targets": torch.tensor([0, 0, 1])}, ValueError, "one row of x"),
        ({"y": torch.zeros(2, 2)}, ValueError, "no diagonal"),
        ({"y": torch.zeros(4, 3)}, ValueError, "matrices of one width"),
        ({"temperature": 0}, ValueError, "temperature must be finite and above 0"),
        ({"temperature": torch.tensor(-1.0)}, ValueError, "temperature must be finite and above 0"),
        ({"temperature": torch.ones(3)}, ValueError, "temperature must have one element"),
        ({"reduction": "max"}, ValueError, "reduction must be"),
    ],
)
def test_bad_arguments(options, error, message):
    with pytest.raises(error, match=message):
        poincare.contrastive_loss(**{"x": torch.zeros(3, 2), "y": torch.zeros(4, 2)} | options)


def test_a_bad_target_that_cannot_be_read_gives_nan():
    loss = torch.compile(partial(poincare.contrastive_loss, reduction="none"), backend="aot_eager", fullgraph=True)
    assert loss(points(3, 2), points(4, 2), torch.tensor([0, 4, -1]).int()).isnan().tolist() == [False, True, True]

"""What only a GPU can show. The rest of the suite also runs on one if it is there."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import hypkern
from hypkern import nn, optim, poincare, reference
from tests.derivatives import assert_agree, derivatives, highest_order
from tests.triton.interpreter import DEVICE

pytestmark = pytest.mark.skipif(DEVICE != "cuda", reason="needs a GPU")


def points(*shape, device=DEVICE):
    return torch.randn(*shape, device=device) / (2 * shape[-1] ** 0.5)


def test_gpu_tensors_take_triton_by_default():
    assert hypkern.backend(points(2, 3)) == "triton"


def test_no_op_waits_for_the_gpu(op):
    args = [*op.sample((64,), 32, torch.float32, DEVICE), torch.tensor(0.7, device=DEVICE)]
    torch.cuda.set_sync_debug_mode("error")
    try:
        results = derivatives(lambda *a: op(*a[:-1], c=a[-1]), args, highest_order(op))
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert all(result.isfinite().all() for result in results)


def trainer():
    """The parameters, an input, and a function that takes one step on it. The curvature is learnable."""
    torch.manual_seed(0)
    c = nn.Curvature(0.5)
    model = torch.nn.Sequential(nn.ToPoincare(c), nn.HypLinear(32, 48, c), nn.HyperbolicMLR(48, 10, c)).to(DEVICE)
    anchors, x = torch.nn.Parameter(points(10, 10)), points(64, 32)
    optimisers = torch.optim.SGD(model.parameters(), 0.01), optim.RiemannianSGD([anchors], 0.01, momentum=0.9, c=1.0)

    def step():
        for optimiser in optimisers:
            optimiser.zero_grad()
        poincare.dist_matrix(poincare.expmap0(model(x)), anchors).mean().backward()
        for optimiser in optimisers:
            optimiser.step()

    return [*model.parameters(), anchors], x, step


def test_a_training_step_replays_from_a_cuda_graph():
    (want, x, step), (got, graph_x, graph_step) = trainer(), trainer()
    side, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        for _ in range(2):
            graph_step()
    torch.cuda.current_stream().wait_stream(side)
    with torch.cuda.graph(graph):
        graph_step()
    for _ in range(2):
        step()
    for _ in range(3):
        graph_x.copy_(x.copy_(points(64, 32)))
        step()
        graph.replay()
    assert_agree([p.detach() for p in got], [p.detach() for p in want], units=16)


def test_kernels_run_on_the_current_stream():
    source, bias = points(4096, 64), points(64)
    want = derivatives(poincare.mobius_add, [source, bias], order=1)
    x, ballast = torch.zeros_like(source), points(8192, 8192)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(4):  # a kernel on any other stream would read x before it is filled
            ballast @ ballast
        got = derivatives(poincare.mobius_add, [x.copy_(source), bias], order=1)
    torch.cuda.synchronize()
    assert_agree(got, want, units=0)


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")
def test_kernels_run_on_the_tensors_device():
    args = [points(64, 32, device="cuda:1"), points(32, device="cuda:1")]
    got = derivatives(poincare.mobius_add, args)
    assert {result.device.index for result in got} == {1} and torch.cuda.current_device() == 0
    assert_agree(got, derivatives(reference.mobius_add, args))


@pytest.mark.parametrize("width", [2, 1024, 2**17])
def test_a_tensor_past_two_billion_elements(width):
    if torch.cuda.mem_get_info()[0] < 14 << 30:
        pytest.skip("needs 14 GB")
    x = torch.zeros(2**31 // width + 3, width, dtype=torch.float16, device=DEVICE)
    x[-3:] = points(3, width)
    y = poincare.expmap0(x.requires_grad_())
    (gradient,) = torch.autograd.grad(y, x, x.detach())
    tail = x[-3:].detach().double().requires_grad_()
    want = reference.expmap0(tail)
    assert_agree([y[-3:].detach(), gradient[-3:]], [want.detach(), *torch.autograd.grad(want, tail, tail)], units=2)
    del x, y, gradient
    torch.cuda.empty_cache()


def test_the_product_follows_the_tf32_setting():
    x, weight = points(512, 512), points(512, 512)
    before, results = torch.get_float32_matmul_precision(), {}
    try:
        for precision in ("highest", "high"):
            torch.set_float32_matmul_precision(precision)
            results[precision] = poincare.mobius_linear(x, weight, c=0.0)
            assert_agree([results[precision]], [torch.nn.functional.linear(x, weight)], units=16)
    finally:
        torch.set_float32_matmul_precision(before)
    if torch.version.cuda and torch.cuda.get_device_capability() >= (8, 0):
        assert not torch.equal(*results.values())


@pytest.mark.skipif(not shutil.which("compute-sanitizer"), reason="needs compute-sanitizer")
@pytest.mark.parametrize("tool", ["memcheck", "racecheck"])
def test_compute_sanitizer_finds_nothing(tool, monkeypatch):
    monkeypatch.setenv("PYTORCH_NO_CUDA_MEMORY_CACHING", "1")  # so that each tensor has bounds of its own
    sanitizer = ["compute-sanitizer", f"--tool={tool}", "--error-exitcode=1", "--kernel-name", "kns=hypkern_"]
    tests = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("test_tiles.py"), "-k", "not 32_bits"]
    done = subprocess.run([*sanitizer, *tests], capture_output=True, text=True, cwd=Path(__file__).parents[2])
    if "Device not supported" in done.stdout:
        pytest.skip("compute-sanitizer does not support this device")
    assert done.returncode == 0, done.stdout[-4000:]

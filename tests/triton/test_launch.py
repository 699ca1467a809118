"""The path that only a GPU takes, through Triton's own driver and C launcher, down to a stand-in for libcuda."""

import ctypes
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest
import torch
from triton.backends.nvidia.driver import CudaDriver, include_dirs
from triton.compiler import CompiledKernel

import hypkern
from hypkern import optim, poincare
from hypkern._runtime.triton import compiled_kernel, spec
from tests.processes import printed_by
from tests.triton import pretend

pytestmark = pytest.mark.skipif(torch.cuda.is_available(), reason="the real library is loaded")

_CALLBACK = ctypes.CFUNCTYPE(None, ctypes.c_uint, ctypes.c_uint, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p))
_WORDS = {"u64": ctypes.c_uint64, "f32": ctypes.c_float, "f64": ctypes.c_double}
STREAM = 0x5EED


@pytest.fixture(scope="session")
def libcuda(tmp_path_factory):
    path = tmp_path_factory.mktemp("driver") / "libcuda.so.1"
    source = Path(__file__).with_name("libcuda.c")
    flags = ["-shared", "-fPIC", f"-Wl,-soname,{path.name}", f"-I{include_dirs[0]}"]
    subprocess.run(["cc", *flags, source, "-o", path], check=True)
    return path


def install(path):
    library = ctypes.CDLL(str(path))
    os.environ.update(TRITON_LIBCUDA_PATH=str(path.parent), CC="cc")
    sys.setdlopenflags(os.RTLD_LAZY)  # the stand-in lacks the functions that no launch calls
    driver = CudaDriver()
    driver.get_current_device, driver.get_current_stream = lambda: 0, lambda device: STREAM + (device or 0)
    driver.get_device_capability = lambda device: (9, 0)
    return library, pretend.install(driver)


@contextmanager
def recording(path):
    """Yields a list of launches: programs, threads, stream, the parameters as the PTX declares them, and the PTX.

    Each launch must be the first of its kernel.
    """
    (library, driver), launches = install(path), []

    @_CALLBACK
    def on_launch(programs, threads, stream, parameters):
        code = driver.loaded[-1].asm["ptx"]
        types = re.findall(r"\.param \.(\w+) .*_param_\d+", code)
        values = [_WORDS[name].from_address(parameters[i]).value for i, name in enumerate(types)]
        launches.append((programs, threads, stream, values, code))

    hook = ctypes.c_void_p.in_dll(library, "on_launch")
    hook.value = ctypes.cast(on_launch, ctypes.c_void_p).value
    try:
        with mock.patch("torch.cuda.device"), hypkern.use_backend("triton"):
            yield launches
    finally:
        hook.value = None


def check_arguments(path, dtype, version):
    x = torch.zeros(1000, 72, dtype=dtype)[:, :64]
    noted = mock.patch.object(CompiledKernel, "launch_metadata", return_value=None)  # only the public route calls it
    with recording(path) as launches, mock.patch("triton.__version__", version), noted as public:
        y = poincare.expmap0(x, c=0.1, eps=0.5)
    assert public.called == (version == "4.0.0")
    ((programs, threads, stream, values, code),) = launches
    address, c, limit, _, output, index, scratch, *sizes = values
    tiles, rows, (width, *strides) = sizes[spec.TILES], sizes[spec.N_INNER], sizes[spec.WIDTHS :]
    assert (address, output, index, scratch, stream) == (x.data_ptr(), y.data_ptr(), 0, 0, STREAM)
    assert (c, limit) == (torch.tensor(0.1, dtype=dtype).item(), pytest.approx(0.5))
    unit = 16 // dtype.itemsize
    assert (width * unit, rows, tiles, strides[1] * unit, strides[3] * unit) == (64, 1000, programs, 72, 64)
    assert f".reqntid {threads}" in code


@pytest.mark.parametrize(
    ("dtype", "version"), [(torch.float32, "3.6.0"), (torch.float64, "3.9.0"), (torch.float32, "4.0.0")], ids=str
)
def test_the_driver_receives_what_the_machine_code_expects(compiling, libcuda, dtype, version):
    compiling(check_arguments, libcuda, dtype, version)


def check_first_use_in_two_threads():
    driver, handles = pretend.install(pretend.Driver("sm_90")), []
    driver.launcher_cls = lambda *_: lambda *args: handles.append(args[4])
    driver.utils.load_binary = lambda *_: time.sleep(0.3) or (1, 2, 0, 0, 1024)
    x = torch.zeros(8, 64)
    with hypkern.use_backend("triton"), mock.patch.object(compiled_kernel.Launch, "__call__", autospec=True) as call:
        poincare.expmap0(x)
    launch, stream, operands = call.call_args.args
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda delay: time.sleep(delay) or launch(stream, operands[:]), (0, 0.1)))
    assert handles == [2, 2] and len(driver.loaded) == 1


def test_a_second_thread_waits_while_the_first_loads_a_kernel(compiling):
    compiling(check_first_use_in_two_threads)


def check_alignment(path):
    memory = torch.zeros(8 * 64 + 1)
    with recording(path) as launches:
        for x in (memory[:-1], memory[1:]):  # one plan: their shapes and strides are the same
            poincare.expmap0(x.view(8, 64))
    assert ["ld.global.v4" in code for *_, code in launches] == [True, False]


def test_a_tensor_off_a_16_byte_boundary_gets_narrow_loads(compiling, libcuda):
    compiling(check_alignment, libcuda)


def check_backward(path):
    x, bias = torch.zeros(500, 64, requires_grad=True), torch.zeros(64, requires_grad=True)
    with recording(path) as launches:
        by_x, by_bias = torch.autograd.grad(poincare.mobius_add(x, bias), (x, bias), torch.ones_like(x))
    _, (programs, _, _, backward, _), (_, _, stream, reduction, _) = launches
    partials, target, _, height, *_ = reduction
    assert backward[6:10] == [by_x.data_ptr(), partials, 0, 0]
    assert (target, height, stream) == (by_bias.data_ptr(), programs, STREAM)


def test_the_reduction_reads_what_the_backward_wrote(compiling, libcuda):
    compiling(check_backward, libcuda)


def check_guard(path):
    install(path)
    with mock.patch("torch.cuda.device") as switch:
        assert compiled_kernel.on_device(torch.device("cuda", 0), lambda stream: stream)() == STREAM
        switch.assert_not_called()
        inside = compiled_kernel.on_device(torch.device("cuda", 1), lambda stream: (stream, list(switch.mock_calls)))()
    assert inside == (STREAM + 1, [mock.call(1), mock.call().__enter__()])


def test_a_launch_switches_to_the_tensors_device_and_takes_its_stream(compiling, libcuda):
    compiling(check_guard, libcuda)


COMPILES = "os.environ['TRITON_INTERPRET'] = '0'; os.environ.pop('CC', None)"


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ("sys.modules['triton'] = None", 'pip install ".[triton]"'),
        ("import triton; triton.__version__ = '3.2.0'", "3.2.0 is older than 3.6"),
        ("import triton; os.environ['TRITON_INTERPRET'] = '0'", "before Python starts"),
        (f"{COMPILES}; os.environ['PATH'] = ''", "there is no gcc or clang"),
        (f"{COMPILES}; os.environ['CC'] = 'absent-cc'", "there is no absent-cc"),
        (f"{COMPILES}; import torch; torch.cuda.is_available = lambda: True", "cannot build or load its driver"),
    ],
)
def test_an_unusable_triton_is_explained(setup, reason):
    code = f"import os, runpy, sys; {setup}; sys.argv[1:] = ['info']; runpy.run_module('hypkern', run_name='__main__')"
    assert reason in re.search("GPU back end: +torch, as (.*)", printed_by(code))[1]


def test_adam_refuses_to_be_captured_and_changes_nothing(monkeypatch):
    parameter = torch.nn.Parameter(torch.zeros(2, 3))
    parameter.grad, optimiser = torch.ones(2, 3), optim.RiemannianAdam([parameter], c=1.0)
    for name in ("is_initialized", "is_current_stream_capturing"):
        monkeypatch.setattr(torch.cuda, name, lambda: True)
    with pytest.raises(RuntimeError, match="CUDA graph"):
        optimiser.step()
    assert not parameter.any() and not optimiser.state

"""A Triton driver for a GPU that is not there: the real launcher compiles for it, and its launches are recorded."""

import re
import subprocess
import tempfile
from types import SimpleNamespace

import triton
from triton.backends.compiler import GPUTarget

from hypkern._runtime import triton as backend
from hypkern._runtime.cache import plans
from hypkern._runtime.triton import compiled_kernel, pairs

TARGETS = {
    "sm_80": GPUTarget("cuda", 80, 32),
    "sm_90": GPUTarget("cuda", 90, 32),
    "gfx942": GPUTarget("hip", "gfx942", 64),
}


class Driver:
    """Takes CPU tensors, whose device has the index None."""

    def __init__(self, target):
        self.target = TARGETS[target]
        self.launches = []
        self.utils = SimpleNamespace(
            load_binary=lambda *_: (1, 1, 0, describe(self.loaded[-1])["spilled"], 1024),
            unload_module=lambda _: None,
            get_device_properties=lambda _: {"max_shared_mem": 48 << 10},
        )

    def get_current_target(self):
        return self.target

    def get_current_device(self):
        return None

    def get_current_stream(self, device):
        return 0

    def launcher_cls(self, source, metadata):
        return lambda *args: self.launches.append(metadata.name)


def install(driver):
    """For a process of its own, started without TRITON_INTERPRET."""
    assert not backend.unavailable and not compiled_kernel.INTERPRETED
    triton.runtime.driver.set_active(driver)
    backend.interpreted = True  # so that the router lets CPU tensors through
    driver.loaded = []  # the compiled kernels, each as it is first launched
    compiled_kernel.triton = SimpleNamespace(
        compile=lambda *args, **keywords: _note(driver, triton.compile(*args, **keywords))
    )
    plans.clear()
    for cached in (compiled_kernel._compile, compiled_kernel.warp_size, pairs._plan):
        cached.cache_clear()
    return driver


def _note(driver, kernel):
    if driver.loaded and driver.loaded[-1].src.hash() == kernel.src.hash() and driver.loaded[-1].n_spills:
        driver.loaded.pop()  # it spilled, and this one takes its place
    driver.loaded.append(kernel)
    return kernel


def cuobjdump(kernel, option):
    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        file.write(kernel.asm["cubin"])
        file.flush()
        return subprocess.check_output([triton.knobs.nvidia.cuobjdump.path, option, file.name], text=True)


def _fuses_across_threads(ptx):
    """Whether a thread adds an unrounded product to a number from another, which adds the rounded one."""
    received = set(re.findall(r"shfl\.sync\.bfly\.b32\s+(%\w+)", ptx))
    received |= {to for to, source in re.findall(r"mov\.b32\s+(%\w+), (%\w+);", ptx) if source in received}
    return not received.isdisjoint(re.findall(r"fma\.rn\.f32\s.*, (%\w+);", ptx))


def describe(kernel):
    """What the machine code shows: registers, bytes spilled, atomics, and loads and stores of 128 bits."""
    if "ptx" in kernel.asm:
        code, usage = kernel.asm["ptx"], cuobjdump(kernel, "-res-usage")
        registers, spilled = re.search(r"REG:(\d+) STACK:(\d+)", usage).groups()
        wide, atomic = r"\.global[.\w:]*\.(?:v4\.b32|v2\.b64)", r"\b(?:atom|red)\.global"
        load, store = "ld" + wide, "st" + wide
    else:
        code = kernel.asm["amdgcn"]
        registers, spilled = (re.search(rf"; {name}: (\d+)", code)[1] for name in ("NumVgprs", "ScratchSize"))
        load, store, atomic = "_load_dwordx4 v", "_store_dwordx4 v", "_atomic_"
    counts = {"wide_loads": load, "wide_stores": store, "atomics": atomic}
    return {
        "name": kernel.name,
        "fuses_across_threads": "ptx" in kernel.asm and _fuses_across_threads(code),
        "registers": int(registers),
        "spilled": int(spilled),
        **{name: len(re.findall(pattern, code)) for name, pattern in counts.items()},
    }

"""Builds hypkern._C: the kernels once per instruction set, in one torch-free abi3 module."""

import os
import platform
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError, LinkError
from setuptools.modified import newer_group

CSRC = Path("csrc")
COMMON = [CSRC / "module.cpp", CSRC / "resources.cpp"]
PER_SET = sorted(set(CSRC.rglob("*.cpp")) - set(COMMON), key=lambda path: (-path.stat().st_size, path))
HEADERS = [str(path) for path in sorted([*CSRC.rglob("*.h"), *CSRC.rglob("*.inc")])]
FLAGS = ["-std=c++17", "-O2", "-g0", "-ffp-contract=fast", "-fno-math-errno", "-fno-exceptions", "-fvisibility=hidden"]
FLAGS += ["-fno-strict-aliasing", "-w"]  # GCC warns of its own intrinsics, thousands of times

LAST_FLAGS = os.environ.get("HYPKERN_CXXFLAGS", "").split()  # unlike CXXFLAGS, these override the ones here

INSTRUCTION_SETS = {"baseline": []}
if platform.machine() == "x86_64":
    INSTRUCTION_SETS["baseline"] = ["-O1"]  # hardly an x86 CPU needs it, and it is the slowest to compile
    INSTRUCTION_SETS["avx2"] = ["-mavx2", "-mfma", "-mf16c"]
    INSTRUCTION_SETS["avx512"] = [*INSTRUCTION_SETS["avx2"], "-mavx512f", "-mavx512vl", "-mavx512bw", "-mavx512dq"]


class BuildKernels(build_ext):
    def build_extension(self, ext):
        openmp = self.openmp_flags()
        units = [
            (source, isa, [f"-DHYPKERN_ISA={isa}", *flags])
            for source in PER_SET
            for isa, flags in INSTRUCTION_SETS.items()
        ]
        units += [(source, "common", [*openmp, "-DPy_LIMITED_API=0x030B0000"]) for source in COMMON]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 16)) as pool:
            objects = list(pool.map(lambda unit: self.compile(*unit), units))
        target = self.get_ext_fullpath(ext.name)
        self.compiler.link_shared_object(objects, target, extra_postargs=openmp, target_lang="c++")

    def compile(self, source, folder, flags):
        output_dir = os.path.join(self.build_temp, folder)
        (built,) = self.compiler.object_filenames([str(source)], output_dir=output_dir)
        if self.force or newer_group([str(source), *HEADERS, "setup.py"], built):
            os.makedirs(os.path.dirname(built), exist_ok=True)
            self.compiler.compile([str(source)], output_dir, extra_postargs=FLAGS + flags + LAST_FLAGS)
        return built

    def openmp_flags(self):
        """Apple's clang has no OpenMP; the kernels then run on one thread."""
        probe = Path(self.build_temp, "probe.cpp")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <omp.h>\nint threads() { return omp_get_max_threads(); }\n")
        try:
            objects = self.compiler.compile([str(probe)], self.build_temp, extra_postargs=["-fopenmp"])
            self.compiler.link_shared_object(objects, f"{probe}.so", extra_postargs=["-fopenmp"])
        except (CompileError, LinkError):
            return []
        return ["-fopenmp"]


setup(
    ext_modules=[
        Extension(
            "hypkern._C",
            [str(path) for path in COMMON + PER_SET],
            depends=HEADERS,
            py_limited_api=True,
            optional=True,  # without a compiler, hypkern runs on the torch path
        )
    ],
    cmdclass={"build_ext": BuildKernels},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)

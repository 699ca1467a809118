"""Builds hypkern._C: the kernels once per instruction set, in one torch-free module."""

import importlib
import os
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError, LinkError
from setuptools.modified import newer_group

ROOT = Path(__file__).resolve().parent

# The build has no torch, which these packages import. Bare ones stand in, so that the formulas inside can be imported.
for folder in [ROOT / "hypkern", *(path.parent for path in ROOT.glob("hypkern/*/_formulas"))]:
    bare = ModuleType(".".join(folder.relative_to(ROOT).parts))
    bare.__path__ = [str(folder)]
    sys.modules[bare.__name__] = bare
build = importlib.import_module("hypkern._compiler.build")

CSRC = build.CSRC.relative_to(ROOT)
COMMON = [CSRC / "module.cpp", CSRC / "resources.cpp"]
PER_SET = sorted(set(CSRC.glob("*.cpp")) - set(COMMON))
HEADERS = [str(path) for path in sorted(CSRC.glob("*.h"))]
IS_ABI3 = not sysconfig.get_config_var("Py_GIL_DISABLED")  # a free-threaded Python has no stable ABI
ABI_FLAGS = ["-DPy_LIMITED_API=0x030B0000"] if IS_ABI3 else []
# A build for a machine without AVX-512 may save a third of its time.
SETS = [name for name in build.INSTRUCTION_SETS if name != "avx512" or not os.environ.get("HYPKERN_WITHOUT_AVX512")]
LAST_FLAGS = os.environ.get("HYPKERN_CXXFLAGS", "").split()  # unlike CXXFLAGS, these override our own


class BuildKernels(build_ext):
    def build_extension(self, ext):
        openmp, generated = self.openmp_flags(), Path(self.build_temp, "generated")
        generated.mkdir(exist_ok=True)
        facts = f'#define HYPKERN_SOURCE_HASH "{build.source_hash()}"\n'
        facts += f"#define HYPKERN_HAS_AVX512 {int('avx512' in SETS)}\n"
        texts = {**dict(build.built_in_sources()), "facts.inc": facts}
        for name, text in texts.items():  # a file that is up to date keeps its time, and is not compiled again
            if not (generated / name).exists() or (generated / name).read_text() != text:
                (generated / name).write_text(text)
        sources = [*PER_SET, *(generated / name for name in texts if name.endswith(".cpp"))]
        sources.sort(key=lambda path: -path.stat().st_size)
        units = [(source, isa, build.flags(isa)) for source in sources for isa in SETS]
        units += [(source, "common", [*build.FLAGS, *openmp, *ABI_FLAGS]) for source in COMMON]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 16)) as pool:
            objects = list(pool.map(lambda unit: self.compile(*unit, generated), units))
        target = self.get_ext_fullpath(ext.name)
        self.compiler.link_shared_object(objects, target, extra_postargs=openmp, target_lang="c++")

    def compile(self, source, folder, flags, generated):
        output_dir = os.path.join(self.build_temp, folder)
        (built,) = self.compiler.object_filenames([str(source)], output_dir=output_dir)
        included = [str(path) for path in generated.glob("*.inc") if path.name in source.read_text("utf-8")]
        if self.force or newer_group([str(source), *HEADERS, *included, build.__file__], built):
            os.makedirs(os.path.dirname(built), exist_ok=True)
            self.compiler.compile([str(source)], output_dir, extra_postargs=[*flags, f"-I{generated}", *LAST_FLAGS])
        return built

    def openmp_flags(self):
        """Without OpenMP the kernels run on one thread. macOS has its own pool, and aborts on a second OpenMP."""
        if sys.platform == "darwin":
            return []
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
            py_limited_api=IS_ABI3,
            optional=True,  # without a compiler, hypkern runs on the torch path
        )
    ],
    cmdclass={"build_ext": BuildKernels},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if IS_ABI3 else {},
)

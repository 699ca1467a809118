"""What the C++ is built from, and how."""

import importlib
import platform
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
CSRC = PACKAGE / "_runtime" / "cpu" / "csrc"

FLAGS = ["-std=c++17", "-O2", "-g0", "-ffp-contract=fast", "-fno-math-errno", "-fno-exceptions", "-fvisibility=hidden"]
FLAGS += ["-fno-strict-aliasing", "-w"]  # GCC warns of its own intrinsics, thousands of times

INSTRUCTION_SETS: dict[str, list[str]] = {"baseline": []}
if platform.machine() == "x86_64":
    INSTRUCTION_SETS["baseline"] = ["-O1", "-DHYPKERN_QUICK_BUILD"]  # hardly an x86 CPU needs it
    INSTRUCTION_SETS["avx2"] = ["-mavx2", "-mfma", "-mf16c"]
    INSTRUCTION_SETS["avx512"] = [*INSTRUCTION_SETS["avx2"], "-mavx512f", "-mavx512vl", "-mavx512bw", "-mavx512dq"]


def flags(instruction_set: str) -> list[str]:
    return [*FLAGS, f"-I{CSRC}", f"-DHYPKERN_ISA={instruction_set}", *INSTRUCTION_SETS[instruction_set]]


def _formula_files() -> list[Path]:
    return sorted(PACKAGE.glob("*/_formulas/[!_]*.py"))


@cache
def source_hash() -> str:
    """Of all that decides the machine code. The extension carries it, so that a stale one is never run."""
    for_other_back_ends = ("emit_torch.py", "emit_triton.py", "load.py")
    compiler = [path for path in Path(__file__).parent.glob("*.py") if path.name not in for_other_back_ends]
    paths = sorted([*compiler, *_formula_files(), *CSRC.glob("*.h"), *CSRC.glob("*.cpp")])
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def built_in_sources() -> Iterator[tuple[str, str]]:
    """The name and text of each generated file: one for each module of formulas, and their index."""
    from hypkern._compiler import emit_cpp
    from hypkern._compiler.formula import Formula

    families = []
    for path in _formula_files():
        module = importlib.import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        formulas = [value for value in vars(module).values() if isinstance(value, Formula)]
        if own := [formula for formula in formulas if formula.key == f"{module.__name__}.{formula.name}"]:
            families.append(f"{path.parents[1].name}_{path.stem}")
            yield f"{families[-1]}.cpp", emit_cpp.source(families[-1], own)
    yield "families.inc", "".join(f"HYPKERN_FAMILY({family})\n" for family in families)

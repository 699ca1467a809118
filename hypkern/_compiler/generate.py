"""Which files are generated, and from what."""

import importlib
import pkgutil
from pathlib import Path

from hypkern import _formulas
from hypkern._compiler import emit_cpp, emit_torch, emit_triton
from hypkern._compiler.special import Special
from hypkern._compiler.trace import FORMULAS, Formula
from hypkern._formulas import special

EMITTERS = {
    "csrc/generated": emit_cpp.files,
    "hypkern/_kernels/generated": emit_torch.files,
    "hypkern/_runtime/triton/generated": emit_triton.files,
}


def generate() -> dict[Path, str]:
    """The text of every generated file, by its path in the repository."""
    for module in pkgutil.iter_modules(_formulas.__path__):
        importlib.import_module(f"{_formulas.__name__}.{module.name}")
    families: dict[str, list[Formula]] = {}
    for formula in sorted(FORMULAS, key=lambda formula: formula.family):
        families.setdefault(formula.family, []).append(formula)
    specials = [value for value in vars(special).values() if isinstance(value, Special)]
    return {
        Path(folder, name): "\n".join(lines) + "\n"
        for folder, emit in EMITTERS.items()
        for name, lines in emit(families, specials).items()
    }


def on_disk(root: Path) -> dict[Path, str]:
    paths = (path for folder in EMITTERS for path in (root / folder).glob("*.*"))
    return {path.relative_to(root): path.read_text(encoding="utf-8") for path in paths}


def write(root: Path) -> None:
    """Files that are up to date keep their times, so a build redoes only what changed."""
    old, new = on_disk(root), generate()
    for path in old.keys() - new.keys():
        (root / path).unlink()
    for path, text in new.items():
        if old.get(path) != text:
            (root / path).write_text(text, encoding="utf-8")
            print(f"wrote {path}")

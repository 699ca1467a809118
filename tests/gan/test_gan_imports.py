"""`hypkern.gan` and `hypkern.torus` are applications: on the core's public names, with dependencies of their own."""

import ast
import importlib
import re
import sys
from pathlib import Path

import pytest

import hypkern

ROOT = Path(hypkern.__file__).parent


@pytest.mark.parametrize("package", ["gan", "torus"])
def test_only_public_names_of_the_rest_are_imported(package):
    names = set()
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names |= {f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".") for alias in node.names}
    foreign = {name for name in names if re.match(rf"hypkern\.(?!{package}\.)", name)}
    assert {name for name in foreign if "._" in name} == {"hypkern._extras.needs"}


@pytest.mark.parametrize(
    ("missing", "extra", "commands"),
    [
        *[(name, "gan", "train sample evaluate sweep") for name in ("filelock", "matplotlib", "PIL", "tqdm")],
        *[(name, "torus", "torus") for name in ("matplotlib", "scipy")],
    ],
)
def test_a_missing_package_names_its_extra(command, monkeypatch, missing, extra, commands):
    importlib.import_module(f"hypkern.{extra}.cli")
    monkeypatch.setattr(hypkern, extra, getattr(hypkern, extra))  # so that it is put back
    before = dict(sys.modules)
    try:
        for name in before:
            if name.startswith(f"hypkern.{extra}"):
                del sys.modules[name]
            elif name.partition(".")[0] == missing:
                sys.modules[name] = None
        for name in commands.split():
            with pytest.raises(SystemExit, match=rf'{missing}.*pip install "\.\[{extra}\]"'):
                command(name, "--help")
    finally:
        sys.modules.update(before)

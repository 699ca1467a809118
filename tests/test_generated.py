from pathlib import Path

from hypkern._compiler.generate import generate, on_disk


def test_generated_files_are_current():
    committed, fresh = on_disk(Path(__file__).parents[1]), generate()
    stale = sorted(path for path in committed.keys() | fresh.keys() if committed.get(path) != fresh.get(path))
    assert not stale, "run: python -m hypkern._compiler"

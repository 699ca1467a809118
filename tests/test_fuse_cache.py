"""The kernels that `fuse` compiles are kept safely, and it does without a compiler."""

import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from hypkern import fuse
from hypkern._fuse import decorator
from hypkern._runtime.cpu import on_demand


@pytest.fixture
def start_afresh(monkeypatch, tmp_path):
    """Calls a fused function as a new process would."""

    def call(**environment):
        for name, value in {"XDG_CACHE_HOME": tmp_path, **environment}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setattr(on_demand, "_addresses", {})
        monkeypatch.setattr(decorator, "_has_warned", [])
        on_demand.why_no_compiler.cache_clear()
        x, fused = torch.randn(3, 5), fuse(lambda x: x * x + 1)
        with warnings.catch_warnings(record=True) as caught, ThreadPoolExecutor(2) as threads:
            warnings.simplefilter("always")
            torch.testing.assert_close(list(threads.map(fused, [x, x])), [x * x + 1] * 2)
        return [str(warning.message) for warning in caught]

    yield call
    on_demand.why_no_compiler.cache_clear()


def test_the_cache_is_private_reused_and_repaired(start_afresh, tmp_path):
    assert start_afresh() == []
    (library,) = (tmp_path / "hypkern" / "kernels").iterdir()
    assert library.parent.stat().st_mode & 0o077 == 0
    content = library.read_bytes()
    library.unlink()
    library.write_bytes(content[:1000])
    assert start_afresh() == []
    assert library.stat().st_size == len(content)
    assert start_afresh(CXX=tmp_path / "missing") == []


@pytest.mark.parametrize("compiler", ["missing-compiler", "false"])
def test_without_a_compiler_it_says_so_once(start_afresh, compiler):
    (message,) = start_afresh(CXX=compiler)
    assert "unfused" in message


def test_an_unwritable_cache_is_no_failure(start_afresh, tmp_path):
    (tmp_path / "file").touch()
    assert start_afresh(XDG_CACHE_HOME=tmp_path / "file") == []

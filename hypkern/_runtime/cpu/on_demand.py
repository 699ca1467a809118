"""Compiles a kernel that is not built in, and keeps it in a cache that the user's processes share."""

import atexit
import ctypes
import os
import platform
import shlex
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from hypkern._compiler import build, emit_cpp
from hypkern._compiler.formula import Kernel

_ENTRY = 'extern "C" __attribute__((visibility("default"))) const void* kernel() { return HYPKERN_ISA::own_kernels; }\n'
_DIGEST_BYTES = sha256().digest_size

_addresses: dict[tuple[str, str, bool], int] = {}
_lock = threading.Lock()


class NoCompiler(RuntimeError):
    """A kernel is not in the cache, and cannot be compiled."""


def _command() -> list[str]:
    return shlex.split(os.environ.get("CXX", "")) or [next(filter(shutil.which, ("c++", "g++", "clang++")), "c++")]


def _run(command: list[str], source: str) -> None:
    try:
        subprocess.run([*command, "-x", "c++", "-"], input=source, text=True, capture_output=True, check=True)
    except OSError as error:
        raise NoCompiler(f"there is no C++ compiler ({error}); install one, or name it in CXX") from None
    except subprocess.CalledProcessError as error:
        raise NoCompiler(f"the C++ compiler {command[0]} failed: {error.stderr[:2000]}") from None


@cache
def why_no_compiler() -> str:
    """Empty if there is one."""
    try:
        _run([*_command(), "-std=c++17", "-fsyntax-only"], "#include <stdint.h>\n")
    except NoCompiler as error:
        return str(error)
    return ""


@cache
def _temporary_folder() -> Path:
    folder, owner = tempfile.mkdtemp(prefix="hypkern-"), os.getpid()
    atexit.register(lambda: shutil.rmtree(folder, ignore_errors=True) if os.getpid() == owner else None)
    return Path(folder)


def _folders() -> list[Path]:
    """The user's cache, if nobody else could put code there."""
    with suppress(OSError, RuntimeError):  # the latter if there is no home
        root = Path(os.environ.get("XDG_CACHE_HOME", ""))
        folder = (root if root.is_absolute() else Path.home() / ".cache") / "hypkern" / "kernels"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
        if status.st_uid == os.getuid() and not status.st_mode & 0o022:
            return [folder]
    return []


def _load(path: Path) -> int | None:
    """A library ends with the digest of the rest: loading a damaged one could crash the process."""
    with suppress(OSError):
        content = path.read_bytes()
        if sha256(content[:-_DIGEST_BYTES]).digest() == content[-_DIGEST_BYTES:]:
            entry = ctypes.CDLL(str(path)).kernel
            entry.restype = ctypes.c_void_p
            return entry()
    return None


def _store(content: bytes, path: Path) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(content + sha256(content).digest())
        draft.chmod(0o700)
        draft.replace(path)


def _compile(source: str, flags: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "kernel.so")
        _run([*_command(), *flags, "-shared", "-fPIC", "-o", str(library)], source)
        return library.read_bytes()


def _find_or_compile(kernel: Kernel, instruction_set: str, is_double: bool) -> int:
    source = emit_cpp.source("own", [kernel.formula], [kernel.signature.order]) + _ENTRY
    flags = [*build.flags(instruction_set), f"-DHYPKERN_ONLY={8 if is_double else 4}"]
    portable = [flag for flag in flags if not flag.startswith("-I")]
    identity = repr((source, portable, build.source_hash(), platform.machine(), platform.libc_ver()))
    name = f"{sha256(identity.encode()).hexdigest()[:32]}.so"
    for folder in _folders():
        if found := _load(folder / name):
            return found
    content = _compile(source, flags)
    for folder in _folders():
        with suppress(OSError):
            _store(content, folder / name)
        if found := _load(folder / name):
            return found
    _store(content, _temporary_folder() / name)
    if found := _load(_temporary_folder() / name):
        return found
    raise NoCompiler(f"what {_command()[0]} compiles cannot be loaded, even from {_temporary_folder()}")


def address(kernel: Kernel, instruction_set: str, is_double: bool) -> int:
    key = kernel.key, instruction_set, is_double
    if key not in _addresses:
        with _lock:
            if key not in _addresses:
                _addresses[key] = _find_or_compile(kernel, instruction_set, is_double)
    return _addresses[key]

"""Runs printed Python."""

import linecache
import sys
from hashlib import sha256
from types import ModuleType


def load(source: str) -> ModuleType:
    """A module whose text `inspect` can find, as Triton and tracebacks need."""
    name = f"hypkern_generated_{sha256(source.encode()).hexdigest()[:16]}"
    if name not in sys.modules:
        module, path = ModuleType(name), f"<{name}>"
        linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path
        exec(compile(source, path, "exec"), vars(module))
        sys.modules.setdefault(name, module)
    return sys.modules[name]

"""Fused, exact kernels for hyperbolic deep learning in PyTorch."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from hypkern._fuse.decorator import fuse
from hypkern._runtime.router import backend, use_backend

if TYPE_CHECKING:
    from hypkern import lorentz, nn, optim, poincare, reference

__version__ = "0.1.0"
__all__ = ["backend", "fuse", "lorentz", "nn", "optim", "poincare", "reference", "use_backend"]


def __getattr__(name: str) -> ModuleType:
    """Submodules load on first use, which keeps the import short."""
    if name not in __all__:
        raise AttributeError(f"module 'hypkern' has no attribute {name!r}")
    return importlib.import_module(f"hypkern.{name}")

"""Fused, exact kernels for hyperbolic deep learning in PyTorch."""

from hypkern import nn, optim, poincare, reference
from hypkern._autograd.router import backend, use_backend

__version__ = "0.1.0"
__all__ = ["backend", "nn", "optim", "poincare", "reference", "use_backend"]

"""HypLL's own tensor types."""

from hypll.tensors import ManifoldParameter, ManifoldTensor, TangentTensor

__all__ = ["ManifoldParameter", "ManifoldTensor", "TangentTensor"]

"""Fused, exact kernels for hyperbolic deep learning in PyTorch."""

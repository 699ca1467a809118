"""From a formula to kernels: traces it, differentiates it twice, and prints C++, Triton and PyTorch.

It imports no geometry and no torch, so the package's build can run it.
"""

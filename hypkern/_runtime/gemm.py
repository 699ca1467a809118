"""Matrix products on the faster of PyTorch's libraries, by a rule that depends only on the CPU and the shapes."""

import torch
from torch import Tensor

from hypkern._runtime import cpu
from hypkern._torch_private import onednn_linear

# On AMD's CPUs oneDNN is about twice as fast as MKL, once a product outweighs its set-up: 15 µs, and more
# between other ops.
_PREFER_ONEDNN = bool(cpu.native and cpu.native.is_amd() and torch.backends.mkldnn.is_available())
_ONEDNN_FROM = 5 << 20  # multiplications; with under 16 rows, reading the weights takes the time
_TRANSPOSE_FROM = 48  # a thinner product does not repay a transposed copy


def product(a: Tensor, b: Tensor) -> Tensor:
    """a·b for plain matrices, outside autograd."""
    (m, k), n = a.shape, b.shape[1]
    if max(m, 16) * n * k < _ONEDNN_FROM or not (_PREFER_ONEDNN and a.is_cpu and a.dtype is torch.float32):
        return torch.mm(a, b)
    if not torch.backends.mkldnn.enabled or b.stride() not in ((n, 1), (1, k)):
        return torch.mm(a, b)
    if a.is_contiguous():
        return onednn_linear(a, b.t())
    if a.stride() != (1, m) or min(m, n) < _TRANSPOSE_FROM:
        return torch.mm(a, b)
    # oneDNN takes its left factor row by row only. Copy that, or b and the result of bᵀ·aᵀ, whichever is less.
    if b.is_contiguous() and (k + m) * n < k * m:
        return cpu.transposed(onednn_linear(cpu.transposed(b), a))
    return onednn_linear(cpu.transposed(a.t()), b.t())


def add_product(total: Tensor, a: Tensor, b: Tensor) -> Tensor:
    """total + a·b, written over `total`."""
    is_small = total.numel() * b.shape[0] < _ONEDNN_FROM
    return total.addmm_(a, b) if is_small or not a.is_cpu else total.add_(product(a, b))

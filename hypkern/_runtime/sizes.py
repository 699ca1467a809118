"""Plans for any number of rows.

Planning a layer takes longer than running it on a small batch, and graphs and sentences give every batch another size.
So a program is traced and planned with a huge prime for each leading size. Every size and stride of that plan is a
product of some of those and of true sizes, and becomes the right one when the primes are exchanged.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from torch import Tensor

from hypkern._runtime.values import Shape

_PRIMES = (2147483579, 2147483587, 2147483629, 2147483647)


class Sizes(dict[int, int]):
    """The true size for each prime."""

    @classmethod
    def leading(cls, tensors: Sequence[Tensor]) -> tuple["Sizes", list[Shape]]:
        """Those of the first tensor; and each tensor's shape, with a prime wherever it has one of them in its place."""
        first = tensors[0].shape
        primes = {axis: p for axis, p in zip(range(-2, -len(first) - 1, -1), _PRIMES, strict=False) if first[axis] > 1}
        shapes = []
        for tensor in tensors:
            shape = list(tensor.shape)
            for axis, prime in primes.items():
                if -axis <= len(shape) and shape[axis] == first[axis]:
                    shape[axis] = prime
            shapes.append(tuple(shape))
        return cls({prime: first[axis] for axis, prime in primes.items()}), shapes

    def of(self, size: int) -> int:
        if size >= _PRIMES[0]:
            for prime, true in self.items():
                while size % prime == 0:
                    size = size // prime * true
        return size

    def of_all(self, shape: Sequence[int]) -> Shape:
        return tuple([size if size < _PRIMES[0] else self.of(size) for size in shape])


def stands_for_any(size: int) -> bool:
    return size >= _PRIMES[0]


def could_be_mistaken(tensor: Tensor) -> bool:
    """Whether it is so large that a size or stride of its own might be a multiple of a prime."""
    return tensor.numel() >= _PRIMES[0] or tensor.untyped_storage().nbytes() >= _PRIMES[0]


class Sized(NamedTuple):
    """In a plan, a function that depends on sizes: `make` gives it, once they are known."""

    make: Callable[[Sizes], Callable[..., Any]]

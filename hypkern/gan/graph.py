"""A training step replayed as a CUDA graph: at batch 64, launching its kernels costs more than running them."""

from collections.abc import Callable

import torch
from torch import Tensor


class GraphedStep:
    """`step` for batches of one shape. Each call trains exactly once; its result is overwritten by the next."""

    WARM_UP = 3  # eager steps, in which kernels compile and Adam allocates its state

    def __init__(self, step: Callable[..., Tensor]) -> None:
        self._step = step
        self._calls = 0
        self._stream = torch.cuda.Stream()
        self._graph = torch.cuda.CUDAGraph()

    def __call__(self, *batch: Tensor) -> Tensor:
        self._calls += 1
        if self._calls <= self.WARM_UP:
            self._stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self._stream):
                losses = self._step(*batch)
            torch.cuda.current_stream().wait_stream(self._stream)
            return losses
        if self._calls == self.WARM_UP + 1:
            self._batch = [tensor.clone() for tensor in batch]
            with torch.cuda.graph(self._graph, stream=self._stream):  # records the step without running it
                self._losses = self._step(*self._batch)
        for recorded, tensor in zip(self._batch, batch, strict=True):
            recorded.copy_(tensor)
        self._graph.replay()
        return self._losses

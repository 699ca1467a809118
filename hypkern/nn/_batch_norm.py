import torch
from torch import Tensor, nn

from hypkern.nn._curvature import AnyCurvature, Curved
from hypkern.poincare._batch_norm import batch_norm, check_options


class PoincareBatchNorm(Curved):
    """Batch normalisation of (N, features, ...), with running statistics for `eval`. See `poincare.batch_norm`."""

    running_mean: Tensor
    running_var: Tensor

    def __init__(
        self, features: int, c: AnyCurvature, momentum: float = 0.1, mean: str = "midpoint", *, eps: float | None = None
    ) -> None:
        super().__init__(c, eps=eps)
        check_options("PoincareBatchNorm", momentum, mean)
        self.features, self.momentum, self.mean = features, momentum, mean
        self.weight, self.bias = nn.Parameter(torch.empty(())), nn.Parameter(torch.empty(features))
        self.register_buffer("running_mean", torch.empty(features))
        self.register_buffer("running_var", torch.empty(()))
        self.reset_parameters()

    def reset_running_stats(self) -> None:
        nn.init.zeros_(self.running_mean)
        nn.init.ones_(self.running_var)

    def reset_parameters(self) -> None:
        self.reset_running_stats()
        nn.init.ones_(self.weight)
        nn.init.zeros_(self.bias)

    def forward(self, x: Tensor, c: AnyCurvature | None = None) -> Tensor:
        arrays = x, self.weight, self.bias, self.running_mean, self.running_var
        return batch_norm(*arrays, self.training, self.momentum, self.mean, c=self._unresolved(c), eps=self.eps)

    def _sizes(self) -> str:
        return f"{self.features}, momentum={self.momentum}, mean={self.mean!r}"

from torch import Tensor, nn

from hypkern._autograd.linear import matmul


class FusedSequential(nn.Sequential):
    """An `nn.Sequential` that runs its `nn.Linear` layers on the faster matrix library."""

    def forward(self, input: Tensor) -> Tensor:
        for module in self:
            if type(module) is nn.Linear and input.ndim == 2:
                input = matmul(input, module.weight.T)
                input = input if module.bias is None else input + module.bias
            else:
                input = module(input)
        return input

from itertools import chain
from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.optim.adam import adam
from torch.optim.optimizer import ParamsT

from hypkern._common.arguments import Number
from hypkern._compiler.formula import Formula
from hypkern.nn._curvature import AnyCurvature
from hypkern.optim._base import Group, RiemannianOptimizer
from hypkern.optim._tensors import can_fuse


class RiemannianAdam(RiemannianOptimizer):
    """Adam with one second moment per point; its steps are those of geoopt's `RiemannianAdam`.

    `c` puts a group's parameters on the ball, where a step ends at √c·|x| ≤ 1 − `margin` (by default the ops').
    A sparse gradient updates only its own rows and their moments. `stabilize` is geoopt's: every that many steps,
    parameters on its other manifolds are projected back onto them. `capturable` counts steps on the parameter's
    device, at the cost of a few small launches, so that a CUDA graph can replay `step()`. `foreach` and `fused`
    choose among PyTorch's updates of dense Euclidean parameters.
    """

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0.0,
        amsgrad: bool = False,
        *,
        c: AnyCurvature | None = None,
        margin: float | None = None,
        stabilize: int | None = None,
        capturable: bool = False,
        maximize: bool = False,
        foreach: bool | None = None,
        fused: bool | None = None,
    ) -> None:
        rule = {"lr": lr, "betas": betas, "eps": eps, "weight_decay": weight_decay, "amsgrad": amsgrad}
        modes = {"capturable": capturable, "maximize": maximize, "foreach": foreach, "fused": fused}
        super().__init__(params, {**rule, **modes, "c": c, "margin": margin, "stabilize": stabilize})

    def _check(self, group: Group) -> None:
        betas = group["betas"]
        self._require(group, "betas", len(betas) == 2 and all(0 <= b < 1 for b in betas), "two numbers in [0, 1)")
        self._require(group, "eps", group["eps"] >= 0, "at least 0")

    def _step_group(self, group: Group) -> None:
        if not group["capturable"] and torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing():
            raise RuntimeError(
                f"{type(self).__name__}: a CUDA graph would replay one step's bias correction; pass capturable=True"
            )
        super()._step_group(group)

    def _count_step(self, group: Group, param: Tensor) -> Number:
        if not group["capturable"]:
            return super()._count_step(group, param)
        state = self.state[param]
        state["step"] = torch.as_tensor(state.get("step", 0), dtype=torch.float32, device=param.device).add_(1)
        return state["step"].double()

    def _buffers(self, group: Group, param: Tensor, is_fused: bool) -> list[Tensor]:
        buffers = [self._buffer(param, "exp_avg"), self._buffer(param, "exp_avg_sq", is_fused)]
        return [*buffers, self._buffer(param, "max_exp_avg_sq", is_fused)] if group["amsgrad"] else buffers

    def _fused_rule(self, group: Group, step: Number, steps: ModuleType) -> tuple[Formula, tuple[Number, ...]]:
        numbers = (float(group["weight_decay"]), *_coefficients(group, step), float(group["eps"]))
        return steps.amsgrad if group["amsgrad"] else steps.adam, numbers

    def _manifold_step(
        self, group: Group, step: Number, manifold: Any, x: Tensor, grad: Tensor, *buffers: Tensor
    ) -> None:
        mean, square, *largest = buffers
        mean_rate, square_rate, stride, boost = _coefficients(group, step)
        grad = manifold.egrad2rgrad(x, grad.add(x, alpha=group["weight_decay"]))
        mean.lerp_(grad, mean_rate)
        length = manifold.component_inner(x, grad)
        length = length[(..., *[None] * (x.ndim - length.ndim))]  # Siegel manifolds keep one of a matrix's two axes
        square.mul_(1 - square_rate).add_(length, alpha=square_rate)
        if largest:
            square = largest[0].real.clamp_min_(square.real)
        moved, carried = manifold.retr_transp(x, -stride * mean / ((square * boost).sqrt() + group["eps"]), mean)
        x.copy_(moved)
        mean.copy_(carried)

    def _euclidean_step(self, group: Group, params: list[Tensor], values: list[Tensor], grads: list[Tensor]) -> None:
        buffers = [self._buffers(group, param, False) for param in params]
        wants_fused = not group.get("foreach") if group.get("fused") is None else group["fused"]
        fused = wants_fused and all(map(can_fuse, chain(values, grads, *buffers)))
        steps = []
        for param in params:
            state = self.state[param]
            device = param.device if fused or group["capturable"] else "cpu"
            state["step"] = torch.as_tensor(state.get("step", 0), dtype=torch.float32, device=device)
            steps.append(state["step"])
        means, squares, largest = ([own[i] for own in buffers if i < len(own)] for i in range(3))
        adam(
            values,
            grads,
            means,
            squares,
            largest,
            steps,
            fused=fused,
            foreach=group.get("foreach"),
            capturable=group["capturable"] and params[0].is_cuda,
            has_complex=not fused and any(param.is_complex() for param in params),
            beta1=group["betas"][0],
            beta2=group["betas"][1],
            lr=float(group["lr"]),
            maximize=bool(group.get("maximize")),
            **{name: group[name] for name in ("amsgrad", "weight_decay", "eps")},
        )


class SparseRiemannianAdam(RiemannianAdam):
    """`RiemannianAdam` under the name and argument order of geoopt's optimiser for sparse gradients."""

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        amsgrad: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(params, lr, betas, eps, amsgrad=amsgrad, **options)


def _coefficients(group: Group, step: Number) -> tuple[float, float, Number, Number]:
    """1 − β for each moment, then lr over the first bias correction, and 1 over the second."""
    beta1, beta2 = map(float, group["betas"])
    return 1 - beta1, 1 - beta2, float(group["lr"]) / (1 - beta1**step), 1 / (1 - beta2**step)

from itertools import chain
from types import ModuleType
from typing import Any

from torch import Tensor
from torch.optim.optimizer import ParamsT
from torch.optim.sgd import sgd

from hypkern._common.arguments import Number
from hypkern._compiler.formula import Formula
from hypkern.nn._curvature import AnyCurvature
from hypkern.optim._base import Group, RiemannianOptimizer
from hypkern.optim._tensors import can_fuse

_VELOCITY = "momentum_buffer"


class RiemannianSGD(RiemannianOptimizer):
    """Gradient descent with momentum carried along the manifold, as in geoopt's `RiemannianSGD`.

    The momentum starts as the first Riemannian gradient, undamped. `c`, `margin`, `stabilize`, `foreach`, `fused` and
    sparse gradients work as in `RiemannianAdam`.
    """

    def __init__(
        self,
        params: ParamsT,
        lr: float,
        momentum: float = 0.0,
        dampening: float = 0.0,
        weight_decay: float = 0.0,
        nesterov: bool = False,
        stabilize: int | None = None,
        *,
        c: AnyCurvature | None = None,
        margin: float | None = None,
        maximize: bool = False,
        foreach: bool | None = None,
        fused: bool | None = None,
    ) -> None:
        rule = {"lr": lr, "momentum": momentum, "dampening": dampening, "weight_decay": weight_decay}
        modes = {"nesterov": nesterov, "maximize": maximize, "foreach": foreach, "fused": fused}
        super().__init__(params, {**rule, **modes, "c": c, "margin": margin, "stabilize": stabilize})

    def _check(self, group: Group) -> None:
        self._require(group, "momentum", group["momentum"] >= 0, "at least 0")
        if group["nesterov"]:
            self._require(group, "momentum", group["momentum"] > 0, "positive with nesterov=True")
            self._require(group, "dampening", group["dampening"] == 0, "0 with nesterov=True")

    def _buffers(self, group: Group, param: Tensor, is_fused: bool) -> list[Tensor]:
        return [self._buffer(param, _VELOCITY)] if group["momentum"] else []

    def _is_at_rest(self, param: Tensor) -> bool:
        return self.state[param].get(_VELOCITY) is None

    def _step_parameter(self, group: Group, param: Tensor, grad: Tensor, manifold: Any) -> None:
        if group["dampening"] and self._is_at_rest(param):
            group = {**group, "dampening": 0.0}
        super()._step_parameter(group, param, grad, manifold)

    def _fused_rule(self, group: Group, step: Number, steps: ModuleType) -> tuple[Formula, tuple[Number, ...]]:
        decay, lr, momentum = float(group["weight_decay"]), float(group["lr"]), float(group["momentum"])
        if not momentum:
            return steps.sgd, (decay, lr)
        return steps.sgd_momentum, (decay, lr, momentum, 1 - float(group["dampening"]), *_shares(group))

    def _manifold_step(
        self, group: Group, step: Number, manifold: Any, x: Tensor, grad: Tensor, *buffers: Tensor
    ) -> None:
        grad = manifold.egrad2rgrad(x, grad.add(x, alpha=group["weight_decay"]))
        if not buffers:
            x.copy_(manifold.retr(x, -group["lr"] * grad))
            return
        velocity = buffers[0].mul_(group["momentum"]).add_(grad, alpha=1 - group["dampening"])
        gradient_share, velocity_share = _shares(group)
        direction = gradient_share * grad + velocity_share * velocity
        moved, carried = manifold.retr_transp(x, -group["lr"] * direction, velocity)
        x.copy_(moved)
        velocity.copy_(carried)

    def _euclidean_step(self, group: Group, params: list[Tensor], values: list[Tensor], grads: list[Tensor]) -> None:
        batches: dict[float, list[tuple[Tensor, Tensor, list[Tensor]]]] = {}  # by their dampening
        for param, value, grad in zip(params, values, grads, strict=True):
            dampening = 0.0 if self._is_at_rest(param) else group["dampening"]
            batches.setdefault(dampening, []).append((value, grad, self._buffers(group, param, False)))
        for dampening, batch in batches.items():
            values, grads, buffers = map(list, zip(*batch, strict=True))
            sgd(
                values,
                grads,
                [own[0] if own else None for own in buffers],
                foreach=group.get("foreach"),
                fused=group.get("fused") and all(map(can_fuse, chain(values, grads, *buffers))),
                lr=float(group["lr"]),
                dampening=dampening,
                maximize=bool(group.get("maximize")),
                **{name: group[name] for name in ("weight_decay", "momentum", "nesterov")},
            )


class SparseRiemannianSGD(RiemannianSGD):
    """`RiemannianSGD` under the name and argument order of geoopt's optimiser for sparse gradients."""

    def __init__(
        self,
        params: ParamsT,
        lr: float,
        momentum: float = 0.0,
        dampening: float = 0.0,
        nesterov: bool = False,
        stabilize: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(params, lr, momentum, dampening, nesterov=nesterov, stabilize=stabilize, **options)


def _shares(group: Group) -> tuple[float, float]:
    """How much of the gradient and of the new velocity a step takes."""
    return (1.0, float(group["momentum"])) if group["nesterov"] else (0.0, 1.0)

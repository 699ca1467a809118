"""What the optimisers share: sending each parameter to its update, checks, and checkpoints."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from hypkern._arguments import GEOOPT_MARGINS, Number, curvature, limit
from hypkern._autograd import rows
from hypkern._kernels.kernel import Kernel
from hypkern._runtime.layout import check_tensor
from hypkern.nn import Curvature
from hypkern.optim._spaces import FLAT, curvature_of, manifold_of
from hypkern.optim._sparse import touched_rows

Group = dict[str, Any]


class RiemannianOptimizer(torch.optim.Optimizer):
    """A subclass gives its rule three times: for the ball, for any geoopt manifold, and for dense Euclidean tensors."""

    def _check(self, group: Group) -> None:
        """Raises if an option of the rule is out of range."""
        raise NotImplementedError

    def _buffers(self, group: Group, param: Tensor, on_ball: bool) -> list[Tensor]:
        """The tensors of the parameter's state that a step updates, made if this is its first."""
        raise NotImplementedError

    def _ball_rule(self, group: Group, step: Number) -> tuple[Kernel, tuple[Number, ...]]:
        """A kernel that takes the parameter, its gradient, its buffers, these numbers and the ball."""
        raise NotImplementedError

    def _manifold_step(
        self, group: Group, step: Number, manifold: Any, x: Tensor, grad: Tensor, *buffers: Tensor
    ) -> None:
        raise NotImplementedError

    def _euclidean_step(self, group: Group, params: list[Tensor], grads: list[Tensor]) -> None:
        raise NotImplementedError

    def add_param_group(self, param_group: Group) -> None:
        group = {**self.defaults, **param_group}
        self._require(group, "lr", group["lr"] >= 0, "at least 0")
        self._require(group, "weight_decay", group["weight_decay"] >= 0, "at least 0")
        self._require(group, "margin", group["margin"] is None or 0 <= group["margin"] < 1, "at least 0 and below 1")
        self._require(group, "stabilize", group["stabilize"] is None or group["stabilize"] >= 1, "at least 1")
        self._check(group)
        if not isinstance(group["c"], Curvature | torch.nn.Parameter | None):
            curvature(type(self).__name__, group["c"])
        super().add_param_group(param_group)

    def _require(self, group: Group, name: str, holds: bool, expected: str) -> None:
        if not holds:
            raise ValueError(f"{type(self).__name__}: {name} must be {expected}, got {group[name]}")

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient. Returns the loss of `closure`, if there is one."""
        loss = None
        if closure is not None:
            with torch.enable_grad():
                loss = closure()
        with torch.no_grad():
            for group in self.param_groups:
                self._step_group(group)
        return loss

    def _step_group(self, group: Group) -> None:
        """Keeps the parameters' order, as geoopt does: one of them may be the curvature of a later one."""
        params: list[Tensor] = []
        grads: list[Tensor] = []
        for param in group["params"]:
            grad = param.grad
            if grad is None:
                continue
            manifold = manifold_of(param)
            if manifold is FLAT and group["c"] is None and not grad.is_sparse:
                params.append(param)
                grads.append(grad)
                continue
            if params:
                self._euclidean_step(group, params, grads)
                params, grads = [], []
            self._step_parameter(group, param, grad, manifold)
        if params:
            self._euclidean_step(group, params, grads)

    def _step_parameter(self, group: Group, param: Tensor, grad: Tensor, manifold: Any) -> None:
        op = type(self).__name__
        check_tensor(op, "a parameter", param)
        c = curvature_of(op, param, manifold, group["c"])
        index, grad = touched_rows(op, grad) if grad.is_sparse else (None, grad)
        if index is not None and param.ndim == 1 and (c is not None or manifold is not FLAT):
            grad, index = torch.zeros_like(param).index_copy_(0, index, grad), None  # coordinates of a single point
        whole = [param, *self._buffers(group, param, c is not None)]
        step = self._count_step(group, param)
        gathers = index is not None and (c is None or param.ndim != 2)
        x, *buffers = [tensor[index] for tensor in whole] if gathers else whole
        if c is None:
            self._manifold_step(group, step, manifold, x, grad, *buffers)
        else:
            kernel, numbers = self._ball_rule(group, step)
            args = (x, grad, *buffers, *numbers, _of_rows(c, index), self._limit(group, param))
            rows.update(kernel, args, None if gathers else index)
        if gathers:
            for tensor, part in zip(whole, (x, *buffers), strict=True):
                tensor[index] = part
        if c is None and group["stabilize"] and step % group["stabilize"] == 0:
            self._stabilize(param, manifold)

    def _count_step(self, group: Group, param: Tensor) -> Number:
        state = self.state[param]
        step = state["step"] = int(state.get("step", 0)) + 1
        return step

    def _limit(self, group: Group, param: Tensor) -> float:
        margin = group["margin"]
        return limit(type(self).__name__, GEOOPT_MARGINS[param.dtype] if margin is None else margin, param.dtype)

    def _buffer(self, param: Tensor, key: str, per_row: bool = False) -> Tensor:
        """A tensor of the state, at first zeros. Its shape is checked because fused kernels trust it."""
        state = self.state[param]
        shape = (*param.shape[:-1], 1) if per_row else param.shape
        buffer = state.get(key)
        if buffer is None:
            buffer = state[key] = param.new_zeros(shape) if per_row else torch.zeros_like(param)
        elif buffer.shape != shape:
            if not per_row or buffer.shape != param.shape:
                raise ValueError(
                    f"{type(self).__name__}: the state's {key} has shape {tuple(buffer.shape)}, "
                    f"but its parameter needs {tuple(shape)}"
                )
            buffer = state[key] = buffer[..., :1].clone()  # geoopt repeats a point's number in every column
        return buffer

    @torch.no_grad()
    def stabilize(self) -> None:
        """Projects geoopt parameters and their momenta back onto their manifolds. A step on the ball always does."""
        for group in self.param_groups:
            for param in group["params"]:
                self._stabilize(param, manifold_of(param))

    def _stabilize(self, param: Tensor, manifold: Any) -> None:
        if manifold is not FLAT:
            param.copy_(manifold.projx(param))
            for key, value in self.state.get(param, {}).items():
                if key in ("exp_avg", "momentum_buffer"):
                    value.copy_(manifold.proju(param, value))

    def state_dict(self) -> dict[str, Any]:
        """Leaves out a `c` that is a tensor or a `Curvature`: that belongs to the model."""
        saved = super().state_dict()
        for group in saved["param_groups"]:
            if isinstance(group["c"], Tensor | Curvature):
                del group["c"]
            elif group["c"] is not None:
                group["c"] = float(group["c"])
        return saved

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Also takes geoopt's. Options that it lacks stay as they are, and so does a `c` shared with the model."""
        before = self.param_groups
        super().load_state_dict(state_dict)
        for old, new in zip(before, self.param_groups, strict=True):
            if isinstance(old["c"], Tensor | Curvature) or new.get("c") is None:
                new["c"] = old["c"]
            new.update({**old, **new})


def _of_rows(c: Number, index: Tensor | None) -> Number:
    return c[index] if index is not None and isinstance(c, Tensor) and c.ndim else c

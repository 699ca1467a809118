"""What the optimisers share: checking each parameter, and sending it to its update."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import Number, curvature
from hypkern._compiler.formula import Formula
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.updates import update
from hypkern.lorentz._formulas import optim as sheet_steps
from hypkern.lorentz._sheet import sheet
from hypkern.nn import Curvature
from hypkern.optim._checkpoints import Checkpointed
from hypkern.optim._spaces import FLAT, curvature_of, in_single_precision, is_hyperboloid, manifold_of
from hypkern.optim._sparse import touched_rows
from hypkern.optim._tensors import check_gradient, require_fit, state_type, widened
from hypkern.poincare._ball import GEOOPT_MARGINS, bounds
from hypkern.poincare._formulas import optim as ball_steps

Group = dict[str, Any]


class RiemannianOptimizer(Checkpointed):
    """A subclass gives its rule three times: for the kernels, any geoopt manifold, and dense Euclidean tensors."""

    def _check(self, group: Group) -> None:
        """Raises if an option of the rule is out of range."""
        raise NotImplementedError

    def _buffers(self, group: Group, param: Tensor, is_fused: bool) -> list[Tensor]:
        """The tensors of the parameter's state that a step updates, made if this is its first."""
        raise NotImplementedError

    def _fused_rule(self, group: Group, step: Number, steps: ModuleType) -> tuple[Formula, tuple[Number, ...]]:
        """One of a model's `steps`. It takes the parameter, its gradient, its buffers, these numbers and the space."""
        raise NotImplementedError

    def _manifold_step(
        self, group: Group, step: Number, manifold: Any, x: Tensor, grad: Tensor, *buffers: Tensor
    ) -> None:
        raise NotImplementedError

    def _euclidean_step(self, group: Group, params: list[Tensor], values: list[Tensor], grads: list[Tensor]) -> None:
        """Updates `values`, which like `grads` have the type of the state that is kept under `params`."""
        raise NotImplementedError

    def add_param_group(self, param_group: Group) -> None:
        group = {**self.defaults, **param_group}
        self._require(group, "lr", group["lr"] >= 0, "at least 0")
        self._require(group, "weight_decay", group["weight_decay"] >= 0, "at least 0")
        self._require(group, "margin", group["margin"] is None or 0 <= group["margin"] < 1, "at least 0 and below 1")
        self._require(group, "stabilize", group["stabilize"] is None or group["stabilize"] >= 1, "at least 1")
        for name in ("differentiable", "decoupled_weight_decay"):  # options of PyTorch's that a group might bring
            self._require(group, name, not group.get(name), "False")
        if group.get("fused") and group.get("foreach"):
            raise RuntimeError(f"{type(self).__name__}: fused and foreach cannot both be True")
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
        for group in self.param_groups:
            for param in group["params"]:
                if param.grad is not None:
                    check_gradient(type(self).__name__, param, param.grad)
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
                self._step_euclidean_parameters(group, params, grads)
                params, grads = [], []
            self._step_parameter(group, param, grad, manifold)
        if params:
            self._step_euclidean_parameters(group, params, grads)

    def _step_euclidean_parameters(self, group: Group, params: list[Tensor], grads: list[Tensor]) -> None:
        with widened(params) as values:
            grads = [grad if grad.dtype is x.dtype else grad.to(x.dtype) for grad, x in zip(grads, values, strict=True)]
            self._euclidean_step(group, params, values, grads)
        torch.autograd.graph.increment_version(params)  # PyTorch's fused updates hide theirs from autograd

    def _step_parameter(self, group: Group, param: Tensor, grad: Tensor, manifold: Any) -> None:
        op = type(self).__name__
        c = curvature_of(op, param, manifold, group["c"])
        if c is not None or not param.is_complex():
            check_tensor(op, "a parameter", param)
        if c is None or grad.is_sparse:  # a kernel reads any type, but repeated rows are summed before it
            grad = grad.to(state_type(param))
        index, grad = touched_rows(op, grad) if grad.is_sparse else (None, grad)
        if group.get("maximize"):
            grad = -grad
        if index is not None and param.ndim == 1 and (c is not None or manifold is not FLAT):
            grad, index = grad.new_zeros(param.shape).index_copy_(0, index, grad), None  # coordinates of one point
        whole = [param, *self._buffers(group, param, c is not None)]
        step = self._count_step(group, param)
        gathers = index is not None and (c is None or param.ndim != 2)
        x, *buffers = [tensor[index] for tensor in whole] if gathers else whole
        if c is None:
            self._step_unfused(group, step, manifold, x, grad, *buffers)
        elif is_hyperboloid(manifold):
            kernel, numbers = self._fused_rule(group, step, sheet_steps)
            vectors = [part for whole in (x, grad, *buffers[:1]) for part in (whole[..., 1:], whole[..., :1])]
            space = sheet(_of_rows(c, index), param.dtype, inverted=True)
            update(kernel, (*vectors, *buffers[1:], *numbers, *space), None if gathers else index)
        else:
            kernel, numbers = self._fused_rule(group, step, ball_steps)
            args = (x, grad, *buffers, *numbers, _of_rows(c, index), *self._bounds(group, param, manifold))
            update(kernel, args, None if gathers else index)
        if gathers:
            for tensor, part in zip(whole, (x, *buffers), strict=True):
                tensor[index] = part
        if c is None and group["stabilize"] and step % group["stabilize"] == 0:
            self._stabilize(param, manifold)

    def _step_unfused(self, group: Group, step: Number, manifold: Any, x: Tensor, *others: Tensor) -> None:
        if manifold is FLAT and x.is_complex():  # as in PyTorch, the two parts are separate coordinates
            x, others = torch.view_as_real(x), tuple(torch.view_as_real(other.resolve_conj()) for other in others)
        with widened([x]) as (value,):
            self._manifold_step(group, step, in_single_precision(manifold, x), value, *others)

    def _count_step(self, group: Group, param: Tensor) -> Number:
        state = self.state[param]
        step = state["step"] = int(state.get("step", 0)) + 1
        return step

    def _bounds(self, group: Group, param: Tensor, manifold: Any) -> tuple[float, float]:
        """By default the margin of the ops that made the point: a narrower ball would pull it in at any rate."""
        margin = group["margin"]
        if margin is None and manifold is not FLAT:
            margin = GEOOPT_MARGINS[param.dtype]
        op = type(self).__name__  # the rim is judged as finely as the kernel can, so that it reads a point as it is
        return bounds(op, margin, param.dtype)[0], bounds(op, 0.0, state_type(param))[1]

    def _buffer(self, param: Tensor, key: str, per_row: bool = False) -> Tensor:
        """A tensor of the state, at first zeros."""
        state, dtype = self.state[param], state_type(param)
        shape = (*param.shape[:-1], 1) if per_row else param.shape
        buffer = state.get(key)
        if buffer is None:
            state[key] = param.new_zeros(shape, dtype=dtype) if per_row else torch.zeros_like(param, dtype=dtype)
            return state[key]
        if buffer.dtype is not dtype and buffer.dtype is param.dtype:  # state from another optimiser
            buffer = state[key] = buffer.to(dtype)
        if per_row and buffer.shape != shape and buffer.shape == param.shape:
            buffer = state[key] = buffer[..., :1].clone()  # geoopt repeats a point's number in every column
        require_fit(type(self).__name__, f"the state's {key}", buffer, shape, dtype, param)
        return buffer

    @torch.no_grad()
    def stabilize(self) -> None:
        """Projects geoopt parameters and their momenta back onto their manifolds. A fused step always does."""
        for group in self.param_groups:
            for param in group["params"]:
                self._stabilize(param, manifold_of(param))

    def _stabilize(self, param: Tensor, manifold: Any) -> None:
        if manifold is not FLAT:
            manifold = in_single_precision(manifold, param)
            with widened([param]) as (x,):
                x.copy_(manifold.projx(x))
            for key in ("exp_avg", "momentum_buffer"):
                if self.state.get(param, {}).get(key) is not None:
                    momentum = self._buffer(param, key)
                    momentum.copy_(manifold.proju(x, momentum))


def _of_rows(c: Number, index: Tensor | None) -> Number:
    return c[index] if index is not None and isinstance(c, Tensor) and c.ndim else c

"""One step of each optimiser on an embedding table. A shape is (rows, width)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch import Tensor

from benchmarks.case import STEP, C, Case, Contest
from benchmarks.cases.rows import ROW_OPS
from benchmarks.passes import compiled
from benchmarks.peers import HAS_GEOOPT, geoopt_ball
from hypkern import optim, reference

WORDNET = (82_115, 10)
_LR, _MOMENTUM, _MARGIN = 1e-3, 0.9, 4e-3  # the margin is geoopt's, which it cannot change
_LOOKUPS = 3328  # rows in a sparse gradient: 64 pairs, each with 50 negatives

Stepper = Callable[[], Tensor]  # takes a step, and returns the points


def _move(x: Tensor, step: Tensor, velocity: Tensor) -> tuple[Tensor, Tensor]:
    moved = reference.project(x - _LR * step, c=C, eps=_MARGIN)
    return moved, reference.transp(x, moved, velocity, c=C)


def _adam(grad: Tensor, x: Tensor, mean: Tensor, square: Tensor, count: Tensor) -> tuple[Tensor, ...]:
    factor, count = reference.lambda_x(x, True, c=C).square(), count + 1
    mean, square = mean.lerp(grad / factor, 0.1), square.lerp((grad * grad).sum(-1, keepdim=True) / factor, 0.001)
    stride = 1 / ((1 - 0.9**count) * ((square / (1 - 0.999**count)).sqrt() + 1e-8))
    return *_move(x, stride * mean, mean), square, count


def _sgd(grad: Tensor, x: Tensor, velocity: Tensor) -> tuple[Tensor, ...]:
    velocity = _MOMENTUM * velocity + grad / reference.lambda_x(x, True, c=C).square()
    return _move(x, velocity, velocity)


def _textbook(rule: Callable, is_adam: bool, x: Tensor, grad: Tensor) -> Stepper:
    """The rules as plain formulas. Each step replaces the state: no copies."""
    grad = grad.to_dense().to(x.dtype)
    state = [x, torch.zeros_like(x), x.new_zeros(len(x), 1), x.new_zeros(())] if is_adam else [x, torch.zeros_like(x)]

    def step() -> Tensor:
        state[:] = rule(grad, *state)
        return state[0]

    return step


def _optimiser(make: Callable, parameter: Tensor, grad: Tensor, **state: Tensor) -> Stepper:
    parameter.grad = grad.clone()
    optimiser = make([parameter], lr=_LR)
    optimiser.state[parameter].update(state)
    return lambda: optimiser.step() or parameter


def _build(case: Case, device: str) -> Contest:
    (rows, width), is_adam, is_sparse = case.shape, case.name.endswith("Adam"), case.variant == "sparse"
    start, grad = ROW_OPS["expmap"].sample((rows,), width, case.dtype, device, C)
    if is_sparse:  # with repeated rows, as from nn.Embedding
        index = torch.randint(rows, (1, _LOOKUPS), device=device)
        grad = torch.sparse_coo_tensor(index, grad[index[0]], case.shape, check_invariants=True)
    options: dict[str, Any] = {} if is_adam else {"momentum": _MOMENTUM}
    rule = _adam if is_adam else _sgd

    def with_ours() -> Stepper:
        return _optimiser(
            partial(getattr(optim, case.name), c=C, margin=_MARGIN, **options), torch.nn.Parameter(start.clone()), grad
        )

    def with_geoopt() -> Stepper:
        import geoopt

        parameter = geoopt.ManifoldParameter(start.clone(), manifold=geoopt_ball(C, start))
        # Left to itself, geoopt starts the velocity from the Euclidean gradient and so reaches other points.
        state = {} if is_adam else {"momentum_buffer": torch.zeros_like(start)}
        return _optimiser(partial(getattr(geoopt.optim, case.name), **options), parameter, grad, **state)

    steppers = {"hypkern": with_ours(), **({"geoopt": with_geoopt()} if HAS_GEOOPT else {})}
    if not is_sparse:
        euclidean = partial(torch.optim.Adam if is_adam else torch.optim.SGD, fused=True, **options)
        steppers["reference"] = _textbook(rule, is_adam, start.clone(), grad)
        steppers["compile"] = _textbook(compiled(rule), is_adam, start.clone(), grad)
        steppers["floor"] = _optimiser(euclidean, torch.nn.Parameter(start.clone()), grad)

    def three_steps(step: Stepper) -> tuple[Tensor]:
        step(), step()
        return (step().detach() - start,)

    return Contest(
        runs=steppers,
        expected=lambda: three_steps(_textbook(rule, is_adam, start.double(), grad)),
        checks={name: partial(three_steps, stepper) for name, stepper in steppers.items()},
        bytes=0 if is_sparse else 5 * start.nbytes,
    )


def cases() -> Iterator[Case]:
    for name in ("RiemannianAdam", "RiemannianSGD"):
        yield Case("optim", name, WORDNET, _build, STEP, quick=name == "RiemannianAdam")
        yield Case("optim", "Sparse" + name, WORDNET, _build, STEP, variant="sparse")
    yield Case("optim", "RiemannianAdam", (1180, 5), _build, STEP)
    yield Case("optim", "RiemannianAdam", (4096, 256), _build, STEP)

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
_LR, _MOMENTUM, _MARGIN = 1e-3, 0.9, 4e-3
_LOOKUPS = 3328  # rows in a sparse gradient: 64 pairs, each with 50 negatives

Step = Callable[[], object]


def _move(x: Tensor, step: Tensor, velocity: Tensor, into: Tensor) -> None:
    moved = reference.project(x - _LR * step, c=C, eps=_MARGIN)
    into.copy_(reference.transp(x, moved, velocity, c=C))
    x.copy_(moved)


def _adam(x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, count: Tensor) -> None:
    factor = reference.lambda_x(x, True, c=C).square()
    new_mean = mean.lerp(grad / factor, 0.1)
    square.lerp_((grad * grad).sum(-1, keepdim=True) / factor, 0.001)
    count.add_(1)
    stride = 1 / ((1 - 0.9**count) * ((square / (1 - 0.999**count)).sqrt() + 1e-8))
    _move(x, stride * new_mean, new_mean, mean)


def _sgd(x: Tensor, grad: Tensor, velocity: Tensor) -> None:
    new_velocity = _MOMENTUM * velocity + grad / reference.lambda_x(x, True, c=C).square()
    _move(x, new_velocity, new_velocity, velocity)


def _textbook(is_adam: bool, wrap: Callable, x: Tensor, grad: Tensor) -> tuple[Tensor, Step]:
    """geoopt's rules, in which SGD's velocity starts as the first gradient."""
    grad = grad.to_dense().to(x.dtype)
    state = (torch.zeros_like(x), x.new_zeros(len(x), 1), x.new_zeros(())) if is_adam else (grad.clone(),)
    return x, partial(wrap(_adam if is_adam else _sgd), x, grad, *state)


def _optimiser(make: Callable, parameter: Tensor, grad: Tensor) -> tuple[Tensor, Step]:
    parameter.grad = grad.clone()
    return parameter, make([parameter], lr=_LR).step


def _build(case: Case, device: str) -> Contest:
    (rows, width), is_adam, is_sparse = case.shape, case.name.endswith("Adam"), case.variant == "sparse"
    start, grad = ROW_OPS["expmap"].sample((rows,), width, case.dtype, device, C)
    if is_sparse:  # with repeated rows, as from nn.Embedding
        index = torch.randint(rows, (1, _LOOKUPS), device=device)
        grad = torch.sparse_coo_tensor(index, grad[index[0]], case.shape, check_invariants=True)
    options: dict[str, Any] = {} if is_adam else {"momentum": _MOMENTUM}

    def with_ours() -> tuple[Tensor, Step]:
        return _optimiser(partial(getattr(optim, case.name), c=C, **options), torch.nn.Parameter(start.clone()), grad)

    def with_geoopt() -> tuple[Tensor, Step]:
        import geoopt

        parameter = geoopt.ManifoldParameter(start.clone(), manifold=geoopt_ball(C, start))
        return _optimiser(partial(getattr(geoopt.optim, case.name), **options), parameter, grad)

    steppers = {"hypkern": with_ours(), **({"geoopt": with_geoopt()} if HAS_GEOOPT else {})}
    if not is_sparse:
        euclidean = partial(torch.optim.Adam if is_adam else torch.optim.SGD, fused=True, **options)
        steppers["reference"] = _textbook(is_adam, lambda rule: rule, start.clone(), grad)
        steppers["compile"] = _textbook(is_adam, compiled, start.clone(), grad)
        steppers["floor"] = _optimiser(euclidean, torch.nn.Parameter(start.clone()), grad)

    def three_steps(x: Tensor, step: Step) -> tuple[Tensor]:
        for _ in range(3):
            step()
        return (x.detach() - start,)

    return Contest(
        runs={name: step for name, (_, step) in steppers.items()},
        expected=lambda: three_steps(*_textbook(is_adam, lambda rule: rule, start.double(), grad)),
        checks={name: partial(three_steps, *stepper) for name, stepper in steppers.items()},
        bytes=0 if is_sparse else 5 * start.nbytes,
    )


def cases() -> Iterator[Case]:
    for name in ("RiemannianAdam", "RiemannianSGD"):
        yield Case("optim", name, WORDNET, _build, STEP, quick=name == "RiemannianAdam")
        yield Case("optim", "Sparse" + name, WORDNET, _build, STEP, variant="sparse")
    yield Case("optim", "RiemannianAdam", (1180, 5), _build, STEP)
    yield Case("optim", "RiemannianAdam", (4096, 256), _build, STEP)

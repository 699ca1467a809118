"""The Lorentz model, and the cones and attention of both models. A row op's shape is (rows, width)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from benchmarks import passes
from benchmarks.case import C, Case, Contest, Run
from benchmarks.cases.models.networks import DEPTH
from benchmarks.passes import AtCurvature, Function
from benchmarks.peers import HAS_GEOOPT
from hypkern import lorentz, nn, poincare, reference
from tests.ops import BY_ID

_LAYERS = {"ToLorentz": "expmap0", "FromLorentz": "logmap0", "LorentzLinear": "linear", "LorentzMLR": "mlr"}
_TEMPERATURE, _CONE_WEIGHT = 0.07, 0.2  # MERU's


def _geoopt_and_ours(case: Case, device: str) -> Contest:
    """On rows with their time. Gradients by those differ by design, so only the values are compared with geoopt's."""
    import geoopt

    from hypkern.geoopt import Lorentz

    op, (rows, width) = BY_ID[f"lorentz.{case.name}"], case.shape
    points = [lorentz.with_time(x, c=C) for x in op.sample((rows,), width, case.dtype, device, C)]

    def on_space_parts(c: float | Tensor) -> Function:
        return lambda *args: op.reference(*[arg[..., 1:] for arg in args], c=c)

    ours, theirs = [getattr(kind(1 / C).to(device), case.name) for kind in (Lorentz, geoopt.Lorentz)]
    contest = passes.contest(case, points, {"hypkern": lambda c: ours, "reference": on_space_parts})
    contest.runs["geoopt"] = passes.Pass(case.mode, points, C, ours(*points).shape).eager(theirs)
    contest.expected_of["geoopt"] = lambda: (contest.expected()[0], *contest.runs["geoopt"]()[1:])
    return contest


def _row(case: Case, device: str) -> Contest:
    name, (rows, width) = _LAYERS.get(case.name, case.name), case.shape
    op = BY_ID[name if case.variant == "ball" else f"lorentz.{name}"]
    args = op.sample((rows,), width, case.dtype, device, C)
    contenders: dict[str, AtCurvature] = {
        "hypkern": lambda c: partial(op, c=c),
        "reference": lambda c: partial(op.reference, c=c),
    }
    return passes.contest(case, args, contenders)


def _layer(case: Case, device: str) -> Contest:
    name, (rows, inputs, outputs) = _LAYERS[case.name], case.shape
    layer = getattr(nn, case.name)(inputs, outputs, C).to(device)
    args = [torch.randn(rows, inputs, device=device), layer.weight.detach(), layer.bias.detach() + 0.1]
    contenders: dict[str, AtCurvature] = {
        "hypkern": lambda c: partial(getattr(lorentz, name), c=c),
        "reference": lambda c: partial(getattr(reference.lorentz, name), c=c),
    }
    return passes.contest(case, args, contenders)


def _pass(function: Function, leaves: Sequence[Tensor]) -> Run:
    """`function` takes the leaves."""
    cotangents: list[Tensor] = []

    def run() -> Sequence[Tensor]:
        output = function(*leaves)
        if not cotangents:
            cotangents.append(passes.noise(output.shape, output))
        return output, *torch.autograd.grad(output, leaves, cotangents, allow_unused=True)

    return run


def _contest(model: Callable[[Any], Function], leaves: Sequence[Tensor], floor: Function, **more: Run) -> Contest:
    """`model(library)` is a function of the leaves."""
    leaves = [leaf.requires_grad_() for leaf in leaves]
    passes.keep_in_place(leaves)
    runs = {
        "hypkern": _pass(model(lorentz), leaves),
        **more,
        "compile": _pass(passes.compiled(model(reference.lorentz), False), leaves),
        "floor": _pass(floor, leaves),
    }
    return Contest(
        runs,
        _pass(model(reference.lorentz), [leaf.detach().double().requires_grad_() for leaf in leaves]),
        budget=1.0,
        to_graph=lambda: runs,
        reduce_overhead=lambda: _pass(passes.compiled(model(reference.lorentz), True), leaves),
    )


def _attention(case: Case, device: str) -> Contest:
    """A block: the projection to q, k and v, attention over the heads, and the projection back."""
    batch, heads, tokens, width = case.shape
    size = heads * width

    def block(attend: Function, x: Tensor, inward: Tensor, outward: Tensor) -> Tensor:
        q, k, v = functional.linear(x, inward).view(batch, tokens, 3, heads, width).permute(2, 0, 3, 1, 4)
        return functional.linear(attend(q, k, v).transpose(1, 2).reshape(batch, tokens, size), outward)

    shapes = (batch, tokens, size), (3 * size, size), (size, size)
    leaves = [torch.randn(shape, device=device) / (size**0.5 if len(shape) == 2 else 4) for shape in shapes]
    on_ball = {lorentz: poincare, reference.lorentz: reference} if case.variant == "ball" else {}
    return _contest(
        lambda library: partial(block, partial(on_ball.get(library, library).attention, c=C)),
        leaves,
        partial(block, functional.scaled_dot_product_attention),
    )


def _mlp(case: Case, device: str) -> Contest:
    """Hypformer's linear layers with a ReLU, and the MLR."""
    (rows, width, classes), learns_c = case.shape, case.variant == "learnable"
    c = torch.nn.Parameter(torch.tensor(C, device=device)) if learns_c else C
    layers: list[torch.nn.Module] = [nn.ToLorentz(c)]
    for _ in range(DEPTH):
        layers += [nn.LorentzLinear(width, width, c), torch.nn.ReLU()]
    network = nn.FusedSequential(*layers, nn.LorentzMLR(width, classes, c)).to(device)
    x = torch.randn(rows, width, device=device) / width**0.5
    leaves = [weight for name, weight in network.named_parameters() if not name.endswith(".c")]
    leaves += [c] if isinstance(c, Tensor) else []

    def forward(ops: Any, *weights: Tensor) -> Tensor:
        c = weights[-1] if learns_c else C
        y = ops.expmap0(x.to(weights[0].dtype), c=c)
        for i in range(0, 2 * DEPTH, 2):
            y = ops.linear(y, weights[i], weights[i + 1], c=c).relu()
        return ops.mlr(y, *weights[2 * DEPTH : 2 * DEPTH + 2], c=c)

    def euclidean(*weights: Tensor) -> Tensor:
        y = x
        for i in range(0, 2 * DEPTH, 2):
            y = functional.linear(y, weights[i][:, 1:], weights[i + 1]).relu()
        return functional.linear(y, *weights[2 * DEPTH : 2 * DEPTH + 2])

    return _contest(
        lambda ops: partial(forward, ops), leaves, euclidean, sequential=_pass(lambda *_: network(x), leaves)
    )


def _meru(case: Case, device: str) -> Contest:
    """One GPU's share of MERU's loss: its images and texts against those gathered from all, and their cones."""
    own, gathered, width = case.shape
    images = torch.randn(gathered, width, device=device) / width**0.5
    texts = 0.5 * images + 0.5 * torch.randn_like(images) / width**0.5
    c, targets = torch.tensor(1.0, device=device), torch.arange(own, device=device)

    def euclidean(image: Tensor, text: Tensor, images: Tensor, texts: Tensor, _: Tensor) -> Tensor:
        products = image @ texts.T, text @ images.T
        return sum(functional.cross_entropy(each * (1 / _TEMPERATURE), targets) for each in products) / 2

    def loss(ops: Any, image: Tensor, text: Tensor, images: Tensor, texts: Tensor, c: Tensor) -> Tensor:
        image, text = ops.expmap0(image, c=c), ops.expmap0(text, c=c)
        outside = (ops.exterior_angle(text, image, c=c) - ops.half_aperture(text, c=c)).relu().mean()
        contrast = partial(ops.contrastive_loss, targets=targets, temperature=_TEMPERATURE, c=c)
        return (contrast(image, texts) + contrast(text, images)) / 2 + _CONE_WEIGHT * outside

    leaves = [images[:own].clone(), texts[:own].clone(), lorentz.expmap0(images), lorentz.expmap0(texts), c]
    return _contest(lambda ops: partial(loss, ops), leaves, euclidean)


def cases() -> Iterator[Case]:
    yield Case("model", "lorentz_mlp", (256, 128, 10), _mlp)
    yield Case("model", "lorentz_mlp", (4096, 64, 10), _mlp, variant="learnable")
    yield Case("model", "meru", (256, 2048, 512), _meru, variant="learnable")
    yield Case("lorentz", "attention", (4, 8, 512, 64), _attention)
    yield Case("lorentz", "ToLorentz", (4096, 256), _row)
    yield Case("lorentz", "FromLorentz", (64, 1024), _row)
    yield Case("lorentz", "dist", (65536, 16), _row)
    if HAS_GEOOPT:
        yield Case("lorentz", "dist", (4096, 256), _geoopt_and_ours, variant="geoopt")
    yield Case("lorentz", "exterior_angle", (4096, 256), _row, variant="ball")
    yield Case("lorentz", "half_aperture", (65536, 16), _row, variant="ball")
    yield Case("lorentz", "LorentzLinear", (256, 128, 128), _layer)
    yield Case("lorentz", "LorentzMLR", (256, 128, 100), _layer)

"""Models on the hyperboloid. geoopt and HypLL lack their layers, so papers run the textbook formulas eagerly."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from benchmarks import passes
from benchmarks.case import C, Case, Contest, Run
from benchmarks.cases.models.networks import DEPTH
from benchmarks.passes import Function
from hypkern import lorentz, nn, poincare, reference

_TEMPERATURE, _CONE_WEIGHT = 0.07, 0.2  # MERU's


def _contest(model: Callable[[Any], Function], leaves: Sequence[Tensor], floor: Function, **more: Run) -> Contest:
    """`model(library)` is a function of the leaves."""
    leaves = [leaf.requires_grad_() for leaf in leaves]
    wide, textbook = [leaf.detach().double().requires_grad_() for leaf in leaves], model(reference.lorentz)

    def run(function: Function) -> Run:
        return passes.of_model(function, leaves, leaves)

    runs = {
        "hypkern": run(model(lorentz)),
        **more,
        "compile": run(passes.compiled(textbook, False)),
        "reference": run(textbook),
        "floor": run(floor),
    }
    return Contest(
        runs,
        passes.of_model(textbook, wide, wide),
        budget=1.0,
        to_graph=lambda: runs,
        reduce_overhead=lambda: run(passes.compiled(textbook, True)),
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
        lambda ops: partial(forward, ops), leaves, euclidean, sequential=passes.of_model(network, [x], leaves)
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

"""A ResNet's block of convolution, batch norm and ReLU, with a learned c; and each op on images or sets of points."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from benchmarks import passes
from benchmarks.case import FORWARD, C, Case, Contest, Run
from benchmarks.passes import Function
from benchmarks.peers import HAS_HYPLL
from hypkern import nn, poincare, reference

_BLOCKS = [(32, 8, 32), (32, 16, 32), (32, 64, 8), (16, 128, 14), (16, 256, 7)]  # batch, channels and side


def _images(shape: Sequence[int], device: str) -> Tensor:
    batch, channels, side = shape
    return reference.expmap0(torch.randn(batch, channels, side, side, device=device) / channels**0.5, c=C, dim=1)


def _reference_block(x: Tensor, weight: Tensor, bias: Tensor, variance: Tensor, centre: Tensor, c: Tensor) -> Tensor:
    y = reference.batch_norm(reference.poincare_conv2d(x, weight, bias, padding=1, c=c), variance, centre, c=c)
    return reference.mobius_fn_apply(torch.relu, y, c=c, dim=1)


def _hypll_block(x: Tensor, *parameters: Tensor) -> Run:
    """HypLL's own layers, with the parameters of `_reference_block`. Its margin is wider, but no point comes near."""
    from hypll import nn as hnn
    from hypll.manifolds.poincare_ball import Curvature, PoincareBall
    from hypll.tensors import ManifoldTensor

    (weight, *rest), width = [parameter.detach() for parameter in parameters], x.shape[1]
    ball = PoincareBall(Curvature(C, lambda c: c, requires_grad=True))
    conv, norm = hnn.HConvolution2d(width, width, 3, ball, padding=1), hnn.HBatchNorm2d(width, ball, use_midpoint=True)
    leaves = x, conv.weights.tensor, conv.bias, norm.norm.weight, norm.norm.bias, ball.c.value
    for leaf, value in zip(leaves[1:], (weight.flatten(1).T.contiguous(), *rest), strict=True):
        leaf.data = value
    block = torch.nn.Sequential(conv, norm, hnn.HReLU(ball))
    run = passes.of_model(lambda x: block(ManifoldTensor(x, ball, 1)).tensor, [x], leaves)

    def in_our_layout() -> Sequence[Tensor]:
        output, by_x, by_weight, *others = run()
        return output, by_x, by_weight.T.unflatten(1, weight.shape[1:]), *others

    return in_our_layout


def _block(case: Case, device: str) -> Contest:
    x, width = _images(case.shape, device).requires_grad_(), case.shape[1]
    with torch.device(device):
        c = torch.nn.Parameter(torch.tensor(C))
        conv, norm = nn.PoincareConv2d(width, width, 3, c, padding=1), nn.PoincareBatchNorm(width, c)
        ours = torch.nn.Sequential(conv, norm, nn.HypActivation(torch.nn.ReLU(), c, dim=1))
        floor = torch.nn.Sequential(
            torch.nn.Conv2d(width, width, 3, padding=1), torch.nn.BatchNorm2d(width), torch.nn.ReLU()
        )
    leaves = x, conv.weight, conv.bias, norm.weight, norm.bias, c
    for bias in (conv.bias, norm.bias):
        torch.nn.init.normal_(bias, std=0.1)
    wide = [leaf.detach().double().requires_grad_() for leaf in leaves]

    def rival(graphs: bool) -> Run:
        return passes.of_model(passes.compiled(_reference_block, graphs), leaves, leaves)

    runs = {
        "hypkern": passes.of_model(ours, [x], leaves),
        "compile": rival(graphs=False),
        **({"hypll": _hypll_block(*leaves)} if HAS_HYPLL else {}),
        "floor": passes.of_model(floor, [x], [x, *floor.parameters()]),
    }
    expected = passes.of_model(_reference_block, wide, wide)
    return Contest(
        runs,
        expected,
        tolerance=5e-3,  # batch norm all but cancels the gradient of the convolution's bias; compile's is off by 2e-3
        budget=1.0,
        to_graph=lambda: runs,
        reduce_overhead=partial(rival, graphs=True),
    )


def _arguments(name: str, x: Tensor) -> tuple[list[Tensor], tuple[Any, ...]]:
    """The tensors, and what follows them."""
    width, sets = x.shape[1], x.flatten(2).mT.contiguous()
    bias = x.new_empty(width).normal_(std=0.1)
    return {
        "poincare_conv2d": ([x, x.new_empty(width, width, 3, 3).normal_(std=0.2 / width), bias], (1, 1)),
        "batch_norm": ([x, x.new_ones(()), bias], ()),
        "avg_pool2d": ([x], (2,)),
        "max_pool2d": ([x], (2,)),
        "mobius_add_relu": ([sets, sets.flip(0) / 2], (0.2,)),
        "cat": ([sets, sets / 2], ()),
        "midpoint": ([sets, x.new_empty(len(x), sets.shape[1], sets.shape[1]).uniform_()], ()),
        "frechet_mean": ([sets], ()),
        "frechet_variance": ([sets, sets[:, 0] / 2], ()),
    }[name]


def _op(case: Case, device: str) -> Contest:
    """Against the eager reference."""
    tensors, rest = _arguments(case.name, _images(case.shape, device))

    def of(library: Any) -> Function:
        function = partial(getattr(library, case.name), c=C)
        return (lambda *parts: function(parts)) if case.name == "cat" else lambda *args: function(*args, *rest)

    shape = of(poincare)(*tensors).shape
    timed, wide = (
        passes.Pass(case.mode, [x.detach().to(dtype) for x in tensors], C, shape)
        for dtype in (case.dtype, torch.float64)
    )
    runs = {"hypkern": timed.eager(of(poincare)), "reference": timed.eager(of(reference))}
    if case.name == "midpoint":
        runs["floor"] = timed.eager(lambda x, weights: weights @ x)
    return Contest(runs, wide.eager(of(reference)))


def _layer(case: Case, device: str) -> Contest:
    x, width = _images(case.shape, device), case.shape[1]
    with torch.device(device):
        conv, norm = nn.PoincareConv2d(width, width, 3, C), nn.PoincareBatchNorm(width, C).eval()
        block = nn.PoincareResidualBlock(width, width, C).eval()

    def normalise(x: Tensor, norm: nn.PoincareBatchNorm = norm) -> Tensor:
        arrays = [array.to(x.dtype) for array in (norm.weight, norm.bias, norm.running_mean, norm.running_var)]
        return poincare.batch_norm(x, *arrays, training=False, c=C)

    def convolve(x: Tensor, conv: nn.PoincareConv2d = conv) -> Tensor:
        assert conv.bias is not None
        return poincare.poincare_conv2d(x, conv.weight.to(x.dtype), conv.bias.to(x.dtype), 1, conv.padding, c=C)

    def residual(x: Tensor) -> Tensor:
        y = poincare.mobius_fn_apply(functional.relu, normalise(convolve(x, block.conv1), block.norm1), c=C, dim=1)
        return poincare.mobius_add_relu(normalise(convolve(y, block.conv2), block.norm2), x, c=C, dim=1)

    layer, function = {
        "PoincareConv2d": (conv, convolve),
        "PoincareBatchNorm": (norm, normalise),
        "PoincareResidualBlock": (block, residual),
        "PoincareAvgPool2d": (nn.PoincareAvgPool2d(2, C), partial(poincare.avg_pool2d, kernel_size=2, c=C)),
        "PoincareMaxPool2d": (nn.PoincareMaxPool2d(2, C), partial(poincare.max_pool2d, kernel_size=2, c=C)),
    }[case.name]
    return passes.overhead(layer, [x], function, [x])


def cases() -> Iterator[Case]:
    for shape in _BLOCKS:
        yield Case("model", "resnet_block", shape, _block, variant="learnable")
    for name in ("poincare_conv2d", "batch_norm", "avg_pool2d", "max_pool2d", "mobius_add_relu", "cat"):
        yield Case("other", name, (16, 32, 16), _op, variant="images")
    for name in ("midpoint", "frechet_mean", "frechet_variance"):
        yield Case("other", name, (4, 64, 24), _op, variant="images")
    for name in ("Conv2d", "BatchNorm", "ResidualBlock", "AvgPool2d", "MaxPool2d"):
        yield Case("other", f"Poincare{name}", (2, 4, 4), _layer, FORWARD, variant="images")

"""The models. Each takes a curvature and its shape, and is written with functions and, if it can be, with layers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import Linear, Module, ReLU
from torch.nn.functional import embedding_bag, linear

from benchmarks.cases.models.libraries import Library
from benchmarks.passes import Function
from hypkern import nn, poincare

DEPTH = 3  # hidden layers of an MLP
_CLIP = 2.3  # the longest feature that is mapped onto the ball


@dataclass(frozen=True)
class Model:
    inputs: Sequence[Tensor]  # data, which gets no gradient
    weights: Sequence[Tensor]
    with_functions: Callable[[Library], Function]  # the result takes c, the inputs, then the weights
    with_layers: Callable[[type[torch.nn.Sequential]], Function] | None = None  # the result takes the inputs
    has_loop: bool = False  # whether it uses `repeated`


def _weights(layers: Sequence[Module]) -> list[Tensor]:
    """Without the curvature's."""
    return [weight for layer in layers for weight in layer.parameters(recurse=False)]


def _hyperbolic_linear(inputs: int, outputs: int, c: Any) -> Module:
    """With He's weights. Under the default ones, points shrink towards the origin, where the ball is all but flat."""
    layer = nn.HypLinear(inputs, outputs, c)
    torch.nn.init.normal_(layer.weight, std=(2 / outputs) ** 0.5)
    return layer


def _mlp(head: Module, logits: Function, c: Any, rows: int, width: int) -> Model:
    layers: list[Module] = [nn.ToPoincare(c, riemannian=False)]
    for _ in range(DEPTH):
        layers += [_hyperbolic_linear(width, width, c), nn.HypActivation(ReLU(), c)]
    layers.append(head)

    def with_functions(ops: Library) -> Function:
        @ops.fuse
        def activate(x: Tensor, c: Any) -> Tensor:
            return ops.expmap0(torch.relu(ops.logmap0(x, c=c)), c=c)

        def forward(c: Any, x: Tensor, *weights: Tensor) -> Tensor:
            x = ops.expmap0(x, c=c)
            for i in range(0, 2 * DEPTH, 2):
                x = activate(ops.mobius_linear(x, weights[i], weights[i + 1], c=c), c)
            return logits(ops, x, *weights[-2:], c)

        return forward

    x = torch.randn(rows, width) / width**0.5
    return Model([x], _weights(layers), with_functions, lambda sequence: sequence(*layers))


def mlp(c: Any, rows: int, width: int, classes: int) -> Model:
    """Möbius linear layers with a ReLU in the tangent space, and Ganea's MLR."""
    head = nn.HyperbolicMLR(width, classes, c)
    return _mlp(head, lambda ops, x, a_vals, p_vals, c: ops.hyperbolic_mlr(x, p_vals, a_vals, c=c), c, rows, width)


def mlp_plus(c: Any, rows: int, width: int, classes: int) -> Model:
    """The same with the MLR of Hyperbolic Neural Networks++."""
    head = nn.PoincareMLR(width, classes, c)
    return _mlp(head, lambda ops, x, weight, bias, c: ops.poincare_mlr(x, weight, bias, c=c), c, rows, width)


class _SymmetricProduct(torch.autograd.Function):
    """A symmetric CSR matrix times x. torch.compile takes no sparse tensor, but it takes this."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, columns: Tensor, starts: Tensor, values: Tensor) -> Tensor:
        ctx.save_for_backward(columns, starts, values)
        return embedding_bag(columns, x.detach(), starts, mode="sum", per_sample_weights=values)

    @staticmethod
    def backward(ctx: Any, cotangent: Tensor) -> tuple[Tensor | None, ...]:
        columns, starts, values = ctx.saved_tensors
        return embedding_bag(columns, cotangent, starts, mode="sum", per_sample_weights=values), None, None, None


class _Neighbourhoods(Module):
    """A GCN's normalised sum over each node and its neighbours, in a random graph with Cora's two edges a node."""

    def __init__(self, nodes: int) -> None:
        super().__init__()
        adjacency, (left, right) = torch.eye(nodes), torch.randint(nodes, (2, 2 * nodes))
        adjacency[left, right] = adjacency[right, left] = 1
        degrees, (rows, columns) = adjacency.sum(1), adjacency.nonzero().T.contiguous()
        self.columns, self.starts = columns, torch.searchsorted(rows, torch.arange(nodes))
        self.values = (degrees[rows] * degrees[columns]).rsqrt()

    def forward(self, x: Tensor) -> Tensor:
        return _SymmetricProduct.apply(x, self.columns, self.starts, self.values.to(x.dtype))


def hgcn(c: Any, nodes: int, features: int, width: int, classes: int) -> Model:
    """Chami et al.'s graph convolution, twice, with the neighbours summed in the tangent space at the origin."""
    gather, layers = _Neighbourhoods(nodes), [nn.ToPoincare(c, riemannian=False)]
    for inputs in (features, width):
        layers += [_hyperbolic_linear(inputs, width, c), nn.FromPoincare(c), gather]
        layers += [nn.ToPoincare(c, riemannian=False), nn.HypActivation(ReLU(), c)]
    layers.append(nn.PoincareMLR(width, classes, c))

    def with_functions(ops: Library) -> Function:
        @ops.fuse
        def activate(u: Tensor, c: Any) -> Tensor:
            return ops.expmap0(torch.relu(ops.logmap0(ops.expmap0(u, c=c), c=c)), c=c)

        def forward(c: Any, x: Tensor, *weights: Tensor) -> Tensor:
            x = ops.expmap0(x, c=c)
            for i in (0, 2):
                x = activate(gather(ops.logmap0(ops.mobius_linear(x, weights[i], weights[i + 1], c=c), c=c)), c)
            return ops.poincare_mlr(x, *weights[4:], c=c)

        return forward

    x = 2 * torch.randn(nodes, features) / features**0.5
    return Model([x], _weights(layers), with_functions, lambda sequence: sequence(*layers))


def gru(c: Any, steps: int, rows: int, width: int) -> Model:
    """Ganea's GRU. M ⊗ h is expmap0(M·logmap0(h)), so each step takes one logarithm of its state."""

    def with_functions(ops: Library) -> Function:
        def affine(from_state: Tensor, from_input: Tensor, bias: Tensor, c: Any) -> Tensor:
            """logmap0((W ⊗ h) ⊕ (U ⊗ x) ⊕ b)."""
            point = ops.mobius_add(ops.expmap0(from_state, c=c), ops.expmap0(from_input, c=c), c=c)
            return ops.logmap0(ops.mobius_add(point, bias, c=c), c=c)

        @ops.fuse
        def reset(tangent: Tensor, from_state: Tensor, from_input: Tensor, bias: Tensor, c: Any) -> Tensor:
            return torch.sigmoid(affine(from_state, from_input, bias, c)) * tangent

        @ops.fuse
        def update(
            h: Tensor, z_state: Tensor, z_input: Tensor, z_bias: Tensor, state: Tensor, x: Tensor, bias: Tensor, c: Any
        ) -> tuple[Tensor, Tensor]:
            z = torch.sigmoid(affine(z_state, z_input, z_bias, c))
            candidate = ops.expmap0(torch.tanh(affine(state, x, bias, c)), c=c)
            h = ops.mobius_add(h, ops.expmap0(z * ops.logmap0(ops.mobius_add(-h, candidate, c=c), c=c), c=c), c=c)
            return h, ops.logmap0(h, c=c)

        @ops.repeated
        def step(c: Any, h: Tensor, tangent: Tensor, x: Sequence[Tensor], w: Sequence[Tensor], b: Sequence[Tensor]):
            kept = reset(tangent, linear(tangent, w[0]), x[0], b[0], c)
            return update(h, linear(tangent, w[1]), x[1], b[1], linear(kept, w[2]), x[2], b[2], c)

        def forward(c: Any, x: Tensor, *weights: Tensor) -> Tensor:
            from_inputs = [linear(x, weight).unbind() for weight in weights[3:6]]  # for all steps at once
            biases = [ops.expmap0(bias, c=c) for bias in weights[6:9]]
            tangent = weights[9].expand_as(x[0]).contiguous()
            h = ops.expmap0(tangent, c=c)
            for each in zip(*from_inputs, strict=True):
                h, tangent = step(c, h, tangent, each, weights[:3], biases)
            return h

        return forward

    matrices = [Linear(width, width).weight for _ in range(6)]
    vectors = [Linear(width, width).bias for _ in range(4)]  # the biases, and the first state
    x = 2 * torch.randn(steps, rows, width) / width**0.5
    return Model([x], [*matrices, *vectors], with_functions, has_loop=True)


def protonet(c: Any, ways: int, shots: int, queries: int, features: int, width: int) -> Model:
    """An episode of Khrulkov et al.'s prototypical network, from the backbone's features to the queries' logits."""
    layers = [Linear(features, width), nn.ToPoincare(c, riemannian=False, clip_r=_CLIP)]

    def logits(ops: Library, points: Tensor, c: Any) -> Tensor:
        support, query = points.split([shots * ways, queries * ways])
        return -ops.dist_matrix(query, ops.poincare_mean(support.view(shots, ways, width), c=c), c=c)

    def with_functions(ops: Library) -> Function:
        @ops.fuse
        def embed(u: Tensor, c: Any) -> Tensor:
            return ops.expmap0(u * (_CLIP / u.norm(dim=-1, keepdim=True)).clamp(max=1), c=c)

        return lambda c, x, weight, bias: logits(ops, embed(linear(x, weight, bias), c), c)

    def with_layers(sequence: type[torch.nn.Sequential]) -> Function:
        embed = sequence(*layers)
        return lambda x: logits(poincare, embed(x), layers[-1].curvature())

    x = 4 * torch.randn((shots + queries) * ways, features) / width**0.5  # about half are clipped
    return Model([x], _weights(layers), with_functions, with_layers)

"""Whole models, forward + backward. A new one is a function in `networks` and a line of `_SUITE`."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch
from torch import Tensor
from torch._functorch import config as functorch_config

from benchmarks import passes
from benchmarks.case import C, Case, Contest, Run
from benchmarks.cases.models import libraries, networks
from benchmarks.cases.models.libraries import Library
from benchmarks.passes import Function
from benchmarks.peers import HAS_GEOOPT
from hypkern import nn, poincare, reference

_FLOAT, _LEARNED = "", "learnable"
_SUITE = [
    (networks.mlp_plus, (1, 32, 10), _FLOAT),
    (networks.mlp, (64, 64, 10), _LEARNED),
    (networks.mlp, (256, 128, 10), _FLOAT),
    (networks.mlp_plus, (128, 1024, 100), _LEARNED),
    (networks.mlp_plus, (4096, 64, 10), _LEARNED),
    (networks.mlp, (50_000, 8, 4), _FLOAT),
    (networks.hgcn, (2708, 1433, 16, 7), _FLOAT),
    (networks.hgcn, (2708, 1433, 64, 7), _LEARNED),
    (networks.gru, (30, 32, 128), _FLOAT),
    (networks.protonet, (5, 5, 15, 640, 128), _FLOAT),
    (networks.protonet, (30, 5, 15, 512, 64), _LEARNED),
]


class _Passes:
    """The ways to run a case's model. Each returns its output, then the gradients of the weights and of a learned c."""

    def __init__(self, case: Case, device: str) -> None:
        self.device, self.learns_c = device, case.variant == _LEARNED
        self.c = self._curvature(case.dtype)
        with torch.device(device):
            self.model: networks.Model = getattr(networks, case.name)(self.c, *case.shape)

    def _curvature(self, dtype: torch.dtype) -> float | nn.Curvature:
        return nn.Curvature(C).to(self.device, dtype) if self.learns_c else C

    def _run(self, function: Function, args: Sequence[Tensor], weights: Sequence[Tensor], c: object) -> Run:
        leaves = (*weights, *c.parameters()) if isinstance(c, nn.Curvature) else weights
        return passes.of_model(function, args, leaves)

    def functions(self, library: Library, wrap: Function = lambda f: f, dtype: torch.dtype = torch.float32) -> Run:
        forward, c = self.model.with_functions(library), self._curvature(dtype)
        weights = [weight.detach().to(dtype).requires_grad_() for weight in self.model.weights]
        function = (lambda *args: forward(c(), *args)) if isinstance(c, nn.Curvature) else partial(forward, c)
        return self._run(wrap(function), [*(x.to(dtype) for x in self.model.inputs), *weights], weights, c)

    def layers(self, sequence: type[torch.nn.Sequential], wrap: Function = lambda f: f) -> Run:
        assert self.model.with_layers
        return self._run(wrap(self.model.with_layers(sequence)), self.model.inputs, self.model.weights, self.c)

    def compiled(self, function: Function, graphs: bool = False) -> Function:
        function = passes.compiled(function, graphs)
        if not self.model.has_loop:
            return function
        # Inductor takes the places of the whole backward's donated buffers for a nested region's own, and so writes
        # over tensors that are still needed.
        return functorch_config.patch(donated_buffer=False)(function)

    def ours(self) -> dict[str, Run]:
        fused = {"fuse": self.functions(libraries.fused())}
        if not self.model.with_layers:
            return {"hypkern": self.functions(libraries.of(poincare)), **fused}
        return {"hypkern": self.layers(torch.nn.Sequential), "sequential": self.layers(nn.FusedSequential), **fused}

    def ours_compiled(self) -> Run:
        if not self.model.with_layers:
            return self.functions(libraries.for_compiler(poincare), self.compiled)
        return self.layers(torch.nn.Sequential, self.compiled)


def hypkern_runs(case: Case, device: str) -> dict[str, Run]:
    """A pass of the model in each way of writing it with hypkern. No rival is built, and torch.compile is not used."""
    return _Passes(case, device).ours()


def _build(case: Case, device: str) -> Contest:
    each = _Passes(case, device)

    def rival(graphs: bool) -> Run:
        return each.functions(libraries.for_compiler(reference), partial(each.compiled, graphs=graphs))

    runs = {**each.ours(), "hypkern compiled": each.ours_compiled(), "compile": rival(graphs=False)}
    if HAS_GEOOPT:
        like = each.model.inputs[0]
        runs["geoopt"] = each.functions(libraries.geoopt(like.new_tensor(C) if each.learns_c else C, like))
    runs["floor"] = each.functions(libraries.euclidean())
    return Contest(
        runs,
        each.functions(libraries.of(reference), dtype=torch.float64),
        budget=1.0,
        to_graph=lambda: runs,
        reduce_overhead=partial(rival, graphs=True),
    )


def cases() -> Iterator[Case]:
    for network, shape, variant in _SUITE:
        yield Case("model", network.__name__, shape, _build, variant=variant, quick=shape == (64, 64, 10))

"""A stretch of layers as one operation."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from hypkern._common import activations
from hypkern._common._formulas.activations import dense
from hypkern._common.call import CURVED_OPERATIONS, resolved
from hypkern._runtime.checks import check_tensor
from hypkern._runtime.operation import Operation
from hypkern._runtime.products import autocast_to, linear
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array, as_matrix

LINEAR, DROPOUT = "linear", "dropout"


class Link(NamedTuple):
    operation: Any  # a `CurvedOperation`, `LINEAR`, `DROPOUT` or the name of an activation
    call: Any
    args: Sequence[Any]  # those after the input
    settings: tuple[Any, ...]


def _name(operation: Any) -> str:
    return operation if isinstance(operation, str) else operation.name


class Chain:
    """The links that are still to run."""

    def __init__(self, links: list[Link]) -> None:
        self.links = links

    def peek(self, ahead: int = 0) -> Link | None:
        return self.links[ahead] if ahead < len(self.links) else None

    def take(self) -> Link:
        return self.links.pop(0)

    def comes(self, ahead: int, operation: Any, in_space_of: Link | None = None) -> bool:
        """Whether that link is the operation, or any if that is None; and has the other link's c and margin."""
        link = self.peek(ahead)
        if link is None or (operation is not None and _name(link.operation) != _name(operation)):
            return False
        return in_space_of is None or (link.call.c is in_space_of.call.c and link.call.eps == in_space_of.call.eps)

    def take_if(self, operation: Any, in_space_of: Link | None = None) -> bool:
        return self.comes(0, operation, in_space_of) and self.take() is not None

    def take_leak(self) -> tuple[Array, tuple[float, ...]]:
        """The noise and the `Leak` of a LeakyReLU and a dropout, in either order; each may be missing."""
        slope = self.take().settings if self.comes(0, activations.LEAKY) else None
        dropout = self.take() if self.comes(0, DROPOUT) else Link(DROPOUT, None, (None,), (0.0, 1.0))
        if slope is None:
            slope = self.take().settings if self.comes(0, activations.LEAKY) else (1.0,)
        noise = dropout.args[0]
        return noise if noise is None else as_matrix(noise), (*slope, *dropout.settings)


Rule = Callable[[Chain, Array], Any]
_RULES: list[Rule] = []


def fuses(rule: Rule) -> Rule:
    """Registers a function that takes some links from the chain and gives their result, or else gives None."""
    _RULES.append(rule)
    return rule


@fuses
def _euclidean_layer(chain: Chain, x: Array) -> Array | None:
    bias = None
    if chain.comes(0, LINEAR):
        layer = chain.take()
        weight, bias = layer.args
        check_tensor("Linear", "weight", weight)
        x, weight = autocast_to(layer.call, x, weight)
        if (x.shape[-1], x.dtype, x.device) != (weight.shape[-1], weight.dtype, weight.device):
            described = [f"{t.dtype} {tuple(t.shape)} on {t.device}" for t in (x, weight)]
            raise RuntimeError(f"Linear: its input, {described[0]}, does not fit its weight, {described[1]}")
        x = linear(x, weight)
    elif not (chain.comes(0, activations.LEAKY) or chain.comes(0, DROPOUT)):
        return None
    noise, leak = chain.take_leak()
    return x if bias is None and leak == (1.0, 0.0, 1.0) else rows(dense, x, bias, noise, leak)


def _run(autocast: torch.dtype | None, args: Sequence[Any], settings: Sequence[Any]) -> Array:
    """Each setting describes a link: its name, its number of arguments, then its settings.

    Those of a curved link start with a flag, the unit of c and the margin. Its last argument is c, unless the flag
    says that it has the c of the curved link before it.
    """
    first, start, c, links = args[0], 1, None, []
    for name, count, *own in settings:
        taken, start = list(args[start : start + count]), start + count
        if "." not in name:
            links.append(Link(name, autocast, taken, tuple(own)))
            continue
        operation, (shares, unit, eps) = CURVED_OPERATIONS[name], own[:3]
        c = c if shares else resolved(taken.pop(), unit)
        links.append(Link(operation, operation.kind(operation.op, autocast, c, eps), taken, tuple(own[3:])))

    chain, x = Chain(links), as_matrix(first)
    while chain.links:
        for rule in _RULES:
            result = rule(chain, x)
            if result is not None:
                break
        else:
            link = chain.take()
            if isinstance(link.operation, str):
                result = activations.activate(x, (link.operation, *link.settings))
            else:
                result = link.operation.body(link.call, x, *link.args, *link.settings)
        x = result
    return x.reshape((*first.shape[:-1], x.shape[-1]))


CHAIN = Operation("chain", _run, takes_any_rows=True)

"""PyTorch's modes, drawn in combination: the result is the eager one or a clear error, never another number."""

import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

import pytest
import torch
from torch.utils.checkpoint import checkpoint

import hypkern
from tests.derivatives import assert_agree, highest_order, pattern
from tests.ops import BY_ID, Feature, only

HALF = torch.bfloat16


@dataclass(frozen=True)
class Modes:
    compiler: str | None = None
    compiles_backward: bool = False  # the calls of `autograd.grad` are in the graph too
    forward_autocast: bool = False
    backward_autocast: bool = False
    penalty: bool = False
    reentrant: bool | None = None  # the kind of checkpoint, if there is one
    accumulates: bool = False  # the last gradients come from `backward()`, as a reentrant checkpoint's must
    other_thread: bool = False  # for the backward
    backend: str | None = None  # forced for the forward
    learned: bool = False

    def refusal(self):
        """What PyTorch may say of these modes, whatever the model."""
        messages = []
        if self.penalty and self.reentrant:
            messages.append(r"checkpoint.* (incompatible|not compatible) with \.grad\(\)")
        if self.penalty and self.compiler not in (None, "eager"):
            messages += ["does not currently support double backward", "donated buffers"]
        if self.compiler and self.backend == "torch" and self.reentrant is False:  # the block is over by the backward
            messages.append(r"torch\.utils\.checkpoint: (A different number of tensors|Recomputed values)")
        return "|".join(messages)


def draw(row, count, compilers):
    choose = random.Random(f"{row.id} {compilers}").choice
    for number in range(count):
        modes = Modes(
            compiler=compilers[number % len(compilers)],
            forward_autocast=choose([False, True]),
            backward_autocast=choose([False, True]),
            penalty=choose([False, highest_order(row) > 1]),
            reentrant=choose([None, None, False, False, True]),
            other_thread=choose([False, True]),
            backend=choose([None, None, "cpu", "torch"]),
            learned=choose([False, True]),
        )
        if modes.compiler and choose([False, False, True]):
            modes = replace(modes, compiles_backward=True, other_thread=False, reentrant=None)
        yield modes


def train(model, modes):
    """The output, the slope if there is a penalty, and the gradient of every input and parameter."""
    inputs = [x.requires_grad_() for x in model.inputs()]
    leaves, function = [*inputs, *model.parameters()], model
    weights = pattern(model(*inputs), 0)
    if modes.compiler and not modes.compiles_backward:
        function = torch.compile(model, fullgraph=True, backend=modes.compiler)
    if modes.reentrant is not None:
        function = partial(checkpoint, function, use_reentrant=modes.reentrant)
    forced = partial(hypkern.use_backend, modes.backend) if modes.backend else nullcontext

    def forward():
        with torch.autocast("cpu", HALF, enabled=modes.forward_autocast):
            return function(*inputs)

    def backward(output):
        # The loss is linear, so only the model itself can tell autograd that the slope has a derivative.
        loss, slopes = (output * weights).sum(), ()
        with torch.autocast("cpu", HALF, enabled=modes.backward_autocast):
            if modes.penalty:
                slopes = torch.autograd.grad(loss, inputs[:1], create_graph=True)
                loss = loss + slopes[0].square().sum()
            accumulates = modes.accumulates or modes.reentrant
            if accumulates:
                loss.backward()
            gradients = [leaf.grad for leaf in leaves] if accumulates else torch.autograd.grad(loss, leaves)
        return [result.detach() for result in (output, *slopes, *gradients)]

    if modes.compiles_backward:
        with forced(), torch._dynamo.config.patch(trace_autograd_ops=True):
            return torch.compile(lambda: backward(forward()), fullgraph=True, backend=modes.compiler)()
    with forced():
        output = forward()
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(backward, output).result() if modes.other_thread else backward(output)


def check(row, modes):
    """Whether the modes gave a result."""
    model = row.build(modes.learned)
    want = train(model, Modes(forward_autocast=modes.forward_autocast, penalty=modes.penalty))
    if modes.compiler:
        torch.compiler.reset()
    # PyTorch refuses a second derivative by `autograd.grad` only if its graph saved a leaf: see docs/api.md.
    if modes.compiler and modes.penalty and not modes.compiles_backward and not row.has(Feature.DIRECT_INPUT):
        modes = replace(modes, accumulates=True)
    # On the torch path, as with `nn.Linear`, autocast rounds the products of a backward that runs inside it.
    is_exact = not modes.forward_autocast and not (modes.backward_autocast and modes.backend == "torch")
    try:
        got = train(model, modes)
        assert [result.dtype for result in got] == [result.dtype for result in want]
        assert_agree(got, want, units=256 if is_exact else 8 * torch.finfo(HALF).eps / torch.finfo().eps)
    except Exception as error:
        if isinstance(error, RuntimeError) and modes.refusal() and re.search(modes.refusal(), str(error), re.I):
            return False
        error.add_note(str(modes))
        raise
    return True


def test_without_a_compiler(row):
    assert sum([check(row, modes) for modes in draw(row, 16, [None])]) >= 8


@only(Feature.COMPILE)
@pytest.mark.costly
def test_with_a_compiler(row):
    assert any([check(row, modes) for modes in draw(row, 3, ["eager", "aot_eager", "aot_eager"])])


@pytest.mark.exhaustive
@only(Feature.COMPILE, lambda row: row.representative)
def test_with_inductor(row):
    assert any([check(row, modes) for modes in draw(row, 4, ["inductor"])])


@pytest.mark.parametrize(
    ("name", "modes"),
    [
        ("HypLinear", Modes("inductor", backward_autocast=True)),
        ("HyperbolicMLR", Modes("aot_eager", backward_autocast=True, learned=True)),
        ("FusedSequential", Modes("eager", penalty=True)),
        ("FusedSequential", Modes("inductor", compiles_backward=True, penalty=True)),
        ("HyperbolicMLR", Modes(forward_autocast=True, backward_autocast=True, penalty=True)),
        ("HypLinear", Modes(reentrant=False, backend="torch")),
        ("HypLinear", Modes(reentrant=False, backend="torch", other_thread=True, penalty=True)),
        ("HypLinear", Modes(reentrant=True, backend="torch", other_thread=True)),
    ],
)
def test_these_give_a_result(name, modes):
    assert check(BY_ID[name], modes)

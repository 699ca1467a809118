"""`FusedSequential` against `nn.Sequential`, on chains drawn at random."""

import copy
import random

import pytest
import torch
from hypothesis import assume, given, note, settings
from hypothesis import strategies as st
from torch.nn import ELU, GELU, Dropout, Identity, LeakyReLU, Linear, ReLU, Sequential, Sigmoid, SiLU, Softplus, Tanh

from hypkern import nn
from hypkern._runtime.products import Product
from hypkern._runtime.rows import Rows
from hypkern.nn._sequential import _Stretch
from tests.derivatives import pattern

WIDTH = 5
# A letter for each module. Fusion looks for runs like these; single letters put anything between them.
RUNS = ["TH", "Ha", "HA", "HF", "HaF", "HFa", "HFaT", "HFadT", "Had", "Hda", "HH", "HAH", "FaT", "La", "Lad", "THaH"]
chains = st.lists(st.sampled_from([*RUNS, *"HTFALadPMRt"]), min_size=1, max_size=4).map("".join)
seeds = st.integers(0, 2**32)


def build(letters, seed, margins):
    """Most layers share their c and margin, and have the usual options."""
    torch.manual_seed(seed)
    generator, width = random.Random(seed), WIDTH
    choose = generator.choice

    def curvature():
        c = choose([0.0, 0.3, 1.0, 2.0])
        own = c * generator.uniform(0.9, 1.1)  # where two are equal, a point at the margin has a kink in each
        return choose([c, c, nn.Curvature(own), torch.tensor(c), torch.nn.Parameter(torch.tensor([own]))])

    def activation():
        return choose([ReLU(), LeakyReLU(0.2), LeakyReLU(0.2), LeakyReLU(-1.5), Identity()])

    def smooth():
        return choose([Tanh(), Sigmoid(), GELU(), SiLU(), ELU(), Softplus(), torch.nn.Softsign()])

    def rarely(other, usual):
        return choose([other, *[usual] * 5])

    shared, margin, modules = curvature(), choose(margins), []
    for letter in letters:
        space = {"c": rarely(curvature(), shared), "eps": rarely(choose(margins), margin)}
        base = {"train_x": rarely(True, False), "ball_dim": width}
        sizes, bias = (width, choose([2, 3, 7, 18])), rarely(False, True)
        if letter in "HP":
            module = (nn.HypLinear if letter == "H" else nn.PoincareLinear)(*sizes, bias=bias, **space)
        elif letter in "MR":
            module = (nn.HyperbolicMLR if letter == "M" else nn.PoincareMLR)(*sizes, **space)
        elif letter == "T":
            module = nn.ToPoincare(riemannian=choose([False, False, True]), clip_r=rarely(0.8, None), **base, **space)
        elif letter == "F":
            module = nn.FromPoincare(**base, **space)
        elif letter == "A":
            module = nn.HypActivation(rarely(smooth(), activation()), c_out=rarely(curvature(), None), **space)
        else:
            module = {"L": Linear(*sizes, bias), "a": activation(), "d": Dropout(0.3), "t": smooth()}[letter]
        for name, parameter in module.named_parameters():
            if name in ("xp", "bias"):
                parameter.data.normal_(std=0.3 / len(parameter) ** 0.5)
        width = sizes[1] if letter in "HPMRL" else width
        modules.append(module)
    note(str(modules))
    return modules


class Mask(torch.nn.Module):
    def __init__(self, factors):
        super().__init__()
        self.factors = factors

    def forward(self, x):
        return (x * self.factors.view(x.shape)).to(x.dtype)


def results(model, x, order, autocast=False):
    leaves = [x, *model.parameters()] if x.requires_grad else list(model.parameters())
    with torch.autocast("cpu", enabled=autocast):
        output = model(x)
    loss, slopes = (output * pattern(output, 0)).sum(), []
    if order == 2 and x.requires_grad:
        (slope,) = slopes = torch.autograd.grad(loss, x, create_graph=True)
        loss = loss + (slope * pattern(slope, 1)).sum()
    gradients = torch.autograd.grad(loss, leaves, materialize_grads=True) if leaves and order else []
    return [result.detach() for result in (output, *slopes, *gradients)]


def fused_and_plain(modules, *args):
    """The results of the fused model; and an `nn.Sequential` that drops the elements which that dropped."""
    masks, add = [], _Stretch._add_dropout

    def watch(stretch, p):
        is_added = add(stretch, p)
        threshold, scale = stretch.links[-1][2:]
        masks.append(Mask((stretch.args[-1] >= threshold).double() * scale))
        return is_added

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_Stretch, "_add_dropout", watch)
        got = results(nn.FusedSequential(*modules), *args)
    return got, Sequential(*[masks.pop(0) if type(module) is Dropout else module for module in modules])


def largest_error(got, want):
    """NaN if any result has one, which Python's `max` would pass over."""
    assert [result.shape for result in got] == [result.shape for result in want]
    errors = [(a.double() - b.double()).norm() / b.double().norm().clamp(min=1) for a, b in zip(got, want, strict=True)]
    return torch.stack(errors).max().item()


def rows_of(lengths, shape, dtype):
    directions = torch.nn.functional.normalize(torch.randn(*shape, WIDTH, dtype=torch.float64), dim=-1)
    lengths = torch.tensor(lengths, dtype=torch.float64).repeat(12)[: directions[..., 0].numel()]
    return (directions * lengths.view(*shape, 1)).to(dtype)


@settings(max_examples=250)
@given(
    chains,
    seeds,
    st.sampled_from([[0.3, 0.6], [0.0, 0.5, 0.97, 1.0, 3.0, 30.0], [0.5, 1e6]]),
    st.sampled_from([(12,), (7,), (3,), (3, 4), (2, 2), ()]),
    st.booleans(),
)
def test_values_gradients_and_a_penalty(letters, seed, lengths, shape, is_variable):
    modules = list(Sequential(*build(letters, seed, [None, 1e-3, 0.05])).double())
    x = rows_of(lengths, shape, torch.float64).requires_grad_(is_variable)
    got, plain = fused_and_plain(modules, x, 2)
    # A point at the default margin has five digits fewer, in either model.
    assert largest_error(got, results(plain, x, 2)) <= 1e-7


@settings(max_examples=60)
@given(chains, seeds)
def test_rows_whose_square_overflows(letters, seed):
    modules = build("H" + letters if seed % 2 else "TH" + letters, seed, [0.05, 0.2])
    modules = list(Sequential(*modules).double())
    x = rows_of([0.5, 1e200], (12,), torch.float64)
    got, plain = fused_and_plain(modules, x, 0)
    want = results(plain, x, 0)
    torch.testing.assert_close(got, want, rtol=1e-7, atol=1e-9)


def stay_clear_of_the_rim(layer, inputs):
    """Results jump there, so any rounding may change them."""
    assume(((inputs[0].norm(dim=-1) * layer.curvature() ** 0.5 - 1).abs() > 0.04).all())


@settings(max_examples=120)
@given(chains, seeds, st.sampled_from([torch.float32, torch.float16, torch.bfloat16, "autocast"]), st.booleans())
def test_lower_precision_is_as_accurate_as_layer_by_layer(letters, seed, dtype, has_outsiders):
    autocast, dtype = (True, torch.float32) if dtype == "autocast" else (False, dtype)
    modules = list(Sequential(*build(letters, seed, [0.1, 0.2])).to(dtype))
    x = rows_of([0.2, 0.5, 3.0 if has_outsiders else 0.4], (12,), dtype).requires_grad_()
    got, plain = fused_and_plain(modules, x, 1, autocast)
    twin = copy.deepcopy(plain).double()
    for module in twin:
        if hasattr(module, "curvature") and type(module) is not nn.ToPoincare:
            module.register_forward_pre_hook(stay_clear_of_the_rim)
    unfused, exact = results(plain, x, 1, autocast), results(twin, x.double(), 1)
    assert [result.dtype for result in got] == [result.dtype for result in unfused]
    ours, theirs = (largest_error(each, exact) for each in (got, unfused))
    assert ours <= 4 * theirs + 16 * torch.finfo(torch.bfloat16 if autocast else dtype).eps


@pytest.mark.parametrize("learned", [False, True], ids=["float", "learned"])
@pytest.mark.parametrize("letters", ["Ha", "HA", "THaF", "THFa", "THFaT", "THFadT", "THAHAHF", "Lad"])
def test_a_layer_with_its_maps_and_activation_is_a_product_and_one_kernel(letters, learned):
    c = nn.Curvature(0.5) if learned else 0.5
    makers = {
        "T": lambda: nn.ToPoincare(c, riemannian=False),
        "H": lambda: nn.HypLinear(4, 4, c),
        "A": lambda: nn.HypActivation(LeakyReLU(), c),
        "F": lambda: nn.FromPoincare(c),
        "L": lambda: Linear(4, 4),
        "a": ReLU,
        "d": Dropout,
    }
    output = nn.FusedSequential(*[makers[letter]() for letter in letters])(torch.rand(9, 4, requires_grad=True))
    steps = output.grad_fn.call[0].program.steps
    work = [type(step) for step in steps if isinstance(step, (Product, Rows)) and step.outputs[0].ndim == 2]
    assert work == [Product, Rows] * (letters.count("H") + letters.count("L"))

"""Each elementwise operation against PyTorch's: its digits, its special values and its derivatives."""

from math import inf, nan

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from hypkern import fuse
from tests.fusing import assert_matches

NAMES = "exp expm1 log log1p log2 tanh atanh sinh cosh asinh acosh atan asin acos erf sigmoid sqrt rsqrt reciprocal"
SMOOTH = {name: getattr(torch, name) for name in NAMES.split()}
SMOOTH |= {"logsigmoid": F.logsigmoid, "softplus": F.softplus, "elu": F.elu, "selu": nn.SELU(), "celu": nn.CELU(0.5)}
SMOOTH |= {"x^1.7": lambda x: x**1.7, "x^-3": lambda x: x.pow(-3), "x^11": lambda x: x**11, "2^x": lambda x: 2**x}
SMOOTH |= {"atan2": lambda x: torch.atan2(x, 0.75 - x), "x^y": lambda x: x ** (x.isnan() + 3.0)}
CIRCULAR = {"sin": torch.sin, "cos": torch.cos, "tan": torch.tan}
# PyTorch's own tails cancel or underflow early, so these are compared on the scale of their argument.
GATED = {"silu": F.silu, "mish": F.mish, "gelu": F.gelu, "gelu tanh": nn.GELU("tanh")}
EVERY = SMOOTH | CIRCULAR | GATED


@fuse
def every(x):
    return tuple(function(x) for function in list(EVERY.values())[::2])


@fuse
def every_other(x):
    return tuple(function(x) for function in list(EVERY.values())[1::2])


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_values_are_within_a_few_ulp_over_the_whole_range(dtype):
    info = torch.finfo(dtype)
    reach = 149 if dtype is torch.float32 else 1074
    sizes = [2 ** torch.linspace(-reach, reach, 3000, dtype=torch.float64), torch.rand(3000) * 4, torch.rand(500) * 800]
    sizes += [1 - 2.0 ** -torch.arange(1, 50).double(), 1 + 2.0 ** -torch.arange(1, 50).double()]
    x = torch.cat([*sizes, torch.tensor([0, 1, 2, 88.5, 89.2, 709.5, 710.2, inf, nan])]).to(dtype)
    x = torch.cat([x, -x])
    names, wrong = [*list(EVERY)[::2], *list(EVERY)[1::2]], {}
    for name, got in zip(names, every(x) + every_other(x), strict=True):
        inputs = x if name in SMOOTH else x.where(x.abs() < (2**22 if name in CIRCULAR else 1e30), x * inf)
        exponent = torch.tensor(1.7, dtype=dtype).item()
        want = (inputs.double() ** exponent if name == "x^1.7" else EVERY[name](inputs.double())).to(dtype)
        scale = inputs.abs() if name in GATED else want.abs() * (2 if name.startswith("x^") else 1)
        is_right = (got == want) | (got.isnan() & want.isnan()) | (inputs.isinf() & x.isfinite())
        is_right |= ((got - want).abs() <= 4 * info.eps * scale + 4 * info.tiny) & want.isfinite()
        if name in ("sinh", "cosh"):  # PyTorch's overflow early
            is_right |= want.isinf() & (got.abs() > info.max / 2)
        if not is_right.all():
            wrong[name] = [t[~is_right][:3].tolist() for t in (x, got, want)]
    assert not wrong, str(wrong)


@pytest.mark.parametrize("start", range(4))
def test_first_and_second_derivatives(start):
    names = list(EVERY)[start::4]

    def function(x):
        return tuple(EVERY[name](row + (name == "acosh")) for name, row in zip(names, x, strict=True))

    positive = ("log", "log2", "sqrt", "rsqrt", "acosh", "x^1.7", "reciprocal", "x^-3")
    either = torch.tensor([-0.9, -0.65, -0.1, 0, 1e-9, 0.3, 0.72, 0.95], dtype=torch.float64)
    x = [(either.abs() + 0.1 if name in positive else either.clone()).requires_grad_() for name in names]
    assert_matches(lambda *x: function(x), *x, order=2)


def test_gradients_at_ties_are_pytorchs():
    def function(x, y):
        kinks = x.abs(), x.sign() * x, F.relu(x), F.leaky_relu(x, 0.2), F.relu6(6 * x), F.hardtanh(x), x.clamp(-1, 1)
        choices = torch.maximum(x, y), torch.min(x, y), x.where((x > y) | ~(x != 1), 2 * y), x.lerp(y, 0.7)
        return *kinks, *choices, x.clamp_min(y), x.clamp_max(y), x * y.detach(), (x * 0).norm(dim=-1) + x, x <= y

    x, y = torch.cartesian_prod(*[torch.tensor([-2.0, -1, 0, 1, 2], dtype=torch.float64)] * 2).T
    assert_matches(function, x.clone().requires_grad_(), y.clone().requires_grad_(), order=1)

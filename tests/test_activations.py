"""The activations with built-in kernels stay inside one program, and give what PyTorch's give."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from hypkern import poincare
from hypkern.nn import FusedSequential, HypActivation
from tests.fusing import assert_matches, is_fused, points, results

MODULES = [nn.Tanh(), nn.Sigmoid(), nn.GELU(), nn.GELU("tanh"), nn.SiLU(), nn.ELU(0.7), nn.Softplus(2, 5)]


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_in_a_sequence(module, backend):
    x = torch.tensor([[-800, -30, -3, -0.5, 0, 1e-9, 0.6, 2, 4, 800]], dtype=torch.float64, device=backend.device)
    model = FusedSequential(nn.LeakyReLU(1.0), module)
    got = results(model, [x.requires_grad_()], 2)
    assert is_fused(got[0]) == (backend.name != "torch")
    torch.testing.assert_close(got, results(module, [x], 2))


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_in_the_tangent_space(module):
    def definition(x):
        return poincare.expmap0(module(poincare.logmap0(x, c=0.5)), c=0.5)

    assert_matches(definition, points(5, 9, dtype=torch.float32), fused=HypActivation(module, 0.5), order=1)


@pytest.mark.parametrize(
    ("function", "args", "keywords"),
    [
        (torch.tanh, (), {}),
        (F.gelu, (), {"approximate": "tanh"}),
        (F.elu, (2,), {}),
        (F.softplus, (3,), {"threshold": 1}),
    ],
)
def test_functions_with_their_parameters(function, args, keywords):
    assert_matches(
        lambda x: poincare.expmap0(function(poincare.logmap0(x), *args, **keywords)),
        points(5, 9),
        fused=lambda x: poincare.mobius_fn_apply(function, x, *args, **keywords),
    )

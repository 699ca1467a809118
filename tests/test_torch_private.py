"""Each private PyTorch entry point does what we assume, and so does the route that replaces a missing one."""

import pytest
import torch

import hypkern
from hypkern._runtime import torch_private as private


def test_all_are_found():
    assert private._HAS_KEYS and private._will_execute is not None
    assert private.empty_strided_cpu is not private._public_empty_strided_cpu
    assert private.is_any_autocast_enabled is not private._public_is_autocast_enabled
    assert private._TensorGuards is not None and private._disable_autocast is not None


def test_plain_storage():
    x = torch.ones(2, 2)
    assert private.holds_plain_storage(x) and private.holds_plain_storage(x.T[1:].expand(5, 2))
    others = [
        x.to_sparse(),
        x.to("meta"),
        torch._neg_view(x),
        torch._efficientzerotensor(2),
        torch._to_functional_tensor(x),
    ]
    assert not any(map(private.holds_plain_storage, others))


def test_without_dispatch_keys_nothing_is_fused(monkeypatch):
    monkeypatch.setattr(private, "_HAS_KEYS", False)
    assert hypkern.backend(torch.ones(2)) == "torch"


@pytest.mark.parametrize("empty", [private.empty_strided_cpu, private._public_empty_strided_cpu])
def test_empty_strided(empty):
    with torch.device("meta"):
        x = empty((2, 3), (1, 2), torch.bfloat16)
    assert (x.shape, x.stride(), x.dtype, x.is_cpu, x.untyped_storage().nbytes()) == (
        (2, 3),
        (1, 2),
        torch.bfloat16,
        True,
        12,
    )


@pytest.mark.parametrize("enabled", [private.is_any_autocast_enabled, private._public_is_autocast_enabled])
def test_autocast(enabled):
    with torch.autocast("cpu"):
        assert enabled()
    assert not enabled()


def test_will_use_gradient():
    answers = []

    class Probe(torch.autograd.Function):
        @staticmethod
        def forward(ctx, a, b):
            return a + b

        @staticmethod
        def backward(ctx, g):
            answers.append([private.will_use_gradient(node) for node, _ in ctx.next_functions])
            return g, g

    a, b = torch.ones(2).requires_grad_(), torch.ones(2).requires_grad_()
    for inputs, create_graph in [(a, False), (b, False), (a, True), (b, True), ((a, b), True)]:
        torch.autograd.grad(private.direct_apply(Probe)(a, b * 2).sum(), inputs, create_graph=create_graph)
    private.direct_apply(Probe)(a, b * 2).sum().backward()
    assert answers == [[True, False], [True, True], [True, False], [False, True], [True, True], [True, True]]


def test_has_hooks():
    module = torch.nn.ReLU()
    for register in module.register_forward_pre_hook, module.register_forward_hook, module.register_full_backward_hook:
        assert not private.has_hooks(module)
        with register(lambda *_: None):
            assert private.has_hooks(module)
    assert not private.has_global_hooks()
    with torch.nn.modules.module.register_module_forward_hook(lambda *_: None):
        assert private.has_global_hooks()


@pytest.mark.parametrize("found", [True, False])
def test_tensor_guard(found, monkeypatch):
    if not found:
        monkeypatch.setattr(private, "_TensorGuards", None)
    x, y = torch.ones(3, 3), torch.ones(2)
    fits = private.tensor_guard([y, x])
    assert fits(y.clone(), x.clone()) and private.tensor_guard([x, x])(x, x)
    changed = [x[:2], x.T, x.double(), x.to("meta"), x.to_sparse(), torch._neg_view(x), x.clone().requires_grad_()]
    assert not any(fits(y, other) for other in changed)


@pytest.mark.parametrize("without", [private.without_autocast, private._public_without_autocast])
def test_without_autocast(without):
    x = torch.ones(2, 2)
    with torch.autocast("cpu"):
        with without():
            assert (x @ x).dtype == torch.float32
        assert (x @ x).dtype == torch.bfloat16

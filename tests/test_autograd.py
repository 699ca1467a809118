import pytest
import torch

import hypkern
from hypkern._runtime import torch_path
from tests.derivatives import assert_agree, derivatives, highest_order
from tests.ops import MATRIX, OUT_FEATURES, Feature, only


def with_c(op, device="cpu", rows=(3,), width=3, c=0.7):
    args = [*op.sample(rows, width, device=device), torch.tensor(c, dtype=torch.float64, device=device)]
    return (lambda *a: op(*a[:-1], c=a[-1])), [arg.requires_grad_() for arg in args]


def test_gradcheck(op, backend):
    function, args = with_c(op, backend.device)
    assert torch.autograd.gradcheck(function, args, fast_mode=True)


@only(Feature.SECOND_DERIVATIVE)
def test_gradgradcheck(op, backend):
    function, args = with_c(op, backend.device)
    assert torch.autograd.gradgradcheck(function, args, fast_mode=True)


@only(Feature.TRANSFORMS)
def test_batched_and_forward_gradients(op):
    function, args = with_c(op)
    assert torch.autograd.gradcheck(function, args, fast_mode=True, check_batched_grad=True, check_forward_ad=True)
    assert torch.autograd.gradgradcheck(function, args, fast_mode=True, check_batched_grad=True)


@only(Feature.TRANSFORMS)
def test_third_order_matches_the_reference(op, backend):
    function, args = with_c(op, backend.device)
    want = derivatives(lambda *a: op.reference(*a[:-1], c=a[-1]), args, order=3)
    assert_agree(derivatives(function, args, order=3), want, units=1e5)


@only(Feature.ONE_NODE)
def test_two_orders_are_fused(op, backend, monkeypatch):
    calls, run = [], torch_path.evaluate
    monkeypatch.setattr(torch_path, "evaluate", lambda *args: calls.append(args) or run(*args))
    derivatives(*with_c(op, backend.device), highest_order(op))
    assert bool(calls) == (backend.name == "torch")


def test_each_gradient_alone(op, backend):
    function, args = with_c(op, backend.device)
    together = derivatives(function, args, order=1)[1:]
    for i, arg in enumerate(args):
        others = [other.detach() for other in args]
        alone = derivatives(lambda a, i=i, others=others: function(*others[:i], a, *others[i + 1 :]), [arg], order=1)
        assert_agree(alone[1:], [together[i]], units=16)


@only(Feature.SAVES_LITTLE)
def test_saves_only_its_inputs_and_the_product(op):
    function, args = with_c(op, rows=(50,), width=8)
    inputs, saved = {arg.data_ptr() for arg in args}, {}
    with torch.autograd.graph.saved_tensors_hooks(lambda t: saved.update({t.data_ptr(): t.numel()}) or t, lambda t: t):
        function(*args)
    allowed = 50 * OUT_FEATURES if MATRIX in op.kinds else 50 * 8 if op.fixed else 0
    if op.shares_ball:  # several kernels: also x as projected, two matrices, and a few numbers per row or class
        allowed = (50 + OUT_FEATURES) * (8 + 3) + 2 * 50 * OUT_FEATURES
    assert saved
    assert sum(size for pointer, size in saved.items() if pointer not in inputs) <= allowed


def test_output_may_be_changed_in_place(op):
    function, args = with_c(op)
    want = derivatives(lambda *a: function(*a).relu(), args, highest_order(op))
    assert_agree(derivatives(lambda *a: function(*a).relu_(), args, highest_order(op)), want, units=0)


def test_changing_an_input_before_backward_is_an_error():
    x = torch.rand(3, 2, requires_grad=True) / 4
    y = hypkern.poincare.logmap0(x)
    x.mul_(2)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.sum().backward()


def test_a_sparse_cotangent():
    def look_up(sparse):
        return lambda x: torch.nn.functional.embedding(
            torch.tensor([2, 0, 2]), hypkern.poincare.expmap0(x), sparse=sparse
        )

    x = torch.randn(4, 3)
    assert_agree(derivatives(look_up(True), [x], order=1), derivatives(look_up(False), [x], order=1))


def test_a_freed_storage_is_an_error():
    x = torch.ones(4, 3)
    x.untyped_storage().resize_(0)
    with pytest.raises(RuntimeError, match=r"storage has been freed|not allocated"):
        hypkern.poincare.expmap0(x)

"""One autograd node per call, and a run time that checks what it is handed."""

import os
import shutil
from pathlib import Path

import pytest
import torch
from torch.utils.checkpoint import checkpoint

import hypkern
from hypkern import nn, poincare
from hypkern._runtime import cpu, pieces, torch_path
from hypkern._runtime.cache import plans
from tests.derivatives import assert_agree, derivatives, highest_order, trained
from tests.ops import PER_ROW, VECTORS, Feature, only
from tests.processes import python
from tests.test_layouts import check


def nodes(*tensors):
    """Behind the tensors, less the leaves, and the views that a row of the table takes of its arguments."""
    found, pending = set(), [tensor.grad_fn for tensor in tensors]
    while pending:
        node = pending.pop()
        if node is not None and node not in found:
            found.add(node)
            pending += [following for following, _ in node.next_functions]
    return [node.name() for node in found if "queeze" not in node.name() and "AccumulateGrad" not in node.name()]


@only(Feature.ONE_NODE, Feature.SECOND_DERIVATIVE)
@pytest.mark.parametrize("learned", [False, True], ids=["float", "learned"])
def test_a_call_is_one_node_and_its_backward_one_more(row, learned):
    model = row.build(learned)
    inputs = [x.requires_grad_() for x in model.inputs()]
    output = model(*inputs)
    assert nodes(output) == ["HypkernBackward"]
    cotangent = torch.ones_like(output, requires_grad=True)
    gradients = torch.autograd.grad(output, [*inputs, *model.parameters()], cotangent, create_graph=True)
    assert nodes(output, *gradients) == ["HypkernBackward"] * 2


def test_a_plan_serves_batches_of_other_sizes(row):
    """Among them are the sizes of the parameters, which a plan must not take for the batch's."""
    model = row.build().double()
    for size in (4, 5, 6, 3, 1, 4, 2, 70):
        inputs = [x.double() for x in model.inputs(size)]
        with hypkern.use_backend("torch"):
            want = trained(model, inputs)
        assert_agree(trained(model, inputs), want, units=4096)


@pytest.mark.parametrize("has_run", [False, True], ids=["new", "planned"])
@pytest.mark.parametrize(
    "swap", [lambda x: x[:2].clone(), lambda x: x.repeat(1, 2), torch.Tensor.half], ids=["rows", "width", "type"]
)
def test_data_of_another_kind_before_the_backward_is_an_error(swap, has_run):
    layer, x = nn.HypLinear(6, 4, 1.0), (torch.rand(50, 6) / 4).requires_grad_()
    plans.clear()
    if has_run:
        layer(x).sum().backward()
    loss = layer(x).sum()
    x.data = swap(x.data)
    with pytest.raises(RuntimeError, match=r"this backward needs a torch.float32 tensor of shape \(50, 6\)"):
        loss.backward()


def test_data_with_other_strides_before_the_backward_is_read_rightly():
    layer, x = nn.HypLinear(6, 4, 1.0), (torch.rand(50, 6) / 4).requires_grad_()
    leaves = [x, *layer.parameters()]
    want, loss = torch.autograd.grad(layer(x).sum(), leaves), layer(x).sum()
    for leaf in leaves[:2]:
        leaf.data = leaf.data.T.contiguous().T
    assert_agree(torch.autograd.grad(loss, leaves), want, units=16)


@pytest.mark.parametrize("freed", [0, 1], ids=["input", "weight"])
def test_a_storage_freed_before_the_backward_is_an_error(freed):
    layer, x = nn.HypLinear(6, 4, 1.0), (torch.rand(50, 6) / 4).requires_grad_()
    layer(x).sum().backward()
    loss = layer(x).sum()
    (x, layer.weight)[freed].untyped_storage().resize_(0)
    with pytest.raises(RuntimeError, match=r"storage has been freed|not allocated"):
        loss.backward()


def test_an_extension_built_from_other_formulas_is_refused(tmp_path):
    shutil.copytree(Path(hypkern.__file__).parent, tmp_path / "hypkern")
    with open(tmp_path / "hypkern/poincare/_formulas/maps.py", "a", encoding="utf-8") as file:
        file.write("# edited\n")
    code = f"import sys; sys.path.insert(0, {os.fspath(tmp_path)!r}); import torch, hypkern"
    result = python(f"{code}; print(hypkern.backend(torch.ones(1)))")
    assert result.stdout == "torch\n" and "compiled from other source than this" in result.stderr


@pytest.mark.parametrize("reentrant", [False, True])
@pytest.mark.parametrize(("inside", "around_backward"), [("torch", "cpu"), ("cpu", "torch")])
def test_a_checkpoint_repeats_its_forward_on_the_same_back_end(reentrant, inside, around_backward):
    layer, x, seen = nn.HypLinear(3, 3, 1.0), (torch.rand(4, 3) / 4).requires_grad_(), []
    layer.register_forward_pre_hook(lambda _, args: seen.append(hypkern.backend(*args)))
    with hypkern.use_backend(inside):
        loss = checkpoint(layer, x, use_reentrant=reentrant).sum()
    with hypkern.use_backend(around_backward):
        loss.backward()
    assert seen == [inside, inside]


@only(Feature.ROWS, Feature.EXTREMES, Feature.ANY_WIDTH)
@pytest.mark.parametrize("width", [3, 20, 530])
@pytest.mark.parametrize(
    ("dtype", "scale"), [(torch.float32, 1e30), (torch.float64, 1e200), (torch.float32, 1e-30)], ids=str
)
def test_an_extreme_row_is_right_and_so_are_its_neighbours(op, dtype, scale, width, monkeypatch):
    """On the CPU, the block that holds such a row takes other code than the rest."""
    args, order = op.sample((21,), width, dtype), highest_order(op)
    clean = derivatives(op, args, order)
    args[op.places(*VECTORS)[0]][17] *= scale
    with hypkern.use_backend("torch"):
        want = derivatives(op, args, order=1)
    if op.has(Feature.ONE_NODE):
        monkeypatch.setattr(torch_path, "evaluate", lambda *_: pytest.fail("the call took the torch path"))
    got = derivatives(op, args, order)
    limit, units = op.geometry.limit(dtype), op.geometry.tolerances[1]
    if scale > 1:  # the row is at the limit, which on the hyperboloid is itself the unit of error there
        units = units / (1 - limit**2) if limit < 1 else limit
    assert_agree(got[: len(want)], want, units)
    per_row = [0, *(1 + i + level * len(args) for level in range(order) for i in op.places(*PER_ROW))]
    others = torch.arange(21) != 17
    assert_agree([got[i][others] for i in per_row], [clean[i][others] for i in per_row])


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setitem(pieces._PIECE, "cpu", 64)
    plans.clear()
    yield
    plans.clear()


@only(Feature.ROWS, lambda op: len(op.places(*PER_ROW)) > 1)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("shape", [(7, 3), (3, 7), (2, 7, 3)], ids=str)
def test_rows_that_go_in_pieces(op, dtype, shape, small_pieces):
    """Each argument in turn is an anchor for the rows along one axis."""
    args = op.sample(shape, 5, dtype)
    for i in op.places(*PER_ROW):
        check(op, [*args[:i], args[i][:, :1], *args[i + 1 :]], order=2 if dtype is torch.float32 else 1)


@pytest.mark.skipif(bool(cpu.unavailable), reason=cpu.unavailable)
def test_each_piece_is_a_launch(small_pieces, monkeypatch):
    x, y, launches, launch = torch.rand(7, 1, 5) / 4, torch.rand(7, 3, 5) / 4, [], cpu.Launcher.__call__
    monkeypatch.setattr(cpu.Launcher, "__call__", lambda *args: launches.append(args) or launch(*args))
    derivatives(poincare.mobius_add, [x, y], order=1)
    assert len(launches) == 1 + 2  # the forward, then four rows and three

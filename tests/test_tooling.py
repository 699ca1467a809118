"""PyTorch's compilers, transforms and training tools give what eager mode gives."""

import copy
import io
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils.checkpoint import checkpoint

import hypkern
from hypkern._runtime import cpu
from tests.derivatives import assert_agree, derivatives, trained
from tests.ops import BY_ID, Feature, only


def check_compiled(model, **options):
    torch.compiler.reset()
    compiled = torch.compile(model, fullgraph=True, dynamic=True, **options)
    for rows, stance in ((9, "default"), (11, "fail_on_recompile")):
        inputs = model.inputs(rows)
        with torch.compiler.set_stance(stance):
            got = trained(model, inputs, compiled)
        assert_agree(got, trained(model, inputs))
        for parameter in model.parameters():
            parameter.data *= 0.9


@only(Feature.COMPILE)
@pytest.mark.costly
def test_compile_has_no_break_and_no_recompile(model):
    check_compiled(model, backend="aot_eager")


@only(Feature.COMPILE)
@pytest.mark.costliest
def test_compile_of_the_torch_path(model):
    with hypkern.use_backend("torch"):
        check_compiled(model, backend="eager")


@pytest.mark.parametrize("name", ["FusedSequential", "HyperbolicMLR"])
def test_inductor(name):
    check_compiled(BY_ID[name].build())


def test_compiled_graphs_call_the_kernels_even_for_unusual_rows(monkeypatch):
    x = torch.tensor([[0.1, 0.2], [3e30, 1e30]]).T.contiguous().T
    compiled = torch.compile(hypkern.poincare.expmap0, fullgraph=True, backend="aot_eager")
    want, launches, launch = derivatives(hypkern.poincare.expmap0, [x], order=1), [], cpu.Launcher.__call__
    monkeypatch.setattr(cpu.Launcher, "__call__", lambda *args: launches.append(args) or launch(*args))
    assert_agree(derivatives(compiled, [x], order=1), want, units=0)
    assert len(launches) == 2


def test_transforms_inside_compile():
    gradients = torch.vmap(torch.func.grad(hypkern.poincare.dist0))
    x = torch.rand(4, 3) / 2
    assert_agree([torch.compile(gradients, fullgraph=True, backend="aot_eager")(x)], [gradients(x)])


@only(Feature.EXPORT)
@pytest.mark.costly
def test_export(model):
    program = torch.export.export(model, tuple(model.inputs(9))).module()
    inputs = [x * 0.9 for x in model.inputs(9)]
    assert_agree([program(*inputs)], [model(*inputs)])


def test_strict_export_holds_no_operator_of_ours():
    model = BY_ID["HyperbolicMLR"].build()
    program = torch.export.export(model, tuple(model.inputs(9)), strict=True)
    assert not [node for node in program.graph.nodes if "hypkern" in str(node.target)]


@only(Feature.EXPORT)
@pytest.mark.costliest
def test_make_fx_records_the_maths(model):
    graph = make_fx(model)(*model.inputs())
    inputs = [x * 0.9 for x in model.inputs()]
    assert_agree([graph(*inputs)], [model(*inputs)])


@only(Feature.TRANSFORMS)
@pytest.mark.costly
def test_func_transforms(model):
    model, inputs = model.double(), [x.double() for x in model.inputs()]
    first, rest = inputs[0], inputs[1:]

    def loss(x):
        return model(x, *rest).cos().sum()

    batches = [torch.stack([x, x / 2]) for x in inputs]
    assert_agree([torch.vmap(model)(*batches)], [torch.stack([model(*inputs), model(*(x / 2 for x in inputs))])])
    (gradient,) = trained(model, inputs)[1:2]
    assert_agree([torch.func.grad(loss)(first)], [gradient])
    if not getattr(model, "scales_gradient", False):  # or it is not the gradient of any function
        assert_agree([torch.func.jvp(loss, (first,), (first,))[1]], [(gradient * first).sum()])
        assert_agree([torch.func.hessian(loss)(first)], [torch.autograd.functional.hessian(loss, first)], units=4096)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
def test_autocast_keeps_points_in_float32(model, dtype):
    inputs = [x.to(dtype).float() for x in model.inputs()]
    want = trained(model, inputs)
    scaler = torch.amp.GradScaler("cpu", init_scale=256.0)
    with torch.autocast("cpu", dtype):
        output = model(inputs[0].to(dtype), *inputs[1:])
    assert output.dtype == torch.float32
    scaler.scale(output.cos().sum()).backward()
    got = [output, *(parameter.grad / 256 for parameter in model.parameters())]
    assert_agree(got, [want[0], *want[1 + len(inputs) :]], units=8 * torch.finfo(dtype).eps / torch.finfo().eps)


@pytest.mark.parametrize("reentrant", [False, True])
def test_checkpointing(model, reentrant):
    want = trained(model, model.inputs())
    inputs = [x.requires_grad_() for x in model.inputs()]
    checkpoint(model, *inputs, use_reentrant=reentrant).cos().sum().backward()
    assert_agree([tensor.grad for tensor in (*inputs, *model.parameters())], want[1:], units=0)


def test_inference_mode(model):
    want = model(*model.inputs())
    with torch.inference_mode():
        got = model(*model.inputs())
    assert torch.equal(got, want) and not got.requires_grad


@only(Feature.EXPORT)
def test_meta_and_fake_tensors(model):
    want = [(result.shape, result.dtype) for result in trained(model, model.inputs())]
    inputs = model.inputs()
    with FakeTensorMode(allow_non_fake_inputs=True) as mode:
        assert [(t.shape, t.dtype) for t in trained(model, list(map(mode.from_tensor, inputs)))] == want
    assert [(t.shape, t.dtype) for t in trained(model.to("meta"), [x.to("meta") for x in inputs])] == want


def test_layers_copy_pickle_and_change_type(layer):
    model = layer.build()
    inputs, stored = model.inputs(), io.BytesIO()
    want = trained(model, inputs)
    torch.save(model.state_dict(), stored)
    loaded = layer.build()
    loaded.load_state_dict(torch.load(io.BytesIO(stored.getvalue()), weights_only=True))
    for twin in (copy.deepcopy(model), pickle.loads(pickle.dumps(model)), loaded):
        assert_agree(trained(twin, inputs), want, units=0)
    for dtype in (torch.float64, torch.bfloat16, torch.float16):
        output = copy.deepcopy(model).to(dtype)(*(x.to(dtype) for x in inputs))
        assert output.dtype == dtype
        assert_agree([output if dtype.itemsize == 2 else output.float()], want[:1], units=16)


def test_in_place_activation(model):
    inputs = model.inputs()
    want = trained(model, inputs, lambda *x: model(*x).relu())
    assert_agree(trained(model, inputs, lambda *x: model(*x).relu_()), want, units=0)


@pytest.mark.costly
def test_threads(model, two_threads):
    batches = [model.inputs(rows) for rows in (3, 2000, 70, 1500)] * 2
    want = [derivatives(model, inputs, order=1) for inputs in batches]
    with ThreadPoolExecutor(4) as pool:
        for got, expected in zip(pool.map(lambda x: derivatives(model, x, order=1), batches), want, strict=True):
            assert_agree(got, expected, units=16)


@only(Feature.EXPORT)
@pytest.mark.costliest
def test_onnx(model):
    import onnxruntime

    program = torch.onnx.export(model.eval(), tuple(model.inputs(9)), dynamo=True, verbose=False)
    session = onnxruntime.InferenceSession(program.model_proto.SerializeToString())
    inputs = [x * 0.9 for x in model.inputs(9)]
    (output,) = session.run(None, {slot.name: x.numpy() for slot, x in zip(session.get_inputs(), inputs, strict=True)})
    assert_agree([torch.from_numpy(output)], [model(*inputs)])


class _Outputs(torch.utils.data.Dataset):
    def __init__(self):
        self.models = [row.build() for row in BY_ID.values()]

    def __len__(self):
        return len(self.models)

    def __getitem__(self, i):
        return self.models[i](*self.models[i].inputs(3000)).detach()


def test_forked_loader_workers_after_threads_have_run(two_threads):
    outputs = _Outputs()
    want = [outputs[i] for i in range(len(outputs))]
    loader = torch.utils.data.DataLoader(outputs, None, num_workers=2, timeout=60, multiprocessing_context="fork")
    assert_agree(list(loader), want, units=16)

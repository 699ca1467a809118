"""Convolution, pooling and batch norm, against their definitions in ops that are tested elsewhere."""

from functools import partial

import pytest
import torch
from torch.nn import functional

import hypkern
from hypkern import nn, poincare, reference
from tests.derivatives import assert_agree, derivatives

C = torch.tensor(0.7, dtype=torch.float64)
layouts = pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last], ids=["NCHW", "NHWC"])


def images(*shape, layout=torch.contiguous_format):
    x = poincare.expmap0(torch.randn(shape, dtype=torch.float64) / shape[1] ** 0.5, c=C, dim=1)
    return x.contiguous(memory_format=layout)


def patches(x, size, stride, padding, dilation=1):
    """(N, H, W, pixels of a window, C)."""
    shape = functional.conv2d(x[:, :1], x.new_ones(1, 1, *size), None, stride, padding, dilation).shape[2:]
    columns = functional.unfold(x, size, dilation, padding, stride)
    return columns.view(*x.shape[:2], -1, *shape).permute(0, 3, 4, 2, 1)


def on(backend, function):
    return lambda *args: function(*[arg.to(backend.device) for arg in args]).cpu()


@layouts
@pytest.mark.parametrize(
    ("channels", "size", "steps"),
    [(3, (3, 2), ((2, 1), (1, 2), (1, 2))), (1, (3, 3), (1, 1, 1)), (5, (1, 1), (2, 0, 1))],
    ids=["uneven", "grey", "pointwise"],
)
def test_convolution_is_a_linear_layer_on_concatenated_patches(backend, layout, channels, size, steps):
    def defined(x, weight, bias, c):
        points = reference.cat(patches(x, size, *steps).unbind(-2), c=c)
        return reference.poincare_linear(points, weight.movedim(1, -1).flatten(1), bias, c=c).movedim(-1, 1)

    x, weight = images(2, channels, 5, 4, layout=layout), torch.randn(4, channels, *size).double() / 6
    args = x, weight, torch.randn(4).double() / 6, C
    ours = on(backend, lambda x, weight, bias, c: poincare.poincare_conv2d(x, weight, bias, *steps, c=c))
    assert_agree(derivatives(ours, args), derivatives(defined, args), 1024)


def test_a_patch_past_the_margin_is_projected():
    x, weight = poincare.project(images(1, 2, 3, 3) * 9, dim=1, eps=0.02), torch.randn(3, 2, 2, 2).double() / 40

    def defined(x, weight):
        points = poincare.cat(patches(x, (2, 2), 1, 0).unbind(-2), eps=0.02)
        return poincare.poincare_linear(points, weight.movedim(1, -1).flatten(1), eps=0.02).movedim(-1, 1)

    ours = partial(poincare.poincare_conv2d, eps=0.02)
    assert_agree(derivatives(ours, (x, weight)), derivatives(defined, (x, weight)), 4096)


@layouts
@pytest.mark.parametrize("window", [((2, 2), (2, 2), 0), ((3, 2), (2, 1), 1)], ids=["tiles", "overlapping"])
def test_pooling(backend, layout, window):
    args = images(2, 3, 5, 4, layout=layout), C
    got = derivatives(on(backend, lambda x, c: poincare.avg_pool2d(x, *window, c=c)), args)
    assert_agree(got, derivatives(lambda x, c: reference.midpoint(patches(x, *window), c=c).movedim(-1, 1), args))
    got = derivatives(on(backend, lambda x, c: poincare.max_pool2d(x, *window, (1, 2), True, c=c)), args)
    assert_agree(got, derivatives(lambda x, c: reference.max_pool2d(x, *window, (1, 2), True, c=c), args))


def test_an_average_near_the_rim_keeps_its_digits():
    x = poincare.project(1 + images(1, 3, 4, 4) / 500, dim=1, eps=2e-3).float()
    assert_agree([poincare.avg_pool2d(x, 2)], [reference.avg_pool2d(x.double(), 2)], 4)


@layouts
@pytest.mark.parametrize("name", ["PoincareConv2d", "PoincareBatchNorm", "PoincareAvgPool2d", "PoincareMaxPool2d"])
def test_results_and_gradients_keep_the_layout(layout, name):
    layer = getattr(nn, name)(*{"PoincareConv2d": (3, 4, 3), "PoincareBatchNorm": (3,)}.get(name, (2,)), 0.7)
    x = images(2, 3, 6, 6, layout=layout).float().requires_grad_()
    y = layer(x)
    assert y.is_contiguous(memory_format=layout)
    assert torch.autograd.grad(y, x, y.detach())[0].is_contiguous(memory_format=layout)


def test_flat_space_gives_the_euclidean_layers():
    x, weight = images(2, 4, 5, 5), torch.randn(3, 4, 1, 1).double()
    assert_agree([poincare.poincare_conv2d(x, weight, c=0.0)], [2 * functional.conv2d(x, weight)])
    assert_agree([poincare.avg_pool2d(x, 3, 2, 1, c=0.0)], [functional.avg_pool2d(x, 3, 2, 1)])
    centred = x - x.mean((0, 2, 3), keepdim=True)
    want = centred / (4 * centred.square().sum(1).mean() + 1e-6).sqrt()
    for mean in ("midpoint", "frechet"):
        assert_agree([nn.PoincareBatchNorm(4, 0.0, mean=mean).double()(x)], [want])


@pytest.mark.parametrize("shape", [(9, 3), (2, 3, 7), (2, 3, 5, 4), (2, 3, 2, 3, 2)], ids=str)
def test_batch_norm(backend, shape):
    args = images(*shape), torch.tensor(0.6).double(), torch.randn(3).double() / 3, C
    got = derivatives(on(backend, lambda *args: poincare.batch_norm(*args[:3], c=args[3])), args)
    assert_agree(got, derivatives(lambda *args: reference.batch_norm(*args[:3], c=args[3]), args), 1024)


@pytest.mark.parametrize("mean", ["midpoint", "frechet"])
@pytest.mark.parametrize("wanted", range(4))
def test_each_gradient_of_batch_norm_alone(mean, wanted):
    args, order = (
        [images(2, 3, 2, 2), torch.tensor(0.6).double(), torch.randn(3).double() / 3, C],
        1 + (mean == "midpoint"),
    )

    def normalise(one):
        x, weight, bias, c = *args[:wanted], one, *args[wanted + 1 :]
        return poincare.batch_norm(x, weight, bias, mean=mean, c=c)

    got = derivatives(normalise, [args[wanted]], order)
    with hypkern.use_backend("torch"):
        assert_agree(got, derivatives(normalise, [args[wanted]], order), 1024)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize("mean", ["midpoint", "frechet"])
def test_a_block_in_a_half_type(dtype, mean):
    block, x = nn.PoincareResidualBlock(3, 4, 0.7, 2, mean=mean), images(4, 3, 6, 6).to(dtype)
    got = block.to(dtype)(x)
    assert got.dtype is dtype
    assert_agree([got], [block.double()(x.double())], 4)


def test_batch_norm_keeps_its_digits_in_a_cluster_near_the_rim():
    x = poincare.expmap(torch.full((1, 4, 1, 1), 0.495).double(), images(8, 4, 6, 6) / 50, dim=1).float()
    layer = nn.PoincareBatchNorm(4, 1.0)
    assert_agree([layer(x)], [layer.double()(x.double())], 16 / (1 - 0.99**2))


@layouts
def test_frechet_batch_norm_gives_the_mean_and_variance_asked_for(layout):
    layer = nn.PoincareBatchNorm(3, 0.7, mean="frechet").double()
    layer.weight.data.fill_(0.5), layer.bias.data.normal_(std=0.3)
    x = images(2, 3, 3, 2, layout=layout).requires_grad_()
    points = layer(x).movedim(1, -1).reshape(-1, 3)
    mean = poincare.frechet_mean(points, c=0.7)
    assert_agree([mean], [poincare.expmap0(layer.bias, c=0.7)])
    assert poincare.frechet_variance(points, mean, c=0.7).item() == pytest.approx(0.5, rel=1e-5)
    assert torch.autograd.gradcheck(layer, (x, C.clone().requires_grad_()), fast_mode=True)


@pytest.mark.parametrize("mean", ["midpoint", "frechet"])
def test_eval_uses_the_running_statistics(mean):
    layer, x = nn.PoincareBatchNorm(3, 0.7, momentum=1.0, mean=mean).double(), images(4, 3, 2, 2).abs()
    trained = layer(x)
    state = {key: value.clone() for key, value in layer.eval().state_dict().items()}
    assert_agree([layer(x), layer(x[:1])], [trained, trained[:1]])
    assert torch.autograd.gradgradcheck(layer, (x.requires_grad_(), C.clone().requires_grad_()), fast_mode=True)
    layer.train()(x[:0])
    torch.testing.assert_close(layer.state_dict(), state, rtol=0, atol=0)

    slow = nn.PoincareBatchNorm(3, 0.7, momentum=0.25, mean=mean).double()
    slow(x)
    assert_agree([slow.running_mean, slow.running_var], [layer.running_mean / 4, 0.75 + layer.running_var / 4])


@pytest.mark.parametrize(("outputs", "stride"), [(3, 1), (4, 2)])
def test_residual_block(outputs, stride):
    block, x = nn.PoincareResidualBlock(3, outputs, 0.7, stride).double(), images(2, 3, 4, 4)
    relu = partial(reference.mobius_fn_apply, torch.relu, c=0.7, dim=1)
    branch = block.norm2(block.conv2(relu(block.norm1(block.conv1(x)))))
    assert_agree(
        [block(x)], [relu(reference.mobius_add(branch, x if stride == 1 else block.shortcut(x), c=0.7, dim=1))]
    )


def test_the_convolution_runs_in_the_type_of_autocast():
    layer, x = nn.PoincareConv2d(3, 4, 3, 0.7), images(2, 3, 5, 5).float()
    with torch.autocast("cpu", torch.bfloat16):
        got = derivatives(layer, [x])
    want = derivatives(layer, [x])
    assert got[0].dtype is torch.float32
    assert not torch.equal(got[0], want[0])
    assert_agree([part.bfloat16() for part in got], want, 4)


@pytest.mark.parametrize("backend_name", ["cpu", "torch"])
@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: nn.PoincareConv2d(4, 2, 3, 1.0)(x), ValueError, r"\(2, 4, 3, 3\) for x of \(2, 3, 5, 4\)"),
        (lambda x: nn.PoincareConv2d(3, 2, 3, 1.0)(x[0]), ValueError, r"got shape \(3, 5, 4\)"),
        (lambda x: nn.PoincareConv2d(3, 2, 3, 1.0, dilation=2)(x), ValueError, r"not fit in x of shape \(2, 3, 5, 4\)"),
        (lambda x: nn.PoincareConv2d(3, 2, 3, 1.0)(x.double()), TypeError, "weight has dtype"),
        (lambda x: nn.PoincareConv2d(3, 2, (3, 3, 3), 1.0), TypeError, "kernel_size must be an integer or two"),
        (lambda x: nn.PoincareConv2d(3, 2, 3, 1.0, stride=0), ValueError, "stride must be at least 1"),
        (lambda x: poincare.poincare_conv2d(x, x[:, :, :1, :1], x[0, :, 0, 0]), ValueError, r"bias has shape \(3,\)"),
        (lambda x: nn.PoincareAvgPool2d(2, 1.0, padding=2), ValueError, "at most half"),
        (lambda x: nn.PoincareMaxPool2d(5, 1.0)(x), ValueError, r"not fit in x of shape \(2, 3, 5, 4\)"),
        (lambda x: nn.PoincareBatchNorm(4, 1.0)(x), ValueError, r"\(2, 3, 5, 4\) for bias of \(4,\)"),
        (lambda x: nn.PoincareBatchNorm(3, 1.0, mean="median"), ValueError, "median"),
        (lambda x: nn.PoincareBatchNorm(3, 1.0, momentum=2), ValueError, "momentum"),
        (lambda x: poincare.batch_norm(x, torch.ones(3), torch.ones(3)), ValueError, "weight must have one element"),
        (lambda x: poincare.batch_norm(x, torch.ones(()), torch.ones(3), training=False), ValueError, "running_mean"),
        (lambda x: poincare.cat([x, x[:1]], 1), ValueError, r"\(2, 3, 5, 4\), \(1, 3, 5, 4\)"),
        (lambda x: poincare.cat([]), TypeError, "at least one"),
    ],
)
def test_errors(backend_name, call, error, message):
    with hypkern.use_backend(backend_name), pytest.raises(error, match=message):
        call(images(2, 3, 5, 4).float())

"""What the op table does not cover of the Lorentz model, and of cones and attention in both models."""

import math
from dataclasses import replace

import numpy as np
import pytest
import torch
from mpmath import mp
from torch.nn.attention import SDPBackend, sdpa_kernel

from hypkern import lorentz, nn, poincare, reference
from hypkern._common import attention
from tests import oracle
from tests.derivatives import assert_agree, derivatives
from tests.exact_lorentz import Sheet
from tests.ops import BY_ID

plain = reference.lorentz
MODELS = pytest.mark.parametrize(("ours", "theirs"), [(lorentz, plain), (poincare, reference)], ids=["sheet", "ball"])
FLOAT_TYPES = pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.float16, torch.bfloat16], ids=str)


def units(dtype):
    return {torch.float32: 64, torch.float64: 1024}.get(dtype, 8)


@pytest.mark.parametrize(
    ("name", "args", "c", "right", "tolerance"),
    [
        ("dist", [(6000, 8000), (6000.5, 8000)], 1, 0.3973743, 1e-6),
        ("dist", [(0.3, 0.4), (0.3001, 0.4)], 1, 9.631888e-5, 1e-6),
        ("dist_matrix", [[(6000, 8000)], [(6000.5, 8000)]], 1, 0.3973743, 1.2e-3),  # a unit at γ = 10,000
        ("dist_matrix", [[(0.3, 0.4)], [(0.3001, 0.4)]], 1, 9.631888e-5, 1e-6),
        ("logmap0", [(1e-4, 0)], 1, (1e-4, 0), 1e-6),
        ("add", [(3000, 4000), (0.3, 0.4)], 1, (4854.102, 6472.136), 1e-6),
        ("to_poincare", [[[(0.75, 1)]]], 4, (0.2031099, 0.2708132), 1e-6),
        ("centroid", [[(1, 0), (0, 2)]], 4, (0.2211919, 0.4423838), 1e-6),
        ("half_aperture", [(0.6, 0.8)], 4, 0.1001674, 1e-6),
        ("exterior_angle", [(30, 40), (60, 80.01)], 1, 0.008001567, 1.9e-4),  # 16 units at γ = 100
    ],
)
def test_inputs_that_other_libraries_get_wrong(backend, name, args, c, right, tolerance):
    args = [torch.tensor(arg, dtype=torch.float32, device=backend.device, requires_grad=True) for arg in args]
    result = getattr(lorentz, name)(*args, c=c)
    assert result.flatten().tolist() == pytest.approx(np.ravel(right), rel=tolerance, abs=0)
    for gradient in torch.autograd.grad(result.sum(), args):
        assert gradient.isfinite().all()
        assert gradient.any()


def test_the_slope_of_a_short_distance(backend):
    x, y = torch.tensor([[0.3, 0.4], [0.3001, 0.4]], device=backend.device).requires_grad_()
    assert torch.autograd.grad(lorentz.dist(x, y), y)[0][0].item() == pytest.approx(0.9633044, rel=1e-6)


@pytest.mark.parametrize(
    "wrong",
    [lambda x, y, c: 2 * lorentz.dist(x, y, c=c), lambda x, y, c: 1.0001 * lorentz.dist(x, y, c=c), plain.dist],
    ids=["doubled", "slightly", "textbook"],
)
def test_the_accuracy_test_fails_on_a_wrong_result(wrong):
    op = BY_ID["lorentz.dist"]
    cases = [case for case in oracle.cases(op, torch.float32) if case.label.startswith("c = 1.0,")]
    assert all(errors[0] <= oracle.TOLERANCES[0] for errors in oracle.measure(op, cases))
    assert max(errors[0] for errors in oracle.measure(replace(op, function=wrong), cases)) > oracle.TOLERANCES[0]


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("spread", [0, 1e-5, 1e-2, 0.2, 1])
def test_a_matrix_has_the_paired_distances(dtype, spread):
    x = torch.randn(2, 9, 6, dtype=dtype) / 3
    y = torch.cat([x + spread * torch.randn_like(x) / 3, torch.randn(2, 4, 6, dtype=dtype)], 1)
    want = lorentz.dist(*torch.broadcast_tensors(x[:, :, None].double(), y[:, None].double()))
    for got in (lorentz.dist_matrix(x, y), lorentz.dist(x[:, :, None], y[:, None])):
        torch.testing.assert_close(got.double(), want, rtol=16 * torch.finfo(dtype).eps, atol=0)


def test_a_point_is_exactly_itself(backend):
    x = torch.randn(6, 5, device=backend.device) * torch.logspace(-3, 4, 6, device=backend.device)[:, None]
    for function in (lorentz.dist, lorentz.exterior_angle):
        assert not any(part.any() for part in derivatives(function, [x, x.clone()], order=1))
    assert not lorentz.dist_matrix(x, x).diagonal().any()
    assert not lorentz.logmap(x, x).any()
    assert not lorentz.add(x, -x).any()
    assert torch.equal(lorentz.expmap(x, torch.zeros_like(x)), x)


@pytest.mark.parametrize("model", [lorentz, poincare], ids=["sheet", "ball"])
def test_cones_at_their_corners(model, backend):
    x = torch.tensor([[0.0, 0], [0.25, 0], [0.25, 0], [0.01, 0]], device=backend.device)
    y = torch.tensor([[0.3, 0.1], [0.5, 0], [-0.5, 0], [0.01, 0]], device=backend.device)
    assert model.exterior_angle(x, y).tolist() == pytest.approx([math.pi / 2, 0, math.pi, 0])
    assert model.half_aperture(x)[[0, 3]].tolist() == pytest.approx([math.pi / 2] * 2)
    assert model.half_aperture(x, c=0.0).tolist() == pytest.approx([math.pi / 2] * 4)
    for part in derivatives(lambda x, y: (model.exterior_angle(x, y) - model.half_aperture(x)).relu(), [x, y]):
        assert part.isfinite().all()
    with pytest.raises(ValueError, match="min_radius must be finite and not negative"):
        model.half_aperture(x, -0.1)


@MODELS
@pytest.mark.parametrize("width", [8, 17, 1100])
def test_angles_of_wide_rows(ours, theirs, width, backend):
    args = BY_ID["exterior_angle"].sample((5,), width, torch.float32, backend.device)
    assert_agree(derivatives(ours.exterior_angle, args), derivatives(theirs.exterior_angle, [a.double() for a in args]))


@FLOAT_TYPES
@pytest.mark.parametrize("dim", [-1, 0])
def test_with_time(backend, dtype, dim):
    args = [torch.randn(7, 3, 5).to(backend.device, dtype), torch.tensor(0.75).to(backend.device, dtype)]
    got = derivatives(lambda x, c: lorentz.with_time(x, c=c, dim=dim), args)
    want = derivatives(lambda x, c: plain.with_time(x, c=c, dim=dim), [arg.double() for arg in args])
    assert_agree(got, want, units(dtype))
    assert lorentz.with_time(torch.tensor([3e30, 4e30], device=backend.device))[0].item() == pytest.approx(5e30)


@FLOAT_TYPES
def test_linear(backend, dtype):
    args = [torch.randn(shape).to(backend.device, dtype) for shape in [(2, 4, 5), (4, 6), (4,)]]
    args.append(torch.tensor(0.75).to(backend.device, dtype))
    got = derivatives(lambda *a: lorentz.linear(*a[:3], c=a[3]), args)
    assert_agree(got, derivatives(lambda *a: plain.linear(*a[:3], c=a[3]), [a.double() for a in args]), units(dtype))


def test_time_needs_a_curved_space():
    x = torch.ones(3)
    for call in (
        lambda: lorentz.with_time(x, c=0),
        lambda: lorentz.linear(x, torch.ones(2, 4), c=torch.zeros(())),
        lambda: nn.LorentzLinear(3, 2, nn.Curvature(0.0)),
    ):
        with pytest.raises(ValueError, match="c must be positive"):
            call()
    with pytest.raises(ValueError, match="one column more than x"):
        lorentz.linear(x, torch.ones(2, 3))


def test_half_precision_results_stay_finite_in_a_nearly_flat_space(backend):
    u = torch.full((4,), 3e4, dtype=torch.float16, device=backend.device)
    assert lorentz.expmap0(u, c=1e-4).isfinite().all()


@pytest.mark.parametrize("radius", [0.5, 3000])
@pytest.mark.parametrize("kind", ["dense", "sparse", "batched"])
def test_many_centroids(radius, kind):
    x = radius * torch.tensor([0.6, 0.8, 0]) + torch.randn(5, 3) / 3
    weights = torch.rand(4, 5) * (torch.rand(4, 5) < 0.6) + torch.eye(4, 5)
    given = {"dense": weights, "sparse": weights.to_sparse(), "batched": weights[None]}[kind]
    with mp.workdps(50):
        sheet = Sheet(mp.mpf(1), mp.inf)
        want = np.array([sheet.centroid(oracle.to_array(x), row) for row in oracle.to_array(weights)], dtype=float)
    got = lorentz.centroid(x[None] if kind == "batched" else x, given).reshape(4, 3)
    assert_agree([got], [torch.from_numpy(want)], 16 * math.hypot(1, radius))


def _heads(width=7, values=7, dtype=torch.float64, device="cpu"):
    shapes = (2, 3, 4, width), (2, 3, 5, width), (2, 3, 5, values)
    return [(torch.randn(shape) / 8).to(device, dtype) for shape in shapes]


@MODELS
@pytest.mark.parametrize("mask", ["none", "causal", "boolean", "additive"])
def test_attention_and_its_second_derivatives(ours, theirs, mask, backend):
    allowed = (torch.rand(3, 4, 5) < 0.5).index_fill(-1, torch.tensor(0), True).to(backend.device)
    bias = torch.randn(4, 5, dtype=torch.float64, device=backend.device)
    options = {"causal": {"is_causal": True}, "boolean": {"attn_mask": allowed}, "additive": {"attn_mask": bias}}
    args = _heads(values=9, device=backend.device)
    args += [torch.tensor(number, dtype=torch.float64, device=backend.device) for number in (3.0, 0.75)]

    def of(module):
        return derivatives(lambda *a: module.attention(*a[:3], scale=a[3], c=a[4], **options.get(mask, {})), args)

    with sdpa_kernel(SDPBackend.MATH):
        assert_agree(of(ours), of(theirs), units=4096)


@MODELS
@FLOAT_TYPES
@pytest.mark.parametrize("ndim", [2, 3, 4])
def test_attention_takes_the_flash_kernel(ours, theirs, dtype, ndim):
    args = [arg[(0,) * (4 - ndim)] for arg in _heads(8, 5, dtype)]
    with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
        got = derivatives(ours.attention, args, order=1)
    assert got[0].dtype is dtype
    assert_agree(got, derivatives(theirs.attention, [arg.double() for arg in args], order=1), units(dtype))


@pytest.mark.parametrize(("width", "values", "head"), [(7, 7, 8), (64, 64, 72), (3, 32, 40)])
def test_the_head_width_is_a_multiple_of_eight(monkeypatch, width, values, head):
    seen, real = [], attention.scaled_dot_product_attention
    monkeypatch.setattr(attention, "scaled_dot_product_attention", lambda *a, **k: seen.extend(a) or real(*a, **k))
    assert lorentz.attention(*_heads(width, values)).shape == (2, 3, 4, values)
    assert [(part.shape[-1], part.stride(-1)) for part in seen] == [(head, 1)] * 3


def test_attention_in_flat_space_weighs_by_squared_distance():
    q, k, v = _heads()
    want = (-2 * torch.cdist(q, k) ** 2).softmax(-1) @ v
    torch.testing.assert_close(lorentz.attention(q, k, v, scale=2, c=0), want)
    torch.testing.assert_close(poincare.attention(q, k, v, scale=0.5, c=0), want)


def test_a_query_that_may_see_nothing_gets_the_origin():
    mask = torch.ones(4, 5, dtype=torch.bool).index_fill(0, torch.tensor(1), False)
    result, *gradients = derivatives(lambda *a: lorentz.attention(*a, mask), _heads(), order=1)
    assert not result[..., 1, :].any()
    assert all(gradient.isfinite().all() for gradient in gradients)


def test_attention_compiles_to_one_graph_and_follows_autocast():
    args = _heads(dtype=torch.float32)
    want = derivatives(lorentz.attention, args, order=1)
    compiled = torch.compile(lorentz.attention, backend="aot_eager", fullgraph=True)
    assert_agree(derivatives(compiled, args, order=1), want)
    with torch.autocast("cpu", torch.bfloat16):
        result = lorentz.attention(*args)
    assert result.dtype is torch.float32
    assert_agree([result.bfloat16()], want[:1], units=2)


def test_attention_names_a_bad_shape():
    q, k, v = _heads()
    with pytest.raises(ValueError, match=r"attention: q, k and v must be .* \(2, 3, 4, 7\)$"):
        lorentz.attention(q, k, v[..., :4, :])

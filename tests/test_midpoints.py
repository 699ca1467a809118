"""`midpoint`, `frechet_mean` and `frechet_variance`, in the shapes that the op table does not reach."""

import pytest
import torch

import hypkern
from hypkern import poincare, reference
from tests.derivatives import assert_agree, derivatives

C = torch.tensor(0.7, dtype=torch.float64)
SHAPES = [((6,), (6,)), ((2, 6), (6,)), ((2, 6), (2, 6)), ((6,), (4, 6)), ((2, 6), (2, 4, 6)), ((2, 6), (3, 1, 4, 6))]
ignores_sparse_warnings = pytest.mark.filterwarnings("ignore:Sparse:UserWarning")


def points(*shape, reach=1.0, width=3):
    return poincare.expmap0(torch.randn(*shape, width, dtype=torch.float64) * reach / width**0.5, c=C)


def each_alone(mean):
    """For weights that give several means of the same points."""
    return lambda x, w, c: mean(x[..., None, :, :] if w.ndim >= x.ndim else x, w, c)


def _midpoint(x, w, c):
    return poincare.weighted_midpoint(
        x.expand(*torch.broadcast_shapes(x.shape[:-1], w.shape), -1), w, reducedim=[-2], c=c
    )


@pytest.mark.parametrize(("rows", "weights"), SHAPES, ids=str)
def test_shapes_of_weights(rows, weights):
    args = points(*rows), torch.rand(weights, dtype=torch.float64), C
    got = derivatives(lambda x, w, c: poincare.midpoint(x, w, c=c), args)
    assert_agree(got, derivatives(each_alone(_midpoint), args))

    def frechet(x, w, c):
        return reference.frechet_mean(
            x.expand(*torch.broadcast_shapes(x.shape[:-1], w.shape), -1), w, c=c, iterations=80
        )

    got = derivatives(lambda x, w, c: poincare.frechet_mean(x, w, c=c), args, 1)
    assert_agree(got, derivatives(each_alone(frechet), args, 1), 4096)
    x, w, _ = args
    squares = each_alone(lambda x, w, c: reference.sqdist(x, got[0][..., None, :], c=c))(*args)
    assert_agree([poincare.frechet_variance(x, got[0], w, c=C)], [(squares * w).sum(-1) / w.sum(-1)])


@ignores_sparse_warnings
@pytest.mark.parametrize("rows", [(6,), (2, 6)], ids=str)
@pytest.mark.parametrize("convert", [torch.Tensor.to_sparse_coo, torch.Tensor.to_sparse_csr], ids=["COO", "CSR"])
def test_sparse_weights(backend, rows, convert):
    places = torch.tensor([[3, 0, 0, 3, 1, 3], [5, 2, 0, 1, 4, 5]])  # out of order, one twice, and none in row 2
    x, values = points(*rows), torch.rand(6, dtype=torch.float64)

    def dense(x, values, c):
        weights = values.new_zeros(5, 6).index_put(tuple(places), values, accumulate=True)
        return poincare.midpoint(x, weights[(None,) * (x.ndim - 2)], c=c)

    def sparse(x, values, c):
        weights = torch.sparse_coo_tensor(places, values, (5, 6), check_invariants=True).coalesce()
        return poincare.midpoint(x.to(backend.device), convert(weights).to(backend.device), c=c).cpu()

    assert_agree(derivatives(sparse, (x, values, C), 1), derivatives(dense, (x, values, C), 1))
    got, want = (derivatives(lambda x, c, f=f: f(x, values, c), (x, C)) for f in (sparse, dense))
    assert_agree(got, want)
    assert not got[0][..., [2, 4], :].any()


@pytest.mark.parametrize("radius", [0.3, 0.79, 0.9, 0.998])
@pytest.mark.parametrize("convert", [torch.Tensor.clone, torch.Tensor.to_sparse], ids=["dense", "sparse"])
def test_products_keep_their_digits_in_a_cluster(radius, convert):
    centre = torch.full((4,), radius / 2).double()
    x, w = poincare.expmap(centre, points(300, width=4) * (1 - radius) / 50).float(), torch.rand(7, 300)
    got = derivatives(lambda x: poincare.midpoint(x, convert(w)), [x], 1)
    want = derivatives(lambda x: _midpoint(x, w.double(), 1.0), [x.double()], 1)
    assert_agree(got[:1], want[:1], 16)
    assert (got[1] - want[1]).norm() / want[1].norm() < 64 * torch.finfo().eps / (1 - radius**2)


def test_a_known_frechet_mean(backend):
    x = torch.tensor([[0.9, 0.0], [0.9, 0.0], [-0.5, 0.0]], dtype=torch.float64, device=backend.device)
    assert poincare.frechet_mean(x).tolist() == pytest.approx([0.6631287, 0], abs=1e-7)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("width", [1, 2, 20])
@pytest.mark.parametrize("reach", [1e-6, 1.0, 5.0])
def test_the_frechet_mean_is_found_wherever_the_points_are(dtype, width, reach):
    x, w = poincare.project(points(200, 3, reach=reach, width=width), c=C, eps=2e-3), torch.rand(200, 3).double() ** 3
    x, w = x.to(dtype), w.to(dtype)
    mean = poincare.frechet_mean(x, w, c=0.7).double()
    pull = (poincare.logmap(mean[:, None], x.double(), c=0.7) * w[..., None]).sum(1) / w.sum(1, keepdim=True)
    assert pull.norm(dim=-1).max() < 128 * torch.finfo(dtype).eps * min(reach, 1)


def test_weights_of_zero_give_the_origin_and_nan_stays_in_its_mean(backend):
    x, w = points(3, 4).to(backend.device), torch.rand(3, 4, dtype=torch.float64, device=backend.device)
    x[1, 0, 0], w[2] = torch.nan, 0
    for mean in (poincare.midpoint, poincare.frechet_mean):
        value, by_x = derivatives(lambda x, mean=mean: mean(x, w, c=0.7), [x], 1)
        assert value.isnan().any(1).tolist() == by_x.isnan().flatten(1).any(1).tolist() == [False, True, False]
        assert not value[2].any()


def test_the_second_derivative_of_the_frechet_mean_is_the_torch_paths():
    x = points(4).requires_grad_()
    with pytest.raises(NotImplementedError, match=r'frechet_mean .* use_backend|frechet_mean .*"torch"'):
        derivatives(poincare.frechet_mean, [x / 2])
    with hypkern.use_backend("torch"):
        assert torch.autograd.gradgradcheck(lambda x: poincare.frechet_mean(x, c=0.7), [x], fast_mode=True)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: poincare.midpoint(x[0, 0]), r"got shape \(3,\)"),
        (lambda x: poincare.midpoint(x, torch.ones(4)), r"weights has shape \(4,\) but x has shape \(2, 5, 3\)"),
        (lambda x: poincare.midpoint(x, torch.ones(3, 5)), r"\(2,\) and \(3,\)"),
        (lambda x: poincare.midpoint(x, torch.eye(4).to_sparse()), r"weights has shape \(4, 4\) but x has"),
        (lambda x: poincare.midpoint(x, torch.ones(5).to_sparse()), r"must be a matrix, got shape \(5,\)"),
        (lambda x: poincare.frechet_mean(x, -torch.ones(5)), "must not be negative"),
        (lambda x: poincare.frechet_variance(x, x[:, 0, :2]), r"mean has shape \(2, 2\) but x has shape \(2, 5, 3\)"),
    ],
)
def test_errors(call, message):
    with pytest.raises(ValueError, match=message):
        call(points(2, 5))

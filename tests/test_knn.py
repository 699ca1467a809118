"""Search: it must give what sorting the whole matrix gives."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from hypkern import lorentz, poincare
from hypkern._common import search
from tests.allocations import peak_bytes
from tests.derivatives import assert_agree, derivatives
from tests.inputs import points

pytestmark = pytest.mark.parametrize("model", [poincare, lorentz], ids=["ball", "sheet"])


def assert_exact(model, x, y, k, **keywords):
    distances, indices = model.knn(x, y, k, **keywords)
    want, order = model.dist_matrix(x, y, **keywords).sort(stable=True)
    assert torch.equal(indices, order[..., :k])
    assert torch.equal(distances, want[..., :k])


@pytest.mark.parametrize(("n", "m", "width", "k"), [(9, 300, 5, 1), (1, 400, 19, 7), (6, 40, 3, 40)])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
def test_on_every_back_end(model, backend, n, m, width, k, dtype):
    assert_exact(model, *[points(rows, width, dtype=dtype, device=backend.device) for rows in (n, m)], k)


@pytest.mark.parametrize(("n", "m", "width", "k"), [(300, 3000, 2, 10), (5, 40_000, 6, 1500), (21, 1100, 300, 5)])
def test_large_sets_on_two_threads(model, two_threads, n, m, width, k):
    assert_exact(model, points(n, width), points(m, width), k, c=0.3)


@given(seed=st.integers(0, 999), width=st.sampled_from([1, 2, 16, 67]), k=st.integers(1, 30), spread=st.integers(1, 7))
def test_a_cluster_at_the_rim(model, seed, width, k, spread):
    torch.manual_seed(seed)
    centre = torch.nn.functional.normalize(torch.randn(1, width)) * (0.998 if model is poincare else 2e4)
    x, y = [centre + points(rows, width) * centre.norm() * 10.0**-spread for rows in (7, 700)]
    assert_exact(model, x, y, k)


def test_ties_go_by_index(model):
    y = points(3, 4)[torch.randint(3, (900,))]
    assert_exact(model, torch.cat([y[:2], points(3, 4)]), y, 20)


@pytest.mark.parametrize("c", [0.0, 1e-12, 30.0])
def test_any_curvature(model, c):
    assert_exact(model, points(8, 6), points(500, 6), 4, c=c)


def test_many_queries_go_in_parts(model, monkeypatch):
    monkeypatch.setattr(search, "_MOST_CANDIDATES", 200)
    monkeypatch.setattr(search, "MOST_GATHERED", 300)
    assert_exact(model, points(70, 6), points(500, 6), 4)


def test_tiles_are_merged(model, as_if_large):
    assert_exact(model, points(3, 4), points(9000, 4), 600)


@pytest.mark.parametrize(
    ("x_shape", "y_shape"), [((4,), (9, 4)), ((2, 3, 4), (9, 4)), ((5, 4), (2, 3, 9, 4)), ((0, 4), (9, 4))]
)
def test_shapes_are_those_of_the_matrix(model, x_shape, y_shape):
    assert_exact(model, points(*x_shape), points(*y_shape), 2)


def test_strided_and_half_points(model):
    x, y = points(6, 20)[:, ::2], points(10, 800).T * 9
    assert all(map(torch.equal, model.knn(x, y, 5), model.knn(x.contiguous(), y.contiguous(), 5)))
    x, y = x.bfloat16(), y.bfloat16()
    distances, indices = model.knn(x, y, 5)
    want = model.knn(x.float(), y.float(), 5)
    assert torch.equal(distances, want[0].bfloat16())
    assert torch.equal(indices, want[1])


@pytest.mark.parametrize("m", [12, 600])
def test_a_nan_row_is_no_neighbour(model, backend, m):
    x, y = points(3, 4, device=backend.device), points(m, 4, device=backend.device)
    x[1, 0], y[::3, 2] = torch.nan, torch.nan
    distances, indices = model.knn(x, y, 5)
    assert (indices[::2] % 3 != 0).all()
    assert torch.equal(distances[::2], model.dist_matrix(x, y).gather(1, indices.clamp(min=0))[::2])
    assert distances[1].isnan().all()
    assert (indices[1] == -1).all()
    y[3:] = torch.nan
    distances, indices = model.knn(x[0], y, 3)
    assert sorted(indices.tolist()) == [-1, 1, 2]
    assert distances.isnan().tolist() == [False, False, True]


def test_gradients(model, monkeypatch):
    monkeypatch.setattr(search, "MOST_GATHERED", 1)
    args = [points(150, 5), points(300, 5), torch.tensor(0.7)]
    got = derivatives(lambda x, y, c: model.knn(x, y, 6, c=c)[0], args)
    want = derivatives(lambda x, y, c: model.dist_matrix(x, y, c=c).sort().values[:, :6], [a.double() for a in args])
    assert_agree(got, want)


def test_memory_is_not_that_of_the_matrix(model):
    assert 0 < peak_bytes(lambda x, y: model.knn(x, y, 3)[0], (4000, 4), (20_000, 4)) < 4000 * 20_000 * 4 / 30


def test_bad_arguments(model):
    x, y = points(2, 3), points(5, 3)
    for k in (0, 6):
        with pytest.raises(ValueError, match=f"k must be from 1 to the number of points, 5; got {k}"):
            model.knn(x, y, k)
    with pytest.raises(TypeError, match="k must be an integer"):
        model.knn(x, y, 2.0)
    with pytest.raises(ValueError, match=r"of one width; got \(2, 3\) and \(5, 2\)"):
        model.knn(x, y[:, :2], 1)
    with pytest.raises(TypeError, match="points has dtype"):
        model.knn(x, y.double(), 1)

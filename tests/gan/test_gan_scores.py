import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import linalg, special, stats

from hypkern import gan
from hypkern.gan import classifier
from hypkern.gan.classifier import Classifier
from hypkern.gan.data import to_rows
from hypkern.gan.metrics import frechet_distance, inception_score
from hypkern.gan.plots import rim_radii
from hypkern.nn import ToPoincare


@given(st.integers(0, 999), st.integers(2, 12))
def test_fid_agrees_with_scipy(seed, width):
    rng = np.random.default_rng(seed)
    x, y = (rng.normal(mean, size=(n, width)) @ rng.normal(size=(width, width)) for mean, n in [(0, 90), (1, 70)])
    a, b = np.cov(x.T), np.cov(y.T)
    expected = np.sum((x.mean(0) - y.mean(0)) ** 2) + np.trace(a + b - 2 * linalg.sqrtm(a @ b).real)
    assert frechet_distance(torch.tensor(x), torch.tensor(y)) == pytest.approx(expected, rel=1e-6)


def test_fid_with_dead_features_and_with_collapse():
    x = torch.randn(5, 12, dtype=torch.float64, generator=torch.Generator().manual_seed(0)) * (torch.arange(12) % 2)
    assert frechet_distance(x, x + 2) == pytest.approx(12 * 2**2)
    assert frechet_distance(x, x.mean(0).expand(9, 12)) == pytest.approx(x.var(0).sum().item())


@given(st.integers(0, 999), st.floats(0, 30))
def test_inception_score_agrees_with_scipy(seed, confidence):
    logits = np.random.default_rng(seed).normal(size=(50, 10)) * confidence
    p = special.softmax(logits, axis=1)
    assert inception_score(torch.tensor(logits)) == pytest.approx(np.exp(stats.entropy(p, p.mean(0), axis=1).mean()))


def test_inception_score_counts_the_classes_drawn():
    assert inception_score(1e4 * torch.eye(10)[:7]) == pytest.approx(7)


def test_the_classifier_is_cached_and_repeats(tiny_npz, tmp_path, monkeypatch):
    data = gan.load_data(tiny_npz)
    first = Classifier.of(data)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    torch.manual_seed(99)
    assert Classifier.of(data).identity == first.identity
    assert Classifier.of(gan.Dataset(255 - data.images, data.labels, data.classes)).identity != first.identity
    path = tmp_path / f"hypkern/classifiers/{data.fingerprint}-{classifier.RECIPE}.pt"
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2] + bytes(64) + whole[len(whole) // 2 + 64 :])
    assert Classifier.of(data).identity == first.identity
    monkeypatch.delattr(classifier, "_fit")
    assert Classifier.of(data).identity == first.identity


def test_colour_images_of_any_size_are_classified():
    images = np.zeros((20, 18, 11, 3), np.uint8)
    images[::2, ..., 0] = images[1::2, ..., 1] = 255
    data = gan.Dataset.checked("red and green", images, np.arange(20) % 2)
    assert torch.equal(Classifier.of(data)(data.images)[1].argmax(1), data.labels)


def test_scoring_needs_classes(gan_arrays):
    with pytest.raises(ValueError, match="two or more classes"):
        Classifier.of(gan.Dataset.checked("unlabelled", gan_arrays[0], None))


def test_rim_radii_are_where_expmap0_sends_the_data(tiny_npz):
    data = gan.load_data(tiny_npz)
    torch.testing.assert_close(rim_radii(data, [0.04])[0.04], 0.2 * ToPoincare(0.04)(to_rows(data.images)).norm(dim=1))

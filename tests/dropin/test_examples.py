"""The programs in examples/: they learn, and are the same program on either library."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from PIL import Image

WORDNET = Path("/usr/share/wordnet")
# In the format of WordNet's data.noun. A pet dog has two parents, and a stone is not a mammal.
NOUNS = """\
  1 A line of the licence, about a mammal ~ 1
1 05 n 01 stone 0 000 | not ~ 2
2 05 n 02 mammal 0 mammalian 0 003 @ 1 n 0000 ~ 3 n 0000 ~ 4 n 0000 | warm
3 05 n 01 pet 0 002 @ 2 n 0000 ~ 6 n 0000 | tame
4 05 n 01 carnivore 0 002 @ 2 n 0000 ~ 5 n 0000 | toothed
5 05 n 01 canine 0 002 @ 4 n 0000 ~ 6 n 0000 | doglike
6 05 n 01 pet_dog 0 003 @ 3 n 0000 @ 5 n 0000 ~i 7 n 0000 | both
7 05 n 01 Rex 0 001 @i 6 n 0000 | one of them
"""


def load(name):
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "examples" / name)))


@pytest.fixture(scope="module")
def mammals():
    return load("wordnet_mammals.py")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data.noun").write_text(NOUNS)
    return tmp_path


def test_ancestors_come_through_every_parent(mammals, folder):
    names, links, ancestors = mammals.read_subtree(folder / "data.noun", "mammal")
    assert names == ["mammal", "pet", "carnivore", "pet dog", "canine", "Rex"]
    assert len(links) == 6
    assert ancestors.sum(1).tolist() == [0, 1, 1, 4, 2, 5]


def test_mean_average_precision(mammals):
    places = torch.tensor([[0.0], [3.0], [5.0], [5.5]])
    ancestors = torch.tensor([[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]]).bool()
    want = (1 / 3 + (1 / 2 + 2 / 3) / 2 + 1) / 3
    assert mammals.mean_average_precision(places / 100, ancestors, "poincare") == pytest.approx(want)


@pytest.mark.parametrize("model", ["poincare", "lorentz"])
def test_both_libraries_find_the_same_points(mammals, folder, model):
    *_, ancestors = mammals.read_subtree(folder / "data.noun", "mammal")
    found = []
    for library in mammals.LIBRARIES:
        torch.manual_seed(0)
        options = SimpleNamespace(library=library, model=model, dtype="float64", dim=2, epochs=10, lr=0.1)
        found.append(mammals.train(ancestors, options))
    assert found[0][:, -2:].norm(dim=1).max() > 0.1
    torch.testing.assert_close(*found, atol=1e-5, rtol=0)  # geoopt's c is 1 to float32's precision


def test_the_disc_is_drawn(mammals, folder):
    mammals.main(["--wordnet", str(folder), "--dim", "2", "--epochs", "10", "--plot", str(folder / "disc.png")])
    with Image.open(folder / "disc.png") as image:
        assert image.convert("L").getextrema() == (0, 255)


@pytest.mark.skipif(not WORDNET.is_dir(), reason="needs Debian's wordnet-base")
def test_the_mammals_are_embedded_well(mammals):
    assert mammals.main([]) >= 0.9


def test_the_classifier_learns_alike_on_both_libraries():
    mnist = load("mnist.py")
    ours, theirs = (mnist.main(["--data", "digits", "--epochs", "8", "--library", name]) for name in mnist.HEADS)
    assert ours > 0.9
    assert ours == pytest.approx(theirs, abs=0.01)
    head, twin, features = mnist.Head(8, 4, 3), mnist.GeooptHead(8, 4, 3), torch.randn(5, 8)
    twin.load_state_dict(head.state_dict(), strict=False)
    torch.testing.assert_close(head(features), twin(features))

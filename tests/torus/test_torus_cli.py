import sys

import pytest
from matplotlib.image import imread

from hypkern.cli import main


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_default_run_prints_and_draws(capsys):
    main(["torus"])
    out = capsys.readouterr().out
    assert "+6.189520e-02  cos 1    cos 1" in out
    assert "true cost: 2 × degenerate, 2 × saddle, 4 × spiral attractor" in out
    assert "0.250000  0.250000  spiral attractor  -1.09662 ± 1.89941i" in out
    assert "1 mode: 4 × centre, 4 × saddle" in out
    height, width, _ = imread("torus.png").shape
    assert width > 3 * height


def test_the_disc_gan_takes_its_curvature(capsys):
    main(["torus", "disc", "--curvature", "0", "--modes", "3"])
    assert "0.500000  0.500000  spiral attractor  -9.8696 ± 17.0947i" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("2.5", "(not isolated)"),
        ("1e-40 * np.cos(2 * np.pi * d.numpy())", "true cost: 2 × degenerate"),
        ("1e40 * (4 * np.pi * d).sin() * (4 * np.pi * g).sin()", "and 8 more"),
    ],
)
def test_a_cost_from_a_file(tmp_path, capsys, formula, expected):
    (tmp_path / "mine.py").write_text(f"import numpy as np\ndef cost(d, g):\n    return {formula}\n")
    main(["torus", "mine.py", "--modes", "0", "--out", "new/mine.svg"])
    assert expected in capsys.readouterr().out
    assert "<svg" in (tmp_path / "new/mine.svg").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("ignore:some equilibria were missed")
@pytest.mark.parametrize("library", ["torch", "numpy"])
def test_a_cost_with_kinks_takes_its_tolerance(tmp_path, capsys, library):
    """The flow runs into both kinks and stays on them. Its one smooth rest point has the eigenvalue π² twice."""
    source = f"from {library} import pi, sin\ndef cost(d, g):\n"
    convert = "    d, g = d.numpy(), g.numpy()\n" if library == "numpy" else ""
    (tmp_path / "kinks.py").write_text(source + convert + "    return abs(sin(pi * g)) - abs(sin(pi * d))\n")
    main(["torus", "kinks.py", "--tolerance", "1e-2", "--modes", "2"])
    out = capsys.readouterr().out
    assert "true cost: 1 × node repulsor\n" in out
    assert "0.500000  0.500000  node repulsor     9.869" in out
    assert imread("torus.png").size


def test_a_cost_imports_its_neighbours(tmp_path, capsys):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/torus_height.py").write_text("HEIGHT = 2\n")
    (tmp_path / "model/torus_offset.py").write_text("OFFSET = 0.5\n")
    (tmp_path / "model/mine.py").write_text(
        "from torus_height import HEIGHT\n"
        "def cost(d, g):\n    import torus_offset\n    return HEIGHT + torus_offset.OFFSET\n"
    )
    before = list(sys.path)
    main(["torus", "model/mine.py", "--modes", "0"])
    assert "Constant +2.5," in capsys.readouterr().out
    assert sys.path == before


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["--grid", "8"], "too coarse"),
        (["--modes", "-1"], "at least 0"),
        (["--curvature", "2"], "only the disc GAN"),
        (["disc", "--curvature", "-1"], "from 0 to 10"),
        (["gaussian"], "exponential, disc or a .py file"),
        (["missing.py"], "missing.py"),
        (["empty.py"], "must define cost"),
        (["bilinear.py"], "not periodic"),
    ],
)
def test_mistakes_get_one_line(tmp_path, argv, message):
    (tmp_path / "empty.py").touch()
    (tmp_path / "bilinear.py").write_text("def cost(d, g):\n    return d * g\n")
    with pytest.raises(SystemExit, match=message):
        main(["torus", *argv])
    assert not (tmp_path / "torus.png").exists()

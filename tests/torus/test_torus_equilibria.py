import itertools
import math
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import cos, sin

from hypkern import torus
from hypkern.torus import Mode, Series

TAU = 2 * math.pi
WAVES = list(itertools.product(["sin", "cos"], repeat=2))

pytestmark = pytest.mark.filterwarnings("error")


def census(cost):
    return Counter(point.kind if point.isolated else "set" for point in torus.equilibria(cost))


def nearest(points, position):
    return min(points, key=lambda point: np.abs((np.subtract(point.position, position) + 0.5) % 1 - 0.5).max())


@pytest.mark.parametrize("waves", WAVES)
@pytest.mark.parametrize(("m", "n"), list(itertools.product([1, 2, 3], repeat=2)))
def test_one_mode_has_a_lattice_of_centres_and_saddles(m, n, waves):
    series = Series([Mode(-0.7, (m, n), waves)])
    points = torus.equilibria(series)
    assert Counter(point.kind for point in points) == {"centre": 4 * m * n, "saddle": 4 * m * n}
    for point in points:
        value = float(series(*point.position))
        if point.kind == "centre":
            assert value == pytest.approx(0, abs=1e-12)
            assert point.eigenvalues == pytest.approx([-0.7j * TAU**2 * m * n, 0.7j * TAU**2 * m * n])
        else:
            assert abs(value) == pytest.approx(0.7)
            assert point.eigenvalues == pytest.approx(sorted([-(TAU**2) * m**2 * value, TAU**2 * n**2 * value]))


@pytest.mark.parametrize(
    ("dd", "dg", "gg", "kind"),
    [
        (1, 0.5, 1, "saddle"),
        (-1, 0, -2, "saddle"),
        (1, 2, 1, "centre"),
        (-1, 1, 0, "spiral attractor"),
        (1e-6, 1, 0, "spiral repulsor"),
        (-3, 1, 0, "node attractor"),
        (1, 0, -1, "node repulsor"),
        (2, 1, 0, "node repulsor"),
        (1, 0, 0, "degenerate"),
        (1, 2, 4, "degenerate"),
        (0, 0, 0, "degenerate"),
    ],
)
def test_every_kind(dd, dg, gg, kind):
    def cost(d, g):
        x, y = sin(TAU * (d - 0.31)) / TAU, sin(TAU * (g - 0.77)) / TAU
        return dd * x**2 / 2 + dg * x * y + gg * y**2 / 2 + 50 * (x**4 + y**4)

    point = nearest(torus.equilibria(cost), (0.31, 0.77))
    assert (point.kind, point.isolated) == (kind, True)
    assert point.position == pytest.approx((0.31, 0.77), abs=1e-5)
    assert point.eigenvalues == pytest.approx(np.sort_complex(np.linalg.eigvals([[dd, dg], [-dg, -gg]])), abs=1e-6)


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (lambda d, g: 1.1, {"set": 1}),
        (lambda d, g: sin(TAU * d) ** 2 + cos(TAU * d) ** 2, {"set": 1}),
        (lambda d, g: cos(TAU * d + 0.3), {"set": 2}),
        (lambda d, g: np.cos(3 * TAU * g.numpy()), {"set": 6}),
        (lambda d, g: cos(TAU * (3 * d - 2 * g).float() + 0.3), {"set": 2}),
        (lambda d, g: (sin(TAU * d + 0.1) * sin(TAU * g + 0.2)) ** 2, {"set": 1, "saddle": 4}),
        (
            lambda d, g: (cos(TAU * d) + cos(TAU * g) - 1) ** 2,
            {"set": 1, "saddle": 2, "node attractor": 1, "node repulsor": 1},
        ),
        (lambda d, g: sin(TAU * d / 2 + 0.1) ** 4 * (2 + cos(TAU * g)), {"set": 1, "saddle": 1, "node attractor": 1}),
        (lambda d, g: (sin(TAU * d + 0.1) + cos(TAU * g) - 0.5).relu() ** 3, {"set": 1, "saddle": 1}),
        (lambda d, g: sin(TAU * d / 2 + 0.1) ** 8 + sin(TAU * g / 2 + 0.3) ** 8, {"degenerate": 3, "saddle": 1}),
        (lambda d, g: cos(TAU * d + 0.1) + 1e-12 * cos(TAU * g + 0.2), {"degenerate": 4}),
        (
            lambda d, g: cos(TAU * d + 0.1) + 1e-7 * cos(20 * TAU * g + 0.2),
            {"saddle": 40, "node attractor": 20, "node repulsor": 20},
        ),
        (lambda d, g: sin(200 * TAU * d + 0.1) * sin(TAU * g), {"saddle": 800, "centre": 800}),
    ],
    ids=[
        "constant",
        "constant but for rounding",
        "ignores theta_g",
        "ignores theta_d",
        "slanted circles",
        "crossing circles",
        "small ring",
        "flat valley",
        "plateau",
        "flat points",
        "almost ignores theta_g",
        "faint ripple",
        "high frequency",
    ],
)
def test_awkward_landscapes(cost, expected):
    assert census(cost) == expected


@pytest.mark.parametrize(
    ("cost", "scale"),
    [
        (lambda d, g: 1e-200 * sin(TAU * d) * sin(TAU * g), 1e-200),
        (lambda d, g: 1e200 * sin(TAU * d) * sin(TAU * g), 1e200),
        (lambda d, g: 1e9 + sin(TAU * d) * sin(TAU * g), 1),
        (lambda d, g: sin(TAU * d.float()) * sin(TAU * g.float()), 1),
        (lambda d, g: np.sin(TAU * d.numpy()) * np.sin(TAU * g.numpy()), 1),
        (lambda d, g: sin(TAU * d) * sin(TAU * g).detach(), 1),
        (lambda d, g: sin(2 * 3.141593 * d) * sin(2 * 3.141593 * g), 1),
    ],
    ids=["tiny", "huge", "offset", "float32", "numpy", "detached", "rounded pi"],
)
def test_how_a_cost_is_written_does_not_matter(cost, scale):
    def moved(d, g):
        return cost(d - 0.123, g - 0.456)

    assert census(cost) == census(moved) == {"centre": 4, "saddle": 4}
    point = nearest(torus.equilibria(moved), (0.123, 0.456))
    assert point.position == pytest.approx((0.123, 0.456), abs=1e-6)
    assert point.eigenvalues[1] / scale == pytest.approx(1j * TAU**2, rel=1e-5)


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_gradients_may_be_switched_off_outside(mode):
    with mode():
        assert census(Series([Mode(1, (1, 1), ("sin", "cos"))])) == {"centre": 4, "saddle": 4}


def test_parameters_of_the_cost_get_no_gradient():
    weight = torch.nn.Parameter(torch.tensor(2.0))
    assert census(lambda d, g: weight * sin(TAU * d) + cos(TAU * g))["saddle"] == 2
    assert weight.grad is None


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_random_series_have_as_many_saddles_as_other_points(seed):
    rng = np.random.default_rng(seed)
    series = Series(Mode(rng.normal(), tuple(rng.integers(1, 6, 2)), WAVES[rng.integers(4)]) for _ in range(12))
    points = torus.equilibria(series)
    assert 2 * sum(point.kind == "saddle" for point in points) == len(points) > 0
    at = torch.tensor([point.position for point in points], dtype=torch.float64, requires_grad=True)
    assert torch.autograd.grad(series(*at.T).sum(), at)[0].abs().max() < 1e-8


def test_equilibria_on_a_kink_are_reported_missing():
    with pytest.warns(RuntimeWarning, match="missed"):
        torus.equilibria(lambda d, g: sin(TAU * d) * sin(TAU * g) + 0.05 * sin(math.pi * d).abs() * cos(TAU * g + 1))


def test_too_many_equilibria_are_refused():
    with pytest.raises(ValueError, match="too many equilibria"):
        torus.equilibria(Series([Mode(1, (300, 300), ("sin", "sin"))]))

import itertools
import math

import numpy as np
import pytest
import torch
from torch import sin

from hypkern import torus
from hypkern.torus import Mode, Series

TAU = 2 * math.pi
SS, CC = ("sin", "sin"), ("cos", "cos")
WAVES = list(itertools.product(["sin", "cos"], repeat=2))
ONE = Series([Mode(1, (1, 1), SS)])


@pytest.mark.parametrize(("frequencies", "waves"), list(zip([(1, 1), (1, 2), (3, 1), (2, 3)], WAVES, strict=True)))
def test_one_mode_conserves_its_quantity_but_not_the_cost(frequencies, waves):
    series = Series([Mode(0.05, frequencies, waves)], constant=1.0)
    orbit = torus.nash_flow(series, [(0.03, 0.06), (0.4, 0.72)], 1)
    assert orbit.positions.shape == (501, 2, 2)
    quantity = torus.conserved_quantity(series)(*orbit.positions.unbind(-1))
    assert (quantity - quantity[0]).abs().max() < 1e-8
    assert ((quantity > 0.05) & (quantity < 0.999)).all()
    assert series(*orbit.positions.unbind(-1)).std(0).min() > 1e-3


@pytest.mark.parametrize("t_end", [0.05, -0.05, 0])
@pytest.mark.parametrize(
    ("write", "scale"),
    [
        (lambda f: f, 1),
        (lambda f: lambda d, g: 1e-100 * f(d, g), 1e-100),
        (lambda f: lambda d, g: 1e100 * f(d, g), 1e100),
        (lambda f: lambda d, g: f(d.float(), g.float()), 1),
        (lambda f: lambda d, g: f(d, g).numpy(), 1),
    ],
    ids=["plain", "tiny", "huge", "float32", "numpy"],
)
def test_the_discriminator_ascends_and_the_generator_descends(write, scale, t_end):
    cost = write(lambda d, g: torch.cos(TAU * d) + 2 * torch.cos(TAU * g))
    times, positions = torus.nash_flow(cost, (0.3, 0.1), t_end / scale, samples=11)
    # For θ' = −k·2π·sin 2πθ, tan πθ decays as exp(−4π²·k·t).
    decay = torch.exp(-(TAU**2) * times[:, None] * scale * torch.tensor([1, -2]))
    exact = torch.atan(torch.tan(math.pi * torch.tensor([0.3, 0.1], dtype=torch.float64)) * decay) / math.pi
    assert float(times[-1]) == t_end / scale
    assert (positions - exact).abs().max() < 1e-6


def test_nothing_moves_under_a_constant():
    for orbit in (
        torus.nash_flow(lambda d, g: 3, (0.2, 1.4), 10),
        torus.alternating_descent(Series([]), (0.2, 1.4), 3, 1),
    ):
        assert orbit.positions.unique(dim=0).tolist() == [[0.2, 1.4]]


def test_the_generator_steps_against_the_updated_discriminator():
    start = torch.tensor([0.1, 0.2], dtype=torch.float64)
    times, positions = torus.alternating_descent(ONE, start, 1, 0.01)
    d = 0.1 + 0.01 * TAU * math.cos(TAU * 0.1) * math.sin(TAU * 0.2)
    g = 0.2 - 0.01 * TAU * math.sin(TAU * d) * math.cos(TAU * 0.2)
    assert positions.flatten().tolist() == pytest.approx([0.1, 0.2, d, g], abs=1e-14)
    assert times.tolist() == [0, 0.01]
    assert start.tolist() == [0.1, 0.2]


def test_descent_approaches_the_flow_at_first_order():
    end = torus.nash_flow(ONE, (0.1, 0.05), 0.1).positions[-1]
    coarse, fine = (
        (torus.alternating_descent(ONE, (0.1, 0.05), steps, 0.1 / steps).positions[-1] - end).norm()
        for steps in (100, 200)
    )
    assert float(coarse / fine) == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize(
    ("first", "second", "position", "eigenvalue", "predicted", "kind"),
    [
        ((1, (1, 1), SS), (0.03, (3, 5), CC), (0, 0), 9.474820 + 33.958324j, "spiral repulsor", "spiral repulsor"),
        ((1, (1, 1), SS), (-0.03, (3, 5), CC), (0, 0), -9.474820 + 33.958324j, "spiral attractor", "spiral attractor"),
        ((-1, (1, 1), SS), (0.03, (3, 5), CC), (0, 0), 9.474820 + 33.958324j, "spiral repulsor", "spiral repulsor"),
        ((1, (1, 1), CC), (0.1, (1, 2), CC), (0.25, 0.234366), 40.829379j, "centre", "centre"),
        ((1, (1, 1), SS), (0.1, (2, 2), CC), (0, 0), 36.182567j, "centre", "centre"),
        ((1, (1, 2), SS), (0.1, (1, 1), CC), (0, 0), 78.858077j, "undecided", "centre"),
    ],
)
def test_two_mode_examples(first, second, position, eigenvalue, predicted, kind):
    series = Series([Mode(*first), Mode(*second)])
    point = min(torus.equilibria(series), key=lambda point: math.dist(point.position, position))
    assert point.position == pytest.approx(position, abs=1e-6)
    assert (point.kind, point.eigenvalues[1]) == (kind, pytest.approx(eigenvalue, abs=1e-5))
    prediction = min(torus.two_mode_criterion(series), key=lambda each: math.dist(each.centre, position))
    assert (prediction.kind, prediction.trace) == (predicted, pytest.approx(2 * eigenvalue.real, abs=1e-5))


def test_an_undecided_centre_can_be_a_slow_spiral():
    series = Series([Mode(1, (1, 2), SS), Mode(0.1, (1, 1), CC)])
    d, g = torus.nash_flow(series, (0.02, 0), 0.1, samples=20001).positions.T
    (back,) = ((g[:-1] > 0) & (g[1:] <= 0) & (d[1:] > 0)).nonzero()[0]
    assert float(d[back]) == pytest.approx(0.020038, abs=1e-6)


def test_the_criterion_agrees_with_the_jacobian():
    rng = np.random.default_rng(1)
    pairs = [((3, 1), (1, 1)), ((2, 3), (1, 1)), *rng.integers([[1], [0]], [[4], [6]], (20, 2, 2)).tolist()]
    seen = set()
    for m, n in pairs:
        if not any(n) or m == n:
            continue
        a, waves = rng.normal(), tuple(str(rng.choice(["sin", "cos"])) if k else "cos" for k in n)
        series = Series([Mode(a, m, WAVES[rng.integers(4)]), Mode(a * rng.choice([-1e-3, 1e-3]), n, waves)])
        points, predictions = torus.equilibria(series), torus.two_mode_criterion(series)
        assert len(predictions) == 4 * m[0] * m[1]
        for prediction in predictions:
            gaps = np.abs((np.array([point.position for point in points]) - prediction.position + 0.5) % 1 - 0.5).max(1)
            point = points[gaps.argmin()]
            assert gaps.min() < 1e-5
            if prediction.kind != "undecided":
                assert point.kind == prediction.kind
                assert sum(point.eigenvalues).real == pytest.approx(prediction.trace, rel=0.02)
            seen.add((prediction.kind, n[0] == n[1]))
    assert seen >= set(itertools.product(["spiral attractor", "spiral repulsor", "centre"], [False, True]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: torus.nash_flow(ONE, (0.1, 0.2, 0.3), 1), "start must be"),
        (lambda: torus.nash_flow(ONE, (0.1, math.nan), 1), "start must be"),
        (lambda: torus.nash_flow(ONE, (0.1, 0.2), math.inf), "t_end must be finite"),
        (lambda: torus.nash_flow(lambda d, g: 1e12 * sin(TAU * d), (0.1, 0.2), 1), "too long"),
        (lambda: torus.alternating_descent(ONE, (0.1, 0.2), 10, -0.1), "lr positive"),
        (lambda: torus.two_mode_criterion(ONE), "exactly 2"),
        (lambda: torus.conserved_quantity(Series([Mode(1, (0, 1), CC)])), "no centres"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()

import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import cos, sin

from hypkern import torus
from hypkern.torus import Mode, Series

TAU = 2 * math.pi

factors = st.tuples(st.integers(0, 40), st.sampled_from(["sin", "cos"])).filter(lambda f: f != (0, "sin"))
pairs = st.tuples(factors, factors).filter(lambda pair: pair[0][0] + pair[1][0])
amplitudes = st.floats(1e-3, 1) | st.floats(-1, -1e-3)


@given(st.dictionaries(pairs, amplitudes, max_size=6), st.floats(-5, 5, allow_subnormal=False))
def test_a_trigonometric_polynomial_gives_back_its_terms(terms, constant):
    def cost(d, g):
        return constant + sum(
            a * getattr(torch, u)(TAU * m * d) * getattr(torch, v)(TAU * n * g) for ((m, u), (n, v)), a in terms.items()
        )

    series = torus.fourier_series(cost)
    found = {tuple(zip(mode.frequencies, mode.waves, strict=True)): mode.amplitude for mode in series.modes}
    assert found == pytest.approx(terms, abs=1e-12)
    assert series.constant == pytest.approx(constant, abs=1e-12)
    sizes = np.abs([mode.amplitude for mode in series.modes])
    assert (np.diff(sizes) <= 1e-9).all()
    d, g = torch.linspace(-1, 2, 7).double()[:, None], torch.linspace(0.1, 0.8, 5).double()
    assert (series(d, g) - cost(d, g)).abs().max() < 1e-11
    assert series(d, g).shape == (7, 5)


def in_place(d, g):
    d *= TAU
    return sin(d) * cos(2 * TAU * g)


@pytest.mark.parametrize(
    ("cost", "amplitude"),
    [
        (lambda d, g: np.sin(TAU * d.numpy()) * np.cos(2 * TAU * g.numpy()), 1),
        (lambda d, g: sin(TAU * d.float()) * cos(2 * TAU * g.float()), 1),
        (lambda d, g: sin(TAU * d.float()) * cos(2 * TAU * g), 1),
        (lambda d, g: sin(2 * 3.141593 * d) * cos(4 * 3.141593 * g), 1),
        (lambda d, g: 1e9 + sin(TAU * d) * cos(2 * TAU * g), 1),
        (lambda d, g: 1e-200 * sin(TAU * d) * cos(2 * TAU * g), 1e-200),
        (lambda d, g: 1e200 * sin(TAU * d) * cos(2 * TAU * g), 1e200),
        (in_place, 1),
    ],
    ids=["numpy", "float32", "partly float32", "rounded pi", "offset", "tiny", "huge", "in place"],
)
def test_rounding_error_is_not_reported_as_modes(cost, amplitude):
    assert torus.fourier_series(cost).modes == ((pytest.approx(amplitude, rel=1e-5, abs=0), (1, 2), ("sin", "cos")),)


@pytest.mark.parametrize("value", [0, 0.1, np.float32(2), torch.tensor(3.0)])
def test_a_constant_has_no_modes(value):
    series = torus.fourier_series(lambda d, g: value)
    assert series.modes == ()
    assert float(series.truncate(3)(0.2, 0.7)) == pytest.approx(float(value), abs=1e-15)


@pytest.mark.parametrize("frequency", [16, 31, 32, 33, 64, 96])
@pytest.mark.parametrize("wave", ["sin", "cos"])
def test_a_frequency_that_aliases_is_refused_or_resolved(frequency, wave):
    def cost(d, g):
        return cos(TAU * d) + 1e-5 * getattr(torch, wave)(TAU * frequency * g)

    with pytest.raises(ValueError, match="32 × 32 is too coarse"):
        torus.fourier_series(cost, 32)
    assert torus.fourier_series(cost).modes[1:] == ((pytest.approx(1e-5), (0, frequency), ("cos", wave)),)


def test_an_odd_grid_keeps_its_highest_frequency():
    (mode,) = torus.fourier_series(lambda d, g: sin(2 * TAU * d), 5).modes
    assert mode == (pytest.approx(1), (2, 0), ("sin", "cos"))


def test_a_kink_needs_a_tolerance():
    def cost(d, g):
        return sin(math.pi * d).abs()

    with pytest.raises(ValueError, match=r"too coarse.*kink"):
        torus.fourier_series(cost)
    series = torus.fourier_series(cost, tolerance=1e-2)
    assert (series.constant, series.modes[0].amplitude) == pytest.approx((2 / math.pi, -4 / (3 * math.pi)), rel=1e-2)


@pytest.mark.parametrize(
    "analyse",
    [
        torus.fourier_series,
        torus.equilibria,
        lambda cost: torus.nash_flow(cost, (0.1, 0.3), 1),
        lambda cost: torus.alternating_descent(cost, (0.1, 0.3), 1, 0.1),
    ],
)
@pytest.mark.parametrize(
    ("cost", "message"),
    [
        (lambda d, g: sin(d) * sin(TAU * g), "not periodic: adding 1 to theta_d"),
        (lambda d, g: 1e-30 * sin(math.pi * g), "not periodic: adding 1 to theta_g"),
        (lambda d, g: 1e6 + g * (1 - g), "not periodic"),
        (lambda d, g: sin(TAU * d).log(), "not finite at"),
        (lambda d, g: math.inf, "not finite at"),
        (lambda d, g: torch.exp(1j * TAU * d), "complex"),
        (lambda d, g: sin(TAU * d).mean(), "elementwise"),
        (lambda d, g: sin(TAU * d)[:, None] * sin(TAU * g), "elementwise"),
        (lambda d, g: sin(TAU * d) + torch.rand(d.shape, generator=torch.Generator().manual_seed(0)), "random"),
        (lambda d, g: sin(TAU * 54321 * d), "too coarse"),
    ],
)
def test_a_bad_cost_is_named(analyse, cost, message):
    with pytest.raises(ValueError, match=message):
        analyse(cost)


def test_a_pole_on_the_grid_is_located():
    with pytest.raises(ValueError, match=r"not finite at .* \(0, 0\)"):
        torus.fourier_series(lambda d, g: 1 / sin(math.pi * d) ** 2)


def test_a_series_merges_ranks_and_truncates():
    big, small = Mode(-2.0, (1, 0), ("sin", "cos")), Mode(0.75, (1, 1), ("cos", "cos"))
    series = Series([small, big, small], constant=5.0)
    assert series.modes == (big, small._replace(amplitude=1.5))
    assert float(series.truncate(1)(0.25, 0.3)) == pytest.approx(3)
    assert series.truncate(9).modes == series.modes


def test_equal_amplitudes_rank_by_frequency():
    series = torus.fourier_series(lambda d, g: sum(cos(TAU * m * d) for m in range(1, 9)))
    assert [mode.frequencies[0] for mode in series.modes] == list(range(1, 9))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Series([Mode(1, (0, 1), ("sin", "sin"))]), "whole frequencies"),
        (lambda: Series([Mode(1, (1.5, 1), ("sin", "sin"))]), "whole frequencies"),
        (lambda: Series([Mode(1, (1, 1), ("tan", "sin"))]), "waves"),
        (lambda: Series([Mode(math.nan, (1, 1), ("sin", "sin"))]), "finite amplitude"),
        (lambda: Series([]).truncate(-1), "at least 0"),
        (lambda: torus.fourier_series(Series([]), 10**6), "grid must be"),
        (lambda: torus.fourier_series(Series([]), tolerance=math.nan), "tolerance must be"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()

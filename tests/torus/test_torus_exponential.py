"""The exponential GAN against values from separate quadrature and exact root isolation."""

import itertools
import math

import numpy as np
import pytest
import torch

from hypkern import torus

GAN = torus.ExponentialGAN()
SPIRAL = math.pi**2 / 9 * (-1 + 1j * math.sqrt(3))
CORNERS = [(0, 0), (0, 0.5), (0.5, 0), (0.5, 0.5)]
AMPLITUDES = {
    (1, 1): 0.0618952012,
    (2, 0): -0.0154283939,
    (1, 2): 0.0106034316,
    (1, 0): 0.0099720447,
    (0, 1): -0.0053817512,
    (2, 1): -0.0051958130,
    (1, 3): 0.0018157891,
    (0, 2): -0.0017235335,
    (2, 2): -0.0016581689,
    (0, 3): -0.0004200290,
}
# By the number of modes kept: an interior equilibrium, its eigenvalue, and the largest error of the truncation.
INTERIOR = {
    1: ((0.250000, 0.250000), 2.443525j, 5.33e-2),
    2: ((0.250000, 0.250000), -1.218177 + 2.118220j, 3.78e-2),
    3: ((0.250000, 0.224056), -1.218177 + 2.386322j, 2.72e-2),
    4: ((0.250000, 0.248382), -1.218177 + 2.137687j, 1.73e-2),
    5: ((0.236944, 0.235788), -1.278055 + 2.306638j, 1.19e-2),
    6: ((0.249526, 0.247911), -1.226044 + 2.138825j, 6.67e-3),
    7: ((0.249481, 0.247663), -1.226958 + 1.889990j, 4.86e-3),
    8: ((0.249157, 0.247310), -1.093539 + 1.797924j, 3.13e-3),
    9: ((0.249471, 0.247713), -1.090854 + 1.964921j, 1.48e-3),
    10: ((0.253040, 0.251181), -1.064182 + 1.939167j, 1.06e-3),
}
# The same when the modes that ignore an angle are left out.
INTERIOR_OF_MIXED_MODES = {
    1: ((0.250000, 0.250000), 2.443525j, 5.33e-2),
    2: ((0.250000, 0.224056), 2.679270j, 4.27e-2),
    3: ((0.261926, 0.224636), -0.003641 + 2.724981j, 3.75e-2),
    4: ((0.262702, 0.222623), 0.006408 + 2.554901j, 3.56e-2),
    5: ((0.265424, 0.221312), 0.017005 + 2.597389j, 3.40e-2),
    6: ((0.265720, 0.220783), 0.014071 + 2.558460j, 3.36e-2),
    7: ((0.263244, 0.220697), -0.017696 + 2.530942j, 3.32e-2),
    8: ((0.263381, 0.221267), -0.021479 + 2.493149j, 3.29e-2),
    9: ((0.263787, 0.221355), -0.028423 + 2.504012j, 3.30e-2),
    10: ((0.263226, 0.221432), -0.015545 + 2.498842j, 3.30e-2),
}
AT_CORNERS = {
    1: [(-2.443525, 2.443525)] * 4,
    2: [(-0.007170, 2.443525), (-2.443525, 4.879879), (-2.443525, 4.879879), (-0.007170, 2.443525)],
    3: [(-0.425777, 4.117951), (-0.769098, 4.461272), (-4.117951, 5.298486), (0.411436, 0.769098)],
    4: [(-0.819458, 4.117951), (-0.769098, 4.067592), (-4.117951, 5.692166), (0.769098, 0.805117)],
    5: [(-0.819458, 3.905488), (-0.556635, 4.067592), (-4.330414, 5.692166), (0.805117, 0.981561)],
    6: [(0.001032, 3.700366), (-0.351512, 3.247102), (-4.535537, 6.512656), (-0.015373, 1.186683)],
    7: [(-0.070652, 4.345526), (-0.996673, 3.318786), (-5.180697, 6.584341), (-0.087057, 1.831844)],
    8: [(-0.070652, 4.073357), (-1.268842, 3.318786), (-5.452867, 6.584341), (-0.087057, 1.559674)],
    9: [(0.191195, 3.811509), (-1.530690, 3.580634), (-5.714714, 6.846188), (0.174790, 1.297827)],
    10: [(0.191195, 3.662270), (-1.381451, 3.580634), (-5.863953, 6.846188), (0.174790, 1.447065)],
}
EXTRA_SADDLES = {
    3: {(0.406152, 0.5): (-0.753392, 0.639217)},
    4: {(0.366754, 0.5): (-1.344175, 0.514942)},
    5: {(0.366754, 0.5): (-1.344175, 0.727405)},
    6: {(0.004007, 0): (-0.002064, 3.699321)},
    9: {(0.052707, 0): (-0.372002, 3.651433), (0.430784, 0.5): (-0.333310, 1.186316)},
    10: {(0.052707, 0): (-0.372002, 3.502195), (0.430784, 0.5): (-0.333310, 1.335555)},
}


@pytest.fixture(scope="module")
def series():
    return torus.fourier_series(GAN)


def expect(points, position, eigenvalues):
    """Check the equilibrium at `position` and its mirror images; return how many they are."""
    low, high = eigenvalues
    if isinstance(high, complex):
        kind = "spiral attractor" if high.real < 0 else "spiral repulsor" if high.real > 0 else "centre"
    else:
        kind = "saddle" if low < 0 else "node repulsor" if low > 0 else "degenerate"
    images = set(itertools.product(*[(theta, -theta % 1) for theta in position]))
    for image in images:
        (point,) = [point for point in points if point.position == pytest.approx(image, abs=1e-6)]
        assert (point.kind, point.isolated) == (kind, True)
        assert point.eigenvalues == pytest.approx(eigenvalues, abs=1e-5)
    return len(images)


def expect_interior(small, points, position, eigenvalue, error):
    theta = torch.arange(64, dtype=torch.float64) / 64
    assert float(f"{(GAN(theta[:, None], theta) - small(theta[:, None], theta)).abs().max():.2e}") == error
    return expect(points, position, (eigenvalue.conjugate(), eigenvalue))


@pytest.mark.parametrize(
    ("point", "value", "gradient"),
    [
        ((0.1, 0.3), -1.4159910649, (0.21842698, -0.20248482)),
        ((0.4, 0.15), -1.4426896096, (-0.36129732, 0.42363297)),
        ((0.25, 0.75), -math.log(4), (0, 0)),
        ((0, 0.5), -1.4527993909, (0, 0)),
        ((0.5, 0), -1.5169290534, (0, 0)),
        ((0, 0), -1.3469251361, (0, 0)),
        ((0.5, 0.5), -1.3660687612, (0, 0)),
    ],
)
def test_cost(point, value, gradient):
    at = torch.tensor(point, dtype=torch.float64, requires_grad=True)
    assert GAN(*at).item() == pytest.approx(value, abs=1e-9)
    assert torch.autograd.grad(GAN(*at), at)[0].tolist() == pytest.approx(gradient, abs=1e-8)


@pytest.mark.parametrize("grid", [None, 32, 64])
def test_coefficients(grid):
    series = torus.fourier_series(GAN, grid)
    assert series.constant == pytest.approx(-1.4017797545, abs=1e-9)
    assert [mode.frequencies for mode in series.modes[:10]] == list(AMPLITUDES)
    assert [mode.amplitude for mode in series.modes[:10]] == pytest.approx(list(AMPLITUDES.values()), abs=1e-9)
    assert {mode.waves for mode in series.modes} == {("cos", "cos")}


@pytest.mark.parametrize("expanded", [False, True])
def test_equilibria_of_the_true_cost(series, expanded):
    points = torus.equilibria(series if expanded else GAN)
    at_corners = [(0, 3.682558), (-1.179766, 3.784022), (-6.435032, 6.879254), (0, 1.357921)]
    count = expect(points, (0.25, 0.25), (SPIRAL.conjugate(), SPIRAL))
    count += sum(expect(points, *row) for row in zip(CORNERS, at_corners, strict=True))
    assert len(points) == count == 8


@pytest.mark.parametrize(
    ("write", "tolerance"),
    [(lambda d, g: GAN(d, g), 1e-6), (lambda d, g: GAN(d, g).numpy(), 1e-5), (lambda d, g: GAN(d.float(), g), 1e-5)],
)
def test_degenerate_points_off_the_grid_are_found_once(write, tolerance):
    points = torus.equilibria(lambda d, g: write(d - 0.1234, g - 0.377))
    assert len(points) == 8
    flat = [point.position for point in points if point.kind == "degenerate"]
    np.testing.assert_allclose(flat, np.add([(0, 0), (0.5, 0.5)], (0.1234, 0.377)), rtol=0, atol=tolerance)


@pytest.mark.parametrize("count", INTERIOR)
def test_equilibria_of_truncations(series, count):
    small = series.truncate(count)
    points = torus.equilibria(small)
    rest = [*zip(CORNERS, AT_CORNERS[count], strict=True), *EXTRA_SADDLES.get(count, {}).items()]
    assert len(points) == expect_interior(small, points, *INTERIOR[count]) + sum(expect(points, *row) for row in rest)


@pytest.mark.parametrize("count", INTERIOR_OF_MIXED_MODES)
def test_leaving_out_the_one_angle_modes_loses_the_damping(series, count):
    small = torus.Series([mode for mode in series.modes if all(mode.frequencies)], series.constant).truncate(count)
    points = torus.equilibria(small)
    assert len(points) == expect_interior(small, points, *INTERIOR_OF_MIXED_MODES[count]) + 4


def test_two_modes_predict_the_spiral(series):
    predictions = torus.two_mode_criterion(series.truncate(2))
    assert [each.kind for each in predictions] == ["spiral attractor"] * 4
    assert [each.trace for each in predictions] == pytest.approx([2 * -1.218177] * 4, abs=1e-5)


def test_orbit():
    positions = torus.nash_flow(GAN, (0.1, 0.3), 5, samples=6).positions
    np.testing.assert_allclose(
        positions[[1, 5]], [(0.29661299, 0.34283414), (0.25144983, 0.25070472)], atol=1e-8, rtol=0
    )


def test_sampled_training_follows_the_spiral():
    flow = torus.nash_flow(GAN, (0.1, 0.3), 5)
    run = GAN.train((0.1, 0.3), steps=500, lr=0.01, batch_size=1024)
    torch.testing.assert_close(run.times, flow.times)
    assert (run.positions - flow.positions).abs().max() < 0.015
    angle = np.unwrap(np.arctan2(*(run.positions[:250] - 0.25).numpy().T))
    assert angle[-1] - angle[0] == pytest.approx(2.5 * SPIRAL.imag, rel=0.2)


def test_training_depends_on_its_seed_alone():
    state = torch.get_rng_state()
    first, again, other = (GAN.train((0.1, 0.3), 3, 0.1, seed=seed).positions for seed in (1, 1, 2))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)
    assert torch.equal(state, torch.get_rng_state())

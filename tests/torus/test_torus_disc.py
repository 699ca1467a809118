import math

import numpy as np
import pytest
import torch
from scipy.integrate import quad

from hypkern import torus


def at_the_data(c):
    """The eigenvalue where both angles are right, from the geometry of the hyperbolic plane alone."""
    if c == 0:
        return math.pi**2 * (-1 + 1j * math.sqrt(3))
    k = math.sqrt(c) / 2  # the radius and the spread, in units of the curvature's length
    decay = (math.pi * math.sinh(k) / k) ** 2
    stiffness = quad(lambda z: (1 + k * z / math.tanh(k * z)) * z * math.exp(-(z**2) / 2), 0, 12)[0]
    return decay * (-1 + 1j * math.sqrt(stiffness**2 - 1))


def jacobian_eigenvalues(gan, position):
    hessian = torch.autograd.functional.hessian(lambda at: gan(*at), torch.tensor(position, dtype=torch.float64))
    return np.sort_complex(np.linalg.eigvals(hessian.numpy() * [[1], [-1]]))


@pytest.mark.parametrize("c", [0, 1e-12, 0.1, 1, 4, 10])
def test_damping_matches_the_closed_form(c):
    assert jacobian_eigenvalues(torus.DiscGAN(c), (0.5, 0.5))[1] == pytest.approx(at_the_data(c), rel=1e-4)


def test_equilibria():
    points = torus.equilibria(torus.DiscGAN(1))
    assert [(point.position, point.kind) for point in points] == [
        ((0, 0), "saddle"),
        ((0, 0.5), "saddle"),
        ((0.5, 0), "spiral repulsor"),
        ((0.5, 0.5), "spiral attractor"),
    ]
    assert points[-1].eigenvalues[1] == pytest.approx(at_the_data(1), rel=1e-4)


def test_curvature_turns_the_repulsor_into_a_node():
    spiral, node = (jacobian_eigenvalues(torus.DiscGAN(c), (0.5, 0))[0] for c in (4.2, 4.3))
    assert spiral.real > 0 > spiral.imag
    assert node.real > 0 == node.imag


def test_the_quadrature_matches_sampling():
    gan, d, g = torus.DiscGAN(4), torch.tensor(0.2).double(), torch.tensor(0.9).double()
    latent = gan.latent(200_000, torch.Generator().manual_seed(0))
    data, generated = gan.generate(torch.tensor(0.5).double(), latent), gan.generate(g, latent)
    terms = gan.logit(d, data).sigmoid().log() + (1 - gan.logit(d, generated).sigmoid()).log()
    assert abs(gan(d, g) - terms.mean()) < 4 * terms.std() / math.sqrt(len(terms))


@pytest.mark.parametrize("c", [0, 10])
def test_the_eigenvalues_give_the_largest_stable_step(c):
    gan, eigenvalue = torus.DiscGAN(c), at_the_data(c)
    limit = 2 / (math.hypot(eigenvalue.real, abs(eigenvalue)) - eigenvalue.real)
    below, above = (torus.alternating_descent(gan, (0.5001, 0.5), 25, f * limit).positions[-1] for f in (0.9, 1.1))
    assert (below - 0.5).norm() < 1e-5
    assert (above - 0.5).norm() > 1e-3


def test_sampled_training_follows_the_flow():
    gan = torus.DiscGAN(2)
    run = gan.train((0.4, 0.6), steps=150, lr=0.002, batch_size=512)
    assert (run.positions - torus.nash_flow(gan, (0.4, 0.6), 0.3, samples=151).positions).abs().max() < 0.01
    assert (run.positions[-1] - 0.5).norm() < 0.01

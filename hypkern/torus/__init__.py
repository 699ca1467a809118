"""Explain how a two-parameter GAN trains from the Fourier modes of its cost.

A cost is a function `cost(theta_d, theta_g)` of float64 tensors, elementwise and with period 1 in each argument.
The discriminator's angle `theta_d` ascends it and the generator's angle `theta_g` descends it.
"""

from hypkern._extras import needs

with needs("torus"):
    from hypkern.torus._criteria import Prediction, conserved_quantity, two_mode_criterion
    from hypkern.torus._equilibria import Equilibrium, equilibria
    from hypkern.torus._flow import Orbit, alternating_descent, nash_flow
    from hypkern.torus._gans import DiscGAN, ExponentialGAN
    from hypkern.torus._series import Mode, Series, fourier_series

__all__ = [
    "DiscGAN",
    "Equilibrium",
    "ExponentialGAN",
    "Mode",
    "Orbit",
    "Prediction",
    "Series",
    "alternating_descent",
    "conserved_quantity",
    "equilibria",
    "fourier_series",
    "nash_flow",
    "two_mode_criterion",
]

"""Training as a continuous flow and as discrete steps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.integrate import solve_ivp
from torch import Tensor

from hypkern.torus._cost import Cost, probes, rounding
from hypkern.torus._field import differentiable, differentiate, fastest_rate

Start = Tensor | Sequence[float] | Sequence[Sequence[float]]

MAX_RADIANS = 1e5  # of the fastest oscillation: the integrator needs a few steps for each


class Orbit(NamedTuple):
    """`positions[i]` has the shape of the start and holds (theta_d, theta_g) at `times[i]`.

    Positions are continuous, so they may leave [0, 1); `positions % 1` brings them back.
    """

    times: Tensor
    positions: Tensor


def _points(start: Start) -> Tensor:
    points = torch.as_tensor(start, dtype=torch.float64).detach()
    if points.shape[-1:] != (2,) or not points.numel() or not points.isfinite().all():
        raise ValueError(f"start must be a finite pair (theta_d, theta_g) or an array of such pairs, not {start}")
    return points


def nash_flow(cost: Cost, start: Start, t_end: float, *, samples: int = 501) -> Orbit:
    """Integrate theta_d' = ∂F/∂theta_d, theta_g' = −∂F/∂theta_g, and report it at `samples` even times to `t_end`.

    `start` is one pair of angles or an array (..., 2) of them. A negative `t_end` runs the flow backwards.
    """
    points = _points(start)
    if not math.isfinite(t_end) or samples < 2:
        raise ValueError(f"t_end must be finite and samples at least 2, not {t_end} and {samples}")
    cost = differentiable(cost)
    slope, rate = float(differentiate(cost, probes()).abs().max()), fastest_rate(cost)
    if rate * abs(t_end) > MAX_RADIANS:
        raise ValueError(
            f"t_end = {t_end:g} is too long for a flow that turns at {rate:.2g} radians per unit of time. "
            f"Keep it below {MAX_RADIANS / rate:.2g}, or scale the cost down"
        )
    # Asking for more digits than the gradient has would shrink the steps to nothing.
    tolerance = max(1e-11, float(rounding(lambda at: differentiate(cost, at)).max()) / (slope or 1) / 100)

    def velocity(_: float, state: NDArray[np.float64]) -> NDArray[np.float64]:
        gradient = differentiate(cost, torch.from_numpy(state).reshape(-1, 2)).numpy()
        return (gradient * (t_end, -t_end)).ravel()

    clock = np.linspace(0, 1, samples)  # in units of t_end, which makes the solver blind to the cost's scale
    solution = solve_ivp(velocity, (0, 1), points.numpy().ravel(), "DOP853", clock, rtol=1e-13, atol=tolerance)
    if not solution.success:
        raise FloatingPointError(f"the flow could not be integrated: {solution.message}")
    return Orbit(torch.from_numpy(clock * t_end), torch.from_numpy(solution.y.T).reshape(samples, *points.shape))


def sketch_orbit(cost: Cost, start: Start, t_end: float, steps: int) -> Tensor:
    """Positions along the flow by the midpoint rule, whose fixed steps cannot shrink to nothing on a kink."""
    positions = [_points(start)]
    stride = positions[0].new_tensor([t_end, -t_end]) / steps
    for _ in range(steps):
        halfway = positions[-1] + stride / 2 * differentiate(cost, positions[-1])
        positions.append(positions[-1] + stride * differentiate(cost, halfway))
    return torch.stack(positions)


def alternating_descent(cost: Cost, start: Start, steps: int, lr: float) -> Orbit:
    """Gradient steps in turn: the discriminator ascends, then the generator descends against the new discriminator.

    Step k is reported at time k·lr, where the orbit approaches `nash_flow` as `lr` shrinks.
    """
    return alternate(differentiable(cost), start, steps, lr)


def alternate(cost: Cost, start: Start, steps: int, lr: float) -> Orbit:
    """`alternating_descent` without the checks on the cost, which may therefore be random."""
    if steps < 0 or not 0 < lr < math.inf:
        raise ValueError(f"steps must be at least 0 and lr positive and finite, not {steps} and {lr}")
    point = _points(start).clone()
    positions = point.expand(steps + 1, *point.shape).clone()
    for step in range(1, steps + 1):
        point[..., 0] += lr * differentiate(cost, point)[..., 0]
        point[..., 1] -= lr * differentiate(cost, point)[..., 1]
        positions[step] = point
    return Orbit(lr * torch.arange(steps + 1, dtype=torch.float64), positions)

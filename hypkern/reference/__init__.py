"""The textbook formulas in plain PyTorch: the baseline for tests and benchmarks. No code is shared with the kernels.

They are written to run and compile fast, with the usual small clamps. They need c > 0, and lose digits at small c,
near the rim and for nearby points.
"""

from hypkern.reference._klein import k2p, lorenz_factor, p2k, poincare_mean
from hypkern.reference._matrices import dist_matrix, hyperbolic_mlr, poincare_linear, poincare_mlr
from hypkern.reference._rows import (
    dist,
    dist0,
    expmap,
    expmap0,
    gyration,
    lambda_x,
    logmap,
    logmap0,
    mobius_add,
    mobius_fn_apply,
    mobius_linear,
    mobius_matvec,
    mobius_scalar_mul,
    project,
    sqdist,
    transp,
)

__all__ = [
    "dist",
    "dist0",
    "dist_matrix",
    "expmap",
    "expmap0",
    "gyration",
    "hyperbolic_mlr",
    "k2p",
    "lambda_x",
    "logmap",
    "logmap0",
    "lorenz_factor",
    "mobius_add",
    "mobius_fn_apply",
    "mobius_linear",
    "mobius_matvec",
    "mobius_scalar_mul",
    "p2k",
    "poincare_linear",
    "poincare_mean",
    "poincare_mlr",
    "project",
    "sqdist",
    "transp",
]

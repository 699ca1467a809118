"""Riemannian optimisers that update a parameter on the ball in one fused pass, from a dense or a sparse gradient.

A parameter's last dimension holds points of the ball if its group has a `c` (a number, a tensor or a `Curvature`), or
if it is a geoopt parameter on a Poincaré ball. One on geoopt's Lorentz manifold, or ours, is fused too. Parameters with
neither a `c` nor a manifold get PyTorch's own update.
"""

from hypkern.optim._adam import RiemannianAdam, SparseRiemannianAdam
from hypkern.optim._sgd import RiemannianSGD, SparseRiemannianSGD

__all__ = ["RiemannianAdam", "RiemannianSGD", "SparseRiemannianAdam", "SparseRiemannianSGD"]

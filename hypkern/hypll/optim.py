"""HypLL's own optimisers. They call the ball's methods."""

from hypll.optim import RiemannianAdam, RiemannianSGD

__all__ = ["RiemannianAdam", "RiemannianSGD"]

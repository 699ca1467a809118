"""geoopt's Poincaré balls, with methods that run hypkern's kernels. Needs `pip install "hypkern[geoopt]"`."""

from hypkern.geoopt._ball import PoincareBall, PoincareBallExact

__all__ = ["PoincareBall", "PoincareBallExact"]

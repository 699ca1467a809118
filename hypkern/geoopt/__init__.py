"""geoopt's Poincaré balls and Lorentz manifold, with methods that run hypkern's kernels. Needs the `geoopt` extra."""

from hypkern._extras import needs

with needs("geoopt"):
    from hypkern.geoopt._ball import PoincareBall, PoincareBallExact
    from hypkern.geoopt._lorentz import Lorentz

__all__ = ["Lorentz", "PoincareBall", "PoincareBallExact"]

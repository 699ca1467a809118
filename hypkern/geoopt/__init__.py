"""geoopt's Poincaré balls, with methods that run hypkern's kernels. Needs the `geoopt` extra."""

from hypkern._extras import needs

with needs("geoopt"):
    from hypkern.geoopt._ball import PoincareBall, PoincareBallExact

__all__ = ["PoincareBall", "PoincareBallExact"]

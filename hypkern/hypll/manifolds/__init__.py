from hypll.manifolds import Manifold

__all__ = ["Manifold"]

from hypll.manifolds.euclidean import Euclidean

__all__ = ["Euclidean"]

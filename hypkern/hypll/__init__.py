"""HypLL's Poincaré ball and layers, on hypkern's kernels. Needs the `hypll` extra.

The names are here, and in submodules laid out as HypLL's, so `hypll` in an import can become `hypkern.hypll`.
"""

from hypkern._extras import needs

with needs("hypll"):
    from hypkern.hypll.manifolds.euclidean import Euclidean
    from hypkern.hypll.manifolds.poincare_ball import Curvature, PoincareBall
    from hypkern.hypll.nn import (
        ChangeManifold,
        HAvgPool2d,
        HBatchNorm,
        HBatchNorm2d,
        HConvolution2d,
        HEmbedding,
        HFlatten,
        HLinear,
        HMaxPool2d,
        HReLU,
        TangentSequential,
    )
    from hypkern.hypll.optim import RiemannianAdam, RiemannianSGD
    from hypkern.hypll.tensors import ManifoldParameter, ManifoldTensor, TangentTensor

__all__ = [
    "ChangeManifold",
    "Curvature",
    "Euclidean",
    "HAvgPool2d",
    "HBatchNorm",
    "HBatchNorm2d",
    "HConvolution2d",
    "HEmbedding",
    "HFlatten",
    "HLinear",
    "HMaxPool2d",
    "HReLU",
    "ManifoldParameter",
    "ManifoldTensor",
    "PoincareBall",
    "RiemannianAdam",
    "RiemannianSGD",
    "TangentSequential",
    "TangentTensor",
]

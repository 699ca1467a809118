"""Operations on the Poincaré ball of curvature −c, with the names and argument order of hyptorch's `pmath`.

Every function takes any leading shape, broadcasts, and has these keywords:

- `c`: a number ≥ 0, or a tensor with one element or one per row (size 1 along `dim`). 0 is Euclidean space.
- `dim`: the dimension that holds the coordinates, counted in the broadcast shape.
- `eps`: the margin; a returned point has √c·|x| ≤ 1 − eps. An input on or outside the rim is projected to it.
"""

from hypkern.poincare._attention import attention
from hypkern.poincare._batch_norm import batch_norm
from hypkern.poincare._classifiers import _hyperbolic_softmax, dist2plane, hyperbolic_mlr, poincare_linear, poincare_mlr
from hypkern.poincare._concatenation import cat
from hypkern.poincare._cones import exterior_angle, half_aperture
from hypkern.poincare._distances import dist, dist0, dist_matrix, sqdist
from hypkern.poincare._frechet import frechet_mean, frechet_variance
from hypkern.poincare._geodesics import geodesic, geodesic_unit
from hypkern.poincare._hyptorch import (
    Arsinh,
    Artanh,
    RiemannianGradient,
    _mobius_addition_batch,
    arcosh,
    arsinh,
    artanh,
    auto_select_c,
    tanh,
)
from hypkern.poincare._images import avg_pool2d, max_pool2d, poincare_conv2d
from hypkern.poincare._klein import k2p, lorenz_factor, p2k
from hypkern.poincare._linear import mobius_linear, mobius_matvec
from hypkern.poincare._maps import expmap, expmap0, lambda_x, logmap, logmap0, project
from hypkern.poincare._means import midpoint, poincare_mean, weighted_midpoint
from hypkern.poincare._metric import egrad2rgrad, inner, norm, retr, transp0, transp0back
from hypkern.poincare._mobius import (
    gyration,
    mobius_add,
    mobius_coadd,
    mobius_cosub,
    mobius_fn_apply,
    mobius_pointwise_mul,
    mobius_scalar_mul,
    mobius_sub,
    transp,
)
from hypkern.poincare._residual import mobius_add_relu
from hypkern.poincare._retrieval import contrastive_loss, knn

__all__ = [
    "Arsinh",
    "Artanh",
    "RiemannianGradient",
    "_hyperbolic_softmax",
    "_mobius_addition_batch",
    "arcosh",
    "arsinh",
    "artanh",
    "attention",
    "auto_select_c",
    "avg_pool2d",
    "batch_norm",
    "cat",
    "contrastive_loss",
    "dist",
    "dist0",
    "dist2plane",
    "dist_matrix",
    "egrad2rgrad",
    "expmap",
    "expmap0",
    "exterior_angle",
    "frechet_mean",
    "frechet_variance",
    "geodesic",
    "geodesic_unit",
    "gyration",
    "half_aperture",
    "hyperbolic_mlr",
    "inner",
    "k2p",
    "knn",
    "lambda_x",
    "logmap",
    "logmap0",
    "lorenz_factor",
    "max_pool2d",
    "midpoint",
    "mobius_add",
    "mobius_add_relu",
    "mobius_coadd",
    "mobius_cosub",
    "mobius_fn_apply",
    "mobius_linear",
    "mobius_matvec",
    "mobius_pointwise_mul",
    "mobius_scalar_mul",
    "mobius_sub",
    "norm",
    "p2k",
    "poincare_conv2d",
    "poincare_linear",
    "poincare_mean",
    "poincare_mlr",
    "project",
    "retr",
    "sqdist",
    "tanh",
    "transp",
    "transp0",
    "transp0back",
    "weighted_midpoint",
]

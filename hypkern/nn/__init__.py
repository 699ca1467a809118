"""Hyperbolic layers. Those that hyptorch has keep its arguments, initialisation and `state_dict` keys."""

from hypkern.nn._activation import HypActivation
from hypkern.nn._batch_norm import PoincareBatchNorm
from hypkern.nn._curvature import Curvature
from hypkern.nn._hyperplanes import HyperbolicMLR, PoincareLinear, PoincareMLR
from hypkern.nn._images import PoincareAvgPool2d, PoincareConv2d, PoincareMaxPool2d
from hypkern.nn._linear import HypLinear
from hypkern.nn._lorentz import FromLorentz, LorentzLinear, LorentzMLR, ToLorentz
from hypkern.nn._maps import FromPoincare, ToPoincare
from hypkern.nn._pairs import ConcatPoincareLayer, HyperbolicDistanceLayer
from hypkern.nn._residual import PoincareResidualBlock
from hypkern.nn._sequential import FusedSequential

__all__ = [
    "ConcatPoincareLayer",
    "Curvature",
    "FromLorentz",
    "FromPoincare",
    "FusedSequential",
    "HypActivation",
    "HypLinear",
    "HyperbolicDistanceLayer",
    "HyperbolicMLR",
    "LorentzLinear",
    "LorentzMLR",
    "PoincareAvgPool2d",
    "PoincareBatchNorm",
    "PoincareConv2d",
    "PoincareLinear",
    "PoincareMLR",
    "PoincareMaxPool2d",
    "PoincareResidualBlock",
    "ToLorentz",
    "ToPoincare",
]

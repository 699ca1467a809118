"""The op table. A row here is all that an op or a layer needs to be covered by every generic test, on every back end.

Each file of this folder whose name has no leading underscore is found by itself, and may have lists `OPS` and
`LAYERS`. `_rows.py` says what a row may declare, `_geometry.py` what a geometry must, and `ball.py` is the example.
"""

from importlib import import_module
from pkgutil import iter_modules

from tests.ops._features import Feature, only
from tests.ops._geometry import Geometry
from tests.ops._kinds import (
    ANCHORS,
    BIAS,
    FACTORS,
    GROUP,
    MATRIX,
    NUMBER,
    OUT_FEATURES,
    PER_ROW,
    POINT,
    POINTS,
    TANGENT,
    VECTORS,
    WEIGHTS,
)
from tests.ops._poincare import BALL
from tests.ops._rows import Layer, Op

_FILES = [import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__) if file.name[0] != "_"]
OPS = [op for file in _FILES for op in getattr(file, "OPS", ())]
LAYERS = [layer for file in _FILES for layer in getattr(file, "LAYERS", ())]
TIMED_OPS = [op for op in OPS if op.timed]
BY_ID = {row.id: row for row in (*OPS, *LAYERS)}
assert len(BY_ID) == len(OPS) + len(LAYERS), "two rows have one id: give one of them a variant"

__all__ = [
    "ANCHORS",
    "BALL",
    "BIAS",
    "BY_ID",
    "FACTORS",
    "GROUP",
    "LAYERS",
    "MATRIX",
    "NUMBER",
    "OPS",
    "OUT_FEATURES",
    "PER_ROW",
    "POINT",
    "POINTS",
    "TANGENT",
    "TIMED_OPS",
    "VECTORS",
    "WEIGHTS",
    "Feature",
    "Geometry",
    "Layer",
    "Op",
    "only",
]

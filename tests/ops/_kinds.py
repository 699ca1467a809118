"""Kinds of argument. Those in `PER_ROW` have a leading shape; the others are shared by all rows."""

POINT, TANGENT, NUMBER = "point", "tangent", "number"  # (..., width), (..., width) and (..., 1)
POINTS, WEIGHTS = "points", "weights"  # (..., GROUP, width) and (..., GROUP)
FACTORS = "factors"  # (..., width), and no length
MATRIX, BIAS = "matrix", "bias"  # (out_features, width) and (out_features,)
ANCHORS = "anchors"  # a matrix whose rows are points, or tangent vectors at the origin

VECTORS = (POINT, TANGENT, POINTS)
PER_ROW = (*VECTORS, NUMBER, WEIGHTS, FACTORS)
OUT_FEATURES, GROUP = 4, 3

"""Without a GPU the kernels run in Triton's interpreter. Import this before anything imports Triton."""

import os

import torch

# Between them: one and two widths, columns that are points, vector and number results, and sums over rows.
REPRESENTATIVE = ("mobius_linear", "dist", "dist_matrix")
# These test each op's own maths. The other tests of the op table test the skeleton, which every op shares.
FOR_EVERY_OP = (
    "test_within_tolerance",
    "test_finite_input_gives_finite_output_and_gradients",
    "test_outside_points_are_treated_as_projected",
)

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
if DEVICE == "cpu":
    os.environ.setdefault("TRITON_INTERPRET", "1")


def is_redundant(item):
    """Whether a test is left to a GPU, where it is cheap."""
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    backend, op = parameters.get("backend"), parameters.get("op")
    if op is None or str(backend) != "triton" or DEVICE != "cpu":
        return False
    return op.name not in REPRESENTATIVE and item.originalname not in FOR_EVERY_OP


def switch_off():
    os.environ["TRITON_INTERPRET"] = "0"

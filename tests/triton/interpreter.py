"""Without a GPU the kernels run in Triton's interpreter. Import this before anything imports Triton."""

import os

import torch

# Between them: one and two widths, columns that are points, vector and number results, and sums over rows.
REPRESENTATIVE = ("mobius_linear", "dist", "dist_matrix")

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
if DEVICE == "cpu":
    os.environ.setdefault("TRITON_INTERPRET", "1")


def switch_off():
    os.environ["TRITON_INTERPRET"] = "0"

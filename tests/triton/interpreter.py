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


def patch_once_per_launch():
    """The interpreter patches Triton's language anew at every call inside a kernel, which is two thirds of its time."""
    from triton.runtime import interpreter

    patch, launch, patched = interpreter._patch_lang, interpreter.GridExecutor.__call__, set()

    def patch_if_new(function):
        language = function.__globals__.get("tl") or function.__globals__["core"]
        if language not in patched:
            patched.add(language)
            return patch(function)

    def launch_afresh(*args, **keywords):
        patched.clear()
        return launch(*args, **keywords)

    interpreter._patch_lang, interpreter.GridExecutor.__call__ = patch_if_new, launch_afresh

"""Whether Triton can run kernels here, found out before the first op."""

import os
import shutil
from importlib import import_module

import torch

from hypkern._extras import install_hint

OLDEST, NEWEST_TESTED = (3, 6), (3, 9)


def release() -> tuple[int, ...]:
    return tuple(map(int, import_module("triton").__version__.split(".")[:2]))


def obstacle() -> str:
    """Why it cannot; empty if it can."""
    install = install_hint("triton")
    try:
        import triton
    except ImportError as error:
        return f"Triton cannot be imported ({error}); {install}"
    if release() < OLDEST:
        return f"Triton {triton.__version__} is older than {OLDEST[0]}.{OLDEST[1]}; upgrade PyTorch, or {install}"
    if triton.knobs.runtime.interpret == isinstance(triton.language.sum, triton.JITFunction):
        return "TRITON_INTERPRET changed after Triton was imported; set it before Python starts"
    if triton.knobs.runtime.interpret:
        return ""
    compilers = [os.environ["CC"]] if "CC" in os.environ else ["gcc", "clang"]  # where Triton looks
    if not triton.knobs.build.impl and not any(map(shutil.which, compilers)):
        return f"Triton needs a C compiler, and there is no {' or '.join(compilers)}; install one, or name it in CC"
    if torch.cuda.is_available():
        try:
            triton.runtime.driver.active  # noqa: B018  (the first look builds and loads Triton's C module)
        except Exception as error:  # the compiler's, the loader's, or one of Triton's assertions
            return (
                f"Triton cannot build or load its driver, which needs Python's headers and the GPU's library ({error})"
            )
    return ""

"""Settings under which this CPU stands in for a commoner one. Libraries read them at start-up."""

from pathlib import Path
from typing import NamedTuple


class Setting(NamedTuple):
    title: str
    environment: dict[str, str]


SETTINGS = {
    "avx2": Setting(
        "with nothing wider than AVX2",
        {
            "HYPKERN_ISA": "avx2",
            "ATEN_CPU_CAPABILITY": "avx2",  # also the width of torch.compile's vectors
            "TORCHINDUCTOR_CPP_MARCH": "x86-64-v3",  # or the C++ compiler would still use AVX-512 in its kernels
            "MKL_ENABLE_INSTRUCTIONS": "AVX2",
            "ONEDNN_MAX_CPU_ISA": "AVX2",
            "FBGEMM_ENABLE_INSTRUCTIONS": "AVX2",
        },
    ),
    "torch-products": Setting("with every matrix product left to PyTorch's library", {"HYPKERN_PRODUCTS": "torch"}),
}


def beside(path: Path, setting: str) -> Path:
    """The file for results under `setting`, when the main results are in `path`."""
    return path.with_stem(f"{path.stem}-{setting}")

"""`hypkern info`."""

import argparse
import platform
from collections.abc import Sequence

import torch

import hypkern
from hypkern._runtime import cpu, triton


def info(parser: argparse.ArgumentParser, argv: Sequence[str]) -> None:
    parser.parse_args(argv)
    gpus = ", ".join(map(torch.cuda.get_device_name, range(torch.cuda.device_count())))
    facts = {
        "hypkern": hypkern.__version__,
        "python": platform.python_version(),
        "torch": torch.__version__,
        "CPU back end": f"torch, as {cpu.unavailable}" if cpu.unavailable else "cpu (compiled SIMD kernels)",
        "instruction set": f"{cpu.instruction_set} (this CPU runs {', '.join(cpu.INSTRUCTION_SETS)})"
        if cpu.native
        else "none",
        "threads": torch.get_num_threads(),
        "GPU back end": f"torch, as {triton.unavailable}" if triton.unavailable else f"triton {triton.version}",
        "GPUs": gpus or "none",
    }
    for name, value in facts.items():
        print(f"{name + ':':<17}{value}")

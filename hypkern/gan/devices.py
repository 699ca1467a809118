"""Where a run computes: its device and, under torchrun, its place among the processes."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import torch
import torch.distributed as dist


class Place(NamedTuple):
    device: torch.device
    rank: int
    processes: int


def usable_device(name: torch.device | str) -> torch.device:
    try:
        return torch.ones(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:  # torch raises each, for one missing device or another
        raise ValueError(f"cannot use the device {name}: {str(error).splitlines()[0]}") from error


@contextmanager
def threads_for(weights: int) -> Iterator[None]:
    """One thread for small networks. A second gains them nothing, and stalls every op if the other core is busy."""
    before = torch.get_num_threads()
    torch.set_num_threads(1 if weights < 500_000 else before)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def mean_over_processes(values: torch.Tensor) -> torch.Tensor:
    dist.all_reduce(values)
    return values / dist.get_world_size()


def launched_processes() -> int:
    return int(os.environ.get("WORLD_SIZE", "1"))


@contextmanager
def placed(name: torch.device | str) -> Iterator[Place]:
    """Join torchrun's process group if there is one. Each process then takes its own GPU for a plain "cuda"."""
    if str(name) == "cuda" and "LOCAL_RANK" in os.environ:
        name = f"cuda:{os.environ['LOCAL_RANK']}"
    device = usable_device(name)
    with ExitStack() as stack:
        if device.type == "cuda":
            stack.enter_context(torch.cuda.device(device))
        if launched_processes() > 1 and not dist.is_initialized():
            dist.init_process_group("nccl" if device.type == "cuda" else "gloo")
            stack.callback(dist.destroy_process_group)
        joined = dist.is_available() and dist.is_initialized()
        yield Place(device, dist.get_rank(), dist.get_world_size()) if joined else Place(device, 0, 1)

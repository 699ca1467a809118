"""The JSON of a run: the machine, then one line for each speed case and each accuracy case."""

import json
import platform
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from cpuinfo import get_cpu_info

import hypkern

Record = dict[str, Any]
SECTIONS = ("machine", "speed", "accuracy")


def machine(device: str) -> Record:
    return {
        "device": get_cpu_info().get("brand_raw", platform.machine())
        if device == "cpu"
        else torch.cuda.get_device_name(),
        "vectors": torch.backends.cpu.get_cpu_capability(),
        "threads": torch.get_num_threads(),
        "backend": hypkern.backend(torch.ones(1, device=device)),
        "python": platform.python_version(),
        "torch": torch.__version__,
        **{name: version(name) for name in ("geoopt", "hypll") if find_spec(name)},
    }


def load(path: Path) -> Record:
    results = json.loads(path.read_text(encoding="utf-8"))
    if not isinstance(results, dict) or tuple(results) != SECTIONS:
        raise ValueError("it holds no benchmark results")
    return results


def to_update(path: Path | None, machine: Record, whole: bool) -> Record:
    """What a run on `machine` keeps of the file. A `whole` run keeps nothing; no run overwrites a foreign file."""
    if path is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
    earlier = load(path) if path is not None and path.exists() else None
    if earlier is None or whole:
        return {section: {} for section in SECTIONS}
    if earlier["machine"] != machine:
        raise ValueError(f"a part of the suite cannot update results from another machine, {earlier['machine']}")
    return earlier


def merged(earlier: Record, later: Record) -> Record:
    return {section: earlier[section] | later[section] for section in SECTIONS}


def save(results: Record, path: Path) -> None:
    def section(name: str) -> str:
        lines = (f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in results[name].items())
        return f'"{name}":{{\n' + ",\n".join(lines) + "\n}"

    path.write_text("{" + ",\n".join(map(section, SECTIONS)) + "}\n", encoding="utf-8")

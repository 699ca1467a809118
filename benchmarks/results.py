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


def is_from_gpu(results: Record) -> bool:
    return results["machine"]["backend"] == "triton"


def finished(results: Record) -> set[str]:
    """The cases that were measured in full."""
    return {case for case, record in results["speed"].items() if record.get("graphed", True)} | set(results["accuracy"])


def graphed(results: Record) -> Record:
    """The cases that were also timed as CUDA graphs, with those times. "compile" is the faster of its two forms."""

    def times(record: Record) -> Record:
        us = dict(record["graphed"])
        if "reduce-overhead" in us:
            us["compile"] = min(us["reduce-overhead"], us.get("compile", us["reduce-overhead"]))
        return {**record, "us": us, "memory": {}}

    speed = {case: times(record) for case, record in results["speed"].items() if record.get("graphed")}
    return {**results, "speed": speed, "accuracy": {}}


def load(path: Path) -> Record:
    results = json.loads(path.read_text(encoding="utf-8"))
    if not isinstance(results, dict) or tuple(results) != SECTIONS:
        raise ValueError("it holds no benchmark results")
    return results


def to_update(path: Path | None, device: str, is_part: bool) -> Record:
    """The results that a run starts from: those in the file, if they are from this machine."""
    fresh = {"machine": machine(device), "speed": {}, "accuracy": {}}
    if path is None:
        return fresh
    path.parent.mkdir(parents=True, exist_ok=True)
    earlier = load(path) if path.exists() else fresh
    if earlier["machine"] == fresh["machine"]:
        return earlier
    if is_part:
        raise ValueError(f"a part of the suite cannot update results from another machine, {earlier['machine']}")
    return fresh


def merged(earlier: Record, later: Record, is_whole: bool) -> Record:
    """A whole run replaces everything, and so drops the cases that the suite no longer has."""
    return later if is_whole else {section: earlier[section] | later[section] for section in SECTIONS}


def save(results: Record, path: Path) -> None:
    def section(name: str) -> str:
        lines = (f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in results[name].items())
        return f'"{name}":{{\n' + ",\n".join(lines) + "\n}"

    draft = path.with_name(path.name + ".part")  # so that a run that is killed leaves a whole file
    draft.write_text("{" + ",\n".join(map(section, SECTIONS)) + "}\n", encoding="utf-8")
    draft.replace(path)

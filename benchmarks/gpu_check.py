"""Build in place, run the GPU tests and benchmarks within a time limit, and write one JSON file. Needs no network."""

import argparse
import json
import os
import platform
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import torch

ROOT = Path(__file__).parents[1]
NEEDED = ("triton", "setuptools", "pytest", "xdist", "pytest_benchmark", "hypothesis", "mpmath", "rich", "matplotlib")
GRACE = 10  # seconds for an interrupted stage to write what it has

IMPORTS_GEOOPT = re.compile(r"^(from|import) .*geoopt\b", re.MULTILINE)
KERNEL_TESTS = ["tests/triton", "tests/test_accuracy.py", "tests/test_rim.py"]
WITHOUT_GPU = ["tests/triton/test_compiled.py", "tests/triton/test_launch.py", "tests/triton/test_approximations.py"]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks.gpu_check", description=__doc__)
    parser.add_argument("--json", type=Path, default=Path("gpu-check.json"), metavar="PATH", help="(%(default)s)")
    parser.add_argument("--minutes", type=float, default=7.75, help="the limit for everything (%(default)s)")
    parser.add_argument("--rehearse", action="store_true", help="without a GPU: interpret the tests, time the CPU")
    parser.add_argument("-k", metavar="EXPR", default="", help="only the tests and cases that match, as in pytest")
    return parser


def _stages(options: argparse.Namespace, folder: Path) -> dict[str, tuple[float, list[str]]]:
    """Python's arguments for each, and the part of the time by which it must end. What matters most comes first."""
    needs_geoopt = (path for path in ROOT.glob("tests/**/*.py") if IMPORTS_GEOOPT.search(path.read_text("utf-8")))
    left_out = [*WITHOUT_GPU, *(() if find_spec("geoopt") else (path.relative_to(ROOT) for path in needs_geoopt))]

    def tests(name: str, paths: list[str], ignored: list[str], keywords: str) -> list[str]:
        chosen = f"({keywords}) and ({options.k})" if options.k else keywords
        ignore = [f"--ignore={path}" for path in (*left_out, *ignored)]
        workers = ["-n", "auto", "--maxprocesses=16"]
        return ["-m", "pytest", "-q", *workers, f"--junitxml={folder / name}.xml", "-k", chosen, *ignore, *paths]

    device = "cpu" if options.rehearse else "cuda"
    timing = ["-m", "benchmarks", "--quick", f"--device={device}", f"--json={folder}/benchmarks.json", "-k", options.k]
    others = "sanitizer or (triton or cuda_graph) and not (test_gpu.py or test_tiles.py)"
    return {
        "build": (0.2, ["setup.py", "-q", "build_ext", "--inplace"]),
        "kernels": (0.4, tests("kernels", KERNEL_TESTS, [], "triton and not sanitizer")),
        "benchmarks": (0.75, timing),
        "others": (1.0, tests("others", ["tests"], KERNEL_TESTS[1:], others)),
    }


def _run(arguments: list[str], seconds: float, environment: dict[str, str]) -> dict[str, Any]:
    start = time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        command = [sys.executable, *arguments]
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log, process_group=0)
        try:
            status = "failed" if process.wait(max(seconds - GRACE, 0)) else "passed"
        except subprocess.TimeoutExpired:
            status = "out of time"
        finally:
            _stop(process)
        log.seek(0)
        return {"status": status, "seconds": round(time.monotonic() - start, 1), "output": log.read()[-6000:]}


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGINT)
        try:
            process.wait(GRACE)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _outcomes(path: Path) -> dict[str, Any]:
    """From a JUnit file: how many tests ended each way, and why for those that did not pass."""
    counts, reasons = Counter[str](), {}
    for case in ElementTree.parse(path).iterfind(".//testcase[@name]"):
        end = next((child for child in case if child.tag in ("failure", "error", "skipped")), None)
        counts["passed" if end is None else end.tag] += 1
        if end is not None:
            reasons[f"{case.get('classname')}::{case.get('name')}"] = f"{end.tag}: {end.get('message', '')[:500]}"
    return {"tests": counts, "reasons": reasons}


def main(argv: list[str]) -> int:
    start, parser = time.monotonic(), _parser()
    options = parser.parse_args(argv)
    if missing := [name for name in NEEDED if not find_spec(name)]:
        parser.error(f"cannot import {', '.join(missing)}; run pip install -e '.[test,bench]'")
    if not options.rehearse and not torch.cuda.is_available():
        parser.error("torch sees no GPU; --rehearse runs without one")
    if not options.minutes > 0:
        parser.error(f"--minutes must be positive, got {options.minutes}")
    environment = {**os.environ, "TRITON_INTERPRET": str(int(options.rehearse))}
    if options.rehearse:
        environment["CUDA_VISIBLE_DEVICES"] = ""
    report: dict[str, Any] = {
        "gpu": None if options.rehearse else torch.cuda.get_device_name(),
        "versions": {"python": platform.python_version(), "torch": torch.__version__, "triton": version("triton")},
        "stages": {},
    }

    def save() -> None:
        options.json.write_text(json.dumps(report, indent=1) + "\n", encoding="utf-8")

    try:
        options.json.parent.mkdir(parents=True, exist_ok=True)
        options.json.open("a").close()
    except OSError as error:
        parser.error(f"cannot write {options.json}: {error}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for stage, (share, arguments) in _stages(options, folder).items():
            seconds = start + share * 60 * options.minutes - time.monotonic()
            result = report["stages"][stage] = _run(arguments, seconds, environment)
            if (folder / f"{stage}.xml").exists():
                result.update(_outcomes(folder / f"{stage}.xml"))
            if (folder / f"{stage}.json").exists():
                result["results"] = json.loads((folder / f"{stage}.json").read_text(encoding="utf-8"))
            save()
            counts = "".join(f", {count} {end}" for end, count in result.get("tests", {}).items())
            print(f"{stage}: {result['status']} after {result['seconds']} s{counts}", flush=True)
    print(f"wrote {options.json}")
    return int(any(result["status"] != "passed" for result in report["stages"].values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

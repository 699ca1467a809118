"""Check, time and test hypkern on a GPU within a time limit, saving each piece at once. A second run continues."""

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
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from benchmarks import progress
from benchmarks.settings import beside

ROOT = Path(__file__).parents[1]
NEEDED = ("triton", "setuptools", "pytest", "xdist", "pytest_benchmark", "hypothesis", "mpmath", "rich", "matplotlib")
GRACE = 5  # seconds for an interrupted stage to write what it has
NO_TESTS_LEFT = 5  # pytest's exit status
WORKERS = ["-n", "auto", "--maxprocesses=16"]

IMPORTS_GEOOPT = re.compile(r"^(from|import) .*geoopt\b", re.MULTILINE)
KERNEL_TESTS = ["tests/triton", "tests/test_accuracy.py", "tests/test_rim.py"]
WITHOUT_GPU = ["tests/triton/test_compiled.py", "tests/triton/test_launch.py", "tests/triton/test_approximations.py"]

Record = dict[str, Any]


@dataclass(frozen=True)
class Stage:
    arguments: list[str]  # Python's
    share: float = 1  # of the time that is left when it starts, at most
    serves: str = ""  # a stage for which it only fills the caches; it runs whenever that one must, and may fail
    environment: dict[str, str] = field(default_factory=dict)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks.gpu_check", description=__doc__)
    parser.add_argument("--json", type=Path, default=Path("gpu-check.json"), metavar="PATH", help="(%(default)s)")
    parser.add_argument("--minutes", type=float, default=9.5, help="the limit for this run (%(default)s)")
    parser.add_argument("--stages", nargs="+", metavar="NAME", help="only these stages")
    parser.add_argument("--rehearse", action="store_true", help="without a GPU: interpret the tests, time the CPU")
    parser.add_argument("-k", metavar="EXPR", default="", help="only the tests and cases that match, as in pytest")
    return parser


def _stages(options: argparse.Namespace) -> dict[str, Stage]:
    """What matters most comes first."""
    needs_geoopt = (path for path in ROOT.glob("tests/**/*.py") if IMPORTS_GEOOPT.search(path.read_text("utf-8")))
    left_out = [*WITHOUT_GPU, *(() if find_spec("geoopt") else (path.relative_to(ROOT) for path in needs_geoopt))]

    def choose(keywords: str) -> list[str]:
        return ["-k", f"({keywords}) and ({options.k})" if options.k else keywords]

    def tests(paths: list[str], ignored: list[str], keywords: str) -> list[str]:
        ignore = [f"--ignore={path}" for path in (*left_out, *ignored)]
        return ["-m", "pytest", "-q", *WORKERS, "-p", "benchmarks.progress", *choose(keywords), *ignore, *paths]

    timing = ["-m", "benchmarks", f"--device={'cpu' if options.rehearse else 'cuda'}", "--resume"]
    timing.append(f"--json={beside(options.json, 'results')}")
    sharing = choose("(suite or gpu_only) and not 32768x16x32768")  # which needs most of a GPU's memory
    one_compiler_each = {"TORCHINDUCTOR_COMPILE_THREADS": "1"}
    others = "sanitizer or (triton or cuda_graph) and not (test_gpu.py or test_tiles.py)"
    stages = {
        "check": Stage(["-m", "hypkern", "check"], 0.3),
        "compile": Stage([*timing, *sharing, "--check", *WORKERS], 0.4, "benchmarks", one_compiler_each),
        "benchmarks": Stage([*timing, *choose("suite or gpu_only")], 0.75),
        "tiles": Stage(["-m", "benchmarks.tiles", "--json", str(beside(options.json, "tiles"))], 0.7),
        "kernels": Stage(tests(KERNEL_TESTS, [], "triton and not sanitizer")),
        "others": Stage(tests(["tests"], KERNEL_TESTS[1:], others)),
    }
    return {name: stage for name, stage in stages.items() if name != "tiles" or not options.rehearse}


def _run(arguments: list[str], seconds: float, environment: dict[str, str]) -> Record:
    if seconds <= GRACE:
        return {"status": "out of time", "seconds": 0, "output": ""}
    start = time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        command = [sys.executable, *arguments]
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log, process_group=0)
        try:
            status = "passed" if process.wait(seconds - GRACE) in (0, NO_TESTS_LEFT) else "failed"
        except subprocess.TimeoutExpired:
            status = "out of time"
        finally:
            _stop(process)
        log.seek(0)
        return {"status": status, "seconds": round(time.monotonic() - start, 1), "output": log.read()[-30_000:]}


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Its workers go too, since they would disturb the timing that follows."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE)
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _earlier(path: Path, fresh: Record) -> Record:
    """The report that this run continues."""
    path.parent.mkdir(parents=True, exist_ok=True)
    report = json.loads(path.read_text(encoding="utf-8")) if path.exists() else fresh
    if not isinstance(report, dict) or {**report, "stages": {}} != fresh:
        raise ValueError("it is not a report from this GPU, these versions and this -k; name another file")
    return report


def _save(report: Record, path: Path) -> None:
    path.write_text(json.dumps(report, indent=1) + "\n", encoding="utf-8")


def _has_passed(report: Record, stage: str) -> bool:
    return report["stages"].get(stage, {}).get("status") == "passed"


def _build_if_needed(deadline: float, environment: dict[str, str]) -> None:
    """A build that fails shows in the first stage, as a CPU without kernels."""
    probe = ["-c", "import hypkern, torch; assert hypkern.backend(torch.ones(1)) == 'cpu'"]
    if _run(probe, deadline - time.monotonic(), environment)["status"] == "failed":
        result = _run(["setup.py", "-q", "build_ext", "--inplace"], deadline - time.monotonic(), environment)
        print(f"{result['output']}build: {result['status']} after {result['seconds']} s", flush=True)


def main(argv: list[str]) -> int:
    start, parser = time.monotonic(), _parser()
    options = parser.parse_args(argv)
    options.json = options.json.absolute()
    if missing := [name for name in NEEDED if not find_spec(name)]:
        parser.error(f"cannot import {', '.join(missing)}; run pip install -e '.[test,bench]'")
    if not options.rehearse and not torch.cuda.is_available():
        parser.error("torch sees no GPU; --rehearse runs without one")
    if not options.minutes > 0:
        parser.error(f"--minutes must be positive, got {options.minutes}")
    stages = _stages(options)
    if unknown := set(options.stages or ()) - stages.keys():
        parser.error(f"there is no stage {', '.join(sorted(unknown))}; the stages are {', '.join(stages)}")
    stages = {name: stage for name, stage in stages.items() if (stage.serves or name) in (options.stages or stages)}
    environment = {**os.environ, "TRITON_INTERPRET": str(int(options.rehearse))}
    if options.rehearse:
        environment["CUDA_VISIBLE_DEVICES"] = ""
    fresh = {
        "gpu": None if options.rehearse else torch.cuda.get_device_name(),
        "versions": {"python": platform.python_version(), "torch": torch.__version__, "triton": version("triton")},
        "k": options.k,
        "stages": {},
    }
    try:
        report = _earlier(options.json, fresh)
        _save(report, options.json)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {options.json}: {error}")

    deadline = start + 60 * options.minutes
    _build_if_needed(deadline, environment)
    left = {name: stage for name, stage in stages.items() if not _has_passed(report, stage.serves or name)}
    for name, stage in left.items():
        seconds = (deadline - time.monotonic()) * (1 if name == list(left)[-1] else stage.share)
        log = beside(options.json, name).with_suffix(".jsonl")
        result = _run(stage.arguments, seconds, {**environment, **stage.environment, progress.VARIABLE: str(log)})
        report["stages"][name] = result | progress.summary(log)
        _save(report, options.json)
        counts = "".join(f", {count} {end}" for end, count in report["stages"][name].get("tests", {}).items())
        print(f"{name}: {result['status']} after {result['seconds']} s{counts}", flush=True)
    print(f"wrote {options.json}")
    return int(not all(_has_passed(report, stage.serves or name) for name, stage in stages.items()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

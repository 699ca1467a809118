"""Time hypkern beside torch.compile, geoopt and HypLL, and measure the error of each against mpmath."""

import argparse
import sys
from pathlib import Path

import pytest
import torch

from benchmarks import results, tables
from benchmarks.results import Record

HERE = Path(__file__).parent


class _Recorder:
    """A pytest plugin that gathers what the tests record."""

    def __init__(self, machine: Record) -> None:
        self.results = {"machine": machine, "speed": {}, "accuracy": {}}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for section, records in report.user_properties:
            self.results[section].update(records)  # type: ignore[call-overload]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("--quick", action="store_true", help="a few cases of each kind")
    parser.add_argument("--device", default="cpu", choices=("cpu", "cuda"))
    parser.add_argument("-k", metavar="EXPR", default="", help="the cases whose names match, as in pytest")
    parser.add_argument("--json", type=Path, metavar="PATH", help="save the results; -k and --quick update the file")
    parser.add_argument("--check", action="store_true", help="build and verify every contender, without timing")
    return parser


def main(argv: list[str]) -> int:
    parser = _parser()
    options, for_pytest = parser.parse_known_args(argv)
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("--device cuda: torch sees no GPU")
    recorder = _Recorder(results.machine(options.device))
    try:
        earlier = results.to_update(options.json, recorder.results["machine"], whole=not (options.k or options.quick))
    except (OSError, ValueError) as error:
        parser.error(f"cannot write to {options.json}: {error}")
    arguments = [
        str(HERE),
        "-q",
        "--tb=short",
        "--disable-warnings",
        "--benchmark-quiet",
        "-pno:logging",
        f"--device={options.device}",
    ]
    arguments += ["-k", options.k, *["--quick"] * options.quick, *["--benchmark-disable"] * options.check]
    status = pytest.main([*arguments, *for_pytest], plugins=[recorder])
    if not options.check:
        print(tables.report(recorder.results))
        if options.json:
            results.save(results.merged(earlier, recorder.results), options.json)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

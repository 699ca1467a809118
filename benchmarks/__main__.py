"""Time hypkern beside torch.compile, geoopt and HypLL, and measure the error of each against mpmath."""

import argparse
import sys
from pathlib import Path

import pytest
import torch

from benchmarks import docs, results, tables
from benchmarks.results import Record

HERE = Path(__file__).parent
PUBLISHED = HERE / "results.json"

# pytest's log capture would switch on torch.compile's tracing, which slows it.
_PYTEST = ["-q", "--tb=short", "--disable-warnings", "--benchmark-quiet", "-pno:logging"]


class _Recorder:
    """A pytest plugin that gathers what the tests record."""

    def __init__(self, machine: Record) -> None:
        self.results: Record = {"machine": machine, "speed": {}, "accuracy": {}}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for section, records in report.user_properties:
            self.results[section].update(records)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, epilog="Other options go to pytest.", allow_abbrev=False
    )
    parser.add_argument("--quick", action="store_true", help="a few cases of each kind")
    parser.add_argument("--device", default="cpu", choices=("cpu", "cuda"))
    parser.add_argument("-k", metavar="EXPR", default="", help="the cases whose names match, as in pytest")
    parser.add_argument("--json", type=Path, metavar="PATH", help="save the results; -k and --quick update the file")
    parser.add_argument(
        "--docs", action="store_true", help="rewrite the docs from the JSON (default: results.json here)"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--check", action="store_true", help="build and verify every contender, without timing")
    instead.add_argument("--report", action="store_true", help="run nothing, and report the JSON as it is")
    return parser


def _run(options: argparse.Namespace, for_pytest: list[str], machine: Record) -> tuple[int, Record]:
    arguments = [str(HERE), *_PYTEST, f"--device={options.device}", "-k", options.k]
    arguments += ["--quick"] * options.quick + ["--benchmark-disable"] * options.check
    recorder = _Recorder(machine)
    return pytest.main([*arguments, *for_pytest], plugins=[recorder]), recorder.results


def main(argv: list[str]) -> int:
    parser = _parser()
    options, for_pytest = parser.parse_known_args(argv)
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("--device cuda: torch sees no GPU")
    if options.check and (options.json or options.docs):
        parser.error("--check times nothing, so it has nothing for --json or --docs")
    path, saves = options.json or PUBLISHED, bool(options.json or options.docs)
    is_part = bool(options.k or options.quick)
    try:
        kept = (
            results.load(path)
            if options.report
            else results.to_update(path if saves else None, options.device, is_part)
        )
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {path}: {error}")

    status, found = (0, kept) if options.report else _run(options, for_pytest, kept["machine"])
    if options.check or not (found["speed"] or found["accuracy"]):
        return status
    print(tables.report(found))
    if saves and not options.report:
        kept = results.merged(kept, found, is_whole=status == 0 and not (is_part or for_pytest))
        results.save(kept, path)
    if options.docs:
        docs.write(kept, HERE.parent / "docs")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

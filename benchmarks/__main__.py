"""Time hypkern beside torch.compile, geoopt and HypLL, and measure the error of each against mpmath."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from benchmarks import docs, results, tables
from benchmarks.results import Record
from benchmarks.settings import SETTINGS, beside

HERE = Path(__file__).parent
PUBLISHED = {"cpu": HERE / "results.json", "cuda": HERE / "results-gpu.json"}

_PYTEST = ["-q", "--tb=short", "--disable-warnings", "--benchmark-quiet"]


class _Recorder:
    """A pytest plugin that gathers what the tests record. With a `path`, it adds each case at once to `kept` there."""

    def __init__(self, kept: Record, path: Path | None) -> None:
        self.kept, self.path = kept, path
        self.results: Record = {"machine": kept["machine"], "speed": {}, "accuracy": {}}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for section, records in report.user_properties:
            self.results[section].update(records)
        if self.path and report.when == "call" and report.user_properties:
            results.save(results.merged(self.kept, self.results, is_whole=False), self.path)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, epilog="Other options go to pytest.", allow_abbrev=False
    )
    parser.add_argument("--quick", action="store_true", help="a few cases of each kind")
    parser.add_argument("--device", default="cpu", choices=PUBLISHED)
    parser.add_argument("-k", metavar="EXPR", default="", help="the cases whose names match, as in pytest")
    parser.add_argument("--json", type=Path, metavar="PATH", help="save the results; -k and --quick update the file")
    parser.add_argument("--resume", action="store_true", help="leave out the cases that the JSON already has")
    parser.add_argument("--setting", choices=SETTINGS, help="run the model suite so, and save it beside the JSON")
    parser.add_argument(
        "--docs", action="store_true", help="rewrite the docs from the JSON (default: the device's own here)"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--check", action="store_true", help="build and verify every contender, without timing")
    instead.add_argument("--report", action="store_true", help="run nothing, and report the JSON as it is")
    return parser


def _refuse_conflicts(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.device == "cuda" and not (options.report or torch.cuda.is_available()):
        parser.error("--device cuda: torch sees no GPU")
    if options.device == "cuda" and options.setting:
        parser.error("--setting is for the CPU")
    if options.check and (options.docs or (options.json and not options.resume)):
        parser.error("--check times nothing, so it has nothing for --json or --docs")


def _run(options: argparse.Namespace, for_pytest: list[str], recorder: _Recorder) -> tuple[int, Record]:
    chosen = options.k or ("suite" if options.setting else "")
    arguments = [str(HERE), *_PYTEST, f"--device={options.device}", "-k", chosen]
    arguments += ["--quick"] * options.quick + ["--benchmark-disable"] * options.check
    status = pytest.main([*arguments, *for_pytest], plugins=[recorder])
    has_resumed_all = options.resume and status == pytest.ExitCode.NO_TESTS_COLLECTED
    return 0 if has_resumed_all else status, recorder.results


def _write_docs(path: Path) -> None:
    others = {name: results.load(beside(path, name)) for name in SETTINGS if beside(path, name).exists()}
    docs.write(results.load(path), HERE.parent / "docs", others)


def main(argv: list[str]) -> int:
    parser = _parser()
    options, for_pytest = parser.parse_known_args(argv)
    _refuse_conflicts(parser, options)
    main_path = path = options.json or PUBLISHED[options.device]
    if options.setting:
        path, wanted = beside(path, options.setting), SETTINGS[options.setting].environment
        if not (options.report or wanted.items() <= os.environ.items()):
            return subprocess.call([sys.executable, "-m", "benchmarks", *argv], env={**os.environ, **wanted})
    saves = bool(options.json or options.docs or options.setting or options.resume)
    is_part = bool(options.k or options.quick or options.resume)
    try:
        kept = (
            results.load(path)
            if options.report
            else results.to_update(path if saves else None, options.device, is_part)
        )
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {path}: {error}")

    if options.resume and path.exists():
        for_pytest.append(f"--done={path}")
    # A whole run from another machine replaces the file only once it has ended.
    recorder = _Recorder(kept, path if saves and is_part and not options.check else None)
    status, found = (0, kept) if options.report else _run(options, for_pytest, recorder)
    if options.check or not (found["speed"] or found["accuracy"]):
        return status
    print(tables.report(found))
    if saves and not options.report:
        results.save(results.merged(kept, found, is_whole=status == 0 and not (is_part or for_pytest)), path)
    if options.docs:
        _write_docs(main_path)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

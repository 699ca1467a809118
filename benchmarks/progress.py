"""A pytest plugin that notes each test's outcome as it ends, and leaves out the tests that an earlier run settled."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import Any

import pytest

VARIABLE = "HYPKERN_TEST_LOG"  # names the file, which has a line of JSON for each outcome


def _read(log: Path) -> dict[str, tuple[str, str]]:
    """Each test's latest outcome, and the reason if it did not pass."""
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    return {test: (outcome, reason) for test, outcome, reason in map(json.loads, lines)}


def summary(log: Path) -> dict[str, Any]:
    ended = _read(log)
    reasons = {test: f"{outcome}: {reason}" for test, (outcome, reason) in ended.items() if outcome != "passed"}
    return {"tests": Counter(outcome for outcome, _ in ended.values()), "reasons": reasons} if ended else {}


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    settled = {test for test, (outcome, _) in _read(Path(os.environ[VARIABLE])).items() if outcome != "failed"}
    items[:] = [item for item in items if item.nodeid not in settled]


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    is_relayed = "PYTEST_XDIST_WORKER" in os.environ  # the main process hears of it too
    if not is_relayed and (report.when == "call" or not report.passed):
        with open(os.environ[VARIABLE], "a", encoding="utf-8") as log:
            log.write(json.dumps([report.nodeid, report.outcome, report.longreprtext[-1000:]]) + "\n")

from pathlib import Path
from typing import Any

import pytest

from benchmarks import results
from benchmarks.case import Case
from benchmarks.summaries import is_composite


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--device", default="cpu", help="cpu or cuda")
    parser.addoption("--quick", action="store_true", help="a few cases of each kind")
    parser.addoption("--done", type=Path, help="a file of results, whose cases are left out")


def pytest_itemcollected(item: pytest.Function) -> None:
    """Words for -k that name groups of cases."""
    case = item.callspec.params["case"]
    if isinstance(case, Case):
        groups = {"suite": case.family in ("model", "gan"), "composite": is_composite(case.describe())}
        groups["gpu_only"] = case.needs_gpu
        item.extra_keyword_matches.update(word for word, applies in groups.items() if applies)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    done = results.finished(results.load(path)) if (path := config.getoption("done")) else set()

    def is_wanted(item: pytest.Function) -> bool:
        if item.path.parent != Path(__file__).parent:
            return True
        case: Any = item.callspec.params["case"]
        fits_device = config.getoption("device") != "cpu" or not getattr(case, "needs_gpu", False)
        return fits_device and case.id not in done and (case.quick or not config.getoption("quick"))

    items[:] = filter(is_wanted, items)


@pytest.fixture
def device(request: pytest.FixtureRequest) -> str:
    return request.config.getoption("device")

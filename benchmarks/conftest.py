from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--device", default="cpu", help="cpu or cuda")
    parser.addoption("--quick", action="store_true", help="a few cases of each kind")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    def is_wanted(item: pytest.Function) -> bool:
        if item.path.parent != Path(__file__).parent:
            return True
        case: Any = item.callspec.params["case"]
        fits_device = config.getoption("device") != "cpu" or not getattr(case, "needs_gpu", False)
        return fits_device and (case.quick or not config.getoption("quick"))

    items[:] = filter(is_wanted, items)


@pytest.fixture
def device(request: pytest.FixtureRequest) -> str:
    return request.config.getoption("device")

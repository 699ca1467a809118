"""The benchmark suite covers the public names, rejects a wrong contender and reports what it measured.

Nothing here is timed against a bound, and torch.compile traces its graphs without building them.
"""

import json
from dataclasses import replace
from functools import partial

import pytest
import torch

from benchmarks import __main__ as command
from benchmarks import docs, growth, measure, passes, results, tables, targets
from benchmarks.case import Contest
from benchmarks.cases import CASES
from hypkern import nn, optim, poincare
from hypkern.geoopt import PoincareBall

NOT_KERNELS = {
    "Arsinh",
    "Artanh",
    "RiemannianGradient",
    "arcosh",
    "arsinh",
    "artanh",
    "auto_select_c",
    "tanh",
    "Curvature",
}
ONE_OF_EACH_KIND = {(case.family, case.variant, case.mode): case for case in CASES if case.family != "gan"}


@pytest.fixture(autouse=True)
def _trace_only(monkeypatch):
    monkeypatch.setattr(torch, "compile", lambda f, options, real=torch.compile, **kw: real(f, backend="eager", **kw))


def test_every_public_name_has_a_case():
    methods = [name for name, value in vars(PoincareBall).items() if callable(value)]
    public = {name for name in (*poincare.__all__, *nn.__all__, *optim.__all__, *methods) if not name.startswith("_")}
    assert not public - NOT_KERNELS - {case.name for case in CASES}
    assert len({case.id for case in CASES}) == len(CASES)


@pytest.mark.parametrize("case", ONE_OF_EACH_KIND.values(), ids=lambda case: case.id)
def test_contenders_agree(case):
    case = replace(case, shape=tuple(min(size, 12) for size in case.shape))
    contest = case.build(case, "cpu")
    assert len(contest.runs) > 1
    measure.verify(contest, case.dtype)


@pytest.mark.parametrize("wrong", [torch.full((3,), 1.01), torch.full((3,), torch.nan), torch.ones(1)])
def test_a_wrong_result_is_rejected(wrong):
    right = partial(tuple, [torch.ones(3)])
    with pytest.raises(AssertionError, match="rival"):
        measure.verify(Contest({"hypkern": right, "rival": lambda: (wrong,)}, right), torch.float32)


def test_falling_back_to_eager_is_an_error():
    function = passes.compiled(torch.sin)
    with torch.compiler.set_stance("force_eager"), pytest.raises(RuntimeError, match="fell back"):
        function(torch.ones(1))


def test_memory_counts_the_peak_and_what_is_saved():
    x = torch.ones(1000, requires_grad=True)
    assert measure.memory(lambda: x.sin().sin(), [x], "cpu") == [8000, 8000, 4000]


def _record(compiled):
    fields = {"family": "row", "name": "expmap0", "shape": "4x4", "mode": "backward", "dtype": "float32", "variant": ""}
    return {**fields, "us": {"hypkern": 10, "compile": compiled}, "memory": {}, "bytes": 320, "flops": 0}


def test_targets_take_the_geometric_mean_or_the_worst_case():
    run = {"machine": {"backend": "cpu"}, "speed": {"slow": _record(10), "fast": _record(90)}}
    found = {outcome.target.work: (outcome.value, outcome.met, outcome.worst_case) for outcome in targets.outcomes(run)}
    assert found == {"Row ops": (pytest.approx(3), True, "slow"), "Every case": (1, False, "slow")}


def test_a_disturbed_case_is_named(saved):
    run = results.load(saved)
    assert "disturbed" not in tables.report(run)
    run["speed"]["row-earlier"]["disturbed"] = True
    assert "disturbed" in tables.report(run) and tables.report(run).endswith('-k "row-earlier"')


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "get_cpu_info", lambda: {"brand_raw": "Some CPU"})
    path = tmp_path / "results.json"
    results.save({"machine": results.machine("cpu"), "speed": {"row-earlier": _record(25)}, "accuracy": {}}, path)
    return path


def test_a_part_updates_the_json_and_the_docs_follow(saved, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # or pytest-benchmark would time nothing
    assert command.main(["-k", "overhead-FromPoincare or (accuracy and dist0-float32)", "--json", str(saved)]) == 0
    run = results.load(saved)
    assert list(run["speed"]) == ["row-earlier", "overhead-FromPoincare-1x16-forward-float32"]

    (tmp_path / "images").mkdir()
    for name in ("performance.md", "numerics.md"):
        (tmp_path / name).write_text("before\n<!-- measured -->\nstale\n<!-- /measured -->\nafter\n")
    docs.write(run, tmp_path)
    for name, figure in (("performance.md", "2.50x"), ("numerics.md", "dist0")):
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert page.startswith("before\n<!-- measured -->\n") and page.endswith("\n<!-- /measured -->\nafter\n")
        assert figure in page and "stale" not in page
    assert {image.name for image in (tmp_path / "images").iterdir()} == {"speed.png", "accuracy.png"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [({"machine": {"device": "other"}, "speed": {}, "accuracy": {}}, "another machine"), ([1], "no benchmark results")],
)
def test_a_foreign_file_is_kept(saved, capsys, content, cause):
    saved.write_text(json.dumps(content))
    with pytest.raises(SystemExit):
        command.main(["--quick", "--json", str(saved)])
    assert cause in capsys.readouterr().err
    assert json.loads(saved.read_text()) == content


def test_growth_reports_each_dimension(capsys):
    growth.main(["-k", "dropin-transp0back"])
    rows = [line.split("|")[1:-1] for line in capsys.readouterr().out.splitlines()[2:]]
    assert [(row[1].strip(), row[-1].strip()) for row in rows] == [("rows", "10.0x"), ("width", "10.0x")]

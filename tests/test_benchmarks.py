"""The benchmark suite covers the public names, rejects a wrong contender and reports what it measured.

Nothing here is timed against a bound, and torch.compile traces its graphs without building them.
"""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest
import torch

from benchmarks import __main__ as command
from benchmarks import docs, gpu_check, graphs, growth, measure, passes, progress, results, settings, summaries, tables
from benchmarks.case import Contest
from benchmarks.cases import CASES, large, models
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
ONE_OF_EACH_KIND = {
    (case.name if case.family == "model" else (case.family, case.variant, case.mode)): case
    for case in CASES
    if case.family != "gan"
}


@pytest.fixture(autouse=True)
def _trace_only(monkeypatch):
    monkeypatch.setattr(torch, "compile", lambda f, options, real=torch.compile, **kw: real(f, backend="eager", **kw))


def test_every_public_name_has_a_case():
    methods = [name for name, value in vars(PoincareBall).items() if callable(value)]
    public = {name for name in (*poincare.__all__, *nn.__all__, *optim.__all__, *methods) if not name.startswith("_")}
    assert not public - NOT_KERNELS - {case.name for case in CASES}
    assert len({case.id for case in CASES}) == len(CASES)


@pytest.mark.parametrize("case", ONE_OF_EACH_KIND.values(), ids=lambda case: case.id)
def test_contenders_agree(case, monkeypatch):
    monkeypatch.setattr(large, "BLOCK", 60)
    if case.family == "model":  # tracing a whole model takes seconds
        monkeypatch.setattr(passes, "compiled", lambda function, graphs: function)
    case = replace(case, shape=tuple(min(size, 12) for size in case.shape))
    contest = case.build(case, "cpu")
    assert len(contest.runs) > 1
    measure.verify(contest, case.dtype)


def test_a_model_runs_without_its_rivals():
    case = next(case for case in CASES if case.family == "model")
    shapes = {name: run()[0].shape for name, run in models.hypkern_runs(case, "cpu").items()}
    assert shapes == dict.fromkeys(("hypkern", "sequential", "fuse"), (1, 10))


def test_replays_are_verified_and_leave_out_what_cannot_be_captured(monkeypatch):
    monkeypatch.setattr(graphs, "GraphedStep", type("Eager", (partial,), {"WARM_UP": 0}))
    monkeypatch.setattr(torch.cuda, "set_sync_debug_mode", lambda mode: None)
    right, wrong = partial(tuple, [torch.ones(3)]), partial(tuple, [torch.zeros(3)])
    runs = {"hypkern": right, "compile": right, "geoopt": right}
    contest = Contest(runs, right, to_graph=lambda: runs, reduce_overhead=lambda: right)
    assert list(graphs.record(contest, torch.float32)) == ["reduce-overhead", "hypkern", "compile"]
    with pytest.raises(AssertionError, match="reduce-overhead"):
        graphs.record(replace(contest, reduce_overhead=lambda: wrong), torch.float32)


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


def test_a_summary_has_the_geometric_mean_and_the_worst_case():
    (found,) = summaries.outcomes({"speed": {"slow": _record(10), "fast": _record(90)}}, summaries.OPS)
    assert (found.summary.work, found.mean, found.worst, found.worst_case) == ("Row ops", pytest.approx(3), 1, "slow")


def _model(**us):
    return {**_record(0), "family": "model", "name": "mlp", "us": {"hypkern": 100, "compile": 100, **us}}


def test_each_way_of_writing_a_model_has_its_mean_and_its_least():
    speed = {"a": _model(sequential=50, fuse=100), "b": _model(sequential=12.5, fuse=4), "c": _model(fuse=100)}
    found = summaries.outcomes({"speed": speed}, summaries.WAYS)
    assert [(each.cases, each.mean, each.worst) for each in found] == [
        (2, pytest.approx(4), 2),
        (3, pytest.approx(25 ** (1 / 3)), 1),
        (3, pytest.approx(1), 1),
    ]


def test_the_readme_gets_whole_models(tmp_path):
    (tmp_path / "docs/images").mkdir(parents=True)
    readme, _ = _page(tmp_path / "README.md"), _page(tmp_path / "docs/performance.md")
    speed = {"model-a": _model(sequential=50, floor=25), "model-b": _model(sequential=12.5)}
    run = {"machine": {**results.machine("cpu")}, "speed": speed, "accuracy": {}}
    others = {"torch-products": _model(sequential=80), "avx2": _model(sequential=20, hypll=200, reference=60, floor=8)}
    docs.write(run, tmp_path / "docs", {name: {**run, "speed": {"model-a": each}} for name, each in others.items()})
    row = next(line for line in readme.read_text(encoding="utf-8").splitlines() if "MLP" in line)
    assert [cell.strip() for cell in row.split("|")[2:-1]] == [
        "4.0x (2.0x)",
        "1.2x",
        "0.5x",
        "5.0x",
        "0.4x",
        "10.0x HypLL",
    ]
    assert (tmp_path / "docs/images/models.png").exists()


def _page(path):
    path.write_text("before\n<!-- measured -->\nstale\n<!-- /measured -->\nafter\n")
    return path


def test_a_gpu_has_a_page_of_its_own_and_meets_the_faster_graphed_rival(saved, tmp_path):
    record = {**_model(), "graphed": {"hypkern": 10, "compile": 90, "reduce-overhead": 70}}
    run = {"machine": {**results.machine("cpu"), "backend": "triton"}, "speed": {"model-a": record}, "accuracy": {}}
    page = _page(tmp_path / "gpu.md")
    docs.write(run, tmp_path, {})
    eager, graphed = page.read_text(encoding="utf-8").split("### Whole models, as CUDA graphs")
    assert "1.00x" in eager and "7.00x" not in eager and "7.00x" in graphed and "9.00x" not in graphed


def test_a_setting_starts_afresh_and_is_saved_beside_the_results(saved, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    monkeypatch.setitem(settings.SETTINGS, "avx2", settings.Setting("", {"SOME_LIMIT": "1"}))
    argv, before = ["--setting=avx2", "-k", "overhead-FromPoincare", f"--json={saved}"], saved.read_text()

    def restart(arguments, env):
        monkeypatch.setattr(os, "environ", env)
        return command.main(arguments[3:])

    monkeypatch.setattr(subprocess, "call", restart)
    assert command.main(argv) == 0 and os.environ["SOME_LIMIT"] == "1" and saved.read_text() == before
    other = saved.with_name("results-avx2.json")
    timed = other.read_text()
    assert list(results.load(other)["speed"]) == ["overhead-FromPoincare-1x16-forward-float32"]
    assert command.main([*argv, "--resume"]) == 0 and other.read_text() == timed


def test_gpu_check_continues_where_it_stopped(tmp_path, monkeypatch):
    started, outcomes = [], {"check": "passed", "compile": "failed", "benchmarks": "out of time"}

    def run(arguments, seconds, environment):
        stage = os.path.basename(environment.get(progress.VARIABLE, "")).removeprefix("r-").removesuffix(".jsonl")
        started.append(stage)
        return {"status": outcomes.get(stage, "passed"), "seconds": 0, "output": ""}

    monkeypatch.setattr(gpu_check, "_run", run)
    argv = ["--rehearse", f"--json={tmp_path / 'r.json'}"]
    assert gpu_check.main(argv) == 1
    assert started == ["", "check", "compile", "benchmarks", "kernels", "others"]
    outcomes["benchmarks"], started[:] = "passed", []
    assert gpu_check.main(argv) == 0 and started == ["", "compile", "benchmarks"]


def test_only_failed_tests_run_again(tmp_path):
    (tmp_path / "test_two.py").write_text("def test_good(): pass\ndef test_bad(): assert 1 == 2\n")
    log = tmp_path / "log.jsonl"
    environment = {**os.environ, progress.VARIABLE: str(log), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment.pop("PYTEST_XDIST_WORKER", None)
    for _ in range(2):
        arguments = [sys.executable, "-m", "pytest", "-p", "benchmarks.progress", str(tmp_path)]
        subprocess.run(arguments, env=environment, cwd=gpu_check.ROOT, capture_output=True)
    summary = progress.summary(log)
    assert len(log.read_text().splitlines()) == 3 and summary["tests"] == {"passed": 1, "failed": 1}
    assert "1 == 2" in "".join(summary["reasons"].values())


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
        _page(tmp_path / name)
    docs.write(run, tmp_path, {"avx2": {**run, "speed": {"model-a": _model(fuse=16)}}})
    for name, figure in (("performance.md", "2.50x"), ("performance.md", "6.25x"), ("numerics.md", "dist0")):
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

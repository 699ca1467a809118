import csv
import json
import re
import shlex
import shutil
from dataclasses import replace
from importlib.metadata import version

import numpy as np
import pytest
from PIL import Image

from hypkern import gan
from hypkern.gan.checkpoint import Checkpoint


@pytest.fixture(scope="module")
def run(tiny, tmp_path_factory):
    return gan.train(tiny(loss="cgan"), tmp_path_factory.mktemp("run"))


@pytest.fixture
def small(tiny_npz):
    return "--data", tiny_npz, "--batch-size", 16, "--noise", 4, "--quiet"


def table(folder):
    return list(csv.DictReader((folder / "results.csv").read_text().splitlines()))


def test_options_override_a_preset_and_resume_keeps_them(command, small, tmp_path):
    options = "--preset", "hwgan-eeee-ehhe", "--c-g", 0.5, "--no-bias", "--g-hidden", 5, 6, 7, "--learn-c-g", *small
    command("train", "--out", tmp_path, "--epochs", 1, *options)
    command("train", "--resume", tmp_path, "--epochs", 2)
    command("train", "--resume", tmp_path, "--epochs", 3, *options)
    checkpoint = Checkpoint.load(tmp_path)
    config = checkpoint.config
    assert (config.loss, config.g, config.c_g, config.bias, config.g_hidden) == (
        "wgan-gp",
        "ehhe",
        0.5,
        False,
        (5, 6, 7),
    )
    assert (config.learn_c_g, checkpoint.epoch) == (True, 3)


def test_sample_writes_an_array_or_a_grid(command, run, tmp_path):
    for name in ("new/x.npy", "x.png"):
        command("sample", run, "--n", 7, "--seed", 3, "--class", 2, "--out", tmp_path / name)
    images = np.load(tmp_path / "new/x.npy")
    assert (images.dtype, images.shape) == (np.uint8, (7, 6, 5))
    np.testing.assert_array_equal(images, gan.sample(run, 7, seed=3, label=2))
    assert not np.array_equal(images, gan.sample(run, 7, seed=4, label=2))
    assert not np.array_equal(images, gan.sample(run, 7, seed=3, label=1))
    grid = np.asarray(Image.open(tmp_path / "x.png"))
    np.testing.assert_array_equal(grid[58:112:9, 49:94:9], images[4])  # the middle one of 3×3, enlarged 9 times


def test_evaluate_prints_and_records(command, run, capsys):
    command("evaluate", run, "--json", "--quiet")
    scores = json.loads((run / "scores.json").read_text())
    assert json.loads(capsys.readouterr().out) == {"run": str(run), **scores}
    assert (scores["samples"], scores["epoch"], len(scores["classifier"])) == (10_000, 2, 12)
    assert 0 < scores["real_fid"] < scores["fid"] / 10
    command("evaluate", run)
    header, _, row = capsys.readouterr().out.splitlines()
    assert "real data's FID" in header
    figures = [f"{scores[name]:.2f}" for name in ("fid", "inception_score", "real_fid", "real_inception_score")]
    assert row.split() == [str(run), "2", *figures, scores["classifier"]]


def test_a_log_gets_lines_and_no_bar(command, tiny_npz, tmp_path, capsys):
    command("train", "--out", tmp_path, "--data", tiny_npz, "--batch-size", 16, "--epochs", 3)
    assert re.fullmatch(r"epoch 3/3: d_loss \S+, g_loss \S+\n", capsys.readouterr().err)


def test_a_finished_run_says_how_to_train_on(command, run, tmp_path, capsys):
    copy = shutil.copytree(run, tmp_path / "my run")
    command("train", "--resume", copy)
    command(*shlex.split(capsys.readouterr().out.rpartition(": hypkern ")[2]))
    assert Checkpoint.load(copy).epoch == 4
    command("sample", copy)
    assert Image.open(copy / "drawn.png").format == "PNG"


def test_version(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        command("--version")
    assert capsys.readouterr().out == f"hypkern {version('hypkern')}\n"


def test_mistakes_end_in_a_message(command, run, tiny, tmp_path):
    unconditional = gan.train(tiny(), tmp_path / "plain")
    for argv, message in [
        (("train", "--out", tmp_path / "x", "--d", "exh"), "d must be"),
        (("train", "--out", run), "--resume"),
        (("sample", run, "--out", tmp_path / "x.jpg"), r"\.npy or \.png"),
        (("sample", run, "--out", tmp_path / "x.npy", "--n", 0), "n must be"),
        (("sample", run, "--out", tmp_path / "x.npy", "--n", 10**12), "n must be"),
        (("sample", run, "--out", tmp_path / "x.png", "--n", 10**5), "at most 10,000"),
        (("sample", run, "--out", tmp_path / "x.npy", "--class", 7), "its classes are 0, 1, 2"),
        (("sample", unconditional, "--out", tmp_path / "x.npy", "--class", 1), "only a cgan"),
        (("evaluate", tmp_path), "not the folder of a run"),
    ]:
        with pytest.raises(SystemExit, match=message):
            command(*argv)
    assert not list(tmp_path.glob("x*"))


def test_a_sweep_resumes_to_the_unbroken_result(command, small, tmp_path):
    partial = "--arch", "ee/he", "--seeds", 1, *small, "--c", 0.1
    options = *partial, "7/0.01"
    command("sweep", "--out", tmp_path / "broken", "--epochs", 1, *partial)
    for name in ("broken", "whole"):
        command("sweep", "--out", tmp_path / name, "--epochs", 2, *options)
    rows = table(tmp_path / "whole")
    assert rows == table(tmp_path / "broken")
    cells = [(row["g"], row["c_d"], row["c_g"], row["epoch"]) for row in rows]
    assert cells == [("ee", "", "", "2"), ("he", "", "0.1", "2"), ("he", "", "0.01", "2")]
    assert float(rows[1]["fid"]) == gan.evaluate(tmp_path / "whole" / rows[1]["run"]).fid
    assert Image.open(tmp_path / "whole/grid.png").format == "PNG"
    with pytest.raises(SystemExit, match=r"trained with lr = 0\.001"):
        command("sweep", "--out", tmp_path / "whole", "--epochs", 2, "--lr", 0.1, *options)


def test_a_dry_run_lists_the_ten_rows_and_draws_the_rim(command, small, tmp_path, capsys):
    command("sweep", "--out", tmp_path, "--preset", "all", "--seeds", 1, 2, "--dry-run", *small)
    assert capsys.readouterr().out.count("seed=") == 20
    assert [path.name for path in tmp_path.iterdir()] == ["rim.png"]


def test_a_diverged_run_does_not_end_a_sweep(tiny, tmp_path):
    gan.sweep([tiny(d="eee", lr=1e30), tiny()], tmp_path)
    assert [(row["status"], bool(row["fid"])) for row in table(tmp_path)] == [("diverged", False), ("done", True)]


def test_a_sweep_with_new_values_keeps_the_earlier_rows(tiny, tmp_path):
    gan.sweep([tiny(c_d=0.3), tiny(d="eee", lr=1e30)], tmp_path)
    before = table(tmp_path)
    own_scores = gan.evaluate(tmp_path / before[0]["run"], 50)
    rows = gan.sweep([tiny(c_d=0.2)], tmp_path)
    assert table(tmp_path)[:2] == before
    assert [(row["c_d"], row["status"]) for row in rows] == [(0.3, "done"), (None, "diverged"), (0.2, "done")]
    assert json.loads((tmp_path / before[0]["run"] / "scores.json").read_text())["fid"] == own_scores.fid


def test_a_damaged_table_is_made_again_from_whatever_runs_there_are(tiny, gan_arrays, tmp_path):
    (first,) = gan.sweep([tiny(c_d=0.3)], tmp_path)
    np.savez(tmp_path / "other.npz", x_train=gan_arrays[0][::-1])
    gan.train(tiny(data=tmp_path / "other.npz"), tmp_path / "stranger")
    stopped = Checkpoint.load(tmp_path / first["run"])
    for name in ("stopped", "torn"):
        replace(stopped, history=stopped.history[:1]).save(tmp_path / name)
    for name in ("results.csv", "torn/checkpoint.pt", first["run"] + "/scores.json"):
        (tmp_path / name).write_bytes(b"\0\xff" * 99)
    rows = gan.sweep([tiny(c_d=0.2)], tmp_path)
    assert rows[0] == first
    assert [row["status"] for row in table(tmp_path)] == ["done", "unfinished", "other data", "unreadable", "done"]


def test_sampling_says_which_epoch_it_uses(command, run, tmp_path, capsys):
    replace(Checkpoint.load(run), history=[]).save(tmp_path)
    for folder, epoch in ((run, "epoch 2 of 2\n"), (tmp_path, "epoch 0 of 2, which is untrained")):
        command("sample", folder, "--out", tmp_path / "x.npy")
        assert epoch in capsys.readouterr().out
    with pytest.warns(UserWarning, match="epoch 0 of 2, which is untrained"):
        gan.sample(tmp_path)


def test_runs_that_would_share_a_folder_are_refused(tiny, tmp_path):
    with pytest.raises(ValueError, match="separate sweeps"):
        gan.sweep([tiny(lr=0.1), tiny(lr=0.2)], tmp_path)

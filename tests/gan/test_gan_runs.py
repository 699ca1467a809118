import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from hypkern import gan
from hypkern.gan import run as folder
from hypkern.gan.checkpoint import Checkpoint
from hypkern.gan.files import atomic


def contents(run):
    return {path: path.read_bytes() for path in run.rglob("[!.]*") if path.is_file()}


@pytest.fixture(scope="module")
def finished(tiny, tmp_path_factory):
    return gan.train(tiny(loss="cgan"), tmp_path_factory.mktemp("finished"))


@pytest.fixture
def run(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "run")


def test_what_a_run_folder_holds(run, tiny):
    names = {str(path.relative_to(run)) for path in contents(run)}
    pictures = {"samples.png", "samples/epoch-0002.png", "losses.png"}
    assert names == {"checkpoint.pt", "config.json", "metrics.jsonl", *pictures}
    assert gan.Config(**json.loads((run / "config.json").read_text())) == tiny(loss="cgan").resolved(30)
    lines = [json.loads(line) for line in (run / "metrics.jsonl").read_text().splitlines()]
    assert [(line["epoch"], line["step"], line["c_g"]) for line in lines] == [(1, 3, 0.1), (2, 6, 0.1)]
    assert lines[0]["d_loss"] == pytest.approx(2 * np.log(2), abs=0.1)


@pytest.mark.parametrize(
    "settings",
    [{"loss": "gan", "dtype": "float64"}, {"loss": "cgan"}, {"loss": "wgan-gp", "learn_c_d": True, "learn_c_g": True}],
)
def test_resuming_equals_an_unbroken_run(tiny, tmp_path, assert_same_run, settings):
    broken = gan.train(tiny(epochs=1, **settings), tmp_path / "broken")
    gan.resume(broken, epochs=3)
    assert_same_run(broken, gan.train(tiny(epochs=3, **settings), tmp_path / "whole"))


def test_the_seed_matters_and_the_callers_stream_is_left_alone(run, tiny, tmp_path):
    before = torch.get_rng_state()
    other = gan.train(tiny(loss="cgan", seed=1), tmp_path / "other")
    assert torch.equal(torch.get_rng_state(), before)
    assert Checkpoint.load(other).history != Checkpoint.load(run).history


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_resuming_after_a_signal(run, tiny, tmp_path, assert_same_run, how):
    environment = {**os.environ, "OMP_NUM_THREADS": str(torch.get_num_threads())}
    script = (
        "import signal; from hypkern import cli, gan; gan.training.STEPS_PER_CHECKPOINT = 30;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); cli.main()"  # background jobs inherit it ignored
    )
    argv = [sys.executable, "-c", script, "train", "--resume", run, "--epochs", "5000", "--quiet"]
    with subprocess.Popen(argv, env=environment, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and len((run / "metrics.jsonl").read_text().splitlines()) < 13:
            time.sleep(0.002)
        process.send_signal(how)
        assert (f"--resume {run}" in process.stderr.read()) == (how == signal.SIGINT)
    epoch = Checkpoint.load(run).epoch
    assert 10 <= epoch < 5000
    gan.resume(run, epochs=epoch + 2)
    assert_same_run(run, gan.train(tiny(loss="cgan", epochs=epoch + 2), tmp_path / "whole"))


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError("no space left")

    (tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="no space"), atomic(tmp_path / "file") as file:
        file.write(b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_refusals_leave_the_run_untouched(run, tiny, gan_arrays, tmp_path):
    before = contents(run)
    np.savez(tmp_path / "other.npz", x_train=gan_arrays[0][::-1], y_train=gan_arrays[1])
    for action, message in [
        (lambda: gan.train(tiny(), run), "already holds a run"),
        (lambda: gan.train(tiny(), run / "samples"), "not an empty folder"),
        (lambda: gan.resume(run, epochs=1), "has done 2"),
        (lambda: gan.resume(run, c_d=0.5), "c_d = 0.05"),
        (lambda: gan.resume(run, data=tmp_path / "other.npz"), "does not hold the images"),
        (lambda: gan.resume(run, device="abacus"), "cannot use the device abacus"),
        (lambda: gan.resume(tmp_path / "nowhere"), "not the folder of a run"),
        (lambda: gan.train(tiny(batch_size=49), tmp_path / "nowhere"), "only 48 images"),
    ]:
        with pytest.raises((ValueError, OSError), match=message):
            action()
    with folder.locked(run), pytest.raises(OSError, match="another process"):
        gan.resume(run, epochs=3)
    assert contents(run) == before
    assert not (tmp_path / "nowhere").exists()


def test_data_may_move_and_the_working_directory_change(tiny, tiny_npz, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = gan.train(tiny(data=shutil.copy(tiny_npz, "here.npz"), epochs=1), tmp_path / "run")
    monkeypatch.chdir(run)
    gan.resume(run, epochs=2)
    (tmp_path / "here.npz").unlink()
    with pytest.raises(FileNotFoundError, match="--data"):
        gan.resume(run, epochs=3)
    assert Checkpoint.load(gan.resume(run, epochs=3, data=tiny_npz)).epoch == 3


@pytest.mark.parametrize("spoil_at", [2, 3])
def test_a_non_finite_value_keeps_the_last_good_checkpoint(run, monkeypatch, spoil_at):
    """Spoiling a weight after the epoch's last step, the third, shows in no loss."""
    good, step, steps = Checkpoint.load(run), gan.Step.__call__, []

    def spoiling(self, *batch):
        steps.append(step(self, *batch))
        if len(steps) == spoil_at:
            next(self.generator.parameters()).data.fill_(torch.nan)
        return steps[-1]

    monkeypatch.setattr(gan.Step, "__call__", spoiling)
    with pytest.raises(FloatingPointError, match=r"not finite.*checkpoint of epoch 2"):
        gan.resume(run, epochs=3)
    torch.testing.assert_close(Checkpoint.load(run).state, good.state, rtol=0, atol=0)


def test_unusable_checkpoints_are_refused(run):
    class Code:
        def __reduce__(self):
            return os.mkdir, (str(run / "ran"),)

    path = run / "checkpoint.pt"
    whole, content = path.read_bytes(), torch.load(path, weights_only=True)
    for spoil, message in [
        (lambda: path.write_bytes(whole[:999]), "damaged"),
        (lambda: torch.save({**content, "state": Code()}, path), "more than tensors"),
        (lambda: torch.save({**content, "version": 4}, path), "format version 4"),
        (lambda: torch.save({"weight": torch.ones(1)}, path), "not a checkpoint"),
    ]:
        spoil()
        with pytest.raises(ValueError, match=message):
            gan.sample(run)
    assert not (run / "ran").exists()


def test_a_checkpoint_of_format_1_samples_and_resumes_with_its_own_loss(tiny_npz, tmp_path):
    stored = Path(__file__).with_name("stored")
    shutil.copy(stored / "format-1.pt", tmp_path / "checkpoint.pt")
    old = torch.load(tmp_path / "checkpoint.pt", weights_only=True)
    np.testing.assert_allclose(gan.sample(tmp_path, 4).astype(int), np.load(stored / "format-1-samples.npy"), atol=1)
    gan.resume(tmp_path, data=tiny_npz)
    torch.testing.assert_close(Checkpoint.load(tmp_path).state, old["state"], rtol=0, atol=0)
    gan.resume(tmp_path, epochs=3)
    new = Checkpoint.load(tmp_path)
    assert (new.config.tanh_limit, new.epoch, new.history[:2]) == (0, 3, old["history"])


def test_colour_images_train_and_sample(tiny, tmp_path):
    np.savez(tmp_path / "rgb.npz", x_train=np.zeros((16, 4, 5, 3), np.uint8))
    run = gan.train(tiny(data=tmp_path / "rgb.npz"), tmp_path / "run")
    assert gan.sample(run, 1001).shape == (1001, 4, 5, 3)
    assert Image.open(run / "samples.png").mode == "RGB"


def test_small_networks_train_on_one_thread_and_give_the_rest_back(tiny, tmp_path, monkeypatch, two_threads):
    step, seen = gan.Step.__call__, []
    monkeypatch.setattr(gan.Step, "__call__", lambda *args: (seen.append(torch.get_num_threads()), step(*args))[1])
    gan.train(tiny(epochs=1), tmp_path / "small")
    gan.train(tiny(epochs=1, d_hidden=(1000, 500)), tmp_path / "large")
    assert seen == [1, 1, 1, 2, 2, 2]

"""The running average of the generator, and runs from before there was one."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import torch

from hypkern import gan
from hypkern.gan.average import SPAN, Average
from hypkern.gan.checkpoint import Checkpoint

STORED = Path(__file__).with_name("stored")


@pytest.mark.parametrize(("steps", "lag"), [(5, 0), (400, 400 / 6), (12_000, SPAN)])
def test_it_lags_by_its_span_and_by_less_at_the_start(steps, lag):
    network = torch.nn.Linear(1, 1, bias=False)
    average = Average(network)
    for step in range(1, steps + 1):
        network.weight.data.fill_(step)
        average.follow()
    assert steps - average.network.weight.item() == pytest.approx(lag, rel=0.05)


def test_it_changes_the_samples_and_not_the_training(tiny, tmp_path):
    on, off = [gan.train(tiny(epochs=9, average=flag, learn_c_g=True), tmp_path / str(flag)) for flag in (True, False)]
    state = Checkpoint.load(on).state
    average = state.pop("average")
    torch.testing.assert_close(state, Checkpoint.load(off).state, rtol=0, atol=0)
    assert average["steps"] == 27
    assert not torch.equal(average["weights"]["c.multiple"], state["generator"]["weights"]["c.multiple"])
    assert not np.array_equal(gan.sample(on), gan.sample(off))
    np.testing.assert_array_equal(gan.sample(gan.resume(on, average=False)), gan.sample(off))


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_run_samples_as_it_did_and_may_start_an_average(tiny_npz, tmp_path, version):
    shutil.copy(STORED / f"format-{version}.pt", tmp_path / "checkpoint.pt")
    old = torch.load(tmp_path / "checkpoint.pt", weights_only=True)
    before = gan.sample(tmp_path, 4)
    np.testing.assert_allclose(before.astype(int), np.load(STORED / f"format-{version}-samples.npy"), atol=1)
    config = Checkpoint.load(tmp_path).config
    assert old["version"] == version
    assert (config.recipe, config.betas, config.average) == ("paper", (0.5, 0.999), False)
    assert all(getattr(config, name) == value for name, value in old["config"].items())
    gan.resume(tmp_path, data=tiny_npz, average=True)
    np.testing.assert_array_equal(gan.sample(tmp_path, 4), before)
    assert Checkpoint.load(gan.resume(tmp_path, epochs=3)).state["average"]["steps"] == 3

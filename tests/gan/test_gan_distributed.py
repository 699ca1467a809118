import sys

import pytest
import torch

from hypkern import gan
from hypkern.gan.checkpoint import Checkpoint
from tests.processes import torchrun

WORKER = """
import sys, torch, torch.distributed as dist
from dataclasses import replace
from hypkern import gan
from hypkern.gan.checkpoint import Checkpoint
from hypkern.gan.devices import placed

out = sys.argv[1]
config = Checkpoint.load(f"{out}/alone").config
with placed("cpu") as place:
    gan.train(replace(config, epochs=1), f"{out}/broken")
    dist.barrier()
    gan.resume(f"{out}/broken", epochs=2)

    torch.manual_seed(place.rank)
    batch, gradients = (torch.rand(8, 30), torch.arange(8) % 3), {}
    for loss in ("gan", "cgan", "wgan-gp"):
        for parallel in (False, True):
            step = gan.Step(replace(config, loss=loss, lr=1e-30, centre=False), 30, 3, parallel=parallel)
            torch.manual_seed(place.rank)
            for _ in range(3):
                step(*batch)
            states = [state for player in step.state_dict().values() for state in player.get("adam", {}).values()]
            gradients[loss, parallel] = torch.cat([state["exp_avg"].flatten() for state in states])
    torch.save(gradients, f"{out}/gradients-{place.rank}.pt")
"""


def test_two_processes_average_their_gradients_and_resume_exactly(tiny_npz, tmp_path, assert_same_run):
    config = gan.Config(loss="wgan-gp", learn_c_d=True, c_d=0.1, batch_size=16, epochs=2, data=tiny_npz)
    alone = gan.train(config, tmp_path / "alone")
    options = ["--loss=wgan-gp", "--learn-c-d", "--c-d=0.1", "--batch-size=16", "--epochs=2", f"--data={tiny_npz}"]
    torchrun("-m", "hypkern", "train", f"--out={tmp_path / 'whole'}", *options)
    torchrun("--no-python", sys.executable, "-c", WORKER, tmp_path)

    assert_same_run(tmp_path / "whole", tmp_path / "broken")
    one, two = (Checkpoint.load(run).history[-1] for run in (alone, tmp_path / "whole"))
    assert two["step"] == one["step"]
    assert two["d_loss"] == pytest.approx(one["d_loss"], rel=0.05)
    first, second = (torch.load(tmp_path / f"gradients-{rank}.pt") for rank in (0, 1))
    for loss in ("gan", "cgan", "wgan-gp"):
        assert not torch.allclose(first[loss, False], second[loss, False])
        assert torch.equal(first[loss, True], second[loss, True])
        torch.testing.assert_close(first[loss, True], (first[loss, False] + second[loss, False]) / 2)

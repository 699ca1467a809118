"""Whole models with parameters on the ball: changes of type, and data-parallel training."""

from datetime import timedelta

import geoopt
import pytest
import torch
from torch import distributed, nn

import hypkern
from hypkern.geoopt import PoincareBall


class Model(nn.Module):
    """A geoopt parameter with a learned curvature, a plain sparse table on a fixed ball, and a Euclidean layer."""

    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.ball = PoincareBall(0.5, learnable=True)
        self.anchors = geoopt.ManifoldParameter(self.ball.random(4, 3))
        self.table = nn.Embedding.from_pretrained(torch.rand(8, 3) / 3, freeze=False, sparse=True)
        self.linear = nn.Linear(3, 3)

    def forward(self, index):
        x = self.ball.expmap0(self.linear(hypkern.poincare.logmap0(self.table(index))))
        return nn.functional.cross_entropy(-self.ball.dist(x[:, None], self.anchors), index % 4)


def fit(model, index, wrap=lambda model: model):
    others = [param for param in model.parameters() if param is not model.table.weight]
    optimizer = hypkern.optim.RiemannianAdam([{"params": [model.table.weight], "c": 1.0}, {"params": others}], lr=0.05)
    wrapped, losses = wrap(model), []
    for _ in range(10):
        optimizer.zero_grad()
        loss = wrapped(index)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


@pytest.mark.parametrize("cast", ["float", "double", "bfloat16"])
def test_a_model_trains_after_a_change_of_type(cast):
    model = getattr(Model().double(), cast)()
    start = model.ball.c.item()
    losses = fit(model, torch.arange(8))
    assert model.anchors.manifold is model.ball
    assert abs(model.ball.c.item() - start) > 0
    assert losses[-1] < 0.9 * losses[0]


def _train_half(rank, folder):
    store = distributed.FileStore(str(folder / "store"), 2)
    distributed.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=timedelta(seconds=60))
    model = Model().double()
    fit(model, torch.arange(8)[rank::2], nn.parallel.DistributedDataParallel)
    torch.save([param.detach().clone() for param in model.parameters()], folder / f"{rank}.pt")
    distributed.barrier()
    distributed.destroy_process_group()


def test_two_processes_train_as_one(tmp_path):
    torch.multiprocessing.spawn(_train_half, (tmp_path,), nprocs=2)
    model = Model().double()
    fit(model, torch.arange(8))
    for rank in range(2):
        torch.testing.assert_close(
            torch.load(tmp_path / f"{rank}.pt"), [param.detach() for param in model.parameters()]
        )

"""Each variant, trained briefly on the bundled digits, draws recognisable digits of many classes."""

import pytest
import torch

from hypkern import gan
from hypkern.gan.classifier import Classifier


@pytest.mark.parametrize(
    "settings",
    [
        {"loss": "gan"},
        {"loss": "gan", "d": "hhhh", "g": "hhhh", "c_d": 1e-12, "c_g": 0.0},
        {"loss": "cgan", "d": "hhee", "g": "hhee", "c_d": 0.01, "c_g": 0.01},
        {"loss": "wgan-gp", "d": "ehhe", "g": "ehhe", "c_d": 0.01, "c_g": 0.1, "learn_c_g": True},
    ],
    ids=["hgan", "flat", "hcgan", "hwgan"],
)
def test_learns_digits(tmp_path, settings):
    run = gan.train(gan.Config(epochs=1, lr=1e-3, **settings), tmp_path)
    start = gan.evaluate(run, 1000)
    end = gan.evaluate(gan.resume(run, epochs=30), 1000)
    assert end.classifier_accuracy > 0.95
    assert end.fid < start.fid / 2
    assert end.inception_score > max(3.5, start.inception_score)
    if settings["loss"] == "cgan":
        images = torch.cat([torch.from_numpy(gan.sample(run, 50, label=digit)) for digit in range(10)])
        guesses = Classifier.of(gan.load_data())(images)[1].argmax(1)
        assert (guesses == torch.arange(500) // 50).double().mean() > 0.7

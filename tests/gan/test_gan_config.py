import json
import math
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import torch

from hypkern.gan import PRESETS, Config


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("loss", "hinge"),
        ("d", "ehx"),
        ("g", ""),
        ("c_d", -1.0),
        ("c_g", math.nan),
        ("c_g", math.inf),
        ("d_hidden", (8, 8)),
        ("g_hidden", (8, 0, 8)),
        ("dropout", 1.0),
        ("tanh_limit", -1.0),
        ("lr", 0.0),
        ("gain", 0.0),
        ("betas", (0.5, 1.0)),
        ("betas", (0.5,)),
        ("recipe", "best"),
        ("epochs", 0),
        ("batch_size", 2.5),
        ("seed", -1),
        ("lr", "0.1"),
        ("c_d", np.array([0.1, 0.2])),
        ("dtype", "int8"),
    ],
)
def test_a_bad_setting_is_named_with_its_value(name, value):
    with pytest.raises(ValueError, match=f"^{name} must be") as error:
        Config(**{name: value})
    assert repr(value) in str(error.value)


@pytest.mark.parametrize(("pixels", "widths"), [(784, (1024, 512, 256)), (3072, (4096, 2048, 1024))])
def test_widths_are_the_papers_on_mnist_and_cifar(pixels, widths):
    config = Config(recipe="paper").resolved(pixels)
    assert (config.d_hidden, config.g_hidden) == (widths, widths[::-1])


def test_presets_take_the_papers_rates_and_biases():
    recipes = [(config.loss, config.lr, config.bias) for config in (row.resolved(784) for row in PRESETS.values())]
    assert recipes == 3 * [("gan", 1e-3, False)] + 3 * [("wgan-gp", 1e-4, True)] + 4 * [("cgan", 1e-4, False)]


def test_every_preset_is_guarded_against_saturation():
    assert [row.resolved(784).tanh_limit for row in PRESETS.values()] == 6 * [40] + 4 * [7]


@pytest.mark.parametrize("wrap", [np.array, lambda value: np.array(value)[()], lambda value: np.array(value, ndmin=1)])
def test_numpy_values_become_pythons(wrap):
    plain = asdict(Config(learn_c_d=True).resolved(64))
    assert repr(asdict(Config(**{name: wrap(value) for name, value in plain.items()}))) == repr(plain)


def test_other_look_alikes_become_pythons():
    odd = Config(
        c_d=torch.tensor(0.5),
        c_g=np.longdouble(0.25),
        lr=Fraction(1, 8),
        epochs=np.float32(3),
        seed=np.uint64(2**63 + 1),
        d_hidden=torch.tensor([3, 2, 1]),
        bias=torch.tensor(False),
        data=Path("mine"),
    )
    plain = Config(c_d=0.5, c_g=0.25, lr=0.125, epochs=3, seed=2**63 + 1, d_hidden=(3, 2, 1), bias=False, data="mine")
    assert json.dumps(asdict(odd)) == json.dumps(asdict(plain))


def test_given_settings_survive_resolving():
    config = Config(loss="wgan-gp", d="eh", g="h", d_hidden=[7], bias=False, lr=0.5).resolved(64)
    assert (config.d_hidden, config.g_hidden, config.bias, config.lr) == ((7,), (), False, 0.5)
    assert config.resolved(784) == config

import gzip
import struct
from dataclasses import replace

import numpy as np
import pytest
import torch

from hypkern import gan
from hypkern.cli import main


@pytest.fixture(scope="session")
def gan_arrays():
    """48 images of 6×5 pixels in three classes, which differ in brightness."""
    labels = (np.arange(48) // 16).astype(np.uint8)
    images = np.random.default_rng(0).integers(0, 60, (48, 6, 5)) + 90 * labels[:, None, None]
    return images.astype(np.uint8), labels


@pytest.fixture(scope="session")
def tiny_npz(gan_arrays, tmp_path_factory):
    path = tmp_path_factory.mktemp("gan-data") / "tiny.npz"
    np.savez(path, x_train=gan_arrays[0], y_train=gan_arrays[1])
    return path


@pytest.fixture(scope="session")
def tiny(tiny_npz):
    """Makes configs that train in milliseconds: three steps an epoch."""
    base = gan.Config(d="ehh", g="ehe", c_d=0.05, c_g=0.1, d_hidden=(12, 8), g_hidden=(8, 12), noise=4)
    return lambda **settings: replace(base, **{"batch_size": 16, "epochs": 2, "data": tiny_npz, **settings})


@pytest.fixture
def idx_bytes():
    def encode(array, packed=False, shape=None):
        content = bytes([0, 0, 8, array.ndim]) + struct.pack(f">{array.ndim}I", *(shape or array.shape))
        return gzip.compress(content + array.tobytes()) if packed else content + array.tobytes()

    return encode


@pytest.fixture
def command():
    return lambda *argv: main([str(argument) for argument in argv])


@pytest.fixture
def assert_same_run():
    def check(one, other):
        states = [torch.load(run / "checkpoint.pt", weights_only=True)["state"] for run in (one, other)]
        torch.testing.assert_close(*states, rtol=0, atol=0)
        for name in ("config.json", "metrics.jsonl", "samples.png"):
            assert (one / name).read_bytes() == (other / name).read_bytes(), name

    return check

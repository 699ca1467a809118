import hashlib
import socket
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest

from hypkern.gan import load_data
from hypkern.gan.data.named import DOWNLOADS, Download


@pytest.fixture
def served(tmp_path, gan_arrays, idx_bytes, monkeypatch):
    """Points `mnist` at a server on loopback, and returns the file of images that it serves."""
    paths = [tmp_path / "train-images-idx3-ubyte.gz", tmp_path / "train-labels-idx1-ubyte.gz"]
    for path, array in zip(paths, gan_arrays, strict=True):
        path.write_bytes(idx_bytes(array, packed=True))
    sums = [hashlib.sha256(idx_bytes(array)).hexdigest() for array in gan_arrays]
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setitem(DOWNLOADS, "mnist", Download(f"http://127.0.0.1:{server.server_port}/", *sums))
        yield paths[0]
        server.shutdown()


def test_downloads_once(served, gan_arrays):
    first = load_data("mnist")
    np.testing.assert_array_equal(first.images.numpy(), gan_arrays[0])
    served.unlink()
    assert load_data("mnist").fingerprint == first.fingerprint


def test_a_damaged_cache_is_fetched_again(served, tmp_path):
    first = load_data("mnist")
    (tmp_path / "cache/hypkern/mnist/train-images-idx3-ubyte").write_bytes(b"rot")
    assert load_data("mnist").fingerprint == first.fingerprint


def test_a_wrong_file_is_refused_and_not_kept(served, gan_arrays, idx_bytes, tmp_path):
    other = idx_bytes(gan_arrays[0][::-1], packed=True)
    for content, message in [(other, "checksum is wrong"), (other[:99], "ended before")]:
        served.write_bytes(content)
        with pytest.raises(OSError, match=message):
            load_data("mnist")
    assert not list((tmp_path / "cache").rglob("train*"))


def test_offline_says_how_to_pass_a_folder(served, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        monkeypatch.setitem(DOWNLOADS, "mnist", DOWNLOADS["mnist"]._replace(url=url))
        with pytest.raises(OSError, match="--data FOLDER"):
            load_data("mnist")

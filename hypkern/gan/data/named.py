"""The data sets known by name: scikit-learn's bundled digits, and two that are downloaded once."""

import gzip
import hashlib
import sys
import zlib
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from hypkern._extras import needs
from hypkern.gan.data.dataset import Dataset
from hypkern.gan.data.idx import read_idx_pair
from hypkern.gan.files import atomic, cached


class Download(NamedTuple):
    """An address, and the SHA-256 of each file once unpacked, which is the same from every mirror."""

    url: str
    images: str
    labels: str


DOWNLOADS = {
    "mnist": Download(
        "https://ossci-datasets.s3.amazonaws.com/mnist/",
        "ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db",
        "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5",
    ),
    "fashion-mnist": Download(
        "https://github.com/zalandoresearch/fashion-mnist/raw/master/data/fashion/",
        "c59f468a2f672dc815687fe0f83887768d799fd8a3f3276145d20f83aa44d888",
        "bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9",
    ),
}
NAMES = ("digits", *DOWNLOADS)


def read_named(name: str) -> Dataset:
    if name == "digits":
        with needs("gan"):
            from sklearn.datasets import load_digits

        digits = load_digits()
        return Dataset.checked(name, (digits.images * (255 / 16)).round(), digits.target)
    images = _fetch(name, "train-images-idx3-ubyte", DOWNLOADS[name].images)
    _fetch(name, "train-labels-idx1-ubyte", DOWNLOADS[name].labels)
    return read_idx_pair(images)


def _fetch(name: str, file: str, sha256: str) -> Path:
    with cached(f"{name}/{file}") as path:
        if path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256:
            return path
        url = f"{DOWNLOADS[name].url}{file}.gz"
        print(f"downloading {url}", file=sys.stderr)
        try:
            with urlopen(url, timeout=20) as response:
                content = gzip.decompress(response.read())
            if hashlib.sha256(content).hexdigest() != sha256:
                raise OSError("its checksum is wrong")
        except (OSError, EOFError, zlib.error, HTTPException) as error:
            raise OSError(
                f"could not download {url}: {error}. Put train-images-idx3-ubyte.gz and "
                "train-labels-idx1-ubyte.gz in a folder and pass it with --data FOLDER"
            ) from error
        with atomic(path) as out:
            out.write(content)
        return path

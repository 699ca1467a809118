"""Data sets that are arrays: the bundled digits, IDX files and .npz files."""

import gzip
import zipfile

import numpy as np
import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from hypkern.gan import load_data
from hypkern.gan.data import to_bytes, to_rows
from hypkern.gan.data.idx import read_idx
from tests.gan.data_files import assert_holds, write

IMAGES, LABELS = "train-images-idx3-ubyte", "train-labels-idx1-ubyte"
properties = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_digits_span_the_bytes():
    data = load_data()
    assert (data.images.shape, data.images.max(), data.classes) == ((1797, 8, 8), 255, tuple("0123456789"))


def test_every_byte_survives_the_networks_range():
    images = torch.arange(256, dtype=torch.uint8).view(4, 8, 8)
    rows = to_rows(images)
    assert (rows.min(), rows.max()) == (-1, 1)
    assert torch.equal(to_bytes(rows, (8, 8)), images)


@pytest.mark.parametrize(
    ("name", "packed"),
    [
        ("{}-{}-idx{}-ubyte", False),
        ("{}-{}-idx{}-ubyte.gz", True),
        ("{}-{}-idx{}-ubyte.gz", False),
        ("{}-{}.idx{}-ubyte", False),
        ("raw/{}-{}-idx{}-ubyte", False),
        ("MNIST/raw/{}-{}-idx{}-ubyte.gz", True),
        ("emnist-digits-{}-{}-idx{}-ubyte.gz", True),
    ],
)
def test_idx_layouts(tmp_path, gan_arrays, idx_bytes, name, packed):
    files = {".DS_Store": b"\0", f"._{IMAGES}": b"\0", "README.txt": b""}
    for split, count in {"train": 48, "t10k": 5}.items():
        for kind, array in zip(("images", "labels"), gan_arrays, strict=True):
            files[name.format(split, kind, array.ndim)] = idx_bytes(array[:count], packed)
    assert_holds(load_data(write(tmp_path, files)), *gan_arrays)


def test_copies_of_one_idx_file_agree_but_two_sets_are_ambiguous(tmp_path, gan_arrays, idx_bytes):
    content = idx_bytes(gan_arrays[0])
    write(tmp_path / "MNIST/raw", {IMAGES: content, IMAGES + ".gz": gzip.compress(content)})
    assert load_data(tmp_path).classes == ()
    write(tmp_path / "KMNIST/raw", {IMAGES: content})
    with pytest.raises(ValueError, match=r"several data sets.*KMNIST"):
        load_data(tmp_path)
    assert len(load_data(tmp_path / "KMNIST/raw" / IMAGES)) == 48


def test_the_test_split_never_stands_in_for_the_training_split(tmp_path, gan_arrays, idx_bytes):
    with pytest.raises(ValueError, match=f"lacks {IMAGES}"):
        load_data(write(tmp_path, {"t10k-images-idx3-ubyte": idx_bytes(gan_arrays[0])}))


@pytest.mark.parametrize("packed", [False, True])
def test_bad_idx_files_are_named(tmp_path, gan_arrays, idx_bytes, packed):
    images, labels = gan_arrays
    good = {IMAGES: idx_bytes(images, packed), LABELS: idx_bytes(labels, packed)}
    for name, content in [
        (IMAGES, good[IMAGES][:-40]),
        (IMAGES, good[IMAGES][:6]),
        (IMAGES, b""),
        (IMAGES, b"<html>not found</html>"),
        (IMAGES, idx_bytes(images, packed, shape=(2**32 - 1, 2**32 - 1, 28))),
        (IMAGES, idx_bytes(images, packed, shape=(48, 5, 5))),
        (IMAGES, idx_bytes(images[:0], packed)),
        (LABELS, idx_bytes(labels[:-1], packed)),
        (LABELS, good[IMAGES]),
    ]:
        with pytest.raises(ValueError, match=name):
            load_data(write(tmp_path, {**good, name: content}))


@properties
@given(arrays(np.uint8, array_shapes(max_dims=3)), st.booleans(), st.floats(0, 1, exclude_max=True))
def test_idx_round_trips_and_no_prefix_is_accepted(tmp_path, idx_bytes, array, packed, kept):
    path, content = tmp_path / "file", idx_bytes(array, packed)
    path.write_bytes(content)
    np.testing.assert_array_equal(read_idx(path, array.ndim), array)
    path.write_bytes(content[: min(int(kept * len(content)), len(content) - 1)])
    with pytest.raises(ValueError, match=str(path)):
        read_idx(path, array.ndim)


def test_npz_forms_give_one_data_set(tmp_path, gan_arrays, tiny_npz):
    images, labels = gan_arrays
    assert_holds(load_data(tiny_npz), images, labels)
    for x, y in [
        (images[..., None], labels[:, None]),
        (images.astype(">i4"), labels.astype(float)),
        (images.astype(np.float32), labels),
        (np.asfortranarray(images), labels.astype("S1")),
    ]:
        np.savez_compressed(tmp_path / "x.npz", x_train=x, y_train=y, x_test=images[:3])
        data = load_data(tmp_path / "x.npz")
        assert (data.fingerprint, data.classes) == (load_data(tiny_npz).fingerprint, ("0", "1", "2"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x, y: {"images": x}, "no array named x_train, only: images"),
        (lambda x, y: {"x_train": x / 255}, "from 0 to 255"),
        (lambda x, y: {"x_train": x // 16}, "up to only 14.*nearly black"),
        (lambda x, y: {"x_train": x.astype(int) + 100}, "from 0 to 255"),
        (lambda x, y: {"x_train": x.reshape(48, 30)}, r"got \(48, 30\)"),
        (lambda x, y: {"x_train": x, "y_train": y[1:]}, "one label each"),
        (lambda x, y: {"x_train": x, "y_train": y / 2}, "whole numbers"),
        (lambda x, y: {"x_train": x.astype(object)}, "not a readable"),
        (lambda x, y: {"x_train": np.zeros((1, 300, 300), np.uint8)}, "too large"),
    ],
)
def test_bad_npz_arrays_are_named(tmp_path, gan_arrays, change, message):
    np.savez(tmp_path / "bad.npz", **change(*gan_arrays))
    with pytest.raises(ValueError, match=f"bad.npz.*{message}"):
        load_data(tmp_path / "bad.npz")


def test_damaged_npz_files_are_named(tmp_path, tiny_npz):
    (tmp_path / "cut.npz").write_bytes(tiny_npz.read_bytes()[:-99])
    with zipfile.ZipFile(tmp_path / "boastful.npz", "w") as archive, archive.open("x_train.npy", "w") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": (10**13, 28, 28)})
    for name in ("cut.npz", "boastful.npz"):
        with pytest.raises(ValueError, match=name):
            load_data(tmp_path / name)


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, np.float32])
def test_zeros_and_ones_are_black_and_white(tmp_path, gan_arrays, idx_bytes, dtype):
    mask = gan_arrays[0] > 99
    np.savez(tmp_path / "mask.npz", x_train=mask.astype(dtype))
    write(tmp_path, {IMAGES: idx_bytes(mask.astype(np.uint8))})
    for source in ("mask.npz", IMAGES):
        np.testing.assert_array_equal(load_data(tmp_path / source).images, 255 * mask)


def test_a_misspelt_name_lists_the_known_ones():
    with pytest.raises(FileNotFoundError, match="digits, mnist, fashion-mnist"):
        load_data("mnsit")

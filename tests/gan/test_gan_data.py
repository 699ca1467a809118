import gzip
import io
import zipfile

import numpy as np
import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

from hypkern.gan import load_data
from hypkern.gan.data import to_bytes, to_rows
from hypkern.gan.data.idx import read_idx

IMAGES, LABELS = "train-images-idx3-ubyte", "train-labels-idx1-ubyte"
properties = settings(deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_holds(data, images, labels):
    np.testing.assert_array_equal(data.images.numpy(), images, strict=True)
    np.testing.assert_array_equal(data.labels.numpy(), labels)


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


def deeper(image, dtype, more_bits):
    return Image.fromarray((np.asarray(image).astype(int) << more_bits).astype(dtype))


def sideways(image, kind="PNG"):
    exif = Image.Exif()
    exif[0x0112] = 6  # orientation: show it turned clockwise
    return encoded(image.rotate(90, expand=True), kind, exif=exif)


@pytest.mark.parametrize(
    ("suffix", "encode"),
    [
        (".png", encoded),
        (".PNG", lambda image: encoded(image.convert("RGB"))),
        (".png", lambda image: encoded(image.convert("RGBA"))),
        (".png", lambda image: encoded(image.convert("P"))),
        (".png", lambda image: encoded(Image.fromarray(np.asarray(image).astype(np.uint16) * 257))),
        (".png", lambda image: encoded(Image.merge("LA", [image.point(lambda _: 0), image.point(lambda v: 255 - v)]))),
        (".png", sideways),
        (".bmp", lambda image: encoded(image, "BMP")),
        (".tif", lambda image: encoded(image, "TIFF")),
        (".tif", lambda image: sideways(image, "TIFF")),
        (".tif", lambda image: sideways(image.convert("P"), "TIFF")),
        (".tif", lambda image: sideways(deeper(image, np.uint16, 8), "TIFF")),
        (".tif", lambda image: encoded(deeper(image, ">u2", 8), "TIFF")),
        *[(".tif", lambda image, n=n: encoded(deeper(image, np.int32, n), "TIFF")) for n in (0, 8, 23)],
        *[(".png", lambda image, n=n: encoded(deeper(image, np.uint16, n))) for n in (0, 2, 4)],
        (".pgm", lambda image: encoded(deeper(image, np.uint16, 8), "PPM")),
    ],
)
def test_grey_images_however_saved(tmp_path, gan_arrays, suffix, encode):
    names = ["ant", "bee", "émeu"]
    files = {
        f"{names[label]}/{index:02}{suffix}": encode(Image.fromarray(image))
        for index, (image, label) in enumerate(zip(*gan_arrays, strict=True))
    }
    strays = [".DS_Store", "ant/Thumbs.db", "ant/._00.png", "__MACOSX/a.png", ".ipynb_checkpoints/a.png", "notes/a.txt"]
    data = load_data(write(tmp_path, files | dict.fromkeys(strays, b"\0")))
    assert_holds(data, *gan_arrays)
    assert data.classes == tuple(names)


def test_one_colour_image_makes_a_colour_set(tmp_path):
    write(tmp_path, {"a.png": encoded(Image.new("L", (3, 2), 7)), "b.png": encoded(Image.new("RGB", (3, 2), "red"))})
    data = load_data(tmp_path)
    assert (data.shape, data.classes, data.images[:, 0, 0].tolist()) == ((2, 3, 3), (), [[7, 7, 7], [255, 0, 0]])


def test_an_image_beside_the_classes_is_skipped_aloud(tmp_path):
    write(tmp_path, {"cover.png": encoded(Image.new("L", (9, 9))), "a/1.png": encoded(Image.new("L", (3, 2)))})
    with pytest.warns(UserWarning, match="cover.png"):
        assert len(load_data(tmp_path)) == 1


def test_bad_image_folders_are_named(tmp_path):
    good = encoded(Image.fromarray(np.random.default_rng(0).integers(0, 256, (20, 30), np.uint8)))
    for index, (files, message) in enumerate(
        [
            ({"a/1.png": good, "b/2.png": encoded(Image.new("L", (4, 2)))}, r"2\.png is 4×2 but .*1\.png is 30×20"),
            ({"a/1.png": good, "a/2.png": good[:-200]}, r"2\.png is not a readable image"),
            ({"a/1.png": encoded(Image.new("L", (900, 900)))}, r"1\.png.*too large"),
            ({"train/a/1.png": good, "test/a/1.png": good}, "splits, not classes"),
            ({"1.tif": encoded(Image.new("I", (2, 2), -5), "TIFF")}, r"1\.tif has pixels below 0"),
            ({"1.tif": encoded(Image.new("F", (2, 2), 0.5), "TIFF")}, r"1\.tif has floating-point pixels"),
            ({"notes.txt": b""}, "neither IDX files nor images"),
        ]
    ):
        with pytest.raises(ValueError, match=message):
            load_data(write(tmp_path / str(index), files))


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, np.float32])
def test_zeros_and_ones_are_black_and_white(tmp_path, gan_arrays, idx_bytes, dtype):
    mask = gan_arrays[0] > 99
    np.savez(tmp_path / "mask.npz", x_train=mask.astype(dtype))
    write(tmp_path, {IMAGES: idx_bytes(mask.astype(np.uint8))})
    for source in ("mask.npz", IMAGES):
        np.testing.assert_array_equal(load_data(tmp_path / source).images, 255 * mask)


def with_a_picture_in_each(root, folders):
    return write(root, {f"{folder}/1.png": encoded(Image.new("L", (3, 2), 99)) for folder in folders.split()})


@pytest.mark.parametrize(
    ("folders", "advice"),
    [
        ("train validation", "train"),
        ("Train/a Train/b dev/a extra", "Train"),
        ("seg_test seg_train", "seg_train"),
        ("train2017 val2017", "train2017"),
        ("train/a train/b", "train"),
        ("fold1/a fold1/b fold1/c fold2/a fold2/b", "fold1"),
    ],
)
def test_splits_are_not_taken_for_classes(tmp_path, folders, advice):
    with pytest.raises(ValueError, match=f"splits, not classes; pass .*{advice}$"):
        load_data(with_a_picture_in_each(tmp_path, folders))


@pytest.mark.parametrize(
    "folders",
    ["bus car train", "bullet_train test_tube vase", "a/images b/images", "cat/manx cat/other dog/other dog/pug"],
)
def test_classes_are_not_taken_for_splits(tmp_path, folders):
    classes = sorted({folder.split("/")[0] for folder in folders.split()})
    assert list(load_data(with_a_picture_in_each(tmp_path, folders)).classes) == classes


def test_a_misspelt_name_lists_the_known_ones():
    with pytest.raises(FileNotFoundError, match="digits, mnist, fashion-mnist"):
        load_data("mnsit")

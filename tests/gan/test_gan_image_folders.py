"""Data sets that are folders of image files."""

import io
from contextlib import redirect_stderr

import numpy as np
import pytest
from PIL import Image
from tqdm import tqdm

from hypkern.gan import load_data
from hypkern.gan.data import folder as reader
from tests.gan.data_files import assert_holds, write


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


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


@pytest.mark.parametrize("is_terminal", [False, True], ids=["redirected", "terminal"])
def test_a_slow_folder_shows_its_progress_only_on_a_terminal(tmp_path, monkeypatch, is_terminal):
    monkeypatch.setattr(reader, "tqdm", lambda *args, **options: tqdm(*args, **options | {"delay": 0}))
    stderr = io.StringIO()
    stderr.isatty = lambda: is_terminal
    with redirect_stderr(stderr):
        assert len(load_data(with_a_picture_in_each(tmp_path, "a b"))) == 2
    assert bool(stderr.getvalue()) == is_terminal, stderr.getvalue()

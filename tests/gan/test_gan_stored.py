"""Runs on disk: odd values in them, damage to them, and runs that lie among their own data."""

import os
import shutil

import numpy as np
import pytest
import torch
from PIL import Image

from hypkern import gan
from hypkern.gan import training
from hypkern.gan.archives import load_tensors, save_tensors
from hypkern.gan.checkpoint import Checkpoint
from hypkern.gan.data import _read


def test_numpy_values_train_resume_sample_and_score(tiny, tmp_path, assert_same_run):
    odd = gan.train(tiny(loss=np.str_("cgan"), c_d=np.float32(0.5), epochs=np.int64(1)), tmp_path / "odd")
    gan.resume(odd, epochs=torch.tensor(2), c_d=np.array(0.5))
    plain = gan.train(tiny(loss="cgan", c_d=0.5), tmp_path / "plain")
    assert_same_run(odd, plain)
    drawn = gan.sample(odd, np.int8(3), seed=torch.tensor(1), label=torch.tensor(2))
    np.testing.assert_array_equal(drawn, gan.sample(plain, 3, seed=1, label=2))
    assert gan.evaluate(odd, np.int64(20), seed=np.int64(1)) == gan.evaluate(plain, 20, seed=1)


@pytest.mark.parametrize("allowed", [[], [np.dtype]], ids=["", "the caller allows a part of NumPy"])
def test_a_checkpoint_that_holds_numpy_values_opens(tiny, tmp_path, assert_same_run, allowed):
    plain = gan.train(tiny(), tmp_path / "plain")
    odd = shutil.copytree(plain, tmp_path / "odd")
    content = torch.load(plain / "checkpoint.pt")
    content["config"].update(c_d=np.float64(0.05), d=np.str_("ehh"), bias=np.True_, penalty=np.array(1, ">i4"))
    content["history"][0]["c_d"] = np.float64(0.05)
    torch.save(content, odd / "checkpoint.pt")
    with torch.serialization.safe_globals(allowed):
        before = set(torch.serialization.get_safe_globals())
        gan.resume(odd, epochs=3)
        assert set(torch.serialization.get_safe_globals()) == before
    assert_same_run(odd, gan.resume(plain, epochs=3))


def test_numpy_values_open_no_door_to_objects_or_code(tmp_path):
    class Code:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    for other in (Code(), np.array([Code()]), np.array([1], object), np.zeros(1, "i4,O")[0]):
        torch.save([np.float64(1), other], tmp_path / "file")
        with pytest.raises(ValueError, match="more than tensors and plain values"):
            load_tensors(tmp_path / "file")
    assert not (tmp_path / "ran").exists()


def test_no_changed_byte_changes_what_is_loaded(tmp_path):
    path, content = tmp_path / "file", {"a": torch.rand(9), "b": torch.rand(9), "epoch": 7}
    torch.save(content, path)
    whole, refusals = path.read_bytes(), []
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :])
        try:
            torch.testing.assert_close(load_tensors(path), content, rtol=0, atol=0)  # padding, say
        except ValueError as error:
            refusals.append(str(error))
    assert len(refusals) > 72
    assert all("is damaged" in refusal for refusal in refusals)


def test_a_process_without_checksums_reads_its_files_and_writes_checked_ones(tmp_path):
    torch.serialization.set_crc32_options(False)
    try:
        torch.save({"a": torch.ones(9)}, tmp_path / "theirs")
        save_tensors(tmp_path / "ours", {"a": torch.ones(9)})
    finally:
        torch.serialization.set_crc32_options(True)
    assert load_tensors(tmp_path / "theirs")["a"].sum() == 9
    (tmp_path / "ours").write_bytes((tmp_path / "ours").read_bytes().replace(b"\x80\x3f", b"\0\0"))
    with pytest.raises(ValueError, match="damaged: the checksum"):
        load_tensors(tmp_path / "ours")


def save_pictures(images, folders):
    for index, (image, folder) in enumerate(zip(images, folders, strict=True)):
        folder.mkdir(parents=True, exist_ok=True)
        Image.fromarray(image).save(folder / f"{index}.png")


@pytest.mark.filterwarnings("error")
def test_runs_sweeps_and_samples_may_lie_inside_their_data(tiny, gan_arrays, tmp_path, monkeypatch):
    save_pictures(gan_arrays[0], [tmp_path / str(label) for label in gan_arrays[1]])
    monkeypatch.chdir(tmp_path)
    fingerprint = gan.load_data(".").fingerprint
    run = gan.train(tiny(data=".", epochs=1), "runs/first")
    gan.save_grid(gan.sample(run, 4), "0/drawn.png")
    for dry_run in (True, False):
        gan.sweep([tiny(data=".")], "sweep", dry_run=dry_run)
    assert gan.evaluate(gan.resume(run, epochs=2), 20).epoch == 2
    for path in [*tmp_path.glob("runs/**/*.png"), *tmp_path.glob("sweep/**/*.png")]:
        with Image.open(path) as picture:
            picture.copy().save(path)  # without the signature
    assert gan.load_data(".").fingerprint == fingerprint


def test_a_run_goes_on_with_data_that_a_new_one_would_refuse_or_rescale(tiny, gan_arrays, tmp_path, monkeypatch):
    save_pictures(gan_arrays[0], 24 * [tmp_path / "splits/train", tmp_path / "splits/validation"])
    np.savez(tmp_path / "mask.npz", x_train=gan_arrays[0] // 128)
    np.savez(tmp_path / "dark.npz", x_train=gan_arrays[0] // 16)
    monkeypatch.setattr(training, "load_data", lambda source: _read(source, allow_splits=True))
    for name in ("splits", "mask.npz", "dark.npz"):
        run = gan.train(tiny(data=tmp_path / name, epochs=1), tmp_path / "runs" / name)
        assert Checkpoint.load(gan.resume(run, epochs=2)).epoch == 2

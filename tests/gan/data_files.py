"""What the tests of the data readers share."""

import numpy as np


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def assert_holds(data, images, labels):
    np.testing.assert_array_equal(data.images.numpy(), images, strict=True)
    np.testing.assert_array_equal(data.labels.numpy(), labels)

"""Folders that divide a data set into parts for training and testing, and so must not be taken for classes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

_TRAINING = r"train(ing)?"
_HELD_OUT = r"test(ing)?|val(id(ate|ation)?)?|dev|eval(uation)?|h[eo]ld[-_ ]?out"
_SPLIT_WORD = re.compile(rf"(?<![a-z])({_TRAINING}|{_HELD_OUT})(set|data|images)?(?![a-z])", re.IGNORECASE)


def refuse_splits(folder: Path, files: Sequence[Path]) -> None:
    """`files` are the images in subfolders, relative to `folder`."""
    inner: dict[str, set[str]] = defaultdict(set)
    for file in files:
        inner[file.parts[0]].update(file.parts[1:-1][:1])
    if _are_splits(inner):
        training = next((name for name in inner if "train" in name.lower()), next(iter(inner)))
        raise ValueError(f"the subfolders of {folder} are splits, not classes; pass {folder / training}")


def _are_splits(inner: dict[str, set[str]]) -> bool:
    """From each subfolder's own subfolders. A class may well be called train or test_tube, or hold one `images`."""
    nested = [names for names in inner.values() if len(names) > 1]
    if all(any(re.fullmatch(kind, name, re.IGNORECASE) for name in inner) for kind in (_TRAINING, _HELD_OUT)):
        return True
    if all(map(_SPLIT_WORD.search, inner)) and (len(inner) > 1 or nested):
        return True
    return any(one <= other for one, other in permutations(nested, 2))

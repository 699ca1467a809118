"""Python's own numbers and strings from their look-alikes, which JSON and checkpoints do not take."""

from decimal import Decimal
from enum import Enum
from numbers import Real
from typing import Any


def unwrapped(value: Any) -> Any:
    """The content of a NumPy scalar, an enum, or an array or tensor of one element. Anything else as it is."""
    if isinstance(value, Enum):
        return unwrapped(value.value)
    if not hasattr(value, "tolist"):
        return value
    content = value.tolist()
    while isinstance(content, list) and len(content) == 1:
        content = content[0]
    return content


def real_number(name: str, value: Any) -> float:
    number = unwrapped(value)
    if not isinstance(number, Real | Decimal):
        raise ValueError(f"{name} must be a number; got {value!r}")
    return float(number)


def whole_number(name: str, value: Any) -> int:
    if not real_number(name, value).is_integer():
        raise ValueError(f"{name} must be a whole number; got {value!r}")
    return int(unwrapped(value))

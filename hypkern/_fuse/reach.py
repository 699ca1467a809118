"""Which values a function's code can read, judged by the names that occur in it."""

import dis
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from types import CodeType, FunctionType
from typing import Any

_LIBRARIES = {"hypkern", "torch", "geoopt", "numpy", *sys.stdlib_module_names} - {"test", "code"}


def is_library(module: str | None) -> bool:
    """Whether its globals and classes can be taken to stay as they are."""
    return (module or "").partition(".")[0] in _LIBRARIES


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


@cache
def names_in(code: CodeType) -> frozenset[str]:
    """With its strings, which `getattr` may take."""
    names = [name for part in _nested(code) for name in (*part.co_names, *part.co_consts)]
    return frozenset(name for name in names if isinstance(name, str))


@cache
def globals_in(code: CodeType) -> list[str]:
    instructions = [instruction for part in _nested(code) for instruction in dis.get_instructions(part)]
    return sorted({i.argval for i in instructions if i.opname in ("LOAD_GLOBAL", "LOAD_NAME")})


def fingerprint(code: CodeType) -> list[Any]:
    """The same in every process."""
    return [
        (part.co_code, part.co_names, [c for c in part.co_consts if not isinstance(c, (CodeType, frozenset))])
        for part in _nested(code)
    ]


def functions_of(member: Any) -> list[FunctionType]:
    """Those that run when a class's member is used."""
    if isinstance(member, (property, cached_property)):
        member = member.fget if isinstance(member, property) else member.func
    member = member.__func__ if isinstance(member, (staticmethod, classmethod)) else member
    return [member] if isinstance(member, FunctionType) else []

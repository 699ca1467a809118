"""Takes a call apart: its arguments, and all that the function can read from closures, globals and objects.

Tensors and numbers are leaves, which may differ from call to call. All else is the outline. `source` is Python that
checks another call against the outline and gathers its leaves; `rebuild` makes the call again around other leaves.
A rebuilt object has only the attributes that are checked, so a trace cannot read one that is not.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from types import CellType, FunctionType, MemberDescriptorType, MethodType, ModuleType, SimpleNamespace
from typing import Any
from weakref import WeakSet

import numpy as np
import torch
from torch import Tensor, nn

from hypkern._fuse import reach
from hypkern._fuse.terms import Unfusable
from hypkern._runtime.torch_private import has_hooks

Leaves = dict[Any, Any]  # by kind, the tensors, floats and ints; by number, the objects rebuilt so far
Builder = Callable[[Leaves], Any]

FUSED: WeakSet[Any] = WeakSet()  # the functions that `fuse` has made
_EQUAL = (str, bytes, int, float, complex, torch.dtype, torch.device, torch.Size, slice, range, frozenset, np.generic)
_ALWAYS_READ = {"forward", "__call__", "__getitem__", "__getattr__", "__iter__", "__len__", "__bool__", "__float__"}
_READS_ANYTHING = {"getattr", "vars", "__dict__", "parameters", "children", "modules", "buffers"}
_MODULE_STORES = ("_parameters", "_buffers", "_modules")
_MODULE_INTERNALS = set(vars(nn.Module())) - {"training"}
_MOST_LINES = 4000


class Outline:
    def __init__(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.names = set(_ALWAYS_READ)  # in all the code that may run
        self.own_names: set[str] = set()  # in the user's part of it
        count = None
        while count != (count := (len(self.names), len(self.own_names))):  # more names lead to more code
            self.lines: list[str] = []
            self.constants: dict[str, Any] = {"Tensor": Tensor, "has_hooks": has_hooks, "inf": math.inf}
            self.leaves: dict[type, list[str]] = {Tensor: [], float: [], int: []}
            self.parameters: list[int] = []  # the tensors that are `nn.Parameter`s
            self.identity: list[Any] = []  # with `lines`, what tells the outline from others in any process
            self._seen: dict[tuple[int, bool], tuple[str, Any]] = {}
            roots = {"function": function, "args": args, "kwargs": kwargs}
            self._builders = [self._visit(value, name, True) for name, value in roots.items()]
        del self._seen

    def source(self) -> str:
        """`read(function, args, kwargs)` gives `OWNER` and the leaves, or None if the outline is another."""
        leaves = ", ".join(f"({''.join(f'{name}, ' for name in names)})" for names in self.leaves.values())
        body = "".join(f"        {line}\n" for line in [*self.lines, f"return OWNER, {leaves}"])
        failures = "AttributeError, LookupError, ValueError"
        return f"def read(function, args, kwargs):\n    try:\n{body}    except ({failures}):\n        return None\n"

    def rebuild(self, tensors: Sequence[Any], floats: Sequence[Any], ints: Sequence[int]) -> list[Any]:
        """The function, its arguments and its keywords."""
        leaves: Leaves = {Tensor: tensors, float: floats, int: ints}
        return [build(leaves) for build in self._builders]

    def _require(self, condition: str) -> None:
        self.lines.append(f"if not ({condition}): return None")

    def _constant(self, value: Any) -> str:
        name = f"k{len(self.constants)}"
        self.constants[name] = value
        is_plain = value is None or isinstance(value, (*_EQUAL, Enum, tuple))
        self.identity.append(value if is_plain else getattr(value, "__name__", type(value).__name__))
        return name

    def _visit(self, value: Any, path: str, is_rebuilt: bool) -> Builder:
        """What is not rebuilt, as a class's globals cannot be, is only checked."""
        if len(self.lines) > _MOST_LINES:
            raise Unfusable("so many values from outside it; pass those that it needs as arguments")
        name, kind = f"v{len(self.lines)}", type(value)
        self.lines.append(f"{name} = {path}")
        if isinstance(value, Tensor):
            self._require(f"isinstance({name}, Tensor)")
            if not is_rebuilt:
                return lambda _: None  # the tracer refuses it if it is used
            self.parameters += [len(self.leaves[Tensor])] * isinstance(value, nn.Parameter)
            return self._leaf(Tensor, name)
        if is_rebuilt and ((kind is float and math.isfinite(value)) or (kind is int and abs(value) < 2**53)):
            self._require(f"type({name}) is {kind.__name__}" + f" and -inf < {name} < inf" * (kind is float))
            return self._leaf(kind, name)
        if is_rebuilt and kind is np.float64 and math.isfinite(value):
            self._require(f"type({name}) is {self._constant(kind)} and -inf < {name} < inf")
            return self._leaf(float, f"float({name})")
        if isinstance(value, _EQUAL) and kind is not bool:
            is_same = f"{name} == {self._constant(value)}" if value == value else f"{name} != {name}"
            self._require(f"type({name}) is {self._constant(kind)} and {is_same}")
            return lambda _: value
        if isinstance(value, (np.ndarray, set)):
            copy = value.copy()
            compare = np.array_equal if isinstance(value, np.ndarray) else set.__eq__
            self._require(f"{self._constant(compare)}({self._constant(copy)}, {name}) is True")
            return lambda _: copy
        parts = self._parts_of(value)
        if parts is None:
            self._require(f"{name} is {self._constant(value)}")
            return lambda _: value
        key = id(value), is_rebuilt
        if key in self._seen and not isinstance(value, tuple):
            first = self._seen[key][0]
            self._require(f"{name} is {first}")
            return lambda leaves: leaves[first]
        self._seen[key] = name, value
        build = parts(value, name, is_rebuilt)
        return lambda leaves: leaves.setdefault(name, build(leaves))

    def _leaf(self, kind: type, name: str) -> Builder:
        place = len(self.leaves[kind])
        self.leaves[kind].append(name)
        return lambda leaves: leaves[kind][place]

    def _parts_of(self, value: Any) -> Callable[[Any, str, bool], Builder] | None:
        """None for a value that is itself all there is to know."""
        kind = type(value)
        if kind is FunctionType:
            is_fixed = reach.is_library(value.__module__) and "<locals>" not in value.__qualname__
            return self._fused if value in FUSED else None if is_fixed else self._function
        if kind in (tuple, list, dict, OrderedDict) or (isinstance(value, tuple) and hasattr(value, "_make")):
            return self._container
        if kind is MethodType or kind is partial:
            return self._bound
        if isinstance(value, (type, ModuleType)):
            return None if reach.is_library(getattr(value, "__module__", value.__name__)) else self._namespace
        is_record = isinstance(value, (nn.Module, SimpleNamespace)) or kind.__name__ == "Namespace"
        return self._object if is_record or not (reach.is_library(kind.__module__) or isinstance(value, Enum)) else None

    def _fused(self, value: Any, name: str, is_rebuilt: bool) -> Builder:
        self._require(f"{name} is {self._constant(value)}")
        return self._visit(value.__wrapped__, f"{name}.__wrapped__", is_rebuilt)

    def _container(self, value: Any, name: str, is_rebuilt: bool) -> Builder:
        kind, keys = type(value), tuple(value) if isinstance(value, dict) else None
        self._require(f"type({name}) is {self._constant(kind)} and len({name}) == {len(value)}")
        if keys:
            self._require(f"tuple({name}) == {self._constant(keys)}")
        paths = map(self._constant, keys) if keys is not None else map(str, range(len(value)))
        values = value.values() if keys is not None else value
        items = [self._visit(v, f"{name}[{path}]", is_rebuilt) for v, path in zip(values, paths, strict=True)]

        def build(leaves: Leaves) -> Any:
            if issubclass(kind, tuple):
                return getattr(kind, "_make", kind)([item(leaves) for item in items])
            result = leaves[name] = kind()
            built = [item(leaves) for item in items]
            result.extend(built) if keys is None else result.update(zip(keys, built, strict=True))
            return result

        return build

    def _bound(self, value: Any, name: str, is_rebuilt: bool) -> Builder:
        kind = type(value)
        fields = ("func", "args", "keywords") if kind is partial else ("__func__", "__self__")
        if kind is MethodType:
            self._read_names(value.__func__)
        parts = [self._visit(getattr(value, field), f"{name}.{field}", is_rebuilt) for field in fields]

        def build(leaves: Leaves) -> Any:
            function, bound, *keywords = [part(leaves) for part in parts]
            return partial(function, *bound, **keywords[0]) if keywords else MethodType(function, bound)

        return build

    def _read_names(self, function: Any) -> None:
        for part in filter(None, (function, getattr(function, "__wrapped__", None))):
            if isinstance(part, FunctionType):
                self.names |= reach.names_in(part.__code__)
                if not reach.is_library(part.__globals__.get("__name__")):
                    self.own_names |= reach.names_in(part.__code__)

    def _function(self, value: FunctionType, name: str, is_rebuilt: bool) -> Builder:
        code, scope = value.__code__, value.__globals__
        self._read_names(value)
        self._require(f"{name}.__code__ is {self._constant(code)}")
        self.identity.append(reach.fingerprint(code))
        used = [] if reach.is_library(scope.get("__name__")) else [n for n in reach.globals_in(code) if n in scope]
        found = {key: self._visit(scope[key], f"{name}.__globals__[{key!r}]", is_rebuilt) for key in used}
        cells = {}
        for i, cell in enumerate(value.__closure__ or ()):
            if cell != CellType():  # it is filled
                cells[i] = self._visit(cell.cell_contents, f"{name}.__closure__[{i}].cell_contents", is_rebuilt)
        fields = [field for field in ("__defaults__", "__kwdefaults__") if getattr(value, field)]
        defaults = {field: self._visit(getattr(value, field), f"{name}.{field}", is_rebuilt) for field in fields}

        def build(leaves: Leaves) -> Any:
            closure = tuple(CellType() for _ in code.co_freevars)
            result = leaves[name] = FunctionType(code, dict(scope), None, None, closure)
            result.__globals__.update({key: item(leaves) for key, item in found.items()})
            for i, item in cells.items():
                closure[i].cell_contents = item(leaves)
            for field, item in defaults.items():
                setattr(result, field, item(leaves))
            return result

        return build

    def _namespace(self, value: Any, name: str, is_rebuilt: bool) -> Builder:
        """A class or a Python module of the user's."""
        self._require(f"{name} is {self._constant(value)}")
        if isinstance(value, type):
            self._members(value, self.names | {"__init__", "__post_init__"})
        else:
            for key in sorted(self.own_names & set(vars(value))):
                self._visit(vars(value)[key], f"{name}.{key}", False)
        return lambda _: value

    def _members(self, kind: type, names: set[str]) -> None:
        for base in kind.__mro__:
            if base in (nn.Module, object):
                continue
            for key in sorted(names & set(vars(base))):
                member = vars(base)[key]
                functions = reach.functions_of(member)
                for function in functions:
                    self._read_names(function)
                if reach.is_library(base.__module__) or isinstance(member, MemberDescriptorType):
                    continue
                if functions and (id(functions[0]), False) not in self._seen:
                    self._visit(functions[0], self._constant(functions[0]), False)
                elif not functions and not key.startswith("__") and not hasattr(member, "__get__"):
                    self._visit(member, f"{self._constant(base)}.{key}", False)

    def _object(self, value: Any, name: str, is_rebuilt: bool) -> Builder:
        kind, is_module = type(value), isinstance(value, nn.Module)
        self._require(f"type({name}) is {self._constant(kind)}")
        self._members(kind, self.names)
        is_hooked = is_module and bool(has_hooks(value))
        if is_module:
            self._require(f"{'' if is_hooked else 'not '}has_hooks({name})")
        takes_all = bool(self.own_names & _READS_ANYTHING) or hasattr(kind, "__getitem__")
        takes_all |= not is_module and hasattr(kind, "__getattr__")
        slots = [key for key in dir(kind) if isinstance(getattr(kind, key, None), MemberDescriptorType)]
        own = {key: getattr(value, key) for key in slots if not key.startswith("__") and hasattr(value, key)}
        own |= {k: v for k, v in getattr(value, "__dict__", {}).items() if not (is_module and k in _MODULE_INTERNALS)}
        attributes = {}
        for key in sorted(own):
            if key.isidentifier() and (takes_all or key in self.names):
                attributes[key] = self._visit(own[key], f"{name}.{key}", is_rebuilt)
        for key in sorted(self.own_names - set(own)):  # an instance may come to hide its class's value
            member = getattr(kind, key, len)
            if isinstance(member, _EQUAL) and not key.startswith("__"):
                attributes[key] = self._visit(member, f"{name}.{key}", is_rebuilt)
        stored = []
        for store in _MODULE_STORES if is_module else ():
            if takes_all:
                self._require(f"len({name}.{store}) == {len(getattr(value, store))}")
            for key, item in getattr(value, store).items():
                if takes_all or key in self.names:
                    stored.append((store, key, self._visit(item, f"{name}.{store}[{key!r}]", is_rebuilt)))
        items = self._container(dict(value), f"dict({name})", is_rebuilt) if isinstance(value, dict) else None

        def build(leaves: Leaves) -> Any:
            result: Any = (dict if items else SimpleNamespace if kind is SimpleNamespace else object).__new__(kind)
            leaves[name] = result
            if is_module:
                nn.Module.__init__(result)
            if is_hooked:
                result.register_forward_pre_hook(_refuse_hooks)
            if items:
                dict.update(result, items(leaves))
            for key, item in attributes.items():
                object.__setattr__(result, key, item(leaves))
            for store, key, item in stored:
                getattr(result, store)[key] = item(leaves)
            return result

        return build


def _refuse_hooks(module: nn.Module, _: Any) -> None:
    raise Unfusable(f"the hooks of {type(module).__name__}")

"""Programs as PyTorch operators, for `torch.compile`: the code that it makes of the torch path is much slower.

Dynamo records `hypkern::call`. AOTAutograd traces through that into our Function, and leaves in its graphs only
`hypkern::launch`, which runs one program and has no autograd kernel. Each is told its program by a Python literal.
"""

from __future__ import annotations

from ast import literal_eval
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

import torch
from torch import Tensor

from hypkern._compiler.build import PACKAGE
from hypkern._runtime import autograd, cache, router
from hypkern._runtime.plan import SizedPlan
from hypkern._runtime.program import Derivative, Program, Recipe, kinds_of, merge, requiring_grad
from hypkern._runtime.torch_private import intercept, run_while_compiling, runs_eagerly

OPERATIONS: WeakValueDictionary[str, Any] = WeakValueDictionary()  # by name

_library = torch.library.Library("hypkern", "DEF")
_library.define("call(str template, float[] settings, Tensor[] tensors, float[] numbers) -> Tensor[]")
_library.define("launch(str recipe, Tensor[] tensors, float[] numbers) -> Tensor[]")


def call(name: str, autocast: torch.dtype | None, args: Sequence[Any], settings: tuple[Any, ...]) -> Any:
    """Dynamo traces this. It may hold a setting as a symbol, which only an operator's argument makes a number."""
    held: list[float] = []
    half = None if autocast is None else "float16" if autocast == torch.float16 else "bfloat16"
    template = _template((_version(), name, half, kinds_of(args), settings), held)
    tensors, numbers = [arg for arg in args if isinstance(arg, Tensor)], [arg for arg in args if type(arg) is float]
    outputs = torch.ops.hypkern.call(template, held, tensors, numbers)
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


@run_while_compiling
def _version() -> str:
    """It keeps the compiler's disk cache from serving a graph of other programs than this installation's."""
    return _hash_of_package()


@lru_cache(1)
def _hash_of_package() -> str:
    return sha256(b"".join(path.read_bytes() for path in sorted(PACKAGE.rglob("*.py")))).hexdigest()[:8]


def _template(literal: Any, held: list[float]) -> str:
    if isinstance(literal, tuple):
        return "(" + "".join([_template(item, held) + "," for item in literal]) + ")"
    if isinstance(literal, str):
        return "'" + literal + "'"
    if literal is None or isinstance(literal, bool):
        return "None" if literal is None else "True" if literal else "False"
    held.append(float(literal))
    return "{:.0f}" if isinstance(literal, int) else "{!r}"


@lru_cache(1024)
def _parse(text: str) -> tuple[Any, Recipe]:
    (_, name, half, kinds, settings), differentiable, derivatives = literal_eval(text)
    operation, autocast = OPERATIONS[name], half and getattr(torch, half)
    steps = tuple(Derivative(*derivative) for derivative in derivatives)
    return operation, Recipe(
        operation.function, autocast, kinds, settings, differentiable, steps, operation.takes_any_rows
    )


class _Operator:
    """Stands for a plan while a graph is traced."""

    def __init__(self, call: str, program: Program) -> None:
        self.call, self.program = call, program

    def for_program(self, program: Program) -> _Operator:
        return _Operator(self.call, program)

    def run(self, tensors: Sequence[Tensor], numbers: Sequence[float]) -> tuple[tuple[Any, ...], tuple[Tensor, ...]]:
        recipe = self.program.recipe
        text = f"{self.call},{recipe.differentiable},{tuple(map(tuple, recipe.derivatives))}".replace(" ", "")
        results = iter(torch.ops.hypkern.launch(text, list(tensors), list(numbers)))
        return tuple([output and next(results) for output in self.program.outputs]), tuple(results)


def _call(template: str, held: list[float], tensors: list[Tensor], numbers: list[float]) -> list[Tensor]:
    text = template.format(*held)
    operation, recipe = _parse(f"{text},(),()")
    if router.are_plain(tensors):  # a back end that runs Dynamo's graph as it is
        result = operation.run_eagerly(recipe.autocast, merge(recipe.kinds, tensors, numbers), recipe.settings)
        return [output.contiguous() for output in (result if isinstance(result, tuple) else (result,))]
    program = Program(recipe._replace(differentiable=(requiring_grad(tensors),)), tensors)
    return list(autograd.run(_Operator(text, program), tensors, numbers))


def _launch(text: str, tensors: list[Tensor], numbers: list[float]) -> list[Tensor]:
    forced = router.forced()
    key = text, forced, tensors[0].shape
    plan = cache.find(key, tensors)
    if plan is None:
        backend = router.load(router.choose(tensors[0], None if forced == "torch" else forced))
        plan = cache.plan_for(key, _parse(text)[1], tensors, backend)
    return _results(plan, tensors, numbers)


def _launch_directly(dispatch: Callable[..., Any], text: str, tensors: list[Tensor], numbers: list[float]) -> Any:
    """The way through the dispatcher and back to Python takes longer than a small layer."""
    plan = cache.find((text, router.forced(), tensors[0].shape), tensors) if runs_eagerly() else None
    return dispatch(text, tensors, numbers) if plan is None else _results(plan, tensors, numbers)


def _results(plan: SizedPlan, tensors: list[Tensor], numbers: list[float]) -> list[Tensor]:
    outputs, kept = plan.run(tensors, numbers)
    return [result.contiguous() for result in outputs + kept if result is not None]


def _shapes(text: str, tensors: list[Tensor], numbers: list[float]) -> list[Tensor]:
    program = Program(_parse(text)[1], tensors)
    return [
        tensors[0].new_empty(value.shape, dtype=value.dtype) for value in (*program.outputs, *program.kept) if value
    ]


_library.impl("call", _call, "CompositeImplicitAutograd")
_library.impl("launch", _launch, "CPU")
_library.impl("launch", _launch, "CUDA")
_library.impl("launch", _shapes, "Meta")
_library.impl("launch", torch.library.fallthrough_kernel, "Autograd")
intercept(torch.ops.hypkern.launch.default, _launch_directly)

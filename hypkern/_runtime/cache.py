"""Plans, remembered so that a call like an earlier one costs a dictionary lookup and one test of its tensors."""

from collections.abc import Hashable, Sequence
from itertools import compress
from types import ModuleType
from typing import Any

from torch import Tensor

from hypkern._runtime.layout import Place
from hypkern._runtime.plan import NeedsTrueSizes, Plan, SizedPlan
from hypkern._runtime.program import Program, Recipe
from hypkern._runtime.sizes import Sizes, could_be_mistaken
from hypkern._runtime.torch_private import tensor_guard
from hypkern._runtime.values import Value

_MOST_STEPS = 8192  # in all plans; a few KB each
_MOST_PER_KEY = 32
_MOST_SIZES = 64  # that are remembered for one plan, besides any that comes twice running

plans: dict[Hashable, Any] = {}
_steps = 0


def find(key: Hashable, tensors: Sequence[Tensor]) -> Any:
    for fits, plan in plans.get(key, ()):
        if fits(*tensors):
            return plan
    return None


def remember(key: Hashable, tensors: Sequence[Tensor], plan: Any, steps: int = 1) -> Any:
    _store(key, [(tensor_guard(tensors), plan), *plans.get(key, ())][:_MOST_PER_KEY], steps)
    return plan


def _store(key: Hashable, entry: Any, steps: int) -> Any:
    global _steps
    _steps += steps
    if _steps > _MOST_STEPS:
        plans.clear()
        _steps = steps
    plans[key] = entry
    return entry


def plan_for(
    key: Hashable, recipe: Recipe, tensors: Sequence[Tensor], backend: ModuleType, before: SizedPlan | None = None
) -> SizedPlan:
    """For a call that `find` does not know. `before` is the plan that this one is the derivative of."""
    sized = _for_any_rows(recipe, tensors, backend, before) if recipe.takes_any_rows else None
    if sized is None:
        program = Program(recipe, tensors, None if before is None or before.sizes else before.program)
        sized = SizedPlan(Plan(program, list(map(Place.of, tensors)), backend, False), Sizes())
    for value, tensor in zip(sized.program.inputs, tensors, strict=True):
        shape = sized.sizes.of_all(value.shape)
        if (tensor.shape, tensor.dtype) != (shape, value.dtype) or tensor.device != sized.plan.device:
            raise RuntimeError(
                f"hypkern: this backward needs a {value.dtype} tensor of shape {shape} on {sized.plan.device}, "
                f"but got a {tensor.dtype} one of shape {tuple(tensor.shape)} on {tensor.device}"
            )
    plan = sized.plan
    plan.times_sized += 1
    if plan.times_sized <= _MOST_SIZES or plan.last_sizes == sized.sizes:
        remember(key, tensors, sized, len(sized.steps))
    plan.last_sizes = sized.sizes
    return sized


def _for_any_rows(
    recipe: Recipe, tensors: Sequence[Tensor], backend: ModuleType, before: SizedPlan | None
) -> SizedPlan | None:
    if before is None and recipe.derivatives:  # in a compiled graph, which has not kept the forward's plan
        first = tensors[: len(recipe.derivatives[-1].wanted)]
        before = _for_any_rows(recipe.before(), first, backend, None)
        if before is None:
            return None
    if before is None:
        sizes, shapes = Sizes.leading(tensors)
    else:
        given = compress(before.program.outputs, recipe.derivatives[-1].given)
        sizes, shapes = before.sizes, [value.shape for value in (*before.program.inputs, *before.program.kept, *given)]
    if not sizes:
        return None
    described = []  # no strides stand for contiguous ones
    for tensor, shape in zip(tensors, shapes, strict=True):
        strides = None if tensor.is_contiguous() else tensor.stride()
        if could_be_mistaken(tensor) or (strides and any(strides[:-1]) and shape != tensor.shape):
            return None
        described.append((shape, strides, tensor.dtype, tensor.device))
    key = recipe, backend, before and before.plan, *described
    plan: Any = plans.get(key)
    if plan is None:
        likes = [Value(shape, dtype, device, False) for shape, _, dtype, device in described]
        places = [
            Place.dense(shape, dtype) if s is None else Place(shape, s, dtype) for shape, s, dtype, _ in described
        ]
        try:
            plan = Plan(Program(recipe, likes, before.program if before else None), places, backend, True)
        except (NeedsTrueSizes, ValueError, TypeError, IndexError, RuntimeError):
            plan = False  # true sizes may do, or give the error
        _store(key, plan, len(plan.steps) if plan else 1)
    return SizedPlan(plan, sizes) if plan and all(sizes.of(size) <= most for size, most in plan.limits) else None

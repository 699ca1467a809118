"""The operation for the calls of a fused function that share an outline."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from hashlib import sha256
from typing import Any

import torch
from torch import Tensor

from hypkern._common.arguments import curvature
from hypkern._compiler.load import load
from hypkern._compiler.signature import HIGHEST_ORDER
from hypkern._fuse.lowering import Literals, lower
from hypkern._fuse.outline import Outline
from hypkern._fuse.terms import Kind, NeedsValues, Term, Unfusable
from hypkern._fuse.tracer import trace
from hypkern._runtime import cpu, router
from hypkern._runtime.cpu import on_demand
from hypkern._runtime.operation import Operation
from hypkern._runtime.rows import Rows
from hypkern._runtime.sizes import stands_for_any

_ASKS_FOR_TYPES = {"isinstance", "is_tensor", "type", "hasattr"}  # to which a stand-in for a float would lie
_ASKS_FOR_SIZES = {"shape", "size", "numel", "nelement", "len"}  # so a plan cannot serve other numbers of rows
_names: Counter[str] = Counter()


class Variant(Operation):
    """Its arguments are the tensors, then the floats that the kernel reads.

    Its settings are the ints, then for each float its value if the trace needs that, and otherwise None; then,
    for the compiler, which traces on the meta device, the true device.
    """

    def __init__(self, title: str, outline: Outline, literals: Literals) -> None:
        # The compiler's disk cache must not take it for another function of an earlier process.
        digest = sha256(repr((outline.lines, outline.identity)).encode()).hexdigest()[:16]
        _names[digest] += 1
        super().__init__(f"fused.{digest}.{_names[digest]}", self._function, not outline.own_names & _ASKS_FOR_SIZES)
        self.title, self.outline, self.literals = title, outline, literals
        module = load(f"# {self.name}\n{outline.source()}")
        vars(module).update(outline.constants, OWNER=self)
        self.read = module.read
        self.floats = len(outline.leaves[float])
        self.needed = set(range(self.floats)) if outline.own_names & _ASKS_FOR_TYPES else set()
        self.curvatures: set[int] = set()  # the floats that hypkern's ops take for c
        self.lacks_compiler = False

    def call(self, tensors: tuple[Tensor, ...], floats: tuple[float, ...], ints: tuple[int, ...]) -> Any:
        try:
            result = self._run_knowing(self.needed, tensors, floats, ints)
        except NeedsValues as error:
            result = self._learn_needs(self.needed, error, tensors, floats, ints)
        for i in self.curvatures:
            if floats[i] < 0:
                curvature(self.title, floats[i])
        return result

    def _run_knowing(self, needed: set[int], tensors: tuple[Any, ...], floats: tuple[float, ...], ints: Any) -> Any:
        if not needed:
            return self.run(tensors + floats, (ints, None))
        read = [value for i, value in enumerate(floats) if i not in needed]
        values = tuple([value if i in needed else None for i, value in enumerate(floats)])
        return self.run((*tensors, *read), (ints, values))

    def _learn_needs(self, needed: set[int], error: NeedsValues, tensors: tuple[Any, ...], *numbers: Any) -> Any:
        """A call that fails all the same teaches nothing."""
        while True:
            unknown = [i for i in range(self.floats) if i not in needed]
            needed = needed | {unknown[place - len(tensors)] for place in error.places}
            try:
                result = self._run_knowing(needed, tensors, *numbers)
            except NeedsValues as further:
                error = further
            else:
                self.needed = needed
                return result

    def _function(self, autocast: torch.dtype | None, args: Sequence[Any], settings: Any) -> Any:
        count, (ints, values, *device) = len(self.outline.leaves[Tensor]), settings
        values = values or (None,) * self.floats

        def definition(given: Sequence[Any]) -> Any:
            numbers = iter(given[count:])
            floats = [next(numbers) if value is None else value for value in values]
            function, positional, keywords = self.outline.rebuild(given[:count], floats, ints)
            return function(*positional, **keywords)

        def traced(given: Sequence[Any]) -> Any:
            for place in self.outline.parameters:
                given[place]._is_param = True  # for `isinstance`
            return definition(given)

        if isinstance(args[0], Tensor):
            with torch.autocast(args[0].device.type, autocast) if autocast else nullcontext():
                return definition(args)
        for arg in args[:count]:
            if arg.device != args[0].device:
                raise ValueError(f"{self.title}: its tensors are on both {args[0].device} and {arg.device}")
        try:
            result = trace(traced, args, torch.device(*device) if device else args[0].device, autocast)
            terms = result if isinstance(result, tuple) else (result,)
            outputs = lower(terms, args, self.literals)
        except Unfusable as error:
            error.args = (f"fuse: {self.title} uses what cannot be fused: {error}",)
            raise
        except NeedsValues:
            raise
        except Exception as error:
            if len(args) == count or any(map(_stands_for_any_rows, args[:count])):
                raise
            raise NeedsValues(set(range(count, len(args)))) from error  # some code may take only true floats
        unknown = [i for i, value in enumerate(values) if value is None]
        self.curvatures = self.curvatures | {unknown[place - count] for place in _curvatures(terms)}
        if args[0].device.type == "cpu" and router.forced() != "triton":
            _require_kernels(outputs)
        return tuple(outputs) if isinstance(result, tuple) else outputs[0]


def _stands_for_any_rows(value: Any) -> bool:
    """If so, the run time traces again with the true sizes after an error."""
    return any(map(stands_for_any, value.shape[:-1]))


def _curvatures(results: Sequence[Term]) -> set[int]:
    formulas = [term for result in results for term in result.ancestry() if term.kind is Kind.FORMULA]
    pairs = [pair for term in formulas for pair in zip(term.data[0].inputs, term.args, strict=True)]
    return {arg.data for operand, arg in pairs if operand.name == "c" and arg.kind is Kind.INPUT and arg.dtype is None}


def _require_kernels(outputs: Sequence[Any]) -> None:
    """With no compiler, all that a backward might need must be in the cache: by then it is too late to run unfused."""
    if not on_demand.why_no_compiler():
        return
    for value in outputs:
        while not isinstance(value.step, Rows):
            value = value.step.values[0]
        kernel, is_double = value.step.kernel, value.step.values[0].dtype is torch.float64
        for _ in range(1 + HIGHEST_ORDER * value.requires_grad):
            on_demand.address(kernel, cpu.instruction_set, is_double)
            kernel = kernel.adjoint if kernel.signature.order < HIGHEST_ORDER else kernel

"""Runs a function on stand-ins for its tensors, and records what it does with them."""

import inspect
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import prod
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from hypkern._common.call import Call
from hypkern._compiler.formula import Formula
from hypkern._fuse import reductions  # noqa: F401  (it enters its operations in the table)
from hypkern._fuse.conversions import cast
from hypkern._fuse.operations import OPERATIONS
from hypkern._fuse.terms import Kind, Term, Unfusable, as_term, known
from hypkern._fuse.views import ALIASING
from hypkern._runtime import torch_path
from hypkern._runtime.checks import measure
from hypkern._runtime.torch_private import may_be_checkpointing
from hypkern._runtime.values import Float, Value

_SYNONYMS = {"input": "x", "self": "x", "axis": "dim", "keepdims": "keepdim", "ord": "p"}
_AUGMENTED = {"iadd", "isub", "imul", "itruediv", "idiv", "ipow", "iand", "ior", "ixor"}
_READING: dict[str, Any] = {"__bool__": bool, "__float__": float, "__int__": int, "__index__": int, "item": lambda x: x}
_WIDENED_ON_CUDA = {"acos", "asin", "cosh", "sinh", "tan", "exp", "expm1", "log", "log2", "log10", "log1p", "rsqrt"}
_WIDENED_ON_CUDA |= {"reciprocal", "rtruediv", "rdiv", "pow", "rpow", "square", "softplus", "sum", "norm", "normalize"}
_WIDENED_ON_CUDA |= {"vector_norm"}  # by autocast, to float32; on the CPU it changes none of the fused operations


class StandIn(Tensor):
    """A tensor for `isinstance`, with no data. The tracer answers for it."""

    term: Term
    is_aliased: bool  # with the caller, or with a view

    @classmethod
    def __torch_function__(cls, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        raise RuntimeError("fuse: a tensor from inside a fused function was kept, and used outside it")


def _stand_in(term: Term, is_aliased: bool = False) -> StandIn:
    tensor = torch.empty(0, device="meta").as_subclass(StandIn)
    tensor.term, tensor.is_aliased = term, is_aliased
    return tensor


def _terms(value: Any) -> Any:
    if isinstance(value, StandIn):
        return value.term
    if isinstance(value, Tensor):
        raise Unfusable("a tensor that it cannot follow from call to call; pass that as an argument")
    return type(value)(map(_terms, value)) if type(value) in (tuple, list) else value


def _callers_local(name: str, is_wanted: Callable[[Any], bool]) -> Any:
    """The innermost, for naming in an error what the user called."""
    values = (frame.frame.f_locals.get(name) for frame in inspect.stack(0))
    return next(filter(is_wanted, values), None)


class _Tracer(TorchFunctionMode):
    def __init__(self, device: torch.device, widens: bool) -> None:
        super().__init__()
        self.device, self.widens = device, widens

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(function, "__name__", str(function))
        name = function.__self__.__name__ if name == "__get__" else name
        try:
            if function is torch_path.evaluate:
                return [_stand_in(self._tracked(term)) for term in self._formula(*args)]
            if name in ("_set_grad_enabled", "device") and not any(isinstance(arg, Tensor) for arg in args):
                return function(*args, **kwargs or {})
            keywords = {_SYNONYMS.get(key, key): _terms(value) for key, value in (kwargs or {}).items()}
            terms = _terms(args)
            if name in _READING:
                return _READING[name](known(terms[0], f"{name} of a tensor"))
            if (
                terms
                and isinstance(terms[0], Term)
                and (answer := self._describe(name, *terms, **keywords)) is not None
            ):
                return answer
            if function is Tensor.where:
                terms, keywords = (
                    terms[1:2],
                    {"x": terms[0], **dict(zip(["other"], terms[2:], strict=False)), **keywords},
                )
            return self._apply(name, args[0] if args else None, terms, keywords)
        except Unfusable as error:
            call = _callers_local("call", lambda value: isinstance(value, Call))
            if call is None:
                raise
            raise Unfusable(f"{call.op}, which here is not a function of single rows: it needs {error}") from None

    def _describe(self, name: str, x: Term, /, *args: Any, **keywords: Any) -> Any:
        dtype, dim = x.dtype or torch.float64, args[0] if args else keywords.get("dim")
        match name:
            case "shape" | "size":
                return torch.Size(x.shape) if dim is None else x.shape[dim]
            case "ndim" | "dim" | "ndimension":
                return len(x.shape)
            case "numel" | "nelement":
                return prod(x.shape)
            case "__len__":
                return x.shape[0]
            case "is_cpu" | "is_cuda" | "is_meta" | "is_mps":
                return self.device.type == name[3:]
            case "is_floating_point":
                return dtype.is_floating_point
            case "is_nested" | "is_sparse" | "is_complex":
                return False
            case "__repr__" | "__format__":
                return f"<a traced tensor of shape {x.shape}>"
        return {"dtype": dtype, "device": self.device, "layout": torch.strided, "requires_grad": True}.get(name)

    def _apply(self, called: str, first: Any, terms: Sequence[Any], keywords: dict[str, Any]) -> Tensor:
        name = called.strip("_").removeprefix("linalg_").removeprefix("special_")
        in_place = keywords.pop("inplace", False) or name in _AUGMENTED or (called[-1] == "_" and called[-2] != "_")
        name = name[1:] if name in _AUGMENTED else name
        if name not in OPERATIONS or keywords.pop("out", None) is not None:
            raise Unfusable(f"{called} with out=" if name in OPERATIONS else called)
        if not terms and "x" in keywords and name != "where":
            terms = (keywords.pop("x"),)
        if len(terms) == 1 and set(keywords) == {"other"}:
            terms = (*terms, keywords.pop("other"))
        try:
            result = OPERATIONS[name](*terms, **keywords)
        except TypeError as error:
            raise Unfusable(f"{called} with these arguments ({error})") from error
        if isinstance(first, StandIn) and result is first.term:
            return first
        result = self._tracked(result)
        if self.widens and name in _WIDENED_ON_CUDA and not in_place and result.dtype in (torch.half, torch.bfloat16):
            result = cast(result, torch.float32)
        if in_place and first.term.dtype is not None:  # `c *= 2` makes a new float
            if first.is_aliased or not torch.is_grad_enabled():
                raise Unfusable(f"{called} in place on an argument, on a view, or under no_grad")
            if result.shape != first.term.shape:
                raise ValueError(f"{called}: a result of shape {result.shape} does not fit {first.term.shape}")
            first.term = cast(result, first.term.dtype)
            return first
        if name in ALIASING and isinstance(first, StandIn):
            first.is_aliased = True
        return _stand_in(result, name in ALIASING)

    def _tracked(self, term: Term) -> Term:
        if may_be_checkpointing():
            kind = _callers_local("cls", lambda cls: isinstance(cls, type) and issubclass(cls, torch.autograd.Function))
            raise Unfusable(f"{kind.__name__}.apply, an autograd.Function" if kind else "checkpoint")
        return term if torch.is_grad_enabled() else OPERATIONS["detach"](term)

    def _formula(self, formula: Formula, args: Sequence[Any]) -> list[Term]:
        terms = [as_term(0.0 if arg is None else _terms(arg)) for arg in args]
        tensors = [term for term in terms if term.dtype is not None]
        likes = [t.dtype and Value(t.shape, t.dtype, self.device, False) for t in terms]
        signature = formula.kernel.signature
        rows, widths = measure(signature, likes)
        dtype = torch.float64 if tensors[0].dtype is torch.float64 else torch.float32
        shapes = [(*rows, 1 if space is None else widths[space]) for space in signature.outputs]
        first = Term(Kind.FORMULA, shapes[0], dtype, None, terms, formula.name)
        return [replace(first, shape=shape, data=(formula, widths, i)) for i, shape in enumerate(shapes)]


def trace(
    function: Callable[[Sequence[Any]], Any], args: Sequence[Any], device: torch.device, autocast: torch.dtype | None
) -> tuple[Term, ...] | Term:
    """`function` takes `args`, with a stand-in for each `Value` and `Float`.

    It runs on a thread of its own, which has none of the caller's modes, transforms or compilers.
    """

    def stand_in(place: int, arg: Any) -> Any:
        shape, dtype = ((), None) if isinstance(arg, Float) else (arg.shape, arg.dtype)
        return _stand_in(Term(Kind.INPUT, shape, dtype, place), is_aliased=True)

    def run() -> Any:
        given = [stand_in(*item) for item in enumerate(args)]
        torch.set_autocast_enabled(device.type, autocast is not None)
        torch.set_autocast_dtype(device.type, autocast or torch.bfloat16)
        with _Tracer(device, autocast is not None and device.type == "cuda"):
            try:
                result = function(given)
            except RuntimeError as error:
                if "TorchScript interpreter" not in str(error):
                    raise
                raise Unfusable("a TorchScript function (for geoopt's ball, use hypkern.geoopt's)") from error
        for item in result if type(result) is tuple else [result]:
            if not isinstance(item, Tensor) or _terms(item).dtype is None:
                kind = "float" if isinstance(item, Tensor) else type(item).__name__
                raise TypeError(f"fuse: the function must return a tensor or a tuple of them, got {kind}")
        return _terms(result)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()

"""Every private PyTorch entry point that hypkern uses. Where one is missing, a public route takes its place."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad


def _find(path: str) -> Any:
    found: Any = torch
    for name in path.split("."):
        found = getattr(found, name, None)
    return found


_tensor_keys = _find("_C._dispatch_keys")
_thread_keys = _find("_C._dispatch_tls_local_include_set")
_HAS_KEYS = None not in (_tensor_keys, _thread_keys, _find("_C.DispatchKeySet.raw_repr"))

# Any other dispatch key stands for something that must see each op (a mode, a transform, a tracer, a tensor subclass)
# or for values that are not what lies in memory (sparse, batched, lazily negated or zero tensors).
_PLAIN_KEYS = {"BackendSelect", "ADInplaceOrView", "PythonDispatcher"}
_PLAIN_KEYS |= {prefix + device for prefix in ("", "Autograd", "Autocast") for device in ("CPU", "CUDA")}
_is_plain: dict[int, bool] = {}


def _classify(keys: Any) -> bool:
    names = str(keys).removeprefix("DispatchKeySet(").removesuffix(")").split(", ")
    return _is_plain.setdefault(keys.raw_repr(), _PLAIN_KEYS.issuperset(filter(None, names)))


def holds_plain_storage(tensor: Tensor) -> bool:
    """Whether the tensor is a strided CPU or CUDA array that may be read through its pointer."""
    if not _HAS_KEYS:
        return False
    keys = _tensor_keys(tensor)
    return _is_plain.get(keys.raw_repr()) or _classify(keys)


def runs_eagerly() -> bool:
    """Whether nothing on this thread (a dispatch mode, a transform, a tracer, forward AD) needs to see each op."""
    if not _HAS_KEYS or getattr(forward_ad, "_current_level", 0) >= 0:
        return False
    keys = _thread_keys()
    return _is_plain.get(keys.raw_repr()) or _classify(keys)


_are_transforms_active = _find("_C._are_functorch_transforms_active") or (lambda: True)
# Torch 2.6 has no such function; there, an export is what turns this setting on.
_is_exporting = _find("compiler.is_exporting") or (lambda: torch._dynamo.config.specialize_int)


def is_compiling_to_run() -> bool:
    """Whether `torch.compile` is tracing, and neither an export nor a transform needs to see the maths."""
    if not torch.compiler.is_dynamo_compiling() or _is_exporting() or _are_transforms_active():
        return False
    return getattr(forward_ad, "_current_level", 0) < 0


def direct_apply(function: type[torch.autograd.Function]) -> Callable[..., Any]:
    """`function.apply` less its 2 µs of work for functorch, which never reaches our Functions."""
    return getattr(super(torch.autograd.Function, function), "apply", function.apply)


def _public_empty_strided_cpu(shape: Sequence[int], strides: Sequence[int], dtype: torch.dtype) -> Tensor:
    return torch.empty_strided(shape, strides, dtype=dtype, device="cpu")


def _public_empty_strided_cuda(shape: Sequence[int], strides: Sequence[int], dtype: torch.dtype) -> Tensor:
    return torch.empty_strided(shape, strides, dtype=dtype, device="cuda")


def _public_is_autocast_enabled() -> bool:
    return torch.is_autocast_enabled("cpu") or torch.is_autocast_enabled("cuda")


empty_strided_cpu = _find("_C._dynamo.guards._empty_strided_cpu") or _public_empty_strided_cpu
empty_strided_cuda = _find("_C._dynamo.guards._empty_strided_cuda") or _public_empty_strided_cuda
is_any_autocast_enabled: Callable[[], bool] = _find("_C._is_any_autocast_enabled") or _public_is_autocast_enabled

_linear_pointwise = _find("ops.mkldnn._linear_pointwise.default")


def onednn_linear(x: Tensor, weight: Tensor) -> Tensor:
    """x·weightᵀ for float32 matrices on the CPU, with no autograd. `x` is copied unless contiguous; `weight` is not."""
    if _linear_pointwise is None:
        return x @ weight.T
    return _linear_pointwise(x, weight, None, "none", [], "")


_will_execute = _find("_C._will_engine_execute_node")


def will_use_gradient(ctx: Any, tensor: int) -> bool:
    """In a backward: whether this run of autograd wants the gradient by a Function's n-th tensor argument.

    `needs_input_grad` says only that some run might. For a leaf that `autograd.grad` was asked for, torch takes 10 µs
    to raise an error; so a leaf counts as wanted, except under `create_graph`, where it seldom is.
    """
    node = ctx.next_functions[tensor][0]
    if _will_execute is None or (hasattr(node, "variable") and not torch.is_grad_enabled()):
        return True
    try:
        return _will_execute(node)
    except RuntimeError:
        return True


def count_of_edits(tensor: Tensor) -> object:
    """It differs after any in-place change that autograd sees; if torch kept no count, it would differ every time."""
    return getattr(tensor, "_version", object())


_HOOKS = ("_forward_hooks", "_forward_pre_hooks", "_backward_hooks", "_backward_pre_hooks")
_GLOBAL_HOOKS = [vars(torch.nn.modules.module).get(f"_global{name}", True) for name in _HOOKS]


def has_hooks(module: torch.nn.Module) -> bool:
    """Whether calling the module does more than its class's `forward`."""
    own = vars(module)
    return "forward" in own or any(own.get(name, True) for name in _HOOKS) or any(_GLOBAL_HOOKS)

"""Every private PyTorch entry point that hypkern uses. Where one is missing, a public route takes its place."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import torch
from torch import Tensor
from torch.autograd import forward_ad

Function = TypeVar("Function", bound=Callable[..., Any])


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
_export_flag = _find("compiler.is_exporting") or (lambda: torch._dynamo.config.specialize_int)


def run_while_compiling(function: Function) -> Function:
    """`torch.compiler.assume_constant_result`, which would take a second to import the compiler."""
    function._dynamo_marked_constant = True  # type: ignore[attr-defined]
    return function


@run_while_compiling
def _is_exporting() -> bool:
    """Some releases of Dynamo, 2.11 among them, would trace that call as true under any `torch.compile`."""
    return _export_flag()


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

_disable_autocast = _find("_C._DisableAutocast")


@contextmanager
def _public_without_autocast() -> Iterator[None]:
    with torch.autocast("cpu", enabled=False), torch.autocast("cuda", enabled=False):
        yield


without_autocast: Callable[[], Any] = _disable_autocast or _public_without_autocast

_TensorGuards = _find("_C._dynamo.guards.TensorGuards")


def tensor_guard(tensors: Sequence[Tensor]) -> Callable[..., bool]:
    """A test of whether other tensors are plain ones with the shapes, strides, types, devices and `requires_grad`."""
    if _TensorGuards is not None and len(set(map(id, tensors))) == len(tensors):  # it refuses a tensor given twice
        return _TensorGuards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None).check

    def describe(*others: Tensor) -> list[object]:
        return [holds_plain_storage(t) and (t.shape, t.stride(), t.dtype, t.device, t.requires_grad) for t in others]

    expected = describe(*tensors)
    return lambda *others: describe(*others) == expected


def intercept(operator: Any, function: Callable[..., Any]) -> None:
    """Calls of the operator from Python go to `function`, which is first given the way to PyTorch's dispatcher."""
    if "_op" in vars(operator):
        operator._op = partial(function, operator._op)


_will_execute = _find("_C._will_engine_execute_node")


def will_use_gradient(node: Any) -> bool:
    """In a backward: whether this run of autograd wants the gradient that goes to one of `ctx.next_functions`.

    `needs_input_grad` says only that some run might. For a leaf that `autograd.grad` was asked for, torch takes 10 µs
    to raise an error; so a leaf counts as wanted, except under `create_graph`, where it seldom is.
    """
    if _will_execute is None or (hasattr(node, "variable") and not torch.is_grad_enabled()):
        return True
    try:
        return _will_execute(node)
    except RuntimeError:
        return True


next_node_number: Callable[[], int] = _find("_C._autograd._get_sequence_nr") or (lambda: 0)
running_backward: Callable[[], int] = _find("_C._current_graph_task_id") or (lambda: -1)  # its number, or −1
_running_node = _find("_C._current_autograd_node") or (lambda: None)
_saved_tensor_hooks = _find("_C._autograd._top_saved_tensors_default_hooks") or (lambda _: True)
_is_forward_ad_enabled = _find("_C._is_fwd_grad_enabled") or (lambda: False)


def running_node_number() -> int | None:
    """Of the node whose backward this thread is in. Each thread numbers the nodes that it makes in order."""
    node = _running_node()
    return None if node is None else node._sequence_nr()


def may_be_checkpointing() -> bool:
    """Whether this forward has saved-tensor hooks or is inside a Function's, as with the two kinds of checkpoint."""
    return _saved_tensor_hooks(False) is not None or not (_is_forward_ad_enabled() or torch.is_inference_mode_enabled())


_HOOKS = ("_forward_hooks", "_forward_pre_hooks", "_backward_hooks", "_backward_pre_hooks")
_GLOBAL_HOOKS = [vars(torch.nn.modules.module).get(f"_global{name}", True) for name in _HOOKS]
_KEEPS_HOOKS = set(_HOOKS) <= set(vars(torch.nn.Module()))


def has_global_hooks() -> bool:
    return any(_GLOBAL_HOOKS) or not _KEEPS_HOOKS


def has_hooks(module: torch.nn.Module) -> Any:
    """Whether calling the module does more than its class's `forward`, if there are no global hooks."""
    hooks = module._forward_hooks or module._forward_pre_hooks or module._backward_hooks or module._backward_pre_hooks
    return hooks or "forward" in module.__dict__

"""A call that has been checked and laid out, remembered so that the next one like it costs a dictionary lookup."""

from collections.abc import Sequence

from torch import Tensor

from hypkern._kernels.kernel import Argument, Kernel
from hypkern._runtime import eager, router
from hypkern._runtime.layout import Layout, check_tensor

_MOST_PLANS = 4096
plans: dict[tuple[object, ...], "Plan"] = {}


class Plan:
    def __init__(
        self,
        kernel: Kernel,
        args: Sequence[Argument],
        wanted: Sequence[bool],
        forced: str | None,
        indexed: bool,
        keepdim: bool,
    ) -> None:
        signature, first = kernel.signature, args[0]
        check_tensor(signature.op, signature.inputs[0].name, first)
        assert isinstance(first, Tensor)
        self.kernel, self.forced, self.keepdim = kernel, forced, keepdim
        self.squeezed = [i for i, space in enumerate(signature.outputs) if space is None and not keepdim]
        self.wanted = wanted or (True,) * len(signature.outputs)
        self.tensors = [i for i, arg in enumerate(args) if isinstance(arg, Tensor)]
        name = router.choose(first, forced)
        self.is_fused = name != "torch" and signature.fused
        if self.is_fused:
            self.layout = Layout(signature, args, self.wanted, indexed)
            self.is_fused = not self.layout.is_empty
        if self.is_fused:
            self.launch = router.load(name).Launcher(self.layout)

    def run(self, args: Sequence[Argument]) -> list[Tensor | None]:
        """The fused kernel, outside autograd."""
        layout = self.layout
        outputs = self.launch(layout.prepare(args) if layout.copies else args, None)
        if outputs is None:
            return eager.run(self.kernel, args, self.wanted, self.keepdim)
        for i in self.squeezed:  # here and in place, which spares autograd a node and the caller a view
            outputs[i].squeeze_(-1)
        if layout.reductions:
            layout.finish(outputs)
        return outputs


def plan_for(
    kernel: Kernel,
    args: Sequence[Argument],
    wanted: Sequence[bool],
    forced: str | None,
    indexed: bool = False,
    keepdim: bool = True,
) -> Plan:
    """For plain tensors. `wanted` is a tuple with a flag per output, or empty for all."""
    key: tuple[object, ...] = (kernel, wanted, forced, indexed, keepdim)
    for arg in args:
        if type(arg) is not float and isinstance(arg, Tensor):
            key += (arg.shape, arg.stride(), arg.dtype, arg.get_device())
        else:
            key += (type(arg),)
    plan = plans.get(key)
    if plan is None:
        if len(plans) >= _MOST_PLANS:
            plans.clear()
        plan = plans[key] = Plan(kernel, args, wanted, forced, indexed, keepdim)
    return plan

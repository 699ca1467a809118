"""The operations of the ball's layers, and the runs of them that are one product and one kernel."""

from math import atanh, inf
from typing import Any

from hypkern._common.activations import LEAKY
from hypkern._common.chain import Chain, Link, fuses
from hypkern._runtime.products import linear
from hypkern._runtime.rows import rows
from hypkern._runtime.values import Array
from hypkern.poincare._ball import Poincare, operation
from hypkern.poincare._formulas import layers, maps, mobius
from hypkern.poincare._linear import MOBIUS_LINEAR, layer_inputs, transform
from hypkern.poincare._maps import EXPMAP0, LOGMAP0
from hypkern.poincare._mobius import activate

_NEVER = (inf, 0.0)  # a `Cutoff`


def _to_poincare(call: Poincare, x: Array, xp: Array, riemannian: bool, clip_r: float | None) -> Array:
    x, xp = call.inputs(0, x=x, xp=xp, optional="xp")
    if clip_r is not None:  # onto the ball of that radius
        x = Poincare(call.op, None, clip_r**-2.0, 0.0).rows(maps.project, x)
    if xp is None:
        return call.rows(maps.riemannian_expmap0 if riemannian else maps.expmap0, x)
    z = call.rows(maps.expmap, call.rows(maps.expmap0, xp), x)
    return call.rows(maps.riemannian, z) if riemannian else z


def _from_poincare(call: Poincare, x: Array, xp: Array) -> Array:
    x, xp = call.inputs(1, x=x, xp=xp)
    return call.rows(maps.logmap, call.rows(maps.expmap0, xp), x)


def _concat(call: Poincare, x1: Array, x2: Array, weight1: Array, weight2: Array) -> Array:
    images = transform(call, x1, weight1, None), transform(call, x2, weight2, None)
    return call.on_rows(mobius.mobius_add, 2, images)


TO_POINCARE = operation(_to_poincare, "ToPoincare", takes_any_rows=True)
FROM_POINCARE = operation(_from_poincare, "FromPoincare", takes_any_rows=True)
CONCAT = operation(_concat, "ConcatPoincareLayer", takes_any_rows=True)


def _is_expmap0(link: Link | None, x: Array) -> bool:
    """A Riemannian gradient is no different from a plain one where none flows."""
    if link is None or link.operation is not TO_POINCARE:
        return link is not None and link.operation is EXPMAP0
    needs_gradient = x is None or x.requires_grad or getattr(link.call.c, "requires_grad", False)
    return link.args[0] is None and link.settings[1] is None and not (link.settings[0] and needs_gradient)


@fuses
def _activated_layer(chain: Chain, x: Array) -> Array | None:
    """An optional expmap0, then each Möbius layer with the maps, the LeakyReLU and the dropout after it."""
    is_tangent = _is_expmap0(chain.peek(), x) and chain.comes(1, MOBIUS_LINEAR, chain.peek())
    if not is_tangent and not chain.comes(0, MOBIUS_LINEAR):
        return None
    if is_tangent:
        chain.take()
    is_cut_off = False  # whether the layer before has done all that this one would do with x before its product
    while True:
        layer = chain.take()
        call: Any = layer.call
        has_log_before = chain.take_if(LOGMAP0, layer)
        noise, leak = chain.take_leak()
        has_exp = has_log_before and _is_expmap0(chain.peek(), None) and chain.take_if(None, layer)
        has_log_after = not has_log_before and chain.take_if(LOGMAP0, layer)
        goes_on = (has_exp or not (has_log_before or has_log_after)) and chain.comes(0, MOBIUS_LINEAR, layer)
        if not (is_tangent or is_cut_off or has_log_before or has_log_after or goes_on or leak != (1.0, 0.0, 1.0)):
            return transform(call, x, *layer.args)

        x, weight, bias = layer_inputs(call, 0 if is_tangent or is_cut_off else 1, x, *layer.args)
        _, limit, rim = ball = call.space(x.dtype)
        reach = atanh(limit)
        of_tangent, of_point, of_image = (reach * reach, reach), (rim, reach), (limit * limit, limit)
        ends_in_log = has_log_after or (goes_on and not has_exp)
        flags = not is_tangent, has_log_before, ends_in_log, has_exp and not goes_on
        leave = of_point if ends_in_log else _NEVER if not has_exp else of_tangent if goes_on else of_image
        cutoffs = of_tangent if is_tangent else of_point, leave
        args = linear(x, weight, call.autocast), None if is_cut_off else x, bias, noise, leak
        x = rows(layers.activated_layer, *args, tuple([float(f) for f in flags]), *cutoffs, ball, dtype=x.dtype)
        if not goes_on:
            return x
        is_tangent, is_cut_off = False, True


@fuses
def _tangent_activation(chain: Chain, x: Array) -> Array | None:
    if not (chain.comes(0, LOGMAP0) and chain.comes(1, LEAKY) and _is_expmap0(chain.peek(2), None)):
        return None
    log, activation, exp = chain.take(), chain.take(), chain.take()
    return activate(log.call, x, (LEAKY, *activation.settings), exp.call)  # type: ignore[arg-type]

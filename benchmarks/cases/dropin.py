"""The methods of `hypkern.geoopt.PoincareBall` against geoopt's, and the time they add to our functions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks import passes
from benchmarks.case import FORWARD, C, Case, Contest
from benchmarks.cases.matrices import MATRIX_OPS
from benchmarks.cases.rows import ROW_OPS
from benchmarks.passes import Function
from benchmarks.peers import GEOOPT_NAMES, HAS_GEOOPT, geoopt_ball
from hypkern import poincare
from tests.ops import NUMBER, POINT, TANGENT, Op

_SHAPE = (1024, 64)

# The methods that are one function of the op table. The rest, by the kinds of their arguments, follow.
_DIRECT = {GEOOPT_NAMES.get(name, name): op for name, op in (ROW_OPS | MATRIX_OPS).items()}
_OTHERS = {
    (POINT,): ("antipode", "weighted_midpoint", "mobius_fn_apply_chain"),
    (POINT, POINT): ("mobius_sub", "mobius_coadd", "mobius_cosub"),
    (POINT, TANGENT): ("retr", "egrad2rgrad", "norm", "transp0", "transp0back"),
    (TANGENT, POINT): ("mobius_pointwise_mul",),
    (POINT, TANGENT, TANGENT): ("inner", "retr_transp", "expmap_transp"),
    (POINT, POINT, TANGENT): ("dist2plane",),
    (NUMBER, POINT, POINT): ("geodesic",),
    (NUMBER, POINT, TANGENT): ("geodesic_unit",),
}
METHODS = _DIRECT | {
    name: Op(name, dict(zip("xyz", kinds, strict=False)), POINT) for kinds, names in _OTHERS.items() for name in names
}


def _bind(ball: Any, name: str) -> Function:
    method = getattr(ball, name)
    if name == "mobius_fn_apply_chain":
        return lambda x: method(x, *METHODS["mobius_fn_apply"].fixed * 2)
    if name == "inner":  # without keepdim, geoopt broadcasts it to rows × rows
        return partial(method, keepdim=True)
    if name.endswith("_transp"):
        return lambda *args: method(*args)[1]  # the vector, which needs the point
    return partial(method, *METHODS[name].fixed)


def _build(case: Case, device: str) -> Contest:
    from hypkern.geoopt import PoincareBall

    op, (rows, width) = METHODS[case.name], case.shape
    args = op.sample((rows,), width, case.dtype, device, C, out_features=width)
    ours = _bind(PoincareBall(C).to(device), case.name)
    if case.family == "overhead":
        return passes.overhead(ours, args, partial(getattr(poincare, op.name), *op.fixed, c=C), args)
    functions = {
        "hypkern": lambda _: ours,
        "geoopt": lambda c: _bind(geoopt_ball(c, args[0]), case.name),
        "exact": lambda c: _bind(geoopt_ball(c, args[0].double()), case.name),
    }
    return passes.contest(case, args, functions, product=args[::-1] if case.name == "mobius_matvec" else ())


def cases() -> Iterator[Case]:
    if not HAS_GEOOPT:
        return
    from hypkern.geoopt import PoincareBall

    for name in METHODS:
        if hasattr(PoincareBall, name):
            yield Case("dropin", name, _SHAPE, _build, quick=name in ("expmap", "dist"))
            if name in _DIRECT:
                yield Case("overhead", name, (1, 16), _build, FORWARD, variant="dropin", quick=name == "expmap0")

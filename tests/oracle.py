"""Hard inputs for an op, its exact value and derivatives there, and errors in the units of the tolerance.

Derivatives are made dimensionless before they are compared: a length is measured in the size L of the input, and c in
1/L². That is their natural scale, and the gradient by c then counts as much as any other, however small c is.
"""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import torch
from mpmath import mp

from tests.exact import Ball
from tests.ops import ANCHORS, BIAS, MATRIX, NUMBER, PER_ROW, POINT, TANGENT
from tests.triton import lockstep

CURVATURES = (0.0, 1e-16, 1e-8, 1e-3, 1.0, 100.0)
TOLERANCES = (16, 64, 256)  # value, gradient, second derivative; in eps/(1 − c·r²)
MARGINS = {torch.float32: 1e-3, torch.float64: 1e-5}
DIGITS = 200

_to_mp = np.frompyfunc(mp.mpf, 1, 1)


@dataclass
class Case:
    label: str
    args: list  # one row of each argument, then c
    units: list  # the natural size of each
    cotangent: torch.Tensor
    directions: list  # of the second derivative
    expected: tuple  # the value, the gradients and the Hessian's product with `directions`, as arrays of mpf
    gap: float  # 1 − c·r²

    def errors(self, value, gradients, seconds):
        """For the value, gradient and second derivative, in eps/(1 − c·r²)."""
        found = []
        with mp.workdps(DIGITS):
            scale = 0
            for order, (got, want) in enumerate(zip(([value], gradients, seconds), self.expected, strict=True)):
                if want is None or _overflows(want, value.dtype):
                    found.append(0.0)
                    continue
                units = self.units if order else [1]
                got = [to_array(part).reshape(-1) * unit for part, unit in zip(got, units, strict=True)]
                want = [np.reshape(part, -1) * unit for part, unit in zip(want, units, strict=True)]
                scale = max(
                    mp.norm(np.concatenate(want)), scale if order == 2 else 0, 1e-20 * max(self.units[:-1]) ** 2
                )
                error = mp.norm(np.concatenate(got) - np.concatenate(want)) / scale
                found.append(float(error * self.gap / torch.finfo(value.dtype).eps))
        return found


def _overflows(arrays, dtype):
    """As the derivative of a squared distance by c does in float32, at the rim of a ball of radius 1e8."""
    return max(abs(entry) for array in arrays for entry in np.reshape(array, -1)) > torch.finfo(dtype).max / 1e3


def to_array(tensor):
    return np.asarray(_to_mp(tensor.detach().cpu().double().numpy()))


def _situations(op, c, dtype, generator, width):
    """Labels and arguments in float64. Radii are fractions of the ball's, or plain lengths where that is vast."""

    def arguments(radii, length, relation=None):
        args, radii = op.sample((), width, seed=int(torch.randint(2**31, (), generator=generator))), list(radii) * 3
        vectors = [i for i, kind in enumerate(op.kinds) if kind in (POINT, TANGENT)]
        for i in vectors:
            args[i] *= radii.pop(0) * length / args[i].norm()
        if relation:
            args[vectors[1]] = relation(*(args[i] for i in vectors[:2]))
        if op.name == "expmap":  # a step's length counts in the metric at its base
            args[1] *= 1 - c * args[0].square().sum()
        return [arg * length if kind in (BIAS, ANCHORS) else arg for arg, kind in zip(args, op.kinds, strict=True)]

    rim = 1 - 1.5 * MARGINS[dtype]
    lengths = {"unit": 1.0} if c < 1 else {}
    if c:
        lengths["ball"] = c**-0.5
    for name, length in lengths.items():
        yield f"origin, {name}", length, arguments([0], length)
        for radii in ([1e-4], [0.03], [0.3, 0.6], [0.72, 0.2], [0.9]) + ([rim], [rim, 0.5], [0.5, rim]) * (
            name == "ball"
        ):
            yield f"radii {radii}, {name}", length, arguments(radii, length)
        if op.kinds[0] == TANGENT:
            for radius in (1.01, 3.0, 20.0):
                yield f"length {radius}, {name}", length, arguments([radius], length)
        if op.kinds.count(POINT) > 1:
            yield f"one at the origin, {name}", length, arguments([0, 0.5], length)
            for radius in (0.5, rim) if name == "ball" else (0.5,):
                for sign in (1, -1):
                    for apart in (0, 1e-2 * (1 - radius), 0.3 * (1 - radius)):
                        args = arguments([radius], length, lambda x, y, s=sign, a=apart: s * x + a * y)
                        yield f"y = {sign}·x + {apart:.0e} at {radius}, {name}", length, args


@cache
def cases(op, dtype, seed=0, width=3):
    generator = torch.Generator().manual_seed(seed)
    with mp.workdps(DIGITS):
        return [
            solve(
                op,
                f"c = {c}, {label}",
                [arg.to(dtype) for arg in (*args, torch.tensor([c], dtype=dtype))],
                length,
                generator,
            )
            for c in CURVATURES
            for label, length, args in _situations(op, c, dtype, generator, width)
        ]


def solve(op, label, args, length, generator):
    dtype = args[0].dtype
    size = max(
        float(arg.double().norm()) for arg, kind in zip(args, op.kinds, strict=False) if kind in (POINT, TANGENT)
    )
    size = min(size, length) if size and not {BIAS, ANCHORS} & set(op.kinds) else length
    units = [1 if kind in (NUMBER, MATRIX) else size for kind in op.kinds] + [size**-2]
    start = [to_array(arg) for arg in args]
    start[-1] = start[-1] + mp.mpf(10) ** -90

    def function(point):
        *arrays, (c,) = point
        arrays = [array[0] if kind == NUMBER else array for array, kind in zip(arrays, op.kinds, strict=True)]
        return np.asarray(getattr(Ball(c, MARGINS[dtype]), op.name)(*arrays))

    def random(shape, unit=1):
        return (unit * torch.randn(shape, generator=generator, dtype=torch.float64)).to(dtype)

    value = function(start)
    cotangent = random(value.shape)
    directions = [random(arg.shape, unit) for arg, unit in zip(args, units, strict=True)]
    directions[-1] = directions[-1].abs()
    weights, step = to_array(cotangent), mp.mpf(10) ** -40

    def gradients(point):
        base, result = np.sum(function(point) * weights), []
        for i, unit in enumerate(units):
            result.append(np.empty(point[i].shape, object))
            for place in np.ndindex(point[i].shape):
                moved = [array.copy() for array in point]
                moved[i][place] += step * unit
                result[i][place] = (np.sum(function(moved) * weights) - base) / (step * unit)
        return result

    first = second = None
    if not (op.has_kink and mp.norm(value.reshape(-1)) < 1e-80):
        first = gradients(start)
        ahead = gradients(
            [array + to_array(direction) * step for array, direction in zip(start, directions, strict=True)]
        )
        second = [(after - before) / step for after, before in zip(ahead, first, strict=True)]
    points = [array for array, kind in zip([*start[:-1], value], [*op.kinds, op.result], strict=True) if kind == POINT]
    gap = 1 - start[-1][0] * max((point @ point for point in points), default=0)
    return Case(label, args, units, cotangent, directions, ([value], first, second), float(gap))


def measure(op, batch, device="cpu"):
    """The errors of the active back end on each case, all in one call if the op's arguments all have rows."""
    if len(batch) > 1 and all(kind in PER_ROW for kind in op.kinds):
        columns = zip(*([*case.args, case.cotangent, *case.directions] for case in batch), strict=True)
        value, gradients, seconds = _differentiate(op, [torch.stack(column).to(device) for column in columns])
        results = zip(value, zip(*gradients, strict=True), zip(*seconds, strict=True), strict=True)
    else:
        tensors = [[t.clone().to(device) for t in (*case.args, case.cotangent, *case.directions)] for case in batch]
        results = lockstep.each(partial(_differentiate, op), tensors)
    return [case.errors(*result) for case, result in zip(batch, results, strict=True)]


def _differentiate(op, tensors):
    """From the arguments, the cotangent and the directions."""
    count = len(tensors) // 2
    args, cotangent, directions = [t.requires_grad_() for t in tensors[:count]], tensors[count], tensors[count + 1 :]
    value = op(*args[:-1], c=args[-1])
    gradients = torch.autograd.grad(value, args, cotangent, create_graph=True)
    total = sum((g * d).sum() for g, d in zip(gradients, directions, strict=True))
    return value, gradients, torch.autograd.grad(total, args, materialize_grads=True)

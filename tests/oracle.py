"""Hard inputs for an op, its exact value and derivatives there, and errors in the units of the tolerance.

Derivatives are made dimensionless before they are compared: a length is measured in the size L of the input, and c in
1/L². That is their natural scale, and the gradient by c then counts as much as any other, however small c is.
"""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import torch
from mpmath import mp

from tests.ops import ANCHORS, BIAS, NUMBER, PER_ROW, POINT, POINTS, VECTORS, Feature, Geometry
from tests.triton import lockstep

TOLERANCES = Geometry.tolerances
DIGITS = 200
_FEW_NUMBERS = 16  # in an op's arguments; each takes an evaluation for each derivative

_to_mp = np.frompyfunc(mp.mpf, 1, 1)


@dataclass
class Case:
    label: str
    args: list  # one row of each argument, then c
    units: list  # the natural size of each
    cotangent: torch.Tensor
    directions: list  # of the second derivative
    expected: tuple  # the value, the gradients and the Hessian's product with `directions`, as arrays of mpf
    unit: float  # of error, as a multiple of eps
    least: float  # the size against which a smaller value is judged

    def errors(self, value, gradients, seconds):
        """For the value, gradient and second derivative, in the unit of error."""
        found = []
        with mp.workdps(DIGITS):
            scale = self.least
            for order, (got, want) in enumerate(zip(([value], gradients, seconds), self.expected, strict=True)):
                if want is None or _overflows(want, value.dtype):
                    found.append(0.0)
                    continue
                units = self.units if order else [1]
                got = [to_array(part).reshape(-1) * unit for part, unit in zip(got, units, strict=True)]
                want = [np.reshape(part, -1) * unit for part, unit in zip(want, units, strict=True)]
                scale = max(
                    mp.norm(np.concatenate(want)), scale if order != 1 else 0, 1e-20 * max(self.units[:-1]) ** 2
                )
                error = mp.norm(np.concatenate(got) - np.concatenate(want)) / scale
                found.append(float(error / self.unit / torch.finfo(value.dtype).eps))
        return found


def _overflows(arrays, dtype):
    """As the derivative of a squared distance by c does in float32, at the rim of a ball of radius 1e8."""
    return max(abs(entry) for array in arrays for entry in np.reshape(array, -1)) > torch.finfo(dtype).max / 1e3


def to_array(tensor):
    return np.asarray(_to_mp(tensor.detach().cpu().double().numpy()))


@cache
def cases(op, dtype, seed=0, width=3, thinned=False):
    """Exact derivatives take nearly all the time. If `thinned`, a hard input has them only at some curvatures."""
    generator = torch.Generator().manual_seed(seed)
    is_large = sum(arg.numel() for arg in op.sample((), width)) > _FEW_NUMBERS
    period = 1 if not thinned else 2 if op.representative else 5 if is_large else 3

    def draw():
        return op.sample((), width, seed=int(torch.randint(2**31, (), generator=generator)))

    def rounded(args, c):
        return [arg.to(dtype) for arg in (*(op.harden(args, c) if op.harden else args), torch.tensor([c], dtype=dtype))]

    with mp.workdps(DIGITS):
        return [
            solve(
                op,
                f"c = {c}, {label}",
                rounded(args, c),
                length,
                generator,
                (i + j + dtype.itemsize // 8) % period,
            )
            for i, c in enumerate(op.geometry.curvatures)
            for j, (label, length, args) in enumerate(op.geometry.hard_inputs(op, c, dtype, draw))
        ]


def solve(op, label, args, length, generator, value_only=False):
    dtype = args[0].dtype
    size = max(float(args[i].double().norm(dim=-1).max()) for i in op.places(*VECTORS))
    size = min(size, length) if size and not op.places(BIAS, ANCHORS) else length
    units = [size if kind in (*VECTORS, BIAS, ANCHORS) else 1 for kind in op.kinds] + [size**-2]
    start = [to_array(arg) for arg in args]
    start[-1] = start[-1] + mp.mpf(10) ** -90

    def function(point):
        *arrays, (c,) = point
        arrays = [array[0] if kind == NUMBER else array for array, kind in zip(arrays, op.kinds, strict=True)]
        return np.asarray(op.exactly(c, dtype, *arrays))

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
    if not value_only and not (op.has_kink and mp.norm(value.reshape(-1)) < 1e-80):
        first = gradients(start)
    if first and op.has(Feature.SECOND_DERIVATIVE):
        ahead = gradients(
            [array + to_array(direction) * step for array, direction in zip(start, directions, strict=True)]
        )
        second = [(after - before) / step for after, before in zip(ahead, first, strict=True)]
    *arrays, (c,) = start
    pairs = zip([*arrays, value], [*op.kinds, op.result], strict=True)
    points = [point for array, kind in pairs if kind in (POINT, POINTS) for point in np.atleast_2d(array)]
    unit = op.geometry.unit(c, points)
    assert unit >= 1, "or no error is too large"
    least = op.cancels(c, arrays) if callable(op.cancels) else size * op.cancels
    return Case(label, args, units, cotangent, directions, ([value], first, second), float(unit), least)


def measure(op, batch, device="cpu"):
    """The errors of the active back end on each case, all in one call if the op's arguments all have rows."""
    if len(batch) > 1 and op.has(Feature.ROW_CURVATURE) and all(kind in PER_ROW for kind in op.kinds):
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
    if not op.has(Feature.SECOND_DERIVATIVE):
        return value, torch.autograd.grad(value, args, cotangent), directions  # the last are not looked at
    gradients = torch.autograd.grad(value, args, cotangent, create_graph=True)
    total = sum((g * d).sum() for g, d in zip(gradients, directions, strict=True))
    return value, gradients, torch.autograd.grad(total, args, materialize_grads=True)

"""The two kinds of row. Either one builds a model: a module that can also make its inputs."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

import torch

from hypkern import nn
from tests.ops import _kinds
from tests.ops._features import Feature
from tests.ops._geometry import Geometry
from tests.ops._poincare import BALL

_C = 0.7


@dataclass(frozen=True, eq=False)
class Op:
    """A function of its `arguments`, each of some kind, and the keyword c.

    By default it is the one called `name` in the geometry's module, its reference and its exact space.
    """

    name: str
    arguments: dict[str, str]
    result: str  # a kind; a point must keep the geometry's limit
    fixed: tuple[Callable, ...] = ()  # leading arguments that are not tensors
    _: KW_ONLY
    geometry: Geometry = BALL
    variant: str = ""  # tells rows of one function apart
    keywords: dict = field(default_factory=dict)  # for the function and each of its three counterparts

    function: Callable | None = None  # these three stand in for the defaults, and do not get `fixed`
    plain: Callable | None = None  # the reference
    exact: Callable | None = None  # takes the geometry's exact space first
    stable: Callable | None = None  # a slower reference, where the usual one has a sum that cancels
    sampler: Callable | None = None  # (args, c) → args: amends or replaces what `sample` drew, in float64
    harden: Callable | None = None  # likewise, for each of the geometry's hard inputs

    lacks: Feature = Feature.NONE
    shares_ball: bool = False  # its rows meet, so it takes one c and no dim
    has_kink: bool = False  # where it is 0, it has no derivative
    cancels: bool | Callable = False  # a small result is judged against its inputs' size, or this of (c, args)
    takes_klein: bool = False  # its points are those of the Klein model, which are projected in another way
    unbounded: tuple[str, ...] = ()  # arguments with which it grows without bound, so that huge ones overflow
    directions: tuple[str, ...] = ()  # arguments that it divides by their length, which must not be tiny or vast
    overflows_if_flat: bool = False  # at c = 0, for a vector whose squared length does
    representative: bool = False  # it runs the costly tests, and on every back end, without --exhaustive
    timed: bool = False  # the benchmarks time it at every size, against every peer

    @property
    def id(self):
        return self.geometry.prefix + "-".join(filter(None, (self.name, self.variant)))

    @property
    def kinds(self):
        return list(self.arguments.values())

    def has(self, features):
        shared = Feature.DIM | Feature.ROW_CURVATURE if self.shares_ball else Feature.NONE
        return not features & (self.lacks | self.geometry.lacks | shared)

    def places(self, *wanted):
        """Of the arguments of these kinds."""
        return [i for i, kind in enumerate(self.kinds) if kind in wanted]

    def _call(self, own, module, args, keywords):
        if own:
            return own(*args, **{**self.keywords, **keywords})
        return getattr(module, self.name)(*self.fixed, *args, **{**self.keywords, **keywords})

    def __call__(self, *args, **keywords):
        return self._call(self.function, self.geometry.module, args, keywords)

    def reference(self, *args, **keywords):
        return self._call(self.plain, self.geometry.reference, args, keywords)

    def expected(self, *args, **keywords):
        return self._call(self.stable or self.plain, self.geometry.reference, args, keywords)

    def exactly(self, c, dtype, *arrays):
        """For one row."""
        space = self.geometry.exact(c, dtype)
        if self.exact:
            return self.exact(space, *arrays, **self.keywords)
        return getattr(space, self.name)(*arrays, **self.keywords)

    def sample(
        self, rows=(5,), width=3, dtype=torch.float64, device="cpu", c=1.0, out_features=_kinds.OUT_FEATURES, seed=0
    ):
        """Random arguments, far from any limit."""
        generator = torch.Generator().manual_seed(seed)

        def vectors(*shape, c=0.0):
            return self.geometry.vectors(generator, *shape, c=c)

        make = {
            _kinds.POINT: lambda: vectors(*rows, width, c=c),
            _kinds.TANGENT: lambda: vectors(*rows, width, c=c),
            _kinds.NUMBER: lambda: 3 * vectors(*rows, 1),
            _kinds.POINTS: lambda: vectors(*rows, _kinds.GROUP, width, c=c),
            _kinds.WEIGHTS: lambda: vectors(*rows, _kinds.GROUP, 1).squeeze(-1).abs(),
            _kinds.FACTORS: lambda: 3 * vectors(*rows, width),
            _kinds.MATRIX: lambda: vectors(out_features, width),
            _kinds.ANCHORS: lambda: vectors(out_features, width, c=c),
            _kinds.BIAS: lambda: vectors(out_features, c=c),
        }
        args = [make[kind]() for kind in self.kinds]
        return [arg.to(device, dtype) for arg in (self.sampler(args, c) if self.sampler else args)]

    def build(self, learned=True):
        return _OpModel(self, learned)


class _OpModel(torch.nn.Module):
    """Its parameters are c and the arguments that all rows share."""

    def __init__(self, op, learned):
        super().__init__()
        self.op, self.is_per_row = op, [kind in _kinds.PER_ROW for kind in op.kinds]
        self.c = torch.nn.Parameter(torch.tensor(_C)) if learned else _C
        self.shared = torch.nn.ParameterList(self._sample(1, per_row=False))

    def _sample(self, rows, per_row):
        args = self.op.sample((rows,), 6, torch.float32, seed=rows)
        return [arg for arg, flag in zip(args, self.is_per_row, strict=True) if flag == per_row]

    def inputs(self, rows=5):
        return self._sample(rows, per_row=True)

    def forward(self, *inputs):
        inputs, shared = list(inputs), list(self.shared)
        return self.op(*[(inputs if flag else shared).pop(0) for flag in self.is_per_row], c=self.c)


@dataclass(frozen=True, eq=False)
class Layer:
    id: str
    make: Callable  # takes the keyword c, a number or a `Curvature`, and with `Feature.EPS` the keyword eps
    shapes: tuple[tuple[int, ...], ...] = ((6,),)  # of each input, after the batch
    _: KW_ONLY
    lacks: Feature = Feature.NONE
    representative: bool = False

    def has(self, features):
        return not features & self.lacks

    def build(self, learned=True, **keywords):
        return _LayerModel(self.make(c=nn.Curvature(_C) if learned else _C, **keywords), self.shapes)


class _LayerModel(torch.nn.Module):
    def __init__(self, layer, shapes):
        super().__init__()
        self.layer, self.shapes = layer, shapes
        self.scales_gradient = getattr(layer, "riemannian", False)

    def inputs(self, rows=5):
        generator = torch.Generator().manual_seed(rows)
        return [(torch.rand(rows, *shape, generator=generator) - 0.5) / 2 for shape in self.shapes]

    def forward(self, *inputs):
        return self.layer(*inputs)

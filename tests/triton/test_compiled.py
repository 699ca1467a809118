"""Every kernel compiles for three GPUs, from the real launcher's arguments, and its machine code is sound."""

import itertools

import pytest
import torch

import hypkern.nn
import hypkern.optim
from hypkern import poincare
from hypkern._compiler.formula import FORMULAS
from hypkern._runtime import triton
from hypkern._runtime.checks import measure
from hypkern._runtime.layout import Layout, Place
from hypkern._runtime.triton.formulas import fetch
from hypkern._runtime.triton.passes import Passes
from tests.derivatives import derivatives
from tests.ops import BY_ID
from tests.triton import pretend

KERNELS = {
    formula.name if key.startswith("hypkern.poincare.") else f"{key.split('.')[1]} {formula.name}": formula
    for key, formula in sorted(FORMULAS.items())
    if "._formulas." in key
}
KERNELS["midpoint_terms summed"] = KERNELS["midpoint_terms"]
# Between them: one and two axes, items, an update, sums over rows, and the largest kernel.
REPRESENTATIVE = ("activated_layer", "dist", "pair_dist", "shifted_logits", "adam", "midpoint_terms summed")
COMMON = [(torch.float32, 256), (torch.bfloat16, 64), (torch.float32, 1024)]  # each op meets all three, one a target


def lay_out(kernel, args, summed=False, indexed=False):
    """With every output wanted that can be."""
    signature = kernel.signature
    rows, widths = measure(signature, args)
    if signature.order:
        outputs = [
            (tuple(args[i].shape), args[i].dtype) if torch.is_tensor(args[i]) else None for i in signature.sources
        ]
    else:
        outputs = [
            ((1 if summed else rows[0], 1 if s is None else widths[s]), args[0].dtype) for s in signature.outputs
        ]
    places = [Place.of(arg) if torch.is_tensor(arg) else arg for arg in args]
    return Layout(kernel, rows, widths, places, () if signature.in_place else outputs, args[0].device, indexed)


def launch_formula(target, name, dtype, width, orders=3, transposed=False, indexed=False):
    """Launches each order with every gradient wanted, and a learnable c. Describes the kernels that this loads."""
    driver, kernel = pretend.install(pretend.Driver(target)), KERNELS[name].kernel

    def argument(operand):
        if operand.space is not None:
            return torch.empty(width, 9, dtype=dtype).T if transposed else torch.empty(9, width, dtype=dtype)
        if operand.constant:
            return 0.5
        return torch.empty(() if operand.learnable else (9, 1), dtype=torch.promote_types(dtype, torch.float32))

    for _ in range(1 if kernel.signature.in_place else orders):
        args = list(map(argument, kernel.signature.inputs))
        layout = lay_out(kernel, args, name.endswith("summed"), indexed)
        triton.Launcher(layout)(args, torch.arange(9) if indexed else None)
        kernel = kernel.adjoint
    return [pretend.describe(loaded) for loaded in driver.loaded]


def launch_pairs(target, dtype, width):
    driver, x = pretend.install(pretend.Driver(target)), torch.empty(9, width, dtype=dtype)
    triton.pair_products(x, x, x, x)
    triton.pair_pulls(triton.pair_products(x, x, None, None), x, x)
    gaps, bound = torch.empty(9, 9), torch.empty(9, 1)
    triton.close_gaps(gaps, bound, bound, x, x)
    triton.close_pulls(gaps, bound, bound, x.float(), x.float(), gaps, x.float(), x.float())
    return [pretend.describe(loaded) for loaded in driver.loaded]


def assert_sound(kernels):
    assert kernels
    assert not [
        kernel for kernel in kernels if kernel["spilled"] or kernel["atomics"] or kernel["fuses_across_threads"]
    ]


def _on_each_target(names, usual):
    """Only the usual ones on an H100, and one on the other GPUs, run without --exhaustive."""
    for name, target in itertools.product(names, pretend.TARGETS):
        is_usual = name in usual and (target == "sm_90" or name == usual[1])
        yield pytest.param(name, target, marks=() if is_usual else pytest.mark.exhaustive)


@pytest.mark.parametrize(("name", "target"), list(_on_each_target(KERNELS, REPRESENTATIVE)))
def test_every_kernel_compiles_without_spills_and_loads_128_bits(compiling, name, target):
    dtype, width = COMMON[(list(KERNELS).index(name) + list(pretend.TARGETS).index(target)) % len(COMMON)]
    kernels = compiling(launch_formula, target, name, dtype, width)
    assert_sound(kernels)
    signature = KERNELS[name].kernel.signature
    rows = [kernel for kernel in kernels if kernel["name"].startswith(f"hypkern_{signature.op}")]
    names = {kernel["name"] for kernel in rows}  # a kernel with a split space is compiled in several parts
    assert len(names) == (1 if signature.in_place else 3)
    with_vectors = names if signature.axes else set()
    assert {kernel["name"] for kernel in rows if kernel["wide_loads"]} == with_vectors, rows
    assert (rows[-1]["name"] in {kernel["name"] for kernel in rows if kernel["wide_stores"]}) == bool(with_vectors), (
        rows
    )


VARIANTS = {
    "float64": ("mobius_linear", torch.float64, 128, 2),
    "float64, by element": ("pair_dist", torch.float64, 900, 2),
    "float16": ("dist", torch.float16, 512, 2),
    "narrow": ("expmap0", torch.float32, 2, 2),
    "joined": ("mobius_add", torch.float32, 5, 2),
    "odd": ("logmap0", torch.float32, 37, 2),
    "an element a thread": ("shifted_logits", torch.float32, 3, 2),
    "looped": ("mobius_add", torch.float32, 9000, 2),
    "split": ("mobius_add", torch.float32, 100_000, 2),
    "transposed": ("expmap0", torch.float32, 256, 2, True),
    "indexed": ("adam", torch.float32, 10, 1, False, True),
}


@pytest.mark.parametrize(("variant", "target"), list(_on_each_target(VARIANTS, list(VARIANTS))))
def test_every_path_of_the_skeleton_compiles(compiling, variant, target):
    assert_sound(compiling(launch_formula, target, *VARIANTS[variant]))


@pytest.mark.parametrize("target", pretend.TARGETS)
@pytest.mark.parametrize(
    ("dtype", "width"), [(torch.float32, 128), pytest.param(torch.float64, 2, marks=pytest.mark.exhaustive)], ids=str
)
def test_the_pair_kernels_compile(compiling, target, dtype, width):
    kernels = compiling(launch_pairs, target, dtype, width)
    assert len(kernels) == 7
    assert_sound(kernels)


def count_kernels():
    driver, counts = pretend.install(pretend.Driver("sm_90")), []
    weight, bias = torch.zeros(2, 32, 32), torch.zeros(32)
    for rows, c in [(64, 1.0), (2, 0.0), (3, 0.3), (16, 1e-16), (33, 100.0), (1000, 2.0), (70_001, 0.5)]:
        x, points = torch.zeros(rows, 32), torch.zeros(300 + 4 * min(rows, 2000), 32)
        with hypkern.use_backend("triton"):
            derivatives(lambda *a, c=c: poincare.mobius_linear(*a, c=c), [x, weight[0], bias], order=1)
            derivatives(lambda *a, c=c: poincare.dist_matrix(*a, c), [x[:1500], points], order=1)
        counts.append(len(driver.loaded))
    return counts


def test_a_new_batch_size_or_curvature_compiles_nothing(compiling):
    first, *later = compiling(count_kernels)
    assert first and set(later) == {first}


def count_size_classes():
    pretend.install(pretend.Driver("sm_90"))
    kernel, specs = KERNELS["pair_dist"].kernel.adjoint, set()
    for rows, items in itertools.product((2, 50, 40_000), (*range(2, 600), 4097, 50_000, 1_000_001)):
        matrix, by_item, by_row = (torch.empty(shape, device="meta") for shape in ((rows, items), items, (rows, 1)))
        layout = lay_out(kernel, [matrix, by_item, by_row, 1.0, matrix])
        specs.add(Passes(layout, fetch(kernel)).passes[0].spec)
    return len(specs)


def test_all_numbers_of_points_share_a_dozen_kernels(compiling):
    assert compiling(count_size_classes) <= 12


def list_launches(name, learnable):
    driver, op = pretend.install(pretend.Driver("sm_90")), BY_ID[name]
    c = torch.tensor(1.0, requires_grad=True) if learnable else 1.0
    with hypkern.use_backend("triton"):
        result = op(*(arg.requires_grad_() for arg in op.sample((64,), 32, torch.float32, out_features=32)), c=c)
        result.backward(torch.ones_like(result))
    return [name.removeprefix("hypkern_") for name in driver.launches]


@pytest.mark.parametrize(
    ("name", "learnable", "sums"), [("dist", False, 0), ("dist", True, 1), ("mobius_linear", True, 1)]
)
def test_one_launch_each_way_and_at_most_one_reduction(compiling, name, learnable, sums):
    assert compiling(list_launches, name, learnable) == [name, f"{name}_backward", *["add_partials"] * sums]

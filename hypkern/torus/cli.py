"""`hypkern torus`: print a cost's modes and equilibria, and draw its flow beside those of its truncations."""

import argparse
import runpy
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hypkern._extras import needs
from hypkern.torus import DiscGAN, Equilibrium, ExponentialGAN, Series, equilibria, fourier_series
from hypkern.torus._cost import Cost
from hypkern.torus._field import differentiable
from hypkern.torus._series import TOLERANCE

with needs("torus"):
    from hypkern.torus._portrait import portraits

LISTED = 24  # equilibria printed for one cost; the rest are counted


@contextmanager
def _neighbours_importable(name: str) -> Iterator[None]:
    """As under `python FILE`. It must last through the analysis, since a cost may import when it is called."""
    before = list(sys.path)
    if name.endswith(".py"):
        sys.path.insert(0, str(Path(name).resolve().parent))
    try:
        yield
    finally:
        sys.path[:] = before


def _load(name: str, curvature: float | None) -> Cost:
    if name == "disc":
        return DiscGAN() if curvature is None else DiscGAN(curvature)
    if curvature is not None:
        raise ValueError("only the disc GAN has a curvature: hypkern torus disc --curvature C")
    if name == "exponential":
        return ExponentialGAN()
    if not name.endswith(".py"):
        raise ValueError(f"the cost must be exponential, disc or a .py file, not {name!r}")
    cost = runpy.run_path(name).get("cost")
    if not callable(cost):
        raise ValueError(f"{name} must define cost(theta_d, theta_g)")
    return cost


def _print_modes(series: Series, count: int) -> None:
    print(f"Constant {series.constant:+.10g}, and the largest of {len(series.modes)} modes:")
    print(f"{'rank':>6}  {'amplitude':>13}  {'theta_d':<8} theta_g")
    for rank, (amplitude, (m, n), (first, second)) in enumerate(series.modes[:count], 1):
        print(f"{rank:>6}  {amplitude:>+13.6e}  {first} {m:<4} {second} {n}")


def _print_equilibria(title: str, points: Sequence[Equilibrium]) -> None:
    counts = Counter(point.kind for point in points)
    print(f"\nEquilibria, {title}: " + ", ".join(f"{count} × {kind}" for kind, count in sorted(counts.items())))
    print(f"{'theta_d':>10}{'theta_g':>10}  {'kind':<18}eigenvalues")
    for (theta_d, theta_g), (low, high), kind, isolated in points[:LISTED]:
        values = f"{high.real:.6g} ± {high.imag:.6g}i" if high.imag else f"{low.real:.6g}, {high.real:.6g}"
        print(f"{theta_d:>10.6f}{theta_g:>10.6f}  {kind:<18}{values}{'' if isolated else '  (not isolated)'}")
    if len(points) > LISTED:
        print(f"  and {len(points) - LISTED} more")


def torus(parser: argparse.ArgumentParser, argv: Sequence[str]) -> None:
    add = parser.add_argument
    add("cost", nargs="?", default="exponential", help="exponential (default), disc, or a .py file that defines cost")
    add("-c", "--curvature", type=float, metavar="C", help="the disc has curvature -C, with C from 0 to 10 (default 1)")
    add("--modes", type=int, nargs="+", default=[1, 2, 10], metavar="K", help="truncations to show (default 1 2 10)")
    add("--start", type=float, nargs=2, default=[0.1, 0.3], metavar=("D", "G"), help="of the orbit (default 0.1 0.3)")
    add("--grid", type=int, help="FFT points along each angle (default: as many as the cost needs)")
    add("--tolerance", type=float, default=TOLERANCE, help="relative error of the series (default %(default)s)")
    add("--out", type=Path, default="torus.png", help="the picture: .png, .pdf or .svg (default %(default)s)")
    args = parser.parse_args(argv)
    with _neighbours_importable(args.cost):
        _analyse(_load(args.cost, args.curvature), args)


def _analyse(cost: Cost, args: argparse.Namespace) -> None:
    series = fourier_series(cost, args.grid, tolerance=args.tolerance)
    truncations = {}
    for small in map(series.truncate, args.modes):
        truncations[f"{len(small.modes)} mode{'' if len(small.modes) == 1 else 's'}"] = small
    _print_modes(series, max(10, *args.modes))
    cost = differentiable(cost, args.grid, args.tolerance)
    panels = {"true cost": (cost, equilibria(cost, args.grid, tolerance=args.tolerance))}
    panels |= {title: (small, equilibria(small)) for title, small in truncations.items()}
    for title, (_, points) in panels.items():
        _print_equilibria(title, points)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    portraits(panels, args.start).savefig(args.out, dpi=110)
    print(f"\nPhase portraits: {args.out}")

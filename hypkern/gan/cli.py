"""The commands `train`, `sample`, `evaluate` and `sweep`."""

import json
import os
import shlex
import sys
import time
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from hypkern import gan
from hypkern.gan.checkpoint import FILE, Checkpoint
from hypkern.gan.evaluation import SAMPLES
from hypkern.gan.files import atomic
from hypkern.gan.sampling import draw
from hypkern.gan.sweeps import plan

_MOST_IN_GRID = 10_000


def train(parser: ArgumentParser, argv: Sequence[str]) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--out", type=Path, metavar="RUN", help="folder for a new run (default: runs/DATE-TIME)")
    where.add_argument("--resume", type=Path, metavar="RUN", help="continue this run, to --epochs in all")
    parser.add_argument("--preset", choices=gan.PRESETS, help="a row of the paper's table; other options override it")
    _add_training_options(parser)
    args = parser.parse_args(argv)
    run, settings = args.resume or args.out or Path("runs", time.strftime("%Y%m%d-%H%M%S")), _settings(args)
    if args.preset:
        named = ("recipe", "loss", "d", "g", "c_d", "c_g")
        settings = {name: getattr(gan.PRESETS[args.preset], name) for name in named} | settings
    to_resume = f"hypkern train --resume {shlex.quote(str(run))}"
    epoch = Checkpoint.load(run).epoch if args.resume else 0
    try:
        if args.resume:
            gan.resume(run, **_options(args), **settings)
        else:
            gan.train(gan.Config(**settings), run, **_options(args))
    except KeyboardInterrupt:
        if (run / FILE).exists():
            print(f"interrupted; to continue: {to_resume}", file=sys.stderr)
        raise
    if os.environ.get("RANK", "0") != "0":
        return
    if epoch and epoch == Checkpoint.load(run).epoch:
        print(f"{run} has done its {epoch} epochs; to train on, raise the total: {to_resume} --epochs {2 * epoch}")
    else:
        print(f"done; see the samples in {run / 'samples.png'}")


def sample(parser: ArgumentParser, argv: Sequence[str]) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="the folder of a run")
    parser.add_argument("--out", type=Path, help="a .npy for a uint8 array, or a .png grid (default: RUN/drawn.png)")
    parser.add_argument("--n", type=int, default=100, help="how many images (default: 100)")
    parser.add_argument("--seed", type=int, default=0, help="fixes the noise (default: 0)")
    parser.add_argument("--class", "--label", dest="label", metavar="NAME", help="the class that a cgan should draw")
    parser.add_argument("--device", default="cpu", help="such as cuda (default: cpu)")
    args = parser.parse_args(argv)
    args.out = args.out or args.run / "drawn.png"
    suffix = args.out.suffix.lower()
    if suffix not in (".npy", ".png"):
        raise ValueError(f"--out must end in .npy or .png; got {args.out}")
    if suffix == ".png" and args.n > _MOST_IN_GRID:
        raise ValueError(f"a grid holds at most {_MOST_IN_GRID:,} images; write {args.n:,} to a .npy file")
    checkpoint = Checkpoint.load(args.run)
    images = draw(checkpoint, args.n, args.seed, args.label, args.device)
    if suffix == ".png":
        gan.save_grid(images, args.out)
    else:
        with atomic(args.out) as file:
            np.save(file, images)
    print(f"wrote {args.n} images to {args.out}, from {checkpoint.progress}")


def evaluate(parser: ArgumentParser, argv: Sequence[str]) -> None:
    parser.add_argument("runs", type=Path, nargs="+", metavar="RUN", help="each also gets a scores.json")
    parser.add_argument("--n", type=int, default=SAMPLES, help=f"how many samples (default: {SAMPLES})")
    parser.add_argument("--seed", type=int, default=0, help="fixes the samples' noise (default: 0)")
    parser.add_argument("--data", help="where the training data is now, if it has moved")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each run, in place of the table")
    parser.add_argument("--quiet", action="store_true", help="show no progress bar")
    args = parser.parse_args(argv)
    table = []
    for run in args.runs:
        scores = gan.evaluate(run, args.n, seed=args.seed, data=args.data, progress=not args.quiet)
        if args.json:
            print(json.dumps({"run": str(run), **asdict(scores)}), flush=True)
        own, real = (scores.fid, scores.inception_score), (scores.real_fid, scores.real_inception_score)
        table.append((str(run), scores.epoch, *own, *real, scores.classifier))
    if not args.json:
        headers = "run", "epoch", "FID", "IS", "real data's FID", "real data's IS", "classifier"
        print(tabulate(table, headers, floatfmt=".2f", disable_numparse=[0, 6]))


def sweep(parser: ArgumentParser, argv: Sequence[str]) -> None:
    parser.add_argument("--out", type=Path, required=True, help="folder for the sweep; repeat the command to continue")
    rows = parser.add_mutually_exclusive_group()
    rows.add_argument("--arch", nargs="+", type=architecture, metavar="D/G", help="such as ehhh/eehe")
    rows.add_argument("--preset", nargs="+", choices=[*gan.PRESETS, "all"], help="rows of the paper's table")
    parser.add_argument("--c", nargs="+", type=curvature, metavar="C", help="c for both networks, or C_D/C_G")
    parser.add_argument("--seeds", nargs="+", type=int, metavar="SEED", help="each run is repeated with each")
    parser.add_argument("--dry-run", action="store_true", help="list the runs and draw rim.png, without training")
    _add_training_options(parser)
    args = parser.parse_args(argv)
    settings = _settings(args)
    if args.preset:
        starts = [replace(gan.PRESETS[name], **settings) for name in gan.PRESETS if {name, "all"} & {*args.preset}]
    else:
        starts = [gan.Config(**settings | layers) for layers in args.arch or [{}]]
    euclidean = [replace(start, d="e" * len(start.d), g="e" * len(start.g)) for start in starts]
    grid = product(args.seeds or [starts[0].seed], euclidean + starts, args.c or [{}])
    configs = [replace(start, seed=seed, **c) for seed, start, c in grid]
    gan.sweep(configs, args.out, dry_run=args.dry_run, **_options(args))
    if args.dry_run:
        print(*plan(configs), f"see {args.out / 'rim.png'}", sep="\n")
    else:
        print(f"done; see results.csv, grid.png and rim.png in {args.out}")


def architecture(text: str) -> dict[str, Any]:
    return dict(zip(("d", "g"), text.split("/"), strict=True))


def curvature(text: str) -> dict[str, Any]:
    c_d, slash, c_g = text.partition("/")
    return {"c_d": float(c_d), "c_g": float(c_g if slash else c_d)}


def _add_training_options(parser: ArgumentParser) -> None:
    """An option per field of `Config`. One that is not given stays out of the result, so a preset or a run sets it."""
    for field in fields(gan.Config):
        option = dict(field.metadata)
        if option.get("type") is bool:
            del option["type"]
            option["action"] = BooleanOptionalAction
        if field.default is not None:
            option["help"] += f" (default: {field.default})"
        parser.add_argument("--" + field.name.replace("_", "-"), default=SUPPRESS, **option)
    parser.add_argument("--device", default="cpu", help="such as cuda (default: cpu)")
    parser.add_argument("--no-cuda-graph", action="store_true", help="on a GPU, launch every step kernel by kernel")
    parser.add_argument("--quiet", action="store_true", help="show no progress")


def _settings(args: Namespace) -> dict[str, Any]:
    return {field.name: getattr(args, field.name) for field in fields(gan.Config) if field.name in args}


def _options(args: Namespace) -> dict[str, Any]:
    return {"device": args.device, "cuda_graph": not args.no_cuda_graph, "progress": not args.quiet}

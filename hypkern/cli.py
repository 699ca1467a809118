"""The `hypkern` command. Only the chosen subcommand is imported, so each needs only its own extra."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

from hypkern import __version__


class Command(NamedTuple):
    """`module.<name>(parser, argv)` adds its arguments to the parser, parses `argv` and runs."""

    module: str
    summary: str


COMMANDS = {
    "info": Command("hypkern._info", "show versions, back ends, instruction set and threads"),
    "check": Command("hypkern._check", "compare each device's kernels with the torch path in float64"),
    "train": Command("hypkern.gan.cli", "train a hyperbolic GAN"),
    "sample": Command("hypkern.gan.cli", "draw images from a trained GAN"),
    "evaluate": Command("hypkern.gan.cli", "score a trained GAN by FID and Inception Score"),
    "sweep": Command("hypkern.gan.cli", "train and score a grid of architectures, curvatures and seeds"),
    "torus": Command("hypkern.torus.cli", "analyse a two-parameter GAN by the Fourier modes of its cost"),
}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="hypkern", description="Fused kernels for hyperbolic deep learning.")
    parser.add_argument("--version", action="version", version=f"hypkern {__version__}")
    names = parser.add_subparsers(dest="name", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        names.add_parser(name, help=command.summary, add_help=False)
    chosen, rest = parser.parse_known_args(argv)
    command = COMMANDS[chosen.name]
    prog = f"hypkern {chosen.name}"
    try:
        run = getattr(importlib.import_module(command.module), chosen.name)
        run(argparse.ArgumentParser(prog=prog, description=command.summary), rest)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough; Python would flush again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (ValueError, OSError, FloatingPointError, ModuleNotFoundError) as error:
        sys.exit(f"{prog}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

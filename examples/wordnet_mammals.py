"""Poincaré or Lorentz embeddings (Nickel and Kiela, 2017 and 2018) of the mammals in Princeton's WordNet.

Needs `pip install ".[geoopt]"` and WordNet's database, which Debian has as `wordnet-base`. `--plot` needs matplotlib.
"""

import argparse
import importlib.util
import math
from collections import defaultdict
from pathlib import Path

import geoopt
import torch
from torch import Tensor

import hypkern.geoopt

# All that differs between the two libraries.
LIBRARIES = {
    "hypkern": (hypkern.geoopt, hypkern.optim.SparseRiemannianSGD),
    "geoopt": (geoopt, geoopt.optim.SparseRiemannianSGD),
}


def read_subtree(path: Path, root: str) -> tuple[list[str], Tensor, Tensor]:
    """The nouns under `root`, their (child, parent) links, and a matrix of which is an ancestor of which."""
    words, children = {}, defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        if line[:1].isdigit():  # offset, file, type, word count, words, then pointers such as "~ offset" to hyponyms
            fields = line.partition("|")[0].split()
            words[fields[0]] = fields[4]
            children[fields[0]] = [fields[i + 1] for i, field in enumerate(fields) if field in ("~", "~i")]
    order = [offset for offset, word in words.items() if word == root][:1]
    if not order:
        raise SystemExit(f"{path} has no noun {root!r}")
    for offset in order:
        order += [child for child in children[offset] if child not in order]
    links = torch.tensor([(order.index(child), i) for i, offset in enumerate(order) for child in children[offset]])
    ancestors = torch.zeros(len(order), len(order), dtype=torch.bool)

    def descend(line: list[int]) -> None:
        ancestors[line[-1], line[:-1]] = True
        for child in links[links[:, 1] == line[-1], 0].tolist():
            descend([*line, child])

    descend([0])
    return [words[offset].replace("_", " ") for offset in order], links, ancestors


def train(ancestors: Tensor, args: argparse.Namespace) -> Tensor:
    """Each noun learns to be nearer to an ancestor than to nouns drawn at random."""
    (manifolds, make_optimizer), dtype = LIBRARIES[args.library], getattr(torch, args.dtype)
    start = 1e-3 * torch.randn(len(ancestors), args.dim, dtype=torch.float64)
    if args.model == "lorentz":
        space, start = manifolds.Lorentz(), hypkern.lorentz.with_time(hypkern.lorentz.from_poincare(start))
    else:
        space = manifolds.PoincareBall()
    points = geoopt.ManifoldParameter(start.to(dtype), space.to(dtype))
    optimizer = make_optimizer([points], lr=args.lr)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, args.lr, args.epochs, cycle_momentum=False)
    pairs, related = ancestors.nonzero(), ancestors | torch.eye(len(ancestors), dtype=torch.bool)
    for _ in range(args.epochs):
        for batch in pairs[torch.randperm(len(pairs))].split(256):
            drawn = torch.randint(len(ancestors), (len(batch), 50))
            found = torch.nn.functional.embedding(torch.cat([batch, drawn], 1), points, sparse=True)
            noun, ancestor, others = found.split([1, 1, 50], 1)
            scores = -space.dist(noun, torch.cat([ancestor, others], 1))
            unfit = torch.nn.functional.pad(related[batch[:, :1], drawn], (1, 0))
            loss = -scores.masked_fill(unfit, -torch.inf).log_softmax(1)[:, 0].sum()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        schedule.step()
    return points.detach()


def mean_average_precision(points: Tensor, ancestors: Tensor, model: str) -> float:
    """How well each noun's ancestors come first when all other nouns are ranked by their distance from it."""
    points = points[:, 1:] if model == "lorentz" else points
    _, ranked = getattr(hypkern, model).knn(points, points, len(points))
    others = ranked[ranked != torch.arange(len(points))[:, None]].view(len(points), -1)
    hits = ancestors.gather(1, others)[ancestors.any(1)]
    precision = hits.cumsum(1) / torch.arange(1, len(points))
    return ((precision * hits).sum(1) / hits.sum(1)).mean().item()


def draw(path: Path, points: Tensor, names: list[str], links: Tensor, ancestors: Tensor) -> None:
    from matplotlib import collections, figure, patches

    axes = figure.Figure(figsize=(9, 9), layout="constrained").subplots()
    axes.add_patch(patches.Circle((0, 0), 1, fill=False))
    axes.add_collection(collections.LineCollection(points[links].numpy(), linewidths=0.4, alpha=0.6))
    axes.scatter(*points.T, s=4, color="black")
    labelled: list[int] = []
    for i in ancestors.sum(0).argsort(descending=True)[:60].tolist():
        if all((points[i] - points[j]).norm() > 0.06 for j in labelled):
            labelled.append(i)
            x, y = points[i].tolist()  # a label runs outwards along its radius
            angle, side = math.degrees(math.atan2(y if x > 0 else -y, abs(x))), "left" if x > 0 else "right"
            axes.text(x, y, f" {names[i]} ", ha=side, va="center", rotation=angle, rotation_mode="anchor")
    axes.set(xlim=(-1.4, 1.4), ylim=(-1.4, 1.4), aspect="equal")
    axes.set_axis_off()
    axes.figure.savefig(path)


def main(argv: list[str] | None = None) -> float:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="the folder with data.noun")
    parser.add_argument("--dim", type=int, default=5, help="dimensions of the space")
    parser.add_argument("--model", choices=("poincare", "lorentz"), default="poincare", help="of hyperbolic space")
    parser.add_argument("--dtype", choices=("float64", "float32"), default="float64", help="of the points")
    parser.add_argument("--plot", type=Path, help="where to save a picture of the disc; needs --dim 2")
    parser.add_argument("--epochs", type=int, default=200, help="passes over the (noun, ancestor) pairs")
    parser.add_argument("--lr", type=float, default=0.2, help="the largest learning rate")
    parser.add_argument("--seed", type=int, default=0, help="of the random numbers")
    parser.add_argument("--library", choices=LIBRARIES, default="hypkern", help="whose manifold and optimiser to use")
    args = parser.parse_args(argv)
    if not (args.wordnet / "data.noun").is_file():
        parser.error(f"{args.wordnet} has no data.noun; install wordnet-base, or pass WordNet's dict as --wordnet")
    if min(args.dim, args.epochs, args.lr) <= 0:
        parser.error("--dim, --epochs and --lr must be positive")
    if args.plot and (args.dim != 2 or not args.plot.parent.is_dir()):
        parser.error("--plot needs --dim 2, and a folder that exists")
    if args.plot and not importlib.util.find_spec("matplotlib"):
        parser.error("--plot needs matplotlib; run: pip install matplotlib")

    torch.manual_seed(args.seed)
    names, links, ancestors = read_subtree(args.wordnet / "data.noun", "mammal")
    points = train(ancestors, args)
    score = mean_average_precision(points, ancestors, args.model) if points.isfinite().all() else math.nan
    print(f"{len(names)} nouns, {int(ancestors.sum())} pairs: mean average precision {score:.3f}")
    if args.plot:
        on_disc = hypkern.lorentz.to_poincare(points[:, 1:]) if args.model == "lorentz" else points
        draw(args.plot, on_disc, names, links, ancestors)
    return score


if __name__ == "__main__":
    main()

"""A Poincaré ResNet-20 (van Spengler, Berkhout and Mettes, 2023) for MNIST or Fashion-MNIST, and its Euclidean twin."""

import argparse
import importlib
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import expm1, log
from typing import Any

import torch
from torch import Tensor, nn

import hypkern.nn as hypnn
from hypkern import poincare
from hypkern.gan import load_data

C = 0.1
BLOCKS = 3  # in each of three stages


def stages(block: Callable[[int, int, int], nn.Module], width: int) -> list[nn.Module]:
    """`block(inputs, outputs, stride)`. The second and third stages halve the image and double the width."""
    widths = [width, *(width << stage for stage in range(3) for _ in range(BLOCKS))]
    return [block(inputs, outputs, outputs // inputs) for inputs, outputs in pairwise(widths)]


class PoincareResNet(nn.Module):
    def __init__(self, channels: int, width: int, classes: int) -> None:
        super().__init__()
        self.c = c = hypnn.Curvature(C)
        self.features = nn.Sequential(
            hypnn.PoincareConv2d(channels, width, 3, c, padding=1),
            hypnn.PoincareBatchNorm(width, c),
            hypnn.HypActivation(nn.ReLU(), c, dim=1),
            *stages(lambda inputs, outputs, stride: hypnn.PoincareResidualBlock(inputs, outputs, c, stride), width),
        )
        self.classes = hypnn.PoincareMLR(4 * width, classes, c)

    def forward(self, images: Tensor) -> Tensor:
        c = self.c()
        x = self.features(poincare.expmap0(images, c=c, dim=1))
        return self.classes(poincare.midpoint(x.flatten(2).mT, c=c))


class HypllBlock(nn.Module):
    def __init__(self, hnn: Any, ball: Any, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.ball, self.relu = ball, hnn.HReLU(ball)
        self.branch = nn.Sequential(
            hnn.HConvolution2d(inputs, outputs, 3, ball, stride=stride, padding=1),
            hnn.HBatchNorm2d(outputs, ball, use_midpoint=True),
            hnn.HReLU(ball),
            hnn.HConvolution2d(outputs, outputs, 3, ball, padding=1),
            hnn.HBatchNorm2d(outputs, ball, use_midpoint=True),
        )
        self.shortcut = nn.Identity() if stride == 1 else hnn.HConvolution2d(inputs, outputs, 1, ball, stride=stride)

    def forward(self, x: Any) -> Any:
        return self.relu(self.ball.mobius_add(self.branch(x), self.shortcut(x)))


class HypllResNet(nn.Module):
    """The same network as HypLL's users write it. `package` is "hypll" or "hypkern.hypll"."""

    def __init__(self, package: str, channels: int, width: int, classes: int) -> None:
        super().__init__()
        hnn, balls, tensors = (
            importlib.import_module(f"{package}.{name}") for name in ("nn", "manifolds.poincare_ball", "tensors")
        )
        self.tangent = tensors.TangentTensor
        self.ball = ball = balls.PoincareBall(balls.Curvature(log(expm1(C)), requires_grad=True))  # c is its softplus
        self.features = nn.Sequential(
            hnn.HConvolution2d(channels, width, 3, ball, padding=1),
            hnn.HBatchNorm2d(width, ball, use_midpoint=True),
            hnn.HReLU(ball),
            *stages(partial(HypllBlock, hnn, ball), width),
        )
        self.planes, self.shifts = ball.construct_dl_parameters(4 * width, classes)
        nn.init.normal_(self.planes.tensor, std=(4 * width) ** -0.5)
        nn.init.zeros_(self.shifts)

    def forward(self, images: Tensor) -> Tensor:
        x = self.features(self.ball.expmap(self.tangent(images, manifold=self.ball, man_dim=1)))
        return self.ball.hyperplane_dists(self.ball.midpoint(x, batch_dim=[2, 3]), self.planes, self.shifts)


class EuclideanBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(
            nn.Conv2d(inputs, outputs, 3, stride, padding=1),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
            nn.Conv2d(outputs, outputs, 3, padding=1),
            nn.BatchNorm2d(outputs),
        )
        self.shortcut = nn.Identity() if stride == 1 else nn.Conv2d(inputs, outputs, 1, stride)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.branch(x) + self.shortcut(x))


def euclidean_resnet(channels: int, width: int, classes: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(channels, width, 3, padding=1),
        nn.BatchNorm2d(width),
        nn.ReLU(),
        *stages(EuclideanBlock, width),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(4 * width, classes),
    )


NETWORKS: dict[str, Callable[[int, int, int], nn.Module]] = {
    "hypkern": PoincareResNet,
    "hypkern.hypll": partial(HypllResNet, "hypkern.hypll"),
    "hypll": partial(HypllResNet, "hypll"),
    "euclidean": euclidean_resnet,
}


def peak_megabytes() -> float:
    """Of the whole process so far. macOS counts bytes, and Linux kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main(argv: list[str] | None = None) -> float:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--data", default="mnist", help="mnist or fashion-mnist (downloaded once), digits, or a folder")
    parser.add_argument("--library", choices=NETWORKS, default="hypkern", help="which network to train")
    parser.add_argument("--images", type=int, default=50_000, help="the most to train on")
    parser.add_argument("--held-out", type=int, default=10_000, help="the most to test on, up to a sixth of all")
    parser.add_argument("--epochs", type=int, default=1, help="passes over the images")
    parser.add_argument("--batch", type=int, default=32, help="images in a step")
    parser.add_argument("--width", type=int, default=8, help="channels in the first stage")
    parser.add_argument("--lr", type=float, default=0.003, help="Adam's highest learning rate")
    parser.add_argument("--seed", type=int, default=0, help="of the random numbers")
    args = parser.parse_args(argv)
    if not min(args.images, args.held_out, args.epochs, args.batch, args.width, args.lr) > 0:
        parser.error("--images, --held-out, --epochs, --batch, --width and --lr must be positive")
    try:
        data = load_data(args.data)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not data.classes or len(data) < 6:
        parser.error(f"{args.data} must have labels, and at least six images")

    torch.manual_seed(args.seed)
    held_out, training = torch.randperm(len(data)).tensor_split([min(args.held_out, len(data) // 6)])
    training = training[: args.images]
    epochs = [training[torch.randperm(len(training))].split(args.batch) for _ in range(args.epochs)]
    images = data.images[:, None] if data.images.ndim == 3 else data.images.movedim(-1, 1)
    model = NETWORKS[args.library](images.shape[1], args.width, len(data.classes))
    # Every parameter is Euclidean. HypLL wraps some, and keeps the tensor itself in `tensor`.
    optimizer = torch.optim.Adam([getattr(p, "tensor", p) for p in model.parameters()], args.lr, fused=True)
    steps = sum(map(len, epochs))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 10, 1 - step / steps))

    def logits(batch: Tensor) -> Tensor:
        return model(images[batch] / 255)

    seconds, before = 0.0, peak_megabytes()
    for epoch, batches in enumerate(epochs, 1):
        model.train()
        start = time.perf_counter()
        for batch in batches:
            loss = nn.functional.cross_entropy(logits(batch), data.labels[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
        seconds += time.perf_counter() - start
        model.eval()
        with torch.no_grad():
            guesses = torch.cat([logits(batch).argmax(1) for batch in held_out.split(args.batch)])
        accuracy = (guesses == data.labels[held_out]).float().mean().item()
        print(f"epoch {epoch}: {accuracy:.2%} of {len(held_out):,} held-out images right")
    memory = f"peak memory {peak_megabytes():,.0f} MB, from {before:,.0f} MB before training"
    print(f"{args.library}: {seconds:.1f} s for {args.epochs * len(training):,} images; {memory}")
    return accuracy


if __name__ == "__main__":
    main()

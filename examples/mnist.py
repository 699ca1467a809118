"""A classifier with a hyperbolic head, for LeCun, Cortes and Burges's MNIST digits."""

import argparse

import torch
from torch import Tensor, nn

import hypkern.nn as hypnn
from hypkern.gan import load_data

C = 0.1


class Head(nn.Module):
    """Features to the ball, a Möbius linear layer, and a logit per class from the distance to its hyperplane."""

    def __init__(self, features: int, ball_dim: int, classes: int) -> None:
        super().__init__()
        self.to_ball = hypnn.ToPoincare(C, riemannian=False)
        self.linear = hypnn.HypLinear(features, ball_dim, C)
        self.classes = hypnn.HyperbolicMLR(ball_dim, classes, C)

    def forward(self, features: Tensor) -> Tensor:
        return self.classes(self.linear(self.to_ball(features)))


class GeooptHead(Head):
    """The same function of the same parameters, computed by geoopt."""

    def __init__(self, features: int, ball_dim: int, classes: int) -> None:
        import geoopt

        super().__init__(features, ball_dim, classes)
        self.ball = geoopt.PoincareBall(C)

    def forward(self, features: Tensor) -> Tensor:
        ball = self.ball
        x = ball.mobius_add(
            ball.mobius_matvec(self.linear.weight, ball.expmap0(features)), ball.expmap0(self.linear.bias)
        )
        return 2 * ball.dist2plane(
            x[:, None], ball.expmap0(self.classes.p_vals), self.classes.a_vals, signed=True, scaled=True
        )


HEADS = {"hypkern": Head, "geoopt": GeooptHead}


def main(argv: list[str] | None = None) -> float:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--data", default="mnist", help="mnist (downloaded once), digits, or a folder of IDX files")
    parser.add_argument("--epochs", type=int, default=5, help="passes over the images")
    parser.add_argument("--seed", type=int, default=0, help="of the random numbers")
    parser.add_argument("--library", choices=HEADS, default="hypkern", help="which computes the head")
    args = parser.parse_args(argv)
    if args.epochs < 1:
        parser.error("--epochs must be at least 1")
    try:
        data = load_data(args.data)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not data.classes:
        parser.error(f"{args.data} has no labels")

    torch.manual_seed(args.seed)
    pixels = data.images.flatten(1) / 255
    held_out, training = torch.randperm(len(data)).tensor_split([len(data) // 6])
    model = nn.Sequential(nn.Linear(data.pixels, 128), nn.ReLU(), HEADS[args.library](128, 32, len(data.classes)))
    optimizer = torch.optim.Adam(model.parameters(), lr=1e-3, fused=True)
    for epoch in range(args.epochs):
        for batch in training[torch.randperm(len(training))].split(128):
            loss = nn.functional.cross_entropy(model(pixels[batch]), data.labels[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        with torch.no_grad():
            accuracy = (model(pixels[held_out]).argmax(1) == data.labels[held_out]).float().mean().item()
        print(f"epoch {epoch + 1}: {accuracy:.2%} of {len(held_out):,} held-out images right")
    return accuracy


if __name__ == "__main__":
    main()

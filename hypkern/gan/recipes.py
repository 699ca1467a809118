"""The settings that a `Config` leaves open, from its loss, the values in an image and its layers."""

from typing import Any


def _halving(widest: int, layers: int) -> tuple[int, ...]:
    return tuple(max(min(max(widest, 256), 4096) >> depth, 64) for depth in range(layers - 1))


def paper(loss: str, pixels: int, d: str, g: str) -> dict[str, Any]:
    """Widths halve from the power of two next above `pixels`, which gives the paper's on MNIST and CIFAR-10.

    The paper has biases with wgan-gp only. Without them a discriminator hardly sees contrast, and 8×8 digits come out
    washed grey, so images under 256 values get them too. For the same reason only a wide `tanh_limit` suits them; a
    cgan, whose label codes act as biases, collapses within that one and needs a tight one.
    """
    widest = 1 << (pixels - 1).bit_length()
    return {
        "d_hidden": _halving(widest, len(d)),
        "g_hidden": _halving(widest, len(g))[::-1],
        "bias": loss == "wgan-gp" or pixels < 256,
        "centre": False,
        "gain": 1.0,
        "dropout": 0.1,
        "penalty": 10.0,
        "drift": 0.0,
        "tanh_limit": 7.0 if loss == "cgan" else 40.0,
        "lr": 1e-3 if loss == "gan" else 1e-4,
        "betas": (0.5, 0.999),
    }


def tuned(loss: str, pixels: int, d: str, g: str) -> dict[str, Any]:
    """For 20 epochs of MNIST. Hyperbolic and Euclidean networks get the same, but for the `drift`.

    The Wasserstein loss ignores an offset in the scores. One that is a ball coordinate would wander to the rim.
    """
    widest, is_wasserstein = 1 << (pixels - 1).bit_length() >> 1, loss == "wgan-gp"
    return {
        "d_hidden": _halving(widest, len(d)),
        "g_hidden": _halving(widest, len(g))[::-1],
        "bias": True,
        "centre": is_wasserstein,
        "gain": 1.0 if is_wasserstein else 2.4,
        "dropout": 0.0 if is_wasserstein else 0.1,
        "penalty": 1.0,
        "drift": 1e-3 if is_wasserstein and d.endswith("h") else 0.0,
        "tanh_limit": 15.0,
        "lr": 2e-3 if is_wasserstein else 1e-3,
        "betas": (0.0, 0.99),
    }

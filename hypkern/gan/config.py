"""What to train: the settings of one run, and the paper's ten rows."""

import math
import re
from dataclasses import Field, dataclass, field, replace
from typing import Any

from hypkern.gan.values import real_number, unwrapped, whole_number

LOSSES = ("gan", "cgan", "wgan-gp")


def _setting(default: Any, summary: str, **option: Any) -> Any:
    """A field of `Config`. Its metadata are the arguments of its command-line option."""
    return field(default=default, metadata={"help": summary, **option})


@dataclass(frozen=True, kw_only=True)
class Config:
    """The settings of a run. Those left at None follow the loss and the data; `resolved` fills them in."""

    loss: str = _setting("gan", "cross-entropy, the same given a class, or Wasserstein", choices=LOSSES)
    d: str = _setting("ehhh", "discriminator: a letter per layer, e for Euclidean and h for hyperbolic")
    g: str = _setting("eehe", "generator, likewise")
    c_d: float = _setting(1e-5, "curvature of the discriminator's ball; 0 is flat", type=float)
    c_g: float = _setting(1e-3, "curvature of the generator's ball", type=float)
    learn_c_d: bool = _setting(False, "learn c_d, starting from the value given", type=bool)
    learn_c_g: bool = _setting(False, "learn c_g", type=bool)
    d_hidden: tuple[int, ...] | None = _setting(
        None, "widths between the discriminator's layers (default: 1024 512 256 on MNIST)", type=int, nargs="+"
    )
    g_hidden: tuple[int, ...] | None = _setting(
        None, "widths between the generator's layers (default: 256 512 1024 on MNIST)", type=int, nargs="+"
    )
    noise: int = _setting(128, "width of the generator's input", type=int)
    bias: bool | None = _setting(None, "give the layers biases (default: with wgan-gp or tiny images)", type=bool)
    labels: str = _setting("embedding", "how cgan encodes a class", choices=("embedding", "one-hot"))
    dropout: float = _setting(0.1, "dropout in the discriminator", type=float)
    penalty: float = _setting(10.0, "weight of wgan-gp's gradient penalty", type=float)
    tanh_limit: float | None = _setting(
        None, "penalise the generator's inputs to tanh beyond it; 0 never does (default: 40, with cgan 7)", type=float
    )
    lr: float | None = _setting(None, "Adam's learning rate (default: 1e-3 with gan, else 1e-4)", type=float)
    batch_size: int = _setting(64, "real images per step, over all processes", type=int)
    epochs: int = _setting(200, "passes over the data, in all; the paper takes 400", type=int)
    seed: int = _setting(0, "fixes the initial weights, the order of the data, noise and dropout", type=int)
    dtype: str = _setting("float32", "precision of the networks", choices=("float32", "float64"))
    data: str = _setting("digits", "digits, mnist, fashion-mnist, a folder of IDX files or of images, or an .npz")

    def __post_init__(self) -> None:
        for name, setting in self.__dataclass_fields__.items():
            object.__setattr__(self, name, _plain(setting, getattr(self, name)))
            if choices := setting.metadata.get("choices"):
                self._require(name, getattr(self, name) in choices, "one of " + ", ".join(choices))
        for name in ("c_d", "c_g", "penalty"):
            self._require(name, 0 <= getattr(self, name) < math.inf, "finite and at least 0")
        for name, least in {"noise": 1, "batch_size": 1, "epochs": 1, "seed": 0}.items():
            self._require(name, getattr(self, name) >= least, f"a whole number, at least {least}")
        self._require("dropout", 0 <= self.dropout < 1, "at least 0 and below 1")
        self._require("tanh_limit", 0 <= (self.tanh_limit or 0) < math.inf, "finite and at least 0")
        self._require("lr", self.lr is None or 0 < self.lr < math.inf, "finite and above 0")
        for network in "dg":
            spaces, name = getattr(self, network), f"{network}_hidden"
            self._require(network, bool(re.fullmatch("[eh]+", spaces)), "a string of e and h, such as ehhe")
            if (hidden := getattr(self, name)) is not None:
                fits = len(hidden) == len(spaces) - 1 and all(width >= 1 for width in hidden)
                self._require(name, fits, f"{len(spaces) - 1} positive widths, to go between the layers {spaces}")

    def _require(self, name: str, holds: bool, what: str) -> None:
        if not holds:
            raise ValueError(f"{name} must be {what}; got {getattr(self, name)!r}")

    @property
    def conditional(self) -> bool:
        return self.loss == "cgan"

    def resolved(self, pixels: int) -> "Config":
        """This config with no None left, for images of `pixels` values each.

        Widths halve from the power of two next above `pixels`, which gives the paper's on MNIST and CIFAR-10.
        The paper has biases with wgan-gp only. Without them a discriminator hardly sees contrast, and 8×8 digits come
        out washed grey, so images under 256 values get them too. For the same reason only a wide `tanh_limit` suits
        them; a cgan, whose label codes act as biases, collapses within that one and needs a tight one.
        """
        widest = min(max(1 << (int(pixels) - 1).bit_length(), 256), 4096)

        def halving(spaces: str) -> tuple[int, ...]:
            return tuple(max(widest >> depth, 64) for depth in range(len(spaces) - 1))

        return replace(
            self,
            d_hidden=self.d_hidden or halving(self.d),
            g_hidden=self.g_hidden or halving(self.g)[::-1],
            bias=(self.loss == "wgan-gp" or pixels < 256) if self.bias is None else self.bias,
            tanh_limit=(7.0 if self.conditional else 40.0) if self.tanh_limit is None else self.tanh_limit,
            lr=self.lr or (1e-3 if self.loss == "gan" else 1e-4),
        )


def _plain(setting: Field[Any], value: Any) -> Any:
    """`value` as Python's own type for this setting."""
    if value is None and setting.default is None:
        return None
    if "nargs" in setting.metadata:
        return tuple(whole_number(setting.name, width) for width in value)
    kind = setting.metadata.get("type", str)
    if kind in (int, float):
        return (whole_number if kind is int else real_number)(setting.name, value)
    return kind(unwrapped(value))


PRESETS = {
    "gan": Config(loss="gan", d="eeee", g="eeee"),
    "hgan-heee-ehhe": Config(loss="gan", d="heee", g="ehhe", c_d=1e-3, c_g=1e-3),
    "hgan-ehhh-eehe": Config(loss="gan", d="ehhh", g="eehe", c_d=1e-5, c_g=1e-3),
    "wgan-gp": Config(loss="wgan-gp", d="eeee", g="eeee"),
    "hwgan-eeee-hhhe": Config(loss="wgan-gp", d="eeee", g="hhhe", c_g=0.1),
    "hwgan-eeee-ehhe": Config(loss="wgan-gp", d="eeee", g="ehhe", c_g=0.1),
    "cgan": Config(loss="cgan", d="eeee", g="eeee"),
    "hcgan-hhhh-hhee": Config(loss="cgan", d="hhhh", g="hhee", c_d=0.01, c_g=0.01),
    "hcgan-hhee-hhee": Config(loss="cgan", d="hhee", g="hhee", c_d=0.01, c_g=0.01),
    "hcgan-hhhe-hhee": Config(loss="cgan", d="hhhe", g="hhee", c_d=1e-5, c_g=1e-5),
}

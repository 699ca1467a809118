"""What to train: the settings of one run, and the paper's ten rows."""

import math
import re
from dataclasses import Field, dataclass, field, replace
from functools import partial
from typing import Any

from hypkern.gan import recipes
from hypkern.gan.values import real_number, unwrapped, whole_number

LOSSES = ("gan", "cgan", "wgan-gp")


def _setting(default: Any, summary: str, **option: Any) -> Any:
    """A field of `Config`. Its metadata are the arguments of its command-line option."""
    return field(default=default, metadata={"help": summary, **option})


@dataclass(frozen=True, kw_only=True)
class Config:
    """The settings of a run. Those left at None follow the recipe, loss and data; `resolved` fills them in."""

    recipe: str = _setting("tuned", "fills in the options below that show no default", choices=("tuned", "paper"))
    loss: str = _setting("gan", "cross-entropy, the same given a class, or Wasserstein", choices=LOSSES)
    d: str = _setting("ehhh", "discriminator: a letter per layer, e for Euclidean and h for hyperbolic")
    g: str = _setting("eehe", "generator, likewise")
    c_d: float = _setting(1e-5, "curvature of the discriminator's ball; 0 is flat", type=float)
    c_g: float = _setting(1e-3, "curvature of the generator's ball", type=float)
    learn_c_d: bool = _setting(False, "learn c_d, starting from the value given", type=bool)
    learn_c_g: bool = _setting(False, "learn c_g", type=bool)
    d_hidden: tuple[int, ...] | None = _setting(None, "widths between the discriminator's layers", type=int, nargs="+")
    g_hidden: tuple[int, ...] | None = _setting(None, "widths between the generator's layers", type=int, nargs="+")
    noise: int = _setting(128, "width of the generator's input", type=int)
    bias: bool | None = _setting(None, "give the layers biases", type=bool)
    labels: str = _setting("embedding", "how cgan encodes a class", choices=("embedding", "one-hot"))
    centre: bool | None = _setting(None, "take the mean image from the discriminator's input", type=bool)
    gain: float | None = _setting(None, "factor on the generator's initial weights", type=float)
    dropout: float | None = _setting(None, "dropout in the discriminator", type=float)
    penalty: float | None = _setting(None, "weight of wgan-gp's gradient penalty", type=float)
    drift: float | None = _setting(None, "weight of the mean square of wgan-gp's scores", type=float)
    tanh_limit: float | None = _setting(None, "penalise the inputs to tanh beyond it; 0 never does", type=float)
    lr: float | None = _setting(None, "Adam's learning rate", type=float)
    betas: tuple[float, ...] | None = _setting(None, "Adam's two decay rates", type=float, nargs=2)
    average: bool = _setting(True, "draw samples from a running average of the generator's weights", type=bool)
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
        for name in ("c_d", "c_g", "penalty", "drift", "tanh_limit"):
            self._require(name, 0 <= (getattr(self, name) or 0) < math.inf, "finite and at least 0")
        for name, least in {"noise": 1, "batch_size": 1, "epochs": 1, "seed": 0}.items():
            self._require(name, getattr(self, name) >= least, f"a whole number, at least {least}")
        self._require("dropout", 0 <= (self.dropout or 0) < 1, "at least 0 and below 1")
        for name in ("lr", "gain"):
            self._require(name, getattr(self, name) is None or 0 < getattr(self, name) < math.inf, "finite and above 0")
        if self.betas is not None:
            fits = len(self.betas) == 2 and all(0 <= beta < 1 for beta in self.betas)
            self._require("betas", fits, "two numbers, at least 0 and below 1")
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
        """This config with no None left, for images of `pixels` values each."""
        recipe = recipes.paper if self.recipe == "paper" else recipes.tuned
        settings = recipe(self.loss, int(pixels), self.d, self.g)
        return replace(self, **{name: value for name, value in settings.items() if getattr(self, name) is None})


def _plain(setting: Field[Any], value: Any) -> Any:
    """`value` as Python's own type for this setting."""
    if value is None and setting.default is None:
        return None
    kind = setting.metadata.get("type", str)
    if kind not in (int, float):
        return kind(unwrapped(value))
    number = partial(whole_number if kind is int else real_number, setting.name)
    return tuple(map(number, value)) if "nargs" in setting.metadata else number(value)


_paper = partial(Config, recipe="paper")
PRESETS = {
    "gan": _paper(loss="gan", d="eeee", g="eeee"),
    "hgan-heee-ehhe": _paper(loss="gan", d="heee", g="ehhe", c_d=1e-3, c_g=1e-3),
    "hgan-ehhh-eehe": _paper(loss="gan", d="ehhh", g="eehe", c_d=1e-5, c_g=1e-3),
    "wgan-gp": _paper(loss="wgan-gp", d="eeee", g="eeee"),
    "hwgan-eeee-hhhe": _paper(loss="wgan-gp", d="eeee", g="hhhe", c_g=0.1),
    "hwgan-eeee-ehhe": _paper(loss="wgan-gp", d="eeee", g="ehhe", c_g=0.1),
    "cgan": _paper(loss="cgan", d="eeee", g="eeee"),
    "hcgan-hhhh-hhee": _paper(loss="cgan", d="hhhh", g="hhee", c_d=0.01, c_g=0.01),
    "hcgan-hhee-hhee": _paper(loss="cgan", d="hhee", g="hhee", c_d=0.01, c_g=0.01),
    "hcgan-hhhe-hhee": _paper(loss="cgan", d="hhhe", g="hhee", c_d=1e-5, c_g=1e-5),
}

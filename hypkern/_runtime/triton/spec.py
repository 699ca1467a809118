"""What the row skeleton is compiled for. No field holds a number of rows or of items."""

from dataclasses import dataclass
from enum import IntEnum

import triton
import triton.language as tl

# The first of a launch's `sizes`. Each space's width follows, then the operands' strides.
TILES, N_INNER, TILES_PER_OUTER, SPLITS, SHARE, TOTALS, WIDTHS = range(7)


@dataclass(frozen=True)
class Space:
    """A block of columns is `chunks` tensors, `chunk` wide. A thread has `unit` adjacent columns of each."""

    chunk: int
    chunks: int
    unit: int  # widths and strides are passed in multiples of this, which tells the compiler that loads may be so wide
    full: int = 0  # how many of the chunks never reach past the end of a row
    loops: bool = False  # a program takes several blocks in turn; otherwise its one block stays in registers
    is_split: bool = False  # several programs share each row

    @property
    def block(self) -> int:
        return self.chunk * self.chunks


@dataclass(frozen=True)
class Operand:
    mode: int
    space: int | None
    at: int = 0  # the place in `sizes` of its outer, inner and column strides; of a sum, its start and pitch
    unit: int = 1  # of the first two
    inner: int | None = None  # the second, if it is compiled in
    column: int | None = 1  # the last, if it is 0 or 1
    joined: int = 0  # if not 0, its chunks are stored as one tensor, so wide


class Action(IntEnum):
    RUN = 0
    RECALL = 1  # an earlier launch ran it
    SKIP = 2  # nothing that this launch stores depends on it


@dataclass(frozen=True)
class Turn:
    """What a launch does at a sweep. Each split's part of a reduction is kept in its slot, or in none if that is −1."""

    action: int = Action.RUN.value
    slots: tuple[int, ...] = ()  # empty unless the space is split


@dataclass(frozen=True)
class Spec:
    dtype: tl.dtype  # of the arithmetic
    rows: int  # in a tile
    spaces: tuple[Space, ...]
    operands: tuple[Operand, ...]  # the inputs, then the outputs
    turns: tuple[Turn, ...]
    n_inputs: int
    in_place: bool
    has_index: bool
    is_split: bool  # whether there is a program for each split
    repeats: bool  # whether a program may take several tiles
    sums_in_memory: bool  # whether a space that loops has a summed output


@triton.constexpr_function
def constant(part: object) -> object:
    """A part of `SPEC` in a form that can be passed on. The interpreter cannot see into a `tl.constexpr`."""
    return part

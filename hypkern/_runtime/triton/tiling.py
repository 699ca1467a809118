"""The shapes of tiles. `python -m benchmarks.tiles` times others on your GPU, and prints rows for this table."""

from collections.abc import Container, Sequence
from math import gcd
from typing import NamedTuple

from triton import cdiv, next_power_of_2

from hypkern._runtime.layout import Access, Layout, Mode
from hypkern._runtime.triton.compiled_kernel import INTERPRETED, VECTOR_BYTES, warp_size
from hypkern._runtime.triton.spec import Space


class RowTile(NamedTuple):
    """Every thread that holds part of a row repeats its scalar maths, so a row goes to as few as these allow."""

    most: int  # elements of one vector in a thread
    registers: int  # of a thread, for all the vectors
    least: int  # a thread with fewer elements of a vector takes several rows
    line: int  # adjacent bytes of a row that one instruction should move
    span: int  # the most warps that share a row
    warps: int  # in a program, unless a row takes more
    total: int  # warps in a launch whose programs take several tiles

    def room(self, words: int) -> int:
        """Elements of each vector in a thread, if a column of them all takes so many registers."""
        return _power_below(min(self.most, self.registers // words))


class PairTile(NamedTuple):
    steps: int  # terms of each sum in one turn of the loop
    rows: int
    words: int  # of a row of results, in a thread


ROW_TILES = {
    "narrow": RowTile(most=16, registers=96, least=4, line=4, span=1, warps=4, total=8192),
    "medium": RowTile(most=16, registers=64, least=8, line=32, span=1, warps=4, total=8192),
    "wide": RowTile(most=32, registers=128, least=8, line=128, span=16, warps=4, total=8192),
    "longest": RowTile(most=16, registers=64, least=8, line=128, span=8, warps=4, total=8192),
    "across": RowTile(most=8, registers=64, least=1, line=4, span=8, warps=4, total=8192),
    "few items": RowTile(most=8, registers=64, least=1, line=8, span=1, warps=4, total=16384),
    "many items": RowTile(most=8, registers=64, least=1, line=128, span=1, warps=4, total=16384),
}
PAIR_TILES = {
    "products": PairTile(steps=4, rows=8, words=4),
    "pulls": PairTile(steps=4, rows=8, words=4),
}
_NARROW, _MEDIUM = 16, 256  # the greatest widths of those kinds
_ITEM_CLASSES = (4, 12, 32, 64, 128, 256)  # a kernel serves all the numbers of items up to the next of these
_INTERPRETED_TILE = 1 << 15 if INTERPRETED else 0  # elements. The interpreter's time goes by steps, not by their size.


class Tiling:
    """A tile of `rows` goes to `warps`, and each of its rows to `lanes` threads. `kind` is a key of `ROW_TILES`."""

    def __init__(self, layout: Layout, operand_spaces: Sequence[int | None], items: Container[int]) -> None:
        numbers = range(len(layout.widths))
        present = [(a, s) for a, s in zip(layout.accesses, operand_spaces, strict=True) if a.mode != Mode.ABSENT]
        vectors = [[access for access, space in present if space == n] for n in numbers]
        widths = [_item_class(width) if n in items else width for n, width in enumerate(layout.widths)]
        units = [_unit(layout.widths[n], vectors[n], n in items) for n in numbers]
        self.is_across = any(rows_adjoin(a) for n in numbers if n not in items for a in vectors[n][:1])
        self.kind = _kind(widths, [widths[n] for n in numbers if n in items], self.is_across)
        words = max(1, sum(map(len, vectors))) * (2 if layout.is_double else 1)
        # A wide tile is as large as the registers allow, so that long rows are read once. A loop over still longer
        # ones, or a double backward, would spill.
        wide = ROW_TILES["wide"]
        spills = layout.signature.order == 2 or max(widths) > wide.room(words) * wide.span * warp_size()
        self.kind = "longest" if self.kind == "wide" and spills else self.kind
        tile = ROW_TILES[self.kind]
        room = tile.room(words)
        if layout.signature.order == 2 and any(n in items for n in numbers):
            room = min(room, 2)  # each element has the long maths of a double backward to itself
        # In a float64 backward, Triton 3.6 repeats much of the scalar maths for each element of a load.
        if self.is_across or (layout.is_double and layout.signature.order):
            units = [1] * len(units)
        shares = [max(room, unit) for unit in units]
        word = min((access.dtype.itemsize for group in vectors for access in group), default=4)
        wanted = max(
            max(cdiv(width, share), min(tile.line // (unit * word), width // unit))
            for width, share, unit in zip(widths, shares, units, strict=True)
        )
        warp = warp_size()
        self.lanes = min(next_power_of_2(wanted), tile.span * (1 if self.is_across else warp))
        self.spaces = []
        for n, (width, share, unit) in enumerate(zip(widths, shares, units, strict=True)):
            chunk = self.lanes * unit
            # Twice its share costs a thread less than to load the row in every sweep, if it has registers to spare.
            stretch = 1 if n in items or self.is_across or layout.signature.order == 2 else 2
            if width > self.lanes * share * stretch or (n in items and width > _ITEM_CLASSES[-1]):
                self.spaces.append(Space(chunk, share // unit, unit, loops=True))
            else:
                self.spaces.append(Space(chunk, cdiv(width, chunk), unit, full=0 if n in items else width // chunk))

        # Across, the threads of a warp lie along the rows, and the lanes of a row are in different warps.
        self.warps = max(tile.warps, self.lanes if self.is_across else self.lanes // warp)
        held = max(space.chunks * space.unit for space in self.spaces)
        self.rows = self.warps * warp // self.lanes * _power_below(min(tile.least, room) // held)
        self.programs = max(1, tile.total // self.warps)  # that keep a GPU busy
        if _INTERPRETED_TILE:
            self.spaces = [Space(next_power_of_2(s.block), 1, s.unit, loops=s.loops) for s in self.spaces]
            longest = next_power_of_2(max(layout.n_outer, layout.n_inner))
            self.rows = max(1, min(longest, _INTERPRETED_TILE // max(space.block for space in self.spaces)))


def rows_adjoin(access: Access) -> bool:
    """As when `dim` is not the last."""
    return access.mode == Mode.STRIDED and access.inner == 1 and access.column > 1


def _kind(widths: list[int], item_classes: list[int], is_across: bool) -> str:
    if is_across:
        return "across"
    if item_classes:
        return "few items" if max(item_classes) <= _ITEM_CLASSES[-1] else "many items"
    return "narrow" if max(widths) <= _NARROW else "medium" if max(widths) <= _MEDIUM else "wide"


def _item_class(width: int) -> int:
    return next((most for most in _ITEM_CLASSES if width <= most), 1 << 62)


def _power_below(number: int) -> int:
    return 1 << max(number, 1).bit_length() - 1


def _unit(width: int, vectors: list[Access], are_items: bool) -> int:
    """How many elements one load can take, if the tensors start on a boundary. For items, one or the most."""
    dense = [access for access in vectors if access.mode in (Mode.STRIDED, Mode.INDEXED) and access.column == 1]
    most = max((VECTOR_BYTES // access.dtype.itemsize for access in dense), default=1)
    unit = gcd(most, width, *(stride for access in dense for stride in (access.outer, access.inner)))
    return 1 if are_items and (unit < most or _item_class(width) <= _NARROW) else unit

"""How many instructions a warp issues in a kernel, read from its machine code for an NVIDIA GPU."""

import re
from collections.abc import Sequence

_INSTRUCTION = re.compile(r"/\*([0-9a-f]{4,})\*/\s+(.*?)\s*;")
_BRANCH = re.compile(r"\bBRA\b.*0x([0-9a-f]+)$")
_LONGEST_DETOUR = 12  # instructions around a call


def issued(listing: str, trips: Sequence[int]) -> int:
    """`listing` is cuobjdump's, and `trips` has the turns of the loops at each depth; one turn if it has none.

    Subroutines, and the branches that only call one, are the slow paths of divisions and roots, and are left out.
    """
    code = {int(address, 16): text for address, text in _INSTRUCTION.findall(listing)}
    subroutines = [int(text.split()[-1], 16) for text in code.values() if "CALL.REL" in text]
    end = min(subroutines, default=max(address for address, text in code.items() if text != "NOP"))
    code = {address: text for address, text in code.items() if address < end}
    loops: dict[int, int] = {}
    skipped: set[int] = set()
    for address, text in code.items():
        if branch := _BRANCH.search(text):
            target = int(branch[1], 16)
            over = range(address + 16, min(target, end), 16)
            if target <= address:
                loops[target] = address
            elif len(over) <= _LONGEST_DETOUR and any("CALL" in code[at] for at in over):
                skipped.update(over)
    total = 0
    for address in code.keys() - skipped:
        times, depth = 1, sum(first <= address <= last for first, last in loops.items())
        for turns in trips[:depth]:
            times *= turns
        total += times
    return total

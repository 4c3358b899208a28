"""Copies a bucket's suffixes out of the text as windows: the unit before, then the suffix's first units."""

import numpy as np

from ..arrays import Array
from .encode import FIRST_SPELLED, NUMBER
from .native import kernel
from .signatures import Matrix, Vector, helper

PAIRS, PAIR, ALL_PAIRS = 1 << 18, 40_503, np.empty(0, bool)
STRETCH = 4096
MASK_BITS = 64
_DE_BRUIJN = np.uint64(0x03F79D71B4CB0A89)
_BIT_PLACES = np.argsort(_DE_BRUIJN << np.arange(MASK_BITS, dtype=np.uint64) >> np.uint64(58)).astype(np.uint8)
"""A single bit times that number has its own top six bits, and this is the bit's place for each."""


def opening_pairs(strings: Array) -> Array:
    """For a shortlist, whose strings start at few positions: a hash table of the pairs of units that open them."""
    if strings.shape[1] < 2 or not strings[:, 1].all():
        return ALL_PAIRS
    pairs = np.zeros(PAIRS, bool)
    pairs[(strings[:, 0].astype(np.int64) * PAIR + strings[:, 1]) % PAIRS] = True
    return pairs


@helper
def _list_within(units: Array, first: int, size: int, places: Array) -> int:
    """List the places of the units whose numbers are in this range, and return how many they are.

    Vector instructions test 64 units into a mask. Taking four bits a turn spares most branches.
    """
    found = 0
    for start in range(0, len(units), MASK_BITS):
        tested, bits = units[np.uint64(start) :], np.uint64(0)
        for bit in range(min(MASK_BITS, len(tested))):
            bits |= np.uint64(np.uint32((tested[bit] & NUMBER) - first) < np.uint32(size)) << np.uint64(bit)
        while True:
            for _ in range(4):
                lowest = bits & (np.uint64(0) - bits)
                places[np.uint64(found)] = start + _BIT_PLACES[lowest * _DE_BRUIJN >> np.uint64(58)]
                found += bits != 0
                bits ^= lowest
            if not bits:
                break
    return found


@kernel
def gather(
    units: Vector[np.uint32],
    first: int,
    cursors: Vector[np.int64],
    low: int,
    high: int,
    pairs: Vector[np.bool_],
    places: Vector[np.uint64],
    windows: Matrix[np.uint32],
) -> None:
    """Copy each suffix that starts with the unit `first + n`, then one in [low, high), to the row `cursors[n]`.

    A negative cursor skips its unit. `pairs`, if not empty, names those to copy that open with a Han character.
    Each stretch's `places` are listed first, since most belong to other buckets. It needs room for STRETCH + 1.
    """
    width = windows.shape[1]
    for start in range(0, len(units) - width, STRETCH):
        stretch = units[start + 1 : min(start + STRETCH, len(units) - width) + 1]
        for item in range(_list_within(stretch, first, len(cursors), places)):
            window = units[np.uint64(start) + places[item] :]
            unit, second = window[1] & NUMBER, window[2] & NUMBER
            cursor = cursors[np.uint64(unit - first)]
            if cursor < 0 or not low <= second < high:
                continue
            if len(pairs) and unit < FIRST_SPELLED and not pairs[(unit * PAIR + second) & (PAIRS - 1)]:
                continue
            for column in range(width):
                windows[np.uint64(cursor), column] = window[column]
            cursors[np.uint64(unit - first)] = cursor + 1
